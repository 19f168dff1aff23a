"""Score pads among the other text of a mail, a list or a spreadsheet."""

import pytest
from support import games_in

from casino_notation import parse
from casino_notation.files.sources import read_bytes
from referee import judge, standings


def errors_of(game):
    return [(f.code, f.line) for f in game.findings if f.severity == "error"]


@pytest.mark.parametrize(
    "line",
    ["Correction - Tom is the winner", "Tom, winner", "Winer, Tom", "Tom seiret", "Tom segrade"],
)
@pytest.mark.parametrize("claim", ["Nora won", "Result: Tom 11, Nora 22"])
def test_another_winner_below_a_bare_result_is_an_error(claim, line):
    [game] = games_in(f"Nora vs Tom / {claim} / {line}")
    assert errors_of(game) == [("syntax", 3)] and standings([game])["games"] == 0


@pytest.mark.parametrize(
    "line", ["Nora is the winner", "Nora seiret over Tom", "Gratulerer til vinneren! Hilsen Tom"]
)
def test_the_same_winner_below_a_bare_result_leaves_it(line):
    [game] = games_in(f"Nora vs Tom / Result: Tom 11, Nora 22 / {line}")
    assert not errors_of(game) and judge(game).winner == 0


def test_a_team_as_the_winner_is_told_the_cause():
    [game] = games_in("Nora & Tom vs Gro & Per / Gro & Per won 21-9")
    assert errors_of(game) == [("syntax", 2)] and "partners" in game.findings[0].hint


@pytest.mark.parametrize(
    "line",
    [
        "Best, Nora",
        "Congratulations to the winner, Nora!",
        "Tell me if anything is wrong. Tom",
        "2. runde",
        "Next week / 2. 18:15 Round one / 3) 12/5 Oslo",
    ],
)
def test_a_greeting_or_a_heading_leaves_the_result(line):
    assert standings(games_in(f"Nora slo Tom 21-9 / {line}"))["games"] == 1


@pytest.mark.parametrize(
    "line",
    [
        *("Round 1: 4 to 7", "Runde 1: 4 mot 7", "Omgång 1: 4 till 7"),
        *("1) 4/7", "1. 4 7", "Round 1: 74", "Rond 3: 7.4"),
    ],
)
@pytest.mark.parametrize("below", ["", " / Nora won"])
def test_a_numbered_line_with_points_is_never_passed_over(line, below):
    [game] = games_in(f"Players: Nora, Tom / {line}{below}")
    assert errors_of(game) == [("syntax", 2)]


def test_the_record_to_copy_keeps_the_teams():
    [game] = games_in("Nora & Tom vs Gro & Per / Leg 1: 7-4")
    [copied] = parse("\n".join(game.findings[0].details))
    assert (copied.players, copied.sides) == (game.players, game.sides)
    assert judge(copied).totals == (12, 10)


def test_a_tag_that_comes_twice_is_named_as_it_was_typed():
    [game] = games_in("Spelare: Nora, Tom / Omgång: 1 / Omgång: 2 / Vinnare: Tom")
    assert game.findings[0].message.startswith("Omgång is given twice")


@pytest.mark.parametrize(
    "record, date",
    [
        ("Nora beat Tom 21-9", None),
        ("Players: Nora, Tom / Date: 5 Oct / Winner: Nora", "5 Oct"),
        ("Date: 5 Oct 19:00 / Players: Nora, Tom / Winner: Nora", "5 Oct 19:00"),
    ],
)
def test_a_mail_does_not_date_its_game(record, date):
    mail = "From: Nora / Date: Tue, 6 Oct 2026 09:12:00 +0200 / Subject: results"
    [game] = games_in(f"{mail} /  / {record}")
    assert (game.tag("Date"), judge(game).winner, errors_of(game)) == (date, 0, [])


