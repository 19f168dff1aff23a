"""Tells what a file is by its contents."""

import re
from functools import cache
from itertools import islice
from typing import Literal

from casino_notation import Game, limits
from casino_notation.files.encoding import text_of
from casino_notation.files.sources import is_notation, other_format, read_bytes
from casino_notation.files.spreadsheets import OLD_OFFICE
from casino_notation.model import COMMENT, UNREADABLE
from casino_notation.text.words import nordic_words
from casino_notation.typed.pads import may_be_a_result
from casino_notation.typed.reader import read_lines
from casino_notation.typed.readings import LONGEST

from ..club.players.roster_file import is_roster

Kind = Literal[
    "games", "results", "roster", "report", "empty", "picture", "document", "binary", "text"
]

#: So much of a file is enough to tell what it is.
LOOKED_AT = limits.REQUEST_SIZE
_START = 1 << 16

_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|mif|avif)", re.DOTALL
)
_JSON_RECORD = re.compile(r'\s*[\[{].*?"(casino-record|players)"', re.DOTALL)
_REPORT = re.compile(
    r"""\s*\{\s*"format":\s*"casino-(standings|season|review|dispute|verdict)"
    | <!doctype\ html>.{0,300}content="default-src\ 'none';\ style-src\ 'unsafe-inline'"
    | <!doctype\ html>.{0,300}name="generator"\ content="casino\ publish"
    | "rank"[,;\t]"name"[,;\t]"(played|total)"
    | "game"[,;\t]"event"[,;\t]"round"[,;\t]"deal"[,;\t]"move"
    | "game"[,;\t]"event"[^\n]*"player\ 4"[,;\t]"deal"[,;\t]
    """,
    re.VERBOSE | re.DOTALL,
)
_TABLE_AS_TEXT = re.compile(
    r"""[^\n]+\n[^;\n]+;[^\n]+\n\n(?>[^\n]*?\S\ \ ){8}  # the standings as text
    | [^\n]+\n[^\n]+\.\n\n(?>[^\n]*?\S\ \ ){3}\ *1(\ +2\b[^\n]*)?\n  # the season as text
    """,
    re.VERBOSE,
)
#: A text report would pass for a score pad. Its layout, unlike its words, is the same in every
#: language: a finding's arrow, or a game's place above its rules.
_REPORT_LAYOUT = re.compile(
    r"""^\ +-->\ .{1,600}[:\#]
    | \[no-game\]:\ .{1,600}\n\ +-->
    | ^.{0,600}(?:[^\s\d]\d*:\d+|\#/\S{1,40}):\ .{1,600}\n\ *\w[^\n:]{0,40}:\ \S
    """,
    re.VERBOSE | re.MULTILINE,
)
#: A record in words that we do not know may look like names with aliases, but for its scores.
_SCORE = re.compile(r":.{0,80}\b\d\d? ?[-–] ?\d\d? *$", re.MULTILINE)
_RESULT_ROW = re.compile(
    r"^[^:\n]{0,80}[^\W\d_][^:\n]{0,80}[ ;,\t]\d\d? ?[-–;,\t] ?\d\d?[ ;,\t.]*$", re.MULTILINE
)


@cache
def _players() -> re.Pattern[str]:
    words = ["players", *nordic_words("heads", "players")]
    return re.compile(rf"^[ \t]*({'|'.join(words)})\b", re.MULTILINE | re.IGNORECASE)


def _start_of(data: bytes) -> str:
    return text_of(data[:_START])[0]


def _is_game(game: Game) -> bool:
    """For one without players. Tags alone, such as the `Date:` of an invitation, make no game."""
    if game.deals:
        return True
    if game.pointers is not None or any(finding.code == "no-game" for finding in game.findings):
        return False
    is_play = any(entry.statement not in (COMMENT, UNREADABLE) for entry in game.opening)
    return is_play or game.row is not None or not game.tags or game.tag("Round") is not None


def kind_of(data: bytes) -> Kind:
    """A record with faults holds games too, so that its faults are reported."""
    start = _start_of(data)
    if not (start.strip() or data[_START:]):
        return "empty"
    if _PICTURE.match(data):
        return "picture"
    if _REPORT.match(start):
        return "report"
    if table := _TABLE_AS_TEXT.match(start):
        # A game may be typed below it. Its own lines with names start with a rank or a space.
        added = re.findall(r"(?<=\n)(?:[^\s\d]|\d+[.)]).*", text_of(data)[0][table.end() :])
        if any(game.players for game in read_lines([added])):
            return "games"
        return "results" if any(may_be_a_result(line[:LONGEST]) for line in added) else "report"
    if _JSON_RECORD.match(start):
        return "games"
    games, has_players = list(islice(read_bytes(data), 20)), _players().search(start)
    if any(game.players or (has_players and game.tags) for game in games):
        return "games"
    if not has_players and _REPORT_LAYOUT.search(start):
        return "report"
    if any(map(_is_game, games)):
        return "games"
    if len(_RESULT_ROW.findall(start)) > start.strip().count("\n") // 2:
        return "results"
    if is_roster(data) and not _SCORE.search(start):
        return "roster"
    other = other_format(start)
    if data.startswith(OLD_OFFICE) or other not in (None, "binary"):
        return "document"
    return "binary" if other else "text"


def spreadsheet_fault(data: bytes) -> str | None:
    """Why a spreadsheet gives no games, if the file is one."""
    first = next(read_bytes(data))
    return first.findings[0].message if first.row == "" and first.findings else None


def is_written_in_notation(data: bytes) -> bool:
    """Whether a file that holds games is notation, and neither JSON nor a spreadsheet."""
    return is_notation(_start_of(data))
