import io

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font
from support.spreadsheets import workbook

from casino_notation import read_games
from referee import standings
from referee.club.players.roster import RosterError
from referee.club.players.roster_file import read_roster


def with_a_line_through(cell, rows):
    book = load_workbook(io.BytesIO(workbook(("Sheet", rows))))
    book.active[cell].font = Font(strike=True)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_result_that_is_struck_through_does_not_count():
    rows = "Player 1;Player 2;Points 1;Points 2\nKari;Ola;21;12\nKari;Ola;12;21"
    table = standings(read_games(io.BytesIO(with_a_line_through("C2", rows))))
    assert (table["games"], table["standings"][0]["name"]) == (1, "Ola")
    [left_out] = table["excluded"]
    assert left_out["line"] == 2 and "struck through" in left_out["message"]


def test_a_name_that_is_struck_through_is_not_entered():
    with pytest.raises(RosterError, match=r"line 3.*struck through"):
        read_roster(with_a_line_through("A3", "Name\nKari\nOla\nPer"))


def test_a_title_that_is_struck_through_gives_no_tag():
    rows = "Rules: swedish\nPlayer 1;Player 2;Points 1;Points 2\nKari;Ola;21;12"
    title, game = read_games(io.BytesIO(with_a_line_through("A1", rows)))
    assert "struck through" in title.findings[0].message and game.tag("Rules") is None
