"""Renders every page of the site. All links are relative, so it works wherever it lies."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from casino_notation import UnreadableError, to_text
from casino_notation.messages.language import _, ngettext
from casino_notation.text.names import name_key
from referee.messages.voice import Voice
from referee.reports.html import render
from referee.reports.score_sheet import score_sheet
from referee.reports.summary import headline, place_text, rules_line, said_once, severity_name

from ..players.register import halves_of
from ..season.evenings import Season, championships, qualifiers
from ..season.ranking import SeasonRow, is_by_person, season_rows
from ..season.report import how_it_counts
from ..standings.grids import grid, marks_legend
from ..standings.report import overview
from .careers import career_of
from .contents import Contents, Names, Played, Round, contents_of
from .race import race_of
from .replays import replay_of

ENTRANCE = "index.html"

_File = tuple[str, bytes]

#: A browser takes no wider cell.
_WIDEST = 1000


class _Cell(NamedTuple):
    """An evening's match points, or None for a run of `span` evenings without a game."""

    points: int | float | None
    is_dropped: bool = False
    span: int = 1


def _cells(row: SeasonRow) -> Iterator[_Cell]:
    due = 0
    for evening in [*row.points, len(row.race)]:
        yield from (_Cell(None, span=min(n, _WIDEST)) for n in range(evening - due, 0, -_WIDEST))
        if evening in row.points:
            yield _Cell(row.points[evening], evening in row.dropped)
        due = evening + 1


class _Site:
    def __init__(self, evenings: list[Contents], title: str, with_comments: bool) -> None:
        self.evenings, self.title, self.with_comments = evenings, title, with_comments
        self.has_parts = len(evenings) > 1
        #: A sentence for the foot of the front page.
        self.caution = ""
        names = [row["name"] for evening in evenings for row in evening.standings["standings"]]
        by_person = is_by_person(names)
        #: The name of each player or team that has a page, and its games in each evening.
        self.sides: dict[str, tuple[str, dict[int, list[Played]]]] = {}
        for number, evening in enumerate(evenings):
            for game in evening.games():
                for side in game.result.points:
                    people = halves_of(side) if by_person or evening.has_changing_partners else []
                    team = [] if evening.has_changing_partners else [side]
                    for name in dict.fromkeys([*people, *team]):
                        _name, games = self.sides.setdefault(name_key(name), (name, {}))
                        games.setdefault(number, []).append(game)
        files = Names()
        self._paths = {k: f"players/{files.new(k, 'player')}.html" for k in sorted(self.sides)}

    def _page(
        self, path: str, template: str, above: Sequence[Contents | Round] = (), **values: object
    ) -> _File:
        """`above` are the pages between the front page and this one."""
        root = "../" * path.count("/")
        trail = [(self.title, ENTRANCE), *((p.title, p.path) for p in above if p.path != ENTRANCE)]
        pieces = render(
            f"published/{template}.html",
            root=root,
            trail=[] if path == ENTRANCE else trail,
            site_title=self.title,
            caution=self.caution if path == ENTRANCE else "",
            link=lambda name: root + self._paths.get(name_key(name), ENTRANCE),
            linked=lambda side: [side] if name_key(side) in self._paths else halves_of(side),
            legend=marks_legend(),
            **values,
        )
        return path, "".join(pieces).encode()

    def season(
        self, groups: list[list[Contents]], rows: list[SeasonRow], best: int | None
    ) -> _File:
        return self._page(
            ENTRANCE,
            "season",
            groups=groups,
            rows=rows,
            cells=_cells,
            how=how_it_counts(best),
            race=race_of(rows),
        )

    def championship(self, parts: list[Contents]) -> _File:
        """A final comes before its qualifier."""
        shown = [(part, overview(part.standings)) for part in reversed(parts)]
        return self._page(ENTRANCE, "championship", parts=shown)

    def evening(self, evening: Contents) -> Iterator[_File]:
        unread = ngettext(
            "{count:,} record names no players, or could not be read as a game.",
            "{count:,} records name no players, or could not be read as games.",
            evening.unread,
        )
        yield self._page(
            evening.path,
            "evening",
            heading=evening.title if self.has_parts else self.title,
            evening=evening,
            shown=overview(evening.standings),
            grid=grid(evening.standings),
            left_out=[game for game in evening.games() if game.reason],
            unread=unread if evening.unread else None,
        )
        rounds = evening.rounds
        for before, this, after in zip([None, *rounds], rounds, [*rounds[1:], None], strict=False):
            yield self._page(this.path, "round", [evening], round=this, before=before, after=after)
            for game in (game for game in this.games if game.path):
                yield from self._game(game, evening, this)

    def _game(self, played: Played, *above: Contents | Round) -> Iterator[_File]:
        verdict, download = played.verdict, None
        with suppress(UnreadableError):
            text = to_text([verdict.game]).encode(errors="replace")
            yield (download := f"{played.path}.casino"), text
        say = Voice(verdict.game)
        deals, pictures = replay_of(verdict, self.with_comments)
        yield self._page(
            f"{played.path}.html",
            "game",
            above,
            game=played,
            headline=headline(verdict),
            rules=rules_line(verdict),
            download=download,
            deals=deals,
            pictures=pictures,
            players=verdict.game.players,
            sides=say.sides(),
            sheet=list(score_sheet(verdict)) if verdict.rules else [],
            findings=[
                (severity_name(f.severity), place_text(f.deal, f.move), f.message)
                for f in said_once(verdict).values()
            ],
        )

    def players(self, season: list[SeasonRow]) -> Iterator[_File]:
        in_season = {name_key(row.name): row for row in season}
        rows = [
            {
                name_key(name): row
                for row in evening.standings["standings"]
                for name in (*halves_of(row["name"]), row["name"])
            }
            for evening in self.evenings
        ]
        for key, (name, games) in self.sides.items():
            evenings = [
                (self.evenings[number], rows[number].get(key), played)
                for number, played in games.items()
            ]
            yield self._page(
                self._paths[key],
                "player",
                name=name,
                season=in_season.get(key),
                has_parts=self.has_parts,
                career=career_of(name, (game for played in games.values() for game in played)),
                race=race_of(season, in_season[key]) if key in in_season else None,
                evenings=evenings,
            )


