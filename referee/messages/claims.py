"""The words for claims that are wrong or leave the game open: scores, totals and results."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from casino_notation.messages.language import _, ngettext, on_the_page, pgettext
from casino_notation.messages.prose import in_quotes, listed, one_of
from casino_notation.model import Entry, Points
from casino_notation.text.header import one_for_each_side

from ..game.rules import Rules
from ..game.scoring import Award, Count, the_leaders
from .remarks import NOT_OVER, WRONG_RESULT, WRONG_TOTAL, Remark
from .voice import Voice, score_text

_TERMS_SHOWN = 12


class Term(NamedTuple):
    """Something that has gone into the totals."""

    source: Literal["start", "deal", "ruling"]
    points: tuple[int, ...]
    deal: int | None = None


def category_name(category: str) -> str:
    return {
        "most-cards": _("most cards"),
        "most-spades": _("most spades"),
        "last-capture": _("last capture"),
        "sweep": pgettext("a prize", "sweep"),
    }[category]


def amounts(count: Count, category: str) -> list[str]:
    """Each side's cards or spades: the number, or a word where nobody counted."""
    if numbers := count.numbers(category):
        return list(map(str, numbers))
    leaders = the_leaders([taken.measure(category) for taken in count.takings])
    word = (
        pgettext("how many cards or spades", "level")
        if len(leaders) > 1
        else pgettext("how many cards or spades", "most")
    )
    return [
        word if side in leaders else pgettext("how many cards or spades", "fewer")
        for side in range(len(count.takings))
    ]


def prize_name(award: Award, say: Voice) -> str:
    return category_name(award.category) if award.card is None else say.card(award.card)


def _award(say: Voice, award: Award, count: Count) -> str:
    numbers = award.category in ("most-cards", "most-spades") and count.numbers(award.category)
    number = f" ({numbers[award.side]})" if numbers else ""
    return f"{prize_name(award, say)}{number} {award.points}"


def _breakdown(say: Voice, count: Count) -> tuple[str, ...]:
    lines = [
        _("cards: {numbers}", numbers=say.by_side(amounts(count, "most-cards"))),
        _("spades: {numbers}", numbers=say.by_side(amounts(count, "most-spades"))),
    ]
    for side, points in enumerate(count.points):
        parts = [_award(say, award, count) for award in count.awards if award.side == side]
        prizes = ", ".join(parts) or pgettext("what a side scored for", "nothing")
        lines.append(f"{say.side(side)} {points}: {prizes}")
    return tuple(lines)


def _swapped(say: Voice, claimed: Sequence[int], computed: Sequence[int]) -> str | None:
    if sorted(claimed) != sorted(computed):
        return None
    if len(claimed) > 2:
        return _("the scores look out of order: {side} comes first", side=say.side(0))
    return ngettext(
        "the two scores look swapped: {side} comes first",
        "the two scores look swapped: {side} come first",
        say.to_a_side,
        side=say.side(0),
    )


def wrong_length(say: Voice, entry: Entry, claim: Points) -> Remark | None:
    """For a claim, or a ruled score, that does not have one number for each side."""
    if one_for_each_side(claim, say.game.sides):
        return None
    fields = {"claim": say.keywords[claim.kind.title()], "count": len(say.game.sides)}
    hint = _("the sides are {sides}", sides=", ".join(say.sides()))
    if entry.statement.kind == "ruling":
        message = _("a ruled score needs one number for each of the {count} sides", **fields)
        return Remark(entry, "bad-ruling", message, hint)
    message = _("{claim} needs one number for each of the {count} sides", **fields)
    return Remark(entry, f"{claim.kind}-mismatch", message, hint)


def wrong_score(
    say: Voice, entry: Entry, claimed: Sequence[int], count: Count, may_carry: bool
) -> Remark:
    scores = {"true": score_text(count.points), "claimed": score_text(claimed)}
    message = _("the score is {true}, not {claimed}", **scores)
    hint = _swapped(say, claimed, count.points)
    if may_carry and all(map(int.__ge__, claimed, count.points)):
        fields = {"line": say.line("Ruling: stands"), **say.keywords}
        hint = _('if tied points were carried from before the {Start}, write "{line}"', **fields)
    return Remark(entry, "score-mismatch", message, hint, _breakdown(say, count))


def _term(term: Term) -> str:
    sources = {
        "start": pgettext("where points came from", "start"),
        "ruling": pgettext("where points came from", "ruling"),
        "deal": _("deal {deal}", deal=term.deal),
    }
    return f"{sources[term.source]}: {score_text(term.points)}"


