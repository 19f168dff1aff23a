"""The routes that `casino serve --event` adds."""

from pathlib import Path

from flask import Flask, Response, request

from casino_notation.messages.language import _
from casino_notation.messages.system import is_disk_full, reason_for
from referee.club.event.errors import BusyError, EventError, FolderError, NotFoundError, NotNowError
from referee.club.event.folder import Event

from ..refusals import Refusal
from . import director, hall, paper
from .access import Served, look_at_the_caller

_STATUSES = {NotFoundError: 404, NotNowError: 409, FolderError: 503, BusyError: 503}


def _refused(error: EventError) -> Response:
    headers = {"Retry-After": "2"} if isinstance(error, BusyError) else {}
    return Refusal(_STATUSES.get(type(error), 422), str(error), headers=headers).response()


def _not_stored(error: OSError) -> Response:
    if is_disk_full(error):
        return Refusal(507, _("the director's disk is full, so this was not stored")).response()
    why = reason_for(error)
    return Refusal(503, _("the event's folder cannot be used: {why}", why=why)).response()


def _never_cached(response: Response) -> Response:
    if (request.blueprint or "").startswith("event"):
        response.headers["Cache-Control"] = "no-store"
    return response


def add_event(app: Flask, folder: Path) -> None:
    app.extensions["event"] = Served(Event(folder))
    for module in hall, director, paper:
        app.register_blueprint(module.routes)
    app.register_error_handler(EventError, _refused)
    app.register_error_handler(OSError, _not_stored)
    app.before_request(look_at_the_caller)
    app.after_request(_never_cached)
