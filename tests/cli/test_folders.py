"""A folder's files are read whatever their name, and those passed over are named."""

import io
import json
import os

import pytest
from support import SAMPLES, sample, text_of

from casino_notation import parse, to_dict
from referee.web import create_app

PHOTO = b"\xff\xd8\xff\xe0" + bytes(range(256))
ROSTER = "Anna Berg = AB\nBo Lind\nCy Moe\n"


def game(round):
    return text_of(f"Round: {round} / Players: Anna Berg, Bo Lind / Ruling Anna: wins")


GAMES = {
    "1.casino": game(1),
    "2.txt": "Club night\n" + game(2),
    "3.casino.txt": game(3).encode("utf-16"),
    "4.json": json.dumps(to_dict(parse(game(4)))),
    "five": game(5),
    "sub/6.CASINO": game(6),
    "7.casino.bak": game(7),
}
OTHERS = {
    "partie.txt": ("Joueurs: Anna, Ulf\nFin: 21-4\n", "no game"),
    "members.csv": ("Name;Club\nAnna Berg;Oslo\nBo Lind;Oslo\n", "roster"),
    "1.casino~": (game(8), "backup of 1.casino"),
    "._1.casino": (b"\0\5\x16\7", "system"),
    "sheet.jpg": (PHOTO, "picture"),
    "round9.pdf": (b"%PDF-1.4", "document"),
    "round9.docx": (b"PK\3\4\0\0", "document"),
    "notes.txt": ("Date: 3 October\nBring coffee, and a pack of cards!\n", "no game"),
    "settings.json": ('{"colour": "red"}', "no game"),
    "empty.txt": ("", "empty"),
    "members.txt": (ROSTER, "roster"),
}


@pytest.fixture
def cup(record, tmp_path):
    for name, contents in (GAMES | {name: both[0] for name, both in OTHERS.items()}).items():
        record(contents, name)
    return tmp_path


@pytest.mark.parametrize("command", [["check"], ["check", "--jobs", 2], ["standings"]])
def test_every_game_is_read_and_every_other_file_is_named(casino, cup, command):
    status, out, err = casino(*command, cup)
    assert status == 0 and "7 games" in out
    said = dict(
        line.removeprefix(f"passed over {cup}{os.sep}").split(": ", 1) for line in err.splitlines()
    )
    assert said.keys() == OTHERS.keys()
    assert all(word in said[name] for name, (_, word) in OTHERS.items())


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_pipes_and_hidden_folders(casino, record, tmp_path):
    (tmp_path / "b.casino").symlink_to(record(game(1), "a.casino"))
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe.casino")
    record(game(2), ".Trash/old.casino")
    status, out, err = casino("check", tmp_path)
    assert (status, err.count("passed over")) == (0, 4) and "1 game:" in out
    (tmp_path / "lost.txt").symlink_to(tmp_path / "nowhere")
    status, out, err = casino("check", tmp_path)
    assert status == 2 and "1 game:" in out and "cannot read" in err


@pytest.mark.parametrize("text", ["Players: A, B\nDeal\n9X", "Deal 1\nTable: 7H 2S KD 6C"])
def test_a_faulty_record_is_not_passed_over(casino, record, text):
    record(game(1))
    assert casino("check", record(text, "typed.txt").parent)[0] == 1


def test_our_own_reports_are_passed_over(casino, record, tmp_path):
    path = record(sample("false-build") + "Game\nPlayers: A, A\n")
    commands = [["standings", "--format", form] for form in ("text", "json", "csv", "html")]
    commands += [["dispute", "--format", form] for form in ("text", "json", "html")]
    commands += [["check"], ["check", "--format", "json"], ["score"]]
    for number, command in enumerate(commands):
        record(casino(*command, path)[1], f"report{number}")
    assert casino("check", tmp_path)[2].count("a report that casino wrote") == len(commands)


@pytest.mark.parametrize("name", ["two-players.casino", "tournament", "spreadsheets/results.csv"])
@pytest.mark.parametrize("command", ["check", "score", "dispute", "standings"])
def test_a_text_report_in_the_folder_changes_no_standings(casino, record, command, name):
    folder = record(game(1)).parent
    before = casino("standings", folder)[:2]
    record(casino(command, SAMPLES / name, "--lang", "nb")[1], "report.txt")
    assert casino("standings", folder)[:2] == before


