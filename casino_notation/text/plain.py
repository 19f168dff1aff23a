"""Reads most lines of a record without parsing them: a label, and then a move or a list of cards.

The grammar is asked once about each label and once about each move, and the answers are put
together here. `tests/text/test_shapes.py` shows that this agrees with reading each line whole.
"""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from ..memo import Memo
from ..model import Cards, Statement
from ..model.cards import ENGLISH, SCANDINAVIAN
from .card_words import SHOWN_BY, card_of
from .names import seating_of
from .parser import keyword_of, keywords, terminal
from .sayings import Saying, keywords_among, letters_among
from .shapes import Tokens, english_tokens, nordic_tokens
from .statements import BadWord, move_of

#: The lines that hold nothing but cards.
LISTS_OF_CARDS = ("hand", "table")
#: A label and a move that are each no longer than this are well within the limit for a line.
_SHORT = 500
_MOVE_NUMBER = re.compile(r" {0,9}[0-9]{1,9}\. ?(?=[^\W\d])")
_new = tuple.__new__


class Plain(NamedTuple):
    """The statement in each alphabet that has its cards. The rest is as in a `Saying`."""

    english: Statement | None
    scandinavian: Statement | None
    rule: str
    keywords: tuple[str, ...]
    letters: frozenset[str | None]
    is_english: bool


#: A line's seat, which is None without a label, and what the line says.
PlainLine = tuple[int | None, Plain]
#: A label's seat, and for a Hand or a Table line what the label says by itself.
_Label = tuple[int | None, Saying | None]


def plain_lines(texts: Sequence[str], players: tuple[str, ...]) -> list[PlainLine | None]:
    """None stands for each line that has to be read whole."""
    labels = _labels_of(players)
    found: list[PlainLine | None] = []
    for text in texts:
        label, colon, rest = text.rpartition(":")
        if (known := labels[label]) and (label or not colon):
            seat, listing = known
            if plain := _cards(listing, rest) if listing else _MOVES[rest]:
                found.append((seat, plain))
                continue
        found.append(None)
    return found


def _tokens(text: str) -> tuple[Tokens | None, bool]:
    """Those of a line that is plainly notation, and whether it is English."""
    if english := english_tokens(text):
        return english, True
    return None if keywords().match(text) else nordic_tokens(text), False


def _move(text: str) -> Plain | None:
    if "?" in text or "#" in text or len(text) > _SHORT or keywords().match(text):
        return None
    tokens, is_english = _tokens("P1:" + text)
    if not tokens:
        return None
    rule, kinds, texts = tokens
    letters = letters_among(kinds, texts)
    english = scandinavian = None if SCANDINAVIAN in letters else _move_in(ENGLISH, tokens)
    if letters:
        scandinavian = None if ENGLISH in letters else _move_in(SCANDINAVIAN, tokens)
    shared = _shared(rule, keywords_among(kinds, texts), letters)
    return _new(Plain, (english, scandinavian, *shared, is_english))


def _move_in(alphabet: str, tokens: Tokens) -> Statement | None:
    try:
        return move_of(*tokens, alphabet)
    except BadWord:
        return None


@lru_cache(maxsize=256)
def _shared(
    rule: str, words: tuple[str, ...], letters: frozenset[str | None]
) -> tuple[str, tuple[str, ...], frozenset[str | None]]:
    """Thousands of moves are remembered, and few of them differ in these."""
    return rule, words, letters


def _cards(label: Saying, text: str) -> Plain | None:
    cards = list(map(_CARDS.__getitem__, text.strip(" ").split(" ")))
    if None in cards or len(cards) < 2 or len(text) > _SHORT:  # one card may be a move
        return None
    english, scandinavian, letters = zip(*cards, strict=True)
    return Plain(
        None if None in english else _new(Cards, (label.rule, english)),
        None if None in scandinavian else _new(Cards, (label.rule, scandinavian)),
        label.rule,
        label.keywords,
        frozenset(letters) - {None},
        label.is_english,
    )


def _card(word: str) -> tuple[int | None, int | None, str | None] | None:
    if "?" in word or not terminal("CARD").fullmatch(word):
        return None
    return card_of(word, ENGLISH), card_of(word, SCANDINAVIAN), SHOWN_BY[word]


def _label(players: tuple[str, ...], label: str) -> _Label | None:
    if not players or len(label) > _SHORT:
        return None
    if not label:
        return None, None
    if number := _MOVE_NUMBER.match(label):
        known = _labels_of(players)[label[number.end() :]]
        return known if known and not known[1] else None
    for meaning in _MOVERS, _LISTERS:
        said = meaning[label]
        if said and said.rule == "table":
            return None, said
        if said and len(seats := seating_of(players).fits(said.labels[0])) == 1:
            return seats[0], said if said.rule == "hand" else None
    return None


def _mover(label: str) -> Saying | None:
    said = _labelled(label, "2S")
    return said if said and said.rule == "trail" and said.labels and said.is_english else None


def _lister(label: str) -> Saying | None:
    said = _labelled(label, "2S 3S") if keyword_of(label) in LISTS_OF_CARDS else None
    return said if said and said.rule == ("hand" if said.labels else "table") else None


def _labelled(label: str, cards: str) -> Saying | None:
    """What the label says before some cards, unless it makes a comment of them."""
    tokens, is_english = _tokens(f"{label}: {cards}")
    said = Saying(*tokens, is_english) if tokens else None
    return said if said and said.line and said.line.comment is None else None


@lru_cache(maxsize=64)
def _labels_of(players: tuple[str, ...]) -> Memo[str, _Label | None]:
    return Memo(partial(_label, players), 512)


_MOVES, _CARDS = Memo(_move, 16384), Memo(_card, 512)
_MOVERS, _LISTERS = Memo(_mover, 2048), Memo(_lister, 2048)
