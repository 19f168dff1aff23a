"""The findings of one game while it is being read."""

from dataclasses import replace

from ..messages.problems import Problem
from ..messages.quoting import quoting
from ..model import Entry
from ..model.findings import Finding, Severity
from .places import finding_for


class Findings(list[Finding]):
    """Keeps each one's problem, to word it at the end in the language and letters of the game."""

    def __init__(self) -> None:
        self.problems: dict[Finding, Problem] = {}

    def report(
        self,
        entry: Entry,
        problem: Problem,
        span: tuple[int, int] | None = None,
        severity: Severity = "error",
    ) -> None:
        self.append(finding_for(entry, problem, span, severity))
        self.problems[self[-1]] = problem

    def worded(self, language: str, alphabet: str) -> tuple[Finding, ...]:
        """In the order of their lines."""
        if not self:
            return ()
        with quoting(language, alphabet):
            return tuple(map(self._worded, sorted(self, key=lambda finding: finding.line or 0)))

    def _worded(self, finding: Finding) -> Finding:
        words = self.problems[finding].words()
        return replace(finding, message=words.message, hint=words.hint, details=words.details)
