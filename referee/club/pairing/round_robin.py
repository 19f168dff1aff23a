"""The round robin: everyone meets everyone, also when players come late or leave."""

import math
from collections.abc import Sequence
from itertools import combinations

from . import swiss
from .circle import next_in_circle
from .field import GONE, Field, Round, seated
from .lookahead import Plan, Unmet, games_in, plan_for
from .situation import Draw, Met, Situation


def rounds_for_all(sides: int, at_a_board: int = 2) -> int:
    """The rounds it takes for all to meet. An odd number of sides needs one more, for the byes."""
    if at_a_board == 2:
        return sides - 1 + sides % 2
    return math.ceil((sides - 1) / (at_a_board - 1))


def _byes_owed(field: Field) -> list[int]:
    """All must end with as many chances to win, so a bye makes up for a game with one who left."""
    extra = [0] * field.size
    for board in (board for boards in field.rounds for board in boards):
        for side in set(board) - {GONE}:
            extra[side] += len(board) == 1 or GONE in board
    return [max(extra) - own for own in extra]


def _plan(unmet: Unmet, owed: list[int]) -> Plan:
    """The fewest rounds that are found to hold every game, with a round off for each bye."""
    games = sum(map(len, unmet)) // 2
    rounds = max(len(others) + byes for others, byes in zip(unmet, owed, strict=True))
    rounds = max(rounds, math.ceil(games / (len(unmet) // 2)))
    evened = unmet + [set()] * (len(unmet) % 2)
    while games_in(plan := plan_for(evened, rounds)) < games:
        rounds += 1
    return plan


def _off_the_schedule(field: Field, situation: Situation) -> Draw:
    """Only those who have yet to meet are paired. The others have a bye if one is owed to them."""
    times = {met for a, row in enumerate(field.met) for met in row[:a]}
    owed, cycle = _byes_owed(field), min(times)
    if cycle and any(owed) and len(times) == 1:  # the byes come before anyone meets again
        cycle -= 1
    unmet = [
        {b for b, met in enumerate(row) if met <= cycle and b != a}
        for a, row in enumerate(field.met)
    ]
    plan = _plan(unmet, owed)
    games: Round = max(plan, key=len)
    idle = set(range(field.size)).difference(*games)
    boards = seated(games, field, situation.lots()) + [(a,) for a in sorted(idle) if owed[a]]
    left, planned = len(plan) - 1, situation.rounds_left
    ends_early = not left and planned < rounds_for_all(field.size)
    is_replanned = not cycle and (left > planned or ends_early)
    named = swiss.as_a_draw(boards, field, situation).boards
    return Draw(named, rounds_left=left if is_replanned else None)


def _was_played_out(earlier: Sequence[Sequence[Met]]) -> bool:
    """Whether those of the last round have all met, as when a withdrawal ended it early."""
    met = {frozenset(board.sides) for boards in earlier for board in boards}
    last = [side for board in earlier[-1] for side in board.sides]
    return all(frozenset(two) in met for two in combinations(last, 2))


def draw(situation: Situation) -> Draw:
    """One that was planned with too few rounds for all to meet just avoids repeats."""
    earlier, field = situation.earlier, Field(situation.sides, {}, situation.earlier)
    if earlier and situation.seats == 2:
        if boards := next_in_circle(field):
            return swiss.as_a_draw(boards, field, situation)
        starters = sum(len(board.sides) for board in earlier[0])
        is_whole = len(earlier) + 1 + situation.rounds_left >= rounds_for_all(starters)
        if is_whole or _was_played_out(earlier):
            return _off_the_schedule(field, situation)
    return swiss.draw(situation, by_score=False)
