"""Nothing of the user's is written over."""

import os
import shutil

import pytest
from support import ROOT, SAMPLES, sample

SHEETS = SAMPLES / "sheet-anna.casino", SAMPLES / "sheet-bjorn.casino"
GAME = sample("two-players")
posix = pytest.mark.skipif(os.name != "posix", reason="needs links and /dev")


@pytest.mark.parametrize(
    "line",
    [
        "standings -o {a} {b}",
        "standings {folder} -o {a}",
        "standings {b} --roster {roster} -o {roster}",
        "standings {folder} -o {notes}",
        "standings {folder} --season -o {notes}",
        "standings {b} -o {photo}",
        "standings {b} -o {pad}",
        "dispute {b} -o {pad}",
        "convert {b} --to text -o {pad}",
        "dispute {a} -o {a}",
        "dispute {b} {a} -o {a}",
        "dispute {first} {second} --merged {a}",
        "dispute {first} {second} --merged {second}",
        "convert {a} --to csv -o {a}",
        "convert -o {a} {b}",
        "convert {faulty} --skip-unreadable -o {faulty}",
    ],
)
def test_it_takes_force_to_lose_something(casino, record, tmp_path, line):
    paths = {
        "a": record(GAME, "a.casino"),
        "b": record(sample("teams"), "b.txt"),
        "faulty": record(GAME + "Game\nPlayers: A, B\nDeal\n9X\n", "faulty.casino"),
        "first": record(SHEETS[0].read_bytes(), "first.casino"),
        "second": record(SHEETS[1].read_bytes(), "second.casino"),
        "roster": record("Anna Berg\n", "names"),
        "notes": record("Bring coffee!\n", "notes.txt"),
        "pad": record("Nora 21, Tom 9\n", "pad.txt"),
        "photo": record(b"\x89PNG\0", "photo.png"),
    }
    arguments = [word.format(**paths, folder=tmp_path) for word in line.split()]
    before = [path.read_bytes() for path in paths.values()]
    status, _, err = casino(*arguments)
    assert status == 2 and "--force" in err
    assert [path.read_bytes() for path in paths.values()] == before
    casino(*arguments, "--force")
    assert [path.read_bytes() for path in paths.values()] != before


@pytest.mark.parametrize("name", ["event.toml", "roster.txt", ".event/notes"])
@pytest.mark.parametrize(
    "line", ["standings {cup}", "standings {cup} --season", "event print {cup} pairings"]
)
def test_an_events_own_files_are_kept(casino, record, tmp_path, line, name):
    cup = shutil.copytree(ROOT / "tests/fixtures/event-version1", tmp_path / "cup")
    record("Bring coffee!\n", "cup/.event/notes")
    before = (cup / name).read_bytes()
    status, _, err = casino(*(word.format(cup=cup) for word in line.split()), "-o", cup / name)
    assert status == 2 and "--force" in err and (cup / name).read_bytes() == before


@posix
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_links_are_seen_through(casino, record, tmp_path, link):
    roster = record("Anna Berg\n", "names")
    link(roster, tmp_path / "out")
    status, _, err = casino("standings", record(GAME), "--roster", roster, "-o", tmp_path / "out")
    assert status == 2 and "this command reads" in err


@pytest.mark.parametrize("form", ["text", "json", "csv", "html"])
def test_a_table_replaces_the_last_one(casino, record, tmp_path, form):
    path, out = record(GAME), tmp_path / "table"
    for paths in [tmp_path], [tmp_path], [path, out]:
        assert casino("standings", *paths, "--format", form, "-o", out) == (0, "", "")


def test_other_output_replaces_its_last_run(casino, tmp_path):
    for _ in range(2):
        for form in "text", "json", "html":
            options = "--format", form, "-o", tmp_path / form, "--merged", tmp_path / "m.casino"
            assert casino("dispute", *SHEETS, *options)[2] == ""
        for name in "a.csv", "a.json", "a.jsonl", "a.casino":
            assert casino("convert", SHEETS[0], "-o", tmp_path / name) == (0, "", "")


