"""Bounds every search in steps and not in time, so that all machines answer alike.

A step is about a microsecond's work. A search has a `Budget`, which may have a limit of its own.
Inside `bounded_work`, the searches of one request are also bounded together. Each game then has a
*share* that goes by its length, and a game that needs more draws on the request's spare steps.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")
Kind = Literal["reading", "smudges", "disputes", "reviews"]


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
    "reviews": Allowance(40_000_000, 0, 40_000_000, 0),
}


class OutOfSteps(Exception):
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
_reader: ContextVar["Budget | None"] = ContextVar("reader", default=None)
_payer: ContextVar["Budget | None"] = ContextVar("payer", default=None)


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


class Budget:
    """One game's steps for one kind of search, or a `part` of those.

    `earned` is its share of a request's work, and may be raised as more of the game is read.
    """

    def __init__(self, kind: Kind, earned: int = 0, limit: int | None = None) -> None:
        self.earned = earned
        #: Whether a search has had to stop, and whether the request had no more work for it.
        self.is_spent = self._is_cut_short = False
        self._kind, self._limit = kind, limit
        self._used = self._shared = 0
        self._work, self._payer = _work.get(), _payer.get()
        self._whole: Budget | None = None

    def part(self, limit: int) -> "Budget":
        """For one search, so that it cannot starve the others."""
        part = Budget(self._kind, limit=limit)
        part._whole = self
        return part

    @property
    def cut_short(self) -> bool:
        return self._whole.cut_short if self._whole else self._is_cut_short

    @property
    def is_counted(self) -> bool:
        return self._work is not None

    def spend(self, steps: int) -> None:
        """Raises `OutOfSteps` if there are not so many left."""
        if self.is_spent or not self._allows(steps):
            self.is_spent = True
            raise OutOfSteps
        self._count(steps)

    def _allows(self, steps: int) -> bool:
        if self._limit is not None and self._used + steps > self._limit:
            return False
        if self._whole:
            return self._whole._allows(steps)
        work = None if self._payer else self._work
        if work and steps > self._share_left(work) + work.spare[self._kind]:
            self.give_up()
        return not self._is_cut_short

    def _share_left(self, work: Work) -> int:
        return min(self.earned - self._shared, work.to_share_out[self._kind])

    def _count(self, steps: int) -> None:
        self._used += steps
        if above := self._whole or self._payer:
            above._count(steps)
        elif work := self._work:
            own = min(steps, self._share_left(work))
            self._shared += own
            work.to_share_out[self._kind] -= own
            work.spare[self._kind] = max(0, work.spare[self._kind] - (steps - own))
            work.steps += steps
            if work.watch:
                work.watch(work.steps)

    def give_up(self) -> None:
        self._is_cut_short = True
        if self._work:
            self._work.cut_short = True

    def paying_for_lines(self) -> AbstractContextManager[None]:
        """Inside this, `spend_on_a_line` spends from this budget."""
        return _set(_reader, self)

    def paying_for_all(self) -> AbstractContextManager[None]:
        """Inside this, games are read and judged in full, and this budget is charged for it.

        A search that tries changes to a game must not take one that was cut short for a sound one.
        """
        return _set(_payer, self)


def spend_on_a_line(steps: int) -> None:
    """Raises `OutOfSteps`, but only inside `Budget.paying_for_lines`."""
    if budget := _reader.get():
        budget.spend(steps)
