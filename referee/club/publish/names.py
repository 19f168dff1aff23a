"""File names that every system and web host takes, whatever users have called things."""

import re

from casino_notation.text.names import PLAIN_LETTERS, without_accents

_LONGEST = 48
#: Windows keeps all but the first for its devices, with any ending.
_RESERVED = ["index", "con", "prn", "aux", "nul"]
_RESERVED += [f"{device}{number}" for device in ("com", "lpt") for number in range(10)]


class Names:
    """Gives out the names in one folder, each once. They are lower-case ASCII."""

    def __init__(self) -> None:
        self._last = dict.fromkeys(_RESERVED, 1)

    def new(self, text: str, otherwise: str) -> str:
        plain = without_accents(text.casefold().translate(PLAIN_LETTERS)).lower()
        name = stem = "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST].rstrip("-") or otherwise
        while name in self._last:
            self._last[stem] += 1
            name = f"{stem}-{self._last[stem]}"
        self._last[name] = 1
        return name
