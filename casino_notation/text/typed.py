"""The ways to read a line that is typed freely: peeled, given its colon, and parsed again."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..model import COMMENT, Move, Points, Ruling, Tag
from ..model.findings import LineError
from ..work import spend_on_a_line
from .nordic import card_in_words, head_in, may_be_nordic, word
from .parser import (
    ParseError,
    english_keyword_of,
    keyword_as_written,
    keyword_of,
    parse_line,
    terminal,
    visible,
)
from .statements import Line, comment_text, line_of
from .words import in_english
from .wrappings import Peeled, peelings

#: A longer line is read only as the notation has it.
LONGEST = 300
#: What one attempt costs of a request's work, besides its characters.
STEPS_TO_PARSE = 60
_LONGEST_LABEL = 5  # in words, with a move number or a keyword
_GAP = re.compile(r"(?<=\S)(?:\s+([-–—])(?=\s)|\s)(?=\s*\S)")
_BETWEEN_NAMES = re.compile(r"(?i)\s(?:and|vs?\.?|versus|[-–—])\s|&|(?<=\S) *\t(?=\s*\S)")
_SETTINGS = ("Rules", "Cards", "Notation")
_NO_REMARKS = ("ruling", "score", "total", "result", "winner")
_HEDGES = ("or", "maybe", "also")
_UNSURE = ("maybe", "perhaps", "unsure", "not sure", "i think")
_TIME_OF_DAY = re.compile(r"[0-2]?[0-9]:[0-5][0-9]")


class Reading(NamedTuple):
    line: Line
    #: What was parsed, and what had been peeled off to get it.
    peeled: Peeled


def readings(alphabet: str, text: str) -> Iterator[Reading]:
    """Each way in which a line makes a statement, likeliest first. Its labels may fit nobody."""
    for peeled, is_punctuated in attempts(text):
        for line in _lines_in(alphabet, peeled.text):
            if _is_sensible(line, peeled, is_punctuated):
                remarks = filter(None, [*peeled.remarks, line.comment])
                yield Reading(line._replace(comment="; ".join(remarks) or line.comment), peeled)


def _lines_in(alphabet: str, text: str) -> Iterator[Line]:
    """`Bord: 5D` is a move if somebody is called Bord, and otherwise the table."""
    try:
        yield (line := read_peeled(alphabet, text))
    except ParseError:
        return
    except LineError:
        line = None
    if (line is None or isinstance(line.statement, Move)) and head_in(visible(text)):
        with suppress(ParseError, LineError):
            yield read_peeled(alphabet, text, keyword_first=True)


def attempts(text: str) -> Iterator[tuple[Peeled, bool]]:
    """The texts to try, each with whether it has been given a colon."""
    if len(text) > LONGEST:
        return
    # A mark of direction often stands before the time in a chat.
    front = len(text) - len(text.lstrip("\u200e\u200f\ufeff"))
    for peeled in peelings(" " * front + text[front:]):
        said = peeled.text
        if keyword_of(said) == "players" and "cells" in peeled.wrappings:
            said = _cells_as_names(text, said)
            if not said:
                continue
        yield peeled._replace(text=said), False
        if ":" not in _TIME_OF_DAY.sub("", said.partition("#")[0]) or keyword_of(said):
            for gap in islice(_GAP.finditer(said.partition("#")[0]), _LONGEST_LABEL):
                if ":" in said[: gap.start()]:
                    break
                at = gap.start(1) if gap[1] else gap.start()
                yield peeled._replace(text=f"{said[:at]}:{said[at + 1 :]}"), True


def _cells_as_names(text: str, said: str) -> str:
    """In `Players;Anna Berg;Bo`, the first cell holds the keyword and each other one a name.

    Nothing comes of `Berg, Anna; Dahl, Bo`, since a comma there may be inside a name.
    """
    keyword = len(said) - len(said.lstrip()) + len(keyword_as_written(said))
    names = len(said) - len(said[keyword:].lstrip(" \t:;"))
    ends = (found.start() for found in re.finditer(r"[;,\t][\s;,]*(?=[^\s;,])", text))
    joints = {at for at in ends if at > names and said[at].isspace()}
    if joints and "," in said:
        return ""
    listed = "".join("," if at in joints else said[at] for at in range(names, len(said)))
    return said[:keyword] + ":".ljust(names - keyword)[: names - keyword] + listed


def read_peeled(alphabet: str, text: str, keyword_first: bool = False) -> Line:
    spend_on_a_line(STEPS_TO_PARSE + 2 * len(text))
    if not visible(text.partition("#")[0]).strip():
        return Line(COMMENT, (), comment_text(text) if "#" in text else None)
    return line_of(alphabet, *parse_line(text, True, keyword_first))


def _is_sensible(line: Line, peeled: Peeled, is_punctuated: bool) -> bool:
    statement = line.statement
    if has_an_ending(line) or doubt_among(peeled.remarks, line):
        return False
    if isinstance(statement, Tag) and statement.name == "Players":
        return _are_names(line.labels, is_tag=keyword_of(peeled.text) == "players")
    if isinstance(statement, Points) and statement.kind == "start" and is_punctuated:
        return not _TIME_OF_DAY.search(peeled.text)
    is_guessed = is_punctuated and isinstance(statement, Move)
    return not (is_guessed and any(map(is_of_a_move, line.labels)))


def has_an_ending(line: Line) -> bool:
    """Whether a setting's value has taken in a full stop, a remark or empty cells."""
    tag = line.statement
    return isinstance(tag, Tag) and tag.name in _SETTINGS and tag.value.endswith((*'.);,"',))


