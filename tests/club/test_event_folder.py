"""The boards are the event: other files, lost rounds, whole changes, names and draws."""

import json
import os
import shutil
import threading
from collections import Counter
from itertools import combinations

import pytest
from filelock import FileLock
from support.events import PLAYERS, Cup, every_table, finish

from casino_notation import read_games
from referee.club.event import folder as folder_module
from referee.club.event.folder import Event
from referee.club.pairing import SYSTEMS


@pytest.fixture
def cup(tmp_path):
    return Cup(tmp_path / "cup", PLAYERS[:6])


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".tmp")
    return {path: path.read_bytes() for path in files if path.name != "lock"}


def seatings(folder, round="*"):
    paths = sorted(folder.glob(f"round-{round}/*.casino"))
    return [game.players for path in paths for game in read_games(path)]


def test_other_files_count_nowhere_and_are_named(cup, casino):
    finish(cup.folder, 1)
    before = every_table(cup, casino)
    shutil.copytree(cup.folder / "round-1", cup.folder / "round-1 - Copy")
    other = cup.text().replace("Winner: P1", "Winner: P2")
    (cup.folder / "round-1/board-1.casino.txt").write_text(other, "utf-8")
    (cup.folder / "friendly.casino").write_text("Event: Pub\nPlayers: X, Y\nWinner: X\n")
    assert every_table(cup, casino) == before
    assert casino("standings", *cup.folder.glob("[!.]*"))[1].startswith("cup\n3 games")
    for said in (
        json.dumps(cup.director().json["remarks"]),
        cup.client.get("/ui/event/paper/standings").text,
        casino("standings", cup.folder, "--format", "json")[1],
        casino("publish", cup.folder, "-o", cup.folder.with_name("site"))[2],
        casino("event", "pair", cup.folder)[2],
    ):
        assert all(name in said for name in ("1 - Copy", "board-1.casino.txt", "friendly.casino"))
    assert "1 game counted" in casino("standings", cup.folder / "friendly.casino")[1]


@pytest.mark.parametrize("gone", [1, 2])
def test_a_round_whose_folder_is_gone_stops_the_draw(cup, casino, gone):
    finish(cup.folder, 1), casino("event", "pair", cup.folder), finish(cup.folder, 2)
    shutil.rmtree(cup.folder / f"round-{gone}")
    status, _, said = casino("event", "pair", cup.folder)
    assert status == 1 and f"round-{gone} is gone" in said
    assert f"round-{gone} is gone" in casino("standings", cup.folder)[2]
    (cup.folder / f"round-{gone}").mkdir()
    assert casino("event", "pair", cup.folder)[0] == 0


@pytest.mark.parametrize("is_killed", [False, True])
@pytest.mark.parametrize("renames", range(7))
def test_a_new_draw_is_whole_or_not_at_all(cup, casino, monkeypatch, renames, is_killed):
    cup.put(cup.pairing, "a", 1)
    before, left, replace = contents(cup.folder), iter(range(renames)), os.replace

    def fail(*_arguments):
        raise OSError("crash")

    def until_the_crash(source, target):
        if next(left, None) is None:
            patch.setattr(os, "replace", fail if is_killed else replace)
            fail()
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", until_the_crash)
        assert casino("event", "pair", cup.folder, "--again")[0] == 2
    casino("standings", cup.folder)
    assert contents(cup.folder) == before


def test_the_settings_keep_their_comments(cup, casino):
    path, (one, two, three) = cup.folder / "event.toml", PLAYERS[:3]
    text = path.read_text("utf-8").replace("withdrawn = []", f'withdrawn = [\n  "{one}", # ill\n]')
    text = text.replace("rounds = 3", "rounds = 3 # or four") + f'# late\n"{two}" = [3] # a bus\n'
    path.write_text(text, "utf-8")
    casino("event", "withdraw", cup.folder, three), casino("event", "sit-out", cup.folder, two)
    cup.director("/settings", rounds=4)
    assert all(
        f"# {said}" in path.read_text("utf-8") for said in ("ill", "or four", "late", "a bus")
    )
    settings = cup.event.settings
    assert (settings.withdrawn, set(settings.sitting_out[two])) == ((one, three), {2, 3})


def test_a_busy_lock_answers_503(cup, monkeypatch):
    code = cup.code()
    monkeypatch.setattr(folder_module, "_PATIENCE", 0.05)
    cup.client.application.extensions["event"].event = Event(cup.folder)
    with FileLock(cup.folder / ".event/lock"):
        answer = cup.put(cup.pairing, "a", 1, code=code)
    assert answer.status_code == 503 and answer.headers["Retry-After"]


def test_a_draw_holds_no_lock_and_sees_what_changed_meanwhile(cup, casino, monkeypatch):
    finish(cup.folder, 1)
    swiss, answers = SYSTEMS["swiss"], []

    def withdraw():
        answers.append(cup.director("/presence", names=PLAYERS[:2], to="away", round=2).status_code)

    def slow(situation):
        if not answers:
            (thread := threading.Thread(target=withdraw)).start(), thread.join()
        return swiss(situation)

    monkeypatch.setitem(SYSTEMS, "swiss", slow)
    assert casino("event", "pair", cup.folder)[0] == 0 and answers == [200]
    assert {name for board in seatings(cup.folder, 2) for name in board} == set(PLAYERS[2:6])


