"""When a board's result is in doubt: while an open sheet cannot be the same game as its record."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from casino_notation.messages.language import _
from casino_notation.messages.prose import in_quotes, listed
from casino_notation.model import Action
from casino_notation.work import bounded_work
from referee.disputes.sheets.compare import Comparison
from referee.disputes.sheets.meaning import Sheets
from referee.disputes.sheets.players import seats_in_common
from referee.reports.summary import result_text

from ..standings.results import Result
from .boards import EventBoard
from .records import Record, Ruled
from .rulings import has_a_result_alone, unmatched
from .versions import Version, latest_sheets

#: So many sheets may come between two decisions. To reach that many is itself a doubt.
MOST_SHEETS = 12

Kind = Literal["ruling", "disputed", "changed", "ahead", "differs", "crowded"]


class Doubt(NamedTuple):
    kind: Kind
    #: The version that stands against the record.
    version: Version
    #: For the director.
    message: str

    @property
    def reason(self) -> str:
        """For everyone. It announces no result, and quotes nothing that a table has written."""
        why = {
            "ruling": _("a ruling needs consent"),
            "disputed": _("the sheets give different results"),
            "changed": _("a result was changed after it had come in"),
            "ahead": _("the record lacks what a sheet has"),
            "differs": _("the sheets differ"),
            "crowded": _("too many sheets have come"),
        }[self.kind]
        return _("it is in doubt until the director has decided, since {why}", why=why)


def _quoted(rulings: list[Ruled]) -> str:
    return listed(in_quotes(ruled.entry.text.strip()[:200]) for ruled in rulings[:5])


class _Claim(NamedTuple):
    """The result that a record gives, or that a faulty one claims. Either part may be lacking."""

    points: dict[str, int] | None
    leaders: frozenset[str]

    def differs_from(self, other: "_Claim") -> bool:
        return any(own and its and own != its for own, its in zip(self, other, strict=True))

    def __str__(self) -> str:
        points = [f"{side} {number}" for side, number in (self.points or {}).items()]
        return ", ".join(points or sorted(self.leaders))


def _claim(record: Record, result: Result) -> _Claim:
    if result.fault:
        return _Claim(result.claimed, result.claimed_leaders)
    has_points = record.verdict.totals_complete and (record.game.deals or result.claimed)
    return _Claim(result.points if has_points else None, result.leaders)


def _contradict(record: Record, sheet: Record) -> bool:
    """Whether the two say different things of one deal. To know less is no contradiction."""
    if record.goes_on_from(sheet) or sheet.goes_on_from(record):
        return False
    seats = seats_in_common(record.game, sheet.game)
    if seats is None or not (record.verdict.rules and sheet.verdict.rules):
        return True
    sheets = Sheets(record.verdict, sheet.verdict, seats)
    if not sheets.have_the_same_sides():
        return True
    ours, theirs = (
        {d.number: sheets.in_first_order(at, d.points) for d in verdict.deals if d.points}
        for at, verdict in enumerate(sheets.verdicts)
    )
    if any(ours[deal] != theirs[deal] for deal in ours.keys() & theirs.keys()):
        return True
    with bounded_work(len(record.data) + len(sheet.data)):
        found = Comparison(sheets, in_full=False).differences()
    return any(each.deal is not None and not each.is_a_gap for each in found)


def _doubt(board: EventBoard, record: Record, version: Version, is_latest: bool) -> Doubt | None:
    """How a version stands against a record. Of an earlier version only the result matters."""
    sheet = board.sheet_in(version)
    if sheet is record:
        return None
    added = unmatched(sheet, record)[0]
    if added and not version.is_a_sheet:
        said = _("The record has lost your ruling: {rulings}.", rulings=_quoted(added))
        return Doubt("changed", version, said)
    if has_a_result_alone(sheet):
        added = [r for r in added if not (r.is_a_balance and r.ruling.action is Action.ENDS)]
    if added and is_latest:
        said = _("The table asks for your consent to {rulings}.", rulings=_quoted(added))
        return Doubt("ruling", version, said)
    ours, theirs = (_claim(each, each.result(board.entrants)) for each in (record, sheet))
    is_other = ours.differs_from(theirs)
    is_over, is_sheet_over = (board.outcome_of(each) is not None for each in (record, sheet))
    if is_other and ours.leaders == theirs.leaders and record.goes_on_from(sheet):
        return None  # a deal that was won in the middle has been played out
    lacks_its_points = theirs.points and not ours.points and not record.verdict.is_ruled
    if is_other or (is_sheet_over and (lacks_its_points or not is_over)):
        result = result_text(sheet.verdict)
        if not version.is_a_sheet:
            said = _("The record has lost the result that you gave: {result}.", result=result)
            return Doubt("changed", version, said)
        if not is_latest:
            said = _(
                "The table has changed its record since it handed in this result: {result}.",
                result=result,
            )
            return Doubt("changed", version, said)
        if not is_other:
            said = _("A sheet has the whole game: {result}.", result=result)
            return Doubt("ahead", version, said)
        if is_sheet_over:
            said = _("Another sheet gives another result: {result}.", result=result)
        else:
            said = _(
                "Another sheet has an error, and claims another result: {result}.",
                result=str(theirs),
            )
        return Doubt("disputed", version, said)
    if not (is_latest and version.is_a_sheet):
        return None
    if _contradict(record, sheet):
        return Doubt("differs", version, _("Another sheet differs from the record."))
    has_more = sheet.moves > record.moves or len(sheet.game.deals) > len(record.game.deals)
    if is_over and has_more and not (is_sheet_over or theirs.points or theirs.leaders):
        said = _("Another sheet has play that the record lacks, and no result.")
        return Doubt("ahead", version, said)
    return None


def open_versions(board: EventBoard) -> list[Version]:
    """The sheets' versions that the director has not set aside.

    A sheet that was turned down stays so as it goes on, until it is taken or has a new result.
    """
    since = [version for version in board.since_the_decision if version.is_a_sheet]
    if not (since and board.decision):
        return since
    decided, names = board.record_in(board.decision), {version.sheet for version in since}
    turned_down = {
        name: (None, board.outcome_of(board.sheet_in(version)))
        for name, version in board.set_aside.items()
        if name in names and _doubt(board, decided, version, is_latest=True)
    }

    def is_open(version: Version) -> bool:
        heard = turned_down.get(version.sheet, ())
        if heard and not version.is_taken:
            if not version.is_over or board.outcome_of(board.sheet_in(version)) in heard:
                return False
        turned_down.pop(version.sheet, None)
        return True

    return list(filter(is_open, since))


def _doubts(board: EventBoard) -> Iterator[Doubt | None]:
    versions = open_versions(board)
    latest = latest_sheets(versions).values()
    told = set()
    for version in latest:
        if doubt := _doubt(board, board.record, version, is_latest=True):
            told.add((version.sheet, board.outcome_of(board.sheet_in(version))))
            yield doubt
    for version in [*filter(None, [board.decision]), *board.first_results(versions)]:
        is_told = told and (version.sheet, board.outcome_of(board.sheet_in(version))) in told
        if not (is_told or version in latest):
            yield _doubt(board, board.record, version, is_latest=False)
    if len(sheets := latest_sheets(board.since_the_decision)) >= MOST_SHEETS:
        said = _("{count} sheets have come, so no other phone gets in.", count=len(sheets))
        yield Doubt("crowded", max(sheets.values()), said)


def doubts_of(board: EventBoard) -> list[Doubt]:
    """While there is one, the board counts nowhere and holds up the next round."""
    return list(filter(None, _doubts(board))) if board.versions else []
