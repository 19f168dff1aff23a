"""Who takes part in the next round: players come late, sit out and withdraw."""

from collections.abc import Iterable
from typing import Literal

from casino_notation.files.encoding import text_of
from casino_notation.messages.language import _
from casino_notation.messages.prose import quoted
from casino_notation.text.lines import with_lf
from casino_notation.text.names import name_key, tidy

from .entrants import Entrants, Lines, lines_in, roster_line
from .errors import EventError, FolderError, NotNowError
from .folder import Event
from .names import ROSTER, SETTINGS

Presence = Literal["in", "out", "withdrawn"]


def _away(event: Event) -> tuple[set[str], dict[str, set[int]]]:
    """The sides that have withdrawn, and the rounds that each side sits out.

    A name that is not on the roster is refused, since its player would otherwise be paired.
    """
    settings, entrants = event.settings, event.entrants
    try:
        out: dict[str, set[int]] = {}
        for name, rounds in settings.sitting_out.items():
            out.setdefault(entrants.named(name), set()).update(rounds)
        return set(map(entrants.named, settings.withdrawn)), out
    except EventError as error:
        raise FolderError(f"{SETTINGS}: {error}") from None


def presence(event: Event, round: int) -> dict[str, Presence]:
    withdrawn, out = _away(event)
    return {
        side: "withdrawn" if side in withdrawn else "out" if round in out.get(side, ()) else "in"
        for side in event.entrants.sides
    }


def set_presence(event: Event, names: Iterable[str], to: Presence, round: int) -> list[str]:
    """A side is "out" for that round alone, and "withdrawn" until further notice."""
    with event.locked():
        sides = list(map(event.entrants.named, names))
        withdrawn, out = _away(event)
        for side in sides:
            (withdrawn.add if to == "withdrawn" else withdrawn.discard)(side)
            rounds = out.setdefault(side, set())
            (rounds.add if to == "out" else rounds.discard)(round)
        sitting_out = {side: sorted(rounds) for side, rounds in out.items() if rounds}
        event.write(
            event.with_settings({"withdrawn": sorted(withdrawn), "sitting-out": sitting_out})
        )
    return sides


def _write_roster(event: Event, text: str, wanted: Lines) -> Entrants:
    entrants = Entrants(wanted, event.settings.teams)
    try:
        is_right = list(lines_in(text.encode())[0].items()) == list(wanted.items())
    except EventError:
        is_right = False
    if not is_right:
        raise NotNowError(_("{file} cannot take that name; change it in an editor", file=ROSTER))
    event.write({event.path / ROSTER: text.encode()})
    return entrants


def _roster_text(event: Event) -> str:
    return with_lf(text_of((event.path / ROSTER).read_bytes())[0]).rstrip("\n") + "\n"


def _unused(event: Event, name: str, but: str | None = None) -> str:
    if not name_key(name):
        raise EventError(_("the name is empty"))
    if event.entrants.find(name) not in (None, but):
        raise NotNowError(_("{name} is on the roster already", name=quoted(name)))
    return tidy(name)


def add_side(event: Event, name: str) -> str:
    with event.locked():
        name = _unused(event, name)
        text = f"{_roster_text(event)}{roster_line(name)}\n"
        return _write_roster(event, text, event.entrants.lines | {name: []}).named(name)


def rename_side(event: Event, old: str, name: str) -> str:
    """The old name stays as an alias, so that no record needs to change."""
    with event.locked():
        entrants = event.entrants
        side = entrants.named(old)
        name, old = _unused(event, name, but=side), entrants.line_of[side]
        keys = dict.fromkeys([name_key(old), *entrants.lines[old]])
        aliases = [key for key in keys if key != name_key(name)]
        wanted = dict((name, aliases) if n == old else (n, a) for n, a in entrants.lines.items())
        was = name_key(roster_line(old, entrants.lines[old])).replace(" ", "")
        text = "\n".join(
            roster_line(name, aliases) if name_key(line).replace(" ", "") == was else line
            for line in _roster_text(event).split("\n")
        )
        return _write_roster(event, text, wanted).named(name)
