"""Finds where two sheets of one game differ in meaning, whatever their spelling."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from casino_notation.messages.language import _, ngettext
from casino_notation.model import UNSEEN, Entry, Points, Tag, cards_written
from casino_notation.model.cards import SMUDGE, mask_of
from casino_notation.text.writer import head_text
from referee.club.occasions.occasion import occasion_of
from referee.judging.deal_verdict import DealVerdict
from referee.judging.verdict import Verdict

from .lineup import InStep, Lineup, Moves
from .meaning import Sheets
from .players import misspelt

_Pair = tuple[Entry | None, Entry | None]
#: A sheet that leaves out a line of any other kind does not contradict the other.
_BINDING = ("ruling", "standing-build", "table")


class Difference(NamedTuple):
    deal: int | None
    #: Counted from 1 on the first sheet.
    move: int | None
    #: The line on each sheet, if it has one there.
    entries: _Pair
    message: str
    #: How to make the first sheet agree with the second: the lines to drop from it, and the
    #: second's entries to put in, each after one of its lines.
    dropped: tuple[int, ...] = ()
    added: tuple[tuple[int, Entry], ...] = ()

    @property
    def lines(self) -> set[int]:
        """Those of the first sheet at which following the second would change it."""
        return {*self.dropped, *(line for line, _entry in self.added)}

    @property
    def is_a_gap(self) -> bool:
        """Whether one sheet only knows less here: it lacks the line, or a move or card in it."""
        return any(
            entry is None
            or entry.statement.kind == UNSEEN
            or max(cards_written(entry.statement), default=0) >= SMUDGE
            for entry in self.entries
        )


class Comparison:
    """With `in_full`, a claim that only one sheet makes is a difference too."""

    def __init__(self, sheets: Sheets, in_full: bool) -> None:
        self._sheets, self._in_full = sheets, in_full
        #: For lines of the second sheet, the line that says the same thing on the first.
        self._twins: dict[int, int] = {}

    def differences(self) -> list[Difference]:
        first, second = self._sheets.verdicts
        self._twins = {0: max(entry.line for entry in (first.game.heading, *first.game.tags))}
        found = [*self._tags(), *self._other_lines(None, first.game.opening, second.game.opening)]
        end = max([self._twins[0], *(entry.line for entry in first.game.opening)])
        for one, other in _deal_pairs(first, second):
            found += self._deal(one, other) if one and other else [_lone_deal(one, other, end)]
            end = max(_lines(one)) if one else end
        return found

    def _tags(self) -> Iterator[Difference]:
        sheets = self._sheets
        first, second = (verdict.game for verdict in sheets.verdicts)

        def lines(name: str) -> _Pair:
            one, other = (game.find_tag(name) for game in (first, second))
            return one[0] if one else None, other[0] if other else None

        for one, other in misspelt(first, second, sheets.seats[1]):
            said = _("One name is spelt in two ways: {one} and {other}.", one=one, other=other)
            yield Difference(None, None, lines("Players"), said)
        if not sheets.sit_alike():
            yield Difference(None, None, lines("Players"), _("The players sit in another order."))
        if sheets.verdicts[0].rules != sheets.verdicts[1].rules:
            yield self._line_against_line(None, lines("Rules"), "Rules")
        if sheets.start(0) != sheets.start(1):
            start, written = lines("Start")
            written = written and written._replace(statement=Points("start", second.start or ()))
            yield self._line_against_line(None, (start, written), "Start")
        differing = occasion_of(first).differing_tags(occasion_of(second))
        if not (first.tag("Board") and second.tag("Board")):  # it is then written as in Round: 1.2
            differing = ["Round" if name == "Board" else name for name in differing]
        for name in dict.fromkeys(differing):
            keyword = head_text(name, first.language)
            said = _("The {keyword} lines differ.", keyword=keyword)
            yield Difference(None, None, lines(name), said)

    def _line_against_line(self, deal: int | None, pair: _Pair, keyword: str) -> Difference:
        one, other = pair
        keyword = head_text(keyword, self._sheets.verdicts[0].game.language)
        # Translators: {keyword} is the first word of a line, such as Score.
        message = _("The {keyword} lines differ.", keyword=keyword)
        if other is None:
            message = _("Only the first sheet has this {keyword} line.", keyword=keyword)
        elif one is None:
            message = _("Only the second sheet has this {keyword} line.", keyword=keyword)
        return self._replacing(deal, pair, message)

    def _replacing(self, deal: int | None, pair: _Pair, message: str) -> Difference:
        one, other = pair
        added = ((one.line if one else self._twin_above(other), other),) if other else ()
        return Difference(deal, None, pair, message, (one.line,) if one else (), added)

    def _twin_above(self, entry: Entry) -> int:
        """The line of the first sheet after which a line of the second belongs."""
        if isinstance(entry.statement, Tag):
            return self._twins[0]
        return self._twins[max(line for line in self._twins if line < entry.line)]

    def _deal(self, one: DealVerdict, other: DealVerdict) -> list[Difference]:
        number = one.number
        self._twins = {0: self._twins[0], other.record.heading.line: one.record.heading.line}
        tables = zip(one.record.named("table"), other.record.named("table"), strict=False)
        self._twins |= {theirs.line: ours.line for ours, theirs in tables}
        found = list(self._moves(one, other))
        if not found:  # else the hands, and perhaps the leader, differ as the moves do
            found += self._hands(one, other)
        if not any(difference.move == 1 for difference in found):
            found += self._dealers(one, other)
        found += self._other_lines(number, one.record.others, other.record.others)
        if number != other.number:
            headings = one.record.heading, other.record.heading
            found.append(self._line_against_line(number, headings, "Deal"))
        return sorted(
            found, key=lambda d: min([*d.dropped, *(line + 0.5 for line, _ in d.added)], default=0)
        )

    def _moves(self, one: DealVerdict, other: DealVerdict) -> Iterator[Difference]:
        ours, theirs = Moves(one, self._sheets.rules), Moves(other, self._sheets.rules)
        made = 0
        for match in Lineup(ours, theirs, self._sheets.seats[1]).matches():
            firsts = [ours.entries[index] for index in match.first]
            seconds = [theirs.entries[index] for index in match.second]
            pairs = list(zip(firsts, seconds, strict=False))
            self._twins |= {second.line: first.line for first, second in pairs}
            if match.kind != "same":
                added = [(first.line, second) for first, second in pairs]
                yield Difference(
                    one.number,
                    (match.first[0] if match.first else made) + 1,
                    (firsts[0] if firsts else None, seconds[0] if seconds else None),
                    _about_moves(match, firsts, seconds),
                    tuple(entry.line for entry in firsts),
                    tuple(added or [(self._twin_above(entry), entry) for entry in seconds]),
                )
            made += len(firsts)

    def _dealers(self, one: DealVerdict, other: DealVerdict) -> Iterator[Difference]:
        lines = [_line_that_shows_the_dealer(deal) for deal in (one, other)]
        if all(lines) and one.record.leader != self._sheets.seats[1][other.record.leader]:
            dropped = tuple(entry.line for entry in one.record.named("dealer"))
            added = tuple(
                (one.record.heading.line, entry) for entry in other.record.named("dealer")
            )
            said = _("The sheets have different dealers.")
            yield Difference(one.number, None, (lines[0], lines[1]), said, dropped, added)

    def _hands(self, one: DealVerdict, other: DealVerdict) -> Iterator[Difference]:
        """A Hand line is no difference unless the other sheet gives that player other cards."""
        if not (one.replay and other.replay):
            return
        setup, stops = one.replay.setup, (one.replay.stop, other.replay.stop)
        wrong = [
            stop.entry if stop and stop.entry.statement.kind == "hand" else None for stop in stops
        ]
        if bool(wrong[0]) != bool(wrong[1]):
            yield self._replacing(one.number, (wrong[0], wrong[1]), _("The hands differ."))
            return
        for start in range(0, setup.moves_in_all, setup.moves_in_a_hand):
            for theirs, ours in enumerate(self._sheets.seats[1]):
                a, b = one.replay.hands.of(ours, start), other.replay.hands.of(theirs, start)
                only_ours, only_theirs = a.cards & ~b.cards, b.cards & ~a.cards
                if only_ours.bit_count() > b.unknown or only_theirs.bit_count() > a.unknown:
                    pair = _hand_line(one, ours, a.cards), _hand_line(other, theirs, b.cards)
                    yield self._replacing(one.number, pair, _("The hands differ."))

    def _other_lines(self, deal: int | None, *sheets: Sequence[Entry]) -> list[Difference]:
        said: list[dict[object, list[Entry]]] = [{}, {}]
        for sheet, entries in enumerate(sheets):
            for entry in entries:
                if (topic := self._sheets.topic(sheet, entry)) is not None:
                    said[sheet].setdefault(topic, []).append(entry)
        pairs: list[_Pair] = []
        for topic in said[0] | said[1]:
            pairs += self._unmatched(said[0].get(topic, []), said[1].get(topic, []))
        self._twins |= {other.line: one.line for one, other in pairs if one and other}
        return [
            self._line_against_line(deal, (one, other), _keyword_for(line))
            for one, other in pairs
            if (line := one or other)
            and ((one and other) or self._in_full or line.statement.kind in _BINDING)
        ]

    def _unmatched(self, ones: list[Entry], others: list[Entry]) -> list[_Pair]:
        """The lines on one topic that have no equal on the other sheet, side by side."""
        ones, left = list(ones), []
        for other in others:
            one = next((one for one in ones[:50] if self._sheets.agree(one, other)), None)
            if one is None:
                left.append(other)
            else:
                self._twins[other.line] = one.line
                ones = [entry for entry in ones if entry is not one]
        return list(zip_longest(ones, left))


def _keyword_for(entry: Entry) -> str:
    return entry.statement.kind.removeprefix("standing-").title()


def _about_moves(match: InStep, firsts: list[Entry], seconds: list[Entry]) -> str:
    if match.kind == "swapped":
        one, other = (index + 1 for index in match.first)
        return _("Moves {one} and {other} have changed places.", one=one, other=other)
    if match.kind == "differ":
        kinds = {firsts[0].statement.kind, seconds[0].statement.kind}
        if "unreadable" in kinds:
            return _("One sheet has a line here that cannot be read.")
        return _("One sheet missed this move.") if UNSEEN in kinds else _("The moves differ.")
    if firsts:
        return ngettext(
            "Only the first sheet has this move.",
            "Only the first sheet has these {count} moves.",
            len(firsts),
        )
    return ngettext(
        "Only the second sheet has this move.",
        "Only the second sheet has these {count} moves.",
        len(seconds),
    )


def _line_that_shows_the_dealer(deal: DealVerdict) -> Entry | None:
    return next(iter([*deal.record.named("dealer"), *deal.record.moves[:1]]), None)


def _hand_line(deal: DealVerdict, seat: int, cards: int) -> Entry | None:
    own = (entry for entry in deal.record.named("hand") if entry.seat == seat)
    return next((e for e in own if mask_of(cards_written(e.statement)) & cards), None)


def _lines(deal: DealVerdict) -> list[int]:
    return [entry.line for entry in (deal.record.heading, *deal.record.written.entries)]


def _lone_deal(one: DealVerdict | None, other: DealVerdict | None, end: int) -> Difference:
    if one:
        said = _("Only the first sheet has this deal.")
        return Difference(one.number, None, (one.record.heading, None), said, tuple(_lines(one)))
    assert other
    entries = other.record.heading, *other.record.written.entries
    added = tuple((end, entry) for entry in entries)
    said = _("Only the second sheet has this deal.")
    return Difference(other.number, None, (None, entries[0]), said, (), added)


def _deal_pairs(
    first: Verdict, second: Verdict
) -> list[tuple[DealVerdict | None, DealVerdict | None]]:
    """By number, unless a number is wrong. A void deal shares its number with the next."""
    misnumbered = any(f.code == "deal-number" for v in (first, second) for f in v.findings)
    if misnumbered and len(first.deals) == len(second.deals):
        return list(zip(first.deals, second.deals, strict=True))
    by_key: list[dict[tuple[int, int], DealVerdict]] = [{}, {}]
    for deals, verdict in zip(by_key, (first, second), strict=True):
        later: dict[int, int] = {}
        for deal in reversed(verdict.deals):
            number = deal.number or 0
            later[number] = later.get(number, 0) + 1
            deals[number, -later[number]] = deal
    return [(by_key[0].get(key), by_key[1].get(key)) for key in sorted({*by_key[0], *by_key[1]})]
