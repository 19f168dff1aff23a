"""What the standings need of one game, and why it cannot count if it cannot."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from casino_notation import Finding, Game
from casino_notation.messages.language import _, on_the_page
from casino_notation.messages.prose import quoted
from casino_notation.model import Action, Deal, Move
from casino_notation.model.findings import errors_in
from casino_notation.text.names import means_nobody
from casino_notation.text.parser import keyword_of
from casino_notation.typed.pads import may_hold_points
from casino_notation.typed.readings import LONGEST
from casino_notation.typed.wrappings import peelings
from referee.judging.verdict import Verdict
from referee.messages.remarks import TWO_SCORES, errors_among
from referee.reports.summary import place_of, side_names, versus

from ..occasions.occasion import Occasion, occasion_of, tag_of
from ..players.register import Register, halves_of, people_in, team_name
from .copies import Facts
from .standings_json import RemarkJson


class Fault(NamedTuple):
    """Why a game cannot count."""

    code: str
    reason: str


class Result(NamedTuple):
    """What the standings need of a game. `points` and `winner` go by each side's name."""

    file: str | None
    line: int | None
    place: str
    #: The sides as the record spells them.
    names: tuple[str, ...]
    event: str
    round: str
    rules: str
    points: dict[str, int]
    winner: str | None
    #: The winner, or the sides that drew. There is none if all were ruled to lose.
    leaders: frozenset[str]
    status: str
    by_ruling: bool
    #: False for a bye and a forfeit.
    is_played: bool
    fault: Fault | None
    #: What its Result line claims.
    claimed: dict[str, int] | None
    claimed_leaders: frozenset[str]
    #: A hash of its moves, and each deal's points. They tell games apart where no tag does.
    moves: int | None
    scores: tuple[Hashable, ...]
    #: What the referee says of each ruling that changes nothing.
    idle: list[Finding]
    #: The warnings that bear on who played, on the points, or on text that may be a game.
    doubts: list[Finding]
    occasion: Occasion
    #: The number on its Game line.
    number: int | None
    may_be_told_twice: bool
    #: What was decided about a word for a bye, if that was a close call.
    bye_remark: str | None = None
    #: Its place among the verdicts that were gathered, from 0.
    source: int = 0
    #: The number of its evening, if it is known to be of one.
    evening: int | None = None
    #: Where each partner has a row, this is the game as one of them had it. See `by_person`.
    partner: str | None = None

    def against(self, side: str) -> list[int]:
        """The points of each opposing side."""
        others = [points for name, points in self.points.items() if name != side]
        return others[:1] if self.partner else others

    def by_person(self) -> Iterator[tuple[str, "Result"]]:
        """Each player, and the game without that player's partner and with the opponents apart."""
        people = {name: side for side in self.points for name in halves_of(side)}
        for name, side in people.items():
            seen = {n: s for n, s in people.items() if n == name or s != side}
            leaders = frozenset(n for n, s in seen.items() if s in self.leaders)
            yield (
                name,
                self._replace(
                    points={n: self.points[s] for n, s in seen.items()},
                    winner=self.winner and min(leaders),
                    leaders=leaders,
                    partner=next(iter(people.keys() - seen.keys()), None),
                ),
            )

    @property
    def title(self) -> str:
        return versus(self.names) or _("no game")

    @property
    def has_moves(self) -> bool:
        return self.moves is not None

    @property
    def meeting(self) -> Hashable:
        """Equal for all the records that might be of one game."""
        return frozenset(self.points), self.occasion.round or self.plays[0]

    @property
    def plays(self) -> tuple[Hashable, ...]:
        """The most that it tells of how the game went: with its rulings, and perhaps without."""
        return (self.moves,) if self.moves else self.scores or (frozenset(self.points.items()),)

    @property
    def has_points(self) -> bool:
        """Two such results are seldom equal by chance."""
        return self.is_played and any(self.points.values())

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
    def summary(self) -> Hashable:
        """Who met, when, and how it ended. A copied file or folder has the same ones."""
        return self.meeting, self.outcome, self.occasion

    @property
    def unverified(self) -> bool:
        return self.status != "valid"

    def remark(self, code: str, message: str) -> RemarkJson:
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


def _bears_on_the_count(finding: Finding, game: Game) -> bool:
    if game.row is not None:
        return finding.severity == "warning"
    if finding.code != "stray-text":
        return finding.code == "doubtful-name"
    is_a_sentence = any(word.kind == "BEAT" for tag in game.tags for word in tag.words)
    is_in_a_list = is_a_sentence and (finding.line or 0) > game.tags[-1].line
    return is_in_a_list or may_hold_points(finding.source[:LONGEST])


def _is_settled(verdict: Verdict) -> bool:
    """Whether a ruling gives the result, whatever else is wrong with the record."""
    if not (verdict.ending and verdict.is_decided):
        return False
    if verdict.is_ruled:
        return True
    # Claimed totals that no miscount explains may come from deals that the record leaves out.
    codes = {error.code for error in errors_in(verdict.findings)}
    if "deal-number" in codes or any(at.kind == TWO_SCORES for at in errors_among(verdict.remarks)):
        return False  # a deal may be missing, or has two scores
    return "score-mismatch" in codes or not codes & {"total-mismatch", "result-mismatch"}


