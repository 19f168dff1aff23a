"""The rules of play that need the hand: an owner must hold a card for each build (8 and 12)."""

from typing import NamedTuple

from casino_notation.model import BUILD, TRAIL, UNSEEN, Move, partner_of
from casino_notation.model.cards import cards_in

from .fouls import Cause, Foul
from .state import Build, Hand, State, builds_used
from .values import Values


class Duties(NamedTuple):
    """How a player stands after a move, if the hand is not known to hold all that it must."""

    #: Who owns the build that the move made, as `Build` has it.
    owner: int | None
    either_of: tuple[int, ...]
    #: The value that the move built, if any, and the owned values for which no card is shown.
    built: int | None
    unproved: list[int]
    #: The owned values for which there can be no card.
    lost: list[int]

    @property
    def foul(self) -> Foul | None:
        if self.built is not None and self.built in self.lost:
            return Foul(Cause.BUILT_WITHOUT_CARD, number=self.built)
        return Foul(Cause.CARD_NOT_KEPT, number=self.lost[0]) if self.lost else None


def duties_after(
    state: State, move: Move, used: tuple[Build, ...], hand: Hand | None
) -> Duties | None:
    """None if the player is seen to hold a card for each build that they then own."""
    seat, kept = state.turn, []
    for build in state.builds:
        if build.owner == seat and build not in used and build.value not in kept:
            kept.append(build.value)
    built = move.value if move.kind == BUILD else None
    owned = kept if built is None or built in kept else [*kept, built]
    if not owned or move.kind == UNSEEN:
        return None
    values, hand = state.setup.rules.values, hand or state.hand_of(seat)
    unproved = without_card(values, owned, hand.cards & ~move.played)
    if not unproved:
        return None
    left = hand.without(move.played)
    lost = without_card(values, owned, left.cards | left.possible)
    partner = partner_of(state.setup.sides, seat)
    if built not in unproved or partner is None or not _adds_for(state, partner, move, used):
        return Duties(seat, (), built, unproved, lost)
    # Without the card the partner stays its owner. While the hand is unknown, so is the owner.
    owner, either_of = (partner, ()) if built in lost else (None, (seat, partner))
    unproved = without_card(values, kept, left.cards)
    lost = without_card(values, kept, left.cards | left.possible)
    return Duties(owner, either_of, built, unproved, lost)


def doubt_in(state: State, move: Move, hand: Hand | None = None) -> Foul | None:
    """A duty that a move breaks or keeps, for all that is known of the hand."""
    duties = duties_after(state, move, builds_used(state, move), hand)
    if duties and duties.unproved:
        value = move.value if duties.built in duties.unproved else duties.unproved[0]
        return Foul(Cause.CARD_UNPROVED, number=value)
    if move.kind == TRAIL and not state.setup.rules.owner_trails:
        for build in state.builds:
            if state.turn in build.either_of:
                return Foul(Cause.OWNER_UNPROVED, number=build.value)
    return None


def without_card(values: Values, owned: list[int], cards: int) -> list[int]:
    """The values that are left over when each in turn gets a card of its own."""
    kept: list[int] = []
    lacking = []
    for value in owned:
        takers = values.takers.get(value, 0) & cards
        if takers and (not kept or _matched([*kept, takers])):
            kept.append(takers)
        else:
            lacking.append(value)
    return lacking


def _matched(wanted: list[int]) -> bool:
    """Whether each of these sets can give a different card."""
    if not wanted:
        return True
    first, *rest = wanted
    return any(_matched([cards & ~(1 << card) for cards in rest]) for card in cards_in(first))


def _adds_for(state: State, partner: int, move: Move, used: tuple[Build, ...]) -> bool:
    """Whether the move adds to what may be the partner's build, where that needs no card."""
    return state.setup.rules.partner_builds and any(
        partner in (build.owner, *build.either_of) and build.value == move.value for build in used
    )
