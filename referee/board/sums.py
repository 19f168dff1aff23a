"""The lines that the referee adds to a record that is being kept: each Score, and the Result."""

from itertools import takewhile

from casino_notation.json.writer import Json
from casino_notation.model import ENDS, Entry, Points, Ruling
from casino_notation.model.findings import errors_in

from ..game.totals import added, less, may_stop_in_mid_deal
from .lines import closing_lines
from .recording import Recording, last_line


def settled(recording: Recording) -> Recording:
    """With the Score of each deal that has ended, and the Result of a game that has."""
    if recording.verdict.rules is None or recording.verdict.cut_short:
        return recording
    recording = _without_overruled_result(recording)
    if recording.results:
        return recording
    lines = recording.lines.copy()
    # After a deal with no score, it is not known what the later ones were played for.
    known = takewhile(
        lambda deal: deal.basis != "unscored" and not deal.possible_points, recording.verdict.deals
    )
    for deal in reversed(list(known)):
        if deal.basis in ("moves", "piles") and deal.claimed_points is None:
            score = recording.line_for(Entry(Points("score", deal.points or ())))
            lines[last_line(deal) : last_line(deal)] = [""] * (deal.basis == "moves") + [score]
    if not overrun_line(recording):
        lines += _closing(recording)
    return recording if lines == recording.lines else Recording("\n".join(lines))


def rescoring(recording: Recording) -> Json | None:
    """The edits that renew each Score that differs, and take away a result that has gone stale.

    None removes a line.
    """
    verdict = recording.verdict
    wrong = {f.line for f in errors_in(verdict.findings) if f.code == "score-mismatch"}
    edits: dict[int, str | None] = {}
    scores, by_the_old = [], verdict.totals
    for deal in takewhile(lambda deal: deal.basis != "unscored", verdict.deals):
        stale = [entry for entry in deal.record.named("score") if entry.line in wrong]
        points, claimed = deal.points, deal.claimed_points
        if not (stale and points and claimed and deal.counted and deal.basis != "ruling"):
            continue
        for entry in stale:
            edits[entry.line] = recording.line_for(
                entry._replace(statement=Points("score", points))
            )
        scores.append({"deal": deal.number, "points": list(points)})
        by_the_old = less(added(by_the_old, claimed), points)
    # `settled` writes the new Result. One that does not add up the old Scores is a real claim.
    ends = [e.line for d in verdict.deals for e in d.record.others if e.statement.kind in ENDS]
    codes = {f.code for f in errors_in(verdict.findings) if f.line in ends}
    may_stop = verdict.rules and may_stop_in_mid_deal(verdict.rules)
    is_stale = verdict.claimed_totals == by_the_old if scores else "result-mismatch" in codes
    if is_stale or (may_stop and "missing-moves" in codes):  # a win in mid-deal no longer holds
        edits |= dict.fromkeys(ends)
    if not edits:
        return None
    return {"scores": scores, "edits": {str(line): text for line, text in edits.items()}}


def overrun_line(recording: Recording) -> int | None:
    """The Deal line from which play goes on although the game is over."""
    headings = {deal.heading.line for deal in recording.game.deals}
    late = (f.line for f in recording.verdict.findings if f.code == "play-after-end")
    return next((line for line in late if line in headings), None)


def own_results(recording: Recording) -> list[int]:
    """The Result and Winner lines, if they only say what the rest of the record does."""
    numbers = [entry.line for entry in recording.results]
    if not numbers:
        return []
    rest = _without(recording, numbers)
    is_the_sum = _closing(rest)[:1] == [recording.lines[numbers[0] - 1]]
    names_no_other = recording.verdict.claimed_winner in (None, rest.verdict.winner)
    return numbers if is_the_sum and names_no_other and len(numbers) < 3 else []


def _closing(recording: Recording) -> list[str]:
    game, verdict = recording.game, recording.verdict
    rules, totals = verdict.rules, verdict.standing
    if not (rules and totals and totals.finished and verdict.totals_complete and game.sides[1:]):
        return []
    return list(map(recording.line_for, closing_lines(game, rules, totals, verdict.ending)))


def _without(recording: Recording, numbers: list[int]) -> Recording:
    kept = (text for number, text in enumerate(recording.lines, 1) if number not in numbers)
    return Recording("\n".join(kept))


def _without_overruled_result(recording: Recording) -> Recording:
    """A ruling may change the referee's own Result. Any other is somebody's claim, and stays."""
    results = recording.results
    rulings = (e.line for e in recording.game.entries() if isinstance(e.statement, Ruling))
    later = next((line for line in rulings if line > results[0].line), None) if results else None
    if later is None:
        return recording
    own = own_results(Recording("\n".join(recording.lines[: later - 1])))
    return _without(recording, own) if own else recording
