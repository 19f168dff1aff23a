"""Searches for the smallest edits that would make a record valid. They are only suggestions."""

import heapq
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import count
from typing import NamedTuple

from casino_notation import Finding, Game
from casino_notation.messages.language import _
from casino_notation.model import UNREADABLE, Entry, Heading, Naming, Points
from casino_notation.model.findings import errors_in
from casino_notation.text.words import written
from casino_notation.text.writer import head_text
from casino_notation.work import Budget, OutOfSteps

from ..game.rules import Rules
from ..game.scoring import last_side
from ..judging.deal_verdict import DealVerdict, deal_at
from ..judging.play.replay import Replay
from ..judging.verdict import Verdict
from .edits import Edit, Transcript, judged, respelt
from .slips import COMMON, Slip, Slips

REPAIRS_LISTED = 10
_SLIPS_IN_A_DEAL = 2
_OF_THE_GAME = ("total-mismatch", "result-mismatch")
CLAIMS = ("score-mismatch", "leftovers-mismatch", *_OF_THE_GAME)


class Repair(NamedTuple):
    slips: tuple[str, ...]
    edits: tuple[Edit, ...]
    verdict: Verdict


class Repairs(NamedTuple):
    found: list[Repair]
    #: Whether the budget ran out, so that there may be others.
    exhausted: bool = False
    #: Whether there are more of the same size than are listed.
    more: bool = False


class _Fix(NamedTuple):
    """Changes to a sheet's lines. One without a `what` only follows from an earlier one."""

    what: str | None
    rarity: float
    changes: dict[int, list[str]]


class _Attempt(NamedTuple):
    sheet: Transcript
    slips: tuple[str, ...] = ()
    rarity: float = 0.0
    #: The index of the deal for each slip in the play, and whether a claim has been put right.
    deals: tuple[int, ...] = ()
    recounted: bool = False

    def after(self, fix: _Fix) -> "_Attempt":
        slips = (*self.slips, fix.what) if fix.what else self.slips
        sheet = self.sheet.edited(fix.changes)
        return self._replace(sheet=sheet, slips=slips, rarity=self.rarity + fix.rarity)


def find_repairs(verdict: Verdict, budget: Budget) -> Repairs:
    if not verdict.is_faulty or verdict.rules is None:
        return Repairs([])
    if not (verdict.has_moves or errors_in(verdict.game.findings)):
        return Repairs([])
    if any(finding.code == "limit" for finding in verdict.findings):
        return Repairs([], exhausted=True)
    return _Search(verdict.game, verdict.rules, budget).run()


class _Search:
    """Best first: mends the first error that is left, until none is."""

    def __init__(self, game: Game, rules: Rules, budget: Budget) -> None:
        self._game, self._rules, self._budget = game, rules, budget
        self._order = count()
        self._seen: set[object] = set()
        self._queue: list[tuple[int, float, int, _Attempt, Verdict]] = []
        self._slips: dict[object, list[Slip]] = {}

    def run(self) -> Repairs:
        found: list[tuple[_Attempt, Verdict]] = []
        try:
            self._push(_Attempt(Transcript.of(self._game)))
            while self._queue and len(found) <= REPAIRS_LISTED:
                size, _rarity, _order, attempt, verdict = heapq.heappop(self._queue)
                if found and size > len(found[0][0].slips):
                    break
                if verdict.status != "invalid":
                    found.append((attempt, verdict))
                else:
                    for following in self._following(attempt, verdict):
                        self._push(following)
        except OutOfSteps:
            found += [(a, v) for *_keys, a, v in sorted(self._queue) if v.status != "invalid"]
        smallest = [(a, v) for a, v in found if a.slips and len(a.slips) == len(found[0][0].slips)]
        repairs = [
            Repair(attempt.slips, attempt.sheet.small_edits(self._game), verdict)
            for attempt, verdict in smallest[:REPAIRS_LISTED]
        ]
        return Repairs(repairs, self._budget.is_spent, len(smallest) > REPAIRS_LISTED)

    def _push(self, attempt: _Attempt) -> None:
        self._budget.spend(len(attempt.sheet.lines))
        game = attempt.sheet.game()
        meaning = game.deals, game.opening, len(game.findings)
        if meaning in self._seen or not game.sides:
            return
        self._seen.add(meaning)
        verdict = judged(game, self._rules, self._budget)
        # Each deal that still has an error of its own needs at least one more slip.
        own = (e for e in errors_in(verdict.findings) if e.code not in _OF_THE_GAME)
        size = len(attempt.slips) + len({_deal_of(error, verdict) for error in own})
        heapq.heappush(self._queue, (size, attempt.rarity, next(self._order), attempt, verdict))

    def _following(self, attempt: _Attempt, verdict: Verdict) -> Iterator[_Attempt]:
        error = errors_in(verdict.findings)[0]
        index = _deal_of(error, verdict)
        if index is None:
            return
        deal, game = verdict.deals[index], verdict.game
        if fix := _claim_fix(error, deal, verdict, attempt.recounted):
            yield attempt.after(fix)._replace(recounted=True)
        tries = attempt.deals.count(index)
        is_claim = error.code in CLAIMS
        if tries >= (1 if is_claim else _SLIPS_IN_A_DEAL) or (is_claim and attempt.recounted):
            return
        fixes = list(_heading_fixes(error, index, verdict))
        if error.code == "card-unreadable":
            blank = error.source[: error.span[0]] + "??" + error.source[error.span[1] :]
            trails = written("moves", "trails", game.language)
            blank = f"{blank} {trails}" if blank.rstrip().endswith(": ??") else blank
            fixes.append(_Fix(_("a smudged card misread"), 0.0, {error.line or 0: [blank]}))
        elif deal.replay and error.code != "deal-number":
            slips = self._slips_in(
                deal.replay, may_fall_short=tries + 1 < _SLIPS_IN_A_DEAL and not is_claim
            )
            if is_claim:  # play that is legal as written is doubted only for the commonest slips
                slips = [slip for slip in slips if slip.rarity <= COMMON]
            fixes += [_spelt(slip, deal.replay, game, is_claim) for slip in slips]
        for fix in fixes:
            yield attempt.after(fix)._replace(deals=(*attempt.deals, index))

    def _slips_in(self, replay: Replay, may_fall_short: bool) -> list[Slip]:
        """The slips that leave the play faultless, or else the few that get furthest."""
        record = replay.record
        key = record.entries, record.heading.line, record.leader, may_fall_short
        if key not in self._slips:
            start = _reach(replay)
            tried = [(self._try(replay, slip), slip) for slip in Slips(replay)]
            whole = [slip for reach, slip in tried if reach is None]
            further = [
                (-reach, slip.rarity, n)
                for n, (reach, slip) in enumerate(tried)
                if reach and start is not None and reach > start + 1
            ]
            partial = [tried[n][1] for *_keys, n in sorted(further)[:4]] if may_fall_short else []
            self._slips[key] = whole or partial
        return self._slips[key]

    def _try(self, replay: Replay, slip: Slip) -> int | None:
        record = replay.record
        entries = tuple(
            new for at, old in enumerate(record.entries) for new in slip.changes.get(at, (old,))
        )
        self._budget.spend(len(entries))
        edited = record.with_entries(entries).led()
        return _reach(Replay(edited, self._rules))


