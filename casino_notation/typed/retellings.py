"""Finds the games that a file may hold twice: those that are quoted in a reply, or corrected."""

import re
from itertools import pairwise

from ..model import Game
from .extent import Stretch
from .readings import is_one_of
from .title import OF_A_MAIL

_RULED = re.compile(r"\s*(?:--|__)")


def heads_a_retelling(game: Game, stretch: Stretch) -> bool:
    """Whether its afterword heads corrections, or a mail that is quoted with no > before it."""
    if not any(found.code == "stray-text" for found in game.findings):
        return False
    below = [text[:80] for number, text in stretch if number > game.heading.line]
    is_a_mail = any(_RULED.match(one) and OF_A_MAIL.match(other) for one, other in pairwise(below))
    return is_a_mail or any(map(_marks_a_correction, below))


def _marks_a_correction(text: str) -> bool:
    return is_one_of(text, "outcomes", "corrected", "correction")


def is_quoted_or_corrected(game: Game) -> bool:
    is_corrected = any(_marks_a_correction(entry.comment) for entry in game.tags if entry.comment)
    return is_corrected or game.heading.text.lstrip().startswith(">")
