"""File names that every system and web host takes, whatever users have called things."""

import re
import unicodedata

_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "ð": "d", "þ": "th", "đ": "d", "ł": "l"})
_LONGEST = 48
#: Windows keeps all but the first for its devices, with any ending.
_RESERVED = (
    "index",
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{d}{n}" for d in ("com", "lpt") for n in range(10)),
)


class Names:
    """Gives out the names in one folder, each once. They are lower-case ASCII."""

    def __init__(self) -> None:
        self._last = dict.fromkeys(_RESERVED, 1)

    def new(self, text: str, otherwise: str) -> str:
        letters = unicodedata.normalize("NFKD", text.casefold().translate(_LETTERS))
        plain = "".join(c for c in letters if not unicodedata.combining(c)).lower()
        name = stem = "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST].rstrip("-") or otherwise
        while name in self._last:
            self._last[stem] += 1
            name = f"{stem}-{self._last[stem]}"
        self._last[name] = 1
        return name
