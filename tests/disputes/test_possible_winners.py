"""Could it have changed the result?"""

from copy import copy
from itertools import product

import pytest
from support import text_of
from support.irregular import PRIZES, Story, damaged_deal, judged, parse_one, seeds

from casino_notation.work import Budget
from referee import dispute
from referee.disputes.case import STEPS
from referee.disputes.outlook import outlook_of
from referee.game.totals import won_by


@pytest.mark.parametrize("seed", seeds(50))
def test_the_true_winner_is_never_left_out(seed):
    story = Story(seed).tell(damaged_deal)
    outlook = outlook_of(judged(story.text), Budget("disputes", limit=STEPS))
    assert story.winner in outlook.winners
    assert outlook.totals in (None, story.totals) or not outlook.deals
    assert outlook.is_guess or story.winner is None or won_by(story.winner) in outlook.ends


def winners_wherever_they_go(lost, story, deal):
    winners = set()
    for takers in product([seats[0] for seats in story.sides], repeat=len(lost)):
        piles = [{card: pile[card] for card in pile.keys() - lost} for pile in deal.piles]
        for card, seat in zip(lost, takers, strict=True):
            piles[seat][card] = 48
        other, count = copy(story), story.count(deal._replace(piles=piles))
        other.add(count.points, count)
        winners.add(other.winner)
    return winners


@pytest.mark.parametrize("seed", seeds(60))
def test_with_cards_lost_from_the_piles_it_has_just_those_that_could_win(seed):
    story = Story(seed)
    story.skip_to_a_start()
    deal = story.deal()
    cards = [card for pile in deal.piles for card in pile]
    lost = {*story.random.sample(cards, 2), *story.random.sample(PRIZES, seed % 3)}
    story.lines += [f"Deal {story.number}", *story.pile_lines(deal, lost)]
    winners = winners_wherever_they_go(lost, story, deal)
    found = {*outlook_of(judged(story.text), Budget("disputes", limit=STEPS)).winners}
    # Piles do not say in which order the cards were taken.
    assert found >= winners if story.rules.finish == "as-taken" else found == winners


@pytest.mark.parametrize("seed", seeds(60))
def test_piles_that_only_say_who_had_most_leave_out_nobody_who_could_win(seed):
    story = Story(seed)
    story.skip_to_a_start()
    deal, lost = story.deal(), {*story.random.sample(PRIZES, 1 + seed % 2)}
    # The prizes were on the floor at the count, or were only left off the sheet.
    uncounted = lost if story.chance(0.5) else set()
    piles = [{c for seat in seats for c in deal.piles[seat]} - uncounted for seats in story.sides]
    counts = {"cards": [*map(len, piles)], "spades": [sum("S" in c for c in p) for p in piles]}
    in_numbers = story.random.choice(["cards", "spades", None])
    story.lines.append(f"Deal {story.number}")
    for side, seats in enumerate(story.sides):
        parts = [card for card in PRIZES if card in piles[side] - lost]
        for noun, numbers in counts.items():
            word = "level" if numbers.count(max(numbers)) > 1 else "most"
            if noun == in_numbers:
                parts.append(f"{numbers[side]} {noun}")
            elif numbers[side] == max(numbers):
                parts.append(f"{word} {noun}")
        parts += [f"{story.sweeps_of(deal, seats)} sweeps"] + ["last"] * (deal.last in seats)
        story.lines.append(f"Pile P{seats[0] + 1}: {', '.join(parts)}")
    winners = winners_wherever_they_go(lost if uncounted else set(), story, deal)
    assert {*outlook_of(judged(story.text), Budget("disputes", limit=STEPS)).winners} >= winners


ANNA, BO = "Pile Anna: 27 cards, 6 spades, AH AS", "Pile Bo: 24 cards, 7 spades, 2S AD AC"
LEVEL = "Pile Anna: 26 cards, 6 spades, 10D AH AS / Pile Bo: 25 cards, 7 spades, 2S AD AC"
MOST = "Pile Anna: most cards, 10D AS / Pile Bo: most spades, 2S AD AC"
ACES = "Table: AH AS AD 9H / Anna: AC takes AH, AS, AD / Bo: ?"
GAP = "Table: 7H 2S KD 6C / ?"
FOUR = "Players: Anna, Bo, Carl, Dina"


