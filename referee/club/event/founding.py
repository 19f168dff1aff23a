"""Sets up a new event in a folder, and changes its settings."""

import secrets
from collections.abc import Iterator, Mapping

from casino_notation.messages.language import _
from casino_notation.messages.prose import quoted

from ..pairing.round_robin import rounds_for_all
from ..players.register import halves_of
from .codes import director_key
from .entrants import (
    Entrants,
    Lines,
    as_a_team,
    in_pairs,
    is_read_as,
    lines_of,
    roster_in,
    roster_line,
)
from .errors import EventError, NotNowError
from .folder import Event
from .names import OWN, ROSTER, SETTINGS
from .settings import MOST_ROUNDS, Settings, new_file, settings_of, written_values


def entries_in(data: bytes, teams: bool, is_literal: bool = False) -> tuple[Lines, list[str]]:
    """Who a roster as it is brought would enter, and what the director should look at."""
    roster = roster_in(data, is_literal)
    lines = {as_a_team(n) if teams else n: aliases for n, aliases in lines_of(roster).items()}
    remarks = roster.remarks
    for title in roster.titles:
        remarks.append(_("{text} is taken for a title, and not a player", text=quoted(title)))
    for text in map(quoted, roster.joined):
        said = _("{text} is taken for one player; for several, use a line for each", text=text)
        remarks.append(said)
    if teams and all(len(halves_of(name)) == 1 for name in lines):
        lines = in_pairs(lines)
        remarks.append(_("the roster has no teams, so each two lines in a row are partners"))
    return lines, remarks


def require_enough(sides: int, settings: Settings) -> None:
    if settings.has_changing_partners and sides < 4:
        raise EventError(_("changing partners need at least four players"))
    if sides < 2:
        raise EventError(_("an event needs at least two players or teams on its roster"))


def _planned(values: dict[str, object], settings: Settings, sides: int) -> Iterator[str]:
    """Settles the number of rounds in `values`, and says what the director should know of it."""
    if settings.is_knockout:
        if values.pop("rounds", None):
            yield _(
                "a knock-out goes on until it has a champion, whatever number of rounds is given"
            )
        return
    enough = rounds_for_all(sides, settings.sides_at_a_board)
    if settings.system == "round-robin":
        values.setdefault("rounds", min(enough, MOST_ROUNDS))
    if "rounds" not in values:
        raise EventError(_("a Swiss event needs --rounds"))
    rounds = settings_of(values).rounds
    if settings.has_changing_partners:
        if rounds > (enough := sides * (sides - 1) // 2 // (sides // 4 * 2)):
            yield _("after round {round}, players will have the same partner again", round=enough)
    elif rounds > enough:
        yield _("after round {round}, players will have to meet again", round=enough)
    elif rounds < enough and settings.system == "round-robin":
        yield _("it takes {rounds} rounds for everyone to meet", rounds=enough)


def set_up(
    event: Event, roster: bytes, given: Mapping[str, object], is_literal: bool = False
) -> list[str]:
    """Returns what the director should look at. Nothing is written unless all is in order.

    A roster `is_literal` if each of its lines is a name, as in one that an event has kept.
    """
    values = {"name": event.path.resolve().name[:200], "seed": secrets.randbelow(10**6), **given}
    has_pairs = values.get("teams") or values.get("partners") == "changing"
    values.setdefault("seats", 4 if has_pairs else 2)
    settings = settings_of({"rounds": 1} | values)
    lines, remarks = entries_in(roster, settings.teams, is_literal)
    sides = len(Entrants(lines, settings.teams, settings.has_changing_partners).sides)
    require_enough(sides, settings)
    remarks += _planned(values, settings, sides)
    values |= {"rules": settings.rules.name, "language": settings.language}
    text = "".join(f"{roster_line(name, aliases)}\n" for name, aliases in lines.items())
    if not is_read_as(text.encode(), lines):  # as when the first player is called Name
        text = f"Name\n{text}"
    files = {event.path / ROSTER: text.encode(), event.path / SETTINGS: new_file(values)}
    _refuse_a_used_folder(event)
    if (event.path / ROSTER).exists():
        if (event.path / ROSTER).read_bytes() != roster:
            raise NotNowError(_("the folder has a {file} that would be lost", file=ROSTER))
        if is_read_as(roster, lines):
            del files[event.path / ROSTER]
        else:
            files[event.own / ROSTER] = roster
            names = {"file": ROSTER, "folder": OWN}
            remarks.append(_("{file} now holds only the names; yours is kept in {folder}", **names))
    with event.locked():
        _refuse_a_used_folder(event)
        director_key(event)
        event.write(files)
    return remarks


def _refuse_a_used_folder(event: Event) -> None:
    if event.is_set_up or event.rounds():
        raise NotNowError(_("this folder holds an event already"))


def change_settings(event: Event, changes: Mapping[str, object]) -> None:
    """The records of rounds that are paired already keep their event's name, rules and language."""
    with event.locked():
        files, now = event.with_settings(changes), event.settings
        wanted = settings_of(written_values(now) | dict(changes))
        if wanted.teams != now.teams:
            raise NotNowError(_("an event cannot change between players and teams"))
        formats = {(each.partners, each.is_knockout, each.best_of) for each in (now, wanted)}
        if (len(formats) > 1 and event.last_round) or wanted.rounds < event.last_round:
            raise NotNowError(_("round {round} is paired already", round=event.last_round))
        event.write(files)
