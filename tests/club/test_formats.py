"""A club's year: changing partners, knock-outs, one event from another, the clock, the season."""

import csv
import io
import json
import re
import time

import pytest
from support import ROOT, conforms
from support.events import Cup, every_table, finish

from casino_notation import read_games
from referee.club.event.codes import director_key
from referee.club.event.folder import Event
from referee.club.event.founding import change_settings
from referee.saving.archives import unzipped
from referee.web import create_app

NAMES = ["Ada", "Bo", "Cleo", "Dag", "Eli", "Finn", "Gro", "Hege", "Ivar", "Jo"]


@pytest.fixture
def new(casino, record, tmp_path):
    def made(name, players, *options):
        roster = ("--roster", record("\n".join(players), "players.txt")) if players else ()
        return casino("event", "new", tmp_path / name, *roster, *options)

    return made


def table(casino, *paths):
    return json.loads(casino("standings", *paths, "--format", "json")[1])


def ranks(casino, folder):
    return {row["name"]: row["rank"] for row in table(casino, folder)["standings"]}


def play(folder, winner=min):
    """The side with the first name in the alphabet wins each game that is open."""
    event = Event(folder)
    for board in event.boards(event.last_round):
        record = event.record(event.last_round, board)
        if not record.has_play:
            won = winner(record.game.players)
            lost = next(
                record.game.players[s[0]]
                for s in record.game.sides
                if won not in [record.game.players[n] for n in s]
            )
            with event.board_path(event.last_round, board).open("a", encoding="utf-8") as file:
                file.write(f"Result: {won} 21, {lost} 9\n")


def play_out(casino, folder):
    play(folder)
    while casino("event", "pair", folder)[0] == 0:
        play(folder)


def test_changing_partners_give_each_player_a_row(tmp_path, casino):
    cup = Cup(tmp_path / "cup", NAMES, partners="changing", rounds=5)
    play_out(casino, cup.folder)
    found = table(casino, cup.folder)
    conforms(found, "standings")
    rows = found["standings"]
    assert {(row["played"], row["sat_out"]) for row in rows} == {(4, 1)} and len(rows) == 10
    assert (rows[0]["name"], rows[0]["match_points"], rows[0]["points_against"]) == ("Ada", 10, 36)
    assert all(row["match_points"] == 2.5 * row["won"] for row in rows)
    assert all(len({game["partner"] for game in row["games"]}) == 4 for row in rows)
    tables = every_table(cup, casino)
    assert all(each == tables["command"] for each in tables.values())
    assert not [w for w in found["warnings"] if w["code"] != "unverified-game"]


@pytest.mark.parametrize("tie_breaks", ["difference,points", "buchholz,sonneborn-berger"])
def test_sitting_out_costs_nobody_a_place(tmp_path, casino, tie_breaks):
    cup = Cup(tmp_path / "cup", NAMES[:5], partners="changing", **{"tie-breaks": tie_breaks})
    for round in 1, 2, 3:
        path = cup.event.board_path(round, 1)
        path.write_text(path.read_text() + "Result: P1 15, P2 15\nRuling: draw\n")
        casino("event", "pair", cup.folder)
    assert set(ranks(casino, cup.folder).values()) == {1}


def test_partners_are_swapped_and_seated_one_by_one(tmp_path, casino):
    cup = Cup(tmp_path / "cup", NAMES[:7], partners="changing")
    seats, [resting] = cup.event.record(1, 1).game.players, cup.board(2)["sides"]
    casino("event", "swap", cup.folder, seats[1], resting)
    assert cup.event.record(1, 1).game.players == (seats[0], resting, *seats[2:])
    casino("event", "add", cup.folder, "Late", "--now")
    assert [len(cup.event.record(1, n).game.players) for n in cup.event.boards(1)] == [4, 4]
    assert all(player["seated"] for player in cup.director().json["players"])


def test_a_knock_out_runs_to_its_champion(new, casino, tmp_path):
    new("ko", NAMES[:6], "--system", "knockout", "--best-of", 3, "--third-place")
    casino("event", "pair", folder := tmp_path / "ko")
    play_out(casino, folder)
    assert ranks(casino, folder) == {"Ada": 1, "Bo": 2, "Cleo": 3, "Dag": 4, "Eli": 5, "Finn": 5}
    found = table(casino, folder)
    conforms(found, "standings")
    assert found["bracket"]["champion"] == "Ada" and Event(folder).last_round == 6
    assert not [w for w in found["warnings"] if w["code"] != "unverified-game"]
    assert casino("event", "pair", folder)[::2] == (1, "error: the knock-out is over\n")
    casino("publish", folder, "-o", tmp_path / "site")
    shown = [casino("standings", folder, "--format", form)[1] for form in ("text", "html")]
    shown += [
        (tmp_path / "site/index.html").read_text("utf-8"),
        casino("event", "print", folder, "pairings")[1],
    ]
    assert all("Champion: Ada" in page and "Semi-finals" in page for page in shown)


