"""What a player's page says of all that player's games. There is no rating: too few are played."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from casino_notation.messages.language import _, spoken
from casino_notation.text.names import name_key
from referee.reports.prizes import prizes_in

from ..players.alphabet import in_alphabet
from ..players.register import halves_of
from ..standings.scores import outcome_of
from .contents import Played

#: How many games had each outcome.
Outcomes = Counter[str]


class Taken(NamedTuple):
    """In how many deals a prize was taken, of those whose records show who took it."""

    prize: str
    times: int
    deals: int


class Career(NamedTuple):
    outcomes: Outcomes
    #: The points a game, over the games that have points. None if none has.
    average: float | None
    opponents: list[tuple[str, Outcomes]]
    partners: list[tuple[str, Outcomes]]
    taken: list[Taken]


def _most_met(records: dict[str, Outcomes]) -> list[tuple[str, Outcomes]]:
    return sorted(records.items(), key=lambda r: (-r[1].total(), in_alphabet(r[0], spoken())))


def _taken(games: Iterable[tuple[Played, int]]) -> Iterator[Taken]:
    titles = _("Most cards"), _("Most spades"), _("Big casino"), _("Little casino"), _("A sweep")
    deals = [(prizes_in(deal), side) for game, side in games for deal in game.verdict.deals]
    for at, title in enumerate(titles):
        known = [numbers[side] for prizes, side in deals if (numbers := prizes[at])]
        if known:
            yield Taken(title, sum(map(bool, known)), len(known))


def career_of(name: str, games: Iterable[Played]) -> Career:
    """Of a player or a team. Only games that count and were played at a table are in it."""
    key, is_a_team = name_key(name), len(halves_of(name)) > 1
    outcomes, points, placed = Outcomes(), list[int](), list[tuple[Played, int]]()
    opponents, partners = dict[str, Outcomes](), dict[str, Outcomes]()
    for game in games:
        if game.reason or not (result := game.result).is_played:
            continue
        people = {side: [side] if is_a_team else halves_of(side) for side in result.points}
        own = next(side for side, names in people.items() if key in map(name_key, names))
        outcome = outcome_of(result, own)
        outcomes[outcome] += 1
        points += [result.points[own]] * result.has_points
        placed.append((game, list(result.points).index(own)))
        for side, names in people.items():
            for other in (each for each in names if name_key(each) != key):
                (partners if side == own else opponents).setdefault(other, Outcomes())[outcome] += 1
    average = round(sum(points) / len(points), 1) if points else None
    return Career(
        outcomes, average, _most_met(opponents), _most_met(partners), list(_taken(placed))
    )
