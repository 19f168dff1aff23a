"""Decides which of a folder's files are read for games."""

import os
import re
from collections.abc import Callable, Container
from typing import TYPE_CHECKING, NamedTuple

from . import words as say

if TYPE_CHECKING:
    from .kinds import Kind

# A Mac leaves a ._ file beside each file that it copies to a stick, and editors leave locks.
# A .casino-….tmp file is one of our own that is being written, or that a crash left.
_SYSTEM = re.compile(
    r"(\._|\.#|~\$|\.~lock\.).*|\.casino-.*\.tmp|\.ds_store|thumbs\.db|desktop\.ini", re.IGNORECASE
)
_BACKUP = re.compile(r"(.+?)(?:\.~\d+)?~|#(.+)#|\.(.+)\.sw[op]|(.+)\.(?:bak|orig|old|save)", re.I)


class Sifted(NamedTuple):
    kind: "Kind | None"
    #: Why it is not read for games, or None if it is.
    reason: str | None = None


def is_named_as_record(name: str) -> bool:
    return name.lower().endswith(".casino") and not is_system_file(name)


def is_system_file(name: str) -> bool:
    return bool(_SYSTEM.fullmatch(name))


def _original_of(name: str, beside: Container[str]) -> str | None:
    """A backup whose original is gone may be the only record of its game, so it is read."""
    found = _BACKUP.fullmatch(name)
    stem = next(filter(None, found.groups())) if found else ""
    return next((n for n in (stem, f"{stem}.casino") if stem and n in beside), None)


def sift(path: str, beside: Container[str], contents: Callable[[int], bytes]) -> Sifted:
    """`beside` has the names in the file's folder, and `contents(n)` gives its first n bytes."""
    name = os.path.basename(path)
    if is_system_file(name):
        return Sifted(None, say.system_file())
    if is_named_as_record(name):
        return Sifted("games")
    if original := _original_of(name, beside):
        return Sifted(None, say.backup(original))
    from .kinds import LOOKED_AT, kind_of  # a folder of .casino files need not wait for this

    kind = kind_of(contents(LOOKED_AT))
    return Sifted(kind, None if kind == "games" else say.holds_no_game(kind))
