"""The event that is served, and who is asking."""

import hmac
import threading
import time
from dataclasses import dataclass, field

from flask import Response, current_app, request

from casino_notation.messages.language import _, ngettext, spoken
from referee.club.event.codes import Holder, director_key, fingerprint, holder_of
from referee.club.event.folder import Event
from referee.club.event.views import public_view
from referee.reports.plain import dumps

from ..refusals import Refusal
from .guessing import Guesses

PAPER = "/ui/event/paper"
#: In seconds. However many are watching, the folder is read for them no more often than this.
_FRESH = 1.0


@dataclass
class Served:
    event: Event
    guesses: Guesses = field(default_factory=Guesses)
    #: For each language, the time at which the public view goes stale, and its JSON.
    _shown: dict[str, tuple[float, str]] = field(default_factory=dict)
    _showing: threading.Lock = field(default_factory=threading.Lock)

    def for_everyone(self) -> str:
        with self._showing:
            shown = self._shown.get(spoken())
            if shown is None or time.monotonic() > shown[0]:
                view = dumps(public_view(self.event))
                shown = self._shown[spoken()] = time.monotonic() + _FRESH, view
            return shown[1]

    def show_anew(self) -> None:
        with self._showing:
            self._shown.clear()


def served() -> Served:
    found: Served = current_app.extensions["event"]
    return found


def _unknown(detail: str) -> Refusal:
    return Refusal(401, detail, headers={"WWW-Authenticate": "Bearer"})


def caller() -> Holder:
    scheme, _space, secret = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise _unknown(_("a code is needed, as in {header}", header="Authorization: Bearer CODE"))
    holder = holder_of(served().event, secret)
    if wait := served().guesses.wait_for(
        request.remote_addr or "", fingerprint(secret), bool(holder)
    ):
        detail = ngettext(
            "too many wrong codes; try again in {count} second",
            "too many wrong codes; try again in {count} seconds",
            wait,
        )
        raise Refusal(429, detail, headers={"Retry-After": str(wait)})
    if holder is None:
        raise _unknown(_("that code is not known; it is mistyped, or the board has a new one"))
    return holder


def require_director() -> None:
    if caller() != "director":
        raise Refusal(403, _("that is a board's code, and this needs the director's key"))


def _pass() -> tuple[str, str]:
    """A cookie's name and value. It does not give the key away, and opens only pages to print."""
    key = director_key(served().event).encode()
    port = request.environ.get("SERVER_PORT", "")
    return f"casino-paper-{port}", hmac.new(key, b"paper", "sha256").hexdigest()


def with_pass(response: Response) -> Response:
    """A link cannot send the key, so the pages to print are opened with a cookie."""
    response.set_cookie(
        *_pass(), path=request.script_root + PAPER, httponly=True, samesite="Strict"
    )
    return response


def without_pass(response: Response) -> Response:
    response.delete_cookie(_pass()[0], path=request.script_root + PAPER)
    return response


def require_pass() -> None:
    name, value = _pass()
    if not hmac.compare_digest(request.cookies.get(name, "").encode(), value.encode()):
        if "Authorization" not in request.headers:
            raise _unknown(_("open this from the director's screen"))
        require_director()
