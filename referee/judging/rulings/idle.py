"""Finds the rulings on a deal that change nothing, so that none is ignored in silence."""

from collections.abc import Iterator

from casino_notation.messages.problems import Problem
from casino_notation.model import Entry, Points
from referee.messages import rulings

from ..play.deal_record import DealRecord, points_in, rulings_in
from ..play.placing import ProblemAt
from ..play.replay import Replay


def idle_pardons(
    record: DealRecord, replay: Replay | None, basis: str, found: list[ProblemAt]
) -> Iterator[ProblemAt]:
    """Each `stands` that pardons none of the deal's problems, and has not been refused."""
    used = {at.entry.line for at in found if at.pardoned}
    refused = {at.entry.line for at in found if at.problem.code == "bad-ruling"}
    for entry in record.entries if record.pardons and not record.void else ():
        ruling = record.pardons.get(entry.line)
        if ruling and entry.line not in used and ruling.line not in refused:
            yield ProblemAt(_why_idle(entry, record, replay, basis), ruling)


def score_cut_short(record: DealRecord) -> ProblemAt | None:
    """For a deal that is cut short: the ruling which keeps a Score above it from counting."""
    ending = next(entry for entry, ruling in rulings_in(record.others) if ruling.ends_game)
    for entry in record.named("score"):
        if entry.line < ending.line and any(points := points_in(entry).points):
            return ProblemAt(rulings.score_cut_short(points), ending)
    return None


def _why_idle(entry: Entry, record: DealRecord, replay: Replay | None, basis: str) -> Problem:
    if replay is None:
        return rulings.deal_not_judged()
    if isinstance(entry.statement, Points):
        if basis in ("claim", "ruling"):
            return rulings.score_counts_anyway(is_ruled=basis == "ruling")
        return rulings.score_cannot_stand(entry.statement.points)
    if replay.stop and entry.line >= replay.stop.entry.line:
        taken_back = len(record.moves) - replay.stop.state.moves_made
        is_move = any(move is replay.stop.entry for move in record.moves)
        return rulings.books_stay_wrong(taken_back if is_move else None)
    if replay.gap and entry.line >= replay.gap.line:
        return rulings.move_not_judged()
    return rulings.move_is_right()
