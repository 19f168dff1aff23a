"""The arbiter's command: dispute."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from casino_notation.messages.language import _

from ..game.rules import Rules
from ..reports.plain import unpainted
from ..reports.summary import place_of
from .console import DONE, INVALID, USAGE, exit_status, paint_for, remark
from .inputs import Inputs, is_same_file
from .options import force_option, format_option, output_option, rules_option
from .outputs import deliver, spooled, stream_named

if TYPE_CHECKING:
    from ..disputes.case import Case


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

    inputs.put(report(noted(), form, unpainted if output else paint_for(sys.stdout)), output)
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
        said = _(
            "error: {file} was not written: the sheets of {place} make no single valid game",
            file=path,
            place=place,
        )
        remark(said)
    if not lacking and inputs.status(DONE) == DONE:
        with spooled(["\n".join(text or "" for _place, text in games)]) as spool:
            if sheets is not None:
                guard_output(path, sheets, spool, is_record=True)
            deliver(spool, path)
    return not lacking
