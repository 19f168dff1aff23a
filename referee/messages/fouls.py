"""The words for errors of play that the table shows, with the arithmetic."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_notation.messages.language import _
from casino_notation.messages.problems import Words
from casino_notation.messages.prose import one_of
from casino_notation.model import Item, Move
from casino_notation.model.cards import rank_of

from ..game.near_misses import NearMiss, pips
from ..game.rules import Rules
from ..game.state import Build, Hand, Table
from ..game.values import ACES, CLEARING_FIVE
from . import ranks
from .rules import cited
from .voice import Voice, problem


class Evidence(NamedTuple):
    """The table before a move, and the mover's hand if anything is known of it."""

    table: Table
    seat: int = 0
    hand: Hand | None = None
    is_shown: bool = False

    def lines(self, say: Voice) -> tuple[str, ...]:
        table = _("table: {cards}", cards=say.table(self.table))
        if not self.hand:
            return (table,)
        fields = {"player": say.player(self.seat), "cards": say.hand(self.hand)}
        if self.is_shown:
            return table, _("{player}'s hand: {cards}", **fields)
        return table, _("{player}'s hand, from the cards played: {cards}", **fields)


class WrongSum(NamedTuple):
    """Cards that make none of the wanted values, and a change that would mend the move."""

    items: tuple[Item, ...]
    wanted: tuple[int, ...]
    near_miss: NearMiss | None


def _arithmetic(say: Voice, wrong: WrongSum) -> str:
    items, wanted, total = wrong.items, wrong.wanted, pips(wrong.items)
    fields = {"cards": say.groups((items,)), "total": total, "value": one_of(map(str, wanted))}
    if total in wanted:  # the fault is in which of the cards lie together
        return _("{cards} cannot be grouped with the rest to make {value}", **fields)
    if len(items) == 1 or total < 2 * min(wanted):
        return _("{cards} is {total}, not {value}", **fields)
    return _("{cards} is {total}, and does not split into groups of {value}", **fields)


def _mending(say: Voice, near_miss: NearMiss | None) -> str | None:
    match near_miss:
        case NearMiss(int(card), None):
            return _("without {card} it adds up", card=say.card(card))
        case NearMiss(None, int(other)):
            return _("{other} is on the table, and with it this adds up", other=say.card(other))
        case NearMiss(int(card), int(other)):
            cards = {"card": say.card(card), "other": say.card(other)}
            return _("{other} is on the table, and would fit in place of {card}", **cards)
    return None


def counts_high(say: Voice, rules: Rules, card: int) -> str | None:
    """Says so if a card captures with another value than its face shows."""
    capturing = rules.values.capturing[card]
    if not capturing or rank_of(card) in capturing:
        return None
    if 1 << card & ACES:
        fields = {"by_rules": cited(rules, "aces"), "value": capturing[0]}
        # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
        return _("{by_rules} an ace from the hand is {value}", **fields)
    fields = {"by_rules": cited(rules, "casinos"), "card": say.card(card), "value": capturing[0]}
    # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
    return _("{by_rules} {card} from the hand is {value}", **fields)


def _capture_hint(say: Voice, rules: Rules, card: int, near_miss: NearMiss | None) -> str | None:
    if rules.five_clears and card == CLEARING_FIVE:
        fields = {"by_rules": cited(rules, "five-clears"), "card": say.card(card)}
        # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
        return _("{by_rules} {card} may clear the table, but then takes all of it", **fields)
    return _mending(say, near_miss)


@problem("build-split")
def build_split(say: Voice, part: int, build: Build) -> Words:
    fields = {"part": say.cards(part), "value": build.value, "cards": say.cards(build.cards, "+")}
    return Words(
        _("{part} cannot be parted from the build of {value}", **fields),
        _("a build is taken whole: write [{value}], or {cards}", **fields),
    )


@problem("builds-not-allowed")
def no_building(say: Voice, rules: Rules, seat: int) -> Words:
    fields = {"player": say.player(seat), "by_rules": cited(rules, "builds")}
    return Words(
        # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
        _("{player} builds, but {by_rules} there is no building", **fields),
        _("if builds were agreed, add {option} to {Rules}", option="builds=yes", **say.keywords),
    )


@problem("bad-capture")
def court_takes_its_rank(say: Voice, rules: Rules, card: int) -> Words:
    fields = {
        "by_rules": cited(rules, "courts"),
        "card": say.card(card),
        "rank": ranks.taken(rank_of(card)),
    }
    return Words(
        # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
        # {rank} is the name of a rank, or a card such as 10♦.
        _("{by_rules} {card} takes only {rank}", **fields),
        _("court cards have no number value, and take no sum or build"),
    )


@problem("bad-capture")
def court_count(say: Voice, rules: Rules, card: int, count: int) -> Words:
    fields = {"by_rules": cited(rules, "pairs"), "card": say.card(card), "count": count}
    if rules.pairs == "one-or-three":
        # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
        return Words(_("{by_rules} {card} takes one or three of its rank, not {count}", **fields))
    # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
    return Words(_("{by_rules} {card} takes exactly one of its rank, not {count}", **fields))


