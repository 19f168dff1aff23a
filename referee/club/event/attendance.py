"""Who takes part: players come late, sit out, withdraw and have their names corrected."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from casino_notation import UnreadableError
from casino_notation.files.encoding import text_of
from casino_notation.messages.language import _
from casino_notation.messages.prose import quoted
from casino_notation.text.lines import with_lf
from casino_notation.text.names import name_key, tidy

from ..pairing.round_robin import rounds_for_all
from ..players.register import Register, halves_of
from .boards import EventBoard
from .entrants import Entrants, Lines, as_a_team, is_read_as, lined_up, roster_line
from .errors import EventError, FolderError, NotNowError
from .folder import Event
from .names import ROSTER, SETTINGS
from .respelling import respelt
from .settings import MOST_ROUNDS, Settings
from .tally import Tally, boards_in, tally_of
from .versions import FOUND

#: "Out" is for one round. "Away" and "withdrawn" hold until further notice.
Presence = Literal["in", "out", "away", "withdrawn"]


class _Absent(NamedTuple):
    withdrawn: set[str]
    away: set[str]
    #: The rounds that each side sits out.
    out: dict[str, set[int]]

    def as_settings(self) -> dict[str, object]:
        out = {side: sorted(rounds) for side, rounds in self.out.items() if rounds}
        return {"withdrawn": sorted(self.withdrawn), "away": sorted(self.away), "sitting-out": out}

    def replace(self, side: str, by: str | None) -> None:
        for some in self.withdrawn, self.away:
            if side in some:
                some.remove(side)
                some.update(filter(None, [by]))
        if (rounds := self.out.pop(side, None)) and by:
            self.out[by] = rounds


def _absent(event: Event, corrected: Mapping[str, str] = {}) -> _Absent:
    """A name that is not on the roster is refused, since its player would otherwise be paired."""
    settings, entrants = event.settings, event.entrants

    def named(name: str) -> str:
        return corrected.get(name_key(name)) or entrants.named(name)

    try:
        out: dict[str, set[int]] = {}
        for name, rounds in settings.sitting_out.items():
            out.setdefault(named(name), set()).update(rounds)
        return _Absent(set(map(named, settings.withdrawn)), set(map(named, settings.away)), out)
    except EventError as error:
        raise FolderError(f"{SETTINGS}: {error}") from None


def withdrawn_from(event: Event) -> frozenset[str]:
    return frozenset(filter(None, map(event.entrants.find, event.settings.withdrawn)))


def sides_paired(tally: Tally) -> set[str]:
    """With the partners in each team too, since changing partners are on the roster one by one."""
    sides = {side for board in boards_in(tally) for side in board.sides}
    return sides | {name for side in sides for name in halves_of(side)}


def _people_paired(tally: Tally) -> list[str]:
    people = (name for board in boards_in(tally) if board.verdict for name in board.people)
    return list(dict.fromkeys(people))


def off_the_roster(event: Event, tally: Tally) -> list[str]:
    """Those who have been paired, and whom the roster does not have."""
    return [name for name in _people_paired(tally) if name_key(name) not in event.entrants.roster]


def presence(event: Event, round: int) -> dict[str, Presence]:
    withdrawn, away, out = _absent(event)

    def of(side: str) -> Presence:
        if side in withdrawn or side in away:
            return "withdrawn" if side in withdrawn else "away"
        return "out" if round in out.get(side, ()) else "in"

    return {side: of(side) for side in event.entrants.sides}


def set_presence(event: Event, names: Iterable[str], to: Presence, round: int) -> list[str]:
    with event.locked():
        sides, absent = list(map(event.entrants.named, names)), _absent(event)
        if to == "out" and event.settings.is_knockout:
            raise EventError(_("nobody can sit out a round of a knock-out"))
        for side in sides:
            for state, some in ("withdrawn", absent.withdrawn), ("away", absent.away):
                if to in (state, "in"):
                    (some.discard if to == "in" else some.add)(side)
            rounds = absent.out.setdefault(side, set())
            (rounds.add if to == "out" else rounds.discard)(round)
        event.write(event.with_settings(absent.as_settings()))
    return sides


def rounds_for(settings: Settings, before: int, now: int) -> int:
    """A round robin that was planned for so many sides needs other rounds for another number."""
    if settings.system != "round-robin" or min(before, now) < 2:
        return settings.rounds
    was, due = (rounds_for_all(sides, settings.sides_at_a_board) for sides in (before, now))
    cycles, more = divmod(settings.rounds, was)
    return settings.rounds if more else min(cycles * due, MOST_ROUNDS)


def _write_roster(
    event: Event, text: str, wanted: Lines, absent: _Absent, more: Mapping[Path, bytes] = {}
) -> None:
    settings, changes = event.settings, absent.as_settings()
    sides = Entrants(wanted, settings.teams, settings.has_changing_partners).sides
    if not is_read_as(text.encode(), wanted):
        raise NotNowError(_("{file} cannot take that change; make it in an editor", file=ROSTER))
    if not event.last_round and settings.system == "round-robin":
        changes["rounds"] = rounds_for(settings, len(event.entrants.sides), len(sides))
    event.write_whole({event.path / ROSTER: text.encode(), **event.with_settings(changes), **more})


def _roster_text(event: Event) -> str:
    return with_lf(text_of((event.path / ROSTER).read_bytes())[0]).rstrip("\n") + "\n"


def _with_line(event: Event, name: str, new: str) -> str:
    """The roster's text, with something else in place of one entry's line."""
    was = name_key(roster_line(name, event.entrants.lines[name])).replace(" ", "")
    lines = _roster_text(event).split("\n")[:-1]
    return "".join(new if name_key(line).replace(" ", "") == was else f"{line}\n" for line in lines)


def _unused(event: Event, name: str, but: str | None = None) -> str:
    if not name_key(name):
        raise EventError(_("the name is empty"))
    if event.entrants.find(name) not in (None, but):
        raise NotNowError(_("{name} is on the roster already", name=quoted(name)))
    return as_a_team(tidy(name)) if event.settings.teams else tidy(name)


def _namesakes(event: Event, name: str) -> dict[str, str]:
    """Those whom a record may call by a first name that a new name shares, to be written out."""
    firsts = [name_key(half).split()[:1] for half in halves_of(name)]
    people = _people_paired(tally_of(event))
    return {person: person for person in people if name_key(person).split()[:1] in firsts}


def add_side(event: Event, name: str) -> str:
    with event.locked():
        name = _unused(event, name)
        text = f"{_roster_text(event)}{roster_line(name)}\n"
        files = _respelt_boards(event, _namesakes(event, name))
        _write_roster(event, text, event.entrants.lines | {name: []}, _absent(event), files)
        return event.entrants.named(name)


def _corrections(old: str, new: str) -> dict[str, str]:
    """Who gets which name. Partners may be given in the other order."""
    was, now = halves_of(old), halves_of(new)
    if len(was) != len(now):
        return {old: new}
    return {a: b for a, b in zip(was, lined_up(now, was), strict=True) if a != b}


def _respelt_boards(event: Event, corrected: Mapping[str, str]) -> dict[Path, bytes]:
    """A board that phones may still write to keeps a version with each spelling."""
    files, entrants = {}, event.entrants
    for each in boards_in(tally_of(event)):
        if corrected.keys().isdisjoint(each.people):
            continue
        board = EventBoard(event, each.round, each.number, entrants)
        if board.record.has_several_games:
            raise board.to_be_mended()
        players = board.record.game.players
        people = Register(entrants.roster).in_one_game(players)
        try:
            record = respelt(
                board.record, [corrected.get(*two) for two in zip(people, players, strict=True)]
            )
        except UnreadableError as error:
            raise FolderError(f"{board.record.file}: {error}") from None
        files[event.board_path(*each.place)] = record.data
        if board.versions or not board.is_closed:
            files |= board.files_for(record, FOUND)
    return files


def _follow_the_roster(event: Event, old: str, name: str) -> str | None:
    """Corrects the rest, if an editor has corrected a player's name in the roster already."""
    if not (person := event.entrants.roster.get(name_key(name))):
        return None
    tally = tally_of(event)
    was = next(
        (each for each in off_the_roster(event, tally) if name_key(each) == name_key(old)), ""
    )
    if not was or person in sides_paired(tally):
        return None
    absent = _absent(event, {name_key(was): person}).as_settings()
    event.write_whole({**_respelt_boards(event, {was: person}), **event.with_settings(absent)})
    return person


