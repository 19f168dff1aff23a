import json

import pytest
from support import SAMPLES, conforms, simulated, text_of
from support.evenings import standings_from

from casino_notation import parse
from referee import judge, standings
from referee.club.players.roster import RosterError
from referee.club.players.roster_file import read_roster
from referee.club.standings.scores import read_match_points


def result(round, **points):
    scores = ", ".join(f"{name} {number}" for name, number in points.items())
    return f"Game / Round: {round} / Players: {', '.join(points)} / Result: {scores}"


def table_of(*games, scale=None, roster=None):
    verdicts = map(judge, parse("".join(map(text_of, games))))
    return conforms(standings_from(verdicts, scale, roster), "standings")


def ranks(table):
    return [(row["rank"], row["name"], row["match_points"]) for row in table["standings"]]


def codes(items):
    return [item["code"] for item in items if item["code"] != "unverified-game"]


def test_games_among_the_tied_come_before_points_difference():
    table = table_of(
        result(1, Zoe=21, Bo=20),
        result(2, Bo=21, Cy=0),
        result(3, Di=21, Zoe=0),
        result(4, Di=21, Cy=0),
    )
    assert ranks(table) == [(1, "Di", 4), (2, "Zoe", 2), (3, "Bo", 2), (4, "Cy", 0)]


def test_then_difference_then_points_scored_then_a_shared_rank():
    table = table_of(
        result(1, A=21, W=10), result(1, B=22, X=11), result(1, C=21, Y=0), result(1, D=21, Z=10)
    )
    assert [(rank, name) for rank, name, _ in ranks(table)][:5] == [
        (1, "C"),
        (2, "B"),
        (3, "A"),
        (3, "D"),
        (5, "X"),
    ]


def test_a_table_of_three_a_draw_and_other_match_points():
    draw = "Game / Players: A, B, C / Start: 9-9-2 / Ruling: ends"
    table = table_of(result(1, A=21, B=5, C=7), draw, scale=read_match_points("1, 0.5, 0"))
    assert ranks(table) == [(1, "A", 1.5), (2, "B", 0.5), (3, "C", 0)]
    assert (table["standings"][0]["points_for"], table["standings"][0]["points_against"]) == (
        30,
        23,
    )


def test_a_team_is_one_row_however_it_sits():
    first = "Game / Round: 1 / Players: A, B, C, D / Teams: A & C, B & D / Ruling A: wins"
    second = "Game / Round: 2 / Players: D, C, B, A / Teams: D & B, C & A / Ruling A: wins"
    assert ranks(table_of(first, second)) == [(1, "A & C", 4), (2, "B & D", 0)]


def test_what_is_left_out_and_what_a_ruling_settles():
    foul = "Players: A, B / Deal 1 / Table: 7H 2S KD 6C / 9S takes 9D"
    games = [foul, "Players: A, B", f"{foul} / Ruling B: wins", f"{foul} / Ruling: ends"]
    table = table_of(*(f"Game / Round: {number} / {game}" for number, game in enumerate(games)))
    assert codes(table["excluded"]) == ["invalid-game", "unfinished-game", "invalid-game"]
    assert ranks(table) == [(1, "B", 2), (2, "A", 0)]


def test_a_game_handed_in_twice():
    table = table_of(result(1, A=21, B=5), result(1, b=5, a=21))
    assert (table["games"], codes(table["warnings"]), table["standings"][0]["unverified"]) == (
        1,
        ["duplicate-game"],
        1,
    )
    table = table_of(result(1, A=21, B=5), result(1, A=5, B=21))
    assert (table["games"], codes(table["excluded"])) == (0, ["conflicting-games"] * 2)
    assert "casino dispute" in table["excluded"][0]["message"]


def test_without_a_round_the_moves_tell_games_apart():
    assert (
        table_of(simulated(1), simulated(2), simulated(1).replace(" takes ", " x "))["games"] == 2
    )


