"""Gets the pinned Pyodide, from npm or from a path, and checks each file by its hash."""

import shutil
import subprocess
import tarfile
import tempfile
import zlib
from hashlib import sha256
from pathlib import Path

from casino_notation.messages.language import _
from referee.saving.archives import Files
from referee.saving.folders import SiteError

VERSION = "314.0.8"
PACKAGE = f"pyodide@{VERSION}"
#: The SHA-256 of each file that is used.
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_LARGEST_FILE = 32 << 20
_NPM_SECONDS = 300


def _with_advice(why: str) -> SiteError:
    advice = _(
        "Run `npm pack {package}` on a machine that has Node.js and the internet, and give the "
        "file that it makes: --runtime pyodide-{version}.tgz",
        package=PACKAGE,
        version=VERSION,
    )
    return SiteError(f"{why}\n{advice}")


def _in_archive(path: Path) -> Files:
    """Nothing is unpacked to disk, so an archive cannot put a file anywhere."""
    found = {}
    try:
        with tarfile.open(path) as archive:
            for member in archive:
                name = member.name.rpartition("/")[2]
                if name in HASHES and member.isfile() and (file := archive.extractfile(member)):
                    found[name] = file.read(_LARGEST_FILE)
    except (tarfile.TarError, EOFError, zlib.error):
        raise _with_advice(_("{path} is not a whole npm package.", path=path)) from None
    return found


def _in_folder(path: Path) -> Files:
    places = (path, path / "package", path / "node_modules" / "pyodide")
    folder = next((place for place in places if (place / "pyodide.mjs").is_file()), path)
    return {name: (folder / name).read_bytes() for name in HASHES if (folder / name).is_file()}


def _checked(found: Files, source: object) -> Files:
    for name, expected in HASHES.items():
        facts = {"source": source, "package": PACKAGE, "file": name}
        if name not in found:
            raise _with_advice(_("{source} is not {package}: it has no {file}.", **facts))
        if sha256(found[name]).hexdigest() != expected:
            raise _with_advice(_("{source} is not {package}: {file} has another hash.", **facts))
    return found


def runtime_at(path: Path) -> Files:
    """The runtime in the package's .tgz file, or in a folder that it was unpacked to."""
    return _checked(_in_folder(path) if path.is_dir() else _in_archive(path), path)


def runtime_from_npm() -> Files:
    """The npm client knows the user's registry and proxy, and keeps the package for next time."""
    npm = shutil.which("npm")
    if npm is None:
        raise _with_advice(
            _(
                "The site needs the package {package}, and there is no npm to get it with. "
                "Install Node.js, which has npm, or do as follows.",
                package=PACKAGE,
            )
        )
    command = [npm, "pack", PACKAGE, "--ignore-scripts", "--prefer-offline", "--loglevel=error"]
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                command,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_NPM_SECONDS,
            )
            said = done.stderr.decode(errors="replace").strip().splitlines()[:3]
        except subprocess.TimeoutExpired:
            raise _with_advice(_("npm did not get {package} in time.", package=PACKAGE)) from None
        archive = next(Path(folder).glob("*.tgz"), None)
        if done.returncode or archive is None:
            why = _("npm could not get {package}.", package=PACKAGE)
            raise _with_advice("\n  ".join([why, *said]))
        return _checked(_in_archive(archive), _("What npm sent"))
