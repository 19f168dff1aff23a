"""Explains the errors of play that the table shows, with the arithmetic."""

from collections.abc import Sequence

from casino_notation.messages.language import _
from casino_notation.messages.prose import one_of
from casino_notation.model import TRAIL, Item, Move, Stack
from casino_notation.model.cards import cards_in, of_rank, rank_of
from casino_notation.text.places import ANNOUNCEMENT
from referee.game.fouls import Cause
from referee.game.near_misses import NearMiss, near_miss, pips, wrong_group
from referee.game.play import apply
from referee.game.rules import Rules
from referee.game.state import builds_used
from referee.game.table_rules import some_capture, unpaired
from referee.game.values import ACES, CLEARING_FIVE
from referee.messages import ranks
from referee.messages.remarks import Remark
from referee.messages.rules import cited
from referee.messages.voice import Voice

from ..replay import FoulAt

#: The option that makes a foul of it, for the field `{by_rules}`.
_OPTIONS = {
    Cause.NO_BUILDING: "builds",
    Cause.COULD_CAPTURE: "must-capture",
    Cause.COULD_PAIR: "must-pair",
    Cause.COURT_COUNT: "pairs",
    Cause.SECOND_BUILD: "one-build",
    Cause.RAISE_OWN: "raise-own",
}


def counts_high(say: Voice, rules: Rules, card: int) -> str | None:
    """Says so if a card captures with another value than its face shows."""
    capturing = rules.values.capturing[card]
    if not capturing or rank_of(card) in capturing:
        return None
    fields = {"card": say.card(card), "value": capturing[0]}
    if 1 << card & ACES:
        by_rules = cited(rules, "aces")
        return _("{by_rules} an ace from the hand is {value}", by_rules=by_rules, **fields)
    by_rules = cited(rules, "casinos")
    return _("{by_rules} {card} from the hand is {value}", by_rules=by_rules, **fields)


