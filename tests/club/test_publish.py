"""`casino publish`: what the site holds, what an evening is, and publishing again."""

import html
import json
import re
import shutil

import pytest
from support import SAMPLES, gist, simulated, text_of
from support.pseudo import accented

from casino_notation import parse, read_games
from casino_notation.messages.language import speaking
from referee import judge
from referee.club.publish.pages import published_files
from referee.club.season.evenings import Evening, evenings_among, season_of
from referee.club.standings.ranking import Scoring
from referee.sifting.kinds import kind_of


def game(winner="A", loser="B", **tags):
    lines = "".join(f"{tag.title()}: {value}\n" for tag, value in tags.items())
    return f'Game\n{lines}Players: "{winner}", "{loser}"\nResult: P1 21, P2 5\n'


def evening(*games, name=None):
    verdicts = [judge(each) for each in parse("".join(games))]
    return Evening(name, verdicts, Scoring())


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def rows(page):
    """The cells of a page's first table, with a wide cell as that many."""
    table = re.search(r"(?s)</thead>(.*?)</table>", page.decode())[1]
    return [
        [
            html.unescape(re.sub("<.*?>", "", cell))
            for span, cell in re.findall(r'<td(?: colspan="(\d+)")?.*?>(.*?)</td>', row)
            for _ in range(int(span or 1))
        ]
        for row in table.split("<tr>")[1:]
    ]


def assert_whole(folder):
    """Every link leads to a file of the site, and every file has a link to it."""
    linked = {folder / "index.html", folder / ".casino-published.json"}
    for page in folder.rglob("*.html"):
        for target in re.findall(r'(?:href|src)="(?!data:)(.*?)"', page.read_text("utf-8")):
            linked.add((page.parent / target).resolve())
    assert linked | {folder / "replay.js"} == {p for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def cup(tmp_path):
    return shutil.copytree(SAMPLES / "tournament", tmp_path / "secret-folder")


def test_the_site_of_an_evening(casino, cup, tmp_path):
    options = "--roster", cup / "roster.txt", "--points", "3,1,0", "--tie-breaks", "buchholz"
    status, _, err = casino("publish", cup, *options, "-o", tmp_path / "out")
    assert status == 1 and "round3-disputed.casino:1" in err
    site = files_in(tmp_path / "out")
    table = json.loads(casino("standings", cup, *options, "--format", "json")[1])["standings"]
    assert [(r[0], r[1], r[6], r[9]) for r in rows(site["index.html"])] == [
        tuple(map(str, (r["rank"], r["name"], r["match_points"], r["tie_breaks"]["buchholz"])))
        for r in table
    ]
    assert "8♠ is not on the table" in site["index.html"].decode()
    assert site["players/anna-berg.html"].count(b">Replay<") == 3
    assert_whole(tmp_path / "out")
    assert {kind_of(data) for name, data in site.items() if name.endswith(".html")} == {"report"}

    def verdicts(paths):
        return sorted((gist(judge(g)) for path in paths for g in read_games(path)), key=str)

    assert verdicts((tmp_path / "out").rglob("*.casino")) == verdicts(cup.glob("*.casino"))


def test_nothing_private_is_published(casino, cup, tmp_path):
    (cup / ".event").mkdir()
    (cup / ".event" / "old.casino").write_text(game("Hidden", "B"))
    (cup / "codes.casino").write_text("key = opensesame")
    for name, text in ("a", game(round=7)), ("b", game("B", "A", round=7)):
        (cup / f"{name}.casino").write_text(text)
    assert casino("publish", cup, "-o", tmp_path / "out")[0] == 1
    everything = b"".join(files_in(tmp_path / "out").values()).decode()
    assert "another record of this game has another result" in everything
    assert "1 record names no players" in everything
    assert not re.search(f"secret-folder|Hidden|opensesame|{tmp_path.name}", everything)
    status, _, err = casino("publish", cup / ".event", "-o", tmp_path / "other")
    assert status == 2 and "never published" in err and not (tmp_path / "other").exists()


def test_names_stay_text_in_pages_and_paths(casino, record, tmp_path):
    names = [
        "CON",
        "con.",
        "index",
        "../up",
        "</script><i>",
        "Åse",
        "Ase",
        "ase 2",
        "李",
        "王",
        "a/b",
    ]
    games = [game(name, "Bo", round=name, event="<i>") for name in names]
    played = simulated(1).replace("Players: Anna", 'Players: "</script><i>"').replace("Anna", "P1")
    path = record("".join([*games, played]))
    assert casino("publish", path, "--title", "<i>", "-o", tmp_path / "out")[0] == 0
    site = files_in(tmp_path / "out")
    assert sum(name.startswith("players/") for name in site) == len(names) + 2
    for name, data in site.items():
        assert re.fullmatch(r"([a-z]+/)?(?!con\.)\.?[a-z0-9-]+\.[a-z]+", name)
        assert name.endswith(".casino") or b"<i>" not in data
    assert_whole(tmp_path / "out")


def test_publishing_again_inside_the_records(casino, cup):
    out = cup / "public"
    casino("publish", cup, "-o", out)
    (out / "CNAME").write_text("example.org")
    first = files_in(out)
    casino("publish", cup, "-o", out)
    assert files_in(out) == first
    for path in cup.glob("round3*"):
        path.unlink()
    assert casino("publish", cup, "-o", out)[0] == 0
    assert "CNAME" in files_in(out) and not any("3" in name for name in files_in(out))
    (cup / "round2.casino").unlink()  # its copies in the site must not stand in for it
    for paths in [cup], [cup / "round1.casino", out]:
        status, text, err = casino("standings", *paths, "--format", "json")
        assert (status, json.loads(text)["games"]) == (0, 3) and "wrote a site there" in err
    assert casino("publish", cup / "round1.casino", out, "-o", out)[0] == 0
    assert "rounds/2.html" not in files_in(out)


def test_what_stops_publishing_leaves_the_site_as_it_was(casino, cup, tmp_path):
    out = tmp_path / "out"
    casino("publish", cup, "-o", out)
    (out / "rounds/1.html").write_text("mine")
    (tmp_path / "empty").mkdir()
    before = files_in(tmp_path)
    for arguments, status, said in [
        ((cup, "-o", out), 2, "1.html is in the way"),
        ((cup, tmp_path / "gone.casino", "-o", out), 2, "could not be read"),
        ((tmp_path / "empty", "-o", out), 1, "no game was found"),
        ((cup, "-o", cup), 2, "its own folder"),
        ((cup, "--best", "0", "-o", out), 2, "--best"),
    ]:
        answer = casino("publish", *arguments)
        assert answer[0] == status and said in answer[2]
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("tags", "sizes"),
    [
        ([{"event": "Cup"}, {"event": "CUP!"}, {}], [3]),
        ([{"event": "One"}, {"event": "Two"}, {"event": "One"}, {}], [2, 1, 1]),
        ([{"event": "One", "date": "1.10"}, {"event": "Two"}, {"date": "1/10"}], [2, 1]),
        ([{"round": 1, "date": "2026-10-01"}, {"round": 2, "date": "2026-10-02"}], [2]),
        ([{"round": 1, "date": "2026-10-01"}, {"round": "R1", "date": "8.10.26"}], [1, 1]),
        ([{"round": 1, "date": "2026-10-01"}, {"round": 1, "date": "1. oktober"}], [2]),
        ([{"date": "2026-10-01"}, {"date": "2026-10-08"}], [2]),
    ],
)
def test_what_an_evening_is(tags, sizes):
    verdicts = evening(*(game(**each) for each in tags)).verdicts
    assert list(map(len, evenings_among(verdicts))) == sizes


