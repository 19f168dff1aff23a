"""The command that makes the standings."""

import os
from typing import TYPE_CHECKING

import click

from ..game.rules import Rules
from ..judging import judge_by
from ..reports.plain import safe
from .console import DONE, INVALID, remark
from .event_files import by_event, keep_to_the_boards
from .inputs import Inputs, display_name, is_same_file
from .options import (
    force_option,
    format_option,
    output_option,
    rules_option,
    separator_for,
    separator_option,
)
from .scoring import (
    Chosen,
    disagreements,
    roster_errors,
    scoring_options,
    warn_of_losses,
)

if TYPE_CHECKING:
    from ..club.standings.standings_json import Standings


def _tournament(
    paths: tuple[str, ...], roster: str | None, output: str | None, force: bool
) -> Inputs:
    """The records, once it is clear that the table may be written."""
    from .overwriting import guard_report, holds_a_report

    roster_file = [] if roster is None else ["-" if roster == "<stdin>" else roster]
    inputs = Inputs(paths, any_name=True)
    # A pattern such as cup/* also brings the roster, and the table from the last time.
    others = [*roster_file, *([output] if output and holds_a_report(output) else [])]
    records = [path for path in inputs.paths if not any(is_same_file(path, o) for o in others)]
    inputs.paths = records or inputs.paths
    keep_to_the_boards([inputs])
    if output and not force:
        guard_report(output, [*inputs.paths, *inputs.passed_over, *roster_file])
    return inputs


def _standings(
    inputs: Inputs, chosen: Chosen, rules: Rules | None, used: list[str | None]
) -> "Standings":
    from ..club.standings.counting import count_games
    from ..club.standings.ranking import standings_of

    files = by_event(inputs.paths)
    evenings = {event: chosen.evening(event, files=own) for event, own in files.items()}
    scorings = {os.path.basename(event): own.scoring for event, own in evenings.items() if event}
    for why in disagreements(scorings):
        raise click.UsageError(safe(why))
    heaps = []
    for event, evening in evenings.items():
        verdicts = (judge_by(game, rules, with_notes=False) for game in inputs.games(files[event]))
        heaps.append(evening.heap._replace(verdicts=verdicts, is_evening=evening.is_event))
    with roster_errors():
        count = count_games(heaps, chosen.roster)
    for path, sifted in inputs.unused(used):
        if sifted.reason and sifted.might_be_a_game:
            count.pass_over(display_name(path), sifted.reason)
    return standings_of(count, next(iter(scorings.values()), chosen.evening(None).scoring))


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@scoring_options
@format_option("text", "json", "csv", "html")
@separator_option
@output_option
@force_option
@rules_option
def standings(
    paths: tuple[str, ...],
    chosen: Chosen,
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
    from ..club.standings.report import remarks, report

    separator = separator_for(separator, form)
    inputs = _tournament(paths, chosen.roster_file, output, force)
    used = [output, chosen.roster_file]
    found = _standings(inputs, chosen, rules, used)
    inputs.progress.clear()
    inputs.put(report(found, form, separator), output)
    if form in ("csv", "html") or output:  # the director may not see them otherwise
        warnings = [each for each in found["warnings"] if each["code"] != "passed-over"]
        for heading, lines in remarks(found["excluded"], warnings):
            for line in lines:
                remark(f"{heading}: {line}")
    warn_of_losses(inputs.paths)
    inputs.name_passed_over(used, wants_roster=not chosen.roster_file)
    return inputs.status(INVALID if found["excluded"] else DONE)
