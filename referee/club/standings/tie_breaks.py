"""The tie-breaks: their names, and the number that each gives a side."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from casino_notation.messages.language import _
from casino_notation.messages.prose import listed, quoted

from ..occasions.occasion import is_number
from .results import Result
from .scores import Side, outcome_of

Number = Fraction | int


class RankedField:
    """All the sides, with what Buchholz and Sonneborn-Berger make of the rounds not played.

    That follows FIDE's rules of 2024 for a Swiss event.
    """

    def __init__(self, sides: Mapping[str, Side]) -> None:
        self.sides = sides

    @cached_property
    def is_swiss(self) -> bool:
        sides = self.sides.values()
        has_rounds = all(game.occasion.round for side in sides for game in side.games)
        return has_rounds and any(len(side.opponents) < len(sides) - 1 for side in sides)

    @cached_property
    def _rounds(self) -> dict[str, set[int]]:
        """Nobody is absent from a round with a name, such as a final."""
        rounds: dict[str, set[int]] = {}
        for game in (game for side in self.sides.values() for game in side.games):
            if self.is_swiss and is_number(game.occasion.round):
                rounds.setdefault(game.occasion.event, set()).add(int(game.occasion.round))
        return rounds

    def absences(self, side: Side, only_last: bool = False) -> int:
        """From the events that it was in. The last have no game or free win after them."""
        count = 0
        for event in self._rounds.keys() & {game.occasion.event for game in side.games}:
            own, sat_out = (
                [g for g in games if g.occasion.event == event and is_number(g.occasion.round)]
                for games in (side.games, side.sat_out)
            )
            active = (g for g in own if only_last and (g.is_played or g.winner == side.name))
            last = max((int(game.occasion.round) for game in active), default=-1)
            missed = self._rounds[event] - {
                int(game.occasion.round) for game in (*own, *sat_out) if not _is_excused(game)
            }
            count += sum(number > last for number in missed)
        return count

    @cached_property
    def as_opponent(self) -> dict[str, Fraction]:
        """Each side's match points, with a draw for each round after it has left."""
        return {
            name: side.match_points + self.absences(side, True) * Fraction(side.scale.drawn)
            for name, side in self.sides.items()
        }


def _is_excused(game: Result) -> bool:
    """A bye that is ruled lost records an absence."""
    return len(game.points) == 1 and not game.leaders


def _head_to_head(side: Side, field: RankedField, tied: Sequence[Side]) -> Number:
    names = {each.name for each in tied}
    return side.points_from(g for g in side.games if len(names.intersection(g.points)) > 1)


def _difference(side: Side, field: RankedField, tied: Sequence[Side]) -> Number:
    def margin(game: Result) -> Number:
        own, others = game.points[side.name], len(game.points) - 1
        against = sum(game.points.values()) - own
        return own - (Fraction(against, others) if others > 1 else against)

    played = [margin(game) for game in side.games if game.is_played]
    unplayed = [game for game in side.games if not game.is_played]
    free = sum(side.name in game.leaders for game in unplayed)
    given_up = sum(margin(game) for game in unplayed if side.name not in game.leaders)
    return sum(played) + given_up + (Fraction(sum(played)) * free / len(played) if played else 0)


def _opponents(side: Side, field: RankedField, by_result: bool) -> Number:
    """Each game gives its opponents' average, so that a larger table is worth no more."""
    total = Fraction(0) if by_result else field.absences(side) * side.match_points
    for game in side.games:
        if (by_result and outcome_of(game, side.name) == "lost") or _is_excused(game):
            continue
        is_met = len(game.points) > 1 and (game.is_played or not field.is_swiss)
        others = [name for name in game.points if name != side.name] if is_met else [side.name]
        for name in others:
            is_drawn = by_result and game.winner is None and name in game.leaders
            points = field.as_opponent[name] if is_met else side.match_points
            total += points / (len(others) * (2 if is_drawn else 1))
    return total


_MEASURES: dict[str, Callable[[Side, RankedField, Sequence[Side]], Number]] = {
    "head-to-head": _head_to_head,
    "difference": _difference,
    "points": lambda side, field, tied: side.scored,
    "buchholz": lambda side, field, tied: _opponents(side, field, by_result=False),
    "sonneborn-berger": lambda side, field, tied: _opponents(side, field, by_result=True),
}
DEFAULT_TIE_BREAKS: tuple[str, ...] = ("head-to-head", "difference", "points")


def measured(name: str, tied: Sequence[Side], field: RankedField) -> dict[Side, Number]:
    """Each side's number by a tie-break, among the sides that are still level."""
    if name == "head-to-head" and not (len(tied) > 1 and all(s.has_met(tied) for s in tied)):
        return dict.fromkeys(tied, 0)
    measure = _MEASURES[name]
    if name == "head-to-head":
        return {side: measure(side, field, tied) for side in tied}
    return {side: side.with_its_average(measure(side, field, tied)) for side in tied}


def read_tie_breaks(text: str) -> tuple[str, ...]:
    """Reads `buchholz,sonneborn-berger`, or raises `ValueError`."""
    names, known = tuple(re.findall(r"[^\s,;]+", text.lower())), listed(_MEASURES)
    if not names:
        raise ValueError(
            _("give one or more tie-breaks, parted by commas; they are {names}", names=known)
        )
    for place, name in enumerate(names):
        if name not in _MEASURES:
            raise ValueError(
                _("{name} is no tie-break; they are {names}", name=quoted(name), names=known)
            )
        if name in names[:place]:
            raise ValueError(_("the tie-break {name} is given twice", name=name))
    return names
