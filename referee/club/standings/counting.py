"""Decides which games count, each of them once, and says why the others do not."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from casino_notation.json.writer import Json
from referee.judging.verdict import Verdict
from referee.messages import standings as say

from ..players.roster import Players
from .close_calls import close_calls
from .copies import copies_among
from .results import Result, result_of


class Results(NamedTuple):
    counted: list[Result]
    #: Each record that cannot count, with a code and the reason.
    left_out: list[tuple[Result, str, str]]
    warnings: list[Json]

    @property
    def excluded(self) -> list[Json]:
        return [result.remark(code, reason) for result, code, reason in self.left_out]


def _disagree(sound: Result, copy: Result) -> bool:
    """A copy that cannot count still disagrees if it claims other points."""
    return copy.claimed != sound.points if copy.fault else copy.outcome != sound.outcome


def _count(copies: list[Result], results: Results) -> None:
    """Counts one of the copies of a game, or none if they disagree."""
    sound = [copy for copy in copies if not copy.fault]
    if not sound:
        return
    if rival := next((copy for copy in copies if _disagree(sound[0], copy)), None):
        for copy in sound:
            other = rival if _disagree(copy, rival) else sound[0]
            results.left_out.append((copy, "conflicting-games", say.conflicting(other.place)))
        return
    counted, *again = sorted(sound, key=lambda copy: (copy.unverified, -len(copy.occasion.facts())))
    event = next((copy.event for copy in (counted, *again) if copy.occasion.event), "")
    results.counted.append(counted._replace(event=event))
    warnings = results.warnings
    warnings.extend(copy.remark("duplicate-game", say.duplicate(counted.place)) for copy in again)
    warnings.extend(counted.remark("idle-ruling", say.idle_ruling(f)) for f in counted.idle)
    if counted.bye_remark:
        warnings.append(counted.remark("bye", counted.bye_remark))
    if counted.unverified:
        message = say.unverified(counted.status == "invalid")
        warnings.append(counted.remark("unverified-game", message))


def _count_meeting(records: list[Result], results: Results) -> None:
    """Counts the games among the records that have the same sides and the same round."""
    results.left_out.extend((record, *record.fault) for record in records if record.fault)
    records = [record for record in records if not record.fault or record.claimed]
    if len(records) == 1:
        _count(records, results)
        return
    games = copies_among([r.facts for r in records], [r.outcome for r in records])
    for game in sorted(games):
        copies = [records[number] for number in game.records]
        if game.either is None:
            _count(copies, results)
            continue
        message = say.either_game(*(records[number].place for number in game.either))
        results.left_out.extend(
            (copy, "conflicting-games", message) for copy in copies if not copy.fault
        )


def gather(verdicts: Iterable[Verdict], roster: dict[str, str] | None = None) -> Results:
    players = Players(roster)
    results = Results([], [], [])
    meetings: dict[Hashable, list[Result]] = {}
    for source, verdict in enumerate(verdicts):
        result = result_of(verdict, players, roster or (), source)
        results.warnings.extend(
            {"file": result.file, "line": f.line, "code": f.code, "message": f.message}
            for f in result.doubts
        )
        key = frozenset(result.points), result.occasion.round or result.digest
        meetings.setdefault(key, []).append(result)
    for records in meetings.values():
        _count_meeting(records, results)
    results.warnings.extend(close_calls(results.counted))
    for code, message in players.warnings():
        results.warnings.append({"file": None, "line": None, "code": code, "message": message})
    return results
