"""Answers each request in the language of its ?lang=. Accept-Language is ignored."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack

from flask import Flask, Response, g, request

from casino_notation.messages.language import language_named, speaking, spoken, spoken_tag

from .refusals import Refusal


def answer_in(code: str) -> None:
    """The rest of this request is in that language, and so is all of its answer."""
    g.setdefault("speech", ExitStack()).enter_context(speaking(code))


def _streamed(pieces: Iterable[bytes], code: str) -> Iterator[bytes]:
    """Between the pieces the thread may serve another request, in another language."""
    pieces = iter(pieces)
    while True:
        with speaking(code):
            piece = next(pieces, None)
        if piece is None:
            return
        yield piece


def _begin() -> None:
    answer_in("en")
    try:
        answer_in(language_named(request.args.get("lang") or "en"))
    except ValueError as error:
        raise Refusal(400, f"lang: {error}") from None


def _go_on(response: Response) -> Response:
    if not response.direct_passthrough:  # that is a file, the same in every language
        response.headers["Content-Language"] = spoken_tag()
        if response.is_streamed:
            response.response = _streamed(response.iter_encoded(), spoken())
    return response


def _end(_error: BaseException | None) -> None:
    g.pop("speech", ExitStack()).close()


def speak_as_asked(app: Flask) -> None:
    app.before_request(_begin)
    app.after_request(_go_on)
    app.teardown_request(_end)
