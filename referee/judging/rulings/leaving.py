"""A player who leaves a game of three or four, while the others play on."""

from collections.abc import Iterable, Sequence

from casino_notation.model import Action, Entry, Points, Ruling, Sides, side_of


def after_leaving(away: tuple[int, ...], entries: Iterable[Entry], sides: Sides) -> tuple[int, ...]:
    """The sides that have left after some more lines. Two must stay, so no team ever leaves."""
    for entry in entries:
        if type(entry.statement) is Ruling and entry.statement.action is Action.LEAVES:
            side = side_of(sides, entry.seat or 0)
            away += (side,) * (side not in away and len(sides) - len(away) > 2)
    return away


def with_every_side(
    entry: Entry, sides: Sides, away: tuple[int, ...], kept: Sequence[int]
) -> Entry:
    """A line of points that names only those who play, with what the others have `kept`."""
    statement = entry.statement
    claim = statement.score if isinstance(statement, Ruling) else statement
    playing = [side for side in range(len(sides)) if side not in away]
    if not (away and isinstance(claim, Points) and len(claim.points) == len(playing)):
        return entry
    if claim.seats and [side_of(sides, seat) for seat in claim.seats] != playing:
        return entry
    given = dict(zip(playing, claim.points, strict=True))
    points = tuple(given.get(side, had) for side, had in enumerate(kept))
    claim = Points(claim.kind, points, tuple(seats[0] for seats in sides if claim.seats))
    full = statement._replace(score=claim) if isinstance(statement, Ruling) else claim
    return entry._replace(statement=full)
