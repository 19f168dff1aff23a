"""Gives the players of a record other names, and leaves the rest of it as it is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from casino_notation import Game, to_text
from casino_notation.model import Entry, Points, Ruling, Tag
from casino_notation.text.names import labels_for, points_text, quote
from casino_notation.text.writer import line_in

from .records import Record


def naming_tags(game: Game) -> dict[str, str]:
    """The value of each tag that names the players."""
    names = list(map(quote, game.players))
    start = Points("start", game.start or (), tuple(side[0] for side in game.sides))
    return {
        "Players": ", ".join(names),
        "Teams": ", ".join(" & ".join(names[seat] for seat in side) for side in game.sides),
        "Start": points_text(start, labels_for(game.players)) if game.start else "",
    }


def _retagged(entry: Entry, tags: Mapping[str, str | None]) -> Entry:
    if isinstance(tag := entry.statement, Tag) and (value := tags.get(tag.name)):
        return entry._replace(statement=Tag(tag.name, value))
    return entry


def _has_a_name(entry: Entry) -> bool:
    match entry.statement:
        case Tag(name):
            return name in ("Players", "Teams", "Start")
        case Points(seats=seats) | Ruling(score=Points(seats=seats)):
            return bool(seats)
    return entry.seat is not None


def respelt(record: Record, players: Sequence[str]) -> Record:
    """Raises `UnreadableError` for JSON or a row of results that cannot be written as text."""
    if tuple(players) == record.game.players:
        return record
    if not record.is_notation:
        record = record.with_text(to_text([record.game]))
    game = replace(record.game, players=tuple(players))
    tags, lines = naming_tags(game), record.text.split("\n")
    for number, written in game.entries_by_line().items():
        entries = [_retagged(entry, tags) for entry in written]
        if number and any(map(_has_a_name, entries)):
            lines[number - 1] = "\n".join(line_in(game, entry) for entry in entries)
    return record.with_text("\n".join(lines))
