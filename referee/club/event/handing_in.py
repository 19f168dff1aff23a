"""Takes a record from a table. Every sheet is kept, and one of them is the board's record."""

from typing import Literal, NamedTuple

from casino_notation import UnreadableError, to_text
from casino_notation.messages.language import _
from casino_notation.messages.prose import in_quotes, listed, quoted
from casino_notation.model import Entry, Tag
from casino_notation.model.findings import errors_in
from casino_notation.text.names import name_key
from casino_notation.text.writer import entry_text

from ..occasions.occasion import occasion_of
from ..players.sides import halves_of
from .boards import EventBoard, board_of
from .errors import EventError, FolderError, NotNowError
from .folder import Event
from .records import LARGEST, Record
from .versions import DIRECTOR, MOST_SHEETS, UNNAMED, latest_sheets

Fate = Literal["recorded", "needs-consent", "second-sheet", "overruled"]


class Receipt(NamedTuple):
    fate: Fate
    #: The board's record, which may be another than the one that was handed in.
    record: Record

    @property
    def message(self) -> str:
        return {
            "recorded": _("The director has this record."),
            "needs-consent": _("The director has this sheet. Its ruling waits for consent."),
            "second-sheet": _("The director has this sheet, but another counts for now."),
            "overruled": _("The director has this sheet, and has decided on another record."),
        }[self.fate]


def _as_text(board: EventBoard, data: bytes) -> Record:
    """JSON, a row of results and other encodings all become notation in UTF-8."""
    record = board.event.record_of(board.round, board.number, data)
    if record.has_several_games:
        raise EventError(_("a board takes one game, and this record has several"))
    if not record.game.sides:
        why = next((finding.message for finding in errors_in(record.game.findings)), "")
        raise EventError(_("the record does not say who plays: {why}", why=why))
    try:
        text = record.text if record.is_notation else to_text([record.game])
    except UnreadableError as error:
        raise EventError(str(error)) from None
    return board.event.record_of(board.round, board.number, text.encode("utf-8", "replace"))


def _tag_line(board: EventBoard, record: Record, name: str, value: str) -> str:
    return entry_text(Entry(Tag(name, value)), (), record.game.alphabet, board.language_for(record))


def _with_tags(board: EventBoard, record: Record) -> Record:
    """Without its round, the standings could take it for a copy of another game."""
    stated = {tag: board.record.game.tag(tag) for tag in ("Event", "Date", "Round", "Board")}
    missing = [
        _tag_line(board, record, tag, value)
        for tag, value in stated.items()
        if value and record.game.tag(tag) is None
    ]
    if not missing:
        return record
    lines = record.text.split("\n")
    end = max(entry.line for entry in record.game.tags)
    text = "\n".join([*lines[:end], *missing, *lines[end:]])
    return board.event.record_of(board.round, board.number, text.encode())


def fitted(board: EventBoard, data: bytes) -> Record:
    """The record as it is stored. Raises `EventError` unless it is of this board's game."""
    ours = board.record
    if not (ours.game.sides and ours.verdict.rules):
        raise FolderError(f"{ours.file}: {board.fault}")
    record = _with_tags(board, _as_text(board, data))
    if len(record.data) > LARGEST:
        raise EventError(too_large())
    sides = record.result(board.entrants).points
    is_same = set(map(name_key, sides)) == set(map(name_key, board.sides))
    if not is_same or len(record.game.players) != len(ours.game.players):
        fields = {"board": board.number, "sides": listed(board.sides)}
        raise EventError(_("board {board} is for {sides}, and this record is not", **fields))
    known = {*board.entrants.roster, *map(name_key, ours.game.players)}
    for name in record.game.players:
        # A first name fits one player now, but a latecomer may have it too.
        if name_key(name) not in known and not known >= {*map(name_key, halves_of(name))}:
            said = _("{name} is not a name on the roster; write it in full", name=quoted(name))
            raise EventError(said)
    if (
        record.verdict.rules is None
        or record.verdict.rules.settings() != ours.verdict.rules.settings()
    ):
        line = in_quotes(_tag_line(board, ours, "Rules", ours.verdict.rules.name))
        raise EventError(_("the record must be played by the board's rules: {line}", line=line))
    if _head_starts(board, record) != _head_starts(board, ours):
        raise EventError(_("only the director can give a side points to start with"))
    stated, due = occasion_of(record.game), occasion_of(ours.game)
    blank = [
        name
        for name in ("event", "round", "board")
        if getattr(due, name) and not getattr(stated, name)
    ]
    if tags := [t for t in stated.differing_tags(due) if t != "Date"] or list(
        map(str.title, blank)
    ):
        value = ours.game.tag(tags[0]) or ours.game.tag("Round") or ""
        line = in_quotes(_tag_line(board, ours, tags[0], value))
        raise EventError(_("the record is of another game; this board has {line}", line=line))
    return record


