"""Changing partners: single players are drawn into new pairs, at tables of four.

A player is a place in the roster. A seating lists them four by four, each beside the partner.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from random import Random

from .field import Round, in_order, pick, shuffled
from .lookahead import Plan, games_in, plan_for
from .situation import Draw, Sides, Situation

_AND = " & "
#: How many seatings are tried before the plan's own, and how many swaps each player gets in one.
TRIES, SWAPS = 4, 80
#: How many searches may miss a plan before it is taken that there is none.
SEARCHES = 3


def _key(a: int, b: int) -> tuple[int, int]:
    return (a, b) if a < b else (b, a)


def _pairs_in(seating: Sequence[int]) -> Round:
    return [_key(a, b) for a, b in zip(seating[::2], seating[1::2], strict=True)]


class _Past:
    """What the earlier rounds say of those who play now."""

    def __init__(self, situation: Situation) -> None:
        places = {name: place for place, name in enumerate(situation.sides)}
        self.size = len(places)
        self.partnered, self.opposed = Counter[tuple[int, ...]](), Counter[tuple[int, ...]]()
        self.sat_out, self.games, self.dealt = Counter[int](), Counter[int](), Counter[int]()
        for board in (board for boards in situation.earlier for board in boards):
            teams = [[places[n] for n in side.split(_AND) if n in places] for side in board.sides]
            (self.games if len(teams) > 1 else self.sat_out).update(a for t in teams for a in t)
            self.partnered.update(_key(*team) for team in teams if len(team) == 2)
            if len(teams) == 2:
                self.opposed.update(_key(a, b) for a in teams[0] for b in teams[1])
            if board.dealer in places and not board.is_forfeit:
                self.dealt[places[board.dealer]] += 1
        #: The same in every round, so that a plan's turns to sit out hold from one to the next.
        self.queue = shuffled(range(self.size), Random(situation.seed.encode("utf-8", "replace")))

    def turns_to_sit_out(self, rounds: int) -> list[set[int]]:
        """Those who have sat out least go first, and among them those who have played most."""
        sat_out, turns = self.sat_out.copy(), []
        for _round in range(rounds):
            waiting = sorted(
                self.queue, key=lambda a: (sat_out[a], -self.games[a] - self.sat_out[a])
            )
            turns.append(set(waiting[: self.size % 4]))
            sat_out.update(turns[-1])
        return turns

    def strangers(self, besides: Round) -> list[set[int]]:
        """For each player, those who have been the partner as seldom as any two have."""
        everyone, taken = range(self.size), set(besides)
        is_whole = len(self.partnered) == self.size * (self.size - 1) // 2
        least = min(self.partnered.values()) if is_whole else 0
        return [
            {
                b
                for b in everyone
                if b != a and self.partnered[k := _key(a, b)] == least and k not in taken
            }
            for a in everyone
        ]


def _plan(strangers: list[set[int]], turns: list[set[int]]) -> Plan | None:
    """New partners for everyone in each of these rounds, if a search finds them."""
    pairs = sum(len(strangers) - len(out) for out in turns) // 2
    for a, others in enumerate(strangers):
        if len(others) < sum(a not in out for out in turns):
            return None
    plans = (plan_for(strangers, len(turns), pairs, turns, lot) for lot in range(SEARCHES))
    return next((plan for plan in plans if games_in(plan) == pairs), None)


class _Seater:
    def __init__(self, past: _Past, situation: Situation) -> None:
        self.past, self.random = past, situation.lots()
        self.scores = [round(100 * situation.scores.get(name, 0)) for name in situation.sides]

    def cost(self, table: Sequence[int]) -> int:
        """An old partner outweighs any old opponents, and those outweigh any gap in the scores."""
        (a, b, c, d), past = table, self.past
        partners = past.partnered[_key(a, b)] ** 2 + past.partnered[_key(c, d)] ** 2
        opponents = sum(past.opposed[_key(one, other)] ** 2 for one in (a, b) for other in (c, d))
        scores = [self.scores[player] for player in table]
        return in_order(partners, opponents, (max(scores) - min(scores)) ** 2)

    def total(self, seating: list[int]) -> int:
        return sum(self.cost(seating[at : at + 4]) for at in range(0, len(seating), 4))

    def mended(self, seating: list[int], width: int) -> list[int]:
        """Keeps each swap that is no worse: of two players, or with a `width` of 2 of two pairs."""
        places = range(0, len(seating), width)

        def swap(one: int, other: int) -> None:
            here, there = slice(one, one + width), slice(other, other + width)
            seating[here], seating[there] = seating[there], seating[here]

        for _swap in range(SWAPS * len(places) if len(seating) > 4 or width == 1 else 0):
            one = pick(places, self.random)
            near = places[max(one // width - 24, 0) : one // width + 24]
            other = pick(near, self.random)
            tables = [slice(at, at + 4) for at in {one // 4 * 4, other // 4 * 4}]
            before = sum(self.cost(seating[table]) for table in tables)
            swap(one, other)
            if sum(self.cost(seating[table]) for table in tables) > before:
                swap(one, other)
        return seating

    def free(self, playing: list[int]) -> list[int]:
        by_score = sorted(shuffled(playing, self.random), key=lambda a: -self.scores[a])
        return self.mended(by_score, 1)

    def keeping(self, pairs: Round) -> list[int]:
        by_score = sorted(pairs, key=lambda pair: -sum(self.scores[a] for a in pair))
        return self.mended([a for pair in by_score for a in pair], 2)


def _seating(past: _Past, seater: _Seater, turns: list[set[int]]) -> list[int]:
    """The best seating that leaves new partners for as many later rounds as can have them."""
    playing, strangers = [a for a in range(past.size) if a not in turns[0]], past.strangers([])
    tries = TRIES if past.size <= 40 else 1
    found = sorted((seater.free(playing) for _try in range(tries)), key=seater.total)
    new = [seating for seating in found if all(b in strangers[a] for a, b in _pairs_in(seating))]
    # By Dirac's theorem, all can have a new partner while each has half the field left.
    if new and min(map(len, strangers)) - len(turns) - 3 >= past.size // 2:
        return new[0]
    for rounds in range(len(turns), 0, -1):
        if plan := _plan(strangers, turns[:rounds]):
            safe = (
                seater.keeping(one)
                for one, out in zip(plan, turns, strict=False)
                if out == turns[0]
            )
            for seating in chain(new, safe):
                if _plan(past.strangers(_pairs_in(seating)), turns[1:rounds]) is not None:
                    return seating
            return seater.keeping(plan[0])
    return found[0]


def _table(four: list[int], past: _Past, names: Sequence[str]) -> Sides:
    """Whoever has dealt first least often sits last, and so does it now."""
    dealer = min(four, key=lambda a: (past.dealt[a], -past.games[a]))
    teams = [sorted(team, key=lambda a: a == dealer) for team in (four[:2], four[2:])]
    teams.sort(key=lambda team: dealer in team)
    return tuple(_AND.join(names[a] for a in team) for team in teams)


def draw(situation: Situation) -> Draw:
    """It takes at least four. Those who sit out get a board each, at the end."""
    past, names = _Past(situation), situation.sides
    seater = _Seater(past, situation)
    turns = past.turns_to_sit_out(max(situation.rounds_left, 0) + 1)
    seating = _seating(past, seater, turns)
    tables = [seating[at : at + 4] for at in range(0, len(seating), 4)]
    tables.sort(key=lambda four: -sum(seater.scores[a] for a in four))
    boards = [_table(four, past, names) for four in tables]
    boards += [(names[a],) for a in sorted(turns[0])]
    return Draw(boards, any(past.partnered[pair] for pair in _pairs_in(seating)))
