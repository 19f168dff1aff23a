"""The words for claims that are wrong or cannot be checked: scores, totals and results."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from casino_notation.messages.language import _, ngettext, pgettext
from casino_notation.messages.problems import Kind, Words
from casino_notation.messages.prose import one_of

from ..game.rules import Rules
from ..game.scoring import Award, Count, the_leaders
from ..game.state import Capture, Table
from .voice import Voice, problem, score_text

TERMS_SHOWN = 12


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


def _award(say: Voice, award: Award, count: Count) -> str:
    if award.card is not None:
        return f"{say.card(award.card)} {award.points}"
    numbers = award.category in ("most-cards", "most-spades") and count.numbers(award.category)
    number = f" ({numbers[award.side]})" if numbers else ""
    return f"{category_name(award.category)}{number} {award.points}"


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


def _not_one_each(say: Voice, keyword: str) -> Words:
    sides = say.sides()
    return Words(
        _(
            "{claim} needs one number for each of the {count} sides",
            claim=say.keywords[keyword],
            count=len(sides),
        ),
        _("the sides are {sides}", sides=", ".join(sides)),
    )


@problem("score-mismatch")
def score_length(say: Voice) -> Words:
    return _not_one_each(say, "Score")


@problem("total-mismatch")
def total_length(say: Voice) -> Words:
    return _not_one_each(say, "Total")


@problem("result-mismatch")
def result_length(say: Voice) -> Words:
    return _not_one_each(say, "Result")


NOT_ONE_EACH: dict[str, Kind[[]]] = {
    "score": score_length,
    "total": total_length,
    "result": result_length,
}


@problem("score-mismatch")
def wrong_score(say: Voice, claimed: Sequence[int], count: Count, may_carry: bool) -> Words:
    scores = {"true": score_text(count.points), "claimed": score_text(claimed)}
    message = _("the score is {true}, not {claimed}", **scores)
    hint = _swapped(say, claimed, count.points)
    if may_carry and all(map(int.__ge__, claimed, count.points)):
        hint = _(
            'if tied points were carried from before the {Start}, write "{line}"',
            line=say.line("Ruling: stands"),
            **say.keywords,
        )
    return Words(message, hint, _breakdown(say, count))


@problem("score-mismatch")
def less_than_seen(say: Voice, side: int, seen: int, claimed: int) -> Words:
    message = ngettext(
        "{side} had taken {count} point before the record broke off, and this claims {claimed}",
        "{side} had taken {count} points before the record broke off, and this claims {claimed}",
        seen,
        side=say.side(side),
        claimed=claimed,
    )
    return Words(message, _("count the piles, and write them as {Pile} lines", **say.keywords))


@problem("score-mismatch")
def too_many_points(say: Voice, claimed: int, most: int) -> Words:
    fields = {"most": most, "claimed": claimed}
    return Words(_("a deal gives out at most {most} points, and this claims {claimed}", **fields))


def _count_again(say: Voice) -> str:
    line = say.line("Ruling: stands")
    return _('count the piles again; to let it count as it is, write "{line}"', line=line)


@problem("score-mismatch")
def too_few_points(say: Voice, claimed: int, least: int) -> Words:
    fields = {"least": least, "claimed": claimed}
    message = _("a deal gives out at least {least} points, and this claims {claimed}", **fields)
    return Words(message, _count_again(say))


@problem("score-mismatch")
def wrong_sum(say: Voice, claimed: int, sums: Sequence[int]) -> Words:
    fields = {"sums": one_of(map(str, reversed(sums))), "claimed": claimed}
    message = _("this adds up to {claimed}, and the deal gives out {sums} points", **fields)
    return Words(message, _count_again(say))


@problem("score-mismatch")
def no_such_score(say: Voice, claimed: Sequence[int], was_seen: bool) -> Words:
    score = score_text(claimed)
    message = _("no way of sharing out the cards gives {score}", score=score)
    if was_seen:
        message = _("after the moves that were seen, the deal cannot end {score}", score=score)
    return Words(message, _count_again(say))


@problem("score-mismatch")
def negative_score(say: Voice) -> Words:
    return Words(_("a deal takes no points away: a penalty is a ruling"))


@problem("score-mismatch")
def other_score(say: Voice, first: Sequence[int]) -> Words:
    return Words(_("another line gives this deal as {score}", score=score_text(first)))


def _left(say: Voice, table: Table) -> tuple[str, ...]:
    return (_("left on the table: {cards}", cards=say.table(table)),)


@problem("leftovers-mismatch")
def leftovers_too_soon(say: Voice, table: Table) -> Words:
    message = _("the deal is not over, so nobody has the leftovers yet")
    return Words(message, None, _left(say, table))


@problem("leftovers-mismatch")
def wrong_leftovers(say: Voice, last: Capture | None, table: Table) -> Words:
    message = _("nobody captured in this deal, so nobody gets the leftovers")
    if last:
        by = {"player": say.player(last.seat), "move": last.move + 1}
        message = _("the leftovers go to {player}, who captured last, at move {move}", **by)
    return Words(message, None, _left(say, table))


@problem("leftovers-mismatch")
def leftovers_against_piles(say: Voice) -> Words:
    return Words(_("the leftovers go to the side that captured last, and that is another"))


@problem("deal-unrecorded")
def scored_from_piles(say: Voice, deal: int) -> Words:
    return Words(
        _("the moves of deal {deal} were not recorded: it is scored from the piles", deal=deal)
    )


@problem("deal-unrecorded")
def scored_as_claimed(say: Voice, deal: int) -> Words:
    return Words(
        _(
            "the moves of deal {deal} were not recorded: its {Score} counts as claimed",
            deal=deal,
            **say.keywords,
        )
    )


@problem("deal-unrecorded")
def result_as_claimed(say: Voice, totals: Sequence[int]) -> Words:
    points = say.by_side(totals)
    return Words(
        _("no deal was recorded, so the result counts as claimed: {points}", points=points)
    )


@problem("deal-unrecorded")
def winner_as_claimed(say: Voice, side: int) -> Words:
    name = say.side(side)
    return Words(_("no deal was recorded, so the winner counts as claimed: {side}", side=name))


@problem("result-mismatch")
def below_the_start(say: Voice, claimed: Sequence[int], start: Sequence[int]) -> Words:
    scores = {"claimed": say.by_side(claimed), "start": say.by_side(start)}
    return Words(_("the totals cannot have gone down from {start} to {claimed}", **scores))


def _term(term: Term) -> str:
    sources = {
        "start": pgettext("where points came from", "start"),
        "ruling": pgettext("where points came from", "ruling"),
        "deal": _("deal {deal}", deal=term.deal),
    }
    return f"{sources[term.source]}: {score_text(term.points)}"


def _wrong_totals(
    say: Voice, message: str, claimed: Sequence[int], totals: Sequence[int], terms: Sequence[Term]
) -> Words:
    shown = ["…"] * (len(terms) > TERMS_SHOWN) + list(map(_term, terms[-TERMS_SHOWN:]))
    hint = _swapped(say, claimed, totals)
    if not say.game.deals:
        hint = _("no deal gives these points; if they were scored, write them with names")
    return Words(message, hint, ("; ".join(shown),) if shown else ())


@problem("total-mismatch")
def wrong_total(
    say: Voice, claimed: Sequence[int], totals: Sequence[int], terms: Sequence[Term]
) -> Words:
    scores = {"true": score_text(totals), "claimed": score_text(claimed)}
    message = _("the totals are {true}, not {claimed}", **scores)
    return _wrong_totals(say, message, claimed, totals, terms)


@problem("result-mismatch")
def wrong_result(
    say: Voice, claimed: Sequence[int], totals: Sequence[int], terms: Sequence[Term], is_over: bool
) -> Words:
    scores = {"true": score_text(totals), "claimed": score_text(claimed)}
    message = _("the totals are {true}, not {claimed}", **scores)
    if not is_over:
        message = _("the totals are {true}, not {claimed}, and the game is not over", **scores)
    return _wrong_totals(say, message, claimed, totals, terms)


@problem("result-mismatch")
def not_over(say: Voice, rules: Rules, totals: Sequence[int], behind: int | None = None) -> Words:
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
        # words.py has, such as Avslutning, Regler and tid. Keep --rules and target=11.
        cure = _(
            '{fault}; if it was stopped, write "time" in a column "Ending", and if it was played '
            'to another target, give that in a column "Rules" or with --rules, as in "target=11"',
            fault=message,
        )
        return Words(cure, _('for a game with no points, name the winner in a column "Winner"'))
    hint = _(
        'for a game that was stopped, write "{ends}"; "{no_result}" claims nothing',
        ends=say.line("Ruling: ends"),
        no_result=say.line("Result: *"),
    )
    if behind is not None:
        name = say.label(say.game.sides[behind][0])
        hint = _(
            'if the game was given up or awarded, write "{line}"',
            line=say.line("Ruling {who}: wins", who=name),
        )
    return Words(message, hint)


@problem("result-mismatch")
def wrong_winner(say: Voice, claimed: int, winners: Sequence[int], totals: Sequence[int]) -> Words:
    """`winners` are the sides that may have won."""
    message = _("{claimed} did not win: the game has no winner", claimed=say.side(claimed))
    if winners:
        sides = {"claimed": say.side(claimed), "winner": one_of(map(say.side, winners))}
        message = _("{claimed} did not win: {winner} won", **sides)
    return Words(message, None, (_("totals: {points}", points=say.by_side(totals)),))


@problem("result-ambiguous")
def whose_points(say: Voice, keyword: str) -> Words:
    """The hint gives no order first, lest it be copied without a thought."""
    blanks = ", ".join(f"{say.label(seats[0])} …" for seats in say.game.sides)
    return Words(
        _("with no deals to go by, this does not say whose points are whose"),
        _(
            'write each number after its player: "{line}"',
            line=f"{say.keywords[keyword]}: {blanks}",
        ),
    )
