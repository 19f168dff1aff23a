import errno
import json
import os
import re
from collections import Counter
from itertools import combinations

import pytest
from support.events import PLAYERS, Cup, finish

from casino_notation import read_games
from referee.club.event.paper import qr_svg
from referee.saving.archives import unzipped


@pytest.fixture
def cup(tmp_path):
    return tmp_path / "cup"


@pytest.fixture
def new(casino, record, cup):
    def made(players=PLAYERS, *options, folder=cup):
        roster = record("\n".join(players), "players.txt")
        return casino(
            "event", "new", folder, "--roster", roster, "--rounds", 5, "--seed", 3, *options
        )

    return made


def tables(folder, round):
    paths = sorted((folder / f"round-{round}").iterdir())
    return [game.players for path in paths for game in read_games(path)]


def table_of(casino, folder):
    return json.loads(casino("standings", folder, "--format", "json")[1])


def test_an_evening_from_the_terminal(casino, new, cup):
    assert new(PLAYERS[:5], "--points", "3,1,0", "--rules", "finnish")[0] == 0
    for round in range(1, 6):
        assert casino("event", "pair", cup)[0] == 0
        assert casino("check", cup)[::2] == (0 if round == 1 else 3, "")
        finish(cup, round)
    played = [table for round in range(1, 6) for table in tables(cup, round)]
    everyone = [*combinations(PLAYERS[:5], 2), *combinations(PLAYERS[:5], 1)]
    assert Counter(map(frozenset, played)) == Counter(map(frozenset, everyone))
    table = table_of(casino, cup)
    wins = Counter(players[0] for players in played)
    assert {row["name"]: row["match_points"] / 3 for row in table["standings"]} == wins
    assert table["rules"] == ["finnish"]
    status, _, said = casino("event", "pair", cup)
    assert status == 1 and "all the rounds are played" in said


def test_pairing_names_the_games_that_are_out(casino, new, cup):
    new(), casino("event", "pair", cup), finish(cup, 1, but=["board-2", "board-3"])
    with open(cup / "round-1/board-3.casino", "a") as file:
        file.write("Result: P1 5, P2 3\n")
    status, _, said = casino("event", "pair", cup)
    assert status == 1 and "board 2" in said and "board 3" in said and "board 1" not in said
    assert not (cup / "round-2").exists()


def test_the_same_seed_gives_the_same_draw_but_other_codes(casino, new, cup, tmp_path):
    folders = cup, tmp_path / "again"
    for folder in folders:
        new(folder=folder), casino("event", "pair", folder)
    assert tables(folders[0], 1) == tables(folders[1], 1)
    one, other = (json.loads(casino("event", "codes", f, "--format", "json")[1]) for f in folders)
    assert [(b["round"], b["board"]) for b in one["boards"]] == [(1, 1), (1, 2), (1, 3)]
    assert one["director"] != other["director"] and one["boards"] != other["boards"]


def test_a_forced_repeat_is_said(casino, new, cup):
    assert "meet again" in new(PLAYERS[:2])[2]
    casino("event", "pair", cup), finish(cup, 1)
    said = casino("event", "pair", cup)[1]
    assert "meet again, as in round 1" in said and "forced" in said
    assert tables(cup, 2) == [tables(cup, 1)[0][::-1]]


def test_players_come_late_sit_out_and_withdraw(casino, new, cup):
    new(PLAYERS[:6]), casino("event", "sit-out", cup, "anna berg"), casino("event", "pair", cup)
    casino("event", "add", cup, "Holm, Ida", "--now")
    assert [len(players) for players in tables(cup, 1)] == [2, 2, 2]
    assert "Holm, Ida" in tables(cup, 1)[2]
    finish(cup, 1), casino("event", "withdraw", cup, "Carl Eng"), casino("event", "pair", cup)
    assert {*sum(tables(cup, 2), ())} == {*PLAYERS[:6], "Holm, Ida"} - {"Carl Eng"}
    status, _, said = casino("event", "withdraw", cup, "Dina Fos")
    assert status == 2 and 'did you mean "Dina Foss"' in said


