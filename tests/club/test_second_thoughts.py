"""A director pastes over a record, edits the roster, or takes a step back."""

import json
import shutil

import pytest
from support.events import PLAYERS, Cup, every_table, finish


def rows(casino, cup):
    table = json.loads(casino("standings", cup.folder, "--format", "json")[1])
    return {row["name"]: (row["played"], row["won"]) for row in table["standings"]}


def test_another_board_s_game_is_refused_as_a_board_s_text(tmp_path):
    cup = Cup(tmp_path / "cup")
    one, other = cup.event.record(1, 2).game.players
    answer = cup.amend("text", text=f"Players: {one}, {other}\nWinner: {one}\n")
    assert answer.status_code == 422 and "board 1 is for" in answer.text
    answer = cup.amend("text", text=cup.pairing.replace("Round: 1", "Round: 2") + "Winner: P1\n")
    assert answer.status_code == 422 and "of round 2" in answer.text
    assert cup.text() == cup.pairing


def test_a_text_keeps_the_board_s_rules_and_round(tmp_path, casino):
    cup = Cup(tmp_path / "cup", rules="norwegian")
    one, other = cup.event.record(1, 1).game.players
    cup.amend("text", text=f"Players: {one}, {other}\nResult: {one} 16, {other} 9\n")
    record = cup.event.record(1, 1)
    assert (record.verdict.winner, record.game.tag("Round")) == (0, "1")
    assert record.verdict.rules.name == "norwegian"


def test_a_player_at_two_boards_counts_at_neither_and_holds_up_the_draw(tmp_path, casino):
    cup = Cup(tmp_path / "cup", PLAYERS[:6])
    finish(cup.folder, 1)
    true = cup.text()
    cup.event.board_path(1, 1).write_text(cup.text(2).replace("Board: 2", "Board: 1"), "utf-8")
    assert set(rows(casino, cup)) == set(cup.event.record(1, 3).game.players)
    first, *others = every_table(cup, casino).values()
    assert others == [first] * len(others)
    status, _out, said = casino("event", "pair", cup.folder)
    assert status == 1 and said.count("is seated at two boards") == 2
    cup.event.board_path(1, 1).write_text(true, "utf-8")
    assert casino("event", "pair", cup.folder)[0] == 0


def test_an_earlier_round_s_record_is_no_result_of_this_one(tmp_path, casino):
    cup = Cup(tmp_path / "cup", PLAYERS[:2])
    finish(cup.folder, 1), casino("event", "pair", cup.folder)
    shutil.copy(cup.event.board_path(1, 1), cup.event.board_path(2, 1))
    status, _out, said = casino("event", "pair", cup.folder)
    assert status == 1 and "the record is of round 1, and this board of round 2" in said


@pytest.mark.parametrize("change", [["add"], ["rename", "Cy"]])
def test_a_new_name_with_the_same_first_name_takes_no_win_away(tmp_path, casino, change):
    cup = Cup(tmp_path / "cup", PLAYERS[:2])
    casino("event", "add", cup.folder, "Cy")
    cup.amend("text", text="Players: Anna, Bjørn\nResult: Anna 21, Bjørn 9\n")
    assert casino("event", change[0], cup.folder, *change[1:], "Anna Olsen")[0] == 0
    assert rows(casino, cup) == {"Anna Berg": (1, 1), "Bjørn Dahl": (1, 0)}


def test_a_name_that_is_corrected_in_the_roster_alone_is_asked_about(tmp_path, casino):
    cup = Cup(tmp_path / "cup")
    finish(cup.folder, 1)
    roster = cup.folder / "roster.txt"
    roster.write_text(roster.read_text("utf-8").replace("Carl Eng", "Karl Engh"), "utf-8")
    status, _out, said = casino("event", "pair", cup.folder)
    assert status == 1 and '"Karl Engh = Carl Eng"' in said


def test_a_team_may_take_a_substitute(tmp_path, casino):
    cup = Cup(tmp_path / "cup", ["Anna & Bo", "Cy & Di"], teams=True)
    finish(cup.folder, 1)
    (cup.folder / "roster.txt").write_text("Hanna & Bo\nCy & Di\n", "utf-8")
    assert casino("event", "pair", cup.folder)[0] == 0