@problem("bad-capture")
def court_in_sum(
    say: Voice, rules: Rules, card: int, court: int, near_miss: NearMiss | None
) -> Words:
    fields = {"card": say.card(card), "court": say.card(court), "by_rules": cited(rules, "courts")}
    return Words(
        # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
        _("{card} cannot take {court}: {by_rules} a court card only pairs", **fields),
        _capture_hint(say, rules, card, near_miss),
    )


@problem("bad-capture")
def build_in_sum(say: Voice, rules: Rules, card: int, value: int) -> Words:
    hint = _("a build is taken only by its own value, never in a sum")
    if rules.build_in_sum:
        hint = _("a multiple build is taken only by its own value, never in a sum")
    message = _("{card} cannot take the build of {value}", card=say.card(card), value=value)
    return Words(message, counts_high(say, rules, card) or hint)


@problem("bad-capture")
def capture_sum(say: Voice, rules: Rules, card: int, wrong: WrongSum, is_pair: bool) -> Words:
    message, hint = _arithmetic(say, wrong), _capture_hint(say, rules, card, wrong.near_miss)
    if (high := counts_high(say, rules, card)) and is_pair:
        # Translators: {it_is_high} is a clause, such as "an ace from the hand is 14".
        # {rank} is the name of a rank, or a card such as 10♦.
        message = _(
            "{it_is_high}, so it cannot take {rank}",
            it_is_high=high,
            rank=ranks.taken(rank_of(card)),
        )
    elif high:
        # Translators: {it_is_high} is a clause, such as "an ace from the hand is 14".
        message = _("{it_is_high}, and {the_sum_is}", it_is_high=high, the_sum_is=message)
    elif len(wrong.wanted) > 1 and not hint:
        values = one_of(map(str, wrong.wanted))
        hint = _("{card} has one value in a move: {values}", card=say.card(card), values=values)
    return Words(message, hint)


@problem("bad-build")
def build_sum(say: Voice, wrong: WrongSum) -> Words:
    return Words(_arithmetic(say, wrong), _mending(say, wrong.near_miss))


@problem("bad-build")
def court_built(say: Voice, rules: Rules, court: int) -> Words:
    fields = {"court": say.card(court), "by_rules": cited(rules, "courts")}
    # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
    return Words(_("{court} cannot be built: {by_rules} a court card only pairs", **fields))


@problem("bad-build")
def value_untaken(say: Voice, value: int, values: Sequence[int]) -> Words:
    return Words(
        _("no card takes {value}, so it cannot be built", value=value),
        _("builds go from {least} to {most}", least=min(values), most=max(values)),
    )


@problem("bad-build")
def build_of_one(say: Voice) -> Words:
    return Words(
        _("a build has at least two cards"), _("a card by itself belongs in {Table}", **say.keywords)
    )


@problem("bad-build")
def second_build(say: Voice, rules: Rules, seat: int, value: int) -> Words:
    fields = {"player": say.player(seat), "value": value, "by_rules": cited(rules, "one-build")}
    return Words(
        # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
        _("{player} owns a build of {value}, and {by_rules} may not build another", **fields),
        _("an owner may capture, or build on their own build"),
    )


@problem("bad-build")
def raise_two(say: Voice) -> Words:
    return Words(_("only one build can be raised in a move"))


@problem("bad-build")
def raise_multiple(say: Voice, value: int) -> Words:
    return Words(_("the build of {value} is multiple, and is never raised", value=value))


@problem("bad-build")
def raise_own(say: Voice, rules: Rules, seat: int) -> Words:
    fields = {"by_rules": cited(rules, "raise-own"), "player": say.player(seat)}
    # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
    return Words(_("{by_rules} {player} may not raise their own build", **fields))


@problem("bad-build")
def raise_sum(say: Voice, rules: Rules, old: int, move: Move) -> Words:
    card = move.card or 0
    cards, total = f"[{old}] + {say.card(card)}", old + rank_of(card)
    fields = {"cards": cards, "total": total, "value": move.value}
    if rules.loose_raises:
        return Words(
            _("{cards} and the loose cards do not make groups of {value}", **fields),
            _("the card from the hand must join the build that is raised"),
        )
    hint = _("a build is raised with the card from the hand alone") if move.named else None
    return Words(_("{cards} is {total}, not {value}", **fields), hint)


@problem("trail-with-build")
def owner_trails(say: Voice, seat: int, value: int) -> Words:
    fields = {"player": say.player(seat), "value": value}
    return Words(
        _("{player} owns a build of {value}, and may not trail", **fields),
        _("an owner must capture or build"),
    )


@problem("must-capture")
def could_capture(say: Voice, rules: Rules, option: str, card: int, items: Sequence[Item]) -> Words:
    # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
    message = _(
        "{card} could take {cards}, so {by_rules} it may not be trailed",
        card=say.card(card),
        cards=say.groups((tuple(items),)),
        by_rules=cited(rules, option),
    )
    return Words(message)


@problem("must-capture")
def equals_left(say: Voice, rules: Rules, card: int, equals: int) -> Words:
    fields = {
        "by_rules": cited(rules, "must-pair"),
        "card": say.card(card),
        "cards": say.cards(equals),
    }
    # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
    return Words(_("{by_rules} {card} must take {cards} too", **fields))


@problem("false-sweep")
def false_sweep(say: Voice, left: Table) -> Words:
    return Words(_("this is not a sweep: it leaves {cards} on the table", cards=say.table(left)))
