"""The likely causes of a line that does not parse. Each one's message becomes a finding's hint."""

from ..model.cards import SCANDINAVIAN
from .language import _
from .problems import Problem, Words, problem
from .prose import suggestion
from .quoting import alphabet_quoted, notation

_BUILD = "3D builds 9 with 6C"

#: How each statement is written, by its keyword.
FORMS = {
    "game": "Game",
    "players": "Players: Anna Berg, Bjørn Dahl",
    "teams": "Teams: Anna & Carl, Bjørn & Dina",
    "rules": "Rules: standard, target=11",
    "cards": "Cards: scandinavian",
    "start": "Start: 18-17",
    "notation": "Notation: 1",
    "deal": "Deal 2",
    "position": "Position",
    "dealer": "Dealer: Anna",
    "table": "Table: 7H 2S KD 6C",
    "hand": "Hand Anna: 9S 3D 4C KH",
    "build": "Build 5 Anna: AS+4D",
    "score": "Score: 7-4",
    "total": "Total: 14-8",
    "result": "Result: 21-14",
    "winner": "Winner: Anna",
    "leftovers": "Leftovers: Anna",
    "pile": "Pile Anna: 27 cards, 6 spades, 10D AH AS",
    "ruling": "Ruling: stands",
}


def form_of(keyword: str) -> str:
    if keyword == "ruling":
        # Translators: the reason that an arbiter gives for letting a wrong move stand.
        return f"{notation('Ruling: stands')}, {_('not challenged in time')}"
    return notation(FORMS[keyword])


@problem("syntax")
def teams_as_players() -> Words:
    return Words(
        _(
            'name all four players, clockwise, and add "{example}"; '
            "a name that holds & goes in double quotes",
            example=notation(FORMS["teams"]),
        )
    )


@problem("syntax")
def mixed_separators() -> Words:
    return Words(
        _('use commas or semicolons, not both; a name that holds one goes in quotes: "Berg, Anna"')
    )


@problem("syntax")
def points_without_sign() -> Words:
    return Words(_("points need their sign: +2 or -2"))


@problem("syntax")
def ruling_without_player() -> Words:
    wins, points = notation("Ruling Anna: wins"), notation("Ruling Anna: -2")
    return Words(_('name the player: "{wins}", "{points}"', wins=wins, points=points))


@problem("syntax")
def reason_without_comma() -> Words:
    return Words(_("put a comma before the reason"))


@problem("syntax")
def negative_without_label() -> Words:
    return Words(_('write a negative number by label: "{example}"', example="Anna -1, Bjørn 4"))


@problem("syntax")
def both_partners() -> Words:
    return Words(_("name one of the partners"))


@problem("syntax")
def build_without_value() -> Words:
    return Words(_('a build\'s value is a number: "{example}"', example=notation(_BUILD)))


@problem("syntax")
def nothing_taken() -> Words:
    return Words(_('if nobody saw what was taken, write "{example}"', example=notation("takes ...")))


@problem("syntax")
def misspelt(meant: str) -> Words:
    return Words(suggestion(meant))


@problem("syntax")
def should_be(line: str, cause: Problem | None = None) -> Words:
    if cause is None:
        return Words(suggestion(line))
    # Translators: a piece of advice, and then the line as it should be.
    return Words(_('{cause}: "{line}"', cause=cause.words().message, line=line))


@problem("syntax")
def malformed_card() -> Words:
    if alphabet_quoted() == SCANDINAVIAN:
        return Words(_("a card is a rank (E, 2 to 10, Kn, D, K) and a suit (S, H, R, K), such as 10R"))
    return Words(_("a card is a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), such as 10D"))


@problem("syntax")
def malformed_statement(keyword: str) -> Words:
    if keyword in FORMS:
        return Words(_('the line is written like "{example}"', example=form_of(keyword)))
    return Words(_('a tag is written like "{tag}: some text"', tag=notation(keyword.title())))


@problem("syntax")
def malformed_move() -> Words:
    return Words(
        _(
            'moves are written "{trail}", "{capture}" or "{build}"; a comment starts with #',
            trail=notation("4D"),
            capture=notation("9S takes 7H+2S"),
            build=notation(_BUILD),
        )
    )
