"""The later games of a knock-out that a corrected result leaves without a place."""

from pathlib import Path

from casino_notation.messages.language import ngettext

from .boards import EventBoard
from .errors import UndoingError
from .folder import Event
from .records import Record
from .standings import place_of
from .tally import Tallied, boards_in, gives_the_match_away, tally_of, undone_in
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
    tally, place = tally_of(board.event), (board.round, board.number)

    def corrected(each: Tallied) -> Tallied:
        if each.place == place:
            result, is_given_away = record.result(board.entrants), gives_the_match_away(record)
            each = each._replace(result=result, is_given_away=is_given_away)
        return each._replace(fault=each.result.fault)

    after = {round: list(map(corrected, boards)) for round, boards in tally.items()}
    undone = undone_in(after, board.event.settings.match_rules) - {place}
    if later := [each for each in boards_in(tally) if each.place in undone and not each.is_undone]:
        raise UndoingError(what_it_undoes(later))


def undo_games(event: Event) -> None:
    """Takes away the boards that no longer fit. Each record is kept among its board's versions."""
    with event.locked():
        files: dict[Path, bytes | None] = {}
        for board in boards_in(tally_of(event)):
            if board.is_undone:
                files[event.board_path(*board.place)] = None
                folder, record = event.versions_path(*board.place), event.record(*board.place)
                files |= paired_anew(folder, record, always=True)
        event.write_whole(files)
