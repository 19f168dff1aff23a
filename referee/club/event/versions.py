"""What is kept of one board: each sheet as it came, and each record of the director's.

A version is a file that is never changed. Its name says all that is known of it, so there is no
index that could fall out of step with the files.
"""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...saving.files import move
from .records import Record

MOST_VERSIONS = 100
#: These stand where a sheet's name would. A phone cannot choose them, since they have a dash.
#: `DIRECTOR` is a decision, `FOUND` is the file as an editor left it, and `PAIRED` is a new
#: pairing, which has nothing to do with the versions before it.
DIRECTOR, FOUND, PAIRED, UNNAMED = "-director", "-found", "-paired", "-unnamed"
PENDING = ".pending"
SHEET_NAME = re.compile("[a-z0-9]{1,32}")

_FILE = re.compile(
    r"([0-9]{6,})\.(-?[a-z0-9]+)\.([0-9]+)\.(taken|held)\.(over|open)\.([0-9a-f]{16})\.casino"
)


class Version(NamedTuple):
    number: int
    sheet: str
    #: The phone's own count of its changes.
    revision: int
    #: Whether it became the board's record.
    is_taken: bool
    #: Whether it gives a result.
    is_over: bool
    digest: str

    @property
    def is_a_sheet(self) -> bool:
        return self.sheet not in (DIRECTOR, FOUND, PAIRED)

    @property
    def file(self) -> str:
        fate, stage = "taken" if self.is_taken else "held", "over" if self.is_over else "open"
        return f"{self.number:06}.{self.sheet}.{self.revision}.{fate}.{stage}.{self.digest}.casino"


def versions_in(folder: Path) -> list[Version]:
    """Those of the board's present pairing, oldest first."""
    try:
        names = filter(None, map(_FILE.fullmatch, os.listdir(folder)))
    except FileNotFoundError:
        return []
    found = sorted(
        Version(int(n[1]), n[2], int(n[3]), n[4] == "taken", n[5] == "over", n[6]) for n in names
    )
    return found[max((at for at, v in enumerate(found) if v.sheet == PAIRED), default=0) :]


def last_number(versions: Sequence[Version]) -> int:
    return versions[-1].number if versions else 0


def paired_anew(folder: Path, record: Record, always: bool = False) -> dict[Path, bytes]:
    """The file that lets a board start again with no sheets, if it has had any."""
    if not ((versions := versions_in(folder)) or always):
        return {}
    version = Version(last_number(versions) + 1, PAIRED, 0, True, False, record.digest)
    return {folder / version.file: record.data}


def confirm(folder: Path, digest: str) -> None:
    """Ends the pending state of the version that the board's file holds, also after a crash."""
    with suppress(FileNotFoundError):  # there is no folder yet, or another reader came first
        for name in os.listdir(folder):
            if name.endswith(f".{digest}.casino{PENDING}"):
                move(folder / name, folder / name.removesuffix(PENDING))


def latest_sheets(versions: Sequence[Version]) -> dict[str, Version]:
    return {version.sheet: version for version in versions if version.is_a_sheet}


def last_taken(versions: Sequence[Version]) -> Version | None:
    return next((version for version in reversed(versions) if version.is_taken), None)


def thin_out(folder: Path, versions: Sequence[Version], needed: Iterable[Version]) -> None:
    """Deletes versions past the limit, first those that their sheet's next version repeats."""
    kept = {
        *needed,
        *{version.sheet: version for version in versions}.values(),
        last_taken(versions),
    }
    spare = sorted(set(versions) - kept, key=lambda v: (v.is_over, not v.is_a_sheet, v.number))

    def is_held_in_full(version: Version) -> bool:
        following = next(v for v in versions if v.sheet == version.sheet and v > version)
        own, next_one = ((folder / v.file).read_bytes() for v in (version, following))
        return not version.is_over and next_one.startswith(own)

    with suppress(OSError):  # the hand-in is safe by now, and the next one tries again
        for _excess in versions[MOST_VERSIONS:][: len(spare)]:
            gone = next(filter(is_held_in_full, spare), spare[0])
            spare.remove(gone)
            (folder / gone.file).unlink()