@pytest.mark.parametrize("other", ["Bjorn", "B. Dahl", "Bjoern Dahl", "Dahl Bjørn", "Bjørn Dal"])
def test_near_misses_are_never_merged_by_guess(other):
    games = [
        f"Game / Round: {n} / Players: {name} / Ruling P1: wins"
        for n, name in enumerate(["Bjørn Dahl", "BJØRN  dahl", other])
    ]
    table = table_of(*games)
    assert (ranks(table)[0], codes(table["warnings"])) == ((1, "Bjørn Dahl", 4), ["similar-names"])
    table = table_of(*games, roster=read_roster(f"Bjørn Dahl = {other}".encode("utf-16")))
    assert (ranks(table), codes(table["warnings"])) == ([(1, "Bjørn Dahl", 6)], ["merged-name"])


def test_a_roster():
    assert read_roster(b'# all\r\n"Berg, Anna": AB; Anna  # top seed\r\n') == dict.fromkeys(
        ["berg, anna", "ab", "anna"], "Berg, Anna"
    )
    with pytest.raises(RosterError, match="line 2"):
        read_roster(b"Anna, A\nAnders, A")


def test_the_sample_tournament(casino):
    folder = SAMPLES / "tournament"
    status, out, _ = casino(
        "standings", folder, "--roster", folder / "roster.txt", "--format", "json"
    )
    table = conforms(json.loads(out), "standings")
    assert (status, codes(table["excluded"])) == (1, ["invalid-game"])
    assert codes(table["warnings"]) == ["merged-name"]
    assert [name.split()[0] for _, name, _ in ranks(table)] == [
        "Anna",
        "Dina",
        "Eva",
        "Carl",
        "Bjørn",
    ]
    assert casino("standings", folder / "round1.casino")[0] == 0


def test_names_stay_text(casino, record):
    path = record(text_of("Players: =1+1, <i>Åse / Ruling P1: wins"))
    assert '1,"\'=1+1",1,1' in casino("standings", path, "--format", "csv")[1]
    page = casino("standings", path, "--format", "html")[1]
    assert "&lt;i&gt;Åse" in page and "<i>" not in page


def test_games_that_count_but_look_wrong_get_a_remark():
    table = table_of(*(simulated(1).replace("Game\n", f"Game\nRound: {n}\n") for n in (1, 2)))
    assert (table["games"], codes(table["warnings"])) == (2, ["same-moves"])
    table = table_of(result(1, A=21, B=5), result("01", A=21, C=5))
    assert (table["games"], codes(table["warnings"])) == (2, ["twice-in-round"])


def test_unrecorded_games_without_a_round_are_told_apart_by_their_scores():
    games = (
        f"Game / Players: A, B / Deal / Score: {s} / Deal / Score: {s}" for s in ("11-0", "0-11")
    )
    assert ranks(table_of(*games)) == [(1, "A", 2), (1, "B", 2)]


def test_a_teams_bye():
    game = "Game / Round: 1 / Players: A, B, C, D / Teams: A & C, B & D / Ruling A: wins"
    assert ranks(table_of(game, 'Game / Round: 2 / Players: "C & A" / Ruling P1: wins'))[0] == (
        1,
        "A & C",
        4,
    )


def test_many_unverified_games_get_one_remark(casino, record):
    rows = "".join(f"{number},Anna,Bo,21-{number}\n" for number in range(1, 8))
    out = casino("standings", record(f"Round,Player 1,Player 2,Result\n{rows}Sum,,,\n", "r.csv"))[1]
    assert out.count("be verified") == 1 and "* 7 games are counted" in out
    assert "r.csv:9: " in out


def test_an_ended_game_that_may_lack_a_deal_is_left_out():
    for deals in "Deal 1: 7-4 / Deal 3: 7-4", "Deal 1: 7-4 / Score: 4-7":
        assert standings(parse(text_of(f"{deals} / Ruling: ends")))["games"] == 0
