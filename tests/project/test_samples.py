import pytest
from lark import Lark, UnexpectedInput
from support import ROOT, SAMPLES, codes, sample

from casino_notation import parse, to_text
from casino_notation.files.sources import read_bytes
from referee import judge
from referee.messages.explanations import explanations

VERDICTS = {
    "two-players": ("valid", (28, 16), 0, []),
    "three-players": ("valid", (28, 5, 11), 0, []),
    "teams": ("valid", (21, 12), 0, []),
    "royal": ("valid", (13, 28), 1, []),
    "swedish": ("valid", (17, 22), 1, []),
    "finnish": ("valid", (14, 24, 5), 1, []),
    "norwegian": ("valid", (17, 19), 1, []),
    "norsk": ("valid", (17, 21), 1, []),
    "danish": ("valid", (24, 14), 0, []),
    "forfeit": ("valid", (0, 0), 0, []),
    "sheet-anna": ("valid", (1, 10), 1, []),
    "sheet-bjorn": ("invalid", (0, 0), None, ["not-on-table"]),
    "miscount": ("invalid", (20, 21), 1, ["score-mismatch", "result-mismatch"]),
    "false-build": ("invalid", (0, 0), None, ["build-without-card"]),
    "misdeal": ("invalid", (18, 15), None, ["wrong-card-count"]),
    "out-of-turn": ("invalid", (0, 0), None, ["out-of-turn"]),
    "on-time": ("invalid", (0, 0), None, ["result-mismatch"]),
    "position": ("invalid", (0, 0), None, ["bad-build"]),
    "piles": ("invalid", (21, 20), 0, ["deal-unrecorded", "score-mismatch", "result-mismatch"]),
}


@pytest.mark.parametrize("name", sorted(path.stem for path in SAMPLES.glob("*.casino")))
def test_verdict(name):
    [verdict] = map(judge, parse(sample(name)))
    assert (verdict.status, verdict.totals, verdict.winner, codes(verdict)) == VERDICTS[name]


def test_stock_lark_parses_whole_files():
    grammar = Lark.open(ROOT / "grammar/casino.lark", parser="lalr")
    for path in [*SAMPLES.rglob("*.casino"), ROOT / "tests/fixtures/version1.casino"]:
        text = path.read_text("utf-8")
        games = parse(text)
        if games[0].language != "en":  # casino.lark alone has the English words
            continue
        assert (
            len(grammar.parse(to_text(games)).children)
            == len(grammar.parse(text).children)
            == len(games)
        )
    with pytest.raises(UnexpectedInput):
        grammar.parse(sample("false-build").replace("takes KD", "takes KX"))


@pytest.mark.parametrize("code", explanations())
def test_the_examples_of_explain(code):
    _, wrong, right = explanations()[code]
    assert code in codes(judge(next(read_bytes(wrong.encode().replace(rb"\xf8", b"\xf8")))))
    verdict = judge(parse(right)[0])
    assert code not in codes(verdict)
    assert verdict.status != "invalid"
