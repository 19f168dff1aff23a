"""From a tournament's games to its standings."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from casino_notation import Game
from referee.judging import judge_by
from referee.judging.rules_tag import read_rules

from ..players.roster import roster_of
from .counting import Heap, count_games
from .ranking import Scoring, standings_of
from .scores import read_match_points
from .tie_breaks import DEFAULT_TIE_BREAKS, read_tie_breaks


def standings(
    games: Iterable[Game],
    points: Sequence[float] = (2, 1, 0),
    roster: Mapping[str, Iterable[str]] | None = None,
    rules: str | None = None,
    tie_breaks: Sequence[str] = DEFAULT_TIE_BREAKS,
) -> dict[str, Any]:
    """The standings for some games, as `casino standings --format json` gives them.

    `points` are the match points for a win, a draw and a loss, and `roster` gives each player's
    aliases. `rules` is as for `judge`, and `tie_breaks` names the tie-breaks in their order.
    A bad value for any of them raises `ValueError`.
    """
    scale = read_match_points(points if isinstance(points, str) else ",".join(map(str, points)))
    names = None if roster is None else roster_of(roster)
    order = read_tie_breaks(
        tie_breaks if isinstance(tie_breaks, str) else ",".join(map(str, tie_breaks))
    )
    chosen = None if rules is None else read_rules(rules)
    verdicts = (judge_by(game, chosen, with_notes=False) for game in games)
    return dict(standings_of(count_games([Heap(verdicts)], names), Scoring(scale, order)))
