"""Tables of results, and the rows that convert writes. Here " / " parts a table's rows."""

import datetime
from random import Random

import pytest
from support import ROOT, SAMPLES
from support.spreadsheets import (
    RESULTS,
    SEEDS,
    check_roster,
    check_table,
    damaged_table,
    outcome,
    repacked,
    workbook,
)

from casino_notation import limits, parse, read_games
from casino_notation.files.sources import read_bytes
from casino_notation.model.findings import errors_in
from referee import judge, standings
from referee.reports.conversion import converted
from referee.web import create_app

TWO = "Player 1;Player 2;Points 1;Points 2;Winner;Ending / "
ONE = "Player 1;Player 2;Result;Winner / "


def verdicts(table):
    data = table.replace(" / ", "\n").encode() if isinstance(table, str) else table
    return [judge(game) for game in read_bytes(data)]


def fault(verdict):
    return errors_in(verdict.findings)[0].message


def test_the_results_of_an_evening():
    table = standings(read_games(ROOT / "tests/fixtures/tables/results.csv"))
    assert [(row["name"], row["points_for"]) for row in table["standings"]] == [
        ("Dina Foss", 22),
        ("Anna Berg", 21),
        ("Bjørn Dahl", 14),
        ("Carl Eng", 12),
    ]


@pytest.mark.parametrize(
    "table",
    [
        "Spelare 1,Spelare 2,Poäng 1,Poäng 2 / Anna,Bo,14,21",
        "PISTEET 2\tPelaaja 2\tPisteet 1\tPelaaja 1 / 21\tBo\t14\tAnna",
        "sep=; / Høstcup, 2026 /  / Hjemme;Borte;Resultat / Anna;Bo;14 – 21",
        "Hjemmelag;Bortelag;Hjemmepoeng;Bortepoeng / Anna;Bo;14,0;21,0",
        "Navn;Point;Modstander;Point / Anna;14;Bo;21",
        "player_a,player_a_score,player_b,player_b_score / Anna,14,Bo,21",
        "Player 1;Club;Player 2;Club;Score;; / Anna;Oslo;Bo;Oslo;14;-;21",
        "Match;Result / Anna - Bo;'14:21",
        ONE + "Anna;Bo;14-21;Bo / Total;;;",
    ],
)
def test_headings(table):
    [verdict] = verdicts(table)
    assert (verdict.game.players, outcome(verdict)) == (("Anna", "Bo"), ((14, 21), 1))


@pytest.mark.parametrize(
    ("table", "totals", "winner"),
    [
        (TWO + "Anna;BYE;;;;", (0,), 0),
        (TWO + "Anna & Cy;-;;;;", (0,), 0),
        (TWO + "Anna;Bo;15;12;;time", (15, 12), 0),
        (TWO + "Anna;Bo;;;Bo;w.o.", (0, 0), 1),
        (TWO + "Anna;Bo;;;2;", (0, 0), 1),
        (TWO + "Anna;Bo;9;9;uavgjort;", (9, 9), None),
        (TWO + "Anna;Bo;15;3;;Anna loses", (15, 3), 1),
        (ONE + "Anna;Bo;0-21 wo;", (0, 21), 1),
        (ONE + "Anna & Cy;Bo og Di;4-21;Di", (4, 21), 1),
        ("Player 1;Partner 1;Player 2;Partner 2;Result / A;C;B;D;4-21", (4, 21), 1),
        ("Player 1;Player 2;Player 3;Player 4;Result / A;B;C;;4-9-21", (4, 9, 21), 2),
        ("Winner;Loser;Score / Anna;Bo;21-4", (21, 4), 0),
        ("Home;Away;Result;Rules / Anna;Bo;11-4;target=11", (11, 4), 0),
    ],
)
def test_endings(table, totals, winner):
    assert list(map(outcome, verdicts(table))) == [(totals, winner)]


