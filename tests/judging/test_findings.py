"""What findings say, and where they point."""

import pytest
from support import OPENING, codes, sample, simulated, text_of, verdict_of

from casino_notation import parse
from referee import judge
from referee.reports.text import finding_text

WORDS = [
    (
        "Position / Build 8 Anna: 5S+3H / 4D",
        "4D",
        "Anna owns a build of 8, and may not trail",
        None,
    ),
    ("Position / Build 9 Anna: 5S+3H", "5S+3H", "5♠ + 3♥ is 8, not 9", None),
    ("Position / Build 5 Anna: 5S", "5S", "at least two cards", None),
    (
        "Position / Table: QS QH / QD x QS QH",
        "QD x QS QH",
        "takes exactly one of its rank, not 2",
        None,
    ),
    ("Position / Table: QS / JD x QS", "JD x QS", "J♦ takes only a jack", None),
    ("Position / Table: JC / 2D+JC=2", "JC", "J♣ cannot be built", None),
    ("Position / Table: 6C / 5D+6C=11", "11", "no card takes 11", "from 1 to 10"),
    ("Position / Build 9 Bjørn: 7H+2C / 7S x 7H", "7H", "parted from the build of 9", "2♣+7♥"),
    ("Position / Build 3 Bjørn: 3S, 3D / 2H+[3]=5", "[3]", "build of 3 is multiple", None),
    (
        "Position / Build 3 Bjørn: AS+2D / Build 4 Bjørn: AH+3D / 2H+B3+B4=9",
        "2H+B3+B4=9",
        "only one build",
        None,
    ),
    (
        "Position / Table: 2C / Build 5 Bjørn: AS+4D / 3H+B5+2C=10",
        "3H+B5+2C=10",
        "[5] + 3♥ is 8, not 10",
        "hand alone",
    ),
    (
        "Rules: raise-own=no / Position / Build 5 Anna: AS+4D / 3H+B5=8",
        "B5",
        "their own build",
        None,
    ),
    (
        "Position / Table: 8D / Build 8 Anna: 5S+3H / Hand Anna: 8C 4D / 8C x 8D",
        "8C",
        "no eight left for the build of 8",
        None,
    ),
    (
        "Position / Table: 7H 3S 2S / 9S takes 7H+3S",
        "9S takes 7H+3S",
        "7♥ + 3♠ is 10, not 9",
        "2♠ is on the table",
    ),
    (
        "Position / Table: 9D 7H 3S / 9S takes 9D, 7H+3S",
        "9S takes 9D, 7H+3S",
        "7♥ + 3♠ is 10, not 9",
        None,
    ),
    (
        "Position / Table: 4H 4C 4D / 6S x 4H 4C 4D",
        "6S x 4H 4C 4D",
        "is 12, and does not split into groups of 6",
        None,
    ),
    ("Position / Table: 7D / 7S takes 7H", "7H", "7♥ is not on the table", "7♦ is on the table"),
    (
        f"{OPENING} / 7S takes 7H / 7D takes 7H",
        "7H",
        "7♥ is not on the table",
        "7♥ was taken by Anna at move 1",
    ),
    (f"{OPENING} / 4D / 5D / 4D", "4D", "it was played by Anna at move 1", None),
    (f"{OPENING} / Anna: 4D / Anna: 5D", "Anna", "it is Bjørn's turn", "write ?"),
    (
        "Position / Table: 6C / 3D builds 8 with 6C",
        "3D builds 8 with 6C",
        "3♦ + 6♣ is 9, not 8",
        None,
    ),
    ("Position / Table: 5H KD / 5S takes 5H sweep", "sweep", "it leaves K♦ on the table", None),
    ("Position / Build 9 Bjørn: 7H+2C / 8S takes [8]", "[8]", "no build of 8", "the table has [9]"),
    (
        "Rules: finnish / Position / Table: AH / AS takes AH",
        "AS takes AH",
        "in Finnish Kasino an ace from the hand is 14, so it cannot take an ace",
        None,
    ),
    (
        "Rules: aces=high / Position / Table: AH / AS takes AH",
        "AS takes AH",
        "with aces=high an ace",
        None,
    ),
    ("Rules: finish", "finish", "not a rule set", "needs a value"),
    ("Rules: finnsh", "finnsh", "not a rule set", 'did you mean "finnish"?'),
    ("Rules: nordic", "nordic", "not a rule set", "swedish, finnish, norwegian or danish"),
    ("Rules: standard, sweps=1", "sweps", "not an option", 'did you mean "sweeps"?'),
    ("Rules: aces=hihg", "aces=hihg", "aces cannot be", 'did you mean "high"?'),
    ("Rules: target=0", "target=0", "target cannot be", "from 1"),
    ("Rules: royal, danish", "danish", "both rule sets", "name one"),
    ("Rules: deals=1, deals=2", "deals", "given twice", "keep one"),
    (
        f"{OPENING} / Anna: 9S takse 7H",
        "takse",
        'cannot read "takse"',
        'did you mean "Anna: 9S takes 7H"?',
    ),
    (f"{OPENING} / Anna: R10", "R10", "not a card in English letters", "Cards: scandinavian"),
    (f"{OPENING} / \u200bAn\u200bna:\u200b 9\u200bS takes 7X", "7X", 'cannot read "7X"', "a rank"),
    (f"{OPENING} / Bjrøn: 4D", "Bjrøn", "no player is called", 'did you mean "Bjørn"?'),
    ("Cards: scandinavian / Position / K?", "K?", "a king or a club", "??"),
    (
        "Start: 18-9 / Deal 4 / Score: 7-4 / Result: 13-25",
        "13-25",
        "the totals are 25-13",
        "look swapped",
    ),
]


