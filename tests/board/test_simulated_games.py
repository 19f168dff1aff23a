from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st
from support import NAMES, any_rules, simulated

from casino_notation import parse, to_text
from casino_notation.model import cards_brought
from casino_notation.model.cards import PACK, mask_of
from referee import judge
from referee.board.simulate import simulate_game
from referee.game.legal import legal_moves
from referee.game.state import builds_used
from referee.reports.steps import steps_of

tables = st.sampled_from([(2, False), (3, False), (4, False), (4, True)])


@settings(max_examples=60)
@given(any_rules, tables, st.integers())
def test_any_rules_give_valid_games_with_each_card_in_one_place(rules, table, seed):
    players, teams = table
    [game] = parse(to_text([simulate_game(rules, NAMES[:players], str(seed), teams)]))
    verdict = judge(game)
    assert (verdict.status, verdict.finished, verdict.findings) == ("valid", True, ())
    for deal in verdict.deals:
        for step in steps_of(deal.replay):
            state = step.after
            next_hand = (step.number // (4 * players) + 1) * 4 * players
            stock = mask_of(c for e in deal.record.moves[next_hand:] for c in cards_brought(e))
            places = [stock, state.loose, *map(state.pile_of, range(players))]
            places += [holder.cards for holder in (*state.builds, *step.hands)]
            assert sum(places) == PACK and sum(place.bit_count() for place in places) == 52
            assert state.is_over or next(legal_moves(state, step.hands[state.turn]), None)


@settings(max_examples=25)
@given(st.integers(2, 4), st.integers())
def test_a_standard_deal_gives_out_eleven_points_less_ties(players, seed):
    for deal in judge(parse(simulated(seed, players=players))[0]).deals:
        cards, spades = zip(
            *((taken.size, taken.spades) for taken in deal.counted.takings), strict=True
        )
        tied = 3 * (cards.count(max(cards)) > 1) + (spades.count(max(spades)) > 1)
        assert (sum(cards), sum(spades), sum(deal.points)) == (52, 13, 11 - tied)


def test_games_have_builds_raises_and_sweeps():
    seen = Counter()
    for seed in range(8):
        for replay in (deal.replay for deal in judge(parse(simulated(seed))[0]).deals):
            seen["sweep"] += len(replay.last.sweeps)
            for index in range(48):
                move = replay.record.move_at(index)
                seen[move.kind] += 1
                used = builds_used(replay.states[index], move)
                seen["raise"] += move.kind == "build" and any(b.value != move.value for b in used)
    assert seen["capture"] > seen["build"] > seen["raise"] > 0 < seen["sweep"]
