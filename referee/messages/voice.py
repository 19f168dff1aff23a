"""How the sentences about one game name its players, cards and tables."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from casino_notation.messages.language import _, ngettext, pgettext
from casino_notation.messages.prose import one_of
from casino_notation.model import Game, Groups, Item, side_of
from casino_notation.model.cards import cards_in, show
from casino_notation.text.examples import example, keywords_in
from casino_notation.text.names import labels_for, short_names

from ..game.state import Build, Hand, Table


def score_text(points: Sequence[int]) -> str:
    return (", " if min(points, default=0) < 0 else "-").join(map(str, points))


def winner_first(totals: Sequence[int], winner: int | None) -> str:
    """As a result is said aloud. The other sides keep their order."""
    return score_text(
        [totals[side] for side in sorted(range(len(totals)), key=lambda side: side != winner)]
    )


def cards_counted(count: int) -> str:
    return ngettext("{count:,} card", "{count:,} cards", count)


def spades_counted(count: int) -> str:
    return ngettext("{count:,} spade", "{count:,} spades", count)


def moves_counted(count: int) -> str:
    return ngettext("{count:,} move", "{count:,} moves", count)


def sentence(text: str) -> str:
    """A clause as a sentence of its own."""
    return text[:1].upper() + text[1:] + ("" if text.endswith("?") else ".")


class Voice:
    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return short_names(self.game.players)

    @property
    def to_a_side(self) -> int:
        """How many players a side has, for a verb that must agree with it."""
        return len(self.game.sides[0])

    def player(self, seat: int) -> str:
        return self._names[seat]

    def label(self, seat: int) -> str:
        """As it can be written in a line of the record."""
        return labels_for(self.game.players)[seat]

    @property
    def keywords(self) -> dict[str, str]:
        """The record's own keywords, as the fields `{Score}`, `{Deal}` and so on."""
        return keywords_in(self.game.language)

    def ruling_on(self, seat: int, action: str) -> str:
        """Such as `Ruling Anna: wins`, to be quoted."""
        return self.line(f"Ruling {{who}}: {action}", who=self.label(seat))

    def line(self, english: str, **fields: object) -> str:
        """Notation for a sentence to quote, as this record would have it."""
        return example(english, self.game.language, self.game.alphabet).format(**fields)

    def has_left(self, seat: int) -> str:
        return _("{player} has left the game already", player=self.player(seat))

    def side(self, side: int) -> str:
        return " & ".join(map(self.player, self.game.sides[side]))

    def sides(self) -> list[str]:
        return list(map(self.side, range(len(self.game.sides))))

    def side_at(self, seat: int) -> str:
        return self.side(side_of(self.game.sides, seat))

    def by_side(self, numbers: Iterable[int | str]) -> str:
        return ", ".join(f"{self.side(side)} {number}" for side, number in enumerate(numbers))

    def card(self, item: Item) -> str:
        return show(item, self.game.alphabet) if isinstance(item, int) else f"[{item.value}]"

    def cards(self, mask: int, joint: str = " ") -> str:
        return joint.join(map(self.card, cards_in(mask)))

    def any_of(self, mask: int) -> str:
        return one_of(map(self.card, cards_in(mask)))

    def groups(self, groups: Groups, joint: str = " + ") -> str:
        return ", ".join(joint.join(map(self.card, group)) for group in groups)

    def hand(self, hand: Hand) -> str:
        cards = [*map(self.card, cards_in(hand.cards)), *["??"] * hand.unknown]
        return " ".join(cards) or pgettext("a hand", "empty")

    def build(self, build: Build) -> str:
        owner = _("no owner") if build.owner is None else self.player(build.owner)
        # Translators: a multiple build of this value, in a list of what is on the table.
        value = _("multiple {value}", value=build.value) if build.multiple else build.value
        return f"[{value}: {self.cards(build.cards)}, {owner}]"

    def table(self, table: Table) -> str:
        parts = [self.cards(table.loose), *map(self.build, table.builds)]
        return " ".join(filter(None, parts)) or pgettext("the table", "empty")
