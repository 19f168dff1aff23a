"""The frames that the page and the published site draw."""

from support import verdict_of

from referee.reports.frames import deals_with_frames


def test_the_points_so_far_hold_a_penalty_from_before_the_first_deal():
    verdict = verdict_of("Start: 5-3 / Ruling Anna: -2 / Deal 2 / Table: 7H 2S KD 6C / 9S trails")
    [(_deal, frames)] = deals_with_frames(verdict)
    assert [frame["totals"] for frame in frames] == [[3, 3], [3, 3]]
