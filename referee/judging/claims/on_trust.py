"""A game with no deals, of which only the totals or the winner are known."""

from collections.abc import Sequence

from casino_notation.messages.language import _
from casino_notation.model import Action, Entry, Game, side_of
from referee.game.ending import Ending
from referee.game.outcomes import outcomes
from referee.game.rules import Rules
from referee.game.scoring import the_leaders
from referee.game.totals import STILL_ON, Totals
from referee.messages.claims import not_over, wrong_length
from referee.messages.remarks import Remark
from referee.messages.voice import Voice

from ..play.deal_record import points_in


def claim_to_trust(
    entries: Sequence[Entry], game: Game, recorded: Totals, ending: Ending | None
) -> Entry | None:
    """The Result, Total or Winner line that says more than `Start` and the rulings do."""
    results = [e for e in entries if e.statement.kind == "result" and points_in(e).points]
    totals = [entry for entry in entries if entry.statement.kind == "total"]
    winners = [entry for entry in entries if entry.statement.kind == "winner"]
    if ending is None:
        return next(iter(results + winners), None)
    if claim := next(iter(results + totals[-1:]), None):
        # "21-0" beside a forfeit is seldom what was scored, so it needs names.
        is_forfeit = ending.action is Action.WINS and not points_in(claim).seats
        return None if points_in(claim).points == recorded.points or is_forfeit else claim
    if any(recorded.points) or not ending.needs_totals(recorded):
        return None
    return next((e for e in winners if side_of(game.sides, e.seat or 0) not in ending.losers), None)


def in_order_of_the_sides(
    entry: Entry, named: int | None, rules: Rules, is_stopped: bool, say: Voice
) -> tuple[int, ...] | Remark:
    """The final totals, if the claim shows whose they are. `named` is the Winner line's side."""
    claim, points = points_in(entry), points_in(entry).points
    if remark := wrong_length(say, entry, claim):
        return remark
    possible = outcomes(rules, Totals(points, deals=rules.deals))
    if possible == STILL_ON and not is_stopped:
        return not_over(say, entry, rules, points)
    if claim.seats or len(set(points)) == 1:
        return points
    is_winner_first = named not in (None, 0) and the_leaders(points) == [0]
    if named is None or (is_winner_first and (len(points) > 2 or len(possible) > 1)):
        # The hint gives no order first, lest it be copied without a thought.
        blanks = ", ".join(f"{say.label(seats[0])} …" for seats in say.game.sides)
        line = f"{say.keywords[claim.kind.title()]}: {blanks}"
        message = _("with no deals to go by, this does not say whose points are whose")
        hint = _('write each number after its player: "{line}"', line=line)
        return Remark(entry, "result-ambiguous", message, hint)
    return points[::-1] if is_winner_first else points
