"""Who met whom: a cross-table for a small field, and for a large one a table that grows only
with the number of games. Each form fits the width of A4."""

from collections.abc import Iterable, Iterator

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, pgettext

from ..occasions.occasion import in_order, round_named, round_title
from .standings_json import GameOfARow, RowJson, Standings

_MOST_CROSSED = 12
_MOST_IN_A_CELL = 4
_ROUNDS_ACROSS = 8
_MOST_ROUNDS = 40


def letter_of(outcome: str) -> str:
    return {
        "won": pgettext("a letter for won", "W"),
        "drawn": pgettext("a letter for drawn", "D"),
        "lost": pgettext("a letter for lost", "L"),
    }[outcome]


def marks_of(unverified: bool, by_ruling: bool) -> str:
    return "*" * unverified + "†" * by_ruling


def marks_legend() -> str:
    return _("* not verified in full. † ended by a ruling.")


def _entry(game: GameOfARow, points: Iterable[int], note: str = "") -> Json:
    letter, score = letter_of(game["outcome"]), ""
    if game["opponents"]:
        score = "–".join(map(str, [game["points"], *points]))
        score += marks_of(game["unverified"], game["by_ruling"])
    return {"outcome": game["outcome"], "text": f"{letter} {score}".rstrip(), "note": note}


def _against(game: GameOfARow, numbers: dict[str, int], with_round: bool = False) -> Json:
    opponents = ", ".join(str(numbers[name]) for name in game["opponents"])
    # Translators: against the players who have these numbers in the table.
    note = _("v {numbers}", numbers=opponents) if opponents else _("bye")
    if "partner" in game:
        # Translators: with the partner who has this number in the table, against those with these.
        note = _("with {number}, {against}", number=numbers[game["partner"]], against=note)
    if with_round and (key := round_named(game["round"] or "")):
        note = _("{round}: {opponents}", round=round_title(key, game["round"]), opponents=note)
    return _entry(game, list(game["opponents"].values())[: 1 if "partner" in game else None], note)


def _line(number: int, row: RowJson, cells: list[list[Json]]) -> Json:
    return {"number": number, "name": row["name"], "cells": cells}


def _crossed(rows: list[RowJson]) -> Json | None:
    if len(rows) > _MOST_CROSSED or any("partner" in game for row in rows for game in row["games"]):
        return None
    names, lines = [*(row["name"] for row in rows), None], []
    for number, row in enumerate(rows, 1):
        cells: dict[str | None, list[Json]] = {name: [] for name in names}
        for game in row["games"]:
            for opponent, points in game["opponents"].items() or [(None, 0)]:
                cells[opponent].append(_entry(game, [points]))
        if max(map(len, cells.values())) > _MOST_IN_A_CELL:
            return None
        lines.append(_line(number, row, list(cells.values())))
    return {"headings": [*map(str, range(1, len(rows) + 1)), _("Bye")], "lines": lines}


def _by_key(row: RowJson) -> dict[str, list[GameOfARow]]:
    """A row's games in each round."""
    played: dict[str, list[GameOfARow]] = {}
    for game in row["games"]:
        played.setdefault(round_named(game["round"] or ""), []).append(game)
    return played


def _rounds_of(rows: list[RowJson]) -> dict[str, str] | None:
    """Each round's title in order, if the rounds make columns that are mostly filled."""
    titles: dict[str, str] = {}
    filled = 0
    for played in map(_by_key, rows):
        for key, games in played.items():
            titles.setdefault(key, round_title(key, games[0]["round"]))
        if max(map(len, played.values()), default=0) > _MOST_IN_A_CELL:
            return None
        filled += len(played)
    is_sparse = len(titles) > _ROUNDS_ACROSS and len(titles) * len(rows) > 3 * filled
    if is_sparse or len(titles) > _MOST_ROUNDS or not any(titles):
        return None
    return {key: titles[key] for key in in_order(titles)}


def _by_round(
    rows: list[RowJson], titles: dict[str, str], numbers: dict[str, int]
) -> Iterator[Json]:
    """Many rounds are spread evenly over several tables."""
    played = [
        {key: [_against(game, numbers) for game in games] for key, games in _by_key(row).items()}
        for row in rows
    ]
    keys = list(titles)
    across = -(-len(keys) // -(-len(keys) // _ROUNDS_ACROSS))
    for start in range(0, len(keys), across):
        part = keys[start : start + across]
        lines = [
            _line(numbers[row["name"]], row, [cells.get(key, []) for key in part])
            for row, cells in zip(rows, played, strict=True)
        ]
        yield {"headings": [titles[key] for key in part], "lines": lines}


def _by_game(rows: list[RowJson], numbers: dict[str, int]) -> Json:
    lines = []
    for number, row in enumerate(rows, 1):
        played = _by_key(row)
        games = [_against(game, numbers, True) for key in in_order(played) for game in played[key]]
        lines.append(_line(number, row, [games]))
    return {"headings": [_("Games")], "lines": lines}


def grid(standings: Standings) -> Json:
    """`kind` is cross, rounds or games. Each part is a table of its own."""
    rows = standings["standings"]
    numbers = {row["name"]: number for number, row in enumerate(rows, 1)}
    letters = {outcome: letter_of(outcome) for outcome in ("won", "drawn", "lost")}
    legend = [
        _("{won} won, {drawn} drawn, {lost} lost, with the row's points first.", **letters),
        marks_legend(),
    ]
    if crossed := _crossed(rows):
        kind, title, parts = "cross", _("Cross-table"), [crossed]
    else:
        legend.insert(1, _("v 7 is a game against number 7 in this table."))
        if titles := _rounds_of(rows):
            kind, title = "rounds", _("Round by round")
            parts = list(_by_round(rows, titles, numbers))
        else:
            kind, title, parts = "games", _("Game by game"), [_by_game(rows, numbers)]
    return {"kind": kind, "title": title, "parts": parts, "legend": " ".join(legend)}
