"""The commands that rewrite records: convert and fmt."""

import os
import sys
from collections.abc import Iterable, Iterator
from typing import IO

import click

from casino_notation import Game, UnreadableError, limits
from casino_notation.files.sources import read_source
from casino_notation.messages.language import _, code_among
from casino_notation.messages.prose import one_of, quoted
from casino_notation.model.findings import errors_in
from casino_notation.text.words import LANGUAGES
from casino_notation.text.writer import translated

from ..game.rules import Rules
from ..reports.conversion import FORMATS, ROWS, converted
from ..reports.plain import safe
from ..reports.summary import match_title, place_of
from ..reports.text import finding_text
from .console import DONE, INVALID, USAGE, paint_for, remark, write
from .inputs import Inputs, display_name
from .options import force_option, output_option, rules_option, separator_for, separator_option
from .outputs import deliver, same_as, spooled

_SUFFIXES = {".json": "json", ".jsonl": "jsonl", ".csv": "csv", ".casino": "text"}


class _Readable:
    """Lets through the games that can be written, and reports what the reader found."""

    def __init__(self, games: Iterable[Game], skip: bool = False) -> None:
        self._games, self._skip = games, skip
        self.passed = self.refused = 0
        self.last = Game()
        self.has_times = False

    def __iter__(self) -> Iterator[Game]:
        for game in self._games:
            self.last = game
            self.has_times |= game.has_times
            for finding in game.findings[: limits.FINDINGS_LISTED]:
                sys.stderr.write(finding_text(finding, game, paint_for(sys.stderr)))
            if not errors_in(game.findings):
                self.passed += 1
                yield game
                continue
            self.refused += 1
            if self._skip:
                said = _("left out: {place} {title}", place=place_of(game), title=match_title(game))
                remark(said.rstrip())

    def report(self, error: UnreadableError) -> None:
        self.refused += 1
        sys.stderr.write(finding_text(error.findings[0], self.last, paint_for(sys.stderr)))


@click.command()
@click.argument("file")
@click.option(
    "--to", type=click.Choice(FORMATS), help="The form to write. By default, that of -o's ending."
)
@click.option(
    "--rows", type=click.Choice(ROWS), help="What CSV has a row for. By default, each move."
)
@separator_option
@output_option
@force_option
@click.option(
    "--replay", is_flag=True, help="Add the verdict, and each move's seat, hand, cards and table."
)
@click.option(
    "--skip-unreadable", is_flag=True, help="Leave out, and name, games with an unreadable line."
)
@rules_option
def convert(
    file: str,
    to: str | None,
    rows: str | None,
    separator: str | None,
    output: str | None,
    replay: bool,
    skip_unreadable: bool,
    rules: Rules | None,
    force: bool,
) -> int:
    """Convert between notation, JSON and JSON Lines, or to and from CSV.

    Games that break the rules are converted too. If a line cannot be read, nothing is written.

    \b
    Examples:
      casino convert round3.casino --to json
      casino convert archive.casino --replay -o archive.jsonl
      casino convert round3.casino --rows games --separator semicolon -o results.csv
    """
    to = to or _SUFFIXES.get(os.path.splitext(output or "")[1].lower())
    to = to or ("csv" if rows else None)
    if to is None:
        raise click.UsageError(_("say which form to write: --to {forms}", forms="|".join(FORMATS)))
    if replay and to == "text":
        raise click.UsageError(_("--replay adds to JSON and CSV; for text, see casino replay"))
    if rows and to != "csv":
        raise click.UsageError(_("--rows is for CSV, and this would write {form}", form=to))
    if to == "csv" and (output or "").lower().endswith(".xlsx"):
        raise click.UsageError(_("this writes CSV, which Excel opens; let the name end in .csv"))
    separator, rows = separator_for(separator, to), rows or "moves"
    if replay and rows != "moves":
        raise click.UsageError(
            _("--replay adds to the rows of moves; these have the verdict already")
        )
    if rules and not replay and rows == "moves":
        raise click.UsageError(
            _("--rules is for the verdict that --replay adds; it changes no record")
        )
    inputs = Inputs([file])
    inputs.name_passed_over([output])
    games = _Readable(inputs.games(), skip_unreadable)
    try:
        with spooled(converted(games, to, replay, rules, rows, separator)) as spool:
            if inputs.status(DONE) == USAGE:
                return USAGE
            if games.passed and (skip_unreadable or not games.refused):
                if output and not force:
                    from .overwriting import guard_output

                    guard_output(output, inputs.paths, spool, is_record=to != "csv")
                deliver(spool, output)
                if to == "csv" and rows == "moves" and games.last.row is not None:
                    remark(_("a table of results has no moves; --rows games writes its games"))
                return DONE
    except UnreadableError as error:
        games.report(error)
    name = display_name(file)
    said = _("error: nothing was written, since part of {file} cannot be read", file=name)
    if games.passed and not skip_unreadable:
        said = _(
            "error: nothing was written, since part of {file} cannot be read; "
            "--skip-unreadable converts the other games",
            file=name,
        )
    remark(said)
    return INVALID


