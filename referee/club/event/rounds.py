"""Pairs a round, and lets the director change it until play has begun."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from casino_notation.messages.language import _, ngettext
from casino_notation.messages.prose import listed

from ..pairing import SYSTEMS
from ..pairing.situation import Draw, Met, Sides, Situation
from .attendance import presence, rounds_for, set_presence
from .boards import EventBoard, boards_of
from .codes import with_new_codes
from .errors import EventError, NotNowError
from .folder import Event
from .loose_ends import lost_rounds
from .pairings import ByHand, pairing_text, usual_rules
from .settings import MOST_ROUNDS
from .standings import standings_after
from .tally import Tally, before, boards_in, tally_of
from .versions import paired_anew


class Paired(NamedTuple):
    round: int
    #: The sides at each board that was written.
    boards: dict[int, Sides]
    remarks: list[str]


def _refuse_while_games_are_out(tally: Tally) -> None:
    """The refusal has a line for each board whose result is missing or in doubt."""
    lines = []
    for board in boards_in(tally.values()):
        if board.fault:
            why = _("it has not begun") if board.state == "waiting" else board.fault.reason
            fields = {"round": board.round, "board": board.number, "file": board.result.file}
            place = _("round {round}, board {board} ({file})", **fields)
            why = board.doubt.message if board.doubt else why
            lines.append(f"{place}: {board.result.title}: {why}")
    if lines:
        said = ngettext("{count} game is still out:", "{count} games are still out:", len(lines))
        raise NotNowError("\n  ".join([said, *lines]))


def _situation(event: Event, round: int, earlier: Tally, redrawn: int) -> Situation:
    settings = event.settings
    sides = [side for side, state in presence(event, round).items() if state == "in"]
    rows = standings_after(event, earlier)["standings"]
    return Situation(
        sides,
        dict.fromkeys(sides, 0) | {row["name"]: row["match_points"] for row in rows},
        [
            [Met(b.sides, b.result.winner, not b.result.is_played) for b in boards if b.sides]
            for boards in earlier.values()
        ],
        settings.sides_at_a_board,
        settings.rounds - round,
        f"{settings.seed}/{redrawn}",
    )


def _ready_to_draw(event: Event, round: int, redrawn: int) -> Situation:
    tally = tally_of(event)
    for said in lost_rounds(event, tally):
        raise NotNowError(said)
    _refuse_while_games_are_out(before(round, tally))
    situation = _situation(event, round, before(round, tally), redrawn)
    if len(situation.sides) < 2:
        raise NotNowError(_("a round needs at least two players or teams that take part"))
    if round == 1:
        planned_for = sum(len(b.sides) for b in tally.get(1, ())) or len(event.entrants.sides)
        rounds = rounds_for(event.settings, planned_for, len(situation.sides))
        return situation._replace(rounds_left=rounds - 1)
    return situation


def _drawn(event: Event, situation: Situation) -> Draw:
    """Past the plan, there is a round only if the system needs it."""
    drawn = SYSTEMS[event.settings.system](situation)
    left = situation.rounds_left if drawn.rounds_left is None else drawn.rounds_left
    return drawn._replace(rounds_left=left)


def _replanned(event: Event, rounds: int) -> list[str]:
    if rounds == event.settings.rounds:
        return []
    said = ngettext(
        "So that everyone meets everyone, the event now has {count} round.",
        "So that everyone meets everyone, the event now has {count} rounds.",
        rounds,
    )
    return [said]


def add_needed_rounds(event: Event) -> list[str]:
    """A round robin gets the rounds that a latecomer needs. Says so, if it does."""
    due = event.last_round + 1
    if event.settings.system != "round-robin" or due == 1:
        return []
    situation = _situation(event, due, tally_of(event), 0)
    left = _drawn(event, situation).rounds_left if len(situation.sides) > 1 else None
    with event.locked():
        if left is None or not event.settings.rounds < due + left <= MOST_ROUNDS:
            return []
        said = _replanned(event, due + left)
        event.write(event.with_settings({"rounds": due + left}))
        return said


def _expect(round: int | None, due: int) -> None:
    """`round` is the one that the director had in view, so that a double tap does nothing twice."""
    if round not in (None, due):
        raise NotNowError(_("the event has moved on; look at it again"))


def _draw_and_write(
    event: Event,
    due: Callable[[], tuple[int, list[EventBoard]]],
    redrawn: int,
) -> Paired:
    """`due` gives the round and the boards that it has now.

    A draw may take seconds, so the lock is taken only after it. If the event has changed
    meanwhile, it is made again.
    """
    while True:
        round = due()[0]
        situation = _ready_to_draw(event, round, redrawn)
        drawn = _drawn(event, situation)
        if drawn.rounds_left is None or drawn.rounds_left < 0 or round > MOST_ROUNDS:
            raise NotNowError(_("all the rounds are played; to go on, raise their number"))
        with event.locked():
            now, boards = due()
            if (now, _ready_to_draw(event, now, redrawn)) != (round, situation):
                continue
            rounds = min(round + drawn.rounds_left, MOST_ROUNDS)
            if "out" in presence(event, round).values():  # they come back, with games to play
                rounds = max(rounds, event.settings.rounds)
            said = [_("A repeat was forced: the draw found no way to avoid it.")] * drawn.is_forced
            if idle := [s for s in situation.sides if not any(s in b for b in drawn.boards)]:
                said.append(_("No game in this round: {names}.", names=listed(idle)))
            said += _replanned(event, rounds)
            closed = min(event.settings.closed, round - 1)
            changes = event.with_settings({"rounds": rounds, "redrawn": redrawn, "closed": closed})
            kept = ByHand(boards, usual_rules(boards, event.settings))
            paired = _reseat(event, round, boards, dict(enumerate(drawn.boards, 1)), kept, changes)
        return paired._replace(remarks=said + paired.remarks + add_needed_rounds(event))


def pair_next(event: Event, round: int | None = None) -> Paired:
    wanted = round or event.last_round + 1

    def due() -> tuple[int, list[EventBoard]]:
        _expect(wanted, event.last_round + 1)
        return wanted, []

    return _draw_and_write(event, due, event.settings.redrawn)


def _last_round(event: Event, expected: int | None) -> int:
    due = event.last_round
    if not due:
        raise NotNowError(_("no round is paired yet"))
    _expect(expected, due)
    return due


def _open_round(event: Event, round: int | None) -> tuple[int, list[EventBoard]]:
    due = _last_round(event, round)
    if event.is_closed(due):
        raise NotNowError(_("round {round} is closed", round=due))
    return due, boards_of(event, due)


def _require_players(boards: Sequence[EventBoard]) -> None:
    """A player at a board that cannot be read would seem to have no place, and get a second."""
    for board in boards:
        if not board.sides:
            raise board.to_be_mended()


def _reseat(
    event: Event,
    round: int,
    boards: Sequence[EventBoard],
    seating: Mapping[int, Sides],
    kept: ByHand,
    more: Mapping[Path, bytes] = {},
) -> Paired:
    """Replaces `boards` with new ones, given by their numbers. They get new codes and no sheets."""
    if begun := [str(board.number) for board in boards if board.has_begun]:
        said = ngettext(
            "play has begun at board {boards}",
            "play has begun at boards {boards}",
            len(begun),
            boards=listed(begun),
        )
        raise NotNowError(said)
    files: dict[Path, bytes | None] = {event.board_path(round, b.number): None for b in boards}
    for number, sides in seating.items():
        text = pairing_text(event.settings, round, number, sides, kept)
        files[event.board_path(round, number)] = text
        files |= paired_anew(
            event.versions_path(round, number), event.record_of(round, number, text)
        )
    codes = with_new_codes(event, round, {*seating, *(board.number for board in boards)})
    event.write_whole({**codes, **files, **more})
    return Paired(round, dict(seating), list(kept.dropped(seating)))


def draw_again(event: Event, round: int | None = None) -> Paired:
    """Draws the last round anew, from the players and the results as they are now."""
    return _draw_and_write(event, lambda: _open_round(event, round), event.settings.redrawn + 1)


def swap(event: Event, one: str, other: str, round: int | None = None) -> Paired:
    """Two sides change places. If one of them has no place in the round, the other gives it up."""
    with event.locked():
        round, boards = _open_round(event, round)
        _require_players(boards)
        one, other = map(event.entrants.named, (one, other))
        concerned = [board for board in boards if {one, other} & {*board.sides}]
        if one == other or not concerned:
            raise EventError(_("name two sides, of which at least one has a place in this round"))
        instead = {one: other, other: one}
        seating = {b.number: tuple(instead.get(side, side) for side in b.sides) for b in concerned}
        return _reseat(event, round, concerned, seating, ByHand(concerned))


def seat_latecomer(event: Event, name: str, round: int | None = None) -> Paired:
    """At the smallest board that has room and has not begun, or else with a bye."""
    with event.locked():
        round, boards = _open_round(event, round)
        _require_players(boards)
        side, seats = event.entrants.named(name), event.settings.sides_at_a_board
        if any(side in board.sides for board in boards):
            raise NotNowError(_("{name} has a place in this round already", name=side))
        away = {side for side, state in presence(event, round).items() if state != "in"}
        with_room = [
            b
            for b in boards
            if 0 < len(b.sides) < seats and not b.has_begun and not away >= {*b.sides}
        ]
        if with_room:
            board = min(reversed(with_room), key=lambda board: len(board.sides))
            seating = {board.number: (*board.sides, side)}
            paired = _reseat(event, round, [board], seating, ByHand([board]))
        else:
            paired = _reseat(event, round, [], {boards[-1].number + 1: (side,)}, ByHand())
        set_presence(event, [side], "in", round)
        return paired


def close_round(event: Event, is_closed: bool, round: int | None = None) -> int:
    """Only the last round needs closing, and only that one can be opened again."""
    with event.locked():
        due = _last_round(event, round)
        if is_closed:
            _refuse_while_games_are_out({due: tally_of(event)[due]})
        event.write(event.with_settings({"closed": due if is_closed else due - 1}))
        return due


def oddities(tally: Tally, round: int) -> list[str]:
    """What players will ask about in a round's pairings, whether drawn or changed by hand."""
    # The last round in which two sides met. A side alone stands for its bye.
    met = {
        frozenset(meeting): board.round
        for board in boards_in(before(round, tally).values())
        for meeting in (combinations(board.sides, 2) if len(board.sides) > 1 else [board.sides])
    }
    said, seated = [], set()
    for sides in (board.sides for board in tally.get(round, ())):
        for index, side in enumerate(sides):
            if side in seated:
                said.append(_("{name} is seated at two boards.", name=side))
            seated.add(side)
            if len(sides) == 1 and frozenset(sides) in met:
                fields = {"name": side, "round": met[frozenset(sides)]}
                said.append(_("{name} has a bye again, as in round {round}.", **fields))
            for other in sides[:index]:
                if earlier := met.get(frozenset((side, other))):
                    fields = {"one": other, "other": side, "round": earlier}
                    said.append(_("{one} and {other} meet again, as in round {round}.", **fields))
    return said
