"""The words for errors of bookkeeping: turns, counts, and cards in the wrong place."""

from collections.abc import Sequence

from casino_notation.messages.language import _, ngettext
from casino_notation.messages.problems import Words
from casino_notation.messages.prose import listed
from casino_notation.model.cards import cards_in, of_rank, rank_of

from ..game.state import Capture
from .voice import Voice, cards_counted, problem, score_text


@problem("play-after-end")
def move_after_ruling(say: Voice) -> Words:
    return Words(_("this move comes after a ruling ended the game"))


@problem("play-after-end")
def deal_after_ruling(say: Voice) -> Words:
    hint = _(
        'if one player left and the others played on, write "{line}"',
        line=say.line("Ruling Anna: leaves"),
    )
    message = _("this is played after the game was over: a ruling ended it")
    return Words(message, hint if len(say.game.sides) > 2 else None)


@problem("play-after-end")
def played_after_win(say: Voice, totals: Sequence[int]) -> Words:
    return Words(
        _("this is played after the game was over: it ended at {score}", score=score_text(totals)),
        _(
            "if it was played to another target or for more deals, say so in the {Rules} tag",
            **say.keywords,
        ),
    )


@problem("extra-moves")
def extra_in_position(say: Voice, each: int) -> Words:
    return Words(
        ngettext(
            "a position allows each player at most {count:,} move",
            "a position allows each player at most {count:,} moves",
            each,
        )
    )


@problem("extra-moves")
def extra_in_deal(say: Voice, moves: int) -> Words:
    return Words(
        ngettext(
            "a deal has {count:,} move, and this is one more",
            "a deal has {count:,} moves, and this is one more",
            moves,
        ),
        _("a line may be written twice, or a {Deal} line left out", **say.keywords),
    )


@problem("missing-moves")
def stops_short(say: Voice, deal: int, made: int, due: int) -> Words:
    message = ngettext(
        "deal {deal} stops after {count:,} move of its {due}",
        "deal {deal} stops after {count:,} moves of its {due}",
        made,
        deal=deal,
        due=due,
    )
    hint = _("write ? for each move that was missed, or a ruling if the deal was given up")
    return Words(message, hint)


@problem("out-of-turn")
def has_left(say: Voice, seat: int) -> Words:
    return Words(_("{player} has left the game already", player=say.player(seat)))


@problem("out-of-turn")
def other_dealer(say: Voice, dealer: int) -> Words:
    return Words(_("an earlier line says that {dealer} dealt", dealer=say.player(dealer)))


@problem("out-of-turn")
def out_of_turn(say: Voice, mover: int, due: int, dealer: int | None) -> Words:
    """`dealer` is given for a deal's first move."""
    name = say.player(due)
    hint = _("a move by {due} may be left out above; write ? if nobody saw it", due=name)
    if dealer is not None:
        hint = _("{dealer} dealt, so {due} leads", dealer=say.player(dealer), due=name)
    message = _("{mover} moves here, but it is {due}'s turn", mover=say.player(mover), due=name)
    return Words(message, hint)


@problem("out-of-turn")
def one_card_more(say: Voice, mover: int, due: int, each: int) -> Words:
    message = _(
        "{mover} plays {more} cards in this hand and {due} only {fewer}, which may be a misdeal",
        mover=say.player(mover),
        due=say.player(due),
        more=each + 1,
        fewer=each - 1,
    )
    return Words(message, _misdeal_or_slip(say))


@problem("dealer-out-of-turn")
def wrong_dealer(say: Voice, dealer: int, due: int) -> Words:
    players = say.game.players
    message = _(
        "{dealer} dealt, but it was {due}'s turn to deal", dealer=players[dealer], due=players[due]
    )
    return Words(message, _("the deal stands as it was played"))


@problem("deal-number")
def wrong_number(say: Voice, written: int, due: int, is_first: bool) -> Words:
    hint = _("a deal after a void one keeps its number; otherwise the numbers go up by one")
    if is_first:
        hint = _(
            'a record that begins in mid-game needs the totals so far: "{line}"',
            line=say.line("Start: 18-17"),
        )
    message = _(
        "this is written as deal {written}, but deal {due} is due", written=written, due=due
    )
    return Words(message, hint)


@problem("duplicate-card")
def named_twice(say: Voice, card: int) -> Words:
    return Words(_("{card} is written twice on this line", card=say.card(card)))


@problem("duplicate-card")
def named_with_its_build(say: Voice, card: int) -> Words:
    return Words(_("{card} is named twice: by itself, and in its build", card=say.card(card)))


@problem("duplicate-card")
def in_another_hand(say: Voice, card: int, holder: int) -> Words:
    name = say.player(holder)
    return Words(
        _(
            "{card} is in {holder}'s hand, by a {Hand} line",
            card=say.card(card),
            holder=name,
            **say.keywords,
        )
    )


def _nowhere_played(say: Voice, cards: int) -> str | None:
    return _("{cards} is nowhere played in this deal", cards=say.any_of(cards)) if cards else None


