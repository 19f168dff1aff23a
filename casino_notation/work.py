"""Bounds the searches of one request together, in steps, so that all machines answer alike.

A step is about a microsecond's work. Each game has a *share* of steps that goes by its length, so
no game can use up another's. A game that needs more draws on spare steps that all have in common.
Outside `bounded_work`, nothing is counted and nothing is cut short.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")
Kind = Literal["reading", "smudges", "disputes"]


class Allowance(NamedTuple):
    #: The spare steps of the smallest request, how many each byte adds, and the most there are.
    spare: int
    spare_a_byte: int
    most_spare: int
    #: The most that the games' shares come to together.
    most_shared_out: int


#: Each kind of search is counted apart, so a text reads the same whatever is then done with it.
ALLOWANCES: dict[Kind, Allowance] = {
    "reading": Allowance(1_000_000, 5, 5_000_000, 20_000_000),
    "smudges": Allowance(1_000_000, 5, 5_000_000, 5_000_000),
    "disputes": Allowance(2_000_000, 10, 6_000_000, 6_000_000),
}


class OutOfWork(Exception):
    pass


class Work:
    """What one request may still do. `watch` is told the steps so far, each time they grow."""

    def __init__(self, size: int, watch: Callable[[int], None] | None = None) -> None:
        self.steps = 0
        self.cut_short = False
        self.watch = watch
        self.spare = {
            kind: min(a.spare + a.spare_a_byte * size, a.most_spare)
            for kind, a in ALLOWANCES.items()
        }
        self.to_share_out = {kind: a.most_shared_out for kind, a in ALLOWANCES.items()}


_work: ContextVar[Work | None] = ContextVar("work", default=None)
_reader: ContextVar["Share | None"] = ContextVar("reader", default=None)
_payer: ContextVar["Share | None"] = ContextVar("payer", default=None)


@contextmanager
def _set(variable: ContextVar[T], value: T) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


@contextmanager
def doing(work: Work) -> Iterator[Work]:
    """Goes on with an allowance, as for the next piece of an answer that is streamed."""
    with _set(_work, work), _set(_payer, None), _set(_reader, None):
        yield work


def bounded_work(size: int) -> AbstractContextManager[Work]:
    """A fresh allowance for `size` bytes of input, also inside another.

    Games are read lazily, so they must be both read and judged inside it.
    """
    return doing(Work(size))


class Share:
    """One game's steps for one kind of search. `earned` may be raised as more of it is read."""

    def __init__(self, kind: Kind, earned: int = 0) -> None:
        self.earned = earned
        self.cut_short = False
        self._kind, self._used = kind, 0
        self._work, self._payer = _work.get(), _payer.get()

    @property
    def is_counted(self) -> bool:
        return self._work is not None

    def _own(self, work: Work) -> int:
        return min(self.earned - self._used, work.to_share_out[self._kind])

    def at_most(self, steps: int) -> int:
        """So many steps, or fewer if no more are left."""
        if self._work is None or self._payer:
            return steps
        return min(steps, self._own(self._work) + self._work.spare[self._kind])

    def count(self, steps: int) -> None:
        """Notes steps that have been taken. Going a little over costs no other game its share."""
        if self._payer:
            self._payer.count(steps)
        elif work := self._work:
            own = min(steps, self._own(work))
            self._used += own
            work.to_share_out[self._kind] -= own
            work.spare[self._kind] = max(0, work.spare[self._kind] - (steps - own))
            work.steps += steps
            if work.watch:
                work.watch(work.steps)

    def spend(self, steps: int) -> None:
        """Raises `OutOfWork` if there are not so many left."""
        if self.at_most(steps) < steps:
            self.give_up()
            raise OutOfWork
        self.count(steps)

    def give_up(self) -> None:
        self.cut_short = True
        if self._work:
            self._work.cut_short = True

    def paying_for_lines(self) -> AbstractContextManager[None]:
        """Inside this, `spend_on_a_line` spends from this share."""
        return _set(_reader, self)

    def paying_for_all(self) -> AbstractContextManager[None]:
        """Inside this, games are read and judged in full, and this share is charged afterwards.

        A search that tries changes to a game must not take one that was cut short for a sound one.
        """
        return _set(_payer, self)


def spend_on_a_line(steps: int) -> None:
    """Raises `OutOfWork`, but only inside `Share.paying_for_lines`."""
    if share := _reader.get():
        share.spend(steps)
