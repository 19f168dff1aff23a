"""Turns the tokens of a line into a statement."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, cast

from .. import limits
from ..memo import Memo
from ..messages import files, syntax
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
from ..model.cards import ALPHABETS
from ..model.findings import Objection
from .card_words import card_of
from .names import tidy, unquote
from .nordic import card_in_words
from .parser import NAME_TERMINALS, keyword_of, terminal, trimmed
from .words import in_english

_STACK = re.compile(r"\D*([0-9]+)[] ]*")
_Texts = Sequence[str]


class Line(NamedTuple):
    """What a line says by itself, before its labels are looked up."""

    statement: Statement
    labels: tuple[str, ...]
    comment: str | None


class BadWord(Exception):
    """A token that parses, but stands for nothing. It is remembered, so it is worded later."""

    def __init__(self, word: str, objection: Callable[[], Objection]) -> None:
        self.word, self.objection = word, objection


def _number(text: str) -> int:
    if len(text.lstrip("0")) > limits.DIGITS:
        raise BadWord(text, partial(files.number_too_long, len(text)))
    return int(text)


def _signed(text: str) -> int:
    if text[0].isdigit():
        return _number(text)
    return _number(text[1:].strip()) * (1 if text[0] == "+" else -1)


def _item(alphabet: str, text: str) -> Item:
    item = item_of(text, alphabet)
    if item is None:
        raise BadWord(text, partial(syntax.not_a_card, text, alphabet))
    return item


def item_of(text: str, alphabet: str) -> Item | None:
    """What a CARD or a STACK stands for, if the alphabet has it."""
    stack = None if terminal("CARD").fullmatch(text) else _STACK.fullmatch(text)
    if not stack or (text[0] != "[" and card_in_words().fullmatch(text)):
        return card_of(text, alphabet)
    return Stack(_number(stack[1]))


_ITEMS = {alphabet: Memo(partial(_item, alphabet), 2048) for alphabet in ALPHABETS}


def _cards(kinds: _Texts, texts: _Texts, alphabet: str) -> tuple[int, ...]:
    items = _ITEMS[alphabet]
    cards = [items[texts[index]] for index, kind in enumerate(kinds) if kind == "CARD"]
    return cast("tuple[int, ...]", tuple(cards))


def _groups(kinds: _Texts, texts: _Texts, alphabet: str, first: int) -> Groups:
    """The groups from one token on. A plus joins an item to the one before."""
    items = _ITEMS[alphabet]
    groups: list[tuple[Item, ...]] = []
    for index in range(first, len(kinds)):
        if kinds[index] in ("CARD", "STACK"):
            if groups and kinds[index - 1] == "PLUS":
                groups[-1] += (items[texts[index]],)
            else:
                groups.append((items[texts[index]],))
    return tuple(groups)


def move_of(rule: str, kinds: _Texts, texts: _Texts, alphabet: str) -> Move:
    if "CARD" not in kinds:
        return make_move(rule)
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
    if rule == "own_tag":
        name = tidy(texts[0])
    else:
        name = (rule if rule in ("board", "players", "teams") else keyword_of(texts[0])).title()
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
                raise BadWord(texts[index], partial(syntax.counted_twice, f"{what}s"))
            counts[what] = _number(texts[index - 1])
        elif kind in ("COMPARED", "LEADS"):
            if kind == "LEADS":
                lead, what = in_english("piles", texts[index]).split()
            else:
                lead, what = texts[index - 1].casefold(), texts[index].casefold()
            if what in leads:
                raise BadWord(texts[index], partial(syntax.counted_twice, what))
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
    **dict.fromkeys(("trail", "capture", "build", "unseen"), move_of),
    **dict.fromkeys(("game_line", "deal_line", "position_line"), _heading),
    **dict.fromkeys(("players", "teams", "setting", "text_tag", "note", "board", "own_tag"), _tag),
    **dict.fromkeys(("score", "total", "result", "starting_totals"), _points),
    **dict.fromkeys(("table", "hand"), lambda rule, *line: Cards(rule, _cards(*line))),
    **dict.fromkeys(("dealer", "leftovers", "winner"), lambda rule, *line: Naming(rule)),
    "standing_build": _standing_build,
    "comment": lambda *line: COMMENT,
    "pile": _pile,
    "ruling": _ruling,
}


def comment_text(comment: str) -> str:
    return trimmed(comment.partition("#")[2])


def line_of(alphabet: str, rule: str, kinds: _Texts, texts: _Texts) -> Line:
    """Raises `BadWord`."""
    statement = _STATEMENTS[rule](rule, kinds, texts, alphabet)
    labels = [
        tidy(unquote(texts[index]) if kind == "QUOTED" else texts[index])
        for index, kind in enumerate(kinds)
        if kind in NAME_TERMINALS and rule != "own_tag"
    ]
    comment = comment_text(texts[-1]) if kinds and kinds[-1] == "COMMENT" else None
    return Line(statement, tuple(labels), comment)
