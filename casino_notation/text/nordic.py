"""Makes the Nordic additions to the grammar from the table of words.

A line is parsed with them only if the English grammar cannot read it, so they never change what
an English line means, and an English record never waits for them.
"""

import re
from functools import cache, partial

from .words import any_of, in_english, nordic_words, table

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


@cache
def _before_a_rival() -> re.Pattern[str]:
    return re.compile(rf"(?:\s+[^\W\d]\S*)?\s+{word('typed', 'versus')}", re.IGNORECASE)


def with_head_as_a_name(text: str) -> str | None:
    """The line with other letters for its Nordic keyword, if that may be the start of a name."""
    head = head_in(text)
    if head is None:
        return None
    is_a_rival = in_english("heads", head[1]) != "players" and _before_a_rival().match(
        text, head.end()
    )
    if ":" not in text and not is_a_rival:
        return None
    return text[: head.start(1)] + "Z" * len(head[1]) + text[head.end(1) :]


@cache
def _words_of(section: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){word(section)}")


def in_english_words(text: str) -> str:
    """A line in lower case, with English for its Nordic words, for guessing at what it means."""
    text = text.lower()
    if head := head_in(text):
        text = in_english("heads", head[1]) + text[head.end() :]
    for section in "moves", "rulings", "outcomes":
        text = _words_of(section).sub(partial(_translated, section), text)
    return re.sub(rf"(?<= ){word('typed', 'versus')}", "vs", text)


def _translated(section: str, found: re.Match[str]) -> str:
    return in_english(section, found[0])


def additions(typed: bool) -> str:
    """What to put after casino.lark, or with `typed` after typed.lark."""
    own = [head for head in table()["heads"] if not any(head in of for of in _SHARED.values())]
    heads = _SHARED | {head.upper(): (head,) for head in own}
    patterns = [
        *((name, any_of(nordic_words("heads", *of)) + _HEAD_END) for name, of in heads.items()),
        *((verb.upper(), word("moves", verb)) for verb in table()["moves"]),
        *((action.upper(), word("rulings", action)) for action in table()["rulings"]),
        ("COUNTED", word("piles", *_COUNTED)),
        ("LAST", word("piles", "last")),
        ("CARD", card_in_words().pattern),
        ("RANK", "b"),
        *(_typed_patterns() if typed else ()),
    ]
    lines = [f"%extend {name}: /{pattern}/i" for name, pattern in patterns]
    lines += [f"LEADS: /{word('piles', *_LEADS)}/i", "%extend _pile_part: LEADS"]
    if typed:
        lines += [
            f"%override AND: /(?:and(?![a-z])|{word('typed', 'and')})(?! +{_sweep()})|&/i",
            # In `Giv 1: spar 9 …`, no side is called Spar.
            f"FIRST_CARD.6: /{card_in_words().pattern}/i",
            '%extend deal_with_table: DEAL NUMBER ":" FIRST_CARD ("," | AND)? _cards',
        ]
    return "\n".join(["", *lines, ""])


def _sweep() -> str:
    return f"(?:sweep|{word('moves', 'sweep')})"


def _typed_patterns() -> list[tuple[str, str]]:
    versus, build = word("typed", "versus"), word("heads", "build")
    card = rf"{card_in_words().pattern}|(?:kn|[edb])[shrk♠♥♦♣❤](?![a-z])"
    return [
        ("PLAYS", word("typed", "plays")),
        ("SWEEP", rf"(?:, *|(?:and|{word('typed', 'and')}) +)?{_sweep()}!*"),
        ("VERSUS", rf"{versus}(?={_SPACE})"),
        ("RIVAL", rf'[^\s,;:&#"][^,;:&#"\n]*?(?={_SPACE}+{versus}{_SPACE})'),
        ("STACK", rf"{build} +[0-9]{{1,2}}(?![\w?♠♥♦♣♤♡♢♧❤])"),
        ("MOVE_NUMBER", rf"[0-9]+:?(?={_SPACE}+(?:{card}))"),
    ]
