"""The director's changes to a board's record. Each one sets aside all the sheets so far."""

from collections.abc import Sequence

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, pgettext, speaking
from casino_notation.messages.prose import listed
from casino_notation.model import ENDS, Action, Entry, Naming, Ruling
from casino_notation.model.findings import errors_in
from casino_notation.text.names import tidy
from referee.game.totals import winners_among
from referee.messages.voice import sentence
from referee.reports.summary import side_names

from .attendance import set_presence
from .boards import EventBoard, boards_of
from .doubts import doubts_of
from .errors import EventError, NotNowError
from .folder import Event
from .handing_in import fitted, too_large, with_tags
from .records import BALANCE, LARGEST, Record
from .rounds import expect_round
from .rulings import by_name, has_a_result_alone, lines_for, rewritten, with_ruling
from .tally import is_given_away_by, tally_of
from .undoing import refuse_to_undo, undo_games

_ALL_LOSE, _NO_SHOW = "all-lose", "no-show"
#: The rulings that the director's screen offers: those that need no move or deal to be named.
RULINGS = (*(action.value for action in Action if action.scope != "deal"), _ALL_LOSE, _NO_SHOW)


def _settle(board: EventBoard, record: Record) -> None:
    is_built_on = board.event.settings.is_knockout and board.round < board.event.last_round
    if is_built_on and not board.may_undo:
        refuse_to_undo(board, record)
    board.settle(record)
    if is_built_on and board.may_undo:
        undo_games(board.event)


def _within_the_limit(record: Record) -> Record:
    if len(record.data) > LARGEST:
        raise EventError(too_large())
    return record


def _with_lines(board: EventBoard, record: Record, entries: Sequence[Entry]) -> Record:
    added = lines_for(board.record, entries, board.language_for(board.record))
    return _within_the_limit(rewritten(record, added))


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
    if why := board.why_not_its_own(record):
        raise NotNowError(f"{record.file}: {why}")


def _seat(board: EventBoard, side: int | None) -> int:
    sides = board.record.game.sides
    if side is None or side not in range(len(sides)):
        raise EventError(_("choose one of the sides at this board"))
    return sides[side][0]


def _stopped_with_its_play(
    board: EventBoard, points: Sequence[int], ending: list[Entry]
) -> Record | None:
    """The record so far, with a ruling for any points that its finished deals do not give."""
    record, verdict = board.record, board.record.verdict
    if not (record.game.deals and verdict.totals_complete):
        return None
    ends = [*record.claims(*ENDS), *record.endings]
    awards = [
        Entry(Ruling(Action.POINTS, wanted - had, BALANCE), side[0])
        for side, wanted, had in zip(record.game.sides, points, verdict.totals, strict=True)
        if wanted != had
    ]
    open_game = rewritten(record, [], dropped=(entry.line for entry in ends))
    stopped = _with_lines(board, open_game, [*awards, *ending, by_name(record, "result", points)])
    return stopped if board.outcome_of(stopped) is not None else None


def enter_result(
    board: EventBoard, points: Sequence[int], winner: int | None, stopped: bool, sure: bool = False
) -> Json | None:
    """A result from paper, by side. It replaces the play, unless the game was stopped in it.

    If the director must first answer a question, that is returned, and nothing is written.
    """
    _require_one_game(board)
    if len(points) != len(board.record.game.sides):
        raise EventError(_("give the points of each side"))
    entries = [by_name(board.record, "result", points)]
    if winner is not None:
        wins = Ruling(Action.WINS) if stopped else Naming("winner")
        entries.append(Entry(wins, _seat(board, winner)))
    elif stopped:
        entries.append(Entry(Ruling(Action.ENDS)))
    left = [ruled.entry for ruled in board.record.rulings if ruled.ruling.action is Action.LEAVES]
    record = _with_lines(board, board.record.with_text(board.record.pairing), left + entries)
    if stopped:
        record = _stopped_with_its_play(board, points, entries[1:]) or record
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
    _settle(board, record)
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
    _settle(board, _with_lines(board, board.record, [named]))


def rule(board: EventBoard, action: str, side: int | None, award: int, reason: str) -> None:
    """A ruling on the whole game. `action` is one of `RULINGS`.

    Whoever did not come is left out of the next rounds too, until the director takes them back.
    """
    _require_one_game(board)
    record, sides = board.record, range(len(board.record.game.sides))
    does = Action.LOSES if action in (_ALL_LOSE, _NO_SHOW) else Action[action.upper()]
    if action == _NO_SHOW and len(sides) > 2:  # the others play on
        does = Action.LEAVES
    if does is Action.POINTS and not record.game.deals and not has_a_result_alone(record):
        if record.verdict.claimed_winner is not None:
            raise EventError(_("the record has a winner but no points; type the result first"))
    ruling = Ruling(does, award if does.number else None, tidy(reason))
    about = sides if action == _ALL_LOSE else [side]
    seats = [_seat(board, each) for each in about] if does.has_label else [None]
    if len(board.sides) == 1 and ruling.ends_game:  # it takes the place of the bye's own ruling
        record = rewritten(record, [], dropped=(ruled.entry.line for ruled in record.rulings))
    known = {error.message for error in errors_in(record.verdict.findings)}
    for seat in seats:
        record = with_ruling(record, Entry(ruling, seat), board.language_for(record))
    for error in errors_in(record.verdict.findings):
        if error.code == "bad-ruling" and error.message not in known:
            raise EventError(error.message)
    _settle(board, _within_the_limit(record))
    has_not_come = action == _NO_SHOW or (action == _ALL_LOSE and not board.record.game.deals)
    if has_not_come and board.round == board.event.last_round:
        absent = (board.entrants.find(name) for at, name in enumerate(board.sides) if at in about)
        set_presence(board.event, filter(None, absent), "away", board.round + 1)


