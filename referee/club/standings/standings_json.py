"""The standings as JSON, as schemas/openapi.json describes them."""

from typing import Literal, NotRequired, TypedDict

Ended = Literal["won", "drawn", "lost"]


class RemarkJson(TypedDict):
    file: str | None
    line: int | None
    code: str
    message: str


class GameOfARow(TypedDict):
    round: str | None
    outcome: Ended
    points: int
    opponents: dict[str, int]
    unverified: bool
    by_ruling: bool
    partner: NotRequired[str]


class RowJson(TypedDict):
    rank: int
    name: str
    played: int
    won: int
    drawn: int
    lost: int
    match_points: float
    points_for: int
    points_against: int
    unverified: int
    games: list[GameOfARow]
    tie_breaks: dict[str, float]
    decided_by: str | None
    withdrawn: bool
    sat_out: NotRequired[int]


class MatchJson(TypedDict):
    sides: list[str | None]
    wins: list[int]
    winner: str | None
    #: Whether it was won without a game, as by a bye or a withdrawal.
    walkover: bool


class BracketJson(TypedDict):
    best_of: int
    stages: list[list[MatchJson]]
    third_place: MatchJson | None
    champion: str | None


class Standings(TypedDict):
    format: str
    version: int
    events: list[str]
    rules: list[str]
    points: dict[str, float]
    games: int
    standings: list[RowJson]
    excluded: list[RemarkJson]
    warnings: list[RemarkJson]
    tie_breaks: list[str]
    bracket: NotRequired[BracketJson]
