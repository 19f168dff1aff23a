"""Settling disputes. This edits records and judges them again, and adds no rule of its own."""

from typing import Any

from casino_notation import Game

from ..judging.rules_tag import read_rules
from .case import cases


def dispute(game: Game, other: Game | None = None, rules: str | None = None) -> dict[str, Any]:
    """The arbiter's report, as one game of `casino dispute --format json`.

    `other` is a second sheet of the same game, and `rules` is as for `judge`.
    """
    chosen = None if rules is None else read_rules(rules)
    return dict(next(cases([game], [other] if other else [], chosen)).report)
