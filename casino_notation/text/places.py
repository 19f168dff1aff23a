"""Finds the part of a line that a finding is about."""

from collections.abc import Sequence

from ..messages.problems import Problem
from ..model import Cards, Entry, Item, Naming, Pile, Stack, StandingBuild, Tag, Word
from ..model.findings import Finding, Severity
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


def finding_for(
    entry: Entry,
    problem: Problem,
    span: tuple[int, int] | None = None,
    severity: Severity = "error",
) -> Finding:
    """Words a problem with a line. Without a span, all of the line is underlined."""
    words = problem.words()
    span = span or whole(entry.said)
    return finding_at(entry, span, problem.code, words.message, words.hint, severity)


def finding_at(
    entry: Entry,
    span: tuple[int, int],
    code: str,
    message: str,
    hint: str | None = None,
    severity: Severity = "error",
) -> Finding:
    return Finding(
        code,
        message,
        severity=severity,
        hint=hint,
        line=entry.line,
        column=span[0] + 1,
        source=entry.text,
        span=span,
    )
