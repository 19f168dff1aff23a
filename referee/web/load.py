"""Gives each request its allowance of work, and makes the heavy ones take turns."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from threading import Semaphore

from flask import Flask, Response, g, request

from casino_notation.work import Work, doing

#: Python runs one thread at a time, so each heavy request at work slows all the light ones.
HEAVY_AT_ONCE = 2
#: A request is heavy from the start if it has more bytes, and from when it has taken more steps.
LIGHT_SIZE = 128 * 2**10
LIGHT_STEPS = 100_000
#: Only these take turns. Others may hold locks, with which they must not wait.
_TAKING_TURNS = ("api", "page")


class _Job:
    """One request's work. With `turns` it needs one of them whenever it is heavy and at work."""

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

    def streamed(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        """It has no turn between the pieces, so a client that reads slowly holds up nobody."""
        pieces = iter(pieces)
        while True:
            with self.at_work():
                piece = next(pieces, None)
            if piece is None:
                return
            yield piece


def rehearsal() -> AbstractContextManager[Work]:
    """An allowance like the request's own, for a first reading that must end as the second will."""
    return doing(Work(g.job.size, g.job.work.watch))


def bound_requests(app: Flask) -> None:
    turns = Semaphore(HEAVY_AT_ONCE)

    @app.before_request
    def begin() -> None:
        size, waits = request.content_length or 0, request.blueprint in _TAKING_TURNS
        if waits and not size:  # some servers pass a chunked body on with no length
            size = len(request.get_data())
        is_a_tap = request.endpoint == "page.record" and size <= LIGHT_SIZE
        g.job, g.at_work = _Job(size, turns if waits and not is_a_tap else None), ExitStack()
        g.at_work.enter_context(g.job.at_work())

    @app.after_request
    def go_on(response: Response) -> Response:
        if job := g.get("job"):
            g.at_work.close()
            if job.work.cut_short:
                response.headers["Casino-Cut-Short"] = "true"
            if response.is_streamed and not response.direct_passthrough:  # that is a file
                response.response = job.streamed(response.iter_encoded())
        return response

    @app.teardown_request
    def end(_error: BaseException | None) -> None:
        if "at_work" in g:  # a view that fails may never get to `go_on`
            g.at_work.close()
