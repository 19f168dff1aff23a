"""Finds the columns of a table of results by their headings."""

import re
from typing import NamedTuple

from .. import limits
from ..text.names import name_key
from .words import COLUMNS, PARTS, SENDER, words_of
from .worksheet import Row

_SIDES = ("first", "second", "third", "fourth")


class Layout(NamedTuple):
    """Where each thing stands in a row. Columns count from 0."""

    headings: Row
    #: The columns that belong to no one side, by their meaning.
    columns: dict[str, int]
    #: For each side, the column of its name, or those of its partners' names.
    names: list[list[int]]
    #: A column for each side's points, or one for the whole result.
    points: list[int]
    #: A heading that says what another has said.
    repeated: str | None = None
    #: A heading that says "winner", though perhaps not of the game.
    other_winner: str | None = None

    @property
    def name_columns(self) -> list[int]:
        return [column for side in self.names for column in side]

    def text(self, row: Row, meaning: str) -> str:
        """What a row has under one of the `columns`. It is empty if there is no such column."""
        return row.cell(self.columns[meaning]).text if meaning in self.columns else ""

    @property
    def is_told_by_a_player(self) -> bool:
        """As under `Your name` and `Opponent`, where both may send the same game in."""
        return len(self.names) == 2 and _is_of_the_sender(self.headings, self.names[0][0])


class _Heading(NamedTuple):
    column: int
    kind: str
    side: int | None = None


def _is_of_the_sender(row: Row, column: int) -> bool:
    return any(map(SENDER.meaning, words_of(row.cell(column).text)))


def side_meant(text: str) -> int | None:
    """The side that `2`, `B`, `Player 2` or `away` stands for."""
    heading = _of_a_side(0, text)
    return heading.side if heading and heading.kind != "points" else None


def _parts(word: str) -> list[str | None]:
    """The Nordic languages write `home points` as one word."""
    if meaning := PARTS.meaning(word):
        return [meaning]
    for cut in range(3, min(len(word) - 2, 13)):
        both = [PARTS.meaning(word[:cut]), PARTS.meaning(word[cut:])]
        if all(both) and both[0] != "filler":  # "fornavn" is not "for" and "navn"
            return both
    return [None]


def _of_a_side(column: int, text: str) -> _Heading | None:
    parts = [part for word in words_of(text) for part in _parts(word)]
    if None in parts:
        return None
    # In "Player 1, team 2" the side is the team's.
    from_team = parts[parts.index("team") :] if "team" in parts else []
    side = next((_SIDES.index(part) for part in from_team + parts if part in _SIDES), None)
    kinds = (kind for kind in ("points", "partner", "player", "team") if kind in parts)
    kind = next(kinds, None if side is None else "side")
    return _Heading(column, kind, side) if kind else None


def _of_a_winner(column: int, words: tuple[str, ...]) -> _Heading | None:
    """`Game winner` and `Kampvinner` name the winner, and `Toss winner` may not."""
    parts = [
        part for word in words for part in re.split("(?=(?:vinn|vinder|voittaja))", word) if part
    ]
    others = [part for part in parts if COLUMNS.meaning(part) != "winner"]
    if len(others) == len(parts):
        return None
    is_plain = all(
        PARTS.meaning(word) in ("filler", "player", "team")
        or COLUMNS.meaning(re.sub("(en|et|n)$", "", word)) == "game"
        or COLUMNS.meaning(word) == "game"
        for word in others
    )
    return _Heading(column, "winner" if is_plain else "other winner")


def _heading(column: int, text: str) -> _Heading | None:
    for words in words_of(text), words_of(re.sub(r"[(\[].*", "", text)):
        telling = [word for word in words if PARTS.meaning(word) != "filler"]
        if meaning := COLUMNS.meaning(" ".join(telling)):
            return _Heading(column, meaning)
        if len(telling) == 2 and "points" in map(PARTS.meaning, telling):
            for meaning in {"winner", "loser"}.intersection(map(COLUMNS.meaning, telling)):
                return _Heading(column, f"{meaning} points")
        if found := _of_a_side(column, " ".join(words)):
            return found
    return _of_a_winner(column, words_of(text))


def _by_side(headings: list[_Heading]) -> dict[int, list[int]]:
    """Headings that name no side take those that are free, from left to right."""
    sides: dict[int, list[int]] = {}
    for heading in sorted(headings, key=lambda heading: heading.side is None):
        free = next(side for side in range(len(sides) + 1) if side not in sides)
        sides.setdefault(free if heading.side is None else heading.side, []).append(heading.column)
    return dict(sorted(sides.items()))