def test_a_sentence_is_a_board_s_text_too(tmp_path):
    cup = Cup(tmp_path / "cup", PLAYERS[:2], rules="norwegian")
    cup.amend("text", text="Anna Berg beat Bjørn Dahl 16-9\n")
    assert cup.board()["state"] == "done"
    cup.event.board_path(1, 1).write_text("Round: 1\nAnna Berg beat Bjørn Dahl 21-9\n", "utf-8")
    cup.amend("result", points=[3, 21], winner=None, stopped=False)
    assert (cup.board()["state"], cup.event.record(1, 1).verdict.winner) == ("done", 1)


def test_a_wrong_round_is_not_put_back(tmp_path):
    cup = Cup(tmp_path / "cup")
    cup.event.board_path(1, 1).write_text(cup.pairing.replace("Round: 1", "Round: 2"), "utf-8")
    assert cup.amend("result", points=[3, 21], winner=None, stopped=False).status_code == 409
    cup.amend("text", text=cup.pairing.replace("Round: 1\n", "") + "Winner: P1\n")
    assert (cup.board()["state"], cup.event.record(1, 1).game.tag("Round")) == ("done", "1")


def test_rename_follows_a_roster_that_was_corrected_in_an_editor(tmp_path, casino):
    cup = Cup(tmp_path / "cup")
    finish(cup.folder, 1)
    casino("event", "sit-out", cup.folder, "Carl Eng", "--round", 3)
    roster = cup.folder / "roster.txt"
    roster.write_text(roster.read_text("utf-8").replace("Carl Eng", "Karl Engh"), "utf-8")
    assert casino("event", "rename", cup.folder, "Carl Eng", "Dina Foss")[0] == 2
    assert casino("event", "rename", cup.folder, "carl eng", "Karl Engh")[0] == 0
    assert casino("event", "pair", cup.folder)[0] == 0
    assert rows(casino, cup)["Karl Engh"][0] == 1 and "Carl Eng" not in rows(casino, cup)


def test_coming_back_undoes_a_withdrawal_from_a_knock_out(tmp_path, casino):
    cup = Cup(tmp_path / "cup", system="knockout")
    casino("event", "withdraw", cup.folder, "Anna Berg")
    assert "withdrawn" in cup.text()
    cup.director("/presence", names=["Dina Foss"], to="in", round=2)
    assert "withdrawn" in cup.text()
    assert "is taken back" in cup.director("/presence", names=["Anna Berg"], to="in", round=2).text
    assert cup.text() == cup.pairing
    casino("event", "withdraw", cup.folder, "Anna Berg")
    assert "is taken back" in casino("event", "add", cup.folder, "Anna Berg")[1]


def test_latecomers_do_not_make_old_partners_of_those_who_sit_out(tmp_path, casino):
    cup = Cup(tmp_path / "cup", PLAYERS[:6], partners="changing")
    finish(cup.folder, 1), casino("event", "pair", cup.folder)
    idle = [cup.event.record(2, board).game.players[0] for board in (2, 3)]
    partners = cup.event.record(1, 1).result(cup.event.entrants).points
    [pair] = [side.split(" & ") for side in partners if idle[0] in side]
    if idle[1] not in pair:
        casino("event", "swap", cup.folder, idle[1], *set(pair) - {idle[0]})
    for name in "Gro", "Hege":
        casino("event", "add", cup.folder, name, "--now")
    sides = cup.event.record(2, 2).result(cup.event.entrants).points
    assert {n for side in sides for n in side.split(" & ")} == {*pair, "Gro", "Hege"}
    assert sides.keys().isdisjoint(partners)


def test_a_sheet_s_result_is_put_to_the_director_once(tmp_path):
    cup = Cup(tmp_path / "cup")
    cup.amend("result", points=[21, 3], winner=None, stopped=False)
    sheet = cup.pairing + "Result: P1 3, P2 21\n"
    cup.put(sheet, "phone", 1), cup.put(sheet + "Winner: P2\n", "phone", 2)
    assert cup.notices() == ["disputed"]
