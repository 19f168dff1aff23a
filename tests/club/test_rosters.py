"""Rosters, and the names that they merge."""

import json

import pytest
from support import ROOT, SAMPLES
from support.spreadsheets import PLAYERS, RESULTS, workbook

from referee.club.players.roster import Players, RosterError, is_roster, read_roster

TABLES = ROOT / "tests/fixtures/tables"
FOUR = ["Ada Holm", "Bjørn Lind", "Cy Moe", "Di Nes"]


@pytest.mark.parametrize(
    ("games", "roster", "names", "merges"),
    [
        ("games", "with-club-and-rating.csv", FOUR, 0),
        ("first-names", "two-columns.csv", ["Ada Holm", "Bo Holm", "Cy Moe"], 3),
        ("games", "surname-first.txt", FOUR, 4),
    ],
)
def test_what_directors_bring(casino, games, roster, names, merges):
    command = "standings", TABLES / f"{games}.casino", "--roster", TABLES / roster, "--format"
    table = json.loads(casino(*command, "json")[1])
    assert sorted(row["name"] for row in table["standings"]) == names
    remarks = [item for item in table["warnings"] if item["code"] != "unverified-game"]
    assert [item["code"] for item in remarks] == ["merged-name"] * merges
    for form in "text", "html":
        assert all(item["message"][-30:] in casino(*command, form)[1] for item in remarks)
    assert is_roster((TABLES / roster).read_bytes())


def seated(roster, *names):
    players = Players(read_roster(roster.encode()))
    return players.in_one_game(names), " ".join(said for _, said in players.warnings())


@pytest.mark.parametrize(
    ("roster", "written", "names", "said"),
    [
        ("Anna Berg\nAnna Moe", ["Anna"], ["Anna"], "could be Anna Berg or Anna Moe"),
        ("Anna Berg", ["Anna", "Anna Berg"], ["Anna", "Anna Berg"], "Anna is not on"),
        ('Name;Club\n"Holm, Ada";Oslo', ["Ada Holm"], ["Holm, Ada"], "another order"),
        ("Cup\nNavn;Fornavn\nHolm;Ada", ["Ada"], ["Ada Holm"], "counted as Ada Holm"),
        ("Holm;Ada\nHolm;Bo", ["Ada", "Bo"], ["Holm", "Holm"], "on line 1 too"),
        ("Ada Holm;Oslo", ["Ada Holm"], ["Ada Holm"], "taken for an alias"),
        ("Players\nAnna Berg = AB", ["AB"], ["Anna Berg"], "as the roster says"),
        ("# name, alias\nRobert, Bob", ["Bob"], ["Robert"], "as the roster says"),
        ("Name, Alias\nAnna Berg, AB, Nan", ["Nan"], ["Anna Berg"], "as the roster says"),
    ],
)
def test_who_is_who(roster, written, names, said):
    found, remarks = seated(roster, *written)
    assert found == names and said in remarks


def test_a_workbook_with_results_and_players():
    both = workbook(("Results", RESULTS), ("Players", PLAYERS))
    assert read_roster(both) == read_roster(PLAYERS.encode())
    assert read_roster(both)["b. dahl"] == "Bjørn Dahl"
    assert is_roster(workbook(("Players", PLAYERS))) and not is_roster(both)
    with pytest.raises(RosterError, match="holds games"):
        read_roster(RESULTS.encode())


def test_only_a_roster_is_known_as_one(casino):
    assert is_roster((SAMPLES / "tournament/roster.txt").read_bytes())
    written = casino("standings", SAMPLES / "tournament", "--format", "csv")[1]
    others = ["", RESULTS, written, "Buy coffee\nBook the hall", "Anna: 4D\nBo: 5D", "{}", "%PDF"]
    records = [path.read_bytes() for path in SAMPLES.rglob("*.casino")]
    assert not any(map(is_roster, [*map(str.encode, others), *records]))
