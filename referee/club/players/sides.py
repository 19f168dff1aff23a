"""The sides of a game as the standings name them: a player, a pair, or nobody."""

from collections.abc import Iterable

from casino_notation import Game
from casino_notation.text.byes import means_nobody
from casino_notation.text.names import name_key, partners_in

from .register import Register


def team_name(people: Iterable[str]) -> str:
    return " & ".join(sorted(people, key=name_key))


def people_in(game: Game, registers: Iterable[Register], has_moves: bool) -> list[list[str]]:
    """The people on each side, after each register has had its say. A bye's side is empty."""
    seats = [[] if means_nobody(n) and not has_moves else partners_in(n) for n in game.players]
    sides = [[name for seat in side for name in seats[seat]] for side in game.sides]
    for register in registers:
        sides = register.sides(sides)
    return sides
