"""Takes a record from a scorekeeper. Every sheet is kept, and one of them is the board's record."""

from typing import Literal, NamedTuple

from casino_notation import UnreadableError, to_text
from casino_notation.messages.language import _
from casino_notation.messages.prose import in_quotes, quoted
from casino_notation.model import Action, Entry, Tag
from casino_notation.model.findings import errors_in
from casino_notation.text.names import name_key
from casino_notation.text.writer import entry_text

from ..occasions.occasion import occasion_of
from ..players.register import halves_of
from .boards import EventBoard, board_of
from .clock import ran_out_at
from .doubts import MOST_SHEETS, doubts_of, open_versions
from .errors import EventError, NotNowError
from .folder import Event
from .records import LARGEST, Record, Ruled
from .rulings import rewritten, unmatched
from .versions import UNNAMED, last_taken, latest_sheets

#: The first version with each result is kept for good, so one sheet may give only so many.
MOST_RESULTS = 20

Fate = Literal["recorded", "needs-consent", "second-sheet", "overruled"]


class Receipt(NamedTuple):
    fate: Fate
    #: The board's record, which may be another than the one that was handed in.
    record: Record
    is_in_doubt: bool
    #: The sheet with the director's rulings and corrected names, if it lacked any.
    amended: Record | None

    @property
    def message(self) -> str:
        if self.is_in_doubt and self.fate != "needs-consent":
            return _("The director has this sheet. The board is in doubt, so call the director.")
        return {
            "recorded": _("The director has this record."),
            "needs-consent": _("The director has this sheet. Its ruling waits for consent."),
            "second-sheet": _("The director has this sheet, but another counts for now."),
            "overruled": _("The director has this sheet, and has decided on another record."),
        }[self.fate]


def _as_text(board: EventBoard, data: bytes) -> Record:
    """JSON, a row of results and other encodings all become notation in UTF-8."""
    record = board.record_of(data)
    if record.has_several_games:
        raise EventError(_("a board takes one game, and this record has several"))
    if not record.game.sides:
        why = next((finding.message for finding in errors_in(record.game.findings)), "")
        raise EventError(_("the record does not say who plays: {why}", why=why))
    try:
        text = record.text if record.is_notation else to_text([record.game])
    except UnreadableError as error:
        raise EventError(str(error)) from None
    return record.with_text(text)


def _tag_line(board: EventBoard, record: Record, name: str, value: str) -> str:
    return entry_text(Entry(Tag(name, value)), (), record.game.alphabet, board.language_for(record))


def _without_another_date(board: EventBoard, record: Record) -> Record:
    date, own = record.game.find_tag("Date"), board.record.game.tag("Date")
    if date and own and date[1].value != own:
        return rewritten(record, [], dropped=[date[0].line])
    return record


def with_tags(board: EventBoard, record: Record, *more: str) -> Record:
    """Adds the board's tags that it lacks, lest the standings take it for another game's copy."""
    stated = {tag: board.record.game.tag(tag) for tag in ("Event", "Date", "Round", "Board", *more)}
    if board.why_not_its_own(board.record):
        stated |= {"Round": str(board.round), "Board": str(board.number)}
    record = record.with_its_tags_apart
    missing = [
        _tag_line(board, record, tag, value)
        for tag, value in stated.items()
        if value and record.game.tag(tag) is None
    ]
    return rewritten(record, missing, record.last_tag_line) if missing else record


def fitted(board: EventBoard, data: bytes) -> Record:
    """The record, named and tagged as the board's is. Raises `EventError` for another game."""
    ours = board.record
    if not (ours.game.sides and ours.verdict.rules):
        raise board.to_be_mended()
    record = with_tags(board, _without_another_date(board, board.named(_as_text(board, data))))
    if len(record.data) > LARGEST:
        raise EventError(too_large())
    sides = record.result(board.entrants).points
    is_same = set(map(name_key, sides)) == set(map(name_key, board.sides))
    if not is_same or len(record.game.players) != len(ours.game.players):
        raise board.for_other_sides()
    known = {*board.entrants.roster, *map(name_key, ours.game.players)}
    for name in record.game.players:
        # A first name fits one player now, but a latecomer may have it too.
        if name_key(name) not in known and not known >= {*map(name_key, halves_of(name))}:
            said = _("{name} is not a name on the roster; write it in full", name=quoted(name))
            raise EventError(said)
    rules = record.verdict.rules
    if rules is None or rules.settings() != ours.verdict.rules.settings():
        line = in_quotes(_tag_line(board, ours, "Rules", ours.verdict.rules.name))
        raise EventError(_("the record must be played by the board's rules: {line}", line=line))
    if _head_starts(board, record) != _head_starts(board, ours):
        raise EventError(_("only the director can give a side points to start with"))
    stated, due = occasion_of(record.game), occasion_of(ours.game)
    differing = [tag for tag in stated.differing_tags(due) if tag != "Date"]
    blank = [
        tag
        for tag in ("Event", "Round", "Board")
        if getattr(due, tag.lower()) and not getattr(stated, tag.lower())
    ]
    if tags := differing or blank:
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
    """Whether a newer version of this sheet has come already.

    A named sheet has a revision to go by. An unnamed one is late if the same text has come before,
    or if the last one holds all of it and more.
    """
    latest = latest_sheets(board.versions).get(sheet)
    if latest is None:
        return False
    if sheet != UNNAMED:
        return revision <= latest.revision
    if any(v.sheet == sheet and v.digest == record.digest for v in board.versions):
        return True
    last = board.record_in(latest)
    is_shorter = last.goes_on_from(record) and not record.goes_on_from(last)
    return is_shorter and latest in board.since_the_decision


