"""The director's key and each board's code."""

import json
import re
import secrets
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import Literal

from casino_notation.messages.language import _

from .errors import FolderError
from .folder import Event
from .names import OWN

#: No two of these look alike on paper.
_SIGNS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_FILE = "codes.json"
_DIRECTOR: Literal["director"] = "director"

#: Whom a secret belongs to: the director, or a round and a board.
Holder = Literal["director"] | tuple[int, int]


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
        found: dict[Holder, str] = {_DIRECTOR: stored["director"]}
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


def _secrets(event: Event, wanted: Iterable[Holder], anew: bool = False) -> dict[Holder, str]:
    with event.locked():
        data = _stored(event)
        known = _secrets_in(data) if data is not None else {}
        found = {_DIRECTOR: _new(3)} | known
        found |= {holder: _new(2) for holder in wanted if anew or holder not in found}
        if found != known:
            boards = [
                {"round": holder[0], "board": holder[1], "code": code}
                for holder, code in found.items()
                if isinstance(holder, tuple)
            ]
            text = json.dumps({"director": found[_DIRECTOR], "boards": boards}, indent=1)
            event.write({event.own / _FILE: text.encode()}, private=True)
        return found


def director_key(event: Event) -> str:
    return _secrets(event, [])[_DIRECTOR]


def board_codes(
    event: Event, round: int, boards: Iterable[int], anew: bool = False
) -> dict[int, str]:
    """A board gets its code when that is first asked for, and a new one if its players change."""
    boards = list(boards)
    found = _secrets(event, [(round, board) for board in boards], anew)
    return {board: found[round, board] for board in boards}


def holder_of(event: Event, secret: str) -> Holder | None:
    data = _stored(event)
    return None if data is None else _holders_in(data).get(fingerprint(secret))
