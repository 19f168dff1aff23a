"""A typed line such as `Deal 1: 7-4` holds two entries: a heading, and what follows the colon."""

from casino_notation import Game
from casino_notation.model import Entry, Heading
from casino_notation.text.parser import keyword_of


def other_halves(entry: Entry, game: Game) -> list[Entry]:
    """What else stands on an entry's line, and has to stay when the entry goes."""
    if not entry.peeled:
        return []
    on_its_line = (e for e in game.entries() if e.line == entry.line and e is not game.heading)
    return [half for half in on_its_line if half != entry]


def in_place_of(was: Entry, entry: Entry, text: str) -> str:
    """The line of `was`, with the `text` of an entry for its own half. Most lines are all one."""
    kind = was.statement.kind
    is_a_half = kind == "deal" or (kind in ("score", "table") and keyword_of(was.peeled) != kind)
    if not (was.peeled and is_a_half):
        return text
    heading, colon, rest = was.peeled.strip().partition(":")
    if isinstance(entry.statement, Heading):
        return text + colon + rest
    return f"{heading}:{text.partition(':')[2]}"
