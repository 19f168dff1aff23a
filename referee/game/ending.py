"""The rulings that end a game: `wins`, `loses`, `draw` and `ends`."""

from typing import NamedTuple

from casino_notation.model import Action

from .totals import Outcome, Outcomes, Totals, won_by, won_or_drawn


class Ending(NamedTuple):
    action: Action
    #: The sides that were ruled to win and to lose.
    winner: int | None = None
    losers: tuple[int, ...] = ()

    @staticmethod
    def by(action: Action, side: int | None) -> "Ending":
        losers = (side,) if action is Action.LOSES and side is not None else ()
        return Ending(action, side if action is Action.WINS else None, losers)

    def joined(self, other: "Ending") -> "Ending | None":
        """Several sides may lose, and one of the rest win. None if the rulings do not agree."""
        actions, losers = {self.action, other.action}, (*self.losers, *other.losers)
        winner = other.winner if self.winner is None else self.winner
        if not other.losers and self.action is not Action.LOSES:
            return None
        if (
            actions - {Action.WINS, Action.LOSES}
            or winner in losers
            or len(set(losers)) < len(losers)
        ):
            return None
        return Ending(Action.WINS if Action.WINS in actions else Action.LOSES, winner, losers)

    def _left(self, totals: Totals) -> list[int]:
        return [side for side in totals.playing if side not in self.losers]

    def needs_totals(self, totals: Totals) -> bool:
        return self.action is Action.ENDS or (
            self.action is Action.LOSES and len(self._left(totals)) > 1
        )

    def after(self, played: Outcomes, totals: Totals) -> Outcomes:
        """What it makes of the outcomes of the play. A win that it is not about stays a win."""
        left = self._left(totals)
        if self.winner is not None:
            return frozenset([won_by(self.winner)])
        if self.action is Action.DRAW:
            return frozenset([Outcome(True, None, tuple(left))])
        by_totals = won_or_drawn(left, totals.points)
        return frozenset(each if each.winner in left else by_totals for each in played)


#: Ends a game as it stands.
STOPPED = Ending(Action.ENDS)
