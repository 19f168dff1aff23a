"""Running totals in a Score line are never added up in silence."""

import pytest

from casino_notation import parse
from referee import judge


@pytest.mark.parametrize(
    ("second", "status", "totals"),
    [
        ("12-10", "invalid", (7, 4)),
        ("12-10\nRuling: stands", "unverified", (19, 14)),
        ("9-6", "unverified", (16, 10)),
        ("19-3", "unverified", (26, 7)),
    ],
)
def test_a_score_that_may_be_a_running_total_is_asked_about(second, status, totals):
    text = f"Players: A, B\nRules: swedish\nDeal 1\nScore: 7-4\nDeal 2\nScore: {second}"
    verdict = judge(parse(text)[0])
    assert (verdict.status, verdict.totals) == (status, totals)
