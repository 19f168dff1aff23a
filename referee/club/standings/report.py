"""The standings as text, JSON, CSV or a page to publish."""

from collections import Counter
from collections.abc import Iterator
from textwrap import fill

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, ngettext, number, pgettext
from referee.messages.rules import rules_name
from referee.messages.standings import many_unverified
from referee.reports.html import render
from referee.reports.plain import CSV_MARK, columns, csv_text, dumps, safe

from . import tie_break_words as say
from .grids import grid
from .tie_breaks import DEFAULT_TIE_BREAKS

FORMATS = ("text", "json", "csv", "html")
_UNVERIFIED_NAMED = 5


def _columns() -> dict[str, str]:
    return {
        "rank": pgettext("a column of the standings", "Rank"),
        "name": _("Name"),
        "played": pgettext("a column of the standings", "Played"),
        "won": pgettext("a column of the standings", "Won"),
        "drawn": pgettext("a column of the standings", "Drawn"),
        "lost": pgettext("a column of the standings", "Lost"),
        "match_points": _("Match points"),
        "points_for": pgettext("a column of the standings", "For"),
        "points_against": pgettext("a column of the standings", "Against"),
    }


def _basis(table: Json) -> str:
    return ngettext(
        "{count:,} game counted; rules: {rules}; a win is {won}, a draw {drawn}, a loss {lost}",
        "{count:,} games counted; rules: {rules}; a win is {won}, a draw {drawn}, a loss {lost}",
        table["games"],
        rules="; ".join(map(rules_name, table["rules"])) or pgettext("which rules", "none"),
        **table["points"],
    )


def _cell(value: str | float) -> str:
    return value if isinstance(value, str) else number(value)


def _measured(table: Json) -> list[str]:
    """The tie-breaks whose numbers cannot be read off the other columns."""
    return [name for name in table["tie_breaks"] if name not in DEFAULT_TIE_BREAKS]


def _deciders(table: Json) -> list[str]:
    """For each row, what settled its place among those with the same match points."""
    sharing = Counter(row["rank"] for row in table["standings"])
    return [
        say.decided(name, row["tie_breaks"][name])
        if (name := row["decided_by"])
        else say.still_level() * (sharing[row["rank"]] > 1)
        for row in table["standings"]
    ]


def _ranking(table: Json) -> Json:
    """`left` has the columns of words. A phone shows `ties` under the names, for want of room."""
    keys, measured, ties = list(_columns()), _measured(table), _deciders(table)
    headings = [*_columns().values(), *map(say.title_of, measured)]
    rows = []
    for row in table["standings"]:
        marked = row | {"name": row["name"] + " *" * bool(row["unverified"])}
        values = (round(row["tie_breaks"][name], 2) for name in measured)
        rows.append([*(_cell(marked[key]) for key in keys), *map(_cell, values)])
    left = [1]
    if any(ties):
        left.append(len(headings))
        headings.append(_("Tie-break"))
        rows = [[*row, tie] for row, tie in zip(rows, ties, strict=True)]
    names = [row["name"] for row in table["standings"]]
    return {"headings": headings, "rows": rows, "left": left, "names": names, "ties": ties}


def remarks(table: Json) -> list[tuple[str, list[str]]]:
    """The games left out and the warnings, each under its heading."""

    def line(item: Json) -> str:
        place = ":".join(str(part) for part in (item["file"], item["line"]) if part)
        mark = "* " * (item["code"] == "unverified-game")
        return f"{mark}{place}{': ' * bool(place)}{item['message']}"

    warnings = list(map(line, table["warnings"]))
    unverified = [item for item in table["warnings"] if item["code"] == "unverified-game"]
    if len(unverified) > _UNVERIFIED_NAMED:  # as on an evening when only results are written down
        warnings = [line(item) for item in table["warnings"] if item["code"] != "unverified-game"]
        warnings.append(f"* {many_unverified(len(unverified))}")
    return [
        (_("Left out"), list(map(line, table["excluded"]))),
        (_("Remarks"), warnings),
    ]


def overview(table: Json) -> Json:
    """What every report for people shows."""
    return {
        "title": " · ".join(table["events"][:3]) or _("Casino tournament"),
        "basis": _basis(table),
        **_ranking(table),
        "notes": say.how_it_counts(table["tie_breaks"]),
        "remarks": remarks(table),
    }


def _text(table: Json) -> Iterator[str]:
    shown = overview(table)
    yield f"{safe(shown['title'])}\n{shown['basis']}\n\n"
    yield from (f"{line}\n" for line in columns([shown["headings"], *shown["rows"]], shown["left"]))
    yield "\n"
    yield from (f"{fill(note, 100, break_on_hyphens=False)}\n" for note in shown["notes"])
    for heading, lines in shown["remarks"]:
        if lines:
            yield f"\n{heading}\n"
            yield from (f"  {safe(line)}\n" for line in lines)


def _csv_rows(table: Json) -> Iterator[list[object]]:
    """Columns are added only at the end, and only when they have something to say."""
    keys = [*_columns(), "unverified"]
    measured = _measured(table)
    is_chosen = tuple(table["tie_breaks"]) != DEFAULT_TIE_BREAKS
    left_out = len(table["excluded"])
    added = [*measured, *["decided_by"] * is_chosen, *["games_left_out"] * bool(left_out)]
    yield [*keys, *(name.replace("-", "_") for name in added)]
    for row in table["standings"]:
        more = row["tie_breaks"] | {
            "decided_by": row["decided_by"] or "",
            "games_left_out": left_out,
        }
        yield [*(row[key] for key in keys), *(more[name] for name in added)]


def report(table: Json, form: str, separator: str = ",") -> Iterator[str]:
    if form == "json":
        yield dumps(table) + "\n"
    elif form == "csv":
        yield CSV_MARK + csv_text(_csv_rows(table), separator)
    elif form == "html":
        yield from render("standings.html", shown=overview(table), grid=grid(table))
    else:
        yield from _text(table)
