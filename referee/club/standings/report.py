"""The standings as text, JSON, CSV or a page to publish."""

from collections import Counter
from collections.abc import Iterable, Iterator
from textwrap import fill
from typing import Final

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, ngettext, number, pgettext
from referee.messages.rules import rules_name
from referee.reports.html import render
from referee.reports.plain import CSV_MARK, columns, csv_text, dumps, safe

from .brackets import bracket_shown, bracket_text, how_far
from .grids import grid
from .standings_json import RemarkJson, Standings
from .tie_breaks import DEFAULT_TIE_BREAKS

_UNVERIFIED_NAMED = 5
#: The columns after the name.
_FIGURES: Final = "played", "won", "drawn", "lost", "match_points", "points_for", "points_against"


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


def _basis(standings: Standings) -> str:
    return ngettext(
        "{count:,} game counted; rules: {rules}; a win is {won}, a draw {drawn}, a loss {lost}",
        "{count:,} games counted; rules: {rules}; a win is {won}, a draw {drawn}, a loss {lost}",
        standings["games"],
        rules="; ".join(map(rules_name, standings["rules"])) or pgettext("which rules", "none"),
        **standings["points"],
    )


def _tie_break_title(name: str) -> str:
    return {
        "head-to-head": _("head-to-head"),
        "difference": pgettext("a tie-break", "difference"),
        "points": _("points scored"),
        "buchholz": _("Buchholz"),
        "sonneborn-berger": _("Sonneborn-Berger"),
    }[name]


def _decided(name: str, value: float) -> str:
    said = number(round(value, 2), "+" if name == "difference" and value else "")
    return _("{tie_break} {value}", tie_break=_tie_break_title(name), value=said)


def _meaning(name: str) -> str:
    return {
        "head-to-head": _(
            "head-to-head (match points in games among the tied, if they have all met)"
        ),
        "difference": _("difference (own points less the opponents' average, in each game)"),
        "points": _("points scored"),
        "buchholz": _("Buchholz (the opponents' match points)"),
        "sonneborn-berger": _(
            "Sonneborn-Berger (the match points of beaten opponents, and half for a draw)"
        ),
    }[name]


def _how_it_counts(standings: Standings) -> list[str]:
    """The sentences under a table."""
    if "bracket" in standings:
        return [_("The rank goes by how far each has got in the knock-out.")]
    order = standings["tie_breaks"]
    said = [
        _("Ties go by, in this order: {tie_breaks}.", tie_breaks=", ".join(map(_meaning, order))),
        _("A bye or a win by forfeit counts as a win, with the points as far as they were scored."),
    ]
    if "difference" in order:
        said.append(
            _("In the difference, it counts as that side's average in the games it played.")
        )
    if {"buchholz", "sonneborn-berger"}.intersection(order):
        said.append(
            _(
                "In Buchholz and Sonneborn-Berger, a round that a side did not play is a game "
                "against someone with its own match points, as in FIDE's rules. At a table of "
                "three or four, the opponents' average counts."
            )
        )
    if any("sat_out" in row for row in standings["standings"]):
        said.append(
            _(
                "A round in which the draw had no seat for a player counts as that player's own "
                "average, in match points and in the tie-breaks."
            )
        )
    return said


def _measured(standings: Standings) -> list[str]:
    """The tie-breaks whose numbers cannot be read off the other columns."""
    return [name for name in standings["tie_breaks"] if name not in DEFAULT_TIE_BREAKS]


def _deciders(standings: Standings) -> list[str]:
    """For each row, what settled its place among those with the same match points."""
    if "bracket" in standings:
        reached = how_far(standings["bracket"])
        return [reached.get(row["name"], "") for row in standings["standings"]]
    sharing = Counter(row["rank"] for row in standings["standings"])
    return [
        _decided(name, row["tie_breaks"][name])
        if (name := row["decided_by"])
        else _("still level") * (sharing[row["rank"]] > 1)
        for row in standings["standings"]
    ]


def _ranking(standings: Standings) -> Json:
    """`left` has the columns of words. A phone shows `ties` under the names, for want of room."""
    measured, ties = _measured(standings), _deciders(standings)
    headings = [*_columns().values(), *map(_tie_break_title, measured)]
    rows = []
    for row in standings["standings"]:
        name = row["name"] + " *" * bool(row["unverified"])
        name += f" ({_('withdrawn')})" * row["withdrawn"]
        values = (round(row["tie_breaks"][by], 2) for by in measured)
        figures = [*(round(row[column], 2) for column in _FIGURES), *values]
        rows.append([number(row["rank"]), name, *map(number, figures)])
    left = [1]
    if any(ties):
        left.append(len(headings))
        headings.append(_("Reached") if "bracket" in standings else _("Tie-break"))
        rows = [[*row, tie] for row, tie in zip(rows, ties, strict=True)]
    names = [row["name"] for row in standings["standings"]]
    return {"headings": headings, "rows": rows, "left": left, "names": names, "ties": ties}


