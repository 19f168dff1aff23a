"""Checks that incoming JSON is a record: its size, its depth and its schema."""

import json
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from .. import limits
from ..messages.language import _, spoken
from ..messages.prose import did_you_mean, listed, one_of, quoted
from ..model.findings import Finding
from ..shipped import shipped_text
from ..version import FORMAT_VERSION

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

_ERRORS_LISTED = 10
_CONTAINERS = (dict, list)


class JsonError(Exception):
    """The JSON cannot be read as a game. The reader makes a game of the findings."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings


def refusal(pointer: str, said: str, hint: str | None = None, code: str = "bad-json") -> JsonError:
    return JsonError(Finding(code, said, hint=hint, pointer=pointer))


def too_large() -> JsonError:
    said = _("a JSON document may hold at most {limit} MiB", limit=limits.JSON_SIZE >> 20)
    return refusal("", said, _("JSON Lines and the text notation have no such limit"), "limit")


def _too_deep() -> JsonError:
    said = _("JSON may nest at most {limit} levels deep", limit=limits.JSON_DEPTH)
    return refusal("", said, code="limit")


def _members(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen: set[str] = set()
        for name, _value in pairs:
            if name in seen:
                raise refusal("", _("an object has the member {member} twice", member=quoted(name)))
            seen.add(name)
    return members


def _constant(name: str) -> None:
    raise refusal("", _("{constant} is not a number in JSON", constant=name))


def _integer(digits: str) -> int:
    if len(digits) > 2 * limits.DIGITS:
        said = _(
            "a number may have at most {limit} digits, and one has {digits:,}",
            limit=limits.DIGITS,
            digits=len(digits),
        )
        raise refusal("", said, code="limit")
    return int(digits)


def load(text: str, first_line: int = 1) -> Any:
    """Parses JSON strictly: no NaN, and no member twice."""
    if len(text) > limits.JSON_SIZE:
        raise too_large()
    # Each container costs far more in memory than in text. A real record has at most one for
    # every dozen characters.
    if text.count("{") + text.count("[") > limits.JSON_SIZE // 16:
        is_deep = text[:99].count("[") > limits.JSON_DEPTH
        raise _too_deep() if is_deep else too_large()
    try:
        return json.loads(
            text, object_pairs_hook=_members, parse_constant=_constant, parse_int=_integer
        )
    except json.JSONDecodeError as error:
        fields = {"line": error.lineno + first_line - 1, "column": error.colno}
        said = _("this is not JSON: look at line {line}, column {column}", **fields)
        if spoken() == "en":  # Python's own parser speaks nothing else
            reason = error.msg.removesuffix(" at")
            said = _(
                "this is not JSON: {reason} at line {line}, column {column}",
                reason=reason,
                **fields,
            )
        raise refusal("", said) from None
    except RecursionError:
        raise _too_deep() from None
    except MemoryError:
        raise refusal(
            "", _("this JSON is too large for the memory at hand"), code="limit"
        ) from None


def check_depth(data: object) -> None:
    level = [data] if isinstance(data, _CONTAINERS) else []
    for _depth in range(limits.JSON_DEPTH):
        # A caller's data may hold one container many times, or inside itself.
        distinct = dict(zip(map(id, level), level, strict=True)).values()
        level = [
            inner
            for value in distinct
            for inner in (value.values() if isinstance(value, dict) else value)
            if type(inner) is not str and isinstance(inner, _CONTAINERS)
        ]
        if not level:
            return
    raise _too_deep()


@cache
def _validator(definition: str) -> "Validator":
    from jsonschema import Draft202012Validator  # slow to load, and only JSON input needs it

    schema = json.loads(shipped_text("schemas/record.schema.json"))
    return Draft202012Validator({"$defs": schema["$defs"], **schema["$defs"][definition]})


def fits(data: Any, definition: str) -> bool:
    return _validator(definition).is_valid(data)


def validate(data: Any, definition: str, pointer: str) -> None:
    """Checks data against one of the definitions in the record's schema."""
    errors = islice(_validator(definition).iter_errors(data), _ERRORS_LISTED)
    if findings := [_finding(error, pointer) for error in errors]:
        raise JsonError(*findings)


def _brief(value: object) -> str:
    if isinstance(value, dict | list):
        return _("an object") if isinstance(value, dict) else _("a list")
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, int) and abs(value) >= 10**40:
        return _("a very long number")
    return json.dumps(value, default=repr)[:40]


def _finding(error: "ValidationError", pointer: str) -> Finding:
    """The names of members and types are English in every language."""
    schema: Any = error.schema
    wanted: Any = error.validator_value
    value: Any = error.instance
    path, shown, hint = list(error.absolute_path), _brief(value), None
    match error.validator:
        case "additionalProperties":
            unknown = str(next(name for name in value if name not in schema["properties"]))
            said = _("{member} is not a known member", member=quoted(unknown))
            hint = did_you_mean(unknown, schema["properties"])
        case "required":
            missing = (quoted(name) for name in wanted if name not in value)
            said = _("a member is missing: {members}", members=listed(missing))
        case _ if path[-1:] == ["version"]:
            said = _(
                "this record is in version {version}, and this program reads {known}",
                version=shown,
                known=FORMAT_VERSION,
            )
        case "enum":
            said = _("{value} is not one of {choices}", value=shown, choices=one_of(wanted))
            hint = did_you_mean(value if isinstance(value, str) else shown, wanted)
        case "type":
            types = one_of([wanted] if isinstance(wanted, str) else wanted)
            said = _(
                "{value} does not fit here: this must be of type {types}", value=shown, types=types
            )
        case "pattern" if "groups" in path:
            said = _("{value} is not a card such as 10D, or a build such as [9]", value=shown)
        case "pattern":
            said = _(
                "{value} is not a card in English letters, rank first, such as 10D", value=shown
            )
        case keyword:
            said = _(
                "{value} does not fit here: the schema asks for {keyword} {wanted}",
                value=shown,
                keyword=keyword,
                wanted=_brief(wanted),
            )
    pointer += "".join(f"/{step}" for step in path)
    return Finding("bad-json", said, hint=hint, pointer=pointer)
