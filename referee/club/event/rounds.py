"""Pairs a round, and lets the director change it until play has begun."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import combinations
from typing import NamedTuple

from casino_notation import Game, parse, to_text
from casino_notation.messages.language import _, ngettext, pgettext, speaking
from casino_notation.messages.prose import listed, quoted
from casino_notation.model import Tag
from casino_notation.text.names import quote
from casino_notation.text.writer import translated
from referee.board.lines import new_game

from ...saving.files import write_new_folder
from ..pairing import Sides, draw
from ..players.register import halves_of
from .attendance import presence, set_presence
from .boards import EventBoard, boards_of
from .codes import board_codes
from .errors import EventError, NotNowError
from .folder import Event, board_file, round_folder
from .settings import Settings
from .standings import standings_after


class Paired(NamedTuple):
    round: int
    #: The sides at each board that was written.
    boards: dict[int, Sides]
    #: Whether the draw could not keep everyone from an old opponent or a second bye.
    is_forced: bool = False
    #: A sentence for each replaced board that had tags of the director's own, which are now gone.
    dropped: tuple[str, ...] = ()

    @property
    def remarks(self) -> list[str]:
        forced = _("A repeat was forced: the draw found no way to avoid it.")
        return [*[forced] * self.is_forced, *self.dropped]


def _pairing_text(settings: Settings, round: int, board: int, sides: Sides) -> bytes:
    """A record with its tags and no play, in the event's language. A bye has its ruling."""
    game = _pairing(settings, round, board, sides)
    try:
        return to_text([translated(game, settings.record_language)]).encode()
    except ValueError as error:
        raise EventError(f"{listed(sides)}: {error}") from None


def _pairing(settings: Settings, round: int, board: int, sides: Sides) -> Game:
    tags = {"Event": settings.name, "Date": date.today(), "Round": round, "Board": board}
    above = [f"{name}: {value}" for name, value in tags.items() if value]
    if len(sides) == 1:
        lines = [*above, f"Players: {quote(sides[0])}"]
        lines += [f"Rules: {settings.rules.name}"] * (settings.rules.name != "standard")
        with speaking(settings.language):
            reason = pgettext("the reason for a ruling", "bye")
        return parse("\n".join([*lines, f"Ruling P1: wins, {reason}"]))[0]
    names = list(sides)
    if settings.teams:  # partners sit opposite, and take turns to be first
        pairs = [halves_of(side)[:: 1 if round % 2 else -1] for side in sides]
        names = [name for seats in zip(*pairs, strict=False) for name in seats]
    try:
        return new_game(names, settings.rules, settings.teams, above)
    except ValueError as error:
        raise EventError(f"{listed(sides)}: {error}") from None


def _refuse_while_games_are_out(event: Event, rounds: Sequence[int]) -> None:
    """The refusal has a line for each board whose result is missing or in doubt."""
    lines = []
    for board in boards_of(event, *rounds):
        why = _("it has not begun") if board.state == "waiting" else board.fault
        if board.doubt or why:
            fields = {"round": board.round, "board": board.number, "file": board.record.file}
            place = _("round {round}, board {board} ({file})", **fields)
            lines.append(f"{place}: {board.result.title}: {board.doubt or why}")
    if lines:
        said = ngettext("{count} game is still out:", "{count} games are still out:", len(lines))
        raise NotNowError("\n  ".join([said, *lines]))


def _seating(event: Event, round: int) -> list[Sides]:
    return [board.sides for board in boards_of(event, round) if board.sides]


def _drawn(event: Event, round: int, redrawn: int) -> Paired:
    settings, earlier = event.settings, [number for number in event.rounds() if number < round]
    sides = [side for side, state in presence(event, round).items() if state == "in"]
    if len(sides) < 2:
        raise NotNowError(_("a round needs at least two players or teams that take part"))
    scores = {
        row["name"]: row["match_points"] for row in standings_after(event, earlier)["standings"]
    }
    drawn = draw(
        sides,
        dict.fromkeys(sides, 0) | scores,
        [_seating(event, number) for number in earlier],
        seats=settings.sides_at_a_board,
        rounds_left=max(settings.rounds - round, 0),
        system=settings.system,
        seed=f"{settings.seed}/{redrawn}",
    )
    return Paired(round, dict(enumerate(drawn.boards, 1)), bool(drawn.repeats or drawn.second_byes))


def _expect(round: int | None, due: int) -> None:
    """`round` is the one that the director had in view, so that a double tap does nothing twice."""
    if round not in (None, due):
        raise NotNowError(_("the event has moved on; look at it again"))