def _reach(replay: Replay) -> int | None:
    """How many moves are made before the first fault. None if there is no fault."""
    return replay.errors[0].state.moves_made if replay.errors else None


def _deal_of(error: Finding, verdict: Verdict) -> int | None:
    """The index of the deal that an error is about."""
    return deal_at(verdict.deals, (error.line or 0) - (error.code == "missing-moves"))


def _spelt(slip: Slip, replay: Replay, game: Game, by_claim: bool) -> _Fix:
    entries = replay.record.entries
    by_line = {entry.line: entry for entry in entries}
    changes, rarity, name = {}, slip.rarity, _(slip.what)
    for at, new in slip.changes.items():
        old = entries[at]
        changes[old.line] = lines = [respelt(entry, game, by_line.get(entry.line)) for entry in new]
        if old.statement is UNREADABLE and new:  # the nearer to what was written, the likelier
            rarity += 1 - SequenceMatcher(None, old.text[:200], lines[0]).ratio()
    if by_claim:
        name = _("{slip}, which only the claim points to", slip=name)
    return _Fix(name, rarity, changes)


def _claim_fix(error: Finding, deal: DealVerdict, verdict: Verdict, follows: bool) -> _Fix | None:
    """Rewrites a wrong claim as what the referee computes."""
    sides = verdict.game.sides
    entry = next((e for e in deal.record.others if e.line == error.line), None)
    if entry is None or error.code not in CLAIMS:
        return None
    if isinstance(claim := entry.statement, Points):
        points = deal.points if claim.kind == "score" else deal.totals
        if points is None or points == claim.points:
            return None
        seats = tuple(side[0] for side in sides) if claim.seats or min(points) < 0 else ()
        right = entry._replace(statement=Points(claim.kind, points, seats))
    elif isinstance(claim, Naming):
        replay = deal.replay if claim.kind == "leftovers" else None
        side = last_side(replay.last) if replay else verdict.winner
        if side is None or entry.seat in sides[side]:
            return None
        right = entry._replace(seat=sides[side][0])
    else:
        return None
    # Translators: {claim} is the keyword of a line, such as Score or Result.
    name = _("a wrong {claim}", claim=head_text(claim.kind.title(), verdict.game.language))
    what = None if follows and claim.kind != "score" else name
    return _Fix(what, 0.0, {entry.line: [respelt(right, verdict.game, entry)]})


def _heading_fixes(error: Finding, index: int, verdict: Verdict) -> Iterator[_Fix]:
    """A Deal line with the wrong number, written twice, misspelt or left out."""
    deal = verdict.deals[index]
    record, replay = deal.record, deal.replay
    heading, number = record.heading, record.number or 0
    if record.number is None:
        return
    before = verdict.deals[index - 1].record if index else None
    due = (before.number or 0) + (not before.void) if before else 1

    def line(number: int) -> str:
        return respelt(Entry(Heading("deal", number)), verdict.game, None)

    if error.code == "deal-number":
        yield _Fix(_("a wrong deal number"), 0.05, {heading.line: [line(due)]})
    if not record.entries:
        yield _Fix(_("a line written twice"), 0.0, {heading.line: []})
    if heading.statement is UNREADABLE:
        yield _Fix(_("a line dropped"), 0.1, {heading.line: [line(due), heading.text]})
        yield _Fix(_("a line misspelt"), 0.1, {heading.line: [line(due)]})
    elif replay and replay.stop and replay.stop.state.moves_made:
        entry = replay.stop.entry
        yield _Fix(_("a line dropped"), 0.1, {entry.line: [line(number + 1), entry.text]})
        if entry.statement is UNREADABLE:
            yield _Fix(_("a line misspelt"), 0.1, {entry.line: [line(number + 1)]})
