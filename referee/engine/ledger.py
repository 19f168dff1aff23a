"""Keeps a game's totals from deal to deal, applies its rulings, and gives the verdict."""

from collections.abc import Sequence
from dataclasses import replace
from operator import add

from casino_notation import Finding, Game
from casino_notation.model import UNREADABLE, Entry, Ruling, side_of

from .deal_score import DealScorer, Scored, points_in
from .finish import winner_after, won_in_mid_deal
from .play_findings import play_findings
from .replay import Play, replay
from .results import Claims, Outcome
from .rules import Rules
from .scoring import Stakes, taken_so_far, the_most
from .script import Remark, Script
from .verdict import DealVerdict, Verdict, deal_at, listed_findings, status_of
from .voice import Voice, score_text


class Ledger:
    """Takes a game's deals in order."""

    def __init__(self, game: Game, rules: Rules) -> None:
        self.game, self.rules, self.say = game, rules, Voice(game)
        self.totals = game.start or (0,) * len(game.sides)
        self.finished = False
        self.winner: int | None = None
        self.findings: list[Finding] = []
        self.deals: list[DealVerdict] = []
        #: Whether every deal so far has been scored.
        self.complete = True
        self._claims = Claims(rules, self.say, self.findings)
        self._report = self._claims.report
        self._ended_by: str | None = None
        self._played = 0
        #: What may be carried to the next deal: one pair, unless a deal could not be scored.
        self._carried = [(0, 0)]
        #: Whether the game was over before this deal, and whether that has been reported.
        self._was_over = self._overrun = False
        if game.opening:
            self._open(game.opening)

    def verdict(self) -> Verdict:
        findings = [*map(self._with_deal, self.game.findings), *self.findings]
        return Verdict(
            status=status_of(findings),
            finished=self.finished,
            totals=self.totals,
            winner=self.winner,
            claimed_totals=self._claims.totals,
            claimed_winner=self._claims.winner,
            findings=listed_findings(self.game, findings),
            game=self.game,
            rules=self.rules,
            deals=tuple(self.deals),
            totals_complete=self.complete,
            ended_by=self._ended_by,
        )

    def _with_deal(self, finding: Finding) -> Finding:
        """The reader knows a finding's line, but not the number of the deal that it is in."""
        index = deal_at(self.deals, finding.line or 0)
        return finding if index is None else replace(finding, deal=self.deals[index].script.number)

    def _outcome(self) -> Outcome | None:
        return Outcome(self.totals, self.finished, self.winner) if self.complete else None

    def _open(self, entries: Sequence[Entry]) -> None:
        """The lines before the first deal. With no deals at all, a Result is taken on trust."""
        self.complete = all(entry.statement is not UNREADABLE for entry in entries)
        rulings = [(e, e.statement) for e in entries if isinstance(e.statement, Ruling)]
        for entry, ruling in rulings:
            if ruling.action in ("stands", "back", "void"):
                self._report(Remark("bad-ruling", entry, "there is no deal yet for this ruling"))
        results = [e for e in entries if e.statement.kind == "result" and points_in(e).points]
        ended = any(ruling.ends_game for _, ruling in rulings)
        if results and self.complete and not (self.game.deals or ended):
            if outcome := self._claims.take_on_trust(results[0], entries):
                self.totals, self.finished, self.winner = outcome
        else:
            self._settle(entries, Scored("unfinished"), None)
            self._claims.check_end(entries, self._outcome())

    def add(self, script: Script, following: Entry | None = None) -> None:
        """Judges the next deal. `following` is the Deal line after it."""
        self._claims.deal, self._was_over = script.number, self.finished
        play = None
        if script.void:
            scored = Scored("void")
            for remark in script.remarks:
                self._report(remark)
        elif self.finished and not self._overrun:
            scored = self._after_the_end(script)
        else:
            play = replay(script, self.rules, self.game.sides)
            self.findings += play_findings(play, self.say)
            scored = Scored("unscored") if self._overrun else self._score(play, following)
        if scored.basis == "unscored" or (play and play.slip):
            self._lose_count()
        before = self._settle(script.others, scored, play)
        if scored.points is not None:
            self._played += 1
            self._carried = [scored.reckoning.carried if scored.reckoning else (0, 0)]
            if self.complete and not self.finished:
                self._decide(before, scored, play)
        if script.named("result") or script.named("winner"):
            self._claims.check_end(script.others, self._outcome())
        scores = script.named("score")
        claimed = points_in(scores[0]).points if scores else None
        basis, points, count, _ = scored
        self.deals.append(DealVerdict(script, play, basis, points, claimed, count, self.totals))

    def _after_the_end(self, script: Script) -> Scored:
        self._overrun = True
        why, hint = "a ruling ended it", None
        if not self._ended_by:
            why = f"it ended at {score_text(self.totals)}"
            hint = "if it was played to another target, say so in the Rules tag"
        message = f"this is played after the game was over: {why}"
        self._report(Remark("play-after-end", script.deal.heading, message, hint))
        return Scored("unscored")

    def _score(self, play: Play, following: Entry | None) -> Scored:
        limit = self.rules.sweep_limit
        sweeps = [not limit or max(self.totals) < limit]
        if limit and not self.complete:
            sweeps.append(not sweeps[0])
        stakes = [Stakes(*carried, count) for carried in self._carried for count in sweeps]
        before = self.totals
        for entry in play.script.named("ruling"):
            before = _added(before, self._award(entry))
        scorer = DealScorer(play, self.say, stakes, self.findings)
        return scorer.score(before if self.complete else None, following)

    def _lose_count(self) -> None:
        """A deal has no score, so the totals are short and any tied points are unknown."""
        self.complete = False
        if self.rules.ties == "carry" and len(self._carried) < 50:
            cards = {0, *(c + self.rules.most_cards for c, _ in self._carried)}
            spades = {0, *(s + self.rules.most_spades for _, s in self._carried)}
            self._carried = sorted((c, s) for c in cards for s in spades)

    def _award(self, entry: Entry) -> tuple[int, ...]:
        """The points that a ruling gives each side."""
        ruling = entry.statement
        assert isinstance(ruling, Ruling)
        points = ruling.number or 0 if ruling.action == "points" else 0
        return tuple(points * (entry.seat in seats) for seats in self.game.sides)

    def _settle(
        self, entries: Sequence[Entry], scored: Scored, play: Play | None
    ) -> tuple[int, ...]:
        """Applies a deal's points and rulings, and checks each Total where it stands.

        Returns the totals with the rulings, but without the deal's own points.
        """
        points = scored.points or (0,) * len(self.totals)
        if scored.points:
            self._claims.sums.append((self._claims.deal, points))
        for entry in entries:
            statement = entry.statement
            if type(statement) is Ruling:
                refusal = self._rule(entry, statement)
                if refusal and not (play and play.slip and entry.line > play.slip.entry.line):
                    self._report(Remark("bad-ruling", entry, refusal))
            elif statement.kind == "total" and self.complete:
                counted = entry.line > scored.line
                self._claims.check_total(
                    entry, _added(self.totals, points) if counted else self.totals
                )
        before, self.totals = self.totals, _added(self.totals, points)
        if self._ended_by == "ends" and not self._was_over:
            self.winner = the_most(self.totals) if self.complete else None
        return before

    def _rule(self, entry: Entry, ruling: Ruling) -> str | None:
        """Applies a ruling on the game, or says why it has nothing to act on."""
        if ruling.action == "points":
            if self._was_over or self._ended_by == "ends":
                return "the game is over, so points can no longer change it"
            self._claims.sums.append(("ruling", self._award(entry)))
            self.totals = _added(self.totals, self._award(entry))
        elif ruling.ends_game:
            if self._ended_by or (self._was_over and ruling.action == "ends"):
                return "the game has ended already"
            self.finished, self._ended_by = True, ruling.action
            self.winner = None if entry.seat is None else side_of(self.game.sides, entry.seat)
        return None

    def _decide(self, before: Sequence[int], scored: Scored, play: Play | None) -> None:
        rules, points, count = self.rules, scored.points or (), scored.reckoning
        if rules.deals:
            self.finished = self._played >= rules.deals
            self.winner = the_most(self.totals) if self.finished else None
            return
        if play and play.gap and won_in_mid_deal(rules, before, taken := taken_so_far(play)):
            points, count = taken.points, taken  # it was won before the record broke off
        elif scored.basis not in ("moves", "taken"):
            # Without the order of the cards, or with claimed points, there is less to go by.
            by_claim = scored.basis == "ruling" and rules.finish != "spades"
            count, play = None if by_claim else count, None
        self.winner = winner_after(rules, before, points, count, play)
        self.finished = self.winner is not None


def _added(totals: Sequence[int], points: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(add, totals, points))