def _is_forfeit(verdict: Verdict) -> bool:
    """Whether a ruling gave the win before play did. 21-0 is how a walkover is written."""
    if not (verdict.ended_by in (Action.WINS, Action.LOSES) and verdict.is_ruled):
        return False
    return not verdict.is_won_in_play or (not verdict.game.deals and 0 in verdict.totals)


def why_invalid(verdict: Verdict) -> str:
    error = errors_in(verdict.findings)[0]
    said = _("invalid: {error}", error=error.message)
    if error.line:
        said = _("invalid at line {line}: {error}", line=error.line, error=error.message)
    if verdict.ending:
        return _(
            "{invalid}; the ruling cannot settle it while the totals are in doubt", invalid=said
        )
    return said


def _fault(verdict: Verdict, names: list[str]) -> Fault | None:
    if verdict.cut_short:  # judged in full, it might have another result
        said = _(
            "it was not checked in full, since too many smudges or freely typed lines were sent at "
            "once"
        )
        said += "" if on_the_page.get() else "; " + _("casino standings checks them all")
        return Fault("cut-short", said)
    if len(set(names)) < len(names):
        return Fault("invalid-game", _("the roster makes two of its players one"))
    if refused := _refused_ruling(verdict):
        fields = {"ruling": quoted(refused.source.strip()), "why": refused.message}
        return Fault("invalid-game", _("the ruling {ruling} is refused: {why}", **fields))
    if _is_settled(verdict):
        return None
    if verdict.status == "invalid":
        return Fault("invalid-game", why_invalid(verdict))
    if verdict.is_decided:
        return None
    said = _("the game is not finished") if verdict.totals_complete else _("a deal has no score")
    return Fault("unfinished-game", said)


def result_of(verdict: Verdict, registers: Sequence[Register]) -> Result:
    game, has_moves = verdict.game, verdict.has_moves
    people = people_in(game, registers, has_moves)
    sides, names = [team_name(side) or None for side in people], list(chain(*people))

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
        tuple(side_names(game) or game.players),
        tag_of(game, "Event"),
        tag_of(game, "Round"),
        verdict.rules.name if verdict.rules else "",
        points,
        None if verdict.winner is None else sides[verdict.winner],
        named(verdict.leaders),
        verdict.status,
        verdict.ended_by is not None,
        len(points) > 1 and not _is_forfeit(verdict),
        fault,
        by_side(verdict.claimed_totals) if verdict.claimed_totals else None,
        named(
            side for outcome in (verdict.as_claimed() if fault else ()) for side in outcome.leaders
        ),
        _moves_of(verdict) if has_moves else None,
        _scores_of(verdict, sides),
        [finding for finding in verdict.findings if finding.code == "idle-ruling"],
        [f for f in game.findings if _bears_on_the_count(f, game)]
        + [f for f in verdict.findings if f.code in ("doubtful-score", "doubtful-result")],
        occasion_of(game),
        Deal(game.heading, ()).number,
        game.may_be_told_twice,
    )
    if word := next(filter(means_nobody, game.players), None):
        return _with_nobody(result, verdict, sides, word)
    return result


def _with_nobody(result: Result, verdict: Verdict, sides: list[str | None], word: str) -> Result:
    """A game against BYE is won whatever its points are, unless a ruling says otherwise."""
    if result.has_moves:
        return result._replace(
            bye_remark=_(
                "{word} is counted as a player, since moves are recorded; for a bye, leave the "
                "moves out",
                word=word,
            )
        )
    if sides and not any(sides):
        return result._replace(fault=Fault("invalid-game", _("it is a bye, but names no player")))
    is_unread = errors_in(verdict.game.findings) or not verdict.rules or _refused_ruling(verdict)
    if len(result.points) != 1 or is_unread or verdict.is_ruled:
        return result
    [(side, points)] = result.points.items()
    written = verdict.claimed_totals or verdict.totals
    has_scored = any(n for name, n in zip(sides, written, strict=False) if not name)
    said = _(
        "counted as a bye for {side}, though {word} has points; "
        "if {word} is a player, write the full name",
        word=word,
        side=side,
    )
    return result._replace(
        winner=side,
        leaders=frozenset([side]),
        status="unverified" if points and result.unverified else "valid",
        fault=None,
        bye_remark=said if has_scored else None,
    )


def _moves_of(verdict: Verdict) -> int:
    """Only a hash is kept, since the moves of a large archive would fill the memory."""
    moves = [entry.statement for deal in verdict.deals for entry in deal.record.moves]
    return hash(tuple([(m.kind, m.card, m.value) for m in moves if isinstance(m, Move)]))


def _scores_of(verdict: Verdict, sides: list[str | None]) -> tuple[Hashable, ...]:
    """The deals' points as they count, and then as they were claimed, if a ruling has set any."""
    names, deals = [side or "" for side in sides], verdict.deals

    def by_name(scores: list[tuple[int, ...] | None]) -> Hashable:
        every = verdict.game.start, *scores
        return tuple(tuple(sorted(zip(names, points or (), strict=False))) for points in every)

    counted = [deal.points for deal in deals]
    claimed = [(deal.scored.ruling and deal.claimed_points) or deal.points for deal in deals]
    return tuple(map(by_name, [counted] * bool(deals) + [claimed] * (claimed != counted)))
