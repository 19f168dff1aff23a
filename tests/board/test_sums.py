import pytest
from support import text_of

from referee.board.recording import Recording
from referee.board.sums import rescoring

SCORED = "Deal 1 / Score: 7-4 / Deal 2 / Score: 8-3 / Deal 3"
BEGUN = "Table: 2C 4S AC QD / Anna: 5D"


@pytest.mark.parametrize(
    ("lines", "is_stale"),
    [
        (f"{SCORED} / Score: 6-5 / Result: 22-11", True),
        (f"{SCORED} / Score: 7-4 / Result: 22-11", False),
        (f"{SCORED} / {BEGUN} / Result: 22-11", False),
        (f"Rules: finnish / Start: 13-6 / Deal 3 / {BEGUN} / Result: 16-6", True),
    ],
)
def test_only_a_result_that_no_longer_holds_is_taken_away(lines, is_stale):
    recording = Recording(text_of(lines))
    stale = {"scores": [], "edits": {str(len(recording.lines)): None}}
    assert rescoring(recording) == (stale if is_stale else None)
