"""A game's lines as the user wrote them, and edits that keep the user's spelling."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from casino_notation import Game
from casino_notation.model import Entry, Heading, Move, Tag
from casino_notation.model.findings import errors_in
from casino_notation.text.names import labels_for
from casino_notation.text.parser import keyword_of
from casino_notation.text.places import label_span
from casino_notation.text.writer import entry_text, language_for, line_in, translated
from casino_notation.typed.reader import read_lines
from casino_notation.work import Budget

from ..game.rules import Rules
from ..judging import judge_by
from ..judging.verdict import Verdict
from .spelling import as_it_was_written

_STEPS_TO_JUDGE_A_LINE = 5
_STEPS_TO_WORD_A_FINDING = 200


class Edit(NamedTuple):
    """Replaces one line of the user's file with none, one or two."""

    line: int
    was: str
    lines: tuple[str, ...]


class Transcript(NamedTuple):
    """Lines of notation, each with the number of the user's line that it stands for."""

    lines: tuple[tuple[int, str], ...]
    #: The game that it was made from, whose language and alphabet no edit may change.
    origin: Game | None = None

    @staticmethod
    def of(game: Game) -> "Transcript":
        texts = {entry.line: entry.text for entry in game.entries()}
        # A faulty tag has no entry, but it must stay on the sheet.
        faulty = {f.line: f.source for f in errors_in(game.findings) if f.line}
        return Transcript(tuple(sorted((faulty | texts).items())), game)

    def game(self) -> Game:
        """Its line numbers are places in this sheet, from 1."""
        texts = [text for _, text in self.lines]
        game = next(read_lines([texts]))
        if tag := self._cards_tag_for(game):
            # The tag goes below any Game line, and counting from 0 leaves the rest their numbers.
            texts.insert(bool(game.heading.text), tag)
            game = next(read_lines([texts], first_line=0))
            game = replace(game, tags=game.tags[1:])
        return translated(game, self.origin.language) if self.origin else game

    def _cards_tag_for(self, read: Game) -> str | None:
        """The line that is needed if an edit has taken away what showed the alphabet."""
        origin = self.origin
        if origin is None or read.alphabet == origin.alphabet or read.find_tag("Cards"):
            return None
        return line_in(origin, Entry(Tag("Cards", origin.alphabet)))

    def with_lines(self, lines: Iterable[tuple[int, str]]) -> "Transcript":
        return Transcript(tuple(lines), self.origin)

    def edited(self, changes: Mapping[int, list[str]]) -> "Transcript":
        """`changes` goes by the line numbers of `game()`."""
        return self.with_lines(
            (number, new)
            for place, (number, text) in enumerate(self.lines, 1)
            for new in changes.get(place, [text])
        )

    def number_of(self, line: int | None) -> int:
        """The user's line behind a line of `game()`."""
        return self.lines[(line or 1) - 1][0]

    def with_line(self, below: int, text: str) -> "Transcript":
        return self.with_lines(sorted((*self.lines, (below, text)), key=lambda line: line[0]))

    def with_texts(self, texts: Mapping[int, str]) -> "Transcript":
        """`texts` goes by the user's line numbers."""
        return self.with_lines((number, texts.get(number, text)) for number, text in self.lines)

    def _readable_by_itself(self) -> "Transcript":
        origin = self.origin
        players = origin and origin.language != "en" and origin.find_tag("Players")
        if players and (tag := self._cards_tag_for(Transcript(self.lines).game())):
            return self.with_line(players[0].line, tag)
        return self

    def edits_from(self, original: "Transcript") -> tuple[Edit, ...]:
        now: dict[int, list[str]] = {}
        for number, text in self._readable_by_itself().lines:
            now.setdefault(number, []).append(text)
        edits = (Edit(number, was, tuple(now.get(number, ()))) for number, was in original.lines)
        return tuple(edit for edit in edits if edit.lines != (edit.was,))

    def small_edits(self, game: Game) -> tuple[Edit, ...]:
        """A changed line keeps the user's spelling, and a line that goes keeps its comment."""
        edits = list(self.edits_from(Transcript.of(game)))
        moved, texts = {edit.was for edit in edits}, Counter(e.text for e in game.entries())
        for index, (number, was, lines) in enumerate(edits):
            _said, mark, comment = was.partition("#")
            if len(lines) == 1 and lines[0] not in moved:
                edits[index] = Edit(number, was, (as_it_was_written(was, lines[0], game),))
            elif mark and not lines and texts[was] < 2:
                edits[index] = Edit(number, was, (mark + comment,))
        return tuple(edits)


def respelt(entry: Entry, game: Game, was: Entry | None) -> str:
    """The line for an edited entry, with the label that the sheet uses for its player."""
    if was and (entry.statement, entry.seat) == (was.statement, was.seat):
        return was.text
    labels = list(labels_for(game.players))
    own = (e for e in game.entries() if e.seat == entry.seat and isinstance(e.statement, Move))
    if entry.seat is not None and (move := next(own, None)):
        labels[entry.seat] = move.text[slice(*label_span(move, 0))]
    text = entry_text(
        entry, labels, game.alphabet, language_for(entry, game.players, game.language)
    )
    return _in_place_of(was, entry, text) if was else text


def _in_place_of(was: Entry, entry: Entry, text: str) -> str:
    """A typed line such as `Deal 1: 7-4` holds two entries. Only its own half gets the `text`."""
    kind = was.statement.kind
    is_a_half = kind == "deal" or (kind in ("score", "table") and keyword_of(was.peeled) != kind)
    if not (was.peeled and is_a_half):
        return text
    heading, colon, rest = was.peeled.strip().partition(":")
    if isinstance(entry.statement, Heading):
        return text + colon + rest
    return f"{heading}:{text.partition(':')[2]}"


def judged(game: Game, rules: Rules | None, budget: Budget) -> Verdict:
    """A game that a search has made. Raises `OutOfSteps`."""
    lines = len(game.tags) + sum(len(deal.entries) for deal in game.deals)
    budget.spend(_STEPS_TO_JUDGE_A_LINE * lines)
    with budget.paying_for_all():
        verdict = judge_by(game, rules)
    budget.spend(_STEPS_TO_WORD_A_FINDING * (len(game.findings) + len(verdict.remarks)))
    return verdict
