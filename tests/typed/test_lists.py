"""No result in a list or a pad is passed over, or given to somebody who did not play."""

import pytest
from support import games_in

from referee import judge, standings

PAD = "Nora vs Tom / Round 1: 7-4 / Round 2: 8-3 / Round 3: 7-4"


def lines_in_error(games):
    return [f.line for game in games for f in game.findings if f.severity == "error"]


@pytest.mark.parametrize(
    "first",
    [
        "Runde 1: Kari slo Ola 21-9",
        "Round 1 - Nora beat Tom 21-9",
        "Round 1 Nora - Tom 21-9",
        "Resultater: Kari slo Ola 21-9",
        "Nora beat Tom 21 to 9",
        "Nora beat Tom 21.15",
    ],
)
def test_the_first_result_of_a_list_is_neither_a_tag_nor_a_title(first):
    assert lines_in_error(games_in(f"{first} / Gro beat Per 21-15")) == [1]


@pytest.mark.parametrize(
    "above",
    [
        *("Round 2 - boards 1-4", "Tid: Fredag 18-21", "Subject: Results 12-13 May"),
        *("Round 3: Oslo Open 12-13 May", "Week 12: Oslo beat Bergen 3-1", "Pulje 1: 12"),
        *("Oslo slo Bergen 3-1 i går", "Subject: Gro beat Per 21-15"),
    ],
)
@pytest.mark.parametrize("record", ["Gro beat Per 21-15", "Players: Gro, Per / Winner: Gro"])
def test_a_title_with_other_numbers_stays_one(above, record):
    [game] = games_in(f"{above} / {record}")
    assert judge(game).winner == 0 and not lines_in_error([game])


@pytest.mark.parametrize("line", ["Kari slo Da Silva 21-9", "Sen Gupta slog Kari 21-9"])
def test_a_name_may_start_like_a_word_for_when(line):
    assert standings(games_in(line))["games"] == 1


@pytest.mark.parametrize("above", ["", "Kari beat Ola 21-9 / "])
def test_teams_that_cannot_be_read_leave_no_game_of_two_players(above):
    table = standings(games_in(f"{above}Nora & Tom vs Gro & Per ✅ / Nora beat Gro 22-11"))
    assert (table["games"], len(table["excluded"])) == (bool(above), 1)


def test_a_second_sentence_below_teams_is_no_game_of_two_players():
    table = standings(
        games_in("Nora & Tom vs Gro & Per / Nora beat Gro 22-11 / Gro beat Nora 21-3")
    )
    assert (table["games"], len(table["excluded"])) == (0, 1)


@pytest.mark.parametrize("line", ["Round 1: Tom wins 7-4", "Nora wins 21-9 (wrong)"])
def test_a_pad_whose_only_line_is_bad_is_told_of_that_line(line):
    assert lines_in_error(games_in(f"Nora vs Tom / {line}")) == [2]


@pytest.mark.parametrize(
    "line", ["Deretter slo Gro Per 21-15", "Sen slog Gro Per 21-15", "Yesterday Gro beat Per 21-15"]
)
def test_a_word_for_when_is_no_player(line):
    games = games_in(f"Kari slo Ola 21-9 / {line}")
    assert lines_in_error(games) == [2]
    assert [row["name"] for row in standings(games)["standings"]] == ["Kari", "Ola"]


@pytest.mark.parametrize(
    ("above", "counted"),
    [("", 1), ("Gro slo Per 21-3 / ", 2), ("Kari slo Ola 21-9 / Gro slo Per 21-3 / ", 1)],
)
def test_a_result_marked_as_corrected_counts_unless_the_old_one_is_left(above, counted):
    assert standings(games_in(f"{above}Ola slo Kari 21-9 (rettet)"))["games"] == counted


@pytest.mark.parametrize("heading", ["Rettelse:", "Correction"])
def test_a_result_below_a_correction_s_heading_stands_against_the_old_one(heading):
    games = games_in(f"Kari slo Ola 21-9 / Gro slo Per 21-3 / {heading} / Ola slo Kari 21-9")
    assert [row["name"] for row in standings(games)["standings"]] == ["Gro", "Per"]


@pytest.mark.parametrize(
    ("line", "errors"), [("(Round 3: 4-7)", [5]), ("(Tom vant 22-11)", [5]), ("(good game)", [])]
)
def test_a_line_of_a_pad_in_brackets_is_more_than_a_remark(line, errors):
    assert lines_in_error(games_in(f"{PAD} / {line}")) == errors


def test_teams_above_a_sentence_are_its_sides():
    games = games_in(
        "Round 2 / Kari beat Ola 21-9 / Nora & Tom vs Gro & Per / Nora beat Gro 22-11"
        " / Eva & Ulf vs Ida & Bo / Ida beat Eva 21-3"
    )
    winners = [row["name"] for row in standings(games)["standings"] if row["won"]]
    assert winners == ["Bo & Ida", "Kari", "Nora & Tom"]
    assert [(game.tag("Round"), game.findings) for game in games] == [("2", ())] * 3


@pytest.mark.parametrize(
    "line", ["Ida vs Bo 21-3", "1. Ida beat Bo 21-3", "Eva vant over Ulf 21-3"]
)
def test_a_result_typed_below_the_standings_is_not_written_over(casino, record, tmp_path, line):
    arguments = "standings", record("Nora beat Tom 21-9"), "-o", tmp_path / "table.txt"
    assert casino(*arguments)[0] == casino(*arguments)[0] == 0
    added = arguments[-1].read_text("utf-8") + f"{line}\n"
    arguments[-1].write_text(added, "utf-8")
    assert casino(*arguments)[0] == 2 and arguments[-1].read_text("utf-8") == added
