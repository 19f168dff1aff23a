"""Could it have changed the result? Finds the deals that are in doubt, and who could have won."""

from casino_notation.model.findings import errors_in
from casino_notation.work import Budget
from referee.game.rules import Rules
from referee.judging.claims.deal_score import Before, DealScorer, Scored
from referee.judging.deal_verdict import DealVerdict
from referee.judging.play.deal_record import points_in, rulings_in
from referee.judging.play.replay import Replay, replay_deal
from referee.judging.rulings.idle import score_cut_short
from referee.judging.verdict import Verdict

from .open_deals import DealToCount, in_doubt, is_disputed
from .search import Outlook, OutlookSearch, any_end

__all__ = ["Outlook", "any_end", "outlook_of"]


def outlook_of(verdict: Verdict, budget: Budget) -> Outlook:
    """Every end that the game could have had. The verdict does not depend on it."""
    if verdict.rules is None or any(error.code == "limit" for error in errors_in(verdict.findings)):
        return Outlook(any_end(verdict), is_guess=True)
    if verdict.is_ruled:
        return Outlook(verdict.possible)
    is_ambiguous = any(finding.code == "result-ambiguous" for finding in verdict.findings)
    lacks_its_start = not verdict.totals_complete and any(
        entry.statement.kind == "unreadable" for entry in verdict.game.opening
    )
    if is_ambiguous or lacks_its_start:
        return Outlook(any_end(verdict))
    if (missing := _missing_deal(verdict)) is not None:
        return Outlook(any_end(verdict), missing=missing)
    deals = _deals_that_count(verdict, verdict.rules)
    if not deals or (verdict.totals_complete and not any(deal.is_open for deal in deals)):
        return Outlook(verdict.possible)
    outlook = OutlookSearch(verdict, verdict.rules, deals, budget).run()
    return outlook.widened(verdict.possible) if verdict.is_decided else outlook


def _missing_deal(verdict: Verdict) -> int | None:
    """The first number that is skipped, unless the later numbers show that it was a slip."""
    numbers = [deal.number or 0 for deal in verdict.deals if not deal.record.void]
    if not numbers or all(finding.code != "deal-number" for finding in verdict.findings):
        return None
    due = range(first := numbers[0] if verdict.game.start else 1, first + len(numbers))
    skipped = (number for number in due if number not in numbers)
    return next(skipped, None) if numbers[-1] > due[-1] else None


def _deals_that_count(verdict: Verdict, rules: Rules) -> list[DealToCount]:
    """Those that the referee found to be played after the end count too, if the end is in doubt."""
    deals: list[DealToCount] = []
    for deal in verdict.deals:
        if verdict.ended_at and deal.record.heading.line > verdict.ended_at.line:
            break
        if deal.record.void or deal.number is None:
            deals.append(DealToCount(deal, None, [deal.scored]))
            continue
        replay, scored = deal.replay or replay_deal(deal.record, rules), deal.scored
        if deal.is_after_the_end:
            if not any(earlier.is_open for earlier in deals):
                break
            scored = _by_itself(deal, replay)
        if scored.basis == "unscored" and (scores := _by_each_score(deal, replay)):
            deals.append(DealToCount(deal, replay, scores))
        else:
            doubt = in_doubt(replay) if _is_open(scored, replay) else None
            deals.append(DealToCount(deal, replay, [scored], doubt))
    return deals


def _by_itself(deal: DealVerdict, replay: Replay) -> Scored:
    return DealScorer(replay, Before(None, (deal.stakes,))).score()


def _by_each_score(deal: DealVerdict, replay: Replay) -> list[Scored]:
    """For a deal that has only Score lines, which differ though each could be right."""
    record = replay.record
    lines = {points_in(entry).points: entry for entry in record.named("score")[:10]}
    if len(lines) < 2 or record.moves or len(record.named("score")) > 10:
        return []
    rest = tuple(entry for entry in record.entries if entry.statement.kind != "score")
    scores = [_by_itself(deal, replay.with_entries((*rest, entry))) for entry in lines.values()]
    return scores if all(scored.basis == "claim" for scored in scores) else []


def _is_open(scored: Scored, replay: Replay) -> bool:
    record = replay.record
    if scored.basis == "unscored":
        is_ended = any(ruling.ends_game for _, ruling in rulings_in(record.others))
        is_claimed = record.named("score") or record.named("pile")
        return bool(is_claimed) or not is_ended or len(record.moves) >= replay.setup.moves_in_all
    if scored.basis == "cut-short":
        return score_cut_short(record) is not None
    if scored.basis in ("ruling", "unfinished"):
        return False
    return is_disputed(replay) or (scored.basis == "claim" and replay.gap is not None)
