"""Explains the errors of bookkeeping: turns, counts, and cards in the wrong place."""

from casino_notation.messages.language import _, ngettext
from casino_notation.messages.prose import listed
from casino_notation.model import Stack, cards_brought
from casino_notation.model.cards import PACK, cards_in, mask_of, of_rank, rank_of
from referee.game.fouls import Cause
from referee.messages.remarks import Remark
from referee.messages.voice import Voice, cards_counted

from ..replay import FoulAt, Replay


def of_the_books(at: FoulAt, replay: Replay, say: Voice) -> Remark:
    setup = at.state.setup
    match at.foul.cause:
        case Cause.OTHER_DEALER | Cause.OUT_OF_TURN if at.entry.seat not in (None, *setup.seats):
            return at.remark(say.has_left(at.entry.seat or 0))
        case Cause.OTHER_DEALER:
            dealer = say.player(at.foul.seat)
            return at.remark(_("an earlier line says that {dealer} dealt", dealer=dealer))
        case Cause.OUT_OF_TURN:
            return _misdeal(at, replay, say) or _out_of_turn(at, say)
        case Cause.AFTER_THE_END:
            return at.remark(_("this move comes after a ruling ended the game"))
        case Cause.EXTRA_MOVE if setup.is_position:
            message = ngettext(
                "a position allows each player at most {count:,} move",
                "a position allows each player at most {count:,} moves",
                setup.rules.dealing.hand,
            )
            return at.remark(message)
        case Cause.EXTRA_MOVE:
            message = ngettext(
                "a deal has {count:,} move, and this is one more",
                "a deal has {count:,} moves, and this is one more",
                setup.moves_in_all,
            )
            hint = _("a line may be written twice, or a {Deal} line left out", **say.keywords)
            return at.remark(message, hint)
        case Cause.NO_TABLE | Cause.SECOND_TABLE | Cause.TABLE_SIZE | Cause.HAND_SIZE:
            return _of_the_dealing(at, say)
        case Cause.NO_SUCH_BUILD | Cause.NO_OTHER_BUILD:
            return _no_such_build(at)
    return _of_a_card(at, replay, say)._replace(focus=at.foul.card)


def _out_of_turn(at: FoulAt, say: Voice) -> Remark:
    state, mover, due = at.state, say.player(at.foul.seat), say.player(at.state.turn)
    message = _("{mover} moves here, but it is {due}'s turn", mover=mover, due=due)
    hint = _("a move by {due} may be left out above; write ? if nobody saw it", due=due)
    if not state.moves_made:
        hint = _("{dealer} dealt, so {due} leads", dealer=say.player(state.setup.dealer), due=due)
    return at.remark(message, hint, "LABEL")


def _misdeal(at: FoulAt, replay: Replay, say: Voice) -> Remark | None:
    """A turn that is missed since its player has run out of cards, while another has one over."""
    state, setup, each = at.state, at.state.setup, at.state.setup.rules.dealing.hand
    if state.cards_held_by(state.turn) != 1:
        return None
    start = state.moves_made - state.moves_made % setup.moves_in_a_hand
    end, moves = start + setup.moves_in_a_hand, replay.record.moves
    turns = zip(moves[start:end], setup.order[start:], strict=False)
    labels = [due if entry.seat is None else entry.seat for entry, due in turns]
    over = [seat for seat in setup.seats if labels.count(seat) == each + 1]
    # If a line had been dropped instead, the next hand would start with another player.
    goes_on_rightly = all(entry.seat == setup.leader for entry in moves[end : end + 1])
    is_whole = len(labels) == setup.moves_in_a_hand and goes_on_rightly
    if not (is_whole and over and labels.count(state.turn) == each - 1):
        return None
    message = _(
        "{mover} plays {more} cards in this hand and {due} only {fewer}, which may be a misdeal",
        mover=say.player(over[0]),
        due=say.player(state.turn),
        more=each + 1,
        fewer=each - 1,
    )
    return at.remark(message, _misdeal_or_slip(say), "LABEL")


def _misdeal_or_slip(say: Voice) -> str:
    return _(
        'if it is a slip of the pen, correct the line; for a misdeal write "{void}", or '
        '"{score}" and the points if the deal was played out',
        void=say.line("Ruling: void"),
        score=say.line("Ruling: score"),
    )


def _of_the_dealing(at: FoulAt, say: Voice) -> Remark:
    (cause, _card, written, seat), setup = at.foul, at.state.setup
    due = setup.rules.dealing.table if cause is Cause.TABLE_SIZE else at.state.cards_held_by(seat)
    fields = {"player": say.player(seat), "cards": cards_counted(written), "due": due}
    if cause is Cause.NO_TABLE:
        line = say.line("Table: 7H 2S KD 6C")
        return at.remark(
            _("the deal has no {Table} line before its first move", **say.keywords),
            _('write the four open cards above the first move: "{line}"', line=line),
        )
    if cause is Cause.SECOND_TABLE:
        hint = _("if a new deal starts here, it needs its {Deal} line", **say.keywords)
        return at.remark(_("cards go to the table only once, before the first move"), hint)
    if cause is Cause.TABLE_SIZE:
        message = _("this line shows {cards} on the table, where {due} are due", **fields)
        return at.remark(message, _misdeal_or_slip(say))
    if setup.is_position and due > 1:
        return at.remark(
            _("this line shows {cards} in {player}'s hand, where 1 to {due} are due", **fields)
        )
    message = ngettext(
        "this line shows {cards} in {player}'s hand, where {count} is due",
        "this line shows {cards} in {player}'s hand, where {count} are due",
        due,
        **fields,
    )
    meaning = _("a {Hand} line lists the cards that are still held at that point", **say.keywords)
    return at.remark(message, _misdeal_or_slip(say))._replace(details=(meaning,))