@pytest.mark.parametrize(
    ("lines", "winners"),
    [
        # 10D is lost: the deal is 7-4 or 5-6.
        (f"Start: 16-14 / Deal 4 / {ANNA} / {BO}", [0]),
        (f"Start: 15-14 / Deal 4 / {ANNA} / {BO}", [0, None]),
        (f"Start: 14-15 / Deal 4 / {ANNA} / {BO}", [0, 1]),
        (f"Start: 10-17 / Deal 4 / {ANNA} / {BO}", [1]),
        (f"Start: 1-1 / Deal 4 / {ANNA} / {BO}", [None]),
        (f"Start: 1-1 / Deal 4 / {ANNA} / {BO} / Ruling: ends", [0, 1]),
        (f"Start: 1-1 / Deal 4 / {ANNA} / {BO} / Ruling Bo: wins", [1]),
        (f"Start: 9-9 / Deal 4 / {ANNA} / {BO} / Deal 5 / Score: 7-4", [0]),
        # A plain card is lost: the deal is 7-4, or 4-4 with the cards tied.
        (f"Start: 14-16 / Deal 4 / {LEVEL}", [0, None]),
        (f"Rules: ties=split / Start: 14-16 / Deal 4 / {LEVEL}", [0, 1]),
        # AH is in no pile. Anna gets 6 or 7, or 3 if it would have made Bo level in cards.
        (f"Start: 18-10 / Deal 4 / {MOST}", [0]),
        (f"Start: 17-15 / Deal 4 / {MOST}", [0, None]),
        (f"Start: 10-17 / Deal 4 / {MOST}", [1]),
        # Both say that they have most cards, so neither is believed.
        (f"Start: 17-15 / Deal 4 / {MOST.replace('most spades', 'most cards')}", [0, 1, None]),
        # The aces are safe, and Bo can get 7 at most.
        (f"Start: 17-13 / Deal 4 / {ACES}", [0]),
        (f"Start: 17-14 / Deal 4 / {ACES}", [0, None]),
        (f"Start: 17-15 / Deal 4 / {ACES}", [0, 1]),
        (f"Rules: finish=as-taken / Start: 17-20 / Deal 4 / {ACES}", [0]),
        (f"{FOUR} / Start: 17-13-15-0 / Deal 4 / {ACES}", [0, 2, None]),
        (f"{FOUR} / Rules: finish=count-out / Start: 18-18-3-3 / Deal / {GAP}", [0, 1, None]),
        (f"{FOUR} / Rules: target=23 / Start: 9-1-0-0 / Deal / {GAP} / Deal / {GAP}", [0, 1, None]),
        # The deal that is cut short scores nothing, whatever is wrong in it.
        ("Deal 1 / Score: 7-4 / Deal 2 / Table: 7H 2S KD 6C / 9S takes 9D / Ruling: ends", [0]),
        # The points are known, but not in which order they came.
        ("Rules: finish=count-out / Start: 20-18 / Deal 4 / Score: 3-8", [0, 1]),
        ("Rules: finish=count-out / Result: Anna 23, Bo 26", [0, 1]),
        ("Rules: finish=spades / Start: 14-17 / Deal 4 / Score: 7-4", [0, 1]),
        ("Start: 20-18 / Deal 4 / Score: 3-8", [1]),
    ],
)
def test_it_is_as_narrow_as_the_cards_allow(lines, winners):
    assert dispute(parse_one(text_of(lines).replace("Bjørn", "Bo")))["possible_winners"] == winners


def test_many_open_deals_of_four_players_are_settled_within_the_budget():
    deals = " / ".join([f"Deal / {GAP}"] * 4)
    outlook = outlook_of(judged(text_of(f"{FOUR} / {deals}")), Budget("disputes", limit=STEPS))
    assert (outlook.winners, outlook.is_guess) == ([0, 1, 2, 3, None], False)
