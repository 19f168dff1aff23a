"""Finds the rulings on a deal that change nothing, so that none is ignored in silence."""

from collections.abc import Iterator, Sequence

from casino_notation.messages.language import _
from casino_notation.model import Entry, Points
from referee.messages.remarks import Remark
from referee.messages.voice import Voice, score_text

from ..play.deal_record import DealRecord, points_in, rulings_in
from ..play.replay import Replay


def idle_pardons(
    record: DealRecord, replay: Replay | None, basis: str, found: list[Remark]
) -> Iterator[Remark]:
    """Each `stands` that pardons none of the deal's errors, and has not been refused."""
    used = {remark.entry.line for remark in found if remark.pardoned}
    refused = {remark.entry.line for remark in found if remark.code == "bad-ruling"}
    for entry in record.entries:
        ruling = record.pardons.get(entry.line)
        if not ruling or entry.line in used or ruling.line in refused:
            continue
        if why := _why_idle(entry, replay, basis, record.say):
            yield Remark(ruling, "idle-ruling", *why)
        else:
            line = record.say.line("Ruling: move 5 stands")
            said = _("the move that this lets stand breaks no rule")
            hint = _('for another move, write "{line}", counting from 1', line=line)
            yield Remark(ruling, "bad-ruling", said, hint)


def score_cut_short(record: DealRecord) -> Remark | None:
    """For a deal that is cut short: the ruling which keeps a Score above it from counting."""
    ending = next(entry for entry, ruling in rulings_in(record.others) if ruling.ends_game)
    say, keywords = record.say, record.say.keywords
    for entry in record.named("score"):
        if entry.line < ending.line and any(points := points_in(entry).points):
            said = _("this cuts the deal short, so the {Score} above it does not count", **keywords)
            return Remark(ending, "idle-ruling", said, _make_them_count(points, say))
    return None


def _make_them_count(points: Sequence[int], say: Voice) -> str:
    line = say.line("Ruling: score {points}", points=score_text(points))
    return _('to make these points count, write "{line}"', line=line)


def _why_idle(
    entry: Entry, replay: Replay | None, basis: str, say: Voice
) -> tuple[str, str] | None:
    """A message and a hint. None for a move that was judged, and found right."""
    lines = {"void": say.line("Ruling: void"), "score": say.line("Ruling: score")}
    set_the_score = _('to set the points of the deal, write "{score}" and the points', **lines)
    if replay is None:
        said = _("this changes nothing: the game was over before this deal")
        return said, _('to strike the deal out, write "{line}"', line=lines["void"])
    if isinstance(entry.statement, Points):
        if basis == "ruling":
            said = _("this changes nothing: another ruling sets the score of this deal")
            return said, _('change the points in "{score}" instead', **lines)
        if basis == "claim":
            said = _("this changes nothing: the {Score} counts as claimed anyway", **say.keywords)
            return said, set_the_score
        said = _(
            "this changes nothing: the deal cannot be scored, so there is no count to overrule"
        )
        return said, _make_them_count(entry.statement.points, say)
    stop, moves = replay.stop, replay.record.moves
    if stop and entry.line >= stop.entry.line:
        said = _("this changes nothing: a move cannot stand once the cards no longer add up")
        if not any(move is stop.entry for move in moves):
            return said, _('write "{void}", or "{score}" and the points', **lines)
        lines["back"] = say.line("Ruling: back {moves}", moves=len(moves) - stop.state.moves_made)
        return said, _(
            'write "{back}" after the last move, "{void}", or "{score}" and the points', **lines
        )
    if replay.gap and entry.line >= replay.gap.line:
        said = _("this changes nothing: the play is not judged after a move that was missed")
        return said, set_the_score
    return None
