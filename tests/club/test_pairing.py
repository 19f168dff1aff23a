import os
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest
from support import ROOT

from referee.club.pairing import SYSTEMS, lookahead, pairs
from referee.club.pairing.situation import Met, Situation


def meetings(boards):
    """Each pair that shares a board, and each bye as a set of one."""
    return [frozenset(p) for board in boards for p in combinations(board, min(2, len(board)))]


class Event:
    """A simulated event with random results, which checks what must hold of every round."""

    def __init__(self, players, rounds, seats=2, system="swiss", seed=0):
        self.sides = [f"P{number}" for number in range(players)]
        self.rounds, self.seats, self.system, self.seed = rounds, seats, system, str(seed)
        self.random = Random(f"{players} {rounds} {seed}")
        self.scores, self.earlier, self.met = Counter(), [], Counter()
        #: Whether a round robin has left its schedule, so that some may have no game.
        self.is_changed = False

    def draw(self, sides=None):
        sides = sides or self.sides
        left = self.rounds - len(self.earlier) - 1
        earlier = [list(map(Met, boards)) for boards in self.earlier]
        situation = Situation(sides, self.scores, earlier, self.seats, left, self.seed)
        drawn = SYSTEMS[self.system](situation)
        if self.is_changed:
            self.rounds += 0 if drawn.rounds_left is None else drawn.rounds_left - left
            assert not any(self.met[m] for m in meetings(drawn.boards) if len(m) > 1)
            return drawn.boards
        assert sorted(side for board in drawn.boards for side in board) == sorted(sides)
        sizes = [len(board) for board in drawn.boards]
        if self.seats == 2:
            assert sizes == [2] * (len(sides) // 2) + [1] * (len(sides) % 2)
        else:
            assert max(2, max(sizes) - 1) <= min(sizes) <= max(sizes) <= self.seats
            assert (len(sizes) - 1) * self.seats < len(sides)
        assert drawn.is_forced == any(self.met[m] for m in meetings(drawn.boards))
        tops = [max(self.scores[s] for s in board) for board in drawn.boards if len(board) > 1]
        assert tops == sorted(tops, reverse=True)
        return drawn.boards

    def play(self, boards):
        self.earlier.append(boards)
        self.met.update(meetings(boards))
        for board in boards:
            winners = board if self.random.random() < 0.1 else [self.random.choice(board)]
            self.scores.update(dict.fromkeys(winners, 1 / len(winners)))

    def finish(self):
        while len(self.earlier) < self.rounds:
            self.play(self.draw())
        return self

    def attendance(self):
        return self.random.sample(self.sides, max(2, len(self.sides) - self.random.randrange(3)))

    def swapped(self, boards):
        a, b = self.random.sample([side for board in boards for side in board], 2)
        return [tuple({a: b, b: a}.get(side, side) for side in board) for board in boards]

    def repeats(self):
        return sum(times - 1 for times in self.met.values())

    def deals(self):
        """For each side, its first deals less its fair share of them."""
        share = Counter()
        for board in (board for boards in self.earlier for board in boards if len(board) > 1):
            share.update({side: (side == board[-1]) - 1 / len(board) for side in board})
        return share.values()


@cache
def every_round(sides):
    """Every way to pair the sides, each as a set of meetings."""
    if len(sides) % 2:
        rests = {s: tuple(o for o in sides if o != s) for s in sides}
        return [one | {frozenset([s])} for s in sides for one in every_round(rests[s])]
    if not sides:
        return [frozenset()]
    rests = {s: tuple(o for o in sides[1:] if o != s) for s in sides[1:]}
    return [one | {frozenset([sides[0], s])} for s in rests for one in every_round(rests[s])]


def fewest_repeats(sides, met, rounds):
    """By brute force: the games to play, less the most new meetings that they can hold."""
    bits = {m: 1 << i for i, m in enumerate(meetings([sides, *zip(sides)])) if m not in met}
    options = {sum(bits.get(m, 0) for m in one) for one in every_round(tuple(sides))}
    reached = {0}
    for _ in range(rounds):
        reached = {before | option for before in reached for option in options}
    return rounds * ((len(sides) + 1) // 2) - max(map(int.bit_count, reached))


def longest(players):
    return players - 1 + players % 2


@pytest.mark.parametrize("players", [*range(2, 17), 21, 26])
def test_a_swiss_as_long_as_a_round_robin_has_no_repeat(players):
    for seed in range(8 if players <= 8 else 2 if players <= 12 else 1):
        assert Event(players, longest(players), seed=seed).finish().repeats() == 0


def test_a_plan_is_found_again_when_a_new_search_misses(monkeypatch):
    monkeypatch.setattr(lookahead, "STEPS_A_GAME", 1)
    monkeypatch.setattr(pairs, "EFFORT", 0)
    for players in (11, 12, 14, 16):
        assert Event(players, longest(players)).finish().repeats() == 0


@pytest.mark.parametrize("players", range(3, 41))
def test_sides_come_and_go(players):
    for seats in (2, 3 + players % 2):
        event = Event(players, 4, seats, "swiss" if players % 3 or seats == 2 else "round-robin")
        for _ in range(event.rounds):
            event.play(event.draw(event.attendance()))
        assert event.repeats() == 0 or players < {2: 10, 3: 15, 4: 28}[seats]


@pytest.mark.parametrize("players", range(3, 9))
def test_a_repeat_comes_only_when_brute_force_cannot_avoid_it(players):
    forced = 0
    for seed in range(10):
        event = Event(players, players - 1 + seed % 3, seed=seed)
        for left in range(event.rounds, 0, -1):
            sides = sorted(event.attendance() if seed % 2 else event.sides)
            if left > 3:
                event.play(event.swapped(event.draw(sides)))
                continue
            boards = event.draw(sides)
            now = sum(m in event.met for m in meetings(boards))
            later = fewest_repeats(sides, {*event.met, *meetings(boards)}, left - 1)
            assert now + later == fewest_repeats(sides, event.met, left)
            forced += now
            event.play(event.swapped(boards) if seed % 4 < 2 else boards)
    assert forced


@pytest.mark.parametrize("players", [5, 6, 7, 8])
def test_scores_are_as_close_as_the_later_rounds_allow(players):
    def distance(one):
        points = [sorted(event.scores[side] for side in meeting) for meeting in one]
        return [p for p in points if len(p) == 1], sum((p[-1] - p[0]) ** 2 for p in points)

    for seed in range(4):
        event = Event(players, longest(players) - seed % 2, seed=seed)
        for left in range(event.rounds, 0, -1):
            boards = event.draw()
            if left <= 4:
                better = [
                    one
                    for one in every_round(tuple(event.sides))
                    if one.isdisjoint(event.met) and distance(one) < distance(meetings(boards))
                ]
                assert all(fewest_repeats(event.sides, {*event.met, *b}, left - 1) for b in better)
            event.play(boards)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 8])
