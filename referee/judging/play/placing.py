"""A problem at its line, and how it becomes a finding."""

from collections.abc import Iterable
from typing import NamedTuple

from casino_notation import Finding
from casino_notation.messages.problems import Problem
from casino_notation.model import Entry
from casino_notation.model.cards import spell
from casino_notation.model.findings import Severity
from casino_notation.text.places import Focus, span_of
from referee.messages.fouls import Evidence
from referee.messages.rulings import what_was_ruled
from referee.messages.voice import Voice

_NOT_ERRORS: dict[str, Severity] = {
    **dict.fromkeys(
        ("dealer-out-of-turn", "idle-ruling", "doubtful-score", "doubtful-result"), "warning"
    ),
    "winner-trusted": "note",
    **dict.fromkeys(
        ("build-unproved", "deal-unrecorded", "move-unseen", "card-inferred", "score-ruled"), "note"
    ),
}


class ProblemAt(NamedTuple):
    problem: Problem
    entry: Entry
    #: What to underline in the line.
    focus: Focus = None
    #: The deal's number, and the move, from 1.
    deal: int | None = None
    move: int | None = None
    cards: tuple[int, ...] = ()
    evidence: Evidence | None = None
    #: Whether a ruling lets it stand, or has overruled it. In that case, which ruling.
    pardoned: bool = False
    overruled_by: Entry | None = None
    #: Where its code does not decide that.
    weight: Severity | None = None
    #: A way of writing that would explain it, and so makes the best hint.
    habit: Problem | None = None

    @property
    def severity(self) -> Severity:
        usual = _NOT_ERRORS.get(self.problem.code, "warning" if self.pardoned else "error")
        return self.weight or usual

    def overruled(self, ruling: Entry) -> "ProblemAt":
        """An error no longer matters, once an arbiter has set the score or the winner."""
        is_error = self.severity == "error" and self.problem.code != "bad-ruling"
        return self._replace(pardoned=True, overruled_by=ruling) if is_error else self

    def finding(self, say: Voice) -> Finding:
        message, hint, details = self.problem.words(say)
        hint = self.habit.words(say).message if self.habit else hint
        hint = None if self.pardoned else hint  # the ruling has settled what to do
        details += self.evidence.lines(say) if self.evidence else ()
        span = span_of(self.entry, say.game.alphabet, self.focus)
        return Finding(
            self.problem.code,
            message,
            severity=self.severity,
            hint=hint,
            line=self.entry.line,
            column=span[0] + 1,
            deal=self.deal,
            move=self.move,
            source=self.entry.text,
            span=span,
            details=details + ((what_was_ruled(say, self.overruled_by),) if self.pardoned else ()),
            cards=tuple(map(spell, self.cards)),
        )


def errors_among(problems: Iterable[ProblemAt]) -> list[ProblemAt]:
    return [found for found in problems if found.severity == "error"]
