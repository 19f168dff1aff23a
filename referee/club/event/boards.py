"""One board as it stands: its record, the sheets handed in, and how those differ from it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from casino_notation.messages.language import _
from casino_notation.messages.prose import in_quotes, listed
from referee.reports.summary import result_text

from ...saving.files import move, sync_folder
from ..standings.results import Result
from .entrants import Entrants
from .errors import FolderError, NotFoundError
from .folder import Event
from .records import Record
from .versions import (
    DIRECTOR,
    PENDING,
    Version,
    confirm,
    last_taken,
    latest_sheets,
    thin_out,
    versions_in,
)

State = Literal["waiting", "playing", "invalid", "done", "bye"]


class Notice(NamedTuple):
    """What the director should know of a sheet."""

    kind: Literal["ruling", "disputed", "ahead", "differs", "changed"]
    version: Version
    message: str

    @property
    def holds_up(self) -> bool:
        """Whether the result is in doubt until the director has decided."""
        return self.kind in ("ruling", "disputed")


class EventBoard:
    """A board as its files were when it was made. Make a new one for each question or change."""

    def __init__(self, event: Event, round: int, number: int, entrants: Entrants) -> None:
        self.event, self.round, self.number, self.entrants = event, round, number, entrants
        self.record = event.record(round, number)
        #: Where its versions are kept.
        self.folder = event.versions_path(round, number)

    def record_of(self, data: bytes) -> Record:
        return self.event.record_of(self.round, self.number, data)

    def to_be_mended(self) -> FolderError:
        """The error to raise when the board's file is too faulty to work with."""
        return FolderError(f"{self.record.file}: {self.fault}")

    @property
    def result(self) -> Result:
        return self.record.result(self.entrants)

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(self.result.points)

    @property
    def fault(self) -> str | None:
        """Why the game does not count yet."""
        if self.record.has_several_games:
            return _("its file holds more than one game")
        return self.result.fault and self.result.fault[1]

    @property
    def state(self) -> State:
        if not self.fault:
            return "bye" if len(self.sides) == 1 else "done"
        if self.record.has_several_games or (self.result.fault or ("",))[0] == "invalid-game":
            return "invalid"
        return "playing" if self.record.has_play else "waiting"

    @property
    def is_closed(self) -> bool:
        return self.event.is_closed(self.round)

    @property
    def has_begun(self) -> bool:
        """A bye has a winner from the start, so it has begun only if a ruling took the win away."""
        if len(self.sides) == 1:
            return self.record.has_play and self.result.winner is None
        sheets = (self.record_in(version) for version in self.open_sheets)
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

    def record_in(self, version: Version) -> Record:
        if version.digest == self.record.digest:
            return self.record
        return self.record_of((self.folder / version.file).read_bytes())

    @property
    def _is_kept(self) -> bool:
        """Whether the record is a kept version. A new pairing or an edited file is not."""
        taken = last_taken(self.versions)
        return taken is not None and taken.digest == self.record.digest

    @property
    def author(self) -> str:
        """The sheet that the record came from, or `DIRECTOR`."""
        taken = last_taken(self.versions)
        return taken.sheet if taken and self._is_kept else DIRECTOR

    def is_written_by(self, sheet: str) -> bool:
        """A sheet that the director has approved stays the record's writer until the game ends."""
        if self.author != DIRECTOR:
            return sheet == self.author
        latest = latest_sheets(self.versions).get(sheet)
        return bool(latest and latest.digest == self.record.digest and self.fault)

    @property
    def unseen(self) -> list[Version]:
        """The versions since the director's last change, which settled all the earlier ones."""
        ruled = (index for index, v in enumerate(self.versions, 1) if v.sheet == DIRECTOR)
        return self.versions[max(ruled, default=0) :] if self._is_kept else []

    @property
    def open_sheets(self) -> list[Version]:
        return list(latest_sheets(self.unseen).values())

    @property
    def token(self) -> str:
        """It changes whenever the record does, or a sheet comes."""
        return f"{self.record.digest}.{self.versions[-1].number if self.versions else 0}"

    def keep(self, record: Record, sheet: str, revision: int, is_taken: bool) -> None:
        """Stores a version, and makes it the board's record if it `is_taken`."""
        folder, versions = self.folder, [*self.versions]
        files = {}

        def add(record: Record, sheet: str, revision: int, is_taken: bool) -> None:
            number = versions[-1].number + 1 if versions else 1
            is_over = not record.result(self.entrants).fault
            versions.append(Version(number, sheet, revision, is_taken, is_over, record.digest))
            files[folder / versions[-1].file] = record.data

        if not self._is_kept:
            add(self.record, DIRECTOR, 0, True)
        add(record, sheet, revision, is_taken)
        if is_taken:
            # The version is pending until the record is written too. Otherwise, after a crash, a
            # record alone would pass for the director's, and a version alone for one overruled.
            files[folder / f"{versions[-1].file}{PENDING}"] = files.pop(folder / versions[-1].file)
            files[self.event.board_path(self.round, self.number)] = record.data
        for cut_off in folder.glob(f"*{PENDING}"):
            cut_off.unlink(missing_ok=True)
        self.event.write(files)
        confirm(folder, record.digest)
        thin_out(folder, versions)

    def settle(self, record: Record) -> None:
        """Makes it the director's record, which answers all the sheets so far."""
        self.keep(record, DIRECTOR, 0, is_taken=True)

    def renumber(self, version: Version, revision: int) -> None:
        move(self.folder / version.file, self.folder / version._replace(revision=revision).file)
        sync_folder(self.folder)

    def needs_consent(self, sheet: Record, name: str) -> bool:
        """Whether a sheet has a ruling that the record lacks, or takes back one of its own."""
        own, theirs = sheet.rulings.keys(), self.record.rulings.keys()
        return bool(own - theirs) or (self.is_written_by(name) and own != theirs)

    @cached_property
    def _on_other_sheets(self) -> list[Notice]:
        others = (version for version in self.open_sheets if version.digest != self.record.digest)
        return [*filter(None, map(self._notice, others))]

    @cached_property
    def notices(self) -> list[Notice]:
        found = [*self._on_other_sheets, *self._changed_results()]
        return sorted(found, key=lambda notice: not notice.holds_up)

    @property
    def doubt(self) -> str | None:
        """What the director must decide before the result is sure."""
        return next((notice.message for notice in self._on_other_sheets if notice.holds_up), None)

    def _notice(self, version: Version) -> Notice | None:
        sheet, record = self.record_in(version), self.record
        if self.needs_consent(sheet, version.sheet):
            return Notice("ruling", version, _about_rulings(sheet, record))
        if record.goes_on_from(sheet) or sheet.only_sums_up(record):
            return None
        theirs, ours = sheet.result(self.entrants), self.result
        claim = result_text(sheet.verdict)
        if sheet.verdict.finished or theirs.claimed:
            if not ours.fault and theirs.outcome != ours.outcome:
                said = _("Another sheet gives another result: {result}.", result=claim)
                return Notice("disputed", version, said)
            if ours.fault and not theirs.fault:
                said = _("Another sheet has the whole game: {result}.", result=claim)
                return Notice("ahead", version, said)
        # A bare result is not compared with a record of the moves, nor with an equal result.
        are_of_a_kind = bool(sheet.moves) == bool(record.moves)
        give_the_same_result = not (ours.fault or theirs.fault) and not (
            sheet.moves and record.moves
        )
        if are_of_a_kind and not give_the_same_result:
            return Notice("differs", version, _("Another sheet differs from the record."))
        return None

    def _changed_results(self) -> Iterator[Notice]:
        """A scorekeeper may correct a result, but the director must be told."""
        given = [v for v in self.unseen if v.is_taken and v.is_over]
        for version in given[:1]:
            first = self.record_in(version)
            if self.fault or first.result(self.entrants).outcome != self.result.outcome:
                said = _(
                    "The table has changed its record since it handed in this result: {result}.",
                    result=result_text(first.verdict),
                )
                yield Notice("changed", version, said)


def _about_rulings(sheet: Record, record: Record) -> str:
    def only_in(one: Record, other: Record) -> str:
        lines = [line for key, line in one.rulings.items() if key not in other.rulings]
        return listed(in_quotes(line[:200]) for line in lines[:5])

    if added := only_in(sheet, record):
        return _("The table asks for your consent to {rulings}.", rulings=added)
    return _("The table wants to take back {rulings}.", rulings=only_in(record, sheet))


def board_of(event: Event, round: int, number: int) -> EventBoard:
    return EventBoard(event, round, number, event.entrants)


def boards_of(event: Event, *rounds: int) -> list[EventBoard]:
    entrants = event.entrants
    return [EventBoard(event, round, n, entrants) for round in rounds for n in event.boards(round)]
