"""Reads games from lines of notation, one game at a time."""

from collections.abc import Iterable, Iterator
from itertools import chain

from ..model import Cards, Entry, Game
from ..work import OutOfWork
from .body import move_number
from .draft import Draft
from .statements import PLAIN_MOVES, plain_cards
from .title import title_length

_new = tuple.__new__


def read_lines(
    batches: Iterable[list[str]], file: str | None = None, first_line: int = 1
) -> Iterator[Game]:
    """Every game in the lines. Lines that hold no game give one game with a `no-game` finding.

    Most lines are a label that the draft knows, a colon, and a plain move or plain cards, perhaps
    after a move number. Those are put together here, and every other line goes to the draft.
    """
    lines = chain.from_iterable(batches)
    head: list[str] = []
    try:
        title = title_length(lines, head)
        draft = Draft(file, first_line, None if title is None else first_line + title)
    except OutOfWork:
        draft = Draft(file, first_line)
        draft.give_up(first_line, head[0][:80])
    sorter, body = draft.sorter, draft.sorter.body
    seats, holders, entries = body.seats, body.holders, body.entries
    moves, last_line = PLAIN_MOVES[sorter.header.alphabet, sorter.may_be_nordic], sorter.last_line
    for number, text in enumerate(chain(head, lines), first_line):
        if number <= last_line:
            label, colon, rest = text.rpartition(":")
            if label in seats and (label or (rest and not colon)) and (move := moves[rest]):
                entries.append(_new(Entry, (move, seats[label], number, text, None, "")))
                continue
            if not text:
                last_line = sorter.last_line = last_line + 1
                continue
            if label in holders and (cards := plain_cards(sorter.header.alphabet, rest)):
                kind, seat = holders[label]
                entries.append(
                    _new(Entry, (_new(Cards, (kind, cards)), seat, number, text, None, ""))
                )
                continue
            if body.numbered and (found := move_number(text)):
                label, colon, rest = text[found.end() :].rpartition(":")
                if label in body.numbered and (label or not colon) and (move := moves[rest]):
                    entries.append(
                        _new(Entry, (move, body.numbered[label], number, text, None, ""))
                    )
                    continue
        following = draft.add(number, text)
        if following is not draft:
            yield draft.finish()
            draft = following
        sorter, body = draft.sorter, draft.sorter.body
        seats, holders, entries = body.seats, body.holders, body.entries
        moves, last_line = (
            PLAIN_MOVES[sorter.header.alphabet, sorter.may_be_nordic],
            sorter.last_line,
        )
    yield draft.finish()
