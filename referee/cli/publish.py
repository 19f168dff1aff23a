"""The command that publishes an evening or a season as a static site."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from casino_notation.messages.language import _, ngettext, speaking, spoken

from ..club.event.names import OWN
from ..game.rules import Rules
from ..judging import judge_by
from ..reports.plain import safe
from .console import DONE, INVALID, Failure, remark, warn, write_lines
from .event_files import by_event, keep_to_the_boards
from .inputs import Inputs, display_name, is_same_file
from .language import asked_for
from .options import folder_option, rules_option
from .scoring import (
    Chosen,
    disagreements,
    event_language,
    roster_errors,
    scoring_options,
    warn_of_losses,
)

if TYPE_CHECKING:
    from ..club.season.evenings import Evening, Season


def _evenings_at(inputs: Inputs, rules: Rules | None, chosen: Chosen) -> Iterator["Evening"]:
    """The evenings of one folder, or of the loose files. An event is one evening."""
    from ..club.season.evenings import evenings_among

    for event, files in by_event(inputs.paths).items():
        verdicts = [judge_by(game, rules) for game in inputs.games(files)]
        for games in [verdicts] if event else evenings_among(verdicts):
            yield chosen.evening(event, games, files)


def _sources(
    paths: Sequence[str], output: str, roster: str | None
) -> Iterator[tuple[str | None, Inputs]]:
    """Each folder, and then the loose files. A file that is named twice is read once."""
    folders = [path for path in paths if path != "-" and os.path.isdir(path)]
    groups: list[tuple[str | None, list[str]]] = [(folder, [folder]) for folder in folders]
    groups.append((None, [path for path in paths if path == "-" or not os.path.isdir(path)]))
    seen = {os.path.realpath(roster)} if roster else set()
    for folder, named in groups:
        inputs = Inputs(named, any_name=True)
        is_output = folder is not None and is_same_file(folder, output)
        if inputs.paths == [folder] and (is_output or folder in inputs.passed_over):
            inputs.paths = []  # a pattern such as club/* also brings the site from the last time
        elif folder and is_output:
            better = display_name(os.path.join(folder, "public"))
            why = _(
                "it holds the records; give the site its own folder, such as {folder}",
                folder=better,
            )
            raise click.BadParameter(safe(why), param_hint="--output")
        real = {os.path.realpath(path): path for path in inputs.paths}
        for target, path in real.items():
            if OWN in target.split(os.sep):
                why = _(
                    "{file} is private to an event, and is never published", file=display_name(path)
                )
                raise click.ClickException(safe(why))
        inputs.paths = [path for target, path in real.items() if target not in seen]
        seen.update(real)
        yield folder, inputs


def _language(sources: Sequence[tuple[str | None, Inputs]]) -> str:
    """Events that are all in one language are published in it, unless --lang says otherwise."""
    events = by_event(path for _folder, inputs in sources for path in inputs.paths)
    own = {event and event_language(event) for event in events}
    return asked_for() or (own.pop() if len(own) == 1 else None) or spoken()


def _tell(evenings: Sequence["Evening"], output: str) -> None:
    from ..club.publish.pages import ENTRANCE

    write_lines(_("Wrote the site to {folder}.", folder=display_name(output)))
    if len(evenings) > 1:
        said = ngettext(
            "It is a season of {count:,} evening:",
            "It is a season of {count:,} evenings:",
            len(evenings),
        )
        write_lines(said, *(f"  {evening.name}" for evening in evenings))
    front = display_name(os.path.join(output, ENTRANCE))
    write_lines(_("Open {file}, or copy the folder to any web host.", file=front))


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@folder_option
@scoring_options
@click.option(
    "--best",
    type=click.IntRange(min=1),
    metavar="N",
    help="In a season, count each player's N best evenings.",
)
@click.option("--title", metavar="TEXT", help="The heading of the site, in place of the Event tag.")
@click.option(
    "--comments", is_flag=True, help="Publish the records' comments, notes and unknown tags too."
)
@rules_option
def publish(
    paths: tuple[str, ...],
    output: str,
    chosen: Chosen,
    best: int | None,
    title: str | None,
    comments: bool,
    rules: Rules | None,
) -> int:
    """Write the standings and every game as a web site.

    The site is plain files, and needs no server. Several folders or events make a season table.
    Exits 1 if a game had to be left out.

    \b
    Examples:
      casino publish games/ -o public
      casino publish october/ november/ december/ --best 2 --title "Autumn" -o public
    """
    from ..club.publish.pages import ENTRANCE, published_files
    from ..club.season.evenings import has_games, season_of
    from ..club.standings.report import remarks
    from ..saving.folders import PUBLISHED, FolderError, put_in_folder, refuse_to_overwrite

    sources = list(_sources(paths, output, chosen.roster_file))
    keep_to_the_boards(inputs for _folder, inputs in sources)

    def judged() -> "Season":
        found = [e for _folder, inputs in sources for e in _evenings_at(inputs, rules, chosen)]
        with roster_errors():
            return season_of(found, chosen.roster)

    try:
        refuse_to_overwrite(Path(output), [ENTRANCE], PUBLISHED)  # before the slow part
        season = judged()
        evenings = [evening for evening, _count in season.evenings]
        status = max(inputs.status(DONE) for _folder, inputs in sources)
        for heading, lines in remarks(season.whole.excluded, season.whole.warnings):
            for line in lines:
                remark(f"{heading}: {line}")
        for _folder, inputs in sources:
            warn_of_losses(inputs.paths)
            inputs.name_passed_over(
                [output, chosen.roster_file], wants_roster=not chosen.roster_file
            )
        if status != DONE:
            raise Failure(_("nothing was published, since a file could not be read"))
        if not any(map(has_games, evenings)):
            raise Failure(_("nothing was published, since no game was found"), INVALID)
        terminal = spoken()
        with speaking(_language(sources)):  # a verdict has its words in it
            files = published_files(
                season if spoken() == terminal else judged(), best, title, comments
            )
        put_in_folder(Path(output), files, [ENTRANCE], PUBLISHED)
    except FolderError as error:
        raise Failure(error) from None
    warn(*disagreements({e.name or "": e.scoring._replace(tie_breaks=()) for e in evenings}))
    if best and len(evenings) == 1:
        remark(_("warning: --best changes nothing, since the games make only one evening"))
    _tell(evenings, output)
    return INVALID if season.whole.left_out else DONE
