"""The later games of a knock-out that a corrected result leaves without a place."""

from pathlib import Path

from casino_notation.messages.language import ngettext

from ..pairing.bracket import Bracket
from .boards import EventBoard
from .errors import UndoingError
from .folder import Event
from .records import Record
from .standings import place_of
from .tally import Tallied, boards_in, games_in, tally_of
from .versions import paired_anew


def what_it_undoes(boards: list[Tallied]) -> str:
    return ngettext(
        "The corrected result undoes a later game: {games}.",
        "The corrected result undoes {count} later games: {games}.",
        len(boards),
        games="; ".join(f"{place_of(board)}, {board.result.title}" for board in boards),
    )


def refuse_to_undo(board: EventBoard, record: Record) -> None:
    """Raises `UndoingError` if later games would not fit with this as the board's record."""
    settings, tally, result = (
        board.event.settings,
        tally_of(board.event),
        record.result(board.entrants),
    )
    place, fitting = (
        (board.round, board.number),
        [b for b in boards_in(tally.values()) if not b.is_undone],
    )

    def corrected(each: Tallied) -> Tallied:
        own = result if each.place == place else each.result
        return each._replace(result=own, fault=own.fault)

    games = games_in({round: list(map(corrected, boards)) for round, boards in tally.items()})
    undone = {game.place for game in Bracket(games, settings.match_rules).undone} - {place}
    if later := [each for each in fitting if each.place in undone]:
        raise UndoingError(what_it_undoes(later))


def undo_games(event: Event) -> None:
    """Takes away the boards that no longer fit. Each record is kept among its board's versions."""
    with event.locked():
        files: dict[Path, bytes | None] = {}
        for board in boards_in(tally_of(event).values()):
            if board.is_undone:
                files[event.board_path(*board.place)] = None
                files |= paired_anew(
                    event.versions_path(*board.place), event.record(*board.place), True
                )
        event.write_whole(files)
