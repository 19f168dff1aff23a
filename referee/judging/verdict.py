"""What the referee says about a game."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from casino_notation import Finding, Game, limits
from casino_notation.model.findings import errors_in

from ..game.rules import Rules
from ..game.scoring import Award, Count, Stakes
from ..game.totals import Totals
from ..messages.claims import more_findings
from .deal_record import DealRecord
from .deal_score import Scored
from .ending import Ending
from .placing import ProblemAt
from .replay import Replay
from .verdict_json import verdict_json

Status = Literal["valid", "invalid", "unverified"]

_UNVERIFIED = frozenset(
    {"build-unproved", "deal-unrecorded", "move-unseen", "card-unreadable", "score-ruled"}
)


@dataclass(frozen=True, slots=True, kw_only=True)
class DealVerdict:
    """The referee's result for one deal. Programs may rely on the members down to `totals`."""

    #: None for a position.
    number: int | None
    #: Where its points come from, or why it has none, as verdict.schema.json says it.
    basis: str
    points: tuple[int, ...] | None
    claimed_points: tuple[int, ...] | None
    #: The running totals after it.
    totals: tuple[int, ...]

    record: DealRecord = field(repr=False, compare=False)
    #: None for a deal that was not replayed.
    replay: Replay | None = field(repr=False, compare=False)
    scored: Scored = field(repr=False, compare=False)
    #: How the game stood with the deal's rulings but without its points, and what was at stake.
    before: Totals = field(repr=False, compare=False)
    stakes: Stakes = field(repr=False, compare=False)

    @property
    def counted(self) -> Count | None:
        return self.scored.counted

    def move_behind(self, award: Award) -> tuple[int | None, bool]:
        """The move, from 1, that earned an award, and whether its card was among the leftovers."""
        if self.replay is None or self.replay.gap or not self.record.moves:
            return None, False
        state = self.replay.last
        capture = None if award.card is None else state.capture_of(award.card)
        leftover = award.card is not None and capture is None
        if leftover or award.category == "last-capture":
            capture = state.last_capture
        index = capture.move if capture else award.move
        return None if index is None else index + 1, leftover


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """The referee's result for one game.

    Programs may rely on `to_dict` and on the members down to `deals`. `totals` follows the order
    of the game's sides, and `winner` is an index into it: None for no winner yet, or a draw.
    """

    status: Status
    finished: bool = False
    totals: tuple[int, ...] = ()
    winner: int | None = None
    claimed_totals: tuple[int, ...] | None = None
    claimed_winner: int | None = None
    findings: tuple[Finding, ...] = ()
    #: False if a deal could not be scored, so that the totals lack its points.
    totals_complete: bool = field(default=False, repr=False)
    deals: tuple[DealVerdict, ...] = field(default=(), repr=False, compare=False)

    game: Game = field(repr=False)
    rules: Rules | None = field(default=None, repr=False)
    ending: Ending | None = field(default=None, repr=False, compare=False)
    #: What working out the smudges took, in lines replayed.
    smudge_steps: int = field(default=0, repr=False, compare=False)
    #: Whether a request's allowance of work ran out before the game was read or judged in full.
    cut_short: bool = field(default=False, repr=False, compare=False)
    problems: tuple[ProblemAt, ...] = field(default=(), repr=False, compare=False)
    standing: Totals | None = field(default=None, repr=False, compare=False)

    @property
    def ended_by(self) -> str | None:
        """The action of the ruling that ended the game, if one did."""
        return self.ending.action if self.ending else None

    @property
    def is_ruled(self) -> bool:
        """Whether a ruling gives the result, whatever the totals are."""
        return self.ending is not None and not self.ending.needs_totals(len(self.totals))

    @property
    def is_decided(self) -> bool:
        """Whether the game is over, and enough of it is known to say how it ended."""
        return self.finished and (self.totals_complete or self.is_ruled)

    def to_dict(self) -> dict[str, Any]:
        """As one game of `casino check --format json`."""
        return verdict_json(self)


def deal_at(deals: Sequence[DealVerdict], line: int) -> int | None:
    """The index of the deal that a line is in."""
    index = bisect_right(deals, line, key=lambda deal: deal.record.heading.line)
    return index - 1 if index else None


def status_of(findings: list[Finding]) -> Status:
    if errors_in(findings):
        return "invalid"
    return "unverified" if any(finding.code in _UNVERIFIED for finding in findings) else "valid"


def listed_findings(game: Game, findings: list[Finding]) -> tuple[Finding, ...]:
    """In file order, and no more than the limit. If some must go, errors are the last to."""
    if not findings:
        return ()
    lines = game.lines_by_pointer()  # the reader's findings have their pointers already

    def place(finding: Finding) -> tuple[int, int]:
        return finding.line or lines.get(finding.pointer or "", 0), finding.column or 0

    findings = sorted(findings, key=place)
    if len(findings) > limits.FINDINGS_LISTED:
        by_weight = sorted(
            findings,
            key=lambda f: (f.code != "limit", f.severity != "error", f.code not in _UNVERIFIED),
        )
        kept, rest = (
            by_weight[: limits.FINDINGS_LISTED - 1],
            by_weight[limits.FINDINGS_LISTED - 1 :],
        )
        findings = sorted(kept, key=place)
        last = findings[-1]
        message = more_findings(len(rest), limits.FINDINGS_LISTED)
        severity: Literal["error", "warning"] = "error" if errors_in(rest) else "warning"
        findings.append(
            Finding(
                "limit",
                message,
                severity=severity,
                line=last.line,
                column=last.column,
                pointer=last.pointer,
            )
        )
    return tuple(map(game.placed, findings))
