"""Each game counts once."""

from itertools import permutations

import pytest
from support import ROOT, text_of
from test_standings import codes, ranks, table_of

from casino_notation import parse, read_games
from referee import dispute, standings
from referee.club.occasions.dates import read_date


def game(*tags, result="21-9", number=""):
    a, b = result.split("-")
    return " / ".join([f"Game {number}", *tags, "Players: A, B", f"Result: A {a}, B {b}"])


@pytest.mark.parametrize(
    ("name", "games", "rows", "left_out", "remarks"),
    [
        ("weekly", 2, 2, [], []),
        ("best-of-three", 3, 2, [], ["told-apart"] * 2),
        ("round-and-board", 1, 2, [], ["duplicate-game"]),
        ("copy-without-event", 1, 2, [], ["duplicate-game"]),
        ("bye-as-a-name", 4, 3, [], []),
        ("pair-with-a-bye", 2, 2, [], []),
        ("refused-ruling", 0, 0, ["invalid-game"], []),
    ],
)
def test_what_directors_hand_in(name, games, rows, left_out, remarks):
    table = standings(read_games(ROOT / f"tests/fixtures/standings/{name}.casino"))
    assert (table["games"], len(table["standings"])) == (games, rows)
    assert (codes(table["excluded"]), codes(table["warnings"])) == (left_out, remarks)


DATES = """2026-10-03|3.10.2026|03.10.26|3/10-2026|3/10 2026|3/10-26|26-10-03|03-10-26|20261003
03102026|261003|031026|3. oktober 2026|lørdag 3. okt. 2026|October 3rd, 2026|3-Oct-26|2026.10.03
3. lokakuuta 2026|den 3:e oktober 2026|2026-10-03T19:00:00Z|3.10.2026 klo 18.30|3.10.2026 18.30"""


@pytest.mark.parametrize("text", DATES.replace("\n", "|").split("|"))
def test_one_day_in_many_spellings(text):
    assert read_date(text) == (2026, 10, 3)


def test_dates_in_part_and_no_dates():
    assert read_date("3.10.") == read_date("3 okt") == (0, 10, 3)
    assert read_date("2026.??.??") == (2026, 0, 0)
    assert read_date("10/23/2026") == (2026, 10, 23)
    assert read_date("3 marraskuuta") == (0, 11, 3) and read_date("3 mar") == (0, 3, 3)
    assert not any(map(read_date, ["week 41", "31.2.2026", "9" * 5000, "Tuesday"]))


@pytest.mark.parametrize("round", ["R1", "01", "r 01", "Runde 1", "1.", "1st", "1. kierros", "1.2"])
def test_one_round_in_many_spellings(round):
    assert table_of(game("Round: 1"), game(f"Round: {round}"))["games"] == 1


def test_a_dash_is_no_round():
    assert table_of(game("Round: -"), game("Round: -", result="9-21"), game())["games"] == 2


@pytest.mark.parametrize(("result", "left_out"), [("9-21", 0), ("21-3", 1)])
def test_a_copy_without_a_date_never_joins_two_games(result, left_out):
    records = [
        game("Round: 1", "Date: 3.10.2026"),
        game("Round: 1", "Date: 10.10.2026", result="9-21"),
        game("Round: 1", "Event: Cup", "Board: 1", result=result),
    ]
    for order in permutations(records):
        table = table_of(*order)
        assert ([row[2] for row in ranks(table)], len(table["excluded"])) == ([2, 2], left_out)


def test_a_match_that_is_handed_in_twice(casino, record):
    text = "".join(
        text_of(game("Round: 1", result=result, number=number))
        for number, result in enumerate(["21-9", "9-21", "21-9"], 1)
    )
    status, out, _ = casino("standings", record(text, "a.casino"), record(text, "b.casino"))
    assert status == 0 and "3 games counted" in out


@pytest.mark.parametrize(
    "tags",
    [("Event: Cup", "Event: Cup 26"), ("Board: 1", "Board: 2"), ("Date: 3.10.", "Date: 4.10.")],
)
def test_a_close_call_gets_a_remark(tags):
    table = table_of(game("Round: 1", tags[0]), game("Round: 1", tags[1], result="9-21"))
    assert (table["games"], codes(table["warnings"])) == (2, ["told-apart"])


BARE = "Players: Ada, Bo / Ada wins 22-11"
PAD = "Players: Ada, Bo / Deal 1: 7-4 / Deal 2: 8-3 / Deal 3: 7-4"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("one", "other", "rounds"),
    [
        (PAD, BARE, [None]),
        (PAD, f"Round: 2 / {BARE}", ["2"]),
        (BARE, f"Round: 2 / {BARE}", ["2"]),
        (PAD, BARE.replace("11", "12"), [None, None]),
        (PAD, PAD.replace("7-4 / Deal 2: 8-3", "8-3 / Deal 2: 7-4"), [None, None]),
        (f"Date: 3.10 / {PAD}", f"Date: 9.10 / {BARE}", [None, None]),
    ],
)
def test_a_game_that_is_also_kept_without_its_deals_or_its_round(one, other, rounds, order):
    table = table_of(*[f"Game / {one}", f"Game / {other}"][::order])
    assert [game["round"] for game in table["standings"][0]["games"]] == rounds
    assert ("duplicate-game" in codes(table["warnings"])) == (len(rounds) == 1)


@pytest.mark.parametrize("word", ["BYE", "bye", "Walkover", "w.o.", "W/O", "WO"])
@pytest.mark.parametrize(
    "end", ["", "Result: 0-0", "Result: P1 0, P2 21", "Result: P1 21, P2 0", "Ruling Cy: wins"]
)
def test_a_bye_by_name(word, end):
    table = table_of(f"Game / Round: 1 / Players: {word}, Cy / {end}")
    assert (ranks(table), table["excluded"]) == ([(1, "Cy", 2)], [])


def test_a_ruling_decides_a_bye():
    assert ranks(table_of("Players: Cy, BYE / Ruling: draw")) == [(1, "Cy", 1)]
    assert ranks(table_of("Players: Cy, BYE / Ruling Cy: loses")) == [(1, "Cy", 0)]
    assert table_of("Players: BYE, walkover")["games"] == 0


def test_thousands_of_games_between_two_players_in_one_round():
    records = [game("Round: 1", number=n, result=f"21-{n % 20}") for n in range(1, 4001)]
    assert standings(parse("".join(map(text_of, records))))["games"] == 4000


def test_two_sheets_may_spell_the_round_and_the_date_differently():
    [one] = parse(text_of(game("Round: R1", "Board: 02", "Date: 3. okt 2026")))
    [other] = parse(text_of(game("Round: 1.2", "Date: 2026-10-03")))
    assert dispute(one, other)["differences"] == []


def test_a_result_alone_does_not_make_one_game_of_two():
    other = PAD.replace("7-4 / Deal 2: 8-3", "8-3 / Deal 2: 7-4")
    for games in permutations([PAD, other, f"Round: 1 / {BARE}"]):
        assert table_of(*(f"Game / {game}" for game in games))["games"] == 2
