"""Says whether the points that are in doubt could have changed the result."""

from casino_notation.messages.language import _, ngettext
from casino_notation.messages.prose import listed, one_of
from referee.game.scoring import Award
from referee.game.totals import Outcome, winners_among
from referee.judging.verdict import Verdict
from referee.messages.claims import prize_name
from referee.messages.voice import Voice, winner_first
from referee.reports.summary import side_names

from .search import Outlook

#: With more points open, one prize is only one of many ways to win.
_FEW_POINTS = 7


def outlook_text(outlook: Outlook, verdict: Verdict) -> str | None:
    """None if no deal is in doubt."""
    names = side_names(verdict.game)
    winners = one_of(names[side] for side in winners_among(outlook.ends))
    if deal := outlook.missing:
        return _("Deal {deal} is missing, so {sides} could have won.", deal=deal, sides=winners)
    if not (deals := outlook.deals):
        return None
    if outlook.is_guess:
        return ngettext(
            "Too much is open in deal {numbers} to say who wins.",
            "Too much is open in deals {numbers} to say who wins.",
            len(deals),
            numbers=listed(map(str, deals[:5])),
        )
    if len({(end.finished, end.winner) for end in outlook.ends}) == 1:
        return _anyway(min(outlook.ends), outlook, verdict)
    why = _could_end(outlook, winners)
    if outlook.decider and outlook.points <= _FEW_POINTS:
        why = _wins_if(outlook.decider, verdict)
    if outlook.is_cautious:
        return _("It may matter: {why}.", why=why)
    return _("It matters: {why}.", why=why)


def _deals(outlook: Outlook) -> str:
    numbers = listed(map(str, outlook.deals))
    # Translators: it always follows "of", as in "the open points of deals 2 and 3".
    return ngettext("deal {numbers}", "deals {numbers}", len(outlook.deals), numbers=numbers)


def _anyway(end: Outcome, outlook: Outlook, verdict: Verdict) -> str:
    deals, points = _deals(outlook), outlook.points
    how = ngettext(
        "whoever gets the one open point", "however the {count} open points fall", points
    )
    if outlook.sweeps:
        how = _("however the open points of {deals} fall, sweeps included", deals=deals)
    elif not points:
        how = _("since no point of {deals} is in doubt", deals=deals)
    if not end.finished:
        return _("The game is not over, {however}.", however=how)
    if end.winner is None:
        return _("Nobody wins, {however}.", however=how)
    fields = {"side": side_names(verdict.game)[end.winner], "however": how}
    players = len(verdict.game.sides[0])
    if points or not outlook.totals:
        return ngettext("{side} wins {however}.", "{side} win {however}.", players, **fields)
    fields["score"] = winner_first(outlook.totals, end.winner)
    return ngettext(
        "{side} wins {score}, {however}.", "{side} win {score}, {however}.", players, **fields
    )


def _wins_if(award: Award, verdict: Verdict) -> str:
    say = Voice(verdict.game)
    return ngettext(
        "{side} wins if {prize} goes to {name}",
        "{side} win if {prize} goes to them",
        say.to_a_side,
        side=side_names(verdict.game)[award.side],
        prize=prize_name(award, say),
        name=say.side(award.side),
    )


def _could_end(outlook: Outlook, winners: str) -> str:
    unwon = {end.finished for end in outlook.ends if end.winner is None}
    ends = [_("{sides} could win", sides=winners)] * bool(winners)
    ends += [_("it could be a draw")] * (True in unwon)
    *first, last = ends + [_("the game could go on")] * (False in unwon)
    either = _("{first}, or {last}", first=", ".join(first), last=last) if first else last
    fields = {"deals": _deals(outlook), "ends": either}
    if outlook.sweeps:
        # Translators: {ends} is clauses, such as "Anna could win, or it could be a draw".
        return _("with the open points and sweeps of {deals}, {ends}", **fields)
    return ngettext(
        "with the one open point of {deals}, {ends}",
        "with the {count} open points of {deals}, {ends}",
        outlook.points,
        **fields,
    )
