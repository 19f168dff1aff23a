"""Reads games from the sheets of a table of results, one for each row."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .. import limits
from ..messages import spreadsheets as say
from ..messages.problems import Problem
from ..model import Entry, Game
from ..model.findings import Finding, Severity, finding_of
from ..text.names import name_key
from ..typed.reader import read_lines
from .headings import Layout, is_cross_table, layout_of
from .spelling import TAGS, RowRecord
from .words import COLUMNS, SUMS
from .worksheet import Row, SpreadsheetError, Worksheet

#: A result, or cells that are parted in another way than the headings are.
_GAME_IN_ONE_CELL = re.compile(
    r"(?<![0-9.:/-])[0-9]{1,2} ?[-–,; ] ?[0-9]{1,2}(?![0-9.:/-])|;.*;|,.*,.*,"
)


def has_results(sheet: Worksheet) -> bool:
    return not sheet.is_hidden and any(map(layout_of, sheet.rows[: limits.TITLE_ROWS]))


def refused(problem: Problem, file: str | None) -> Game:
    return Game(findings=(finding_of(problem, line=1),), file=file, line=1, row="")


def read_worksheets(sheets: list[Worksheet], file: str | None) -> Iterator[Game]:
    """At least one game. Where several sheets have rows, a game's file names its sheet too."""
    sheets = [sheet for sheet in sheets if sheet.rows]
    read = list(filter(has_results, sheets))
    games: list[Game] = []
    for sheet in read:
        place = f"{file or ''}[{sheet.name}]" if len(read) > 1 else file
        games += _WorksheetReader(sheet, place).games()
    if not games:
        is_crossed = any(is_cross_table(sheet.rows) for sheet in sheets)
        unread = say.cross_table() if is_crossed else say.no_headings()
        yield refused(say.no_rows() if read else unread, file)
        return
    known = {name_key(name) for game in games for name in game.players}
    for sheet in (sheet for sheet in sheets if not has_results(sheet)):
        if not sheet.is_hidden and any(_looks_like_a_game(row, known) for row in sheet.rows):
            games.append(refused(say.worksheet_without_headings(sheet.name), file))
        else:
            passed = finding_of(say.worksheet_passed_over(sheet.name, sheet.is_hidden), "warning")
            games[0] = _with(games[0], [passed])
    yield from games


def _looks_like_a_game(row: Row, players: set[str]) -> bool:
    names = players.intersection(map(name_key, row.filled))
    return 2 <= len(names) <= 4 and any(text[0].isdigit() for text in row.filled)


def _with(game: Game, findings: list[Finding]) -> Game:
    return replace(game, findings=(*game.findings, *findings)) if findings else game


def _finding(row: Row, problem: Problem, severity: Severity = "error") -> Finding:
    found = finding_of(problem, severity, line=row.number)
    return replace(found, source=row.source, span=(0, len(row.source)))


def _tag_in(text: str) -> dict[str, str]:
    """The tag that a title gives the games below it: `Round 2`, or `Date: 3 May`."""
    found = re.fullmatch(r"(\w+) ?: ?(.+)", text)
    if found and (name := COLUMNS.meaning(found[1])) in TAGS and name != "Note":
        return {name or "": found[2]}
    found = re.fullmatch(r"(?P<word>[^\W\d]+) ?(?P<number>[0-9]+):?", text) or re.fullmatch(
        r"(?P<number>[0-9]+)\.? (?P<word>\w+)", text
    )
    is_round = found and (COLUMNS.meaning(found["word"]) == "Round" or found["word"] == "R")
    return {"Round": found["number"]} if found and is_round else {}


def _layout_fault(layout: Layout) -> Problem | None:
    if layout.repeated:
        return say.heading_twice(layout.repeated)
    if layout.other_winner and len(layout.points) < 2 and "winner" not in layout.columns:
        return say.winner_of_what(layout.other_winner)
    if "deal" in layout.columns:
        return say.rows_of_deals()
    if not layout.points and "points" in layout.columns:
        return say.whose_columns()
    return None if layout.points or "winner" in layout.columns else say.no_result_column()


