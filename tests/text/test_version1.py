"""Records saved in format version 1 must always open, whole. The fixtures are never regenerated."""

import json

import pytest
from support import ROOT, conforms

from casino_notation import read_games, to_dict, to_text
from referee import judge

FIXTURES = ROOT / "tests/fixtures"


@pytest.mark.parametrize("ending", ["casino", "json", "jsonl"])
def test_opens_whole(ending):
    games = list(read_games(FIXTURES / f"version1.{ending}"))
    assert to_text(games) == (FIXTURES / "version1.casino").read_text("utf-8")
    assert to_dict(games) == json.loads((FIXTURES / "version1.json").read_text("utf-8"))
    verdicts = [(v.status, v.totals, v.winner) for v in map(judge, games)]
    assert verdicts == [
        ("unverified", (15, 13), 0),
        ("unverified", (0, 0), None),
        ("valid", (0,), 0),
    ]


def test_fits_the_schema():
    assert conforms(json.loads((FIXTURES / "version1.json").read_text("utf-8")), "record")
    for line in (FIXTURES / "version1.jsonl").read_text("utf-8").splitlines():
        assert conforms(json.loads(line), "record")
