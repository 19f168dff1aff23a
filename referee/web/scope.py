"""What holds while one request is answered: its language, its allowance of work and its turn.

The language is that of `?lang=`. Accept-Language is ignored. Heavy requests take turns.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from threading import Semaphore

from flask import Flask, Response, g, request

from casino_notation.messages.language import (
    language_named,
    on_the_page,
    speaking,
    spoken,
    spoken_tag,
)
from casino_notation.work import Work, doing

from .refusals import Refusal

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


def _job_for_request(turns: Semaphore) -> Job:
    size, waits = request.content_length or 0, request.blueprint in _TAKING_TURNS
    if waits and not size:  # some servers pass a chunked body on with no length
        size = len(request.get_data())
    is_a_tap = request.endpoint == "page.record" and size <= LIGHT_SIZE
    return Job(size, turns if waits and not is_a_tap else None)


def answer_in(code: str) -> None:
    """The rest of this request is in that language, and so is all of its answer."""
    g.scope.enter_context(speaking(code))


def _streamed(pieces: Iterator[bytes], job: Job, code: str) -> Iterator[bytes]:
    """A long answer is made after the request has ended, so each piece enters the scope anew.

    It has no turn between the pieces, so a client that reads slowly holds up nobody.
    """
    while True:
        with speaking(code), job.at_work():
            piece = next(pieces, None)
        if piece is None:
            return
        yield piece


def scope_requests(app: Flask) -> None:
    turns = Semaphore(HEAVY_AT_ONCE)

    @app.before_request
    def enter() -> None:
        g.scope = ExitStack()
        answer_in("en")  # an unknown language is refused in English
        try:
            answer_in(language_named(request.args.get("lang") or "en"))
        except ValueError as error:
            raise Refusal(400, f"lang: {error}") from None
        g.scope.callback(on_the_page.reset, on_the_page.set(request.path.startswith("/ui/")))
        g.job = _job_for_request(turns)
        g.scope.enter_context(g.job.at_work())

    @app.after_request
    def describe(response: Response) -> Response:
        if response.direct_passthrough:  # a file, which is the same in every language
            return response
        response.headers["Content-Language"] = spoken_tag()
        if job := g.get("job"):
            if job.work.cut_short:
                response.headers["Casino-Cut-Short"] = "true"
            if response.is_streamed:
                response.response = _streamed(response.iter_encoded(), job, spoken())
        return response

    @app.teardown_request
    def leave(_error: BaseException | None) -> None:
        g.pop("scope", ExitStack()).close()
