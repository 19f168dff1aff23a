"""The clock of the round that is being played. It is kept on the disk, by the server's time."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, TypedDict

from casino_notation.messages.language import _

from .errors import EventError, NotNowError
from .folder import Event
from .settings import MOST_MINUTES

_FILE = "clock.json"


class ClockJson(TypedDict):
    state: Literal["ready", "running", "paused", "out"]
    #: In seconds.
    left: float


class _Clock(NamedTuple):
    round: int
    #: While it runs, the time at which it runs out. Else the seconds that are left.
    ends_at: float | None
    left: float


def _stored(event: Event) -> _Clock | None:
    """A file that is damaged is a clock that has not been started."""
    with suppress(FileNotFoundError, ValueError, TypeError):
        round, ends_at, left = json.loads((event.own / _FILE).read_bytes())
        if round == event.last_round:
            return _Clock(round, ends_at and float(ends_at), float(left))
    return None


def without_a_clock(event: Event) -> dict[Path, None]:
    """For a new round, in the form that `Event.write_whole` takes."""
    return {event.own / _FILE: None}


def ran_out_at(event: Event) -> float | None:
    clock = _stored(event) if event.settings.minutes else None
    return clock.ends_at if clock and clock.ends_at and clock.ends_at <= time.time() else None


def clock_of(event: Event, round: int) -> ClockJson | None:
    """Only an open round has one."""
    minutes = event.settings.minutes
    if not (minutes and round) or event.is_closed(round):
        return None
    if (clock := _stored(event)) is None:
        return {"state": "ready", "left": 60 * minutes}
    if clock.ends_at is None:
        return {"state": "paused", "left": clock.left}
    left = max(clock.ends_at - time.time(), 0)
    return {"state": "running" if left else "out", "left": left}


def require_clock(event: Event) -> ClockJson:
    if (now := clock_of(event, event.last_round)) is None:
        said = _(
            "there is no clock; it takes an open round, and the setting {name}", name="minutes"
        )
        raise NotNowError(said)
    return now


def set_clock(event: Event, action: str, minutes: int = 0) -> None:
    """`action` is start, pause or extend. To extend one that has run out starts it again."""
    with event.locked():
        round, now = event.last_round, require_clock(event)
        if action == "extend" and not 0 < minutes <= MOST_MINUTES:
            raise EventError(
                _("it must be a whole number from {least} to {most}", least=1, most=MOST_MINUTES)
            )
        if now["state"] == "out" and action != "extend":
            return
        left = now["left"] + 60 * minutes * (action == "extend")
        runs = action == "start" or (action == "extend" and now["state"] in ("running", "out"))
        clock = _Clock(round, time.time() + left if runs else None, left)
        event.write({event.own / _FILE: json.dumps(clock).encode()})
