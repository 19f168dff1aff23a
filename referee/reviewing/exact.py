"""Searches every line to the end of a deal in which nothing is hidden, by alpha-beta."""

from math import inf

from casino_notation.model import Move, side_of
from casino_notation.work import Budget

from ..game.legal import all_candidates
from ..game.play import apply, why_not
from ..game.scoring import Stakes
from ..game.state import State
from ..game.worth import worth_of
from .margins import expected_points, margin_of

_STEPS_A_MOVE = 25


def steps_to_look_at(state: State) -> int:
    """The ways to add up a table's cards double with every two more."""
    return 40 + (1 << state.loose.bit_count() // 2)


class ExactSearch:
    """One side makes its margin as large as it can, and the others make it small."""

    def __init__(self, state: State, stakes: Stakes, budget: Budget) -> None:
        self.side = side_of(state.setup.sides, state.turn)
        self.seats, self.stakes, self.budget = state.setup.sides[self.side], stakes, budget

    def moves(self, state: State) -> list[Move]:
        """The likeliest come first. Raises `OutOfSteps`."""
        self.budget.spend(steps_to_look_at(state))
        found = []
        for move in all_candidates(state, state.hand_of(state.turn)):
            self.budget.spend(_STEPS_A_MOVE)
            if not why_not(state, move):
                found.append(move)
        return sorted(found, key=lambda move: -worth_of(state, move))

    def margin(self, state: State, low: float = -inf, high: float = inf) -> float:
        """It is exact if it lies between `low` and `high`."""
        if state.is_over or not (moves := self.moves(state)):
            return margin_of(expected_points(state, self.stakes), self.side, self.stakes.away)
        is_ours = state.turn in self.seats
        for move in moves:
            found = self.margin(apply(state, move), low, high)
            low, high = (max(low, found), high) if is_ours else (low, min(high, found))
            if low >= high:
                break
        return low if is_ours else high
