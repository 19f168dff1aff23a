"""A finding: something that is wrong with a record, or worth knowing about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from ..messages.files import with_place
from ..messages.problems import Problem

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Finding:
    """One remark on a record, with its place.

    `line` and `column` count from 1, in characters of the user's file. For JSON input they are
    None and `pointer` is a JSON Pointer. `deal` is the deal's number and `move` counts from 1.
    """

    code: str
    message: str
    severity: Severity = field(default="error", kw_only=True)
    hint: str | None = field(default=None, kw_only=True)
    line: int | None = field(default=None, kw_only=True)
    column: int | None = field(default=None, kw_only=True)
    pointer: str | None = field(default=None, kw_only=True)
    deal: int | None = field(default=None, kw_only=True)
    move: int | None = field(default=None, kw_only=True)
    #: The line as written, and the part of it to underline, as a slice.
    source: str = field(default="", kw_only=True)
    span: tuple[int, int] = field(default=(0, 0), kw_only=True)
    #: Lines of evidence: the table, the hand, the count.
    details: tuple[str, ...] = field(default=(), kw_only=True)
    #: The cards concerned, in English letters.
    cards: tuple[str, ...] = field(default=(), kw_only=True)


class UnreadableError(ValueError):
    """Raised for a game that cannot be written, because part of it could not be read."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        first = self.findings[0]
        return with_place(first.message, first.line, first.pointer)


class LineError(Exception):
    """A line cannot be read. The reader turns this into a finding and goes on."""

    def __init__(self, problem: Problem, span: tuple[int, int] | None = None) -> None:
        super().__init__(problem)
        self.problem, self.span = problem, span


def finding_of(
    problem: Problem,
    severity: Severity = "error",
    *,
    line: int | None = None,
    pointer: str | None = None,
) -> Finding:
    """Words a problem that has no text to underline: it is about a whole file, or about JSON."""
    message, hint, details = problem.words()
    column = None if line is None else 1
    return Finding(
        problem.code,
        message,
        severity=severity,
        hint=hint,
        line=line,
        column=column,
        pointer=pointer,
        details=details,
    )


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity == "error"]
