"""Finds out enough about each foul in a deal to explain it, and gives it its evidence."""

from casino_notation.messages.language import _
from casino_notation.model import BUILD, Entry, Move, StandingBuild, cards_written, make_move
from casino_notation.model.cards import cards_in
from referee.game.fouls import Cause
from referee.game.play import why_not
from referee.game.state import cards_moved
from referee.messages.remarks import Remark
from referee.messages.voice import Voice

from ..deal_record import GAP
from ..replay import FoulAt, Replay
from .books import of_the_books
from .duties import DUTIES, of_a_duty
from .habits import habit_behind
from .moves import WrongMove


def remark_on(at: FoulAt, replay: Replay, say: Voice) -> Remark:
    statement, stops = at.entry.statement, at is replay.stop
    remark, cards = _diagnosed(at, replay, say), cards_written(statement)
    if isinstance(statement, Move):
        details = remark.details + _evidence(at, replay, say)
        hint = (stops and habit_behind(at, statement, say)) or remark.hint
        remark = remark._replace(move=at.state.moves_made + 1, hint=hint, details=details)
        if not stops:
            cards = cards_in(statement.played | cards_moved(at.state, statement))
    pardoned = at.entry.line in replay.record.pardons and not stops
    return remark._replace(deal=replay.record.number, cards=tuple(cards), pardoned=pardoned)


def _diagnosed(at: FoulAt, replay: Replay, say: Voice) -> Remark:
    if at.foul.is_bookkeeping:
        return of_the_books(at, replay, say)
    move = at.entry.statement
    if isinstance(move, StandingBuild):
        first, *rest = cards_written(move)
        move = make_move(BUILD, first, (tuple(rest),), move.value)
    assert isinstance(move, Move)
    if at.foul.cause in DUTIES:
        return of_a_duty(at, move, replay.hands.of(at.state.turn, at.state.moves_made), say)
    return WrongMove(at, move, say).remark()


def _evidence(at: FoulAt, replay: Replay, say: Voice) -> tuple[str, ...]:
    """The table before a move, and the mover's hand if anything is known of it."""
    state = at.state
    if state.moves_made >= len(replay.states) or state.is_over or at.foul.cause is Cause.NO_TABLE:
        return ()
    table = _("table: {cards}", cards=say.table(state.table))
    hand = replay.hands.of(state.turn, state.moves_made)
    if at.foul.is_bookkeeping or not hand.cards:
        return (table,)
    fields = {"player": say.player(state.turn), "cards": say.hand(hand)}
    if any(entry.seat == state.turn for entry in replay.record.named("hand")):
        return table, _("{player}'s hand: {cards}", **fields)
    return table, _("{player}'s hand, from the cards played: {cards}", **fields)


def remarks_on_the_play(replay: Replay) -> list[Remark]:
    """Everything about a deal's moves and the rulings on them."""
    record, stop, say = replay.record, replay.stop, replay.record.say
    found = [remark_on(at, replay, say) for at in replay.fouls + ([] if stop else replay.doubts)]
    if stop and stop.foul.cause is not Cause.UNREADABLE:  # the reader has reported that one
        found.append(remark_on(stop, replay, say))
    if replay.gap and replay.gap.statement is not GAP and not stop:
        said, hint = _("this move was not seen, so the play from here on cannot be judged"), None
        if not (replay.setup.is_position or record.named("score") or record.named("pile")):
            hint = _("the deal needs a {Score}, or its piles, to count", **say.keywords)
        found.append(Remark(replay.gap, "move-unseen", said, hint, move=len(replay.states)))
    for remark in record.remarks:
        if not stop or remark.entry.line <= stop.entry.line:
            found.append(remark)
        elif remark.entry.statement.kind == "ruling":  # it may only look wrong for the error above
            found.append(remark._replace(weight="warning"))
    return found


def new_error(earlier: Replay, later: Replay, say: Voice) -> Remark | None:
    """The last error that some more lines have made, or have proved of an earlier move."""
    known = {(id(at.entry), at.foul.cause) for at in earlier.errors}
    new = [at for at in later.errors if (id(at.entry), at.foul.cause) not in known]
    return remark_on(new[-1], later, say) if new else None


def objection(replay: Replay, entry: Entry) -> Remark | None:
    """What would be wrong with one more move, in a deal that has been followed so far."""
    state, move = replay.last, entry.statement
    assert isinstance(move, Move)
    if entry.seat in (None, state.turn) and state.seen and not replay.is_unsure:
        if not why_not(state, move, replay.hands.of(state.turn, state.moves_made)):
            return None
    longer = replay.with_entries((*replay.record.entries, entry))
    return new_error(replay, longer, replay.record.say)
