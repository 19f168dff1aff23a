"""Workbooks for tests, damaged tables, and what must hold for any table or roster."""

import io
import re
import zipfile

from casino_notation import parse
from casino_notation.files.sources import read_bytes
from casino_notation.model.findings import errors_in
from referee import judge
from referee.club.players.roster import RosterError
from referee.club.players.roster_file import is_roster, read_roster
from referee.club.standings.report import report
from referee.reports.conversion import converted
from support import SAMPLES
from support.evenings import standings_from
from support.invariants import check_record

RESULTS = (SAMPLES / "spreadsheets/results.csv").read_text("utf-8")
PLAYERS = (SAMPLES / "spreadsheets/players.csv").read_text("utf-8")
SEEDS = [
    RESULTS,
    PLAYERS,
    "Lag 1;Lag 2;Resultat;Regler\nA & B;C / D;21-4;royal\nRunde 2\nA & B;fri;;\n",
    "Player;Player;Player;Score;Status\nAnna;Bo;Cy;21-4-3;player 2 loses\n",
    "Winner;Loser;Score\nAnna;Bo;21:4\n",
    "Match;Result\nAnna - Bo;21-0 wo\n",
    "Holm, Ada\nAnna Berg = Anna, AB\n",
]
WORDS = [*re.split("[;\n]", "".join(SEEDS)), '"', "=A1", "21.apr", "-3", "#", "&", "draw", "P2"]
GAMES = [judge(game) for game in parse(RESULTS)]


def workbook(*sheets, merged=(), hidden=()):
    """Each sheet is its name and its rows, or its rows as text with semicolons."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets:
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in [r.split(";") for r in rows.split("\n")] if isinstance(rows, str) else rows:
            sheet.append([None if cell == "" else cell for cell in row])
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(out := io.BytesIO())
    return out.getvalue()


def repacked(data, change):
    """The workbook with `change(name, bytes)` in place of each part."""
    old, out = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    with old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return out.getvalue()


def damaged_table(text, random):
    parts = re.split("([;\n])", text)
    for _ in range(random.randint(1, 3)):
        parts[random.randrange(len(parts))] = random.choice([*WORDS, ";", "\n"])
    return "".join(parts)


def outcome(verdict):
    if verdict.status == "invalid" or not verdict.is_decided:
        return None
    return verdict.totals, verdict.winner


def check_table(data):
    """As for any record, and the rows that are written for its games read back the same."""
    check_record(data, budget=100)
    for game in read_bytes(data):
        if game.row and not errors_in(game.findings):
            [again] = parse("".join(converted([game], "csv", rows="games", separator=";")))
            assert outcome(judge(again)) in (outcome(judge(game)), None)


def check_roster(data):
    is_roster(data)
    try:
        roster = read_roster(data)
        standings = standings_from(GAMES, roster=roster)
    except RosterError:
        return
    "".join(report(standings, "text")).encode()
