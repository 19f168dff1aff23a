"""An event's settings, as event.toml holds them."""

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import tomlkit

from casino_notation.messages.language import _, code_among, languages, spoken
from casino_notation.messages.prose import did_you_mean, one_of, quoted
from casino_notation.text.decoding import text_of
from casino_notation.text.names import tidy
from casino_notation.text.words import LANGUAGES
from referee.game.rules import Rules
from referee.judging.rules_tag import read_rules

from ..standings.ranking import DEFAULT_TIE_BREAKS, MatchPoints, read_match_points, read_tie_breaks
from .errors import EventError

FORMAT, VERSION = "casino-event", 1
SYSTEMS = ("swiss", "round-robin")
MOST_ROUNDS = 99
_LONGEST_TEXT = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    name: str
    rounds: int
    system: str
    #: The players at a table. Two teams fill four seats.
    seats: int
    teams: bool
    rules: Rules
    points: MatchPoints
    tie_breaks: tuple[str, ...]
    seed: int
    wifi: str
    #: Of its records, its paper and its site, as far as each can be had in that language.
    language: str
    #: The last round that the director has closed. Pairing a round closes those before it too.
    closed: int
    #: How often the director has drawn a round again, since each draw must be a new one.
    redrawn: int
    withdrawn: tuple[str, ...]
    sitting_out: Mapping[str, tuple[int, ...]]

    @property
    def sides_at_a_board(self) -> int:
        return 2 if self.teams else self.seats

    @property
    def record_language(self) -> str:
        return code_among(self.language, LANGUAGES) or "en"


def _text(value: object) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT or not tidy(value).isprintable():
        raise ValueError(_("it must be text of at most {most} characters", most=_LONGEST_TEXT))
    return tidy(value)


def _number(least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            ends = {"least": least, "most": most}
            raise ValueError(_("it must be a whole number from {least} to {most}", **ends))
        return value

    return read


def _system(value: object) -> str:
    if value not in SYSTEMS:
        raise ValueError(_("it must be {choices}", choices=one_of(SYSTEMS)))
    return str(value)


def _language(value: object) -> str:
    known = dict.fromkeys([*LANGUAGES, *languages()])
    if isinstance(value, str) and (code := code_among(value, known)):
        return code
    raise ValueError(_("it must be {choices}", choices=one_of(known)))


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(_("it must be {choices}", choices=one_of(["true", "false"])))
    return value


def _rules(value: object) -> Rules:
    return read_rules(value if isinstance(value, str) else _text(value))


def _names(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise ValueError(_("it must be a list, such as {example}", example='["Anna Berg"]'))
    return tuple(map(_text, value))


def _rounds_by_name(value: object) -> dict[str, tuple[int, ...]]:
    if not isinstance(value, dict) or not all(isinstance(some, list) for some in value.values()):
        example = '"Anna Berg" = [2, 3]'
        raise ValueError(_("each line must give rounds, as in {example}", example=example))
    return {name: tuple(map(_number(1, MOST_ROUNDS), some)) for name, some in value.items()}


#: Each setting, with its value if it is left out and the function that reads it.
_KEYS: dict[str, tuple[object, Callable[[Any], Any]]] = {
    "name": ("", _text),
    "rounds": (None, _number(1, MOST_ROUNDS)),
    "system": ("swiss", _system),
    "seats": (2, _number(2, 4)),
    "teams": (False, _switch),
    "rules": ("standard", _rules),
    "points": ("2,1,0", lambda value: read_match_points(_text(value))),
    "tie-breaks": (",".join(DEFAULT_TIE_BREAKS), lambda value: read_tie_breaks(_text(value))),
    "seed": (0, _number(-(2**63), 2**63 - 1)),
    "wifi": ("", _text),
    "language": ("en", _language),
    "closed": (0, _number(0, MOST_ROUNDS)),
    "redrawn": (0, _number(0, 10**9)),
    "withdrawn": ([], _names),
    "sitting-out": ({}, _rounds_by_name),
}


def settings_of(values: Mapping[str, object]) -> Settings:
    """Raises `EventError`, which names the setting."""
    for key in values.keys() - _KEYS.keys():
        said = _("{name} is not a setting", name=quoted(key))
        raise EventError("; ".join(filter(None, [said, did_you_mean(key, _KEYS)])))
    read = {}
    for key, (usual, reader) in _KEYS.items():
        try:
            read[key.replace("-", "_")] = reader(values.get(key, usual))
        except ValueError as error:
            raise EventError(f"{key}: {error}") from None
    if read["teams"] and read["seats"] != 4:
        raise EventError(_("teams need four seats at a table"))
    return Settings(**read)


def _toml_fault(error: Exception) -> str:
    """The library explains only in English, so other languages get just the place."""
    if spoken() == "en":
        return str(error)
    place = re.search(r"line (\d+), column (\d+)", str(error))
    if place is None:
        return _("look at the end of the file")
    return _("look at line {line}, column {column}", line=place[1], column=place[2])


def values_in(data: bytes) -> dict[str, Any]:
    """The settings as they are written, without the format and its version."""
    try:
        values = tomllib.loads(text_of(data)[0])
    except (ValueError, RecursionError) as error:
        raise EventError(_("it is not valid TOML: {why}", why=_toml_fault(error))) from None
    if values.pop("format", None) != FORMAT:
        raise EventError(_("it must have the line {line}", line=f'format = "{FORMAT}"'))
    if (version := values.pop("version", VERSION)) != VERSION:
        fields = {"version": quoted(str(version)), "known": VERSION}
        raise EventError(_("it has version {version}, and this casino reads {known}", **fields))
    return values


def new_file(values: Mapping[str, object]) -> bytes:
    """Every setting is written out, so that the director sees what can be changed."""
    usual = {key: value for key, (value, _reader) in _KEYS.items()}
    return tomlkit.dumps({"format": FORMAT, "version": VERSION, **usual, **values}).encode()


def changed_file(data: bytes, changes: Mapping[str, object]) -> bytes:
    """The director's comments and order are kept."""
    settings_of(values_in(data) | dict(changes))
    document = tomlkit.parse(text_of(data)[0])
    for key, value in changes.items():
        document[key] = value
    return tomlkit.dumps(document).encode()


def written_values(settings: Settings) -> dict[str, object]:
    """What the director's form shows, as the file would spell it."""
    plain = ("name", "rounds", "system", "seats", "teams", "seed", "wifi", "language")
    return {key: getattr(settings, key) for key in plain} | {
        "rules": settings.rules.name,
        "points": ",".join(map(str, settings.points)),
        "tie-breaks": ",".join(settings.tie_breaks),
    }
