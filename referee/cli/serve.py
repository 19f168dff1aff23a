"""The command that serves the page, the API and an event."""

import sys
from pathlib import Path

import click

from casino_notation.messages.language import _
from casino_notation.messages.system import reason_for

from .console import USAGE, Failure, remark, write_lines
from .options import read_option


def _for_the_director(folder: Path, address: str, is_shared: bool) -> list[str]:
    from ..club.event.codes import director_key
    from ..club.event.errors import EventError
    from ..club.event.folder import Event

    try:
        key = director_key(Event(folder))
    except EventError as error:
        raise Failure(f"{folder}: {error}") from None
    lines = [
        _("The director's screen: {url}", url=f"{address}#director/{key}"),
        _("The director's key: {key}", key=key),
        _("The screen for everyone: {url}", url=f"{address}#event"),
    ]
    return lines + [_("Phones cannot reach it; add --host 0.0.0.0 to let them.")] * (not is_shared)


@click.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets in anyone on your network."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
@click.option(
    "--cors",
    multiple=True,
    metavar="ORIGIN",
    help="Let the pages of this site call the API, as in https://example.org. May be repeated.",
)
@click.option(
    "--event",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Run the tournament in this folder. A new one is set up on the page.",
)
def serve(host: str, port: int, cors: tuple[str, ...], event: Path | None) -> int:
    """Serve the page and the API.

    \b
    Examples:
      casino serve
      casino serve --host 0.0.0.0     for phones on the same network
      casino serve --event cup --host 0.0.0.0
    """
    from ..web.origins import read_origin
    from ..web.server import addresses, is_shared, make_server, own_url

    origins = [read_option(read_origin, origin, "--cors") for origin in cors]
    try:
        server = make_server(host, port, origins, event)
    except (OSError, ValueError) as error:
        fields = {"host": host, "port": port, "why": reason_for(error)}
        remark(_("error: cannot listen on {host}, port {port}: {why}", **fields))
        return USAGE
    lines = addresses(server)
    lines += _for_the_director(event, own_url(server), is_shared(server)) if event else []
    write_lines(*lines, _("Ctrl-C stops it."))
    sys.stdout.flush()
    server.run()  # it returns only for Ctrl-C
    raise KeyboardInterrupt