def test_forced_repeats_and_byes_go_round_evenly(players):
    event = Event(players, 2 * longest(players) + 1)
    possible = set().union(*every_round(tuple(event.sides)))
    for _ in range(event.rounds):
        event.play(event.draw())
        times = [event.met[meeting] for meeting in possible]
        assert max(times) - min(times) <= 1


def test_a_latecomer_is_spared_the_bye_among_equals():
    event = Event(7, 2)
    event.play(event.draw(event.sides[:6]))
    event.scores = Counter(event.sides[:3])
    for seed in "abcdef":
        event.seed = seed
        assert event.draw()[-1][0] in event.sides[3:6]


def test_a_large_field_pairs_equal_scores_and_shares_the_deal():
    event = Event(129, 5)
    for _ in range(event.rounds):
        *games, (bye,) = boards = event.draw()
        assert event.scores[bye] == min(
            event.scores[side] for side in event.sides if frozenset([side]) not in event.met
        )
        uneven = [a for a, b in games if event.scores[a] != event.scores[b]]
        assert len(uneven) < len({event.scores[side] for side in event.sides})
        event.play(boards)
    assert event.repeats() == 0
    assert max(map(abs, event.deals())) <= 1


@pytest.mark.parametrize("players", [*range(2, 42), 64])
def test_a_round_robin_meets_everyone_once(players):
    event = Event(players, longest(players), system="round-robin")
    for number in range(event.rounds):
        event.seed = str(number)
        event.play(event.draw())
    assert set(event.met.values()) == {1}
    assert max(map(abs, event.deals())) <= 0.5


