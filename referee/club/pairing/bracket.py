"""A knock-out's bracket, worked out from its boards. Those of round 1 give the places in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .situation import MatchRules, Met


@dataclass
class Match:
    #: The upper side and the lower. None is a place that is empty, or not yet filled.
    sides: list[str | None]
    #: Whether it is known who plays it.
    is_set: bool = False
    games: list[Met] = field(default_factory=list)
    is_decided: bool = False
    winner: str | None = None

    @property
    def players(self) -> list[str]:
        return list(filter(None, self.sides))

    @property
    def is_open(self) -> bool:
        return self.is_set and not self.is_decided

    @property
    def loser(self) -> str | None:
        return next((side for side in self.players if self.winner not in (side, None)), None)

    def wins(self, side: str | None) -> int:
        return sum(
            len(game.sides) > 1 and game.is_over and game.winner == side for game in self.games
        )

    def takes(self, game: Met) -> bool:
        return self.is_open and set(game.sides) == set(self.players)

    def add(self, game: Met, best_of: int) -> None:
        self.games.append(game)
        is_enough = (
            len(game.sides) == 1 or game.is_given_away or 2 * self.wins(game.winner) > best_of
        )
        if game.is_over and (game.is_lost_by_all or (game.winner and is_enough)):
            self.is_decided, self.winner = True, game.winner


class Bracket:
    def __init__(self, rounds: Sequence[Sequence[Met]], rules: MatchRules, boards: int = 1) -> None:
        """Round 1 had at least so many `boards`. The match of one that is missing is never set."""
        self.rules = rules
        first = {game.place[1]: game.sides for game in (rounds[0] if rounds else ())}
        depth = (max([boards, *first]) - 1).bit_length()
        #: The matches of each stage, from the top of the bracket down. The last is the final.
        self.stages = [[Match([None, None]) for _ in range(2**n)] for n in range(depth, -1, -1)]
        self.third = Match([None, None]) if rules.has_third_place and depth else None
        #: The boards that fit no match, since a result before them has been corrected.
        self.undone: list[Met] = []
        for number, match in enumerate(self.stages[0], 1):
            match.sides, match.is_set = [*first.get(number, ()), None, None][:2], number in first
        self._move_on()
        for games in rounds:
            due = {
                side: match for match in self.matches() if match.is_open for side in match.players
            }
            for game in games:
                found = due.get(game.sides[0]) if game.sides else None
                if found and found.takes(game):
                    found.add(game, rules.best_of)
                else:
                    self.undone.append(game)
            self._move_on()

    def matches(self) -> Iterator[Match]:
        yield from (match for stage in self.stages for match in stage)
        yield from filter(None, [self.third])

    def _move_on(self) -> None:
        for earlier, stage in zip([None, *self.stages], self.stages, strict=False):
            for place, match in enumerate(stage):
                if earlier:
                    feeders = earlier[2 * place : 2 * place + 2]
                    match.sides = [feeder.winner for feeder in feeders]
                    match.is_set = all(feeder.is_decided for feeder in feeders)
                match.is_decided |= match.is_set and not match.players
        if self.third:
            self.third.sides = [semi_final.loser for semi_final in self.stages[-2]]
            self.third.is_set = self.stages[-1][0].is_set
            if self.third.is_set and len(self.third.players) < 2:
                self.third.is_decided = True
                self.third.winner = next(iter(self.third.players), None)

    @property
    def champion(self) -> str | None:
        return self.stages[-1][0].winner

    def due(self) -> list[Match]:
        """The open matches of the earliest stage that has any. Third place goes with the final."""
        stages = [*self.stages[:-1], [*self.stages[-1], *filter(None, [self.third])]]
        return next(filter(None, ([m for m in stage if m.is_open] for stage in stages)), [])

    def reached(self) -> dict[str, tuple[int, bool]]:
        """For each side, its last stage, and whether it is still in or has won third place.

        The champion has reached the stage after the final.
        """
        found = {
            side: (number, not match.is_decided)
            for number, stage in enumerate(self.stages)
            for match in stage
            for side in match.players
        }
        if self.champion:
            found[self.champion] = len(self.stages), True
        if self.third and self.third.winner:
            found[self.third.winner] = len(self.stages) - 2, True
        return found
