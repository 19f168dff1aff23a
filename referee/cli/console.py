"""The terminal: exit statuses, signals, colour, remarks and progress."""

import os
import signal
import sys
import time
from collections.abc import Collection
from typing import TextIO

import click

from casino_notation.messages.language import _

from ..reports.plain import Paint, safe, unpainted
from ..reports.text import games_counted

DONE, INVALID, USAGE, UNVERIFIED = 0, 1, 2, 3
FAULT, INTERRUPTED, BROKEN_PIPE, TERMINATED = 70, 130, 141, 143
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

_COLOURS = {
    "error": "red",
    "invalid": "red",
    "warning": "yellow",
    "unverified": "yellow",
    "note": "cyan",
    "valid": "green",
    "margin": "blue",
    "strong": None,
}


class Failure(Exception):
    """A command cannot go on. It ends with this error and status."""

    def __init__(self, why: object, status: int = USAGE) -> None:
        super().__init__(why)
        self.status = status


class Stops:
    """Turns SIGTERM, like Ctrl-C, into a KeyboardInterrupt, so that everything is tidied away.

    No other exception would do: waitress logs them and serves on.
    """

    def __init__(self) -> None:
        #: The exit status for the signal that came, if one did.
        self.status: int | None = None
        self._deaf_until = 0.0

    def listen(self) -> None:
        for number in STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as in a script's background job
                signal.signal(number, self._stop)
        sys.unraisablehook = self._unraisable

    def ignore(self) -> None:
        self._deaf_until = float("inf")

    def _stop(self, number: int, frame: object) -> None:
        # A repeat must not break into the tidying, and timeout(1) always sends its signal twice.
        if time.monotonic() >= self._deaf_until:
            self._deaf_until = time.monotonic() + 1
            self.status = TERMINATED if number == signal.SIGTERM else INTERRUPTED
            raise KeyboardInterrupt

    def _unraisable(self, event: "sys.UnraisableHookArgs") -> None:
        """A signal may come while a generator is being closed, where Python can only print it."""
        if event.exc_type is KeyboardInterrupt:
            self._deaf_until = 0.0
        else:
            sys.__unraisablehook__(event)


def exit_status(statuses: Collection[str]) -> int:
    return INVALID if "invalid" in statuses else UNVERIFIED if "unverified" in statuses else DONE


def _coloured(text: str, role: str) -> str:
    return click.style(text, fg=_COLOURS[role], bold=True)


def paint_for(stream: TextIO) -> Paint:
    wanted = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    if wanted and sys.platform == "win32":  # the old console must be told to show colours
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    return _coloured if wanted else unpainted


def write(text: str) -> None:
    sys.stdout.write(text)


def write_lines(*lines: str) -> None:
    """With control characters escaped, since a line may hold a user's words."""
    write("".join(f"{safe(line)}\n" for line in lines))


def write_record(text: str) -> None:
    """A record goes to a file or a pipe as it is, but to a terminal with its controls escaped."""
    write("\n".join(map(safe, text.split("\n"))) if sys.stdout.isatty() else text)


def remark(text: str) -> None:
    print(safe(text), file=sys.stderr)


def warn(*reasons: str) -> None:
    for why in reasons:
        remark(_("warning: {why}", why=why))


class Progress:
    """A bar on stderr, if that is a terminal and the work is long. It ends with the command."""

    _WIDTH = 30

    def __init__(self, total: int) -> None:
        self.done = 0
        self._total = total
        self._wanted = sys.stderr.isatty()
        self._shares_screen = self._wanted and sys.stdout.isatty()
        self._due = time.monotonic() + 0.5
        self._shown = False
        click.get_current_context().call_on_close(self.clear)

    def show(self, games: int) -> None:
        if not self._wanted or time.monotonic() < self._due:
            return
        self._due = time.monotonic() + 0.1
        bar = ""
        if self._total:
            share = min(self.done / self._total, 1)
            bar = f"[{'#' * int(share * self._WIDTH):-<{self._WIDTH}}] {share:4.0%}  "
        if self._shares_screen:
            sys.stdout.flush()
        print(f"\r{bar}{games_counted(games)}", end="", file=sys.stderr, flush=True)
        self._shown = True

    def write(self, text: str) -> None:
        """To stdout, where the bar may be in the way."""
        if self._shares_screen:
            self.clear()
        write(text)

    def clear(self) -> None:
        if self._shown:
            print(f"\r{' ' * (self._WIDTH + 28)}\r", end="", file=sys.stderr, flush=True)
            self._shown = False
