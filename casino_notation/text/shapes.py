"""Remembers Lark's result for each shape of line.

Lark is far too slow to see every line of an archive. But the grammar treats all cards alike, all
numbers alike and all names alike, so `Anna: 9S takes 7H+2S` parses as `Zz: 2S takes 2S+2S` does.
Lark parses each such shape once, and a line's own words are put into the result. A line whose
shape does not parse goes to Lark whole. `tests/text/test_shapes.py` shows that both ways agree.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

from ..memo import LONGEST_KEY, Memo
from .nordic import card_in_words
from .parser import (
    FREE_TERMINALS,
    INVISIBLE,
    NOTATION,
    Parsed,
    ParseError,
    parse_line,
    terminal,
    terminal_names,
)
from .words import meanings, vocabulary

#: A suit symbol is part of its card's word, as a suit letter is.
_WORD = re.compile(r"([\w♠♥♦♣♤♡♢♧\ufe0e\ufe0f]+)")
_split_words = _WORD.split
_RANK_LETTERS = ("kn", *"aejbqdk")
_COMBINING = re.compile("[\u0300-\u036f]")

#: A line's rule, the terminal of each token, and the text of each token.
Tokens = tuple[str, Sequence[str], Sequence[str]]


class _Template(NamedTuple):
    rule: str
    kinds: tuple[str, ...]
    #: One token on each line, with a format field for each word.
    texts: str


@cache
def _reserved() -> re.Pattern[str]:
    return terminal(*(name for name in terminal_names() if name not in FREE_TERMINALS))


def _stand_in(word: str) -> str:
    if terminal("CARD").fullmatch(word):
        if word.isalnum():
            return "2S"
        return "2♠" if word[0].isalnum() else "♠2"  # to a name, a symbol is no letter
    if terminal("NUMBER").fullmatch(word):
        return "2" if terminal("CARD").fullmatch(f"{word}♠") else "11"  # a rank, or no rank
    return "Zz" if word.isalpha() and not _reserved().match(word) else word


@cache
def _nordic_words() -> frozenset[str]:
    return frozenset(
        word for part in vocabulary() for words in meanings(part) for word in words.split()
    )


def _nordic_stand_in(word: str) -> str:
    """A word that the Nordic grammar may make something of stays."""
    if word.isalnum() and card_in_words().fullmatch(word):
        return "sp2"
    if word.lower() in _nordic_words() or word.lower() in _RANK_LETTERS:
        return word
    stand_in = _stand_in(word)
    return word if stand_in == "Zz" and terminal("CARD", nordic=True).match(word) else stand_in


def _template(parse: Callable[[str], Parsed], shape: str) -> _Template | None:
    if len(shape) > LONGEST_KEY or INVISIBLE.search(shape):
        return None
    try:
        rule, tokens = parse(shape)
    except ParseError:
        return None
    edges = list(accumulate(map(len, _split_words(shape))))
    words = list(zip(edges[::2], edges[1::2], strict=False))
    cuts = {edge for token in tokens for edge in (token.start, token.end)}
    if any(start < cut < end for start, end in words for cut in cuts):
        return None
    # No word is cut in two, so the tokens hold every word once, in order.
    texts = "\n".join(token.text for token in tokens).replace("{", "{{").replace("}", "}}")
    return _Template(rule, tuple(token.kind for token in tokens), _WORD.sub("{}", texts))


_ENGLISH = Memo(_stand_in, 8192), Memo(partial(_template, partial(NOTATION.parse_as, "line")), 4096)
_NORDIC = Memo(_nordic_stand_in, 8192), Memo(partial(_template, parse_line), 4096)


def _by_shape(
    text: str, stand_ins: Memo[str, str], templates: Memo[str, _Template | None]
) -> Tokens | None:
    parts = _split_words(text)
    words = parts[1::2]
    parts[1::2] = map(stand_ins.__getitem__, words)
    if template := templates["".join(parts)]:
        rule, kinds, texts = template
        return rule, kinds, texts.format(*words).split("\n")
    return None


def english_tokens(text: str) -> Tokens | None:
    """The tokens of a line that is plainly English notation. Nothing is known of any other."""
    return _by_shape(text, *_ENGLISH)


def nordic_tokens(text: str) -> Tokens | None:
    """The same for a line that is plainly notation in any language."""
    # An accent that stands by itself would cut a keyword in two.
    return None if _COMBINING.search(text) else _by_shape(text, *_NORDIC)


def tokens_of(text: str) -> Tokens:
    """What `parse_line` finds in a line, without the places."""
    if found := english_tokens(text) or nordic_tokens(text):
        return found
    rule, tokens = parse_line(text)
    return rule, [token.kind for token in tokens], [token.text for token in tokens]
