"""The lines that start and end the record of a game that is being played."""

from collections.abc import Sequence

from casino_notation import Game, parse
from casino_notation.messages.language import _
from casino_notation.model import Entry, Naming, Points
from casino_notation.model.findings import errors_in
from casino_notation.text.names import name_key, quote, tidy

from ..game.ending import Ending
from ..game.outcomes import outcomes
from ..game.rules import Rules
from ..game.totals import Totals

SEATS = {2: ("North", "South"), 3: ("North", "East", "West"), 4: ("North", "East", "South", "West")}


def new_game(
    names: Sequence[str],
    rules: Rules,
    teams: bool,
    above: Sequence[str] = (),
    below: Sequence[str] = (),
) -> Game:
    """A game with no deals yet. Raises `ValueError` if these players cannot sit down to one."""
    if len(names) not in SEATS:
        raise ValueError(_("a game needs two to four players"))
    if not all(map(name_key, names)):
        raise ValueError(_("a name is empty"))
    lines = [*above, f"Players: {', '.join(quote(tidy(name)) for name in names)}"]
    lines += ["Teams: P1 & P3, P2 & P4"] * bool(teams)
    lines += [f"Rules: {rules.name}"] * (rules.name != "standard")
    game = parse("\n".join([*lines, *below]))[0]
    if errors := errors_in(game.findings):
        raise ValueError(errors[0].message)
    return game


def closing_lines(
    game: Game, rules: Rules, totals: Totals, ending: Ending | None = None
) -> list[Entry]:
    """The Result line, and a Winner line if the totals do not show who won."""
    seats = tuple(side[0] for side in game.sides) if min(totals.points) < 0 else ()
    lines = [Entry(Points("result", totals.points, seats))]
    if totals.winner is not None and outcomes(rules, totals, None, ending) != {totals.outcome}:
        lines.append(Entry(Naming("winner"), game.sides[totals.winner][0]))
    return lines
