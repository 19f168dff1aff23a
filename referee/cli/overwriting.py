"""Refuses to write over a file where something of the user's would be lost."""

import os
from collections.abc import Iterable
from typing import IO

import click

from casino_notation import Game, UnreadableError, read_games, to_text
from casino_notation.files.sources import read_blocks
from casino_notation.messages.language import _
from casino_notation.model import cards_written
from casino_notation.text.names import name_key

from ..club.occasions.dates import Day
from ..club.occasions.occasion import occasion_of
from ..reports.plain import safe
from ..sifting.kinds import LOOKED_AT, Kind, is_written_in_notation, kind_of
from ..sifting.sift import start_of
from .inputs import display_name, is_same_file
from .outputs import blocks_of, same_as, stream_named


def _kind_at(path: str) -> Kind:
    """What writing to a path would replace."""
    if stream_named(path) or not os.path.isfile(path):
        return "empty"
    return kind_of(start_of(path, LOOKED_AT))


def holds_a_report(path: str) -> bool:
    return _kind_at(path) == "report"


def _is_among(path: str, inputs: Iterable[str]) -> bool:
    return any(is_same_file(path, other) for other in inputs)


def guard_report(path: str, inputs: Iterable[str]) -> None:
    """Only a report is replaced. Text that cannot be read may be a score pad all the same."""
    kind = _kind_at(path)
    if kind in ("empty", "report"):
        return
    if _is_among(path, inputs):
        reason = _("it is one of the files that this command reads")
    elif kind in ("games", "results"):
        reason = _("it holds games that would be lost")
    elif kind == "roster":
        reason = _("it looks like a roster")
    else:
        reason = _("it is a file of yours that casino did not write")
    refusal = _(
        "{file} was not written, since {reason}; give another name, or --force to replace it",
        file=display_name(path),
        reason=reason,
    )
    raise click.ClickException(safe(refusal))


def _whole(game: Game) -> list[int]:
    """A game's own mark comes first, and then those of the others that it may replace."""
    return [hash(to_text([game]))]


def _which(game: Game) -> list[int]:
    """What an edit leaves as it was, and a rematch would not. A date may have been added."""
    occasion = occasion_of(game)
    tables = (cards_written(e.statement) for e in game.entries() if e.statement.kind == "table")
    players, table = frozenset(map(name_key, game.players)), frozenset(next(tables, ()))
    return [hash((players, occasion.round, day, table)) for day in (occasion.day, Day(0, 0, 0))]


def _is_older(path: str, inputs: list[str]) -> bool:
    """Whether a record has changed since a file did. If not, the edit may be in that file."""
    changed = os.path.getmtime(path)
    return any(os.stat(0 if other == "-" else other).st_mtime >= changed for other in inputs)


def _starts_alike(spool: IO[str], path: str) -> bool:
    spool.seek(0)
    first = spool.readline().encode()
    return start_of(path, len(first)) == first


def _keeps_every_game(spool: IO[str], path: str, inputs: list[str], is_record: bool) -> bool:
    """Notation must be kept whole. An earlier conversion may give way to the same games, edited."""
    is_json = next(read_games(path)).pointers is not None
    is_outdated = not _is_among(path, inputs) and _is_older(path, inputs)
    if is_json or is_written_in_notation(start_of(path, LOOKED_AT)):
        if not is_record:
            return False
        mark = _which if is_json and is_outdated else _whole
    elif not (is_outdated and _starts_alike(spool, path)):
        return False  # a spreadsheet of the user's holds more than its games
    else:
        mark = _which
    try:
        kept = {each for game in read_blocks(blocks_of(spool)) for each in mark(game)}
        return all(mark(game)[0] in kept and not game.has_times for game in read_games(path))
    except UnreadableError:
        return False


def guard_output(path: str, inputs: list[str], spool: IO[str], is_record: bool) -> None:
    """As `guard_report`, but games may be replaced by output that loses nothing of them."""
    if _kind_at(path) == "games":
        if same_as(spool, path) or _keeps_every_game(spool, path, inputs, is_record):
            return
    guard_report(path, inputs)
