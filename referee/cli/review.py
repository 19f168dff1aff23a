"""The command that reviews games."""

import sys
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import click

from casino_notation.files.sources import read_source

from ..game.rules import Rules
from ..judging import judge_by
from ..reports.plain import document, dumps
from .console import DONE, INVALID, paint_for
from .event_files import event_of
from .inputs import Inputs
from .options import format_option, rules_option

if TYPE_CHECKING:
    from ..reviewing.game_review import Review


def _reviews(inputs: Inputs, rules: Rules | None, faulty: list[bool]) -> Iterator["Review"]:
    from ..reviewing.game_review import review_of

    def tell(start: float, size: float, share: float) -> None:
        """The bar goes by bytes, but reading them takes no time beside the review."""
        inputs.progress.done = round(start + size * share)
        inputs.progress.show(len(faulty))

    for path in inputs.paths:
        start, games = inputs.progress.done, list(inputs.read(path, read_source))
        size = (inputs.progress.done - start) / (len(games) or 1)
        for at, game in enumerate(games):
            verdict = judge_by(game, rules)
            faulty.append(verdict.status == "invalid")
            is_being_played = bool(event_of(path)) and not verdict.finished
            yield review_of(verdict, is_being_played, partial(tell, start + at * size, size))


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@format_option("text", "json")
@rules_option
def review(files: tuple[str, ...], form: str, rules: Rules | None) -> int:
    """Show the moves that cost points, and what was better.

    Each move is weighed by what its player could know. It takes a second or two for each deal.

    \b
    Example:
      casino review round3.casino
    """
    from ..reviewing.report import review_text
    from ..reviewing.review_json import REVIEW, game_json

    inputs, faulty = Inputs(files), list[bool]()
    reviews = _reviews(inputs, rules, faulty)
    if form == "json":
        inputs.put(document(REVIEW, (dumps(game_json(each)) for each in reviews)))
    else:
        inputs.put(review_text(each, paint_for(sys.stdout)) for each in reviews)
    inputs.name_passed_over()
    return inputs.status(INVALID if any(faulty) else DONE)
