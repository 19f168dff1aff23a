"""Puts together all that an arbiter needs about one game, as the dispute JSON has it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from casino_notation import Finding, Game
from casino_notation.findings import errors_in
from casino_notation.json_writer import Json
from casino_notation.model import Entry
from casino_notation.names import name_key
from casino_notation.prose import listed
from casino_notation.version import FORMAT_VERSION

from ..engine.rules import Rules
from ..engine.verdict import Verdict
from ..engine.voice import score_text
from ..judging import judge_by
from ..reports.explain import explanations
from ..reports.summary import outcome, outcome_sentence, place_of, sentence, side_names
from ..reports.verdict_json import finding_json, place_json, verdict_json
from .causes import causes_of
from .compare import Comparison, Difference, seats_in_common, tag_difference
from .fits import find_fits
from .repairs import CLAIMS, STEPS, Repair, Repairs, find_repairs

DISPUTE = {"format": "casino-dispute", "version": FORMAT_VERSION}


class Case(NamedTuple):
    verdict: Verdict
    other: Verdict | None
    report: Json

    @property
    def statuses(self) -> list[str]:
        return [verdict.status for verdict in (self.verdict, self.other) if verdict]


def _claim(verdict: Verdict) -> str:
    claimed, winner = verdict.claimed_totals, verdict.claimed_winner
    codes = {finding.code for finding in errors_in(verdict.findings)}
    if claimed is None and winner is None:
        wrong = codes & {"score-mismatch", "total-mismatch"}
        return "No result is claimed" + (", and a claimed score does not stand." if wrong else ".")
    what = (
        f"result, {score_text(claimed)},"
        if claimed
        else f"winner, {side_names(verdict.game)[winner or 0]},"
    )
    if not verdict.totals_complete:
        return f"The claimed {what} cannot be checked."
    if verdict.finished and winner not in (None, verdict.winner):
        return f"The claim that {side_names(verdict.game)[winner or 0]} won does not stand."
    if codes & {"result-mismatch", "result-ambiguous"}:
        if winner is None and claimed and claimed.count(max(claimed)) == 1:
            winner = claimed.index(max(claimed))
        if not verdict.finished or winner is None:
            return f"The claimed {what} does not stand."
        change = (
            "though the winner is the same"
            if winner == verdict.winner
            else "and that changes who won"
        )
        return f"The claimed {what} does not stand, {change}."
    if codes:
        return f"The claimed {what} adds up, but the record has errors to rule on."
    if verdict.status == "unverified":
        return f"The claimed {what} stands as far as it can be checked."
    return f"The claimed {what} stands."


def _answer(verdict: Verdict, fits: list[str], comparison: str | None) -> str:
    parts = [outcome_sentence(verdict), _claim(verdict) if verdict.rules else None]
    if errors := [error for error in errors_in(verdict.findings) if error.code not in CLAIMS]:
        at = (
            f" at deal {errors[0].deal}, move {errors[0].move}"
            if errors[0].deal and errors[0].move
            else ""
        )
        parts.append(
            f"The {'first ' * (len(errors) > 1)}error is{at or ' this'}: {errors[0].message}."
        )
    # Two changes together can fit by chance, so only one is worth a place in the answer.
    if fits and fits[0].count("=") <= (verdict.rules.name.count("=") if verdict.rules else 0) + 1:
        parts.append(f"The record would be valid with {fits[0]}.")
    return " ".join(filter(None, [*parts, comparison]))


def _foul(finding: Finding) -> Json:
    return finding_json(finding) | {
        "text": finding.source,
        "rule": explanations()[finding.code].rule,
    }


def _repair(repair: Repair, game: Game) -> Json:
    edits = [
        {
            **place_json(game, edit.line),
            "was": edit.was,
            "text": "\n".join(edit.lines) if edit.lines else None,
        }
        for edit in repair.edits
    ]
    verdict = repair.verdict
    slip = "this was a slip" if len(repair.slips) == 1 else "these were slips"
    return {
        "edits": edits,
        "totals": list(verdict.totals),
        "winner": verdict.winner,
        "finished": verdict.finished,
        "slips": list(repair.slips),
        "message": f"If {slip} ({listed(dict.fromkeys(repair.slips))}), {outcome(verdict)}.",
    }


def _agreement(repairs: Repairs, verdict: Verdict) -> str | None:
    winners = {repair.verdict.winner for repair in repairs.found}
    parts = []
    if len(winners) > 1:
        parts.append("The repairs do not agree on the winner.")
    elif winners:
        [winner] = winners
        result = (
            "there is no winner"
            if winner is None
            else f"the winner is {side_names(verdict.game)[winner]}"
        )
        parts.append(
            "With "
            f"{'every one of these repairs' if len(repairs.found) > 1 else 'this repair'}, "
            f"{result}."
        )
    elif verdict.status == "invalid" and verdict.rules and not repairs.exhausted:
        parts.append("No slip of the pen was found that would make the record valid.")
    if repairs.more:
        parts.append("There are more repairs of this size than are listed.")
    if repairs.exhausted:
        parts.append("The search ran out of its budget, so it may have missed a repair.")
    return " ".join(parts) or None


def _deal_at(verdict: Verdict, error: Finding) -> int | None:
    """The number of the deal that an error of reading is in."""
    earlier = [d for d in verdict.deals if d.script.deal.heading.line <= (error.line or 0)]
    return earlier[-1].script.number if earlier else None


def _error_from(verdict: Verdict, difference: Difference, entry: Entry | None) -> Finding | None:
    """The first error that may come of a difference: on its line, or later in its deal's play."""
    for error in errors_in(verdict.findings):
        place = place_json(verdict.game, entry.line) if entry else None
        if place == {"line": error.line, "pointer": error.pointer}:
            return error
        kind = next(
            line.statement.kind for line in (*difference.entries, verdict.game.heading) if line
        )
        in_play = difference.move or kind in ("table", "hand", "ruling")
        deal = error.deal if error.deal is not None else _deal_at(verdict, error)
        if in_play and deal == difference.deal:
            if (
                error.move is None
                or error.move >= (difference.move or 0)
                or error.code == "build-without-card"
            ):
                return error
    return None


