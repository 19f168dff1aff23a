"""Runs the records in cases/, whose README gives their format."""

import re
import unicodedata
from dataclasses import replace

import pytest
from support import conforms, gist
from support.cases import CASES
from support.invariants import check_record

from casino_notation.files.sources import read_bytes
from referee import judge
from referee.judging import judge_by
from referee.judging.verdict_json import VERDICT

CARD = r"\b(10|[2-9AJQK])([SHDC])\b"
SAVED = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, big end first": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": lambda text: text.replace("\n", "\r").strip().encode(),
    "dos end of file": lambda text: text.encode() + b"\x1a",
    "capitals": lambda text: text.upper().encode(),
    "small letters": lambda text: text.lower().encode(),
    "wide spaces": lambda text: text.replace(": ", "\u2003:\t").replace(" ", "\xa0").encode(),
    "zero-width": lambda text: "\u200b".join(text).encode(),
    "minus signs": lambda text: text.replace("-", "\u2212").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "a title": lambda text: f"Club night: round 3\n\n{text}".encode(),
    "outlined suits": lambda text: re.sub(
        CARD, lambda m: "♤♡♢♧"["SHDC".index(m[2])] + m[1], text
    ).encode(),
}


def fits(statuses, case):
    pairs = zip(statuses, case.statuses, strict=True)
    return all(status in allowed.split("|") for status, allowed in pairs)


def verdicts_on(data):
    return [judge(game) for game in read_bytes(data)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_verdict(case):
    verdicts = verdicts_on(case.text.encode())
    assert fits([verdict.status for verdict in verdicts], case)
    last = verdicts[-1]
    found = [finding for verdict in verdicts for finding in verdict.findings]
    seen = {
        "totals": "-".join(map(str, last.totals)),
        "finished": "yes" if last.finished else "no",
        "winner": str(last.winner).lower(),
    }
    assert seen == {key: case.expect.get(key, value) for key, value in seen.items()}
    if "has" in case.expect:
        assert case.expect["has"] in [finding.code for finding in found]
    if "warns" in case.expect:
        assert "warning" in [finding.severity for finding in found]
    if case.errors:
        errors = [finding for finding in found if finding.severity == "error"]
        errors = errors[: len(case.errors)] if "maybe-more" in case.expect else errors
        assert [error.line for error in errors] == [line for line, _ in case.errors]
        assert all(e.code in allowed for e, (_, allowed) in zip(errors, case.errors, strict=True))
    conforms(VERDICT | {"games": [each.to_dict() for each in verdicts]}, "verdict")


@pytest.mark.parametrize(
    "case", [c for c in CASES if len(c.text) < 1500], ids=lambda case: case.name
)
def test_every_report_and_round_trip(case):
    assert fits(check_record(case.text.encode()), case)


@pytest.mark.parametrize("form", SAVED)
def test_files_as_people_save_them(form):
    for case in (case for case in CASES if "saved-forms" in case.expect):
        [saved], [plain] = verdicts_on(SAVED[form](case.text)), verdicts_on(case.text.encode())
        assert gist(saved) == gist(plain)


def test_leaving_out_the_notes_changes_nothing_else():
    def but_for_notes(verdict):
        return replace(verdict, findings=[f for f in verdict.findings if f.severity != "note"])

    for game in (game for case in CASES for game in read_bytes(case.text.encode())):
        assert but_for_notes(judge_by(game, with_notes=False)) == but_for_notes(judge(game))