def test_seats_change_until_play_has_begun(casino, cup):
    event = Cup(cup, PLAYERS)
    (a, b), (c, d), third, _bye = tables(cup, 1)
    codes = [event.code(board) for board in (1, 2, 3)]
    assert casino("event", "swap", cup, a, d)[0] == 0
    assert tables(cup, 1)[:3] == [(d, b), (c, a), third]
    assert [event.put(event.text(n), board=n, code=codes[n - 1]).status_code for n in (1, 3)] == [
        401,
        200,
    ]
    before = tables(cup, 1)
    casino("event", "sit-out", cup, a, "--round", 1)
    assert casino("event", "pair", cup, "--again")[0] == 0
    assert len(tables(cup, 1)) == 3 and tables(cup, 1) != before[:3]
    event.put(event.game()[0])
    for command in ("pair", cup, "--again"), ("swap", cup, *tables(cup, 1)[0]):
        assert casino("event", *command)[::2] == (1, "error: play has begun at board 1\n")


@pytest.mark.parametrize(("language", "build"), [("nb", "3R+6K=9"), ("fi", "3D+6C=9")])
def test_the_move_sheet_has_the_letters_of_its_language(casino, new, cup, language, build):
    new(PLAYERS, "--lang", language)
    assert build in casino("event", "print", cup, "moves")[1]


@pytest.mark.parametrize("again", [False, True])
def test_a_new_seating_keeps_what_was_added_by_hand(casino, cup, again):
    event = Cup(cup, PLAYERS[:6])
    added = "Start: 5-0\nRules: finnish\nPlace: by the window\n# a wheelchair\n"
    event.event.board_path(1, 1).write_text(event.pairing + added, "utf-8")
    (one, _), (other, _), *_rest = tables(cup, 1)
    assert (
        casino("event", *(("pair", cup, "--again") if again else ("swap", cup, one, other)))[0] == 0
    )
    assert all(line in event.text() for line in added.splitlines()[1:])
    games = [event.event.record(1, board).game for board in (1, 2, 3)]
    starts = {n: p for g in games for n, p in zip(g.players, g.start or (), strict=False) if p}
    assert starts == {one: 5} and "finnish" not in event.text(2)


@pytest.mark.parametrize("roster", [["A & B", "D & C", "E & F"], list("ABDCEF")])
def test_teams(casino, new, cup, roster):
    new(roster, "--teams")
    for round in 1, 2, 3:
        casino("event", "pair", cup), finish(cup, round)
    table = table_of(casino, cup)
    played = {row["name"]: row["played"] for row in table["standings"]}
    assert played == {"A & B": 3, "C & D": 3, "E & F": 3}
    assert {warning["code"] for warning in table["warnings"]} == {"unverified-game"}


def test_tables_of_four_seat_everyone(casino, new, cup):
    new(PLAYERS, "--seats", 4), casino("event", "pair", cup)
    assert sorted(map(len, tables(cup, 1))) == [3, 4]


def test_odd_names_stay_whole(casino, new, cup):
    names = ['"Holm, Ada"', '"Bo ""B"" #1"', "P2", "Deal", "<b>Cy</b>", "Eva and Son", "Ø"]
    assert new(["Name", *names])[0] == 0
    for round in 1, 2, 3:
        assert casino("event", "pair", cup)[0] == 0
        finish(cup, round)
    table = table_of(casino, cup)
    assert [row["played"] for row in table["standings"]] == [3] * len(names)


@pytest.mark.parametrize(
    ("players", "options", "why"),
    [
        (["Anna"], [], "at least two"),
        (["Anna", "BYE"], [], "means a bye"),
        (["Holm, Ada", "Holm, Bo", "Moe, Cy"], [], "Last name; First name"),
        (["A & B", "C"], ["--teams"], "no partner"),
        (["A & B", "C & A"], ["--teams"], "twice"),
        (PLAYERS, ["--teams", "--seats", 2], "four seats"),
        (PLAYERS, ["--rounds", 0], "rounds: "),
        (PLAYERS, ["--points", "many"], "points: "),
    ],
)
def test_a_bad_start_writes_nothing(new, cup, players, options, why):
    status, _, said = new(players, *options)
    assert status == 2 and why in said and not cup.exists()


def test_no_event_is_written_over_and_none_is_made_by_a_slip(casino, new, cup):
    assert casino("event", "codes", cup)[0] == 2 and not cup.exists()
    new()
    assert new(PLAYERS[:2])[0] == 1 and "Gro Li" in (cup / "roster.txt").read_text("utf-8")


