"""Moves and the table as programs see them, with each card as text such as `10D`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple, cast, overload

from casino_notation import model
from casino_notation.model.cards import ENGLISH, cards_in, spell
from casino_notation.text.writer import move_text

from ..game.play import is_sweep
from ..game.state import State, cards_moved


def spelt(cards: int) -> tuple[str, ...]:
    return tuple(map(spell, cards_in(cards)))


class Build(NamedTuple):
    value: int
    cards: tuple[str, ...]
    #: A seat. None if nobody is known to own it.
    owner: int | None
    multiple: bool


class SpeltTable(NamedTuple):
    loose: tuple[str, ...] = ()
    builds: tuple[Build, ...] = ()


def table_in(state: State) -> SpeltTable:
    builds = (Build(b.value, spelt(b.cards), b.owner, b.multiple) for b in state.builds)
    return SpeltTable(spelt(state.loose), tuple(builds))


class Move:
    """One turn, as a `Board` gives it. `str(move)` is its notation.

    Two moves are equal if they do the same with the same cards, however those are grouped.
    """

    __slots__ = ("_move", "_state")

    def __init__(self, move: model.Move, state: State) -> None:
        self._move, self._state = move, state

    @property
    def kind(self) -> Literal["trail", "capture", "build"]:
        return cast("Literal['trail', 'capture', 'build']", self._move.kind)

    @property
    def seat(self) -> int:
        """Who makes it."""
        return self._state.turn

    @property
    def card(self) -> str:
        """The card from the hand."""
        return spell(self._move.card or 0)

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards that it takes from the table, or builds with. Those of a build are all here."""
        return spelt(cards_moved(self._state, self._move))

    @property
    def value(self) -> int | None:
        """The value that a build announces."""
        return self._move.value if self._move.kind == model.BUILD else None

    @property
    def sweep(self) -> bool:
        return is_sweep(self._state, self._move)

    def _meaning(self) -> tuple[object, ...]:
        move = self._move
        return move.kind, move.card, cards_moved(self._state, move), move.value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._meaning() == other._meaning()

    def __hash__(self) -> int:
        return hash(self._meaning())

    def __str__(self) -> str:
        return move_text(self._move, ENGLISH)

    def __repr__(self) -> str:
        return f"<Move {self}>"


def as_recorded(move: Move) -> model.Move:
    return move._move


def leader_in(move: Move) -> int | None:
    """Who made a move, if it was the first: a record may leave that open."""
    return None if move._state.moves_made else move._state.turn


def was_listed(move: object, state: State) -> bool:
    """Whether a move comes from the legal moves of this very state."""
    return isinstance(move, Move) and move._state is state


class LegalMoves(Sequence[Move]):
    """Moves that are found only as they are asked for, since a full table allows millions."""

    def __init__(self, moves: Iterator[Move], read: Callable[[str], Move | None]) -> None:
        self._rest, self._read = moves, read
        self._found: list[Move] = []

    def _find(self, count: int | None) -> list[Move]:
        """At least that many, if there are so many. None is all."""
        self._found += islice(
            self._rest, None if count is None else max(count - len(self._found), 0)
        )
        return self._found

    def __iter__(self) -> Iterator[Move]:
        given = 0
        while batch := self._find(given + 64)[given:]:
            given += len(batch)
            yield from batch

    def __len__(self) -> int:
        return len(self._find(None))

    def __bool__(self) -> bool:
        return bool(self._find(1))

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, int):
            return self._find(None if index < 0 else index + 1)[index]
        from_the_start = min(index.start or 0, index.stop or 0, index.step or 0) >= 0
        return self._find(index.stop if from_the_start else None)[index]

    def __contains__(self, move: object) -> bool:
        """A move, or its notation."""
        return super().__contains__(self._read(move) if isinstance(move, str) else move)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        shown = [*map(str, self[:20]), *["..."] * len(self[20:21])]
        return f"<LegalMoves {'; '.join(shown)}>"
