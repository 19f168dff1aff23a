"""The words that people write in place of an opponent."""

from functools import lru_cache

from .names import plain_words

_NOBODY = {"bye", "walkover", "wo", "frirunde", "oversidder"}


@lru_cache(maxsize=1024)
def means_nobody(name: str) -> bool:
    """Whether a name is a word for a bye. `Wo`, spelt so, is a name."""
    return name != "Wo" and "".join(plain_words(name)) in _NOBODY