class _WorksheetReader:
    def __init__(self, sheet: Worksheet, file: str | None) -> None:
        self._sheet, self._file = sheet, file
        self._tags = _tag_in(sheet.name)
        self._layout: Layout | None = None
        self._games: list[Game] = []
        #: The day of each result from a form that only one of its sides has sent so far.
        self._sent: dict[tuple[tuple[str, str], ...], str] = {}
        #: Remarks on rows that hold no game. They go with the next game, or else the last.
        self._remarks: list[Finding] = []

    def games(self) -> list[Game]:
        for row in self._sheet.rows:
            if game := self._read(row):
                self._games.append(_with(game, self._remarks))
                self._remarks = []
        if self._games:
            self._games[-1] = _with(self._games[-1], self._remarks)
        return self._games

    def _read(self, row: Row) -> Game | None:
        if layout := self._new_layout(row):
            self._layout = layout
            fault = _layout_fault(layout)
            if layout.other_winner and not fault:
                self._remarks.append(
                    _finding(row, say.winner_of_what(layout.other_winner), "warning")
                )
            return self._bad(row, fault) if fault else None
        filled = row.filled
        is_labelled = len(filled) == 2 and (self._layout is None or filled[0].endswith(":"))
        title = ": ".join(text.rstrip(":") for text in filled)
        if (len(filled) == 1 or is_labelled) and (tag := _tag_in(title)):
            self._tags |= tag
            return None
        if self._layout is None:
            is_game = len(filled) > 2 and re.search(
                r"\|[0-9]+[-|][0-9]+\|", f"|{'|'.join(filled)}|"
            )
            return self._bad(row, say.above_the_headings()) if is_game else None
        if _layout_fault(self._layout):
            return None
        if not row.fault and self._holds_no_game(row, self._layout):
            self._remarks.append(_finding(row, say.row_passed_over(), "warning"))
            return None
        return self._game(row, self._layout)

    def _new_layout(self, row: Row) -> Layout | None:
        """Players may be called Home or Player 1, but no game has a heading for its result."""
        now = self._layout
        if now and any(row.cell(column).text[:1].isdigit() for column in now.points):
            return None
        layout = layout_of(row)
        return (
            layout if layout and (not now or layout.points or "winner" in layout.columns) else None
        )

    def _holds_no_game(self, row: Row, layout: Layout) -> bool:
        """A sum, a sentence, or a row with only its round and board filled in."""
        named = [column for side in layout.names for column in side] or [layout.columns["players"]]
        names = [text for column in named if (text := row.cell(column).text)]
        first, *others = row.filled
        if SUMS.meaning(first) and names in ([], [first]):
            return True
        if not others:
            return first.startswith("#") or not (names or _GAME_IN_ONE_CELL.search(first))
        said = [*layout.points, *(c for kind, c in layout.columns.items() if kind == "winner")]
        words = [text for text in row.filled if not text[0].isdigit()]
        return not (names or words[1:] or any(row.cell(column).text for column in said))

    def _bad(self, row: Row, problem: Problem, players: tuple[str, ...] = ()) -> Game:
        findings = (_finding(row, problem),)
        return Game(
            players=players, findings=findings, file=self._file, line=row.number, row=row.source
        )

    def _day_sent(self, row: Row, layout: Layout) -> dict[str, str]:
        """A form's time stamp dates a game that has no round. The opponent may send it later."""
        if "timestamp" not in layout.columns or "Round" in layout.columns:
            return {}
        day = row.cell(layout.columns["timestamp"]).text.partition(" ")[0]
        names = [name_key(row.cell(side[0]).text) for side in layout.names]
        points = [n for c in layout.points for n in re.findall("[0-9]+", row.cell(c).text)]
        told = tuple(zip(names, points, strict=False))
        if told[::-1] in self._sent:
            return {"Date": self._sent.pop(told[::-1])}
        self._sent[told] = day
        return {"Date": day}

    def _game(self, row: Row, layout: Layout) -> Game:
        record = RowRecord(row, layout, self._day_sent(row, layout) | self._tags)
        try:
            lines = record.lines()
        except SpreadsheetError as error:
            return self._bad(row, error.problem, record.players[:4])
        [game] = read_lines([lines], self._file)

        def at_the_row(entry: Entry) -> Entry:
            return entry._replace(line=row.number)

        game = replace(
            game,
            line=row.number,
            row=row.source,
            heading=at_the_row(game.heading),
            tags=tuple(map(at_the_row, game.tags)),
            opening=tuple(map(at_the_row, game.opening)),
        )
        found = [game.placed(replace(finding, line=row.number)) for finding in game.findings]
        found += [_finding(row, problem, "warning") for problem in record.warnings]
        return replace(game, findings=tuple(found))
