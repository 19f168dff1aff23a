"""Compares two sheets of one game by what they mean, not by how they spell it."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from casino_notation import Game
from casino_notation.cards import mask_of
from casino_notation.model import (
    UNREADABLE,
    UNSEEN,
    Cards,
    Entry,
    Move,
    Naming,
    Pile,
    Points,
    Ruling,
    StandingBuild,
    cards_written,
    side_of,
)
from casino_notation.names import Seating
from casino_notation.prose import counted

from ..engine.scoring import SCORING
from ..engine.script import CARDS_IN_A_HAND, Script
from ..engine.table import Table, builds_used, cards_used, tables_as_written
from ..engine.verdict import DealVerdict, Verdict

#: Far more than a deal has. It bounds the work of lining up the sheets.
_MOST_MOVES = 200
_Pair = tuple[Entry | None, Entry | None]


class Difference(NamedTuple):
    deal: int | None
    #: Counted from 1 on the first sheet.
    move: int | None
    #: The line on each sheet, if it has one there.
    entries: _Pair
    message: str


def seats_in_common(first: Game, second: Game) -> list[int] | None:
    """For each seat on the second sheet, that player's seat on the first."""
    if len(first.players) != len(second.players):
        return None
    forward = [Seating(first.players).fits(name) for name in second.players]
    backward = [Seating(second.players).fits(name) for name in first.players]
    fitting = [
        found or [seat for seat, others in enumerate(backward) if others == [index]]
        for index, found in enumerate(forward)
    ]
    seats = [found[0] for found in fitting if len(found) == 1]
    return seats if sorted(seats) == list(range(len(first.players))) else None


class _Moves:
    """One sheet's moves in a deal, with the table before each as far as it can be followed."""

    def __init__(self, deal: DealVerdict, verdict: Verdict) -> None:
        assert verdict.rules
        as_written = {entry.line: entry for entry in deal.script.deal.entries}
        # A smudge that was not worked out has turned the moves after it into unseen ones.
        self.entries = [
            as_written[e.line] if _move(e).kind == UNSEEN else e for e in deal.script.moves
        ]
        self.moves = list(map(_move, self.entries))
        start = deal.play.tables[0] if deal.play else Table()
        self.tables = tables_as_written(
            verdict.rules.values, start, ((0, move) for move in self.moves)
        )


def _move(entry: Entry) -> Move:
    assert isinstance(entry.statement, Move)
    return entry.statement


