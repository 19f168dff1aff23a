"""Pairs the games of two files, in whatever order they come."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import islice

from casino_notation import Game
from casino_notation.model import Deal, Move
from casino_notation.text.names import plain_words
from referee.club.occasions.occasion import occasion_of

from .players import seats_in_common

#: So many cards played in a row are found in no other game.
_RUN = 8
#: How many sheets with one clue in common are looked at for a game.
_LOOKED_AT = 20

_Clues = Callable[[Game], list[Hashable]]


def _runs(game: Game) -> list[Hashable]:
    """From each end of each deal, so that one dropped line does not shift them all."""
    runs: list[Hashable] = []
    for deal in game.deals:
        cards = [e.statement.card for e in deal.entries if isinstance(e.statement, Move)]
        runs += [
            run for run in (tuple(cards[:_RUN]), tuple(cards[-_RUN:])) if len(set(run)) == _RUN
        ]
    return runs


def _round(game: Game) -> str:
    return occasion_of(game).round


def _names(game: Game) -> Hashable:
    return frozenset(" ".join(plain_words(name)) for name in game.players)


def _tags(game: Game) -> Hashable:
    return _names(game), occasion_of(game)._replace(part="")


def _number(game: Game) -> int | None:
    return Deal(game.heading, ()).number


def _words(game: Game) -> list[str]:
    return [word for name in game.players for word in plain_words(name)]


#: What two sheets of one game may have in common, the surest first.
_TIERS: list[_Clues] = [
    lambda game: [(_tags(game), _number(game), *_runs(game))],
    lambda game: [(_round(game), run) for run in _runs(game)],
    _runs,
    lambda game: [(_tags(game), _number(game))],
    lambda game: [_tags(game)],
    lambda game: [(_names(game), _round(game))],
    lambda game: [(word, _round(game)) for word in _words(game)],
    lambda game: [_names(game)],
    lambda game: [*_words(game)],
]


def _may_pair(game: Game, other: Game, same_play: bool) -> bool:
    rounds = {_round(game), _round(other)} - {""}
    return (same_play or len(rounds) < 2) and seats_in_common(game, other) is not None


def paired(
    games: Sequence[Game], others: Sequence[Game]
) -> Iterator[tuple[Game | None, Game | None]]:
    """Each game with its other sheet, if it has one. Then the other sheets that are left over."""
    partners: dict[int, int] = {0: 0} if len(games) == len(others) == 1 else {}
    for clues in _TIERS:
        taken = set(partners.values())
        waiting: dict[Hashable, dict[int, None]] = {}
        for number, other in enumerate(others):
            for clue in () if number in taken else clues(other):
                waiting.setdefault(clue, {})[number] = None
        for index, game in enumerate(games):
            if index in partners:
                continue
            near = (n for clue in clues(game) for n in islice(waiting.get(clue, ()), _LOOKED_AT))
            found = next((n for n in near if _may_pair(game, others[n], clues is _runs)), None)
            if found is not None:
                partners[index] = found
                for clue in clues(others[found]):
                    waiting[clue].pop(found, None)
    for index, game in enumerate(games):
        yield game, others[partners[index]] if index in partners else None
    taken = set(partners.values())
    yield from ((None, other) for number, other in enumerate(others) if number not in taken)


def twin_of(games: Sequence[Game], index: int) -> int | None:
    """Which other one of the games is a sheet of the same game, by its play or by its tags."""
    game, runs = games[index], set(_runs(games[index]))
    for at, other in enumerate(games):
        is_alike = _round(game) and (_tags(game), _number(game)) == (_tags(other), _number(other))
        is_same = is_alike or not runs.isdisjoint(_runs(other))
        if at != index and is_same and _may_pair(game, other, same_play=False):
            return at
    return None