def test_the_settings_keep_comments_and_refuse_a_later_version(casino, new, cup):
    new()
    path = cup / "event.toml"
    path.write_text("# ours\n" + path.read_text().replace("withdrawn = []\n", ""))
    casino("event", "withdraw", cup, "Bjørn Dahl")
    assert path.read_text("utf-8").startswith("# ours\n")
    casino("event", "pair", cup)
    assert "Bjørn Dahl" not in sum(tables(cup, 1), ())
    path.write_text(path.read_text("utf-8").replace("version = 1", "version = 2"), "utf-8")
    status, _, said = casino("event", "pair", cup)
    assert status == 2 and 'event.toml: it has version "2"' in said


def test_a_corrected_name_keeps_its_games(cup):
    event = Cup(cup)
    event.put(event.pairing + "Winner: P1\n")
    winner = event.board()["winner"]
    event.director("/presence", names=[winner], to="out", round=2)
    view = event.director("/rename", name=winner, to="New Name").json
    assert view["standings"]["rows"][0][1].startswith("New Name")
    assert {
        "name": "New Name",
        "now": "in",
        "next": "out",
        "seated": True,
        "removable": False,
    } in view["players"]
    assert winner not in event.text() + (cup / "roster.txt").read_text("utf-8")
    assert event.director("/add", name=winner).status_code == 200


def test_a_double_tap_pairs_one_round(cup):
    event = Cup(cup, PLAYERS[:3])
    finish(cup, 1)
    assert [event.director("/pair", round=2).status_code for _ in range(2)] == [200, 409]


def test_events_are_published_with_their_own_points_and_without_their_secrets(
    casino, new, tmp_path
):
    club, site = tmp_path / "club", tmp_path / "site"
    for name, points in ("October", "3,1,0"), ("November", "10,5,0"):
        new(PLAYERS[:2], "--points", points, folder=club / name)
        casino("event", "pair", club / name), finish(club / name, 1)
    assert casino("publish", club, "-o", site)[0] == 0
    assert ">13<" in (site / "index.html").read_text("utf-8")
    pages = b"".join(path.read_bytes() for path in site.rglob("*") if path.is_file())
    for secret in re.findall(r"\w{4}-\w{4}", casino("event", "codes", club / "October")[1]):
        assert secret.encode() not in pages


def test_the_director_downloads_the_site_without_the_games_in_play(cup):
    event = Cup(cup)
    event.director()
    assert event.client.get("/ui/event/paper/site.zip").status_code == 409
    event.put(event.game()[-1]), event.put(event.game(board=2)[9], board=2)
    files = unzipped(event.client.get("/ui/event/paper/site.zip").data)
    assert "index.html" in files and sum(name.endswith(".casino") for name in files) == 1


def test_tickets_carry_the_address_that_is_given_though_it_is_another_machine_s(casino, cup):
    event = Cup(cup, PLAYERS[:2])
    tickets = casino("event", "print", cup, "slips", "--address", "10.9.9.9")[1]
    assert qr_svg(f"http://10.9.9.9:8000/#table/{event.code(1)}") in tickets


def test_each_ticket_has_its_own_code_and_the_pairings_have_none(casino, cup):
    event = Cup(cup, [*PLAYERS[:4], "<b>Cy</b>"], wifi="Hall")
    tickets = casino("event", "print", cup, "slips", "--address", "http://10.0.0.5:8000")[1]
    for board, ticket in enumerate(tickets.split("<section")[1:], 1):
        link = f"http://10.0.0.5:8000/#table/{event.code(board)}"
        assert qr_svg(link) in ticket and "Hall" in ticket and event.code(3 - board) not in ticket
    pairings = casino("event", "print", cup, "pairings")[1]
    assert board == 2 and "&lt;b&gt;Cy" in pairings and event.code() not in pairings


def test_one_partner_s_name_is_corrected_in_any_order(cup):
    event = Cup(cup, ["Dina & Carl", "Anna & Bo"], teams=True)
    finish(cup, 1)
    assert event.director("/rename", name="Carl & Dina", to="Carl & Dinah").status_code == 200
    assert set(event.board()["sides"]) == {"Anna & Bo", "Carl & Dinah"}


