"""What the standings need of one game, and why it cannot count if it cannot."""

from collections.abc import Container, Hashable, Iterable
from itertools import chain
from typing import NamedTuple

from casino_notation import Finding, Game
from casino_notation.json.writer import Json
from casino_notation.model import Deal, Move
from casino_notation.model.findings import errors_in
from casino_notation.text.byes import means_nobody
from casino_notation.text.parser import keyword_of
from casino_notation.typed.wrappings import peelings
from referee.judging.play.placing import errors_among
from referee.judging.verdict import Verdict
from referee.messages import standings as say
from referee.messages.claims import other_score
from referee.reports.summary import match_title, place_of

from ..occasions.occasion import Occasion, occasion_of
from ..players.roster import Players
from ..players.sides import sides_of
from .copies import Facts


class Result(NamedTuple):
    """What the standings need of a game. `points` and `winner` go by each side's name."""

    file: str | None
    line: int | None
    place: str
    title: str
    event: str
    round: str
    rules: str
    points: dict[str, int]
    winner: str | None
    #: The winner, or the sides that drew. There is none if all were ruled to lose.
    leaders: frozenset[str]
    status: str
    by_ruling: bool
    #: The code and the reason, if the game cannot count.
    fault: tuple[str, str] | None
    #: What its Result line claims.
    claimed: dict[str, int] | None
    claimed_leaders: frozenset[str]
    has_moves: bool
    #: What the referee says of each ruling that changes nothing.
    idle: list[Finding]
    #: The warnings that bear on who played, on the points, or on what a table of results holds.
    doubts: list[Finding]
    occasion: Occasion
    #: The number on its Game line.
    number: int | None
    #: What was decided about a word for a bye, if that was a close call.
    bye_remark: str | None = None
    #: Tells one game from another where the tags do not.
    digest: Hashable = None
    #: Its place among the verdicts that were gathered, from 0.
    source: int = 0

    @property
    def facts(self) -> Facts:
        """What may tell it from another game. A Game number does so only within its file."""
        number = {} if self.number is None else {("Game", self.file or ""): self.number}
        return self.occasion.facts() | number

    @property
    def outcome(self) -> Hashable:
        """Equal for copies that agree. For a game that cannot count, it is what is claimed."""
        points, leaders = self.points, self.leaders
        if self.fault and self.claimed:
            points, leaders = self.claimed, self.claimed_leaders
        if len(points) == 1:  # the points of a bye are a matter of form
            return self.winner, leaders
        return frozenset(points.items()), leaders

    @property
    def unverified(self) -> bool:
        return self.status != "valid"

    def remark(self, code: str, message: str) -> Json:
        return {
            "file": self.file,
            "line": self.line,
            "code": code,
            "message": f"{self.title}: {message}",
        }


def _refused_ruling(verdict: Verdict) -> Finding | None:
    """A ruling that was meant to count, but was refused or could not be read."""
    errors = errors_in(verdict.game.findings)
    unread = (f for f in errors if any(keyword_of(p.text) == "ruling" for p in peelings(f.source)))
    return next(chain((f for f in verdict.findings if f.code == "bad-ruling"), unread), None)


def _is_about_a_row(finding: Finding, game: Game) -> bool:
    return game.row is not None and finding.severity == "warning"


def _is_settled(verdict: Verdict) -> bool:
    """Whether a ruling gives the result, whatever else is wrong with the record."""
    if not (verdict.ending and verdict.is_decided):
        return False
    if verdict.is_ruled:
        return True
    # Claimed totals that no miscount explains may come from deals that the record leaves out.
    codes = {error.code for error in errors_in(verdict.findings)}
    if "deal-number" in codes or any(
        at.problem.kind is other_score for at in errors_among(verdict.problems)
    ):
        return False  # a deal may be missing, or has two scores
    return "score-mismatch" in codes or not codes & {"total-mismatch", "result-mismatch"}


