"""A change to several files that is whole or not at all, even if the program is killed in it."""

import json
from collections.abc import Mapping
from pathlib import Path

from .files import sync_folder, write_files


def _as_text(data: bytes | None) -> str | None:
    return None if data is None else data.decode("latin-1")


def _held_in(path: Path) -> str | None:
    return _as_text(path.read_bytes()) if path.exists() else None


class Journal:
    """While a change under `top` is being made, `file` holds what it replaces."""

    def __init__(self, file: Path, top: Path) -> None:
        self.file, self.top = file, top

    def write(self, files: Mapping[Path, bytes | None]) -> None:
        changes = {
            path.relative_to(self.top).as_posix(): [_held_in(path), _as_text(data)]
            for path, data in files.items()
        }
        write_files({self.file: json.dumps(changes).encode()}, private=True)
        try:
            write_files(files)
        except BaseException:
            self.take_back()
            raise
        self._close()

    def take_back(self) -> None:
        """Undoes a change that was cut off. A file that has been edited since is left alone."""
        if not self.file.exists():
            return
        for name, (old, new) in json.loads(self.file.read_bytes()).items():
            path = self.top / name
            is_inside = path.parent.resolve().is_relative_to(self.top.resolve())
            if is_inside and _held_in(path) == new != old:
                write_files({path: None if old is None else old.encode("latin-1")})
        self._close()

    def _close(self) -> None:
        self.file.unlink()
        sync_folder(self.file.parent)
