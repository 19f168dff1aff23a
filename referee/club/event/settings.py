"""An event's settings, as event.toml holds them."""

# ruff: noqa: RUF009 (`_setting` returns a field, and not a default that instances would share)

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

import tomlkit

from casino_notation.files.encoding import text_of
from casino_notation.messages.language import _, code_among, languages, spoken
from casino_notation.messages.prose import did_you_mean, one_of, quoted
from casino_notation.text.names import tidy
from casino_notation.text.words import LANGUAGES
from referee.game.rules import Rules
from referee.judging.rules_tag import read_rules

from ..pairing import SYSTEMS
from ..pairing.situation import MatchRules
from ..standings.scores import MatchPoints, read_match_points
from ..standings.tie_breaks import DEFAULT_TIE_BREAKS, read_tie_breaks
from .errors import EventError

FORMAT, VERSION = "casino-event", 1
MOST_ROUNDS, MOST_MINUTES = 99, 600
_LONGEST_TEXT = 200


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


def _among(*choices: object) -> Callable[[object], object]:
    def read(value: object) -> object:
        if type(value) is not type(choices[0]) or value not in choices:
            raise ValueError(_("it must be {choices}", choices=one_of(map(str, choices))))
        return value

    return read


def _language(value: object) -> str:
    known = dict.fromkeys([*LANGUAGES, *languages()])
    if isinstance(value, str) and (code := code_among(value, known)):
        return code
    raise ValueError(_("it must be {choices}", choices=one_of(known)))


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(_("it must be {choices}", choices=one_of(["true", "false"])))
    return value


def read_address(value: object) -> str:
    """Where phones find the event: a web address, or one of the laptop's own numbers."""
    text = _text(value)
    if not text or re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3}){3}", text):
        return text
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", text):
        raise ValueError(_("write it like {example}", example="http://192.168.1.20:8000/"))
    return text.rstrip("/") + "/"


def _rules(value: object) -> Rules:
    return read_rules(value if isinstance(value, str) else _text(value))


def _tie_breaks(value: object) -> tuple[str, ...]:
    return read_tie_breaks(_text(value))


