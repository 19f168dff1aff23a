"""One board as it stands: its record, its kept versions, and which of them are still open."""

from collections.abc import Hashable
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Literal

from casino_notation.messages.language import _
from casino_notation.messages.prose import listed
from casino_notation.text.names import name_key

from ...saving.files import move, sync_folder
from ..occasions.occasion import is_number
from ..standings.results import Result
from .entrants import Entrants
from .errors import EventError, FolderError, NotFoundError
from .folder import Event
from .records import Record
from .respelling import respelt
from .rulings import has_a_result_alone, unmatched, with_rulings_of, without_rulings
from .versions import (
    DIRECTOR,
    FOUND,
    MOST_VERSIONS,
    PENDING,
    Version,
    confirm,
    last_number,
    last_taken,
    latest_sheets,
    thin_out,
    versions_in,
)

State = Literal["waiting", "playing", "invalid", "done", "bye"]
#: The players of a record, in the order that they sit.
Seats = tuple[str, ...]


class EventBoard:
    """A board as its files were when it was made. Make a new one for each question or change."""

    def __init__(self, event: Event, round: int, number: int, entrants: Entrants) -> None:
        self.event, self.round, self.number, self.entrants = event, round, number, entrants
        self.record = event.record(round, number)
        #: Where its versions are kept.
        self.folder = event.versions_path(round, number)
        #: Whether the director has agreed that a change may undo later games of a knock-out.
        self.may_undo = False

    def record_of(self, data: bytes) -> Record:
        return self.event.record_of(self.round, self.number, data)

    def to_be_mended(self) -> FolderError:
        """The error to raise when the board's file is too faulty to work with."""
        return FolderError(f"{self.record.file}: {self.fault}")

    def for_other_sides(self) -> EventError:
        """The error to raise for a record that is of other players."""
        fields = {"board": self.number, "sides": listed(self.sides)}
        return EventError(_("board {board} is for {sides}, and this record is not", **fields))

    @property
    def result(self) -> Result:
        return self.record.result(self.entrants)

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(self.result.points)

    def why_not_its_own(self, record: Record) -> str | None:
        """Why a record cannot be this board's, whatever its game is like."""
        if record.has_several_games:
            return _("its file holds more than one game")
        stated = record.result(self.entrants).occasion.round
        if is_number(stated) and int(stated) != self.round:
            rounds = {"stated": stated, "round": self.round}
            return _("the record is of round {stated}, and this board of round {round}", **rounds)
        return None

    @property
    def fault(self) -> str | None:
        """Why the game does not count yet."""
        return self.why_not_its_own(self.record) or (self.result.fault and self.result.fault[1])

    @property
    def state(self) -> State:
        if not self.fault:
            return "bye" if len(self.sides) == 1 else "done"
        if self.why_not_its_own(self.record) or (self.result.fault or ("",))[0] == "invalid-game":
            return "invalid"
        return "playing" if self.record.has_play else "waiting"

    @property
    def is_closed(self) -> bool:
        return self.event.is_closed(self.round)

    @property
    def has_begun(self) -> bool:
        """A bye has its ruling from the start, so it has begun only if that has been changed."""
        if len(self.sides) == 1:
            is_sat_out = self.event.settings.has_changing_partners and bool(self.result.leaders)
            return self.record.has_play and self.result.winner is None and not is_sat_out
        sheets = map(self.record_in, latest_sheets(self.since_the_decision).values())
        return self.record.has_several_games or any(r.has_play for r in (self.record, *sheets))

    def language_for(self, record: Record) -> str:
        """The language for lines that are added to a record. An English record stays English.

        A record's own few words may not tell Danish from Norwegian, so the event's language leads.
        """
        own, usual = record.game.language, self.event.settings.record_language
        return own if "en" in (own, usual) else usual

    @cached_property
    def versions(self) -> list[Version]:
        confirm(self.folder, self.record.digest)
        return versions_in(self.folder)

    def version(self, number: int) -> Version:
        if found := next((v for v in self.versions if v.number == number), None):
            return found
        raise NotFoundError(_("that version is no longer kept"))

    def time_of(self, version: Version) -> float:
        return (self.folder / version.file).stat().st_mtime

    def _as_kept(self, version: Version) -> Record:
        if version.digest == self.record.digest:
            return self.record
        return self.record_of((self.folder / version.file).read_bytes())

    @cached_property
    def _renamings(self) -> list[tuple[int, Seats, Seats]]:
        """Each time that the director corrected names: after which version, from what, to what."""
        taken: list[Version | None] = [*(v for v in self.versions if v.is_taken), None]
        found = []
        for one, other in pairwise(taken):
            if one and not (other and other.is_a_sheet):
                was = self._as_kept(one).game.players
                now = (self._as_kept(other) if other else self.record).game.players
                is_seated_alike = all(
                    a == b or a not in now for a, b in zip(was, now, strict=False)
                )
                if was != now and len(was) == len(now) and is_seated_alike:
                    after = other.number - 1 if other else last_number(self.versions)
                    found.append((after, was, now))
        return found

    def named(self, sheet: Record, since: int | None = None) -> Record:
        """With the names that the board's record has for its players, in place of older ones.

        `since` is the number of the version that it is. For a new sheet, its names tell its age.
        """
        names, ours = sheet.game.players, self.record.game.players
        if names == ours or not sheet.is_notation:
            return sheet
        if since is None:
            ages = [(at, was) for at, was, _now in reversed(self._renamings)]
            fitting = [at for at, was in ages if was == names]
            fitting += [at for at, was in ages if {*was} == {*names} != {*ours}]
            since = fitting[0] if fitting else last_number(self.versions) + 1
        for _at, was, now in (each for each in self._renamings if each[0] >= since):
            corrected = dict(zip(map(name_key, was), now, strict=True))
            names = tuple(corrected.get(name_key(name), name) for name in names)
        listed = self.entrants.roster
        on_the_board = {
            listed.get(name_key(name)): name for name in ours if name_key(name) in listed
        }
        return respelt(sheet, [on_the_board.get(listed.get(name_key(n)), n) for n in names])

    def record_in(self, version: Version) -> Record:
        """A version as it was kept, but with any name that has been corrected since."""
        return self.named(self._as_kept(version), version.number)

    def with_rulings(self, sheet: Record) -> Record:
        """The director's rulings hold on every sheet, and one that is taken back holds on none."""
        if not (sheet.game.sides and sheet.is_notation):
            return sheet
        language = self.language_for(sheet)
        is_typed_over = sheet.game.deals and has_a_result_alone(self.record)
        if (added := unmatched(sheet, self.record)[0]) and not is_typed_over:
            made = (v for v in self.versions if v.sheet == DIRECTOR and v != self.decision)
            gone = {ruled.effect for v in made for ruled in self.record_in(v).rulings}
            sheet = without_rulings(
                sheet, [each for each in added if each.effect in gone], language
            )
        return with_rulings_of(self.record, sheet, language)

    def sheet_in(self, version: Version) -> Record:
        """A version as it would count."""
        kept = self.record_in(version)
        return self.with_rulings(kept) if version.is_a_sheet else kept

    def outcome_of(self, record: Record) -> Hashable:
        """None if the record has no result that could count."""
        result = record.result(self.entrants)
        return None if result.fault else result.outcome

    @cached_property
    def _is_edited(self) -> bool:
        taken = last_taken(self.versions)
        return taken is None or taken.digest != self.record.digest

    @cached_property
    def _is_decided_by_an_edit(self) -> bool:
        """An edit decides if it gives another result or adds a ruling, unless it is an old copy."""
        taken = [v for v in self.versions[max(self._last_decision, 0) :] if v.is_taken]
        if not (self._is_edited and taken):
            return False
        overruled = self.versions[: max(self._last_decision, 0)]
        if any(version.is_taken and version.digest == self.record.digest for version in overruled):
            return False
        before = self.record_in(max(taken, key=lambda version: (version.is_over, version)))
        was, now = self.outcome_of(before), self.outcome_of(self.record)
        if was is not None and now is None:
            return False
        return now != was or bool(unmatched(self.record, before)[0])

    @cached_property
    def _last_decision(self) -> int:
        return max((at for at, v in enumerate(self.versions) if v.sheet == DIRECTOR), default=-1)

    @property
    def decision(self) -> Version | None:
        """The director's last decision, unless that is the file as it is now."""
        is_kept = self._last_decision >= 0 and not self._is_decided_by_an_edit
        return self.versions[self._last_decision] if is_kept else None

    @property
    def has_the_directors_result(self) -> bool:
        if self.decision:
            return self.decision.is_over
        return not self.fault and (self._is_decided_by_an_edit or not self.versions)

    @property
    def since_the_decision(self) -> list[Version]:
        return [] if self._is_decided_by_an_edit else self.versions[self._last_decision + 1 :]

    @property
    def set_aside(self) -> dict[str, Version]:
        """Each sheet as it was when the director last decided."""
        return latest_sheets(self.versions[: len(self.versions) - len(self.since_the_decision)])

    def first_results(self, versions: list[Version]) -> list[Version]:
        """Among these, the first version of each sheet with each result."""
        first: dict[Hashable, Version] = {}
        for version in (version for version in versions if version.is_over):
            first.setdefault((version.sheet, self.outcome_of(self.record_in(version))), version)
        return list(first.values())

    @property
    def token(self) -> str:
        """It changes whenever the record does, or a sheet comes."""
        return f"{self.record.digest}.{last_number(self.versions)}"

    def files_for(
        self, record: Record, sheet: str, revision: int = 0, is_taken: bool = True
    ) -> dict[Path, bytes]:
        """A new version, after one for the board's file if an editor has changed that."""
        added = [(record, sheet, revision, is_taken)]
        if self._is_edited:
            is_decided = self._is_decided_by_an_edit or not (self.versions or self.fault)
            added.insert(0, (self.record, DIRECTOR if is_decided else FOUND, 0, True))
        files = {}
        for number, (each, name, count, taken) in enumerate(added, last_number(self.versions) + 1):
            is_over = self.outcome_of(each) is not None
            version = Version(number, name, count, taken, is_over, each.digest)
            files[self.folder / version.file] = each.data
        return files

    def keep(self, record: Record, sheet: str, revision: int, is_taken: bool) -> None:
        """Stores a version, and makes it the board's record if it `is_taken`."""
        files = self.files_for(record, sheet, revision, is_taken)
        if is_taken:
            # The version is pending until the record is written too. Otherwise, after a crash, a
            # record alone would pass for an edit, and a version alone for one overruled.
            path, data = files.popitem()
            files[path.with_name(path.name + PENDING)] = data
            files[self.event.board_path(self.round, self.number)] = data
        for cut_off in self.folder.glob(f"*{PENDING}"):
            cut_off.unlink(missing_ok=True)
        self.event.write(files)
        confirm(self.folder, record.digest)
        if len(self.versions) + 2 > MOST_VERSIONS:
            EventBoard(self.event, self.round, self.number, self.entrants)._thin_out()

    def _thin_out(self) -> None:
        """What may put the result in doubt is never deleted, nor the first with any result."""
        every, since = map(self.first_results, (self.versions, self.since_the_decision))
        thin_out(self.folder, self.versions, [*every, *since, *self.set_aside.values()])

    def settle(self, record: Record) -> None:
        """Makes it the director's record, which sets aside all the sheets so far."""
        self.keep(record, DIRECTOR, 0, is_taken=True)

    def renumber(self, version: Version, revision: int) -> None:
        move(self.folder / version.file, self.folder / version._replace(revision=revision).file)
        sync_folder(self.folder)


def board_of(event: Event, round: int, number: int) -> EventBoard:
    return EventBoard(event, round, number, event.entrants)


def boards_of(event: Event, *rounds: int) -> list[EventBoard]:
    entrants = event.entrants
    return [EventBoard(event, round, n, entrants) for round in rounds for n in event.boards(round)]
