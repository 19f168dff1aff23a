"""The order and the titles of rounds, which are known by their keys in an `Occasion`."""

import re
from collections.abc import Iterable

from casino_notation.messages.language import _


def is_number(key: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,9}", key))


def in_order(keys: Iterable[str]) -> list[str]:
    """The numbered rounds, then those with names as they came, and last the games with none."""
    return sorted(keys, key=lambda key: (0, int(key)) if is_number(key) else (1, not key))


def round_title(key: str, written: str | None) -> str:
    if not (key and written):
        return _("No round")
    return _("Round {round}", round=key) if is_number(key) else written
