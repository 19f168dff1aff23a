"""Why a line cannot be read. Where the grammar stops, `cause` is one of `causes.py`."""

from ..model.actions import Action
from ..model.cards import ENGLISH, SCANDINAVIAN, read_card, show
from .language import _
from .problems import Problem, Words, problem
from .prose import in_quotes, listed, one_of, quoted
from .quoting import alphabet_quoted, notation, record_to_copy

VERBS = (
    "takes",
    "builds",
    "with",
    *(action.value for action in Action if action is not Action.POINTS),
)


def _word(english: str) -> str:
    return quoted(notation(english))


def _wanted(expected: frozenset[str]) -> str:
    """Those of the grammar's terminals that a player would know, as a choice."""
    # Translators: each is what "expected {wanted}" and "{wanted} should follow" may name.
    names = {
        "CARD": _("a card"),
        "STACK": _("a build such as {example}", example="[9]"),
        "NUMBER": _("a number"),
        "SIGNED": _("points with a sign"),
        "LABEL": _("a player's name and a colon"),
        "NAME": _("a name"),
        "VALUE": _("a value"),
        "COLON": _("a colon"),
        "AMPERSAND": quoted("&"),
        "COUNTED": one_of(map(_word, ("cards", "spades", "sweeps"))),
        "COMPARED": one_of(map(_word, ("cards", "spades"))),
        "EQUAL": quoted("="),
        **{verb.upper(): _word(verb) for verb in VERBS},
    }
    if "CARD" in expected:  # "takes" may start a move too, but that is not the usual way
        expected -= {"TAKES"}
    return one_of(name for terminal, name in names.items() if terminal in expected)


@problem("syntax")
def not_notation() -> Words:
    """For a line past those that are listed, or below one that shows a record to copy."""
    return Words(_("the line cannot be read"))


@problem("syntax")
def not_understood(players: tuple[str, ...]) -> Words:
    hint = _("write the scores as in the record shown, and start any other remark with #")
    return Words(_("the line cannot be read"), hint, record_to_copy(players))


@problem("syntax")
def too_long_to_guess(longest: int) -> Words:
    return Words(
        _("the line cannot be read from here on"),
        _("write one statement a line; past {count} characters it must be exact", count=longest),
    )


@problem("syntax")
def several_moves(lines: tuple[str, ...]) -> Words:
    return Words(
        _("this line holds more than one move, and the notation has one move a line"),
        _("write {lines}, each on its own line", lines=listed(map(in_quotes, lines))),
    )


@problem("syntax")
def result_in_words() -> Words:
    return Words(
        _("this does not say whose points are whose, in a way that can be read"),
        _(
            'give each side its points, as in "{result}", or write "{winner}"',
            result=notation("Result: Bjørn 21, Anna 14"),
            winner=notation("Winner: Bjørn"),
        ),
    )


@problem("syntax")
def forfeit_in_words() -> Words:
    # Translators: the reason in a ruling that a player loses.
    example = f"{notation('Ruling Bjørn: loses')}, {_('gave up')}"
    hint = _('write it like "{example}"', example=example)
    return Words(_("a game that is given up is ended by a ruling"), hint)


@problem("syntax")
def misdeal_in_words() -> Words:
    # Translators: the reason in a ruling that a deal is void.
    example = f"{notation('Ruling: void')}, {_('misdeal')}"
    hint = _('write it like "{example}"', example=example)
    return Words(_("a misdeal is written as a ruling"), hint)


@problem("syntax")
def no_suit(rank: str, mended: str | None) -> Words:
    suits = one_of("SHRK" if alphabet_quoted() == SCANDINAVIAN else "SHDC")
    if mended:
        hint = _(
            "add {suits}; if nobody knows the suits, write {line}",
            suits=suits,
            line=in_quotes(mended),
        )
    else:
        hint = _("add {suits}, as in {example}", suits=suits, example="9S")
    return Words(_("the card {rank} has no suit", rank=quoted(rank)), hint)


