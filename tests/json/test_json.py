import json
from collections import OrderedDict
from random import Random

import pytest
from jsonschema import Draft202012Validator
from support import ROOT, codes, conforms, gist, sample, simulated
from support.mutations import damaged_json, seeds

from casino_notation import UnreadableError, from_dict, parse, read_games, to_dict, to_text
from casino_notation.json import check, shapes
from referee import judge

HEAD = {"format": "casino-record", "version": 1}
PLAYERS = {"players": ["Anna Berg", "Bo"]}
TABLE = {"type": "table", "cards": ["7H", "2S", "KD", "6C"]}


def with_entry(entry):
    return PLAYERS | {"deals": [{"entries": [TABLE, entry]}]}


@pytest.mark.parametrize("name", ["record", "verdict"])
def test_the_schemas_are_schemas(name):
    schema = json.loads((ROOT / f"schemas/{name}.schema.json").read_text("utf-8"))
    Draft202012Validator.check_schema(schema)
    assert all("description" in part for part in schema["$defs"].values())


def test_the_shape_of_a_record():
    [game] = to_dict(parse(sample("false-build") + "Score: 7-4\nResult: 21-14\n"))["games"]
    assert game["tags"][0] == {"name": "Players", "value": "Anna Berg, Bjørn Dahl"}
    assert game["deals"][0]["entries"][1] == {
        "type": "build",
        "player": "Anna Berg",
        "card": "3D",
        "value": 9,
        "groups": [["6C"]],
    }
    assert game["deals"][0]["entries"][-1] == {"type": "score", "points": [7, 4]}
    assert game["closing"] == [{"type": "result", "points": [21, 14]}]


def test_findings_in_json_have_pointers():
    [game] = from_dict(to_dict(parse(sample("false-build"))))
    [finding] = judge(game).findings
    assert (finding.line, finding.column, finding.pointer) == (
        None,
        None,
        "/games/0/deals/0/entries/1",
    )


ENTRY = "/deals/0/entries/1"


@pytest.mark.parametrize(
    ("game", "pointer", "words"),
    [
        (with_entry({"type": "trail", "card": "4D\n"}), f"{ENTRY}/card", "is not a card"),
        (with_entry({"type": "capture", "card": "9S"}), ENTRY, 'missing: "groups"'),
        (with_entry({"type": "trail", "card": "9S", "group": []}), ENTRY, "not a known member"),
        (
            with_entry({"type": "trail", "card": "9S", "groups": [["7H"]]}),
            f"{ENTRY}/groups",
            "cannot have",
        ),
        (with_entry({"type": "trial", "card": "9S"}), f"{ENTRY}/type", "is not one of"),
        (with_entry({"type": "trail", "card": "9S", "comment": "a\nBo: 4D"}), ENTRY, "line break"),
        (with_entry({"type": "ruling", "action": "wins"}), ENTRY, "needs player"),
        (with_entry({"type": "total", "points": [-1, 0]}), f"{ENTRY}/points", "negative"),
        ({"players": ["Anna\nRules: royal", "Bo"]}, "/players/0", "read back"),
        ({"players": ["An\ud800na", "Bo"]}, "/players", "surrogate"),
        (
            PLAYERS | {"tags": [{"name": "Players", "value": "Bo, Anna Berg"}]},
            "/players",
            "but the Players tag",
        ),
        (PLAYERS | {"tags": [{"name": "Deal 1 #", "value": "x"}]}, "/tags/0", "read back"),
        (PLAYERS | {"tags": [{"name": "Ruling Bo", "value": "wins"}]}, "/tags/0", "read back"),
        (7, "", "does not fit"),
    ],
)
def test_a_bad_game_is_refused_and_the_next_is_judged(game, pointer, words):
    bad, good = from_dict(HEAD | {"games": [game, PLAYERS]})
    [finding] = judge(bad).findings
    assert (finding.code, finding.pointer) == ("bad-json", f"/games/0{pointer}")
    assert words in finding.message
    assert judge(good).status == "valid"
    with pytest.raises(UnreadableError):
        to_text([bad])


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ('{"format": "casino-record",\n "version": }', "bad-json", "line 2, column 13"),
        ('{"format": "casino-record", "version": 2, "games": []}', "bad-json", "version 2"),
        ('{"format": "casino-record", "version": NaN}', "bad-json", "NaN"),
        ('{"games": [], "games": []}', "bad-json", "twice"),
        ('{"format": "casino-record", "version": 1, "games": []}', "no-game", "no game"),
        ('{"a": ' + "9" * 5000 + "}", "limit", "digits"),
        ("[" * 200_000, "limit", "32 levels"),
        ('{"a":' * 33 + "1" + "}" * 33, "limit", "32 levels"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_documents(text, code, words):
    [verdict] = map(judge, parse(text))
    assert codes(verdict) == [code]
    assert words in verdict.findings[0].message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_json_from_windows_tools(record, encoding):
    games = parse(sample("miscount"))
    text = json.dumps(conforms(to_dict(games), "record"), indent=2, ensure_ascii=False)
    [game] = read_games(record(text.replace("\n", "\r\n").encode(encoding), "game.json"))
    assert game.players == games[0].players
    assert gist(judge(game)) == gist(judge(games[0]))


@pytest.mark.parametrize("broken", range(3))
def test_a_broken_line_of_json_lines_costs_one_game(broken):
    lines = [json.dumps(HEAD | to_dict(parse(simulated(1, "deals=1")))["games"][0])] * 3
    lines[broken] = lines[broken][:-9]
    verdicts = [judge(game) for game in parse("\n".join(lines))]
    assert [(v.game.line, v.status == "invalid") for v in verdicts] == [
        (n + 1, n == broken) for n in range(3)
    ]


def test_values_are_immutable():
    [game] = parse(sample("false-build"))
    verdict = judge(game)
    for value, name in (game, "players"), (verdict, "status"), (verdict.findings[0], "code"):
        with pytest.raises(AttributeError):
            setattr(value, name, None)


def checked_whole(game, pointer):
    check.validate(game, "game", pointer)
    return game


def all_that_is_read(data):
    return [
        (game, game.findings, game.pointers, [tuple(entry) for entry in game.entries()])
        for game in from_dict(data)
    ]


def assert_shapes_agree_with_jsonschema(data):
    quick = all_that_is_read(data)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shapes, "checked", checked_whole)
        assert quick == all_that_is_read(data), data


