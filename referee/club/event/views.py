"""What the event's screens show. The one for everyone has no moves, no findings and no codes."""

import time
from contextlib import suppress

from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from referee.reports.summary import headline, result_text, side_names

from ..players.alphabet import alphabet_of
from ..standings.report import overview, remarks
from ..standings.standings_json import Standings
from .amending import who_won
from .attendance import presence, sides_paired
from .boards import EventBoard, boards_of
from .folder import Event
from .records import Record
from .rounds import oddities
from .settings import Settings, written_values
from .standings import deleted_results, standings_after
from .versions import DIRECTOR, Version, latest_sheets


def _heading(event: Event, settings: Settings) -> Json:
    last = event.last_round
    return {
        "ready": True,
        "name": settings.name,
        "planned": max(settings.rounds, last),
        "round": last,
        "closed": bool(last) and event.is_closed(last),
        "rules": settings.rules.name,
        "language": settings.language,
        "alphabet": alphabet_of(settings.language),
    }


def _board(board: EventBoard) -> Json:
    result, verdict = board.result, board.record.verdict
    shows_points = board.state in ("playing", "done") and verdict.totals_complete
    return {
        "board": board.number,
        "sides": board.sides,
        "state": board.state,
        "points": list(result.points.values()) if shows_points and any(verdict.totals) else None,
        "winner": None if board.fault else result.winner,
        "leaders": [] if board.fault else sorted(result.leaders),
        "by_ruling": not board.fault and result.by_ruling,
    }


def _ranking(standings: Standings) -> Json:
    """The overview without its remarks, since they may quote a record."""
    return {key: value for key, value in overview(standings).items() if key != "remarks"}


def public_view(event: Event) -> Json:
    if not event.is_set_up:
        return {"ready": False}
    rounds = event.rounds()

    def shown(board: EventBoard) -> Json:
        return _board(board) | {"in_doubt": board.round == rounds[-1] and bool(board.doubt)}

    return _heading(event, event.settings) | {
        "rounds": [{"round": n, "boards": list(map(shown, boards_of(event, n)))} for n in rounds],
        "standings": _ranking(standings_after(event, rounds)),
    }


def view_for_its_phones(board: EventBoard) -> Json:
    """What a board's code opens."""
    record = board.record
    return {
        "event": board.event.settings.name,
        "language": board.event.settings.language,
        "round": board.round,
        "board": board.number,
        "sides": board.sides,
        "state": board.state,
        "in_doubt": bool(board.doubt),
        "closed": board.is_closed,
        "pairing": record.pairing,
        "record": record.text if record.has_play else None,
    }


def _age(board: EventBoard, version: Version) -> int | None:
    """How many seconds ago a version came in."""
    with suppress(OSError):
        return max(int(time.time() - (board.folder / version.file).stat().st_mtime), 0)
    return None


def _for_director(board: EventBoard) -> Json:
    sheets, record = latest_sheets(board.versions), board.record
    return _board(board) | {
        "in_doubt": bool(board.doubt),
        "fault": board.fault if board.state == "invalid" else None,
        "result": None if board.fault else result_text(record.verdict),
        "question": who_won(record),
        "begun": board.has_begun,
        "deal": len(record.game.deals),
        "moves": record.moves,
        "sheets": len(sheets),
        "heard": _age(board, max(sheets.values())) if sheets else None,
        "token": board.token,
        "notices": [
            {"kind": n.kind, "version": n.version.number, "message": n.message}
            for n in board.notices
        ],
    }


def director_view(event: Event) -> Json:
    if not event.is_set_up:
        return {"ready": False, "name": event.path.resolve().name}
    rounds, heading = event.rounds(), _heading(event, event.settings)
    standings, seated = standings_after(event, rounds), set()
    if rounds:
        seated = {side for board in boards_of(event, rounds[-1]) for side in board.sides}
    paired = sides_paired(event)
    now, later = (presence(event, heading["round"] + step) for step in (0, 1))
    return heading | {
        "settings": written_values(event.settings),
        "players": [
            {
                "name": side,
                "now": now[side],
                "next": later[side],
                "seated": side in seated,
                "removable": side not in paired,
            }
            for side in now
        ],
        "rounds": [
            {"round": n, "boards": list(map(_for_director, boards_of(event, n)))} for n in rounds
        ],
        "oddities": oddities(event, rounds[-1]) if rounds else [],
        "standings": _ranking(standings),
        "remarks": remarks_on(event, standings),
    }


def remarks_on(event: Event, standings: Standings) -> list[str]:
    """Whatever may keep a result out of these standings, or give it to the wrong player."""
    strays = [
        _("{file} is no board's file, so it does not count here.", file=file)
        for file in event.strays()
    ]
    # It is no news to the director that a player has not played, or that a result is on trust.
    usual = ("no-games", "unverified-game", "merged-name")
    of_note = [warning for warning in standings["warnings"] if warning["code"] not in usual]
    noted = [line for _heading, lines in remarks(standings["excluded"], of_note) for line in lines]
    return [*strays, *deleted_results(event, event.rounds()), *noted]


def record_view(record: Record) -> Json:
    return {"text": record.text, "headline": headline(record.verdict)}


def board_view(board: EventBoard) -> Json:
    """One board in full. `sheet` numbers the phones from 1, and is None for the director."""
    sheets = list(latest_sheets(board.versions))
    versions = [
        {
            "version": v.number,
            "sheet": None if v.sheet == DIRECTOR else sheets.index(v.sheet) + 1,
            "taken": v.is_taken,
            "over": v.is_over,
            "current": v.digest == board.record.digest,
            "age": _age(board, v),
        }
        for v in reversed(board.versions)
    ]
    return (
        _for_director(board)
        | record_view(board.record)
        | {"round": board.round, "file": board.record.file, "versions": versions}
        | {"sides": board.sides or side_names(board.record.game)}
    )
