"""Why a line cannot be read."""

from ..model.actions import Action
from ..model.cards import ENGLISH, SCANDINAVIAN, read_card, show
from ..model.findings import NoSuchCard, Objection
from ..text.card_words import SHOWN_BY
from .language import _
from .prose import in_quotes, one_of, quoted
from .quoting import alphabet_quoted, are_letters_guessed, notation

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


def not_notation() -> Objection:
    """For a line past those that are listed, or below one that shows a record to copy."""
    return Objection(_("the line cannot be read"))


def result_in_words() -> Objection:
    said = _("this does not say whose points are whose, in a way that can be read")
    hint = _(
        'give each side its points, as in "{result}", or write "{winner}"',
        result=notation("Result: Bjørn 21, Anna 14"),
        winner=notation("Winner: Bjørn"),
    )
    return Objection(said, hint)


def ruling_in_words(is_misdeal: bool) -> Objection:
    if is_misdeal:
        said = _("a misdeal is written as a ruling")
        # Translators: the reason in a ruling that a deal is void.
        example = f"{notation('Ruling: void')}, {_('misdeal')}"
    else:
        said = _("a game that is given up is ended by a ruling")
        # Translators: the reason in a ruling that a player loses.
        example = f"{notation('Ruling Bjørn: loses')}, {_('gave up')}"
    return Objection(said, _('write it like "{example}"', example=example))


def no_suit(rank: str, mended: str) -> Objection:
    suits = one_of("SHRK" if alphabet_quoted() == SCANDINAVIAN else "SHDC")
    hint = _(
        "add {suits}; if nobody knows the suits, write {line}", suits=suits, line=in_quotes(mended)
    )
    return Objection(_("the card {rank} has no suit", rank=quoted(rank)), hint)


def doubted(doubt: str, sure: str | None, is_a_move: bool = True) -> Objection:
    unsure = _("for a card that nobody is sure of write 4? or ??, and for a missed move ?")
    if not is_a_move:
        unsure = _("what counts goes outside brackets, and a comment after #")
    return Objection(
        _("{doubt} puts the line in doubt, and the referee does not guess", doubt=quoted(doubt)),
        # Translators: {unsure} is a whole sentence of advice.
        _("if it is right, write {line}; {unsure}", line=in_quotes(sure), unsure=unsure)
        if sure
        else unsure,
    )


def no_card_played(verb: str, is_a_build: bool) -> Objection:
    said = _("the move does not say which card was played from the hand")
    hint = _(
        "put that card before {verb}, as in {example}",
        verb=quoted(verb),
        example=in_quotes(notation("3D builds 9 with 6C" if is_a_build else "9S takes 7H+2S")),
    )
    return Objection(said, hint)


def starts_nothing(word: str, hint: str) -> Objection:
    said = _("cannot read {word}: it starts no statement and no move", word=quoted(word))
    return Objection(said, hint)


def unexpected(word: str, expected: frozenset[str], hint: str) -> Objection:
    """Without a word, it is the end of the line that is unexpected."""
    wanted = _wanted(expected)
    if word and wanted:
        said = _("cannot read {word}: expected {wanted}", word=quoted(word), wanted=wanted)
    elif word:
        said = _("cannot read {word} here", word=quoted(word))
    elif wanted:
        said = _("the line stops too soon: {wanted} should follow", wanted=wanted)
    else:
        said = _("the line stops too soon")
    return Objection(said, hint)


def not_a_card(word: str, alphabet: str) -> Objection:
    """For a word that the grammar takes for a card, though the game's alphabet lacks it."""
    if alphabet == SCANDINAVIAN and word.lower() in ("k?", "?k"):
        said = _("{word} could be a king or a club", word=word)
        return Objection(said, _("write {smudge}", smudge="??"))
    is_mixed = are_letters_guessed() and SHOWN_BY[word]
    if is_mixed and alphabet == ENGLISH:
        said = _(
            "{word} is in Scandinavian letters, but other cards of the game are in English ones",
            word=word,
        )
        hint = _("write every card with the suits S, H, D and C, and the ranks A, J, Q and K")
    elif is_mixed:
        said = _(
            "{word} is in English letters, but other cards of the game are in Scandinavian ones",
            word=word,
        )
        hint = _("write every card with the suits S, H, R and K, and the ranks E, Kn, D and K")
    elif alphabet == ENGLISH:
        said = _("{word} is not a card in English letters", word=word)
        if read_card(word, SCANDINAVIAN) is None:
            return NoSuchCard(said)
        tag = notation("Cards: scandinavian")
        hint = _('for Scandinavian letters, put "{tag}" among the tags', tag=tag)
    else:
        said = _("{word} is not a card in Scandinavian letters", word=word)
        hint = _("the Scandinavian suits are S, H, R and K, and the ranks E, 2 to 10, Kn, D and K")
    return NoSuchCard(said, hint)


def doubtful_letters(word: str) -> Objection:
    english, scandinavian = (
        show(read_card(word, each) or 0, each) for each in (ENGLISH, SCANDINAVIAN)
    )
    said = _(
        "{word} is read in English letters, as {english}; in Scandinavian ones it is {other}",
        word=word,
        english=english,
        other=scandinavian,
    )
    hint = _(
        'put "{english}" or "{scandinavian}" among the tags',
        english=notation("Cards: english"),
        scandinavian=notation("Cards: scandinavian"),
    )
    return Objection(said, hint, code="doubtful-letters")


def counted_twice(keyword: str) -> Objection:
    messages = {
        "cards": _("the cards are counted twice"),
        "spades": _("the spades are counted twice"),
        "sweeps": _("the sweeps are counted twice"),
    }
    return Objection(messages[keyword])
