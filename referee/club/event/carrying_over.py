"""Takes the players and the settings of an earlier event for a new one."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from casino_notation.messages.language import _, ngettext
from casino_notation.messages.prose import listed

from ..players.register import halves_of
from ..season.evenings import qualifier_of
from .entrants import roster_line
from .errors import EventError, NotNowError
from .folder import Event
from .rounds import refuse_while_games_are_out
from .settings import written_values
from .standings import has_more_rounds, standings_after
from .tally import tally_of

#: Each setting that shapes an event, and those that make no sense once it is another.
_GOING_WITH = {
    "system": ("rounds", "best-of", "third-place", "partners"),
    "partners": ("system", "best-of", "third-place", "teams"),
    "teams": ("partners",),
    "seats": ("partners",),
}


class TieError(NotNowError):
    """Several are level at the cut, and there is no room for them all."""

    def __init__(self, tied: list[str], places: int) -> None:
        said = ngettext(
            "{names} are level, and there is room for {count} of them",
            "{names} are level, and there is room for {count} of them",
            places,
            names=listed(tied),
        )
        super().__init__(said)
        self.tied, self.places = tied, places


class Carried(NamedTuple):
    roster: bytes
    settings: dict[str, object]
    remarks: list[str]


def events_beside(event: Event) -> dict[str, Event]:
    """By the names of their folders, the latest first."""
    found = []
    with suppress(OSError):
        for path in event.path.resolve().parent.iterdir():
            with suppress(EventError, OSError):
                if (other := Event(path)).settings:
                    found.append((path.stat().st_mtime, path.name, other))
    return {name: other for _time, name, other in sorted(found, key=lambda f: f[:2], reverse=True)}


def with_its_qualifiers(event: Event) -> list[Event]:
    """As far as they lie beside it. The first of them comes first."""
    found = [event]
    others = [e for e in events_beside(event).values() if not e.path.samefile(event.path)]
    while (
        at := qualifier_of(found[0].settings.qualifier, [e.settings.mark for e in others])
    ) is not None:
        found.insert(0, others.pop(at))
    return found


def _best(earlier: Event, top: int, chosen: Collection[str]) -> tuple[list[str], list[str]]:
    """In the order of the standings, and the remarks on that."""
    tally = tally_of(earlier)
    refuse_while_games_are_out(tally)
    rows = [
        r for r in standings_after(earlier, tally)["standings"] if earlier.entrants.find(r["name"])
    ]
    staying = [row for row in rows if not row["withdrawn"]]
    if not 2 <= top <= len(staying):
        said = _(
            "the standings have {count} to take from, and {top} are asked for",
            count=len(staying),
            top=top,
        )
        raise EventError(
            said if top > 1 else _("an event needs at least two players or teams on its roster")
        )
    cut = staying[top - 1]["rank"]
    above = [row["name"] for row in staying if row["rank"] < cut]
    tied = [row["name"] for row in staying if row["rank"] == cut]
    picked = list(dict.fromkeys(map(earlier.entrants.named, chosen))) or tied
    if len(above) + len(picked) != top or not {*picked} <= {*tied}:
        raise TieError(tied, top - len(above))
    passed = [row["name"] for row in rows if row["withdrawn"] and row["rank"] <= cut]
    remarks = [_("{name} has withdrawn, and is passed over", name=name) for name in passed]
    remarks += [_("the earlier event has rounds left to play")] * has_more_rounds(earlier, tally)
    return above + picked, remarks


def _settings_from(
    earlier: Event, given: Mapping[str, object], top: int | None
) -> dict[str, object]:
    own = written_values(earlier.settings)
    dropped = {"name", "seed"}
    for key, going in _GOING_WITH.items():
        if key in given and given[key] != own[key]:
            dropped.update(going)
    if earlier.settings.is_knockout or (earlier.settings.system == "round-robin" and top):
        dropped.add("rounds")
    values = {key: value for key, value in own.items() if key not in dropped} | dict(given)
    has_pairs = values.get("teams") or values.get("partners") == "changing"
    if "seats" not in given and (
        has_pairs or earlier.settings.has_pairs or values.get("system") == "knockout"
    ):
        del values["seats"]
    return values | ({"qualifier": earlier.settings.mark} if top else {})


def carried_over(
    earlier: Event, given: Mapping[str, object], top: int | None, chosen: Collection[str]
) -> Carried:
    """`given` overrides the earlier settings. `chosen` go on from a tie at the cut."""
    earlier.require_settings()
    entrants, settings = earlier.entrants, _settings_from(earlier, given, top)
    sides, remarks = (entrants.sides, []) if top is None else _best(earlier, top, chosen)
    names = [entrants.line_of[side] for side in sides]
    lines = [roster_line(name, entrants.lines[name]) for name in names]
    if earlier.settings.teams and not settings.get("teams"):
        lines = [roster_line(partner) for name in names for partner in halves_of(name)]
    return Carried("".join(f"{line}\n" for line in ["Name", *lines]).encode(), settings, remarks)
