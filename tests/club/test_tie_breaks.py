"""The tie-breaks, how the reports show them, and the tables of who met whom."""

import csv
import io
import json

import pytest
from support import SAMPLES, text_of
from support.evenings import SWISS, field, result, table_of

from casino_notation import parse
from referee import judge, standings
from referee.club.standings.counting import Heap, count_games
from referee.club.standings.grids import grid
from referee.club.standings.ranking import Scoring, _sides
from referee.club.standings.report import report
from referee.club.standings.tie_breaks import RankedField
from referee.sifting.kinds import kind_of
from referee.web import create_app

RELEASED = "rank name played won drawn lost match_points points_for points_against unverified"


def numbers(table):
    return {row["name"]: tuple(row["tie_breaks"].values()) for row in table["standings"]}


def test_each_row_names_the_tie_break_that_left_it_alone():
    table = table_of(
        result(1, A=21, W=10), result(1, B=22, X=11), result(1, C=21, Y=0), result(1, D=21, Z=10)
    )
    assert [(row["name"], row["decided_by"]) for row in table["standings"][:4]] == [
        ("C", "difference"),
        ("B", "points"),
        ("A", None),
        ("D", None),
    ]
    for form in "text", "html":
        shown = "".join(report(table, form))
        assert all(
            s in shown for s in ("difference +21", "points scored 22", "still level", "A bye")
        )


def test_buchholz_and_sonneborn_berger_with_a_bye_a_draw_and_a_forfeit():
    table = table_of(
        result(1, A=21, B=5),
        result(1, C=0),
        "Game / Round: 2 / Players: A, C / Ruling: draw",
        result(2, B=0),
        "Game / Round: 3 / Players: B, C / Ruling C: wins",
        tie_breaks=SWISS,
    )
    # The match points are C 5, A 3 and B 2.
    assert numbers(table) == {"C": (5 + 3 + 2, 5 + 1.5 + 2), "A": (2 + 5, 2 + 2.5), "B": (10, 2)}


def test_a_round_sat_out_at_one_event_is_no_presence_at_another():
    games = parse(
        text_of(
            f"{result(1, A=21, B=5)} / {result(1, C=21, D=5)} / {result(2, B=21, C=5)}".replace(
                "Round", "Event: One / Round"
            )
            + " / Game / Event: Two / Round: 2 / Players: A / Ruling: draw"
        )
    )
    counted = count_games([Heap(map(judge, games))], None)
    sides = _sides(counted, Scoring(by_person=True))
    assert len(sides["A"].sat_out) == 1 and RankedField(sides).absences(sides["A"]) == 1


def test_a_larger_table_gives_its_average():
    table = table_of(result(1, A=21, B=5, C=7), result(2, B=21, C=3), tie_breaks=SWISS)
    assert numbers(table) == {"B": (1, 0), "A": (1, 1), "C": (4, 0)}
    assert [row["name"] for row in table["standings"]] == ["A", "B", "C"]


@pytest.mark.parametrize("players", range(3, 12))
def test_the_order_is_that_of_a_plain_count(players):
    rows = table_of(*field(players, 4), tie_breaks=SWISS)["standings"]
    points = {row["name"]: row["match_points"] for row in rows}
    keys = []
    for row in rows:
        met = [
            (points[next(iter(g["opponents"]), row["name"])], g["outcome"]) for g in row["games"]
        ]
        keys.append(
            (row["match_points"], sum(p for p, _ in met), sum(p for p, o in met if o == "won"))
        )
    assert [row["rank"] for row in rows] == [1 + sum(k > key for k in keys) for key in keys]


@pytest.mark.parametrize(
    ("text", "said"),
    [("", "one or more"), ("bucholz", "is no tie-break"), ("points,points", "twice")],
)
def test_bad_tie_breaks_are_refused_everywhere(casino, text, said):
    status, _, err = casino("standings", SAMPLES / "tournament", "--tie-breaks", text)
    assert status == 2 and said in err and "--tie-breaks" in err
    answer = (
        create_app().test_client().post(f"/v1/standings?tie-breaks={text}", data="Players: A, B")
    )
    assert answer.status_code == 400 and said in answer.text
    with pytest.raises(ValueError, match=said):
        standings([], tie_breaks=text.split(","))


def test_the_route_takes_tie_breaks():
    text = text_of(" / ".join(field(5, 3)))
    answer = create_app().test_client().post("/v1/standings?tie-breaks=Buchholz", data=text)
    assert answer.json["standings"] == standings(parse(text), tie_breaks=["buchholz"])["standings"]


