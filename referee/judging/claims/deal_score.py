"""Scores one deal from whatever the record has of it, and checks the claims about it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from casino_notation.messages.problems import Problem
from casino_notation.model import Entry, Ruling, Sides, side_of
from casino_notation.text.header import one_for_each_side
from referee.game.outcomes import LastDeal
from referee.game.scoring import Count, Stakes, Takings, count_deal, last_side, takings_in
from referee.game.totals import won_in_mid_deal
from referee.messages import bookkeeping, claims, rulings

from ..play.deal_record import points_in
from ..play.placing import ProblemAt
from ..play.replay import Replay, replay_deal
from .bare_score import BareScore
from .piles import check_piles, takings_from_piles
from .stopped_piles import count_of_stopped_piles

_Carry = tuple[int, int]


class Scored(NamedTuple):
    """`basis` says where the points come from, or why there are none: see verdict.schema.json."""

    basis: str
    #: Its points, and what is known of how they came about.
    known: LastDeal | None = None
    #: Each thing that it may carry to the next deal, the least first.
    carries: tuple[_Carry, ...] = ((0, 0),)
    #: The line from which the points count.
    line: int = 0
    #: The ruling that has set them, if one has.
    ruling: Entry | None = None

    @property
    def points(self) -> tuple[int, ...] | None:
        return self.known.points if self.known else None

    @property
    def counted(self) -> Count | None:
        return self.known.counts[0] if self.known and self.known.counts else None


class Before(NamedTuple):
    """What the earlier deals have left for this one."""

    #: None if a deal could not be scored.
    totals: tuple[int, ...] | None
    #: Each thing that it may be played for.
    stakes: tuple[Stakes, ...]
    #: What may wait from deals that the record leaves out.
    left_out: tuple[Stakes, ...] = ()


def wrong_length(entry: Entry, sides: Sides) -> Problem | None:
    """The problem with a claim that does not have one number for each side."""
    claim = points_in(entry)
    return None if one_for_each_side(claim, sides) else claims.NOT_ONE_EACH[claim.kind]()


def _unpaid(count: Count, points: Sequence[int]) -> _Carry:
    """The tied points that a Score which stands has not paid out."""
    cards, spades = count.carried
    paid = sum(points) - sum(count.points)
    if paid <= 0:
        return cards, spades
    return (0, spades) if paid == cards else (cards, 0) if paid == spades else (0, 0)


class DealScorer:
    """Where the cards can give several scores, `choose` is told how many, and says which counts."""

    def __init__(
        self, replay: Replay, before: Before, choose: Callable[[int], int] = lambda count: 0
    ) -> None:
        self.problems: list[ProblemAt] = []
        self._replay, self._record = replay, replay.record
        self._before, self._choose = before, choose
        self._rules, self._sides = replay.setup.rules, replay.setup.sides
        self._scores = replay.record.named("score")

    def _report(self, problem: Problem, entry: Entry, pardoned: bool = False) -> None:
        self.problems.append(ProblemAt(problem, entry, pardoned=pardoned))

    def score(self, following: Entry | None = None) -> Scored:
        """`following` is the next Deal line."""
        scored, ruling = self._by_the_record(following), self._record.score_ruling
        if ruling is None:
            return scored
        score = ruling.statement.score if isinstance(ruling.statement, Ruling) else None
        assert score
        if not one_for_each_side(score, self._sides):
            self._report(rulings.score_length(), ruling)
            return scored
        self.problems = [at for at in self.problems if at.problem.code != "deal-unrecorded"]
        self._report(rulings.score_ruled(self._record.number or 0, score.points), ruling)
        line = min(ruling.line, scored.line or ruling.line, *(e.line for e in self._scores))
        if scored.points != score.points:
            counts = scored.known.counts if scored.known and scored.basis != "taken" else ()
            seen = self._replay.last if counts else self._replay.undisputed
            known = LastDeal(score.points, seen, counts, self._before.stakes, is_set=True)
            # An arbiter's score that looks like a tie may be one, or only a compromise.
            carries = {(0, 0), *BareScore(score.points, self._replay, *self._before).carries}
            if counts and counts[0].points == score.points:
                carries = {counts[0].carried}
            scored = Scored("ruling", known, tuple(sorted(carries)))
        return scored._replace(basis="ruling", line=line, ruling=ruling)

    def _by_the_record(self, following: Entry | None) -> Scored:
        replay, record, before = self._replay, self._record, self._before.totals
        if replay.stop or replay.setup.is_position:
            return Scored("position" if replay.setup.is_position else "unscored")
        if replay.is_complete:
            self._check_claims()
            return self._counted("moves", [takings_in(replay.last)], record.moves[-1].line)
        piles, ending = record.named("pile"), self._ending()
        if not (ending and all(claim.line > ending for claim in (*piles, *self._scores))):
            if piles and (replay.gap or not record.moves):
                return self._from_piles(min([piles[-1].line, *(e.line for e in self._scores)]))
            if self._scores and (replay.gap or not (record.moves or record.named("table"))):
                return self._as_claimed()
        if record.moves and not replay.gap:
            self._check_claims()
        if before is not None and (taken := won_in_mid_deal(before, replay.last)):
            return self._checked("taken", [taken], record.moves[-1].line)
        if ending:
            return Scored("cut-short")
        if replay.gap:
            return Scored("unscored")
        return self._unfinished(following, before is None and self._rules.finish == "as-taken")

    def _ending(self) -> int | None:
        """The line of a ruling that ends the game before the deal's last move."""
        is_short = len(self._record.moves) < self._rules.dealing.moves
        for entry in self._record.named("ruling") if is_short else ():
            if isinstance(entry.statement, Ruling) and entry.statement.ends_game:
                return entry.line
        return None

    def _unfinished(self, following: Entry | None, may_be_won: bool) -> Scored:
        record = self._record
        results = [entry for entry in record.named("result") if points_in(entry).points]
        end = record.moves[-1].line if record.moves else 0
        later_first = sorted((*self._scores, *results), key=lambda e: (e.line < end, e.line))
        at = later_first[0] if later_first else following
        if at is None:
            return Scored("unfinished")
        if following or not may_be_won:
            made, due = len(record.moves), self._rules.dealing.moves
            self._report(bookkeeping.stops_short(record.number or 0, made, due), at)
        return Scored("unscored")

    def _check_claims(self) -> None:
        """Pile and Leftovers, against the moves."""
        replay, state = self._replay, self._replay.last
        if self._record.named("pile"):
            self.problems += check_piles(replay)
        for entry in self._record.named("leftovers"):
            if not replay.is_complete:
                self._report(claims.leftovers_too_soon(state.table), entry)
            elif side_of(self._sides, entry.seat or 0) != last_side(state):
                self._report(claims.wrong_leftovers(state.last_capture, state.table), entry)

    def _from_piles(self, line: int) -> Scored:
        record, unrecorded = self._record, claims.scored_from_piles(self._record.number or 0)
        takings = takings_from_piles(self._replay)
        if isinstance(takings, ProblemAt):
            taken = count_of_stopped_piles(self._replay, self._before.totals)
            if isinstance(taken, Count):
                self._unrecorded(unrecorded)
                return self._checked("taken", [taken], line)
            self.problems.append(takings._replace(problem=taken or takings.problem))
            return Scored("unscored")
        for entry in record.named("leftovers"):
            if not takings[side_of(self._sides, entry.seat or 0)].last:
                self._report(claims.leftovers_against_piles(), entry)
        self._unrecorded(unrecorded)
        others = (
            takings_from_piles(replay_deal(record.with_entries(entries), self._rules, self._sides))
            for entries in record.other_readings
        )
        return self._counted("piles", [takings, *(t for t in others if isinstance(t, list))], line)

    def _unrecorded(self, problem: Problem) -> None:
        if not self._replay.gap:
            self._report(problem, self._record.heading)

    def _counted(self, basis: str, readings: list[list[Takings]], line: int) -> Scored:
        """A Score shows which tied points were carried, where that is in doubt."""
        by_points: dict[tuple[int, ...], list[Count]] = {}
        for stakes in self._before.stakes:
            for takings in readings:
                count = count_deal(self._rules, takings, stakes)
                by_points.setdefault(count.points, []).append(count)
        ruled = self._record.score_ruling
        said = [ruled.statement.score] if ruled and isinstance(ruled.statement, Ruling) else []
        said += map(points_in, self._scores)
        counts = next((by_points[s.points] for s in said if s and s.points in by_points), None)
        if counts is None:
            is_open = len(by_points) > 1 and self._before.totals is not None and not ruled
            counts = [*by_points.values()][self._choose(len(by_points)) if is_open else 0]
        return self._checked(basis, counts, line)

    def _checked(self, basis: str, counts: list[Count], line: int) -> Scored:
        """With the Score lines held against the count."""
        count, carries = counts[0], tuple(sorted({each.carried for each in counts}))
        known = LastDeal(count.points, self._replay.last, tuple(counts), self._before.stakes)
        scored = Scored(basis, known, carries, line)
        for entry in self._scores:
            claimed, ruling = points_in(entry).points, self._record.pardons.get(entry.line)
            if problem := wrong_length(entry, self._sides):
                self._report(problem, entry)
            elif claimed != count.points:
                may_carry = bool(self._before.left_out)
                self._report(claims.wrong_score(claimed, count, may_carry), entry, bool(ruling))
                if ruling:
                    unpaid = _unpaid(count, claimed)
                    scored = Scored("ruling", known._replace(points=claimed), (unpaid,), line)
            elif ruling:
                self._report(rulings.score_is_right(), ruling)
        return scored

    def _as_claimed(self) -> Scored:
        """Of Scores that differ none counts, unless a ruling lets it stand."""
        record = self._record
        standing = [entry for entry in self._scores if entry.line in record.pardons]
        first = [*standing, *self._scores][0]
        points = points_in(first).points
        others = [entry for entry in self._scores if points_in(entry).points != points]
        if problem := wrong_length(first, self._sides):
            self._report(problem, first)
            return Scored("unscored")
        if others and standing:
            self._report(claims.other_score(points_in(others[0]).points), first, True)
        elif others:
            self.problems += [ProblemAt(claims.other_score(points), entry) for entry in others]
            return Scored("unscored")
        bare = BareScore(points, self._replay, *self._before)
        if not bare.carries:
            self._report(bare.why_not(), first, bool(standing))
            if not standing:
                return Scored("unscored")
        self._unrecorded(claims.scored_as_claimed(record.number or 0))
        last_move = [entry.line for entry in record.moves[self._rules.dealing.moves - 1 :]]
        line = min([self._scores[0].line, *last_move])
        return Scored("claim", bare.known, bare.carries or ((0, 0),), line)
