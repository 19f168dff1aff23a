"""The score sheet: each deal by category, with the claims beside what is computed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from casino_notation.model import Entry, Points, side_of

from ..engine.replay import Play
from ..engine.scoring import Award, in_counting_order
from ..engine.verdict import DealVerdict, Verdict
from ..engine.voice import Voice
from .plain import Paint, columns, unpainted
from .summary import basis_text, deal_title, ruling_line, rulings_in
from .text import findings_text, status_text, title_text


class Row(NamedTuple):
    """`kind` is count, award, computed, claimed, differs, ruling or total."""

    kind: str
    label: str
    cells: list[str]
    #: The move behind the row, from 1, and the card that it is about.
    move: int | None = None
    card: int | None = None


def move_behind(award: Award, play: Play | None) -> tuple[int | None, bool]:
    """The move, from 1, that earned an award, and whether its card was among the leftovers."""
    if play is None or play.gap or not play.script.moves:
        return None, False
    index = award.move if award.card is None else play.captured_at(award.card)
    leftover = award.card is not None and index is None
    if leftover or award.category == "last-capture":
        index = play.last_capture
    return None if index is None else index + 1, leftover


def _cells(numbers: Sequence[int]) -> list[str]:
    return list(map(str, numbers))


def _only(side: int, text: str, sides: int) -> list[str]:
    return [text if other == side else "" for other in range(sides)]


def _claim(label: str, claimed: Sequence[int], computed: Sequence[int] | None, sides: int) -> Row:
    kind = "claimed" if computed is None or tuple(claimed) == tuple(computed) else "differs"
    if len(claimed) != sides:
        return Row("differs", f"{label}: {'-'.join(_cells(claimed))}", [""] * sides)
    return Row(kind, label, _cells(claimed))


def ruling_rows(entries: Sequence[Entry], say: Voice) -> Iterator[Row]:
    sides = say.game.sides
    for entry, ruling in rulings_in(entries):
        points = f"{ruling.number:+}" if ruling.action == "points" else ""
        side = side_of(sides, entry.seat or 0)
        yield Row("ruling", ruling_line(entry, ruling, say), _only(side, points, len(sides)))


def deal_rows(deal: DealVerdict, verdict: Verdict) -> Iterator[Row]:
    say, sides = Voice(verdict.game), len(verdict.game.sides)
    if count := deal.reckoning:
        yield Row("count", "cards taken", _cells([haul.size for haul in count.hauls]))
        yield Row("count", "spades taken", _cells([haul.spades for haul in count.hauls]))
        for award in in_counting_order(count.awards):
            move, leftover = move_behind(award, deal.play)
            label = award.category.replace("-", " ") if award.card is None else say.card(award.card)
            label += ", with the leftovers" if leftover else f", move {move}" if move else ""
            yield Row("award", label, _only(award.side, str(award.points), sides), move, award.card)
        yield Row("computed", "computed", _cells(count.points))
    if deal.claimed is not None:
        yield _claim("claimed", deal.claimed, count.points if count else None, sides)
    yield from ruling_rows(deal.script.others, say)
    if deal.script.number is not None:
        yield Row("total", "running total", _cells(deal.totals))
    wrong = {finding.source for finding in verdict.findings if finding.code == "total-mismatch"}
    for entry in deal.script.named("total"):
        assert isinstance(entry.statement, Points)
        computed = () if entry.text in wrong else None
        yield _claim("claimed total", entry.statement.points, computed, sides)


def sheet(verdict: Verdict) -> list[tuple[str, int | None, list[Row]]]:
    """Each part of the sheet: its title, the index of its deal if it is one, and its rows."""
    game = verdict.game
    if verdict.rules is None:
        return []
    start = [Row("total", "totals so far", _cells(game.start))] if game.start else []
    start += ruling_rows(game.opening, Voice(game))
    parts: list[tuple[str, int | None, list[Row]]] = [("start", None, start)] if start else []
    for index, deal in enumerate(verdict.deals):
        basis = basis_text(deal)
        parts.append(
            (
                deal_title(deal) + (f" ({basis})" if basis else ""),
                index,
                list(deal_rows(deal, verdict)),
            )
        )
    if not (game.deals and game.deals[0].is_position):
        label = "totals" if verdict.totals_complete else "totals of the scored deals"
        end = [Row("total", label, _cells(verdict.totals))]
        if verdict.claimed_totals is not None:
            computed = verdict.totals if verdict.totals_complete else None
            end.append(_claim("claimed result", verdict.claimed_totals, computed, len(game.sides)))
        parts.append(("game", None, end))
    return parts


def sheet_lines(verdict: Verdict) -> list[str]:
    names = list(map(Voice(verdict.game).side, range(len(verdict.game.sides))))
    rows: list[list[str]] = []
    for title, _, part in sheet(verdict):
        rows += [[""], [f"  {title}", *names]]
        rows += [
            [f"    {row.label}", *row.cells, "<- differs" * (row.kind == "differs")] for row in part
        ]
    return columns(rows)


def sheet_text(verdict: Verdict, paint: Paint = unpainted) -> str:
    """What `casino score` prints for a game."""
    body = "".join(f"{line}\n" for line in sheet_lines(verdict))
    opening = findings_text(verdict, paint) + title_text(verdict, paint)
    return f"{opening}{body}\n{status_text(verdict, paint)}\n"
