"""Chooses how to read each freely typed line of one game, and notes what was peeled off."""

from contextlib import suppress

from ..model import COMMENT, Cards, Entry, Move, Ruling, Tag
from ..model.findings import LineError
from .header import Header
from .names import Seating, name_key
from .nordic import head_in
from .parser import ParseError, parse_line, visible
from .statements import Line, line_of, read_line, read_own_tag
from .syntax_errors import explain
from .typed import Reading, has_an_ending, readings
from .wrappings import Wrapping


class Typist:
    def __init__(self, header: Header) -> None:
        self._header = header
        #: What has been peeled off, and the first line that had any of it.
        self.wrappings: set[Wrapping] = set()
        self.first: tuple[int, str] | None = None
        #: Who has sent lines in a chat, as long as no player has sent a move of their own.
        self._scorekeepers: set[str] | None = set()

    def read(self, entry: Entry, line: Line | None, in_play: bool) -> tuple[Entry, Line | None]:
        """`line` is what the notation's own grammar makes of it. That stays if it makes sense."""
        if line and self._makes_sense(line):
            return entry, line
        if line and isinstance(line.statement, Move) and head_in(visible(entry.text)):
            with suppress(ParseError, LineError):  # nobody is called Bord, so it is the table
                line = line_of(self._header.alphabet, *parse_line(entry.text, keyword_first=True))
                if self._makes_sense(line):
                    return entry, line
        near = None
        for reading in readings(self._header.alphabet, entry.text):
            if not self._makes_sense(reading.line):
                near = reading if near is None or reading.peeled.sender else near
            elif not (line or in_play or self.first) and self._is_a_tag_of_its_own(
                entry, reading.line
            ):
                break
            elif not self._takes_the_sender_for_a_player(reading):
                self._note(entry.line, entry.text, reading)
                return entry._replace(peeled=reading.peeled.text), reading.line
        if near and (line or in_play):  # its label is the fault to report
            return entry._replace(peeled=near.peeled.text), near.line
        return entry, line

    def _is_a_tag_of_its_own(self, entry: Entry, line: Line) -> bool:
        """Whether a line among the tags, such as `Prize: ace of spades`, is best left as one."""
        statement, tag = line.statement, read_own_tag(entry.text)
        if tag is None or self._header.is_player(tag.name):
            return False
        if isinstance(statement, Tag):
            return self._header.has(statement.name)
        if statement.kind == "game":
            return bool(self._header.entries)
        return statement is COMMENT or isinstance(statement, Move | Cards)

    def _makes_sense(self, line: Line) -> bool:
        """Whether a line that parses is right as it stands, as far as the reader can tell."""
        statement, seating = line.statement, self._header.seating
        if isinstance(statement, Tag) and statement.name != "Teams":
            return not has_an_ending(line)
        if seating is None and isinstance(statement, Move):
            return not any(map(head_in, line.labels))  # Dato: ?
        # More labels in a ruling may be the words of its reason.
        labels = line.labels[:2] if isinstance(statement, Ruling) else line.labels
        return seating is None or seating.knows(labels)

    def _takes_the_sender_for_a_player(self, reading: Reading) -> bool:
        """In `19:02 Anna: 4D` Anna moves, unless she alone has been sending the whole record."""
        line, peeled = reading
        if "time" not in peeled.wrappings or peeled.sender or not isinstance(line.statement, Move):
            return False
        if self._scorekeepers and line.labels and name_key(line.labels[0]) in self._scorekeepers:
            return True
        self._scorekeepers = None
        return False

    def _note(self, number: int, text: str, reading: Reading) -> None:
        peeled = reading.peeled
        if peeled.sender and self._scorekeepers is not None:
            self._scorekeepers.add(name_key(peeled.sender))
        if peeled.wrappings:
            self.wrappings |= peeled.wrappings
            self.first = self.first or (number, text)


def read_freely(alphabet: str, text: str, seating: Seating) -> Line:
    """Reads one line by itself, as the notation has it or as people type it."""
    with suppress(LineError):
        line = read_line(alphabet, text)
        if seating.knows(line.labels):
            return line
    lines = [reading.line for reading in readings(alphabet, text)]
    if not lines:
        raise explain(text, alphabet, seating)[1]
    return next((line for line in lines if seating.knows(line.labels)), lines[0])