def _is_ended_on_time(board: EventBoard, record: Record, added: list[Ruled]) -> bool:
    """Once the time is up, a table may end its game, but only with that deal played out."""
    ran_out = ran_out_at(board.event)
    if ran_out is None or [ruled.ruling.action for ruled in added] != [Action.ENDS]:
        return False
    in_time = (v for v in reversed(board.versions) if v.is_taken and board.time_of(v) <= ran_out)
    begun = next((len(board.record_in(version).game.deals) for version in in_time), 0)
    deals = record.verdict.deals
    return len(deals) >= begun and all(deal.points or deal.record.void for deal in deals[-1:])


def _tells_more(board: EventBoard, record: Record) -> bool:
    """Whether it has the result that the record gives alone, and the deals or points it lacks."""
    ours, theirs = board.result, record.result(board.entrants)
    if theirs.fault or theirs.leaders != ours.leaders:
        return False
    if ours.claimed:
        return bool(record.game.deals) and theirs.points == ours.points
    return theirs.has_points


def _takes_over(board: EventBoard, record: Record, sheet: str) -> bool:
    """Whether a sheet becomes the record. It may change its own record, but only add to others."""
    ours, latest = board.record, latest_sheets(board.versions).get(sheet)
    added, lacking = unmatched(record, ours)
    needs_consent = added and not _is_ended_on_time(board, record, added)
    if needs_consent or lacking or board.has_the_directors_result:
        return False
    taken = last_taken(board.versions)
    is_anothers = bool(taken and taken.is_a_sheet and taken.sheet != sheet)
    if latest and not is_anothers and board.sheet_in(latest).says_the_same_as(ours, True):
        return True
    if not (board.fault or ours.game.deals):
        return _tells_more(board, record)
    if not (board.fault and record.goes_on_from(ours, with_notes=True)):
        return False
    return not (is_anothers and ours.goes_on_from(record))


def _is_the_record(board: EventBoard, sheet: Record) -> bool:
    return sheet.says_the_same_as(board.record) or sheet.only_sums_up(board.record)


def _receipt(board: EventBoard, sheet: str, data: bytes) -> Receipt:
    sent, named = _as_text(board, data), fitted(board, data)
    own, doubts = board.with_rulings(named), doubts_of(board)
    version = latest_sheets(board.versions).get(sheet)
    fate: Fate = "second-sheet" if version in open_versions(board) else "overruled"
    if _is_the_record(board, own):
        fate = "recorded"
    elif any(doubt.version == version and doubt.kind == "ruling" for doubt in doubts):
        fate = "needs-consent"
    is_amended = own is not named or named.game.players != sent.game.players
    return Receipt(fate, board.record, bool(doubts), own if is_amended else None)


def _require_room(board: EventBoard, record: Record, sheet: str) -> None:
    """A board that has no more room is in doubt, so the director hears of it."""
    since = board.since_the_decision
    if sheet not in latest_sheets(board.versions) and len(latest_sheets(since)) >= MOST_SHEETS:
        raise NotNowError(
            _("a board takes at most {most} sheets; call the director", most=MOST_SHEETS)
        )
    given = board.first_results([version for version in since if version.sheet == sheet])
    known = {None, *(board.outcome_of(board.record_in(version)) for version in given)}
    if len(given) >= MOST_RESULTS and board.outcome_of(record) not in known:
        raise NotNowError(
            _("a sheet may give at most {most} results; call the director", most=MOST_RESULTS)
        )


def _take_in(board: EventBoard, record: Record, sheet: str, revision: int) -> None:
    latest = latest_sheets(board.versions).get(sheet)
    if latest and board.sheet_in(latest).digest == record.digest:
        # The revision must be kept, or one between the two could still come in.
        if revision > latest.revision:
            board.renumber(latest, revision)
        return
    is_closed, is_late = board.is_closed, _is_late(board, record, sheet, revision)
    if (is_closed or is_late) and _is_the_record(board, record):
        return
    if is_closed:
        said = _("round {round} is closed; show this record to the director", round=board.round)
        raise NotNowError(said)
    if is_late:
        raise NotNowError(_("the director has a newer version of this sheet"))
    _require_room(board, record, sheet)
    board.keep(record, sheet, revision, _takes_over(board, record, sheet))


def hand_in(
    event: Event,
    round: int,
    number: int,
    data: bytes,
    sheet: str = UNNAMED,
    revision: int = 0,
) -> Receipt:
    """When this returns, the record is on the disk. Sending it again changes nothing."""
    # Judging is slow and its result is cached, so it is done once before the lock is taken.
    fitted(board_of(event, round, number), data)
    with event.locked():
        board = board_of(event, round, number)
        if board.record.has_several_games:  # the others would be written over
            raise board.to_be_mended()
        _take_in(board, board.with_rulings(fitted(board, data)), sheet, revision)
        return _receipt(board_of(event, round, number), sheet, data)
