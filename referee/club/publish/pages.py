"""Renders every page of the site. All links are relative, so it works wherever it lies."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from casino_notation import UnreadableError, to_text
from casino_notation.messages.language import _, ngettext
from casino_notation.text.names import name_key
from referee.messages.voice import Voice
from referee.reports.html import render
from referee.reports.score_sheet import score_sheet
from referee.reports.summary import headline, place_text, rules_line, said_once, severity_name

from ..season.evenings import Season
from ..season.ranking import SeasonRow, season_rows
from ..standings.grids import grid, marks_legend
from ..standings.report import overview
from .contents import Contents, Names, Played, Round, contents_of
from .replays import replay_of

ENTRANCE = "index.html"

_File = tuple[str, bytes]


class _Site:
    def __init__(self, evenings: list[Contents], title: str, with_comments: bool) -> None:
        self.evenings, self.title, self.with_comments = evenings, title, with_comments
        self.is_season = len(evenings) > 1
        #: Each side's name, and its games in each evening that it played in.
        self.sides: dict[str, tuple[str, dict[int, list[Played]]]] = {}
        for number, evening in enumerate(evenings):
            for game in evening.games():
                for name in game.result.points:
                    _name, games = self.sides.setdefault(name_key(name), (name, {}))
                    games.setdefault(number, []).append(game)
        names = Names()
        self._paths = {k: f"players/{names.new(k, 'player')}.html" for k in sorted(self.sides)}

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
            link=lambda name: root + self._paths[name_key(name)],
            legend=marks_legend(),
            **values,
        )
        return path, "".join(pieces).encode()

    def season(self, rows: list[SeasonRow], best: int | None) -> _File:
        how = _("Each evening gives its match points, and every evening counts.")
        if best:
            how = ngettext(
                "Each evening gives its match points, and the best evening counts. "
                "Dropped evenings are in brackets.",
                "Each evening gives its match points, and the best {count:,} evenings count. "
                "Dropped evenings are in brackets.",
                best,
            )
        return self._page(ENTRANCE, "season", evenings=self.evenings, rows=rows, how=how)

    def evening(self, evening: Contents) -> Iterator[_File]:
        unread = ngettext(
            "{count:,} record names no players, or could not be read as a game.",
            "{count:,} records name no players, or could not be read as games.",
            evening.unread,
        )
        yield self._page(
            evening.path,
            "evening",
            heading=evening.title if self.is_season else self.title,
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
            {name_key(row["name"]): row for row in evening.standings["standings"]}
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
                is_season=self.is_season,
                evenings=evenings,
            )


def published_files(
    counted: Season, best: int | None = None, title: str | None = None, with_comments: bool = False
) -> dict[str, bytes]:
    """One evening has its standings on the front page, and several have the season table there."""
    is_season, folders, contents = len(counted.evenings) > 1, Names(), []
    for each, count in counted.evenings:
        folder = f"evenings/{folders.new(each.name or '', 'evening')}/" if is_season else ""
        contents.append(contents_of(each, count, counted.verdicts, folder, with_comments))
    site = _Site(
        contents, title or (_("Casino season") if is_season else contents[0].title), with_comments
    )
    season = season_rows([evening.standings for evening in contents], best) if is_season else []
    files = {
        "style.css": "".join(render("published/style.css")).encode(),
        "replay.js": Path(__file__).with_name("replay.js").read_bytes(),
    }
    for evening in contents:
        files.update(site.evening(evening))
    files.update(site.players(season))
    if is_season:
        files.update([site.season(season, best)])
    return files