def _names(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise ValueError(_("it must be a list, such as {example}", example='["Anna Berg"]'))
    return tuple(map(_text, value))


def _rounds_by_name(value: object) -> dict[str, tuple[int, ...]]:
    if not isinstance(value, dict) or not all(isinstance(some, list) for some in value.values()):
        example = '"Anna Berg" = [2, 3]'
        raise ValueError(_("each line must give rounds, as in {example}", example=example))
    return {name: tuple(map(_number(1, MOST_ROUNDS), some)) for name, some in value.items()}


def _setting(default: object, read: Callable[[Any], object]) -> Any:
    """`default` is spelt as in the file. `read` checks a value from there, and converts it."""
    return field(metadata={"default": default, "read": read})


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    name: str = _setting("", _text)
    rounds: int = _setting(None, _number(1, MOST_ROUNDS))
    system: str = _setting("swiss", _among(*SYSTEMS))
    #: The players at a board. Two teams fill four seats.
    seats: int = _setting(2, _number(2, 4))
    teams: bool = _setting(False, _switch)
    partners: str = _setting("fixed", _among("fixed", "changing"))
    best_of: int = _setting(1, _among(1, 3, 5, 7))
    third_place: bool = _setting(False, _switch)
    #: For each round. With 0 there is no clock.
    minutes: int = _setting(0, _number(0, MOST_MINUTES))
    rules: Rules = _setting("standard", _rules)
    points: MatchPoints = _setting("2,1,0", lambda value: read_match_points(_text(value)))
    tie_breaks: tuple[str, ...] = _setting(",".join(DEFAULT_TIE_BREAKS), _tie_breaks)
    seed: int = _setting(0, _number(-(2**63), 2**63 - 1))
    wifi: str = _setting("", _text)
    address: str = _setting("", read_address)
    #: For the records, the printed pages and the site. Each is in English if it lacks the language.
    language: str = _setting("en", _language)
    #: The `mark` of the event whose best players this one took.
    qualifier: str = _setting("", _text)
    #: The last round that the director has closed. Pairing a round closes those before it too.
    closed: int = _setting(0, _number(0, MOST_ROUNDS))
    #: How often the director has drawn a round again, since each draw must be a new one.
    redrawn: int = _setting(0, _number(0, 10**9))
    withdrawn: tuple[str, ...] = _setting([], _names)
    #: Those who are not checked in. Unlike the withdrawn, they are not marked in the standings.
    away: tuple[str, ...] = _setting([], _names)
    sitting_out: Mapping[str, tuple[int, ...]] = _setting({}, _rounds_by_name)

    @property
    def sides_at_a_board(self) -> int:
        return 2 if self.has_pairs else self.seats

    @property
    def has_changing_partners(self) -> bool:
        return self.partners == "changing"

    @property
    def has_pairs(self) -> bool:
        return self.teams or self.has_changing_partners

    @property
    def is_knockout(self) -> bool:
        return self.system == "knockout"

    @property
    def match_rules(self) -> MatchRules:
        return MatchRules(self.best_of, self.third_place)

    @property
    def mark(self) -> str:
        """What tells this event from others, wherever its folder is moved."""
        return f"{self.seed}/{self.name}"[:_LONGEST_TEXT].rstrip()

    @property
    def record_language(self) -> str:
        return code_among(self.language, LANGUAGES) or "en"


#: Each setting by its name in the file.
_KEYS = {setting.name.replace("_", "-"): setting for setting in fields(Settings)}
#: Those that the director's form sets. The program keeps the others as the event goes on.
ON_THE_FORM = _KEYS.keys() - {"qualifier", "closed", "redrawn", "withdrawn", "away", "sitting-out"}


def _clashes(settings: Settings) -> Iterator[str]:
    if settings.teams and settings.has_changing_partners:
        yield _("teams keep their partners, so choose either teams or changing partners")
    if settings.teams and settings.seats != 4:
        yield _("teams need four seats at a table")
    if settings.has_changing_partners and settings.seats != 4:
        yield _("changing partners need four seats at a table")
    if settings.has_changing_partners and settings.system != "swiss":
        yield _("changing partners have a draw of their own, and take no other system")
    if settings.is_knockout and settings.sides_at_a_board != 2:
        yield _("a knock-out needs two players or two teams at a table")
    if not settings.is_knockout and settings.match_rules != MatchRules():
        yield _("only a knock-out has {one} and {other}", one="best-of", other="third-place")


def settings_of(values: Mapping[str, object]) -> Settings:
    """Raises `EventError`, which names the setting."""
    for key in values.keys() - _KEYS.keys():
        said = _("{name} is not a setting", name=quoted(key))
        raise EventError("; ".join(filter(None, [said, did_you_mean(key, _KEYS)])))
    read = {}
    if values.get("system") == "knockout":  # it goes on until it has a champion
        values = {**values, "rounds": MOST_ROUNDS}
    for key, setting in _KEYS.items():
        try:
            read[setting.name] = setting.metadata["read"](
                values.get(key, setting.metadata["default"])
            )
        except ValueError as error:
            raise EventError(f"{key}: {error}") from None
    settings = Settings(**read)
    for clash in _clashes(settings):
        raise EventError(clash)
    return settings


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
        versions = {"version": quoted(str(version)), "known": VERSION}
        raise EventError(_("it has version {version}, and this casino reads {known}", **versions))
    return values


def new_file(values: Mapping[str, object]) -> bytes:
    """Every setting is written out, so that the director sees what can be changed."""
    usual = {key: setting.metadata["default"] for key, setting in _KEYS.items()}
    given = {key: value for key, value in {**usual, **values}.items() if value is not None}
    return tomlkit.dumps({"format": FORMAT, "version": VERSION, **given}).encode()


def _change(table: Any, key: str, value: object) -> None:
    """A list or a table is changed in place, since a new one would lack the old one's comments."""
    old = table.get(key)
    if isinstance(old, dict) and isinstance(value, dict):
        for gone in old.keys() - value.keys():
            del old[gone]
        for name, each in value.items():
            _change(old, name, each)
    elif isinstance(old, list) and isinstance(value, list):
        for index in reversed([at for at, each in enumerate(old) if each not in value]):
            del old[index]
        old.extend([each for each in value if each not in old])
    elif old != value:
        table[key] = value


def changed_file(data: bytes, changes: Mapping[str, object]) -> bytes:
    """The director's comments and order are kept."""
    settings_of(values_in(data) | dict(changes))
    document = tomlkit.parse(text_of(data)[0])
    for key, value in changes.items():
        _change(document, key, value)
    return tomlkit.dumps(document).encode()


def written_values(settings: Settings) -> dict[str, object]:
    """What the director's form shows, as the file would spell it."""
    return {key: getattr(settings, _KEYS[key].name) for key in sorted(ON_THE_FORM)} | {
        "rules": settings.rules.name,
        "points": ",".join(map(str, settings.points)),
        "tie-breaks": ",".join(settings.tie_breaks),
    }
