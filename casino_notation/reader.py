"""Reads games from lines of notation, one game at a time."""

from collections.abc import Iterable, Iterator

from . import limits
from .draft import Draft
from .model import Entry, Game
from .statements import PLAIN_MOVES

_new = tuple.__new__


def read_lines(
    batches: Iterable[list[str]], file: str | None = None, first_line: int = 1
) -> Iterator[Game]:
    """Every game in the lines. Lines that hold no game give one game with a `no-game` finding."""
    draft = Draft(file, first_line)
    number = first_line - 1
    seats, entries, moves = draft.seats, draft.entries, PLAIN_MOVES[draft.header.alphabet]
    longest = limits.LINE_LENGTH
    for lines in batches:
        for text in lines:
            number += 1
            # Most lines are a label that this game has used and a move that has been read before.
            label, colon, rest = text.rpartition(":")
            if (
                label in seats
                and (label or (rest and not colon))
                and len(text) <= longest
                and (move := moves[rest])
                and number <= draft.last_line
            ):
                entries.append(_new(Entry, (move, seats[label], number, text, None)))
                continue
            following = draft.add(number, text)
            if following is not draft:
                yield draft.finish()
                draft = following
            seats, entries, moves = draft.seats, draft.entries, PLAIN_MOVES[draft.header.alphabet]
    yield draft.finish()
