"""The director's changes to who sits where, and what players will ask about a seating."""

from collections.abc import Sequence
from itertools import combinations

from casino_notation.messages.language import _

from ..pairing.situation import Sides
from ..players.register import team_name
from .attendance import presence, set_presence
from .boards import EventBoard
from .errors import EventError, NotNowError
from .folder import Event
from .pairings import ByHand
from .rounds import Paired, open_round, reseat
from .tally import Tally, before, boards_in, tally_of


def _seats_to_change(event: Event, round: int | None) -> tuple[int, list[EventBoard]]:
    """A player at a board that cannot be read would seem to have no place, and get a second."""
    round, boards = open_round(event, round)
    if event.settings.is_knockout and round > 1:
        raise NotNowError(_("after round 1, the bracket says who meets whom"))
    for board in boards:
        if not board.sides:
            raise board.to_be_mended()
    return round, boards


def _entries_at(board: EventBoard) -> list[str]:
    """Those who sit there, as the roster has them. Changing partners come pair by pair."""
    if not board.event.settings.has_changing_partners:
        return list(board.sides)
    seats, roster = board.record.game, board.entrants
    names = (seats.players[seat] for side in seats.sides for seat in side)
    return [roster.find(name) or name for name in names]


def _as_sides(event: Event, entries: Sequence[str]) -> Sides:
    is_paired = event.settings.has_changing_partners and len(entries) == 4
    return (" & ".join(entries[:2]), " & ".join(entries[2:])) if is_paired else tuple(entries)


def swap(event: Event, one: str, other: str, round: int | None = None) -> Paired:
    """Two sides change places. If one of them has no place in the round, the other gives it up."""
    with event.locked():
        round, boards = _seats_to_change(event, round)
        one, other = map(event.entrants.named, (one, other))
        concerned = [board for board in boards if {one, other} & {*_entries_at(board)}]
        if one == other or not concerned:
            raise EventError(_("name two sides, of which at least one has a place in this round"))
        instead = {one: other, other: one}
        seating = {
            board.number: _as_sides(event, [instead.get(each, each) for each in _entries_at(board)])
            for board in concerned
        }
        return reseat(event, round, concerned, seating, ByHand(concerned))


def _as_new_partners(event: Event, round: int, three: list[str], fourth: str) -> list[str]:
    """Pair by pair, with as few as can be who have been partners before."""
    played = {side for board in boards_in(before(round, tally_of(event))) for side in board.sides}
    ways = ([*three[at:], *three[:at], fourth] for at in range(3))
    return min(ways, key=lambda way: len({team_name(way[:2]), team_name(way[2:])} & played))


def seat_latecomer(event: Event, name: str, round: int | None = None) -> Paired:
    """At the smallest board that has room and has not begun, or else with a bye."""
    with event.locked():
        round, boards = _seats_to_change(event, round)
        side, seats = event.entrants.named(name), event.settings.sides_at_a_board
        if any(side in _entries_at(board) for board in boards):
            raise NotNowError(_("{name} has a place in this round already", name=side))
        away = {side for side, state in presence(event, round).items() if state != "in"}
        with_room = [
            b
            for b in boards
            if 0 < len(b.sides) < seats and not b.has_begun and not away >= {*b.sides}
        ]
        if event.settings.has_changing_partners and len(with_room) >= 3:
            four = _as_new_partners(event, round, [b.sides[0] for b in with_room[:3]], side)
            seating = {with_room[0].number: _as_sides(event, four)}
            paired = reseat(event, round, with_room[:3], seating, ByHand())
        elif event.settings.is_knockout and not with_room:
            raise NotNowError(
                _("the bracket is full; to let {name} in, draw round 1 again", name=side)
            )
        elif with_room and not event.settings.has_changing_partners:
            board = min(reversed(with_room), key=lambda board: len(board.sides))
            seating = {board.number: (*board.sides, side)}
            paired = reseat(event, round, [board], seating, ByHand([board]))
        else:
            paired = reseat(event, round, [], {boards[-1].number + 1: (side,)}, ByHand())
        set_presence(event, [side], "in", round)
        return paired


def oddities(event: Event, tally: Tally, round: int) -> list[str]:
    """What players will ask about in a round's pairings, whether drawn or changed by hand."""
    if event.settings.is_knockout:
        return []
    earlier, seating = boards_in(before(round, tally)), [b.sides for b in tally.get(round, ())]
    if event.settings.has_changing_partners:
        played = {side: board.round for board in earlier for side in board.sides}
        pairs = (side for sides in seating if len(sides) > 1 for side in sides)
        return [
            _("{pair} are partners again, as in round {round}.", pair=pair, round=played[pair])
            for pair in pairs
            if pair in played
        ]
    # The last round in which two sides met. A side alone stands for its bye.
    met = {
        frozenset(meeting): board.round
        for board in earlier
        for meeting in (combinations(board.sides, 2) if len(board.sides) > 1 else [board.sides])
    }
    said, seated = [], set()
    for sides in seating:
        for index, side in enumerate(sides):
            if side in seated:
                said.append(_("{name} is seated at two boards.", name=side))
            seated.add(side)
            if len(sides) == 1 and (when := met.get(frozenset(sides))):
                said.append(
                    _("{name} has a bye again, as in round {round}.", name=side, round=when)
                )
            for other in sides[:index]:
                if when := met.get(frozenset((side, other))):
                    fields = {"one": other, "other": side, "round": when}
                    said.append(_("{one} and {other} meet again, as in round {round}.", **fields))
    return said
