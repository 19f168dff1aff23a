"""Scores one deal from whatever the record has of it, and checks the claims about it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from casino_notation.messages.language import N_, _, ngettext
from casino_notation.model import Entry, side_of
from referee.game.outcomes import LastDeal
from referee.game.scoring import Count, Stakes, Takings, count_deal, last_side, takings_in
from referee.game.totals import won_in_mid_deal
from referee.messages.claims import wrong_length, wrong_score
from referee.messages.remarks import TWO_SCORES, Remark
from referee.messages.voice import score_text

from ..play.deal_record import points_in, rulings_in
from ..play.replay import Replay
from .bare_score import BareScore
from .piles import check_piles, count_of_stopped_piles, takings_from_piles

_Carry = tuple[int, int]
#: So many sweeps in one deal are less likely than a running total in the wrong place.
_RARE_SWEEPS = 9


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


def _unpaid(count: Count, points: Sequence[int]) -> _Carry:
    """The tied points that a Score which stands has not paid out."""
    cards, spades = count.carried
    paid = sum(points) - sum(count.points)
    if paid <= 0:
        return cards, spades
    return (0, spades) if paid == cards else (cards, 0) if paid == spades else (0, 0)


def _two_scores(entry: Entry, other: Entry) -> Remark:
    score = score_text(points_in(other).points)
    return Remark(entry, TWO_SCORES, _("another line gives this deal as {score}", score=score))


class DealScorer:
    """Where the cards can give several scores, `choose` is told how many, and says which counts."""

    def __init__(
        self, replay: Replay, before: Before, choose: Callable[[int], int] = lambda count: 0
    ) -> None:
        self.remarks: list[Remark] = []
        self._replay, self._record, self._say = replay, replay.record, replay.record.say
        self._before, self._choose = before, choose
        self._rules, self._sides = replay.setup.rules, replay.setup.sides
        self._scores = replay.record.named("score")

    def _unscored(self, *remarks: Remark) -> Scored:
        self.remarks += remarks
        return Scored("unscored")

    def score(self, following: Entry | None = None) -> Scored:
        """`following` is the next Deal line."""
        scored, ruling = self._by_the_record(following), self._record.score_ruling
        if ruling is None:
            return scored
        score = points_in(ruling)
        if remark := wrong_length(self._say, ruling, score):
            self.remarks.append(remark)
            return scored
        fields = {"deal": self._record.number, "points": self._say.by_side(score.points)}
        said = _("the arbiter has set the score of deal {deal}: {points}", **fields)
        self.remarks = [remark for remark in self.remarks if remark.code != "deal-unrecorded"]
        self.remarks.append(Remark(ruling, "score-ruled", said))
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
        rulings = rulings_in(self._record.named("ruling") if is_short else ())
        return next((entry.line for entry, ruling in rulings if ruling.ends_game), None)

    def _unfinished(self, following: Entry | None, may_be_won: bool) -> Scored:
        record = self._record
        results = [entry for entry in record.named("result") if points_in(entry).points]
        end = record.moves[-1].line if record.moves else 0
        later_first = sorted((*self._scores, *results), key=lambda e: (e.line < end, e.line))
        at = later_first[0] if later_first else following
        if at is None:
            return Scored("unfinished")
        if may_be_won and not following:
            return Scored("unscored")
        message = ngettext(
            "deal {deal} stops after {count:,} move of its {due}",
            "deal {deal} stops after {count:,} moves of its {due}",
            len(record.moves),
            deal=record.number,
            due=self._rules.dealing.moves,
        )
        hint = _("write ? for each move that was missed, or a ruling if the deal was given up")
        return self._unscored(Remark(at, "missing-moves", message, hint))

    def _check_claims(self) -> None:
        """Pile and Leftovers, against the moves."""
        replay, state, last = self._replay, self._replay.last, self._replay.last.last_capture
        if self._record.named("pile"):
            self.remarks += check_piles(replay)
        for entry in self._record.named("leftovers"):
            if not replay.is_complete:
                said = _("the deal is not over, so nobody has the leftovers yet")
            elif last is None:
                said = _("nobody captured in this deal, so nobody gets the leftovers")
            elif side_of(self._sides, entry.seat or 0) != last_side(state):
                by = {"player": self._say.player(last.seat), "move": last.move + 1}
                said = _("the leftovers go to {player}, who captured last, at move {move}", **by)
            else:
                continue
            left = _("left on the table: {cards}", cards=self._say.table(state.table))
            self.remarks.append(Remark(entry, "leftovers-mismatch", said, details=(left,)))

    def _from_piles(self, line: int) -> Scored:
        record, takings = self._record, takings_from_piles(self._replay)
        unrecorded = N_("the moves of deal {deal} were not recorded: it is scored from the piles")
        if isinstance(takings, Remark):
            taken = count_of_stopped_piles(self._replay, self._before.totals, takings)
            if isinstance(taken, Remark):
                return self._unscored(taken)
            self._note_unrecorded(unrecorded)
            return self._checked("taken", [taken], line)
        for entry in record.named("leftovers"):
            if not takings[side_of(self._sides, entry.seat or 0)].last:
                said = _("the leftovers go to the side that captured last, and that is another")
                self.remarks.append(Remark(entry, "leftovers-mismatch", said))
        self._note_unrecorded(unrecorded)
        others = map(takings_from_piles, map(self._replay.with_entries, record.other_readings))
        return self._counted("piles", [takings, *(t for t in others if isinstance(t, list))], line)

    def _note_unrecorded(self, sentence: str) -> None:
        if not self._replay.gap:
            said = _(sentence, deal=self._record.number, Score=self._say.keywords["Score"])
            self.remarks.append(Remark(self._record.heading, "deal-unrecorded", said))

    def _counted(self, basis: str, readings: list[list[Takings]], line: int) -> Scored:
        """A Score shows which tied points were carried, where that is in doubt."""
        by_points: dict[tuple[int, ...], list[Count]] = {}
        for stakes in self._before.stakes:
            for takings in readings:
                count = count_deal(self._rules, takings, stakes)
                by_points.setdefault(count.points, []).append(count)
        ruled = self._record.score_ruling
        said = [points_in(entry).points for entry in (ruled, *self._scores) if entry]
        counts = next((by_points[points] for points in said if points in by_points), None)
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
            if remark := wrong_length(self._say, entry, points_in(entry)):
                self.remarks.append(remark)
            elif claimed != count.points:
                remark = wrong_score(self._say, entry, claimed, count, bool(self._before.left_out))
                self.remarks.append(remark._replace(pardoned=bool(ruling)))
                if ruling:
                    unpaid = _unpaid(count, claimed)
                    scored = Scored("ruling", known._replace(points=claimed), (unpaid,), line)
            elif ruling:
                said = _("the {Score} that this lets stand is right", **self._say.keywords)
                self.remarks.append(Remark(ruling, "bad-ruling", said))
        return scored

    def _as_a_total(self, points: tuple[int, ...]) -> tuple[str, str] | None:
        """Asks about a Score that only a rare run of sweeps makes anything but a running total."""
        totals, sweep = self._before.totals, self._rules.sweeps
        if not (totals and sweep and sum(totals) >= _RARE_SWEEPS * sweep):
            return None
        rest = tuple(now - before for now, before in zip(points, totals, strict=False))
        if min(rest) < 0 or not BareScore(rest, self._replay, *self._before).carries:
            return None
        fields = {"score": score_text(points), "rest": score_text(rest), **self._say.keywords}
        said = _("{score} may be the running totals, after a deal of {rest}", **fields)
        stands = self._say.line("Ruling: stands")
        return said, _(
            'if so, write "{Score}: {rest}"; if not, write "{stands}" below it',
            stands=stands,
            **fields,
        )

    def _as_claimed(self) -> Scored:
        """Of Scores that differ none counts, unless a ruling lets it stand."""
        record = self._record
        standing = [entry for entry in self._scores if entry.line in record.pardons]
        first = [*standing, *self._scores][0]
        points = points_in(first).points
        others = [entry for entry in self._scores if points_in(entry).points != points]
        if remark := wrong_length(self._say, first, points_in(first)):
            return self._unscored(remark)
        if others and not standing:
            return self._unscored(*(_two_scores(entry, first) for entry in others))
        self.remarks += [_two_scores(first, other)._replace(pardoned=True) for other in others[:1]]
        if self._scores[1:] and not (others or record.moves):
            said = _(
                "this deal has the same {Score} twice, and it counts once", **self._say.keywords
            )
            hint = _("if a new deal starts here, it needs its {Deal} line", **self._say.keywords)
            self.remarks.append(Remark(self._scores[1], "doubtful-score", said, hint))
        bare = BareScore(points, self._replay, *self._before)
        if why := self._as_a_total(points) if bare.carries else bare.why_not(self._say):
            self.remarks.append(Remark(first, "score-mismatch", *why, pardoned=bool(standing)))
            if not standing:
                return Scored("unscored")
        self._note_unrecorded(
            N_("the moves of deal {deal} were not recorded: its {Score} counts as claimed")
        )
        last_move = [entry.line for entry in record.moves[self._rules.dealing.moves - 1 :]]
        line = min([self._scores[0].line, *last_move])
        return Scored("claim", bare.known, bare.carries or ((0, 0),), line)
