"""Plays seeded, plausible, legal games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from casino_notation import Game, limits
from casino_notation.model import Cards, Deal, Entry, Heading, Move, Points
from casino_notation.model.cards import cards_in

from ..game import dealing
from ..game.legal import candidates, legal_among
from ..game.outcomes import after_deal
from ..game.play import apply
from ..game.rules import Rules
from ..game.scoring import count_deal, takings_in
from ..game.state import State, before_dealing
from ..game.totals import Totals
from ..game.worth import worth_of
from .lines import SEATS, closing_lines, new_game

#: How many moves of each kind a simulated player thinks about.
_CONSIDERED = 6
_LINES_IN_A_DEAL = 70


def _choose(state: State, random: Random) -> Move:
    hand = state.hand_of(state.turn)
    moves = [
        move
        for kind in candidates(state, hand, cards_in(hand.cards))
        for move in islice(legal_among(state, kind, hand), _CONSIDERED)
    ]
    return max(moves, key=lambda move: worth_of(state, move) + 3 * random.random())


def _play_deal(state: State, random: Random, hands: bool) -> tuple[list[Entry], State]:
    pack = dealing.shuffled(random)
    table = dealing.table_from(pack, state)
    entries, state = [Entry(Cards("table", table))], dealing.with_table(state, table)
    while not state.is_over:
        for seat, cards in dealing.hands_from(pack, state):
            entries += [Entry(Cards("hand", cards), seat)] * hands
            state = dealing.with_hand(state, seat, cards)
        for _ in range(state.setup.moves_in_a_hand):
            move = _choose(state, random)
            entries.append(Entry(move, state.turn))
            state = apply(state, move)
    return entries, state


def simulate_game(
    rules: Rules,
    names: Sequence[str],
    seed: str,
    teams: bool = False,
    hands: bool = False,
    tags: Sequence[str] = (),
) -> Game:
    """One whole game. `hands` writes Hand lines, and `tags` are more lines for its top."""
    random, game = Random(seed), new_game(names, rules, teams, tags)
    totals = Totals((0,) * len(game.sides))
    deals: list[Deal] = []
    while not totals.finished and (len(deals) + 2) * _LINES_IN_A_DEAL < limits.GAME_LINES:
        start = before_dealing(rules, game.sides, leader=len(deals) % len(names))
        entries, state = _play_deal(start, random, hands)
        count = count_deal(rules, takings_in(state), totals.stakes(rules))
        totals = after_deal(totals, count, state)
        entries.append(Entry(Points("score", count.points)))
        if totals.finished:
            entries += closing_lines(game, rules, totals)
        deals.append(Deal(Entry(Heading("deal", len(deals) + 1)), tuple(entries)))
    return replace(game, deals=tuple(deals))


def simulate(
    rules: Rules, players: int, games: int, seed: int, teams: bool, hands: bool
) -> Iterator[Game]:
    for number in range(1, games + 1):
        tags = [f"Game {number}", f"Note: simulated, seed {seed}"]
        yield simulate_game(rules, SEATS[players], f"{seed}/{number}", teams, hands, tags)
