"""Compiles the offline page's Python beforehand, which saves a phone seconds at every start.

Bytecode belongs to one version of Python, so the runtime itself compiles it, under Node.js.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from referee.saving.archives import Files, unzipped, zipped

from .bundle import HERE

_SECONDS = 600


def compiled(archives: Files, runtime: Files) -> Files | None:
    """The archives with bytecode in place of source, or None if no Node.js can run the runtime."""
    node = shutil.which("node")
    if node is None:
        return None
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, data in (runtime | archives).items():
            (folder / file).write_bytes(data)
        try:
            subprocess.run(
                [node, HERE / "inside" / "precompile.mjs", folder],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_SECONDS,
                check=True,
            )
        except (OSError, subprocess.SubprocessError):
            return None
        return {file: zipped(unzipped((folder / f"{file}.out").read_bytes())) for file in archives}
