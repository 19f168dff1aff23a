"""Turns the tokens of a line into a statement."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, cast

from .. import limits
from ..memo import Memo
from ..messages import files, syntax
from ..messages.problems import Problem
from ..model import (
    COMMENT,
    Action,
    Cards,
    Groups,
    Heading,
    Item,
    Move,
    Naming,
    Pile,
    Points,
    Ruling,
    Stack,
    StandingBuild,
    Statement,
    Tag,
    make_move,
)
from ..model.cards import ALPHABETS, SCANDINAVIAN, show, spell
from ..model.findings import LineError
from .card_words import card_of
from .names import tidy, unquote
from .nordic import card_in_words
from .parser import (
    NAME_TERMINALS,
    ParseError,
    Word,
    keyword_of,
    parse_english,
    parse_line,
    terminal,
    trimmed,
)
from .shapes import english_tokens, tokens_of
from .words import in_english

#: A label and a rest that are each no longer than this are well within the limit for a line.
SHORT = 500

_STACK = re.compile(r"\D*([0-9]+)[] ]*")
_Texts = Sequence[str]


class Line(NamedTuple):
    """What a line says by itself, before its labels are looked up."""

    statement: Statement
    labels: tuple[str, ...]
    comment: str | None
    #: What `Deal 1: 7-4` says after the deal's number. The labels are this one's.
    then: Statement | None = None


class _BadWord(Exception):
    """A token that parses, but stands for nothing."""

    def __init__(self, word: str, problem: Problem) -> None:
        self.word, self.problem = word, problem


def _number(text: str) -> int:
    if len(text.lstrip("0")) > limits.DIGITS:
        raise _BadWord(text, files.number_too_long(len(text)))
    return int(text)


def _signed(text: str) -> int:
    if text[0].isdigit():
        return _number(text)
    return _number(text[1:].strip()) * (1 if text[0] == "+" else -1)


def _item(alphabet: str, text: str) -> Item:
    item = item_of(text, alphabet)
    if item is None:
        raise _BadWord(text, why_no_card(text, alphabet))
    return item


def item_of(text: str, alphabet: str) -> Item | None:
    """What a CARD or a STACK stands for, if the alphabet has it."""
    stack = None if terminal("CARD").fullmatch(text) else _STACK.fullmatch(text)
    if not stack or (text[0] != "[" and card_in_words().fullmatch(text)):
        return card_of(text, alphabet)
    return Stack(_number(stack[1]))


def why_no_card(word: str, alphabet: str) -> Problem:
    """For a word that the grammar takes for a card, though the game's alphabet lacks it."""
    if alphabet == SCANDINAVIAN and word.lower() in ("k?", "?k"):
        return syntax.king_or_club(word)
    return syntax.not_a_card(word, alphabet)


_ITEMS = {alphabet: Memo(partial(_item, alphabet), 2048) for alphabet in ALPHABETS}


def _cards(kinds: _Texts, texts: _Texts, alphabet: str) -> tuple[int, ...]:
    items = _ITEMS[alphabet]
    cards = [items[texts[index]] for index, kind in enumerate(kinds) if kind == "CARD"]
    return cast("tuple[int, ...]", tuple(cards))


def _groups(kinds: _Texts, texts: _Texts, alphabet: str, first: int) -> Groups:
    """The groups from one token on. A plus joins an item to the one before; with no plus, "and"."""
    joint = "PLUS" if "PLUS" in kinds else "AND"
    items = _ITEMS[alphabet]
    groups: list[tuple[Item, ...]] = []
    for index in range(first, len(kinds)):
        if kinds[index] in ("CARD", "STACK"):
            if groups and kinds[index - 1] == joint:
                groups[-1] += (items[texts[index]],)
            else:
                groups.append((items[texts[index]],))
    return tuple(groups)


