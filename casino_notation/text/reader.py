"""Reads the lines of one game strictly, and sorts each into the tags or the body."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .. import limits
from ..messages import files, syntax
from ..messages.language import _
from ..messages.quoting import notation
from ..model import COMMENT, UNREADABLE, Entry, Game, Heading, Tag
from ..model.cards import ENGLISH
from ..model.findings import NoSuchCard, Objection
from .body import Body
from .header import SETUP_TAGS, Header, unknown_tag
from .names import name_key
from .parser import keyword_of, visible
from .places import Findings, whole
from .plain import PlainLine
from .sayings import Saying, own_tag_in, saying_in
from .statements import Line, comment_text

#: The lines of one game that are not blank, each after its number.
Lines = Sequence[tuple[int, str]]

#: Without these a game cannot be judged at all.
_VITAL_TAGS = {"players", "teams", "rules", "cards", "notation"}
_new = tuple.__new__


class Rewritten(NamedTuple):
    """What to read in place of a line: some statements, or else the reason why there are none."""

    sayings: Sequence[Saying] = ()
    #: The line without what is no part of the record.
    peeled: str = ""
    error: Objection | None = None
    #: The kind of line that the one in error was meant to be, in lower case.
    keyword: str = ""


class Prepared(NamedTuple):
    """What has been worked out about the lines beforehand."""

    #: By line number.
    rewritten: Mapping[int, Rewritten]
    #: One for each line. They hold if these turn out to be the players.
    plain: Sequence[PlainLine | None]
    players: tuple[str, ...]


def read_game(lines: Lines, prepared: Prepared, alphabet: str, findings: Findings) -> Game | None:
    """The game, or None if no line begins one. Its faults go into `findings`.

    `alphabet` holds unless a tag names another.
    """
    reader = _Reader(alphabet, findings)
    reader.read(lines[: limits.GAME_LINES], prepared)
    # Canonical text has a Game line, and must be within the limit too.
    most = limits.GAME_LINES - reader.lacks_a_game_line
    if len(lines) > most and not reader.is_refused:
        number, text = lines[most]
        findings.report(Entry(UNREADABLE, None, number, text[:80]), files.too_many_lines())
        reader.is_refused = True
    return reader.game()


def is_a_comment(text: str) -> bool:
    """A line that has nothing to see is one too."""
    if text[:1].isalpha():
        return False
    return len(text) <= limits.LINE_LENGTH and visible(text).lstrip()[:1] in ("", "#")


def late_tag(name: str, is_written_as_table: bool = False) -> Objection:
    hint = _("if another game starts here, put a {game} line above its tags", game=notation("Game"))
    if is_written_as_table:
        hint = _(
            "inside a deal, {table} lists the four open cards; the table's number is {board}",
            table=notation("Table"),
            board=notation("Board"),
        )
    name = notation(name) if name.isalpha() else name
    return Objection(_("the {name} tag comes after play has begun", name=name), hint)


class _Reader:
    def __init__(self, alphabet: str, findings: Findings) -> None:
        self._findings = findings
        self._preface: list[Entry] = []
        self._heading: Entry | None = None
        self._header = Header(findings, alphabet)
        self._body = Body(self._header, findings)
        self._in_body = self.is_refused = self.lacks_a_game_line = False
        self._failures = 0

    def read(self, lines: Lines, prepared: Prepared) -> None:
        body, is_open, is_english = self._body, False, True
        for (number, text), found in zip(lines, prepared.plain, strict=False):
            if found and is_open:
                seat, plain = found
                if said := plain.english if is_english else plain.scandinavian:
                    body.entries.append(_new(Entry, (said, seat, number, text, None, "", ())))
                    continue
            self._read_line(number, text, prepared.rewritten.get(number))
            if self.is_refused:
                return
            is_open = body.players == prepared.players
            is_english = self._header.alphabet == ENGLISH

    def _read_line(self, number: int, text: str, rewritten: Rewritten | None) -> None:
        if len(text) > limits.LINE_LENGTH:
            entry = Entry(UNREADABLE, None, number, text[:80] + "…")
            self._fail(entry, files.line_too_long(), keyword_of(entry.text))
        elif rewritten:
            if rewritten.error:
                entry = Entry(UNREADABLE, None, number, text, None, rewritten.peeled)
                self._fail(entry, rewritten.error, rewritten.keyword)
            for saying in rewritten.sayings:
                self._put(saying, number, text, rewritten.peeled)
        elif is_a_comment(text):
            if "#" in text:
                self._keep(Entry(COMMENT, None, number, text, comment_text(text)))
        elif found := saying_in(text) or (None if self._in_body else own_tag_in(text)):
            self._put(found, number, text)
        else:
            entry = Entry(UNREADABLE, None, number, text)
            self._fail(entry, syntax.not_notation(), keyword_of(text))

    def _put(self, saying: Saying, number: int, text: str, peeled: str = "") -> None:
        try:
            line = saying.line_in(self._header.alphabet, text)
            entry = Entry(line.statement, None, number, text, line.comment, peeled, saying.words)
            self._place(entry, line)
        except Objection as error:
            unread = Entry(UNREADABLE, None, number, text, None, peeled)
            if "cards" in self._header.faulty and isinstance(error, NoSuchCard):
                self._body.entries.append(unread)  # the fault is reported at the Cards tag
            else:
                self._fail(unread, error, saying.rule.removesuffix("_line"))
        else:
            if saying.rule == "own_tag" and not name_key(saying.words[0].text).startswith("x-"):
                assert isinstance(line.statement, Tag)
                span = whole(entry.said)[0], entry.said.index(":")
                self._findings.report(entry, unknown_tag(line.statement.name).at(span), "warning")

    def _keep(self, comment: Entry) -> None:
        if self._in_body:
            self._body.entries.append(comment)
        elif self._heading:
            self._header.entries.append(comment)
        else:
            self._preface.append(comment)

    def _fail(self, mark: Entry, error: Objection, keyword: str) -> None:
        """Reports a line, and leaves a mark where it stood so that the referee stops there."""
        self._findings.report(mark, error)
        self._failures += 1
        if self._failures == limits.UNREADABLE_LINES:
            said = _(
                "{limit:,} lines cannot be read, so the rest of the game is not",
                limit=self._failures,
            )
            self._findings.report(mark, Objection(said, code="limit"))
            self.is_refused = True
        keyword = "start" if keyword == "starting_totals" else keyword
        if keyword in SETUP_TAGS and not self._in_body:
            self._begin_game(mark)
            self._header.faulty.add(keyword)
        elif self._heading:
            if keyword == "deal" and not self._body.in_position:
                self._begin_body()
                self._body.start_deal(mark)
            self._body.entries.append(mark)

    def _place(self, entry: Entry, line: Line) -> None:
        kind = line.statement.kind
        if line.statement is COMMENT:
            if line.comment is not None:  # the > of a mail may be all that a line had
                self._keep(entry)
        elif kind in ("tag", "start"):
            self._tag(entry, line)
        elif kind == "game":
            self._heading = entry
        else:
            self._begin_game(entry)
            self._begin_body()
            if kind in ("deal", "position"):
                self._body.start_deal(entry)
            else:
                self._body.add(entry, line)

    def _tag(self, entry: Entry, line: Line) -> None:
        name = line.statement.name if isinstance(line.statement, Tag) else "Start"
        if self._in_body and name == "Note":
            self._body.entries.append(entry)
        elif self._in_body:
            if name == "Players":
                self._body.forget_labels()
            raise late_tag(name, keyword_of(entry.said) == "table")
        else:
            if name != "Note":
                self._begin_game(entry)
            if name == "Board" and entry.comment is not None:  # after free text it would be text
                self._keep(entry._replace(statement=COMMENT))
                entry = entry._replace(comment=None)
            self._header.add(entry, line)
            self.is_refused = "notation" in self._header.faulty

    def _begin_game(self, entry: Entry) -> None:
        if self._heading is None:
            self._heading = entry._replace(statement=Heading("game"), comment=None)
            self.lacks_a_game_line = True

    def _begin_body(self) -> None:
        if self._in_body:
            return
        assert self._heading
        self._in_body = True
        if not self.is_refused:
            self._header.close(self._heading)
        self._body.begin()
        if "start" in self._header.faulty:
            self._body.opening.append(self._heading._replace(statement=UNREADABLE))

    def game(self) -> Game | None:
        if self._heading is None:
            return None
        self._begin_body()
        header = self._header
        return Game(
            players=tuple(header.seating.players) if header.seating else (),
            sides=() if self.is_refused or header.faulty & _VITAL_TAGS else header.sides,
            line=self._heading.line,
            alphabet=header.alphabet,
            start=header.start,
            preface=tuple(entry.comment or "" for entry in self._preface),
            heading=self._heading,
            tags=tuple(header.entries),
            opening=tuple(self._body.opening),
            deals=self._body.deals(),
        )
