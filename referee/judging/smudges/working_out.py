"""Works out cards that cannot be read on the sheet (`??`, `9?`, `?S`), before the replay.

The candidates are the cards that keep the books right and the sums true. Neither a claimed score
nor a builder's need of a card narrows them, since that would decide the dispute.
"""

from casino_notation.messages.language import _
from casino_notation.model import UNSEEN, Move, make_move
from casino_notation.model.cards import cards_in
from casino_notation.work import Budget
from referee.game.rules import Rules
from referee.messages.remarks import Remark

from ..play.deal_record import GAP, DealRecord
from ..play.diagnosis import remark_on
from ..play.replay import replay_deal
from .search import Entries, Lines, SmudgeSearch, Spot, filled, spots_in

#: In lines replayed.
STEPS_A_DEAL = 150_000
STEPS_A_GAME = 450_000
#: What each line of a smudged deal adds to the game's share of a request's work.
_STEPS_A_LINE = 100


class Smudges:
    """Clears the smudges from the deals of one game."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.budget = Budget("smudges", limit=STEPS_A_GAME)

    def worked_out(self, record: DealRecord, found: list[Remark]) -> DealRecord:
        """The record with each smudge replaced by its card, or by a gap. Adds to `found`."""
        self.budget.earned += _STEPS_A_LINE * len(record.entries)
        record = record.with_entries(self._play(record, found))
        record = record.with_entries(self._hands(record, found))
        first, *others = self._piles(record, found)
        return record.with_entries(first)._replace(other_readings=tuple(others))

    def _search(self, record: DealRecord, lines: Lines = "play") -> SmudgeSearch:
        return SmudgeSearch(record, lines, self._rules, self.budget.part(STEPS_A_DEAL))

    def _play(self, record: DealRecord, found: list[Remark]) -> Entries:
        search = self._search(record)
        spots = search.spots
        if spots and not (search.exhausted or any(search.candidates)) and search.furthest:
            search = self._up_to_the_stop(record, search) or search
        entries, unread = _infer(record, search, found)
        if unread and not search.unreached:
            effect = _("the deal counts as unrecorded from here")
            found.append(_unread(record, search, unread[0], effect))
        unread += spots[len(search.spots) :]
        return _with_gap(entries, unread[0].entry) if unread else entries

    def _up_to_the_stop(self, record: DealRecord, failed: SmudgeSearch) -> SmudgeSearch | None:
        """If the smudges are plain up to a line where the books fail, that line is the error."""
        assert failed.furthest
        error, replay = failed.furthest
        end = next(i for i, entry in enumerate(replay.record.entries) if entry is error.entry)
        if error is not replay.stop or any(spot.entry == end for spot in failed.spots):
            return None
        search = self._search(record.with_entries(record.entries[:end]))
        plain = not search.exhausted and all(cards.bit_count() == 1 for cards in search.candidates)
        return search if plain or search.cut_short else None

    def _hands(self, record: DealRecord, found: list[Remark]) -> Entries:
        """A Hand line is optional, so a smudge that stays in one leaves only that card unknown."""
        entries = record.entries
        if not spots_in(entries, "hands"):
            return entries
        stop = replay_deal(record, self._rules).stop
        end = next((i for i, e in enumerate(entries) if stop and e is stop.entry), len(entries))
        sound = record.with_entries(entries[:end])
        search = self._search(sound, "hands")
        inferred, unread = _infer(sound, search, found)
        if unread and not search.unreached:
            effect = _("the play is judged without that card")
            found.append(_unread(sound, search, unread[0], effect))
        return inferred + entries[end:]

    def _piles(self, record: DealRecord, found: list[Remark]) -> list[Entries]:
        """Several readings, if they give the same score with other cards."""
        search = self._search(record, "piles")
        entries, unread = _infer(record, search, found)
        if not unread or search.unreached:
            return [entries]
        readings = [[*same.values()] for same in search.by_score.values()]
        readings = readings or [[reading] for reading in search.by_fault.values()]
        if len(readings) == 1 and not search.exhausted:  # every reading comes to the same
            if search.by_score:
                effect = _("the score is the same with each of them")
                found.append(_unread(record, search, unread[0], effect))
            return readings[0]
        found.append(_unread(record, search, unread[0], _("the piles are left aside")))
        rest = tuple(entry for entry in entries if entry.statement.kind != "pile")
        return [rest if record.moves else (record.heading._replace(statement=GAP), *rest)]


def _infer(
    record: DealRecord, search: SmudgeSearch, found: list[Remark]
) -> tuple[Entries, list[Spot]]:
    """Fills in each smudge that has one candidate, and returns the others too."""
    entries, unread = record.entries, []
    for spot, cards in zip(search.spots, search.candidates, strict=True):
        if cards.bit_count() == 1 and not search.exhausted:
            [card] = cards_in(cards)
            entries = filled(entries, spot, card)
            names = {"smudge": record.say.card(spot.smudge), "card": record.say.card(card)}
            said = _("{smudge} must be {card}: no other card fits", **names)
            found.append(_placed("card-inferred", said, record, spot, cards))
        else:
            unread.append(spot)
    return entries, unread


def _unread(record: DealRecord, search: SmudgeSearch, spot: Spot, effect: str) -> Remark:
    """`effect` says what it means for the deal that the smudge was not worked out."""
    smudge = record.say.card(spot.smudge)
    cards = 0 if search.exhausted else search.candidates[search.spots.index(spot)]
    if search.cut_short:
        message = _(
            "{smudge} was not worked out: too many smudges were sent at once, so send fewer games "
            "at a time",
            smudge=smudge,
        )
    elif search.exhausted:
        message = _(
            "{smudge} was not worked out: there are too many ways to read the smudges",
            smudge=smudge,
        )
    elif cards:
        message = _("{smudge} could be {cards}", smudge=smudge, cards=record.say.any_of(cards))
    else:
        return _none_fits(record, search)
    remark = _placed("card-unreadable", message, record, spot, cards)
    return remark._replace(hint=effect, weight="note")


def _none_fits(record: DealRecord, search: SmudgeSearch) -> Remark:
    spot, say, hint = search.spots[search.deepest], record.say, None
    if search.furthest and search.furthest[0].entry.line > record.entries[spot.entry].line:
        later = remark_on(*search.furthest, say)
        fields = {"move": later.move, "fault": later.message}
        hint = _(
            "the slip may be elsewhere: the best reading fails at move {move}, where {fault}",
            **fields,
        )
        if later.move is None:
            hint = _(
                "the slip may be elsewhere: the best reading fails at a later line, where {fault}",
                **fields,
            )
    smudge = say.card(spot.smudge)
    said = _("{smudge} fits no card: none keeps the books right and the sums true", smudge=smudge)
    return _placed("card-unreadable", said, record, spot, 0)._replace(hint=hint)


def _placed(code: str, message: str, record: DealRecord, spot: Spot, cards: int) -> Remark:
    entry = record.entries[spot.entry]
    moves = sum(isinstance(e.statement, Move) for e in record.entries[: spot.entry + 1])
    move = moves if isinstance(entry.statement, Move) else None
    return Remark(entry, code, message, focus=spot.smudge, move=move, cards=tuple(cards_in(cards)))


def _with_gap(entries: Entries, first: int) -> Entries:
    """Marks the play as unseen from one entry on, keeping the cards that are known to be played."""
    rest = []
    for entry in entries[first:]:
        if isinstance(move := entry.statement, Move):
            entry = entry._replace(statement=make_move(UNSEEN, move.card if move.played else None))
        rest.append(entry)
    return (*entries[:first], entries[first]._replace(statement=GAP), *rest)
