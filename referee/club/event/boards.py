"""One board as it stands: its record, the sheets that were handed in, and where they part."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from casino_notation.messages.language import _
from casino_notation.messages.prose import in_quotes, listed
from referee.reports.summary import result_text

from ...saving.files import move, sync_folder
from ..standings.results import Result
from .entrants import Entrants
from .errors import NotFoundError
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
    """It is read once, so make a new one for each question or change."""

    def __init__(self, event: Event, round: int, number: int, entrants: Entrants) -> None:
        self.event, self.round, self.number, self.entrants = event, round, number, entrants
        self.record = event.record(round, number)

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
        """A bye is won from the start, and that is no play. Any other ruling on it is a result."""
        if len(self.sides) == 1:
            return self.record.has_play and self.result.winner is None
        sheets = (self.sheet(version) for version in self.open_sheets)
        return self.record.has_several_games or any(r.has_play for r in (self.record, *sheets))

    def language_for(self, record: Record) -> str:
        """Of the lines that are added to a record. An English one stays English.

        A record's own few words may not tell Danish from Norwegian, so the event's language leads.
        """
        own, usual = record.game.language, self.event.settings.record_language
        return own if "en" in (own, usual) else usual

    def gives_result(self, record: Record) -> bool:
        return not record.result(self.entrants).fault

    @cached_property
    def versions(self) -> list[Version]:
        folder = self.event.versions_path(self.round, self.number)
        confirm(folder, self.record.digest)
        return versions_in(folder)

    def version(self, number: int) -> Version:
        if found := next((v for v in self.versions if v.number == number), None):
            return found
        raise NotFoundError(_("that version is no longer kept"))

    def sheet(self, version: Version) -> Record:
        if version.digest == self.record.digest:
            return self.record
        path = self.event.versions_path(self.round, self.number) / version.file
        return self.event.record_of(self.round, self.number, path.read_bytes())

    @property
    def _is_kept(self) -> bool:
        """False for a new pairing, and for a record that was changed in an editor."""
        taken = last_taken(self.versions)
        return taken is not None and taken.digest == self.record.digest

    @property
    def author(self) -> str:
        """The sheet that the record came from, or `DIRECTOR`."""
        taken = last_taken(self.versions)
        return taken.sheet if taken and self._is_kept else DIRECTOR

    def is_written_by(self, sheet: str) -> bool:
        """A game that goes on is still the table's after the director has approved its sheet."""
        if self.author != DIRECTOR:
            return sheet == self.author
        latest = latest_sheets(self.versions).get(sheet)
        return bool(latest and latest.digest == self.record.digest and self.fault)

    @property
    def unseen(self) -> list[Version]:
        """The versions since the director last had a hand in the record. That settles the rest."""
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
        folder, versions = self.event.versions_path(self.round, self.number), [*self.versions]
        files = {}

        def add(record: Record, sheet: str, revision: int, is_taken: bool) -> None:
            number = versions[-1].number + 1 if versions else 1
            is_over = self.gives_result(record)
            versions.append(Version(number, sheet, revision, is_taken, is_over, record.digest))
            files[folder / versions[-1].file] = record.data

        if not self._is_kept:
            add(self.record, DIRECTOR, 0, True)
        add(record, sheet, revision, is_taken)
        if is_taken:
            # After a crash, a record without its version would pass for the director's, and a
            # version without its record for one that the director has overruled.
            files[folder / f"{versions[-1].file}{PENDING}"] = files.pop(folder / versions[-1].file)
            files[self.event.board_path(self.round, self.number)] = record.data
        for cut_off in folder.glob(f"*{PENDING}"):
            cut_off.unlink(missing_ok=True)
        self.event.write(files)
        confirm(folder, record.digest)
        thin_out(folder, versions)

    def renumber(self, version: Version, revision: int) -> None:
        folder = self.event.versions_path(self.round, self.number)
        move(folder / version.file, folder / version._replace(revision=revision).file)
        sync_folder(folder)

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
        sheet, record = self.sheet(version), self.record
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
        is_alike = bool(sheet.moves) == bool(record.moves)
        is_at_one = not (ours.fault or theirs.fault) and not (sheet.moves and record.moves)
        if is_alike and not is_at_one:
            return Notice("differs", version, _("Another sheet differs from the record."))
        return None

    def _changed_results(self) -> Iterator[Notice]:
        """A table may correct its result, but not behind the director's back."""
        given = [v for v in self.unseen if v.is_taken and v.is_over]
        for version in given[:1]:
            first = self.sheet(version)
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


def boards_of(event: Event, round: int) -> list[EventBoard]:
    entrants = event.entrants
    return [EventBoard(event, round, number, entrants) for number in event.boards(round)]