@pytest.mark.parametrize(("record", "underlined", "message", "hint"), WORDS)
def test_words_and_place(record, underlined, message, hint):
    [error] = [finding for finding in verdict_of(record).findings if finding.severity == "error"]
    line = text_of(record).split("\n")[error.line - 1]
    assert line[error.column - 1 : error.span[1]] == underlined
    assert message in error.message
    assert hint is None or hint in error.hint


def test_a_finding_in_a_terminal():
    [game] = parse(sample("false-build"))
    assert finding_text(judge(game).findings[0], game).splitlines() == [
        "error[build-without-card]: Anna built 9 but held no nine",
        "  --> the record:7:7 (Anna Berg v Bjørn Dahl, deal 1, move 1)",
        "   |",
        " 7 | Anna: 3D builds 9 with 6C",
        "   |       ^^^^^^^^^^^",
        "   = table: 2♠ 6♣ 7♥ K♦",
        "   = Anna's hand, from the cards played: 2♥ 3♦ 4♣ 7♠",
        "",
    ]


def test_the_underline_allows_for_wide_letters():
    verdict = verdict_of(f"Players: 美咲, Bo / {OPENING} / 美咲: 9S takes 9D")
    assert (
        finding_text(verdict.findings[0], verdict.game).splitlines()[4] == "   | " + " " * 15 + "^^"
    )


def test_a_wrong_score_shows_the_count():
    error = judge(parse(sample("miscount"))[0]).findings[0]
    assert error.details == (
        "cards: Anna 26, Bjørn 26",
        "spades: Anna 6, Bjørn 7",
        "Anna 3: 10♦ 2, A♣ 1",
        "Bjørn 5: most spades (7) 1, 2♠ 1, A♠ 1, A♥ 1, A♦ 1",
    )


def test_errors_are_the_last_findings_to_be_left_out():
    verdict = verdict_of(" / ".join([*(f"Tag{n}: x" for n in range(150)), OPENING, "9S takes 9D"]))
    assert codes(verdict) == ["unknown-tag"] * 98 + ["not-on-table", "limit"]
    assert verdict_of(" / ".join(f"Tag{n}: x" for n in range(150))).status == "valid"


@pytest.mark.parametrize(
    "record",
    [
        "Note: " + "x" * 4091,
        "Deal 1 / Score: " + "9" * 4000 + "-1",
        f"{OPENING} / 4D / 5D" + " " * 5000,
        "Note: x / " * 20_000,
    ],
    ids=["line", "number", "move", "game"],
)
def test_limits_refuse_one_game_and_no_other(record):
    first, second = map(judge, parse(text_of(record) + simulated(1)))
    assert codes(first) == ["limit"]
    assert (first.status, second.status) == ("invalid", "valid")


def test_a_game_of_unreadable_lines_is_given_up():
    first, second = map(judge, parse(text_of(OPENING + " / 9X" * 2000) + simulated(1)))
    assert "1,000 lines cannot be read" in first.findings[-2].message
    assert (len(first.findings), second.status) == (100, "valid")


def test_a_record_right_at_the_limits_is_read():
    assert (
        verdict_of(
            "Game / Players: A, B / " + "Note: x /  / " * 19_997 + "Note: " + "x" * 4090
        ).status
        == "valid"
    )


def test_a_deal_of_nothing_but_smudges_ends_the_search():
    verdict = verdict_of("Deal 1 / Table: ?? ?? ?? ?? / " + "?? trails / " * 48 + "Score: 7-4")
    assert (verdict.status, verdict.totals, codes(verdict)) == (
        "unverified",
        (7, 4),
        ["card-unreadable"],
    )


def test_the_candidates_for_a_smudge_are_listed():
    [note] = verdict_of(f"{OPENING} / K? takes KD / KH").findings
    assert (note.message, note.cards) == ("K? could be K♠ or K♣", ("KS", "KC"))


def test_each_unproved_build_is_noted_once():
    moves = "3D+6C=9 / KD / 2H+5D=7 / QD / 4S x 4C"
    notes = verdict_of(f"Position / Table: 6C 5D 4C / {moves}").findings
    assert [(note.move, note.message[-10:]) for note in notes] == [
        (1, "build of 9"),
        (3, "build of 7"),
    ]
