"""The one way to write files: a crash, a full disk or Ctrl-C leaves each of them whole."""

import errno
import os
import shutil
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from casino_notation.messages.language import _

#: All of a file, or its pieces in order.
Contents = bytes | Iterable[bytes]

#: The seconds to wait after each refusal. A virus scanner lets go of a new file within that time.
_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5)


def move(source: Path, target: Path) -> None:
    """Renames in one step, which Windows refuses while any program has the file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    why = _("it seems to be open in another program; close {file}, and try again", file=target.name)
    raise OSError(errno.EBUSY, why, str(target))


def sync_folder(folder: Path) -> None:
    """Makes a new name outlast a power cut. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _beside(path: Path) -> Path:
    """A name for what waits to take a path's place.

    It is in the same folder, because on Windows a file keeps the rights of where it was made.
    """
    return path.with_name(f".casino-{os.urandom(8).hex()}.tmp")


def _create(path: Path, contents: Contents, private: bool, sync: bool) -> None:
    mode = 0o600 if private else 0o666
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.writelines([contents] if isinstance(contents, bytes) else contents)
        if sync:
            file.flush()
            os.fsync(file.fileno())


class _Change:
    """A file to write or delete. Through a link, it is the file that the link leads to."""

    def __init__(self, path: Path) -> None:
        self.target = Path(os.path.realpath(path))
        self.existed = self.target.exists()
        self.new, self.old = _beside(self.target), _beside(self.target)

    def prepare(self, contents: Contents | None, private: bool, sync: bool) -> None:
        if self.existed and not os.access(self.target, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        if contents is None:
            return
        _create(self.new, contents, private or self.existed, sync)
        if self.existed and not private:
            shutil.copymode(self.target, self.new)

    def undo(self) -> None:
        if self.new.exists():  # it was never put in place
            return
        if self.existed:
            move(self.old, self.target)
        else:
            self.target.unlink(missing_ok=True)


def write_files(
    files: Mapping[Path, Contents | None], *, private: bool = False, sync: bool = True
) -> None:
    """All are written before any is put in place, in the order given. If one fails, all go back.

    None deletes a file. A replaced file keeps its mode, but a `private` one is for its owner
    alone. With `sync`, the files outlast a power cut.
    """
    changes = {path: _Change(path) for path in files}
    begun: list[_Change] = []
    try:
        for path, change in changes.items():
            change.prepare(files[path], private, sync)
            if change.existed and len(files) > 1:
                shutil.copy2(change.target, change.old)
        for path in changes:
            begun.append(changes[path])
            if files[path] is None:
                changes[path].target.unlink(missing_ok=True)
            else:
                move(changes[path].new, changes[path].target)
    except BaseException as error:
        with suppress(OSError):  # what is left is then as after a crash
            for change in reversed(begun):
                change.undo()
        if isinstance(error, OSError):
            error.filename, error.filename2 = str(path), None
        raise
    finally:
        for spare in (file for change in changes.values() for file in (change.new, change.old)):
            with suppress(OSError):
                spare.unlink()
    for folder in {change.target.parent for change in changes.values() if sync}:
        sync_folder(folder)
