"""A roster: the players' names, and the other spellings of each."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from casino_notation.messages.language import _
from casino_notation.messages.prose import quoted
from casino_notation.text.names import name_key, tidy


class RosterError(ValueError):
    """A roster cannot be used. The message names the line."""


def in_line(line: int, said: object) -> str:
    return _("line {line} of the roster: {error}", line=line, error=said)


class Roster(dict[str, str]):
    """The player's name for the `name_key` of each spelling."""

    def __init__(self) -> None:
        super().__init__()
        #: What the director should look at, whatever the roster is used for.
        self.remarks: list[str] = []
        #: Each bare name that is listed again. Only an event needs to know if they are two people.
        self.repeats: list[str] = []
        #: The titles and headings of a list.
        self.titles: list[str] = []
        #: The lines whose parts are taken for one name, though no `=` says so.
        self.joined: list[str] = []
        self.has_headings = False
        #: Lines such as `Holm, Ada`, each with the refusal that stands unless the games explain it.
        self.unclear: dict[tuple[str, ...], str] = {}

    def enter(self, spellings: Sequence[str]) -> None:
        for spelling in spellings:
            name = self.setdefault(name_key(spelling), spellings[0])
            if name_key(name) != name_key(spellings[0]):
                fields = {"name": quoted(spelling), "one": name, "other": spellings[0]}
                raise RosterError(_("{name} stands for both {one} and {other}", **fields))


def roster_of(aliases: Mapping[str, Iterable[str]]) -> Roster:
    """From each player's aliases."""
    roster = Roster()
    for name, others in aliases.items():
        roster.enter(list(map(tidy, [name, *([others] if isinstance(others, str) else others)])))
    return roster


def season_roster(evenings: Sequence[Roster]) -> Roster:
    """One roster in which an alias from any evening holds, unless the evenings disagree on it."""
    listed = [set(map(name_key, roster.values())) for roster in evenings]
    spelt = {name_key(name): name for roster in reversed(evenings) for name in roster.values()}
    meant: dict[str, set[str]] = {key: set() for key in spelt}
    for roster in evenings:
        for key, name in roster.items():
            meant.setdefault(key, set()).update({name_key(name)} - {key})

    def names_behind(key: str) -> set[str]:
        """A name may have been corrected more than once, and even back again."""
        reached = [key]
        for each in reached:
            reached += meant[each].difference(reached)
        return {each for each in reached if not meant[each]} or {min(spelt.keys() & reached)}

    final = {key: names.pop() for key in meant if len(names := names_behind(key)) == 1}
    for names in listed:  # those whom one evening lists apart are two people
        counts = Counter(final.get(key, key) for key in names)
        final |= {key: key for key in names if counts[final.get(key, key)] > 1}
    season = Roster()
    season.update({key: spelt[name] for key, name in ({k: k for k in spelt} | final).items()})
    return season