def _move(rule: str, kinds: _Texts, texts: _Texts, alphabet: str) -> Move:
    if "CARD" not in kinds:
        return make_move(rule)
    if rule == "capture" and "WITH" in kinds:  # takes 7H+2S with 9S
        at = kinds.index("WITH") + 1
        kinds, texts = ([of[at], *of[:at], *of[at + 1 :]] for of in (kinds, texts))
    first = kinds.index("CARD")
    card = _ITEMS[alphabet][texts[first]]
    assert isinstance(card, int)
    value = _number(texts[kinds.index("NUMBER")]) if "NUMBER" in kinds else 0
    return make_move(
        rule, card, _groups(kinds, texts, alphabet, first + 1), value, "SWEEP" in kinds
    )


def _heading(rule: str, kinds: _Texts, texts: _Texts, alphabet: str) -> Heading:
    if "NUMBER" not in kinds:
        return Heading(rule.removesuffix("_line"))
    number = texts[kinds.index("NUMBER")]
    # A game's number is only a name, and may be as long as a date and a time.
    is_name = rule == "game_line" and len(number) < 16
    return Heading(rule.removesuffix("_line"), int(number) if is_name else _number(number))


def _tag(rule: str, kinds: _Texts, texts: _Texts, alphabet: str) -> Tag:
    """`Players` and `Teams` get their value when the labels are looked up."""
    name = "Board" if rule == "board" else keyword_of(texts[0]).title()
    has_value = len(kinds) > 2 and kinds[2] in ("TEXT", "VALUE", "NUMBER")
    return Tag(name, texts[2] if has_value else "")


def _standing_build(rule: str, kinds: _Texts, texts: _Texts, alphabet: str) -> StandingBuild:
    groups = _groups(kinds, texts, alphabet, 0)
    cards = tuple(tuple(item for item in group if isinstance(item, int)) for group in groups)
    return StandingBuild(_number(texts[1]), cards)


def _points(rule: str, kinds: _Texts, texts: _Texts, alphabet: str) -> Points:
    numbers = (t for k, t in zip(kinds, texts, strict=True) if k in ("NUMBER", "SIGNED"))
    return Points("start" if rule == "starting_totals" else rule, tuple(map(_signed, numbers)))


def _counted(word: str) -> str:
    is_english = terminal("COUNTED").fullmatch(word)
    return (word.casefold() if is_english else in_english("piles", word)).rstrip("s")


def _pile(rule: str, kinds: _Texts, texts: _Texts, alphabet: str) -> Pile:
    counts: dict[str, int] = {}
    leads: dict[str, str] = {}
    for index, kind in enumerate(kinds):
        if kind == "COUNTED":
            what = _counted(texts[index])
            if what in counts:
                raise _BadWord(texts[index], syntax.counted_twice(f"{what}s"))
            counts[what] = _number(texts[index - 1])
        elif kind in ("COMPARED", "LEADS"):
            if kind == "LEADS":
                lead, what = in_english("piles", texts[index]).split()
            else:
                lead, what = texts[index - 1].casefold(), texts[index].casefold()
            if what in leads:
                raise _BadWord(texts[index], syntax.counted_twice(what))
            leads[what] = lead
    cards = _cards(kinds, texts, alphabet)
    size, spades, sweeps = map(counts.get, ("card", "spade", "sweep"))
    is_last = "LAST" in kinds
    return Pile(cards, size, spades, sweeps, is_last, leads.get("cards"), leads.get("spades"))


def _ruling(rule: str, kinds: _Texts, texts: _Texts, alphabet: str) -> Ruling:
    words = dict(zip(kinds, texts, strict=True))
    if "SCORE" in words:
        return Ruling(
            Action.SCORE, None, words.get("TEXT", ""), _points("score", kinds, texts, alphabet)
        )
    action = next((Action[kind] for kind in kinds if kind in Action.__members__), Action.POINTS)
    number = words.get("NUMBER") or words.get("SIGNED")
    return Ruling(action, _signed(number) if number else None, words.get("TEXT", ""))


