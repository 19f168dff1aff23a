"""The words for piles that cannot be right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from casino_notation.messages.language import _, ngettext, pgettext
from casino_notation.messages.problems import Words
from casino_notation.messages.prose import listed

from .claims import category_name
from .voice import Voice, cards_counted, problem


def _spades_counted(count: int) -> str:
    return ngettext("{count:,} spade", "{count:,} spades", count)


def _sweeps_counted(count: int) -> str:
    return ngettext("{count:,} sweep", "{count:,} sweeps", count)


@problem("pile-mismatch")
def listed_twice(say: Voice, cards: int) -> Words:
    return Words(_("{cards} is in the piles twice", cards=say.cards(cards)))


@problem("pile-mismatch")
def lists_too_much(say: Voice, seat: int, size: int) -> Words:
    fields = {"side": say.side_at(seat), "cards": cards_counted(size)}
    return Words(_("what is listed for {side} does not fit in {cards}", **fields))


@problem("pile-mismatch")
def lists_more_spades(say: Voice, seat: int, named: int, counted: int) -> Words:
    fields = {"side": say.side_at(seat), "spades": _spades_counted(named), "count": counted}
    return Words(_("the pile of {side} lists {spades}, but counts {count}", **fields))


@problem("pile-mismatch")
def spades_not_given(say: Voice) -> Words:
    return Words(
        _("this pile does not say how many spades it has"),
        _('add "{words}"', words=say.line("6 spades")),
    )


def _added_up(numbers: Sequence[int]) -> str:
    return " + ".join(map(str, numbers)) + f" = {sum(numbers)}" * (len(numbers) > 1)


@problem("pile-mismatch")
def not_a_pack(say: Voice, sizes: Sequence[int], due: int) -> Words:
    return Words(
        _("the piles hold {sum} cards, not {due}", sum=_added_up(sizes), due=due),
        _("count again, with the cards that were left on the table"),
    )


@problem("pile-mismatch")
def not_all_spades(say: Voice, spades: Sequence[int], due: int) -> Words:
    return Words(
        _("the piles hold {sum} spades, not {due}", sum=_added_up(spades), due=due),
        _("count again, with the cards that were left on the table"),
    )


@problem("pile-mismatch")
def prize_missing(say: Voice, cards: int) -> Words:
    return Words(_("no pile has {cards}", cards=say.any_of(cards)))


@problem("pile-mismatch")
def several_last(say: Voice) -> Words:
    return Words(_("more than one side claims the last capture"))


@problem("pile-mismatch")
def nobody_last(say: Voice) -> Words:
    return Words(
        _("the last capture scores, but no pile claims it"),
        _('add "{last}" to one', last=say.line("last")),
    )


@problem("pile-mismatch")
def too_small(say: Voice, side: int, size: int) -> Words:
    fields = {"cards": cards_counted(size), "side": say.side(side)}
    return Words(_("{cards} cannot hold all that {side} captured", **fields))


@problem("pile-mismatch")
def in_another_pile(say: Voice, side: int, cards: int) -> Words:
    fields = {"side": say.side(side), "cards": say.cards(cards)}
    return Words(_("{side} captured {cards}, but another pile has it", **fields))


@problem("pile-mismatch")
def spades_seen(say: Voice, side: int, cards: int, claimed: int) -> Words:
    fields = {"side": say.side(side), "cards": say.cards(cards), "spades": _spades_counted(claimed)}
    return Words(_("{side} took {cards}, but the pile counts only {spades}", **fields))


@problem("pile-mismatch")
def sweeps_seen(say: Voice, side: int, seen: int, claimed: int) -> Words:
    fields = {"side": say.side(side), "sweeps": _sweeps_counted(seen), "claimed": claimed}
    return Words(_("the moves show {sweeps} by {side}, but the pile counts {claimed}", **fields))


@problem("pile-mismatch")
def too_many_sweeps(say: Voice, side: int, claimed: int) -> Words:
    fields = {"side": say.side(side), "sweeps": _sweeps_counted(claimed)}
    return Words(_("too few moves were missed for {side} to have made {sweeps}", **fields))


@problem("pile-mismatch")
def not_last(say: Voice, side: int) -> Words:
    return Words(_("by the moves, {side} cannot have captured last", side=say.side(side)))


def _keyword(say: Voice, word: str, category: str) -> str:
    return say.line(f"{word} {category.removeprefix('most-')}")


def _how_to_say(say: Voice, category: str) -> str:
    return _(
        'write "{most}" in one pile, or "{level}" in each of those that share the most',
        most=_keyword(say, "most", category),
        level=_keyword(say, "level", category),
    )


def _counted(category: str, count: int) -> str:
    return cards_counted(count) if category == "most-cards" else _spades_counted(count)


@problem("pile-mismatch")
def nobody_most(say: Voice, category: str) -> Words:
    # Translators: {prize} is a card, or a prize such as "most cards".
    message = _("the piles do not say who had {prize}", prize=category_name(category))
    return Words(message, _how_to_say(say, category))


@problem("pile-mismatch")
def several_most(say: Voice, category: str, sides: Sequence[int]) -> Words:
    fields = {"sides": listed(list(map(say.side, sides))), "prize": category_name(category)}
    # Translators: {prize} is a card, or a prize such as "most cards".
    return Words(_("{sides} cannot each have {prize}", **fields), _how_to_say(say, category))


@problem("pile-mismatch")
def most_and_level(say: Voice, category: str) -> Words:
    fields = {word: _keyword(say, word, category) for word in ("most", "level")}
    return Words(
        _('the piles say both "{most}" and "{level}"', **fields), _how_to_say(say, category)
    )


@problem("pile-mismatch")
def level_alone(say: Voice, category: str, side: int) -> Words:
    fields = {"side": say.side(side), "prize": category_name(category)}
    # Translators: {prize} is a card, or a prize such as "most cards".
    message = _("the piles do not say who was level with {side} for {prize}", **fields)
    return Words(message, _how_to_say(say, category))


@problem("pile-mismatch")
def cannot_be_level(say: Voice, category: str, sides: int, in_all: int) -> Words:
    fields = {"cards": _counted(category, in_all), "count": sides}
    return Words(
        _("{cards} cannot be shared evenly by {count} sides", **fields),
        _("count again, with the cards that were left on the table"),
    )


@problem("pile-mismatch")
def lead_denied(
    say: Voice, category: str, sides: Sequence[int], numbers: Sequence[int | None], in_all: int
) -> Words:
    fields = {"sides": listed(list(map(say.side, sides))), "prize": category_name(category)}
    if len(sides) == 1:
        # Translators: {prize} is a card, or a prize such as "most cards".
        message = _("{sides} cannot have {prize}, by what else is recorded of this deal", **fields)
    else:
        # Translators: {prize} is a card, or a prize such as "most cards".
        message = _(
            "{sides} cannot be level for {prize}, by what else is recorded of this deal", **fields
        )
    given = [f"{say.side(side)} {n}" for side, n in enumerate(numbers) if n is not None]
    counts = {"numbers": ", ".join(given), "cards": _counted(category, in_all)}
    return Words(message, _("of {cards}, the piles count {numbers}", **counts) if given else None)


@problem("pile-mismatch")
def lead_against_the_moves(say: Voice, category: str, numbers: Sequence[int]) -> Words:
    fields = {"prize": category_name(category), "numbers": say.by_side(numbers)}
    # Translators: {prize} is a card, or a prize such as "most cards".
    return Words(_("this pile is wrong about {prize}: the moves give {numbers}", **fields))


@problem("pile-mismatch")
def piles_of_each_side(say: Voice, side: int) -> Words:
    line = say.line("Pile {who}:", who=say.label(say.game.sides[side][0]))
    return Words(
        _("this does not say which aces and casinos {side} had taken", side=say.side(side)),
        _('if there were none, write "{line}" with nothing after it', line=line),
    )


@problem("pile-mismatch")
def has_left(say: Voice, seat: int) -> Words:
    return Words(_("{player} has left the game, and so has no pile", player=say.player(seat)))


class PileErrors(NamedTuple):
    """Where a pile differs from the moves. Each pair is the true number and the claimed one."""

    size: tuple[int, int] | None
    spades: tuple[int, int] | None
    extra: int
    lacking: int
    sweeps: tuple[int, int] | None
    is_not_last: bool


def _what_it_has(say: Voice, errors: PileErrors) -> Iterator[str]:
    for pair, counted in (errors.size, cards_counted), (errors.spades, _spades_counted):
        if pair:
            yield pgettext(
                "this pile has …", "{true}, not {claimed}", true=counted(pair[0]), claimed=pair[1]
            )
    if errors.extra:
        yield pgettext("this pile has …", "no {cards}", cards=say.any_of(errors.extra))
    if errors.lacking:
        yield pgettext("this pile has …", "{cards} too", cards=say.cards(errors.lacking))
    if pair := errors.sweeps:
        yield pgettext(
            "this pile has …",
            "{true}, not {claimed}",
            true=_sweeps_counted(pair[0]),
            claimed=pair[1],
        )
    if errors.is_not_last:
        yield pgettext("this pile has …", "not the last capture")


@problem("pile-mismatch")
def against_the_moves(say: Voice, errors: PileErrors) -> Words:
    return Words(_("by the moves, this pile has {this}", this="; ".join(_what_it_has(say, errors))))
