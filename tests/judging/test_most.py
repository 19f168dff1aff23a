"""Piles that say who had most cards and most spades, in place of the numbers."""

import json
import re

import pytest
from support import OPENING, simulated, text_of, verdict_of
from support.invariants import check_record

from casino_notation import parse, to_text
from casino_notation.model.cards import cards_in, spell
from referee import judge
from referee.disputes import dispute
from referee.game.scoring import PRIZES

THREE = "Players: Anna, Bjørn, Carl"


def deal(anna, bjorn, carl=None, before=""):
    lines = f"Deal / Pile Anna: {anna} 10D AS / Pile Bjørn: {bjorn} 2S AH AD AC"
    if carl is not None:
        return f"{THREE} / {before} / {lines} / Pile Carl: {carl}"
    return f"{before} / {lines}"


def errors(lines):
    return [f.message for f in verdict_of(lines).findings if f.severity == "error"]


@pytest.mark.parametrize(
    ("lines", "totals"),
    [
        (deal("most cards", "MOST Spades"), (6, 5)),
        (deal("level cards", "most spades"), (3, 5)),
        (deal("27 cards", "25 cards, most spades"), (6, 5)),
        (deal("27 cards, most cards", "most spades"), (6, 5)),
        (deal("most cards, 7 spades", "6 spades"), (7, 4)),
        (deal("level cards", "most spades", "level cards", "Rules: ties=split"), (4, 5, 1)),
        (deal("level spades", "level spades", "most cards"), (3, 4, 3)),
        (
            deal("level cards", "most spades", before="Rules: ties=carry")
            + deal("most cards", "most spades"),
            (12, 10),
        ),
    ],
)
def test_the_points(lines, totals):
    verdict = verdict_of(lines)
    assert (verdict.status, verdict.totals) == ("unverified", totals)
    check_record(text_of(lines).encode())


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (
            deal("most cards", "most cards, most spades"),
            "Anna and Bjørn cannot each have most cards",
        ),
        (deal("most cards", ""), "do not say who had most spades"),
        (deal("", ""), "do not say who had most cards"),
        (deal("27 cards", "most spades"), "do not say who had most cards"),
        (deal("most cards", "level cards, most spades"), 'both "most cards" and "level cards"'),
        (deal("26 cards, most cards", "most spades"), "Anna cannot have most cards"),
        (deal("most cards", "30 cards, most spades"), "Anna cannot have most cards"),
        (deal("25 cards, most cards", "27 cards, most spades"), "Anna cannot have most cards"),
        (deal("27 cards, level cards", "most spades"), "cannot be level for most cards"),
        (deal("most cards", "6 cards, most spades"), "Bjørn cannot have most spades"),
        (deal("27 cards", "24 cards, most spades"), "27 + 24 = 51 cards"),
        (deal("most cards, level spades", ""), "13 spades cannot be shared evenly by 2"),
        (deal("level cards", "most spades", ""), "who was level with Anna"),
        (deal("most cards, most cards", ""), "counted twice"),
        (deal("most sweeps", ""), '"cards" or "spades"'),
        (
            f"{OPENING} / 9S takes 7H+2S / ? / Pile Anna: most cards, 10D / "
            "Pile Bjørn: most spades, 2S AS AH AD AC",
            "another pile has it",
        ),
    ],
)
def test_contradictions(lines, message):
    assert message in errors(lines)[0]
    check_record(text_of(lines).encode())


def test_the_spades_are_asked_for_only_where_they_decide():
    before = "Rules: finish=spades / Start: 18-17-0"
    assert "who had more spades" in errors(deal("", "", "most cards, most spades", before))[0]
    assert verdict_of(deal("most spades", "", "most cards", before.replace("18", "17"))).winner == 0
    assert verdict_of(deal("3 spades", "4 spades", "most cards, 6 spades", before)).winner == 1


def in_words(judged, players):
    """A deal's piles, with `most` or `level` in place of each number."""
    for side, taken in enumerate(judged.counted.takings):
        parts = [spell(card) for card in cards_in(taken.cards & PRIZES)]
        for noun in "cards", "spades":
            numbers = judged.counted.numbers(f"most-{noun}")
            if numbers[side] == max(numbers):
                parts.append(f"{'level' if numbers.count(max(numbers)) > 1 else 'most'} {noun}")
        parts += [f"{len(taken.sweeps)} sweeps"] + ["last"] * taken.last
        yield f"Pile {players[side]}: {', '.join(parts)}"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", ["standard", "ties=split", "ties=carry", "swedish"])
def test_words_score_as_the_moves_do(rules, players):
    for seed in range(4):
        [game] = parse(simulated(seed, rules, players))
        true, labels = judge(game), [f"P{seats[0] + 1}" for seats in game.sides]
        lines = [f"Players: {', '.join(game.players)}", f"Rules: {rules}"]
        for judged in true.deals:
            lines += ["Deal", *in_words(judged, labels)]
        verdict = verdict_of(" / ".join(lines))
        assert [d.points for d in verdict.deals] == [d.points for d in true.deals]
        assert (verdict.status, verdict.winner) == ("unverified", true.winner)


def test_after_the_moves_the_words_are_a_claim():
    text = simulated(1, "deals=1", 2)
    [judged] = judge(parse(text)[0]).deals
    for labels, status in (["P1", "P2"], "valid"), (["P2", "P1"], "invalid"):
        said = [
            re.sub(r"(10D|2S|A[SHDC]), |, last|, \d+ sweeps", "", p)
            for p in in_words(judged, labels)
        ]
        piles = "\n".join(line for line in said if "most" in line)
        assert judge(parse(text.replace("Score:", f"{piles}\nScore:"))[0]).status == status


def test_no_number_is_shown_that_was_not_given(casino, record):
    lines = deal("most cards, 6 spades", "7 spades") + " / Score: 3-8"
    shown = verdict_of(lines).to_dict()
    assert (shown["deals"][0]["cards"], shown["deals"][0]["spades"]) == (None, [6, 7])
    _, out, _ = casino("dispute", record(text_of(lines)))
    assert re.search(r"cards taken +most +fewer", out)
    assert "most cards was counted for Bjørn, but the piles do not say so" in out


def test_the_words_go_through_json(casino, record):
    text = text_of(deal("level cards,", "most spades, level cards,"))
    _, out, _ = casino("convert", record(text), "--to", "json")
    pile = json.loads(out)["games"][0]["deals"][0]["entries"][1]
    assert (pile["card_lead"], pile["spade_lead"]) == ("level", "most")
    assert "Pile Bjørn: level cards, most spades, 2S AH AD AC\n" in to_text(parse(out))


@pytest.mark.parametrize(
    ("other", "agree"),
    [
        (deal("27 cards, 6 spades", "25 cards, 7 spades"), True),
        (deal("30 cards", "22 cards, most spades"), True),
        (deal("25 cards, 6 spades", "27 cards, 7 spades"), False),
        (deal("level cards", "most spades"), False),
        (deal("most cards, most spades", ""), False),
    ],
)
def test_two_sheets(other, agree):
    games = [parse(text_of(lines))[0] for lines in (deal("most cards", "most spades"), other)]
    for one, two in games, games[::-1]:
        assert (dispute(one, two)["differences"] == []) == agree
