"""Whatever part of a game is forgotten, the winner is the true one or is asked for."""

from itertools import product
from random import Random

import pytest
from support.irregular import NAMES, PRIZES, Story, judged, seeds

from casino_notation.model.findings import errors_in
from referee.game.rulesets import OPTIONS, RULE_SETS
from referee.judging.rules_tag import read_rules

RULES = list(product(RULE_SETS, OPTIONS["finish"].choices))


def story_under(rule_set, finish, seed):
    story = Story(f"{rule_set}/{finish}/{seed}")
    ties = story.random.choice(["", "", ", ties=carry", ", ties=split"])
    target = story.random.choice(["", f", target={story.random.randint(5, 14)}"])
    stated = f"{rule_set}, finish={finish}{ties}{target}"
    story.rule_set, story.rules = rule_set, read_rules(stated)
    story.tags[1] = f"Rules: {stated}"
    return story


def piles_in_words(story, deal):
    piles = [{card for seat in seats for card in deal.piles[seat]} for seats in story.sides]
    counts = {"cards": [*map(len, piles)], "spades": [sum("S" in c for c in p) for p in piles]}
    for side, seats in enumerate(story.sides):
        parts = [card for card in PRIZES if card in piles[side]]
        for noun, numbers in counts.items():
            word = "level" if numbers.count(max(numbers)) > 1 else "most"
            parts += [f"{word} {noun}"] * (numbers[side] == max(numbers))
        parts += [f"{story.sweeps_of(deal, seats)} sweeps"] + ["last"] * (deal.last in seats)
        yield f"Pile P{seats[0] + 1}: {', '.join(parts)}"


def stopped(story, deal, count):
    """The deal up to a move at which it was won, if it was won by a capture."""
    for made in range(1, 48) if story.rules.finish == "as-taken" else ():
        gains = [gain for gain in count.gains if gain.taken < made]
        points = [sum(gain.points for gain in gains if gain.side == side) for side in story.all]
        if story.there(points) and max(story.totals) < story.rules.target and story.chance(0.3):
            taken = [
                [c for seat in seats for c in PRIZES if deal.piles[seat].get(c, 48) < made]
                for seats in story.sides
            ]
            return story.random.choice(
                [
                    story.play_lines(deal, made),
                    [f"Pile P{side + 1}: {' '.join(cards)}" for side, cards in enumerate(taken)],
                    [f"Score: {story.written(points)}"],
                ]
            )
    return None


def half_forgotten(story):
    """Plays the game out, and gives its lines with a part of each deal left out."""
    lines = []
    while not story.finished:
        deal = story.deal()
        count = story.count(deal)
        score = [f"Score: {story.written(count.points)}"]
        counted = story.random.choice([story.pile_lines(deal), [*piles_in_words(story, deal)]])
        forms = [
            story.play_lines(deal) + score * story.chance(0.5),
            story.with_gap(deal) + score,
            story.with_gap(deal) + story.pile_lines(deal),
            counted + score * story.chance(0.5),
            counted,
            score,
            score,
        ]
        early = story.chance(0.5) and stopped(story, deal, count)
        lines += [f"Deal {story.number}", *(early or story.random.choice(forms))]
        story.add(count.points, count)
    return lines


def check(story, lines):
    text = "\n".join([*story.tags, *lines]) + "\n"
    verdict = judged(text)
    errors = [error.code for error in errors_in(verdict.findings)]
    if errors:
        assert (errors, verdict.winner, verdict.finished) == (["count-needed"], None, False), text
        assert story.winner in verdict.to_dict()["could_have_won"], text
    else:
        assert (verdict.winner, verdict.finished) == (story.winner, True), text
    named = judged(f"{text}Winner: {NAMES[story.sides[story.winner][0]]}\n")
    assert (named.winner, errors_in(named.findings)) == (story.winner, []), text
    assert "doubtful-result" not in [finding.code for finding in named.findings], text


@pytest.mark.parametrize(("rule_set", "finish"), RULES)
def test_the_winner_is_the_true_one_or_is_asked_for(rule_set, finish):
    for seed in seeds(12):
        story = story_under(rule_set, finish, seed)
        check(story, half_forgotten(story))
        check(story, [f"Result: {story.written(story.totals, by_label=True)}"])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_score_is_possible_just_if_some_piles_give_it(players):
    """Under the standard rules, counted apart from the referee."""
    sides, possible = range(players), set()
    for cards, spades, big in product([*sides, None], [*sides, *[None] * (players > 2)], sides):
        for ones in product(sides, repeat=5):
            prizes = [(cards, 3), (spades, 1), (big, 2), *((side, 1) for side in ones)]
            possible.add(tuple(sum(n for to, n in prizes if to == side) for side in sides))
    scores = [score for score in product(range(13), repeat=players) if sum(score) < 13]
    for score in Random(players).sample(scores, 90):
        text = f"Players: {', '.join(NAMES[:players])}\nDeal\nScore: {'-'.join(map(str, score))}"
        assert (judged(text).status != "invalid") == (score in possible), score