def pair_next(event: Event, round: int | None = None) -> Paired:
    with event.locked():
        settings, due = event.settings, event.last_round + 1
        _expect(round, due)
        _refuse_while_games_are_out(event, event.rounds())
        if due > settings.rounds:
            raise NotNowError(_("all the rounds are played; to go on, raise their number"))
        paired = _drawn(event, due, settings.redrawn)
        texts = {
            board_file(number): _pairing_text(settings, due, number, sides)
            for number, sides in paired.boards.items()
        }
        board_codes(event, due, paired.boards, anew=True)
        if settings.closed >= due:  # the director has deleted a round
            event.write(event.with_settings({"closed": due - 1}))
        folder = event.path / round_folder(due)
        if folder.exists() and any(folder.iterdir()):
            event.write({folder / name: text for name, text in texts.items()})
        else:
            write_new_folder(folder, texts)
        return paired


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


def _dropped(board: EventBoard, settings: Settings) -> Iterator[str]:
    """Says which tags a new pairing loses. A handicap or a house rule was for the old players."""
    if not board.sides:
        return
    plain = _pairing(settings, board.round, board.number, board.sides)
    lines = [
        quoted(entry.text.strip())
        for entry in board.record.game.tags
        if isinstance(tag := entry.statement, Tag)
        and tag.name not in ("Event", "Date", "Players", "Teams", "Cards")
        and plain.tag(tag.name) != tag.value
    ]
    if lines:
        fields = {"board": board.number, "lines": listed(lines)}
        yield _("Board {board} had {lines}, which the new pairing has not.", **fields)


def _reseat(
    event: Event, round: int, boards: Sequence[EventBoard], seating: Mapping[int, Sides]
) -> Paired:
    """Replaces `boards` with new ones, given by their numbers. The old codes stop working."""
    if begun := [str(board.number) for board in boards if board.has_begun]:
        said = ngettext(
            "play has begun at board {boards}",
            "play has begun at boards {boards}",
            len(begun),
            boards=listed(begun),
        )
        raise NotNowError(said)
    settings = event.settings
    texts = {
        event.board_path(round, number): _pairing_text(settings, round, number, sides)
        for number, sides in seating.items()
    }
    dropped = tuple(said for board in boards for said in _dropped(board, settings))
    for board in boards:
        board.settle(board.record)
    board_codes(event, round, {*seating, *(board.number for board in boards)}, anew=True)
    event.write(texts)
    for board in boards:
        if board.number not in seating:
            event.board_path(round, board.number).unlink()
    return Paired(round, dict(seating), dropped=dropped)


def draw_again(event: Event, round: int | None = None) -> Paired:
    """Draws the last round anew, from the players and the results as they are now."""
    with event.locked():
        round, boards = _open_round(event, round)
        _refuse_while_games_are_out(event, event.rounds()[:-1])
        redrawn = event.settings.redrawn + 1
        paired = _drawn(event, round, redrawn)
        dropped = _reseat(event, round, boards, paired.boards).dropped
        event.write(event.with_settings({"redrawn": redrawn}))
        return paired._replace(dropped=dropped)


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
        return _reseat(event, round, concerned, seating)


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
            paired = _reseat(event, round, [board], {board.number: (*board.sides, side)})
        else:
            paired = _reseat(event, round, [], {boards[-1].number + 1: (side,)})
        set_presence(event, [side], "in", round)
        return paired


def close_round(event: Event, is_closed: bool, round: int | None = None) -> int:
    """Only the last round needs closing, and only that one can be opened again."""
    with event.locked():
        due = _last_round(event, round)
        if is_closed:
            _refuse_while_games_are_out(event, [due])
        event.write(event.with_settings({"closed": due if is_closed else due - 1}))
        return due


def oddities(event: Event, round: int) -> list[str]:
    """What players will ask about in a round's pairings, whether drawn or changed by hand."""
    # The last round in which two sides met. A side alone stands for its bye.
    met = {
        frozenset(meeting): number
        for number in event.rounds()
        if number < round
        for sides in _seating(event, number)
        for meeting in (combinations(sides, 2) if len(sides) > 1 else [sides])
    }
    said, seated = [], set()
    for sides in _seating(event, round):
        for index, side in enumerate(sides):
            if side in seated:
                said.append(_("{name} is seated at two boards.", name=side))
            seated.add(side)
            if len(sides) == 1 and frozenset(sides) in met:
                fields = {"name": side, "round": met[frozenset(sides)]}
                said.append(_("{name} has a bye again, as in round {round}.", **fields))
            for other in sides[:index]:
                if before := met.get(frozenset((side, other))):
                    fields = {"one": other, "other": side, "round": before}
                    said.append(_("{one} and {other} meet again, as in round {round}.", **fields))
    return said
