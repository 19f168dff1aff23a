"""Who is who: one player under several spellings, and names that only look alike."""

from collections.abc import Iterator
from itertools import combinations

from casino_notation.text.names import name_key, plain_words
from referee.messages import standings as say

from .roster_file import Roster, RosterError, is_roster, read_roster, roster_of

__all__ = ["Players", "RosterError", "is_roster", "read_roster", "roster_of"]


def _given_first(key: str) -> str:
    """`holm, ada` as `ada holm`."""
    last, _comma, first = key.partition(",")
    return f"{first} {last}".strip()


class Players:
    """Gives each player one name. Only a roster merges names, and each merge is told."""

    def __init__(self, roster: dict[str, str] | None = None) -> None:
        self._roster = roster
        self._file = roster if isinstance(roster, Roster) else Roster()
        self._names: dict[str, str] = {}
        self._met: set[frozenset[str]] = set()
        self._merges: dict[str, str] = {}
        self._doubts: dict[str, str] = {}
        #: The names on the roster that turned out to be half a name.
        self._halves: set[str] = set()
        self._whole: dict[str, set[str]] = {}
        self._by_first_name: dict[str, set[str]] = {}
        for key, name in (roster or {}).items():
            words = _given_first(key).split()
            self._whole.setdefault(" ".join(words), set()).add(name)
            for count in range(1, min(len(words), 4)):
                self._by_first_name.setdefault(" ".join(words[:count]), set()).add(name)

    def in_one_game(self, written: tuple[str, ...]) -> list[str]:
        listed = [(self._roster or {}).get(name_key(spelling)) for spelling in written]
        names = []
        for spelling, name in zip(written, listed, strict=True):
            if name and name_key(name) != name_key(spelling):
                self._merges.setdefault(name_key(spelling), say.merged_alias(spelling, name))
            name = name or self._unlisted(spelling, listed)
            names.append(self._names.setdefault(name_key(name), name))
        self._met.update(map(frozenset, combinations(names, 2)))
        return names

    def _unlisted(self, spelling: str, at_the_table: list[str | None]) -> str:
        """The player that a spelling stands for, though the roster does not have it as it is."""
        key = name_key(spelling)
        plain = " ".join(_given_first(key).split())
        if half := self._file.split_names.get(plain):
            self._halves.add(half)
            self._merges.setdefault(key, say.split_name(spelling))
            return spelling
        names = sorted(self._whole.get(plain) or self._by_first_name.get(key, set()))
        if len(names) > 1:
            self._doubts.setdefault(key, say.several_on_roster(spelling, names[:5]))
        if len(names) != 1 or names[0] in at_the_table:
            return spelling
        merged = say.merged_other_order if plain in self._whole else say.merged_first_name
        self._merges.setdefault(key, merged(spelling, names[0]))
        return names[0]

    def warnings(self) -> Iterator[tuple[str, str]]:
        """A code and a message for each name that the director should look at."""
        names = sorted(self._names.values())
        listed = set((self._roster or {}).values()) - (self._halves - {*names})
        yield from (("roster-line", said) for name, said in self._file.remarks if name in listed)
        yield from (("merged-name", said) for _key, said in sorted(self._merges.items()))
        listed |= {n for n in names if _given_first(name_key(n)) in self._file.split_names}
        doubtful = {name for name in names if name_key(name) in self._doubts}
        for one, other in _alike([name for name in names if name not in doubtful]):
            if frozenset((one, other)) not in self._met and not listed >= {one, other}:
                yield "similar-names", say.similar_names(one, other)
        if self._roster is not None:
            for name in (name for name in names if name not in listed):
                yield "not-on-roster", self._doubts.get(name_key(name), say.not_on_roster(name))
            yield from (("no-games", say.no_games(name)) for name in sorted(listed - {*names}))


def _shortens(short: list[str], full: list[str]) -> bool:
    """Whether each word of one name is a word of the other, or the start of one."""
    left = list(full)
    for word in sorted(short, key=len, reverse=True):
        match = next(
            (w for w in left if w == word or (word.isalpha() and w.startswith(word))), None
        )
        if match is None:
            return False
        left.remove(match)
    return True


def _alike(names: list[str]) -> list[tuple[str, str]]:
    """Pairs where one name is short for the other, or a letter or two away from it."""
    words = {name: plain_words(name) for name in names}
    by_start: dict[str, list[str]] = {}
    by_typo: dict[str, list[str]] = {}
    for name, parts in words.items():
        for start in {word[:3] for word in parts}:
            by_start.setdefault(start, []).append(name)
        joined = "".join(parts)
        typos = {
            joined[:i] + joined[i + 1 :]
            for i, c in enumerate(joined)
            if c.isalpha() and len(joined) > 4
        }
        for typo in {joined, *typos}:
            by_typo.setdefault(typo, []).append(name)
    pairs = {pair for group in by_typo.values() for pair in combinations(group[:50], 2)}
    for name, parts in words.items():
        for other in min(
            (by_start[word[:3]] for word in parts if len(word) > 2), key=len, default=[]
        )[:200]:
            if other != name and _shortens(parts, words[other]):
                pairs.add((min(name, other), max(name, other)))
    return sorted(pairs)
