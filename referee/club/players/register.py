"""Who is who in a set of games: one player under several spellings, and names that are alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from casino_notation import Game
from casino_notation.messages.language import _
from casino_notation.messages.prose import one_of, quoted
from casino_notation.text.names import means_nobody, name_key, partners_in

from .alike import alike
from .roster import Roster, RosterError


def _given_first(key: str) -> str:
    """`holm, ada` as `ada holm`."""
    last, _comma, first = key.partition(",")
    return " ".join(f"{first} {last}".split())


def halves_of(name: str) -> list[str]:
    """The partners in a roster's `Ada & Bo`. There, `Salt and Pepper` is a name like any other."""
    return partners_in(name) if "&" in name else [name]


def _pair(names: Sequence[str]) -> frozenset[str]:
    return frozenset(map(name_key, names))


class Register:
    """Gives each player one name. Only a roster merges names, and each merge is told."""

    def __init__(self, roster: Roster | None = None, evenings: Sequence[Roster] = ()) -> None:
        """`evenings` are the rosters that `roster` was put together from, if it was."""
        self._has_roster = roster is not None
        self._roster = Roster() if roster is None else roster
        self._apart = [set(each.values()) for each in evenings or [self._roster]]
        self._names: dict[str, str] = {}
        self._met: set[frozenset[str]] = set()
        self._merges: dict[str, str] = {}
        self._doubts: dict[str, str] = {}
        self._whole: dict[str, set[str]] = {}
        self._by_first_name: dict[str, set[str]] = {}
        self._pairs: dict[frozenset[str], str] = {}
        for key, name in self._roster.items():
            words = _given_first(key).split()
            self._whole.setdefault(" ".join(words), set()).add(name)
            if len(partners := partners_in(key)) == 2:
                self._pairs[_pair(partners)] = key
                continue
            for count in range(1, min(len(words), 4)):
                self._by_first_name.setdefault(" ".join(words[:count]), set()).add(name)

    def sides(self, written: list[list[str]]) -> list[list[str]]:
        """The people on each side of one game. A pair that the roster lists goes by its line."""
        entries = [
            [self._pairs[_pair(side)]] if len(side) == 2 and _pair(side) in self._pairs else side
            for side in written
        ]
        names = iter(self.in_one_game([entry for side in entries for entry in side]))
        return [[one for _entry in side for one in halves_of(next(names))] for side in entries]

    def in_one_game(self, written: Sequence[str]) -> list[str]:
        listed = [self._roster.get(name_key(spelling)) for spelling in written]
        names = []
        for spelling, name in zip(written, listed, strict=True):
            if name and name_key(name) != name_key(spelling):
                self._merges[name_key(spelling)] = _(
                    "{spelling} is counted as {name}, as the roster says",
                    spelling=quoted(spelling),
                    name=name,
                )
            name = name or self._unlisted(spelling, listed)
            names.append(self._names.setdefault(name_key(name), name))
        self._met.update(map(frozenset, combinations(names, 2)))
        return names

    def _unlisted(self, spelling: str, in_the_game: list[str | None]) -> str:
        """The player that a spelling stands for, though the roster does not have it as it is."""
        if not self._roster:
            return spelling
        key = name_key(spelling)
        turned = self._whole.get(_given_first(key))
        names = sorted(turned or self._by_first_name.get(key, set()))
        fields = {"spelling": quoted(spelling), "name": next(iter(names), "")}
        if len(names) > 1:
            self._doubts[key] = _(
                "{spelling} could be {names}, and is counted as another player; write the name in "
                "full, or give the alias in the roster",
                spelling=quoted(spelling),
                names=one_of(names[:5]),
            )
        if len(names) != 1 or names[0] in in_the_game:
            return spelling
        self._merges[key] = (
            _("{spelling} is counted as {name}, the same name in another order", **fields)
            if turned
            else _(
                "{spelling} is counted as {name}, the only one of that name on the roster", **fields
            )
        )
        return names[0]

    def _in_two_parts(self) -> set[str]:
        """The names that the roster writes as `Holm, Ada`, if the games show that it does.

        Raises `RosterError` if they leave another reading open.
        """
        played = {_given_first(key): name for key, name in self._names.items()}
        found: set[str] = set()
        for parts, refusal in self._roster.unclear.items():
            if len(parts) != 2 or any(name_key(part) in played for part in parts):
                raise RosterError(refusal)
            wholes = (name_key(" ".join(order)) for order in (parts, parts[::-1]))
            found.update(played[whole] for whole in wholes if whole in played)
        if self._roster.unclear and not found:
            raise RosterError(next(iter(self._roster.unclear.values())))
        return found

    def remarks(self) -> Iterator[tuple[str, str]]:
        """A code and a message for each name to look at, once all the games have been seen."""
        names, roster, in_parts = sorted(self._names.values()), self._roster, self._in_two_parts()
        listed = {*roster.values(), *in_parts}
        yield from (("roster-line", said) for said in (*roster.remarks, *roster.repeats))
        yield from (("merged-name", said) for _key, said in sorted(self._merges.items()))
        for name in sorted(in_parts):
            said = _("the roster has {name} in two parts, which are taken for one name", name=name)
            yield "merged-name", said
        for one, other in alike([name for name in names if name_key(name) not in self._doubts]):
            is_listed_apart = any({one, other} <= some for some in (*self._apart, in_parts))
            if frozenset((one, other)) not in self._met and not is_listed_apart:
                said = _(
                    "{one} and {other} are counted as two players; if they are one, give the alias "
                    "in a roster",
                    one=one,
                    other=other,
                )
                yield "similar-names", said
        for name in (name for name in names if self._has_roster and name not in listed):
            said = _("{name} is not on the roster", name=name)
            yield "not-on-roster", self._doubts.get(name_key(name), said)
        for name in sorted(listed.difference(names)):
            yield "no-games", _("{name} is on the roster, but in no game", name=name)


def team_name(people: Iterable[str]) -> str:
    return " & ".join(sorted(people, key=name_key))


def people_in(game: Game, registers: Iterable[Register], has_moves: bool) -> list[list[str]]:
    """The people on each side, after each register has had its say. A bye's side is empty."""
    seats = [[] if means_nobody(n) and not has_moves else partners_in(n) for n in game.players]
    sides = [[name for seat in side for name in seats[seat]] for side in game.sides]
    for register in registers:
        sides = register.sides(sides)
    return sides
