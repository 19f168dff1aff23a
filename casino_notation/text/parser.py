"""Parses one line with the Lark grammar.

Lark is slow to load, and a program that only plays never needs it, so it is imported on first use.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from ..shipped import shipped_text
from .nordic import additions, head_in, may_be_nordic, with_head_as_a_name
from .words import in_english

if TYPE_CHECKING:
    from lark import Lark, UnexpectedInput

#: Zero-width and direction marks, the soft hyphen, a BOM in mid-file, and the DOS end of file.
INVISIBLE = re.compile("[\x1a\xad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff]")

#: The terminals that hold a name, and all that hold the user's own words and not the notation's.
NAME_TERMINALS = frozenset({"LABEL", "NAME", "QUOTED", "SIDE", "LOOSE_SIDE", "RIVAL", "PAIR"})
FREE_TERMINALS = NAME_TERMINALS | {"TEXT", "VALUE", "COMMENT"}


class Word(NamedTuple):
    """A token, with its place in the user's line."""

    kind: str
    text: str
    start: int
    end: int


Parsed = tuple[str, list[Word]]


class ParseError(Exception):
    """The grammar stops at `position`, where it wants one of the `expected` terminals."""

    def __init__(self, position: int, expected: Iterable[str]) -> None:
        super().__init__(position)
        self.position = position
        self.expected = frozenset(expected)


@cache
def _lark(typed: bool, nordic: bool, /) -> "Lark":
    """With `typed`, it knows the forms that people type too, and with `nordic` the Nordic words."""
    from lark import Lark

    grammar = shipped_text("grammar/casino.lark")
    grammar += shipped_text("grammar/typed.lark") if typed else ""
    grammar += additions(typed) if nordic else ""
    return Lark(grammar, parser="lalr", start=["line", "own_tag"], keep_all_tokens=True)


@cache
def terminal(*names: str, typed: bool = False, nordic: bool = False) -> re.Pattern[str]:
    """What any of these terminals of the grammar matches."""
    lark = _lark(typed, nordic)
    return re.compile("|".join(lark.get_terminal(name).pattern.to_regexp() for name in names))


def terminal_names(nordic: bool = False) -> list[str]:
    return [definition.name for definition in _lark(False, nordic).terminals]


@cache
def keywords() -> re.Pattern[str]:
    """Matches the English keyword or known tag that a statement starts with."""
    first = _lark(False, False).parse_interactive("", start="line").choices().keys()  # type: ignore[no-untyped-call]
    of_a_move = {"MOVE_NUMBER", "LABEL", "QUOTED", "CARD", "UNSEEN"}
    return terminal(*(name for name in terminal_names() if name in first - of_a_move))


def english_keyword_of(text: str) -> str:
    """The English keyword or known tag that a line starts with, in lower case, or nothing."""
    found = keywords().match(visible(text).lstrip())
    return found[0].casefold() if found else ""


def keyword_of(text: str) -> str:
    """The same for a line in any language. It is given in English."""
    return english_keyword_of(text) or in_english("heads", keyword_as_written(text))


def keyword_as_written(text: str) -> str:
    text = visible(text).lstrip()
    found = keywords().match(text) or head_in(text)
    return found[0] if found else ""


def visible(text: str) -> str:
    return INVISIBLE.sub("", text)


def trimmed(text: str) -> str:
    """The text without the spaces and invisible characters at its ends."""
    return text.strip().strip("".join({c for c in text if c.isspace() or INVISIBLE.match(c)}))


def parse_line(text: str, typed: bool = False, keyword_first: bool = False) -> Parsed:
    """The rule that a line matches and its words, with any comment last.

    `Bord: 5D` is a move by Bord. With `keyword_first` it is a table of one card.
    """
    seen = visible(text)
    if keyword_first and head_in(seen):
        return _parse(text, seen, _lark(typed, True))
    try:
        return parse_english(text, typed=typed)
    except ParseError as error:
        if not may_be_nordic(seen):
            raise
        errors = [error]
    for lexed in filter(None, [with_head_as_a_name(seen), seen]):
        try:
            return _parse(text, lexed, _lark(typed, True))
        except ParseError as error:
            errors.append(error)
    # A keyword is likelier than a label that fails, and otherwise the furthest is what was meant.
    raise errors[-1] if head_in(seen) else max(errors, key=lambda error: error.position)


def parse_english(text: str, start: str = "line", typed: bool = False) -> Parsed:
    return _parse(text, visible(text), _lark(typed, False), start)


def _parse(text: str, lexed: str, lark: "Lark", start: str = "line") -> Parsed:
    """Lark gets `lexed`, which is as long as what is visible of the text."""
    from lark import Token, UnexpectedInput

    seen = visible(text)
    places = [i for i, char in enumerate(text) if not INVISIBLE.match(char)] if seen != text else []

    def word(kind: str, first: int, last: int) -> Word:
        if not places:
            return Word(kind, seen[first:last], first, last)
        begin, end = places[first], places[last - 1] + 1
        return Word(
            kind, text[begin:end] if kind in FREE_TERMINALS else seen[first:last], begin, end
        )

    try:
        tree = lark.parse(lexed, start=start)
    except UnexpectedInput as error:
        position, expected = _stop(error, seen)
        raise ParseError([*places, len(text)][position] if places else position, expected) from None
    words, end = [], 0
    for token in tree.children:
        assert isinstance(token, Token) and token.start_pos is not None
        end = token.start_pos + len(token)
        words.append(word(token.type.removeprefix("FIRST_"), token.start_pos, end))
    if (comment := seen.find("#", end)) >= 0:
        words.append(word("COMMENT", comment, len(seen.rstrip())))
    return str(tree.data), words


def _stop(error: "UnexpectedInput", text: str) -> tuple[int, Iterable[str]]:
    from lark import UnexpectedCharacters, UnexpectedToken

    if isinstance(error, UnexpectedCharacters):
        return error.pos_in_stream or 0, error.allowed or ()
    assert isinstance(error, UnexpectedToken)
    if error.token.type == "$END":
        return min(error.token.end_pos or 0, len(text)), error.expected
    return error.token.start_pos or 0, error.expected


def may_follow(text: str, position: int) -> frozenset[str]:
    """The terminals that can really stand at the place where a typed line stops making sense.

    The parser's own list may hold some that it would refuse a step later.
    """
    from lark import UnexpectedInput

    parser = _lark(True, may_be_nordic(visible(text))).parse_interactive(visible(text), "line")
    with suppress(UnexpectedInput):
        for token in parser.iter_parse():
            if (token.start_pos or 0) >= len(visible(text[:position])):
                break  # a token is fed only when the next is asked for
    return frozenset(parser.accepts())  # type: ignore[no-untyped-call]
