"""The score sheet: each deal by category, with the claims beside what is computed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from casino_notation.messages.language import _, pgettext
from casino_notation.model import Action, Entry, side_of

from ..game.scoring import Award, in_counting_order
from ..judging.deal_verdict import DealVerdict
from ..judging.play.deal_record import points_in, rulings_in
from ..judging.verdict import Verdict
from ..messages.claims import amounts, prize_name
from ..messages.voice import Voice
from .plain import Paint, columns, unpainted
from .summary import basis_text, deal_title, ruling_line
from .text import findings_text, status_text, title_text


class ScoreRow(NamedTuple):
    """`kind` is count, award, computed, claimed, differs, ruling or total."""

    kind: str
    label: str
    cells: list[str]
    #: The move behind the row, from 1, and the card that it is about.
    move: int | None = None
    card: int | None = None


class ScoreSection(NamedTuple):
    title: str
    #: The index of its deal. The start and the end of the game have none.
    deal: int | None
    rows: list[ScoreRow]


def _award_label(award: Award, move: int | None, leftover: bool, say: Voice) -> str:
    prize = prize_name(award, say)
    if leftover:
        return _("{prize}, with the leftovers", prize=prize)
    return _("{prize}, move {move}", prize=prize, move=move) if move else prize


def _cells(numbers: Sequence[int]) -> list[str]:
    return list(map(str, numbers))


def _only(side: int, text: str, sides: int) -> list[str]:
    return [text if other == side else "" for other in range(sides)]


def _claim(
    label: str, claimed: Sequence[int], computed: Sequence[int] | None, sides: int
) -> ScoreRow:
    kind = "claimed" if computed is None or tuple(claimed) == tuple(computed) else "differs"
    if len(claimed) != sides:
        return ScoreRow("differs", f"{label}: {'-'.join(_cells(claimed))}", [""] * sides)
    return ScoreRow(kind, label, _cells(claimed))


def _ruling_rows(entries: Sequence[Entry], say: Voice) -> Iterator[ScoreRow]:
    sides = say.game.sides
    for entry, ruling in rulings_in(entries):
        points = f"{ruling.number:+}" if ruling.action is Action.POINTS else ""
        side = side_of(sides, entry.seat or 0)
        yield ScoreRow("ruling", ruling_line(entry, ruling, say), _only(side, points, len(sides)))


def _deal_rows(deal: DealVerdict, verdict: Verdict) -> Iterator[ScoreRow]:
    say, sides = Voice(verdict.game), len(verdict.game.sides)
    if count := deal.counted:
        yield ScoreRow("count", _("cards taken"), amounts(count, "most-cards"))
        yield ScoreRow("count", _("spades taken"), amounts(count, "most-spades"))
        for award in in_counting_order(count.awards):
            move, leftover = deal.move_behind(award)
            label = _award_label(award, move, leftover, say)
            yield ScoreRow(
                "award", label, _only(award.side, str(award.points), sides), move, award.card
            )
        yield ScoreRow("computed", pgettext("on a score sheet", "computed"), _cells(count.points))
    if deal.claimed_points is not None:
        label = pgettext("on a score sheet", "claimed")
        yield _claim(label, deal.claimed_points, count.points if count else None, sides)
    yield from _ruling_rows(deal.record.others, say)
    if deal.number is not None:
        yield ScoreRow("total", _("running total"), _cells(deal.totals))
    wrong = {finding.source for finding in verdict.findings if finding.code == "total-mismatch"}
    for entry in deal.record.named("total"):
        computed = () if entry.text in wrong else None
        yield _claim(_("claimed total"), points_in(entry).points, computed, sides)


def score_sheet(verdict: Verdict) -> list[ScoreSection]:
    game = verdict.game
    if verdict.rules is None:
        return []
    start = [ScoreRow("total", _("totals so far"), _cells(game.start))] if game.start else []
    start += _ruling_rows(game.opening, Voice(game))
    parts = [ScoreSection(pgettext("on a score sheet", "start"), None, start)] if start else []
    for index, deal in enumerate(verdict.deals):
        basis = basis_text(deal)
        title = deal_title(deal) + (f" ({basis})" if basis else "")
        parts.append(ScoreSection(title, index, list(_deal_rows(deal, verdict))))
    if not (game.deals and game.deals[0].is_position):
        label = (
            pgettext("on a score sheet", "totals")
            if verdict.totals_complete
            else _("totals of the scored deals")
        )
        # A bare result that does not end the game gives no totals to compare it with.
        is_counted = bool(game.deals or verdict.finished or verdict.is_in_question)
        end = [ScoreRow("total", label, _cells(verdict.totals))] * is_counted
        if verdict.claimed_totals is not None:
            computed = verdict.totals if verdict.totals_complete and is_counted else None
            end.append(
                _claim(_("claimed result"), verdict.claimed_totals, computed, len(game.sides))
            )
        if end:
            parts.append(ScoreSection(pgettext("on a score sheet", "game"), None, end))
    return parts


def score_sheet_lines(verdict: Verdict) -> list[str]:
    names = Voice(verdict.game).sides()
    rows: list[list[str]] = []
    for title, _deal, part in score_sheet(verdict):
        rows += [[""], [f"  {title}", *names]]
        rows += [
            [f"    {row.label}", *row.cells, _("<- differs") * (row.kind == "differs")]
            for row in part
        ]
    return columns(rows)


def score_sheet_text(verdict: Verdict, paint: Paint = unpainted) -> str:
    """What `casino score` prints for a game."""
    body = "".join(f"{line}\n" for line in score_sheet_lines(verdict))
    opening = findings_text(verdict, paint) + title_text(verdict, paint)
    return f"{opening}{body}\n{status_text(verdict, paint)}\n"
