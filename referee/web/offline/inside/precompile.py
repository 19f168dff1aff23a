"""Writes each archive again as NAME.out, with bytecode for the modules that the page loads.

Bytecode is larger than source, so the rest of the standard library stays as it is.
"""

import importlib
import marshal
import sys
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

#: Flags that say "do not look for the source", and a hash that is therefore never read.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _compile(archive: str, is_wanted: Callable[[str], bool]) -> None:
    with ZipFile(archive) as source, ZipFile(f"{archive}.out", "w") as out:
        for name in source.namelist():
            data = source.read(name)
            if name.endswith(".py") and is_wanted(name):
                code = compile(data, name, "exec", dont_inherit=True)
                name, data = f"{name}c", _HEADER + marshal.dumps(code)
            out.writestr(name, data)


def main() -> None:
    _compile("casino.zip", lambda name: True)
    _compile("libraries.zip", lambda name: True)
    with ZipFile("casino.zip.out") as own:
        own.extractall("casino")
    sys.path[:0] = [str(Path(name).absolute()) for name in ("casino", "libraries.zip.out")]
    importlib.import_module("openpyxl")
    importlib.import_module("referee.web.direct").respond("POST", "v1/check", "", b"Players: A, B")
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    loaded = {file.partition(".zip/")[2] for file in files}
    _compile("stdlib.zip", loaded.__contains__)


if __name__ == "__main__":
    main()
