"""A bounded cache for the reader's inner loop."""

from collections.abc import Callable
from typing import TypeVar

V = TypeVar("V")

LONGEST_KEY = 120


class Memo(dict[str, V]):
    """`memo[text]` is `work(text)`, remembered.

    Unlike `lru_cache` it bounds the size of the keys as well as their number, which matters
    when they come from a user's file.
    """

    def __init__(self, work: Callable[[str], V], size: int) -> None:
        self._work = work
        self._size = size

    def __missing__(self, text: str) -> V:
        value = self._work(text)
        if len(text) <= LONGEST_KEY:
            if len(self) >= self._size:
                self.clear()
            self[text] = value
        return value
