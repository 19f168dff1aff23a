"""The draws for changing partners and for a knock-out, with latecomers and withdrawals."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from referee.club.pairing import knockout, partners
from referee.club.pairing.bracket import Bracket
from referee.club.pairing.situation import MatchRules, Met, Situation


def players_at(board):
    return [name for side in board for name in side.split(" & ")]


def with_partners(players, rounds, changes=False):
    """Gives how often each pair were partners, each sat out, and each two were opponents."""
    names, chance = [f"P{n}" for n in range(players)], Random(players)
    scores, earlier, together, out, opposed = Counter(), [], Counter(), Counter(), Counter()
    for round in range(rounds):
        if changes and round == 1:
            names.append("Late")
        if changes and round == 2:
            names.remove(chance.choice(names[:-1]))
        drawn = partners.draw(Situation(names, scores, earlier, 2, rounds - round - 1, "1"))
        assert sorted(n for board in drawn.boards for n in players_at(board)) == sorted(names)
        sitting = [board[0] for board in drawn.boards if len(board) == 1]
        assert len(sitting) == len(names) % 4
        assert all(out[name] <= out[other] for name in sitting for other in {*names} - {*sitting})
        out.update(sitting)
        for one, other in (map(str.split, b, [" & "] * 2) for b in drawn.boards if len(b) == 2):
            together.update([frozenset(one), frozenset(other)])
            opposed.update(frozenset((a, b)) for a in one for b in other)
            scores.update(dict.fromkeys(chance.choice([one, other]), 2))
        earlier.append([Met(b, dealer=players_at(b)[-1]) for b in drawn.boards])
    return together, out, opposed


@pytest.mark.parametrize("players", [*range(4, 22), 26, 31, 37, 40])
def test_nobody_has_a_partner_twice_as_players_come_and_go(players):
    together, _out, opposed = with_partners(players, min(players - 1, 5), changes=True)
    assert set(together.values()) == {1}
    assert players < 20 or set(opposed.values()) == {1}


@pytest.mark.parametrize("players", [*range(4, 15), 16])
def test_everyone_can_have_everyone_as_a_partner(players):
    together, out, _opposed = with_partners(players, players - (players % 4 == 0))
    assert set(together.values()) == {1} and set(out.values()) <= {players % 4}


def test_forced_partners_go_round_evenly():
    assert set(with_partners(4, 6)[0].values()) == set(with_partners(5, 10)[0].values()) == {2}


def test_equal_scores_meet():
    names = [f"P{n}" for n in range(16)]
    scores = {name: 2 * (at % 2) for at, name in enumerate(names)}
    for board in partners.draw(Situation(names, scores, [], 2, 2, "1")).boards:
        assert len({scores[name] for name in players_at(board)}) == 1


def knock_out(players, rules, leaving=0.0, upsets=0.0):
    names, chance, earlier = [f"P{n:02}" for n in range(players)], Random(players), []
    present = names.copy()
    while (drawn := knockout.draw(Situation(present, {}, earlier, 2, 99, "1", rules))).boards:
        seated = [side for board in drawn.boards for side in board]
        assert len(seated) == len(set(seated)) and set(seated) - drawn.forfeiting <= set(present)
        games = []
        for number, board in enumerate(drawn.boards, 1):
            is_void, is_odd = drawn.forfeiting >= {*board}, chance.random() < upsets
            winner = chance.choice([*board, None]) if is_odd and len(board) > 1 else min(board)
            staying = [side for side in board if side not in drawn.forfeiting]
            is_given_away = len(staying) < len(board)
            winner = next(iter(staying), None) if is_given_away else winner
            place = len(earlier) + 1, number
            games.append(Met(board, winner, False, place, True, is_void, None, is_given_away))
        earlier.append(games)
        if leaving:
            present = [side for side in present if chance.random() > leaving] + [
                f"Late {len(earlier)}"
            ]
    return names, Bracket(earlier, rules), earlier


@pytest.mark.parametrize("players", range(2, 41))
def test_the_seeds_meet_as_late_as_they_can(players):
    names, bracket, earlier = knock_out(players, MatchRules(1, True))
    byes = sorted(game.sides[0] for game in earlier[0] if len(game.sides) == 1)
    assert byes == names[: 2 ** len(bracket.stages) - players]
    for left, stage in enumerate(reversed(bracket.stages), 1):
        assert sorted(side for match in stage for side in match.players) == names[: 2**left]
    assert sorted(names, key=bracket.reached().get, reverse=True)[:4] == names[:4]


@pytest.mark.parametrize("players", range(2, 41))
@pytest.mark.parametrize("best_of", [1, 3, 7])
def test_a_knock_out_ends_whatever_happens(players, best_of):
    _names, bracket, _earlier = knock_out(players, MatchRules(best_of, players % 2), 0.05, 0.7)
    assert not bracket.undone and all(match.is_decided for match in bracket.matches())
    for match in bracket.matches():
        played = [game for game in match.games if len(game.sides) == 2 and not game.is_given_away]
        assert all(a.sides == b.sides[::-1] for a, b in pairwise(played))
        if played == match.games != []:
            assert match.wins(match.winner) == best_of // 2 + 1 > match.wins(match.loser)
