"""A game while it is being read: where it ends, what it may cost, and its second readings."""

from .. import limits
from ..messages import files, order, tags
from ..model import COMMENT, UNREADABLE, Entry, Game
from ..model.cards import ENGLISH
from ..model.findings import LineError, errors_in, finding_of
from ..work import OutOfWork, Share
from .afterword import set_the_afterword_aside
from .decoding import mend
from .examples import usual_alphabet
from .game_lines import joint_in, nordic_game_word, starts_a_game
from .letters import shown_in
from .nordic import may_be_nordic
from .parser import english_keyword_of, visible
from .settling import settled
from .sorter import Premises, Sorter
from .statements import PLAINLY_ENGLISH, comment_text, read_own_tag
from .typed import cards_in_text

#: Without these a game cannot be judged at all.
_VITAL_TAGS = {"players", "teams", "rules", "cards", "notation"}
#: A game's share of a request's work. It grows as the game is read.
_STEPS_A_GAME, _STEPS_A_LINE, _STEPS_A_CHARACTER = 5000, 150, 20
#: The share for seeing whether a line starts a game, which is not the last game's to pay for.
_STEPS_FOR_A_HEADING = 2000


class Draft:
    """Takes the lines of one game, in order, and hands them to its `sorter`."""

    def __init__(self, file: str | None, first_line: int, typed_from: int | None = None) -> None:
        self._file, self._first_line = file, first_line
        #: The comments that it has taken over from the game above.
        self._taken_over: list[Entry] = []
        self._start(typed_from, Premises())

    def _start(self, typed_from: int | None, premises: Premises) -> None:
        self.sorter = Sorter(self._first_line + limits.GAME_LINES - 1, typed_from, premises)
        self.sorter.preface += self._taken_over
        #: The lines that it has been given, for a second reading.
        self._lines: dict[int, str] = {}
        self._mended = False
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
            self.sorter.last_line += 1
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
        draft.sorter.may_be_nordic |= is_nordic
        if not draft.sorter.is_refused:
            draft._lines[number] = given
            if assumed and not draft._mended:
                draft._mended = True
                entry = Entry(COMMENT, None, number, text)
                draft.sorter.findings.report(entry, files.mended_text(assumed), severity="warning")
            draft._take(number, text, plain)
        return draft

    def _may_be_nordic(self, text: str, plain: str) -> bool:
        if len(text) > limits.LINE_LENGTH or plain[0] == "#":
            return False
        if self.sorter.is_refused:  # only the next game's first line is still looked for
            return bool(nordic_game_word().search(plain))
        return not PLAINLY_ENGLISH[text] and may_be_nordic(plain)

    def _ends_at(self, text: str) -> bool:
        """Among plain tags, a line such as `19:00 Game` is one more tag."""
        sorter = self.sorter
        is_among_tags = not (sorter.in_body or sorter.typist.first or english_keyword_of(text))
        if is_among_tags and read_own_tag(text):
            return False
        if not (sorter.heading or sorter.is_refused) or sorter.is_by_a_player(text):
            return False
        with Share("reading", _STEPS_FOR_A_HEADING).paying_for_lines():
            return starts_a_game(text)

    def _is_only_a_title(self, game_line: str) -> bool:
        """Above a Game line, `Parti 1` and `Runde: 2` are no game of their own."""
        sorter = self.sorter
        if not sorter.may_be_nordic or sorter.is_refused or sorter.english_players_line:
            return False
        has_players = bool(sorter.players_line)
        if english_keyword_of(game_line):
            is_a_game = has_players and sorter.in_body and not self._tells_of_an_evening()
        else:
            is_a_game = has_players or sorter.in_body
        texts = () if is_a_game else self.lines().values()
        return bool(texts) and not any(PLAINLY_ENGLISH[t] or cards_in_text(t) for t in texts)

    def _tells_of_an_evening(self) -> bool:
        """`Spillere: 12`, or more names than a table seats, and then who won."""
        sorter = self.sorter
        if sorter.body.deals() or any(e.statement.kind == "ruling" for e in sorter.body.opening):
            return False
        names = sorter.header.seating.players if sorter.header.seating else ()
        kinds = {problem.kind for problem in sorter.findings.problems.values()}
        return tags.too_many_players in kinds or (len(names) == 1 and names[0][0].isdigit())

    def _make_a_title(self, game_line: int) -> None:
        lines = self.lines()
        self._start(
            None if self.sorter.typed_from is None else game_line, Premises(None, frozenset(lines))
        )
        self._read_all(lines, self.sorter.last_line + game_line - self._first_line)

    def give_up(self, number: int, text: str) -> None:
        """The request has no work left for this line. A guess might misread it, so none is made."""
        sorter = self.sorter
        if not sorter.is_refused:
            entry = Entry(UNREADABLE, None, number, text)
            sorter.share.give_up()
            sorter.begin_game(entry)
            sorter.findings.report(entry, files.no_work_left())
            sorter.refuse()
            self.is_given_up = True

    def finish(self) -> Game:
        if self.sorter.heading is None:
            return self._no_game()
        self.sorter.begin_body(None)
        if not self.sorter.may_be_nordic:
            return self.game("en")
        return settled(self)

    def lines(self) -> dict[int, str]:
        """With those that the reader's inner loop has put straight into the body."""
        sorter = self.sorter
        entries = sorter.body.opening + [e for deal in sorter.body.deals() for e in deal.entries]
        lines = {entry.line: entry.text for entry in entries} | self._lines
        return dict(sorted(lines.items()))

    def _read_all(self, lines: dict[int, str], last_line: int) -> None:
        self.sorter.last_line, self._may_end = last_line, False
        for number, text in lines.items():
            self.add(number, text)
        self._may_end = True

    def read_again(self, premises: Premises) -> "Draft":
        draft = Draft(self._file, self._first_line)
        draft._taken_over = self._taken_over
        draft._start(self.sorter.typed_from, premises)
        draft._read_all(self.lines(), self.sorter.last_line + 1)
        draft.sorter.begin_body(None)
        return draft

    def game(self, language: str) -> Game:
        sorter = self.sorter
        assert sorter.heading
        if not (sorter.is_refused or sorter.body.lacks_a_deal_line):
            is_nordic = language != "en" or sorter.players_line != sorter.english_players_line
            seating = sorter.header.seating
            set_the_afterword_aside(sorter.body.entries, sorter.findings, seating, is_nordic)
        header, typist = sorter.header, sorter.typist
        if typist.first:
            entry = Entry(COMMENT, None, *typist.first)
            sorter.findings.report(
                entry, order.unwrapped(frozenset(typist.wrappings)), severity="note"
            )
        judgeable = not (sorter.is_refused or header.faulty & _VITAL_TAGS)
        return Game(
            players=tuple(header.seating.players) if header.seating else (),
            sides=header.sides if judgeable else (),
            findings=sorter.findings.worded(language, self._alphabet_for_hints(language)),
            file=self._file,
            line=sorter.heading.line,
            alphabet=header.alphabet,
            language=language,
            start=header.start,
            preface=tuple(entry.comment or "" for entry in sorter.preface),
            heading=sorter.heading,
            tags=tuple(header.entries),
            opening=tuple(sorter.body.opening),
            deals=sorter.body.deals(),
            has_times="time" in typist.wrappings,
            cut_short=self.is_given_up,
        )

    def _alphabet_for_hints(self, language: str) -> str:
        """Where neither a tag nor a card has chosen, it is the one that goes with the language."""
        header, usual = self.sorter.header, usual_alphabet(language)
        if usual == header.alphabet or usual == ENGLISH or not self.sorter.findings:
            return header.alphabet
        is_chosen = header.has("Cards") or shown_in(self.lines().values())
        return header.alphabet if is_chosen else usual

    def _no_game(self) -> Game:
        sorter = self.sorter
        is_json = any("casino-record" in entry.text for entry in sorter.preface)
        problem = files.json_under_text() if is_json else files.no_game()
        found = [finding_of(problem, line=1), *errors_in(sorter.findings)]
        return Game(findings=tuple(found), file=self._file, line=1)

    def _next(self, number: int) -> "Draft":
        """Starts the next game, which gets the comments right above its Game line."""
        sorter = self.sorter
        draft = Draft(self._file, number, typed_from=number)
        entries = sorter.body.entries if sorter.in_body else sorter.header.entries
        while entries and entries[-1].statement is COMMENT and entries[-1].line == number - 1:
            draft._taken_over.append(entries.pop())
            number -= 1
            self._lines.pop(number, None)
        draft._taken_over.reverse()
        draft.sorter.preface += draft._taken_over
        return draft

    def _take(self, number: int, text: str, plain: str) -> None:
        sorter = self.sorter
        if number > sorter.last_line:
            sorter.findings.report(
                Entry(UNREADABLE, None, number, text[:80]), files.too_many_lines()
            )
            sorter.refuse()
        elif len(text) > limits.LINE_LENGTH:
            entry = Entry(UNREADABLE, None, number, text[:80] + "…")
            sorter.fail(entry, LineError(files.line_too_long()))
        elif plain[0] == "#":
            sorter.keep(Entry(COMMENT, None, number, text, comment_text(text)))
        elif sorter.share.is_counted:
            self._read_within_the_share(Entry(UNREADABLE, None, number, text), plain)
        else:
            sorter.read(Entry(UNREADABLE, None, number, text), plain)

    def _read_within_the_share(self, entry: Entry, plain: str) -> None:
        sorter = self.sorter
        lines = limits.GAME_LINES - (sorter.last_line - entry.line)
        self._characters += len(plain)
        sorter.share.earned = (
            _STEPS_A_GAME + _STEPS_A_LINE * lines + _STEPS_A_CHARACTER * self._characters
        )
        try:
            with sorter.share.paying_for_lines():
                sorter.read(entry, plain)
        except OutOfWork:
            self.give_up(entry.line, entry.text)
