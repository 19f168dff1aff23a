"""The ways to read a line that is typed freely: peeled, given its colon, and parsed again."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import NamedTuple

from ..model import Move, Points, Ruling, Tag, Word
from ..text.names import Seating
from ..text.nordic import head_in, may_be_nordic, word
from ..text.parser import (
    Parsed,
    ParseError,
    english_keyword_of,
    keyword_as_written,
    keyword_of,
    terminal,
    visible,
)
from ..text.sayings import STEPS_TO_PARSE, Saying
from ..text.statements import comment_text
from ..text.words import in_english
from ..work import spend_on_a_line
from .grammar import TYPED, cards_in_text, in_notation
from .pads import is_numbered_with_points, may_be_of_a_pad, pad_statements, versus
from .wrappings import Peeled, peelings

#: A longer line is read only as the notation has it.
LONGEST = 300
_LONGEST_LABEL = 5  # in words, with a move number or a keyword
_GAP = re.compile(r"(?<=\S)(?:\s+([-–—])(?=\s)|\s)(?=\s*\S)")
_BETWEEN_NAMES = re.compile(r"(?i)\s(?:and|vs?\.?|versus|[-–—])\s|&|(?<=\S) *\t(?=\s*\S)")
_NO_REMARKS = ("ruling", "score", "total", "result", "winner")
_HEDGES = ("or", "maybe", "also")
_UNSURE = ("maybe", "perhaps", "unsure", "not sure", "i think")
_TIME_OF_DAY = re.compile(r"[0-2]?[0-9]:[0-5][0-9]")


class Reading(NamedTuple):
    #: `Deal 1: 7-4` is two statements, and most lines are one.
    sayings: list[Saying]
    #: What was parsed, and what had been peeled off to get it.
    peeled: Peeled = Peeled("")
    is_of_a_pad: bool = False

    @property
    def rule(self) -> str:
        return self.sayings[0].rule


def make_a_game(sayings: Sequence[Saying]) -> bool:
    """Whether they are those of `Nora beat Tom 21-9`: the players, the result and the winner."""
    return len(sayings) == 3


def readings(text: str, seating: Seating | None) -> Iterator[Reading]:
    """Each way in which a line makes statements, likeliest first. Their labels may fit nobody."""
    yield from pad_readings(text, seating)
    for peeled, is_punctuated in attempts(text):
        for reading in _readings_of(peeled):
            if _is_sensible(reading, is_punctuated):
                yield reading


def pad_readings(text: str, seating: Seating | None) -> Iterator[Reading]:
    for peeled, _ in attempts(text) if may_be_of_a_pad(text[:LONGEST]) else ():
        if (reading := read_as_a_pad(peeled, seating)) and _is_sensible(reading, False):
            yield reading


def read_as_a_pad(peeled: Peeled, seating: Seating | None) -> Reading | None:
    spend_on_a_line(STEPS_TO_PARSE + 2 * len(peeled.text))
    statements = pad_statements(peeled.text, seating)
    return _reading(statements, peeled)._replace(is_of_a_pad=True) if statements else None


def _readings_of(peeled: Peeled) -> Iterator[Reading]:
    """`Bord: 5D` is a move if somebody is called Bord, and otherwise the table."""
    with suppress(ParseError):
        yield (reading := read_peeled(peeled))
        if isinstance(reading.sayings[0].statement, Move) and head_in(visible(peeled.text)):
            yield read_peeled(peeled, keyword_first=True)


def read_peeled(peeled: Peeled, keyword_first: bool = False) -> Reading:
    """Raises `ParseError`."""
    text = peeled.text
    spend_on_a_line(STEPS_TO_PARSE + 2 * len(text))
    if visible(text.partition("#")[0]).strip():
        statements = in_notation(*TYPED.parse(text, keyword_first))
    else:
        statements = [("comment", [Word("COMMENT", text, 0, len(text))] if "#" in text else [])]
    return _reading(statements, peeled)


def _reading(statements: list[Parsed], peeled: Peeled) -> Reading:
    """The remarks in brackets and any comment become one comment, on the first statement."""
    comments = [w.text for _, words in statements for w in words if w.kind == "COMMENT"]
    statements = [(rule, [w for w in words if w.kind != "COMMENT"]) for rule, words in statements]
    if comments or any(peeled.remarks):
        said = "; ".join(filter(None, [*peeled.remarks, *map(comment_text, comments)]))
        statements[0][1].append(Word("COMMENT", f"# {said}", 0, len(peeled.text)))
    return Reading([Saying.of(*statement) for statement in statements], peeled)


def fits(saying: Saying, seating: Seating | None) -> bool:
    """Whether a statement is right as it stands, as far as the reader can tell."""
    statement = saying.statement
    if isinstance(statement, Tag) and statement.name != "Teams":
        return not _has_an_ending(saying)
    if not saying.labels:
        return True
    if seating is None and isinstance(statement, Move):
        return not any(map(head_in, saying.labels))  # Dato: ?
    # More labels in a ruling may be the words of its reason.
    labels = saying.labels[:2] if isinstance(statement, Ruling) else saying.labels
    return seating is None or seating.knows(labels)


def fitting(text: str, seating: Seating | None) -> Iterator[Reading]:
    """The readings whose labels fit the players."""
    for reading in readings(text, seating):
        if all(fits(saying, seating) for saying in reading.sayings):
            yield reading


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


def _is_sensible(reading: Reading, is_punctuated: bool) -> bool:
    first, peeled = reading.sayings[0], reading.peeled
    if not all(saying.line for saying in reading.sayings):
        return False
    if _has_an_ending(first) or doubt_in(reading):
        return False
    if first.rule == "players":
        return _are_names(first.labels, is_tag=keyword_of(peeled.text) == "players")
    if first.rule == "starting_totals" and is_punctuated:
        return not _TIME_OF_DAY.search(peeled.text)
    is_guessed = is_punctuated and isinstance(first.statement, Move)
    return not (is_guessed and any(map(is_of_a_move, first.labels)))


def _has_an_ending(saying: Saying) -> bool:
    """Whether a setting's value has taken in a full stop, a remark or empty cells."""
    tag = saying.statement
    return isinstance(tag, Tag) and saying.rule == "setting" and tag.value.endswith((*'.);,"',))


