"""What holds while one request is answered: its language and its allowance of work.

The language is that of `?lang=`. Accept-Language is ignored.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from threading import Semaphore

from flask import Flask, Response, g, request

from casino_notation.messages.language import (
    language_named,
    on_the_page,
    speaking,
    spoken,
    spoken_tag,
)

from .load import HEAVY_AT_ONCE, Job, job_for_request
from .refusals import Refusal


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
        g.job = job_for_request(turns)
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
