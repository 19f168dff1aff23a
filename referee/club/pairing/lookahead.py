"""Plans for the rounds to come at boards of two, with as many new meetings as can be found.

An even number of sides play here: a bye is a meeting with one extra side. A plan depends on who
has met and on nothing else, not even the seed, so a later round can find the same plan again.
"""

from collections.abc import Sequence
from random import Random

from .circle import circle_round
from .field import Round, pick

#: For each side, those that it has yet to meet.
Unmet = list[set[int]]
#: Rounds of new meetings, each with its lower number first. A side that is left out must repeat.
Plan = list[Round]

STEPS_A_GAME = 150
MOST_STEPS = 1_000_000
#: How often a step may undo two games to make one, which gets the search out of a dead end.
SETBACKS = 0.02
NOBODY = -1


def is_roomy(unmet: Unmet, rounds: int) -> bool:
    """Whether no draw can lead to a repeat.

    By Dirac's theorem a round of new meetings exists while everyone has half the field to meet.
    """
    return min(map(len, unmet)) - (rounds - 1) >= len(unmet) // 2


def after(unmet: Unmet, boards: Round) -> Unmet:
    left = [others.copy() for others in unmet]
    for a, b in boards:
        left[a].discard(b)
        left[b].discard(a)
    return left


def games_in(plan: Plan) -> int:
    return sum(map(len, plan))


def most_games(unmet: Unmet, rounds: int) -> int:
    """No plan has more games than this. Each group that is cut off from the rest counts alone."""
    games, unseen = 0, set(range(len(unmet)))
    while unseen:
        group = [unseen.pop()]
        for side in group:
            group += unmet[side] & unseen
            unseen -= unmet[side]
        # A side with more to meet than rounds gives some up, and two such sides can share one.
        busy = {side for side in group if len(unmet[side]) > rounds}
        excess = sum(len(unmet[side]) - rounds for side in busy)
        shared = sum(min(len(unmet[side]) - rounds, len(unmet[side] & busy)) for side in busy) // 2
        wanted = sum(len(unmet[side]) for side in group) // 2
        games += min(wanted - excess + shared, len(group) // 2 * rounds)
    return games


def _narrowed(unmet: Unmet, rounds: int) -> Unmet:
    """Drops meetings that a plan without gaps has no room for, unless that rules one out.

    A side with no opponent to spare needs them all, and enough such sides use up another's rounds.
    After a withdrawal, this tells who must have the byes.
    """
    left = unmet
    while min(map(len, left)) >= rounds:
        tight = {side for side, others in enumerate(left) if len(others) == rounds}
        taken = [side for side, others in enumerate(left) if len(others & tight) >= rounds]
        spare: Round = [(a, b) for a in taken for b in left[a] - tight]
        if not spare:
            return left
        left = after(left, spare)
    return unmet


def plan_for(
    unmet: Unmet, rounds: int, enough: int | None = None, out: Sequence[set[int]] = (), lot: int = 0
) -> Plan:
    """The fullest plan that a bounded search finds, or the first that has `enough` games.

    Each step takes a side with no game in some round and gives it one, pushing out whatever is
    in the way. Most steps only move a gap, and two gaps that meet are closed. `out` has those who
    sit out each round, and another `lot` gives another search.
    """
    size = len(unmet)
    if rounds < size and not any(out) and all(len(others) == size - 1 for others in unmet):
        return [[(min(t), max(t)) for t in circle_round(size, turn)] for turn in range(rounds)]
    random, goal = Random(lot), most_games(unmet, rounds) if enough is None else enough
    usable = _narrowed(unmet, rounds) if goal == rounds * size // 2 else unmet
    choices = [sorted(others) for others in usable]
    opponents = [[NOBODY] * size for _ in range(rounds)]
    when = [[NOBODY] * size for _ in range(size)]
    out = out or [set()] * rounds
    gaps = [
        t * size + a for t in range(rounds) for a in range(size) if unmet[a] and a not in out[t]
    ]
    places = {gap: place for place, gap in enumerate(gaps)}
    games, best, best_games = 0, opponents, 0

    def call_off(turn: int, a: int) -> None:
        b = opponents[turn][a]
        opponents[turn][a] = opponents[turn][b] = when[a][b] = when[b][a] = NOBODY
        for gap in (turn * size + a, turn * size + b):
            places[gap] = len(gaps)
            gaps.append(gap)

    def arrange(turn: int, a: int, b: int) -> None:
        opponents[turn][a], opponents[turn][b] = b, a
        when[a][b] = when[b][a] = turn
        for gap in (turn * size + a, turn * size + b):
            place, last = places[gap], gaps[-1]
            gaps[place], places[last] = last, place
            gaps.pop()

    for _ in range(min(STEPS_A_GAME * (goal + 20), MOST_STEPS)):
        if games >= goal:
            break
        turn, a = divmod(pick(gaps, random), size)
        now, booked = opponents[turn], when[a]
        here = [b for b in choices[a] if b not in out[turn]] if out[turn] else choices[a]
        if not here:
            break
        easy = [b for b in here if now[b] == NOBODY or booked[b] == NOBODY]
        free = [b for b in easy if now[b] == booked[b] == NOBODY]
        b = pick(free or (easy if easy and random.random() > SETBACKS else here), random)
        if now[b] != NOBODY and booked[b] != NOBODY and games > best_games:
            best, best_games = [row.copy() for row in opponents], games
        if now[b] != NOBODY:
            call_off(turn, b)
            games -= 1
        if booked[b] != NOBODY:
            call_off(booked[b], a)
            games -= 1
        arrange(turn, a, b)
        games += 1
    found = opponents if games >= best_games else best
    return [[(a, b) for a, b in enumerate(row) if a < b] for row in found]


def plan_again(unmet: Unmet, rounds: int, played: Sequence[Round]) -> Plan | None:
    """What is left of a plan without repeats that the latest of the `played` rounds followed.

    A round is drawn only with a plan for the rest in hand. A new search may miss where that one
    succeeded, but the old search gives the old plan.
    """
    size, since = len(unmet), list[set[tuple[int, ...]]]()
    before = [others.copy() for others in unmet]
    for boards in reversed(played):
        if sorted(side for board in boards for side in board) != list(range(size)):
            break
        if any(len(board) != 2 or board[0] in before[board[1]] for board in boards):
            break
        for a, b in boards:
            before[a].add(b)
            before[b].add(a)
        since.append({(min(board), max(board)) for board in boards})
        rest = [one for one in plan_for(before, rounds + len(since)) if set(one) not in since]
        if len(rest) == rounds and games_in(rest) == rounds * size // 2:
            return rest
    return None
