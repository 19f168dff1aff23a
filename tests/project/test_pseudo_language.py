"""Runs every command, report and route in the pseudo-language, and looks for English.

The records are in Finnish, so that no English in the output can pass for a quotation.
"""

import html
import re
import shutil
from contextlib import suppress

import pytest
from support import ROOT, SAMPLES
from support.pseudo import plain_words
from support.served_events import Hall, new_event

from casino_notation import UnreadableError, parse, to_text
from casino_notation.messages.language import speaking
from casino_notation.text.words import vocabulary
from casino_notation.text.writer import translated
from referee import judge
from referee.cli import casino as command_tree
from referee.club.event import amending
from referee.game.rulesets import OPTIONS, RULE_SETS
from referee.messages.explanations import explanations
from referee.reports.score_sheet import score_sheet_text
from referee.reports.text import verdict_text
from referee.web import create_app

_CODES = "|".join(sorted(explanations(), key=len, reverse=True))
#: What stays English in every language: codes, flags, options, file names, addresses and cards.
_NOT_WORDS = re.compile(
    rf"(?:\[|(?<=· )|(?<=šéé ))(?:{_CODES})\b|--?[a-z-]+|[a-z-]+=[\w-]+"
    r"|\S*\.(?:casino|txt|csv|html|toml)\b"
    r"|\w*…|casino fmt|http://\S+|\S*/\S+|\b(?:10|[2-9AJQK])[SHDC]\b|\b[A-Z0-9]{4}(?:-[A-Z0-9]{4})+\b"
)
#: The pseudo-language has no notation, so it names the sets of rules in English.
_ALWAYS = [*RULE_SETS, "casino", "Kn"]
_ENTRIES = [entry for part in vocabulary().values() for entry in part.values()]
_NORDIC = {word for entry in _ENTRIES for words in entry.values() for word in words}
#: English notation, and the names in the examples of it.
_NOTATION = [
    *(word for part in vocabulary().values() for word in part),
    "Anna Berg Bo Carl Dahl Dina",
]
_SHOWN = re.compile(r"<(?:style|script)\b.*?</(?:style|script)>|<svg.*?</svg>|<[^>]*>", re.S)
#: The members of JSON that hold sentences. The others are for programs.
_SENTENCES = {
    *("answer", "basis", "causes", "detail", "details", "explanations", "fault", "headings"),
    *("headline", "hint", "joint", "label", "legend", "message", "note", "notes", "oddities"),
    *("reason", "remark", "remarks", "repairs_summary", "result", "rule", "said", "summary"),
    *("text", "ties", "title", "words"),
}
_ALSO_CODES = "basis", "ties"


def english_in(text, *given):
    """Each English word, with the first line that has it."""
    text = _NOT_WORDS.sub(" ", text)
    words = plain_words(text, [*_ALWAYS, *_NORDIC, *given])
    return [re.search(rf".{{0,40}}\b{word}\b.{{0,30}}|{word}", text)[0] for word in words]


def shown(page):
    attributes = re.findall(r'(?:title|aria-label|data-tie)="([^"]*)"', page)
    return html.unescape(" ".join([_SHOWN.sub(" ", page), *attributes]))


def sentences_in(data, is_sentence=False):
    if isinstance(data, dict):
        if data.get("type") == "about:blank":  # its title is HTTP's own name for the status
            return sentences_in({"detail": data["detail"]})
        words = data.get("words")
        data = {k: v for k, v in data.items() if not (k in _ALSO_CODES and str(v).isascii())}
        inner = [sentences_in(value, key in _SENTENCES) for key, value in data.items()]
        return "\n".join([*inner, *(words.values() if isinstance(words, dict) else ())])
    if isinstance(data, list):
        return "\n".join(sentences_in(item, is_sentence) for item in data)
    return data if is_sentence and isinstance(data, str) else ""


def in_finnish(text):
    """Its readable games, without their comments."""
    games = []
    for game in parse(re.sub(r"(?m)(^| )#.*", "", text)):
        with suppress(UnreadableError):
            games.append(to_text([translated(game, "fi")]))
    return "\n".join(games)


