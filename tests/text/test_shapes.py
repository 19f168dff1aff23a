"""The reader's short cuts agree with Lark on every line, broken ones included."""

import re
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.mutations import LINES, WORDS, damaged_line, damaged_text, seeds

from casino_notation import parse, to_text
from casino_notation.text import plain
from casino_notation.text.parser import ParseError, parse_line
from casino_notation.text.shapes import tokens_of
from casino_notation.typed.reader import read_lines


def by_lark(text):
    rule, words = parse_line(text)
    return rule, [word.kind for word in words], [word.text for word in words]


def outcome(parser, text):
    try:
        rule, kinds, texts = parser(text)
    except ParseError as error:
        return error.position, error.expected
    return rule, list(kinds), list(texts)


@settings(max_examples=600)
@given(st.lists(st.sampled_from([*WORDS, " ", " ", ": "]) | st.text(max_size=3), max_size=9))
def test_shapes_agree_with_lark_on_any_words(words):
    text = "".join(words).replace("\n", "")
    assert outcome(tokens_of, text) == outcome(by_lark, text)


def test_shapes_agree_with_lark_on_damaged_lines():
    random = Random(1)
    for _ in range(6000):
        text = random.choice(LINES).strip()
        for _ in range(random.randrange(3)):
            text = damaged_line(text, random)
        assert outcome(tokens_of, text) == outcome(by_lark, text), text


SYMBOL_CARDS = ["9♠", "K♥", "♦K", "♣9", "10♢", "Kn♧", "A♥\ufe0f", "♠\ufe0eD", "♠", "\ufe0f"]


def test_shapes_agree_with_lark_on_a_suit_symbol_anywhere():
    random = Random(3)
    lines = [*LINES, "Score: Anna 4, Bo -1", "Total: ‘Anna’ 4", "3. ‘Anna’: 9S x 9D"]
    for _ in range(6000):
        words = re.findall(r"\w+|\W", random.choice(lines).strip()) or [""]
        for _ in range(random.choice([1, 1, 2])):
            at, card = random.randrange(len(words)), random.choice(SYMBOL_CARDS)
            words[at] = random.choice([card, card, words[at] + card, f"{words[at]} {card}"])
        text = "".join(words)
        assert outcome(tokens_of, text) == outcome(by_lark, text), text


MOVE = re.compile(r"^(?!Table|Hand|Pile|Build)(.*: )(?=\w+[SHDC]\b)", re.MULTILINE)
NUMBERS = [
    "1. ",
    "12. ",
    "12. ",
    " 7. ",
    "48.",
    "3.  ",
    "",
    "1. 2. ",
    "4 . ",
    "5. :",
    "9" * 12 + ". ",
]


def as_it_is(text, random):
    return text


def numbered(text, random):
    return MOVE.sub(lambda label: random.choice(NUMBERS) + random.choice([label[0], ""]), text)


def with_symbols(text, random):
    symbols = str.maketrans("SHDC", random.choice(["♠♥♦♣", "♤♡♢♧"]))
    return re.sub(r"\b(10|[2-9AJQK])[SHDC]\b", lambda card: card[0].translate(symbols), text)


def in_norwegian(text, random):
    games = [game for game in parse(text) if not game.findings]
    letters = random.choice(["english", "scandinavian"])
    return to_text(replace(game, language="nb", alphabet=letters) for game in games) or text


def read_without_short_cuts(lines):
    with patch.object(plain, "_label", lambda players, label: None):
        plain._labels_of.cache_clear()
        games = list(read_lines([lines]))
    plain._labels_of.cache_clear()
    return games


def assert_the_inner_loop_agrees(text):
    lines = text.split("\n")
    quick, slow = list(read_lines([lines])), list(read_without_short_cuts(lines))
    assert quick == slow
    assert [game.findings for game in quick] == [game.findings for game in slow]
    assert [tuple(e) for g in quick for e in g.entries()] == [
        tuple(e) for g in slow for e in g.entries()
    ]


@pytest.mark.parametrize("habit", [as_it_is, numbered, with_symbols, in_norwegian])
def test_the_inner_loop_agrees_with_the_plain_way(habit):
    random, texts = Random(2), seeds()
    for _ in range(200):
        damaged = damaged_text(habit(random.choice(texts), random), random)
        assert_the_inner_loop_agrees(damaged.decode("utf-8", "replace"))


def test_a_label_may_need_the_number_before_it():
    moves = ["1. Deal: 4D", "2. Deal: 5D", "Deal: 6D", "3. 1. Bo: 7D", "1. Bo: 8D", "4. 9D", "5. "]
    assert_the_inner_loop_agrees("\n".join(["Players: Deal, 1. Bo", "Deal 1", *moves]))


@pytest.mark.parametrize("players", ["Players: Anna, Hand Bo", "Spillere: Anna, Hånd Bo, Hånd"])
def test_a_hand_line_is_read_alike_whoever_plays(players):
    labels = ["Hand Anna", "Hånd Anna", "Hand Bo", "Hånd Bo", "Hånd", "1. Hand Anna", "Anna"]
    for label in labels:
        for cards in ["2S", "2S 3D", "KD 3R", "2S  3S", "2S, 3S", "2S ?? 4S", "2S 3S # seen", ""]:
            for above in [players], [players, "Deal 1"]:
                assert_the_inner_loop_agrees("\n".join([*above, f"{label}: {cards}", "Bord: 9S"]))