@pytest.mark.parametrize(
    ("table", "said"),
    [
        *(
            (ONE + f"Anna;Bo;{d};", "is a date")
            for d in ("21.apr", "Apr-21", "21.04.2026", "46133")
        ),
        (ONE + "Anna;Bo;15-12;", 'write "time"'),
        ("Player 1;Player 2;Points 1;Points 2;Winner\nAnna;Bo;21;12;Bo", "Bo did not win"),
        (ONE + "Anna;Bo;21-12;Cy", "does not name"),
        (ONE + "Anna;Bo;wo;", "who won the forfeit"),
        (ONE + "Anna;Bo;;", "no result yet"),
        (ONE + "Anna;;21-4;", "no opponent"),
        (ONE + '"Anna;Bo;21-4;', "not closed"),
        (TWO + "Anna;Bo;21;;;", "are missing"),
        (TWO + "Anna;Bo;21;l4;;", "not a whole number"),
        (TWO + "Anna;Bo;21;4;;soon", "how the game ended"),
    ],
)
def test_a_bad_row_is_named_and_costs_only_itself(table, said):
    good = "Cy;Di;21-4;" if table.startswith(ONE) else "Cy;Di;21;4;;"
    bad, after = verdicts(f"{table} / {good}")
    assert said in fault(bad)
    assert (errors_in(bad.findings)[0].line, after.game.line) == (2, 3)
    assert outcome(after) == ((21, 4), 0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    assert list(read_bytes(RESULTS.replace("\n", "\r\n").encode(encoding))) == parse(RESULTS)


def test_a_record_under_headings_is_still_a_record():
    [game] = parse("Home;Away;Result\nPlayers: Anna, Bo\nWinner: Bo")
    assert (game.row, game.players) == (None, ("Anna", "Bo"))


def test_a_workbook():
    rows = [
        ["Round", "Home", "Away", "Result"],
        [1, "Anna", "Bo", "21-4"],
        ["", "Cy", "Di", "4-21"],
        [2, "Anna", "Cy", datetime.datetime(2026, 4, 21)],
        [2, "Bo", "Di", "=D2"],
    ]
    first, merged, date, formula = verdicts(workbook(("Cup", rows), merged=["A2:A3"]))
    assert (outcome(first), merged.game.tag("Round")) == (((21, 4), 0), "1")
    assert "is a date" in fault(date) and "without its value" in fault(formula)


def test_several_sheets():
    rounds = [(name, "Home;Away;Result\nAnna;Bo;21-4") for name in ("Runde 1", "Runde 2", "Old")]
    data = workbook(*rounds, ("Notes", "Coffee"), ("Final", "Anna;Bo;21;3"), hidden=["Old"])
    first, second, lost = verdicts(data)
    assert [(v.game.tag("Round"), v.game.file) for v in (first, second)] == [
        ("1", "[Runde 1]"),
        ("2", "[Runde 2]"),
    ]
    assert [finding.code for finding in first.game.findings] == ["stray-text"] * 2
    assert '"Final" seems to hold games' in fault(lost)


def test_limits(monkeypatch):
    data = workbook(("Cup", RESULTS))
    large = repacked(data, lambda name, part: part + b" " * limits.TABLE_SIZE * ("theme" in name))
    assert "16 MiB" in fault(verdicts(large)[0])
    assert "damaged" in fault(verdicts(data[:-40])[0])
    assert "columns" in fault(verdicts(workbook(("Cup", "x;" * 101)))[0])
    monkeypatch.setattr(limits, "TABLE_ROWS", 3)
    assert all("3 rows" in fault(verdicts(table)[0]) for table in (data, RESULTS))


def test_every_way_in(casino, record):
    data = workbook(("Cup", RESULTS))
    for path in record(data, "cup.xlsx"), record(RESULTS, "cup.csv"):
        assert list(read_games(path)) == parse(RESULTS)
        assert casino("check", path) == casino("check", path, "--jobs", "2")
        assert casino("dispute", path)[0] < 70
        before = path.read_bytes()
        assert (casino("fmt", "--write", path)[0], path.read_bytes()) == (1, before)
    assert len(create_app().test_client().post("/v1/check", data=data).json["games"]) == 6


@pytest.mark.parametrize("separator", ",;\t")
def test_the_rows_for_games_read_back(separator):
    paths = [*SAMPLES.rglob("*.casino"), ROOT / "tests/cases/rulings.casino"]
    games = [game for path in paths for game in read_games(path) if not errors_in(game.findings)]
    games += parse(RESULTS)
    again = parse("".join(converted(games, "csv", rows="games", separator=separator)))
    assert [outcome(judge(game)) for game in again] == [outcome(judge(game)) for game in games]


def test_rows_for_deals_are_not_taken_for_games(casino):
    _, out, _ = casino("convert", SAMPLES / "two-players.casino", "--rows", "deals")
    assert len(out.splitlines()) == 5
    assert ["each deal" in fault(verdict) for verdict in verdicts(out.encode())] == [True]


def test_standings_for_a_nordic_excel(casino, record):
    path = record(ONE.replace(" / ", "\n") + "=Anna;Bo;draw;")
    options = "--format", "csv", "--separator", ";", "--points", "1,0.5,0"
    assert '1;"\'=Anna";1;0;1;0;"0,5";' in casino("standings", path, *options)[1]


def test_damaged_tables():
    for seed in range(150):
        data = damaged_table(SEEDS[seed % len(SEEDS)], Random(seed)).encode()
        check_table(data)
        check_roster(data)


@pytest.mark.parametrize("separator", ";,\t")
@pytest.mark.parametrize(
    ("rows", "faulty"),
    [
        ('Anna;Bo;21-4;"late\nagain" / "Cy" ;Di;21-4;', []),
        ('Anna;Bo;21-4;5" of snow / Cy;Di;21-4;6" of snow', []),
        ('Anna;Bo;21-4;" / Cy;Di;21-4;"', [0, 1]),
        ('Anna;Bo;21-4;"late / Cy;Di;21-4;"ok"', [0]),
    ],
    ids=["quotes", "inches", "ditto marks", "an open quote"],
)
def test_no_quote_swallows_a_game(rows, faulty, separator):
    table = f"sep=; / Cup /  / Player 1;Player 2;Result;Note / ;;; / {rows}"
    found = verdicts(table.replace(";", separator))
    assert len(found) == 2
    assert [at for at, verdict in enumerate(found) if errors_in(verdict.findings)] == faulty
    assert all("not closed" in fault(found[at]) for at in faulty)


def test_an_open_workbook_names_its_sheets_as_its_path_does(record):
    rows = "Player 1;Player 2;Points 1;Points 2\nAnna;Bo;21;9"
    path = record(workbook(("A", rows), ("B", rows)), "evening.xlsx")
    with open(path, "rb") as file:
        assert [game.file for game in read_games(file)] == [f"{path}[A]", f"{path}[B]"]
