"""The names that players had before the director corrected them. A phone may still use those."""

import json
from collections.abc import Mapping
from pathlib import Path

from casino_notation.messages.language import _
from casino_notation.text.names import name_key

from .errors import FolderError
from .folder import Event
from .names import OWN
from .records import Record
from .respelling import respelt

_FILE = "former-names.json"


def _former_names(event: Event) -> dict[str, list[str]]:
    try:
        stored = json.loads((event.own / _FILE).read_bytes())
        return {name: list(map(name_key, former)) for name, former in stored.items()}
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError, AttributeError):
        raise FolderError(_("{file} is damaged; delete it", file=f"{OWN}/{_FILE}")) from None


def with_former_names(event: Event, new_names: Mapping[str, str]) -> dict[Path, bytes]:
    """The file as it is after these corrections, in the form that `Event.write` takes."""
    known = _former_names(event)
    known |= {new: [*known.pop(old, []), old] for old, new in new_names.items()}
    return {event.own / _FILE: json.dumps(known, indent=1).encode()}


def as_named_on(record: Record, sheet: Record, event: Event) -> Record:
    """A sheet with the names that its players have on the board's record.

    Only this board's players are looked at, so an old name may be someone else's elsewhere.
    """
    players = record.game.players
    if set(sheet.game.players) <= set(players) or not sheet.is_notation:
        return sheet
    former = _former_names(event)
    now = {key: name for name in players for key in former.get(name, ())}
    now |= {name_key(name): name for name in players if name in former}
    return respelt(sheet, [now.get(name_key(name), name) for name in sheet.game.players])
