"""A verdict as JSON, as schemas/verdict.schema.json describes it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from casino_notation import Finding, Game
from casino_notation.json.writer import Json
from casino_notation.model import Entry, Ruling, side_of
from casino_notation.model.cards import cards_in, spell
from casino_notation.version import FORMAT_VERSION

from ..game.rules import Rules
from ..game.scoring import Award, in_counting_order
from ..game.state import Hand, Table
from ..game.totals import winners_among
from .deal_record import rulings_in

if TYPE_CHECKING:
    from .verdict import DealVerdict, Verdict

VERDICT = {"format": "casino-verdict", "version": FORMAT_VERSION}


def as_list(numbers: Sequence[int] | None) -> list[int] | None:
    return None if numbers is None else list(numbers)


def cards_json(cards: int) -> list[str]:
    return list(map(spell, cards_in(cards)))


def hand_json(hand: Hand) -> list[str]:
    return cards_json(hand.cards) + ["??"] * hand.unknown


def table_json(table: Table) -> Json:
    builds = [
        {"value": b.value, "cards": cards_json(b.cards), "owner": b.owner, "multiple": b.multiple}
        for b in table.builds
    ]
    return {"loose": cards_json(table.loose), "builds": builds}


def rules_json(rules: Rules) -> Json:
    return {"name": rules.name, "options": rules.settings()}


def place_json(game: Game, line: int) -> Json:
    if game.pointers is None:
        return {"line": line, "pointer": None}
    return {"line": None, "pointer": game.pointers.get(line, "")}


def finding_json(finding: Finding) -> Json:
    return {
        "code": finding.code,
        "severity": finding.severity,
        "line": finding.line,
        "column": finding.column,
        "pointer": finding.pointer,
        "deal": finding.deal,
        "move": finding.move,
        "message": finding.message,
        "hint": finding.hint,
        "details": list(finding.details),
        "cards": list(finding.cards),
    }


def _award(award: Award, deal: "DealVerdict") -> Json:
    move, leftover = deal.move_behind(award)
    return {
        "category": award.category,
        "side": award.side,
        "points": award.points,
        "card": None if award.card is None else spell(award.card),
        "move": move,
        "leftover": leftover,
    }


def _deal(deal: "DealVerdict", players: int) -> Json:
    record, count = deal.record, deal.counted
    dealt = record.number is not None and (record.moves or record.named("dealer"))
    return {
        "number": record.number,
        "basis": deal.basis,
        "dealer": record.dealer(players) if dealt else None,
        "moves": len(record.moves),
        "points": as_list(deal.points),
        "claimed_points": as_list(deal.claimed_points),
        "totals": list(deal.totals),
        "cards": count.numbers("most-cards") if count else None,
        "spades": count.numbers("most-spades") if count else None,
        "breakdown": [_award(award, deal) for award in in_counting_order(count.awards)]
        if count
        else [],
    }


def _ruling(entry: Entry, ruling: Ruling, deal: int | None, game: Game) -> Json:
    return {
        "action": ruling.action,
        "side": None if entry.seat is None else side_of(game.sides, entry.seat),
        "number": ruling.number,
        "points": list(ruling.score.points) if ruling.score else None,
        "reason": ruling.reason or None,
        "deal": deal,
        **place_json(game, entry.line),
    }


def if_cut_short(cut_short: bool) -> Json:
    """Only the service cuts work short, so the member is left out unless it is true."""
    return {"cut_short": True} if cut_short else {}


def verdict_json(verdict: "Verdict") -> Json:
    game = verdict.game
    parts = [
        (None, game.opening),
        *((d.record.number, d.record.named("ruling")) for d in verdict.deals),
    ]
    return {
        "file": game.file,
        "line": game.line,
        "pointer": None if game.pointers is None else game.pointers.get(1, ""),
        "status": verdict.status,
        "finished": verdict.finished,
        "players": list(game.players),
        "sides": list(map(list, game.sides)),
        "rules": rules_json(verdict.rules) if verdict.rules else None,
        "totals": list(verdict.totals),
        "totals_complete": verdict.totals_complete,
        "winner": verdict.winner,
        "losers": verdict.losers,
        "could_have_won": winners_among(verdict.possible) if verdict.is_in_question else [],
        "claimed_totals": as_list(verdict.claimed_totals),
        "claimed_winner": verdict.claimed_winner,
        "deals": [_deal(deal, len(game.players)) for deal in verdict.deals],
        "rulings": [
            _ruling(entry, ruling, number, game)
            for number, entries in parts
            for entry, ruling in rulings_in(entries)
            if game.sides
        ],
        "findings": list(map(finding_json, verdict.findings)),
        **if_cut_short(verdict.cut_short),
    }
