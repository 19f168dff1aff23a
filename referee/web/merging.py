"""Edits the first of two sheets into their merged game, and loses none of its text."""

from collections.abc import Hashable
from dataclasses import replace
from difflib import SequenceMatcher

from casino_notation import Game, parse
from casino_notation.messages.language import _
from casino_notation.model import COMMENT, Entry
from casino_notation.model.findings import errors_in

from ..disputes.edits import Edit, Transcript


def _lines_that_count(game: Game) -> list[Entry]:
    return [
        entry
        for entry in game.entries()
        if entry.text and entry.statement is not COMMENT and entry is not game.heading
    ]


def _meanings(entries: list[Entry]) -> list[Hashable]:
    return [(entry.statement, entry.seat) for entry in entries]


def _rewritten(game: Game, new: list[Entry], keep_what_agrees: bool) -> Transcript:
    sheet, entries = Transcript.of(game), _lines_that_count(game)
    said = dict(zip((entry.line for entry in entries), _meanings(entries), strict=True))
    apart = {entry.line for entry in game.entries() if entry.text} - set(said)
    old = [number for number, text in sheet.lines if text and number not in apart]
    meanings = [said.get(number) if keep_what_agrees else None for number in old]
    texts = dict(sheet.lines)
    lines = {number: [text] for number, text in sheet.lines}
    matcher = SequenceMatcher(None, meanings, _meanings(new), autojunk=False)
    for step, start, end, new_start, new_end in matcher.get_opcodes():
        if step == "equal":
            continue
        for number in old[start:end]:
            lines[number] = ["# " + _("on the first sheet: {line}", line=texts[number].strip())]
        added = [entry.text for entry in new[new_start:new_end]]
        if end:
            lines[old[end - 1]] += added
        else:
            lines[old[0]][:0] = added
    return Transcript(tuple((number, text) for number in lines for text in lines[number]))


def merge_edits(game: Game, merged: str) -> tuple[Edit, ...]:
    """The edits that make `game` the merged one. A line that gives way stays as a comment."""
    new = _lines_that_count(parse(merged)[0])
    sheet = _rewritten(game, new, keep_what_agrees=True)
    made = sheet.game()
    if errors_in(made.findings) or _meanings(_lines_that_count(made)) != _meanings(new):
        # The merge changed a name or the card letters, so the kept lines now mean something else.
        sheet = _rewritten(game, new, keep_what_agrees=False)
    return sheet.edits_from(Transcript.of(game))


def edited_alone(game: Game, edits: tuple[Edit, ...]) -> Game:
    """The game with the edits, apart from the rest of its file."""
    new = {edit.line: edit.lines for edit in edits}
    lines = ((at, line) for at, text in Transcript.of(game).lines for line in new.get(at, [text]))
    return replace(Transcript(tuple(lines)).game(), preface=game.preface)
