"""Two sheets of one game: where they differ, which is wrong there, and the game that they make."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_notation import Finding
from casino_notation.messages.language import _
from casino_notation.work import Budget
from referee.game.rules import Rules
from referee.judging.verdict import Verdict
from referee.judging.verdict_json import PlaceJson, place_json
from referee.reports.summary import match_title

from ..dispute_json import DifferenceJson
from .compare import Comparison, Difference
from .meaning import Sheets
from .merge import Merge
from .players import seats_in_common
from .summary import blamed, summary_of


class Compared(NamedTuple):
    summary: str
    differences: Sequence[DifferenceJson] = ()
    #: None if the sheets could not be compared.
    sheets: Sheets | None = None
    #: The one valid game that they make, and all that they might, with the first sheet's seats.
    merged: Verdict | None = None
    possible: tuple[Verdict, ...] = ()

    @property
    def better_than_the_first(self) -> Verdict | None:
        """The merged game, if the first sheet has an error or lacks something of it."""
        if not (self.merged and self.sheets and self.differences):
            return None
        first, merged = self.sheets.verdicts[0], self.merged
        is_alike = (first.status, first.totals) == (merged.status, merged.totals)
        has_gaps = any(deal.replay and deal.replay.gap for deal in first.deals)
        fills_them = not any(deal.replay and deal.replay.gap for deal in merged.deals)
        return (
            None if is_alike and first.totals_complete and not (has_gaps and fills_them) else merged
        )


def compared(first: Verdict, second: Verdict, rules: Rules | None, budget: Budget) -> Compared:
    if not first.rules:
        return Compared(_("The sheets cannot be compared, since the first cannot be judged."))
    if not second.rules:
        return Compared(_("The sheets cannot be compared, since the second cannot be judged."))
    seats = seats_in_common(first.game, second.game)
    sheets = None if seats is None else Sheets(first, second, seats)
    if sheets is None or not sheets.have_the_same_sides():
        title = match_title(second.game)
        said = _(
            "The second sheet is of another game, {title}, so it is not compared.", title=title
        )
        return Compared(said)
    is_alike = sheets.come_out_alike() and first.status == second.status
    found = Comparison(sheets, in_full=False).differences()
    if not (is_alike or found) or (not is_alike and "invalid" not in (first.status, second.status)):
        found = Comparison(sheets, in_full=True).differences()
    merge = Merge(sheets, found, rules, budget)
    blames = [merge.blame(number) for number in range(len(found))]
    merged = merge.merged()
    differences = [
        _json(difference, sheets, blame, merge.follows_the_second(number) if merged else None)
        for number, (difference, blame) in enumerate(zip(found, blames, strict=True))
    ]
    summary = summary_of(sheets, differences, merged)
    return Compared(summary, differences, sheets, merged, tuple(merge.possible()))


def _json(
    difference: Difference,
    sheets: Sheets,
    blame: tuple[Finding | None, Finding | None] | None,
    follows_the_second: bool | None,
) -> DifferenceJson:
    """`follows_the_second` is None if the sheets make no one game."""
    said = blamed(blame, difference.move, follows_the_second) if difference.lines else []
    places = [
        place_json(verdict.game, entry.line) if entry else PlaceJson(line=None, pointer=None)
        for verdict, entry in zip(sheets.verdicts, difference.entries, strict=True)
    ]
    return {
        "deal": difference.deal,
        "move": difference.move,
        "lines": [place["line"] for place in places],
        "pointers": [place["pointer"] for place in places],
        "texts": [entry.text.strip() if entry else None for entry in difference.entries],
        "legal": [error is None for error in blame or (None, None)],
        "message": " ".join([difference.message, *said]),
    }
