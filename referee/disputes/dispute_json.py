"""The arbiter's report as JSON. schemas/openapi.json says what each member means."""

from typing import NotRequired, TypedDict

from casino_notation.json.writer import Json

from ..judging.verdict_json import FindingJson, PlaceJson


class EditJson(PlaceJson):
    was: str
    text: str | None


class EditedJson(TypedDict):
    edits: list[EditJson]
    totals: list[int]
    winner: int | None
    finished: bool
    message: str


class RepairJson(EditedJson):
    slips: list[str]


class RulingJson(EditedJson):
    text: str
    status: str


class FaultJson(FindingJson):
    text: str
    rule: str
    rulings: list[RulingJson]


class CauseJson(TypedDict):
    deal: int | None
    message: str
    explanations: list[str]


class HouseRuleJson(TypedDict):
    rules: str
    valid: bool
    message: str


class DifferenceJson(TypedDict):
    deal: int | None
    move: int | None
    lines: list[int | None]
    pointers: list[str | None]
    texts: list[str | None]
    legal: list[bool]
    message: str


class DisputeJson(TypedDict):
    answer: str
    possible_winners: list[int | None]
    outlook: str | None
    verdict: Json
    causes: list[CauseJson]
    faults: list[FaultJson]
    repairs: list[RepairJson]
    repairs_agree: bool | None
    repairs_summary: str | None
    budget_exhausted: bool
    fits: list[str]
    house_rules: list[HouseRuleJson]
    other_verdict: Json | None
    differences: list[DifferenceJson]
    comparison: str | None
    merged: str | None
    cut_short: NotRequired[bool]
