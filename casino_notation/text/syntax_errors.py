"""Works out why a line cannot be read, and what its writer probably meant."""

import re
from collections.abc import Iterator

from ..messages import causes, syntax, tags
from ..messages.problems import Problem
from ..messages.prose import closest
from ..model import Move
from ..model.findings import LineError
from .card_words import RANK_WORDS
from .header import SETUP_TAGS
from .names import Seating
from .nordic import head_in, in_english_words, may_be_nordic
from .parser import ParseError, keyword_of, may_follow, parse_line, terminal, visible
from .typed import (
    LONGEST,
    attempts,
    cards_in_text,
    doubt_among,
    is_of_a_move,
    read_peeled,
    readings,
)
from .words import in_english, nordic_words

#: The words that a slip may be for.
_VERBS = (*syntax.VERBS, "trails", "sweep")
_LOOK_ALIKES = str.maketrans("OoIl", "0011")
_RANK = re.compile(
    rf"(?i)(?<![\w\[=?])(?:10|[2-9AJQK]|{'|'.join(RANK_WORDS)})(?![\w\].)?♠♥♦♣❤]| +of| ?:)"
)
_RESULTS_IN_WORDS = [
    (
        r"^(?!rul).*\b(forfeit|resign|concede|g[ai]ves? up|walkover|loses\W*$)",
        syntax.forfeit_in_words,
    ),
    (r"^(?!rul).*\b(misdeal|redeal)", syntax.misdeal_in_words),
    (
        r"^(?!rul).*\b(wins|won|beats?)\b|^(score|result|deal)\b.*\d (to|for) ",
        syntax.result_in_words,
    ),
]
_HABITS = [
    (r"^players\b[^#]*&|^[^:#]*&[^:#]* vs?\b", causes.teams_as_players),
    (r"^players\b(?=[^#]*,)[^#]*;", causes.mixed_separators),
    (r"^ruling\s+[^:]+:\s*\d", causes.points_without_sign),
    (r"^ruling\s*:\s*(wins|loses|[-+])", causes.ruling_without_player),
    (r"^(score|total|result|start)\s*:\s*(-|.*[-,:]\s*-)\d", causes.negative_without_label),
    (r"^(winner|leftovers)\b.*&", causes.both_partners),
    (r"\bbuilds\s+(with|[ajqk]\b)", causes.build_without_value),
    (r"\btakes\s*(#|$)", causes.nothing_taken),
]


def explain(text: str, alphabet: str, seating: Seating | None = None) -> tuple[str, LineError]:
    """The line without its wrappings, and the error in that."""
    if len(text) > LONGEST:
        return text, _in_a_long_line(text)
    stops = []
    for peeled, is_punctuated in attempts(text):
        peeled = peeled._replace(text=with_the_seat_for_a_keyword(peeled.text, seating))
        label = peeled.text.partition(":")[0].strip()
        is_label = keyword_of(label) or (seating and seating.fits(label.lstrip("0123456789.) ")))
        if is_punctuated and not (is_label and not is_of_a_move(label)):
            continue
        try:
            line = read_peeled(alphabet, peeled.text)
        except LineError as error:
            return peeled.text, error
        except ParseError as error:
            stops.append((error.position, len(peeled.wrappings - {"cells"}), peeled.text))
        else:
            if doubt := doubt_among(peeled.remarks, line):
                start = text.index(doubt)
                problem = syntax.doubted(
                    f"({doubt})", _shown(peeled.text) or None, isinstance(line.statement, Move)
                )
                return peeled.text.strip() and peeled.text, LineError(
                    problem, (start, start + len(doubt))
                )
    # What the parser gets furthest with is what the writer meant.
    position, _, said = max(stops, key=lambda stop: stop[:2], default=(0, 0, text))
    return said, _Diagnosis(said, position, alphabet, seating).error()


def with_the_seat_for_a_keyword(text: str, seating: Seating | None) -> str:
    """`P2  : 9S 7H` for `Bord: 9S 7H`, if Bord plays, so that nothing takes it for a table."""
    label, colon, rest = text.partition(":")
    seats = seating.fits(label.strip(), starts=False) if seating and colon else []
    if len(seats) != 1 or not head_in(visible(label)):
        return text
    return f"P{seats[0] + 1}".rjust(len(label.rstrip())).ljust(len(label)) + colon + rest


def _in_a_long_line(text: str) -> LineError:
    span = None
    try:
        parse_line(text)
    except ParseError as error:
        span = _word_at(text, error.position)
    problem = syntax.too_long_to_guess(LONGEST)
    is_a_tag = keyword_of(text) in SETUP_TAGS
    return LineError(tags.in_a_tag(problem) if is_a_tag else problem, span)