def _fault(verdict: Verdict, names: list[str]) -> tuple[str, str] | None:
    if verdict.cut_short:  # judged in full, it might have another result
        return "cut-short", say.cut_short()
    if len(set(names)) < len(names):
        return "invalid-game", say.one_player_twice()
    if refused := _refused_ruling(verdict):
        return "invalid-game", say.refused_ruling(refused)
    if _is_settled(verdict):
        return None
    if verdict.status == "invalid":
        error = errors_in(verdict.findings)[0]
        return "invalid-game", say.invalid(error, is_ended=verdict.ending is not None)
    if not verdict.is_decided:
        return "unfinished-game", say.unfinished(verdict.totals_complete)
    return None


def result_of(
    verdict: Verdict, players: Players, listed: Container[str], source: int = 0
) -> Result:
    """`listed` holds the `name_key` of each spelling on the roster."""
    game = verdict.game
    has_moves = any(deal.record.moves for deal in verdict.deals)
    sides, names = sides_of(game, players, listed, has_moves)

    def by_side(points: tuple[int, ...]) -> dict[str, int]:
        return {side: number for side, number in zip(sides, points, strict=False) if side}

    def named(some: Iterable[int]) -> frozenset[str]:
        return frozenset(filter(None, (sides[side] for side in some)))

    fault = _fault(verdict, names)
    points = by_side(verdict.totals)
    result = Result(
        game.file,
        game.line,
        place_of(game),
        match_title(game) or say.no_game(),
        game.tag("Event") or "",
        game.tag("Round") or "",
        verdict.rules.name if verdict.rules else "",
        points,
        None if verdict.winner is None else sides[verdict.winner],
        named(verdict.leaders),
        verdict.status,
        verdict.ended_by is not None,
        fault,
        by_side(verdict.claimed_totals) if verdict.claimed_totals else None,
        named(
            side for outcome in (verdict.as_claimed() if fault else ()) for side in outcome.leaders
        ),
        has_moves,
        [finding for finding in verdict.findings if finding.code == "idle-ruling"],
        [f for f in game.findings if f.code == "doubtful-name" or _is_about_a_row(f, game)]
        + [f for f in verdict.findings if f.code in ("doubtful-score", "doubtful-result")],
        occasion_of(game),
        Deal(game.heading, ()).number,
        digest=_moves_of(verdict) if has_moves else _scores_of(verdict, sides, points),
        source=source,
    )
    if word := next(filter(means_nobody, game.players), None):
        return _with_nobody(result, verdict, sides, word)
    return result


def _with_nobody(result: Result, verdict: Verdict, sides: list[str | None], word: str) -> Result:
    """A game against BYE is won whatever its points are, unless a ruling says otherwise."""
    if result.has_moves:
        return result._replace(bye_remark=say.bye_is_a_player(word))
    if sides and not any(sides):
        return result._replace(fault=("invalid-game", say.nobody_plays()))
    is_unread = errors_in(verdict.game.findings) or not verdict.rules or _refused_ruling(verdict)
    if len(result.points) != 1 or is_unread or verdict.is_ruled:
        return result
    [(side, points)] = result.points.items()
    written = verdict.claimed_totals or verdict.totals
    has_scored = any(n for name, n in zip(sides, written, strict=False) if not name)
    return result._replace(
        winner=side,
        leaders=frozenset([side]),
        status="unverified" if points and result.unverified else "valid",
        fault=None,
        bye_remark=say.bye_with_points(word, side) if has_scored else None,
    )


def _moves_of(verdict: Verdict) -> int:
    """Only a hash is kept, since the moves of a large archive would fill the memory."""
    moves = [entry.statement for deal in verdict.deals for entry in deal.record.moves]
    return hash(tuple([(m.kind, m.card, m.value) for m in moves if isinstance(m, Move)]))


def _scores_of(verdict: Verdict, sides: list[str | None], totals: dict[str, int]) -> Hashable:
    """The points, whichever side is written first."""
    names = [side or "" for side in sides]
    deals = [tuple(sorted(zip(names, deal.points or (), strict=False))) for deal in verdict.deals]
    return tuple(deals), frozenset(totals.items())
