"""The parts of a verdict as JSON, as schemas/verdict.schema.json describes it."""

from collections.abc import Sequence
from typing import TypedDict

from casino_notation import Finding, Game
from casino_notation.json.writer import Json
from casino_notation.model import Entry, Ruling, side_of
from casino_notation.model.cards import cards_in, spell
from casino_notation.version import FORMAT_VERSION

from ..game.state import Hand, Table

VERDICT = {"format": "casino-verdict", "version": FORMAT_VERSION}


class PlaceJson(TypedDict):
    """A line of a text, or else a JSON Pointer."""

    line: int | None
    pointer: str | None


class FindingJson(PlaceJson):
    code: str
    severity: str
    column: int | None
    deal: int | None
    move: int | None
    message: str
    hint: str | None
    details: list[str]
    cards: list[str]


class BuildJson(TypedDict):
    value: int
    cards: list[str]
    owner: int | None
    multiple: bool


class TableJson(TypedDict):
    loose: list[str]
    builds: list[BuildJson]


def as_list(numbers: Sequence[int] | None) -> list[int] | None:
    return None if numbers is None else list(numbers)


def cards_json(cards: int) -> list[str]:
    return list(map(spell, cards_in(cards)))


def hand_json(hand: Hand) -> list[str]:
    return cards_json(hand.cards) + ["??"] * hand.unknown


def table_json(table: Table) -> TableJson:
    builds: list[BuildJson] = [
        {"value": b.value, "cards": cards_json(b.cards), "owner": b.owner, "multiple": b.multiple}
        for b in table.builds
    ]
    return {"loose": cards_json(table.loose), "builds": builds}


def place_json(game: Game, line: int) -> PlaceJson:
    if game.pointers is None:
        return {"line": line, "pointer": None}
    return {"line": None, "pointer": game.pointers.get(line, "")}


def finding_json(finding: Finding) -> FindingJson:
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


def ruling_json(entry: Entry, ruling: Ruling, deal: int | None, game: Game) -> Json:
    return {
        "action": ruling.action.value,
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
