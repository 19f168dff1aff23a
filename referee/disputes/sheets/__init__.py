"""Two sheets of one game: where they differ, which is wrong there, and the game that they make."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_notation import Finding
from casino_notation.json.writer import Json
from casino_notation.work import Budget
from referee.game.rules import Rules
from referee.judging.verdict import Verdict
from referee.judging.verdict_json import place_json
from referee.messages.voice import Voice
from referee.reports.summary import match_title, result_text

from . import words
from .compare import Comparison, Difference
from .meaning import Sheets
from .merge import Merge
from .players import seats_in_common


class Compared(NamedTuple):
    summary: str
    differences: Sequence[Json] = ()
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
    if not (first.rules and second.rules):
        return Compared(words.cannot_be_judged(is_first=not first.rules))
    seats = seats_in_common(first.game, second.game)
    sheets = None if seats is None else Sheets(first, second, seats)
    if sheets is None or not sheets.have_the_same_sides():
        return Compared(words.another_game(match_title(second.game)))
    is_alike = sheets.outcome(0) == sheets.outcome(1) and first.status == second.status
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
    summary = _summary(sheets, differences, merged)
    return Compared(summary, differences, sheets, merged, tuple(merge.possible()))


def _json(
    difference: Difference,
    sheets: Sheets,
    blame: tuple[Finding | None, Finding | None] | None,
    follows_the_second: bool | None,
) -> Json:
    """`follows_the_second` is None if the sheets make no one game."""
    said = words.blamed(blame, difference.move, follows_the_second) * difference.is_a_choice
    places = [
        place_json(verdict.game, entry.line) if entry else {"line": None, "pointer": None}
        for verdict, entry in zip(sheets.verdicts, difference.entries, strict=True)
    ]
    return {
        "deal": difference.deal,
        "move": difference.move,
        "lines": [place["line"] for place in places],
        "pointers": [place["pointer"] for place in places],
        "texts": [entry and entry.text.strip() for entry in difference.entries],
        "legal": [error is None for error in blame or (None, None)],
        "message": " ".join([difference.message, *said]),
    }


def _summary(sheets: Sheets, differences: list[Json], merged: Verdict | None) -> str:
    claims = _about_the_claims(sheets, merged)
    is_alike = sheets.outcome(0) == sheets.outcome(1)
    wrong = [any(not difference["legal"][sheet] for difference in differences) for sheet in (0, 1)]
    if merged and any(wrong):
        effect = words.settled(len(differences), wrong[0], wrong[1])
    elif merged and not is_alike:
        effect = words.complete_each_other()
    elif not is_alike:
        effect = _about_the_results(sheets)
    elif not sheets.verdicts[0].totals_complete and differences:
        effect = words.neither_scored()
    elif claims:
        effect = words.same_count(bool(differences))
    else:
        effect = words.same_result() if differences else words.the_same()
    return " ".join(filter(None, [effect, claims]))


def _about_the_results(sheets: Sheets) -> str:
    first, second = sheets.verdicts
    if not second.totals_complete and not second.is_decided:
        return words.only_one_scored(None) if first.totals_complete else words.neither_scored()
    if not first.totals_complete and not first.is_decided:
        return words.only_one_scored(result_text(second))
    if sheets.outcome(0)[0] != sheets.outcome(1)[0]:
        return words.other_result(result_text(second))
    if not (any(first.totals) and any(second.totals)):  # one of them names only the winner
        return words.same_result()
    return words.other_totals(Voice(first.game).by_side(sheets.in_first_order(1, second.totals)))


def _about_the_claims(sheets: Sheets, merged: Verdict | None) -> str | None:
    """None if the sheets claim the same, or if each claim is simply that sheet's result."""
    winners, totals = (
        [claim(sheet) for sheet in (0, 1)]
        for claim in (sheets.claimed_winner, sheets.claimed_totals)
    )
    if winners[0] == winners[1] and totals[0] == totals[1]:
        return None
    if None not in winners and winners[0] != winners[1]:
        if merged and merged.finished:
            return words.other_winners(winners[0] != merged.winner, winners[1] != merged.winner)
        return words.other_winners(False, False) if sheets.outcome(0) == sheets.outcome(1) else None
    if totals[0] and totals[1]:
        return words.other_claims() if totals[0] != totals[1] else words.one_claims_more()
    return words.one_claims_more()