def rename_side(event: Event, old: str, name: str) -> str:
    """Corrects a name in the roster, the settings and every record. One partner's will do."""
    with event.locked():
        if followed := _follow_the_roster(event, old, name):
            return followed
        entrants, absent = event.entrants, _absent(event)
        for team in entrants.lines if not entrants.find(old) else ():
            if name_key(old) in map(name_key, partners := halves_of(team)):
                names = [name if name_key(each) == name_key(old) else each for each in partners]
                old, name = team, " & ".join(names)
        side = entrants.named(old)
        name, line = _unused(event, name, but=side), entrants.line_of[side]
        aliases = [key for key in entrants.lines[line] if key != name_key(name)]
        wanted = dict((name, aliases) if n == line else (n, a) for n, a in entrants.lines.items())
        renamed = Entrants(wanted, event.settings.teams).named(name)
        absent.replace(side, renamed)
        corrected = _namesakes(event, name) | _corrections(line, name)
        files = _respelt_boards(event, corrected)
        text = _with_line(event, line, f"{roster_line(name, aliases)}\n")
        _write_roster(event, text, wanted, absent, files)
    return renamed


def remove_side(event: Event, name: str) -> str:
    """For an entry that is a mistake. One who has been paired can only withdraw."""
    with event.locked():
        entrants, absent = event.entrants, _absent(event)
        side = entrants.named(name)
        if side in sides_paired(tally_of(event)):
            raise NotNowError(_("{name} has a game already, and can only withdraw", name=side))
        old = entrants.line_of[side]
        absent.replace(side, None)
        wanted = {name: aliases for name, aliases in entrants.lines.items() if name != old}
        _write_roster(event, _with_line(event, old, ""), wanted, absent)
    return side
