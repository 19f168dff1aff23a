"""The Python that the offline page runs: our own code, the libraries, and their licences."""

import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePath

import casino_notation
from casino_notation.messages.language import _
from casino_notation.shipped import shipped
from referee.saving.archives import Files
from referee.saving.folders import SiteError

from .runtime import VERSION

HERE = Path(__file__).parent
_NEEDED = ("charset-normalizer", "flask", "jinja2", "jsonschema", "lark", "openpyxl")
#: It is written in Rust, and inside/rpds.py stands in for it.
_REPLACED = "rpds-py"
_UNUSED_FOLDERS = {"..", "__pycache__", "__pyinstaller", "benchmarks", "shared", "tests"}
_UNUSED_SUFFIXES = {".c", ".pth", ".pyc", ".pyd", ".pyi", ".so", ".typed"}
_NOT_IN_A_BROWSER = (
    "referee/cli/",
    "referee/club/event/",
    "referee/club/publish/",
    "referee/club/season/",
    "referee/web/offline/",
    "referee/web/event/",
    "referee/web/static/",
)
_IS_LICENCE = re.compile("licen[cs]e|copying|notice|authors", re.IGNORECASE)


def files_under(folder: Path, prefix: str = "") -> Files:
    """Leaves out what Python and editors leave lying about."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        prefix + path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def own_files() -> Files:
    """Laid out as in the wheel."""
    files = files_under(Path(casino_notation.__file__).parent, "casino_notation/")
    for name in "grammar", "samples", "schemas":
        files |= files_under(Path(shipped(name)), f"casino_notation/{name}/")
    files |= files_under(HERE.parents[1], "referee/")
    return {
        name: data
        for name, data in files.items()
        if not name.startswith(_NOT_IN_A_BROWSER) and not name.endswith((".po", ".pot"))
    }


def _required_by(library: metadata.Distribution) -> Iterator[str]:
    """What only some platforms or versions of Python need is not needed in Pyodide."""
    for requirement in library.requires or ():
        if ";" not in requirement:
            yield re.split(r"[^\w.-]", requirement)[0]


def libraries() -> list[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    waiting = list(_NEEDED)
    while waiting:
        name = re.sub("[_.]", "-", waiting.pop().lower())
        if name not in found and name != _REPLACED:
            found[name] = metadata.distribution(name)
            waiting += _required_by(found[name])
    return [found[name] for name in sorted(found)]


def listed_files(library: metadata.Distribution) -> list[metadata.PackagePath]:
    if not any(path.suffix == ".py" for path in library.files or ()):
        raise SiteError(
            _(
                "{library} was installed without a list of its files. "
                "Install casino with pip in a virtual environment, and run it from there.",
                library=library.name,
            )
        )
    return sorted(library.files or ())


def _is_used(path: PurePath) -> bool:
    return not (
        path.parts[0].endswith(".dist-info")
        or path.suffix in _UNUSED_SUFFIXES
        or _UNUSED_FOLDERS.intersection(path.parts)
    )


def library_files() -> Files:
    paths = (path for library in libraries() for path in listed_files(library))
    files = {path.as_posix(): path.read_binary() for path in paths if _is_used(path)}
    return files | {"rpds.py": (HERE / "inside" / "rpds.py").read_bytes()}


def _sections() -> Iterator[tuple[str, str]]:
    for data in files_under(HERE / "licences").values():
        title, _break, text = data.decode().replace("\r\n", "\n").partition("\n")
        yield title.format(version=VERSION), text
    for library in libraries():
        about = (path for path in listed_files(library) if path.parts[0].endswith("-info"))
        texts = [path.read_binary() for path in about if _IS_LICENCE.match(path.name)]
        if not texts:
            raise SiteError(_("{library} was installed without its licence.", library=library.name))
        yield f"{library.name} {library.version}", b"\n".join(texts).decode(errors="replace")


def notices() -> bytes:
    """The byte order mark tells a browser the encoding where the host does not."""
    parts = [f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in _sections()]
    opening = _("This site bundles the software below, each under its own licence.")
    return "\n\n".join([opening, *parts]).encode("utf-8-sig")