_STATEMENTS: dict[str, Callable[[str, _Texts, _Texts, str], Statement]] = {
    **dict.fromkeys(("trail", "capture", "build", "unseen"), _move),
    **dict.fromkeys(("game_line", "deal_line", "position_line"), _heading),
    **dict.fromkeys(("players", "teams", "setting", "text_tag", "note", "board"), _tag),
    **dict.fromkeys(("score", "total", "result", "starting_totals"), _points),
    **dict.fromkeys(("table", "hand"), lambda rule, *line: Cards(rule, _cards(*line))),
    **dict.fromkeys(("dealer", "leftovers", "winner"), lambda rule, *line: Naming(rule)),
    "standing_build": _standing_build,
    "versus": lambda *line: Tag("Players", ""),
    "pile": _pile,
    "ruling": _ruling,
}


def comment_text(comment: str) -> str:
    return trimmed(comment.partition("#")[2])


def read_line(alphabet: str, text: str) -> Line:
    """Reads a line that holds a statement, or raises `LineError`."""
    try:
        return _line(alphabet, *tokens_of(text))
    except ParseError:
        raise LineError(syntax.not_notation()) from None
    except _BadWord:
        return line_of(alphabet, *parse_line(text))


def line_of(alphabet: str, rule: str, words: list[Word]) -> Line:
    """Reads a line that has been parsed. Raises `LineError` for a word that stands for nothing."""
    kinds, texts = [word.kind for word in words], [word.text for word in words]
    if rule == "divider":
        return Line(COMMENT, (), trimmed(" ".join(texts)))
    try:
        if rule.startswith("deal_with_"):
            line = _line(alphabet, rule.removeprefix("deal_with_"), kinds[2:], texts[2:])
            heading = _heading("deal_line", kinds[:2], texts[:2], alphabet)
            return line._replace(statement=heading, then=line.statement)
        return _line(alphabet, rule, kinds, texts)
    except _BadWord as bad:
        found = (w for w in words if bad.word in w.text and w.kind not in NAME_TERMINALS)
        raise LineError(bad.problem, next(((w.start, w.end) for w in found), None)) from None


def _line(alphabet: str, rule: str, kinds: _Texts, texts: _Texts) -> Line:
    statement = _STATEMENTS[rule](rule, kinds, texts, alphabet)
    labels = [
        tidy(unquote(texts[index]) if kind == "QUOTED" else texts[index])
        for index, kind in enumerate(kinds)
        if kind in NAME_TERMINALS
    ]
    comment = comment_text(texts[-1]) if kinds[-1] == "COMMENT" else None
    return Line(statement, tuple(labels), comment)


def read_own_tag(text: str) -> Tag | None:
    """Reads a line as a tag that the notation does not know, if it has the form of one."""
    try:
        _, words = parse_english(text, start="own_tag")
    except ParseError:
        return None
    return Tag(tidy(words[0].text), words[2].text if len(words) > 2 else "")


def _plain_move(alphabet: str, in_any_language: bool, text: str) -> Move | None:
    if "?" in text or "#" in text or len(text) > SHORT:
        return None
    try:
        tokens = (tokens_of if in_any_language else english_tokens)("P1:" + text)
        return _move(*tokens, alphabet) if tokens else None
    except (ParseError, _BadWord):
        return None


def plain_cards(alphabet: str, text: str) -> tuple[int, ...] | None:
    """The cards after a colon, if they are spelt as we spell them, with spaces between."""
    if len(text) > SHORT:
        return None
    try:
        return tuple(map(_USUAL_SPELLINGS[alphabet].__getitem__, text.split()))
    except KeyError:
        return None


_USUAL_SPELLINGS = {
    alphabet: {write(card, alphabet): card for card in range(52) for write in (spell, show)}
    for alphabet in ALPHABETS
}
#: By alphabet, each line that has been read.
LINES = {alphabet: Memo(partial(read_line, alphabet), 2048) for alphabet in ALPHABETS}
#: By alphabet and by whether it may be Nordic, the move that the text after a label stands for,
#: if it is a move and no more.
PLAIN_MOVES = {
    (alphabet, nordic): Memo(partial(_plain_move, alphabet, nordic), 16384)
    for alphabet in ALPHABETS
    for nordic in (False, True)
}
#: Whether a line is English notation beyond doubt.
PLAINLY_ENGLISH = Memo(lambda text: english_tokens(text) is not None, 2048)
