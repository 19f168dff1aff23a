"""The tie-breaks in words, and how byes and forfeits count."""

from collections.abc import Iterable, Sequence

from casino_notation.messages.language import _, number, pgettext
from casino_notation.messages.prose import listed, quoted


def none_given(known: Iterable[str]) -> str:
    return _("give one or more tie-breaks, parted by commas; they are {names}", names=listed(known))


def unknown(name: str, known: Iterable[str]) -> str:
    return _("{name} is no tie-break; they are {names}", name=quoted(name), names=listed(known))


def given_twice(name: str) -> str:
    return _("the tie-break {name} is given twice", name=name)


def title_of(name: str) -> str:
    return {
        "head-to-head": _("head-to-head"),
        "difference": pgettext("a tie-break", "difference"),
        "points": _("points scored"),
        "buchholz": _("Buchholz"),
        "sonneborn-berger": _("Sonneborn-Berger"),
    }[name]


def decided(name: str, value: float) -> str:
    said = number(value, "+") if name == "difference" and value else number(round(value, 2))
    return _("{tie_break} {value}", tie_break=title_of(name), value=said)


def still_level() -> str:
    return _("still level")


def _meaning(name: str) -> str:
    return {
        "head-to-head": _("head-to-head (match points in games among the tied)"),
        "difference": _("difference (For less Against)"),
        "points": _("points scored"),
        "buchholz": _("Buchholz (the opponents' match points)"),
        "sonneborn-berger": _(
            "Sonneborn-Berger (the match points of beaten opponents, and half for a draw)"
        ),
    }[name]


def how_it_counts(order: Sequence[str]) -> list[str]:
    """The sentences under a table."""
    said = [
        _("Ties go by, in this order: {tie_breaks}.", tie_breaks=", ".join(map(_meaning, order))),
        _("A bye or a win by forfeit counts as a win, with the points as far as they were scored."),
    ]
    if {"buchholz", "sonneborn-berger"}.intersection(order):
        said.append(
            _(
                "In the tie-breaks, a forfeit is a game against that opponent, and a bye is a game "
                "against someone with the player's own match points. At a table of three or four, "
                "the opponents' average counts."
            )
        )
    return said
