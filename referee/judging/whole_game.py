"""Judges a game deal by deal, and gives the verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from casino_notation import Finding, Game
from casino_notation.messages.language import _
from casino_notation.model import Entry

from ..game.rules import Rules
from ..game.scoring import Stakes, card_points, most_points
from ..game.totals import GOES_ON, Outcomes, Totals, added, less, winners_among
from ..messages.claims import Term, who_won
from ..messages.remarks import Remark
from ..messages.voice import score_text
from .claims.deal_score import Before, DealScorer, Scored
from .claims.game_claims import GameClaims
from .claims.tally import Tally, awarded, points_after_the_end, winners_named
from .deal_verdict import DealVerdict, deal_at
from .play.deal_record import DealRecord, points_in
from .play.diagnosis import remarks_on_the_play
from .play.replay import Replay, replay_deal
from .rulings.deal_order import records_of
from .rulings.idle import idle_pardons, score_cut_short
from .smudges.working_out import Smudges
from .verdict import Verdict, listed_findings, status_of

#: Bounds the ways in which tied points may have been carried through deals that have no score.
_MOST_CARRIES = 50

_Carries = tuple[tuple[int, int], ...]


class GameJudge:
    """Where a deal can have several scores, `choices` says which counts: see `carry_doubts.py`."""

    def __init__(self, game: Game, rules: Rules, choices: Sequence[int] = ()) -> None:
        self.game, self.rules = game, rules
        self.remarks: list[Remark] = []
        self.deals: list[DealVerdict] = []
        self.smudges = Smudges(rules)
        #: For each deal so far that could have several scores, how many.
        self.forks: list[int] = []
        self._choices = choices
        self.tally = tally = Tally(game, rules)
        self.claims = GameClaims(tally, self.remarks)
        #: Each thing that may be carried to the next deal.
        self._carries: _Carries = ((0, 0),)
        #: Whether play has gone on after the end, which is reported once.
        self._overrun = False
        #: The ruling that has ended the game sooner than its players knew, if one has.
        self._set_aside_by: Entry | None = None
        if game.opening:
            self.claims.open()
        if game.start and game.deals and not game.deals[0].is_position:
            if tally.complete and not tally.is_over and self.claims.was_won_at_the_start:
                tally.played = tally.by_the_totals()

    def deal_by_deal(self) -> Iterator[list[Remark]]:
        """Judges the deals one at a time, and gives the remarks of each."""
        following = [*(deal.heading for deal in self.game.deals[1:]), None]
        records = records_of(self.game, self.rules.dealing)
        for record, heading in zip(records, following, strict=False):
            known = len(self.remarks)
            self._add(record, heading)
            found = [at._replace(deal=record.number) for at in self.remarks[known:]]
            self.remarks[known:] = found
            yield found

    def run(self) -> "GameJudge":
        for _remarks in self.deal_by_deal():
            pass
        return self

    def verdict(self, also: Outcomes = frozenset(), with_notes: bool = True) -> Verdict:
        """After `run`. `also` holds the outcomes that other scores for its deals would give."""
        tally = self.tally
        possible, standing = tally.possible | also, tally.standing
        if len(possible) > 1:
            self.remarks.append(self._question(possible, by_carry=possible != tally.possible))
            standing = standing._replace(outcome=GOES_ON)
        findings = [*map(self._with_deal, self.game.findings)]
        shown = (remark for remark in self.remarks if with_notes or remark.severity != "note")
        findings += [remark.finding(self.game) for remark in shown]
        return Verdict(
            status=status_of(findings, self.remarks),
            finished=standing.finished,
            totals=standing.points,
            winner=standing.winner,
            claimed_totals=self.claims.totals,
            claimed_winner=self.claims.winner,
            findings=listed_findings(self.game, findings),
            totals_complete=tally.complete,
            deals=tuple(self.deals),
            game=self.game,
            rules=self.rules,
            ending=tally.ending,
            ended_at=tally.ended_at,
            is_won_in_play=standing.winner in winners_among(tally.played),
            standing=standing,
            possible=possible,
            cut_short=self.smudges.budget.cut_short,
            remarks=tuple(self.remarks),
        )

    def _question(self, possible: Outcomes, by_carry: bool) -> Remark:
        """It stands at the last line that has points or piles."""
        deal = next((deal for deal in reversed(self.deals) if deal.points is not None), None)
        entries = deal.record.entries if deal else self.game.opening
        lines = [e for e in entries if e.statement.kind in ("score", "pile", "total", "result")]
        entry = [self.game.heading, *entries, *lines][-1]
        winners, may_go_on = tuple(winners_among(possible)), GOES_ON in possible
        said, hint = who_won(self.tally.say, self.rules, winners, may_go_on, by_carry)
        if len({*winners_named(entries, self.game)} & {*winners}) > 1:
            keywords, hint = self.tally.say.keywords, None
            said = _("the {Winner} lines disagree: which of them is right?", **keywords)
        return Remark(entry, "count-needed", said, hint, deal=deal.number if deal else None)

    def _with_deal(self, finding: Finding) -> Finding:
        """The reader knows a finding's line, but not the number of the deal that it is in."""
        index = deal_at(self.deals, finding.line or 0)
        return finding if index is None else replace(finding, deal=self.deals[index].number)

    def _add(self, record: DealRecord, following: Entry | None) -> None:
        """`following` is the next Deal line."""
        tally, known = self.tally, len(self.remarks)
        if not record.void:
            tally.play_on()
        was_over, stakes = tally.is_over, self._stakes(self._carries, record)
        if record.written.smudged and not record.void:
            record = self.smudges.worked_out(record, self.remarks)
        scored, replay = self._judged(record, stakes, following)
        if record.pardons and not record.void:
            self.remarks += idle_pardons(record, replay, scored.basis, self.remarks[known:])
        scores = record.named("score")
        claimed = points_in(scores[0]).points if scores else None
        if scored.ruling:
            self.remarks[known:] = [at.overruled(scored.ruling) for at in self.remarks[known:]]
            self.claims.note_overruled(claimed or (), scored)
        elif scored.basis == "unscored" or (replay and replay.stop):
            tally.complete, self._carries = False, self._after_unknown_deal(self._carries)
        if scored.points:
            tally.terms.append(Term("deal", scored.points, record.number))
        self.claims.follow(record.others, scored)
        before = tally.totals
        if scored.known:
            tally.add(scored, was_over)
            self._carries = scored.carries
            if before.away != tally.totals.away:
                line = tally.say.line("Ruling Anna: loses")
                said = _("this changes nothing: the game was over before anyone left")
                hint = _('to take a win away, write "{line}"', line=line)
                self.remarks.append(Remark(record.named("ruling")[-1], "idle-ruling", said, hint))
        is_stopped = scored.basis == "cut-short" and not was_over
        if is_stopped and tally.ending and tally.ending.needs_totals(before):
            self.remarks += filter(None, [score_cut_short(record)])
        if record.named("result") or record.named("winner") or tally.ending:
            self.claims.check_end(record.others, scored.ruling)
        if self._set_aside_by:
            ruling = self._set_aside_by
            self.remarks[known:] = [at.overruled(ruling) for at in self.remarks[known:]]
        self.deals.append(
            DealVerdict(
                number=record.number,
                basis=scored.basis,
                points=scored.points,
                claimed_points=claimed,
                totals=tally.totals.points,
                record=record,
                replay=replay,
                scored=scored,
                before=before,
                stakes=stakes[0],
                is_after_the_end=was_over,
            )
        )

    def _judged(
        self, record: DealRecord, stakes: tuple[Stakes, ...], following: Entry | None
    ) -> tuple[Scored, Replay | None]:
        tally = self.tally
        if record.void:
            self.remarks += record.remarks
            return Scored("void"), None
        if tally.is_over and record.score_ruling:
            self.remarks.append(points_after_the_end(record.score_ruling, was_over=True))
        if tally.is_over and not self._overrun:
            self._overrun, self._set_aside_by = True, self.claims.ended_sooner_by()
            self.remarks.append(tally.played_after_the_end(record.heading, bool(tally.ending)))
            self.remarks += [at for at in record.remarks if at.code == "bad-ruling"]
            return Scored("cut-short" if self._set_aside_by else "unscored"), None
        if self._set_aside_by:
            return Scored("cut-short"), None
        replay = replay_deal(record, self.rules)
        self.remarks += remarks_on_the_play(replay)
        if self._overrun:
            return Scored("unscored"), replay
        totals = tally.totals.points
        if ruled := record.named("ruling"):
            totals = added(totals, awarded(ruled, self.game))
        before = Before(totals if tally.complete else None, stakes, self._left_out(record))
        scorer = DealScorer(replay, before, self._choose)
        scored = scorer.score(following)
        self.remarks += (self._with_its_habit(at, scored, stakes[0]) for at in scorer.remarks)
        return scored, replay

    def _choose(self, scores: int) -> int:
        self.forks.append(scores)
        at = len(self.forks) - 1
        return self._choices[at] if at < len(self._choices) else 0

    def _with_its_habit(self, remark: Remark, scored: Scored, stakes: Stakes) -> Remark:
        """A wrong Score may be the Score above it, with this deal's points added."""
        if remark.code != "score-mismatch":
            return remark
        above = self.deals[-1].claimed_points if self.deals else self.game.start
        claimed, say = points_in(remark.entry).points, self.tally.say
        if not above or len(above) != len(claimed):
            return remark
        step, count = less(claimed, above), scored.counted
        sums = range(sum(card_points(self.rules).values()), most_points(self.rules, stakes) + 1)
        if not (step == count.points if count else min(step) >= 0 and sum(step) in sums):
            return remark
        hint = _(
            'this looks like the running total: write "{score}", and "{total}" below it',
            score=say.line("Score: {points}", points=score_text(step)),
            total=say.line("Total: {points}", points=score_text(claimed)),
        )
        return remark._replace(hint=hint)

    def _stakes(self, carries: _Carries, record: DealRecord) -> tuple[Stakes, ...]:
        """Each thing that the next deal may be played for."""
        counts = Totals(self.tally.totals.points, away=record.away).sweeps_count(self.rules)
        is_unknown = self.rules.sweep_limit and not self.tally.complete
        sweeps = (counts, not counts) if is_unknown else (counts,)
        return tuple([Stakes(*carry, each, record.away) for carry in carries for each in sweeps])

    def _left_out(self, record: DealRecord) -> tuple[Stakes, ...]:
        """What the deals behind a Start may have carried to the first that is recorded."""
        if self.deals or not self.game.start or self.rules.ties != "carry":
            return ()
        carries = self._carries
        for _deal in range(min(max(self.tally.totals.deals, 1), 3)):
            carries = self._after_unknown_deal(carries)
        return self._stakes(carries, record)

    def _after_unknown_deal(self, carries: _Carries) -> _Carries:
        if self.rules.ties != "carry" or len(carries) >= _MOST_CARRIES:
            return carries
        cards = {0, *(carried + self.rules.most_cards for carried, _spades in carries)}
        spades = {0, *(carried + self.rules.most_spades for _cards, carried in carries)}
        if len(self.tally.totals.playing) == 2:  # two cannot tie for thirteen spades
            spades = {0}
        return tuple(sorted((c, s) for c in cards for s in spades))