def wrong_totals(
    say: Voice, entry: Entry, totals: Sequence[int], terms: Sequence[Term], is_over: bool
) -> Remark:
    """For a Total or a Result."""
    claim = entry.statement
    assert isinstance(claim, Points)
    scores = {"true": score_text(totals), "claimed": score_text(claim.points)}
    message = _("the totals are {true}, not {claimed}", **scores)
    if claim.kind == "result" and not is_over:
        message = _("the totals are {true}, not {claimed}, and the game is not over", **scores)
    hint = _swapped(say, claim.points, totals)
    if not say.game.deals and claim.kind == "total":
        hint = _("no deal gives these points; if the game is over, write {Result}", **say.keywords)
    elif not say.game.deals:
        hint = _("no deal gives these points; if they were scored, write them with names")
    shown = ["…"] * (len(terms) > _TERMS_SHOWN) + list(map(_term, terms[-_TERMS_SHOWN:]))
    kind = WRONG_RESULT if claim.kind == "result" else WRONG_TOTAL
    return Remark(entry, kind, message, hint, ("; ".join(shown),) if shown else ())


def not_over(
    say: Voice, entry: Entry, rules: Rules, totals: Sequence[int], behind: int | None = None
) -> Remark:
    """`behind` is a side that is claimed to have won, though it is not in the lead."""
    score = score_text(totals)
    if rules.deals:
        message = ngettext(
            "the game is not over at {score}: its deal is not complete",
            "the game is not over at {score}: it lasts {count} deals",
            rules.deals,
            score=score,
        )
    elif max(totals) < rules.target:
        message = _(
            "the game is not over at {score}: nobody has {target}", score=score, target=rules.target
        )
    else:
        message = _(
            "the game is not over at {score}: it ends only when a deal leaves one side ahead",
            score=score,
        )
    if say.game.row:  # the standings show no hint, so the cure is part of the message
        # Translators: a column's heading and "time" must be words that spreadsheets/
        # words.py has, such as Avslutning, Regler and tid. Keep target=11.
        cure = _(
            '{fault}; if it was stopped, write "time" in a column "Ending", and if it was played '
            'to another target, give that in a column "Rules" or with {option}, as in "target=11"',
            option=_("Judge by") if on_the_page.get() else "--rules",
            fault=message,
        )
        hint = _('for a game with no points, name the winner in a column "Winner"')
        return Remark(entry, NOT_OVER, cure, hint)
    hint = _(
        'for a game that was stopped, write "{ends}"; "{no_result}" claims nothing',
        ends=say.line("Ruling: ends"),
        no_result=say.line("Result: *"),
    )
    if behind is not None:
        line = say.ruling_on(say.game.sides[behind][0], "wins")
        hint = _('if the game was given up or awarded, write "{line}"', line=line)
    return Remark(entry, NOT_OVER, message, hint)


def who_won(
    say: Voice, rules: Rules, sides: Sequence[int], may_go_on: bool, by_carry: bool
) -> tuple[str, str | None]:
    """The question, and a hint on how to answer it."""
    names = listed(map(say.side, sides))
    if by_carry or len(sides) < 2:
        message = _("the points alone do not show how the game stands: has anyone won it?")
    elif rules.finish == "spades":
        message = _("{sides} finish level: who had more spades in the last deal?", sides=names)
    else:
        message = _(
            "{sides} reached {target} in the same deal: who got there first?",
            sides=names,
            target=rules.target,
        )
    if say.game.row:  # the standings show no hint, so the cure is part of the message
        # Translators: the column's heading must be one that spreadsheets/words.py has.
        return _('{question} Name the winner in a column "Winner"', question=message), None
    labels = (say.label(say.game.sides[side][0]) for side in sides)
    lines = one_of(in_quotes(say.line("Winner: {who}", who=label)) for label in labels)
    if may_go_on and say.game.deals:
        return message, _("write {lines}, or begin the next deal if nobody won", lines=lines)
    return message, _("write {lines}", lines=lines)


def taken_on_trust(entry: Entry, winner: int | None, say: Voice) -> Remark:
    said = _("the record does not show that the game is over, so that is taken on trust")
    if winner is not None:
        said = _(
            "the record does not show who won, so the winner counts as claimed: {side}",
            side=say.side(winner),
        )
    return Remark(entry, "winner-trusted", said)


def doubted_penalty(ruling: Entry, would_decide: bool, say: Voice) -> Remark:
    """For points that are given beside a Result with no deals."""
    fields = {action: say.ruling_on(ruling.seat or 0, action) for action in ("wins", "loses")}
    fields |= {"total": say.line("Total:"), **say.keywords}
    if would_decide:
        said = _(
            "these points would change who won, and the {Result} may or may not include them",
            **fields,
        )
        hint = _('write the totals before the ruling as "{total}" above it', **fields)
        return Remark(ruling, "bad-ruling", said, hint)
    said = _(
        "this changes nothing: a {Result} with no deals counts as written, with any penalty in it",
        **fields,
    )
    hint = _('change the {Result} itself, or decide the game with "{wins}" or "{loses}"', **fields)
    return Remark(ruling, "idle-ruling", said, hint)
