"""The season table as text, CSV or JSON."""

from collections.abc import Iterator

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, ngettext, number, pgettext
from casino_notation.version import FORMAT_VERSION
from referee.reports.plain import CSV_MARK, columns, csv_text, dumps, safe

from ..standings.ranking import standings_of
from ..standings.report import remarks_text
from .evenings import Season, championships, date_of
from .ranking import SeasonRow, season_rows

FORMAT = "casino-season"


def how_it_counts(best: int | None) -> str:
    if not best:
        return _("Each evening gives its match points, and every evening counts.")
    return ngettext(
        "Each evening gives its match points, and the best evening counts. "
        "Dropped evenings are in brackets.",
        "Each evening gives its match points, and the best {count:,} evenings count. "
        "Dropped evenings are in brackets.",
        best,
    )


def _row(row: SeasonRow, evenings: int) -> Json:
    return {
        "rank": row.rank,
        "name": row.name,
        "total": row.total,
        "points": [row.points.get(evening) for evening in range(evenings)],
        "dropped": sorted(row.dropped),
    }


def season_json(season: Season, best: int | None) -> Json:
    """A qualifier and its final are one evening."""
    evenings = [evening for evening, _count in season.evenings]
    tables = [standings_of(count, each.scoring)["standings"] for each, count in season.evenings]
    groups = championships(evenings)
    rows = season_rows([[row for at in group for row in tables[at]] for group in groups], best)
    return {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "best": best,
        "evenings": [
            {
                "name": " + ".join(evenings[at].name or _("Casino tournament") for at in group),
                "date": date_of(evenings[group[0]]) or None,
            }
            for group in groups
        ],
        "standings": [_row(row, len(groups)) for row in rows],
        "excluded": season.whole.excluded,
        "warnings": season.whole.warnings,
    }


def _headings() -> list[str]:
    return [pgettext("a column of the standings", "Rank"), _("Name"), pgettext("a sum", "Total")]


def _text(season: Json) -> Iterator[str]:
    def cells(row: Json) -> Iterator[str]:
        for at, points in enumerate(row["points"]):
            said = "" if points is None else number(points)
            yield f"({said})" if at in row["dropped"] else said

    numbers = [str(at) for at in range(1, len(season["evenings"]) + 1)]
    rows = [[str(r["rank"]), r["name"], number(r["total"]), *cells(r)] for r in season["standings"]]
    yield f"{_('Season table')}\n{how_it_counts(season['best'])}\n\n"
    yield from (f"{line}\n" for line in columns([[*_headings(), *numbers], *rows], left=(1,)))
    yield f"\n{_('Evenings')}\n"
    for at, evening in zip(numbers, season["evenings"], strict=True):
        date = evening["date"] or ""
        yield (
            safe(f"  {at}. {evening['name']} {date * (date not in evening['name'])}".rstrip())
            + "\n"
        )
    yield from remarks_text(season["excluded"], season["warnings"])


def _csv_rows(season: Json) -> Iterator[list[object]]:
    yield ["rank", "name", "total", *(each["name"] for each in season["evenings"]), "dropped"]
    for row in season["standings"]:
        dropped = " ".join(str(at + 1) for at in row["dropped"])
        yield [row["rank"], row["name"], row["total"], *row["points"], dropped]


def report(season: Json, form: str, separator: str) -> Iterator[str]:
    if form == "json":
        yield dumps(season) + "\n"
    elif form == "csv":
        yield CSV_MARK + csv_text(_csv_rows(season), separator)
    else:
        yield from _text(season)