def _are_names(names: tuple[str, ...], is_tag: bool) -> bool:
    """Not `Bo.`, nor either end of `Club night - Anna vs Bo (friendly)` or `Eva won 21-3 v Bo`."""
    has_a_remark = names[-1].endswith(")") and not names[0].endswith(")")
    is_a_title = has_a_remark or any(re.search(r" [-–—] | \d\d?[-–]\d\d?\b", n) for n in names)
    return not re.search(r"[^\W\d_]{2}\.$", names[-1]) and (is_tag or not is_a_title)


def doubt_in(reading: Reading) -> str | None:
    """The first remark that may change what the line says, and so is more than a comment."""
    is_points = any(isinstance(each.statement, Points | Ruling) for each in reading.sayings)
    has_labels = any(each.labels for each in reading.sayings)
    for remark in reading.peeled.remarks:
        is_a_statement = english_keyword_of(remark) in _NO_REMARKS or _is_a_nordic_claim(remark)
        # Points may be put in another order: (Bo), (to Bo), (or 4-7).
        names_a_side = not has_labels and re.search(r"\b[^\W\d_a-zåäöæø]", remark)
        if is_a_statement or _may_change_a_move(remark) or is_one_of(remark, "typed", *_UNSURE):
            return remark
        if is_points and is_one_of(remark, "rulings", "void"):
            return remark
        is_only_points = reading.rule == "comment" and re.search(r"\d\s*[-–]\s*\d", remark)
        if (reading.is_of_a_pad or is_only_points) and _takes_it_back().search(remark):
            return remark
        if is_only_points and _is_of_a_pad(remark):  # (Round 3: 4-7)
            return remark
        if is_points and (names_a_side or re.search(r"\d\s*[-–:,]\s*\d|\w \d+, ", remark)):
            return remark
    return None


def _is_of_a_pad(remark: str) -> bool:
    is_read = may_be_of_a_pad(remark) and pad_statements(remark, None)
    return bool(is_read) or is_numbered_with_points(remark, None)


def is_one_of(remark: str, section: str, *english: str) -> bool:
    """Whether the whole remark is one of these words, in any language."""
    return in_english(section, remark.strip(" ?!.:")) in english


@cache
def _takes_it_back() -> re.Pattern[str]:
    english = r"wrong|correction|should be|(?:does not|doesn.t) count"
    return re.compile(rf"(?i)(?<!\w)(?:(?:{english})\b|{word('outcomes', 'wrong', 'correction')})")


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
    rest = TYPED.terminal(*of_a_move, nordic=nordic).sub(" ", said)
    is_about_cards = cards_in_text(said) or terminal("TAKES", "BUILDS", nordic=nordic).match(said)
    return bool(is_about_cards) and set(re.findall(r"\w+", rest.lower())) <= set(_HEDGES)


def is_of_a_move(label: str) -> bool:
    """Whether what stands where a name should holds a card, or the verb of a move."""
    verb = TYPED.terminal("TAKES", "TRAILS", "BUILDS", "PLAYS")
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
    if ("&" not in names) and (teams := _two_teams().fullmatch(names)):
        one, between, other = teams.groups()
        return head + colon + one + ",".ljust(len(between)) + other
    parted = _BETWEEN_NAMES.sub(_comma, names[start:])
    if parted == names[start:] or not english_keyword_of(head):
        # The Ja of Kim Ja Young is a name, if anything else parts the names.
        joiner = rf"\s{word('typed', 'and', 'versus')}\s"
        parted = re.sub(joiner, _comma, parted)
        parted = parted if "," in parted else re.sub(joiner, _comma, parted, flags=re.IGNORECASE)
    return head + colon + names[:start] + parted


@cache
def _two_teams() -> re.Pattern[str]:
    """`Kari og Ola mot Gro og Per` is two sides."""
    team = rf"[^,]+\s(?:and|{word('typed', 'and')})\s[^,]+"
    return re.compile(rf"({team})({versus()})({team})")


def _comma(found: re.Match[str]) -> str:
    return ",".ljust(len(found[0]))
