"""Gives each deal of a game its number and its leader (rule 3)."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from casino_notation.model import UNREADABLE, Deal, Dealing, Entry, Game, Heading, seats_from
from referee.messages import bookkeeping

from ..play.deal_record import DealRecord
from ..play.placing import ProblemAt
from .leaving import after_leaving, with_every_side
from .on_a_deal import with_rulings_applied

_NO_PLAY = ("ruling", "comment", "tag", "dealer")


def _record_of(
    deal: Deal, game: Game, dealing: Dealing, number: int | None, leader: int, away: tuple[int, ...]
) -> DealRecord:
    """`leader` leads unless the deal shows that someone else does."""
    players = len(game.players)
    record = DealRecord.as_written(deal, number, leader, away)
    if record.named("ruling"):
        before_play = takewhile(lambda entry: entry.statement.kind in _NO_PLAY, deal.entries)
        record = record._replace(away=after_leaving(away, before_play, game.sides))
    if record.away:
        nothing = (0,) * len(game.sides)
        entries = (
            with_every_side(entry, game.sides, record.away, nothing)
            if entry.statement.kind in ("score", "ruling")
            else entry
            for entry in deal.entries
        )
        first = seats_from(leader, players, record.away)[0]
        record = record.with_entries(tuple(entries))._replace(leader=first)
    if record.named("ruling"):
        record = with_rulings_applied(record, players, dealing)
    return record.led(players)


def records_of(game: Game, dealing: Dealing) -> Iterator[DealRecord]:
    players = len(game.players)
    from_the_start = game.start is None and all(e.statement is not UNREADABLE for e in game.opening)
    # The numbers and the leaders that would need no remark. None are known until a deal shows them.
    numbers: list[int] = [1] if from_the_start else []
    leaders: list[int] = []
    number, leader, away = 1, 0, after_leaving((), game.opening, game.sides)
    for deal in game.deals:
        if deal.is_position:
            yield _record_of(deal, game, dealing, None, 0, away)
            continue
        number = number if deal.number is None else deal.number
        record = _record_of(deal, game, dealing, number, leader, away)
        if misnumbered := bool(numbers) and number not in numbers:
            problem = bookkeeping.wrong_number(number, numbers[0], deal is game.deals[0])
            record.problems.append(ProblemAt(problem, deal.heading))
        if leaders and record.leader not in leaders and not (record.void or record.away):
            dealer, due = record.dealer(players), (leaders[0] - 1) % players
            entry = [*record.named("dealer"), *record.moves][0]
            record.problems.append(ProblemAt(bookkeeping.wrong_dealer(dealer, due), entry))
        yield record
        away = after_leaving(record.away, record.named("ruling"), game.sides)
        step = 0 if record.void else 1
        number += step
        # After a wrong number, the next may follow either it or the number that was due.
        numbers = [number, numbers[0] + step] if misnumbered else [number]
        if record.void and leaders:
            leaders.append(record.leader)  # it may have been voided for its dealer
        else:
            leader = (record.leader + step) % players
            leaders = [leader] if leaders or record.moves or record.named("dealer") else []
        if record.named("unreadable") or deal.heading.statement is UNREADABLE:
            numbers, leaders = [], []  # the line may have been a Deal line or a ruling


def next_deal(game: Game, dealing: Dealing) -> DealRecord:
    """A deal after the record's last, with the number and the leader that are due."""
    longer = replace(game, deals=(*game.deals, Deal(Entry(Heading("deal")), ())))
    return deque(records_of(longer, dealing), maxlen=1)[0]
