"""Reads games from record JSON and JSON Lines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from .. import limits
from ..messages import files
from ..messages.language import _
from ..model import Game
from ..text.lines import split_lines
from ..typed.reader import read_lines
from .check import JsonError, check_depth, load, refusal, too_large, validate


def _refused(error: JsonError, file: str | None, line: int | None = None) -> Game:
    return Game(findings=error.findings, file=file, line=line, pointers={})


def _count_lines(game: Any) -> int:
    """Roughly, and of data that has not been checked yet."""

    def members(source: Any, name: str) -> list[Any]:
        found = source.get(name) if isinstance(source, dict) else None
        return found if isinstance(found, list) else []

    parts = ("comments_above", "tags", "opening", "deals", "closing")
    inner = sum(len(members(deal, "entries")) for deal in members(game, "deals"))
    return inner + sum(len(members(game, part)) for part in parts)


def _game(data: Any, pointer: str, file: str | None, line: int | None) -> Game:
    from .shapes import checked  # start-up is most of checking one game, and text needs neither
    from .spelling import Spelling

    try:
        if _count_lines(data) > limits.GAME_LINES:
            raise refusal(pointer, files.too_many_lines().message, code="limit")
        data = checked(data, pointer)
        spelling = Spelling(data, pointer)
        [game] = read_lines([spelling.lines], file)
        if game.alphabet != spelling.alphabet:  # the cards of JSON are never in doubt
            if game.find_tag("Cards"):  # stored before Kort was a keyword
                data = data | {"alphabet": game.alphabet}
            else:
                tag = {"name": "Cards", "value": spelling.alphabet}
                data = data | {"tags": [*data.get("tags", ()), tag]}
            spelling = Spelling(data, pointer)
            [game] = read_lines([spelling.lines], file)
    except JsonError as error:
        return _refused(error, file, line)
    game = replace(game, line=line, pointers=spelling.pointers, language=spelling.language)
    return replace(game, findings=tuple(map(game.placed, game.findings)))


def _games(data: Any, file: str | None = None, line: int | None = None) -> Iterator[Game]:
    """The games of a whole record, or the one game of a line of JSON Lines."""
    try:
        check_depth(data)
        validate(data, "envelope", "")
        if "games" in data:
            # Each game is checked by itself, so that one bad game does not cost the others.
            games = data["games"]
            validate({**data, "games": [] if isinstance(games, list) else games}, "document", "")
            if not games:
                raise refusal("/games", _("there is no game here"), code="no-game")
    except JsonError as error:
        yield _refused(error, file, line)
        return
    if "games" not in data:
        yield _game(data, "", file, line)
        return
    for index, game in enumerate(data["games"]):
        yield _game(game, f"/games/{index}", file, line)


def from_dict(data: object) -> list[Game]:
    """The games in record JSON. A game that does not fit the schema has `bad-json` findings."""
    return list(_games(data))


def read_json(line: int | None, lines: Iterable[str], file: str | None) -> Iterator[Game]:
    """The games in one of the `json_texts`."""
    try:
        kept, size = [], 0
        for text in lines:
            size += len(text.encode("utf-8", "replace")) + 1
            if size > limits.JSON_SIZE + 1:
                raise too_large()
            kept.append(text)
        data = load("\n".join(kept).lstrip("\ufeff"), line or 1)
    except JsonError as error:
        yield _refused(error, file, line)
        return
    del kept
    yield from _games(data, file, line)


def _is_json_lines(first: str, second: str) -> bool:
    """A whole record names its format once, and JSON Lines does so on every line."""
    starts_a_game = second.lstrip("\ufeff").startswith("{") and '"casino-record"' in second
    return starts_a_game or bool(second and re.match(r"\s*\{", first) and _parses(first))


def _parses(text: str) -> bool:
    try:
        load(text)
    except JsonError:
        return False
    return True


def json_texts(blocks: Iterable[str]) -> Iterator[tuple[int | None, Iterable[str]]]:
    """Each JSON text in a file, with its line if the file is JSON Lines."""
    batches = split_lines(blocks, limits.JSON_SIZE)
    head: list[str] = []
    filled: list[str] = []
    for batch in batches:
        head += batch
        filled += filter(str.strip, batch)
        if len(filled) > 1 or len(head) > limits.GAME_LINES:
            break
    if not _is_json_lines(*[*filled, "", ""][:2]):
        yield None, chain(head, map("\n".join, batches))
        return
    for number, text in enumerate(chain(head, chain.from_iterable(batches)), 1):
        if text.strip(" \t\ufeff"):
            yield number, [text]
