"""The commands that judge: check, score and replay.

Here and in the other commands, what only one of them needs is imported inside it, since start-up
is most of the time that checking one game takes.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial

import click

from casino_notation import Game
from casino_notation.messages.language import _, ngettext, pgettext

from ..game.rules import Rules
from ..judging import judge_by
from ..judging.deal_verdict import DealVerdict
from ..judging.verdict import Verdict
from ..judging.verdict_json import VERDICT
from ..reports.plain import Paint, document, dumps
from ..reports.steps import has_steps
from ..reports.text import closing_count, verdict_text
from .console import INVALID, Failure, exit_status, paint_for
from .inputs import Inputs
from .options import format_option, rules_option


def _report(
    rules: Rules | None, form: str, quiet: bool, paint: Paint, game: Game
) -> tuple[str, str]:
    """A game's status, and what is printed for it."""
    verdict = judge_by(game, rules)
    if form == "json":
        return verdict.status, dumps(verdict.to_dict())
    is_shown = not quiet or verdict.status != "valid"
    return verdict.status, verdict_text(verdict, paint) if is_shown else ""


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@format_option("text", "json")
@rules_option
@click.option(
    "-j", "--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Use N cores."
)
@click.option(
    "-q", "--quiet", is_flag=True, help="In a text report, show only games that are not valid."
)
def check(paths: tuple[str, ...], form: str, rules: Rules | None, jobs: int, quiet: bool) -> int:
    """Judge every move, and recompute the score.

    A PATH is a file of notation, JSON or JSON Lines, a folder, or - for standard input. In a
    folder, every file that holds games is read, and the others are named.

    \b
    Examples:
      casino check round3.casino
      casino check --format json --jobs 4 archive/
    """
    inputs = Inputs(paths, any_name=True)
    report = partial(_report, rules, form, quiet, paint_for(sys.stdout))
    statuses: Counter[str] = Counter()

    def pieces() -> Iterator[str]:
        if jobs > 1:
            from .jobs import in_parallel  # multiprocessing is slow to load

        for status, text in (
            in_parallel(report, inputs, jobs) if jobs > 1 else map(report, inputs.games())
        ):
            statuses[status] += 1
            if text:
                yield text

    inputs.put(document(VERDICT, pieces()) if form == "json" else pieces())
    if form == "text" and statuses and not quiet:
        inputs.progress.write(closing_count(statuses))
    inputs.name_passed_over()
    return inputs.status(exit_status(statuses))


@click.command()
@click.argument("file")
@rules_option
def score(file: str, rules: Rules | None) -> int:
    """Print the score sheet, with the claims beside it.

    \b
    Example:
      casino score round3.casino
    """
    from ..reports.score_sheet import score_sheet_text

    inputs = Inputs([file])
    statuses = set()
    for game in inputs.games():
        verdict = judge_by(game, rules)
        statuses.add(verdict.status)
        inputs.progress.write(score_sheet_text(verdict, paint_for(sys.stdout)))
    inputs.name_passed_over()
    return inputs.status(exit_status(statuses))


def _picture(verdict: Verdict, deals: list[DealVerdict], move: int | None) -> str:
    """A move without its deal is of the first deal that has it."""
    from ..reports.pictures import picture_after

    replayed = [
        d for d in deals if d.replay and has_steps(d.replay) and len(d.replay.states) > (move or 0)
    ]
    if not replayed:
        raise Failure(_("there is no table to draw; casino check says why"), INVALID)
    return picture_after(verdict, replayed[-1 if move is None else 0], move)


def _chosen(verdict: Verdict, deal: int | None, move: int | None) -> list[DealVerdict]:
    deals = [d for d in verdict.deals if deal in (None, d.number or 1)]
    if verdict.rules is None:
        return []
    if deal is not None and not deals:
        numbers = ", ".join(str(d.number or 1) for d in verdict.deals)
        numbers = numbers or pgettext("which deals", "none")
        message = _("the game has no deal {deal}; it has {numbers}", deal=deal, numbers=numbers)
        raise click.BadParameter(message, param_hint="--deal")
    reached = max((len(d.replay.states) - 1 for d in deals if d.replay), default=0)
    if move is not None and move > reached:
        message = _("the replay reaches only move {move}; casino check says why", move=reached)
        raise click.BadParameter(message, param_hint="--move")
    return deals


@click.command()
@click.argument("file")
@click.option("--game", type=click.IntRange(1), metavar="N", help="Only the Nth game in the file.")
@click.option("--deal", type=click.IntRange(0), metavar="N", help="Only the deal with this number.")
@click.option("--move", type=click.IntRange(0), metavar="N", help="Only this move; 0 is the start.")
@format_option("text", "svg")
@rules_option
def replay(
    file: str, game: int | None, deal: int | None, move: int | None, form: str, rules: Rules | None
) -> int:
    """Show the table, the builds and the hands, move by move.

    As svg it draws one position of the first game: the last that was reached, unless you choose.

    \b
    Example:
      casino replay round3.casino --deal 2 --move 17
    """
    from ..reports.replay_text import replay_text

    inputs = Inputs([file])
    statuses, count, game = set(), 0, game or (1 if form == "svg" else None)
    for count, read in enumerate(inputs.games(), 1):
        if game in (None, count):
            verdict = judge_by(read, rules)
            statuses.add(verdict.status)
            deals = _chosen(verdict, deal, move)
            if form == "text":
                inputs.progress.write(replay_text(verdict, deals, move, paint_for(sys.stdout)))
            else:
                inputs.progress.write(_picture(verdict, deals, move) + "\n")
        if game == count:
            break
    if count and not statuses:
        said = ngettext(
            "the file has only {count:,} game", "the file has only {count:,} games", count
        )
        raise click.BadParameter(said, param_hint="--game")
    inputs.name_passed_over()
    return inputs.status(exit_status(statuses))
