"""The event that is served, and who is asking."""

import hmac
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex

from flask import Response, current_app, request

from casino_notation import Game
from casino_notation.messages.language import _, ngettext, spoken
from casino_notation.messages.prose import quoted
from casino_notation.text.names import name_key
from referee.club.event.codes import Holder, device_key, director_key, fingerprint, holder_of
from referee.club.event.errors import EventError
from referee.club.event.folder import Event
from referee.club.event.tally import boards_in, tally_of
from referee.club.event.views import public_view
from referee.club.players.register import halves_of
from referee.judging import judge_by
from referee.reports.plain import dumps

from ..network import address_for_phones, host_of, is_from_this_machine, is_our_name
from ..refusals import Refusal
from .guessing import Guesses

PAPER = "/ui/event/paper"
#: In seconds. However many are watching, the folder is read for them no more often than this.
_FRESH = 1.0


@dataclass
class Served:
    event: Event
    guesses: Guesses = field(default_factory=Guesses)
    #: Whether any other machine has got through since the server was started.
    is_reached: bool = False
    #: For each language and round, the time at which the public view goes stale, and its JSON.
    _shown: dict[tuple[str, int], tuple[float, str]] = field(default_factory=dict)
    _showing: threading.Lock = field(default_factory=threading.Lock)

    def for_everyone(self, round: int) -> str:
        with self._showing:
            shown = self._shown.get((spoken(), round))
            if shown is None or time.monotonic() > shown[0]:
                view = dumps(public_view(self.event, round) | {"address": phones_address()})
                shown = self._shown[spoken(), round] = time.monotonic() + _FRESH, view
            return shown[1]

    def is_playing(self, game: Game) -> bool:
        """It goes by the names, since a record's tags are easily left out."""
        players = set(map(name_key, game.players))
        tally = tally_of(self.event, is_a_glance=True) if self.event.is_set_up else {}
        playing = (board.result for board in boards_in(tally) if board.result.fault)
        is_theirs = any(
            players == {name_key(n) for side in r.names for n in halves_of(side)} for r in playing
        )
        return is_theirs and not judge_by(game).finished

    def show_anew(self) -> None:
        with self._showing:
            self._shown.clear()


def served() -> Served:
    found: Served = current_app.extensions["event"]
    return found


def listening_on() -> str:
    """Another WSGI server does not say, and is taken to listen everywhere."""
    return str(current_app.config.get("LISTENING_ON", "0.0.0.0"))


def _chosen_address() -> str:
    with suppress(EventError, OSError):  # a fault in the settings is told by other routes
        return served().event.settings.address
    return ""


def phones_address() -> str | None:
    port = request.environ.get("SERVER_PORT", "80")
    return address_for_phones(_chosen_address(), listening_on(), port)


def is_the_laptop() -> bool:
    return is_from_this_machine(request, listening_on())


def look_at_the_caller() -> None:
    host = host_of(request.url_root)
    if not (host and (is_our_name(host) or host == host_of(_chosen_address()))):
        said = _(
            "{host} is not this event's address; if it should be, give it as the setting {name}",
            host=quoted(host),
            name="address",
        )
        raise Refusal(400, said)
    served().is_reached |= not is_the_laptop()


def _takes_the_key() -> bool:
    """On the laptop the key crosses no network, and at an https address it does so unseen."""
    chosen = _chosen_address()
    is_secure = chosen.startswith("https://") and host_of(chosen) == host_of(request.url_root)
    return is_the_laptop() or is_secure


def may_direct() -> bool:
    """Whether the page may ask for a key here, and send it."""
    return _takes_the_key() or device_key(served().event) is not None


def _unknown(detail: str) -> Refusal:
    return Refusal(401, detail, headers={"WWW-Authenticate": "Bearer"})


def caller() -> Holder:
    scheme, _space, secret = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise _unknown(_("a code is needed, as in {header}", header="Authorization: Bearer CODE"))
    holder = holder_of(served().event, secret)
    wait = served().guesses.wait_for(request.remote_addr or "", fingerprint(secret), bool(holder))
    if wait:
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
    holder = caller()
    if isinstance(holder, tuple):
        raise Refusal(403, _("that is a board's code, and this needs the director's key"))
    if holder == "director" and not _takes_the_key():
        raise Refusal(
            403, _("the director's key works on the laptop only; let this device in from there")
        )


def _pass() -> tuple[str, str]:
    """A cookie's name and value. It does not give the key away, and opens only pages to print."""
    event = served().event
    key = (director_key(event) if _takes_the_key() else device_key(event) or token_hex()).encode()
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
