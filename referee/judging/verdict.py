"""What the referee says about a game."""

from dataclasses import dataclass, field
from typing import Any, Literal

from casino_notation import Finding, Game, limits
from casino_notation.messages.language import ngettext
from casino_notation.model import Action, Entry
from casino_notation.model.findings import errors_in

from ..game.ending import STOPPED, Ending
from ..game.outcomes import outcomes
from ..game.rules import Rules
from ..game.totals import STILL_ON, Outcomes, Totals, added, less, winners_among, won_by
from ..messages.remarks import Remark
from .deal_verdict import DealVerdict, deal_json
from .play.deal_record import rulings_in
from .verdict_json import as_list, finding_json, if_cut_short, ruling_json

Status = Literal["valid", "invalid", "unverified"]

_UNVERIFIED = frozenset(
    {
        "build-unproved",
        "deal-unrecorded",
        "move-unseen",
        "card-unreadable",
        "score-ruled",
        "winner-trusted",
    }
)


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
    ended_at: Entry | None = field(default=None, repr=False, compare=False)
    #: Whether the winner had won by the rules, before any ruling that ends the game.
    is_won_in_play: bool = field(default=False, repr=False, compare=False)
    #: The outcomes that the record leaves possible. If there are several, it has none of them.
    possible: Outcomes = field(default=STILL_ON, repr=False, compare=False)
    #: Whether a request's allowance of work ran out before the game was read or judged in full.
    cut_short: bool = field(default=False, repr=False, compare=False)
    remarks: tuple[Remark, ...] = field(default=(), repr=False, compare=False)
    standing: Totals | None = field(default=None, repr=False, compare=False)

    @property
    def ended_by(self) -> Action | None:
        """The action of the ruling that ended the game, if one did."""
        return self.ending.action if self.ending else None

    @property
    def is_ruled(self) -> bool:
        """Whether a ruling gives the result, whatever the totals are."""
        return bool(self.ending and self.standing and not self.ending.needs_totals(self.standing))

    @property
    def is_decided(self) -> bool:
        """Whether the game is over, and enough of it is known to say how it ended."""
        return self.finished and (self.totals_complete or self.is_ruled)

    @property
    def is_in_question(self) -> bool:
        """Whether it takes a Winner line to say how the game ended."""
        return len(self.possible) > 1

    @property
    def is_faulty(self) -> bool:
        """Whether it has an error besides that question."""
        return any(error.code != "count-needed" for error in errors_in(self.findings))

    @property
    def has_moves(self) -> bool:
        return any(deal.record.moves for deal in self.deals)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The side that won, or those that drew."""
        return self.standing.outcome.leaders if self.standing else ()

    @property
    def losers(self) -> list[int]:
        """The sides that were ruled to lose, or that left."""
        away = self.standing.away if self.standing else ()
        return sorted({*away, *(self.ending.losers if self.ending else ())})

    def as_claimed(self) -> Outcomes:
        """How the game ends if the Winner and Result lines are right. Empty if it has neither."""
        claimed, last = self.claimed_totals, self.deals[-1].scored.known if self.deals else None
        if self.claimed_winner is not None:
            return frozenset([won_by(self.claimed_winner)])
        if not (self.rules and self.standing and claimed and len(claimed) == len(self.totals)):
            return frozenset()
        last = last and last._replace(points=added(last.points, less(claimed, self.totals)))
        totals = self.standing._replace(points=claimed)
        return outcomes(self.rules, totals, last, self.ending or STOPPED)

    def to_dict(self) -> dict[str, Any]:
        """As one game of `casino check --format json`."""
        game = self.game
        parts = [
            (None, game.opening),
            *((d.record.number, d.record.named("ruling")) for d in self.deals),
        ]
        return {
            "file": game.file,
            "line": game.line,
            "pointer": None if game.pointers is None else game.pointers.get(1, ""),
            "status": self.status,
            "finished": self.finished,
            "players": list(game.players),
            "sides": list(map(list, game.sides)),
            "rules": self.rules and {"name": self.rules.name, "options": self.rules.settings()},
            "totals": list(self.totals),
            "totals_complete": self.totals_complete,
            "winner": self.winner,
            "losers": self.losers,
            "could_have_won": winners_among(self.possible) if self.is_in_question else [],
            "claimed_totals": as_list(self.claimed_totals),
            "claimed_winner": self.claimed_winner,
            "deals": [*map(deal_json, self.deals)],
            "rulings": [
                ruling_json(entry, ruling, number, game)
                for number, entries in parts
                for entry, ruling in rulings_in(entries)
                if game.sides
            ],
            "findings": list(map(finding_json, self.findings)),
            **if_cut_short(self.cut_short),
        }


def status_of(findings: list[Finding], remarks: list[Remark]) -> Status:
    if errors_in(findings):
        return "invalid"
    codes = [*(finding.code for finding in findings), *(at.code for at in remarks)]
    return "valid" if _UNVERIFIED.isdisjoint(codes) else "unverified"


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
        room = limits.FINDINGS_LISTED - 1
        kept, rest = by_weight[:room], by_weight[room:]
        findings = sorted(kept, key=place)
        last = findings[-1]
        message = ngettext(
            "{count:,} more finding is not listed: the limit is {limit}",
            "{count:,} more findings are not listed: the limit is {limit}",
            len(rest),
            limit=limits.FINDINGS_LISTED,
        )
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
