"""Rulings, claims, gaps, piles and Start, mixed into games whose outcome is known."""

import re

import pytest
from support import conforms, verdict_of
from support.evenings import standings_from
from support.invariants import check_round_trip
from support.irregular import NAMES, Story, damaged_deal, judged, outcome, seeds, sound_deal

from casino_notation import to_dict
from casino_notation.model.findings import errors_in
from referee import dispute
from referee.judging.verdict_json import VERDICT
from referee.reports.summary import result_text


def table_of(verdict):
    return standings_from([verdict])


def match_points(story):
    each = 1 if story.winner is None else 2
    names = (" & ".join(NAMES[seat] for seat in seats) for seats in story.sides)
    return {name: each * (side in story.leaders) for side, name in enumerate(names)}


def counted(table):
    return {row["name"]: row["match_points"] for row in table["standings"]}


@pytest.mark.parametrize("seed", seeds(100))
def test_the_verdict_is_the_true_outcome(seed):
    story = Story(seed).tell(sound_deal)
    verdict = judged(story.text)
    assert [(error.line, error.message) for error in errors_in(verdict.findings)] == []
    assert outcome(verdict) == story.outcome
    assert counted(table_of(verdict)) == match_points(story)
    if seed % 4 == 0:
        check_round_trip(verdict.game, verdict)
    if seed % 20 == 0:
        conforms(to_dict([verdict.game]), "record")
        conforms(VERDICT | {"games": [verdict.to_dict()]}, "verdict")
        conforms(table_of(verdict), "standings")


def edited(text, edits):
    lines = text.splitlines()
    for edit in edits:
        assert lines[edit["line"] - 1] == edit["was"]
        lines[edit["line"] - 1] = edit["text"] or ""
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("seed", seeds(8))
def test_an_open_ruling_gives_what_it_promises(seed):
    story = Story(seed).tell(damaged_deal)
    for fault in dispute(judged(story.text).game)["faults"]:
        for ruling in fault["rulings"]:
            verdict = judged(edited(story.text, ruling["edits"]))
            assert outcome(verdict) == (
                tuple(ruling["totals"]),
                ruling["finished"],
                ruling["winner"],
            )
            assert verdict.status == ruling["status"]
            assert result_text(verdict).lower() in ruling["message"].lower()
            assert "bad-ruling" not in [finding.code for finding in verdict.findings]


def stopped_on_time(story):
    """A game that is stopped between deals. The sheet has its totals, and some of its deals."""
    kept = story.random.choice([0, 0, 1, 2])
    for number in range(story.random.randint(1, 2)):
        if not story.finished:
            lines = [f"Deal {story.number}", *sound_deal(story)]
            story.lines += lines * (number < kept)
            if number == 0 and not (kept or story.finished) and min(story.totals) >= 0:
                story.tags += [f"Start: {story.written(story.totals)}"] * story.chance(0.3)
    if not story.finished:
        top = max(story.totals)
        story.finished, story.leaders = True, [s for s in story.all if story.totals[s] == top]
    story.lines.append(f"Result: {story.written(story.totals)}")
    # Where the order of the points has decided, a Result alone goes by rule 15.
    if story.winner is not None and (story.chance(0.5) or len(story.there([0] * 4)) > 1):
        story.lines[-1:] = story.lines[-1:] * story.chance(0.7)
        story.lines.append(f"Winner: {story.label(story.winner)}")
    return story


def by_the_hint(story, text, finding):
    """The record with the line that a hint names, filled in truly. None if it names none."""
    lines, hint = text.splitlines(), finding.hint or ""
    if "…" in hint:
        claim = lines[finding.line - 1].partition(":")[0]
        lines[finding.line - 1] = f"{claim}: {story.written(story.totals, by_label=True)}"
    elif "Winner line" in hint and story.winner is not None:
        lines.append(f"Winner: {story.label(story.winner)}")
    elif named := re.search(r'"(Ruling[^"]*)"', hint):
        lines.append(named[1])
    else:
        return None
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("seed", seeds(100))
def test_doing_what_a_hint_says_counts_no_wrong_result(seed):
    story = stopped_on_time(Story(seed))
    text = story.text
    for _ in range(3):
        verdict = judged(text)
        assert counted(table_of(verdict)) in ({}, match_points(story)), text
        mended = (by_the_hint(story, text, error) for error in errors_in(verdict.findings))
        text = next(filter(None, mended), text)


def test_a_game_that_the_spades_decided_is_not_hinted_into_a_draw():
    lines = "Rules: swedish / Start: 10-10 / Deal 3 / Score: 6-6 / Result: 16-16"
    [error] = errors_in(verdict_of(lines).findings)
    assert "Ruling" not in error.hint and "Winner: Anna" in error.hint
