"""Gives each deal of a game its number, its leader (rule 3), and the players who have left."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from casino_notation.messages.language import _
from casino_notation.model import (
    UNREADABLE,
    Action,
    Deal,
    Dealing,
    Entry,
    Game,
    Heading,
    Points,
    Ruling,
    Sides,
    side_of,
)
from referee.messages.remarks import Remark

from ..play.deal_record import DealRecord
from .on_a_deal import Rulings

_NO_PLAY = ("ruling", "comment", "tag", "dealer")


def after_leaving(away: tuple[int, ...], entries: Iterable[Entry], sides: Sides) -> tuple[int, ...]:
    """The sides that have left after some more lines. Two must stay, so no team ever leaves."""
    for entry in entries:
        if type(entry.statement) is Ruling and entry.statement.action is Action.LEAVES:
            side = side_of(sides, entry.seat or 0)
            away += (side,) * (side not in away and len(sides) - len(away) > 2)
    return away


def with_every_side(
    entry: Entry, sides: Sides, away: tuple[int, ...], kept: Sequence[int]
) -> Entry:
    """A line of points that names only those who play, with what the others have `kept`."""
    statement = entry.statement
    claim = statement.score if isinstance(statement, Ruling) else statement
    playing = [side for side in range(len(sides)) if side not in away]
    if not (away and isinstance(claim, Points) and len(claim.points) == len(playing)):
        return entry
    if claim.seats and [side_of(sides, seat) for seat in claim.seats] != playing:
        return entry
    given = dict(zip(playing, claim.points, strict=True))
    points = tuple(given.get(side, had) for side, had in enumerate(kept))
    claim = Points(claim.kind, points, tuple(seats[0] for seats in sides if claim.seats))
    full = statement._replace(score=claim) if isinstance(statement, Ruling) else claim
    return entry._replace(statement=full)


def _record_of(
    deal: Deal, game: Game, dealing: Dealing, number: int | None, leader: int, away: tuple[int, ...]
) -> DealRecord:
    """`leader` leads unless the deal shows that someone else does."""
    record = DealRecord.as_written(game, deal, number, leader, away)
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
        record = record.with_entries(tuple(entries))._replace(leader=record.seats_from(leader)[0])
    if record.named("ruling"):
        record = Rulings(record, dealing).applied()
    return record.led()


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
            record.remarks.append(_wrong_number(record, numbers[0]))
        if leaders and record.leader not in leaders and not (record.void or record.away):
            record.remarks.append(_wrong_dealer(record, (leaders[0] - 1) % players))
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


def _wrong_number(record: DealRecord, due: int) -> Remark:
    numbers = {"written": record.number, "due": due}
    message = _("this is written as deal {written}, but deal {due} is due", **numbers)
    hint = _("a deal after a void one keeps its number; otherwise the numbers go up by one")
    if record.written is record.game.deals[0]:
        line = record.say.line("Start: 18-17")
        hint = _('a record that begins in mid-game needs the totals so far: "{line}"', line=line)
    return Remark(record.heading, "deal-number", message, hint)


def _wrong_dealer(record: DealRecord, due: int) -> Remark:
    names = {"dealer": record.game.players[record.dealer], "due": record.game.players[due]}
    message = _("{dealer} dealt, but it was {due}'s turn to deal", **names)
    entry = [*record.named("dealer"), *record.moves][0]
    return Remark(entry, "dealer-out-of-turn", message, _("the deal stands as it was played"))


def next_deal(game: Game, dealing: Dealing) -> DealRecord:
    """A deal after the record's last, with the number and the leader that are due."""
    longer = replace(game, deals=(*game.deals, Deal(Entry(Heading("deal")), ())))
    return deque(records_of(longer, dealing), maxlen=1)[0]
