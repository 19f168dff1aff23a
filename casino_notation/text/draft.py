"""A game while it is being read: sorts its lines into title, tags and body."""

import re
from typing import NamedTuple

from .. import limits
from ..messages import files, order, syntax
from ..messages.problems import Problem
from ..model import (
    COMMENT,
    UNREADABLE,
    Cards,
    Entry,
    Game,
    Heading,
    Move,
    Naming,
    Points,
    Ruling,
    Tag,
)
from ..model.cards import ENGLISH, SCANDINAVIAN
from ..model.findings import LineError, Severity, errors_in, finding_of
from ..work import OutOfWork, Share
from . import letters
from .afterword import set_the_afterword_aside
from .body import Body, may_follow_a_bye
from .decoding import mend
from .findings import Findings
from .game_lines import joint_in, nordic_game_word, starts_a_game
from .header import SETUP_TAGS, Header, unknown_tag
from .names import name_key
from .nordic import head_in, may_be_nordic
from .parser import english_keyword_of, keyword_as_written, keyword_of, visible
from .places import whole
from .settling import settled
from .statements import LINES, PLAINLY_ENGLISH, Line, comment_text, read_own_tag
from .syntax_errors import explain, with_the_seat_for_a_keyword
from .typed import STEPS_TO_PARSE, cards_in_text
from .typist import Typist

#: Without these a game cannot be judged at all.
_VITAL_TAGS = {"players", "teams", "rules", "cards", "notation"}
#: A game's share of a request's work. It grows as the game is read.
_STEPS_A_GAME, _STEPS_A_LINE, _STEPS_A_CHARACTER = 5000, 150, 20
#: The share for seeing whether a line starts a game, which is not the last game's to pay for.
_STEPS_FOR_A_HEADING = 2000


class Premises(NamedTuple):
    """What a first reading of a game has shown, for a second one to start from."""

    #: The alphabet of a game that has no tag for it.
    alphabet: str | None = None
    #: The lines that only look like Nordic statements.
    lookalikes: frozenset[int] = frozenset()


_NO_PREMISES = Premises()


