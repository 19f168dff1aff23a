"""Scoring and the end of the game, from piles and from whole deals."""

import pytest
from support import codes, sample, simulated, verdict_of

from casino_notation import parse
from referee import judge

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
        (f"Rules: ties=carry / {TIED} / Deal / Score: 7-7 / {PLAIN}", (18, 15)),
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
        ("as-taken", "17-19", None),  # piles do not show who took their cards first
        ("as-taken", "16-18", 1),  # three cards come before most cards
    ],
)
def test_who_wins_when_both_get_there(finish, start, winner):
    assert verdict_of(f"Rules: finish={finish} / Start: {start} / {PLAIN}").winner == winner


def test_the_move_behind_each_point():
    deal = judge(parse(sample("miscount"))[0]).to_dict()["deals"][2]
    assert [tuple(award.values()) for award in deal["breakdown"][:4]] == [
        ("most-cards", 0, 3, None, None, False),
        ("most-spades", 0, 1, None, None, False),
        ("big-casino", 1, 2, "10D", 18, False),
        ("little-casino", 1, 1, "2S", 48, True),
    ]


def deal_of(text, number):
    """The Table line and the moves of one deal."""
    return text.split(f"Deal {number}\n")[1].split("Score")[0]


@pytest.mark.parametrize(
    ("start", "winner"),
    [("17-19", 1), ("18-19", 0), ("17-18", 0), ("16-18", 1), ("16-17", 1), ("16-16", 0)],
)
def test_the_order_of_points_as_taken(start, winner):
    """Anna takes three aces, Bjørn 10♦, and Anna the last ace. 2♠ is in his leftovers."""
    deal = deal_of(sample("miscount"), 3)
    rules = "Rules: finish=as-taken, last-capture=1"
    assert verdict_of(f"{rules} / Start: {start} / Deal / {deal}").winner == winner


def test_sweeps_are_counted_together():
    piles = PILES.format(", 1 sweep", ", 3 sweeps")
    assert verdict_of(f"Rules: finish=count-out, sweeps=1 / Start: 13-16 / {piles}").winner == 1


def test_sweeps_are_counted_together_as_taken_and_each_has_its_move():
    rules = "finish=as-taken, sweeps=1, most-cards=0, most-spades=0"
    for seed in range(200):
        text = simulated(seed, f"{rules}, deals=1")
        [deal] = judge(parse(text)[0]).to_dict()["deals"]
        sweeps = [
            [a["move"] for a in deal["breakdown"] if (a["category"], a["side"]) == ("sweep", side)]
            for side in (0, 1)
        ]
        if 0 < len(sweeps[0]) < len(sweeps[1]):
            break
    moves = deal_of(text, 1).replace("\n\n", "\n").splitlines()
    assert sorted(sweeps[0] + sweeps[1]) == [
        n for n, line in enumerate(moves) if line.endswith("sweep")
    ]
    start = "-".join(
        str(20 - points + len(own)) for points, own in zip(deal["points"], sweeps, strict=True)
    )
    assert verdict_of(f"Rules: {rules} / Start: {start} / Deal / {deal_of(text, 1)}").winner == 1


@pytest.mark.parametrize(
    ("rules", "start", "totals", "winner"),
    [
        ("finish=as-taken", "19-0", (21, 0), 0),
        ("finish=as-taken", "18-0", (18, 0), None),
        ("finish=as-taken", "0-20", (0, 20), None),
        ("finish=as-taken, deals=2", "20-0", (20, 0), None),
        ("finish=count-out", "20-0", (20, 0), None),
    ],
)
def test_only_a_point_taken_at_the_target_wins_in_mid_deal(rules, start, totals, winner):
    verdict = verdict_of(
        f"Rules: {rules} / Start: {start} / Deal / Table: AS 2H 3H 4H / AD takes AS"
    )
    assert (verdict.totals, verdict.winner) == (totals, winner)


SPADES_TIED = (
    "Deal / Pile A: 20 cards, 5 spades, 10D / Pile B: 20 cards, 5 spades, "
    "2S AS / Pile C: 12 cards, 3 spades, AH AD AC"
)


def test_level_on_points_and_on_spades_is_another_deal():
    verdict = verdict_of(
        f"Players: A, B, C / Rules: finish=spades / Start: 19-19-0 / {SPADES_TIED}"
    )
    assert (verdict.totals, verdict.finished) == ((21, 21, 3), False)


def test_tied_spades_are_carried():
    record = f"Players: A, B, C / Rules: ties=carry / {SPADES_TIED}"
    clear = SPADES_TIED.replace("20 cards, 5 spades, 10D", "21 cards, 6 spades, 10D").replace(
        "12 cards, 3", "11 cards, 2"
    )
    assert verdict_of(f"{record} / {clear}").totals == (12, 4, 6)
    assert verdict_of(f"{record} / Deal / Score: 15-0-0").status == "unverified"
