"""What the referee remarks on in a line, and how that becomes a finding."""

from collections.abc import Iterable
from typing import NamedTuple

from casino_notation import Finding, Game
from casino_notation.messages.language import _
from casino_notation.model import Entry
from casino_notation.model.cards import spell
from casino_notation.model.findings import Severity
from casino_notation.text.places import Focus, span_of
from casino_notation.text.writer import line_in

# The kinds that must be told from the others of their code.
TWO_SCORES = "score-mismatch/two-scores"
WRONG_TOTAL = "total-mismatch/points"
WRONG_RESULT = "result-mismatch/points"
WRONG_WINNER = "result-mismatch/winner"
NOT_OVER = "result-mismatch/not-over"
#: The Pile lines still say something: only a count is off, or a card unplaced.
MISCOUNTED_PILES = "pile-mismatch/miscount"

_NOT_ERRORS: dict[str, Severity] = {
    **dict.fromkeys(
        ("dealer-out-of-turn", "idle-ruling", "doubtful-score", "doubtful-result"), "warning"
    ),
    "winner-trusted": "note",
    **dict.fromkeys(
        ("build-unproved", "deal-unrecorded", "move-unseen", "card-inferred", "score-ruled"), "note"
    ),
}


class Remark(NamedTuple):
    entry: Entry
    #: A finding's code, and perhaps after a slash which of that code's kinds it is.
    kind: str
    message: str
    #: A likely cause or cure.
    hint: str | None = None
    #: Lines of evidence.
    details: tuple[str, ...] = ()
    #: What to underline in the line.
    focus: Focus = None
    #: The deal's number, and the move, from 1.
    deal: int | None = None
    move: int | None = None
    cards: tuple[int, ...] = ()
    #: Whether a ruling lets it stand, or has overruled it. In that case, which ruling.
    pardoned: bool = False
    overruled_by: Entry | None = None
    #: Where its code does not decide that.
    weight: Severity | None = None

    @property
    def code(self) -> str:
        return self.kind.partition("/")[0]

    @property
    def severity(self) -> Severity:
        return self.weight or _NOT_ERRORS.get(self.code, "warning" if self.pardoned else "error")

    def overruled(self, ruling: Entry) -> "Remark":
        """An error no longer matters, once an arbiter has set the score or the winner."""
        is_error = self.severity == "error" and self.code != "bad-ruling"
        return self._replace(pardoned=True, overruled_by=ruling) if is_error else self

    def finding(self, game: Game) -> Finding:
        details, span = self.details, span_of(self.entry, game.alphabet, self.focus)
        if self.overruled_by:
            ruling = line_in(game, self.overruled_by)
            details += (_('the arbiter has overruled it: "{ruling}"', ruling=ruling),)
        elif self.pardoned:
            details += (_("it stands, by the arbiter's ruling"),)
        return Finding(
            self.code,
            self.message,
            severity=self.severity,
            hint=None if self.pardoned else self.hint,  # the ruling has settled what to do
            line=self.entry.line,
            column=span[0] + 1,
            deal=self.deal,
            move=self.move,
            source=self.entry.text,
            span=span,
            details=details,
            cards=tuple(map(spell, self.cards)),
        )


def errors_among(remarks: Iterable[Remark]) -> list[Remark]:
    return [remark for remark in remarks if remark.severity == "error"]
