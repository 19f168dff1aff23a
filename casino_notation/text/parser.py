"""Parses one line with the Lark grammar.

Lark is slow to load, and a program that only plays never needs it, so it is imported on first use.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from ..memo import Memo
from ..model import Word
from ..shipped import shipped_text
from .nordic import additions, head_in, may_be_nordic, with_head_as_a_name
from .words import in_english

if TYPE_CHECKING:
    from lark import Lark, UnexpectedInput

#: Zero-width and direction marks, the soft hyphen, a BOM in mid-file, and the DOS end of file.
INVISIBLES = (
    "\x1a\xad\u180e\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2061\u2062\u2063\u2064\u2066\u2067\u2068\u2069\ufeff"
)
INVISIBLE = re.compile(f"[{INVISIBLES}]")

#: The terminals that hold a name, and all that hold the user's own words and not the notation's.
NAME_TERMINALS = frozenset({"LABEL", "NAME", "QUOTED", "SIDE"})
FREE_TERMINALS = NAME_TERMINALS | {"TEXT", "VALUE", "COMMENT"}


Parsed = tuple[str, list[Word]]


class ParseError(Exception):
    """The grammar stops at `position`, where it wants one of the `expected` terminals."""

    def __init__(self, position: int, expected: Iterable[str]) -> None:
        super().__init__(position)
        self.position = position
        self.expected = frozenset(expected)


class Grammar:
    """The grammar in some files. Each use can ask for it with the Nordic words added."""

    def __init__(self, *files: str, starts: tuple[str, ...] = ("line", "own_tag")) -> None:
        self._files, self._starts = files, starts
        self.lark, self.terminal = cache(self._lark), cache(self._terminal)

    def nordic_additions(self) -> str:
        return additions()

    def may_start_with_a_name(self, text: str) -> bool:
        """For a line that starts with a Nordic keyword."""
        return ":" in text

    def _lark(self, nordic: bool, /) -> "Lark":
        from lark import Lark

        grammar = "".join(shipped_text(f"grammar/{name}") for name in self._files)
        grammar += self.nordic_additions() if nordic else ""
        return Lark(grammar, parser="lalr", start=list(self._starts), keep_all_tokens=True)

    def _terminal(self, *names: str, nordic: bool = False) -> re.Pattern[str]:
        """What any of these terminals matches."""
        patterns = (self.lark(nordic).get_terminal(name).pattern for name in names)
        return re.compile("|".join(pattern.to_regexp() for pattern in patterns))

    def parse(self, text: str, keyword_first: bool = False) -> Parsed:
        """The rule that a line matches and its words, with any comment last.

        `Bord: 5D` is a move by Bord. With `keyword_first` it is a table of one card.
        """
        seen = visible(text)
        if keyword_first and head_in(seen):
            return self.parse_as(self._starts[0], text, nordic=True)
        try:
            return self.parse_as(self._starts[0], text)
        except ParseError as error:
            if not may_be_nordic(seen):
                raise
            errors = [error]
        as_a_name = with_head_as_a_name(seen) if self.may_start_with_a_name(seen) else None
        for lexed in filter(None, [as_a_name, seen]):
            try:
                return _parse(text, lexed, self.lark(True), self._starts[0])
            except ParseError as error:
                errors.append(error)
        # A keyword is likelier than a label that fails. Otherwise, the furthest is what was meant.
        raise errors[-1] if head_in(seen) else max(errors, key=lambda error: error.position)

    def parse_as(self, start: str, text: str, nordic: bool = False) -> Parsed:
        return _parse(text, visible(text), self.lark(nordic), start)


NOTATION = Grammar("casino.lark")
parse_line, terminal = NOTATION.parse, NOTATION.terminal


def terminal_names() -> list[str]:
    return [definition.name for definition in NOTATION.lark(False).terminals]


@cache
def keywords() -> re.Pattern[str]:
    """Matches the English keyword or known tag that a statement starts with."""
    first = NOTATION.lark(False).parse_interactive("", start="line").choices().keys()  # type: ignore[no-untyped-call]
    of_a_move = {"MOVE_NUMBER", "LABEL", "QUOTED", "CARD", "UNSEEN"}
    return terminal(*(name for name in terminal_names() if name in first - of_a_move))


def _english_keyword_of(text: str) -> str:
    found = keywords().match(visible(text).lstrip())
    return found[0].casefold() if found else ""


#: The English keyword or known tag that a line starts with, in lower case, or nothing.
english_keyword_of = Memo(_english_keyword_of, 2048).__getitem__


def keyword_of(text: str) -> str:
    """The same for a line in any language. It is given in English."""
    return english_keyword_of(text) or in_english("heads", keyword_as_written(text))


def keyword_as_written(text: str) -> str:
    text = visible(text).lstrip()
    found = keywords().match(text) or head_in(text)
    return found[0] if found else ""


def visible(text: str) -> str:
    return text if text.isprintable() else INVISIBLE.sub("", text)


def trimmed(text: str) -> str:
    """The text without the spaces and invisible characters at its ends."""
    return text.strip().strip("".join({c for c in text if c.isspace() or INVISIBLE.match(c)}))


def _parse(text: str, lexed: str, lark: "Lark", start: str) -> Parsed:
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
        words.append(word(token.type, token.start_pos, end))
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