class WrongMove:
    def __init__(self, at: FoulAt, move: Move, say: Voice) -> None:
        self._at, self._move, self._say = at, move, say
        self._state, self._rules, self._card = at.state, at.state.setup.rules, move.card or 0
        self._fields = {
            "player": say.player(at.state.turn if at.entry.seat is None else at.entry.seat),
            "card": say.card(self._card),
            "value": at.foul.number,
            "by_rules": cited(self._rules, _OPTIONS.get(at.foul.cause, "courts")),
            **say.keywords,
        }

    def remark(self) -> Remark:
        at, state, move, say, fields = self._at, self._state, self._move, self._say, self._fields
        match at.foul.cause:
            case Cause.BUILD_SPLIT:
                build = next(b for b in builds_used(state, move) if b.value == at.foul.number)
                part, whole = build.cards & move.named, say.cards(build.cards, "+")
                fields |= {"part": say.cards(part), "cards": whole}
                message = _("{part} cannot be parted from the build of {value}", **fields)
                hint = _("a build is taken whole: write [{value}], or {cards}", **fields)
                return at.remark(message, hint, cards_in(part)[0])
            case Cause.OWNER_TRAILS:
                message = _("{player} owns a build of {value}, and may not trail", **fields)
                return at.remark(message, _("an owner must capture or build"))
            case Cause.COULD_CAPTURE:
                return self._could_take(sum((some_capture(state, self._card) or move).groups, ()))
            case Cause.COULD_PAIR:
                equals = unpaired(state, move, builds_used(state, move))
                if move.kind == TRAIL:
                    return self._could_take(cards_in(equals))
                fields["cards"] = say.cards(equals)
                return at.remark(_("{by_rules} {card} must take {cards} too", **fields))
            case Cause.FALSE_SWEEP:
                left = say.table(apply(state, move).table)
                message = _("this is not a sweep: it leaves {cards} on the table", cards=left)
                return at.remark(message, focus="SWEEP")
            case Cause.COURT_RANK:
                fields["rank"] = ranks.taken(rank_of(self._card))
                hint = _("court cards have no number value, and take no sum or build")
                return at.remark(_("{by_rules} {card} takes only {rank}", **fields), hint)
            case Cause.COURT_COUNT:
                fields["count"] = move.named.bit_count()
                return at.remark(
                    _("{by_rules} {card} takes one or three of its rank, not {count}", **fields)
                    if self._rules.pairs == "one-or-three"
                    else _("{by_rules} {card} takes exactly one of its rank, not {count}", **fields)
                )
            case Cause.CAPTURE_SUM:
                return self._in_no_sum() or self._capture_sum()
        return self._build()

    def _could_take(self, items: Sequence[Item]) -> Remark:
        fields = self._fields | {"cards": self._say.groups((tuple(items),))}
        return self._at.remark(
            _("{card} could take {cards}, so {by_rules} it may not be trailed", **fields)
        )

    def _in_no_sum(self) -> Remark | None:
        """A court card or a build that a capture counts with."""
        rules, card, fields = self._rules, self._card, self._fields
        if courts := cards_in(self._move.named & self._state.loose & rules.values.courts):
            fields["court"] = self._say.card(courts[0])
            message = _("{card} cannot take {court}: {by_rules} a court card only pairs", **fields)
            return self._at.remark(message, self._capture_hint(), courts[0])
        hint = _("a build is taken only by its own value, never in a sum")
        if rules.build_in_sum:
            hint = _("a multiple build is taken only by its own value, never in a sum")
        for value, _cards, _owner, multiple, _either in builds_used(self._state, self._move):
            if value not in rules.values.capturing[card] and (multiple or not rules.build_in_sum):
                message = _("{card} cannot take the build of {value}", **fields | {"value": value})
                hint = counts_high(self._say, rules, card) or hint
                return self._at.remark(message, hint, Stack(value))
        return None

    def _capture_sum(self) -> Remark:
        card, loose = self._card, self._move.named & self._state.loose
        wanted = self._rules.values.capturing[card]
        message, hint = self._arithmetic(self._move.groups, wanted), self._capture_hint()
        is_pair = loose.bit_count() == 1 and loose & of_rank(rank_of(card))
        if (high := counts_high(self._say, self._rules, card)) and is_pair:
            rank = ranks.taken(rank_of(card))
            message = _("{it_is_high}, so it cannot take {rank}", it_is_high=high, rank=rank)
        elif high:
            message = _("{it_is_high}, and {the_sum_is}", it_is_high=high, the_sum_is=message)
        elif len(wanted) > 1 and not hint:
            values = one_of(map(str, wanted))
            hint = _("{card} has one value in a move: {values}", values=values, **self._fields)
        return self._at.remark(message, hint)

    def _capture_hint(self) -> str | None:
        if self._rules.five_clears and self._card == CLEARING_FIVE:
            fields = self._fields | {"by_rules": cited(self._rules, "five-clears")}
            return _("{by_rules} {card} may clear the table, but then takes all of it", **fields)
        return self._mending()

    def _build(self) -> Remark:
        at, move, fields, values = self._at, self._move, self._fields, self._rules.values
        raised, rank = Stack(at.foul.number), rank_of(self._card)
        match at.foul.cause:
            case Cause.NO_BUILDING:
                message = _("{player} builds, but {by_rules} there is no building", **fields)
                fields["option"] = "builds=yes"
                hint = _("if builds were agreed, add {option} to {Rules}", **fields)
                return at.remark(message, hint, ANNOUNCEMENT)
            case Cause.COURT_BUILT:
                court = cards_in((move.named | move.played) & values.courts)[0]
                fields["court"] = self._say.card(court)
                message = _("{court} cannot be built: {by_rules} a court card only pairs", **fields)
                return at.remark(message, focus=court)
            case Cause.VALUE_UNTAKEN:
                message = _("no card takes {value}, so it cannot be built", value=move.value)
                ends = {"least": min(values.takers), "most": values.highest}
                return at.remark(message, _("builds go from {least} to {most}", **ends), "NUMBER")
            case Cause.BUILD_OF_ONE:
                hint = _("a card by itself belongs in {Table}", **fields)
                return at.remark(_("a build has at least two cards"), hint)
            case Cause.SECOND_BUILD:
                message = _(
                    "{player} owns a build of {value}, and {by_rules} may not build another",
                    **fields,
                )
                hint = _("an owner may capture, or build on their own build")
                return at.remark(message, hint, ANNOUNCEMENT)
            case Cause.RAISE_TWO:
                return at.remark(_("only one build can be raised in a move"))
            case Cause.RAISE_MULTIPLE:
                message = _("the build of {value} is multiple, and is never raised", **fields)
                return at.remark(message, focus=raised)
            case Cause.RAISE_OWN:
                message = _("{by_rules} {player} may not raise their own build", **fields)
                return at.remark(message, focus=raised)
            case Cause.RAISE_SUM if raised.value + rank != move.value:
                return self._raise_sum(raised)
        # The groups that the build adds, with the card from the hand in the first.
        groups = [group for group in move.groups if group != (Stack(move.value),)]
        if groups and rank != move.value:
            groups[0] = (self._card, *groups[0])
        return at.remark(self._arithmetic(groups or [(self._card,)], [move.value]), self._mending())

    def _raise_sum(self, raised: Stack) -> Remark:
        items, move = (raised, self._card), self._move
        fields = {"cards": self._say.groups((items,)), "total": pips(items), "value": move.value}
        if self._rules.loose_raises:
            return self._at.remark(
                _("{cards} and the loose cards do not make groups of {value}", **fields),
                _("the card from the hand must join the build that is raised"),
            )
        hint = _("a build is raised with the card from the hand alone") if move.named else None
        return self._at.remark(_("{cards} is {total}, not {value}", **fields), hint)

    def _arithmetic(self, groups: Sequence[Sequence[Item]], wanted: Sequence[int]) -> str:
        items = tuple(wrong_group(self._rules.values, groups, wanted))
        cards, total = self._say.groups((items,)), pips(items)
        fields = {"cards": cards, "total": total, "value": one_of(map(str, wanted))}
        if total in wanted:  # the fault is in which of the cards lie together
            return _("{cards} cannot be grouped with the rest to make {value}", **fields)
        if len(items) == 1 or total < 2 * min(wanted):
            return _("{cards} is {total}, not {value}", **fields)
        return _("{cards} is {total}, and does not split into groups of {value}", **fields)

    def _mending(self) -> str | None:
        say = self._say
        match near_miss(self._state, self._move):
            case NearMiss(int(card), None):
                return _("without {card} it adds up", card=say.card(card))
            case NearMiss(None, int(other)):
                return _("{other} is on the table, and with it this adds up", other=say.card(other))
            case NearMiss(int(card), int(other)):
                cards = {"card": say.card(card), "other": say.card(other)}
                return _("{other} is on the table, and would fit in place of {card}", **cards)
        return None
