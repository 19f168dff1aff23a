"""What is safe in the piles of a deal that is partly unknown or disputed, and what is open."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from casino_notation.model import Action, Entry, Pile, side_of
from casino_notation.model.cards import PACK, SPADES, mask_of, repeated
from referee.game.fouls import Cause
from referee.game.open_deal import OpenDeal, open_after
from referee.game.scoring import Takings
from referee.game.state import State
from referee.judging.claims.deal_score import Scored
from referee.judging.claims.leads import leads_in
from referee.judging.claims.pile_lines import Piles, listed, piles_in, pooled, size_of, spades_of
from referee.judging.claims.piles import takings_from_piles
from referee.judging.deal_verdict import DealVerdict
from referee.judging.play.deal_record import DealRecord, rulings_in
from referee.judging.play.replay import Replay
from referee.messages.remarks import MISCOUNTED_PILES, Remark


class InDoubt(NamedTuple):
    #: The deal up to where it is in doubt.
    state: State
    open: OpenDeal
    #: Whether some of its ways may be ones that no play could give, since moves were seen.
    is_cautious: bool


class DealToCount(NamedTuple):
    verdict: DealVerdict
    replay: Replay | None
    #: Several, if its Score lines differ.
    scores: list[Scored]
    doubt: InDoubt | None = None

    @property
    def is_open(self) -> bool:
        return bool(self.doubt) or len(self.scores) > 1


def is_disputed(replay: Replay) -> bool:
    """Whether an error puts the cards in doubt. A false sweep is only a false claim."""
    return any(at.foul.cause is not Cause.FALSE_SWEEP for at in replay.errors)


def in_doubt(replay: Replay) -> InDoubt:
    piles = piles_in(replay.record) or _piles_set_aside(replay.record)
    state = _safe_state(replay)
    by_the_moves = InDoubt(state, open_after(state), is_cautious=bool(state.moves_made))
    if not piles or is_disputed(replay):
        return by_the_moves
    fault = takings_from_piles(replay) if replay.record.named("pile") else None
    if isinstance(fault, Remark) and fault.kind != MISCOUNTED_PILES:
        return by_the_moves
    found = _by_the_piles(piles, replay.record.named("leftovers"), state)
    is_sound = min(found.cards, found.spades) >= 0
    return InDoubt(state, found, found.is_uncounted) if is_sound else by_the_moves


def _piles_set_aside(record: DealRecord) -> Piles:
    """Those that a smudge has kept from counting, but not those that were taken back."""
    written = record.written.entries
    back = max(
        (e.line for e, ruling in rulings_in(written) if ruling.action is Action.BACK), default=0
    )
    return [(e, e.statement) for e in written if isinstance(e.statement, Pile) and e.line > back]


def _safe_state(replay: Replay) -> State:
    state = replay.undisputed
    if replay.stop and replay.stop.foul.cause in (Cause.SEEN_BEFORE, Cause.NOT_ON_TABLE):
        # The slip may be where this card was written first.
        doubted = 1 << replay.stop.foul.card
        captures = tuple(c._replace(cards=c.cards & ~doubted) for c in state.captures)
        return replace(state, captures=captures)
    return state


def _by_the_piles(piles: Piles, leftovers: Sequence[Entry], state: State) -> OpenDeal:
    """Cards that the piles lack may be in any of them, and so may those that they have too many."""
    setup, seen = state.setup, open_after(state)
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
    unsaid = tuple(most * (own < max(lines)) for own, most in zip(lines, seen.sweeps, strict=True))
    in_all = min(sum(unsaid), seen.sweeps_in_all)
    is_uncounted = not (of_cards.is_counted and of_spades.is_counted)
    may_be_last = tuple(claims) or seen.lasts
    return OpenDeal(tuple(safe), prizes, may_be_last, unsaid, in_all, seen.playing, is_uncounted)
