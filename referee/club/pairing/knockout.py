"""The knock-out: each game of a match is a round, and the winners go on to the next stage."""

from .bracket import Bracket, Match
from .situation import Draw, Sides, Situation


def _seeds(places: int) -> list[int]:
    """From the top of the bracket down, so that the best two can meet only in the final."""
    order = [0]
    while len(order) < places:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def _first_round(sides: list[str]) -> list[Sides]:
    """The places that nobody fills are opposite the top seeds."""
    seeds = _seeds(2 ** (len(sides) - 1).bit_length())
    pairs = zip(seeds[::2], seeds[1::2], strict=True)
    return [tuple(sides[seed] for seed in pair if seed < len(sides)) for pair in pairs]


def _next_game(match: Match) -> Sides:
    """The first deal alternates."""
    return match.games[-1].sides[::-1] if match.games else tuple(match.players)


def draw(situation: Situation) -> Draw:
    if not situation.earlier:
        return Draw(_first_round(list(situation.sides)))
    due, present = Bracket(situation.earlier, situation.matches).due(), set(situation.sides)
    boards = list(map(_next_game, due))
    gone = frozenset(side for board in boards for side in board) - present
    return Draw(boards, rounds_left=None if due else -1, forfeiting=gone)
