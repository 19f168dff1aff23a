"""The standings are the same however the games come, and whoever asks for them."""

import io
import json
import random
import re
import shutil
import zipfile

import pytest
from support import ROOT
from support.events import PLAYERS, Cup, finish
from support.spreadsheets import workbook

from casino_notation import parse, to_dict
from referee.club.event.standings import standings_for_the_wall
from referee.web import create_app

SIDES = ["Ada Holm", "Bo Moe", "Cleo & Dag", "Eli & Finn", "Night Owls", "Åse", "Øyvind"]
HEADINGS = "Date;Round;Player 1;Player 2;Points 1;Points 2\n"


@pytest.mark.parametrize(("games", "evenings"), [(3, 2), (6, 1)])
def test_a_copied_folder_of_winners_alone(casino, tmp_path, games, evenings):
    rows = ["Runde;Vinner;Taper", "1;Kari;Ola", "1;Per;Gro", "2;Kari;Per", "2;Ola;Gro"]
    rows = [*rows, "3;Kari;Gro", "3;Per;Ola"][: games + 1]
    folders = [tmp_path / "uke", tmp_path / "uke - Kopi"]
    for folder in folders:
        folder.mkdir()
        (folder / "r.csv").write_text("\n".join(rows))
    season = json.loads(casino("standings", *folders, "--season", "--format", "json")[1])
    assert len(season["evenings"]) == evenings
    assert ("told-apart" in [each["code"] for each in season["warnings"]]) == (evenings == 2)


def some_games(chance):
    games = []
    for date in "2027-03-04", "2027-03-11":
        for round in 1, 2, 3:
            seats = chance.sample(SIDES, 6)
            games += [
                (date, round, *seats[at : at + 2], 21, chance.randrange(21)) for at in (0, 2, 4)
            ]
    return games


def respelt(game, chance):
    date, round, one, other, own, theirs = game
    one, other = (name.replace("&", chance.choice(["&", "and", "og"])) for name in (one, other))
    if chance.random() < 0.5:
        one, other, own, theirs = other, one, theirs, own
    date = chance.choice([date, ".".join(date.split("-")[::-1])])
    return date, chance.choice([round, f"R{round}"]), one, other, own, theirs


def as_text(games):
    form = 'Game\nDate: {}\nRound: {}\nPlayers: "{}", "{}"\nResult: P1 {}, P2 {}\n'
    return "".join(form.format(*game) for game in games)


def as_rows(games):
    return HEADINGS + "".join(";".join(map(str, game)) + "\n" for game in games)


FORMS = {
    "casino": lambda games: as_text(games).encode(),
    "jsonl": lambda games: "".join(
        json.dumps(to_dict([g])) + "\n" for g in parse(as_text(games))
    ).encode(),
    "csv": lambda games: as_rows(games).encode("cp1252"),
    "xlsx": lambda games: workbook(("Results", as_rows(games))),
}


def figures(standings):
    return [{k: v for k, v in row.items() if k != "games"} for row in standings["standings"]]


def table(casino, *arguments):
    return json.loads(casino("standings", *arguments, "--format", "json")[1])


def totals(site):
    """Each name on a season's front page, with its total."""
    page = (site / "index.html").read_text("utf-8").replace("&amp;", "&")
    found = re.findall(r'players/[^"]*">([^<]*)</a>.*?<b>([0-9]+)</b>', page, re.S)
    return {name: int(total) for name, total in found}


