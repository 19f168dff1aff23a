"""The schemas as other programs use them. `npm run types` tries the TypeScript generators."""

import copy
import json
import random
import re
from collections import Counter
from copy import deepcopy
from itertools import product

import pytest
import re2
from jsonschema import Draft202012Validator
from support import ROOT

from casino_notation import from_dict
from referee.web import create_app


def read(path):
    return json.loads((ROOT / path).read_text("utf-8"))


RELEASED = read("tests/fixtures/version1.schema.json")
RECORD = read("schemas/record.schema.json")
OPTIONS = read("schemas/verdict.schema.json")["$defs"]["options"]["properties"]
COMPONENTS = read("schemas/openapi.json")["components"]["schemas"]
HEAD = {"format": "casino-record", "version": 1}

CARD_LIKE = [
    "".join(parts)
    for parts in product(
        ["", "\n", " "],
        ["4D", "10S", "??", "?H", "1S", "4d", "4♦", "[9]", "[]", "[1234567890]", "[٩]", ""],
        ["", "\n", "\n\n", "\r", "\r\n", "\n4D", "\u2028"],
    )
]
VALUES = [
    *(None, True, 0, 1, 1.0, 1.5, 2, -1, 10**9, 10**15, "casino-record", "back"),
    *("4D", "4D\n", "[9]", "[9]\n", "", [], [[]], ["4D"], [["4D"]], {}, ["A"] * 16, ["A"] * 17),
    *RELEASED["$defs"]["entry"]["properties"]["type"]["enum"],
]
MEMBERS = sorted({"other"}.union(*(part["properties"] for part in RELEASED["$defs"].values())))


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


def small_records(rng):
    """Whole records and lines of JSON Lines, each cut down to a few entries."""
    games = read("tests/fixtures/version1.json")["games"]
    entries = [e for game in games for deal in game.get("deals", ()) for e in deal["entries"]]
    while True:
        game = rng.choice(games) | {"deals": [{"entries": rng.sample(entries, 2)}]}
        game["tags"] = game["tags"][:1]
        for name in rng.sample(["players", "tags"], rng.randrange(3)):
            game.pop(name, None)
        yield deepcopy(HEAD | rng.choice([game, {"games": [game]}]))


def mutate(record, rng):
    target = rng.choice(list(containers(record)))
    keys = list(target) if isinstance(target, dict) else range(len(target))
    value = deepcopy(rng.choice(VALUES))
    action = rng.choice(["add", "replace", "remove"]) if keys else "add"
    if action == "remove":
        del target[rng.choice(keys)]
    elif action == "replace":
        target[rng.choice(keys)] = value
    elif isinstance(target, dict):
        target[rng.choice(MEMBERS)] = value
    else:
        target.append(value)


def part_of(schema, name):
    return Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{name}"})


def errors(validator, data):
    """What a finding is worded from."""
    return [
        (e.json_path, e.validator, e.schema["title"] if e.validator == "pattern" else e.message)
        for e in validator.iter_errors(data)
    ]


def test_the_record_schema_decides_as_the_released_one():
    """But for the rulings that have been added since."""
    rng, released = random.Random(1), copy.deepcopy(RELEASED)
    actions = [schema["$defs"]["entry"]["properties"]["action"] for schema in (released, RECORD)]
    assert set(actions[0]["enum"]) < set(actions[1]["enum"])
    actions[0]["enum"] = actions[1]["enum"]
    old, new = Draft202012Validator(released), Draft202012Validator(RECORD)
    old_game, new_game = part_of(released, "game"), part_of(RECORD, "game")
    records, seen = small_records(rng), Counter()
    for _ in range(1000):
        record = next(records)
        for _ in range(rng.randrange(3)):
            mutate(record, rng)
        valid = old.is_valid(record)
        assert new.is_valid(record) == valid, record
        games = record.get("games", [record])
        for game in games if isinstance(games, list) else ():
            assert errors(new_game, game) == errors(old_game, game), game
        seen[valid, "games" in record] += 1
    assert len(seen) == 4 and min(seen.values()) > 100


def test_the_root_decides_as_the_released_one():
    old, new = Draft202012Validator(RELEASED), Draft202012Validator(RECORD)
    absent = object()
    members = {
        "format": [absent, "casino-record", "other"],
        "version": [absent, 1, 2, True],
        "games": [absent, [], [{}], {}],
        "players": [absent, [], ["A"] * 16, ["A"] * 17],
        "tags": [absent, [], None],
    }
    objects = (
        {name: value for name, value in zip(members, values, strict=True) if value is not absent}
        for values in product(*members.values())
    )
    for data in *objects, *VALUES:
        assert new.is_valid(data) == old.is_valid(data), data


def test_cards_are_refused_as_by_the_released_schema():
    old, new = part_of(RELEASED, "entry"), part_of(RECORD, "entry")
    for card in *CARD_LIKE, *VALUES:
        entry = {"type": "capture", "card": card, "groups": [[card]], "cards": [card]}
        assert errors(new, entry) == errors(old, entry), card


def test_a_card_with_a_line_break_is_refused_once():
    deals = [{"entries": [{"type": "trail", "card": "4D\n"}]}]
    [game] = from_dict(HEAD | {"players": ["Anna", "Bo"], "deals": deals})
    [finding] = game.findings
    assert finding.pointer == "/deals/0/entries/0/card" and "is not a card" in finding.message


def patterns_in(schema):
    for part in containers(schema):
        if isinstance(part, dict):
            yield from part.get("patternProperties", ())
            if "pattern" in part:
                yield part["pattern"]


def test_re2_reads_every_pattern_as_python_does():
    schemas = [read(path) for path in (ROOT / "schemas").iterdir()]
    patterns = set(patterns_in(schemas))
    assert patterns
    for pattern, text in product(patterns, CARD_LIKE):
        if not text.endswith("\n"):  # where $ differs, and the schema does not rely on it
            assert bool(re2.search(pattern, text)) == bool(re.search(pattern, text))


def test_re2_refuses_the_released_patterns():
    for pattern in patterns_in(RELEASED):
        with pytest.raises(re2.error):
            re2.compile(pattern)


def test_the_options_are_those_that_the_service_reports():
    types = {bool: "boolean", int: "integer"}
    reported = create_app().test_client().get("/v1/rules").json["options"]
    assert {
        name: {"enum": o["choices"]} if o["choices"] else {"type": types[type(o["standard"])]}
        for name, o in reported.items()
    } == OPTIONS


def test_openapi_lists_the_same_options():
    known = COMPONENTS["knownOptions"]["properties"]
    assert known.keys() == OPTIONS.keys()
    for name, option in OPTIONS.items():
        if "enum" in option:
            value = {"$ref": f"verdict.schema.json#/$defs/options/properties/{name}"}
            assert known[name]["properties"] == {
                "standard": value,
                "choices": {"type": "array", "items": value},
            }
        else:
            shared = COMPONENTS[known[name]["$ref"].rpartition("/")[2]]
            assert shared["properties"]["standard"] == option
