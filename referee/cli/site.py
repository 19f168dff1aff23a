"""The command that writes the offline page."""

from pathlib import Path

import click

from casino_notation.messages.language import _

from .console import Failure, remark, write_lines
from .options import folder_option


@click.command()
@folder_option
@click.option(
    "--runtime",
    type=click.Path(exists=True),
    metavar="PATH",
    help="The pyodide package, as a .tgz file or a folder. Without this, npm gets it.",
)
def site(output: str, runtime: str | None) -> None:
    """Write the page as plain files for any web host.

    The referee then runs in the browser, and works offline once the page has been opened.

    \b
    Example:
      casino site -o public
    """
    from ..saving.folders import SiteError, put_in_folder, refuse_to_overwrite
    from ..web.offline.assembly import ENTRANCES, LIST, archives, offline_files
    from ..web.offline.bytecode import compiled
    from ..web.offline.runtime import runtime_at, runtime_from_npm

    try:
        refuse_to_overwrite(Path(output), ENTRANCES, LIST)  # before the slow part
        pyodide = runtime_at(Path(runtime)) if runtime else runtime_from_npm()
        source = archives(pyodide)
        bytecode = compiled(source, pyodide)
        files = offline_files(pyodide, bytecode or source)
        put_in_folder(Path(output), files, ENTRANCES, LIST)
    except SiteError as error:
        raise Failure(error) from None
    if bytecode is None:
        said = _(
            "warning: the Python could not be compiled, which takes Node.js 18 or later, "
            "so the page will be slower to start"
        )
        remark(said)
    size = sum(map(len, files.values())) / 1e6
    written = _("Wrote the site to {folder} ({size:.0f} MB).", folder=output, size=size)
    advice = _("Copy the folder to a web host with HTTPS, and open it once on each phone.")
    write_lines(written, advice)
