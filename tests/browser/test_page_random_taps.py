"""No mix of offline spells, reloads, slow answers, stray taps and undo costs or doubles a move."""

from functools import partial
from random import Random

import pytest
from playwright.sync_api import expect
from support import simulated
from support.browsers import downloaded, referee_away, referee_back, slow_answer
from support.scorekeeper import Scorekeeper, table_of, taps_of

from casino_notation import parse
from referee import judge


def steps_in(text):
    """Each deal's table cards and moves, whatever their spelling."""
    deals = judge(parse(text)[0]).deals
    return [step for deal in deals for step in (table_of(deal), *taps_of(deal))]


@pytest.mark.parametrize(("seed", "players"), [(1, 2), (2, 3)])
def test_random_taps(page, seed, players):
    random, keeper = Random(seed), Scorekeeper(page)
    game = simulated(seed, "standard", players)
    [true] = parse(game)
    steps = steps_in(game)[:56]  # into the second deal
    keeper.start([], true.players)
    done, redoable, is_away = 0, 0, False

    def tap_next():
        nonlocal done, redoable
        step = steps[done]
        keeper.deal(step) if isinstance(step, list) else keeper.play(*step)
        done, redoable = done + 1, 0

    def travel(by):
        nonlocal done, redoable
        by = max(-done, min(by, redoable))
        keeper.hurry(*["#redo" if by > 0 else "#undo"] * abs(by))
        done, redoable = done + by, redoable - by

    def back_and_forth():
        travel(-random.randint(1, 4))
        random.choice([reload, switch_referee, keeper.hurry, keeper.hurry])()
        travel(random.randint(1, 5))

    def wrong_card():
        keeper.hurry("#pack :enabled", "#undo")

    def reload():
        page.reload()
        expect(page.locator("#prompt")).to_be_visible()

    def switch_referee():
        nonlocal is_away
        is_away = not is_away
        (referee_away if is_away else referee_back)(page)

    def missed_twice():
        if 0 < done < 48 and not redoable:
            page.dblclick("#missed")
            keeper.hurry("#undo")

    def tap_before_the_answer():
        if not is_away and done < len(steps) - 1:
            page.wait_for_selector("#recorder:not([aria-busy])")
            with slow_answer(page, tap_next):
                tap_next()

    answer = partial(page.wait_for_selector, "#recorder:not([aria-busy])")
    actions = {tap_next: 50, answer: 12, back_and_forth: 8, wrong_card: 6, switch_referee: 6}
    actions |= {reload: 3, missed_twice: 4, tap_before_the_answer: 4}
    while done < len(steps):
        random.choices(list(actions), list(actions.values()))[0]()
        assert steps_in(keeper.text) == steps[:done]
        if done == 49 and not redoable:  # the referee's Score line must be no step of its own
            back_and_forth()
    assert steps_in(downloaded(page, "#save-game").read_text("utf-8")) == steps
    referee_back(page)
    verdict = keeper.checked()
    # A build in the unfinished hand may be unproved as yet, which is no error.
    assert verdict.status != "invalid" and keeper.text.count("Score") == 1
    assert verdict.deals[0].claimed_points == judge(true).deals[0].points
    whole = keeper.text
    travel(-done)
    assert steps_in(keeper.text) == []
    travel(len(steps))
    keeper.checked()
    assert keeper.text == whole
