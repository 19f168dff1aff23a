"""How far ahead a side is in a deal: its points less the average of the others'."""

from collections.abc import Collection, Sequence
from math import exp, sqrt

from casino_notation.model.cards import PACK, SPADES

from ..game.scoring import Stakes, card_points, count_deal, is_played_out, takings_in
from ..game.state import State

#: How much the lead in cards and in spades still swings, for each root of those not yet taken.
_SWING_IN_CARDS, _SWING_IN_SPADES = 1.0, 0.62


def margin_of(points: Sequence[float], side: int, away: Collection[int] = ()) -> float:
    others = [each for other, each in enumerate(points) if other != side and other not in away]
    return points[side] - sum(others) / len(others)


def _chances(counts: list[int], left: int, swing: float) -> list[float]:
    """Each side's chance to end with the most."""
    spread, most = swing * sqrt(left) + 0.1, max(counts)
    odds = [exp((count - most) / spread) for count in counts]
    return [each / sum(odds) for each in odds]


def expected_points(state: State, stakes: Stakes) -> Sequence[float]:
    """The count of a deal that is played out. Before that, what each side's pile promises."""
    rules, takings = state.setup.rules, takings_in(state)
    if is_played_out(state):
        return count_deal(rules, takings, stakes).points
    left = PACK & ~sum(taken.cards for taken in takings)
    cards = _chances([t.size for t in takings], left.bit_count(), _SWING_IN_CARDS)
    spades = _chances([t.spades for t in takings], (left & SPADES).bit_count(), _SWING_IN_SPADES)
    prizes, sweep = card_points(rules).items(), rules.sweeps * stakes.sweeps_count
    return [
        for_cards * (rules.most_cards + stakes.cards)
        + for_spades * (rules.most_spades + stakes.spades)
        + sum([worth for card, worth in prizes if taken.cards >> card & 1])
        + sweep * len(taken.sweeps)
        for taken, for_cards, for_spades in zip(takings, cards, spades, strict=True)
    ]