def test_a_report_on_a_folder_with_no_game_is_replaced(casino, tmp_path):
    (tmp_path / "games").mkdir()
    for _ in range(2):
        assert casino("dispute", tmp_path / "games", "-o", tmp_path / "out.txt")[0] == 1


def test_json_is_replaced_after_its_record_is_edited(casino, record, tmp_path):
    for text in GAME, GAME + "# checked\n", GAME:
        assert casino("convert", record(text), "-o", tmp_path / "out.json")[0] == 0


@pytest.mark.parametrize("season", [[], ["--season"]])
@pytest.mark.parametrize("game", ["Nora beat Tom 21-9", "Game\nPlayers: Nora, Tom\nWinner: Tom"])
def test_a_game_that_is_typed_under_a_table_is_kept(casino, record, tmp_path, game, season):
    path = record("Event: Oslo vs Bergen\nPlayers: Ada, Bo\nWinner: Bo\n")
    line = "standings", path, *season, "-o", tmp_path / "out.txt"
    assert casino(*line)[0] == casino(*line)[0] == 0
    both = (tmp_path / "out.txt").read_text("utf-8") + game
    record(both, "out.txt")
    assert casino(*line)[0] == 2 and (tmp_path / "out.txt").read_text("utf-8") == both


@pytest.mark.parametrize(
    "first, second",
    [
        (GAME, "Bjørn Dahl beat Anna Berg 21-3"),
        ("Date: 3 May\nAda beat Bo 21-3", "Date: 10 May\nBo beat Ada 21-3"),
    ],
)
def test_json_is_not_replaced_by_a_rematch(casino, record, tmp_path, first, second):
    assert casino("convert", record(first), "-o", tmp_path / "out.json")[0] == 0
    assert casino("convert", record(second), "-o", tmp_path / "out.json")[0] == 2


@pytest.mark.parametrize("options", [["--to", "json"], ["--rows", "games"]])
def test_a_conversion_that_has_been_edited_is_kept(casino, record, tmp_path, options):
    path, out = record("Ada beat Bo 21-13"), tmp_path / "out"
    os.utime(path, (0, 0))
    line = "convert", path, *options, "-o", out
    assert casino(*line)[0] == casino(*line)[0] == 0
    out.write_bytes(edited := out.read_bytes().replace(b"13", b"14"))
    assert casino(*line)[0] == 2 and out.read_bytes() == edited


def test_json_is_replaced_after_a_date_is_added(casino, record, tmp_path):
    for text in "Ada beat Bo 21-3", "Date: 3 May\nAda beat Bo 21-3":
        assert casino("convert", record(text), "-o", tmp_path / "out.json")[0] == 0


def test_a_conversion_in_place_loses_nothing(casino, record):
    path = record(GAME.replace(" takes ", " x ").encode("utf-16"))
    for to in "json", "jsonl", "text":
        assert casino("convert", path, "--to", to, "--skip-unreadable", "-o", path)[0] == 0
    assert path.read_text("utf-8") == GAME


def test_a_report_and_a_merge_need_two_files(casino, tmp_path):
    assert casino("dispute", *SHEETS, "-o", tmp_path / "x", "--merged", tmp_path / "x")[0] == 2


@posix
@pytest.mark.parametrize("name", ["-", "/dev/stdout", "/dev/fd/1"])
@pytest.mark.parametrize("command", [["standings"], ["dispute"], ["convert", "--to", "text"]])
def test_names_for_stdout(casino, command, name):
    assert casino(*command, SHEETS[0], "-o", name) == casino(*command, SHEETS[0])


def test_a_table_of_games_is_written_again_but_a_spreadsheet_is_kept(casino, record, tmp_path):
    for text in GAME, GAME + "Ruling: draw\n":
        assert casino("convert", record(text), "--rows", "games", "-o", tmp_path / "g.csv")[0] == 0
    path = record("Player 1;Player 2;Points 1;Points 2;Paid\nCy;Di;21;4;yes\n", "own.csv")
    for options in ["--to", "text"], ["--rows", "games"]:
        assert casino("convert", path, *options, "-o", path)[0] == 2
