"""Joins files into one text for the page's editor, without changing how any of them reads."""

from typing import NamedTuple

from casino_notation import Finding, Game, UnreadableError, to_text
from casino_notation.files.encoding import text_of
from casino_notation.model.findings import with_place
from casino_notation.typed.extent import starts_a_game

from ..sifting.kinds import is_written_in_notation


class Piece(NamedTuple):
    """A file's share of the text."""

    text: str
    games: int
    converted: bool
    #: What the user should know of the file, and can no longer see in the text.
    remarks: list[str]


def _said(finding: Finding) -> str:
    return with_place(finding)


def _as_notation(games: list[Game]) -> Piece:
    texts, remarks = [], []
    for game in games:
        try:
            texts.append(to_text([game]))
        except UnreadableError as error:
            remarks.append(_said(error.findings[0]))
    return Piece("\n".join(texts), len(texts), True, remarks)


def piece_of(data: bytes, games: list[Game], is_first: bool) -> Piece:
    """After another game, a file needs a Game line, and its title must become a comment."""
    if not is_written_in_notation(data) or not games[0].heading.line:
        return _as_notation(games)
    text, assumed = text_of(data)
    remarks = [assumed] if assumed else []
    if not is_first:
        lines, start = text.split("\n"), games[0].heading.line - 1
        title = [f"# {line.lstrip('# ')}" for line in lines[:start] if line.strip()]
        heading = [] if starts_a_game(lines[start]) else ["Game"]
        text = "\n".join([*title, *heading, *lines[start:]])
        remarks += [_said(f) for f in games[0].findings if f.line and f.line <= start]
    return Piece(text.removesuffix("\n") + "\n", len(games), False, remarks)
