"""Scores one deal from whatever the record has of it, and checks the claims about it."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_notation.messages.problems import Problem
from casino_notation.model import Entry, Points, Ruling, Sides, side_of
from casino_notation.text.header import one_for_each_side

from ..game.scoring import (
    Count,
    Stakes,
    Takings,
    count_deal,
    last_side,
    least_points,
    most_points,
    takings_in,
)
from ..game.totals import Totals, parted_by_uncounted_spades, won_in_mid_deal
from ..messages import bookkeeping, claims, rulings
from ..messages.piles import spades_must_decide
from .piles import check_piles, takings_from_piles
from .placing import ProblemAt
from .replay import Replay


class Scored(NamedTuple):
    """`basis` says where the points come from, or why there are none: see verdict.schema.json."""

    basis: str
    points: tuple[int, ...] | None = None
    counted: Count | None = None
    #: The line from which the points count.
    line: int = 0
    #: The line of the ruling that has set them, if one has.
    ruled_at: int = 0

    def added_to(self, before: Totals, replay: Replay) -> Totals:
        """How the game stands with these points."""
        rules, count = replay.setup.rules, self.counted
        assert self.points is not None
        # Without the order of the cards, or with claimed points, there is less to go by.
        by_claim = self.basis == "ruling" and rules.finish != "spades"
        state = replay.last if self.basis in ("moves", "taken") else None
        after = before.after(rules, self.points, None if by_claim else count, state)
        if (
            replay.gap
            and not self.ruled_at
            and (taken := won_in_mid_deal(before.points, replay.last))
        ):
            won = before.after(rules, taken.points, taken, replay.last)
            after = after._replace(finished=won.finished, winner=won.winner)
        return after._replace(carried=self._unpaid()) if self.basis == "ruling" else after

    def _unpaid(self) -> tuple[int, int]:
        """The tied points that a Score which stands has not paid out."""
        if self.ruled_at or not (self.counted and self.points):
            return 0, 0
        cards, spades = self.counted.carried
        paid = sum(self.points) - sum(self.counted.points)
        if paid <= 0:
            return cards, spades
        return (0, spades) if paid == cards else (cards, 0) if paid == spades else (0, 0)


def points_in(entry: Entry) -> Points:
    assert isinstance(entry.statement, Points)
    return entry.statement


def wrong_length(entry: Entry, sides: Sides) -> Problem | None:
    """The problem with a claim that does not have one number for each side."""
    claim = points_in(entry)
    return None if one_for_each_side(claim, sides) else claims.NOT_ONE_EACH[claim.kind]()


class DealScorer:
    """`stakes` lists what earlier deals may have left: several if one could not be scored.

    `may_carry` says that tied points may wait from deals that the record leaves out.
    """

    def __init__(self, replay: Replay, stakes: list[Stakes], may_carry: bool = False) -> None:
        self._may_carry = may_carry
        self.problems: list[ProblemAt] = []
        self._replay, self._record, self._stakes = replay, replay.record, stakes
        self._rules, self._sides = replay.setup.rules, replay.setup.sides
        self._scores = replay.record.named("score")

    def _report(self, problem: Problem, entry: Entry, pardoned: bool = False) -> None:
        self.problems.append(ProblemAt(problem, entry, pardoned=pardoned))

    def score(self, before: Sequence[int] | None, following: Entry | None) -> Scored:
        """`before` holds the totals, if known, and `following` is the next Deal line."""
        scored, ruling = self._by_the_record(before, following), self._record.score_ruling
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
        counted = None if scored.basis == "taken" else scored.counted
        return Scored("ruling", score.points, counted, line, ruling.line)

    def _by_the_record(self, before: Sequence[int] | None, following: Entry | None) -> Scored:
        replay, record = self._replay, self._record
        if replay.stop or replay.setup.is_position:
            return Scored("position" if replay.setup.is_position else "unscored")
        if replay.is_complete:
            self._check_claims()
            return self._counted("moves", takings_in(replay.last), record.moves[-1].line)
        piles, ending = record.named("pile"), self._ending()
        if not (ending and all(claim.line > ending for claim in (*piles, *self._scores))):
            if piles and (replay.gap or not record.moves):
                return self._from_piles(piles[-1], before)
            if self._scores and (replay.gap or not (record.moves or record.named("table"))):
                return self._as_claimed()
        if record.moves and not replay.gap:
            self._check_claims()
        if before is not None and (taken := won_in_mid_deal(before, replay.last)):
            return self._check_scores(Scored("taken", taken.points, taken, record.moves[-1].line))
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

    def _from_piles(self, last: Entry, before: Sequence[int] | None) -> Scored:
        takings = takings_from_piles(self._replay)
        if isinstance(takings, ProblemAt):
            self.problems.append(takings)
            return Scored("unscored")
        for entry in self._record.named("leftovers"):
            if not takings[side_of(self._sides, entry.seat or 0)].last:
                self._report(claims.leftovers_against_piles(), entry)
        if before is not None and not (self._record.score_ruling or self._is_pardoned()):
            count = count_deal(self._rules, takings, self._stakes[0])
            if level := parted_by_uncounted_spades(self._rules, before, count):
                self._report(spades_must_decide(tuple(level)), last)
                return Scored("unscored")
        self._unrecorded(claims.scored_from_piles(self._record.number or 0))
        return self._counted("piles", takings, min([last.line, *(e.line for e in self._scores)]))

    def _is_pardoned(self) -> bool:
        return any(entry.line in self._record.pardons for entry in self._scores)

    def _unrecorded(self, problem: Problem) -> None:
        if not self._replay.gap:
            self._report(problem, self._record.heading)

    def _counted(self, basis: str, takings: list[Takings], line: int) -> Scored:
        count = count_deal(self._rules, takings, self._stakes[0])
        for stakes in self._stakes[1:]:
            other = count_deal(self._rules, takings, stakes)
            if self._scores and points_in(self._scores[0]).points == other.points:
                count = other
        return self._check_scores(Scored(basis, count.points, count, line))

    def _check_scores(self, scored: Scored) -> Scored:
        count = scored.counted
        assert count
        for entry in self._scores:
            claimed, ruling = points_in(entry).points, self._record.pardons.get(entry.line)
            if problem := wrong_length(entry, self._sides):
                self._report(problem, entry)
            elif claimed != count.points:
                self._report(
                    claims.wrong_score(claimed, count, self._may_carry), entry, bool(ruling)
                )
                if ruling:
                    scored = scored._replace(basis="ruling", points=claimed)
            elif ruling:
                self._report(rulings.score_is_right(), ruling)
        return scored

    def _as_claimed(self) -> Scored:
        record, (first, *more) = self._record, self._scores
        points, pardoned = points_in(first).points, first.line in record.pardons
        if problem := wrong_length(first, self._sides):
            self._report(problem, first)
            return Scored("unscored")
        if problem := self._impossible(points):
            self._report(problem, first, pardoned)
            if not pardoned:
                return Scored("unscored")
        for entry in more:
            if points_in(entry).points != points:
                self._report(claims.other_score(points), entry)
        self._unrecorded(claims.scored_as_claimed(record.number or 0))
        last_move = [entry.line for entry in record.moves[self._rules.dealing.moves - 1 :]]
        return Scored("claim", points, None, min([first.line, *last_move]))

    def _impossible(self, points: tuple[int, ...]) -> Problem | None:
        """Why a Score cannot be right, whatever happened in the moves that were not seen."""
        if min(points) < 0:
            return claims.negative_score()
        most = max(most_points(self._rules, stakes) for stakes in self._stakes)
        if sum(points) > most:
            return claims.too_many_points(sum(points), most)
        seen = [least_points(self._replay.last, stakes) for stakes in self._stakes]
        for side, least in enumerate(map(min, zip(*seen, strict=True))):
            if points[side] < least and not self._replay.errors:
                return claims.less_than_seen(side, least, points[side])
        return None
