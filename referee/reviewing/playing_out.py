"""Plays on greedily, a little past the end of the hand, to see what a move leads to."""

from functools import lru_cache
from itertools import islice

from casino_notation.model import BUILD, TRAIL, Move, make_move, side_of
from casino_notation.model.cards import PACK, SPADES, cards_in

from ..game.choices import capture_choices
from ..game.dealing import hands_from
from ..game.hidden import Dealt
from ..game.legal import legal_moves
from ..game.play import apply, why_not
from ..game.scoring import Stakes, card_points
from ..game.state import Build, State, cards_moved
from .margins import expected_points, margin_of

#: The moves that are played into the next hand, and the most that are played in all.
_INTO_THE_NEXT, _MOST_MOVES = 1, 9
#: How many of a card's captures are looked at, and from how many groups of each total.
_CAPTURES, _GROUPS = 12, 6
#: A build is taken to bring in this share of what it holds.
_BUILDS = 0.7
_TRAILS = [make_move(TRAIL, card) for card in cards_in(PACK)]


class Player:
    """Takes what is worth most, and else trails what is worth least.

    Only the side that is weighed builds, and only with one card on another.
    """

    def __init__(self, state: State, stakes: Stakes) -> None:
        setup, made = state.setup, state.moves_made
        rules, self.stakes, self.side = setup.rules, stakes, side_of(setup.sides, state.turn)
        self.seats = setup.sides[self.side]
        prizes = card_points(rules)
        #: Roughly, the points that each card is worth in a pile.
        self.worths = [
            prizes.get(card, 0)
            + 0.01
            + rules.most_cards / 12
            + (SPADES >> card & 1) * rules.most_spades / 4
            for card in cards_in(PACK)
        ]
        self.sweep = rules.sweeps * stakes.sweeps_count
        end = made - made % setup.moves_in_a_hand + setup.moves_in_a_hand
        self.end = (
            min(end + _INTO_THE_NEXT, made + _MOST_MOVES) if end < setup.moves_in_all else end
        )
        self._captures: dict[tuple[int, tuple[Build, ...], int], list[tuple[float, Move]]] = {}
        self._worth = lru_cache(maxsize=None)(
            lambda cards: sum(self.worths[c] for c in cards_in(cards))
        )

    def gain(self, state: State, move: Move) -> float:
        """What a capture takes, or what a build puts at stake."""
        moved = cards_moved(state, move)
        return self._worth(moved | move.played) + self.sweep * (moved == state.table.cards)

    def _builds(self, state: State, cards: list[int]) -> list[tuple[float, Move]]:
        """Each card on one loose card, for another card in the hand."""
        values, found = state.setup.rules.values, []
        wanted = {value: card for card in cards for value in values.capturing[card]}
        for card in cards if state.setup.rules.builds else ():
            for other in cards_in(state.loose) if values.lying[card] else ():
                for value in values.lying[other][:1]:
                    if wanted.get(total := value + values.lying[card][0], card) != card:
                        gain = _BUILDS * (self.worths[card] + self.worths[other])
                        found.append((gain, make_move(BUILD, card, ((other,),), total)))
        return found

    def _move(self, state: State) -> Move | None:
        cards, options = cards_in(state.hands[state.turn] or 0), []
        for card in cards:
            if (key := (state.loose, state.builds, card)) not in self._captures:
                found = islice(capture_choices(state, card, _GROUPS), _CAPTURES)
                self._captures[key] = [(self.gain(state, move), move) for move in found]
            options += self._captures[key]
            options.append((-self.worths[card], _TRAILS[card]))
        if len(cards) > 1 and state.turn in self.seats:
            options += self._builds(state, cards)
        options.sort(key=lambda option: -option[0])
        liked = next((move for _gain, move in options if not why_not(state, move)), None)
        return liked or (next(legal_moves(state), None) if cards else None)

    def margin_after(self, move: Move, dealt: Dealt) -> float:
        state = apply(dealt.state, move)
        while state.moves_made < self.end:
            if state.starts_a_hand:
                hands = dict(hands_from(dealt.pack, state))
                seats = range(state.setup.players)
                state = state.with_hands(
                    tuple(sum(1 << c for c in hands.get(s, ())) for s in seats)
                )
            if (reply := self._move(state)) is None:
                break
            state = apply(state, reply)
        return margin_of(expected_points(state, self.stakes), self.side, self.stakes.away)