def _head_starts(board: EventBoard, record: Record) -> dict[str, int]:
    sides = record.result(board.entrants).points
    starts = zip(sides, record.game.start or (), strict=False)
    return {name_key(side): points for side, points in starts if points}


def too_large() -> str:
    return _("a board's record may be at most {size} KiB", size=LARGEST >> 10)


def _is_late(board: EventBoard, record: Record, sheet: str, revision: int) -> bool:
    """With no revision, a sheet is late if it has come before, or a later one goes on from it."""
    latest = latest_sheets(board.versions).get(sheet)
    if latest is None or sheet != UNNAMED:
        return latest is not None and revision <= latest.revision
    if any(v.sheet == sheet and v.digest == record.digest for v in board.versions):
        return True
    last = board.sheet(latest)
    return latest in board.unseen and last.goes_on_from(record) and not record.goes_on_from(last)


def _takes_over(board: EventBoard, record: Record, sheet: str) -> bool:
    """A sheet may change the record that it wrote. Any other record it may only go on with."""
    if board.needs_consent(record, sheet):
        return False
    if board.is_written_by(sheet):
        return True
    if not record.goes_on_from(board.record, with_notes=True):
        return False
    is_longer = not board.record.goes_on_from(record)
    return bool(board.fault) and (is_longer or board.author == DIRECTOR)


def _receipt(board: EventBoard, sheet: str) -> Receipt:
    version = latest_sheets(board.versions)[sheet]
    own, record = board.sheet(version), board.record
    if (own.goes_on_from(record) and record.goes_on_from(own)) or own.only_sums_up(record):
        return Receipt("recorded", record)
    if version in board.unseen and board.needs_consent(own, sheet):
        return Receipt("needs-consent", record)
    is_ruled = version not in board.unseen or board.author == DIRECTOR
    return Receipt("overruled" if is_ruled else "second-sheet", record)


def hand_in(
    event: Event, round: int, number: int, data: bytes, sheet: str = UNNAMED, revision: int = 0
) -> Receipt:
    """When this returns, the record is on the disk. Sending it again changes nothing."""
    fitted(board_of(event, round, number), data)  # so that it is judged while others hand in
    with event.locked():
        board = board_of(event, round, number)
        if board.record.has_several_games:  # the others would be written over
            raise FolderError(f"{board.record.file}: {board.fault}")
        record = fitted(board, data)
        sheets = latest_sheets(board.versions)
        latest = sheets.get(sheet)
        if latest and latest.digest == record.digest:
            # The revision must be kept, or one between the two could still come in.
            if revision > latest.revision:
                board.renumber(latest, revision)
            return _receipt(board_of(event, round, number), sheet)
        is_closed, is_late = board.is_closed, _is_late(board, record, sheet, revision)
        if (is_closed or is_late) and (
            record.digest == board.record.digest or record.only_sums_up(board.record)
        ):
            return Receipt("recorded", board.record)
        if is_closed:
            raise NotNowError(
                _("round {round} is closed; show this record to the director", round=round)
            )
        if is_late:
            raise NotNowError(_("the director has a newer version of this sheet"))
        if latest is None and len(sheets) >= MOST_SHEETS:
            raise NotNowError(_("a board takes at most {most} sheets", most=MOST_SHEETS))
        board.keep(record, sheet, revision, _takes_over(board, record, sheet))
        return _receipt(board_of(event, round, number), sheet)