def _record_language(
    _context: click.Context, _option: click.Parameter, name: str | None
) -> str | None:
    if name is None:
        return None
    if code := code_among(name, LANGUAGES):
        return code
    fields = {"name": quoted(name), "codes": one_of(LANGUAGES)}
    raise click.BadParameter(
        safe(_("a record cannot be written in {name}; choose {codes}", **fields))
    )


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("-w", "--write", "in_place", is_flag=True, help="Rewrite each file in place.")
@click.option(
    "--check", is_flag=True, help="Change nothing, and exit 1 if a file is not in canonical form."
)
@click.option(
    "--lang",
    "language",
    metavar="CODE",
    callback=_record_language,
    help="Translate the keywords into nb, sv, da, fi or en. By default each game keeps its own.",
)
@force_option
def fmt(
    files: tuple[str, ...], in_place: bool, check: bool, language: str | None, force: bool
) -> int:
    """Write records in canonical form.

    Every comment, tag, claim and group is kept, and the verdict stays the same.

    \b
    Examples:
      casino fmt --write round3.casino
      casino fmt --lang nb round3.casino
    """
    if in_place and check:
        raise click.UsageError(_("--write and --check do not go together"))
    if (in_place or check) and any(map(_is_pipe, files)):
        raise click.UsageError(_("--write and --check need files, not a pipe"))
    inputs = Inputs(files)
    statuses: list[int] = []
    for path in inputs.paths:
        try:
            statuses.append(_format(inputs, path, language, in_place, check, force, not statuses))
        except BrokenPipeError:
            raise
        except OSError as error:
            inputs.fail(path, error, writing=True)
    return inputs.status(max(statuses, default=DONE))


def _format(
    inputs: Inputs,
    path: str,
    language: str | None,
    in_place: bool,
    check: bool,
    force: bool,
    first: bool,
) -> int:
    name = display_name(path)
    if os.path.isdir(path):
        said = _("error: {folder} has no .casino file; to format another, name it", folder=name)
        remark(said)
        return INVALID
    games = _Readable(inputs.read(path, read_source))
    wanted = (translated(game, language or game.language) for game in games)
    try:
        with spooled(converted(wanted, "text")) as spool:
            if path in inputs.failed:  # what was read of it may be only a part
                return USAGE
            if games.last.row is not None and (in_place or check):
                said = _(
                    "error: {file} is a table; casino convert --to text makes notation of it",
                    file=name,
                )
                remark(said)
                return INVALID
            if games.has_times and in_place and not (force or games.refused):
                said = _(
                    "error: {file} was not formatted, since its times of day and senders "
                    "would be lost; --force drops them",
                    file=name,
                )
                remark(said)
                return USAGE
            if not games.refused and (in_place or check):
                return _compare(spool, path, in_place, is_json=games.last.pointers is not None)
            if not games.refused:
                write("" if first else "\n")
                deliver(spool, None)
                return DONE
    except UnreadableError as error:
        games.report(error)
    remark(_("error: {file} was not formatted, since part of it cannot be read", file=name))
    return INVALID


def _compare(spool: IO[str], path: str, in_place: bool, is_json: bool) -> int:
    name = display_name(path)
    if is_json:
        remark(_("error: {file} is JSON; casino convert --to text makes notation of it", file=name))
        return INVALID
    if same_as(spool, path):
        return DONE
    if in_place:
        deliver(spool, path)
    remark(_("formatted {file}", file=name) if in_place else _("would format {file}", file=name))
    return DONE if in_place else INVALID


def _is_pipe(path: str) -> bool:
    return path == "-" or (
        os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))
    )
