"""The problems with a deal's play, each at its line and with its evidence."""

from casino_notation.model import Entry, Move, cards_written
from casino_notation.model.cards import cards_in
from referee.game.fouls import Cause
from referee.game.play import why_not
from referee.game.state import cards_moved
from referee.messages import bookkeeping
from referee.messages.fouls import Evidence

from .deal_record import GAP
from .diagnosis import diagnose
from .habits import habit_behind
from .placing import ProblemAt
from .replay import FoulAt, Replay, replay_deal


def problem_of(at: FoulAt, replay: Replay) -> ProblemAt:
    problem, focus = diagnose(at, replay)
    statement, stops = at.entry.statement, at is replay.stop
    cards, move = cards_written(statement), None
    if isinstance(statement, Move):
        move = at.state.moves_made + 1
        if not stops:
            cards = cards_in(statement.played | cards_moved(at.state, statement))
    return ProblemAt(
        problem,
        at.entry,
        focus,
        replay.record.number,
        move,
        tuple(cards),
        _evidence(at, replay) if move else None,
        pardoned=at.entry.line in replay.record.pardons and not stops,
        habit=habit_behind(at) if stops else None,
    )


def _evidence(at: FoulAt, replay: Replay) -> Evidence | None:
    state = at.state
    if state.moves_made >= len(replay.states) or state.is_over or at.foul.cause is Cause.NO_TABLE:
        return None
    hand = replay.hands.of(state.turn, state.moves_made)
    if at.foul.is_bookkeeping or not hand.cards:
        return Evidence(state.table)
    is_shown = any(entry.seat == state.turn for entry in replay.record.named("hand"))
    return Evidence(state.table, state.turn, hand, is_shown)


def play_problems(replay: Replay) -> list[ProblemAt]:
    """Everything about a deal's moves and the rulings on them."""
    record, stop = replay.record, replay.stop
    found = [problem_of(at, replay) for at in replay.fouls + ([] if stop else replay.doubts)]
    if stop and stop.foul.cause is not Cause.UNREADABLE:  # the reader has reported that one
        found.append(problem_of(stop, replay))
    if replay.gap and replay.gap.statement is not GAP and not stop:
        can_count = replay.setup.is_position or record.named("score") or record.named("pile")
        problem = bookkeeping.move_unseen(bool(can_count))
        found.append(ProblemAt(problem, replay.gap, move=len(replay.states)))
    for at in record.problems:
        if not stop or at.entry.line <= stop.entry.line:
            found.append(at)
        elif at.entry.statement.kind == "ruling":  # it may only look wrong for the error above it
            found.append(at._replace(weight="warning"))
    return found


def with_line(replay: Replay, entry: Entry) -> Replay:
    """The same deal, one line longer."""
    record, setup = replay.record, replay.setup
    longer = record.with_entries((*record.entries, entry)).led(setup.players)
    return replay_deal(longer, setup.rules, setup.sides)


def new_error(earlier: Replay, later: Replay) -> ProblemAt | None:
    """The last error that some more lines have made, or have proved of an earlier move."""
    known = {(id(at.entry), at.foul.cause) for at in earlier.errors}
    new = [at for at in later.errors if (id(at.entry), at.foul.cause) not in known]
    return problem_of(new[-1], later) if new else None


def objection(replay: Replay, entry: Entry) -> ProblemAt | None:
    """What would be wrong with one more move, in a deal that has been followed so far."""
    state, move = replay.last, entry.statement
    assert isinstance(move, Move)
    if entry.seat in (None, state.turn) and state.seen and not replay.is_unsure:
        if not why_not(state, move, replay.hands.of(state.turn, state.moves_made)):
            return None
    return new_error(replay, with_line(replay, entry))