@problem("syntax")
def doubted(doubt: str, sure: str | None, is_a_move: bool = True) -> Words:
    unsure = _("for a card that nobody is sure of write 4? or ??, and for a missed move ?")
    if not is_a_move:
        unsure = _("what counts goes outside brackets, and a comment after #")
    return Words(
        _("{doubt} puts the line in doubt, and the referee does not guess", doubt=quoted(doubt)),
        # Translators: {unsure} is a whole sentence of advice.
        _("if it is right, write {line}; {unsure}", line=in_quotes(sure), unsure=unsure)
        if sure
        else unsure,
    )


@problem("syntax")
def no_card_played(verb: str, is_a_build: bool) -> Words:
    return Words(
        _("the move does not say which card was played from the hand"),
        _(
            "put that card before {verb}, as in {example}",
            verb=quoted(verb),
            example=in_quotes(notation("3D builds 9 with 6C" if is_a_build else "9S takes 7H+2S")),
        ),
    )


@problem("syntax")
def stops_too_soon(expected: frozenset[str], cause: Problem) -> Words:
    if wanted := _wanted(expected):
        message = _("the line stops too soon: {wanted} should follow", wanted=wanted)
    else:
        message = _("the line stops too soon")
    return Words(message, cause.words().message)


@problem("syntax")
def starts_nothing(word: str, cause: Problem) -> Words:
    message = _("cannot read {word}: it starts no statement and no move", word=quoted(word))
    return Words(message, cause.words().message)


@problem("syntax")
def unexpected_word(word: str, expected: frozenset[str], cause: Problem) -> Words:
    if wanted := _wanted(expected):
        message = _("cannot read {word}: expected {wanted}", word=quoted(word), wanted=wanted)
    else:
        message = _("cannot read {word} here", word=quoted(word))
    return Words(message, cause.words().message)


@problem("syntax")
def not_a_card(word: str, alphabet: str) -> Words:
    if alphabet == ENGLISH:
        hint = _(
            'for Scandinavian letters, put "{tag}" among the tags',
            tag=notation("Cards: scandinavian"),
        )
        is_scandinavian = read_card(word, SCANDINAVIAN) is not None
        message = _("{word} is not a card in English letters", word=word)
        return Words(message, hint if is_scandinavian else None)
    return Words(
        _("{word} is not a card in Scandinavian letters", word=word),
        _("the Scandinavian suits are S, H, R and K, and the ranks E, 2 to 10, Kn, D and K"),
    )


@problem("syntax")
def mixed_letters(word: str, alphabet: str) -> Words:
    """`alphabet` is that of most of the game's cards."""
    if alphabet == ENGLISH:
        message = _(
            "{word} is in Scandinavian letters, but other cards of the game are in English ones",
            word=word,
        )
        hint = _("write every card with the suits S, H, D and C, and the ranks A, J, Q and K")
    else:
        message = _(
            "{word} is in English letters, but other cards of the game are in Scandinavian ones",
            word=word,
        )
        hint = _("write every card with the suits S, H, R and K, and the ranks E, Kn, D and K")
    return Words(message, hint)


@problem("doubtful-letters")
def doubtful_letters(word: str) -> Words:
    english, scandinavian = (
        show(read_card(word, each) or 0, each) for each in (ENGLISH, SCANDINAVIAN)
    )
    return Words(
        _(
            "{word} is read in English letters, as {english}; in Scandinavian ones it is {other}",
            word=word,
            english=english,
            other=scandinavian,
        ),
        _(
            'put "{english}" or "{scandinavian}" among the tags',
            english=notation("Cards: english"),
            scandinavian=notation("Cards: scandinavian"),
        ),
    )


@problem("syntax")
def king_or_club(word: str) -> Words:
    message = _("{word} could be a king or a club", word=word)
    return Words(message, _("write {smudge}", smudge="??"))


@problem("syntax")
def counted_twice(keyword: str) -> Words:
    messages = {
        "cards": _("the cards are counted twice"),
        "spades": _("the spades are counted twice"),
        "sweeps": _("the sweeps are counted twice"),
    }
    return Words(messages[keyword])