class Comparison:
    """The sheets must both have been judged, and have as many players and sides."""

    def __init__(self, first: Verdict, second: Verdict) -> None:
        self._verdicts = first, second
        known = seats_in_common(first.game, second.game)
        self._same_players = known is not None
        #: By sheet, each seat and each side in the first sheet's numbering.
        self._seats = (
            list(range(len(first.game.players))),
            known or list(range(len(second.game.players))),
        )
        self._sides = [
            [side_of(first.game.sides, seats[side[0]]) for side in verdict.game.sides]
            for seats, verdict in zip(self._seats, self._verdicts, strict=True)
        ]

        #: By sheet, the card played in the move that each `stands` ruling is about.
        self._pardoned = [_pardoned(verdict) for verdict in self._verdicts]

    def in_first_order(self, sheet: int, points: Sequence[int]) -> tuple[int, ...]:
        sides = self._sides[sheet]
        if len(points) != len(sides):
            return tuple(points)
        return tuple(number for _, number in sorted(zip(sides, points, strict=True)))

    def winner(self, sheet: int) -> int | None:
        winner = self._verdicts[sheet].winner
        return None if winner is None else self._sides[sheet][winner]

    def differences(self) -> Iterator[Difference]:
        first, second = self._verdicts
        starts = [
            self.in_first_order(s, v.game.start or [0] * len(v.totals))
            for s, v in enumerate(self._verdicts)
        ]
        for tag, same in (
            ("Players", self._same_players),
            ("Rules", first.rules == second.rules),
            ("Start", starts[0] == starts[1]),
        ):
            if not same:
                yield tag_difference(tag, first.game, second.game)
        yield from self._other_lines(None, first.game.opening, second.game.opening)
        deals = [_by_number(verdict) for verdict in self._verdicts]
        for key in sorted(deals[0].keys() | deals[1].keys()):
            one, other = deals[0].get(key), deals[1].get(key)
            if one and other:
                yield from self._deal(one, other)
            else:
                headings = (one and one.script.deal.heading, other and other.script.deal.heading)
                yield Difference(
                    key[0],
                    None,
                    headings,
                    f"only the {'first' if one else 'second'} sheet has this deal",
                )

    def _deal(self, one: DealVerdict, other: DealVerdict) -> list[Difference]:
        number = one.script.number
        found = list(self._other_lines(number, one.script.others, other.script.others))
        sheets = _Moves(one, self._verdicts[0]), _Moves(other, self._verdicts[1])
        moves = list(self._moves(number, *sheets, (one.script, other.script)))
        if not moves:  # else the hands differ as the moves do
            found += self._hands(one, other)
        start = one.script.moves[0].line if one.script.moves else 0
        early = [d for d in found if d.entries[0] and d.entries[0].line < start]
        return [*early, *moves, *(d for d in found if d not in early)]

    def _hands(self, one: DealVerdict, other: DealVerdict) -> Iterator[Difference]:
        """A Hand line is no difference unless the other sheet gives that player other cards."""
        if not (one.play and other.play):
            return
        for start in range(0, one.play.length, CARDS_IN_A_HAND * one.play.players):
            for theirs, ours in enumerate(self._seats[1]):
                a, b = one.play.hands.of(ours, start), other.play.hands.of(theirs, start)
                if (a.cards & ~b.cards).bit_count() > b.unknown or (
                    b.cards & ~a.cards
                ).bit_count() > a.unknown:
                    lines = _hand_line(one, ours, a.cards), _hand_line(other, theirs, b.cards)
                    yield Difference(one.script.number, None, lines, "the hands differ")

    def _meaning(self, sheet: int, entry: Entry) -> tuple[object, object] | None:
        """What a line is about and what it says of it. None for a line that is not compared."""
        seat = None if entry.seat is None else self._seats[sheet][entry.seat]
        side = None if seat is None else side_of(self._verdicts[0].game.sides, seat)
        match entry.statement:
            case Cards("table", cards):
                return "Table", mask_of(cards)
            case StandingBuild(value) as build:
                return "Build", (value, seat, mask_of(cards_written(build)))
            case Points(kind, points) if points:
                return kind.title(), self.in_first_order(sheet, points)
            case Naming("winner" | "leftovers" as kind):
                return kind.title(), side
            case Ruling("points" | "wins" | "ends" | "void" as action, number):
                return "Ruling", (action, number, side)
            case Ruling("stands"):
                return "Ruling", self._pardoned[sheet].get(id(entry))
            case Pile(cards, size):
                return ("Pile", seat), (
                    len(cards) if size is None else size,
                    mask_of(cards) & SCORING,
                )
        return None

    def _other_lines(self, deal: int | None, *sheets: Sequence[Entry]) -> Iterator[Difference]:
        said: list[dict[object, list[tuple[object, Entry]]]] = [{}, {}]
        for sheet, entries in enumerate(sheets):
            for entry in entries:
                if meaning := self._meaning(sheet, entry):
                    said[sheet].setdefault(meaning[0], []).append((meaning[1], entry))
        for about in said[0] | said[1]:
            name = about[0] if isinstance(about, tuple) else about
            ones, others = said[0].get(about, []), said[1].get(about, [])
            if name == "Build":
                ones, others = (
                    sorted(lines, key=lambda line: str(line[0])) for lines in (ones, others)
                )
            for one, other in zip_longest(ones, others):
                if one and other and one[0] != other[0]:
                    yield Difference(deal, None, (one[1], other[1]), f"the {name} lines differ")
                elif not (one and other) and name in ("Ruling", "Build"):  # a claim may be left out
                    message = f"only the {'first' if one else 'second'} sheet has this {name} line"
                    yield Difference(deal, None, (one and one[1], other and other[1]), message)

    def _same_move(self, one: _Moves, i: int, other: _Moves, j: int) -> bool:
        a, b = one.moves[i], other.moves[j]
        seats = one.entries[i].seat, other.entries[j].seat
        if seats[0] is not None and seats[1] is not None and seats[0] != self._seats[1][seats[1]]:
            return False
        if (a.kind, a.card, a.value) != (b.kind, b.card, b.value):
            return False
        # Once the sheets have parted, [9] may hold other cards on each. Either table will do.
        tables = one.tables[i], other.tables[j]
        if (a.named, set(a.stacks)) == (b.named, set(b.stacks)):
            return True
        return any(
            cards_used(a, builds_used(t, a)) == cards_used(b, builds_used(t, b))
            and _has_stacks(t, a, b)
            for t in tables
        )

    def _moves(
        self, deal: int | None, one: _Moves, other: _Moves, scripts: tuple[Script, Script]
    ) -> Iterator[Difference]:
        cards = [[move.card for move in sheet.moves[:_MOST_MOVES]] for sheet in (one, other)]
        swaps = _undo_swaps(*cards)
        if one.moves and other.moves and cards[0][0] == cards[1][0] and 0 not in swaps:
            if None in (one.entries[0].seat, other.entries[0].seat):
                if scripts[0].leader != self._seats[1][scripts[1].leader]:
                    yield Difference(
                        deal, 1, (one.entries[0], other.entries[0]), "another player leads"
                    )
        for kind, i1, i2, j1, j2 in SequenceMatcher(
            None, cards[0], cards[1], autojunk=False
        ).get_opcodes():
            for i, j in zip(range(i1, i2), range(j1, j2), strict=False):
                pair = one.entries[i], other.entries[j]
                if j in swaps:
                    if j < swaps[j]:
                        yield Difference(
                            deal,
                            i + 1,
                            pair,
                            f"moves {i + 1} and {i + 1 + swaps[j] - j} are in the other order",
                        )
                elif kind != "equal" or not self._same_move(one, i, other, j):
                    unseen = UNSEEN in (one.moves[i].kind, other.moves[j].kind)
                    message = "one sheet missed this move" if unseen else "the moves differ"
                    yield Difference(deal, i + 1, pair, message)
            if extra := (i2 - i1) - (j2 - j1):
                i, j = i1 + min(i2 - i1, j2 - j1), j1 + min(i2 - i1, j2 - j1)
                yield _left_out(
                    deal,
                    i,
                    abs(extra),
                    (one.entries[i], None) if extra > 0 else (None, other.entries[j]),
                    scripts,
                )


