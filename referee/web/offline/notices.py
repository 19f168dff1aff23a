"""The licences of everything that the offline page bundles, as one text."""

import re
from collections.abc import Iterator

from casino_notation.messages.language import _
from referee.saving.folders import FolderError

from .bundle import HERE, files_under, libraries, listed_files
from .runtime import VERSION

_IS_LICENCE = re.compile("licen[cs]e|copying|notice|authors", re.IGNORECASE)


def _sections() -> Iterator[tuple[str, str]]:
    for data in files_under(HERE / "licences").values():
        title, _break, text = data.decode().replace("\r\n", "\n").partition("\n")
        yield title.format(version=VERSION), text
    for library in libraries():
        about = (path for path in listed_files(library) if path.parts[0].endswith("-info"))
        texts = [path.read_binary() for path in about if _IS_LICENCE.match(path.name)]
        if not texts:
            raise FolderError(
                _("{library} was installed without its licence.", library=library.name)
            )
        yield f"{library.name} {library.version}", b"\n".join(texts).decode(errors="replace")


def notices() -> bytes:
    """The byte order mark tells a browser the encoding where the host does not."""
    parts = [f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in _sections()]
    opening = _("This site bundles the software below, each under its own licence.")
    return "\n\n".join([opening, *parts]).encode("utf-8-sig")
