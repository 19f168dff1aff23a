"""Remembers jsonschema's answer for each shape of entry, and how that shape is spelt.

jsonschema is far too slow to see every entry of an archive. But the schema treats all cards alike,
all names alike and all small numbers alike, so it is shown each part of a game with stand-ins for
those, once for each such shape. A game with any part whose shape it refuses goes to it whole.
`tests/json/test_json.py` shows that both ways agree.
"""

import marshal
from functools import partial
from itertools import repeat
from typing import Any, NamedTuple

from ..memo import Memo
from ..model import Cards, Entry, Move
from ..model.cards import ENGLISH, spell
from ..text.writer import entry_text
from .check import JsonError, fits, validate
from .entries import statement_of
from .writer import Json

#: For each definition in the schema, the members that list other parts, and their definitions.
_PARTS = {
    "game": {"tags": "tag", "opening": "entry", "deals": "deal", "closing": "entry"},
    "deal": {"entries": "entry"},
}

_CARD = "2S"
_CARDS = frozenset(map(spell, range(52)))
#: In the order that a line has them.
_CARD_MEMBERS = ("card", "cards", "groups")
_TEXT_MEMBERS = (
    "player",
    "players",
    "name",
    "value",
    "comment",
    "comments_above",
    "reason",
    "text",
)
_NUMBER_MEMBERS = ("number", "points", "card_count", "spade_count", "sweep_count")
_STAND_INS = dict.fromkeys(_TEXT_MEMBERS, "Zz") | dict.fromkeys(_NUMBER_MEMBERS, 1)


class Routine(NamedTuple):
    """An entry whose line is `template.format(label, *cards)`."""

    source: Json
    template: str
    cards: list[str]


class _Answer(NamedTuple):
    fits: bool
    template: str | None = None


class _NoGoodShape(Exception):
    """jsonschema must see the game itself."""


def checked(game: Any, pointer: str) -> Any:
    """A game that fits the schema, with a `Routine` for most entries. Else raises `JsonError`."""
    try:
        return _sifted(game, "game")
    except _NoGoodShape:
        validate(game, "game", pointer)
        return game


def _sifted(part: Any, definition: str) -> Any:
    """A part of a game, once its shape and those of the parts that it lists are known to fit."""
    if type(part) is not dict:
        raise _NoGoodShape
    shape = part.copy()
    if definition in _PARTS:
        for member, inner in _PARTS[definition].items():
            if type(part.get(member)) is list:
                part = part | {member: list(map(_sifted, part[member], repeat(inner)))}
                shape[member] = []
    cards: list[str] = []
    for member in _CARD_MEMBERS:
        if member in shape:
            shape[member] = _without_cards(shape[member], cards)
    for member in part:
        if member in _STAND_INS:
            shape[member] = _replaced(shape[member], _STAND_INS[member])
    try:
        # A key must keep 1, 1.0 and true apart. Version 2 gives equal values equal bytes.
        key = marshal.dumps(shape, 2)
    except ValueError:  # a caller's own type of value
        raise _NoGoodShape from None
    is_good, template = _ANSWERS[definition][key]
    if not is_good:
        raise _NoGoodShape
    return tuple.__new__(Routine, (part, template, cards)) if template else part


def _without_cards(value: object, cards: list[str]) -> object:
    """The value with a stand-in for each card. The cards are added to `cards`."""
    if type(value) is str and value in _CARDS:
        cards.append(value)
        return _CARD
    if type(value) is not list:
        return value
    items = []
    for item in value:
        items.append(_without_cards(item, cards))
    return items


def _replaced(value: object, stand_in: object) -> object:
    """The value with a stand-in for each text or number. What the schema may refuse is kept."""
    if type(value) is str and type(stand_in) is str:
        return stand_in if value else value
    if type(value) is int and type(stand_in) is int:
        return stand_in if 0 <= value < 10**6 else value
    return [_replaced(item, stand_in) for item in value] if type(value) is list else value


def _answer(definition: str, key: bytes) -> _Answer:
    shape = marshal.loads(key)
    if not fits(shape, definition):
        return _Answer(False)
    return _Answer(True, _template(shape) if definition == "entry" else None)


def _template(shape: Json) -> str | None:
    """The line for a move, a table or a hand that has no comment and no smudge."""
    try:
        statement = statement_of(shape, "", lambda name: 0)
    except JsonError:
        return None
    if "comment" in shape or not isinstance(statement, Move | Cards):
        return None
    seat = None if shape.get("player") is None else 0
    line = entry_text(Entry(statement, seat), ["{}"], ENGLISH).replace(_CARD, "{}")
    if "?" in line:
        return None
    return "{}" + line if seat is None else line  # an empty label still needs its field


_ANSWERS = {
    part: Memo(partial(_answer, part), 4096, longest=500)
    for part in ("game", "tag", "deal", "entry")
}