def published_files(
    counted: Season,
    best: int | None = None,
    title: str | None = None,
    with_comments: bool = False,
    passed_over: int = 0,
) -> dict[str, bytes]:
    """The front page has one evening's standings, one championship, or the season table.

    `passed_over` is how many files were not read, though they might be games.
    """
    has_parts, folders, contents = len(counted.evenings) > 1, Names(), []
    for each, count in counted.evenings:
        folder = f"evenings/{folders.new(each.name or '', 'evening')}/" if has_parts else ""
        contents.append(contents_of(each, count, counted.verdicts, folder, with_comments))
    evenings = [evening for evening, _count in counted.evenings]
    places, heats = championships(evenings), set(qualifiers(evenings))
    contents = [c._replace(champion=None) if at in heats else c for at, c in enumerate(contents)]
    groups, season = [[contents[at] for at in group] for group in places], []
    if is_season := len(groups) > 1:
        rows = [[row for part in group for row in part.standings["standings"]] for group in groups]
        season = season_rows(rows, best)
    finals = sorted(each.title for at, each in enumerate(contents) if at not in heats)
    usual = _("Casino season") if is_season else " · ".join(finals)
    site = _Site(contents, title or usual, with_comments)
    if passed_over:
        site.caution = ngettext(
            "{count:,} file that might hold a game could not be read, and is not counted.",
            "{count:,} files that might hold games could not be read, and are not counted.",
            passed_over,
        )
    files = {
        "style.css": "".join(render("published/style.css")).encode(),
        "replay.js": Path(__file__).with_name("replay.js").read_bytes(),
    }
    for evening in contents:
        files.update(site.evening(evening))
    files.update(site.players(season))
    if has_parts:
        front = site.season(groups, season, best) if is_season else site.championship(*groups)
        files.update([front])
    return files
