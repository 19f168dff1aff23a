"""A round at boards of two: the best pairing that leaves the later rounds their new meetings."""

from collections.abc import Sequence
from itertools import chain, combinations
from random import Random

from .field import Field, Round, in_order, ranked
from .lookahead import Plan, after, games_in, is_roomy, most_games, plan_again, plan_for
from .matching import NEIGHBOURS, WHOLE_FIELD, Costs, cheapest, nearby, next_cheapest

#: If the best pairing spoils a later round, EFFORT // size**2 others are worked out.
EFFORT = 20_000


def paired(field: Field, rounds: int, random: Random) -> Round:
    """Pairs the first of `rounds` rounds."""
    boards = _Pairing(field, random).looking_ahead(rounds)
    return [tuple(side for side in board if side < field.size) for board in boards]


class _Pairing:
    """An odd field gets one more side, the last, and to meet it is to have the bye."""

    def __init__(self, field: Field, random: Random) -> None:
        self.field, self.bye = field, field.size
        self.met, self.order = field.met, ranked(field, random)
        if field.size % 2:
            rows = [[*row, byes] for row, byes in zip(field.met, field.free_wins, strict=True)]
            self.met = [*rows, [*field.free_wins, 0]]
            self.order.append(self.bye)
        self.size = len(self.met)
        self.repeats = [sum(times - 1 for times in row if times) for row in self.met]
        # When everyone has met everyone, a new cycle starts and they count as strangers again.
        cycles = min(min(row[:a]) for a, row in enumerate(self.met) if a)
        self.unmet = [
            {b for b, times in enumerate(row) if times == cycles and b != a}
            for a, row in enumerate(self.met)
        ]
        self.lots = [int(random.random() * 2**31) for _ in self.met]

    def cost(self, a: int, b: int) -> int:
        """Of pairing two sides, where `a < b`. The weightiest aim of a draw comes first."""
        field, again = self.field, b not in self.unmet[a]
        repeat = again, self.met[a][b] ** 2, again and b == self.bye
        spread = again * (self.repeats[a] + self.repeats[b])
        # A lot for each pair leaves one best pairing, whichever way the library breaks its ties.
        lot = self.lots[a] * self.lots[b] % 65_521
        if b == self.bye:
            return in_order(*repeat, spread, field.scores[a], 0, -field.games[a], 0, lot)
        gap = (field.scores[a] - field.scores[b]) ** 2
        clash = max(0, field.deals_owed[a] * field.deals_owed[b])
        return in_order(*repeat, spread, 0, gap, 0, clash, lot)

    def total(self, boards: Round) -> int:
        return sum(self.cost(*board) for board in boards)

    def best_for(self, sides: Sequence[int]) -> tuple[Round, Costs]:
        """The best pairing of sides in order of rank, and the pairs that it was chosen from."""
        reach = NEIGHBOURS
        while len(sides) > max(WHOLE_FIELD, reach):
            pairs = set(nearby(sides, reach, lambda a, b: b in self.unmet[a]))
            costs: Costs = {pair: self.cost(*pair) for pair in sorted(pairs)}
            if boards := cheapest(costs, len(sides)):
                return boards, costs
            reach *= 4
        costs = {pair: self.cost(*pair) for pair in combinations(sorted(sides), 2)}
        boards = cheapest(costs, len(sides))
        assert boards is not None, "an even number can be paired when anyone may meet anyone"
        return boards, costs

    def filled(self, boards: Round) -> Round:
        seated = set(chain(*boards))
        return boards + self.best_for([side for side in self.order if side not in seated])[0]

    def plan(self, rounds: int) -> Plan:
        """Plans up to `rounds` rounds, but no further than the new meetings reach."""
        longest = max(map(len, self.unmet))
        ahead = min(rounds, longest)
        plan, full = plan_for(self.unmet, ahead), ahead * self.size // 2
        if games_in(plan) == full:
            return plan
        if most_games(self.unmet, ahead) == full:
            played = [[(*t, self.bye) if len(t) == 1 else t for t in r] for r in self.field.rounds]
            if old := plan_again(self.unmet, ahead, played):
                return old
        # By Vizing's theorem, one round more has room for every meeting that is left.
        return plan_for(self.unmet, ahead + 1) if rounds > ahead else plan

    def looking_ahead(self, rounds: int) -> Round:
        best, costs = self.best_for(self.order)
        if rounds == 1 or is_roomy(self.unmet, rounds):
            return best
        plan = self.plan(rounds)
        fullest = max(map(len, plan))
        safe = min((self.filled(one) for one in plan if len(one) == fullest), key=self.total)
        for boards in chain([best], next_cheapest(costs, best, EFFORT // self.size**2)):
            if self.total(boards) >= self.total(safe):
                break
            needed = games_in(plan) - sum(b in self.unmet[a] for a, b in boards)
            left, later = after(self.unmet, boards), len(plan) - 1
            if most_games(left, later) >= needed:
                if games_in(plan_for(left, later, needed)) >= needed:
                    return boards
        return safe
