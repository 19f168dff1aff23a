"""What is safe in the piles of a deal that is partly unknown or disputed, and what is open."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from casino_notation.model import Entry, Pile, side_of
from casino_notation.model.cards import PACK, SPADES, mask_of, repeated

from ...game.fouls import Cause
from ...game.scoring import Takings, card_points, last_side, sweep_may_count, takings_in
from ...game.state import State
from ...judging.deal_record import DealRecord, rulings_in
from ...judging.leads import leads_in
from ...judging.pile_lines import Piles, listed, piles_in, pooled, size_of, spades_of
from ...judging.piles import takings_from_piles
from ...judging.placing import ProblemAt
from ...judging.replay import Replay
from ...messages import piles as pile_problems

#: After these the Pile lines still say something: only a count is off, or a card unplaced.
_MISCOUNTS = (
    pile_problems.not_a_pack,
    pile_problems.not_all_spades,
    pile_problems.prize_missing,
    pile_problems.spades_not_given,
    pile_problems.listed_twice,
    pile_problems.nobody_last,
    pile_problems.several_last,
    pile_problems.nobody_most,
    pile_problems.several_most,
    pile_problems.most_and_level,
    pile_problems.level_alone,
)


class OpenDeal(NamedTuple):
    #: The deal up to where it is in doubt, and the least that each side has taken.
    state: State
    safe: list[Takings]
    #: The scoring cards that are in no pile yet.
    prizes: int
    #: The sides that may have captured last.
    lasts: list[int | None]
    #: The most sweeps that each side, and all together, may have made since.
    sweeps: list[int]
    sweeps_in_all: int = 0
    #: Whether the open spades and prizes may be among the safe cards, since nobody counted.
    is_uncounted: bool = False

    @property
    def cards(self) -> int:
        """How many cards are open. The prizes and the spades may be among them."""
        return PACK.bit_count() - sum(taken.size for taken in self.safe)

    @property
    def spades(self) -> int:
        return SPADES.bit_count() - sum(taken.spades for taken in self.safe)


def is_disputed(replay: Replay) -> bool:
    """Whether an error puts the cards in doubt. A false sweep is only a false claim."""
    return any(at.foul.cause is not Cause.FALSE_SWEEP for at in replay.errors)


def open_deal(replay: Replay) -> OpenDeal:
    piles = piles_in(replay.record) or _piles_set_aside(replay.record)
    by_the_moves = _by_the_moves(replay)
    if not piles or is_disputed(replay):
        return by_the_moves
    fault = takings_from_piles(replay) if replay.record.named("pile") else None
    if isinstance(fault, ProblemAt) and fault.problem.kind not in _MISCOUNTS:
        return by_the_moves
    return _by_the_piles(piles, replay.record.named("leftovers"), by_the_moves)


def _piles_set_aside(record: DealRecord) -> Piles:
    """Those that a smudge has kept from counting, but not those that were taken back."""
    written = record.written.entries
    back = max((e.line for e, ruling in rulings_in(written) if ruling.action == "back"), default=0)
    return [(e, e.statement) for e in written if isinstance(e.statement, Pile) and e.line > back]


def _by_the_moves(replay: Replay) -> OpenDeal:
    errors = [at for at in replay.errors if at.foul.cause is not Cause.FALSE_SWEEP]
    state = (
        errors[0].state
        if errors and errors[0].state.moves_made < len(replay.states)
        else replay.last
    )
    if replay.stop and replay.stop.foul.cause in (Cause.SEEN_BEFORE, Cause.NOT_ON_TABLE):
        # The slip may be where this card was written first.
        doubted = 1 << replay.stop.foul.card
        captures = tuple(c._replace(cards=c.cards & ~doubted) for c in state.captures)
        state = replace(state, captures=captures)
    setup, safe = state.setup, takings_in(state)
    unseen = range(state.moves_made, setup.moves_in_all)
    movers = [side_of(setup.sides, setup.order[move]) for move in unseen]
    counting = [
        side for side, move in zip(movers, unseen, strict=True) if sweep_may_count(state, move)
    ]
    prizes = mask_of(card_points(setup.rules)) & ~sum(taken.cards for taken in safe)
    lasts: list[int | None] = [*dict.fromkeys([*movers, last_side(state)])]
    sweeps = [counting.count(side) for side in range(len(safe))]
    # The move after a sweep has nothing to take.
    return OpenDeal(
        state,
        safe,
        prizes,
        [s for s in lasts if s is not None] or [None],
        sweeps,
        (len(counting) + 1) // 2,
    )


def _by_the_piles(piles: Piles, leftovers: Sequence[Entry], seen: OpenDeal) -> OpenDeal:
    """Cards that the piles lack may be in any of them, and so may those that they have too many."""
    setup = seen.state.setup
    twice = repeated(card for _, pile in piles for card in pile.cards)
    over = max(sum(size_of(pile) for _, pile in piles) - PACK.bit_count(), 0)
    spades_over = max(sum(spades_of(pile) for _, pile in piles) - SPADES.bit_count(), 0)
    prizes = seen.prizes & ~(listed(piles) & ~twice)
    of_cards, of_spades = leads_in(piles, setup.sides)
    safe = []
    for side, before in enumerate(seen.safe):
        own = [pile for _, pile in pooled(piles, setup.sides, side)]
        said_cards = of_cards.fewest(side, prizes.bit_count())
        said_spades = of_spades.fewest(side, (prizes & SPADES).bit_count())
        cards = mask_of(card for pile in own for card in pile.cards) & ~twice & seen.prizes
        sweeps = max(sum(pile.sweeps or 0 for pile in own), len(before.sweeps))
        safe.append(
            Takings(
                max(sum(map(size_of, own)) - over, before.size, said_cards),
                max(sum(map(spades_of, own)) - spades_over, before.spades, said_spades),
                cards | before.cards,
                (None,) * min(sweeps, setup.moves_in_all),
                False,
            )
        )
    lasts = [entry for entry, pile in piles if pile.last] + [*leftovers]
    claims = {side_of(setup.sides, entry.seat or 0) for entry in lasts}
    # A side whose line is missing has not said how many sweeps it made.
    lines = [sum(entry.seat in seats for entry, _ in piles) for seats in setup.sides]
    unsaid = [most * (own < max(lines)) for own, most in zip(lines, seen.sweeps, strict=True)]
    in_all = min(sum(unsaid), seen.sweeps_in_all)
    is_uncounted = not (of_cards.is_counted and of_spades.is_counted)
    found = OpenDeal(
        seen.state, safe, prizes, [*claims] or seen.lasts, unsaid, in_all, is_uncounted
    )
    return found if min(found.cards, found.spades) >= 0 else seen
