"""Keeps a game's totals from deal to deal, applies its rulings, and gives the verdict."""

from collections.abc import Sequence

from casino_notation import Finding, Game
from casino_notation.model import UNREADABLE, Entry, Naming, Points, Ruling, side_of

from .deal_score import DealScorer, Scored, points_in
from .finish import winner_after
from .play_findings import finding_of, play_findings
from .replay import Play, replay
from .results import Outcome, bare_result, check_result, check_totals, check_winner
from .rules import Rules
from .scoring import Stakes, the_most
from .script import Remark, Script
from .verdict import DealVerdict, Verdict, listed_findings, status_of
from .voice import Voice, score_text


class Ledger:
    """Takes a game's deals in order."""

    def __init__(self, game: Game, rules: Rules) -> None:
        self.game, self.rules, self.say = game, rules, Voice(game)
        self.totals = list(game.start or [0] * len(game.sides))
        self.finished = False
        self.winner: int | None = None
        self.findings: list[Finding] = []
        self.deals: list[DealVerdict] = []
        #: Whether every deal so far has been scored.
        self.complete = True
        self._ended_by: str | None = None
        self._played = 0
        #: What may be carried to the next deal: one pair, unless a deal could not be scored.
        self._carried = {(0, 0)}
        self._number: int | None = None
        self._overrun = False
        #: Each thing that has gone into the totals.
        self._sums: list[tuple[str, Sequence[int]]] = [("start:", game.start)] if game.start else []
        self._claimed_totals: tuple[int, ...] | None = None
        self._claimed_winner: int | None = None
        self._open()

    def verdict(self) -> Verdict:
        findings = [*self.game.findings, *self.findings]
        return Verdict(
            status=status_of(findings),
            finished=self.finished,
            totals=tuple(self.totals),
            winner=self.winner,
            claimed_totals=self._claimed_totals,
            claimed_winner=self._claimed_winner,
            findings=listed_findings(self.game, findings),
            game=self.game,
            rules=self.rules,
            deals=tuple(self.deals),
            totals_complete=self.complete,
            ended_by=self._ended_by,
        )

    def _report(self, remark: Remark | None) -> None:
        if remark:
            self.findings.append(finding_of(remark, self.say, self._number))

    def _open(self) -> None:
        """The lines before the first deal."""
        entries = self.game.opening
        for entry in entries:
            if entry.statement is UNREADABLE:
                self.complete = False
            elif isinstance(ruling := entry.statement, Ruling):
                if ruling.action in ("stands", "back", "void"):
                    self._report(
                        Remark("bad-ruling", entry, "there is no deal yet for this ruling")
                    )
        self._settle(entries, Scored("unfinished"))
        results = [
            e for e in entries if isinstance(e.statement, Points) and e.statement.kind == "result"
        ]
        claims = [entry for entry in results if points_in(entry).points]
        if claims and self.complete and not (self.game.deals or self.finished):
            self._take_on_trust(claims[0], entries)
        else:
            self._check_outcome(entries)

    def _take_on_trust(self, result: Entry, entries: Sequence[Entry]) -> None:
        self._note_claims(entries)
        outcome = bare_result(result, self._claimed_winner, self.rules, self.say)
        if isinstance(outcome, Remark):
            self._report(outcome)
            return
        self.totals, self.finished, self.winner = list(outcome.totals), True, outcome.winner
        message = (
            "no deal was recorded, so the result counts as claimed: "
            f"{self.say.by_side(self.totals)}"
        )
        self._report(Remark("deal-unrecorded", result, message))
        self._check_outcome([entry for entry in entries if entry is not result])
        self._claimed_totals = outcome.totals

    def add(self, script: Script, following: Entry | None = None) -> None:
        """Judges the next deal. `following` is the Deal line after it."""
        self._number = script.number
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
            scored = self._score(play, following)
        if scored.basis == "unscored" or (play and play.slip):
            self._lose_count()
        others = script.others
        before = self._settle(others, scored, play.slip.entry.line if play and play.slip else None)
        if scored.points is not None:
            self._played += 1
            self._carried = {scored.reckoning.carried if scored.reckoning else (0, 0)}
            if self.complete and not self.finished:
                self._decide(before, scored, play)
        self._check_outcome(others)
        claimed = next((points_in(entry).points for entry in script.named("score")), None)
        basis, points, count, _ = scored
        self.deals.append(
            DealVerdict(script, play, basis, points, claimed, count, tuple(self.totals))
        )

    def _after_the_end(self, script: Script) -> Scored:
        self._overrun = True
        why = "a ruling ended it" if self._ended_by else f"it ended at {score_text(self.totals)}"
        hint = "if it was played to another target, say so in the Rules tag"
        message = f"this is played after the game was over: {why}"
        self._report(
            Remark("play-after-end", script.deal.heading, message, None if self._ended_by else hint)
        )
        return Scored("unscored")

    def _score(self, play: Play, following: Entry | None) -> Scored:
        rules = self.rules
        limit = rules.sweep_limit
        sweeps = [not limit or max(self.totals) < limit]
        if limit and not self.complete:
            sweeps.append(not sweeps[0])
        stakes = [Stakes(*carried, count) for carried in sorted(self._carried) for count in sweeps]
        before = self._with_awards(play.script.others) if self.complete else None
        scored = DealScorer(play, self.say, stakes, self.findings).score(before, following)
        return Scored("unscored") if self._overrun else scored

    def _lose_count(self) -> None:
        """A deal has no score, so the totals are short and any tied points are unknown."""
        self.complete = False
        if self.rules.ties == "carry" and len(self._carried) < 50:
            cards = {0, *(c + self.rules.most_cards for c, _ in self._carried)}
            spades = {0, *(s + self.rules.most_spades for _, s in self._carried)}
            self._carried = {(c, s) for c in cards for s in spades}

    def _with_awards(self, entries: Sequence[Entry]) -> list[int]:
        totals = list(self.totals)
        for entry in entries:
            if isinstance(ruling := entry.statement, Ruling) and ruling.action == "points":
                totals[side_of(self.game.sides, entry.seat or 0)] += ruling.number or 0
        return totals

    def _settle(
        self, entries: Sequence[Entry], scored: Scored, slip: int | None = None
    ) -> list[int]:
        """Applies a deal's points and rulings, and checks each Total where it stands.

        Returns the totals with the rulings, but without the deal's own points.
        """
        points = scored.points or [0] * len(self.totals)
        if scored.points:
            self._sums.append((f"deal {self._number}:", points))
        for entry in entries:
            statement = entry.statement
            if isinstance(statement, Ruling):
                self._rule(entry, statement, quiet=slip is not None and entry.line > slip)
            elif isinstance(statement, Points) and statement.kind == "total" and self.complete:
                totals = _added(self.totals, points) if entry.line > scored.line else self.totals
                self._report_claim(check_totals("total-mismatch", entry, totals, self.say))
        before, self.totals = self.totals, _added(self.totals, points)
        if self._ended_by == "ends" and not self._overrun:
            self.winner = the_most(self.totals) if self.complete else None
        return before

    def _rule(self, entry: Entry, ruling: Ruling, quiet: bool) -> None:
        ending = ruling.action in ("wins", "ends")
        if (ending and self._ended_by) or (ruling.action == "points" and self._ended_by == "ends"):
            if not quiet:
                self._report(Remark("bad-ruling", entry, "an earlier ruling has ended the game"))
        elif ruling.action == "points":
            totals = self._with_awards([entry])
            self._sums.append(
                ("ruling:", [new - old for new, old in zip(totals, self.totals, strict=True)])
            )
            self.totals = totals
        elif ending:
            self.finished, self._ended_by = True, ruling.action
            self.winner = None if entry.seat is None else side_of(self.game.sides, entry.seat)

    def _decide(self, before: Sequence[int], scored: Scored, play: Play | None) -> None:
        assert scored.points is not None
        if self.rules.deals:
            self.finished = self._played >= self.rules.deals
            self.winner = the_most(self.totals) if self.finished else None
            return
        # Claimed points that stand cannot be counted out, since they are not the count's.
        count = (
            None if scored.basis == "ruling" and self.rules.finish != "spades" else scored.reckoning
        )
        moves = play if scored.basis in ("moves", "taken") else None
        self.winner = winner_after(self.rules, before, scored.points, count, moves)
        self.finished = self.winner is not None

    def _note_claims(self, entries: Sequence[Entry]) -> list[Entry]:
        claims = []
        for entry in entries:
            statement = entry.statement
            if isinstance(statement, Points) and statement.kind == "result" and statement.points:
                self._claimed_totals = statement.points
                claims.append(entry)
            elif isinstance(statement, Naming) and statement.kind == "winner":
                self._claimed_winner = side_of(self.game.sides, entry.seat or 0)
                claims.append(entry)
        return claims

    def _check_outcome(self, entries: Sequence[Entry]) -> None:
        """Result and Winner wait for all the rulings of their deal."""
        for entry in self._note_claims(entries):
            outcome = Outcome(tuple(self.totals), self.finished, self.winner)
            if not self.complete:
                break
            if isinstance(entry.statement, Naming):
                self._report(check_winner(entry, outcome, self.rules, self.say))
            else:
                self._report_claim(check_result(entry, outcome, self.rules, self.say))

    def _report_claim(self, remark: Remark | None) -> None:
        """A wrong total is shown with the points that make the right one."""
        if remark and self._sums and not remark.details:
            remark = remark._replace(
                details=("; ".join(f"{w} {score_text(p)}" for w, p in self._sums),)
            )
        self._report(remark)


def _added(totals: Sequence[int], points: Sequence[int]) -> list[int]:
    return [had + more for had, more in zip(totals, points, strict=True)]
