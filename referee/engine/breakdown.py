"""The words for a deal's count, which prove its score."""

from .scoring import Award, Count
from .voice import Voice


def award_text(award: Award, count: Count, say: Voice) -> str:
    haul = count.hauls[award.side]
    if award.card is not None:
        what = say.card(award.card)
    elif award.category == "most-cards":
        what = f"most cards ({haul.size})"
    elif award.category == "most-spades":
        what = f"most spades ({haul.spades})"
    else:
        what = award.category.replace("-", " ")
    return f"{what} {award.points}"


def breakdown(count: Count, say: Voice) -> tuple[str, ...]:
    lines = [
        f"cards: {say.by_side(haul.size for haul in count.hauls)}",
        f"spades: {say.by_side(haul.spades for haul in count.hauls)}",
    ]
    for side, points in enumerate(count.points):
        parts = [award_text(award, count, say) for award in count.awards if award.side == side]
        lines.append(f"{say.side(side)} {points}: {', '.join(parts) or 'nothing'}")
    return tuple(lines)