def test_a_name_is_corrected_in_a_roster_that_was_edited(cup):
    event, path = Cup(cup), cup / "roster.txt"
    path.write_text(path.read_text("utf-8").replace("Anna Berg", "Anna Berg=Annie "), "utf-16")
    assert event.director("/rename", name="Annie", to="Anne Berg").status_code == 200
    assert event.event.entrants.named("Annie") == "Anne Berg"


@pytest.mark.parametrize("change", ["withdrawn", "drawn"])
def test_latecomers_leave_alone_a_bye_that_is_no_opponent(casino, cup, change):
    event = Cup(cup, PLAYERS[:3])
    if change == "withdrawn":
        casino("event", "withdraw", cup, tables(cup, 1)[1][0])
    else:
        event.amend("text", board=2, text=event.text(2).replace("wins", "draw"))
        assert casino("event", "pair", cup, "--again")[0] == 1
    bye = event.text(2)
    casino("event", "add", cup, "Ida", "--now"), casino("event", "add", cup, "Jon", "--now")
    assert event.text(2) == bye and tables(cup, 1)[2] == ("Ida", "Jon")


def test_nobody_gets_a_second_seat_while_a_board_cannot_be_read(casino, cup):
    event = Cup(cup)
    (one, _), (other, _) = tables(cup, 1)
    event.event.board_path(1, 1).write_text(event.pairing.replace("Players", "Plyers"), "utf-8")
    for command in ("swap", cup, one, other), ("add", cup, one, "--now"):
        status, _, said = casino("event", *command)
        assert status == 2 and "round-1/board-1.casino" in said


def test_a_result_that_an_edit_has_lost_is_told_of(casino, cup):
    event, roster = Cup(cup), cup / "roster.txt"
    event.put(event.pairing + "Winner: P1\n"), finish(cup, 1)
    name = tables(cup, 1)[1][0]
    roster.write_text(roster.read_text("utf-8").replace(name, "New Name"), "utf-8")
    event.event.board_path(1, 1).unlink()
    gone = event.director().json["remarks"][0]
    assert "Winner" in (cup / gone.split()[-1].rstrip(".")).read_text("utf-8")
    said = casino("event", "pair", cup)[2]
    assert "round-1/board-1.casino is gone" in said and name in said


def test_a_round_has_the_event_s_points_from_inside_it_too(casino, cup, monkeypatch):
    Cup(cup, points="3,1,0"), finish(cup, 1)
    monkeypatch.chdir(cup / "round-1")
    assert [table_of(casino, path)["points"]["won"] for path in (".", "board-1.casino")] == [3, 3]


def test_the_command_says_that_the_disk_is_full(casino, new, cup, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    new(), monkeypatch.setattr(os, "fsync", full)
    status, _, said = casino("event", "pair", cup)
    assert status == 2 and "disk is full" in said and not list(cup.glob("round-1/*"))


def test_a_new_event_lists_the_names_that_it_read(casino, tmp_path):
    (tmp_path / "mac.csv").write_bytes("Navn\nAda\nBjørn\nZara".encode("mac-roman"))
    status, out, err = casino(
        "event", "new", tmp_path / "cup", "--rounds", 1, "--roster", tmp_path / "mac.csv"
    )
    assert status == 0 and "Bj¿rn" in out and "Windows" in err
    (tmp_path / "roster.txt").write_text("Cup 2027\n1. Åse\n2. Øyvind\n3. Zara\n", "utf-8")
    out = casino("event", "new", tmp_path, "--rounds", 1, "--roster", tmp_path / "roster.txt")[1]
    assert out.split()[-3:] == ["Zara", "Øyvind", "Åse"]
    assert (tmp_path / "roster.txt").read_text("utf-8") == "Åse\nØyvind\nZara\n"
    assert "Cup 2027" in (tmp_path / ".event/roster.txt").read_text("utf-8")


def test_an_entry_can_be_removed_until_it_has_a_game(casino, tmp_path):
    cup = Cup(tmp_path)
    casino("event", "add", tmp_path, "Mistake")
    casino("event", "withdraw", tmp_path, "Mistake")
    assert casino("event", "remove", tmp_path, "mistake")[0] == 0
    assert cup.event.entrants.sides == PLAYERS[:4] and not cup.event.settings.withdrawn
    status, _out, err = casino("event", "remove", tmp_path, "Anna Berg")
    assert status == 1 and "can only withdraw" in err
    assert cup.director("/remove", name="Anna Berg").status_code == 409
