"""The commands that need no record: explain, rules and simulate."""

import click

from casino_notation.messages.language import _, pgettext
from casino_notation.messages.prose import did_you_mean, quoted
from casino_notation.text.writer import text_pieces

from ..game.rules import Rules
from ..judging.rules_tag import read_rules
from ..reports.plain import safe
from .console import Progress, write
from .options import rules_value


@click.command()
@click.argument("code", required=False)
def explain(code: str | None) -> None:
    """Explain a finding, with a right and a wrong example.

    Without a CODE, list them all.

    \b
    Example:
      casino explain build-without-card
    """
    from ..messages.explanations import explanations
    from ..reports.rules_text import explain_text

    if code is None:
        write("".join(f"{known}\n" for known in explanations()))
    elif code.lower() in explanations():
        write(explain_text(code.lower()))
    else:
        hint = did_you_mean(code, explanations()) or _("casino explain lists them")
        said = _("{code} is not a finding's code; {hint}", code=quoted(code), hint=hint)
        raise click.BadParameter(safe(said), param_hint=pgettext("in a usage line", "CODE"))


@click.command()
@click.argument("rules", required=False, callback=rules_value)
def rules(rules: Rules | None) -> None:
    """List the rule sets, or say what one Rules value means.

    \b
    Examples:
      casino rules
      casino rules "finnish, target=21"
    """
    from ..reports.rules_text import rules_text, sets_text

    write(rules_text(rules) if rules else sets_text())


@click.command()
@click.option("--games", type=click.IntRange(1), default=1, metavar="N", help="How many games.")
@click.option("--players", type=click.IntRange(2, 4), metavar="N", help="2 (the default), 3 or 4.")
@click.option("--teams", is_flag=True, help="Four players in two teams.")
@click.option("--rules", callback=rules_value, metavar="RULES", help="The rules to play by.")
@click.option("--seed", type=int, default=1, help="The same seed gives the same games.")
@click.option("--hands", is_flag=True, help="Write each hand as it is dealt.")
def simulate(
    games: int, players: int | None, teams: bool, rules: Rules | None, seed: int, hands: bool
) -> None:
    """Play seeded, legal games, and write them as notation.

    \b
    Example:
      casino simulate --games 10 --rules danish --seed 7 > ten.casino
    """
    from ..board.simulate import simulate

    if teams and players not in (None, 4):
        raise click.UsageError(_("--teams needs four players"))
    players = players or (4 if teams else 2)
    played = simulate(rules or read_rules("standard"), players, games, seed, teams, hands)
    progress = Progress(games)
    for progress.done, text in enumerate(text_pieces(played), 1):
        progress.write(text)
        progress.show(progress.done)
