"""What a line says before its game is known, and so in either alphabet. It is remembered."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial

from ..memo import Memo
from ..messages import syntax
from ..model import Statement, Word
from ..model.cards import ENGLISH, SCANDINAVIAN
from ..work import spend_on_a_line
from .card_words import SHOWN_BY
from .names import seating_of
from .parser import FREE_TERMINALS, NAME_TERMINALS, NOTATION, ParseError, keywords, parse_line
from .shapes import english_tokens, nordic_tokens, tokens_of
from .statements import BadWord, Line, line_of

#: What a line costs of a request's work each time Lark is asked about it, besides its characters.
STEPS_TO_PARSE = 60
#: A label and a move that are each no longer than this are well within the limit for a line.
_SHORT = 500
_MOVE_NUMBER = re.compile(r" {0,9}[0-9]{1,9}\. ?(?=[^\W\d])")
_NO_KEYWORDS = FREE_TERMINALS | {"CARD", "STACK", "NUMBER", "COLON", "COMMA", "PLUS"}


class Saying:
    """One statement of the notation."""

    __slots__ = ("_lines", "is_english", "keywords", "letters", "line", "rule", "words")

    def __init__(
        self, rule: str, kinds: Sequence[str], texts: Sequence[str], is_english: bool = False
    ) -> None:
        tokens = list(zip(kinds, texts, strict=True))
        #: Whether it is English notation beyond doubt.
        self.rule, self.is_english = rule, is_english
        self.keywords = tuple([text for kind, text in tokens if kind not in _NO_KEYWORDS])
        #: What its cards show about the alphabet.
        self.letters = frozenset([SHOWN_BY[t] for kind, t in tokens if kind == "CARD"]) - {None}
        #: Its words with their columns, if those are not the words of the line's own text.
        self.words: tuple[Word, ...] = ()
        english = _line_or_fault(ENGLISH, rule, kinds, texts)
        other = _line_or_fault(SCANDINAVIAN, rule, kinds, texts) if self.letters else english
        self._lines = {ENGLISH: english, SCANDINAVIAN: other}
        #: What it says in the first alphabet that has its cards, if any has.
        self.line = next((each for each in (english, other) if isinstance(each, Line)), None)

    @staticmethod
    def of(rule: str, words: Sequence[Word]) -> "Saying":
        saying = Saying(rule, [word.kind for word in words], [word.text for word in words])
        saying.words = tuple(words)
        return saying

    @property
    def statement(self) -> Statement | None:
        return self.line.statement if self.line else None

    @property
    def labels(self) -> tuple[str, ...]:
        return self.line.labels if self.line else ()

    def is_in(self, alphabet: str) -> bool:
        return isinstance(self._lines[alphabet], Line)

    def line_in(self, alphabet: str, text: str) -> Line:
        """Raises `Objection` for a word of the text that stands for nothing in this alphabet."""
        line = self._lines[alphabet]
        if isinstance(line, Line):
            return line
        words = self.words or parse_line(text)[1]
        found = (w for w in words if line.word in w.text and w.kind not in NAME_TERMINALS)
        raise line.objection().at(next(((w.start, w.end) for w in found), None))

    def by_alphabet(self) -> dict[str, Statement]:
        lines = self._lines.items()
        return {alphabet: line.statement for alphabet, line in lines if isinstance(line, Line)}


def _line_or_fault(
    alphabet: str, rule: str, kinds: Sequence[str], texts: Sequence[str]
) -> Line | BadWord:
    try:
        return line_of(alphabet, rule, kinds, texts)
    except BadWord as bad:
        return bad.with_traceback(None)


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


def _plain_move(text: str) -> tuple[dict[str, Statement], Saying] | None:
    if "?" in text or "#" in text or len(text) > _SHORT or keywords().match(text):
        return None
    english = english_tokens("P1:" + text)
    tokens = english or nordic_tokens("P1:" + text)
    saying = tokens and Saying(*tokens, is_english=bool(english))
    return (saying.by_alphabet(), saying) if saying else None


def _mover(players: tuple[str, ...], label: str) -> tuple[int | None] | None:
    if not players or len(label) > _SHORT:
        return None
    if not label:
        return (None,)
    if number := _MOVE_NUMBER.match(label):
        return movers_of(players)[label[number.end() :]]
    name = _NAMES[label]
    seats = seating_of(players).fits(name) if name else []
    return (seats[0],) if len(seats) == 1 else None


def _name_in(label: str) -> str | None:
    """The name that a text before a move is, if it is no keyword and holds no comment."""
    tokens = english_tokens(label + ": 2S")
    line = Saying(*tokens).line if tokens and tokens[0] == "trail" else None
    return line.labels[0] if line and line.labels and line.comment is None else None


_NAMES = Memo(_name_in, 2048)


@lru_cache(maxsize=64)
def movers_of(players: tuple[str, ...]) -> Memo[str, tuple[int | None] | None]:
    """For the text before a line's last colon, the seat of the one player that it names.

    The seat is in a tuple, since a move that has no label has None for its seat.
    """
    return Memo(partial(_mover, players), 512)


#: For the text after a label, the move that it is in each alphabet, if it is a move and no more.
#: With `movers_of`, this reads most lines of a record without parsing them.
PLAIN_MOVES = Memo(_plain_move, 16384)
