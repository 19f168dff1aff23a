"""What the lines of two sheets mean, with seats and sides counted as on the first."""

from collections.abc import Sequence

from casino_notation.model import (
    Action,
    Cards,
    Entry,
    Naming,
    Pile,
    Points,
    Ruling,
    StandingBuild,
    cards_written,
    side_of,
)
from casino_notation.model.cards import mask_of
from referee.game.scoring import PRIZES
from referee.game.totals import winners_among
from referee.judging.claims.leads import leads_in
from referee.judging.claims.pile_lines import (
    Piles,
    in_words,
    is_whole,
    piles_in,
    size_of,
    spades_of,
)
from referee.judging.verdict import Verdict


class Sheets:
    """Two judged sheets of one game. `seats` gives the first's seat for each on the second."""

    def __init__(self, first: Verdict, second: Verdict, seats: list[int]) -> None:
        assert first.rules
        self.verdicts, self.rules = (first, second), first.rules
        self.seats = list(range(len(seats))), seats
        self.sides = [
            [side_of(first.game.sides, own[side[0]]) for side in verdict.game.sides]
            for own, verdict in zip(self.seats, self.verdicts, strict=True)
        ]
        #: By sheet and line, what each `stands` ruling is about.
        self._pardoned = [_pardoned(verdict) for verdict in self.verdicts]
        #: By sheet and line, all the piles of the deal that a Pile line is in.
        self._piles = [_piles_by_line(verdict) for verdict in self.verdicts]

    def have_the_same_sides(self) -> bool:
        first, second = (verdict.game.sides for verdict in self.verdicts)
        theirs = {frozenset(self.seats[1][seat] for seat in side) for side in second}
        return theirs == set(map(frozenset, first))

    def order_sides_alike(self) -> bool:
        sides = range(len(self.verdicts[0].game.sides))
        return all(self.side(1, side) == side for side in sides)

    def sit_alike(self) -> bool:
        """Whether the players go round the table the same way, whoever is named first."""
        seats = self.seats[1]
        return len({(seat - place) % len(seats) for place, seat in enumerate(seats)}) == 1

    def in_first_order(self, sheet: int, points: Sequence[int]) -> tuple[int, ...]:
        sides = self.sides[sheet]
        if len(points) != len(sides):
            return tuple(points)
        return tuple(number for _, number in sorted(zip(sides, points, strict=True)))

    def side(self, sheet: int, side: int | None) -> int | None:
        return None if side is None else self.sides[sheet][side]

    def start(self, sheet: int) -> tuple[int, ...]:
        verdict = self.verdicts[sheet]
        return self.in_first_order(sheet, verdict.game.start or [0] * len(verdict.totals))

    def end_alike(self) -> bool:
        """Whether the game is as far over on both, with the same winner and losers."""

        def end(sheet: int) -> object:
            verdict = self.verdicts[sheet]
            losers = {self.side(sheet, side) for side in verdict.losers}
            return verdict.finished, verdict.is_decided, self.side(sheet, verdict.winner), losers

        return end(0) == end(1)

    def come_out_alike(self) -> bool:
        """Whether they end alike, and with the same totals too."""
        first, second = self.verdicts
        is_as_complete = first.totals_complete == second.totals_complete
        same_totals = first.totals == self.in_first_order(1, second.totals)
        return self.end_alike() and same_totals and is_as_complete

    def claimed_totals(self, sheet: int) -> tuple[int, ...] | None:
        claimed = self.verdicts[sheet].claimed_totals
        return claimed and self.in_first_order(sheet, claimed)

    def claimed_winner(self, sheet: int) -> int | None:
        winners = winners_among(self.verdicts[sheet].as_claimed())
        return self.side(sheet, winners[0]) if len(winners) == 1 else None

    def as_on_the_first(self, sheet: int, entry: Entry) -> Entry:
        """The entry with the first sheet's seats, and its points in that sheet's order."""
        statement, seat = entry.statement, entry.seat
        if isinstance(statement, Points) and statement.points:
            statement = self._points(sheet, statement)
        elif isinstance(statement, Ruling) and statement.score:
            statement = statement._replace(score=self._points(sheet, statement.score))
        seat = None if seat is None else self.seats[sheet][seat]
        return entry._replace(statement=statement, seat=seat)

    def _points(self, sheet: int, claim: Points) -> Points:
        verdict, points, sides = self.verdicts[sheet], claim.points, self.verdicts[0].game.sides
        if (
            claim.kind == "result"
            and not verdict.deals
            and sorted(points) == sorted(verdict.totals)
        ):
            points = verdict.claimed_totals or points  # it may have been written winner first
        by_label = len(points) == len(sides) and (
            claim.seats or not verdict.deals or min(points) < 0
        )
        seats = tuple(side[0] for side in sides) if by_label else ()
        return Points(claim.kind, self.in_first_order(sheet, points), seats)

    def topic(self, sheet: int, entry: Entry) -> object:
        """What a line is about. None for one that is compared in another way, or not at all."""
        match entry.statement:
            case Pile() if entry.seat is not None:
                return "pile", self.seats[sheet][entry.seat]
            case Ruling(Action.BACK) | Points(_, ()):
                return None
            case Cards("table") | StandingBuild() | Points() | Ruling():
                return entry.statement.kind
            case Naming("winner" | "leftovers" as kind):
                return kind
        return None

    def agree(self, one: Entry, other: Entry) -> bool:
        """For two lines on one topic."""
        if isinstance(one.statement, Pile) and isinstance(other.statement, Pile):
            return self._piles_agree([(one, one.statement), (other, other.statement)])
        return self._meaning(0, one) == self._meaning(1, other)

    def _meaning(self, sheet: int, entry: Entry) -> object:
        statement, seat = self.as_on_the_first(sheet, entry)[:2]
        side = None if seat is None else side_of(self.verdicts[0].game.sides, seat)
        match statement:
            case Points(_, points):
                return points
            case Ruling(Action.STANDS):
                return "stands", self._pardoned[sheet].get(entry.line)
            case Ruling(action, number, _, score):
                return action, number, side, score and score.points
            case StandingBuild(value):
                return value, seat, sorted(cards_written(statement))
        return side, sorted(cards_written(statement))

    def _piles_agree(self, pair: Piles) -> bool:
        """In all that both say, and in all that scores. `pair` has a line from each sheet."""
        rules, (one, other) = self.rules, (pile for _, pile in pair)
        among = [own.get(at[0].line, [at]) for own, at in zip(self._piles, pair, strict=True)]
        cards = -1 if is_whole(one, among[0]) and is_whole(other, among[1]) else PRIZES
        both_count_sweeps = one.sweeps is not None and other.sweeps is not None

        def said(pile: Pile) -> tuple[int, ...]:
            sweeps = pile.sweeps or 0 if rules.sweeps or both_count_sweeps else 0
            last = pile.last and bool(rules.last_capture)
            return mask_of(pile.cards) & cards, sweeps, last

        if said(one) != said(other):
            return False
        if any(map(in_words, among)):
            return self._leads_agree(pair, among)
        return (size_of(one), spades_of(one)) == (size_of(other), spades_of(other))

    def _leads_agree(self, pair: Piles, among: list[Piles]) -> bool:
        """`most cards` agrees with a number that is the most. Two numbers must be the same."""
        sides = [verdict.game.sides for verdict in self.verdicts]
        own = [side_of(each, entry.seat or 0) for each, (entry, _) in zip(sides, pair, strict=True)]
        for ours, theirs in zip(*map(leads_in, among, sides), strict=True):
            numbers = {ours.number_in(pair[0][1]), theirs.number_in(pair[1][1])} - {None}
            if len(numbers) > 1 or ours.word_for(own[0]) != theirs.word_for(own[1]):
                return False
        return True


def _piles_by_line(verdict: Verdict) -> dict[int, Piles]:
    by_deal = (piles_in(deal.record) for deal in verdict.deals)
    return {entry.line: piles for piles in by_deal for entry, _ in piles}


def _pardoned(verdict: Verdict) -> dict[int, object]:
    return {
        ruling.line: cards_written(entry.statement)[:1]
        for deal in verdict.deals
        for entry in deal.record.entries
        if (ruling := deal.record.pardons.get(entry.line))
    }
