"""Holds the claims about the whole game against its tally: Total, Result and Winner."""

from collections.abc import Sequence

from casino_notation.messages.language import _
from casino_notation.messages.prose import one_of
from casino_notation.model import ENDS, UNREADABLE, Action, Entry, Points, Ruling
from referee.game.ending import STOPPED
from referee.game.outcomes import outcomes
from referee.game.totals import GOES_ON, Totals, added, can_be_reached, less, winners_among, won_by
from referee.messages.claims import (
    doubted_penalty,
    not_over,
    taken_on_trust,
    wrong_length,
    wrong_totals,
)
from referee.messages.remarks import WRONG_WINNER, Remark

from ..play.deal_record import points_in, rulings_in
from ..rulings.deal_order import with_every_side
from .deal_score import Scored
from .on_trust import claim_to_trust, in_order_of_the_sides
from .tally import Tally, awarded, winners_named


class GameClaims:
    """Each method adds what it finds wrong to `remarks`."""

    def __init__(self, tally: Tally, remarks: list[Remark]) -> None:
        self.totals: tuple[int, ...] | None = None
        self.winner: int | None = None
        self._tally, self._remarks = tally, remarks
        self._game, self._rules, self._say = tally.game, tally.rules, tally.say
        self._at_the_start = tally.by_the_totals()
        #: What the miscounts that rulings have overruled would add, and the last such ruling.
        self._miscounted = (0,) * len(tally.game.sides)
        self._corrected_by: Entry | None = None

    def _report(self, remark: Remark | None, ruling: Entry | None = None) -> None:
        """`ruling` is one that overrules its line."""
        if remark:
            self._remarks.append(remark.overruled(ruling) if ruling else remark)

    def open(self) -> None:
        """The lines before the first deal, or of a game that has none."""
        tally, entries = self._tally, self._game.opening
        tally.complete = all(entry.statement is not UNREADABLE for entry in entries)
        for entry, ruling in rulings_in(entries):
            if not ruling.is_on_the_game:
                self._report(Remark(entry, "bad-ruling", _("there is no deal yet for this ruling")))
        known = len(self._remarks)
        self.follow(entries, Scored("unfinished"))
        has_no_play = tally.complete and not self._game.deals
        if claim := has_no_play and claim_to_trust(entries, self._game, tally.totals, tally.ending):
            # The running totals came from deals that are not recorded.
            found = self._remarks[known:]
            self._remarks[known:] = [at for at in found if at.code != "total-mismatch"]
            self._trust(claim, entries)
            return
        self.check_end(entries)
        ends = [entry for entry, ruling in rulings_in(entries) if ruling.action is Action.ENDS]
        if ends and has_no_play and not tally.terms and self.totals is None:
            fields = {"line": self._say.line("Ruling: draw"), **self._say.keywords}
            said = _("no points are recorded, so this ends the game at 0-0")
            hint = _('add the totals as a {Result} with names, or write "{line}"', **fields)
            self._report(Remark(ends[0], "idle-ruling", said, hint))

    @property
    def was_won_at_the_start(self) -> bool:
        return GOES_ON not in self._at_the_start and GOES_ON not in self._tally.by_the_totals()

    def _trust(self, claim: Entry, entries: Sequence[Entry]) -> None:
        tally = self._tally
        self._note(entries)
        is_points = isinstance(claim.statement, Points)
        if fault := self._take_totals(claim, entries) if is_points else self._take_winner(claim):
            self._report(fault)
            tally.complete = tally.ending is None
            return
        self.check_end([entry for entry in entries if entry is not claim])
        if claim.statement.kind == "result":
            self.totals = tally.totals.points

    def _take_winner(self, claim: Entry) -> Remark | None:
        tally, [named] = self._tally, winners_named([claim], self._game)
        winners = winners_among(tally.by_the_totals())
        if named in tally.totals.away or (self.was_won_at_the_start and named not in winners):
            return self._wrong_winner(claim, named, winners)
        tally.played = frozenset([won_by(named)])
        side = self._say.side(named)
        said = _("no deal was recorded, so the winner counts as claimed: {side}", side=side)
        self._report(Remark(claim, "deal-unrecorded", said))
        return None

    def _take_totals(self, claim: Entry, entries: Sequence[Entry]) -> Remark | None:
        tally, rules, start = self._tally, self._rules, self._game.start or ()
        claim, say = self._in_full(claim), self._say
        points = in_order_of_the_sides(claim, self.winner, rules, tally.ending is not None, say)
        if isinstance(points, Remark):
            return points
        recorded, is_total = tally.totals.points, claim.statement.kind == "total"
        points = self._with_later_rulings(claim, points, entries) if is_total else points
        if self.was_won_at_the_start and points != recorded:
            return tally.played_after_the_end(claim, is_ruled=False)
        floors = () if is_total else map(min, recorded, start)
        if any(total < floor for total, floor in zip(points, floors, strict=False)):
            scores = {"claimed": say.by_side(points), "start": say.by_side(start)}
            said = _("the totals cannot have gone down from {start} to {claimed}", **scores)
            return Remark(claim, "result-mismatch", said)
        totals = tally.totals._replace(points=points, deals=rules.deals)
        if not is_total:
            self._doubt_the_penalties(totals, entries)
        tally.totals, tally.played = totals, outcomes(rules, totals)
        if not is_total:
            tally.trust(entries)
        shown = say.by_side(points)
        said = _("no deal was recorded, so the result counts as claimed: {points}", points=shown)
        self._report(Remark(claim, "deal-unrecorded", said))
        if not can_be_reached(rules, less(points, awarded(entries, self._game))):
            said = _("no game under these rules reaches {points}", points=shown)
            hint = _("check the numbers, and the {Rules} tag", **say.keywords)
            self._report(Remark(claim, "doubtful-result", said, hint))
        return None

    def _doubt_the_penalties(self, totals: Totals, entries: Sequence[Entry]) -> None:
        """A Result may or may not hold the points that rulings give, unless other lines show it."""
        ending = self._tally.ending
        explained = [self._tally.totals.points] + [
            self._with_later_rulings(entry, points_in(entry).points, entries)
            for entry in [entry for entry in entries if entry.statement.kind == "total"][-1:]
        ]
        for entry, ruling in rulings_in(entries) if totals.points not in explained else ():
            if ruling.action is Action.POINTS and ruling.number:
                ruled = totals._replace(points=added(totals.points, awarded(entries, self._game)))
                ends = {outcomes(self._rules, each, None, ending) for each in (totals, ruled)}
                self._report(doubted_penalty(entry, bool(ending) and len(ends) > 1, self._say))

    def _with_later_rulings(
        self, claim: Entry, points: Sequence[int], entries: Sequence[Entry]
    ) -> tuple[int, ...]:
        return added(points, awarded([e for e in entries if e.line > claim.line], self._game))

    def note_overruled(self, claimed: Sequence[int], scored: Scored) -> None:
        """A later claim that only adds up a Score which a ruling has replaced goes with it."""
        if scored.points and len(claimed) == len(scored.points) and claimed != scored.points:
            self._miscounted = added(self._miscounted, less(claimed, scored.points))
            self._corrected_by = scored.ruling

    def ended_sooner_by(self) -> Entry | None:
        """The ruling, if the game is over only since it has put a miscount right."""
        goes_on = GOES_ON in outcomes(self._rules, self._as_counted())
        return self._corrected_by if goes_on and not self._tally.ending else None

    def _as_counted(self) -> Totals:
        totals = self._tally.totals
        return totals._replace(points=added(totals.points, self._miscounted))

    def follow(self, entries: Sequence[Entry], scored: Scored) -> None:
        """Applies the rulings on the game, and checks each Total where it stands."""
        tally, was_over = self._tally, self._tally.is_over
        for entry in entries:
            statement = entry.statement
            if type(statement) is Ruling:
                self._report(tally.rule(entry, statement, was_over))
            elif statement.kind == "total" and tally.complete:
                totals = tally.totals.points
                if scored.points and entry.line > scored.line:
                    totals = added(totals, scored.points)
                self._check_points(self._in_full(entry), totals, scored.ruling)

    def _in_full(self, entry: Entry) -> Entry:
        totals = self._tally.totals
        return with_every_side(entry, self._game.sides, totals.away, totals.points)

    def _check_points(self, entry: Entry, totals: tuple[int, ...], ruling: Entry | None) -> bool:
        """For a Total or a Result. `ruling` has set the score of its deal."""
        tally, claimed = self._tally, points_in(entry).points
        fault = wrong_length(self._say, entry, points_in(entry))
        if not fault and claimed != totals:
            fault = wrong_totals(self._say, entry, totals, tally.terms, tally.is_over)
        if fault and _below(entry, ruling) and len(claimed) == len(totals):
            self._miscounted, self._corrected_by = less(claimed, totals), ruling
        goes_with_a_score = claimed == added(totals, self._miscounted) and self._corrected_by
        self._report(fault, _below(entry, ruling) or goes_with_a_score or None)
        return fault is None

    def _note(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if entry.statement.kind == "result" and points_in(entry).points:
                self.totals = points_in(self._in_full(entry)).points
        self.winner = [self.winner, *winners_named(entries, self._game)][-1]

    def check_end(self, entries: Sequence[Entry], ruling: Entry | None = None) -> None:
        """Result and Winner, after their deal's rulings. `ruling` has set that deal's score."""
        tally = self._tally
        self._note(entries)
        if tally.is_unknown and any(entry is tally.ended_at for entry in entries):
            assert tally.ended_at
            score, wins = map(self._say.line, ("Ruling: score", "Ruling Anna: wins"))
            said = _("this names no winner, since the totals are not known")
            hint = _(
                'give each deal its points with "{score}", or write "{wins}"',
                score=score,
                wins=wins,
            )
            self._report(Remark(tally.ended_at, "idle-ruling", said, hint))
        ends = [e for e in entries if e.statement.kind in ENDS] * tally.complete
        if ends and tally.trust(ends) and self._game.deals:
            self._report(taken_on_trust(ends[-1], tally.standing.winner, self._say))
        for entry in ends:
            cause = self._penalty_that_outdates(entry, entries) or ruling
            if entry.statement.kind == "winner":
                self._check_winner(entry, cause)
            elif points_in(entry).points:
                totals = tally.totals.points
                if self._check_points(self._in_full(entry), totals, cause) and not tally.is_over:
                    fault = not_over(self._say, entry, self._rules, totals)
                    self._report(fault, _below(entry, ruling))

    def _penalty_that_outdates(self, claim: Entry, entries: Sequence[Entry]) -> Entry | None:
        """The first ruling of points below a Result or a Winner that was true without them."""
        totals = self._tally.totals
        later = [
            e for e, r in rulings_in(entries) if e.line > claim.line and r.action is Action.POINTS
        ]
        if not later:
            return None
        then = totals._replace(points=less(totals.points, awarded(later, self._game)))
        if claim.statement.kind == "result":
            return later[0] if points_in(self._in_full(claim)).points == then.points else None
        winners = winners_among(outcomes(self._rules, then))
        return later[0] if winners_named([claim], self._game)[0] in winners else None

    def _check_winner(self, entry: Entry, ruling: Entry | None) -> None:
        tally, [claimed] = self._tally, winners_named([entry], self._game)
        totals, winners = tally.totals, winners_among(tally.possible)
        if claimed in winners:
            return
        fault = self._wrong_winner(entry, claimed, winners)
        if not (winners or tally.is_over):
            behind = None if claimed in self._ahead(totals) else claimed
            fault = not_over(self._say, entry, self._rules, totals.points, behind)
        goes_with_a_score = claimed in self._ahead(self._as_counted()) and self._corrected_by
        ended_at = tally.ended_at if tally.ending != STOPPED else None
        overruled = _below(entry, ruling) or _below(entry, ended_at) or goes_with_a_score
        self._report(fault, overruled or None)

    def _wrong_winner(self, entry: Entry, claimed: int, winners: Sequence[int]) -> Remark:
        """`winners` are the sides that may have won."""
        say = self._say
        sides = {"claimed": say.side(claimed), "winner": one_of(map(say.side, winners))}
        said = _("{claimed} did not win: {winner} won", **sides)
        if not winners:
            said = _("{claimed} did not win: the game has no winner", **sides)
        totals = _("totals: {points}", points=say.by_side(self._tally.totals.points))
        return Remark(entry, WRONG_WINNER, said, details=(totals,))

    def _ahead(self, totals: Totals) -> list[int]:
        """The sides that may have won, if the game stops at these totals."""
        return winners_among(outcomes(self._rules, totals, None, STOPPED))


def _below(entry: Entry, ruling: Entry | None) -> Entry | None:
    return ruling if ruling and entry.line < ruling.line else None
