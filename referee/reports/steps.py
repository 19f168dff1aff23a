"""A replayed deal as a series of pictures of the table."""

from collections.abc import Iterator
from typing import NamedTuple

from casino_notation.model import BUILD, CAPTURE, Entry

from ..engine.duties import Hand
from ..engine.replay import Play
from ..engine.script import CARDS_IN_A_HAND
from ..engine.table import Table, builds_used
from ..engine.voice import Voice


class Step(NamedTuple):
    """The deal after some moves. Step 0, before the first, has no entry and no seat."""

    move: int
    entry: Entry | None
    seat: int | None
    #: What the move took from the table, or built with.
    moved: int
    table: Table
    hands: list[Hand]
    #: The cards that each seat has captured.
    piles: list[int]


def hands_at(play: Play, moves_made: int) -> list[Hand]:
    if moves_made >= play.length:
        return [Hand(0)] * play.players
    return [play.hands.of(seat, moves_made) for seat in range(play.players)]


def steps_of(play: Play) -> Iterator[Step]:
    piles = [0] * play.players
    yield Step(0, None, None, 0, play.tables[0], hands_at(play, 0), piles)
    for index, table in enumerate(play.tables[1:]):
        seat, move, moved = play.seat_of(index), play.move_at(index), play.cards_moved(index)
        if move.kind == CAPTURE:
            piles = piles.copy()
            piles[seat] |= move.played | moved
        yield Step(
            index + 1,
            play.script.moves[index],
            seat,
            moved,
            table,
            hands_at(play, index + 1),
            piles,
        )


def starts_a_hand(play: Play, moves_made: int) -> bool:
    return 0 < moves_made < play.length and moves_made % (CARDS_IN_A_HAND * play.players) == 0


def step_text(step: Step, play: Play, say: Voice) -> str:
    """The move in a sentence, without a full stop."""
    if step.seat is None:
        return "the position" if play.is_position else f"{say.player(play.seat_of(-1))} deals"
    index = step.move - 1
    move, player = play.move_at(index), say.player(step.seat)
    card = say.cards(move.played)
    groups = ", ".join(" + ".join(map(say.card, group)) for group in move.groups)
    if move.kind == CAPTURE:
        return f"{player} takes {groups} with {card}" + ", a sweep" * (index in play.sweeps)
    if move.kind == BUILD:
        raised = any(build.value != move.value for build in builds_used(play.tables[index], move))
        return f"{player} {'raises to' if raised else 'builds'} {move.value}: {card} on {groups}"
    return f"{player} trails {card}"


def ending_text(play: Play, say: Voice) -> str | None:
    """Why the replay stops where it does, if that needs saying."""
    if play.slip:
        return "the replay stops here, at an error in the record"
    if play.gap:
        return "the play from here on was not seen"
    if not (play.is_complete and play.last_table.cards):
        return None
    left = say.cards(play.last_table.cards)
    if play.last_capture is None:
        return f"nobody captured, so nobody gets {left}"
    return f"{say.player(play.seat_of(play.last_capture))} captured last, and gets {left}"