def _names(row: Row, found: list[_Heading]) -> dict[int, list[int]]:
    # A bare "1" or "B" heads the columns of a cross-table too, so it is not enough.
    worded = [h for h in found if len("".join(words_of(row.cell(h.column).text))) > 1]
    # Beside headings for both sides, `Name` and `Your name` are only who sent a form in.
    naming = [h for h in worded if h.kind in ("player", "team", "side")]
    others = [h for h in naming if not _is_of_the_sender(row, h.column)]
    plain = [h for h in naming if h.side is None]
    for marked in (others, naming) if len(plain) < 2 else ():
        if {0, 1} <= {heading.side for heading in marked}:
            worded = [heading for heading in marked if heading.side is not None]
            break
    for kinds in ("player",), ("team",), ("player", "side"), ("team", "side"):
        sides = _by_side([heading for heading in worded if heading.kind in kinds])
        if 2 <= len(sides) <= len(_SIDES):
            for partner in (heading for heading in found if heading.kind == "partner"):
                to_the_left = [(c, s) for s, (c, *_) in sides.items() if c < partner.column]
                side = max(to_the_left, default=(0, 0))[1] if partner.side is None else partner.side
                sides.setdefault(side, []).append(partner.column)
            return sides
    return {}


def _points(found: list[_Heading], names: dict[int, list[int]]) -> list[int]:
    """In the order of the sides. It is empty if the columns do not say whose points they hold."""
    headings = [heading for heading in found if heading.kind == "points"]
    plain = [heading.column for heading in headings if heading.side is None]
    marked = [heading for heading in headings if heading.side is not None]
    if not marked and len(plain) == len(names):
        left_to_right = sorted(names, key=names.__getitem__)
        return [plain[left_to_right.index(side)] for side in names]
    for sides in _by_side(marked), _by_side(headings):
        if list(sides) == list(names) and all(len(columns) == 1 for columns in sides.values()):
            return [column for (column,) in sides.values()]
    return plain if len(plain) == len(headings) == 1 else []


def layout_of(row: Row) -> Layout | None:
    """None unless the row has headings for the players of a game."""
    if not 2 <= len(row.filled) <= 100 or sum(map(str.isdigit, row.filled)) * 2 > len(row.filled):
        return None
    found = [h for column, cell in enumerate(row.cells) if (h := _heading(column, cell.text))]
    columns = {heading.kind: heading.column for heading in reversed(found)}
    names = _names(row, found)
    if not columns.keys() & {"points", "winner", "other winner"} and not any(h.side for h in found):
        return None  # a roster may have both Player and Name
    points = _points(found, names) if names else []
    if not names and {"winner", "loser"} <= columns.keys():
        names = {0: [columns["winner"]], 1: [columns["loser"]]}
        both = [columns[kind] for kind in ("winner points", "loser points") if kind in columns]
        points = both if len(both) == 2 else _points(found, names)
    elif not names:
        together = columns.get("players", columns.get("game"))
        points = [heading.column for heading in found if heading.kind == "points"]
        if together is None or len(points) != 1 or columns.keys() & {"player", "team"}:
            return None
        columns = {k: c for k, c in columns.items() if c != together} | {"players": together}
    again = (h for h in found if h.kind in ("Round", "Rules", "winner", "ending"))
    repeated = next((row.cell(h.column).text for h in again if columns[h.kind] != h.column), None)
    other = row.cell(columns.pop("other winner")).text if "other winner" in columns else None
    return Layout(row, columns, list(names.values()), points, repeated, other)


def is_cross_table(rows: list[Row]) -> bool:
    """Whether a row of names or numbers heads as many rows, which are blank where it meets them."""
    for at, top in enumerate(rows[: limits.TITLE_ROWS]):
        across = {name_key(cell.text): column for column, cell in enumerate(top.cells) if cell.text}
        crossings = []
        for number, row in enumerate(rows[at + 1 : at + 4], 1):
            labels = [*map(name_key, row.filled[:2]), str(number)]
            column = next((across[label] for label in labels if label in across), None)
            if column is not None and row.cell(column).text.lower() in ("", *"x-–*#×", "xx", "xxx"):
                crossings.append(column)
        if len(crossings) == 3 and crossings == sorted(set(crossings)):
            return True
    return False
