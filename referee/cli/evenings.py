"""Reads the folders and files that make a season, for `publish` and `standings --season`."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from casino_notation.messages.language import _

from ..club.event.names import OWN
from ..game.rules import Rules
from ..judging import judge_by
from ..reports.plain import safe
from .console import warn
from .event_files import by_event, keep_to_the_boards
from .inputs import Inputs, display_name, is_same_file
from .scoring import Chosen, disagreements, roster_errors, warn_of_losses

if TYPE_CHECKING:
    from ..club.season.evenings import Season


def sources_of(paths: Sequence[str], output: str | None, chosen: Chosen) -> list[Inputs]:
    """Each folder, and then the loose files. A file that is named twice is read once."""
    folders = [path for path in paths if path != "-" and os.path.isdir(path)]
    loose = [path for path in paths if path not in folders]
    seen = {os.path.realpath(path) for path in (chosen.roster_file, output) if path}
    sources = []
    for folder in *folders, None:
        inputs = Inputs([folder] if folder else loose, any_name=True)
        is_output = bool(folder and output and is_same_file(folder, output))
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
        sources.append(inputs)
    keep_to_the_boards(sources)
    return sources


def season_in(sources: Sequence[Inputs], rules: Rules | None, chosen: Chosen) -> "Season":
    """An event is one evening. Other games are parted by their tags."""
    from ..club.season.evenings import evenings_among, season_of

    found = []
    for inputs in sources:
        for event, files in by_event(inputs.paths).items():
            verdicts = [judge_by(game, rules) for game in inputs.games(files)]
            for games in [verdicts] if event else evenings_among(verdicts):
                found.append(chosen.evening(event, games, files))
    with roster_errors():
        return season_of(found, chosen.roster)


def warn_of_other_points(season: "Season") -> None:
    """A season adds up only match points, so its evenings may differ in their tie-breaks."""
    scorings = {e.name or "": e.scoring._replace(tie_breaks=()) for e, _count in season.evenings}
    warn(*disagreements(scorings))


def tell_of_the_rest(sources: Sequence[Inputs], output: str | None, chosen: Chosen) -> None:
    """What is lost, and what was passed over."""
    for inputs in sources:
        warn_of_losses(inputs.paths)
        inputs.name_passed_over([output, chosen.roster_file], wants_roster=not chosen.roster_file)
