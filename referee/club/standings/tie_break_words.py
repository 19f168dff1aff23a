"""The tie-breaks in words, and how byes and forfeits count."""

from collections.abc import Sequence

from casino_notation.messages.language import _, number, pgettext


def title_of(name: str) -> str:
    return {
        "head-to-head": _("head-to-head"),
        "difference": pgettext("a tie-break", "difference"),
        "points": _("points scored"),
        "buchholz": _("Buchholz"),
        "sonneborn-berger": _("Sonneborn-Berger"),
    }[name]


def decided(name: str, value: float) -> str:
    said = number(round(value, 2), "+" if name == "difference" and value else "")
    return _("{tie_break} {value}", tie_break=title_of(name), value=said)


def _meaning(name: str) -> str:
    return {
        "head-to-head": _(
            "head-to-head (match points in games among the tied, if they have all met)"
        ),
        "difference": _("difference (own points less the opponents' average, in each game)"),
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
    if "difference" in order:
        said.append(
            _("In the difference, it counts as that side's average in the games it played.")
        )
    if {"buchholz", "sonneborn-berger"}.intersection(order):
        said.append(
            _(
                "In Buchholz and Sonneborn-Berger, a round that a side did not play is a game "
                "against someone with its own match points, as in FIDE's rules. At a table of "
                "three or four, the opponents' average counts."
            )
        )
    return said
