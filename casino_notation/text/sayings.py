"""What a line says before its game is known, and so in either alphabet. It is remembered."""

from collections.abc import Sequence
from functools import cached_property

from ..memo import Memo
from ..messages import syntax
from ..model import Word
from ..model.cards import ENGLISH, SCANDINAVIAN
from ..work import spend_on_a_line
from .card_words import SHOWN_BY
from .parser import FREE_TERMINALS, NAME_TERMINALS, NOTATION, ParseError, parse_line
from .shapes import english_tokens, tokens_of
from .statements import BadWord, Line, line_of

#: What a line costs of a request's work each time Lark is asked about it, besides its characters.
STEPS_TO_PARSE = 60
_NO_KEYWORDS = FREE_TERMINALS | {"CARD", "STACK", "NUMBER", "COLON", "COMMA", "PLUS"}


def keywords_among(kinds: Sequence[str], texts: Sequence[str]) -> tuple[str, ...]:
    return tuple([texts[at] for at, kind in enumerate(kinds) if kind not in _NO_KEYWORDS])


def letters_among(kinds: Sequence[str], texts: Sequence[str]) -> frozenset[str | None]:
    """What the cards show about the alphabet."""
    return frozenset([SHOWN_BY[texts[at]] for at, k in enumerate(kinds) if k == "CARD"]) - {None}


class Saying:
    """One statement of the notation. What only a Nordic record needs is worked out when asked."""

    #: Its words with their columns, if those are not the words of the line's own text.
    words: tuple[Word, ...] = ()

    def __init__(
        self, rule: str, kinds: Sequence[str], texts: Sequence[str], is_english: bool = False
    ) -> None:
        self.rule, self._kinds, self._texts = rule, kinds, texts
        #: Whether it is English notation beyond doubt.
        self.is_english = is_english
        self._english = self._line_or_fault(ENGLISH)
        first = self._english if isinstance(self._english, Line) else self._scandinavian
        #: What it says in the first alphabet that has its cards, if any has.
        self.line = line = first if isinstance(first, Line) else None
        self.statement = line.statement if line else None
        self.labels = line.labels if line else ()

    def _line_or_fault(self, alphabet: str) -> Line | BadWord:
        try:
            return line_of(alphabet, self.rule, self._kinds, self._texts)
        except BadWord as bad:
            return bad.with_traceback(None)

    @cached_property
    def _scandinavian(self) -> Line | BadWord:
        return self._line_or_fault(SCANDINAVIAN) if self.letters else self._english

    @cached_property
    def keywords(self) -> tuple[str, ...]:
        return keywords_among(self._kinds, self._texts)

    @cached_property
    def letters(self) -> frozenset[str | None]:
        return letters_among(self._kinds, self._texts)

    @staticmethod
    def of(rule: str, words: Sequence[Word]) -> "Saying":
        saying = Saying(rule, [word.kind for word in words], [word.text for word in words])
        saying.words = tuple(words)
        return saying

    def _in(self, alphabet: str) -> Line | BadWord:
        return self._english if alphabet == ENGLISH else self._scandinavian

    def is_in(self, alphabet: str) -> bool:
        return isinstance(self._in(alphabet), Line)

    def line_in(self, alphabet: str, text: str) -> Line:
        """Raises `Objection` for a word of the text that stands for nothing in this alphabet."""
        line = self._in(alphabet)
        if isinstance(line, Line):
            return line
        words = self.words or parse_line(text)[1]
        found = (w for w in words if line.word in w.text and w.kind not in NAME_TERMINALS)
        raise line.objection().at(next(((w.start, w.end) for w in found), None))


def _saying(text: str) -> Saying | None:
    if tokens := english_tokens(text):
        return Saying(*tokens, is_english=True)
    try:
        return Saying(*tokens_of(text))
    except ParseError:
        return None


_SAYINGS = Memo(_saying, 2048)


def saying_in(text: str) -> Saying | None:
    """What a line says, if it is a statement of the notation. Raises `OutOfSteps`."""
    if not (saying := _SAYINGS[text]):
        spend_on_a_line(STEPS_TO_PARSE)
    return saying


def own_tag_in(text: str) -> Saying | None:
    """Reads a line as a tag that the notation does not know, if it has the form of one."""
    try:
        return Saying.of(*NOTATION.parse_as("own_tag", text)) if ":" in text else None
    except ParseError:
        return None


def read_line(alphabet: str, text: str) -> Line:
    """Reads a line that holds a statement, or raises `Objection`."""
    if saying := saying_in(text):
        return saying.line_in(alphabet, text)
    raise syntax.not_notation()
