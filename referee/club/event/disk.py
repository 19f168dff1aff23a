"""Writes an event's files so that a crash or a full disk leaves each of them whole."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from secrets import token_hex


def sync_folder(folder: Path) -> None:
    """Makes a new name outlast a power cut. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _write(path: Path, data: bytes, mode: int) -> None:
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_together(files: Mapping[Path, bytes], scratch: Path, mode: int = 0o666) -> None:
    """None is put in place until all are on the disk, and then they go in the order given.

    `scratch` is a folder on the same disk, where no reader looks for games.
    """
    staged = {path: scratch / f"{token_hex(8)}.tmp" for path in files}
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            _write(staged[path], data, mode)
        for path in files:
            os.replace(staged[path], path)
        for folder in {path.parent for path in files}:
            sync_folder(folder)
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()


def write_folder(folder: Path, files: Mapping[str, bytes], scratch: Path) -> None:
    """A new folder appears with all its files, or not at all."""
    staged = scratch / f"{token_hex(8)}.tmp"
    try:
        staged.mkdir()
        for name, data in files.items():
            _write(staged / name, data, 0o666)
        sync_folder(staged)
        with suppress(FileNotFoundError):
            folder.rmdir()  # Windows renames nothing onto an empty folder
        staged.rename(folder)
        sync_folder(folder.parent)
    finally:
        shutil.rmtree(staged, ignore_errors=True)