def _difference(difference: Difference, verdicts: tuple[Verdict, Verdict]) -> Json:
    pairs = list(zip(verdicts, difference.entries, strict=True))
    errors = [_error_from(verdict, difference, entry) for verdict, entry in pairs]
    places = [
        place_json(v.game, e.line) if e else {"line": None, "pointer": None} for v, e in pairs
    ]
    said = []
    for name, error in zip(("first", "second"), errors, strict=True):
        at = f" at move {error.move}" if error and error.move else ""
        said.append(
            f"The {name} sheet fails{at}: {error.message}."
            if error
            else f"The {name} sheet is legal here."
        )
    return {
        "deal": difference.deal,
        "move": difference.move,
        "lines": [place["line"] for place in places],
        "pointers": [place["pointer"] for place in places],
        "texts": [entry and entry.text.strip() for entry in difference.entries],
        "legal": [error is None for error in errors],
        "message": " ".join(
            [sentence(difference.message), *(said if any(errors) else ["Both are legal here."])]
        ),
    }


def _compared(first: Verdict, second: Verdict) -> tuple[list[Json], str]:
    verdicts = first, second
    if not (first.rules and second.rules):
        return (
            [],
            "The sheets cannot be compared, since the "
            f"{'second' if first.rules else 'first'} cannot be judged.",
        )
    shapes = {(len(v.game.players), len(v.game.sides)) for v in verdicts}
    if len(shapes) > 1:
        difference = tag_difference(
            "Teams" if len({n for n, _ in shapes}) == 1 else "Players", first.game, second.game
        )
        return [_difference(difference, verdicts)], "These are not sheets of one game."
    comparison = Comparison(first, second)
    differences = [_difference(difference, verdicts) for difference in comparison.differences()]
    totals = [comparison.in_first_order(sheet, v.totals) for sheet, v in enumerate(verdicts)]
    if not differences:
        effect = "The two sheets say the same."
    elif not (first.totals_complete and second.totals_complete):
        effect = f"The results cannot be set side by side. By the second sheet, {outcome(second)}."
        if first.totals_complete:
            effect = "Only the first sheet can be scored in full, so its result is the only one."
        elif second.totals_complete:
            effect = f"Only the second sheet can be scored in full: by it, {outcome(second)}."
    elif first.finished != second.finished:
        effect = f"Only one sheet reaches the end of the game. By the second, {outcome(second)}."
    elif comparison.winner(0) != comparison.winner(1):
        effect = f"The sheets disagree on the result: by the second sheet, {outcome(second)}."
    elif totals[0] != totals[1]:
        effect = f"The second sheet gives {score_text(totals[1])}, with the same winner."
    else:
        effect = "The sheets differ, but not on the result."
    return differences, effect


