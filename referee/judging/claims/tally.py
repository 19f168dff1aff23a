"""A game's totals as its lines go by, with the rulings on the whole game and its outcome."""

from collections.abc import Sequence

from casino_notation import Game
from casino_notation.messages.problems import Problem
from casino_notation.model import Action, Entry, Ruling, side_of
from referee.game.ending import STOPPED, Ending
from referee.game.outcomes import outcomes
from referee.game.rules import Rules
from referee.game.totals import (
    GOES_ON,
    STILL_ON,
    Outcome,
    Outcomes,
    Totals,
    added,
    winners_among,
    won_by,
)
from referee.messages import rulings
from referee.messages.claims import Term

from ..play.deal_record import points_in, rulings_in
from ..rulings.leaving import after_leaving
from .deal_score import Scored


def awarded(entries: Sequence[Entry], game: Game) -> tuple[int, ...]:
    """The points that the rulings among some lines give each side."""
    given = [(e.seat, r.number or 0) for e, r in rulings_in(entries) if r.action is Action.POINTS]
    return tuple(sum(points for seat, points in given if seat in seats) for seats in game.sides)


def winners_named(entries: Sequence[Entry], game: Game) -> list[int]:
    return [side_of(game.sides, e.seat or 0) for e in entries if e.statement.kind == "winner"]


class Tally:
    def __init__(self, game: Game, rules: Rules) -> None:
        # The deals behind a Start count towards a game of so many deals.
        first = game.deals[0].number if game.start and game.deals else None
        #: Its outcome is not kept up: see `standing`.
        self.totals = Totals(game.start or (0,) * len(game.sides), deals=max((first or 1) - 1, 0))
        #: Whether every deal so far has been scored.
        self.complete = True
        self.ending: Ending | None = None
        #: The last ruling that ends the game.
        self.ended_at: Entry | None = None
        #: Each thing that has gone into the totals.
        self.terms = [Term("start", game.start)] if game.start else []
        #: The outcomes that the play leaves possible, before any ruling that ends the game.
        self.played: Outcomes = STILL_ON
        self.game, self.rules = game, rules
        self._left_at: dict[int, int] = {}

    @property
    def is_unknown(self) -> bool:
        """Whether a ruling ends the game by totals that lack a deal."""
        return bool(self.ending and not self.complete and self.ending.needs_totals(self.totals))

    @property
    def possible(self) -> Outcomes:
        return self._ruled(self.played)

    def _ruled(self, played: Outcomes) -> Outcomes:
        if self.is_unknown:
            return frozenset([Outcome(True)])
        return self.ending.after(played, self.totals) if self.ending else played

    @property
    def is_over(self) -> bool:
        return GOES_ON not in self.possible

    @property
    def standing(self) -> Totals:
        """With the outcome. While several are possible, the game has none."""
        possible = self.possible
        return self.totals._replace(outcome=next(iter(possible)) if len(possible) == 1 else GOES_ON)

    def by_the_totals(self) -> Outcomes:
        return outcomes(self.rules, self.totals)

    def add(self, scored: Scored, was_over: bool) -> None:
        """Adds a deal's own points, and sees whether they end the game."""
        assert scored.known
        self.totals = self.totals.with_deal(scored.known.points, scored.carries[0])
        if self.complete and not was_over:
            # Whoever leaves only after the count has played the deal, and may have won it.
            away = tuple(side for side, line in self._left_at.items() if line < scored.line)
            counted = self.totals._replace(away=away)
            self.played = outcomes(self.rules, counted, scored.known)
            if set(winners_among(self.played)) & {*self.totals.away}:
                self.totals = counted

    def play_on(self) -> None:
        """Another deal shows that the game was not over, if it need not have been."""
        if GOES_ON in self.played:
            self.played = STILL_ON

    def trust(self, entries: Sequence[Entry]) -> bool:
        """Lets a Winner or a Result choose among the outcomes. Says whether one did."""
        possible = self.possible
        if len(possible) == 1:
            return False
        named = possible & {won_by(side) for side in winners_named(entries, self.game)}
        if len(named) != 1:
            is_claimed = any(e.statement.kind == "result" and points_in(e).points for e in entries)
            named = possible - STILL_ON if is_claimed else possible
        kept = (each for each in self.played if self._ruled(frozenset([each])) <= named)
        self.played = frozenset(kept)
        return len(named) == 1

    def rule(self, entry: Entry, ruling: Ruling, was_over: bool) -> Problem | None:
        """Applies a ruling on the game, or says why it has nothing to act on."""
        match ruling.action:
            case Action.POINTS:
                return self._award(entry, was_over)
            case Action.LEAVES:
                return rulings.ended_already() if was_over or self.ending else self._leave(entry)
            case Action.WINS | Action.LOSES | Action.DRAW | Action.ENDS:
                return self._end(entry, ruling.action, was_over)
            case Action.STANDS | Action.BACK | Action.VOID | Action.SCORE:
                return None

    def _side(self, entry: Entry) -> int | None:
        return None if entry.seat is None else side_of(self.game.sides, entry.seat)

    def _award(self, entry: Entry, was_over: bool) -> Problem | None:
        if was_over or self.ending == STOPPED:
            return rulings.points_after_end(has_ended=not was_over)
        points = awarded([entry], self.game)
        self.terms.append(Term("ruling", points))
        self.totals = self.totals._replace(points=added(self.totals.points, points))
        return None if any(points) else rulings.no_points()

    def _leave(self, entry: Entry) -> Problem | None:
        away = after_leaving(self.totals.away, [entry], self.game.sides)
        if away == self.totals.away:
            return rulings.cannot_leave(entry.seat or 0, self._side(entry) in away)
        self.totals, self._left_at[away[-1]] = self.totals._replace(away=away), entry.line
        return None

    def _end(self, entry: Entry, action: Action, was_over: bool) -> Problem | None:
        new = Ending.by(action, self._side(entry))
        ending = self.ending.joined(new) if self.ending else new
        if ending is None or (was_over and new == STOPPED):
            return rulings.ended_already()
        if new.winner in self.totals.away:
            return rulings.cannot_leave(entry.seat or 0, True)
        self.ending, self.ended_at = ending, entry
        return None
