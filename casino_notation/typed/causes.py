"""The likely cause of a line that does not parse, as the hint of its finding."""

import re

from ..messages.language import _
from ..messages.quoting import FORMS, alphabet_quoted, form_of, notation
from ..model.cards import SCANDINAVIAN

_BUILD = "3D builds 9 with 6C"


def usual_mistake(said: str) -> str | None:
    """`said` is the line in lower case, and in English words."""
    if re.search(r"^players\b[^#]*&|^[^:#]*&[^:#]* vs?\b", said):
        return _(
            'name all four players, clockwise, and add "{example}"; '
            "a name that holds & goes in double quotes",
            example=form_of("teams"),
        )
    if re.search(r"^players\b(?=[^#]*,)[^#]*;", said):
        return _(
            'use commas or semicolons, not both; a name that holds one goes in quotes: "Berg, Anna"'
        )
    if re.search(r"^ruling\s+[^:]+:\s*\d", said):
        return _("points need their sign: +2 or -2")
    if re.search(r"^ruling\s*:\s*(wins|loses|[-+])", said):
        wins, points = notation("Ruling Anna: wins"), notation("Ruling Anna: -2")
        return _('name the player: "{wins}", "{points}"', wins=wins, points=points)
    if re.search(r"^(score|total|result|start)\s*:\s*(-|.*[-,:]\s*-)\d", said):
        return _('write a negative number by label: "{example}"', example="Anna -1, Bjørn 4")
    if re.search(r"^(winner|leftovers)\b.*&", said):
        return _("name one of the partners")
    if re.search(r"\bbuilds\s+(with|[ajqk]\b)", said):
        return _('a build\'s value is a number: "{example}"', example=notation(_BUILD))
    if re.search(r"\btakes\s*(#|$)", said):
        return _('if nobody saw what was taken, write "{example}"', example=notation("takes ..."))
    return None


def form_of_a_card() -> str:
    if alphabet_quoted() == SCANDINAVIAN:
        return _("a card is a rank (E, 2 to 10, Kn, D, K) and a suit (S, H, R, K), such as 10R")
    return _("a card is a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), such as 10D")


def form_of_a_line(keyword: str) -> str:
    """A line with no keyword is taken for a move."""
    if keyword in FORMS:
        return _('the line is written like "{example}"', example=form_of(keyword))
    if keyword:
        return _('a tag is written like "{tag}: some text"', tag=notation(keyword.title()))
    return _(
        'moves are written "{trail}", "{capture}" or "{build}"; a comment starts with #',
        trail=notation("4D"),
        capture=notation("9S takes 7H+2S"),
        build=notation(_BUILD),
    )
