"""Players' names, and the labels that stand for them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property, lru_cache

from ..messages import syntax
from ..messages.language import _
from ..messages.prose import did_you_mean, listed, one_of, quoted
from ..model import Points
from ..model.findings import Objection
from .parser import keywords, terminal, visible

_WORD = re.compile(r'[^\s,;:&"“”„«»()]+')
PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "ð": "d", "þ": "th", "ł": "l", "đ": "d"})
_PARTNERS = re.compile(r"&| (?i:and|og|och) | ja | JA |(?<=[^\W\d][\w.]) ?[+/] ?(?=[^\W\d][\w.])")
_NOT_A_JOINER = re.compile("[^\u200c\u200d]+")
#: The words that people write in place of an opponent.
_NOBODY = {"bye", "walkover", "wo", "frirunde", "oversidder"}


def tidy(name: str) -> str:
    """A name as it is kept: accents composed, plain single spaces, nothing invisible.

    Joiners inside it stay, since some scripts and emoji need them.
    """
    if not (name.isprintable() and unicodedata.is_normalized("NFC", name)):
        name = _NOT_A_JOINER.sub(lambda found: visible(found[0]), name)
        name = unicodedata.normalize(
            "NFC", re.sub(r"^[\s\u200c\u200d]+|[\s\u200c\u200d]+$", "", name)
        )
    return " ".join(name.split())


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or Unicode form."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", visible(name)).replace("’", "'")
        name = unicodedata.normalize("NFKC", terminal("DASH").sub("-", name).casefold())
    return " ".join(name.lower().split())


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def plain_words(name: str) -> list[str]:
    """The words of a name, without accents or punctuation."""
    plain = without_accents(name_key(name)[:80].translate(PLAIN_LETTERS))
    return re.findall(r"\w+", re.sub("oe|a[ae]|ue", lambda pair: pair[0][0], plain))


@lru_cache(maxsize=4096)
def means_nobody(name: str) -> bool:
    """Whether a name is a word for a bye. `Wo`, spelt so, is a name."""
    return name != "Wo" and "".join(plain_words(name)) in _NOBODY


def partners_in(name: str) -> list[str]:
    """The two people in `Ada & Bo` or `Ada og Bo`. Any other name is one."""
    halves = [half.strip() for half in _PARTNERS.split(name)]
    return halves if len(halves) == 2 and all(halves) else [name]


def names_several(name: str) -> bool:
    return bool(_PARTNERS.search(name))


def unquote(token: str) -> str:
    inside = token[1:-1]
    return inside.replace('""', '"') if token[0] == '"' else inside


def quote(name: str) -> str:
    """The name as a `Players` tag holds it, in quotes if it needs them."""
    is_plain = terminal("NAME").fullmatch(name) and not name.startswith("‘")
    return name if is_plain else in_double_quotes(name)


def in_double_quotes(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


class Seating:
    """The players of one game, for looking up labels."""

    def __init__(self, players: Sequence[str]) -> None:
        self.players = players
        self.keys = list(map(name_key, players))
        self._words = list(map(_words_in, self.keys))

    def fits(self, label: str, starts: bool = True) -> list[int]:
        """The seats that a label fits, by the first test that fits anyone.

        Without `starts`, the mere start of a name or a word does not fit.
        """
        key = name_key(label)
        if key in ("p1", "p2", "p3", "p4")[: len(self.keys)]:
            return [int(key[1]) - 1]
        if key in self.keys:
            return [self.keys.index(key)]
        whole = [seat for seat, name in enumerate(self._words) if key in name]
        if whole or not (starts and key):
            return whole
        words = enumerate(self._words)
        first = [seat for seat, name in enumerate(self.keys) if name.startswith(key)]
        later = [seat for seat, name in words if any(w.startswith(key) for w in name[1:])]
        return first or later or self._fits_without_accents(label)

    def _fits_without_accents(self, label: str) -> list[int]:
        """`Bjorn`, `Bjoern` and `Bjørn.` are Bjørn."""
        if not re.fullmatch(r"\w[\w .'’-]*", label):
            return []
        said = plain_words(label)
        return [
            seat
            for seat, name in enumerate(self._plain_names)
            if said == name or (len(said) == 1 and said[0] in name)
        ]

    @cached_property
    def _plain_names(self) -> list[list[str]]:
        return list(map(plain_words, self.players))

    def has(self, name: str) -> bool:
        """Whether this is a player's name or a whole word of it."""
        return bool(self.fits(name, starts=False))

    def knows(self, labels: Sequence[str]) -> bool:
        """Whether each label fits somebody."""
        return all(map(self.fits, labels))

    def seat(self, label: str) -> int:
        seats = self.fits(label)
        if len(seats) != 1:
            raise self._unknown(label, seats)
        return seats[0]

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The label that canonical text uses for each seat."""
        return tuple([self._label(seat, name) for seat, name in enumerate(self.players)])

    def _label(self, seat: int, name: str) -> str:
        for choice in (*_words_in(name)[:1], name):
            if _plain(choice) and self.fits(choice) == [seat]:
                return choice
        return f"P{seat + 1}"

    def _unknown(self, label: str, seats: list[int]) -> Objection:
        players = self.players
        if seats:
            names, labels = one_of(players[n] for n in seats), one_of(f"P{n + 1}" for n in seats)
            said = _("{label} could be {names}", label=quoted(label), names=names)
            hint = _("write more of the name, or {labels}", labels=labels)
            return Objection(said, hint, code="unknown-player")
        # The grammar takes `Bo 21 - 14` and `7 to 4` for one side's points.
        if re.search(r"\d\s*[-–:]$|^\d+ \w+$", label):
            return syntax.result_in_words()
        words = (word for name in players for word in _words_in(name))
        said = _("no player is called {label}", label=quoted(label))
        hint = did_you_mean(label, (*players, *words)) or _(
            "the players are {names}", names=listed(players)
        )
        return Objection(said, hint, code="unknown-player")


@lru_cache(maxsize=4096)
def _words_in(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(name))


@lru_cache(maxsize=4096)
def _plain(label: str) -> bool:
    """Whether a label reads as one without quotes, before a move and before points alike."""
    is_word = label.isalpha() or (quote(label) == label and label[0].isalpha())
    return is_word and not keywords().match(label)


@lru_cache(maxsize=64)
def seating_of(players: tuple[str, ...]) -> Seating:
    return Seating(players)


def labels_for(players: tuple[str, ...]) -> tuple[str, ...]:
    return seating_of(players).labels


def short_names(players: tuple[str, ...]) -> tuple[str, ...]:
    """What messages call each player: the first name, where that is clear."""
    labels = labels_for(players)
    return tuple(
        name if label == f"P{seat + 1}" or "," in name else label
        for seat, (name, label) in enumerate(zip(players, labels, strict=True))
    )


def points_text(points: Points, labels: Sequence[str]) -> str:
    """`Anna 7, Bo 4` if the points were given by label, and otherwise `7-4`."""
    if points.seats:
        pairs = zip(points.seats, points.points, strict=True)
        return ", ".join(f"{labels[seat]} {number}" for seat, number in pairs)
    return "-".join(map(str, points.points)) or "*"
