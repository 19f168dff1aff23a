"""What the event's screens show. The one for everyone has no moves, no findings and no codes."""

import time
from collections.abc import Callable
from contextlib import suppress

from casino_notation.json.writer import Json
from casino_notation.messages.language import spoken
from referee.reports.summary import headline, result_text, side_names

from ..players.alphabet import alphabet_of
from ..standings.report import overview, remarks
from ..standings.standings_json import Standings
from .amending import who_won
from .attendance import presence, sides_paired
from .boards import EventBoard
from .carrying_over import events_beside
from .clock import clock_of
from .doubts import doubts_of
from .folder import Event
from .loose_ends import loose_ends
from .records import Record
from .seating import oddities
from .settings import written_values
from .standings import has_more_rounds, in_the_table, place_of, standings_after
from .tally import Tallied, Tally, before, boards_in, tallied, tally_of
from .undoing import what_it_undoes
from .versions import Version, latest_sheets


def _board(board: Tallied) -> Json:
    """A result that is in doubt is not announced."""
    result = board.result
    return {
        "board": board.number,
        "sides": board.sides,
        "state": board.state,
        "in_doubt": bool(board.doubt),
        "points": None if board.doubt else board.points,
        "winner": None if board.fault else result.winner,
        "leaders": [] if board.fault else sorted(result.leaders),
        "by_ruling": not board.fault and result.by_ruling,
    }


def remarks_on(standings: Standings) -> list[str]:
    """Whatever may give a result to the wrong player. That one is on trust is no news."""
    of_note = [warning for warning in standings["warnings"] if warning["code"] != "unverified-game"]
    excluded = [
        each for each in standings["excluded"] if each["code"] not in ("in-doubt", "undone")
    ]
    return [line for _heading, lines in remarks(excluded, of_note) for line in lines]


def _ranking(event: Event, tally: Tally) -> tuple[Json, list[str]]:
    """The table for everyone, and the remarks on it, which may quote a record."""
    boards = in_the_table(tally)

    def make() -> tuple[Json, list[str]]:
        standings = standings_after(event, tally)
        shown = {key: value for key, value in overview(standings).items() if key != "remarks"}
        left_out = [
            f"{place_of(b)}: {b.result.title}: {b.fault.reason}"
            for b in boards
            if b.fault and (b.doubt or b.is_undone)
        ]
        return shown | {"left_out": left_out}, remarks_on(standings)

    pending = [b.sides for b in tally.get(max(tally, default=0), ()) if b.fault]
    source = boards, pending, event.settings, event.entrants
    return event.remembered(("ranking", spoken()), source, make)


def _for_all(event: Event, tally: Tally, wanted: int, show: Callable[[Tallied], Json]) -> Json:
    """It has the boards of the last round, and of the `wanted` one."""
    settings, last = event.settings, max(tally, default=0)
    planned = max(settings.rounds, last)
    if settings.is_knockout:
        planned = last + has_more_rounds(event, tally)
    return {
        "ready": True,
        "name": settings.name,
        "planned": planned,
        "is_knockout": settings.is_knockout,
        "has_changing_partners": settings.has_changing_partners,
        "clock": clock_of(event, last),
        "round": last,
        "closed": bool(last) and last <= settings.closed,
        "rules": settings.rules.name,
        "language": settings.language,
        "alphabet": alphabet_of(settings.language),
        "rounds": [
            {
                "round": n,
                "out": [board.number for board in boards if board.fault],
                "boards": list(map(show, boards)) if n in (wanted, last) else None,
            }
            for n, boards in tally.items()
        ],
        "standings": _ranking(event, tally)[0],
    }


def public_view(event: Event, round: int = 0) -> Json:
    if not event.is_set_up:
        return {"ready": False}
    return _for_all(event, tally_of(event, is_a_glance=True), round, _board)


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
        "in_doubt": bool(doubts_of(board)),
        "closed": board.is_closed,
        "pairing": record.pairing,
        "record": record.text if record.has_play else None,
    }


def _age(board: EventBoard, version: Version) -> int | None:
    """How many seconds ago a version came in."""
    with suppress(OSError):
        return max(int(time.time() - board.time_of(version)), 0)
    return None


def _for_director(board: EventBoard) -> Json:
    sheets, record = latest_sheets(board.versions), board.record
    return {
        "fault": board.fault if board.state == "invalid" else None,
        "result": None if board.fault else result_text(record.verdict),
        "question": who_won(record),
        "begun": board.has_begun,
        "deal": len(record.game.deals),
        "moves": record.moves,
        "sheets": len(sheets),
        "heard": _age(board, max(sheets.values())) if sheets else None,
        "rulings": len(record.rulings),
        "token": board.token,
        "notices": [
            {"kind": n.kind, "version": n.version.number, "message": n.message}
            for n in doubts_of(board)
        ],
    }


def director_view(event: Event, round: int = 0) -> Json:
    if not event.is_set_up:
        beside = [
            {"folder": folder, "settings": written_values(other.settings)}
            for folder, other in events_beside(event).items()
        ]
        return {"ready": False, "name": event.path.resolve().name, "beside": beside}
    tally, entrants = tally_of(event, is_a_glance=True), event.entrants
    last = max(tally, default=0)

    def show(board: Tallied) -> Json:
        return _board(board) | _for_director(EventBoard(event, board.round, board.number, entrants))

    undone = [board for board in boards_in(tally) if board.is_undone]
    seating = [board.sides for board in tally.get(last, ())]
    paired, odd = event.remembered(
        ("seating", spoken()),
        (list(before(last, tally).values()), seating),
        lambda: (sides_paired(tally), oddities(event, tally, last)),
    )
    seated = sides_paired({last: tally.get(last, [])})
    now, later = (presence(event, last + step) for step in (0, 1))
    return _for_all(event, tally, round, show) | {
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
        "oddities": odd,
        "undone": what_it_undoes(undone) if undone else None,
        "remarks": [*loose_ends(event, tally), *_ranking(event, tally)[1]],
    }


def record_view(record: Record) -> Json:
    return {"text": record.text, "headline": headline(record.verdict)}


def board_view(board: EventBoard) -> Json:
    """One board in full. `sheet` numbers the phones from 1, and is None for the director."""
    sheets = list(latest_sheets(board.versions))
    versions = [
        {
            "version": v.number,
            "sheet": sheets.index(v.sheet) + 1 if v.is_a_sheet else None,
            "taken": v.is_taken,
            "over": v.is_over,
            "current": v.digest == board.record.digest,
            "age": _age(board, v),
        }
        for v in reversed(board.versions)
    ]
    return (
        _board(tallied(board))
        | _for_director(board)
        | record_view(board.record)
        | {"round": board.round, "file": board.record.file, "versions": versions}
        | {"sides": board.sides or side_names(board.record.game)}
    )
