"""Reads games from the sheets of a table of results, one for each row."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .. import limits
from ..messages.files import headings
from ..messages.language import _
from ..messages.prose import quoted
from ..model import Entry, Game
from ..model.findings import Finding, Objection
from ..text.names import name_key
from ..typed.reader import read_lines
from ..typed.readings import pad_readings
from ..typed.title import tells_who_won
from .forms import SentResults
from .headings import Layout, is_cross_table, layout_of
from .spelling import TAGS, RowRecord
from .words import COLUMNS, SUMS
from .worksheet import Row, Worksheet

#: A result, or cells that are parted in another way than the headings are.
_GAME_IN_ONE_CELL = re.compile(
    r"(?<![0-9.:/-])[0-9]{1,2} ?[-–,; ] ?[0-9]{1,2}(?![0-9.:/-])|;.*;|,.*,.*,"
)


def has_results(sheet: Worksheet) -> bool:
    return not sheet.is_hidden and any(map(layout_of, sheet.rows[: limits.TITLE_ROWS]))


def refused(objection: Objection, file: str | None, row: Row | None = None) -> Game:
    """Stands in for a row's game, or without a row for those of the whole file."""
    number, source = (row.number, row.source) if row else (1, "")
    return Game(findings=(objection.finding(number, source),), file=file, line=number, row=source)


def read_worksheets(sheets: list[Worksheet], file: str | None) -> Iterator[Game]:
    """At least one game. Where several sheets have rows, a game's file names its sheet too."""
    sheets = [sheet for sheet in sheets if sheet.rows]
    read = list(filter(has_results, sheets))
    games: list[Game] = []
    for sheet in read:
        place = f"{file or ''}[{sheet.name}]" if len(read) > 1 else file
        games += _WorksheetReader(sheet, place).games()
    if not games:
        yield refused(Objection(_why_no_games(sheets), code="no-game"), file)
        return
    known = {name_key(name) for game in games for name in game.players}
    for sheet in (sheet for sheet in sheets if not has_results(sheet)):
        name = quoted(sheet.name)
        if sheet.is_hidden:
            said = _("the sheet {sheet} is hidden, and was passed over", sheet=name)
        elif any(_looks_like_a_game(row, known) for row in sheet.rows):
            said = _(
                "the sheet {sheet} seems to hold games, but has no row of headings such as "
                '"{headings}"',
                sheet=name,
                headings=headings(),
            )
            games.append(refused(Objection(said), file))
            continue
        else:
            said = _(
                "the sheet {sheet} has no headings for results, and was passed over", sheet=name
            )
        games[0] = _with(games[0], [Finding("stray-text", said, severity="warning")])
    yield from games


def _why_no_games(sheets: list[Worksheet]) -> str:
    if any(map(has_results, sheets)):
        return _("there is no game here: the table has headings, but no results under them")
    if any(is_cross_table(sheet.rows) for sheet in sheets):
        return _(
            "this is a cross-table, with the players both down and across; only a table with a "
            'row for each game can be read, under headings such as "{headings}"',
            headings=headings(),
        )
    return _(
        'there is no game here: no sheet has a row of headings such as "{headings}"',
        headings=headings(),
    )


def _looks_like_a_game(row: Row, players: set[str]) -> bool:
    names = players.intersection(map(name_key, row.filled))
    return 2 <= len(names) <= 4 and any(text[0].isdigit() for text in row.filled)


def _may_hold_a_game(cells: list[str]) -> bool:
    """For a row above the headings: names and points in cells, or a line of a score pad."""
    has_points = len(cells) > 2 and re.search(r"\|[0-9]+[-|][0-9]+\|", f"|{'|'.join(cells)}|")
    pads = pad_readings(" ".join(cells), None)
    return bool(has_points) or any(pad.rule == "deal_line" or tells_who_won(pad) for pad in pads)


def _with(game: Game, findings: list[Finding]) -> Game:
    return replace(game, findings=(*game.findings, *findings)) if findings else game


def _warning(row: Row, objection: Objection) -> Finding:
    return objection.finding(row.number, row.source, "warning")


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


