"""Pairs a round, draws it again, and closes it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from casino_notation.messages.language import _, ngettext
from casino_notation.messages.prose import closest, listed, quoted

from ..pairing import SYSTEMS, partners
from ..pairing.situation import Draw, Sides, Situation
from ..players.register import halves_of
from .attendance import off_the_roster, presence, rounds_for, sides_paired
from .boards import EventBoard, boards_of
from .clock import without_a_clock
from .codes import places_with_codes, with_new_codes
from .entrants import roster_line
from .errors import NotNowError, UndoingError
from .folder import Event
from .loose_ends import lost_rounds
from .names import ROSTER, board_name
from .pairings import ByHand, pairing_text, usual_rules
from .settings import MOST_ROUNDS
from .standings import bracket_of, has_more_rounds, standings_after
from .tally import Tally, before, boards_in, games_in, tally_of
from .undoing import what_it_undoes
from .versions import paired_anew


class Paired(NamedTuple):
    round: int
    #: The sides at each board that was written.
    boards: dict[int, Sides]
    remarks: list[str]


def refuse_while_games_are_out(tally: Tally) -> None:
    """The refusal has a line for each board whose result is missing or in doubt."""
    lines, boards = [], boards_in(tally)
    for board in boards:
        if board.fault and not board.is_undone:
            why = _("it has not begun") if board.state == "waiting" else board.fault.reason
            fields = {"round": board.round, "board": board.number, "file": board.result.file}
            place = _("round {round}, board {board} ({file})", **fields)
            why = board.doubt.message if board.doubt else why
            lines.append(f"{place}: {board.result.title}: {why}")
    if lines:
        said = ngettext("{count} game is still out:", "{count} games are still out:", len(lines))
        raise NotNowError("\n  ".join([said, *lines]))
    if undone := [board for board in boards if board.is_undone]:
        raise UndoingError(what_it_undoes(undone))


def _situation(event: Event, round: int, earlier: Tally, redrawn: int) -> Situation:
    settings = event.settings
    sides = [side for side, state in presence(event, round).items() if state == "in"]
    rows = standings_after(event, earlier)["standings"]
    return Situation(
        sides,
        dict.fromkeys(sides, 0) | {row["name"]: row["match_points"] for row in rows},
        games_in(earlier),
        settings.sides_at_a_board,
        settings.rounds - round,
        f"{settings.seed}/{redrawn}",
        settings.match_rules,
    )


def _refuse_a_split_name(event: Event, earlier: Tally, sides: Sequence[str]) -> None:
    """A name that was corrected in the roster alone would be drawn as a newcomer.

    In a team it may as well be a substitute's.
    """
    if event.settings.teams:
        return
    new = sorted({person for side in sides for person in halves_of(side)} - sides_paired(earlier))
    for name in off_the_roster(event, earlier):
        if meant := closest(name, new):
            said = _(
                "{name} has played but is not on the roster, where {meant} has no game. If they "
                "are one, write {line} in {file}. If not, add {name} again, and withdraw that name",
                name=name,
                meant=meant,
                line=quoted(roster_line(meant, [name])),
                file=ROSTER,
            )
            raise NotNowError(said)


def _ready_to_draw(event: Event, round: int, redrawn: int) -> Situation:
    tally = tally_of(event)
    for said in lost_rounds(event, tally):
        raise NotNowError(said)
    earlier = before(round, tally)
    bracket = bracket_of(event, earlier)
    for number, match in enumerate(bracket.stages[0] if bracket else (), 1):
        if not match.is_set:
            raise NotNowError(_("{file} is missing", file=board_name(1, number)))
    refuse_while_games_are_out(earlier)
    situation = _situation(event, round, earlier, redrawn)
    _refuse_a_split_name(event, earlier, situation.sides)
    if len(situation.sides) < 4 and event.settings.has_changing_partners:
        raise NotNowError(_("changing partners need at least four players"))
    if len(situation.sides) < 2 and not (event.settings.is_knockout and round > 1):
        raise NotNowError(_("a round needs at least two players or teams that take part"))
    if round == 1:
        planned_for = sum(len(b.sides) for b in tally.get(1, ())) or len(event.entrants.sides)
        rounds = rounds_for(event.settings, planned_for, len(situation.sides))
        return situation._replace(rounds_left=rounds - 1)
    return situation


def _drawn(event: Event, situation: Situation) -> tuple[Draw, int]:
    """The draw, and how many rounds are to follow it. That is -1 if no round is left to draw."""
    settings = event.settings
    system = partners.draw if settings.has_changing_partners else SYSTEMS[settings.system]
    drawn = system(situation)
    return drawn, situation.rounds_left if drawn.rounds_left is None else drawn.rounds_left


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
    if len(situation.sides) < 2:
        return []
    rounds = due + _drawn(event, situation)[1]
    with event.locked():
        if not event.settings.rounds < rounds <= MOST_ROUNDS:
            return []
        said = _replanned(event, rounds)
        event.write(event.with_settings({"rounds": rounds}))
        return said


def expect_round(round: int | None, due: int) -> None:
    """`round` is the one that the director had in view, so that a double tap does nothing twice."""
    if round not in (None, due):
        raise NotNowError(_("the event has moved on; look at it again"))


def _draw_and_write(
    event: Event, due: Callable[[], tuple[int, list[EventBoard]]], redrawn: int
) -> Paired:
    """`due` gives the round and the boards that it has now.

    A draw may take seconds, so the lock is taken only after it. If the event has changed
    meanwhile, it is made again.
    """
    while True:
        round = due()[0]
        situation = _ready_to_draw(event, round, redrawn)
        drawn, left = _drawn(event, situation)
        if left < 0 or round > MOST_ROUNDS:
            said = _("all the rounds are played; to go on, raise their number")
            raise NotNowError(_("the knock-out is over") if event.settings.is_knockout else said)
        with event.locked():
            now, boards = due()
            if (now, _ready_to_draw(event, now, redrawn)) != (round, situation):
                continue
            paired = _write_round(event, round, boards, drawn, left, redrawn)
        idle = set(situation.sides).difference(*drawn.boards)
        if idle and event.settings.system == "round-robin":
            paired.remarks.append(_("No game in this round: {names}.", names=listed(sorted(idle))))
        return paired._replace(remarks=paired.remarks + add_needed_rounds(event))


def _write_round(
    event: Event, round: int, boards: list[EventBoard], drawn: Draw, left: int, redrawn: int
) -> Paired:
    settings, rounds = event.settings, min(round + left, MOST_ROUNDS)
    if "out" in presence(event, round).values():  # they come back, with games to play
        rounds = max(rounds, settings.rounds)
    said = [_("A repeat was forced: the draw found no way to avoid it.")] * drawn.is_forced
    said += _replanned(event, rounds)
    changes = {"redrawn": redrawn, "closed": min(settings.closed, round - 1)}
    changes |= {"rounds": rounds} if rounds != settings.rounds else {}
    more = {**event.with_settings(changes), **without_a_clock(event)}
    seating, kept = dict(enumerate(drawn.boards, 1)), ByHand(boards, usual_rules(boards, settings))
    paired = reseat(event, round, boards, seating, kept, more, drawn.forfeiting)
    return paired._replace(remarks=said + paired.remarks)


def pair_next(event: Event, round: int | None = None) -> Paired:
    """In a knock-out, a round in which every match is given away is followed by the next."""
    wanted = round or event.last_round + 1

    def due() -> tuple[int, list[EventBoard]]:
        expect_round(wanted, event.last_round + 1)
        return wanted, []

    paired = _draw_and_write(event, due, event.settings.redrawn)
    if event.settings.is_knockout and not any(board.fault for board in boards_of(event, wanted)):
        if has_more_rounds(event, tally_of(event)):
            later = pair_next(event)
            said = _("Round {round} had only walkovers.", round=wanted)
            return later._replace(remarks=[said, *later.remarks])
    return paired


def _last_round(event: Event, expected: int | None) -> int:
    due = event.last_round
    if not due:
        raise NotNowError(_("no round is paired yet"))
    expect_round(expected, due)
    return due


def open_round(event: Event, round: int | None) -> tuple[int, list[EventBoard]]:
    due = _last_round(event, round)
    if event.is_closed(due):
        raise NotNowError(_("round {round} is closed", round=due))
    return due, boards_of(event, due)


def reseat(
    event: Event,
    round: int,
    boards: Sequence[EventBoard],
    seating: Mapping[int, Sides],
    kept: ByHand,
    more: Mapping[Path, bytes | None] = {},
    forfeiting: Collection[str] = (),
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
        text = pairing_text(event.settings, round, number, sides, kept, forfeiting)
        record = event.record_of(round, number, text)
        files[event.board_path(round, number)] = text
        files |= paired_anew(event.versions_path(round, number), record)
    for board in (board for board in boards if board.number not in seating):
        files |= paired_anew(board.folder, board.record)
    stale = (number for own, number in places_with_codes(event) if own == round)
    gone = [board.number for board in boards] if event.boards(round) else stale
    codes = with_new_codes(event, round, seating, gone)
    event.write_whole({**codes, **files, **more})
    return Paired(round, dict(seating), list(kept.dropped(seating)))


def draw_again(event: Event, round: int | None = None) -> Paired:
    """Draws the last round anew, from the players and the results as they are now."""
    return _draw_and_write(event, lambda: open_round(event, round), event.settings.redrawn + 1)


def close_round(event: Event, is_closed: bool, round: int | None = None) -> int:
    """Only the last round needs closing, and only that one can be opened again."""
    with event.locked():
        due = _last_round(event, round)
        if is_closed:
            refuse_while_games_are_out({due: tally_of(event)[due]})
        event.write(event.with_settings({"closed": due if is_closed else due - 1}))
        return due
