"""The engine against the rules written out again in the plainest way, by brute force."""

from dataclasses import replace
from itertools import combinations, islice, permutations, product

from hypothesis import given, settings
from hypothesis import strategies as st
from support import any_rules

from casino_notation.model import make_move
from casino_notation.model.cards import PACK, card_named, cards_in, mask_of, rank_of
from referee.game.groups import count_groups
from referee.game.legal import legal_moves
from referee.game.play import why_not
from referee.game.state import Build, Hand, Table, before_dealing, cards_moved
from referee.judging.rules_tag import read_rules

HIGH = {card_named("2S"): 15, card_named("10D"): 16, 0: 14, 1: 14, 2: 14, 3: 14}


def values_of(rules, card, capturing):
    if rank_of(card) > 10 and rules.courts == "pair":
        return []
    choice = "low" if card not in HIGH else rules.aces if card < 4 else rules.casinos
    if choice == "either" or (choice == "hand" and capturing):
        return [rank_of(card), HIGH[card]]
    return [HIGH[card] if choice == "high" and capturing else rank_of(card)]


def subsets(things):
    return (some for size in range(len(things) + 1) for some in combinations(things, size))


def splits(numbers, value):
    if not numbers:
        return True
    first, *rest = numbers
    return any(
        first + sum(rest[i] for i in some) == value
        and splits([n for i, n in enumerate(rest) if i not in some], value)
        for some in subsets(range(len(rest)))
    )


def readings(rules, cards):
    return map(list, product(*(values_of(rules, card, False) for card in cards)))


def may_take(rules, table, card, loose, builds):
    if rules.five_clears and card == card_named("5S") and (mask_of(loose), builds) == table:
        return True
    if not values_of(rules, card, True):
        counts = {"one": [1], "one-or-three": [1, 3], "any": [1, 2, 3]}[rules.pairs]
        return (
            not builds and len(loose) in counts and {rank_of(c) for c in loose} == {rank_of(card)}
        )
    return any(
        all(b.value == value or (rules.build_in_sum and not b.multiple) for b in builds)
        and splits(numbers + [b.value for b in builds], value)
        for value in values_of(rules, card, True)
        for numbers in readings(rules, loose)
    )


def must_pair(rules, table, card, loose, builds):
    equals = [c for c in cards_in(table.loose) if rank_of(c) == rank_of(card) and c not in loose]
    more = (loose + some for some in subsets(equals) if some)
    return rules.must_pair and any(may_take(rules, table, card, cards, builds) for cards in more)


def may_build(rules, card, loose, builds, value):
    raised = [build for build in builds if build.value != value]
    if not rules.builds or not any(value in values_of(rules, c, True) for c in range(52)):
        return False
    if not raised:
        return any(splits(numbers, value) for numbers in readings(rules, (card, *loose)))
    if len(raised) > 1 or raised[0].multiple or (raised[0].owner == 0 and not rules.raise_own):
        return False
    return any(
        (played + raised[0].value == value or rules.loose_raises)
        and splits([played + raised[0].value, *numbers], value)
        for played, *numbers in readings(rules, (card, *loose))
    )


def holds(rules, cards, values):
    return any(
        all(value in values_of(rules, card, True) for card, value in zip(some, values, strict=True))
        for some in permutations(cards, len(values))
    )


def state_with(rules, table):
    state = before_dealing(rules, ((0, 2), (1, 3)), 0)
    return replace(state, loose=table.loose, builds=table.builds, seen=table.cards)


def brute_force(rules, table, hand):
    """Each legal move of seat 0, whose partner is seat 2, as kind, card, cards used and value."""
    for card in hand:
        left = [other for other in hand if other != card]
        captures = False
        for loose, builds in product(subsets(cards_in(table.loose)), subsets(table.builds)):
            used = mask_of(loose) | Table(0, builds).cards
            owned = {b.value for b in table.builds if b.owner == 0 and b not in builds}
            if used and may_take(rules, table, card, loose, builds):
                captures = True
                if holds(rules, left, owned) and not must_pair(rules, table, card, loose, builds):
                    yield "capture", card, used, 0
            for value in range(1, 18) if used else ():
                for_partner = rules.partner_builds and any(
                    (b.owner, b.value) == (2, value) for b in builds
                )
                if holds(rules, left, owned if for_partner else owned | {value}):
                    is_second = rules.one_build and owned
                    if may_build(rules, card, loose, builds, value) and not is_second:
                        yield "build", card, used, value
        owned = {build.value for build in table.builds if build.owner == 0}
        if holds(rules, left, owned) and (rules.owner_trails or not owned):
            if not (rules.must_capture and captures) and not must_pair(rules, table, card, (), ()):
                yield "trail", card, 0, 0


@st.composite
def positions(draw):
    low = st.integers(0, 23) | st.integers(0, 51) | st.sampled_from([*HIGH, card_named("5S")])
    cards = draw(st.lists(low, min_size=11, max_size=11, unique=True))
    builds = []
    for pair in [cards[7:9], cards[9:11]][: draw(st.integers(0, 2))]:
        ranks = list(map(rank_of, pair))
        multiple = ranks[0] == ranks[1] and draw(st.booleans())
        value = ranks[0] if multiple else sum(ranks)
        if value <= 10:
            builds.append(Build(value, mask_of(pair), draw(st.integers(0, 2)), multiple))
    return Table(mask_of(cards[3 : draw(st.integers(3, 7))]), tuple(builds)), cards[:3]


@settings(max_examples=500)
@given(any_rules, positions())
def test_the_legal_moves_are_those_of_brute_force(rules, position):
    table, hand = position
    state, held = state_with(rules, table), Hand(mask_of(hand))
    expected = sorted(brute_force(rules, table, hand))
    listed = [(m.kind, m.card, cards_moved(state, m), m.value) for m in legal_moves(state, held)]
    assert sorted(listed) == expected
    # The judge must also refuse each move that is not on the list.
    card = hand[0]
    for loose, builds in product(subsets(cards_in(table.loose)), subsets(table.builds)):
        if used := mask_of(loose) | Table(0, builds).cards:
            for kind, value in [("capture", 0), *(("build", value) for value in range(1, 18))]:
                move = make_move(kind, card, (tuple(cards_in(used)),), value)
                assert (why_not(state, move, held) is None) == (
                    (kind, card, used, value) in expected
                )


@settings(max_examples=600)
@given(
    any_rules, st.sets(st.integers(0, 27) | st.integers(0, 51), min_size=1, max_size=9), st.data()
)
def test_splitting_agrees_with_brute_force(rules, cards, data):
    total = sum(map(rank_of, cards))
    dividing = [value for value in rules.values.takers if total % value == 0]
    value = data.draw(
        st.sampled_from(dividing or [7]) | st.sampled_from(sorted(rules.values.takers))
    )
    counts = [sum(numbers) // value for numbers in readings(rules, cards) if splits(numbers, value)]
    assert count_groups(rules.values, mask_of(cards), value) == min(counts, default=0)


def test_moves_come_lazily_and_are_not_cut_off():
    card = card_named("10D")
    moves = legal_moves(state_with(read_rules("danish"), Table(PACK ^ 1 << card)), Hand(1 << card))
    assert len({move.named for move in islice(moves, 3000)}) == 3000
