"""A game's totals as its lines go by, with the rulings on the whole game and its outcome."""

from collections.abc import Sequence

from casino_notation import Game
from casino_notation.messages.language import _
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
from referee.messages.claims import Term
from referee.messages.remarks import Remark
from referee.messages.voice import Voice, score_text

from ..play.deal_record import points_in, rulings_in
from ..rulings.deal_order import after_leaving
from .deal_score import Scored


def awarded(entries: Sequence[Entry], game: Game) -> tuple[int, ...]:
    """The points that the rulings among some lines give each side."""
    given = [(e.seat, r.number or 0) for e, r in rulings_in(entries) if r.action is Action.POINTS]
    return tuple(sum(points for seat, points in given if seat in seats) for seats in game.sides)


def winners_named(entries: Sequence[Entry], game: Game) -> list[int]:
    return [side_of(game.sides, e.seat or 0) for e in entries if e.statement.kind == "winner"]


def points_after_the_end(ruling: Entry, was_over: bool) -> Remark:
    """Unless the game `was_over` before this deal, a ruling in the same deal has ended it."""
    hint = _("write this in the game's last deal")
    if not was_over:
        hint = _("write this above the ruling that ends the game")
    said = _("the game is over, so points can no longer change it")
    return Remark(ruling, "bad-ruling", said, hint)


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
        self.game, self.rules, self.say = game, rules, Voice(game)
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

    def played_after_the_end(self, entry: Entry, is_ruled: bool) -> Remark:
        if is_ruled:
            said = _("this is played after the game was over: a ruling ended it")
            line = self.say.line("Ruling Anna: leaves")
            hint = _('if one player left and the others played on, write "{line}"', line=line)
            return Remark(entry, "play-after-end", said, hint if len(self.game.sides) > 2 else None)
        score = score_text(self.totals.points)
        said = _("this is played after the game was over: it ended at {score}", score=score)
        hint = _(
            "if it was played to another target or for more deals, say so in the {Rules} tag",
            **self.say.keywords,
        )
        return Remark(entry, "play-after-end", said, hint)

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

    def rule(self, entry: Entry, ruling: Ruling, was_over: bool) -> Remark | None:
        """Applies a ruling on the game, or says why it has nothing to act on."""
        match ruling.action:
            case Action.POINTS:
                return self._award(entry, was_over)
            case Action.LEAVES:
                return self._leave(entry, was_over)
            case Action.WINS | Action.LOSES | Action.DRAW | Action.ENDS:
                return self._end(entry, ruling.action, was_over)
            case Action.STANDS | Action.BACK | Action.VOID | Action.SCORE:
                return None

    def _side(self, entry: Entry) -> int | None:
        return None if entry.seat is None else side_of(self.game.sides, entry.seat)

    def _award(self, entry: Entry, was_over: bool) -> Remark | None:
        if was_over or self.ending == STOPPED:
            return points_after_the_end(entry, was_over)
        points = awarded([entry], self.game)
        self.terms.append(Term("ruling", points))
        self.totals = self.totals._replace(points=added(self.totals.points, points))
        if any(points):
            return None
        fields = {"line": self.say.line("Ruling Anna: -2"), **self.say.keywords}
        hint = _('for a warning without points, write a {Note}; for a penalty, "{line}"', **fields)
        return Remark(entry, "idle-ruling", _("this changes nothing: it gives no points"), hint)

    def _leave(self, entry: Entry, was_over: bool) -> Remark | None:
        if was_over or self.ending:
            return Remark(entry, "bad-ruling", _("the game has ended already"))
        if self._side(entry) in self.totals.away:
            return Remark(entry, "bad-ruling", self.say.has_left(entry.seat or 0))
        away = after_leaving(self.totals.away, [entry], self.game.sides)
        if away == self.totals.away:
            line = self.say.ruling_on(entry.seat or 0, "loses")
            hint = _('to end the game, write "{line}"', line=line)
            return Remark(entry, "bad-ruling", _("one side cannot play on alone"), hint)
        self.totals, self._left_at[away[-1]] = self.totals._replace(away=away), entry.line
        return None

    def _end(self, entry: Entry, action: Action, was_over: bool) -> Remark | None:
        new = Ending.by(action, self._side(entry))
        ending = self.ending.joined(new) if self.ending else new
        if ending is None or (was_over and new == STOPPED):
            return Remark(entry, "bad-ruling", _("the game has ended already"))
        if new.winner in self.totals.away:
            return Remark(entry, "bad-ruling", self.say.has_left(entry.seat or 0))
        self.ending, self.ended_at = ending, entry
        return None