def _case(verdict: Verdict, other: Verdict | None, budget: int) -> tuple[Case, int]:
    repairs = find_repairs(verdict, budget)
    differences, comparison = _compared(verdict, other) if other else ([], None)
    fits = find_fits(verdict) if budget else []
    report = {
        "answer": _answer(verdict, fits, comparison if differences else None),
        "verdict": verdict_json(verdict),
        "causes": [cause._asdict() for cause in causes_of(verdict)] if verdict.rules else [],
        "faults": [_foul(finding) for finding in verdict.findings],
        "repairs": [_repair(repair, verdict.game) for repair in repairs.found],
        "repairs_agree": len({r.verdict.winner for r in repairs.found}) == 1
        if repairs.found
        else None,
        "repairs_summary": _agreement(repairs, verdict),
        "budget_exhausted": repairs.exhausted,
        "fits": fits,
        "other_verdict": verdict_json(other) if other else None,
        "differences": differences,
        "comparison": comparison,
    }
    return Case(verdict, other, report), repairs.steps


def _paired(games: Iterable[Game], others: list[Game]) -> Iterator[tuple[Game, Game | None]]:
    """Each game with the first unused sheet of the same players and round, or the only other."""
    firsts = list(games) if others else games
    if isinstance(firsts, list) and len(firsts) == len(others) == 1:
        yield firsts[0], others.pop()
        return
    for game in firsts:
        same = (o for o in others if seats_in_common(game, o) is not None)
        rounds = (
            o
            for o in same
            if len({name_key(r) for r in (game.tag("Round"), o.tag("Round")) if r}) < 2
        )
        other = next(rounds, None)
        if other is not None:
            others[:] = [o for o in others if o is not other]
        yield game, other


def cases(
    games: Iterable[Game],
    others: Iterable[Game] = (),
    rules: Rules | None = None,
    budget: int | None = None,
) -> Iterator[Case]:
    """A case for each game. `budget` bounds the search for repairs in all of them together."""
    unpaired = list(others)
    two_sheets = bool(unpaired)

    def single(game: Game, other: Game | None, remark: str) -> Case:
        nonlocal budget
        allowed = STEPS if budget is None else max(min(STEPS, budget), 0)
        case, steps = _case(
            judge_by(game, rules), judge_by(other, rules) if other else None, allowed
        )
        budget = (
            None
            if budget is None
            else budget - steps - STEPS // 10 * (case.verdict.status == "invalid")
        )
        if two_sheets and other is None:
            case.report["comparison"] = remark
        return case

    for game, other in _paired(games, unpaired):
        yield single(game, other, "The second file has no sheet of this game.")
    for other in unpaired:
        yield single(other, None, f"Only the second file has this game, at {place_of(other)}.")
