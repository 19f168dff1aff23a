"""The commands for a tournament's officials: dispute and standings."""

import sys
from collections.abc import Iterable, Iterator
from typing import IO, TYPE_CHECKING

import click

from casino_notation.messages.language import _

from ..game.rules import Rules
from ..judging import judge_by
from ..reports.plain import unpainted
from ..reports.summary import place_of
from .console import DONE, INVALID, USAGE, exit_status, paint_for, remark, write
from .inputs import Inputs, is_same_file
from .options import (
    force_option,
    format_option,
    output_option,
    rules_option,
    separator_for,
    separator_option,
)
from .outputs import deliver, spooled, stream_named
from .scoring import (
    event_of,
    points_option,
    read_scoring,
    roster_option,
    tie_breaks_option,
    warn_of_loose_ends,
)

if TYPE_CHECKING:
    from ..disputes.case import Case


def _put(pieces: Iterable[str], output: str | None, inputs: Inputs) -> None:
    if output is None:
        for piece in pieces:
            inputs.progress.make_room()
            write(piece)
        return
    with spooled(pieces) as spool:
        if inputs.status(DONE) == DONE:
            deliver(spool, output)


@click.command()
@click.argument("file")
@click.argument("other", required=False)
@format_option("text", "json", "html")
@output_option
@force_option
@rules_option
@click.option(
    "--merged", metavar="FILE", help="Save the one valid game that two sheets make together."
)
def dispute(
    file: str,
    other: str | None,
    form: str,
    output: str | None,
    rules: Rules | None,
    merged: str | None,
    force: bool,
) -> int:
    """Write the arbiter's report on a disputed game.

    It says who won, whether an error could have changed that, and which rulings are open. It also
    suggests slips of the pen and other rules. OTHER is a second sheet of the same game.

    \b
    Examples:
      casino dispute round3.casino
      casino dispute annas.casino bjorns.casino --format html -o report.html
      casino dispute annas.casino bjorns.casino --merged game.casino
    """
    from ..disputes.case import cases
    from ..disputes.report import report
    from .overwriting import guard_report

    if merged and not other:
        raise click.UsageError(_("--merged needs two sheets"))
    if merged and output and not stream_named(output) and is_same_file(output, merged):
        raise click.UsageError(_("-o and --merged must name different files"))
    inputs, second = Inputs([file]), Inputs([other] if other else [])
    sheets = None if force else [*inputs.paths, *second.paths]
    if output and sheets:
        guard_report(output, sheets)
    others = list(second.games())
    if second.status(DONE) == USAGE:
        return USAGE
    statuses: set[str] = set()
    games: list[tuple[str, str | None]] = []

    def noted() -> Iterator["Case"]:
        for case in cases(inputs.games(), others, rules):
            statuses.update(case.statuses)
            if merged:
                games.append((place_of(case.verdict.game), case.report["merged"]))
            yield case

    _put(report(noted(), form, unpainted if output else paint_for(sys.stdout)), output, inputs)
    inputs.name_passed_over([output, merged])
    second.name_passed_over([output, merged])
    if merged and not _save_merged(games, merged, inputs, sheets):
        return inputs.status(INVALID)
    return inputs.status(exit_status(statuses))


def _save_merged(
    games: list[tuple[str, str | None]], path: str, inputs: Inputs, sheets: list[str] | None
) -> bool:
    """All the games or none, so that the file never lacks one in silence.

    `sheets` are the files to guard, or None if the user lets anything be replaced.
    """
    from .overwriting import guard_output

    lacking = [place for place, text in games if text is None]
    for place in lacking:
        remark(
            _(
                "error: {file} was not written: the sheets of {place} make no single valid game",
                file=path,
                place=place,
            )
        )
    if not lacking and inputs.status(DONE) == DONE:
        with spooled(["\n".join(text or "" for _place, text in games)]) as spool:
            if sheets is not None:
                guard_output(path, sheets, spool, is_record=True)
            deliver(spool, path)
    return not lacking


def _tournament(
    paths: tuple[str, ...], roster: IO[bytes] | None, output: str | None, force: bool
) -> Inputs:
    """The records, once it is clear that the table may be written."""
    from .overwriting import guard_report, holds_a_report

    roster_file = [] if roster is None else ["-" if roster.name == "<stdin>" else roster.name]
    inputs = Inputs(paths, any_name=True)
    # A pattern such as cup/* also brings the roster, and the table from the last time.
    others = [*roster_file, *([output] if output and holds_a_report(output) else [])]
    records = [path for path in inputs.paths if not any(is_same_file(path, o) for o in others)]
    inputs.paths = records or inputs.paths
    if output and not force:
        guard_report(output, [*inputs.paths, *inputs.passed_over, *roster_file])
    return inputs


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@roster_option
@points_option
@tie_breaks_option
@format_option("text", "json", "csv", "html")
@separator_option
@output_option
@force_option
@rules_option
def standings(
    paths: tuple[str, ...],
    roster: IO[bytes] | None,
    points: str | None,
    tie_breaks: str | None,
    form: str,
    separator: str | None,
    output: str | None,
    rules: Rules | None,
    force: bool,
) -> int:
    """Make a tournament's table from the referee's results.

    In a folder, every file that holds games is read, and the others are named.
    An event's folder brings its own roster, points and tie-breaks.
    Exits 1 if a game had to be left out.

    \b
    Example:
      casino standings games/ --roster players.txt --format html -o standings.html
    """
    from ..club.standings import ranking
    from ..club.standings.report import remarks, report

    separator = separator_for(separator, form)
    scale, names, order = read_scoring(points, roster, tie_breaks).filled_in(event_of(paths))
    inputs = _tournament(paths, roster, output, force)
    table = ranking.standings_json(
        (judge_by(game, rules, with_notes=False) for game in inputs.games()), scale, names, order
    )
    inputs.progress.clear()
    _put(report(table, form, separator), output, inputs)
    if form in ("csv", "html") or output:  # the director may not see them otherwise
        for heading, lines in remarks(table):
            for line in lines:
                remark(f"{heading}: {line}")
    warn_of_loose_ends(inputs.paths)
    inputs.name_passed_over([output, roster.name if roster else None], wants_roster=not roster)
    return inputs.status(INVALID if table["excluded"] else DONE)


COMMANDS = (dispute, standings)