def test_csv_adds_its_columns_last_and_only_when_they_apply():
    def rows(*games, **options):
        text = "".join(report(table_of(*games, **options), "csv"))
        assert kind_of(text.encode()) == "report"
        return list(csv.reader(io.StringIO(text[1:])))

    game, unfinished = result(1, A=21, B=5), "Game / Players: A, B"
    assert rows(game)[0] == RELEASED.split()
    assert [row[10:] for row in rows(game, unfinished)] == [["games_left_out"], ["1"], ["1"]]
    assert [row[:10] for row in rows(game, unfinished)] == rows(game)
    assert rows(game, tie_breaks=SWISS)[0][10:] == ["buchholz", "sonneborn_berger", "decided_by"]


@pytest.mark.parametrize(
    ("games", "kind", "parts"),
    [
        (field(12, 4), "cross", 1),
        (field(13, 4), "rounds", 1),
        (field(20, 19), "rounds", 3),
        (field(2, 300), "games", 1),
        (field(300, 1, lambda round: "-"), "games", 1),
        ((result(n // 10, **{f"A{n}x": 21, f"B{n}x": 3}) for n in range(300)), "games", 1),
        ((result(n, Host=21, **{f"B{n}x": 3}) for n in range(300)), "games", 1),
    ],
)
def test_who_met_whom_shows_every_game_and_grows_with_the_games(games, kind, parts):
    table = table_of(*games)
    shown = grid(table)
    assert (shown["kind"], len(shown["parts"])) == (kind, parts)
    cells = [cell for part in shown["parts"] for line in part["lines"] for cell in line["cells"]]
    played = sum(row["played"] for row in table["standings"])
    assert sum(map(len, cells)) == played
    assert len(cells) <= 4 * played and len(json.dumps(shown)) < 200 * played
    assert kind_of("".join(report(table, "html")).encode()) == "report"


def test_a_round_has_one_column_however_it_is_spelt():
    games = [*field(14, 1, lambda _: "Runde 10"), result("02", A=21, B=5), result("2.7", C=21, D=9)]
    table = table_of(*games)
    [part] = grid(table)["parts"]
    assert part["headings"] == ["Round 2", "Round 10"]
    lines = {line["name"]: line for line in part["lines"]}
    won = {"outcome": "won", "text": "W 21–5*", "note": f"v {lines['B']['number']}"}
    assert lines["A"]["cells"] == [[won], []]


def order(table):
    return [row["name"] for row in table["standings"]]


def test_head_to_head_needs_all_the_tied_to_have_met():
    first = result(1, Ada=21, Dag=2), result(1, Bo=21, Cleo=20), result(1, Eli=21, Finn=15)
    second = result(2, Eli=21, Ada=20), result(2, Cleo=21, Finn=19), result(2, Dag=21, Bo=3)
    assert order(table_of(*first, *second))[1:5] == ["Ada", "Cleo", "Dag", "Bo"]
    met = table_of(
        result(1, A=21, B=20), result(2, B=21, C=0), result(3, D=21, A=0), result(4, D=21, C=0)
    )
    assert [(row["name"], row["decided_by"]) for row in met["standings"][1:3]] == [
        ("A", "head-to-head"),
        ("B", "head-to-head"),
    ]


def test_the_difference_is_against_the_opponents_mean():
    three, four = result(1, Anna=21, B=20, C=20), result(1, Dina=21, E=14, F=15, G=13)
    assert list(numbers(table_of(three, four, tie_breaks=["difference"])).items())[:2] == [
        ("Dina", (7,)),
        ("Anna", (1,)),
    ]


@pytest.mark.parametrize(
    "free",
    [
        result(2, A=0),
        "Game / Round: 2 / Players: A, C / Ruling A: wins",
        "Game / Round: 2 / Players: A, C / Result: A 21, C 0 / Ruling C: loses",
        "Game / Round: 2 / Players: A, C / Result: A 3, C 15 / Ruling A: wins",
    ],
)
def test_a_free_win_counts_as_the_sides_mean_difference(free):
    table = table_of(result(1, A=21, B=11), free, result(3, A=19, B=21), tie_breaks=["difference"])
    assert numbers(table)["A"] == (10 + 4 - 2,)


def test_rounds_that_were_not_played_in_a_swiss_event():
    table = table_of(
        *(result(1, A=21, B=5), result(1, C=21, D=5)),
        *(result(2, A=21, C=5), "Game / Round: 2 / Players: B, D / Ruling B: wins"),
        *(result(3, B=21, E=5), result(3, C=0)),
        tie_breaks=SWISS,
    )
    # A, B and C have 4 match points. To their opponents, A has a draw for the round after it left,
    # D has one too, and E, who came late, has none.
    assert numbers(table) == {
        "A": (4 + 4 + 4, 4 + 4),
        "B": (5 + 4 + 0, 4 + 0),
        "C": (1 + 5 + 4, 1 + 4),
        "D": (4 + 0 + 0, 0),
        "E": (0 + 0 + 4, 0),
    }
