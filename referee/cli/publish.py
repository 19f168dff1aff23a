"""The command that publishes an evening or a season as a static site."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from casino_notation.messages.language import _, ngettext, speaking, spoken

from ..game.rules import Rules
from .console import DONE, INVALID, Failure, remark, write_lines
from .evenings import season_in, sources_of, tell_of_the_rest, warn_of_other_points
from .event_files import by_event
from .inputs import Inputs, display_name
from .language import asked_for
from .options import best_option, folder_option, rules_option
from .scoring import Chosen, event_language, scoring_options

if TYPE_CHECKING:
    from ..club.season.evenings import Evening


def _language(sources: Sequence[Inputs]) -> str:
    """Events that are all in one language are published in it, unless --lang says otherwise."""
    events = by_event(path for inputs in sources for path in inputs.paths)
    own = {event and event_language(event) for event in events}
    return asked_for() or (own.pop() if len(own) == 1 else None) or spoken()


def _tell(evenings: Sequence["Evening"], output: str) -> None:
    from ..club.publish.pages import ENTRANCE
    from ..club.season.evenings import championships

    write_lines(_("Wrote the site to {folder}.", folder=display_name(output)))
    groups = championships(evenings)
    if len(groups) == 1 < len(evenings):
        write_lines(_("It is one championship:"), *(f"  {evening.name}" for evening in evenings))
    elif len(evenings) > 1:
        said = ngettext(
            "It is a season of {count:,} evening:",
            "It is a season of {count:,} evenings:",
            len(groups),
        )
        write_lines(said, *("  " + " + ".join(evenings[at].name or "" for at in g) for g in groups))
    front = display_name(os.path.join(output, ENTRANCE))
    write_lines(_("Open {file}, or copy the folder to any web host.", file=front))


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@folder_option
@scoring_options
@best_option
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
    from ..club.season.evenings import has_games
    from ..club.standings.report import remarks
    from ..saving.folders import PUBLISHED, SiteError, put_in_folder, refuse_to_overwrite

    sources = sources_of(paths, output, chosen)
    try:
        refuse_to_overwrite(Path(output), [ENTRANCE], PUBLISHED)  # before the slow part
        season = season_in(sources, rules, chosen)
        evenings = [evening for evening, _count in season.evenings]
        status = max(inputs.status(DONE) for inputs in sources)
        for heading, lines in remarks(season.whole.excluded, season.whole.warnings):
            for line in lines:
                remark(f"{heading}: {line}")
        tell_of_the_rest(sources, output, chosen)
        if status != DONE:
            raise Failure(_("nothing was published, since a file could not be read"))
        if not any(map(has_games, evenings)):
            raise Failure(_("nothing was published, since no game was found"), INVALID)
        terminal, site = spoken(), Path(output).resolve()
        unread = [
            path for each in sources for path, _why in each.possible_games([chosen.roster_file])
        ]
        with speaking(_language(sources)):  # a verdict has its words in it
            files = published_files(
                season if spoken() == terminal else season_in(sources, rules, chosen),
                best,
                title,
                comments,
                sum(site not in Path(path).resolve().parents for path in unread),
            )
        put_in_folder(Path(output), files, [ENTRANCE], PUBLISHED)
    except SiteError as error:
        raise Failure(error) from None
    warn_of_other_points(season)
    if best and len(evenings) == 1:
        remark(_("warning: --best changes nothing, since the games make only one evening"))
    _tell(evenings, output)
    return INVALID if season.whole.left_out else DONE
