"""Says what the differences between two sheets come to."""

from casino_notation import Finding
from casino_notation.messages.language import _, ngettext
from referee.judging.verdict import Verdict
from referee.messages.voice import Voice
from referee.reports.summary import result_text

from ..dispute_json import DifferenceJson
from .meaning import Sheets


def blamed(
    errors: tuple[Finding | None, Finding | None] | None,
    move: int | None,
    follows_the_second: bool | None,
) -> list[str]:
    """Which sheet is wrong at a difference, what shows it, and which the merged game follows."""
    followed = {
        None: [],
        False: [_("The merged game follows the first sheet.")],
        True: [_("The merged game follows the second sheet.")],
    }[follows_the_second]
    if errors is None:
        return followed or [_("It cannot be checked which is right.")]

    def why(error: Finding) -> str:
        if error.move in (None, move):
            return error.message
        return _("at move {move}, {error}", move=error.move, error=error.message)

    first, second = (None if e and e.code == "count-needed" else e for e in errors)
    said = [_("The first sheet is wrong here: {why}.", why=why(first))] if first else []
    said += [_("The second sheet is wrong here: {why}.", why=why(second))] if second else []
    return said + followed or [_("Either could be right.")]


def summary_of(sheets: Sheets, differences: list[DifferenceJson], merged: Verdict | None) -> str:
    claims = _about_the_claims(sheets, merged)
    wrong = [any(not difference["legal"][sheet] for difference in differences) for sheet in (0, 1)]
    if merged and any(wrong):
        effect = _settled(len(differences), wrong[0], wrong[1])
    elif not sheets.come_out_alike():
        effect = _("What one sheet lacks, the other has.") if merged else _about_the_results(sheets)
    elif not differences:
        effect = _("The sheets agree on the play.") if claims else _("The two sheets say the same.")
    elif claims and sheets.verdicts[0].totals_complete:
        effect = _("The cards on both sheets give the same points.")
    else:
        effect = _about_the_results(sheets)
    return " ".join(filter(None, [effect, claims]))


def _settled(places: int, first_is_wrong: bool, second_is_wrong: bool) -> str:
    if first_is_wrong and second_is_wrong:
        return _("The sheets differ in {count} places, and each is wrong somewhere.", count=places)
    if first_is_wrong:
        return ngettext(
            "The sheets differ in one place, and there the first is wrong.",
            "The sheets differ in {count} places, and only the first is wrong.",
            places,
        )
    return ngettext(
        "The sheets differ in one place, and there the second is wrong.",
        "The sheets differ in {count} places, and only the second is wrong.",
        places,
    )


def _about_the_results(sheets: Sheets) -> str:
    first, second = sheets.verdicts
    is_alike, result = sheets.come_out_alike(), result_text(second)
    is_unscored = not second.totals_complete and (is_alike or not second.is_decided)
    if is_unscored and first.totals_complete:
        return _("Only the first sheet can be scored in full.")
    if is_unscored:
        return _("The sheets differ, and neither can be scored in full.")
    if not first.totals_complete and not first.is_decided:
        return _("Only the second sheet can be scored in full: by it, {result}.", result=result)
    if not sheets.end_alike():
        return _("The sheets disagree on the result: by the second, {result}.", result=result)
    if is_alike or not (any(first.totals) and any(second.totals)):  # one may name only the winner
        return _("The sheets differ, but not on the result.")
    score = Voice(first.game).by_side(sheets.in_first_order(1, second.totals))
    return _("The second sheet makes it {score}, which changes only the points.", score=score)


def _about_the_claims(sheets: Sheets, merged: Verdict | None) -> str | None:
    """None if the sheets claim the same, or if each claim is simply that sheet's result."""
    winners = [sheets.claimed_winner(sheet) for sheet in (0, 1)]
    totals = [sheets.claimed_totals(sheet) for sheet in (0, 1)]
    if winners[0] == winners[1] and totals[0] == totals[1]:
        return None
    if None in winners or winners[0] == winners[1]:
        if totals[0] and totals[1] and totals[0] != totals[1]:
            return _("They claim different totals.")
        return _("One of them claims a result that the other does not state.")
    if not (merged and merged.finished) and not sheets.come_out_alike():
        return None
    if merged and merged.winner == winners[1]:
        return _("They claim different winners, and the first claim is wrong.")
    if merged and merged.winner == winners[0]:
        return _("They claim different winners, and the second claim is wrong.")
    return _("They claim different winners.")
