"""The `casino` command."""

import gc
import io
import os
import sys
from contextlib import suppress

import click

from casino_notation.messages.language import _, speaking, spoken
from casino_notation.messages.system import reason_for
from casino_notation.version import VERSION

from . import arbiter, check, event, files, learn, publish, review, serve, site, standings
from .console import BROKEN_PIPE, FAULT, INTERRUPTED, TERMINATED, USAGE, Failure, Stops, remark
from .help_words import as_spoken, click_speaking
from .language import language_of, offer_languages


class _Casino(click.Group):
    """Keeps Ctrl-C and a closed pipe from Click, which would exit 1 for both."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            status = super().invoke(ctx)
            sys.stdout.flush()
        except KeyboardInterrupt:
            return INTERRUPTED
        except BrokenPipeError:
            return BROKEN_PIPE
        return status


_COMMANDS = [check.check, check.score, check.replay, arbiter.dispute, files.convert, files.fmt]
_COMMANDS += [serve.serve, event.event, standings.standings, publish.publish, site.site]
_COMMANDS += [review.review, learn.rules, learn.explain, learn.simulate]


@click.group(
    cls=_Casino, commands=_COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(VERSION, prog_name="casino")
def casino() -> None:
    """A referee for Casino, the fishing card game.

    \b
    Example:
      casino check round3.casino

    \b
    Exit status:
      0  valid, or done          2  wrong usage, or a file cannot be opened
      1  invalid, or refused     3  nothing invalid, but something unverified
    """


offer_languages(casino)


def run(arguments: list[str] | None = None) -> int:
    """Runs the command and returns its exit status."""
    try:
        code = language_of(sys.argv[1:] if arguments is None else arguments)
    except click.ClickException as error:
        error.show()
        return USAGE
    with speaking(code), click_speaking():
        return _run(arguments)


def _run(arguments: list[str] | None) -> int:
    command = casino if spoken() == "en" else as_spoken(casino)
    try:
        return int(command.main(arguments, "casino", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
        return USAGE
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except Failure as error:
        for line in _("error: {why}", why=error).split("\n"):
            remark(line)
        return error.status
    except OSError as error:
        file = error.filename or _("the output")
        remark(_("error: {file}: {why}", file=file, why=reason_for(error)))
        return USAGE
    except Exception as error:
        if os.environ.get("CASINO_TRACEBACK"):
            raise
        remark(_("error: casino failed, through no fault of the record: {why}", why=repr(error)))
        remark(_("please report it, with what CASINO_TRACEBACK=1 shows"))
        return FAULT


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    # Judging makes many small tuples and few cycles, so frequent collections only cost time.
    gc.set_threshold(100_000)
    stops = Stops()
    status = INTERRUPTED
    with suppress(KeyboardInterrupt):
        stops.listen()
        status = run()
        if stops.status != TERMINATED:  # SIGTERM must not wait for a reader that has stalled
            with suppress(OSError):
                sys.stdout.flush()
    stops.ignore()
    # Python would try again to write what is left as it exits, and wait or complain.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # nothing needs collecting on the way out
    sys.exit(stops.status or status)
