"""A position as a picture: the table, the builds and the hands, as SVG with no style sheet."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from casino_notation.messages.language import _, pgettext
from casino_notation.model.cards import cards_in

from ..game.state import Build, Hand, State
from ..messages.voice import Voice

_WIDTH, _MARGIN, _GAP = 420, 12, 5
_CARD_WIDTH, _CARD_HEIGHT, _LABEL = 34, 46, 17
#: How much of a card shows in a build, and how many letters of a text fit.
_PEEK, _LONGEST_NAME, _LONGEST_CAPTION = 24, 24, 62
_INK, _RED, _FELT, _LIT = "#1b1e1c", "#c0261d", "#e3efe7", "#ffe07a"
#: After a suit, this asks for a letter and not an emoji.
_AS_TEXT = "\ufe0e"


class _Heap(NamedTuple):
    """Cards that lie together. None is one that is face down."""

    cards: Sequence[int | None]
    label: str = ""

    @property
    def step(self) -> float:
        return min(_PEEK, (_WIDTH - 4 * _MARGIN - _CARD_WIDTH) / len(self.cards))

    @property
    def width(self) -> float:
        return max(_CARD_WIDTH + self.step * (len(self.cards) - 1), 6.5 * len(self.label))


def _escaped(text: str) -> str:
    return escape("".join(letter if letter.isprintable() else " " for letter in text))


def _text(x: float, y: float, text: str, more: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}"{more}>{_escaped(text)}</text>'


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


class _Picture:
    def __init__(self, say: Voice, lit: int) -> None:
        self.say, self.lit = say, lit

    def card(self, x: float, y: float, card: int | None) -> str:
        fill = "#8d3a35" if card is None else _LIT if self.lit >> card & 1 else "#fff"
        size = f'width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}"'
        face = f'<rect x="{x:g}" y="{y:g}" {size} rx="4" fill="{fill}" stroke="#555d57"/>'
        if card is None:
            return face
        shown = self.say.card(card)
        look = f' font-size="15" font-weight="700" fill="{_RED if shown[-1] in "♥♦" else _INK}"'
        rank, suit = _text(x + 2, y + 17, shown[:-1]), _text(x + 3, y + 37, shown[-1] + _AS_TEXT)
        return f"<g{look}>{face}{rank}{suit}</g>"

    def build(self, build: Build) -> _Heap:
        owner = _("no owner") if build.owner is None else self.say.player(build.owner)
        value = _("multiple {value}", value=build.value) if build.multiple else build.value
        return _Heap(cards_in(build.cards), f"{value} · {_cut(owner, _LONGEST_NAME)}")

    def seat(self, y: float, seat: int, hand: Hand, state: State) -> Iterator[str]:
        is_moving = seat == state.turn and not state.is_over
        name = "▸ " * is_moving + _cut(self.say.player(seat), _LONGEST_NAME)
        yield _text(_MARGIN, y + 20, name, ' font-size="14" font-weight="700"')
        yield _text(_MARGIN, y + 38, _("pile {count}", count=state.pile_of(seat).bit_count()))
        cards = [*cards_in(hand.cards), *[None] * hand.unknown]
        for at, card in enumerate(cards):
            yield self.card(
                _WIDTH - _MARGIN + _GAP - (len(cards) - at) * (_CARD_WIDTH + _GAP), y, card
            )

    def table(self, top: float, state: State) -> tuple[list[str], float]:
        """Its parts, and its height."""
        heaps = [*(_Heap([card]) for card in cards_in(state.loose)), *map(self.build, state.builds)]
        parts, x, y = list[str](), 2.0 * _MARGIN, top + _MARGIN
        for heap in heaps:
            if x + heap.width > _WIDTH - 2 * _MARGIN:
                x, y = 2 * _MARGIN, y + _CARD_HEIGHT + _LABEL
            parts += (self.card(x + at * heap.step, y, card) for at, card in enumerate(heap.cards))
            parts += [_text(x, y + _CARD_HEIGHT + 13, heap.label)] * bool(heap.label)
            x += heap.width + _GAP * (1 + bool(heap.label))
        height = y + _CARD_HEIGHT + _LABEL + _GAP - top
        size = f'width="{_WIDTH - 2 * _MARGIN}" height="{height:g}"'
        return [f'<rect x="{_MARGIN}" y="{top:g}" {size} rx="12" fill="{_FELT}"/>', *parts], height


def picture_of(
    state: State, hands: Sequence[Hand], say: Voice, caption: str = "", lit: int = 0
) -> str:
    """The first seats are below the table, and the others above it. `lit` cards stand out."""
    picture, parts, y = _Picture(say, lit), list[str](), float(_MARGIN)
    if caption:
        parts.append(_text(_MARGIN, y + 10, _cut(caption, _LONGEST_CAPTION)))
        y += _LABEL + _GAP
    near = max(len(hands) // 2, 1)
    for seat in [*range(near, len(hands)), None, *reversed(range(near))]:
        drawn, height = (
            picture.table(y, state)
            if seat is None
            else (list(picture.seat(y, seat, hands[seat], state)), _CARD_HEIGHT)
        )
        parts += drawn
        y += height + 2 * _GAP
    title = _escaped(f"{caption} {pgettext('the cards on it', 'table')}: {say.table(state.table)}")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{y:g}" '
        f'viewBox="0 0 {_WIDTH} {y:g}" role="img" font-family="sans-serif" font-size="12" '
        f'fill="{_INK}"><title>{title.strip()}</title>'
        f'<rect width="{_WIDTH}" height="{y:g}" fill="#fff"/>{"".join(parts)}</svg>'
    )