@pytest.mark.parametrize("seed", range(12))
def test_the_split_over_files_forms_and_copies_changes_nothing(casino, tmp_path, seed):
    chance = random.Random(seed)
    games = some_games(chance)
    (tmp_path / "whole.casino").write_text(as_text(games), "utf-8")
    ties = "--tie-breaks", "head-to-head,buchholz,sonneborn-berger,difference"
    wanted = table(casino, tmp_path / "whole.casino", *ties)
    copies = [respelt(game, chance) for game in games + chance.choices(games, k=10)]
    chance.shuffle(copies)
    files = []
    for number in range(7):
        form = chance.choice(list(FORMS))
        files.append(tmp_path / "abc"[number % 3] / f"{number}.{form}")
        files[-1].parent.mkdir(exist_ok=True)
        files[-1].write_bytes(FORMS[form](copies[number::7]))
    folders = [tmp_path / name for name in "abc"]
    assert wanted["games"] == len(games)
    assert figures(table(casino, *folders, *ties)) == figures(wanted)
    upload = {"file": [(io.BytesIO(file.read_bytes()), file.name) for file in files]}
    answer = create_app().test_client().post(f"/v1/standings?tie-breaks={ties[1]}", data=upload)
    assert figures(answer.json) == figures(wanted)
    assert casino("publish", *folders, "-o", tmp_path / "site")[0] == 0
    each = {name: r["match_points"] for r in wanted["standings"] for name in r["name"].split(" & ")}
    assert totals(tmp_path / "site") == each


def evening(folder, players=PLAYERS[:5], **settings):
    cup = Cup(folder, players, name="Club night", **settings)
    finish(folder, 1)
    return cup


def test_a_copied_event_counts_once(casino, tmp_path):
    cup = evening(tmp_path / "one")
    shutil.copytree(tmp_path / "one", tmp_path / "copy")
    wanted = figures(standings_for_the_wall(cup.event))
    assert figures(table(casino, tmp_path)) == figures(table(casino, tmp_path / "one")) == wanted
    assert (
        "season"
        not in casino("publish", tmp_path / "one", tmp_path / "copy", "-o", tmp_path / "site")[1]
    )


def test_evenings_without_dates_keep_their_own_games(casino, tmp_path):
    for name, points in ("a", 5), ("b", 9):
        (tmp_path / name).mkdir()
        rows = f"Round,Player 1,Player 2,Result\n1,Ada,Bo,21-{points}\n1,Cy,bye,\n"
        (tmp_path / name / "results.csv").write_text(rows)
    shutil.copytree(tmp_path / "a", tmp_path / "c")
    assert casino("publish", *(tmp_path / name for name in "abc"), "-o", tmp_path / "site")[0] == 0
    assert totals(tmp_path / "site") == {"Ada": 4, "Cy": 4, "Bo": 0}


def test_events_keep_their_rosters_and_ask_about_their_points(casino, tmp_path):
    first = evening(tmp_path / "a", ["Ana", "Bo"], points="3,1,0")
    evening(tmp_path / "b", ["Ana", "Cy"], points="3,1,0")
    (first.folder / "roster.txt").write_text("Anna Berg = Ana\nBo\n")
    both = table(casino, tmp_path)
    assert {row["name"]: row["played"] for row in both["standings"]} == {
        "Anna Berg": 2,
        "Bo": 1,
        "Cy": 1,
    }
    assert both["points"]["won"] == 3
    casino("publish", tmp_path / "a", tmp_path / "b", "-o", tmp_path / "site")
    assert totals(tmp_path / "site") == {r["name"]: r["match_points"] for r in both["standings"]}
    evening(tmp_path / "c", ["Bo", "Cy"])
    status, out, err = casino("standings", tmp_path)
    assert (status, out) == (2, "") and "a: 3,1,0; c: 2,1,0" in err and "--points" in err
    assert table(casino, tmp_path, "--points", "1,0.5,0")["games"] == 3


def test_one_who_has_withdrawn_is_marked(casino, tmp_path):
    evening(tmp_path)
    casino("event", "withdraw", tmp_path, "Carl Eng")
    assert [r["name"] for r in table(casino, tmp_path)["standings"] if r["withdrawn"]] == [
        "Carl Eng"
    ]
    for form, mark in ("text", "(withdrawn)"), ("html", "(withdrawn)"), ("csv", '"withdrawn"'):
        assert casino("standings", tmp_path, "--format", form)[1].count(mark) == 1


@pytest.mark.parametrize("form", ["text", "json", "html", "csv"])
def test_every_form_lists_a_file_that_might_be_a_game(casino, tmp_path, form):
    (tmp_path / "results.csv").write_text(as_rows(some_games(random.Random(1))), "utf-8")
    (tmp_path / "board-4.jpg").write_bytes(b"\xff\xd8\xff\xe0")
    (tmp_path / "Thumbs.db").write_bytes(b"\0")
    out = casino("standings", tmp_path, "--format", form)[1]
    assert "board-4.jpg" in out and "Thumbs" not in out


