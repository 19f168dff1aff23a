"""Finds the part of a line that a finding is about."""

from collections.abc import Sequence

from ..model import Cards, Entry, Item, Naming, Pile, Stack, StandingBuild, Tag, Word
from ..model.findings import Finding, Objection, Severity
from .parser import NAME_TERMINALS, ParseError, parse_line
from .statements import item_of

#: What to underline: a card, a build such as `[9]`, a terminal of the grammar by name, the line
#: up to a build's value, or (None) what the statement says after its label.
Focus = Item | str | None
ANNOUNCEMENT = "announcement"


def words_of(entry: Entry) -> Sequence[Word]:
    """Raises `ParseError` for a line that could not be read."""
    is_no_move = isinstance(entry.statement, Cards | Pile | StandingBuild | Naming | Tag)
    return entry.words or parse_line(entry.said, keyword_first=is_no_move)[1]


def whole(text: str) -> tuple[int, int]:
    return len(text) - len(text.lstrip()), len(text.rstrip())


def span_of(entry: Entry, alphabet: str, focus: Focus = None) -> tuple[int, int]:
    try:
        words = [word for word in words_of(entry) if word.kind != "COMMENT"]
    except ParseError:
        return whole(entry.said)
    kinds = [word.kind for word in words]
    said = words[kinds.index("COLON") + 1 :] if "COLON" in kinds else words
    said = [word for word in said if word.kind != "MOVE_NUMBER"] or words
    if focus == ANNOUNCEMENT and "WITH" in kinds:
        said = said[: [word.kind for word in said].index("WITH")]
    elif matches := [word for word in words if _is(word, focus, alphabet)]:
        return matches[-1].start, matches[-1].end
    return min(word.start for word in said), max(word.end for word in said)


def _is(word: Word, focus: Focus, alphabet: str) -> bool:
    if isinstance(focus, Stack | int):
        return word.kind in ("CARD", "STACK") and item_of(word.text, alphabet) == focus
    return word.kind == focus or (focus == "LABEL" and word.kind == "QUOTED")


def label_span(entry: Entry, index: int) -> tuple[int, int]:
    """Where one of the labels or names on a line stands."""
    names = [word for word in words_of(entry) if word.kind in NAME_TERMINALS]
    return names[index].start, names[index].end


def finding_for(entry: Entry, objection: Objection, severity: Severity = "error") -> Finding:
    span = objection.span or whole(entry.said)
    return objection.at(span).finding(entry.line, entry.text, severity)


class Findings(list[Finding]):
    """Those of one game, while it is being read."""

    def report(self, entry: Entry, objection: Objection, severity: Severity = "error") -> None:
        self.append(finding_for(entry, objection, severity))
