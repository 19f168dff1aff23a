"""Puts together all that an arbiter needs about one game, as the dispute JSON has it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from casino_notation import Finding, Game, UnreadableError, to_text
from casino_notation.messages.language import _, ngettext
from casino_notation.messages.prose import listed
from casino_notation.model import Action
from casino_notation.model.findings import errors_in
from casino_notation.version import FORMAT_VERSION
from casino_notation.work import Budget

from ..game.rules import Rules
from ..judging import judge_by
from ..judging.verdict import Verdict
from ..judging.verdict_json import finding_json, place_json
from ..messages.explanations import rule_behind
from ..reports.summary import place_of, result_text, side_names
from .answer import Facts, answer, result_sentence
from .causes import causes_of
from .dispute_json import DisputeJson, EditedJson, FaultJson, RepairJson, RulingJson
from .edits import Edit
from .fits import find_fits
from .open_rulings import OpenRuling, open_rulings
from .outlook import Outlook, any_end, outlook_of
from .outlook.wording import outlook_text
from .repairs import Repair, Repairs, find_repairs
from .sheets import Compared, compared
from .sheets.pairing import paired

DISPUTE = {"format": "casino-dispute", "version": FORMAT_VERSION}
#: What one search may spend on one game, in lines replayed.
STEPS = 600_000
#: A game's share of a request's work, and what each of its lines adds to that.
_STEPS_A_GAME, _STEPS_A_LINE = 10_000, 200


class Case(NamedTuple):
    verdict: Verdict
    other: Verdict | None
    report: DisputeJson
    #: The game that two sheets make, if the first does not show all of it.
    merged: Verdict | None = None

    @property
    def statuses(self) -> list[str]:
        return [verdict.status for verdict in (self.verdict, self.other) if verdict]


def _edited(edits: Iterable[Edit], game: Game, verdict: Verdict, message: str) -> EditedJson:
    """Some edits of a record, and how the game then stands."""
    return {
        "edits": [
            {**place_json(game, line), "was": was, "text": "\n".join(lines) if lines else None}
            for line, was, lines in edits
        ],
        "totals": list(verdict.totals),
        "winner": verdict.winner,
        "finished": verdict.finished,
        "message": message,
    }


def _repair(repair: Repair, game: Game) -> RepairJson:
    names = list(repair.slips)
    # Translators: {slips} is a list such as "a wrong suit and a line dropped".
    message = ngettext(
        "If this was a slip ({slips}), {result}.",
        "If these were slips ({slips}), {result}.",
        len(names),
        slips=listed(dict.fromkeys(names)),
        result=result_text(repair.verdict),
    )
    return {**_edited(repair.edits, game, repair.verdict, message), "slips": names}


def _ruling(ruling: OpenRuling, game: Game) -> RulingJson:
    verdict, errors = ruling.verdict, len(errors_in(ruling.verdict.findings))
    left = ngettext(
        "One error is left in the record.", "{count} errors are left in the record.", errors
    )
    edited = _edited(
        ruling.edits, game, verdict, result_sentence(verdict) + f" {left}" * bool(errors)
    )
    return {**edited, "text": ruling.text, "status": verdict.status}


def _fault(finding: Finding, rulings: list[OpenRuling], game: Game) -> FaultJson:
    return {
        **finding_json(finding),
        "text": finding.source,
        "rule": rule_behind(finding.code, game.language),
        "rulings": [_ruling(ruling, game) for ruling in rulings],
    }


def _if_ended(verdict: Verdict, rulings: list[list[OpenRuling]]) -> Verdict | None:
    if any(error.code != "result-mismatch" for error in errors_in(verdict.findings)):
        return None
    ruled = (ruling.verdict for some in rulings for ruling in some)
    return next((v for v in ruled if v.ended_by is Action.ENDS and v.status != "invalid"), None)


def _agreement(repairs: Repairs, verdict: Verdict, is_cut_short: bool) -> str | None:
    winners, count = {repair.verdict.winner for repair in repairs.found}, len(repairs.found)
    said = None
    if len(winners) > 1:
        said = _("The repairs do not agree on the winner.")
    elif winners == {None}:
        said = ngettext(
            "With this repair, there is no winner.",
            "With every one of these repairs, there is no winner.",
            count,
        )
    elif winners:
        said = ngettext(
            "With this repair, the winner is {side}.",
            "With every one of these repairs, the winner is {side}.",
            count,
            side=side_names(verdict.game)[winners.pop() or 0],
        )
    elif verdict.is_faulty and verdict.rules and verdict.has_moves and not repairs.exhausted:
        said = _("No slip of the pen was found that would make the record valid.")
    more = _("There are more repairs of this size than are listed.")
    short = _("The search ran out of its budget, so it may have missed a repair or a ruling.")
    return " ".join(filter(None, [said, more * repairs.more, short * is_cut_short])) or None


def _outlook(verdict: Verdict, repairs: Repairs, budget: Budget) -> Outlook:
    """With the ends that the repairs give too, since a slip may be in a card that looks safe."""
    outlook = outlook_of(verdict, budget)
    codes = {error.code for error in errors_in(verdict.findings)}
    if "deal-number" in codes and not (repairs.found or verdict.is_ruled or outlook.missing):
        return Outlook(any_end(verdict))  # a deal may be written twice
    mended = (repair.verdict for repair in repairs.found if repair.verdict.finished)
    return outlook.widened(frozenset(end for other in mended for end in other.possible))


def _possible_winners(outlook: Outlook, two: Compared | None, budget: Budget) -> list[int | None]:
    """With two sheets, by the valid games that they make, or else by each of them."""
    if two is None or two.sheets is None:
        return outlook.winners
    if two.merged:
        return outlook_of(two.merged, budget).winners
    theirs = outlook_of(two.sheets.verdicts[1], budget).ends
    ends = outlook.ends | {end._replace(winner=two.sheets.side(1, end.winner)) for end in theirs}
    return Outlook(ends | {end for game in two.possible for end in game.possible}).winners


def _merged_text(two: Compared | None) -> str | None:
    try:
        return to_text([two.merged.game]) if two and two.merged else None
    except UnreadableError:  # written out in full, a line would be too long
        return None


def _case(verdict: Verdict, other: Verdict | None, rules: Rules | None, whole: Budget) -> Case:
    """Each search has a budget of its own, so that one cannot starve another."""
    game = verdict.game
    two = compared(verdict, other, rules, whole.part(STEPS)) if other else None
    repairs = find_repairs(verdict, whole.part(STEPS))
    outlook = _outlook(verdict, repairs, whole.part(STEPS))
    for_rulings = whole.part(STEPS // 2)
    rulings = [open_rulings(verdict, finding, for_rulings) for finding in verdict.findings]
    faults = [_fault(*fault, game) for fault in zip(verdict.findings, rulings, strict=True)]
    causes = causes_of(verdict) if verdict.rules else []
    fits = find_fits(verdict, causes, whole.part(STEPS // 2))
    possible = _possible_winners(outlook, two, whole.part(STEPS))
    is_cut_short = repairs.exhausted or for_rulings.is_spent or whole.cut_short
    winners = {repair.verdict.winner for repair in repairs.found}
    if whole.cut_short:  # a repair or a merge that was not found might let another side win
        outlook = Outlook(any_end(verdict), outlook.deals, is_guess=True)
        possible = outlook.winners
    facts = Facts(verdict, outlook, repairs.found, fits, two, _if_ended(verdict, rulings))
    report: DisputeJson = {
        "answer": answer(facts),
        "possible_winners": possible,
        "outlook": outlook_text(outlook, verdict),
        "verdict": verdict.to_dict(),
        "causes": [cause.to_dict() for cause in causes],
        "faults": faults,
        "repairs": [_repair(repair, game) for repair in repairs.found],
        "repairs_agree": len(winners) == 1 if winners else None,
        "repairs_summary": _agreement(repairs, verdict, is_cut_short),
        "budget_exhausted": is_cut_short,
        "fits": [fit.rules.name for fit in fits if fit.is_valid],
        "house_rules": [
            {"rules": f.rules.name, "valid": f.is_valid, "message": f.message} for f in fits
        ],
        "other_verdict": other.to_dict() if other else None,
        "differences": list(two.differences) if two else [],
        "comparison": two.summary if two else None,
        "merged": _merged_text(two),
    }
    if whole.cut_short:
        report["cut_short"] = True
        report["answer"] = _(
            "This report is not complete, since too much had to be worked out at once. "
            "Check this game by itself."
        )
    return Case(verdict, other, report, two.better_than_the_first if two else None)


def with_the_merge(case: Case, first: Game, rules: Rules | None) -> Case:
    """For a record that was made from two sheets: how they differed, and what settled each place.

    `first` is the first sheet as it was.
    """
    assert case.other
    before = next(cases([first], [case.other.game], rules)).report
    if not (before["merged"] and before["differences"]):
        return case
    alone = next(cases([case.verdict.game], [], rules))
    said = ngettext(
        "The record was put together from two sheets, which differed in one place.",
        "The record was put together from two sheets, which differed in {count} places.",
        len(before["differences"]),
    )
    report: DisputeJson = {
        **alone.report,
        "answer": f"{alone.report['answer']} {said}",
        "other_verdict": before["other_verdict"],
        "differences": before["differences"],
        "comparison": said,
        "merged": case.report["merged"],
    }
    return Case(alone.verdict, case.other, report)


def cases(
    games: Iterable[Game],
    others: Iterable[Game] = (),
    rules: Rules | None = None,
    budget: int | None = None,
) -> Iterator[Case]:
    """A case for each game. `budget` bounds the steps of all the searches for each."""
    seconds = list(others)
    for game, other in paired(list(games), seconds) if seconds else ((g, None) for g in games):
        verdicts = [judge_by(sheet, rules) for sheet in (game, other) if sheet]
        lines = sum(1 for _entry in verdicts[0].game.entries())
        whole = Budget("disputes", _STEPS_A_GAME + _STEPS_A_LINE * lines, budget)
        if any(verdict.cut_short for verdict in verdicts):
            whole.give_up()  # a search would start from findings that are not all there
        with whole.paying_for_all():
            case = _case(verdicts[0], verdicts[1] if game and other else None, rules, whole)
        alone = _("The second file has no sheet of this game.") * bool(seconds and not other)
        if other and not game:
            alone = _("Only the second file has this game, at {place}.", place=place_of(other))
        if alone:
            case.report["comparison"] = alone
            case.report["answer"] += f" {alone}"
        yield case
