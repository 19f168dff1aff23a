"""Why a board cannot take a line, or cannot go on from a record."""

from casino_notation.messages.language import _
from casino_notation.messages.problems import Words

from .voice import Voice, problem


@problem("syntax")
def not_a_move(say: Voice) -> Words:
    return Words(_('this is not one move, such as "{move}"', move=say.line("9S takes 7H+2S")))


@problem("syntax")
def not_cards(say: Voice) -> Words:
    return Words(
        _('these are not the table\'s cards, such as "{cards}"', cards=say.line("7H 2S KD 6C"))
    )


@problem("card-unreadable")
def not_known(say: Voice) -> Words:
    return Words(
        _("a board must know every card"),
        _("write the line into the record's text, where the referee can take it"),
    )


@problem("wrong-card-count")
def not_dealt(say: Voice) -> Words:
    return Words(
        _("the table's cards have not been dealt"),
        _("call {call} first", call=say.line('deal("7H 2S KD 6C")')),
    )


@problem("missing-moves")
def deal_goes_on(say: Voice) -> Words:
    return Words(_("the deal that is being played is not over"))


@problem("play-after-end")
def game_is_over(say: Voice) -> Words:
    return Words(_("the game is over"))


def cannot_continue(why: str) -> str:
    return _("this record cannot be continued: {why}", why=why)


def needs_players() -> str:
    return _("a game needs two to four players")


def deal_without_score() -> str:
    return _("a deal has no score")