def test_a_drawn_game_is_played_again_and_a_withdrawal_gives_the_match_away(tmp_path, casino):
    cup = Cup(tmp_path / "cup", NAMES[:4], system="knockout", **{"best-of": 3})
    cup.amend("ruling", action="draw", side=None, award=0, reason=""), play(cup.folder)
    casino("event", "pair", cup.folder), casino("event", "withdraw", cup.folder, "Ada")
    play(cup.folder)
    assert "Round 3" in casino("event", "pair", cup.folder)[1]
    assert cup.event.record(3, 1).game.players == ("Dag", "Bo")
    assert "gives the match away for Bo" in casino("event", "withdraw", cup.folder, "Bo")[1]
    assert table(casino, cup.folder)["bracket"]["champion"] == "Dag"


@pytest.mark.parametrize("gone", ["Ada", "Cleo"])
def test_a_walkover_is_undone_with_its_cause(tmp_path, casino, gone):
    cup = Cup(
        tmp_path / "cup", NAMES[:4], system="knockout", language="nb", **{"third-place": True}
    )
    (
        play(cup.folder),
        casino("event", "withdraw", cup.folder, gone),
        casino("event", "pair", cup.folder),
    )
    turned = {"points": [3, 21], "winner": None, "stopped": False}
    assert "2 later games" in cup.amend("result", **turned).json["undoes"]
    cup.amend("result", **turned, undo=True), casino("event", "pair", cup.folder)
    assert table(casino, cup.folder)["bracket"]["champion"] is None
    assert cup.event.record(2, 1).game.players == ("Dag", "Bo")


def test_a_match_that_is_given_away_afterwards_asks_before_it_undoes_a_game(tmp_path, casino):
    cup = Cup(tmp_path / "cup", NAMES[:4], system="knockout", **{"best-of": 3})
    play(cup.folder), casino("event", "pair", cup.folder), play(cup.folder)
    given_away = cup.pairing + "Ruling Dag: loses, withdrawn\n"
    assert "Round 2, board 1" in cup.amend("text", text=given_away).json.get("undoes", "")
    assert cup.text() != given_away
    cup.amend("text", text=given_away, undo=True)
    assert cup.text() == given_away and cup.event.boards(2) == [2]


