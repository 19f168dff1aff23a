"""The command that makes the standings."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import click

from casino_notation.messages.language import _

from ..game.rules import Rules
from ..judging import judge_by
from ..reports.plain import safe
from .console import DONE, INVALID, USAGE, remark
from .evenings import season_in, sources_of, tell_of_the_rest, warn_of_other_points
from .event_files import by_event, keep_to_the_boards
from .inputs import Inputs, display_name, is_same_file
from .options import (
    best_option,
    force_option,
    format_option,
    output_option,
    rules_option,
    separator_for,
    separator_option,
)
from .scoring import Chosen, disagreements, roster_errors, scoring_options, warn_of_losses

if TYPE_CHECKING:
    from ..club.standings.counting import Counted
    from ..club.standings.standings_json import Standings


def _tournament(paths: tuple[str, ...], roster: list[str], output: str | None) -> Inputs:
    inputs, others = Inputs(paths, any_name=True), roster
    # A pattern such as cup/* also brings the roster, and the table from the last time.
    if output:
        from .overwriting import holds_a_report

        others = [*roster, output] if holds_a_report(output) else roster
    records = [path for path in inputs.paths if not any(is_same_file(path, o) for o in others)]
    inputs.paths = records or inputs.paths
    keep_to_the_boards([inputs])
    return inputs


def _pass_over(inputs: Inputs, count: "Counted", used: list[str | None]) -> None:
    for path, reason in inputs.possible_games(used):
        count.pass_over(display_name(path), reason)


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
    _pass_over(inputs, count, used)
    scoring = next(iter(scorings.values()), chosen.evening(None).scoring)
    if len(evenings) > 1:
        scoring = scoring._replace(
            by_person=any(s.by_person for s in scorings.values()), bracket=None
        )
    return standings_of(count, scoring)


def _repeat_the_remarks(found: Mapping[str, Any], form: str, output: str | None) -> None:
    """On stderr too, when the table goes to a file or is not read in the terminal."""
    from ..club.standings.report import remarks

    if form in ("csv", "html") or output:
        warnings = [each for each in found["warnings"] if each["code"] != "passed-over"]
        for heading, lines in remarks(found["excluded"], warnings):
            for line in lines:
                remark(f"{heading}: {line}")


def _season(
    sources: list[Inputs],
    chosen: Chosen,
    rules: Rules | None,
    best: int | None,
    form: str,
    separator: str,
    output: str | None,
) -> int:
    from ..club.season.report import report, season_json

    season = season_in(sources, rules, chosen)
    for inputs in sources:
        _pass_over(inputs, season.whole, [output, chosen.roster_file])
    found, status = season_json(season, best), max(inputs.status(DONE) for inputs in sources)
    if status == DONE or not output:
        sources[0].put(report(found, form, separator), output)
    _repeat_the_remarks(found, form, output)
    warn_of_other_points(season)
    tell_of_the_rest(sources, output, chosen)
    return status or (INVALID if found["excluded"] else DONE)


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@scoring_options
@click.option("--season", is_flag=True, help="A column for each evening, and their total.")
@best_option
@format_option("text", "json", "csv", "html")
@separator_option
@output_option
@force_option
@rules_option
def standings(
    paths: tuple[str, ...],
    chosen: Chosen,
    season: bool,
    best: int | None,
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
    Examples:
      casino standings games/ --roster players.txt --format html -o standings.html
      casino standings october/ november/ december/ --season --best 2
    """
    from ..club.standings.report import report

    separator = separator_for(separator, form)
    if season and form == "html":
        raise click.UsageError(_("for the season as a web page, use casino publish"))
    if best and not season:
        raise click.UsageError(_("{option} is for a season; add --season", option="--best"))
    roster = [chosen.roster_file] if chosen.roster_file else []
    sources = sources_of(paths, output, chosen) if season else [_tournament(paths, roster, output)]
    if output and not force:
        from .overwriting import guard_report

        guard_report(output, [*(path for inputs in sources for path in inputs.paths), *roster])
    if season:
        return _season(sources, chosen, rules, best, form, separator, output)
    [inputs] = sources
    used = [output, chosen.roster_file]
    found = _standings(inputs, chosen, rules, used)
    inputs.progress.clear()
    if inputs.failed >= set(inputs.paths):  # an empty table would pass for an answer
        return USAGE
    inputs.put(report(found, form, separator), output)
    _repeat_the_remarks(found, form, output)
    warn_of_losses(inputs.paths)
    inputs.name_passed_over(used, wants_roster=not chosen.roster_file)
    return inputs.status(INVALID if found["excluded"] else DONE)
