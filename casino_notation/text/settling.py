"""Settles what only the whole of a game with Nordic words can show, reading it again if need be."""

from typing import TYPE_CHECKING

from ..model import Game
from ..model.cards import ENGLISH, SCANDINAVIAN
from . import letters
from .decoding import mend
from .lookalikes import lookalikes
from .tongue import language_of

if TYPE_CHECKING:
    from .draft import Draft


def settled(draft: "Draft") -> Game:
    """The alphabet is guessed only in a Nordic game that has no Cards tag."""
    draft = _with_its_own_tags(draft)
    language = language_of(draft.entries())
    if draft.is_refused or draft.header.has("Cards"):
        return draft.game(language)
    if language == "en":
        return (draft if draft.header.alphabet == ENGLISH else _in(ENGLISH, draft)).game(language)
    if not _is_in_its_alphabet(draft):
        both = _in(ENGLISH, draft), _in(SCANDINAVIAN, draft)
        draft = min(both, key=lambda reading: letters.strangers(reading.findings))
        language = language_of(draft.entries())
    if letters.strangers(draft.findings):
        letters.blame_the_mixture(draft.findings)
    elif draft.header.alphabet == ENGLISH:
        letters.warn_if_undecided(draft.entries(), draft.findings)
    return draft.game(language)


def _with_its_own_tags(draft: "Draft") -> "Draft":
    players = draft.english_players_line
    follows_a_game = draft.players_line < players and draft.body.has_lines_above(players)
    if not players or follows_a_game or draft.is_given_up:
        return draft
    lines = {number: mend(text)[0] for number, text in draft.lines().items()}
    found = lookalikes(lines, players, draft.header, draft.findings)
    known = draft.premises.lookalikes
    if found <= known:
        return draft
    return draft.read_again(draft.premises._replace(lookalikes=found | known))


def _is_in_its_alphabet(draft: "Draft") -> bool:
    """If it went over to Scandinavian letters, no card before that may have been read as English."""
    if letters.strangers(draft.findings):
        return False
    if draft.header.alphabet == ENGLISH:
        return True
    return next((sign[0] for sign in letters.signs(draft.entries())), None) == SCANDINAVIAN


def _in(alphabet: str, draft: "Draft") -> "Draft":
    return draft.read_again(draft.premises._replace(alphabet=alphabet))
