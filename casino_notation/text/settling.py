"""Settles what only the whole of a game with Nordic words can show, reading it again if need be."""

from typing import TYPE_CHECKING

from ..model import Game
from ..model.cards import ENGLISH, SCANDINAVIAN
from . import letters
from .decoding import mend
from .lookalikes import lookalikes
from .sorter import Sorter
from .tongue import language_of

if TYPE_CHECKING:
    from .draft import Draft


def settled(draft: "Draft") -> Game:
    """The alphabet is guessed only in a Nordic game that has no Cards tag."""
    # A line that only looked like a statement may have hidden the fault of another.
    if (again := _with_its_own_tags(draft)) is not draft:
        draft = _with_its_own_tags(again)
    language = language_of(draft.sorter.entries())
    if draft.sorter.is_refused or draft.sorter.header.has("Cards"):
        return draft.game(language)
    if language == "en":
        return (draft if draft.sorter.header.alphabet == ENGLISH else _in(ENGLISH, draft)).game(
            language
        )
    if not _is_in_its_alphabet(draft):
        draft = _in_the_likelier_alphabet(draft)
        language = language_of(draft.sorter.entries())
    if letters.strangers(draft.sorter.findings):
        letters.blame_the_mixture(draft.sorter.findings)
    elif draft.sorter.header.alphabet == ENGLISH:
        letters.warn_if_undecided(draft.sorter.entries(), draft.sorter.findings)
    return draft.game(language)


def _with_its_own_tags(draft: "Draft") -> "Draft":
    sorter = draft.sorter
    players = sorter.english_players_line
    if not players or draft.is_given_up:
        return draft
    lines = {number: mend(text)[0] for number, text in draft.lines().items()}
    found = lookalikes(lines, sorter)
    known = sorter.premises.lookalikes
    if found <= known:
        return draft
    again = draft.read_again(sorter.premises._replace(lookalikes=found | known))
    # After a Nordic game, they are the next game's players, and its Game line is missing.
    follows_a_game = sorter.body.has_lines_between(sorter.players_line, players)
    return draft if follows_a_game and not _sums_up(sorter, again.sorter) else again


def _sums_up(above: Sorter, below: Sorter) -> bool:
    """Whether what was read as a game is only a title with the next one's players and result."""
    has_deals = any(deal.heading.line < above.english_players_line for deal in above.body.deals())
    names = above.header.seating.players if above.header.seating else ()
    return bool(names) and not has_deals and all(map(below.header.is_player, names))


def _is_in_its_alphabet(draft: "Draft") -> bool:
    """If it went over to Scandinavian letters, no card above may have been read as English."""
    if letters.strangers(draft.sorter.findings):
        return False
    if draft.sorter.header.alphabet == ENGLISH:
        return True
    return next((sign[0] for sign in letters.signs(draft.sorter.entries())), None) == SCANDINAVIAN


def _in_the_likelier_alphabet(draft: "Draft") -> "Draft":
    """The one that fails on fewer lines. Of equals, English."""
    scandinavian = _in(SCANDINAVIAN, draft)
    shown = (sign[0] for sign in letters.signs(scandinavian.sorter.entries()))
    if not letters.strangers(scandinavian.sorter.findings) and SCANDINAVIAN in shown:
        return scandinavian
    both = _in(ENGLISH, draft), scandinavian
    return min(both, key=lambda reading: letters.strangers(reading.sorter.findings))


def _in(alphabet: str, draft: "Draft") -> "Draft":
    return draft.read_again(draft.sorter.premises._replace(alphabet=alphabet))
