"""Decides which games count, and says why the others do not."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from casino_notation.findings import errors_in
from casino_notation.json_writer import Json
from casino_notation.model import Move, Points
from casino_notation.names import name_key

from ..engine.verdict import Verdict
from ..reports.summary import match_title, place_of
from .roster import Players


class Result(NamedTuple):
    """What the standings need of a game. `points` and `winner` go by each side's name."""

    file: str | None
    line: int | None
    place: str
    title: str
    event: str
    round: str
    rules: str
    points: dict[str, int]
    winner: str | None
    unverified: bool
    by_ruling: bool
    #: The code and the reason, if the game cannot count.
    fault: tuple[str, str] | None
    #: What its Result line claims.
    claimed: dict[str, int] | None

    def remark(self, code: str, message: str) -> Json:
        return {
            "file": self.file,
            "line": self.line,
            "code": code,
            "message": f"{self.title}: {message}",
        }


class Results(NamedTuple):
    counted: list[Result]
    excluded: list[Json]
    warnings: list[Json]


def _fault(verdict: Verdict, names: list[str]) -> tuple[str, str] | None:
    if len(set(names)) < len(names):
        return "invalid-game", "the roster makes two of its players one"
    if verdict.ended_by == "wins" or (verdict.ended_by == "ends" and verdict.totals_complete):
        return None
    if verdict.status == "invalid":
        error = errors_in(verdict.findings)[0]
        place = f" at line {error.line}" if error.line else ""
        return "invalid-game", f"invalid{place}: {error.message}"
    if not verdict.finished or not verdict.totals_complete:
        why = "the game is not finished" if verdict.totals_complete else "a deal has no score"
        return "unfinished-game", why
    return None


def _result(verdict: Verdict, players: Players) -> Result:
    game = verdict.game
    names = players.at_one_table(game.players)
    sides = [
        " & ".join(sorted((names[seat] for seat in side), key=name_key)) for side in game.sides
    ]
    return Result(
        game.file,
        game.line,
        place_of(game),
        match_title(game) or "no game",
        game.tag("Event") or "",
        game.tag("Round") or "",
        verdict.rules.name if verdict.rules else "",
        dict(zip(sides, verdict.totals, strict=True)),
        None if verdict.winner is None else sides[verdict.winner],
        verdict.status != "valid",
        verdict.ended_by is not None,
        _fault(verdict, names),
        dict(zip(sides, verdict.claimed_totals, strict=False)) if verdict.claimed_totals else None,
    )


def _play(verdict: Verdict, result: Result) -> bytes:
    """A digest of the moves. Where there are none, the points stand in for them."""
    deals: list[object] = []
    for deal in verdict.deals:
        moves = [entry.statement for entry in deal.script.moves]
        scores = [
            sorted(e.statement.points)
            for e in deal.script.named("score")
            if isinstance(e.statement, Points)
        ]
        deals.append([(m.kind, m.card, m.value) for m in moves if isinstance(m, Move)] or scores)
    return hashlib.sha256(ascii(deals or sorted(result.points.items())).encode()).digest()


def _agree(copies: list[Result]) -> bool:
    """A copy that cannot count still disagrees if it claims another result."""
    first = next(copy for copy in copies if not copy.fault)
    return all(
        copy.claimed in (None, first.points)
        if copy.fault
        else (copy.points, copy.winner) == (first.points, first.winner)
        for copy in copies
    )


def gather(verdicts: Iterable[Verdict], roster: dict[str, str] | None = None) -> Results:
    players = Players(roster)
    games: dict[object, list[Result]] = {}
    for verdict in verdicts:
        result = _result(verdict, players)
        which = name_key(result.round) or _play(verdict, result)
        games.setdefault((name_key(result.event), which, frozenset(result.points)), []).append(
            result
        )
    results = Results([], [], [])
    for copies in games.values():
        sound = [copy for copy in copies if not copy.fault]
        results.excluded.extend(copy.remark(*copy.fault) for copy in copies if copy.fault)
        if sound and not _agree(copies):
            for copy in sound:
                other = next(other for other in copies if other is not copy)
                message = (
                    f"it disagrees on the result with {other.place}; "
                    "compare them with casino dispute"
                )
                results.excluded.append(copy.remark("conflicting-games", message))
        elif sound:
            counted, *again = sorted(sound, key=lambda copy: copy.unverified)
            results.counted.append(counted)
            message = f"the same game as {counted.place}, and counted once"
            results.warnings.extend(copy.remark("duplicate-game", message) for copy in again)
            if counted.unverified:
                message = "counted, though it could not be verified in full"
                results.warnings.append(counted.remark("unverified-game", message))
    for code, message in players.warnings():
        results.warnings.append({"file": None, "line": None, "code": code, "message": message})
    return results
