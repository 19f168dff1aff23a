"""Finds the files to read in a folder and its sub-folders, and why the others are passed over."""

import os
import stat
from collections.abc import Callable, Container, Iterator
from functools import partial

from casino_notation.messages.language import _

from ..club.event.names import OWN, ROSTER, SETTINGS
from ..saving.folders import PUBLISHED, published_in
from ..sifting.sift import (
    Sifted,
    is_named_as_record,
    is_system_file,
    published_site,
    sift,
    start_of,
    system_file,
)


def _sifted(path: str, beside: Container[str], any_name: bool, seen: dict[object, str]) -> Sifted:
    name = os.path.basename(path)
    if is_system_file(name):  # an editor's lock may be a link to nothing
        return Sifted(None, system_file())
    if not (any_name or is_named_as_record(name)):
        return Sifted(None, _("in a folder, this command takes only .casino files"))
    status = os.stat(path)
    if not stat.S_ISREG(status.st_mode):
        return Sifted(None, _("it is a pipe or a device, not a file"))
    sifted = sift(path, beside, partial(start_of, path))
    if sifted.kind == "games" and status.st_ino:  # some file systems number no files
        first = seen.setdefault((status.st_dev, status.st_ino), path)
        if first != path:
            return Sifted(None, _("it is the same file as {file}", file=first))
    return sifted


def _why_not_entered(folder: str) -> str | None:
    if os.path.islink(folder):
        return _("it is a link to a folder; to have it read, name it in the command")
    if os.path.basename(folder).startswith("."):
        return _("it is a hidden folder; to have it read, name it in the command")
    return None


def walk(
    top: str, any_name: bool, fail: Callable[[str, OSError], None]
) -> Iterator[tuple[str, Sifted]]:
    """Links to folders are not followed, since they may go in a circle or lead to other games."""
    seen: dict[object, str] = {}
    published: set[str] = set()
    for folder, inner, names in os.walk(top, onerror=lambda error: fail(error.filename, error)):
        if SETTINGS in names:  # an event's own files are passed over without a remark
            inner[:] = set(inner) - {OWN}
            names = [name for name in names if name not in (SETTINGS, ROSTER)]
        inner.sort()
        for name in inner.copy():
            path = os.path.join(folder, name)
            if reason := _why_not_entered(path):
                inner.remove(name)
                yield path, Sifted(None, reason)
        if PUBLISHED in names:  # its downloads are copies, and may be out of date
            try:
                published |= published_in(folder) | {os.path.join(folder, PUBLISHED)}
            except OSError as error:
                fail(os.path.join(folder, PUBLISHED), error)
            yield folder, Sifted(None, published_site())
        beside = set(names)
        for path in (os.path.join(folder, name) for name in sorted(names)):
            if path in published:
                continue
            try:
                yield path, _sifted(path, beside, any_name, seen)
            except OSError as error:
                fail(path, error)
