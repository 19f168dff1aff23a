"""Decides which games count, each of them once, and says why the others do not."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from casino_notation.messages.language import _, on_the_page
from casino_notation.messages.prose import quoted
from referee.judging.verdict import Verdict

from ..players.register import Register
from ..players.roster import Roster, season_roster
from .close_calls import close_calls, tag_names
from .copies import Facts, copies_among
from .meetings import by_meeting, originals
from .results import Fault, Result, result_of
from .standings_json import RemarkJson


class Heap(NamedTuple):
    """Records that lie together."""

    #: A result in place of its verdict must have the roster's names already.
    verdicts: Iterable[Verdict | Result]
    #: Whether they are one evening, so that the same pairing in another is another game.
    is_evening: bool = False
    #: An event's own roster, and the sides that have withdrawn from it.
    roster: Roster | None = None
    withdrawn: frozenset[str] = frozenset()
    #: By file, why a game that may look sound does not count.
    held_back: Mapping[str | None, Fault] = {}


class Counted(NamedTuple):
    counted: list[Result]
    left_out: list[tuple[Result, Fault]]
    warnings: list[RemarkJson]
    withdrawn: frozenset[str] = frozenset()

    @property
    def excluded(self) -> list[RemarkJson]:
        return [result.remark(*fault) for result, fault in self.left_out]

    def pass_over(self, file: str | None, reason: str) -> None:
        """For a file that was not read, though it might be a game."""
        self.warnings.append({"file": file, "line": None, "code": "passed-over", "message": reason})


def _facts_of(meeting: Sequence[Result]) -> Iterator[Facts]:
    """What tells the records of one meeting apart.

    Their evenings do, unless they have the same day or the same points.
    """
    first: dict[Hashable, int] = {}
    for record in meeting:
        if record.evening is None:
            yield record.facts
            continue
        signs = [record.outcome] * record.has_points + [record.occasion.day] * bool(
            record.occasion.day.day
        )
        evening = next((first[sign] for sign in signs if sign in first), record.evening)
        first |= {sign: evening for sign in signs if sign not in first}
        yield record.facts | {("evening", ""): evening}


def _disagree(sound: Result, copy: Result) -> bool:
    """A copy that cannot count still disagrees if it claims other points."""
    return copy.claimed != sound.points if copy.fault else copy.outcome != sound.outcome


def _remarks_on(counted: Result, again: list[Result]) -> Iterator[RemarkJson]:
    for copy in again:
        said = _(
            "the same game as {place}, and counted once; "
            "if they are two games, give each its own {Round}, {Board} or {Date}",
            place=counted.place,
            **tag_names(),
        )
        yield copy.remark("duplicate-game", said)
    for idle in counted.idle:
        fields = {"ruling": quoted(idle.source.strip()), "why": idle.message}
        yield counted.remark(
            "idle-ruling", _("counted, but see the ruling {ruling}: {why}", **fields)
        )
    if counted.bye_remark:
        yield counted.remark("bye", counted.bye_remark)
    if counted.status == "invalid":
        said = _("the record is invalid, but counted, since a ruling settles it")
        yield counted.remark("unverified-game", said)
    elif counted.unverified:
        yield counted.remark(
            "unverified-game", _("counted, though it could not be verified in full")
        )


def _count_game(copies: list[Result], count: Counted, sizes: Counter[int | None]) -> None:
    """Counts one of the copies of a game, or none if they disagree."""
    sound = [copy for copy in copies if not copy.fault]
    if not sound:
        return
    counted, *again = sorted(sound, key=lambda copy: (copy.unverified, -len(copy.occasion.facts())))
    if rival := len(copies) > 1 and next((c for c in copies if _disagree(sound[0], c)), None):
        for copy in sound:
            said = _(
                "it disagrees on the result with {place}; compare them with {tool}, "
                "or if they are two games, give each its own {Round}, {Board} or {Date}",
                tool=_("Check") if on_the_page.get() else "casino dispute",
                place=(rival if _disagree(copy, rival) else sound[0]).place,
                **tag_names(),
            )
            count.left_out.append((copy, Fault("conflicting-games", said)))
        return
    if again:
        placed = next((copy for copy in (counted, *again) if copy.occasion.round), counted)
        counted = counted._replace(
            round=placed.round,
            occasion=counted.occasion._replace(round=placed.occasion.round),
            event=next((copy.event for copy in (counted, *again) if copy.occasion.event), ""),
            evening=max((copy.evening for copy in sound), key=sizes.__getitem__),
        )
    count.counted.append(counted)
    count.warnings.extend(_remarks_on(counted, again))


def _count_meeting(records: list[Result], count: Counted, sizes: Counter[int | None]) -> None:
    """Counts the games among the records that have the same sides and the same round."""
    count.left_out.extend((record, record.fault) for record in records if record.fault)
    records = [record for record in records if not record.fault or record.claimed]
    if len(records) == 1:
        _count_game(records, count, sizes)
        return
    for game in sorted(copies_among(list(_facts_of(records)), [r.outcome for r in records])):
        copies = [records[number] for number in game.records]
        if game.either is None:
            _count_game(copies, count, sizes)
            continue
        said = _(
            "it could be the game at {one} or the one at {other}, and agrees with neither; "
            "give it the {Event}, {Date} and {Board} of its game, or a {Round} of its own",
            one=records[game.either[0]].place,
            other=records[game.either[1]].place,
            **tag_names(),
        )
        count.left_out.extend((c, Fault("conflicting-games", said)) for c in copies if not c.fault)


def _named(heaps: Sequence[Heap], roster: Roster | None) -> tuple[list[Result], list[RemarkJson]]:
    """Each record's result, and the remarks on names. An event's own roster is heard first."""
    own = [heap.roster for heap in heaps if heap.roster is not None]
    season = [Register(season_roster(own), own)] if own else []
    shared = season + [Register(roster)] * (roster is not None or not own)
    results: list[Result] = []
    remarks: list[tuple[str, str]] = []
    for number, heap in enumerate(heaps):
        first = [Register(heap.roster)] if heap.roster is not None and len(own) > 1 else []
        registers, evening = [*first, *shared], number if heap.is_evening else None
        for one in heap.verdicts:
            result = one if isinstance(one, Result) else result_of(one, registers)
            fault = heap.held_back.get(result.file, result.fault)
            results.append(result._replace(source=len(results), evening=evening, fault=fault))
        remarks += [said for register in first for said in register.remarks()]
    remarks += shared[-1].remarks()
    # In a season it is nothing to remark on that someone stayed at home.
    is_season = sum(heap.is_evening for heap in heaps) > 1
    return results, [
        {"file": None, "line": None, "code": code, "message": message}
        for code, message in dict.fromkeys(remarks)
        if code != "no-games" or not is_season
    ]


def count_games(heaps: Sequence[Heap], roster: Roster | None = None) -> Counted:
    """Raises `RosterError` for a line of the roster that the games do not explain."""
    results, on_names = _named(heaps, roster)
    if merged := originals(results, lambda result: result.evening):
        results = [
            r._replace(evening=merged[r.evening]) if r.evening in merged else r for r in results
        ]
    withdrawn = (
        frozenset.intersection(*(heap.withdrawn for heap in heaps)) if heaps else frozenset[str]()
    )
    count, sizes = Counted([], [], [], withdrawn), Counter(result.evening for result in results)
    for result in results:
        count.warnings.extend(
            {"file": result.file, "line": f.line, "code": f.code, "message": f.message}
            for f in result.doubts
        )
    for records in by_meeting(results):
        _count_meeting(records, count, sizes)
    count.warnings.extend([*close_calls(count.counted), *on_names])
    return count
