"""Reads the folders and files that make a season, for `publish` and `standings --season`."""

import os
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from casino_notation.messages.language import _

from ..club.event.names import OWN
from ..game.rules import Rules
from ..judging import judge_by
from ..reports.plain import safe
from .event_files import by_event, keep_to_the_boards
from .inputs import Inputs, display_name, is_same_file
from .scoring import Chosen, roster_errors, warn_of_losses

if TYPE_CHECKING:
    from ..club.season.evenings import Evening, Season


def _evenings_at(inputs: Inputs, rules: Rules | None, chosen: Chosen) -> Iterator["Evening"]:
    """The evenings of one folder, or of the loose files. An event is one evening."""
    from ..club.season.evenings import evenings_among

    for event, files in by_event(inputs.paths).items():
        verdicts = [judge_by(game, rules) for game in inputs.games(files)]
        for games in [verdicts] if event else evenings_among(verdicts):
            yield chosen.evening(event, games, files)


def _sources(paths: Sequence[str], output: str | None, roster: str | None) -> Iterator[Inputs]:
    """Each folder, and then the loose files. A file that is named twice is read once."""
    folders = [path for path in paths if path != "-" and os.path.isdir(path)]
    groups: list[tuple[str | None, list[str]]] = [(folder, [folder]) for folder in folders]
    groups.append((None, [path for path in paths if path == "-" or not os.path.isdir(path)]))
    seen = {os.path.realpath(path) for path in (roster, output) if path}
    for folder, named in groups:
        inputs = Inputs(named, any_name=True)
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
        yield inputs


def sources_of(paths: Sequence[str], output: str | None, chosen: Chosen) -> list[Inputs]:
    sources = list(_sources(paths, output, chosen.roster_file))
    keep_to_the_boards(sources)
    return sources


def season_in(sources: Sequence[Inputs], rules: Rules | None, chosen: Chosen) -> "Season":
    from ..club.season.evenings import season_of

    found = [evening for inputs in sources for evening in _evenings_at(inputs, rules, chosen)]
    with roster_errors():
        return season_of(found, chosen.roster)


def tell_of_the_rest(sources: Sequence[Inputs], output: str | None, chosen: Chosen) -> None:
    """What is lost, and what was passed over."""
    for inputs in sources:
        warn_of_losses(inputs.paths)
        inputs.name_passed_over([output, chosen.roster_file], wants_roster=not chosen.roster_file)
