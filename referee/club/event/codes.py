"""The director's key and each board's code."""

import json
import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Literal

from casino_notation.messages.language import _

from .errors import FolderError
from .folder import Event
from .names import OWN

#: No two of these look alike on paper.
_SIGNS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_FILE = "codes.json"

#: Whom a secret belongs to: the director, another device of the director's, or a round and a board.
Holder = Literal["director", "device"] | tuple[int, int]


def _new(groups: int) -> str:
    return "-".join(
        "".join(secrets.choice(_SIGNS) for _sign in range(4)) for _group in range(groups)
    )


def fingerprint(secret: str) -> str:
    """A hash that ignores case and dashes. Timing a look-up of it tells nothing of the secret."""
    return sha256(re.sub(r"[\W_]", "", secret).upper().encode("utf-8", "replace")).hexdigest()


@lru_cache(maxsize=2)
def _secrets_in(data: bytes) -> dict[Holder, str]:
    try:
        stored = json.loads(data)
        found: dict[Holder, str] = {"director": stored["director"]}
        found |= {"device": stored["device"]} if "device" in stored else {}
        found |= {(int(b["round"]), int(b["board"])): b["code"] for b in stored["boards"]}
        if not all(len(re.findall("[^\\W_]", secret)) >= 8 for secret in found.values()):
            raise ValueError
    except (ValueError, KeyError, TypeError):
        said = _("{file} is damaged; delete it, and new codes are made", file=f"{OWN}/{_FILE}")
        raise FolderError(said) from None
    return found


@lru_cache(maxsize=2)
def _holders_in(data: bytes) -> dict[str, Holder]:
    return {fingerprint(secret): holder for holder, secret in _secrets_in(data).items()}


def _stored(event: Event) -> bytes | None:
    try:
        return (event.own / _FILE).read_bytes()
    except FileNotFoundError:
        return None


def _known(event: Event) -> dict[Holder, str]:
    data = _stored(event)
    return {} if data is None else _secrets_in(data)


def _file(event: Event, found: dict[Holder, str]) -> dict[Path, bytes]:
    keys = {holder: key for holder, key in found.items() if isinstance(holder, str)}
    boards = [
        {"round": holder[0], "board": holder[1], "code": code}
        for holder, code in found.items()
        if isinstance(holder, tuple)
    ]
    return {event.own / _FILE: json.dumps(keys | {"boards": boards}, indent=1).encode()}


def _secrets(event: Event, wanted: Iterable[Holder]) -> dict[Holder, str]:
    """A secret is made when it is first asked for."""
    due: list[Holder] = ["director", *wanted]
    if (known := _known(event)).keys() >= {*due}:
        return known
    with event.locked():
        found = {holder: _new(2 if isinstance(holder, tuple) else 3) for holder in due}
        found |= _known(event)
        event.write(_file(event, found), private=True)
        return found


def director_key(event: Event) -> str:
    return _secrets(event, [])["director"]


def device_key(event: Event) -> str | None:
    """The key for the director's other device, if one is let in."""
    return _known(event).get("device")


def let_a_device_in(event: Event, is_let_in: bool) -> None:
    with event.locked():
        found = _secrets(event, ["device"] * is_let_in)
        kept = {holder: key for holder, key in found.items() if is_let_in or holder != "device"}
        event.write(_file(event, kept), private=True)


def board_codes(event: Event, round: int, boards: Iterable[int]) -> dict[int, str]:
    boards = list(boards)
    found = _secrets(event, [(round, board) for board in boards])
    return {board: found[round, board] for board in boards}


def with_new_codes(
    event: Event, round: int, boards: Iterable[int], gone: Iterable[int]
) -> dict[Path, bytes]:
    """The file of codes as it is once these boards have other players. It keeps its mode."""
    void = {(round, board) for board in gone}
    kept = {holder: secret for holder, secret in _secrets(event, []).items() if holder not in void}
    return _file(event, kept | {(round, board): _new(2) for board in boards})


def places_with_codes(event: Event) -> set[tuple[int, int]]:
    with suppress(FolderError):  # the standings need no codes
        return {holder for holder in _known(event) if isinstance(holder, tuple)}
    return set()


def holder_of(event: Event, secret: str) -> Holder | None:
    data = _stored(event)
    return None if data is None else _holders_in(data).get(fingerprint(secret))
