"""Decides which of a folder's files are read for games, and says why the others are not."""

import os
import re
from collections.abc import Callable, Container
from typing import TYPE_CHECKING, NamedTuple

from casino_notation.messages.language import _
from casino_notation.text.examples import example, spoken_notation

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

    @property
    def might_be_a_game(self) -> bool:
        """Whether standings that pass it over may lack a game."""
        return self.kind in ("games", "results", "picture", "document", "text")


def passed_over(file: str, reason: str) -> str:
    return _("passed over {file}: {reason}", file=file, reason=reason)


def system_file() -> str:
    return _("the system or an editor made it for its own use")


def published_site() -> str:
    return _("casino publish wrote a site there, whose games are copies")


def _holds_no_game(kind: "Kind") -> str:
    return {
        "roster": _("it looks like a roster"),
        "results": _(
            "it seems to list results; a table of them needs headings, such as {example}",
            # Translators: headings that spreadsheets/words.py has; keep the semicolons.
            example=_("Player 1;Player 2;Result"),
        ),
        "report": _("it is a report that casino wrote"),
        "empty": _("it is empty"),
        "picture": _("it is a picture; if it shows a game, type the game in"),
        "document": _(
            "it is a document that cannot be read for games; "
            "save a record as plain text, and a table of results with its headings as CSV"
        ),
        "binary": _("it is not text"),
        "text": _(
            'no game was found in it; a record starts with a "{players}" line',
            players=example("Players:", spoken_notation()),
        ),
    }[kind]


def is_named_as_record(name: str) -> bool:
    return name.lower().endswith(".casino") and not is_system_file(name)


def is_system_file(name: str) -> bool:
    return bool(_SYSTEM.fullmatch(name))


def _original_of(name: str, beside: Container[str]) -> str | None:
    """A backup whose original is gone may be the only record of its game, so it is read."""
    found = _BACKUP.fullmatch(name)
    stem = next(filter(None, found.groups())) if found else ""
    return next((n for n in (stem, f"{stem}.casino") if stem and n in beside), None)


def start_of(path: str, size: int) -> bytes:
    with open(path, "rb") as file:
        return file.read(size)


def sift(path: str, beside: Container[str], contents: Callable[[int], bytes]) -> Sifted:
    """`beside` has the names in the file's folder, and `contents(n)` gives its first n bytes."""
    name = os.path.basename(path)
    if is_system_file(name):
        return Sifted(None, system_file())
    if is_named_as_record(name):
        return Sifted("games")
    if original := _original_of(name, beside):
        return Sifted(None, _("it is a backup of {file}", file=original))
    from .kinds import LOOKED_AT, kind_of, spreadsheet_fault  # .casino files need not wait for it

    data = contents(LOOKED_AT)
    if (kind := kind_of(data)) == "games":
        return Sifted(kind)
    fault = spreadsheet_fault(data) if Sifted(kind).might_be_a_game else None
    return Sifted(kind, fault or _holds_no_game(kind))
