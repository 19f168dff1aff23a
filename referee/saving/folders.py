"""Puts a site or the offline page into a folder, and touches no file that is not its own.

A list in the folder holds the hash of each file that was written. Only a file that still has its
hash is ever replaced or removed.
"""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from hashlib import sha256
from pathlib import Path

from casino_notation.messages.language import _

from .files import write_files

#: The list of a site that `casino publish` wrote. The offline page has another, so that neither
#: takes the other's files for its own.
PUBLISHED = ".casino-published.json"


class SiteError(Exception):
    """Why no site was written, in words for the user."""


def _refusal(path: Path) -> SiteError:
    return SiteError(
        _(
            "{path} is in the way: casino did not write it, or it has been changed since. "
            "Move it, or choose another folder. Nothing was written.",
            path=path,
        )
    )


def _entries(listing: bytes) -> set[tuple[str, str]] | None:
    try:
        files = json.loads(listing)["files"]
        return {(name, hash_) for name, hash_ in files if isinstance(name, str)}
    except (ValueError, TypeError, KeyError, RecursionError):
        return None


def published_names(listing: bytes) -> set[str]:
    """The files that `casino publish` wrote beside this list, changed since or not."""
    return {name for name, _hash in _entries(listing) or ()}


def published_in(folder: str) -> set[str]:
    names = published_names((Path(folder) / PUBLISHED).read_bytes())
    return {os.path.join(folder, *name.split("/")) for name in names}


def _is_inside(folder: Path, name: str) -> bool:
    """Whether the name leads into the folder, by no link."""
    path = folder.resolve() / name
    return path.resolve() == path and folder.resolve() in path.parents


def _ours(folder: Path, listing: str) -> dict[str, str]:
    """The files on the list that are still as they were written, each with its hash."""
    if not os.path.lexists(folder / listing):
        return {}
    if (entries := _entries((folder / listing).read_bytes())) is None:
        raise _refusal(folder / listing)
    return {
        name: hash_
        for name, hash_ in entries
        if _is_inside(folder, name)
        and (folder / name).is_file()
        and sha256((folder / name).read_bytes()).hexdigest() == hash_
    }


def refuse_to_overwrite(folder: Path, names: Iterable[str], listing: str) -> dict[str, str]:
    """Returns the files in the folder that may be replaced, each with its hash."""
    ours = _ours(folder, listing)
    for name in names:
        if name not in ours and (os.path.lexists(folder / name) or not _is_inside(folder, name)):
            raise _refusal(folder / name)
    return ours


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)


def _list_of(entries: Iterable[tuple[str, str]]) -> bytes:
    return json.dumps({"files": sorted(entries)}).encode()


def _remove(folder: Path, name: str) -> None:
    with suppress(OSError):  # a folder that holds anything else stays
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def put_in_folder(
    folder: Path, files: Mapping[str, bytes], entrances: Sequence[str], listing: str
) -> None:
    """The earlier site works until the new one is whole, and is put back if anything fails.

    `entrances` are written last, and `listing` is the name of the list.
    """
    old = refuse_to_overwrite(folder, files, listing)
    new = {name: sha256(data).hexdigest() for name, data in files.items()}
    order = [name for name in files if name not in entrances] + list(entrances)
    # After a power cut the next run must know the files of both versions as its own.
    wanted = {folder / listing: _list_of(old.items() | new.items())}
    wanted |= {folder / name: files[name] for name in order if new[name] != old.get(name)}
    with ExitStack() as unmake:
        for path in wanted:
            _make_folder(path.parent, unmake)
        write_files(wanted, sync=False)  # a site has thousands of files, and can be made again
        unmake.pop_all()
    for name in old.keys() - new.keys():
        _remove(folder, name)
    write_files({folder / listing: _list_of(new.items())})
