"""The API and the page. Any WSGI server can run `referee.web:create_app()`."""

from collections.abc import Iterable
from os import PathLike
from os.path import splitext
from pathlib import Path
from typing import Any

from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider

from casino_notation import limits

from ..reports.plain import dumps
from . import api, page, refusals
from .origins import allow_origins
from .scope import scope_requests

__all__ = ["create_app"]

#: What the page may load. The offline page states it in a meta element.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
# Python asks the registry on Windows, which may call a script plain text. No browser runs that.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


def _guarded(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", f"{POLICY}; frame-ancestors 'none'")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


class _Json(DefaultJSONProvider):
    """A route that returns a dict gets the same JSON as the commands write."""

    def response(self, *args: Any, **kwargs: Any) -> Response:
        return api.answer([dumps(*args)])


class _App(Flask):
    json_provider_class = _Json

    def send_static_file(self, filename: str) -> Response:
        response = super().send_static_file(filename)
        response.content_type = _TYPES.get(splitext(filename)[1], response.content_type)
        return response


def create_app(cors: Iterable[str] = (), event: str | PathLike[str] | None = None) -> Flask:
    """The service. It stores nothing, unless `event` names the folder of a tournament to run.

    `cors` holds the origins, such as `https://example.org`, whose pages may call the API.
    """
    app = _App(__name__)
    # Werkzeug cuts a chunked body at this length in silence, so it must let one byte too many in.
    app.config["MAX_CONTENT_LENGTH"] = limits.REQUEST_SIZE + 1
    app.config["MAX_FORM_MEMORY_SIZE"] = limits.REQUEST_SIZE + 1
    app.register_blueprint(api.routes)
    app.register_blueprint(page.routes)
    scope_requests(app)
    refusals.handle_errors(app)
    if event is not None:
        from .event import add_event  # the offline page has none of its libraries

        add_event(app, Path(event))
    app.after_request(_guarded)
    allow_origins(app, [cors] if isinstance(cors, str) else cors)
    return app
