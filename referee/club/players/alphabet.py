"""The order of names in a list."""

import re

from casino_notation.text.names import name_key, without_accents

#: The letters after z. Those of one place are sorted as one letter.
_AFTER_Z = {"sv": ("å", "äæ", "öø"), "nb": ("æä", "øö", "å")}
_OTHER_LETTERS = str.maketrans({"ð": "d", "đ": "d", "þ": "th", "ł": "l", "ü": "y"})


def alphabet_of(language: str) -> str:
    """Most names here are Nordic, so an English list too has Æ, Ø and Å at its end."""
    return "sv" if language in ("sv", "fi") else "nb"


def in_alphabet(name: str, language: str) -> tuple[str, str]:
    """A key to sort names by. Numbers go by their value."""
    alphabet, key = alphabet_of(language), name_key(name).translate(_OTHER_LETTERS)
    if alphabet == "nb":
        key = key.replace("aa", "å")
    places = {ord(c): "{|}"[at] for at, same in enumerate(_AFTER_Z[alphabet]) for c in same}
    plain = without_accents(key.translate(places))
    return re.sub("[0-9]+", lambda number: number[0].zfill(12), plain), name
