"""Goes through a game deal by deal, and weighs each move."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from casino_notation.messages.language import _
from casino_notation.model import Move, side_of
from casino_notation.work import Budget, OutOfSteps

from ..game.fouls import Cause
from ..game.hidden import View
from ..game.state import Hand, State
from ..judging.deal_verdict import DealVerdict
from ..judging.play.replay import Replay
from ..judging.verdict import Verdict
from .margins import expected_points, margin_of
from .weighing import Weighed, weigh, wins_the_game

#: The steps for one deal. An ordinary one takes a tenth of them.
_MOST_STEPS = 30_000_000
#: An estimate is marked if it is at least a point, and this many times its own standard error.
_CLEAR = 4


class ReviewedMove(NamedTuple):
    #: The deal just before it.
    state: State
    played: Move
    weighed: Weighed
    #: After it, how far ahead each side is in the game, or may expect to be after this deal.
    margins: list[float]

    @property
    def number(self) -> int:
        return self.state.moves_made + 1

    @property
    def is_exact(self) -> bool:
        return self.weighed.margin is not None

    @property
    def is_marked(self) -> bool:
        lost, noise = self.weighed.lost, self.weighed.noise
        return lost > 0 if self.is_exact else lost >= max(1, _CLEAR * noise)


class ReviewedDeal(NamedTuple):
    deal: DealVerdict
    moves: list[ReviewedMove]
    #: Why it is skipped, or the rest of a deal that was won in mid-hand.
    skipped: str | None = None


class Review(NamedTuple):
    verdict: Verdict
    deals: list[ReviewedDeal]
    #: Why none of it is reviewed, if that has another cause than its deals.
    refusal: str | None = None


def _why_skipped(deal: DealVerdict) -> str | None:
    replay = deal.replay
    if deal.number is None:
        return _("a position is only a part of a deal")
    if deal.record.void or deal.is_after_the_end:
        return _("it does not count")
    if not (replay and deal.record.moves):
        return _("its moves were not recorded")
    if replay.stop or any(at.foul.cause is not Cause.FALSE_SWEEP for at in replay.fouls):
        return _("it has a move that breaks the rules, or an error")
    if replay.gap:
        return _("a move or a card in it was not seen")
    if not replay.is_complete and deal.basis != "taken":
        return _("it was not played to its end")
    return None


def _view_before(index: int, replay: Replay) -> View:
    state = replay.states[index]
    hands = [Hand(0, state.cards_held_by(seat)) for seat in range(state.setup.players)]
    hands[state.turn] = replay.hands.of(state.turn, index)
    return View(replay.states[: index + 1], hands)


def _moves_of(deal: DealVerdict, replay: Replay) -> Iterator[ReviewedMove]:
    budget, sides = Budget("reviews", limit=_MOST_STEPS), replay.setup.sides
    for index, (state, after) in enumerate(pairwise(replay.states)):
        if replay.hands.of(state.turn, index).unknown:
            return
        view, played = _view_before(index, replay), replay.record.move_at(index)
        weighed = weigh(view, deal.stakes, Random(f"review/{view.unseen}"), played, budget)
        if wins_the_game(state, played, deal.before, deal.stakes):
            own = None if weighed.margin is None else weighed.margin - weighed.lost
            weighed = Weighed(played, margin=own)
        points = expected_points(after, deal.stakes)
        margins = [margin_of(points, side, deal.stakes.away) for side in range(len(sides))]
        if weighed.margin is not None and len(sides) == 2:
            own = weighed.margin - weighed.lost
            margins = [-own, own] if side_of(sides, state.turn) else [own, -own]
        ahead = [
            own + margin_of(deal.before.points, side, deal.stakes.away)
            for side, own in enumerate(margins)
        ]
        yield ReviewedMove(state, played, weighed, ahead)


def review_deal(deal: DealVerdict) -> ReviewedDeal:
    if (why := _why_skipped(deal)) or not deal.replay:
        return ReviewedDeal(deal, [], why)
    try:
        moves = list(_moves_of(deal, deal.replay))
    except OutOfSteps:
        return ReviewedDeal(deal, [], _("it would take too long"))
    is_whole = len(moves) == len(deal.record.moves)
    return ReviewedDeal(deal, moves, None if is_whole else _("the last hands were not shown"))


def why_not_reviewed(verdict: Verdict, is_being_played: bool = False) -> str | None:
    if is_being_played:
        return _("this game of an event is still being played")
    if not verdict.rules or len(verdict.game.sides) < 2:
        return _("it cannot be judged as a game")
    return None if verdict.deals else _("its moves were not recorded")


def review_of(
    verdict: Verdict, is_being_played: bool = False, tell: Callable[[float], None] | None = None
) -> Review:
    """`tell` gets the share that is done, after each deal."""
    if why := why_not_reviewed(verdict, is_being_played):
        return Review(verdict, [], why)
    deals = []
    for deal in verdict.deals:
        deals.append(review_deal(deal))
        if tell:
            tell(len(deals) / len(verdict.deals))
    return Review(verdict, deals)
