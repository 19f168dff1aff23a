"""A replayed deal as a series of pictures of the table."""

from collections.abc import Iterator
from typing import NamedTuple

from casino_notation.messages.language import _
from casino_notation.model import BUILD, CAPTURE, Entry, Move

from ..game.play import is_sweep
from ..game.state import Hand, State, builds_used, cards_moved
from ..judging.play.replay import Replay
from ..messages.voice import Voice


class Step(NamedTuple):
    """The deal after some moves. The first step, before any move, has no entry and no move."""

    entry: Entry | None
    move: Move | None
    before: State
    after: State
    hands: list[Hand]

    @property
    def number(self) -> int:
        return self.after.moves_made

    @property
    def moved(self) -> int:
        """What the move took from the table, or built with."""
        return cards_moved(self.before, self.move) if self.move else 0


def _hands(replay: Replay, state: State) -> list[Hand]:
    seats = range(state.setup.players)
    return [Hand(0) if state.is_over else replay.hands.of(seat, state.moves_made) for seat in seats]


def has_steps(replay: Replay) -> bool:
    return bool(replay.record.moves or replay.states[0].seen)


def steps_of(replay: Replay) -> Iterator[Step]:
    record, states = replay.record, replay.states
    yield Step(None, None, states[0], states[0], _hands(replay, states[0]))
    for index, after in enumerate(states[1:]):
        hands = _hands(replay, after)
        yield Step(record.moves[index], record.move_at(index), states[index], after, hands)


def step_text(step: Step, say: Voice) -> str:
    """The move in a sentence, without a full stop."""
    text = move_sentence(step.before, step.move, say)
    return _("{move}; new hands are dealt", move=text) if step.after.starts_a_hand else text


def move_sentence(state: State, move: Move | None, say: Voice) -> str:
    if move is None:
        dealer = say.player(state.setup.dealer)
        return _("the position") if state.setup.is_position else _("{player} deals", player=dealer)
    fields = {
        "player": say.player(state.turn),
        "card": say.cards(move.played),
        "cards": say.groups(move.groups),
        "value": move.value,
    }
    if move.kind == CAPTURE and is_sweep(state, move):
        return _("{player} takes {cards} with {card}, a sweep", **fields)
    if move.kind == CAPTURE:
        return _("{player} takes {cards} with {card}", **fields)
    if move.kind != BUILD:
        return _("{player} trails {card}", **fields)
    if any(build.value != move.value for build in builds_used(state, move)):
        return _("{player} raises to {value}: {card} on {cards}", **fields)
    return _("{player} builds {value}: {card} on {cards}", **fields)


def ending_text(replay: Replay, say: Voice) -> str | None:
    """Why the replay stops where it does, if that needs saying."""
    if replay.stop:
        return _("the replay stops here, at an error in the record")
    if replay.gap:
        return _("the play from here on was not seen")
    left, last = say.cards(replay.last.table.cards), replay.last.last_capture
    if not (replay.is_complete and left):
        return None
    if last is None:
        return _("nobody captured, so nobody gets {cards}", cards=left)
    return _("{player} captured last, and gets {cards}", player=say.player(last.seat), cards=left)
