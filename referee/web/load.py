"""Gives each request its allowance of work, and makes the heavy ones take turns."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import Semaphore

from flask import g, request

from casino_notation.work import Work, doing

#: Python runs one thread at a time, so each heavy request at work slows all the light ones.
HEAVY_AT_ONCE = 2
#: A request is heavy if it has more bytes than this, or once it has taken more steps.
LIGHT_SIZE = 128 * 2**10
LIGHT_STEPS = 100_000
#: Only these blueprints take turns. An event's routes hold locks, and must not wait with them.
_TAKING_TURNS = ("api", "page")


class Job:
    """One request's work. Given `turns`, it takes one as soon as it proves to be heavy."""

    def __init__(self, size: int, turns: Semaphore | None) -> None:
        self.work = Work(size, self._watch)
        self.size, self._turns, self._has_turn = size, turns, False

    def _watch(self, steps: int) -> None:
        if self._turns and not self._has_turn and (steps > LIGHT_STEPS or self.size > LIGHT_SIZE):
            self._has_turn = self._turns.acquire()

    @contextmanager
    def at_work(self) -> Iterator[None]:
        try:
            self._watch(self.work.steps)
            with doing(self.work):
                yield
        finally:
            if self._turns and self._has_turn:
                self._has_turn = False
                self._turns.release()


def rehearsal() -> AbstractContextManager[Work]:
    """A separate allowance of the request's size, so that a trial run ends as the real one will."""
    return doing(Work(g.job.size, g.job.work.watch))


def job_for_request(turns: Semaphore) -> Job:
    size, waits = request.content_length or 0, request.blueprint in _TAKING_TURNS
    if waits and not size:  # some servers pass a chunked body on with no length
        size = len(request.get_data())
    is_a_tap = request.endpoint == "page.record" and size <= LIGHT_SIZE
    return Job(size, turns if waits and not is_a_tap else None)
