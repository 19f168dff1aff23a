"""From a tournament's games to its table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from casino_notation import Game
from referee.judging import judge_by
from referee.judging.rules_tag import read_rules

from ..players.roster import roster_of
from .ranking import DEFAULT_TIE_BREAKS, read_match_points, read_tie_breaks, standings_json


def standings(
    games: Iterable[Game],
    points: Sequence[float] = (2, 1, 0),
    roster: Mapping[str, Iterable[str]] | None = None,
    rules: str | None = None,
    tie_breaks: Sequence[str] = DEFAULT_TIE_BREAKS,
) -> dict[str, Any]:
    """The table for some games, as `casino standings --format json` gives it.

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
    return standings_json(verdicts, scale, names, order)
