"""Works out why a line cannot be read, and what its writer probably meant."""

import re
from collections.abc import Iterator
from functools import cache, partial

from ..messages import syntax
from ..messages.language import _
from ..messages.prose import closest, in_quotes, listed, suggestion
from ..messages.quoting import FORMS, notation, record_to_copy
from ..model import Move
from ..model.findings import Objection
from ..text.card_words import RANK_WORDS
from ..text.header import SETUP_TAGS
from ..text.names import Seating, quote
from ..text.nordic import head_in, may_be_nordic, word
from ..text.parser import ParseError, keyword_of, parse_line, visible
from ..text.words import in_english, nordic_words
from .causes import form_of_a_card, form_of_a_line, usual_mistake
from .grammar import TYPED, cards_in_text, may_follow
from .readings import (
    LONGEST,
    attempts,
    doubt_in,
    fitting,
    is_of_a_move,
    make_a_game,
    read_as_a_pad,
    read_peeled,
)

#: The words that a slip may be for.
_VERBS = (*syntax.VERBS, "trails", "sweep")
_LOOK_ALIKES = str.maketrans("OoIl", "0011")
_RANK = re.compile(
    rf"(?i)(?<![\w\[=?])(?:10|[2-9AJQK]|{'|'.join(RANK_WORDS)})(?![\w\].)?♠♥♦♣❤]| +of| ?:)"
)
_FORFEIT = re.compile(r"^(?!rul).*\b(forfeit|resign|concede|g[ai]ves? up|walkover|loses\W*$)")
_MISDEAL = re.compile(r"^(?!rul).*\b(misdeal|redeal)")
_RESULT_IN_WORDS = re.compile(r"^(score|total|result|deal)\b.*(\d (to|for) |\b(wins|won|beats?)\b)")


def explain(
    text: str, alphabet: str, seating: Seating | None, has_cards: bool = True
) -> tuple[str, Objection]:
    """The line without its wrappings, and the error in that. `has_cards` is about its game."""
    if len(text) > LONGEST:
        return text, _in_a_long_line(text)
    if has_colour_codes(text):
        hint = _("it has the colour codes of a terminal; remove them")
        return text, Objection(_("the line cannot be read"), hint)
    stops = []
    for peeled, is_punctuated in attempts(text):
        peeled = peeled._replace(text=with_the_seat_for_a_keyword(peeled.text, seating))
        label = peeled.text.partition(":")[0].strip()
        is_label = keyword_of(label) or (seating and seating.fits(label.lstrip("0123456789.) ")))
        if is_punctuated and not (is_label and not is_of_a_move(label)):
            continue
        try:
            pad = read_as_a_pad(peeled, seating) if peeled.remarks else None
            reading = pad or read_peeled(peeled)
            lines = [saying.line_in(alphabet, text) for saying in reading.sayings]
        except Objection as error:
            return peeled.text, error
        except ParseError as error:
            stops.append((error.position, len(peeled.wrappings - {"cells"}), peeled.text))
        else:
            if doubt := doubt_in(reading):
                is_a_move, start = isinstance(lines[0].statement, Move), text.index(doubt)
                problem = syntax.doubted(f"({doubt})", _shown(peeled.text) or None, is_a_move)
                return peeled.text.strip() and peeled.text, problem.at((start, start + len(doubt)))
    # What the parser gets furthest with is what the writer meant.
    position, _wrappings, said = max(stops, key=lambda stop: stop[:2], default=(0, 0, text))
    return said, _Diagnosis(said, position, seating, has_cards).error()


def has_colour_codes(text: str) -> bool:
    return "\x1b[" in text


def not_understood(seating: Seating | None) -> Objection:
    hint = _("write the scores as in the record shown, and start any other remark with #")
    return Objection(_("the line cannot be read"), hint, record_to_copy(spelt_names(seating)))


def spelt_names(seating: Seating | None) -> tuple[str, ...]:
    return tuple(map(quote, seating.players)) if seating else ()


def in_english_words(text: str) -> str:
    """A line in lower case, with English for its Nordic words, for guessing at what it means."""
    text = text.lower()
    if head := head_in(text):
        text = in_english("heads", head[1]) + text[head.end() :]
    for section in "moves", "rulings", "outcomes":
        text = _words_of(section).sub(partial(_translated, section), text)
    return re.sub(rf"(?<= ){word('typed', 'versus')}", "vs", text)


@cache
def _words_of(section: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){word(section)}")


def _translated(section: str, found: re.Match[str]) -> str:
    return in_english(section, found[0])