def _winner_of_what(heading: str) -> Objection:
    # Translators: the word in quotes must be one that spreadsheets/words.py has.
    said = _(
        "the column {heading} is not read; if it names the winner of the game, call it "
        '"Winner", and otherwise give it a heading without that word',
        heading=quoted(heading),
    )
    return Objection(said)


def _layout_fault(layout: Layout) -> Objection | None:
    if layout.repeated:
        heading = quoted(layout.repeated)
        said = _(
            "the column {heading} says the same as another; rename one of them", heading=heading
        )
        return Objection(said)
    if layout.other_winner and len(layout.points) < 2 and "winner" not in layout.columns:
        return _winner_of_what(layout.other_winner)
    if "deal" in layout.columns:
        said = _(
            "this table has a row for each deal; only a table with a row for each game can be read"
        )
        return Objection(said, code="no-game")
    if not layout.points and "points" in layout.columns:
        said = _(
            "the headings do not say whose points are whose; give each player a column, as in "
            '"{headings}", and write a team in one cell, as in "Anna & Carl"',
            headings=headings(),
        )
        return Objection(said)
    if not layout.points and "winner" not in layout.columns:
        # Translators: the words in quotes must be ones that spreadsheets/words.py has.
        said = _(
            'no column holds the results; add the headings "Points 1" and "Points 2", or '
            '"Result", or "Winner"'
        )
        return Objection(said)
    return None


class _WorksheetReader:
    def __init__(self, sheet: Worksheet, file: str | None) -> None:
        self._sheet, self._file = sheet, file
        self._tags = _tag_in(sheet.name)
        self._layout: Layout | None = None
        self._games: list[Game] = []
        self._sent = SentResults()
        #: Remarks on rows that hold no game. They go with the next game, or else the last.
        self._remarks: list[Finding] = []

    def games(self) -> list[Game]:
        for row in self._sheet.rows:
            if game := self._read(row):
                self._games.append(_with(game, self._remarks))
                self._remarks = []
        if self._games:
            self._games[-1] = _with(self._games[-1], self._remarks)
        disputes = self._sent.disputes()
        return [_with(game, disputes.get(game.line or 0, [])) for game in self._games]

    def _read(self, row: Row) -> Game | None:
        if layout := self._new_layout(row):
            self._layout = layout
            fault = _layout_fault(layout)
            if layout.other_winner and not fault:
                self._remarks.append(_warning(row, _winner_of_what(layout.other_winner)))
            return refused(fault, self._file, row) if fault else None
        filled = row.filled
        is_labelled = len(filled) == 2 and (self._layout is None or filled[0].endswith(":"))
        title = ": ".join(text.rstrip(":") for text in filled)
        if (len(filled) == 1 or is_labelled) and (tag := _tag_in(title)):
            if row.fault and any(cell.kind == "struck" for cell in row.cells):
                return refused(row.fault, self._file, row)
            self._tags |= tag
            return None
        if self._layout is None:
            if not _may_hold_a_game(filled):
                return None
            said = _(
                "this row seems to hold a game, but stands above the headings; move it below them"
            )
            return refused(Objection(said), self._file, row)
        if _layout_fault(self._layout):
            return None
        if not row.fault and self._holds_no_game(row, self._layout):
            said = _("this row holds no game, and was passed over")
            self._remarks.append(_warning(row, Objection(said, code="stray-text")))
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
        named = layout.name_columns or [layout.columns["players"]]
        names = [text for column in named if (text := row.cell(column).text)]
        first, *others = row.filled
        if SUMS.meaning(first) and names in ([], [first]):
            return True
        if not others:
            return first.startswith("#") or not (names or _GAME_IN_ONE_CELL.search(first))
        has_points = any(row.cell(column).text for column in layout.points)
        words = [text for text in row.filled if not text[0].isdigit()]
        return not (names or words[1:] or has_points or layout.text(row, "winner"))

    def _game(self, row: Row, layout: Layout) -> Game:
        record = RowRecord(row, layout, self._sent.dated(row, layout) | self._tags)
        try:
            lines = record.lines()
        except Objection as error:
            return replace(refused(error, self._file, row), players=record.players[:4])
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
        found += [_warning(row, objection) for objection in record.warnings]
        return replace(game, findings=tuple(found))