def test_shapes_agree_with_jsonschema_on_damaged_games():
    random = Random(1)
    texts = [*seeds(), (ROOT / "tests/fixtures/version1.casino").read_text("utf-8")]
    for _ in range(300):
        assert_shapes_agree_with_jsonschema(json.loads(damaged_json(random.choice(texts), random)))


PARTS = {
    "game": [PLAYERS],
    "deal": [{"entries": [TABLE]}],
    "tag": [{"name": "Event", "value": "Cup"}],
    "entry": [
        {"type": "trail", "card": "QD"},
        {"groups": [["6C", "[2]"], ["AD"]], "value": 9, "card": "JD", "type": "build"},
        {"type": "hand", "player": "Bo", "cards": ["9S", "KC"]},
        {"type": "score", "points": [7, 4]},
        {"type": "pile", "player": "Bo"},
    ],
}
ODD_VALUES = [
    *[None, True, False, 0, 1, 1.0, -1, 999_999, 10**9, "", "Bo", "Zz", "{0}", "a\n", "9S", "??"],
    *[[], [""], ["9S"], ("9S",), [1, True], [[]], [["9S"]], ["Bo"] * 17, {}, OrderedDict()],
]


@pytest.mark.parametrize("definition", PARTS)
def test_shapes_agree_with_jsonschema_on_any_value_of_any_member(definition):
    schema = json.loads((ROOT / "schemas/record.schema.json").read_text("utf-8"))
    in_a_game = {
        "game": lambda game: game,
        "deal": lambda deal: PLAYERS | {"deals": [deal]},
        "tag": lambda tag: PLAYERS | {"tags": [tag]},
        "entry": lambda entry: PLAYERS | {"deals": [{"entries": [entry]}]},
    }[definition]
    for part in PARTS[definition]:
        for member in [*schema["$defs"][definition]["properties"], "unknown"]:
            games = [in_a_game(part | {member: value}) for value in ODD_VALUES]
            assert_shapes_agree_with_jsonschema(HEAD | {"games": games})


@pytest.mark.parametrize("alphabet", ["english", "scandinavian"])
def test_a_remembered_line_is_spelt_in_the_letters_of_its_game(alphabet):
    entries = [*PARTS["entry"], {"type": "trail", "card": "?C"}]
    game = {"tags": [{"name": "Cards", "value": alphabet}], "deals": [{"entries": entries}]}
    assert_shapes_agree_with_jsonschema(HEAD | PLAYERS | game)


def test_jsonschema_sees_no_good_game_whole(monkeypatch):
    monkeypatch.setattr(shapes, "validate", None)
    games = parse(simulated(1, hands=True))
    assert from_dict(to_dict(games)) == games
