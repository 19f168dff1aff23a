"""The sides of a game as the standings name them: a player, a pair, or nobody."""

from collections.abc import Container, Iterable

from casino_notation import Game
from casino_notation.text.byes import means_nobody
from casino_notation.text.names import name_key

from .roster import Players


def halves_of(name: str) -> list[str]:
    halves = [half.strip() for half in name.split("&")]
    return halves if len(halves) == 2 and all(halves) else [name]


def team_name(people: Iterable[str]) -> str:
    return " & ".join(sorted(people, key=name_key))


def _people(name: str, listed: Container[str]) -> list[str]:
    """A pair that is written as one name is two people, unless the roster lists the pair."""
    halves = halves_of(name)
    spellings = name, " & ".join(halves), " & ".join(reversed(halves))
    return next(([spelling] for spelling in spellings if name_key(spelling) in listed), halves)


def sides_of(
    game: Game, players: Players, listed: Container[str], has_moves: bool
) -> tuple[list[str | None], list[str]]:
    """Each side's name, with None for the empty side of a bye, and then everyone at the table."""
    people = [
        [] if means_nobody(name) and not has_moves else _people(name, listed)
        for name in game.players
    ]
    names = players.in_one_game(tuple(name for seat in people for name in seat))
    known = iter(names)
    seats = [[half for _written in seat for half in halves_of(next(known))] for seat in people]
    sides = [
        team_name(name for seat in side for name in seats[seat]) or None for side in game.sides
    ]
    return sides, names
