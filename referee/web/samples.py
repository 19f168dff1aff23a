"""The sample records, for the page's list."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from casino_notation import Game, parse, to_text
from casino_notation.json.writer import Json
from casino_notation.messages.language import _, spoken
from casino_notation.model import Entry, Tag
from casino_notation.shipped import shipped
from casino_notation.text.examples import usual_alphabet
from casino_notation.text.words import LANGUAGES


def _with_its_note_translated(entry: Entry) -> Entry:
    said = entry.statement
    if isinstance(said, Tag) and said.name == "Note":
        return entry._replace(statement=Tag("Note", _(said.value)))
    return entry


def _in_language(game: Game, language: str) -> Game:
    tags = (entry for entry in game.tags if getattr(entry.statement, "name", "") != "Cards")
    noted = tuple(map(_with_its_note_translated, tags))
    return replace(game, language=language, alphabet=usual_alphabet(language), tags=noted)


@cache
def _text(path: Path, language: str) -> str:
    text = path.read_text("utf-8")
    if language == "en" or language not in LANGUAGES:
        return text
    return to_text(_in_language(game, language) for game in parse(text))


def samples() -> list[Json]:
    """In the language spoken, if records can be written in that."""
    paths = sorted(Path(shipped("samples")).glob("*.casino"))
    return [{"name": path.stem, "text": _text(path, spoken())} for path in paths]
