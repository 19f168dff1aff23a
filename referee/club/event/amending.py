"""The director's changes to a board's record. Each one answers all the sheets handed in so far."""

from collections.abc import Sequence

from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from casino_notation.model import Action, Entry, Naming, Points, Ruling
from casino_notation.model.findings import errors_in
from casino_notation.text.names import labels_for, tidy
from casino_notation.text.writer import entry_text
from referee.game.totals import winners_among
from referee.messages.voice import sentence
from referee.reports.summary import side_names

from .boards import EventBoard
from .errors import EventError, NotNowError
from .handing_in import fitted, too_large
from .records import LARGEST, Record

_ALL_LOSE = "all-lose"
#: The rulings that the director's screen offers: those that need no move or deal to be named.
RULINGS = (*(action.value for action in Action if action.scope != "deal"), _ALL_LOSE)


def _record(board: EventBoard, text: str) -> Record:
    data = text.encode("utf-8", "replace")
    if len(data) > LARGEST:
        raise EventError(too_large())
    return board.record_of(data)


def _with_lines(board: EventBoard, text: str, entries: Sequence[Entry]) -> Record:
    game = board.record.game
    labels, language = labels_for(game.players), board.language_for(board.record)
    lines = [entry_text(entry, labels, game.alphabet, language) for entry in entries]
    return _record(board, "\n".join([text.rstrip(), *lines]) + "\n")


def _is_one_game(record: Record) -> bool:
    """Whether it is a single game, written in the notation, that names its players."""
    return bool(record.game.sides) and record.is_notation and not record.has_several_games


def _require_one_game(board: EventBoard) -> None:
    """Lines that are added to any other file would spoil it, or land in another game."""
    record = board.record
    if not _is_one_game(record):
        said = _(
            "{file} must first be mended, so that it is one game in the notation, with its players",
            file=record.file,
        )
        raise NotNowError(said)


def _seat(board: EventBoard, side: int | None) -> int:
    sides = board.record.game.sides
    if side is None or side not in range(len(sides)):
        raise EventError(_("choose one of the sides at this board"))
    return sides[side][0]


def enter_result(
    board: EventBoard, points: Sequence[int], winner: int | None, stopped: bool, sure: bool = False
) -> Json | None:
    """A result from paper, in place of whatever the board had. The points go by side.

    If the director must first answer a question, that is returned, and nothing is written.
    """
    _require_one_game(board)
    if len(points) != len(board.record.game.sides):
        raise EventError(_("give the points of each side"))
    seats = tuple(_seat(board, side) for side in range(len(points)))
    entries = [Entry(Points("result", tuple(points), seats))]
    if winner is not None:
        wins = Ruling(Action.WINS) if stopped else Naming("winner")
        entries.append(Entry(wins, _seat(board, winner)))
    elif stopped:
        entries.append(Entry(Ruling(Action.ENDS)))
    record = _with_lines(board, board.record.pairing, entries)
    doubt = next((f for f in record.verdict.findings if f.code == "doubtful-result"), None)
    if doubt and not sure:
        answers = [{"label": _("Save it all the same"), "sure": True}]
        return {"message": sentence(doubt.message), "answers": answers}
    if asked := who_won(record):
        return asked
    if fault := record.result(board.entrants).fault:
        why = next((error.message for error in errors_in(record.verdict.findings)), fault[1])
        said = _("{why}; if the game was stopped early, say so", why=why)
        raise EventError(why if stopped else said)
    board.settle(record)
    return None


def who_won(record: Record) -> Json | None:
    """The question that a record leaves open, with each side that may be the answer."""
    verdict = record.verdict
    asked = next((f for f in verdict.findings if f.code == "count-needed"), None)
    if asked is None:
        return None
    names = side_names(verdict.game)
    answers = [{"label": names[side], "winner": side} for side in winners_among(verdict.possible)]
    return {"message": sentence(asked.message), "answers": answers}


def name_the_winner(board: EventBoard, winner: int | None) -> None:
    """Answers the question that the board's own record leaves open."""
    _require_one_game(board)
    verdict = board.record.verdict
    if not verdict.is_in_question or winner not in winners_among(verdict.possible):
        raise EventError(_("choose one of the sides at this board"))
    named = Entry(Naming("winner"), _seat(board, winner))
    board.settle(_with_lines(board, board.record.text, [named]))


def rule(board: EventBoard, action: str, side: int | None, award: int, reason: str) -> None:
    """A ruling on the whole game, below its last line. `action` is one of `RULINGS`."""
    _require_one_game(board)
    does = Action.LOSES if action == _ALL_LOSE else Action[action.upper()]
    ruling = Ruling(does, award if does.number else None, tidy(reason))
    sides = range(len(board.record.game.sides)) if action == _ALL_LOSE else [side]
    seats = [_seat(board, each) for each in sides] if does.has_label else [None]
    record = _with_lines(board, board.record.text, [Entry(ruling, seat) for seat in seats])
    added = board.record.text.rstrip().count("\n") + 1
    for error in errors_in(record.verdict.findings):
        if (error.line or 0) > added:
            raise EventError(error.message)
    board.settle(record)


def rewrite(board: EventBoard, text: str) -> None:
    """The director may change anything, but the text must still be one game with its players."""
    record = _record(board, text)
    if not _is_one_game(record):
        raise EventError(_("the text must be one game in the notation, with its players"))
    board.settle(record)


def take_version(board: EventBoard, number: int) -> None:
    """Consents to a sheet's rulings, prefers it to another, or goes back to an older record."""
    sheet = board.record_in(board.version(number))
    is_sound = board.record.game.sides and board.record.verdict.rules
    board.settle(fitted(board, sheet.data) if is_sound else sheet)


def keep_record(board: EventBoard) -> None:
    """Keeps the record as it is, and so turns down the rulings and results on the sheets."""
    board.settle(board.record)