def test_the_page_lists_what_it_passes_over():
    upload = {
        "file": (io.BytesIO(as_rows(some_games(random.Random(1))).encode()), "results.csv"),
        "passed-over": (io.BytesIO(b"it is a picture"), "board-4.jpg"),
    }
    answer = create_app().test_client().post("/v1/standings?format=html", data=upload)
    assert "board-4.jpg: it is a picture" in answer.text


def results(casino, tmp_path, rows):
    (tmp_path / "results.csv").write_text(rows, "utf-8")
    return table(casino, tmp_path / "results.csv")


@pytest.mark.parametrize(
    "rows",
    [
        "Player A,Player B,Winner,Score\nCleo,Dag,Dag,22-11",
        "Player A,Player B,Winner,Score\nCleo,Dag,Dag,11-22",
        "Player 1,Player 2,Game winner,Result\nCleo,Dag,Dag,22-11",
        "Spiller 1;Spiller 2;Vinner av kampen;Resultat\nCleo;Dag;Dag;22-11",
        "Spiller 1;Spiller 2;Kampvinner;Resultat\nCleo;Dag;2;22-11",
        "Player 1,Player 2,Who won?,Result\nCleo,Dag,Dag,22-11",
        "Your name,Opponent,Score,Did you win?\nCleo,Dag,22-11,No",
        "Player,Opponent,Score,W/L\nDag,Cleo,22-11,W",
        "Player 1,Player 2,Score,Win margin\nCleo,Dag,11-22,11",
        "Player,Team 1,Player,Team 2,Score\nCleo,Oslo,Dag,Bergen,11-22",
        "Your name,Opponent,Score,Winner\nCleo,Dag,22-11,Dag\nDag,Cleo,22-11,Dag",
        "Player 1,Player 2,Result,Loser\nCleo,Dag,22-11,Cleo",
        "Spiller 1;Spiller 2;Resultat;Seier til\nCleo;Dag;22-11;Dag",
        "Your name,Player 1,Player 2,Points 1,Points 2\nKari,Cleo,Dag,11,22",
        "Name,Player 1,Player 2,Result\nKari,Cleo,Dag,11-22",
        "Name,Your name,Opponent,Your score,Opponent score\n,Cleo,Dag,11,22",
        "Timestamp,Your name,Opponent,Your score,Opponent's score\n"
        "3/4/2027 21:20:45,Cleo,Dag,11,22",
        "Tidsmerke;Ditt navn;Motstander;Dine poeng;Motstanderens poeng\n"
        "04.03.2027 23:50;Cleo;Dag;11;22\n05.03.2027 08:10;Dag;Cleo;22;11",
    ],
)
def test_whose_the_points_are(casino, tmp_path, rows):
    found = results(casino, tmp_path, rows)["standings"]
    assert [(r["name"], r["won"], r["points_for"]) for r in found] == [
        ("Dag", 1, 22),
        ("Cleo", 0, 11),
    ]


def test_two_players_who_tell_one_game_differently_are_asked(casino, tmp_path):
    rows = "Your name,Opponent,Your score,Opponent score\nAda,Bo,21,14\nBo,Ada,21,14\nCy,Di,21,3"
    found = results(casino, tmp_path, rows)
    assert found["games"] == 1
    assert ["another result" in each["message"] for each in found["excluded"]] == [True, True]


def test_a_copied_folder_with_a_correction_is_no_second_evening(casino, tmp_path):
    for folder, last in ("first", "21-5"), ("copy", "21-6"):
        (tmp_path / folder).mkdir()
        rows = f"Round;Player 1;Player 2;Result\n1;Ada;Bo;21-14\n1;Cy;bye;\n2;Ada;Cy;{last}"
        (tmp_path / folder / "results.csv").write_text(rows)
    status, out, _err = casino("standings", *tmp_path.iterdir(), "--season", "--format", "json")
    assert status == 1
    assert {each["code"] for each in json.loads(out)["excluded"]} == {"conflicting-games"}