@problem("duplicate-card")
def played_before(say: Voice, card: int, seat: int, move: int, absent: int) -> Words:
    """`absent` holds the cards of its rank that the deal lacks."""
    message = _(
        "{card} comes twice: it was played by {player} at move {move}",
        card=say.card(card),
        player=say.player(seat),
        move=move,
    )
    return Words(message, _nowhere_played(say, absent))


@problem("duplicate-card")
def laid_out_before(say: Voice, card: int, is_position: bool, absent: int) -> Words:
    message = _("{card} comes twice: it was dealt to the table", card=say.card(card))
    if is_position:
        message = _("{card} comes twice: it is in the position already", card=say.card(card))
    return Words(message, _nowhere_played(say, absent))


def _of_its_rank(say: Voice, card: int, among: int) -> list[str]:
    return list(map(say.card, cards_in(among & of_rank(rank_of(card)) & ~(1 << card))))


@problem("not-in-hand")
def not_in_hand(say: Voice, card: int, seat: int, held: int) -> Words:
    fields = {"player": say.player(seat), "held": say.cards(held), "card": say.card(card)}
    if held >> card & 1:
        message = _("by an earlier {Hand} line {player} holds {held}", **fields, **say.keywords)
    elif held:
        message = _(
            "by an earlier {Hand} line {player} holds {held}, not {card}", **fields, **say.keywords
        )
    else:
        message = _(
            "by an earlier {Hand} line {player} holds nothing more, not {card}",
            **fields,
            **say.keywords,
        )
    alike = _of_its_rank(say, card, held)
    hint = ngettext(
        "{cards} is in that hand", "{cards} are in that hand", len(alike), cards=listed(alike)
    )
    return Words(message, hint if alike else None)


@problem("not-on-table")
def not_on_table(
    say: Voice, card: int, others: int, taken: Capture | None, played_at: int | None
) -> Words:
    """`others` are the loose cards that the move leaves, and `played_at` is a later move."""
    name, hints = say.card(card), []
    if alike := _of_its_rank(say, card, others):
        cards = listed(alike)
        hints.append(
            ngettext("{cards} is on the table", "{cards} are on the table", len(alike), cards=cards)
        )
    if taken:
        by = {"player": say.player(taken.seat), "move": taken.move + 1}
        hints.append(_("{card} was taken by {player} at move {move}", card=name, **by))
    elif played_at:
        hints.append(_("{card} is not played until move {move}", card=name, move=played_at))
    return Words(_("{card} is not on the table", card=name), "; ".join(hints) or None)


@problem("no-such-build")
def no_such_build(say: Voice, value: int, is_second: bool, lying: Sequence[int]) -> Words:
    message = _("there is no build of {value} on the table", value=value)
    if is_second:
        message = _("there is no other build of {value} on the table", value=value)
    if not lying:
        return Words(message, _("loose cards are named one by one"))
    return Words(message, _("the table has {builds}", builds=listed(f"[{v}]" for v in lying)))


@problem("wrong-card-count")
def no_table(say: Voice) -> Words:
    return Words(
        _("the deal has no {Table} line before its first move", **say.keywords),
        _(
            'write the four open cards above the first move: "{line}"',
            line=say.line("Table: 7H 2S KD 6C"),
        ),
    )


@problem("wrong-card-count")
def second_table(say: Voice) -> Words:
    return Words(
        _("cards go to the table only once, before the first move"),
        _("if a new deal starts here, it needs its {Deal} line", **say.keywords),
    )


@problem("wrong-card-count")
def table_after_void(say: Voice) -> Words:
    return Words(
        _("these cards come after the deal was made void"),
        _("the new deal needs its own {Deal} line, with the same number", **say.keywords),
    )


def _misdeal_or_slip(say: Voice) -> str:
    return _(
        'if it is a slip of the pen, correct the line; for a misdeal write "{void}", or '
        '"{score}" and the points if the deal was played out',
        void=say.line("Ruling: void"),
        score=say.line("Ruling: score"),
    )


@problem("wrong-card-count")
def table_size(say: Voice, written: int, due: int) -> Words:
    counts = {"cards": cards_counted(written), "due": due}
    return Words(
        _("this line shows {cards} on the table, where {due} are due", **counts),
        _misdeal_or_slip(say),
    )


@problem("wrong-card-count")
def hand_size(say: Voice, seat: int, written: int, due: int, at_most: bool) -> Words:
    fields = {"player": say.player(seat), "cards": cards_counted(written)}
    if at_most:
        message = _(
            "this line shows {cards} in {player}'s hand, where 1 to {due} are due",
            due=due,
            **fields,
        )
        return Words(message)
    message = ngettext(
        "this line shows {cards} in {player}'s hand, where {count} is due",
        "this line shows {cards} in {player}'s hand, where {count} are due",
        due,
        **fields,
    )
    what_it_lists = _(
        "a {Hand} line lists the cards that are still held at that point", **say.keywords
    )
    return Words(message, _misdeal_or_slip(say), (what_it_lists,))


@problem("move-unseen")
def move_unseen(say: Voice, can_count: bool) -> Words:
    message = _("this move was not seen, so the play from here on cannot be judged")
    return Words(
        message,
        None
        if can_count
        else _("the deal needs a {Score}, or its piles, to count", **say.keywords),
    )