@pytest.fixture
def say(casino, pseudo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: "\n".join(casino("--lang", pseudo, *arguments)[1:])


@pytest.fixture
def games(tmp_path):
    """A folder with an evening's records, and all that they say."""
    folder = shutil.copytree(SAMPLES / "tournament", tmp_path / "ilta")
    for path in folder.glob("*.casino"):
        path.write_text(in_finnish(path.read_text("utf-8")), "utf-8")
    said = (re.sub("#.*", "", path.read_text("utf-8")) for path in folder.iterdir())
    return folder.name, "ilta " + " ".join(said)


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/cases/*.casino")), ids=lambda p: p.stem)
def test_the_findings_of_the_cases(path, pseudo):
    """One that cannot be read stays in English, so its hints may quote English notation."""
    found = []
    for case in re.split("(?m)^# case:.*", path.read_text("utf-8"))[1:]:
        text = in_finnish(case) if not any(game.findings for game in parse(case)) else ""
        given = [text, *OPTIONS] if text else [case, *_NOTATION]
        with speaking(pseudo):
            verdicts = [judge(game) for game in parse(text or case)]
            said = "".join([*map(verdict_text, verdicts), *map(score_sheet_text, verdicts)])
        found += english_in(said, *given)
    assert found == []


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.casino")), ids=lambda path: path.stem)
def test_the_reports_on_a_record(path, say, record):
    text = in_finnish(path.read_text("utf-8"))
    name = record(text).name
    said = [say(command, name) for command in ("check", "score", "replay")]
    said += [say("dispute", name), shown(say("dispute", name, "--format", "html"))]
    assert english_in("\n".join(said), text) == []


def test_the_report_on_two_sheets(say, record):
    texts = [in_finnish(path.read_text("utf-8")) for path in sorted(SAMPLES.glob("sheet-*"))]
    names = [record(text, f"{at}.casino").name for at, text in enumerate(texts)]
    said = say("dispute", *names, "--merged", "3.casino")
    assert english_in(said + shown(say("dispute", *names, "--format", "html")), *texts) == []


def test_the_standings_and_the_published_site(say, games, tmp_path):
    folder, given = games
    options = "--tie-breaks", "buchholz,difference", "--points", "1,0.5,0"
    said = [say("standings", folder, *options), shown(say("standings", folder, "--format", "html"))]
    (tmp_path / "toinen").mkdir()
    for name in "teams", "forfeit", "piles", "false-build":
        text = in_finnish((SAMPLES / f"{name}.casino").read_text("utf-8"))
        (tmp_path / "toinen" / f"{name}.casino").write_text(text, "utf-8")
        given += text
    said.append(say("publish", folder, "toinen", "--best", "1", "-o", "sivut"))
    pages = [shown(page.read_text("utf-8")) for page in tmp_path.glob("sivut/**/*.html")]
    assert len(pages) > 20 and english_in("\n".join(said + pages), given, "sivut") == []


def paths_under(command, path=()):
    yield path, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from paths_under(inner, (*path, name))


def test_help(say):
    for path, command in paths_under(command_tree):
        choices = [c for option in command.params for c in getattr(option.type, "choices", ())]
        names = [*path, *getattr(command, "commands", ()), *choices]
        assert english_in(say(*path, "--help"), *names) == [], path


def test_the_rules_and_the_explanations(say):
    assert english_in("".join(say("rules", name) for name in RULE_SETS)) == []
    choices = [str(choice) for option in OPTIONS.values() for choice in option.choices]
    assert english_in(say("rules"), *OPTIONS, *choices, "rules none yes no") == []
    for code, explained in explanations().items():
        assert english_in(say("explain", code), code, *explained[1:], *_NOTATION) == [], code


@pytest.mark.parametrize(
    "mistake",
    [
        "chek",
        "check",
        "check --jbos 2 x",
        "check x --jobs",
        "check x --jobs y",
        "check x --jobs 0",
        "check x --quiet=1",
        "check x --rules y",
        "check x",
        "check ilta/x.casino",
        "score x y",
        "explain y",
        "replay ilta/round1.casino --deal 99",
        "replay ilta/round1.casino --game 99",
        "convert ilta/round1.casino --to text --separator ;",
        "convert ilta/round1.casino -o x/y.csv",
        "standings ilta --roster x",
        "standings ilta --points y",
        "standings ilta -o ilta/round1.casino",
        "fmt --check --write ilta",
        "publish ilta",
        "publish ilta -o ilta",
        "publish ilta -o ilta/roster.txt",
        "site -o x --pyodide y",
        "serve --cors y",
        "event pair ilta",
        "event new x --roster ilta/roster.txt",
    ],
)
def test_mistakes(mistake, say, games):
    said = say(*mistake.split())
    names = *command_tree.commands, "text"
    assert said.strip() and english_in(said, mistake, *names, games[1]) == []


def test_an_events_commands(say, record):
    record("Anna\nBjørn\nCarl\n", "nimet.txt")
    steps = [
        "new ilta --roster nimet.txt --rounds 5",
        *["pair ilta", "pair ilta", "pair ilta --again", "swap ilta Anna Carl", "close ilta"],
        *["add ilta Dina --now", "sit-out ilta Anna", "withdraw ilta Carl", "withdraw ilta Even"],
        *["codes ilta", "close ilta --undo", "print ilta slips --round 3"],
        *[f"print ilta {kind} --address http://x/" for kind in ("pairings", "slips", "moves")],
    ]
    said = [shown(say("event", *step.split())) for step in steps]
    assert english_in("\n".join(said), "ilta Anna Carl Dina Even") == []


def test_the_routes(pseudo):
    client, said, given = create_app().test_client(), [], []

    def ask(method, route, **request):
        answer = client.open(route, method=method, query_string={"lang": pseudo}, **request)
        said.append(sentences_in(answer.json))

    for name in "false-build", "miscount", "piles", "position", "out-of-turn", "forfeit":
        given.append(text := in_finnish((SAMPLES / f"{name}.casino").read_text("utf-8")))
        for route in "/v1/check", "/v1/dispute", "/v1/moves", "/v1/standings", "/ui/standings":
            ask("POST", route, data=text)
        for route in "/ui/view", "/ui/dispute", "/ui/record":
            ask("POST", route, json={"text": text})
    for route in "/v1/check", "/ui/view", "/ui/open", "/ui/open-all", "/ui/sort":
        ask("POST", route, data=b"\0\1\2")
    for route in "/v1/rules", "/ui/rules", "/v1/check", "/x", "/v1/schemas/x":
        ask("GET", route)
    assert english_in("\n".join(said), *given, "GET") == []


def test_an_events_routes_and_paper(pseudo, tmp_path):
    players = "Anna", "Bjørn", "Carl", "Dina", "Even"
    new_event(tmp_path, players, name="Ilta", language="fi")
    hall, client = Hall(tmp_path, ""), create_app(event=tmp_path).test_client()
    key, code = ({"Authorization": f"Bearer {secret}"} for secret in (hall.key, hall.code()))
    hall.amend(amending.enter_result, [21, 3], None, False, board=2)
    client.post("/ui/event/director/settings", json={"language": pseudo}, headers=key)
    lang, said = f"?lang={pseudo}", []
    for sheet, lines in enumerate(["Tulos: 21-3", "Tulos: 3-21", "Päätös: tasapeli", "Säännöt: y"]):
        address = f"/v1/event/rounds/1/boards/1{lang}&sheet={sheet}&revision=1"
        said.append(client.put(address, data=hall.board().record.pairing + lines, headers=code))
    for route in "", "/table", "/director", "/director/rounds/1/boards/1":
        said += [client.get(f"/ui/event{route}{lang}", headers=who) for who in (key, code, {})]
    said.append(client.post(f"/ui/event/director/pair{lang}", json={"round": 2}, headers=key))
    pages = "pairings", "slips", "moves", "standings", "report?other=3"
    paper = [shown(client.get(f"/ui/event/paper/{page}", headers=key).text) for page in pages]
    text = "\n".join([*(sentences_in(answer.json) for answer in said), *paper])
    given = *players, hall.text(), "tasapeli Authorization Bearer CODE Rules"
    assert english_in(text, *given) == []