def test_a_corrected_name_is_corrected_everywhere(cup, casino):
    (old, other), texts = cup.board()["sides"], cup.game()
    cup.put(texts[9] + "# a remark\n", "a", 1), cup.put(cup.game(2)[9], "b", 1)
    casino("event", "sit-out", cup.folder, old, "--round", 3)
    assert casino("event", "rename", cup.folder, old, "Zoe Aas")[0] == 0
    assert cup.notices() == ["differs"] and "# a remark" in cup.text()
    shown = [cup.text(), cup.director("/rounds/1/boards/1/versions/2").text, cup.director().text]
    shown += [
        cup.client.get("/ui/event/paper/slips").text,
        (cup.folder / "event.toml").read_text("utf-8"),
    ]
    assert all("Zoe Aas" in text and old.split()[0] not in text for text in shown)
    assert casino("event", "add", cup.folder, old)[0] == 0 and old in cup.event.entrants.sides
    answer = cup.put(texts[-1], "a", 2)
    assert answer.status_code == 200 and answer.json["amended"] == cup.text()
    assert cup.board()["sides"] == ["Zoe Aas", other] and cup.board()["state"] == "done"


def test_one_partner_s_name_can_be_corrected(tmp_path, casino):
    cup = Cup(tmp_path / "cup", ["Ada & Bo", "Cleo & Dag"], teams=True)
    cup.put(cup.pairing + "Start: 0-0\nResult: Ada 21, Cleo 3\n", "a", 1)
    assert casino("event", "rename", cup.folder, "ada", "Ida")[1] == "The name is now Bo & Ida.\n"
    assert cup.board()["winner"] == "Bo & Ida" and "Ada" not in cup.text() and not cup.notices()


@pytest.mark.parametrize(
    "change", [("withdraw", "Anna Berg"), ("add", "Late"), ("sit-out", "Carl Eng")]
)
@pytest.mark.parametrize("players", [5, 6])
def test_a_round_robin_is_played_to_its_end(tmp_path, casino, players, change):
    cup = Cup(tmp_path / "cup", PLAYERS[:players], system="round-robin", rounds=5)
    finish(cup.folder, 1), casino("event", "pair", cup.folder), finish(cup.folder, 2)
    said = casino("event", change[0], cup.folder, change[1])[1]
    assert ("now has" in said) == (change[0] == "add")
    while cup.event.last_round < cup.event.settings.rounds:
        assert casino("event", "pair", cup.folder)[0] == 0
        finish(cup.folder, cup.event.last_round)
    assert casino("event", "pair", cup.folder)[0] == 1
    met = Counter(frozenset(board) for board in seatings(cup.folder) if len(board) == 2)
    stayed = set(cup.event.entrants.sides) - set(cup.event.settings.withdrawn)
    assert set(met.values()) == {1} and all(
        frozenset(two) in met for two in combinations(stayed, 2)
    )


def test_a_round_robin_is_planned_for_those_who_come(tmp_path, casino, record):
    folder, roster = tmp_path / "cup", record("\n".join(PLAYERS), "players.txt")
    casino("event", "new", folder, "--roster", roster, "--system", "round-robin")
    casino("event", "withdraw", folder, PLAYERS[0])
    assert "now has 5 rounds" in casino("event", "pair", folder)[1]


@pytest.mark.parametrize("seed", range(6))
def test_a_forfeit_is_a_free_win_and_nobody_s_first_deal(tmp_path, casino, seed):
    cup = Cup(tmp_path / "cup", PLAYERS[:5], seed=seed, rounds=4)
    cup.amend("ruling", action="loses", side=1, award=0, reason="")
    winner = cup.board()["winner"]
    for round in 1, 2, 3:
        finish(cup.folder, round), casino("event", "pair", cup.folder)
    assert (winner,) not in seatings(cup.folder)


def test_a_round_robin_that_ended_early_goes_on_for_those_who_come_back(tmp_path, casino):
    cup = Cup(tmp_path / "cup", PLAYERS[:6], system="round-robin", rounds=5)
    for command in "withdraw", "add":
        for name in seatings(cup.folder, 1)[0]:
            casino("event", command, cup.folder, name)
        finish(cup.folder, cup.event.last_round)
        while casino("event", "pair", cup.folder)[0] == 0:
            finish(cup.folder, cup.event.last_round)
    assert sum(len(board) == 2 for board in seatings(cup.folder)) == 15


def test_whoever_is_absent_stays_so(cup, casino):
    cup.amend("ruling", action="all-lose", side=None, award=0, reason="")
    gone = [*cup.board()["sides"], cup.board(2)["sides"][0]]
    casino("event", "withdraw", cup.folder, gone[2])
    casino("event", "sit-out", cup.folder, gone[2], "--round", 3)
    finish(cup.folder, 1), casino("event", "pair", cup.folder)
    assert {name for board in seatings(cup.folder, 2) for name in board} == {*PLAYERS[:6]} - {*gone}