@pytest.mark.parametrize(
    "mail, counted",
    [
        ("Tom beat Nora 21-9 /  / > Nora beat Tom 21-9", 0),
        ("> Nora beat Tom 21-9 /  / Tom beat Nora 21-9", 0),
        ("Nora beat Tom 21-9 / Tom beat Nora 21-3 /  / > Nora beat Tom 21-9", 2),
        ("> Nora beat Tom 21-9 / > Tom beat Nora 21-3", 2),
        ("Tom beat Nora 21-15 /  / > Nora beat Tom 21-12 / > Nora beat Tom 21-3", 3),
        ("Gro beat Per 21-3 /  / > Nora beat Tom 21-9", 2),
        ("Tom beat Nora 21-9 / --Original Message-- / From: Kari / Nora beat Tom 21-9", 0),
        ("Gro beat Per 21-9 / --Original Message-- / From: Kari / Nora beat Tom 21-9", 2),
        ("From: Kari / Tom beat Nora 21-9 /  / From: Kari / Nora beat Tom 21-9", 2),
        ("Tom beat Nora 21-9 / ________ / Fra: Kari / Nora beat Tom 21-9", 0),
    ],
)
def test_a_quoted_result_and_its_correction_are_not_two_games(mail, counted):
    table = standings(games_in(mail))
    assert table["games"] == counted
    assert [each["code"] for each in table["excluded"]] == ["conflicting-games"] * 2 * (not counted)


@pytest.mark.parametrize("at", [0, 1])
def test_colour_codes_are_named_as_the_cause(at):
    lines = ["Players: Nora, Tom", "Result: Nora 21, Tom 9"]
    lines[at] = f"\x1b[1m{lines[at]}\x1b[0m"
    [game] = games_in(" / ".join(lines))
    assert any("colour codes" in found.hint for found in game.findings if found.line == at + 1)


def test_points_with_a_word_between_them_are_told_their_form():
    [game] = games_in("Players: Nora, Tom / Round 1: 4 to 7")
    assert "whose points are whose" in game.findings[0].message


@pytest.mark.parametrize("above", ["Nora beat Tom 21-9", "Round 1: 7-4"])
def test_a_pad_above_the_headings_of_a_table_is_not_lost(above):
    lost, game = games_in(f"{above} / Player 1;Player 2;Points 1;Points 2 / Gro;Per;21;9")
    assert "above the headings" in lost.findings[0].message and game.players == ("Gro", "Per")


@pytest.mark.parametrize("above", ["Uke 42;Pulje 1", "Høst 26 Pulje 1"])
def test_numbers_in_the_title_of_a_table_are_no_points(above):
    [game] = games_in(f"{above} / Player 1;Player 2;Points 1;Points 2 / Gro;Per;21;9")
    assert game.players == ("Gro", "Per") and not errors_of(game)


@pytest.mark.parametrize(
    "title",
    ["Casino Cup 12-13 May", "Uke 12: 17-23 mars", "Season 3 Round 12", "Oslo beat Bergen 3-1"],
)
def test_a_title_with_numbers_is_no_pad(title):
    [game] = games_in(f"{title} / Player 1;Player 2;Points 1;Points 2 / Gro;Per;21;9")
    assert not errors_of(game)


@pytest.mark.parametrize("added", ["Ruling Nora: loses\r\n", "Tom wins\r\n", "Gro beat Per 21-13"])
def test_plain_bytes_after_utf_16_are_an_error(added):
    [game] = read_bytes("Players: Nora, Tom\r\nNora won\r\n".encode("utf-16") + added.encode())
    assert ("encoding", 3) in errors_of(game) and standings([game])["games"] == 0


@pytest.mark.parametrize("name", ["さくらこ たなか", "王小明", "अनुराधा कुमार", "Ирина Петрова"])
def test_names_in_other_scripts_are_no_plain_bytes(name):
    [game] = read_bytes(f"Players: {name}, Tom\nWinner: Tom  # ♠♥♦♣\n".encode("utf-16"))
    assert game.players == (name, "Tom") and not errors_of(game)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_list_in_utf_16_without_its_mark_is_named_as_such(encoding):
    [game] = read_bytes("Bjørn slo Åse 21-9\n".encode(encoding))
    assert "UTF-16" in game.findings[0].message