@pytest.mark.parametrize("players", [4, 8])
def test_a_board_of_the_bracket_that_is_missing_stops_the_draw(tmp_path, casino, players):
    cup = Cup(tmp_path / "cup", NAMES[:players], system="knockout")
    play(cup.folder), cup.event.board_path(1, players // 2).unlink()
    status, _, said = casino("event", "pair", cup.folder)
    assert status == 1 and f"board-{players // 2}.casino is missing" in said
    assert table(casino, cup.folder)["bracket"]["champion"] is None


def test_a_round_sat_out_counts_as_that_evening_s_average(tmp_path, casino):
    one, two = (
        Cup(tmp_path / "one", NAMES[:5], partners="changing"),
        Cup(tmp_path / "two", NAMES[:6]),
    )
    play_out(casino, one.folder), play_out(casino, two.folder)
    rows = table(casino, one.folder, two.folder)["standings"]
    assert {r["name"]: r["match_points"] for r in rows} == totals(casino, one.folder, two.folder)


@pytest.mark.parametrize("way", ["screen", "editor"])
def test_a_correction_says_what_it_undoes_and_asks(tmp_path, casino, way):
    cup = Cup(tmp_path / "cup", NAMES[:8], system="knockout")
    play_out(casino, cup.folder)
    same = cup.amend("result", points=[21, 3], winner=None, stopped=False)
    assert "undoes" not in same.json
    if way == "screen":
        asked = cup.amend("result", points=[3, 21], winner=None, stopped=False).json["undoes"]
        assert cup.board()["winner"] == "Ada"
        cup.amend("result", points=[3, 21], winner=None, stopped=False, undo=True)
    else:
        cup.event.board_path(1, 1).write_text(cup.pairing + "Winner: Hege\n")
        assert table(casino, cup.folder)["bracket"]["champion"] is None
        asked = casino("event", "pair", cup.folder)[2]
    assert "2 later games: Round 2, board 1, Ada v Dag; Round 3, board 1, Ada v Bo" in asked
    assert casino("event", "pair", cup.folder, "--undo")[::2] == (0, "")
    assert cup.event.record(3, 1).game.players == ("Hege", "Dag")
    assert any(
        "Ada 21, Dag 9" in path.read_text() for path in cup.event.versions_path(2, 1).iterdir()
    )
    play_out(casino, cup.folder)
    assert table(casino, cup.folder)["bracket"]["champion"] == "Bo"


@pytest.mark.parametrize(
    ("players", "options", "why"),
    [
        (NAMES, ["--system", "knockout", "--best-of", 4], "best-of: it must be 1, 3, 5 or 7"),
        (NAMES, ["--rounds", 3, "--best-of", 3], "only a knock-out"),
        (NAMES, ["--system", "knockout", "--seats", 3], "two players or two teams"),
        (NAMES, ["--rounds", 3, "--partners", "changing", "--seats", 3], "four seats"),
        (NAMES, ["--partners", "changing", "--system", "knockout"], "a draw of their own"),
        (NAMES[:3], ["--rounds", 3, "--partners", "changing"], "at least four"),
        (["A & B", *NAMES], ["--rounds", 3, "--partners", "changing"], "reads as a team"),
        (["A & B & C", *NAMES], ["--rounds", 3, "--partners", "changing"], "reads as a team"),
        (NAMES, ["--rounds", 3, "--minutes", -1], "minutes"),
        (NAMES, ["--rounds", 3, "--top", 4], "--top goes with --from"),
        (None, ["--from", "first", "--top", 9], "have 4 to take from"),
        (None, ["--from", "."], "no event is set up"),
    ],
)
def test_a_mistake_makes_no_folder(new, casino, tmp_path, monkeypatch, players, options, why):
    monkeypatch.chdir(tmp_path)
    finish(Cup(tmp_path / "first").folder, 1)
    status, _, said = new("cup", players, *options)
    assert status == 2 and why in said and not (tmp_path / "cup").exists()


def test_the_next_week_has_the_same_players_and_settings(new, tmp_path):
    new(
        "one",
        ["Name = N.", "1. Ada", "Bo = B.", "Cleo", "Dag"],
        "--rounds",
        4,
        "--rules",
        "finnish",
        "--lang",
        "nb",
    )
    (tmp_path / "one/roster.txt").write_text("1. Ada\nBo = B.\nCleo\nName\n")
    assert new("two", None, "--from", tmp_path / "one", "--rounds", 2)[0] == 0
    one, two = (Event(tmp_path / name) for name in ("one", "two"))
    assert two.entrants.lines == one.entrants.lines and two.settings.seed != one.settings.seed
    own = two.settings
    assert (own.name, own.rounds, own.rules.name, own.language) == ("two", 2, "finnish", "nb")


def test_a_qualifier_and_its_final_are_one_championship(new, casino, tmp_path):
    new("heat", NAMES[:8], "--rounds", 1, "--partners", "changing")
    casino("event", "pair", heat := tmp_path / "heat"), play(heat)
    options = "--from", heat, "--top", 2, "--system", "knockout"
    status, _, said = new("final", None, *options)
    assert status == 1 and "room for 2" in said and not (tmp_path / "final").exists()
    best = [name for name, rank in ranks(casino, heat).items() if rank == 1]
    assert new("final", None, *options, "--take", best[3], "--take", best[1])[0] == 0
    final = tmp_path / "final"
    assert Event(final).entrants.sides == [best[3], best[1]]
    casino("event", "pair", final), play(final)
    change_settings(Event(heat), {"name": "Renamed"})
    key = {"Authorization": f"Bearer {director_key(Event(final))}"}
    zipped = create_app(event=final).test_client().get("/ui/event/paper/site.zip", headers=key)
    assert "evenings/renamed/index.html" in unzipped(zipped.data)
    assert "one championship" in casino("publish", final, heat, "-o", tmp_path / "site")[1]
    front = (tmp_path / "site/index.html").read_text("utf-8")
    assert f"Champion: {best[1]}" in front and "Season" not in front
    assert [e["name"] for e in table(casino, heat, final, "--season")["evenings"]] == [
        "heat + final"
    ]


@pytest.fixture
def timed(tmp_path, monkeypatch):
    cup, real = Cup(tmp_path / "cup", NAMES[:6], minutes=20), time.time
    cup.wait = lambda minutes: monkeypatch.setattr(time, "time", lambda: real() + 60 * minutes)
    return cup


def test_the_clock_is_started_paused_and_extended(timed, casino):
    def shows(*options):
        return casino("event", "clock", timed.folder, *options)[1].strip()

    assert shows() == "20:00 left, and the clock is stopped" and shows("--start") == "20:00 left"
    timed.wait(5)
    assert re.match("1[45]:.. left, and", shows("--pause"))
    timed.wait(60)
    assert re.match("1[67]:.. left$", shows("--extend", 2, "--start"))
    timed.wait(80)
    assert timed.put(timed.pairing, "a", 1).json["clock"] == {"state": "out", "left": 0}
    assert shows("--extend", 3) == "3:00 left"
    finish(timed.folder, 1), casino("event", "pair", timed.folder)
    assert timed.director().json["clock"] == {"state": "ready", "left": 1200}


@pytest.mark.parametrize(
    ("minutes", "last", "state"),
    [
        (19, "Deal 2\nScore: 0-11\n", "needs-consent"),
        (21, "Deal 2\n", "needs-consent"),
        (21, "", "needs-consent"),
        (21, "Deal 2\nScore: 0-11\n", "recorded"),
    ],
)
def test_when_time_is_up_the_leader_wins_after_that_deal(timed, minutes, last, state):
    first = timed.pairing + "Deal 1\nScore: 7-4\n"
    timed.director("/clock", action="start", minutes=0)
    timed.put(first + "Deal 2\n", "a", 1), timed.wait(minutes)
    assert timed.put(f"{first}{last}Ruling: ends, time\n", "a", 2).json["state"] == state
    assert (timed.board()["points"] == [7, 15]) == (state == "recorded")


def test_one_action_ends_the_open_tables(timed, casino):
    timed.put(text := timed.game()[70], "a", 1)
    finish(timed.folder, 1, but=["board-1", "board-2"])
    said = casino("event", "end", timed.folder)[1]
    assert "Board 1 is ended" in said and "Board 2 has no score" in said and "Board 3" not in said
    assert timed.text() == text + "Ruling: ends, time\n" and timed.board()["state"] == "done"


def evening(folder, *games):
    folder.mkdir()
    rows = "".join(f"{n},{one},{other},21-{n}\n" for n, (one, other) in enumerate(games, 1))
    (folder / "results.csv").write_text(f"Round,Player 1,Player 2,Result\n{rows}")
    return folder


def totals(casino, *folders):
    return {row["name"]: row["total"] for row in table(casino, *folders, "--season")["standings"]}


def test_a_season_credits_each_person_unless_the_teams_stay_the_same(casino, tmp_path):
    one = evening(tmp_path / "a", ("Ada & Bo", "Cleo & Dag"))
    two = evening(tmp_path / "b", ("Dag & Cleo", "Bo & Ada"), ("Dag & Cleo", "Bo & Ada"))
    three = evening(tmp_path / "c", ("Ada & Cleo", "Bo & Dag"))
    assert totals(casino, one, two) == {"Cleo & Dag": 4, "Ada & Bo": 2}
    assert totals(casino, one, two, three) == {"Cleo": 6, "Ada": 4, "Dag": 4, "Bo": 2}
    casino("publish", one, two, three, "-o", tmp_path / "site")
    page = re.sub(r"(<[^>]*>|\s)+", " ", (tmp_path / "site/players/ada.html").read_text("utf-8"))
    assert (
        "Games 4 Wins 2 Points a game 11.2" in page
        and "Partner Won Drawn Lost Bo 1 0 2 Cleo 1 0 0" in page
    )


@pytest.mark.parametrize("form", ["text", "csv", "json"])
def test_the_season_is_written_again_over_its_own_report(casino, tmp_path, form):
    one, two = (
        evening(tmp_path / "a", ("Ada", "Bo")),
        evening(tmp_path / "b", ("Ada", "=Cy"), ("Bo", "Ada")),
    )
    command = (
        "standings",
        one,
        two,
        "--season",
        "--best",
        1,
        "--format",
        form,
        "-o",
        one / "season.out",
    )
    assert [casino(*command)[0] for _twice in range(2)] == [0, 0]
    wanted = {
        "text": "2  (2)",
        "csv": '"Ada",2,2,2,"2"',
        "json": '"points": [2, 2], "dropped": [1]',
    }
    assert wanted[form] in (one / "season.out").read_text("utf-8")
    assert totals(casino, one, two) == {"Ada": 4, "Bo": 2, "=Cy": 0}


def test_the_prizes_of_each_deal_agree_with_the_verdict(casino, tmp_path):
    path = ROOT / "samples/two-players.casino"
    text = casino("convert", path, "--to", "csv", "--rows", "deals")[1]
    rows = list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"))))
    [game] = json.loads(casino("check", path, "--format", "json")[1])["games"]
    for row, deal in zip(rows, game["deals"], strict=True):
        taken = {award["category"]: award["side"] + 1 for award in deal["breakdown"]}
        for prize in "most-cards", "most-spades", "big-casino", "little-casino":
            assert int(row[prize.replace("-", " ")]) == taken.get(prize, 0)
    casino("publish", path, "-o", tmp_path / "site")
    name = next(read_games(path)).players[0].lower().replace(" ", "-")
    times = sum(row["big casino"] == "1" for row in rows)
    page = (tmp_path / f"site/players/{name}.html").read_text("utf-8")
    assert f"Big casino</td><td>{times} of {len(rows)} deals" in page
