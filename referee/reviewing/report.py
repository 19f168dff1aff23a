"""A review for people: the few moves that mattered, and the margin through the game."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, ngettext, number
from casino_notation.model import side_of

from ..game.state import cards_moved
from ..judging.verdict_json import cards_json
from ..messages.voice import Voice, sentence
from ..reports.plain import Paint, safe
from ..reports.steps import move_sentence
from ..reports.summary import deal_title, place_text
from ..reports.text import title_text
from .game_review import Review, ReviewedDeal, ReviewedMove
from .review_json import rounded

_MOST_IN_A_DEAL = 3
_BARS = "▁▂▃▄▅▆▇█"


def _that_mattered(deal: ReviewedDeal) -> list[ReviewedMove]:
    """Those that turned the deal come first, and then the costliest."""

    def weight(move: ReviewedMove) -> tuple[bool, float]:
        best, lost = move.weighed.margin, move.weighed.lost
        return best is not None and best > 0 >= best - lost, lost

    worst = sorted((move for move in deal.moves if move.is_marked), key=weight, reverse=True)
    return sorted(worst[:_MOST_IN_A_DEAL], key=lambda move: move.number)


def _what_it_cost(move: ReviewedMove, points: Sequence[int], say: Voice) -> str:
    best, lost = move.weighed.margin, move.weighed.lost
    if best is None:
        return _("That is worth about {points} more, by estimate.", points=_points(round(lost, 1)))
    said = _("That is worth {points} more.", points=_points(lost))
    own = side_of(move.state.setup.sides, move.state.turn)
    if best > 0 >= best - lost and len(points) == 2 and points[own] <= points[1 - own]:
        side = say.side(own)
        return f"{said} " + _(
            "It would have won {side} the deal, by {points}.", side=side, points=_points(best)
        )
    return said


def _points(points: float) -> str:
    said = rounded(points)
    if isinstance(said, int):
        return ngettext("{count} point", "{count} points", said)
    return _("{number} points", number=number(said))


def _remark(deal: ReviewedDeal, move: ReviewedMove, say: Voice) -> Json:
    """`lit` has the cards of the better move."""
    state, best = move.state, move.weighed.best
    better = _("Better: {move}.", move=move_sentence(state, best, say))
    return {
        "move": move.number,
        "place": sentence(place_text(deal.deal.number, move.number)).rstrip("."),
        "played": f"{move_sentence(state, move.played, say)}.",
        "better": f"{better} {_what_it_cost(move, deal.deal.points or (), say)}",
        "lit": cards_json(best.played | cards_moved(state, best)),
    }


def deal_shown(deal: ReviewedDeal, say: Voice) -> Json:
    title, skipped = deal_title(deal.deal), None
    if deal.skipped and deal.moves:
        fields = {"deal": title, "move": len(deal.moves), "why": deal.skipped}
        skipped = _("{deal} is skipped after move {move}, since {why}", **fields)
    elif deal.skipped:
        named = _("{deal} (void)", deal=title) if deal.deal.record.void else title
        skipped = _("{deal} is skipped, since {why}", deal=named, why=deal.skipped)
    return {
        "title": title,
        "number": deal.deal.number,
        "skipped": skipped and sentence(skipped),
        "remarks": [_remark(deal, move, say) for move in _that_mattered(deal)],
        "margins": [list(map(rounded, move.margins)) for move in deal.moves],
    }


def not_reviewed(why: str) -> str:
    return _("There is no review, since {why}.", why=why)


def _graph(deals: list[Json], side: str) -> Iterator[str]:
    """A row of bars for each deal, all on one scale."""
    rows = [
        (deal["title"], [each[0] for each in deal["margins"]]) for deal in deals if deal["margins"]
    ]
    low, high = (pick([0, *(m for _title, own in rows for m in own)]) for pick in (min, max))
    ends = {"low": number(round(low), "+"), "high": number(round(high), "+")}
    yield _("The margin for {side} after each move, from {low} to {high}:", side=side, **ends)
    for title, own in rows:
        bars = (
            _BARS[round((margin - low) / (high - low or 1) * (len(_BARS) - 1))] for margin in own
        )
        yield f"  {title:<8} {''.join(bars)} {number(round(own[-1]), '+')}"


def review_text(review: Review, paint: Paint) -> str:
    say, lines = Voice(review.verdict.game), list[str]()
    deals = [deal_shown(deal, say) for deal in review.deals]
    for deal in deals:
        lines += filter(None, [deal["skipped"]])
        lines += (f"{r['place']}: {r['played']} {r['better']}" for r in deal["remarks"])
    if review.refusal:
        lines.append(not_reviewed(review.refusal))
    graph = list(_graph(deals, say.side(0))) if any(deal["margins"] for deal in deals) else []
    if graph and not any(deal["remarks"] for deal in deals):
        lines.append(_("No move is clearly worse than the best."))
    said = [fill(safe(line), 100, initial_indent="  ", subsequent_indent="    ") for line in lines]
    said += ["", *(f"  {safe(line)}" for line in graph)] * bool(graph)
    return title_text(review.verdict, paint) + "\n".join(said) + "\n\n"
