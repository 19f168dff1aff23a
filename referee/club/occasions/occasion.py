"""When and where a game was played, in a form that every spelling of the tags shares."""

import re
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from casino_notation import Game
from casino_notation.messages.language import _
from casino_notation.text.names import name_key, plain_words

from .dates import Day, read_date

_ROUND_WORDS = r"round|runde|runda|ronde?|omg[aå]ng|omg|kierros|rnd|rd|r"
_BOARD_WORDS = r"board|table|bord|brett|bräde|bræt|pöytä|bd|b|t"
_NUMBER = r"(?:(?:no|nr|nro)\.? ?|# ?)?([0-9]+(?:[.,][0-9]+)*)(?:\.|st|nd|rd|th|:[ae]?)?"


class Occasion(NamedTuple):
    """What is not stated is empty."""

    event: str
    round: str
    #: The 2 of round 1.2. It is the board too, unless a Board tag names another.
    part: str
    board: str
    day: Day
    #: A date that names no day, such as "week 41".
    date_words: str

    def facts(self) -> dict[tuple[str, str], Hashable]:
        """All that is stated, each fact under the name of its tag and a name of its own."""
        facts = {
            ("Event", ""): self.event,
            ("Date", "year"): self.day.year,
            ("Date", "month"): self.day.month,
            ("Date", "day"): self.day.day,
            ("Date", "words"): self.date_words,
            ("Round", ""): self.round,
            ("Board", ""): self.board,
            ("Round", "part"): self.part,
        }
        return {key: value for key, value in facts.items() if value}

    def differing_tags(self, other: "Occasion") -> list[str]:
        """The tags that both state, and state differently."""
        theirs = other.facts()
        found = (key[0] for key, value in self.facts().items() if theirs.get(key, value) != value)
        return list(dict.fromkeys(found))


@lru_cache(maxsize=1024)
def _stated(text: str | None) -> str:
    """A dash or a question mark states nothing."""
    key = name_key(text or "")
    return key if re.search(r"[^\W_]", key) and key != "n/a" else ""


@lru_cache(maxsize=1024)
def _numbered(key: str, words: str) -> tuple[str, str]:
    """`R01.2` gives 1 and 2. A name such as `final` stays whole."""
    key = re.sub(r"(?<![0-9])0+(?=[0-9])", "", key)
    found = re.fullmatch(rf"(?:(?:{words})[.:-]? ?)?{_NUMBER}(?: ?(?:{words}))?", key)
    if not found:
        return key, ""
    number, _, rest = found[1].replace(",", ".").partition(".")
    return number, "" if rest == "0" else rest


def round_named(text: str) -> str:
    """The round that a Round tag names, as an `Occasion` has it."""
    return _numbered(_stated(text), _ROUND_WORDS)[0]


@lru_cache(maxsize=64)
def _event_named(key: str) -> str:
    """A name that is longer than `plain_words` looks at stays as it is."""
    return " ".join(plain_words(key)) if len(key) <= 80 else key


def without_remark(value: str) -> str:
    """To the notation, `# late` after a Round is more of its text. `Cup #IV` is no remark."""
    return re.split(r"\s#\s(?![0-9])", value)[0].rstrip() if "#" in value else value


def tag_of(game: Game, name: str) -> str:
    return without_remark(game.tag(name) or "")


def occasion_of(game: Game) -> Occasion:
    event, round_key, board, date = (
        _stated(tag_of(game, tag)) for tag in ("Event", "Round", "Board", "Date")
    )
    round_key, part = _numbered(round_key, _ROUND_WORDS) if round_key else ("", "")
    board = ".".join(filter(None, _numbered(board, _BOARD_WORDS))) if board else part
    day = read_date(date) if date else None
    event = _event_named(event)
    return Occasion(event, round_key, part, board, day or Day(0, 0, 0), "" if day else date)


def is_number(key: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,9}", key))


def in_order(keys: Iterable[str]) -> list[str]:
    """The numbered rounds, then those with names as they came, and last the games with none."""
    return sorted(keys, key=lambda key: (0, int(key)) if is_number(key) else (1, not key))


def round_title(key: str, written: str | None) -> str:
    if not (key and written):
        return _("No round")
    return _("Round {round}", round=key) if is_number(key) else written