def _no_such_build(at: FoulAt) -> Remark:
    value, lying = at.foul.number, sorted({build.value for build in at.state.builds})
    message = _("there is no build of {value} on the table", value=value)
    if at.foul.cause is Cause.NO_OTHER_BUILD:
        message = _("there is no other build of {value} on the table", value=value)
    hint = _("the table has {builds}", builds=listed(f"[{other}]" for other in lying))
    return at.remark(
        message, hint if lying else _("loose cards are named one by one"), Stack(value)
    )


def _of_a_card(at: FoulAt, replay: Replay, say: Voice) -> Remark:
    fields = {"card": say.card(at.foul.card), "holder": say.player(at.foul.seat), **say.keywords}
    match at.foul.cause:
        case Cause.NAMED_TWICE:
            return at.remark(_("{card} is written twice on this line", **fields))
        case Cause.NAMED_WITH_ITS_BUILD:
            return at.remark(_("{card} is named twice: by itself, and in its build", **fields))
        case Cause.IN_ANOTHER_HAND:
            return at.remark(_("{card} is in {holder}'s hand, by a {Hand} line", **fields))
        case Cause.NOT_IN_HAND:
            return _not_in_hand(at, say)
        case Cause.SEEN_BEFORE:
            return _seen_before(at, replay, say)
    return _not_on_table(at, replay, say)


def _of_its_rank(card: int, among: int, say: Voice) -> list[str]:
    return list(map(say.card, cards_in(among & of_rank(rank_of(card)) & ~(1 << card))))


def _not_in_hand(at: FoulAt, say: Voice) -> Remark:
    card, held = at.foul.card, at.state.hands[at.foul.seat] or 0
    fields = {"player": say.player(at.foul.seat), "held": say.cards(held), "card": say.card(card)}
    fields |= say.keywords
    if held >> card & 1:
        message = _("by an earlier {Hand} line {player} holds {held}", **fields)
    elif held:
        message = _("by an earlier {Hand} line {player} holds {held}, not {card}", **fields)
    else:
        message = _("by an earlier {Hand} line {player} holds nothing more, not {card}", **fields)
    alike = _of_its_rank(card, held, say)
    hint = ngettext(
        "{cards} is in that hand", "{cards} are in that hand", len(alike), cards=listed(alike)
    )
    return at.remark(message, hint if alike else None)


def _seen_before(at: FoulAt, replay: Replay, say: Voice) -> Remark:
    record, setup, card, name = replay.record, replay.setup, at.foul.card, say.card(at.foul.card)
    missing = PACK & ~mask_of(card for entry in record.entries for card in cards_brought(entry))
    absent, hint = missing & of_rank(rank_of(card)), None
    # A missing card is a clue only when nearly all the others are there.
    if absent and missing.bit_count() < setup.rules.dealing.table:
        hint = _("{cards} is nowhere played in this deal", cards=say.any_of(absent))
    for index, earlier in enumerate(replay.as_written()[: at.state.moves_made]):
        if record.move_at(index).card == card:
            by = {"card": name, "player": say.player(earlier.turn), "move": index + 1}
            message = _("{card} comes twice: it was played by {player} at move {move}", **by)
            return at.remark(message, hint)
    if setup.is_position:
        return at.remark(_("{card} comes twice: it is in the position already", card=name), hint)
    return at.remark(_("{card} comes twice: it was dealt to the table", card=name), hint)


def _not_on_table(at: FoulAt, replay: Replay, say: Voice) -> Remark:
    record, state, card, name = replay.record, at.state, at.foul.card, say.card(at.foul.card)
    later, hints = range(state.moves_made + 1, len(record.moves)), []
    if alike := _of_its_rank(card, state.loose & ~record.move_at(state.moves_made).named, say):
        cards = listed(alike)
        hints.append(
            ngettext("{cards} is on the table", "{cards} are on the table", len(alike), cards=cards)
        )
    if taken := state.capture_of(card):
        by = {"player": say.player(taken.seat), "move": taken.move + 1}
        hints.append(_("{card} was taken by {player} at move {move}", card=name, **by))
    elif played := [index + 1 for index in later if record.move_at(index).card == card]:
        hints.append(_("{card} is not played until move {move}", card=name, move=played[0]))
    return at.remark(_("{card} is not on the table", card=name), "; ".join(hints) or None)
