"""Makes the Nordic additions to the grammar from the table of words.

A line is parsed with them only if the English grammar cannot read it, so they never change what
an English line means, and an English record never waits for them.
"""

import re
from functools import cache

from .words import any_of, nordic_words, vocabulary

_END = r"(?![^\W\d_]|[\u0300-\u036f])"
_HEAD_END = r"(?![\w'’\u0300-\u036f\u2010-\u2015-])"
_SPACE = r"[^\S\n]"
#: The heads that share a terminal. Each of the others has one of its own name.
_SHARED = {
    "SETTING": ("rules", "cards", "notation"),
    "TEXT_TAG": ("event", "site", "date", "round", "board", "recorder", "arbiter"),
}
_COUNTED = ("card", "cards", "spade", "spades", "sweep", "sweeps")
_LEADS = ("most cards", "most spades", "level cards", "level spades")


def word(section: str, *english: str) -> str:
    """A pattern for the Nordic words for these English ones, up to a word's end."""
    return any_of(nordic_words(section, *english)) + _END


@cache
def card_in_words() -> re.Pattern[str]:
    """`spar 9`, `ruter dame`, `hjKn`. A ten is never T here, since Rut is a name."""
    suit, rank = any_of(nordic_words("suits")), any_of(nordic_words("ranks"))
    end = r"(?![^\W_x]|[?\u0300-\u036f])"
    return re.compile(rf"({suit}){_SPACE}*({rank}|10|kn|[2-9aejbqdk?]){end}", re.IGNORECASE)


@cache
def _head() -> re.Pattern[str]:
    return re.compile(rf"\s*({any_of(nordic_words('heads'))}){_HEAD_END}", re.IGNORECASE)


def head_in(text: str) -> re.Match[str] | None:
    """The Nordic keyword that a line starts with, as group 1."""
    return _head().match(text)


@cache
def _any_word() -> re.Pattern[str]:
    sections = ("heads", "moves", "piles", "rulings", "typed")
    words = any_of(word for section in sections for word in nordic_words(section))
    jack = r"(?:b[shrk?♠♥♦♣♤♡♢♧❤ ]|[shrk?♠♥♦♣♤♡♢♧❤\ufe0e\ufe0f]b)(?![a-wyz])"
    return re.compile(
        rf"(?<![^\W\d_x])(?:{words}{_END}|{card_in_words().pattern}|{jack})", re.IGNORECASE
    )


def may_be_nordic(text: str) -> bool:
    return bool(_any_word().search(text))


def with_head_as_a_name(text: str) -> str | None:
    """The line with other letters for its Nordic keyword, which is then parsed as a name."""
    head = head_in(text)
    return text[: head.start(1)] + "Z" * len(head[1]) + text[head.end(1) :] if head else None


def additions() -> str:
    """What to put after casino.lark."""
    own = [head for head in vocabulary()["heads"] if not any(head in of for of in _SHARED.values())]
    heads = _SHARED | {head.upper(): (head,) for head in own}
    patterns = [
        *((name, any_of(nordic_words("heads", *of)) + _HEAD_END) for name, of in heads.items()),
        *((verb.upper(), word("moves", verb)) for verb in vocabulary()["moves"]),
        *((action.upper(), word("rulings", action)) for action in vocabulary()["rulings"]),
        ("COUNTED", word("piles", *_COUNTED)),
        ("LAST", word("piles", "last")),
        ("CARD", card_in_words().pattern),
        ("RANK", "b"),
    ]
    lines = [f"%extend {name}: /{pattern}/i" for name, pattern in patterns]
    lines += [f"LEADS: /{word('piles', *_LEADS)}/i", "%extend _pile_part: LEADS"]
    return "\n".join(["", *lines, ""])
