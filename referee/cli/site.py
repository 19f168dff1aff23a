"""The command that writes the page as a static site."""

import click

from casino_notation.messages.language import _

from ..reports.plain import safe
from .console import DONE, USAGE, remark, write


@click.command()
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(file_okay=False),
    metavar="FOLDER",
    help="Where to write it. Other files there are left alone.",
)
@click.option(
    "--runtime",
    type=click.Path(exists=True),
    metavar="PATH",
    help="The pyodide package, as a .tgz file or a folder. Without this, npm gets it.",
)
def site(output: str, runtime: str | None) -> int:
    """Write the page as plain files for any web host.

    The referee then runs in the browser, and works offline once the page has been opened.

    \b
    Example:
      casino site -o public
    """
    from pathlib import Path

    from ..saving.folders import FolderError
    from ..web.offline.assembly import archives, offline_files
    from ..web.offline.bytecode import compiled
    from ..web.offline.folder import check_entrances, write_offline_page
    from ..web.offline.runtime import runtime_at, runtime_from_npm

    if output in ("", "-"):
        raise click.BadParameter(_("a site needs a folder"), param_hint="--output")
    try:
        check_entrances(Path(output))  # before the slow part
        pyodide = runtime_at(Path(runtime)) if runtime else runtime_from_npm()
        source = archives(pyodide)
        bytecode = compiled(source, pyodide)
        files = offline_files(pyodide, bytecode or source)
        write_offline_page(Path(output), files)
    except FolderError as error:
        for line in _("error: {why}", why=error).splitlines():
            remark(line)
        return USAGE
    if bytecode is None:
        remark(
            _(
                "warning: the Python could not be compiled, which takes Node.js 18 or later, "
                "so the page will be slower to start"
            )
        )
    size = sum(map(len, files.values())) / 1e6
    written = _("Wrote the site to {folder} ({size:.0f} MB).", folder=output, size=size)
    advice = _("Copy the folder to a web host with HTTPS, and open it once on each phone.")
    write(f"{safe(written)}\n{advice}\n")
    return DONE


COMMANDS = (site,)
