"""Chooses what each loose line of one game is in the notation, or finds that it is nothing."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress, count
from operator import not_

from .. import limits
from ..model import COMMENT, Cards, Game, Move, Naming, Points, Ruling, Tag
from ..model.cards import ENGLISH
from ..text.names import name_key
from ..text.parser import keyword_as_written, keyword_of, parse_line
from ..text.plain import LISTS_OF_CARDS, Plain, PlainLine, plain_lines
from ..text.reader import Rewritten, is_a_comment
from ..text.sayings import Saying, own_tag_in, saying_in
from ..work import Budget
from .extent import starts_a_game
from .grammar import cards_in_text
from .mistakes import explain, has_colour_codes, with_the_seat_for_a_keyword
from .pads import is_numbered_with_points, tells_a_result
from .readings import LONGEST, Reading, fits, readings
from .survey import Survey
from .title import OF_A_MAIL
from .wrappings import Peeled, Wrapping

#: What each line adds to its game's share of a request's work. Unread characters add nothing.
_STEPS_A_LINE, _STEPS_A_CHARACTER = 150, 20
_ABOVE_THE_PLAY = ("tag", "start", "game", "comment")
_HEADINGS = ("Event", "Site", "Date", "Round", "Rules")


class Rewriter:
    """Lines are given by their indices."""

    def __init__(self, texts: Sequence[str], survey: Survey) -> None:
        self._texts, self._survey, self._seating = texts, survey, survey.seating
        self.players = tuple(self._seating.players) if self._seating else ()
        #: The lines that need no rewriting.
        self.plain = plain_lines(texts, self.players)
        for index in survey.lookalikes:
            self.plain[index] = None
        self.rewritten: dict[int, Rewritten] = {}
        #: The lines that say nothing that can be read.
        self.unread: list[int] = []
        #: The lines below the last statement of play that are unread or out of place. At the end
        #: of the game, they may be an afterword.
        self.tail: list[int] = []
        #: All that the lines say, for working out the language and the letters.
        self.sayings: list[Saying | Plain] = []
        #: What has been peeled off, and the first line that had any of it.
        self.wrappings: set[Wrapping] = set()
        self.first_wrapped: int | None = None
        #: The kinds of statement in the deal so far, or before any deal. None while tags come.
        self.play: set[str] | None = None
        #: The names of the tags above the play.
        self.tags: set[str] = set()
        self._has_other_players = False
        #: Who has sent lines in a chat, as long as no player has sent a move of their own.
        self._scorekeepers: set[str] | None = set()

    def rewrite(self, share: Budget) -> None:
        title = start = self._survey.title
        for index in compress(count(title), map(not_, self.plain[title:])):
            text = self._texts[index]
            if start < index:
                self._pass(self.plain[start:index])
            share.earned += _STEPS_A_LINE * (index + 1 - start)
            start = index + 1
            if len(self.unread) + len(self.tail) > 2 * limits.UNREADABLE_LINES:
                return  # the strict reader gives up before it gets here
            if len(text) > limits.LINE_LENGTH:
                self.tail = []
            elif not is_a_comment(text):
                self._rewrite(index, text)
            if index not in self.unread[-1:]:
                share.earned += _STEPS_A_CHARACTER * len(text)
        self._pass(self.plain[start:])

    def _pass(self, lines: Sequence[PlainLine | None]) -> None:
        if said := [line[1] for line in lines if line]:
            self.sayings += said
            has_a_move = any(each.rule not in LISTS_OF_CARDS for each in said)
            self._note_play("move" if has_a_move else "cards")

    def carry_down(self, above: Game) -> None:
        """In a list of lines like `Nora beat Tom 21-9`, a heading holds until another comes."""
        at = self._survey.players
        if at is None or not (self._survey.is_listed and (sentence := self.rewritten.get(at))):
            return
        if any(map(starts_a_game, self._texts[:at])):
            return
        ended = {"Round"} if self.tags & {"Event", "Date"} else set()
        last = max(e.line for e in above.entries() if e.statement.kind in ("game", "winner"))
        for text in (found.source for found in above.findings if (found.line or 0) > last):
            if re.search(r"\d", text):  # it was not read, but may be a heading
                ended |= {"Round", "Date"}
            elif len(text.split()) < 3:  # such as "Final"
                ended.add("Round")
        tags = [
            parse_line(f"{name}: {value}")
            for name in _HEADINGS
            if name not in self.tags | ended and (value := above.tag(name))
        ]
        carried = [Saying.of(rule, [w._replace(start=0, end=1) for w in ws]) for rule, ws in tags]
        self.rewritten[at] = sentence._replace(sayings=[*carried, *sentence.sayings])

    def _rewrite(self, index: int, text: str) -> None:
        is_a_lookalike = index in self._survey.lookalikes
        strict = None if is_a_lookalike else saying_in(text)
        if index == self._survey.players and (text_with_commas := self._survey.with_commas):
            found = next(readings(text, None), None) if not strict else None
            if found:
                self._note_wrappings(index, found.peeled)
            return self._take(index, _parted(found, text_with_commas))
        reading: Reading | None
        if strict and (not strict.line or fits(strict, self._seating)):
            reading = Reading([strict])
        elif is_a_lookalike or len(self.unread) >= limits.FINDINGS_LISTED:
            reading = Reading([strict]) if strict else None
        else:
            reading = self._choose(index, text, strict)
        if reading and not self._is_a_move_gone_wrong(text, reading):
            return self._take(index, reading)
        if not reading and len(self.unread) < limits.FINDINGS_LISTED:
            is_wrapped = self.first_wrapped is not None and self.play is None
            peeled = explain(text, ENGLISH, self._seating)[0] if is_wrapped else ""
            if tag := self._own_tag(peeled or text, is_a_lookalike):
                return self._take(index, Reading([tag], Peeled(peeled)))
        self.unread.append(index)
        self.tail.append(index)
        if not (is_a_lookalike or self.is_by_a_player(text)):
            self.sayings.append(Saying("comment", ["HEAD"], [keyword_as_written(text)]))
            if keyword_of(text) == "deal":
                self.play = {"deal"}
        return None

    def _choose(self, index: int, text: str, strict: Saying | None) -> Reading | None:
        """The first reading that fits the players. Failing that, one whose label is the fault."""
        near = Reading([strict]) if strict else None
        is_no_move = _is_marked_as_own(text) or (strict and not strict.is_in(ENGLISH))
        if self.play is None and is_no_move and self._own_tag(text):
            return None  # X-Cut: 4D, or Club: SK
        is_scored = not strict and is_numbered_with_points(text, self._seating)
        found = None
        for reading in readings(text, None if index == self._survey.players else self._seating):
            if is_scored and reading.rule == "text_tag":
                continue
            if reading.rule == "game_line" and index > self._survey.title:
                continue
            if not all(fits(saying, self._seating) for saying in reading.sayings):
                found = reading if found is None or reading.peeled.sender else found
            elif not strict and self.play is None and self._is_better_a_tag(index, text, reading):
                return None
            elif not self._takes_the_sender_for_a_player(reading):
                self._note_wrappings(index, reading.peeled)
                return reading
        return (found if strict or is_scored or self.play is not None else None) or near

    def _is_better_a_tag(self, index: int, text: str, reading: Reading) -> bool:
        """Whether a line among the tags, such as `Prize: ace of spades`, is best left as one."""
        statement = reading.sayings[0].statement
        if not self._own_tag(text):
            return False
        if isinstance(statement, Tag):
            given = self._plain_tags | (self.tags if self.first_wrapped is None else set())
            return statement.name != "Note" and statement.name in given
        if reading.is_of_a_pad and reading.rule == "total":  # Sum: 22-11, above the first deal
            return any(keyword_of(below) == "deal" for below in self._texts[index:][:50])
        is_of_cards = statement is COMMENT or isinstance(statement, Move | Cards)
        return is_of_cards and self.first_wrapped is None

    @cached_property
    def _plain_tags(self) -> set[str]:
        texts = (text for text in self._texts[self._survey.title :][:50] if keyword_of(text))
        statements = (each.statement for each in filter(None, map(saying_in, texts)))
        return {statement.name for statement in statements if isinstance(statement, Tag)}

    def _own_tag(self, text: str, is_a_lookalike: bool = False) -> Saying | None:
        """The line as a tag of the user's own, if it can be one where it stands."""
        is_marked = _is_marked_as_own(text)
        if not (is_marked or self.play is None) or (keyword_of(text) and not is_a_lookalike):
            return None
        tag = own_tag_in(text)
        name = tag.words[0].text if tag else ""
        if not tag or has_colour_codes(name) or (self._seating and self._seating.has(name)):
            return None
        return tag if is_marked or not self._holds_points(text) else None

    def _holds_points(self, text: str) -> bool:
        is_in_a_list = self._survey.is_listed and not OF_A_MAIL.match(text)
        if is_in_a_list and tells_a_result(text[:LONGEST]):
            return True
        return is_numbered_with_points(text, self._seating)

    def is_by_a_player(self, text: str) -> bool:
        """Whether its Nordic keyword is the label of a player."""
        return with_the_seat_for_a_keyword(text, self._seating) != text

    def _is_a_move_gone_wrong(self, text: str, reading: Reading) -> bool:
        """If Bord plays, `Bord: 9S 7H` is a table only before the moves, and `Jako: 4` no deal."""
        saying, said = reading.sayings[0], reading.peeled.text or text
        if self.play is None or saying.is_english or not saying.line:
            return False
        if isinstance(saying.statement, Move | Points | Naming | Ruling):
            return False
        if not self.is_by_a_player(said):
            return False
        if isinstance(saying.statement, Cards):
            return "move" in self.play or bool(self.unread and self.unread[-1] in self.tail)
        return saying.rule != "note" or bool(cards_in_text(said))

    def _takes_the_sender_for_a_player(self, reading: Reading) -> bool:
        """In `19:02 Anna: 4D` Anna moves, unless she alone has been sending the whole record."""
        saying, peeled = reading.sayings[0], reading.peeled
        if (
            "time" not in peeled.wrappings
            or peeled.sender
            or not isinstance(saying.statement, Move)
        ):
            return False
        if (
            self._scorekeepers
            and saying.labels
            and name_key(saying.labels[0]) in self._scorekeepers
        ):
            return True
        self._scorekeepers = None
        return False

    def _note_wrappings(self, index: int, peeled: Peeled) -> None:
        if peeled.sender and self._scorekeepers is not None:
            self._scorekeepers.add(name_key(peeled.sender))
        if peeled.wrappings:
            self.wrappings |= peeled.wrappings
            self.first_wrapped = index if self.first_wrapped is None else self.first_wrapped

    def _take(self, index: int, reading: Reading) -> None:
        sayings = list(self._in_their_place(reading)) if reading.is_of_a_pad else reading.sayings
        if reading.peeled.text or reading.rule == "own_tag":
            self.rewritten[index] = Rewritten(sayings, reading.peeled.text)
        self.sayings += sayings
        for saying in sayings:
            statement = saying.statement
            kind = statement.kind if statement else "move"
            if self._is_out_of_place(saying, reading):
                if index not in self.tail[-1:]:  # a line of a pad may say several things
                    self.tail.append(index)
            elif isinstance(statement, Tag) and self.play is None:
                self.tags.add(statement.name)
            elif kind not in _ABOVE_THE_PLAY or saying.rule == "note":
                self._note_play("move" if isinstance(statement, Move) else kind)

    def _in_their_place(self, reading: Reading) -> Iterator[Saying]:
        """Where no deal has been written, the totals of a pad can only be the result."""
        for saying in reading.sayings:
            is_alone = saying.rule == "total" and "deal" not in (self.play or ())
            yield Saying.of("result", saying.words) if is_alone else saying

    def _is_out_of_place(self, saying: Saying, reading: Reading) -> bool:
        """Whether a line that can be read may be an afterword all the same."""
        statement, is_english = saying.statement, self._survey.is_english
        if self.play is None or saying.rule in ("comment", "note"):
            return False
        if statement and statement.kind in ("tag", "start"):
            self._has_other_players |= saying.rule == "players"
            return True
        if is_english and not saying.is_in(ENGLISH):  # initials, such as Es
            return True
        if reading.is_of_a_pad and reading.rule == "winner":  # Anna vant, below an English result
            return is_english and "result" in self.play
        if isinstance(statement, Move) and not self.play & {"deal", "position"}:
            return False
        return not (self._has_other_players or fits(saying, self._seating))

    def _note_play(self, kind: str) -> None:
        self.play = {kind} if self.play is None or kind == "deal" else self.play | {kind}
        self.tail = []


def _is_marked_as_own(text: str) -> bool:
    return bool(re.match(r"(?i)\W*x-", text))


def _parted(typed: Reading | None, with_commas: str) -> Reading:
    """The remarks of a typed line are gone from its peeled text."""
    reading = next(readings(with_commas, None))
    comment = [word for word in typed.sayings[0].words if word.kind == "COMMENT"] if typed else []
    words = [word for word in reading.sayings[0].words if not comment or word.kind != "COMMENT"]
    return reading._replace(sayings=[Saying.of("players", [*words, *comment])])
