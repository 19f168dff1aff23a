"""Reads games from lines of text in three passes: a survey, a rewriting and a strict reading."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from operator import itemgetter

from .. import limits
from ..messages import files, syntax
from ..messages.language import _, on_the_page
from ..messages.prose import quoted
from ..messages.quoting import form_of, notation, quoting, record_to_copy
from ..model import COMMENT, Entry, Game, Tag, Word, cards_written
from ..model.cards import ALPHABETS, ENGLISH
from ..model.findings import Objection, errors_in
from ..text.card_words import EITHER, SHOWN_BY
from ..text.examples import usual_alphabet
from ..text.names import Seating, seating_of
from ..text.parser import keyword_of, trimmed, visible
from ..text.places import Findings, label_span, words_of
from ..text.reader import Prepared, Rewritten, is_a_comment, late_tag, read_game
from ..text.sayings import Saying, saying_in
from ..text.statements import Line
from ..text.words import in_english
from ..work import Budget, OutOfSteps
from .afterword import claimed_winner, is_an_afterword, may_be_a_ruling, names_another_winner
from .extent import Stretch, starts_a_game, stretches
from .grammar import cards_in_text
from .mistakes import explain, has_colour_codes, not_understood, spelt_names
from .pads import inflects_the_loser, is_numbered_with_points
from .readings import fits, fitting, readings
from .retellings import heads_a_retelling, is_quoted_or_corrected
from .rewriter import Rewriter
from .survey import may_be_two, survey
from .title import first_saying, is_only_a_title, strict_saying, tells_of_a_game
from .tongue import tongue_of
from .wrappings import in_words

#: A game's share of a request's work, before its lines have earned it more.
_STEPS_A_GAME = 5000
_TEXT = itemgetter(1)


def read_lines(
    batches: Iterable[list[str]], file: str | None = None, first_line: int = 1
) -> Iterator[Game]:
    """Every game in the lines. Lines that hold no game give one game with a `no-game` finding."""
    title: Stretch = []
    cut = stretches(batches, first_line)
    stretch: Stretch | None = next(cut)
    above: Game | None = None
    is_retold = False
    while stretch is not None:
        following = next(cut, None)
        share = Budget("reading", _STEPS_A_GAME)
        try:
            with share.paying_for_lines():
                is_first = above is None
                is_a_title = following and _is_a_title(title, stretch, following, is_first)
                passes = None if is_a_title else _Passes(title, stretch, is_first, share)
                game = passes.game(file, above, is_retold) if passes else None
        except OutOfSteps:  # a guess might misread the game, so none is made
            said = _(
                "the game was not read: too many lines that are freely typed or "
                "unreadable were sent at once"
            )
            hint = _("send fewer games at a time")
            line = stretch[0][0]
            refusal = Objection(said, hint, code="limit").finding(line)
            game = Game(findings=(refusal,), file=file, line=line, cut_short=True)
        if game:
            yield game
            is_retold = is_retold or heads_a_retelling(game, stretch)
        above = game if game and (game.players or not above) else above
        title, stretch = [] if game else title + stretch, following


def _is_a_title(title: Stretch, stretch: Stretch, following: Stretch, is_first: bool) -> bool:
    if len(title) + len(stretch) > limits.GAME_LINES:
        return False
    texts = list(map(_TEXT, stretch))
    heading = next(text for _number, text in following if not is_a_comment(text))
    if not (is_only_a_title(texts, heading) and starts_a_game(heading)):
        return False
    # At the top of a file, `Nora beat Tom 21-9` may be a headline over that very game.
    return not tells_of_a_game(texts, besides=[text for _number, text in following if is_first])


class _Passes:
    """One game. Its lines are given by their indices in its stretch."""

    def __init__(self, title: Stretch, stretch: Stretch, is_first: bool, share: Budget) -> None:
        self._title, self._stretch = title, stretch
        self._texts = list(map(_TEXT, stretch))
        self._findings = Findings()
        self._rewritten: dict[int, Rewritten] = {}
        self._survey = survey(self._texts, may_have_a_title=is_first)
        self._rewriter = Rewriter(self._texts, self._survey)
        self._rewriter.rewrite(share)
        self._language, self._alphabet, self._shown = tongue_of(self._rewriter.sayings)

    def game(self, file: str | None, above: Game | None, is_retold: bool) -> Game:
        if above:
            self._rewriter.carry_down(above)
        # Where neither a tag nor a card has chosen, hints have the letters of the language.
        has_a_tag = "Cards" in self._rewriter.tags
        letters = self._alphabet if self._shown else usual_alphabet(self._language)
        if has_a_tag:
            letters = self._alphabet_of_the_tag() or self._alphabet
        with quoting(self._language, letters, self._language != "en" and not has_a_tag):
            game = self._read()
        if game is None and above and errors_in(self._findings):  # a line in a list of results
            return Game(findings=tuple(self._findings), file=file, line=self._stretch[0][0])
        if game is None:
            errors = (replace(error, details=()) for error in errors_in(self._findings))
            return Game(findings=(self._no_game().finding(1), *errors), file=file, line=1)
        return replace(
            game,
            file=file,
            language=self._language,
            findings=tuple(sorted(self._findings, key=lambda finding: finding.line or 0)),
            has_times="time" in self._rewriter.wrappings,
            may_be_told_twice=is_retold or is_quoted_or_corrected(game),
        )

    def _read(self) -> Game | None:
        for index, rewritten in self._rewriter.rewritten.items():
            self._rewritten[self._stretch[index][0]] = rewritten
        self._set_the_title_aside()
        self._explain(self._rewriter.unread)
        self._set_the_end_aside()
        lines = self._title + self._stretch
        plain = [*[None] * len(self._title), *self._rewriter.plain]
        prepared = Prepared(self._rewritten, plain, self._rewriter.players)
        if game := read_game(lines, prepared, self._alphabet, self._findings):
            self._remark_on(game)
        return game

    def _no_game(self) -> Objection:
        if any("casino-record" in text for text in self._texts):
            hint = _("this looks like record JSON with other text above it; remove that text")
            return Objection(_("there is no game here"), hint, code="no-game")
        hint = _(
            'a record starts with its players: "{example}"; '
            'a table of results has headings: "{headings}"',
            example=form_of("players"),
            headings=files.headings(),
        )
        record = record_to_copy(spelt_names(self._survey.seating))
        return Objection(_("there is no game here"), hint, record, "no-game")

    def _as_a_comment(self, number: int, text: str) -> Entry:
        comment = Word("COMMENT", f"# {trimmed(text)}", 0, len(text))
        self._rewritten[number] = Rewritten([Saying.of("comment", [comment])])
        return Entry(COMMENT, None, number, text)

    def _report_stray(self, entry: Entry, message: str, hint: str | None = None) -> None:
        objection = Objection(message, hint or _("start it with #"), code="stray-text")
        self._findings.report(entry, objection, "warning")

    def _set_the_title_aside(self) -> None:
        for number, text in self._title + self._stretch[: self._survey.title]:
            if is_a_comment(text) or len(text) > limits.LINE_LENGTH:
                continue
            saying = strict_saying(text)
            is_a_note = saying and saying.rule == "note" and (saying.is_english or not self._title)
            if not is_a_note:  # which may stand above the Game line
                is_listed = len(self._findings) < limits.FINDINGS_LISTED
                is_near = is_listed and not saying and (keyword_of(text) or has_colour_codes(text))
                hint = explain(text, ENGLISH, None)[1].hint if is_near else None
                entry = self._as_a_comment(number, visible(text))._replace(text=text)
                said = _("this text before the game is not notation, and is kept as a comment")
                self._report_stray(entry, said, hint)

    def _explain(self, unread: list[int]) -> None:
        if not unread:
            return
        seating = self._survey.seating
        alphabet = self._alphabet_of_the_tag() or self._alphabet
        has_cards = any(cards_in_text(text[:80]) for text in self._texts[self._survey.title :])
        has_shown = False
        for count, index in enumerate(unread):
            number, text = self._stretch[index]
            peeled, error = "", syntax.not_notation()
            if count < limits.FINDINGS_LISTED:
                peeled, error = explain(text, alphabet, seating, has_cards)
            is_a_name = index in self._survey.lookalikes or self._rewriter.is_by_a_player(text)
            keyword = "" if is_a_name else keyword_of(peeled or text)
            may_be_a_deal = keyword != "deal" and not cards_in_text(text.rpartition(":")[2])
            if may_be_a_deal and is_numbered_with_points(text, seating):
                keyword, error = "deal", not_understood(seating)
            if error.details and has_shown:  # one record to copy is enough
                error = syntax.not_notation()
            elif error.details:
                error.details = record_to_copy(spelt_names(seating), "Teams" in self._rewriter.tags)
                has_shown = True
            self._rewritten[number] = Rewritten((), peeled, error, keyword)

    def _alphabet_of_the_tag(self) -> str | None:
        whole = (each for each in self._rewriter.sayings if isinstance(each, Saying))
        tags_said = (each.statement for each in whole if each.rule == "setting")
        values = (in_english("settings", tag.value) for tag in tags_said if isinstance(tag, Tag))
        return next((value for value in values if value in ALPHABETS), None)

    def _set_the_end_aside(self) -> None:
        """At the end, an afterword is a comment, and a bad line leaves the deal above scored."""
        tail, play = list(self._rewriter.tail), self._rewriter.play or set()
        is_nordic = self._language != "en" or not self._survey.is_english
        # Another game may begin there, with no Game line.
        named = filter(None, (first_saying(self._texts[index]) for index in tail[:30]))
        others = (seating_of(saying.labels) for saying in named if saying.rule == "players")
        seatings = self._survey.seating, *islice(others, 1)
        lines = self._rewriter.sayings if tail and "deal" not in play else ()
        winner = claimed_winner(each for each in lines if isinstance(each, Saying))
        while tail and all(is_an_afterword(self._texts[tail[-1]], s, is_nordic) for s in seatings):
            if winner is not None and names_another_winner(
                self._texts[tail[-1]], seatings[0], winner
            ):
                break  # no deal shows which of the two claims is right
            entry = self._as_a_comment(*self._stretch[tail.pop()])
            said = _("this text after the game is not notation, and is kept as a comment")
            self._report_stray(entry, said)
        for index in tail if {"deal", "score"} <= play else ():
            number, text = self._stretch[index]
            _sayings, peeled, error, keyword = self._rewritten.get(number, Rewritten())
            if not error and (saying := first_saying(text)) and saying.rule == "text_tag":
                assert isinstance(saying.statement, Tag)
                error = late_tag(saying.statement.name)
            is_of_the_deal = keyword in ("deal", "score") or cards_in_text(text)
            if not error or is_of_the_deal or may_be_a_ruling(text):
                return
            entry = self._as_a_comment(number, text)._replace(peeled=peeled)
            self._findings.report(entry, error)

    def _remark_on(self, game: Game) -> None:
        if (first := self._rewriter.first_wrapped) is not None:
            what = in_words(self._rewriter.wrappings)
            said = _("the game is read without {wrappings}", wrappings=what)
            hint = (
                None
                if on_the_page.get()
                else _("{command} shows how it was read", command="casino fmt")
            )
            entry = Entry(COMMENT, None, *self._stretch[first])
            self._findings.report(entry, Objection(said, hint, code="unwrapped"), "note")
        self._doubt_the_names(game)
        if self._shown == {EITHER} and not game.find_tag("Cards"):
            self._doubt_the_letters(game)

    def _doubt_the_names(self, game: Game) -> None:
        """`Anna, Bo and Cy` may be three, and a forfeit by `Anna and Bo` would pass for a bye."""

        def doubt(entry: Entry, seat: int, said: str, hint: str) -> None:
            objection = Objection(said, hint, code="doubtful-name")
            self._findings.report(entry, objection.at(label_span(entry, seat)), "warning")

        verbs = (word.text for word in game.heading.words if word.kind == "BEAT")
        if game.players and any(map(inflects_the_loser, verbs)):
            name, tag = quoted(game.players[1]), notation("Players")
            said = _("the loser's name is read as it is written: {name}", name=name)
            hint = _("if that is not the player's name, put a {tag} line above", tag=tag)
            doubt(game.heading, 1, said, hint)
        joined = list(filter(may_be_two, game.players))
        if joined and joined == [game.players[-1]] and len(game.players) < 4:
            entry = next(e for e in game.tags if getattr(e.statement, "name", "") == "Players")
            if len(game.players) > 1 or '"' not in entry.said:  # quotes say that it is one name
                said = _("{name} is read as the name of one player", name=quoted(joined[0]))
                hint = _("if they are two players, put a comma between them")
                doubt(entry, len(game.players) - 1, said, hint)

    def _doubt_the_letters(self, game: Game) -> None:
        for entry in game.entries():
            words = words_of(entry) if cards_written(entry.statement) else ()
            for word in words:
                if word.kind == "CARD" and SHOWN_BY[word.text]:
                    doubt = syntax.doubtful_letters(word.text).at((word.start, word.end))
                    return self._findings.report(entry, doubt, "warning")
        return None


def read_freely(text: str, seating: Seating) -> Line:
    """Reads one line by itself, in English letters. Raises `Objection`."""
    saying = saying_in(text)
    if not (saying and fits(saying, seating)):
        found = next(fitting(text, seating), None) or next(readings(text, seating), None)
        if found is None:
            raise explain(text, ENGLISH, seating)[1]
        saying = found.sayings[0]
    return saying.line_in(ENGLISH, text)