def test_the_season_counts_the_best_evenings():
    evenings = [
        evening(game("A", "B", round=1, date="2026-12-01"), game("A", "C", round=2)),
        evening(game("b", "a", date="2026-10-01")),
        evening(game("A", "B", date="2026-11-01")),
    ]
    assert rows(published_files(season_of(evenings), best=2)["index.html"]) == [
        ["1", "a", "6", "(0)", "2", "4"],
        ["2", "b", "2", "2", "0", "(0)"],
        ["3", "C", "0", "", "", "0"],
    ]


def test_a_season_of_folders(casino, record, tmp_path):
    record(simulated(1) + game("Anna Berg", "Carl"), "one/a.casino")
    record(simulated(1) + game("Anna Bergh", "Carl"), "two/a.casino")
    paths = [tmp_path / name for name in ("one", "two", "one", "one/a.casino")]
    status, out, err = casino("publish", *paths, "-o", tmp_path / "out")
    assert status == 0 and "2 evenings" in out
    assert "and counted once" in err and "Anna Berg and Anna Bergh are counted as two" in err
    assert_whole(tmp_path / "out")


def test_the_site_grows_with_its_games():
    def size(count, tag):
        games = [game(f"A{n}x", f"B{n}x", **{tag: n}) for n in range(count)]
        evenings = [evening(*games)] if tag == "round" else list(map(evening, games))
        return sum(map(len, published_files(season_of(evenings)).values()))

    for tag in "round", "event":
        assert size(200, tag) < 4.1 * size(50, tag)


def test_every_sample_can_be_published(casino, tmp_path):
    assert casino("publish", SAMPLES, "-o", tmp_path)[0] == 1
    assert_whole(tmp_path)


def test_the_pages_speak_the_language_of_the_moment(pseudo):
    with speaking(pseudo):
        site = published_files(season_of([evening(text_of(simulated(1)))]))
    page = site["games/anna-bjorn.html"].decode()
    assert f'<html lang="{pseudo}">' in page and accented("Download the record") in page
