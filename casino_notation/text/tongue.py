"""Works out which language a game is written in, from its keywords."""

import re
from collections.abc import Iterable
from functools import cache, partial

from ..memo import Memo
from ..model import COMMENT, Entry, Move, Pile, Ruling, Tag
from .parser import keyword_as_written, keyword_of, visible
from .words import LANGUAGES, folded, table

#: The votes for all the languages are one number, with so many bits for each.
_BITS = 32


@cache
def _votes_by_word(section: str) -> dict[str, int]:
    """A phrase counts by its first word."""
    votes: dict[str, int] = {}
    for english, by_language in table()[section].items():
        for index, language in enumerate(LANGUAGES):
            for word in by_language.get(language, [english]):
                first = folded(word).split()[0]
                votes[first] = votes.get(first, 0) | 1 << _BITS * index
    return votes


def _votes_in(section: str, text: str) -> int:
    votes = _votes_by_word(section)
    return sum(votes.get(word, 0) for word in re.findall(r"[^\W\d_]+", folded(visible(text))))


_of_a_move = Memo(partial(_votes_in, "moves"), 16384)
_of_a_head = Memo(lambda text: _votes_in("heads", keyword_as_written(text)), 1024)


def _votes(entry: Entry) -> int:
    statement, said = entry.statement, entry.peeled or entry.text
    if isinstance(statement, Move):
        return _of_a_move[said.partition("#")[0].rpartition(":")[2]]
    if statement is COMMENT or (statement.kind == "game" and keyword_of(said) != "game"):
        return 0
    head, _, rest = said.partition(":")
    if isinstance(statement, Tag) and keyword_of(head) not in (statement.name.lower(), "table"):
        return _votes_in("typed", head) if statement.name == "Players" else 0
    if isinstance(statement, Pile):
        return _of_a_head[head] + _votes_in("piles", rest.partition("#")[0])
    if isinstance(statement, Ruling):
        return _of_a_head[head] + _votes_in("rulings", re.split("[,#]", rest)[0])
    return _of_a_head[head]


def language_of(entries: Iterable[Entry]) -> str:
    """The language that most of the keywords fit. Of equals, the first of `LANGUAGES`."""
    votes = sum(map(_votes, entries))
    counts = [votes >> _BITS * index & (1 << _BITS) - 1 for index in range(len(LANGUAGES))]
    return LANGUAGES[counts.index(max(counts))]