@pytest.mark.parametrize("text", ["Mon 12:30\nTable: 7H 2S KD 6C\n", "12:30: Deal\nAnna: 7H\n"])
def test_times_of_day_make_no_report_of_a_record(casino, record, text):
    path = record(text, "chat.txt")
    assert casino("standings", SAMPLES / "teams.casino", "-o", path)[0] == 2


def test_fmt_touches_only_casino_files(casino, cup):
    before = {path: path.read_bytes() for path in cup.rglob("*") if path.is_file()}
    assert casino("fmt", "--write", cup)[0] == 0
    changed = {path.name for path, data in before.items() if path.read_bytes() != data}
    assert changed == {"1.casino", "6.CASINO"}


@pytest.mark.parametrize("command", ["score", "replay"])
def test_a_game_under_another_name_is_not_passed_over_in_silence(casino, record, tmp_path, command):
    record("Players: Anna, Bo\nResult: 21-4\n", "a.casino")
    record("Players: Cy, Di\nResult: 21-4\n", "b.txt")
    assert "b.txt" in casino(command, tmp_path)[2]


def test_fmt_says_why_it_finds_nothing_in_a_folder(casino, tmp_path):
    (tmp_path / "2.txt").write_text(game(2))
    status, _, said = casino("fmt", "--check", tmp_path)
    assert (status, said.count("error"), "no .casino file" in said) == (1, 1, True)


def test_standings_of_nothing_that_can_be_read_show_no_table(casino, tmp_path):
    assert casino("standings", tmp_path / "misspelt")[:2] == (2, "")


def test_standings_before_the_first_result_name_the_event_and_its_rules(casino, tmp_path):
    (tmp_path / "1.casino").write_text(text_of("Event: Cup / Rules: finnish / Players: Anna, Bo"))
    title, basis, *_ = casino("standings", tmp_path)[1].splitlines()
    assert (title, "rules: finnish" in basis) == ("Cup", True)


def dropped(route, files):
    as_bytes = {n: data if isinstance(data, bytes) else data.encode() for n, data in files.items()}
    sent = [(io.BytesIO(data), name) for name, data in as_bytes.items()]
    return create_app().test_client().post(route, data={"file": sent}).json


def test_the_page_reads_each_file_by_itself():
    opened = dropped("/ui/open-all", GAMES | {"sheet.jpg": PHOTO, "t": "Cup\nGame\n" + game(8)})
    games = parse(opened["text"])
    assert [(g.tag("Round"), g.findings) for g in games] == [(str(n), ()) for n in range(1, 9)]
    assert any("passed over sheet.jpg" in remark for remark in opened["remarks"])


def test_the_page_knows_a_roster_by_its_contents():
    files = {"roster.txt": game(1), "members.txt": ROSTER, "sheet.jpg": PHOTO}
    kinds = [file["kind"] for file in dropped("/ui/sort", files)["files"]]
    assert kinds == ["games", "roster", None]


def test_a_table_of_results_is_read_like_a_record(casino, record):
    rows = "Runde;Spiller 1;Spiller 2;Poeng 1;Poeng 2\n1;Cy;Di;21;14\n2;Cy;BYE;;\n2;Di;w.o.;0;0\n"
    record(game(1))
    status, out, err = casino("standings", record(rows, "kveld").parent)
    assert (status, err) == (0, "") and "4 games counted" in out and "Left out" not in out
    assert len(parse(dropped("/ui/open-all", {"a": game(1), "b": rows})["text"])) == 4


def test_the_page_passes_over_a_published_site_in_a_dropped_folder(casino, record, tmp_path):
    record(sample("two-players"), "cup/game.casino")
    casino("publish", tmp_path / "cup", "-o", tmp_path / "cup/public")
    paths = [path for path in sorted(tmp_path.rglob("*")) if path.is_file()]
    files = [(io.BytesIO(p.read_bytes()), p.relative_to(tmp_path).as_posix()) for p in paths]
    sorted_out = create_app().test_client().post("/ui/sort", data={"file": files}).json["files"]
    assert sum(path.suffix == ".casino" for path in paths) == 2
    assert [file["kind"] for file in sorted_out if file["kind"]] == ["games"]
