"""A rank's name in each form that a sentence needs, since articles and endings go with the word."""

from casino_notation.messages.language import pgettext


def lacked(rank: int) -> str:
    """For `held no nine`, `held no other nine` and `held no second nine`."""
    return (
        pgettext("held no …", "ace"),
        pgettext("held no …", "two"),
        pgettext("held no …", "three"),
        pgettext("held no …", "four"),
        pgettext("held no …", "five"),
        pgettext("held no …", "six"),
        pgettext("held no …", "seven"),
        pgettext("held no …", "eight"),
        pgettext("held no …", "nine"),
        pgettext("held no …", "ten"),
        pgettext("held no …", "jack"),
        pgettext("held no …", "queen"),
        pgettext("held no …", "king"),
    )[rank - 1]


def taken(rank: int) -> str:
    """For `takes only a queen` and `cannot take an ace`. No other rank needs it."""
    return {
        1: pgettext("takes …", "an ace"),
        2: pgettext("takes …", "a two"),
        10: pgettext("takes …", "a ten"),
        11: pgettext("takes …", "a jack"),
        12: pgettext("takes …", "a queen"),
        13: pgettext("takes …", "a king"),
    }[rank]
