"""Scoring and the end of the game, from piles and from whole deals."""

import pytest
from support import codes, sample, verdict_of

from casino_notation import parse
from referee import judge
from referee.reports.verdict_json import verdict_json

PILES = (
    "Deal / Pile Anna: 27 cards, 6 spades, 10D AH AS{} / Pile Bjørn: 25 cards, 7 spades, 2S AD AC{}"
)
TIED = "Deal / Pile Anna: 26 cards, 6 spades, 10D AH AS / Pile Bjørn: 26 cards, 7 spades, 2S AD AC"
PLAIN = PILES.format("", "")


@pytest.mark.parametrize(
    ("record", "totals"),
    [
        (f"Rules: sweeps=2 / {PILES.format(', 3 sweeps', ', 1 sweep')}", (13, 6)),
        (
            f"Rules: sweeps=2, sweeps-cancel=yes / {PILES.format(', 3 sweeps', ', 1 sweep')}",
            (11, 4),
        ),
        (f"Rules: sweeps=1, sweep-limit=5 / Start: 0-4 / {PILES.format(', 1 sweep', '')}", (8, 8)),
        (f"Rules: sweeps=1, sweep-limit=5 / Start: 0-5 / {PILES.format(', 1 sweep', '')}", (7, 9)),
        (f"Rules: last-capture=2 / {PILES.format('', ', last')}", (7, 6)),
        (f"Rules: most-cards=0, most-spades=5 / {PLAIN}", (4, 8)),
        (f"{TIED} / {PLAIN}", (11, 8)),
        (f"Rules: ties=carry / {TIED} / {TIED} / {PLAIN}", (21, 12)),
        (f"Rules: ties=carry / {TIED} / Deal / Ruling: void / {PLAIN}", (14, 8)),
        (f"Rules: ties=carry / {TIED} / Deal / Score: 1-1 / {PLAIN}", (12, 9)),
    ],
)
def test_points(record, totals):
    assert verdict_of(record).totals == totals


@pytest.mark.parametrize(
    ("before", "most"),
    [
        ("", 11),
        ("Rules: sweeps=2 / ", 59),
        ("Rules: last-capture=2 / ", 13),
        (f"Rules: ties=carry / {TIED} / ", 14),
        ("Rules: sweeps=1, sweep-limit=3 / Start: 3-0 / ", 11),
    ],
)
def test_the_most_that_a_deal_can_give(before, most):
    assert "score-mismatch" not in codes(verdict_of(f"{before}Deal / Score: {most - 1}-1"))
    assert "score-mismatch" in codes(verdict_of(f"{before}Deal / Score: {most}-1"))


@pytest.mark.parametrize(
    ("finish", "start", "winner"),
    [
        ("higher", "15-18", None),
        ("spades", "15-18", 1),
        ("spades", "16-18", 0),
        ("count-out", "18-20", 0),  # cards come before spades
        ("count-out", "17-20", 1),  # spades come before 10♦
        ("count-out", "16-19", 0),  # 10♦ comes before 2♠
        ("count-out", "15-19", 1),  # 2♠ comes before A♠
        ("count-out", "15-18", 0),  # A♠ comes before A♣
        ("count-out", "14-18", 1),  # A♣ comes before A♥
        ("count-out", "14-17", 0),  # A♥ comes before A♦
        ("as-taken", "17-19", 0),  # piles do not show the order, so the higher total wins
    ],
)
def test_who_wins_when_both_get_there(finish, start, winner):
    assert verdict_of(f"Rules: finish={finish} / Start: {start} / {PLAIN}").winner == winner


def test_the_move_behind_each_point():
    deal = verdict_json(judge(parse(sample("miscount"))[0]))["deals"][2]
    assert [tuple(award.values()) for award in deal["breakdown"][:4]] == [
        ("most-cards", 0, 3, None, None, False),
        ("most-spades", 0, 1, None, None, False),
        ("big-casino", 1, 2, "10D", 18, False),
        ("little-casino", 1, 1, "2S", 48, True),
    ]
