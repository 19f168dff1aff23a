"""The sides that take part, as the event's roster lists them. A side is a player or a team."""

import re
from collections.abc import Iterable

from casino_notation.messages.language import _
from casino_notation.messages.prose import did_you_mean, quoted
from casino_notation.text.names import (
    in_double_quotes,
    means_nobody,
    name_key,
    names_several,
    partners_in,
    tidy,
)

from ..players.register import halves_of, team_name
from ..players.roster import Roster, RosterError, roster_of
from ..players.roster_file import read_roster
from .errors import EventError

MOST_SIDES = 1000
_LONGEST_NAME = 100

#: Each line of a roster: a name and its aliases.
Lines = dict[str, list[str]]


def roster_in(data: bytes, is_literal: bool) -> Roster:
    try:
        roster = read_roster(data, is_literal)
    except RosterError as error:
        raise EventError(str(error)) from None
    for refusal in (*roster.unclear.values(), *roster.repeats):
        raise EventError(refusal)
    return roster


def lines_of(roster: Roster) -> Lines:
    lines: Lines = {}
    for key, name in roster.items():
        lines.setdefault(name, []).extend([key] * (key != name_key(name)))
    return lines


def lines_in(data: bytes) -> Lines:
    """The roster that an event keeps."""
    return lines_of(roster_in(data, is_literal=True))


def is_read_as(data: bytes, lines: Lines) -> bool:
    """Whether a roster that an event keeps would give just these lines, in this order."""
    try:
        return list(lines_in(data).items()) == list(lines.items())
    except EventError:
        return False


def as_a_team(name: str) -> str:
    """`Ada and Bo` as `Ada & Bo`."""
    return " & ".join(partners_in(name))


def in_pairs(lines: Lines) -> Lines:
    """A roster of single players as teams: the first with the second, and so on."""
    names = list(lines)
    if len(names) % 2:
        raise EventError(_not_a_team(names[-1]))
    return {f"{one} & {other}": [] for one, other in zip(names[::2], names[1::2], strict=True)}


def _written(name: str) -> str:
    return in_double_quotes(name) if re.search('[,;:=#"]', name) else name


def roster_line(name: str, aliases: Iterable[str] = ()) -> str:
    return " = ".join(map(_written, [name, *aliases]))


def _not_a_team(name: str) -> str:
    fields = {"name": quoted(name), "example": '"Anna Berg & Carl Eng"'}
    return _("{name} has no partner; write each team on one line, as in {example}", **fields)


def _check(name: str) -> None:
    if (
        len(name) > _LONGEST_NAME
        or not name.replace("\u200c", "").replace("\u200d", "").isprintable()
    ):
        fields = {"name": quoted(name), "most": _LONGEST_NAME}
        raise EventError(_("{name} is no name: it must be at most {most} letters", **fields))
    if means_nobody(name):
        raise EventError(
            _("{name} means a bye, which needs no line; give a player's whole name", name=name)
        )


def lined_up(alias: list[str], partners: list[str]) -> list[str]:
    """A team's alias may name the partners in the other order."""
    turned = alias[::-1]
    is_turned = any(name_key(a) == name_key(b) for a, b in zip(turned, partners, strict=True))
    return turned if is_turned else alias


class Entrants:
    """Raises `EventError` for a roster that cannot be seated."""

    def __init__(self, lines: Lines, teams: bool, singles: bool = False) -> None:
        if len(lines) > MOST_SIDES:
            raise EventError(_("an event takes at most {most:,} players", most=MOST_SIDES))
        self.lines = lines
        people: Lines = {}
        #: Each side as the standings name it, with its line of the roster.
        self.line_of: dict[str, str] = {}
        self._sides: dict[str, str] = {}
        for name, aliases in lines.items():
            halves = halves_of(name)
            if teams and len(halves) != 2:
                raise EventError(_not_a_team(name))
            if singles and names_several(name):
                said = _(
                    "{name} reads as a team, and changing partners are single players",
                    name=quoted(name),
                )
                raise EventError(said)
            side = team_name(halves)
            self.line_of[side] = name
            self._sides |= dict.fromkeys(map(name_key, [name, side, *aliases]), side)
            split = [lined_up(p, halves) for p in map(halves_of, aliases) if len(p) == len(halves)]
            for index, person in enumerate(halves):
                _check(person)
                if name_key(person) in people:
                    raise EventError(_("{name} is on the roster twice", name=person))
                people[name_key(person)] = [person, *(parts[index] for parts in split)]
        try:
            #: The name for each spelling, as the standings want it.
            self.roster = roster_of({name: others for name, *others in people.values()})
        except RosterError as error:
            raise EventError(str(error)) from None

    @property
    def sides(self) -> list[str]:
        return list(self.line_of)

    def find(self, name: str) -> str | None:
        in_order = name_key(team_name(partners_in(tidy(name))))
        return self._sides.get(name_key(name)) or self._sides.get(in_order)

    def named(self, name: str) -> str:
        """The side that a name or an alias stands for."""
        if side := self.find(name):
            return side
        said = _("{name} is not on the roster", name=quoted(name))
        raise EventError("; ".join(filter(None, [said, did_you_mean(name, self.sides)])))