def _hand_line(deal: DealVerdict, seat: int, cards: int) -> Entry | None:
    own = (entry for entry in deal.script.named("hand") if entry.seat == seat)
    return next((e for e in own if mask_of(cards_written(e.statement)) & cards), None)


def _pardoned(verdict: Verdict) -> dict[int, object]:
    return {
        id(ruling): cards_written(entry.statement)[:1]
        for deal in verdict.deals
        for entry in deal.script.entries
        if (ruling := deal.script.pardons.get(entry.line))
    }


def _has_stacks(table: Table, *moves: Move) -> bool:
    values = {build.value for build in table.builds}
    return all(values.issuperset(move.stacks) for move in moves)


def _undo_swaps(first: list[int | None], second: list[int | None]) -> dict[int, int]:
    """Puts pairs of moves on the second sheet in the first's order, and returns those pairs."""
    swaps: dict[int, int] = {}
    places = {card: index for index, card in enumerate(first)}
    for j in range(len(second)):
        i = places.get(second[j], 0)
        for k in range(j + 1, min(j + 1 + min(i, 4), len(second))):
            start = i - (k - j)
            if second[k] == first[start] != second[j] and first[start + 1 : i] == second[j + 1 : k]:
                second[j], second[k] = second[k], second[j]
                swaps |= {j: k, k: j}
                break
    return swaps


def _left_out(
    deal: int | None, index: int, count: int, pair: _Pair, scripts: tuple[Script, Script]
) -> Difference:
    has, lacks = ("first", 1) if pair[0] else ("second", 0)
    what = "this move" if count == 1 else f"these {counted(count, 'move')}"
    message = f"only the {has} sheet has {what}"
    if any(entry.statement is UNREADABLE for entry in scripts[lacks].others):
        message += "; the other has a line that cannot be read"
    return Difference(deal, index + 1, pair, message)


def _by_number(verdict: Verdict) -> dict[tuple[int, bool, int], DealVerdict]:
    """A void deal shares its number with the next, and may be on one sheet only."""
    deals: dict[tuple[int, bool, int], DealVerdict] = {}
    seen: dict[tuple[int, bool], int] = {}
    for deal in verdict.deals:
        key = deal.script.number or 0, not deal.script.void
        seen[key] = seen.get(key, 0) + 1
        deals[*key, seen[key]] = deal
    return deals


def tag_difference(name: str, first: Game, second: Game) -> Difference:
    one, other = (found[0] if (found := game.find_tag(name)) else None for game in (first, second))
    return Difference(None, None, (one, other), f"the {name} tags differ")