def with_the_seat_for_a_keyword(text: str, seating: Seating | None) -> str:
    """`P2  : 9S 7H` for `Bord: 9S 7H`, if Bord plays, so that nothing takes it for a table."""
    label, colon, rest = text.partition(":")
    seats = seating.fits(label.strip(), starts=False) if seating and colon else []
    if len(seats) != 1 or not head_in(visible(label)):
        return text
    return f"P{seats[0] + 1}".rjust(len(label.rstrip())).ljust(len(label)) + colon + rest


def _in_a_long_line(text: str) -> Objection:
    span = None
    try:
        parse_line(text)
    except ParseError as error:
        span = _word_at(text, error.position)
    said = _("the line cannot be read from here on")
    hint = _("write one statement a line; past {count} characters it must be exact", count=LONGEST)
    code = "bad-tag" if keyword_of(text) in SETUP_TAGS else "syntax"
    return Objection(said, hint, code=code).at(span)


def _shown(text: str) -> str:
    return re.sub(r" ?: ?", ": ", " ".join(visible(text).split()), count=1).strip()


class _Diagnosis:
    def __init__(self, text: str, position: int, seating: Seating | None, has_cards: bool) -> None:
        self._text, self._position = text, position
        self._seating, self._has_cards = seating, has_cards
        self._keyword = keyword_of(text)
        self._start, self._end = _word_at(text, position)
        self._word = text[self._start : self._end]

    def error(self) -> Objection:
        said = in_english_words(_shown(self._text.partition("#")[0]))
        is_of_cards = bool(cards_in_text(self._text))
        if (_FORFEIT.search(said) or _MISDEAL.search(said)) and not is_of_cards:
            return syntax.ruling_in_words(is_misdeal=not _FORFEIT.search(said))
        if _RESULT_IN_WORDS.search(said) and not is_of_cards:
            return syntax.result_in_words()
        first = re.search(r"\w+", self._text)
        if first and not self._keyword and (meant := self._keyword_like(first[0])):
            mended = self._text[: first.start()] + meant.title() + self._text[first.end() :]
            line = self._if_it_reads(mended)
            if line or (first.start() == self._start and (is_of_cards or ":" in said)):
                hint = suggestion(line or meant.title())
                return syntax.starts_nothing(first[0], hint).at(first.span())
        if not (is_of_cards or self._is_meant_as_notation(said)):
            return self._of_a_pad(said) or not_understood(self._seating)
        objection = self._habit() or self._where_it_stops()
        if self._keyword in SETUP_TAGS:
            objection.code = "bad-tag"
        return objection.at((self._start, max(self._end, self._start + 1)))

    def _of_a_pad(self, said: str) -> Objection | None:
        """For a line that names a winner, where the record to copy would be no help."""
        if any(make_a_game(reading.sayings) for reading in fitting(self._text, None)):
            hint = _("start another game with a {game} line", game=notation("Game"))
        elif re.search(r"&.* (won|wins)\b", said):
            hint = _("name one of the partners")
        else:
            return None
        return Objection(_("the line cannot be read"), hint)

    def _keyword_like(self, word: str) -> str | None:
        """Jakob has not misspelt Jako."""
        is_a_name = self._seating and self._seating.fits(word)
        nordic = [] if is_a_name else nordic_words("heads", *FORMS)
        return closest(word, [*FORMS, *nordic])

    def _if_it_reads(self, text: str, as_a_move: bool = False) -> str | None:
        """The line to show, if this text makes a statement that fits the players."""
        for reading in fitting(text, self._seating):
            if isinstance(reading.sayings[0].statement, Move) or not as_a_move:
                return _shown(reading.peeled.text)
        return None

    def _is_meant_as_notation(self, said: str) -> bool:
        """For a line with no card in it. Only a game that has cards can have a mistyped one."""
        if self._keyword:
            return self._keyword != "game" and self._keyword in FORMS
        is_of_a_move = re.search(r"[0-9?:]|\b(takes|builds|trails)\b", said)
        return self._has_cards and bool(is_of_a_move or len(said) <= 3 or _RANK.match(said))

    def _habit(self) -> Objection | None:
        said = self._text.partition("#")[0]
        if self._keyword not in ("", "table", "hand", "score", "result"):
            return None
        if doubt := re.search(r"\w[\w♠♥♦♣]+ ?\?+(?![\w♠♥♦♣])", said):
            sure = said[: doubt.start()] + doubt[0].rstrip("? ") + said[doubt.end() :]
            if cards_in_text(doubt[0].rstrip("? ")) or self._if_it_reads(sure):
                return syntax.doubted(doubt[0], self._if_it_reads(sure))
        if not self._keyword and (moves := self._moves_in(said)):
            return Objection(
                _("this line holds more than one move, and the notation has one move a line"),
                _("write {lines}, each on its own line", lines=listed(map(in_quotes, moves))),
            )
        if self._keyword not in ("score", "result") and (problem := self._without_suits(said)):
            return problem
        after_label = said.rpartition(":")[2].split()
        verb = TYPED.terminal("TAKES", "BUILDS", nordic=may_be_nordic(said))
        if not self._keyword and after_label[1:] and verb.fullmatch(after_label[0]):
            verb_said = after_label[0].lower()
            return syntax.no_card_played(verb_said, "buil" in in_english("moves", verb_said))
        return None

    def _moves_in(self, said: str, most: int = 4) -> tuple[str, ...]:
        """The moves of a line that is several, each as long as it can be."""
        if len(cards_in_text(said)) < 2:
            return ()
        said = said[:100]  # the first few show what is meant
        moves: list[str] = []
        while said.strip(" \t,;|/.") and len(moves) < most:
            said = said.strip(" \t,;|/")
            # A move ends with a card, a build, a value or "sweep".
            ends = [m.end() for m in re.finditer(r"(?:[\w\]?!♠♥♦♣❤\ufe0f])(?=[\s,;|/.]|$)", said)]
            end = next((e for e in reversed(ends[:10]) if self._if_it_reads(said[:e], True)), None)
            if end is None:
                break
            moves.append(self._if_it_reads(said[:end]) or "")
            said = said[end:].lstrip(".")
        return tuple(moves) if len(moves) > 1 else ()

    def _without_suits(self, said: str) -> Objection | None:
        start = said.rfind(":") + 1
        ranks = [
            found
            for found in _RANK.finditer(said, start)
            if not re.search(r"(builds|=)\s*$", in_english_words(said[: found.start()]))
        ]
        for found in reversed(ranks):
            smudge = RANK_WORDS.get(found[0].lower(), found[0]) + "?"
            said = said[: found.start()] + smudge + said[found.end() :]
        if ranks and self._if_it_reads(said):
            return syntax.no_suit(ranks[0][0], _shown(said))
        return None

    def _where_it_stops(self) -> Objection:
        text, start, word = self._text, self._start, self._word
        # What the grammar wants in the middle of a word would only mislead.
        expected = frozenset() if start < self._position else may_follow(text, self._position)
        if word and not visible(text[:start]).strip():
            return syntax.starts_nothing(word, self._cause(expected))
        return syntax.unexpected(word, expected, self._cause(expected))

    def _cause(self, expected: frozenset[str]) -> str:
        keyword, word = self._keyword, self._word
        for text, cause in self._mended():
            if text != self._text and (line := self._if_it_reads(text)):
                # Translators: a piece of advice, and then the line as it should be.
                return _('{cause}: "{line}"', cause=cause, line=line) if cause else suggestion(line)
        said = in_english_words(" ".join(visible(self._text).split())[:200])
        if hint := usual_mistake(said):
            return hint
        if verb := closest(word, _in_any_language(*(v for v in _VERBS if v.upper() in expected))):
            return suggestion(verb)
        if word and ("CARD" in expected or keyword == "table") and len(word) <= 3:
            return form_of_a_card()
        return form_of_a_line(keyword)

    def _mended(self) -> Iterator[tuple[str, str | None]]:
        """The line with one small slip put right."""
        text, word = self._text, self._word
        before, after = text[: self._start], text[self._end :]
        if word and len(word) <= 3:
            yield before + word.translate(_LOOK_ALIKES) + after, None
            yield before + re.sub("^1(?!0)", "A", word) + after, None
        verbs = _in_any_language(*_VERBS)
        if word.lower() not in verbs and (verb := closest(word, (*verbs, "captures"))):
            yield before + verb + after, None
        if self._keyword == "ruling" and word:
            head, _colon, said = text.partition(":")
            words = said.split()
            for length in range(1, min(len(words), 4)):  # Ruling: Anna wins
                yield f"{head} {' '.join(words[:length])}: {' '.join(words[length:])}", None
            yield f"{before.rstrip()}, {word}{after}", _("put a comma before the reason")


def _in_any_language(*verbs: str) -> list[str]:
    parts = ("moves", "rulings") if verbs else ()
    return [*verbs, *(word for part in parts for word in nordic_words(part, *verbs))]


def _word_at(text: str, position: int) -> tuple[int, int]:
    """The whole word that the parser stopped in, or an empty span at the end of the statement."""
    if not text[position:].partition("#")[0].strip():
        return position, position
    for found in re.finditer(r"[^\s,+:#]+|\S", text):
        if found.end() > position:
            return found.span()
    return position, position
