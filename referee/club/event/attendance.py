"""Who takes part in the next round: players come late, sit out and withdraw."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from casino_notation.files.encoding import text_of
from casino_notation.messages.language import _
from casino_notation.messages.prose import quoted
from casino_notation.text.lines import with_lf
from casino_notation.text.names import name_key, tidy

from .boards import boards_of
from .entrants import Entrants, Lines, as_a_team, is_read_as, roster_line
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


def _with_away(event: Event, withdrawn: set[str], out: dict[str, set[int]]) -> dict[Path, bytes]:
    sitting_out = {side: sorted(rounds) for side, rounds in out.items() if rounds}
    return event.with_settings({"withdrawn": sorted(withdrawn), "sitting-out": sitting_out})


def withdrawn_from(event: Event) -> frozenset[str]:
    return frozenset(filter(None, map(event.entrants.find, event.settings.withdrawn)))


def sides_paired(event: Event) -> set[str]:
    return {side for board in boards_of(event, *event.rounds()) for side in board.sides}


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
        event.write(_with_away(event, withdrawn, out))
    return sides


def _write_roster(
    event: Event, text: str, wanted: Lines, more: dict[Path, bytes] | None = None
) -> Entrants:
    entrants = Entrants(wanted, event.settings.teams)
    if not is_read_as(text.encode(), wanted):
        raise NotNowError(_("{file} cannot take that change; make it in an editor", file=ROSTER))
    event.write({event.path / ROSTER: text.encode()} | (more or {}))
    return entrants


def _roster_text(event: Event) -> str:
    return with_lf(text_of((event.path / ROSTER).read_bytes())[0]).rstrip("\n") + "\n"


def _with_line(event: Event, name: str, new: str) -> str:
    """The roster's text, with something else in place of one entry's line."""
    was = name_key(roster_line(name, event.entrants.lines[name])).replace(" ", "")
    lines = _roster_text(event).split("\n")[:-1]
    return "".join(new if name_key(line).replace(" ", "") == was else f"{line}\n" for line in lines)


def _unused(event: Event, name: str, but: str | None = None) -> str:
    if not name_key(name):
        raise EventError(_("the name is empty"))
    if event.entrants.find(name) not in (None, but):
        raise NotNowError(_("{name} is on the roster already", name=quoted(name)))
    return as_a_team(tidy(name)) if event.settings.teams else tidy(name)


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
        text = _with_line(event, old, f"{roster_line(name, aliases)}\n")
        return _write_roster(event, text, wanted).named(name)


def remove_side(event: Event, name: str) -> str:
    """For an entry that is a mistake. One who has been paired can only withdraw."""
    with event.locked():
        entrants, (withdrawn, out) = event.entrants, _away(event)
        side = entrants.named(name)
        if side in sides_paired(event):
            raise NotNowError(_("{name} has a game already, and can only withdraw", name=side))
        old = entrants.line_of[side]
        out.pop(side, None)
        wanted = {name: aliases for name, aliases in entrants.lines.items() if name != old}
        settings = _with_away(event, withdrawn - {side}, out)
        _write_roster(event, _with_line(event, old, ""), wanted, settings)
    return side