def _line(remark: RemarkJson) -> str:
    place = ":".join(str(part) for part in (remark["file"], remark["line"]) if part)
    mark = "* " * (remark["code"] == "unverified-game")
    return f"{mark}{place}{': ' * bool(place)}{remark['message']}"


def remarks(
    excluded: Iterable[RemarkJson], warnings: list[RemarkJson]
) -> list[tuple[str, list[str]]]:
    """The games left out, the files passed over and the other warnings, each under its heading."""
    unverified = sum(each["code"] == "unverified-game" for each in warnings)
    is_summed = unverified > _UNVERIFIED_NAMED  # as when only results are written down
    apart = {"passed-over", *["unverified-game"] * is_summed}
    said = ngettext(
        "{count:,} game is counted though it could not be verified in full",
        "{count:,} games are counted though they could not be verified in full",
        unverified,
    )
    return [
        (_("Left out"), list(map(_line, excluded))),
        (_("Passed over"), [_line(each) for each in warnings if each["code"] == "passed-over"]),
        (
            _("Remarks"),
            [_line(w) for w in warnings if w["code"] not in apart] + [f"* {said}"] * is_summed,
        ),
    ]


def remarks_text(excluded: Iterable[RemarkJson], warnings: list[RemarkJson]) -> Iterator[str]:
    for heading, lines in remarks(excluded, warnings):
        if lines:
            yield f"\n{heading}\n"
            yield from (f"  {safe(line)}\n" for line in lines)


def overview(standings: Standings) -> Json:
    """What every report for people shows."""
    return {
        "title": " · ".join(standings["events"][:3]) or _("Casino tournament"),
        "basis": _basis(standings),
        **_ranking(standings),
        "notes": _how_it_counts(standings),
        "bracket": bracket_shown(standings["bracket"]) if "bracket" in standings else None,
        "remarks": remarks(standings["excluded"], standings["warnings"]),
    }


def _text(standings: Standings) -> Iterator[str]:
    shown = overview(standings)
    yield f"{safe(shown['title'])}\n{shown['basis']}\n\n"
    yield from (f"{line}\n" for line in columns([shown["headings"], *shown["rows"]], shown["left"]))
    yield "\n"
    if shown["bracket"]:
        yield from (f"{safe(line)}\n" for line in [*bracket_text(shown["bracket"]), ""])
    yield from (f"{fill(note, 100, break_on_hyphens=False)}\n" for note in shown["notes"])
    yield from remarks_text(standings["excluded"], standings["warnings"])


def _csv_rows(standings: Standings) -> Iterator[list[object]]:
    """Columns are added only at the end, and only when they have something to say."""
    rows, measured = standings["standings"], _measured(standings)
    added: dict[str, list[object]] = {
        name.replace("-", "_"): [row["tie_breaks"][name] for row in rows] for name in measured
    }
    if tuple(standings["tie_breaks"]) not in (DEFAULT_TIE_BREAKS, ()):
        added["decided_by"] = [row["decided_by"] or "" for row in rows]
    if standings["excluded"]:
        added["games_left_out"] = [len(standings["excluded"])] * len(rows)
    if files := [w["file"] or "" for w in standings["warnings"] if w["code"] == "passed-over"]:
        added["files_passed_over"] = [", ".join(files)] * len(rows)
    if any(row["withdrawn"] for row in rows):
        added["withdrawn"] = [int(row["withdrawn"]) for row in rows]
    if any("sat_out" in row for row in rows):
        added["sat_out"] = [row.get("sat_out", 0) for row in rows]
    yield [*_columns(), "unverified", *added]
    for row, *more in zip(rows, *added.values(), strict=True):
        yield [row["rank"], row["name"], *(row[c] for c in _FIGURES), row["unverified"], *more]


def report(standings: Standings, form: str, separator: str = ",") -> Iterator[str]:
    if form == "json":
        yield dumps(standings) + "\n"
    elif form == "csv":
        yield CSV_MARK + csv_text(_csv_rows(standings), separator)
    elif form == "html":
        yield from render("standings.html", shown=overview(standings), grid=grid(standings))
    else:
        yield from _text(standings)