def test_a_form_tells_the_weeks_apart(casino, tmp_path):
    rows = "Timestamp,Your name,Opponent,Result\n"
    rows += "3/4/2027 21:20,Ada,Bo,21-9\n3/18/2027 20:01,Ada,Bo,21-9"
    assert results(casino, tmp_path, rows)["games"] == 2


@pytest.mark.parametrize(
    ("rows", "part", "said"),
    [
        ("Player 1,Player 2,Toss winner,Result\nAda,Bo,Bo,21-9", "excluded", "Toss winner"),
        ("Player 1,Player 2,Winner,Loser\nAda,Bo,Bo,Bo", "excluded", "both the winner"),
        (
            "Player 1,Player 2,Toss winner,Points 1,Points 2\nAda,Bo,Bo,21,9",
            "warnings",
            "Toss winner",
        ),
        ("Spiller 1;Spiller 2;Resultat\nAda;#I/T;21-12", "excluded", "#I/T"),
        (";Ada;Bo;Cy\nAda;x;21-9;21-3\nBo;9-21;x;21-7\nCy;3-21;7-21;x", "excluded", "cross-table"),
        (
            "Cup\nNr,Name,1,2,3,Points\n1,Ada,,2,2,4\n2,Bo,0,,2,2\n3,Cy,0,0,,0",
            "excluded",
            "cross-table",
        ),
    ],
)
def test_what_cannot_be_read_gets_its_cause(casino, tmp_path, rows, part, said):
    assert any(said in each["message"] for each in results(casino, tmp_path, rows)[part])


@pytest.mark.parametrize(
    ("member", "contents", "said"),
    [
        ("Index/Document.iwa", "", "Numbers"),
        (
            "xl/workbook.xml",
            '<workbook xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main"/>',
            "Strict",
        ),
    ],
)
def test_other_workbooks_get_their_cause_in_a_folder_too(casino, tmp_path, member, contents, said):
    with zipfile.ZipFile(tmp_path / "results.xlsx", "w") as archive:
        archive.writestr(member, contents)
    for path in tmp_path, tmp_path / "results.xlsx":
        assert said in casino("standings", path)[1]


def test_games_of_different_events_get_no_remark(casino, tmp_path):
    def codes(*events):
        rows = "Event,Round,Player 1,Player 2,Winner\n" + "".join(
            f"{e},1,Ada,Bo,Ada\n" for e in events
        )
        return {each["code"] for each in results(casino, tmp_path, rows)["warnings"]} - {
            "unverified-game"
        }

    assert not codes("Cup 2026", "Cup 2027", "Spring open")
    assert codes("Autumn cup", "Autum cup") == {"told-apart"}


def test_an_event_of_version_1_keeps_the_names_that_it_was_seated_by(casino, tmp_path):
    folder = shutil.copytree(ROOT / "tests/fixtures/event-version1", tmp_path / "cup")
    found = table(casino, folder)
    names = {"Participants", "1. Ada Holm", "2. Bo Holm (chair)", "Robert", "Salt og Pepper"}
    assert {row["name"] for row in found["standings"]} == names and found["games"] == 3
    assert casino("event", "pair", folder)[0] == 0


@pytest.mark.parametrize(("kept", "games", "left_out"), [(1, 2, 2), (0, 4, 0)])
def test_a_corrected_copy_of_a_list_without_rounds(casino, record, kept, games, left_out):
    lines = ["Kari slo Ola 21-12", "Per slo Gro 21-9", "Kari slo Per 21-15"]
    first = record("\n".join(lines), "resultater.txt")
    second = record("\n".join(["Ola slo Kari 21-12", *lines[kept:]]), "rettet.txt")
    table = json.loads(casino("standings", first, second, "--format", "json")[1])
    assert (table["games"], len(table["excluded"])) == (games, left_out)


def test_two_lists_that_overlap_keep_a_rematch(casino, record):
    shared = "Cy beat Di 21-9\nAnna beat Cy 21-15\n"
    early = record("Anna beat Bo 21-12\n" + shared, "early.txt")
    late = record(shared + "Bo beat Anna 21-7", "late.txt")
    assert json.loads(casino("standings", early, late, "--format", "json")[1])["games"] == 4