def _shown(text: str) -> str:
    return re.sub(r" ?: ?", ": ", " ".join(visible(text).split()), count=1).strip()


class _Diagnosis:
    def __init__(self, text: str, position: int, alphabet: str, seating: Seating | None) -> None:
        self._text, self._position = text, position
        self._alphabet, self._seating = alphabet, seating
        self._keyword = keyword_of(text)
        self._start, self._end = _word_at(text, position)
        self._word = text[self._start : self._end]

    def error(self) -> LineError:
        said = in_english_words(_shown(self._text.partition("#")[0]))
        for pattern, problem_kind in _RESULTS_IN_WORDS:
            if re.search(pattern, said) and not cards_in_text(self._text):
                return LineError(problem_kind())
        first = re.search(r"\w+", self._text)
        if first and not self._keyword and (meant := self._keyword_like(first[0])):
            mended = self._text[: first.start()] + meant.title() + self._text[first.end() :]
            line = self._if_it_reads(mended)
            if line or first.start() == self._start:
                cause = causes.should_be(line) if line else causes.misspelt(meant.title())
                return LineError(syntax.starts_nothing(first[0], cause), first.span())
        span = self._start, max(self._end, self._start + 1)
        problem = self._habit() or self._where_it_stops()
        return LineError(tags.in_a_tag(problem) if self._keyword in SETUP_TAGS else problem, span)

    def _keyword_like(self, word: str) -> str | None:
        """Jakob has not misspelt Jako."""
        is_a_name = self._seating and self._seating.fits(word)
        nordic = [] if is_a_name else nordic_words("heads", *causes.FORMS)
        return closest(word, [*causes.FORMS, *nordic])

    def _if_it_reads(self, text: str, as_a_move: bool = False) -> str | None:
        """The line to show, if this text makes a statement that fits the players."""
        seating = self._seating
        for line, peeled in readings(self._alphabet, text):
            fits = not seating or line.statement.kind == "tag" or seating.knows(line.labels)
            if fits and (isinstance(line.statement, Move) or not as_a_move):
                return _shown(peeled.text)
        return None

    def _habit(self) -> Problem | None:
        said = self._text.partition("#")[0]
        if self._keyword not in ("", "table", "hand", "score", "result"):
            return None
        if doubt := re.search(r"\w[\w♠♥♦♣]+ ?\?+(?![\w♠♥♦♣])", said):
            sure = said[: doubt.start()] + doubt[0].rstrip("? ") + said[doubt.end() :]
            if cards_in_text(doubt[0].rstrip("? ")) or self._if_it_reads(sure):
                return syntax.doubted(doubt[0], self._if_it_reads(sure))
        if not self._keyword and (moves := self._moves_in(said)):
            return syntax.several_moves(moves)
        if self._keyword not in ("score", "result") and (problem := self._without_suits(said)):
            return problem
        after_label = said.rpartition(":")[2].split()
        verb = terminal("TAKES", "BUILDS", typed=True, nordic=may_be_nordic(said))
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

    def _without_suits(self, said: str) -> Problem | None:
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

    def _where_it_stops(self) -> Problem:
        text, start, word = self._text, self._start, self._word
        # What the grammar wants in the middle of a word would only mislead.
        expected = frozenset() if start < self._position else may_follow(text, self._position)
        cause = self._cause(expected)
        if not word:
            return syntax.stops_too_soon(expected, cause)
        if not visible(text[:start]).strip():
            return syntax.starts_nothing(word, cause)
        return syntax.unexpected_word(word, expected, cause)

    def _cause(self, expected: frozenset[str]) -> Problem:
        keyword, word = self._keyword, self._word
        for text, cause in self._mended():
            if text != self._text and (line := self._if_it_reads(text)):
                return causes.should_be(line, cause)
        said = in_english_words(" ".join(visible(self._text).split())[:200])
        for pattern, habit in _HABITS:
            if re.search(pattern, said):
                return habit()
        if verb := closest(word, _in_any_language(*(v for v in _VERBS if v.upper() in expected))):
            return causes.misspelt(verb)
        if word and ("CARD" in expected or keyword == "table") and len(word) <= 3:
            return causes.malformed_card()
        return causes.malformed_statement(keyword) if keyword else causes.malformed_move()

    def _mended(self) -> Iterator[tuple[str, Problem | None]]:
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
            yield f"{before.rstrip()}, {word}{after}", causes.reason_without_comma()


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
