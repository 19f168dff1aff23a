"""Knows our own text reports by their wording, in every language that we speak."""

import re
from functools import lru_cache

from casino_notation.messages.language import _, languages, speaking

from ..club.standings.report import basis_line
from ..reports.text import counted_as, games_counted

#: A count for each plural form of any language.
_COUNTS = (0, 1, 2, 3, 5, 11, 21, 100)
_ANY = "\0"
_NUMBER = r"\d[\d,.'’\u00a0\u202f]{0,15}"


def _pattern(said: str) -> str:
    """Any number fits in the place of a number, and any words in that of `_ANY`."""
    numbered = re.sub("[0-9]+", lambda _digits: _NUMBER, re.escape(said))
    return numbered.replace(_ANY, ".{0,300}")


def _openings() -> list[str]:
    """The second line of the standings, the count of `check`, or a game's place above its rules."""
    points = dict.fromkeys(("won", "drawn", "lost"), 1)
    found = [basis_line(count, _ANY, points) for count in _COUNTS]
    counts = {counted_as(s, n) for s in ("valid", "unverified", "invalid") for n in _COUNTS}
    found += [f"{games}: {first}" for games in set(map(games_counted, _COUNTS)) for first in counts]
    second = _pattern(_("second sheet: {place}", place=_ANY))
    rules = "|".join(map(_pattern, [_("rules: {rules}", rules=_ANY), _("rules: not known")]))
    return [*map(_pattern, found), rf"\S.{{0,600}}\n(?:{second}.*\n)? *(?:{rules})"]


@lru_cache(maxsize=1)
def _report_in(codes: tuple[str, ...]) -> re.Pattern[str]:
    openings: set[str] = set()
    for code in codes:
        with speaking(code):
            openings.update(_openings())
    return re.compile(f"^(?:{'|'.join(sorted(openings))})", re.MULTILINE)


def is_text_report(text: str) -> bool:
    return bool(_report_in(tuple(languages())).search(text))
