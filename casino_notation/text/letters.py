"""What the cards of a game show about its alphabet, when no tag names it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..messages import syntax
from ..messages.problems import Problem
from ..model import Cards, Entry, Move, Pile, StandingBuild
from ..model.cards import ENGLISH, SCANDINAVIAN
from .card_words import card_of
from .findings import Findings
from .places import words_of
from .shapes import tokens_of
from .typed import cards_in_text

#: What `KD` shows: it is a card in both alphabets, but not the same one.
EITHER = "either"
_MAY_BE_EITHER = re.compile(r"(?i)[k?]\W?d|d\W?[k?]")


@lru_cache(maxsize=1024)
def shown_by(card: str) -> str | None:
    """The one alphabet that has this spelling, `EITHER`, or None if it makes no difference."""
    english, scandinavian = card_of(card, ENGLISH), card_of(card, SCANDINAVIAN)
    if english == scandinavian:
        return None
    return SCANDINAVIAN if english is None else ENGLISH if scandinavian is None else EITHER


def signs(entries: Iterable[Entry]) -> Iterator[tuple[str, Entry, str]]:
    """What each card that makes a difference shows, with its line and its spelling."""
    for entry in entries:
        if isinstance(entry.statement, Move | Cards | Pile | StandingBuild):
            if entry.peeled:
                tokens = [(word.kind, word.text) for word in words_of(entry)]
            else:
                tokens = list(zip(*tokens_of(entry.text)[1:], strict=True))
            for kind, text in tokens:
                if kind == "CARD" and (shown := shown_by(text)):
                    yield shown, entry, text


def shown_in(texts: Iterable[str]) -> set[str]:
    """What the cards in some lines show, whether or not the lines can be read."""
    cards = (card[0] for text in texts for card in cards_in_text(text.partition("#")[0]))
    return set(filter(None, map(shown_by, cards)))


def is_of_the_other_alphabet(problem: Problem) -> bool:
    return problem.kind is syntax.not_a_card and bool(shown_by(str(problem.arguments[0])))


def strangers(findings: Findings) -> int:
    """How many lines failed on a card that the other alphabet has."""
    return sum(is_of_the_other_alphabet(findings.problems[finding]) for finding in findings)


def blame_the_mixture(findings: Findings) -> None:
    for finding, problem in findings.problems.items():
        if is_of_the_other_alphabet(problem):
            card, alphabet = map(str, problem.arguments)
            findings.problems[finding] = syntax.mixed_letters(card, alphabet)


def warn_if_undecided(entries: list[Entry], findings: Findings) -> None:
    """For a game that was read in English letters for want of a sign."""
    if not _MAY_BE_EITHER.search("\n".join([entry.text for entry in entries])):
        return
    first = None
    for shown, entry, card in signs(entries):
        if shown != EITHER:
            return
        first = first or (entry, card)
    if first:
        entry, card = first
        span = next((w.start, w.end) for w in words_of(entry) if (w.kind, w.text) == ("CARD", card))
        findings.report(entry, syntax.doubtful_letters(card), span, "warning")
