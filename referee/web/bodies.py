"""Reads what a request brings: records, parameters and the page's JSON."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple, cast

from flask import request
from jsonschema import Draft202012Validator
from jsonschema.validators import extend
from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder, NeedData

from casino_notation import Game, limits
from casino_notation.files.sources import read_bytes
from casino_notation.json.check import JsonError, check_depth, load
from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from casino_notation.messages.prose import one_of

from ..game.rules import Rules
from ..judging.rules_tag import RulesError, read_rules
from .refusals import MOST_FILES, Refusal, page_is_old, too_large

#: How many games one request may bring, where their results must all be held at once.
MOST_GAMES = 5000
#: The query parameters. As the part of an upload, one would pass for a record.
IN_THE_ADDRESS = (
    *("rules", "format", "to", "points", "tie-breaks", "separator"),
    *("replay", "card", "offset", "limit", "lang"),
)

# JSON Schema takes 2.0 for a whole number, but Python does not take it for an index.
_WHOLE = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _checker, n: type(n) is int)
_Validator: Any = extend(Draft202012Validator, type_checker=_WHOLE)  # type: ignore[no-untyped-call]


class Part(NamedTuple):
    """The body, or one part of an upload."""

    field: str
    file: str | None
    data: bytes


def body() -> bytes:
    data = request.get_data()  # not the form: curl labels any body as one
    if len(data) > limits.REQUEST_SIZE:
        raise Refusal(413, too_large())
    return data


def json_body(**members: Json) -> Json:
    """An object with these members, each by its schema. One with a `default` may be left out."""
    defaults = {name: kind["default"] for name, kind in members.items() if "default" in kind}
    required = [name for name in members if name not in defaults]
    try:
        data = load(body().decode("utf-8", "replace"))
        check_depth(data)
    except JsonError as error:
        raise Refusal(400, error.findings[0].message) from None
    schema = {"type": "object", "required": required, "properties": members}
    if not _Validator(schema).is_valid(data):
        raise Refusal(400, page_is_old())
    return defaults | cast(Json, data)


def parts() -> list[Part]:
    if request.mimetype != "multipart/form-data":
        return [Part("file", None, body())]
    # Flask's own form parser would decode a part that has no file name, and lose its encoding.
    boundary = request.mimetype_params.get("boundary", "")
    found: list[tuple[Field | File, list[bytes]]] = []
    try:
        decoder = MultipartDecoder(boundary.encode("ascii"), max_parts=MOST_FILES)
        decoder.receive_data(body())
        decoder.receive_data(None)
        while not isinstance(event := decoder.next_event(), Epilogue | NeedData):
            if isinstance(event, Field | File):
                found.append((event, []))
            elif isinstance(event, Data):
                found[-1][1].append(event.data)
    except ValueError:
        raise Refusal(400, _("the upload is cut short, or is not multipart/form-data")) from None
    return [
        Part(head.name, getattr(head, "filename", None), b"".join(data)) for head, data in found
    ]


def records(found: list[Part]) -> list[Part]:
    """Refuses an upload that is empty, or that has a query parameter sent as a part."""
    for part in found:
        if part.field in IN_THE_ADDRESS:
            raise Refusal(400, _("{name} goes in the address, as in ?{name}=…", name=part.field))
    if not found:
        raise Refusal(400, _("the upload holds no file"))
    return found


def games_in(part: Part) -> Iterator[Game]:
    """The games in a part. What is neither text nor a JSON record at all is refused at once."""
    games = read_bytes(part.data, part.file)
    first = next(games)
    finding = first.findings[0] if first.findings and not first.players else None
    if finding:
        is_junk = finding.code == "no-game" and _is_binary(part.data[:4096])
        if is_junk or (finding.pointer == "" and first.line is None and first.pointers == {}):
            raise Refusal(422, finding.message, first.findings)
    return chain([first], games)


def _is_binary(start: bytes) -> bool:
    if start.startswith((b"\xff\xfe", b"\xfe\xff")):
        return False
    plain = start.decode("utf-8", "replace")
    return bool(re.search("[\0-\x08\x0e-\x19]", plain)) or plain.count("\ufffd") > len(plain) // 5


def at_most(games: Iterator[Game], most: int = MOST_GAMES) -> list[Game]:
    found = list(islice(games, most + 1))
    if len(found) > most:
        raise Refusal(
            413,
            _("this route takes at most {most:,} games; the casino command takes more", most=most),
        )
    return found


def choice(name: str, choices: Sequence[str]) -> str:
    """A query parameter that is one of a few words, by default the first."""
    value = request.args.get(name, choices[0])
    if value not in choices:
        raise Refusal(400, _("{name} must be {choices}", name=name, choices=one_of(choices)))
    return value


def number(name: str, default: int, allowed: range) -> int:
    text = request.args.get(name, str(default))
    if not (re.fullmatch("[0-9]{1,9}", text) and int(text) in allowed):
        ends = {"least": allowed[0], "most": allowed[-1]}
        raise Refusal(
            400, _("{name} must be a whole number from {least} to {most}", name=name, **ends)
        )
    return int(text)


def rules_from(text: str | None) -> Rules | None:
    try:
        return None if text is None else read_rules(text[: limits.LINE_LENGTH])
    except RulesError as error:
        raise Refusal(400, f"rules: {error}") from None