def _are_names(names: tuple[str, ...], is_tag: bool) -> bool:
    """Not `Bo.`, nor either end of `Club night - Anna vs Bo (friendly)`."""
    has_a_remark = names[-1].endswith(")") and not names[0].endswith(")")
    is_a_title = has_a_remark or any(re.search(r" [-–—] ", name) for name in names)
    return not re.search(r"[^\W\d_]{2}\.$", names[-1]) and (is_tag or not is_a_title)


def doubt_among(remarks: tuple[str, ...], line: Line) -> str | None:
    """The first remark that may change what the line says, and so is more than a comment."""
    is_points = isinstance(line.then or line.statement, Points | Ruling)
    for remark in remarks:
        is_a_statement = english_keyword_of(remark) in _NO_REMARKS or _is_a_nordic_claim(remark)
        # Points may be put in another order: (Bo), (to Bo), (or 4-7).
        names_a_side = not line.labels and re.search(r"\b[^\W\d_a-zåäöæø]", remark)
        if is_a_statement or _may_change_a_move(remark) or _is_one_of(remark, "typed", *_UNSURE):
            return remark
        if is_points and _is_one_of(remark, "rulings", "void"):
            return remark
        if is_points and (names_a_side or re.search(r"\d\s*[-–:,]\s*\d|\w \d+, ", remark)):
            return remark
    return None


def _is_one_of(remark: str, section: str, *english: str) -> bool:
    """Whether the whole remark is one of these words, in any language."""
    said = remark.lower().strip(" ?!.")
    return said in english or (may_be_nordic(said) and in_english(section, said) in english)


def _is_a_nordic_claim(remark: str) -> bool:
    """`(poeng 7-4)`, but not `(Point var sen)`."""
    return keyword_of(remark) in _NO_REMARKS and bool(re.search(r"[:0-9]", remark))


def _may_change_a_move(remark: str) -> bool:
    """`(or 4H)`, `(4H?)`, `(?)`, `(takes 9D)`, `(builds 9)`, `(and 2S)`."""
    said = remark.replace("?", " ").strip()
    if not said or ("?" in remark and cards_in_text(said)):
        return "?" in remark
    nordic = may_be_nordic(said)
    of_a_move = "CARD", "TAKES", "BUILDS", "WITH", "AND", "NUMBER"
    if nordic:
        said = re.sub(rf"(?i)\b{word('typed', *_HEDGES)}", " ", said).strip()
    rest = terminal(*of_a_move, typed=True, nordic=nordic).sub(" ", said)
    is_about_cards = cards_in_text(said) or terminal("TAKES", "BUILDS", nordic=nordic).match(said)
    return bool(is_about_cards) and set(re.findall(r"\w+", rest.lower())) <= set(_HEDGES)


def cards_in_text(text: str) -> list[re.Match[str]]:
    """The cards in free text. Two letters that are not both capitals are taken for a word."""
    return [
        found
        for found in terminal("CARD", typed=True, nordic=may_be_nordic(text)).finditer(text)
        if not text[: found.start()][-1:].isalnum()
        and not text[found.end() :][:1].isalpha()
        and (found[0].isupper() or not found[0].isalpha() or _is_in_nordic_words(found[0]))
    ]


def _is_in_nordic_words(card: str) -> bool:
    """`spK` and `ruterdame`, but not a name such as Kle."""
    return bool(card_in_words().fullmatch(card)) and (len(card) > 4 or card[2].isupper())


def is_of_a_move(label: str) -> bool:
    """Whether what stands where a name should holds a card, or the verb of a move."""
    verb = terminal("TAKES", "TRAILS", "BUILDS", "PLAYS", typed=True)
    words = label.split()
    if cards_in_text(label) or any(map(verb.fullmatch, words[1:] or words)):
        return True
    # With a capital it is a name: Tar, or Anna Bygger.
    verbs = word("moves", "takes", "trails", "builds"), word("typed", "plays")
    return any(re.fullmatch("|".join(verbs), each) for each in words[1:] or words)


def with_names_apart(text: str) -> str:
    """A Players line with commas for the `and`, `vs`, dashes and tabs between its names."""
    head, colon, names = text.partition(":")
    start = len(names) - len(names.lstrip())
    parted = _BETWEEN_NAMES.sub(_comma, names[start:])
    if parted == names[start:] or not english_keyword_of(head):
        # The Ja of Kim Ja Young is a name, if anything else parts the names.
        joiner = rf"\s{word('typed', 'and', 'versus')}\s"
        parted = re.sub(joiner, _comma, parted)
        parted = parted if "," in parted else re.sub(joiner, _comma, parted, flags=re.IGNORECASE)
    return head + colon + names[:start] + parted


def _comma(found: re.Match[str]) -> str:
    return ",".ljust(len(found[0]))
