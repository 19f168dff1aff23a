"""Reads each line of one game, and sorts it into the title, the tags or the body."""

import re
from typing import NamedTuple

from .. import limits
from ..messages import files, order, syntax
from ..model import COMMENT, UNREADABLE, Cards, Entry, Heading, Move, Naming, Points, Ruling, Tag
from ..model.cards import ENGLISH, SCANDINAVIAN
from ..model.findings import LineError
from ..work import Share
from . import letters
from .body import Body, may_follow_a_bye
from .findings import Findings
from .header import SETUP_TAGS, Header, unknown_tag
from .names import name_key
from .nordic import head_in
from .parser import english_keyword_of, keyword_as_written, keyword_of, visible
from .places import whole
from .statements import LINES, Line, read_own_tag
from .syntax_errors import explain, with_the_seat_for_a_keyword
from .typed import STEPS_TO_PARSE, cards_in_text
from .typist import Typist


class Premises(NamedTuple):
    """What a first reading of a game has shown, for a second one to start from."""

    #: The alphabet of a game that has no tag for it.
    alphabet: str | None = None
    #: The lines that only look like Nordic statements.
    lookalikes: frozenset[int] = frozenset()


class Sorter:
    """One reading of one game."""

    def __init__(self, last_line: int, typed_from: int | None, premises: Premises) -> None:
        """Above the line `typed_from`, what is not notation is a title, until a game has begun."""
        #: The number of the last line that is within the limit. Blank lines do not count.
        self.last_line = last_line
        self.typed_from, self.premises = typed_from, premises
        self.findings = Findings()
        self.preface: list[Entry] = []
        self.heading: Entry | None = None
        self.header = Header(self.findings)
        self.header.alphabet = premises.alphabet or ENGLISH
        self.body = Body(self.header, self.findings)
        self.typist = Typist(self.header)
        self.share = Share("reading")
        #: Whether any line so far may hold a Nordic word.
        self.may_be_nordic = False
        #: The first line that names the players, in English and in any language.
        self.english_players_line = self.players_line = 0
        self.in_body = self.is_refused = False
        self._failures = 0

    def read(self, entry: Entry, plain: str) -> None:
        """As the notation has it, and failing that as people type it."""
        if entry.line in self.premises.lookalikes:
            self._unparsed(entry, plain, LineError(syntax.not_notation()))
            return
        try:
            line, error = LINES[self.header.alphabet][entry.text], None
        except LineError as raised:
            if self._switches_alphabet(raised):
                self.read(entry, plain)
                return
            line, error = None, raised
            self.share.spend(2 * STEPS_TO_PARSE)  # as a statement, and as a tag of the user's own
        if (self.heading or line or self._is_typed(entry)) and self._takes_pains():
            first = line
            entry, line = self.typist.read(entry, line, self.in_body)
            self.may_be_nordic |= line is not first and bool(head_in(visible(entry.said)))
        if line and self.may_be_nordic and self._is_a_move_gone_wrong(entry, line):
            line, error = None, error or LineError(syntax.not_notation())
        if line is None:
            assert error
            self._unparsed(entry, plain, error)
        elif line.statement is not COMMENT:
            self._put(entry, line._replace(labels=()) if line.then else line)
            if line.then:
                self._put(entry, Line(line.then, line.labels, None))
        elif line.comment is not None:
            self.keep(entry._replace(statement=COMMENT, comment=line.comment))

    def _is_a_move_gone_wrong(self, entry: Entry, line: Line) -> bool:
        """If Bord plays, `Bord: 9S 7H` is a table only before the moves, and `Jako: 4` no deal."""
        statement = line.statement
        if not self.in_body or isinstance(statement, Move | Points | Naming | Ruling):
            return False
        if not self.is_by_a_player(entry.said):
            return False
        if isinstance(statement, Cards):
            above = (each.statement for each in reversed(self.body.entries))
            return any(isinstance(each, Move) or each is UNREADABLE for each in above)
        is_a_note = isinstance(statement, Tag) and statement.name == "Note"
        return not is_a_note or bool(cards_in_text(entry.said))

    def is_by_a_player(self, text: str) -> bool:
        """Whether its Nordic keyword is the label of a player."""
        return with_the_seat_for_a_keyword(text, self.header.seating) != text

    def _switches_alphabet(self, error: LineError) -> bool:
        """Goes on in Scandinavian letters after a card that is only that. `settled` checks it."""
        header = self.header
        is_open = not (self.premises.alphabet or header.has("Cards") or "cards" in header.faulty)
        if not (self.may_be_nordic and self.in_body and is_open and header.alphabet == ENGLISH):
            return False
        if letters.is_of_the_other_alphabet(error.problem):
            header.alphabet = SCANDINAVIAN
        return header.alphabet == SCANDINAVIAN

    def _takes_pains(self) -> bool:
        """Past the errors that are listed, a line is not worth the time of a second reading."""
        return self._failures < limits.FINDINGS_LISTED

    def _is_typed(self, entry: Entry) -> bool:
        return self.typed_from is not None and entry.line >= self.typed_from

    def _put(self, entry: Entry, line: Line) -> None:
        entry = Entry(line.statement, None, entry.line, entry.text, line.comment, entry.peeled)
        try:
            self._place(entry, line)
        except LineError as error:
            self.fail(entry, error)

    def refuse(self) -> None:
        """Passes over the rest of the game, which a finding has just refused."""
        self.is_refused = True
        self.body.forget_labels()

    def keep(self, entry: Entry) -> None:
        if self.in_body:
            self.body.entries.append(entry)
        elif self.heading:
            self.header.entries.append(entry)
        else:
            self.preface.append(entry)

    def fail(self, entry: Entry, error: LineError) -> None:
        """Reports a line, and leaves a mark where it stood so that the referee stops there."""
        self.findings.report(entry, error.problem, error.span)
        self._switches_alphabet(error)
        self._failures += 1
        if self._failures == limits.UNREADABLE_LINES:
            self.findings.report(entry, files.too_many_unreadable_lines())
            self.refuse()
        keyword = self._keyword_of(entry)
        if keyword == "players":
            self._note_the_players(entry)
        mark = entry._replace(statement=UNREADABLE)
        if keyword in SETUP_TAGS and not self.in_body:
            self.begin_game(entry)
            self.header.faulty.add(keyword)
            return
        if keyword == "deal" and self.heading and not self.body.in_position:
            self.begin_body(entry)
            self.body.start_deal(mark)
        if self.heading:
            self.body.entries.append(mark)

    def _keyword_of(self, entry: Entry) -> str:
        is_a_name = self.in_body and self.is_by_a_player(entry.said)
        return "" if is_a_name or entry.line in self.premises.lookalikes else keyword_of(entry.said)

    def _note_the_players(self, entry: Entry) -> None:
        self.players_line = self.players_line or entry.line
        if not self.english_players_line and (
            english_keyword_of(entry.said) or re.search(r"(?i)\s(vs?\.?|versus)\s", entry.said)
        ):
            self.english_players_line = entry.line

    def _unparsed(self, entry: Entry, plain: str, error: LineError) -> None:
        """A line that is no statement may still be a title, or a tag of the user's own."""
        if self.typist.first:  # the lines around it are wrapped
            entry, error = self._explained(entry, error)
        said = visible(entry.said).strip()
        keyword = self._keyword_of(entry)
        own_tag = None if keyword else read_own_tag(entry.said)
        is_own = own_tag and own_tag.name[:2].lower() == "x-"
        is_setup = keyword in SETUP_TAGS and said[
            len(keyword_as_written(said)) :
        ].lstrip().startswith(":")
        if self.heading is None and not (is_own or is_setup or self._is_typed(entry)):
            problem = order.stray_text(
                self._explained(entry, error)[1].problem if keyword else None
            )
            self.findings.report(entry, problem, severity="warning")
            self.keep(entry._replace(statement=COMMENT, comment=plain))
        elif own_tag and not self.in_body and (is_own or not self.header.is_player(own_tag.name)):
            self._own_tag(entry, own_tag)
        elif own_tag and is_own and not self.header.is_player(own_tag.name):
            self._late_tag(entry, own_tag.name)
        elif self.in_body and is_setup:
            self._late_tag(entry, keyword.title())
        elif "cards" in self.header.faulty and error.problem.kind is syntax.not_a_card:
            self.body.entries.append(entry)  # the fault is in the Cards tag, and is reported there
        else:
            self.fail(*self._explained(entry, error))

    def _explained(self, entry: Entry, error: LineError) -> tuple[Entry, LineError]:
        if error.problem.kind is not syntax.not_notation or not self._takes_pains():
            return entry, error
        peeled, error = explain(entry.text, self.header.alphabet, self.header.seating)
        return entry._replace(peeled=peeled), error

    def _own_tag(self, entry: Entry, tag: Tag) -> None:
        self.begin_game(entry)
        self.header.add(entry._replace(statement=tag, comment=None), Line(tag, (), None))
        if not name_key(tag.name).startswith("x-"):
            span = whole(entry.said)[0], entry.said.index(":")
            self.findings.report(entry, unknown_tag(tag.name), span, "warning")

    def _late_tag(self, entry: Entry, name: str) -> None:
        if name == "Players":
            self.body.forget_labels()
        self.fail(entry, LineError(order.late_tag(name, keyword_of(entry.said) == "table")))

    def _place(self, entry: Entry, line: Line) -> None:
        kind = line.statement.kind
        if kind in ("tag", "start"):
            self._tag(entry, line)
        elif kind == "game":
            self.heading = entry
        elif not self.in_body and (tag := self._own_tag_like_a_move(entry)):
            self._own_tag(entry, tag)
        else:
            if not self.in_body:
                self.begin_game(entry)
                self.begin_body(entry)
            if kind in ("deal", "position"):
                self.body.start_deal(entry)
            else:
                self.body.add(entry, line)

    def _own_tag_like_a_move(self, entry: Entry) -> Tag | None:
        """`X-Cut: 4D` among the tags is a tag, whatever its value looks like."""
        tag = read_own_tag(entry.said) if isinstance(entry.statement, Move) else None
        return (
            tag
            if tag and tag.name[:2].lower() == "x-" and not self.header.is_player(tag.name)
            else None
        )

    def _tag(self, entry: Entry, line: Line) -> None:
        name = line.statement.name if isinstance(line.statement, Tag) else "Start"
        if name == "Players":
            self._note_the_players(entry)
        if self.in_body:
            if name == "Note":
                self.body.entries.append(entry)
            else:
                self._late_tag(entry, name)
            return
        if name != "Note":
            self.begin_game(entry)
        if name == "Board" and entry.comment is not None:  # after free text it would be text
            self.keep(entry._replace(statement=COMMENT))
            entry = entry._replace(comment=None)
        self.header.add(entry, line)
        if "notation" in self.header.faulty:
            self.refuse()

    def begin_game(self, entry: Entry) -> None:
        if self.heading is None:
            self.heading = entry._replace(statement=Heading("game"), seat=None, comment=None)
            self.last_line -= 1  # canonical text will have the Game line too

    def begin_body(self, first: Entry | None) -> None:
        if self.in_body:
            return
        assert self.heading
        self.in_body = True
        header = self.header
        if not self.is_refused:
            header.close(self.heading, first is None or may_follow_a_bye(first))
        self.body.begin()
        if "start" in header.faulty:
            self.body.opening.append(self.heading._replace(statement=UNREADABLE))

    def entries(self) -> list[Entry]:
        assert self.heading
        in_deals = (e for deal in self.body.deals() for e in (deal.heading, *deal.entries))
        return [self.heading, *self.header.entries, *self.body.opening, *in_deals]