def rewrite(board: EventBoard, text: str) -> None:
    """The director may change anything, but the text must be one game, and no other board's."""
    record = _within_the_limit(board.record.with_text(text))
    if not _is_one_game(record):
        raise EventError(_("the text must be one game in the notation, with its players"))
    if why := board.why_not_its_own(record):
        raise EventError(why)
    sides = set(record.result(board.entrants).points)
    others = tally_of(board.event)[board.round] if sides.isdisjoint(board.sides) else ()
    if board.sides and any(sides == set(other.sides) for other in others):
        raise board.for_other_sides()
    _settle(board, _within_the_limit(with_tags(board, record, "Rules")))


def _make_it_the_record(board: EventBoard, sheet: Record) -> None:
    is_sound = board.record.game.sides and board.record.verdict.rules
    _settle(board, fitted(board, sheet.data) if is_sound else sheet)


def take_version(board: EventBoard, number: int) -> None:
    """Prefers a sheet to the record, and consents to its rulings. The director's own still hold."""
    _make_it_the_record(board, board.sheet_in(board.version(number)))


def restore_version(board: EventBoard, number: int) -> None:
    """Goes back to a version just as it was, and so takes back any later ruling."""
    _make_it_the_record(board, board.record_in(board.version(number)))


def keep_record(board: EventBoard) -> None:
    """Keeps the record as it is, and so turns down the rulings and results on the sheets."""
    _settle(board, board.record)


def _open_boards(event: Event) -> list[EventBoard]:
    return [board for board in boards_of(event, event.last_round) if board.fault]


def _is_sound(board: EventBoard) -> bool:
    """A ruling would settle a doubt or pass over an error, so such a board needs the director."""
    return board.state != "invalid" and not doubts_of(board)


def end_open_tables(event: Event, round: int | None = None) -> list[str]:
    """Ends each game of the last round as it stands, and says which could not be ended."""
    with event.locked():
        expect_round(round, event.last_round)
        with speaking(event.settings.language):
            reason = pgettext("the reason for a ruling", "time")
        said = []
        for board in _open_boards(event):
            has_a_score = board.state == "playing" and board.record.verdict.totals_complete
            if has_a_score and _is_sound(board):
                rule(board, Action.ENDS.value, None, 0, reason)
                said.append(_("Board {board} is ended.", board=board.number))
            else:
                said.append(
                    _(
                        "Board {board} has no score to go by, so it needs a result from you.",
                        board=board.number,
                    )
                )
        return said or [_("No table is open.")]


def give_away(event: Event, sides: Sequence[str]) -> list[str]:
    """In a knock-out, those who withdraw lose the game that is paired, and with it the match."""
    said = []
    with event.locked():
        with speaking(event.settings.language):
            reason = _("withdrawn")
        for board in _open_boards(event) if event.settings.is_knockout else ():
            leaving = [at for at, side in enumerate(board.sides) if side in sides]
            if leaving and _is_sound(board):
                action = _ALL_LOSE if len(leaving) > 1 else Action.LOSES.value
                rule(board, action, leaving[0], 0, reason)
                fields = {"board": board.number, "sides": listed(board.sides[at] for at in leaving)}
                said.append(
                    _("At board {board}, a ruling now gives the match away for {sides}.", **fields)
                )
    return said


def give_back(event: Event, sides: Sequence[str]) -> list[str]:
    """Those who come back before the next round get the game that they had given away."""
    said = []
    with event.locked():
        is_open = event.settings.is_knockout and not event.is_closed(event.last_round)
        for board in boards_of(event, event.last_round) if is_open else ():
            named = zip(board.sides, board.record.game.sides, strict=False)
            seats = [seat for name, own in named for seat in own if name in sides]
            rulings = (ruled for ruled in board.record.rulings if ruled.entry.seat in seats)
            if lines := [ruled.entry.line for ruled in rulings if is_given_away_by(ruled.ruling)]:
                _settle(board, rewritten(board.record, [], dropped=lines))
                said.append(
                    _("At board {board}, the withdrawal is taken back.", board=board.number)
                )
    return said
