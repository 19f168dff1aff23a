"""Judges a game deal by deal, and gives the verdict."""

from collections.abc import Iterator
from dataclasses import replace

from casino_notation import Finding, Game
from casino_notation.model import Entry

from ..game.rules import Rules
from ..game.scoring import Stakes, most_points
from ..game.totals import Totals, added
from ..messages import bookkeeping, rulings
from ..messages.claims import Term
from ..messages.voice import Voice
from .deal_order import records_of
from .deal_record import DealRecord
from .deal_score import DealScorer, Scored, points_in
from .ending import Ending
from .habits import running_total
from .idle_rulings import idle_pardons, score_cut_short
from .placing import ProblemAt
from .play_problems import play_problems
from .replay import Replay, replay_deal
from .smudges import Smudges
from .tally import Tally, awarded
from .verdict import DealVerdict, Verdict, deal_at, listed_findings, status_of

#: Bounds the ways in which tied points may have been carried through deals that have no score.
_MOST_CARRIES = 50


class GameJudge:
    def __init__(self, game: Game, rules: Rules) -> None:
        self.game, self.rules = game, rules
        self.problems: list[ProblemAt] = []
        self.deals: list[DealVerdict] = []
        self.smudges = Smudges(rules, game.sides)
        self._tally = Tally(game, rules, self.problems)
        #: What else may have been carried, if a deal could not be scored.
        self._other_carries: list[tuple[int, int]] = []
        #: Whether play has gone on after the end, which is reported once.
        self._overrun = False
        if game.opening:
            self._tally.open()
        if game.start and game.deals and not game.deals[0].is_position:
            self._see_if_won_already()

    def deal_by_deal(self) -> Iterator[list[ProblemAt]]:
        """Judges the deals one at a time, and gives the problems of each."""
        following = [*(deal.heading for deal in self.game.deals[1:]), None]
        records = records_of(self.game, self.rules.dealing)
        for record, heading in zip(records, following, strict=False):
            known = len(self.problems)
            self._add(record, heading)
            found = [at._replace(deal=record.number) for at in self.problems[known:]]
            self.problems[known:] = found
            yield found

    def verdict(self) -> Verdict:
        for _ in self.deal_by_deal():
            pass
        say, tally = Voice(self.game), self._tally
        findings = [*map(self._with_deal, self.game.findings)]
        findings += [found.finding(say) for found in self.problems]
        return Verdict(
            status=status_of(findings),
            finished=tally.totals.finished,
            totals=tally.totals.points,
            winner=tally.totals.winner,
            claimed_totals=tally.claimed_totals,
            claimed_winner=tally.claimed_winner,
            findings=listed_findings(self.game, findings),
            totals_complete=tally.complete,
            deals=tuple(self.deals),
            game=self.game,
            rules=self.rules,
            ending=tally.ending,
            standing=tally.totals,
            smudge_steps=self.smudges.steps,
            cut_short=self.smudges.share.cut_short,
            problems=tuple(self.problems),
        )

    def _with_deal(self, finding: Finding) -> Finding:
        """The reader knows a finding's line, but not the number of the deal that it is in."""
        index = deal_at(self.deals, finding.line or 0)
        return finding if index is None else replace(finding, deal=self.deals[index].number)

    def _see_if_won_already(self) -> None:
        tally = self._tally
        if tally.complete and not tally.totals.finished and tally.is_won_at_the_start:
            tally.totals = tally.totals.decided(self.rules)

    def _add(self, record: DealRecord, following: Entry | None) -> None:
        """`following` is the next Deal line."""
        tally, known, stakes = self._tally, len(self.problems), self._stakes()
        if record.written.smudged and not record.void:
            record = self.smudges.worked_out(record, self.problems)
        scored, replay = self._judged(record, stakes, following)
        found = self.problems[known:]
        self.problems += idle_pardons(record, replay, scored.basis, found)
        if scored.ruled_at:
            self.problems[known:] = [at.overruled() for at in self.problems[known:]]
        elif scored.basis == "unscored" or (replay and replay.stop):
            self._lose_count()
        if scored.points:
            tally.terms.append(Term("deal", scored.points, record.number))
        tally.apply_rulings(record.others, scored)
        before = tally.totals
        if scored.points is not None:
            self._count(scored, replay)
        tally.name_the_winner(record.others)
        if tally.ending and tally.ending.needs_totals(len(self.game.sides)) and replay:
            self._see_what_the_ruling_undoes(tally.ending, before, scored, replay)
        if record.named("result") or record.named("winner"):
            tally.check_end(record.others, scored.ruled_at)
        scores = record.named("score")
        self.deals.append(
            DealVerdict(
                number=record.number,
                basis=scored.basis,
                points=scored.points,
                claimed_points=points_in(scores[0]).points if scores else None,
                totals=tally.totals.points,
                record=record,
                replay=replay,
                scored=scored,
                before=before,
                stakes=stakes[0],
            )
        )

    def _see_what_the_ruling_undoes(
        self, ending: Ending, before: Totals, scored: Scored, replay: Replay
    ) -> None:
        """A ruling that goes by the totals may set aside a Score, or the winner by the rules."""
        tally, record = self._tally, replay.record
        if scored.basis == "cut-short" and (found := score_cut_short(record)):
            self.problems.append(found)
        if ending.action == "ends" and scored.points is not None and tally.complete:
            winner = scored.added_to(before, replay).winner
            if winner is not None and winner != tally.totals.winner:
                entry = next(entry for entry in record.others if entry.line == ending.line)
                self.problems.append(ProblemAt(rulings.won_otherwise(winner), entry))

    def _judged(
        self, record: DealRecord, stakes: list[Stakes], following: Entry | None
    ) -> tuple[Scored, Replay | None]:
        tally = self._tally
        if record.void:
            self.problems += record.problems
            return Scored("void"), None
        if tally.totals.finished and record.score_ruling:
            self.problems.append(ProblemAt(rulings.points_after_end(False), record.score_ruling))
        if tally.totals.finished and not self._overrun:
            self._overrun = True
            after_win = bookkeeping.played_after_win(tally.totals.points)
            problem = bookkeeping.deal_after_ruling() if tally.ending else after_win
            self.problems.append(ProblemAt(problem, record.heading))
            self.problems += [at for at in record.problems if at.problem.code == "bad-ruling"]
            return Scored("unscored"), None
        replay = replay_deal(record, self.rules, self.game.sides)
        self.problems += play_problems(replay)
        if self._overrun:
            return Scored("unscored"), replay
        before = tally.totals.points
        if ruled := record.named("ruling"):
            before = added(before, awarded(ruled, self.game))
        is_joined = bool(self.game.start) and not self.deals
        scorer = DealScorer(replay, stakes, may_carry=is_joined and self.rules.ties == "carry")
        scored = scorer.score(before if tally.complete else None, following)
        self.problems += (self._with_its_habit(at, scored, stakes[0]) for at in scorer.problems)
        return scored, replay

    def _with_its_habit(self, at: ProblemAt, scored: Scored, stakes: Stakes) -> ProblemAt:
        if at.problem.code != "score-mismatch":
            return at
        above = self.deals[-1].claimed_points if self.deals else self.game.start
        most = most_points(self.rules, stakes)
        return at._replace(habit=running_total(at.entry, above, scored.counted, most))

    def _stakes(self) -> list[Stakes]:
        """What the next deal is played for: one thing, unless a deal could not be scored."""
        totals = self._tally.totals
        known = totals.stakes(self.rules)
        if self._tally.complete:
            return [known]
        sweeps = [known.sweeps_count] + [not known.sweeps_count] * bool(self.rules.sweep_limit)
        carries = self._other_carries or [totals.carried]
        return [Stakes(*carried, count) for carried in carries for count in sweeps]

    def _lose_count(self) -> None:
        """A deal has no score, so the totals are short and any tied points are unknown."""
        self._tally.complete = False
        carries = self._other_carries or [self._tally.totals.carried]
        if self.rules.ties == "carry" and len(carries) < _MOST_CARRIES:
            cards = {0, *(carried + self.rules.most_cards for carried, _ in carries)}
            spades = {0, *(carried + self.rules.most_spades for _, carried in carries)}
            self._other_carries = sorted((c, s) for c in cards for s in spades)

    def _count(self, scored: Scored, replay: Replay | None) -> None:
        """Adds a deal's own points, and sees whether they end the game."""
        tally = self._tally
        assert replay
        before = tally.totals
        after = scored.added_to(before, replay)
        if before.finished or not tally.complete:
            after = after._replace(finished=before.finished, winner=before.winner)
        tally.totals, self._other_carries = after, []
