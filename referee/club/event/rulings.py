"""Writes the director's rulings into a record, or into a sheet that lacks them."""

from collections.abc import Iterable, Sequence

from casino_notation.model import ENDS, Action, Entry, Naming, Points, Ruling, side_of
from casino_notation.text.names import labels_for, name_key
from casino_notation.text.writer import entry_text
from casino_notation.work import bounded_work
from referee.board.recording import Recording
from referee.board.sums import own_results, settled

from .records import BALANCE, Record, Ruled


def unmatched(one: Record, other: Record) -> tuple[list[Ruled], list[Ruled]]:
    """The rulings that only the one has, and those that only the other has.

    A penalty that the first has put off to a later deal is not the same penalty. A balance
    holds for its own record alone, so the first does not lack it.
    """
    own, theirs = [], list(other.rulings)
    for ruled in one.rulings:
        is_in_time = (t for t in theirs if ruled.deal <= t.deal or t.ruling.ends_game)
        if twin := next((t for t in is_in_time if t.effect == ruled.effect), None):
            theirs.remove(twin)
        else:
            own.append(ruled)
    return own, [ruled for ruled in theirs if not ruled.is_a_balance]


def lines_for(record: Record, entries: Iterable[Entry], language: str) -> list[str]:
    game = record.game
    return [entry_text(e, labels_for(game.players), game.alphabet, language) for e in entries]


def rewritten(
    record: Record, added: Sequence[str], after: int | None = None, dropped: Iterable[int] = ()
) -> Record:
    """With more lines after one of its own, or else at its end, and without the `dropped` ones."""
    lines, gone = list(enumerate(record.text.rstrip().split("\n"), 1)), set(dropped)
    after = len(lines) if after is None else after
    lines[after:after] = [(-1, line) for line in added]
    return record.with_text("".join(f"{line}\n" for number, line in lines if number not in gone))


def by_name(record: Record, kind: str, points: Sequence[int]) -> Entry:
    return Entry(Points(kind, tuple(points), tuple(side[0] for side in record.game.sides)))


def has_a_result_alone(record: Record) -> bool:
    return not record.game.deals and record.verdict.claimed_totals is not None


def _on_a_result_alone(record: Record, entry: Entry, award: int, language: str) -> Record:
    """A Result with no deals counts as written, so it is worked out anew below a Total.

    The players have left the table, so the game ends even if nobody has the target any more.
    """
    verdict, sides = record.verdict, record.game.sides
    side, before = side_of(sides, entry.seat or 0), verdict.claimed_totals or ()
    after = [points + award * (number == side) for number, points in enumerate(before)]
    endings, claims = record.endings, record.claims(*ENDS)
    total = [] if record.claims("total") else [by_name(record, "total", before)]
    result = [by_name(record, "result", after)]
    if verdict.claimed_winner is not None and (verdict.claimed_winner == side) == (award > 0):
        result.append(Entry(Naming("winner"), sides[verdict.claimed_winner][0]))

    def ended(endings: list[Entry]) -> Record:
        lines = lines_for(record, [*total, entry, *endings, *result], language)
        return rewritten(record, lines, dropped=(e.line for e in (*claims, *endings)))

    ruled = ended(endings)
    is_over = ruled.verdict.finished or ruled.verdict.is_in_question
    return ruled if endings or is_over else ended([Entry(Ruling(Action.ENDS, reason=BALANCE))])


def with_ruling(record: Record, entry: Entry, language: str, after: int | None = None) -> Record:
    """The ruling goes after that line, or else last, but above any ruling that ends the game."""
    ruling = entry.statement
    assert isinstance(ruling, Ruling)
    if ruling.action is Action.POINTS and has_a_result_alone(record):
        return _on_a_result_alone(record, entry, ruling.number or 0, language)
    added = lines_for(record, [entry], language)
    if ruling.ends_game:
        return rewritten(record, added)
    endings = [ending.line - 1 for ending in record.endings]
    with bounded_work(2 * len(record.data)):
        sums = own_results(Recording(record.text))
        ruled = rewritten(record, added, min(filter(None, [after, *endings]), default=None), sums)
        return ruled.with_text(settled(Recording(ruled.text)).text) if sums else ruled


def without_rulings(sheet: Record, gone: Sequence[Ruled], language: str) -> Record:
    """With the sums that it had before them."""
    if not gone:
        return sheet
    lines = [ruled.entry.line for ruled in gone]
    for total in sheet.claims("total") if has_a_result_alone(sheet) else ():
        assert isinstance(total.statement, Points)
        result = lines_for(sheet, [by_name(sheet, "result", total.statement.points)], language)
        return rewritten(sheet.with_text(sheet.pairing), result)
    with bounded_work(len(sheet.data)):
        return rewritten(sheet, [], dropped=[*lines, *own_results(Recording(sheet.text))])


def _line_for(ruled: Ruled, sheet: Record) -> int | None:
    """The line of the sheet that is as far into its play. None if it has not got so far."""
    deal, below, last = 0, 0, sheet.last_tag_line
    for entry in sheet.play:
        is_heading = entry.statement.kind == "deal"
        if deal == ruled.deal and (below == ruled.below or is_heading):
            return last
        if is_heading:
            deal, below = deal + 1, 0
        elif not isinstance(entry.statement, Ruling):
            below += 1
        last = entry.line
    return None


def _scored(record: Record) -> int:
    return sum(deal.points is not None for deal in record.verdict.deals)


def _as_seated_on(sheet: Record, ruled: Ruled, record: Record) -> Entry | None:
    """None for a ruling on a deal or on lines that the sheet does not have."""
    keys = [name_key(name) for name in sheet.game.players]
    names = [name_key(name) for name in record.game.players]
    ruling, seat = ruled.ruling, ruled.entry.seat
    if ruling.action is Action.ENDS and _scored(sheet) < _scored(record):
        return None  # it would end a phone that lags behind with other points
    if set(keys) != set(names) or (
        not ruling.is_on_the_game and ruled.deal > len(sheet.game.deals)
    ):
        return None
    if ruling.score and len(ruling.score.points) == len(record.game.sides):
        sides = (side_of(record.game.sides, names.index(keys[s[0]])) for s in sheet.game.sides)
        points = tuple(ruling.score.points[side] for side in sides)
        ruling = ruling._replace(score=Points(ruling.score.kind, points))
    return Entry(ruling, None if seat is None else keys.index(names[seat]))


def with_rulings_of(record: Record, sheet: Record, language: str) -> Record:
    """The sheet with each ruling of the record's that can be carried over to it."""
    for ruled in unmatched(sheet, record)[1]:
        if entry := _as_seated_on(sheet, ruled, record):
            carried = with_ruling(sheet, entry, language, _line_for(ruled, sheet))
            if len(unmatched(carried, record)[1]) < len(unmatched(sheet, record)[1]):
                sheet = carried
    return sheet
