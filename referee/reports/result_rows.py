"""A row for each game, which can be read back as a spreadsheet of results, or for each deal."""

from collections.abc import Iterator, Sequence

from casino_notation import Game
from casino_notation.model import Action, Heading

from ..judging.verdict import Verdict
from .summary import side_names

_SIDES = range(1, 5)
_TAGS = ("Event", "Date", "Round", "Board")
_START = ["game", *map(str.lower, _TAGS), *(f"player {side}" for side in _SIDES)]
_POINTS = [f"points {side}" for side in _SIDES]
GAME_COLUMNS = [*_START, *_POINTS, "winner", "ending", "rules", "verdict"]
DEAL_COLUMNS = [*_START, "deal", *_POINTS, *(f"total {side}" for side in _SIDES), "basis"]


def _padded(cells: Sequence[object]) -> list[object]:
    return [*cells, *[None] * (len(_SIDES) - len(cells))]


def _start(game: Game, number: int | None) -> list[object]:
    return [number, *map(game.tag, _TAGS), *_padded(side_names(game) or game.players)]


def _ending(verdict: Verdict) -> str | None:
    """How the game ended, in the words that a spreadsheet of results takes."""
    ending = verdict.ending
    if verdict.status == "invalid":
        return "invalid"
    if not verdict.is_decided:
        return "unfinished"
    away = verdict.standing.away if verdict.standing else ()
    said = [f"player {side + 1} leaves" for side in away]
    if ending is None:
        is_only_named = not verdict.deals and verdict.claimed_totals is None
        said += ["wins"] * (is_only_named and any(verdict.totals))
    elif ending.losers:
        said += [f"player {side + 1} loses" for side in ending.losers]
        said += [] if ending.winner is None else [f"player {ending.winner + 1} wins"]
    elif ending.action is Action.WINS and len(verdict.totals) == 1:
        said.append("bye")
    else:
        said.append("stopped" if ending.action is Action.ENDS else ending.action.value)
    return ", ".join(said) or None


def game_row(verdict: Verdict) -> list[object]:
    """The points are the referee's, never the claims. The number is the Game line's own."""
    game, heading = verdict.game, verdict.game.heading.statement
    is_scored = any(verdict.totals) or verdict.deals or verdict.claimed_totals is not None
    has_winner = verdict.winner is not None and verdict.status != "invalid"
    return [
        *_start(game, heading.number if isinstance(heading, Heading) else None),
        *_padded(verdict.totals if is_scored else ()),
        side_names(game)[verdict.winner or 0] if has_winner else None,
        _ending(verdict),
        verdict.rules.name if verdict.rules else game.tag("Rules"),
        verdict.status,
    ]


def deal_rows(index: int, verdict: Verdict) -> Iterator[list[object]]:
    """A game with no deals gets one row too, with its totals, so that none is lost."""
    start = _start(verdict.game, index)
    for deal in verdict.deals:
        yield [*start, deal.number, *_padded(deal.points or ()), *_padded(deal.totals), deal.basis]
    if not verdict.deals:
        yield [*start, None, *_padded(()), *_padded(verdict.totals), None]
