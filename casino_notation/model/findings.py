"""A finding: something that is wrong with a record, or worth knowing about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, Self

from ..messages.language import _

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


def with_place(finding: Finding) -> str:
    if finding.line:
        return _("line {line}: {message}", line=finding.line, message=finding.message)
    if finding.pointer:
        return f"{finding.pointer}: {finding.message}"
    return _("the record: {message}", message=finding.message)


class UnreadableError(ValueError):
    """Raised for a game that cannot be written, because part of it could not be read."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return with_place(self.findings[0])


class Objection(Exception):
    """What the reader has against a line, a row or a file. It becomes a finding at its place."""

    def __init__(
        self,
        message: str,
        hint: str | None = None,
        details: tuple[str, ...] = (),
        code: str = "syntax",
    ) -> None:
        super().__init__(message)
        self.message, self.hint, self.details, self.code = message, hint, details, code
        self.span: tuple[int, int] | None = None

    def at(self, span: tuple[int, int] | None) -> Self:
        """Says which part of the line to underline. Otherwise it is all of it."""
        self.span = span
        return self

    def finding(self, line: int | None, source: str = "", severity: Severity = "error") -> Finding:
        span = self.span or (0, len(source))
        return Finding(
            self.code,
            self.message,
            severity=severity,
            hint=self.hint,
            line=line,
            column=None if line is None else span[0] + 1,
            source=source,
            span=span,
            details=self.details,
        )


class NoSuchCard(Objection):
    """The game's alphabet lacks a card that the grammar takes."""


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity == "error"]