class Draft:
    """Takes the lines of one game, in order."""

    def __init__(self, file: str | None, first_line: int, typed_from: int | None = None) -> None:
        """Above the line `typed_from`, what is not notation is a title, until a game has begun."""
        self._file, self._first_line = file, first_line
        #: The comments that it has taken over from the game above.
        self._taken_over: list[Entry] = []
        self._start(typed_from, _NO_PREMISES)

    def _start(self, typed_from: int | None, premises: Premises) -> None:
        self.premises = premises
        #: The lines that it has been given, for a second reading.
        self._lines: dict[int, str] = {}
        self.findings = Findings()
        self.header = Header(self.findings)
        self.header.alphabet = premises.alphabet or ENGLISH
        self.body = Body(self.header, self.findings)
        #: The number of the last line that is within the limit. Blank lines do not count.
        self.last_line = self._first_line + limits.GAME_LINES - 1
        #: Whether any line so far may hold a Nordic word.
        self.may_be_nordic = False
        self._preface = list(self._taken_over)
        #: The first line that names the players, in English and in any language.
        self.english_players_line = self.players_line = 0
        self._heading: Entry | None = None
        self._in_body = False
        self.is_refused = False
        self._mended = False
        self._failures = 0
        self._typed_from = typed_from
        self._typist = Typist(self.header)
        self._share = Share("reading")
        self._characters = 0
        self.is_given_up = False
        #: In a second reading it is known where the game ends.
        self._may_end = True

    def add(self, number: int, text: str) -> "Draft":
        """Reads one line. Returns the draft for the next: a new one if this was a Game line."""
        assumed, plain, given = None, text.strip(), text
        if not text.isprintable():  # it has something invisible, or something not decoded
            text, assumed = mend(text)
            if joint := joint_in(text):
                return self.add(number, text[:joint]).add(number, " " * joint + text[joint:])
            plain = visible(text).strip()
        if not plain and len(text) <= limits.LINE_LENGTH:
            self.last_line += 1
            return self
        draft = self
        is_nordic = self._may_be_nordic(text, plain)
        try:
            is_near = "game" in plain.lower() or (is_nordic and nordic_game_word().search(plain))
            if is_near and self._may_end and self._ends_at(text):
                if self._is_only_a_title(text):
                    self._make_a_title(number)
                else:
                    draft = self._next(number)
        except OutOfWork:  # the line may be this game's, or may start the next
            self.give_up(number, text)
            draft = self._next(number)
            draft.give_up(number, text)
        draft.may_be_nordic |= is_nordic
        if not draft.is_refused:
            draft._lines[number] = given
            if assumed and not draft._mended:
                draft._mended = True
                entry = Entry(COMMENT, None, number, text)
                draft._report(entry, files.mended_text(assumed), severity="warning")
            draft._take(number, text, plain)
        return draft

    def _may_be_nordic(self, text: str, plain: str) -> bool:
        if len(text) > limits.LINE_LENGTH or plain[0] == "#":
            return False
        return (self.is_refused or not PLAINLY_ENGLISH[text]) and may_be_nordic(plain)

    def _ends_at(self, text: str) -> bool:
        """Among plain tags, a line such as `19:00 Game` is one more tag."""
        is_among_tags = not (self._in_body or self._typist.first or english_keyword_of(text))
        if is_among_tags and read_own_tag(text):
            return False
        if not (self._heading or self.is_refused) or self._is_by_a_player(text):
            return False
        with Share("reading", _STEPS_FOR_A_HEADING).paying_for_lines():
            return starts_a_game(text)

    def _is_by_a_player(self, text: str) -> bool:
        """Whether its Nordic keyword is the label of a player."""
        return with_the_seat_for_a_keyword(text, self.header.seating) != text

    def _is_only_a_title(self, game_line: str) -> bool:
        """Above a Game line, `Parti 1` and `Runde: 2` are no game of their own."""
        if not self.may_be_nordic or self.is_refused or self.english_players_line:
            return False
        has_players = bool(self.players_line)
        if english_keyword_of(game_line):
            is_a_game = has_players and self._in_body
        else:
            is_a_game = has_players or self._in_body
        texts = () if is_a_game else self.lines().values()
        return bool(texts) and not any(PLAINLY_ENGLISH[t] or cards_in_text(t) for t in texts)

    def _make_a_title(self, game_line: int) -> None:
        lines = self.lines()
        self._start(
            None if self._typed_from is None else game_line, Premises(None, frozenset(lines))
        )
        self._read_all(lines, self.last_line + game_line - self._first_line)

    def give_up(self, number: int, text: str) -> None:
        """The request has no work left for this line. A guess might misread it, so none is made."""
        if not self.is_refused:
            entry = Entry(UNREADABLE, None, number, text)
            self._share.give_up()
            self._begin_game(entry)
            self._report(entry, files.no_work_left())
            self._refuse()
            self.is_given_up = True

    def finish(self) -> Game:
        if self._heading is None:
            return self._no_game()
        self._begin_body(None)
        if not self.may_be_nordic:
            return self.game("en")
        return settled(self)

    def entries(self) -> list[Entry]:
        assert self._heading
        in_deals = (e for deal in self.body.deals() for e in (deal.heading, *deal.entries))
        return [self._heading, *self.header.entries, *self.body.opening, *in_deals]

    def lines(self) -> dict[int, str]:
        """With those that the reader's inner loop has put straight into the body."""
        entries = self.body.opening + [e for deal in self.body.deals() for e in deal.entries]
        lines = {entry.line: entry.text for entry in entries} | self._lines
        return dict(sorted(lines.items()))

    def _read_all(self, lines: dict[int, str], last_line: int) -> None:
        self.last_line, self._may_end = last_line, False
        for number, text in lines.items():
            self.add(number, text)
        self._may_end = True

    def read_again(self, premises: Premises) -> "Draft":
        draft = Draft(self._file, self._first_line)
        draft._taken_over = self._taken_over
        draft._start(self._typed_from, premises)
        draft._read_all(self.lines(), self.last_line + 1)
        draft._begin_body(None)
        return draft

    def _switches_alphabet(self, error: LineError) -> bool:
        """Goes on in Scandinavian letters after a card that is only that. `settled` checks it."""
        header = self.header
        is_open = not (self.premises.alphabet or header.has("Cards") or "cards" in header.faulty)
        if not (self.may_be_nordic and self._in_body and is_open and header.alphabet == ENGLISH):
            return False
        if letters.is_of_the_other_alphabet(error.problem):
            header.alphabet = SCANDINAVIAN
        return header.alphabet == SCANDINAVIAN

    def game(self, language: str) -> Game:
        assert self._heading
        if not (self.is_refused or self.body.lacks_a_deal_line):
            is_nordic = language != "en" or self.players_line != self.english_players_line
            seating = self.header.seating
            set_the_afterword_aside(self.body.entries, self.findings, seating, is_nordic)
        header, typist = self.header, self._typist
        if typist.first:
            entry = Entry(COMMENT, None, *typist.first)
            self._report(entry, order.unwrapped(frozenset(typist.wrappings)), severity="note")
        judgeable = not (self.is_refused or header.faulty & _VITAL_TAGS)
        return Game(
            players=tuple(header.seating.players) if header.seating else (),
            sides=header.sides if judgeable else (),
            findings=self.findings.worded(language, header.alphabet),
            file=self._file,
            line=self._heading.line,
            alphabet=header.alphabet,
            language=language,
            start=header.start,
            preface=tuple(entry.comment or "" for entry in self._preface),
            heading=self._heading,
            tags=tuple(header.entries),
            opening=tuple(self.body.opening),
            deals=self.body.deals(),
            has_times="time" in typist.wrappings,
            cut_short=self.is_given_up,
        )

    def _no_game(self) -> Game:
        is_json = any("casino-record" in entry.text for entry in self._preface)
        problem = files.json_under_text() if is_json else files.no_game()
        found = [finding_of(problem, line=1), *errors_in(self.findings)]
        return Game(findings=tuple(found), file=self._file, line=1)

    def _next(self, number: int) -> "Draft":
        """Starts the next game, which gets the comments right above its Game line."""
        draft = Draft(self._file, number, typed_from=number)
        entries = self.body.entries if self._in_body else self.header.entries
        while entries and entries[-1].statement is COMMENT and entries[-1].line == number - 1:
            draft._taken_over.append(entries.pop())
            number -= 1
            self._lines.pop(number, None)
        draft._taken_over.reverse()
        draft._preface += draft._taken_over
        return draft

    def _report(
        self,
        entry: Entry,
        problem: Problem,
        span: tuple[int, int] | None = None,
        severity: Severity = "error",
    ) -> None:
        self.findings.report(entry, problem, span, severity)

    def _take(self, number: int, text: str, plain: str) -> None:
        if number > self.last_line:
            self._report(Entry(UNREADABLE, None, number, text[:80]), files.too_many_lines())
            self._refuse()
        elif len(text) > limits.LINE_LENGTH:
            entry = Entry(UNREADABLE, None, number, text[:80] + "…")
            self._fail(entry, LineError(files.line_too_long()))
        elif plain[0] == "#":
            self._keep(Entry(COMMENT, None, number, text, comment_text(text)))
        elif self._share.is_counted:
            self._read_within_the_share(Entry(UNREADABLE, None, number, text), plain)
        else:
            self._read(Entry(UNREADABLE, None, number, text), plain)

    def _read_within_the_share(self, entry: Entry, plain: str) -> None:
        lines = limits.GAME_LINES - (self.last_line - entry.line)
        self._characters += len(plain)
        self._share.earned = (
            _STEPS_A_GAME + _STEPS_A_LINE * lines + _STEPS_A_CHARACTER * self._characters
        )
        try:
            with self._share.paying_for_lines():
                self._read(entry, plain)
        except OutOfWork:
            self.give_up(entry.line, entry.text)

    def _read(self, entry: Entry, plain: str) -> None:
        """As the notation has it, and failing that as people type it."""
        if entry.line in self.premises.lookalikes:
            self._unparsed(entry, plain, LineError(syntax.not_notation()))
            return
        try:
            line, error = LINES[self.header.alphabet][entry.text], None
        except LineError as raised:
            if self._switches_alphabet(raised):
                self._read(entry, plain)
                return
            line, error = None, raised
            self._share.spend(2 * STEPS_TO_PARSE)  # as a statement, and as a tag of the user's own
        if (self._heading or line or self._is_typed(entry)) and self._takes_pains():
            first = line
            entry, line = self._typist.read(entry, line, self._in_body)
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
            self._keep(entry._replace(statement=COMMENT, comment=line.comment))

    def _is_a_move_gone_wrong(self, entry: Entry, line: Line) -> bool:
        """If Bord plays, `Bord: 9S 7H` is a table only before the moves, and `Jako: 4` no deal."""
        statement = line.statement
        if not self._in_body or isinstance(statement, Move | Points | Naming | Ruling):
            return False
        if not self._is_by_a_player(entry.said):
            return False
        if isinstance(statement, Cards):
            above = (each.statement for each in reversed(self.body.entries))
            return any(isinstance(each, Move) or each is UNREADABLE for each in above)
        is_a_note = isinstance(statement, Tag) and statement.name == "Note"
        return not is_a_note or bool(cards_in_text(entry.said))

    def _takes_pains(self) -> bool:
        """Past the errors that are listed, a line is not worth the time of a second reading."""
        return self._failures < limits.FINDINGS_LISTED

    def _is_typed(self, entry: Entry) -> bool:
        return self._typed_from is not None and entry.line >= self._typed_from

    def _put(self, entry: Entry, line: Line) -> None:
        entry = Entry(line.statement, None, entry.line, entry.text, line.comment, entry.peeled)
        try:
            self._place(entry, line)
        except LineError as error:
            self._fail(entry, error)

    def _refuse(self) -> None:
        """Passes over the rest of the game, which a finding has just refused."""
        self.is_refused = True
        self.body.forget_labels()

    def _keep(self, entry: Entry) -> None:
        if self._in_body:
            self.body.entries.append(entry)
        elif self._heading:
            self.header.entries.append(entry)
        else:
            self._preface.append(entry)

    def _fail(self, entry: Entry, error: LineError) -> None:
        """Reports a line, and leaves a mark where it stood so that the referee stops there."""
        self._report(entry, error.problem, error.span)
        self._switches_alphabet(error)
        self._failures += 1
        if self._failures == limits.UNREADABLE_LINES:
            self._report(entry, files.too_many_unreadable_lines())
            self._refuse()
        keyword = self._keyword_of(entry)
        if keyword == "players":
            self._note_the_players(entry)
        mark = entry._replace(statement=UNREADABLE)
        if keyword in SETUP_TAGS and not self._in_body:
            self._begin_game(entry)
            self.header.faulty.add(keyword)
            return
        if keyword == "deal" and self._heading and not self.body.in_position:
            self._begin_body(entry)
            self.body.start_deal(mark)
        if self._heading:
            self.body.entries.append(mark)

    def _keyword_of(self, entry: Entry) -> str:
        is_a_name = self._in_body and self._is_by_a_player(entry.said)
        return "" if is_a_name or entry.line in self.premises.lookalikes else keyword_of(entry.said)

    def _note_the_players(self, entry: Entry) -> None:
        self.players_line = self.players_line or entry.line
        if not self.english_players_line and (
            english_keyword_of(entry.said) or re.search(r"(?i)\s(vs?\.?|versus)\s", entry.said)
        ):
            self.english_players_line = entry.line

    def _unparsed(self, entry: Entry, plain: str, error: LineError) -> None:
        """A line that is no statement may still be a title, or a tag of the user's own."""
        if self._typist.first:  # the lines around it are wrapped
            entry, error = self._explained(entry, error)
        said = visible(entry.said).strip()
        keyword = self._keyword_of(entry)
        own_tag = None if keyword else read_own_tag(entry.said)
        is_own = own_tag and own_tag.name[:2].lower() == "x-"
        is_setup = keyword in SETUP_TAGS and said[
            len(keyword_as_written(said)) :
        ].lstrip().startswith(":")
        if self._heading is None and not (is_own or is_setup or self._is_typed(entry)):
            problem = order.stray_text(
                self._explained(entry, error)[1].problem if keyword else None
            )
            self._report(entry, problem, severity="warning")
            self._keep(entry._replace(statement=COMMENT, comment=plain))
        elif own_tag and not self._in_body and (is_own or not self.header.is_player(own_tag.name)):
            self._own_tag(entry, own_tag)
        elif own_tag and is_own and not self.header.is_player(own_tag.name):
            self._late_tag(entry, own_tag.name)
        elif self._in_body and is_setup:
            self._late_tag(entry, keyword.title())
        elif "cards" in self.header.faulty and error.problem.kind is syntax.not_a_card:
            self.body.entries.append(entry)  # the fault is in the Cards tag, and is reported there
        else:
            self._fail(*self._explained(entry, error))

    def _explained(self, entry: Entry, error: LineError) -> tuple[Entry, LineError]:
        if error.problem.kind is not syntax.not_notation or not self._takes_pains():
            return entry, error
        peeled, error = explain(entry.text, self.header.alphabet, self.header.seating)
        return entry._replace(peeled=peeled), error

    def _own_tag(self, entry: Entry, tag: Tag) -> None:
        self._begin_game(entry)
        self.header.add(entry._replace(statement=tag, comment=None), Line(tag, (), None))
        if not name_key(tag.name).startswith("x-"):
            span = whole(entry.said)[0], entry.said.index(":")
            self._report(entry, unknown_tag(tag.name), span, "warning")

    def _late_tag(self, entry: Entry, name: str) -> None:
        if name == "Players":
            self.body.forget_labels()
        self._fail(entry, LineError(order.late_tag(name, keyword_of(entry.said) == "table")))

    def _place(self, entry: Entry, line: Line) -> None:
        kind = line.statement.kind
        if kind in ("tag", "start"):
            self._tag(entry, line)
        elif kind == "game":
            self._heading = entry
        elif not self._in_body and (tag := self._own_tag_like_a_move(entry)):
            self._own_tag(entry, tag)
        else:
            if not self._in_body:
                self._begin_game(entry)
                self._begin_body(entry)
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
        if self._in_body:
            if name == "Note":
                self.body.entries.append(entry)
            else:
                self._late_tag(entry, name)
            return
        if name != "Note":
            self._begin_game(entry)
        if name == "Board" and entry.comment is not None:  # after free text it would be text
            self._keep(entry._replace(statement=COMMENT))
            entry = entry._replace(comment=None)
        self.header.add(entry, line)
        if "notation" in self.header.faulty:
            self._refuse()

    def _begin_game(self, entry: Entry) -> None:
        if self._heading is None:
            self._heading = entry._replace(statement=Heading("game"), seat=None, comment=None)
            self.last_line -= 1  # canonical text will have the Game line too

    def _begin_body(self, first: Entry | None) -> None:
        if self._in_body:
            return
        assert self._heading
        self._in_body = True
        header = self.header
        if not self.is_refused:
            header.close(self._heading, first is None or may_follow_a_bye(first))
        self.body.begin()
        if "start" in header.faulty:
            self.body.opening.append(self._heading._replace(statement=UNREADABLE))