@pytest.mark.parametrize("players", [2, 3, 6, 9, 12])
def test_a_second_cycle_reverses_the_seats(players):
    cycle = longest(players)
    rounds = Event(players, 2 * cycle, system="round-robin").finish().earlier
    for first, second in zip(rounds[:cycle], rounds[cycle:], strict=True):
        assert {board[::-1] for board in first} == set(second)


@pytest.mark.parametrize("players", range(4, 21))
@pytest.mark.parametrize("change", ["withdrawal", "latecomer", "both"])
def test_a_round_robin_outlasts_a_withdrawal_and_a_latecomer(players, change):
    event = Event(players, longest(players), system="round-robin")
    for _ in range(event.random.randint(1, event.rounds - 1)):
        event.play(event.draw())
    if change != "latecomer":
        event.sides.remove(event.random.choice(event.sides))
    if change != "withdrawal":
        event.sides.append("Late")
    event.is_changed = True
    event.finish()
    assert all(event.met[frozenset(pair)] == 1 for pair in combinations(event.sides, 2))
    chances = Counter(side for boards in event.earlier for board in boards for side in board)
    assert len({chances[side] for side in event.sides}) == 1
    assert change != "withdrawal" or event.rounds <= longest(players) + 1


@pytest.mark.parametrize("seats", [3, 4])
def test_the_first_round_at_larger_boards_is_drawn(seats):
    drawn = (Event(12, 3, seats, seed=seed).draw() for seed in range(10))
    assert len({frozenset(map(frozenset, boards)) for boards in drawn}) > 7


@pytest.mark.parametrize(("players", "seats", "rounds"), [(9, 3, 4), (16, 4, 5), (12, 3, 4)])
def test_larger_boards_find_a_schedule_without_repeats(players, seats, rounds):
    for seed in range(4):
        assert Event(players, rounds, seats, seed=seed).finish().repeats() == 0


def every_seating(sides, sizes):
    if not sizes:
        yield []
        return
    for board in combinations(sides, sizes[0]):
        for rest in every_seating([side for side in sides if side not in board], sizes[1:]):
            yield [board, *rest]


@pytest.mark.parametrize(("players", "seats"), [(5, 3), (7, 3), (8, 3), (7, 4), (8, 4), (10, 4)])
def test_larger_boards_have_the_fewest_repeats_and_then_share_the_smaller_ones(players, seats):
    def at_small(boards):
        return [side for board in boards if len(board) < seats for side in board]

    def faults(boards):
        return sum(m in event.met for m in meetings(boards)), sum(map(small.get, at_small(boards)))

    event = Event(players, 0, seats)
    small = dict.fromkeys(event.sides, 0)
    for _ in range(5):
        event.rounds += 1
        boards = event.draw()
        others = every_seating(event.sides, [len(board) for board in boards])
        assert faults(boards) == min(map(faults, others))
        event.play(boards)
        for side in at_small(boards):
            small[side] += 1
    assert max(map(abs, event.deals())) < 1.5


@pytest.mark.parametrize("seats", [3, 4])
def test_like_scores_sit_together(seats):
    event = Event(5 * seats, 1, seats)
    event.scores.update({side: number % 5 for number, side in enumerate(event.sides)})
    assert all(len({event.scores[side] for side in board}) == 1 for board in event.draw())


def test_the_seed_alone_decides_the_draw():
    program = (
        "from test_pairing import Event\n"
        "print([Event(*e).finish().earlier for e in [(11, 9), (14, 3, 3)]])"
    )
    paths = os.pathsep.join([str(ROOT), str(ROOT / "tests"), str(ROOT / "tests/club")])
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": paths}
    printed = subprocess.check_output([sys.executable, "-c", program], env=elsewhere, text=True)
    assert printed.strip() == str([Event(*e).finish().earlier for e in [(11, 9), (14, 3, 3)]])
    for system in ("swiss", "round-robin"):
        draws = {frozenset(Event(12, 3, system=system, seed=seed).draw()) for seed in range(5)}
        assert len(draws) == 5
