import csv
import io
import json
import os
import subprocess
import sys

import pytest
from support import OPENING, ROOT, SAMPLES, conforms, sample, simulated, text_of

from referee import cli
from referee.cli import check, inputs, outputs

GOOD, FOUL = SAMPLES / "two-players.casino", SAMPLES / "false-build.casino"
UNREADABLE = "Game\n" + text_of(f"{OPENING} / 9X")
COMMAND = [sys.executable, "-m", "referee"]


def test_check_prints_each_deal_the_rules_and_the_winner(casino):
    status, out, err = casino("check", GOOD)
    assert (status, err) == (0, "")
    assert out.count("  deal ") == 4
    assert "rules: standard\n" in out and "valid. Anna Berg wins 28-16." in out


@pytest.mark.parametrize("command", ["check", "score", "replay", "dispute"])
def test_exit_status_follows_the_verdict(casino, record, command):
    unverified = record(text_of("Deal 1 / Score: 7-4"))
    assert [casino(command, path)[0] for path in (GOOD, FOUL, "missing.casino", unverified)] == [
        0,
        1,
        2,
        3,
    ]
    status, out, _ = casino(command, GOOD, "--rules", "swedish")
    assert status == 1 and "rules: swedish" in out


def test_wrong_usage(casino):
    status, _, err = casino("check", GOOD, "--rules", "finnsh")
    assert status == 2 and 'did you mean "finnish"' in err
    assert casino("explain", "bad-captur")[0] == casino("replay", GOOD, "--deal", 9)[0] == 2
    assert casino("replay", GOOD, "--game", 2)[0] == casino("convert", GOOD)[0] == 2


def test_a_fault_of_our_own(casino, monkeypatch):
    monkeypatch.delenv("CASINO_TRACEBACK", raising=False)
    monkeypatch.setattr(check, "judge_by", lambda *_: 1 / 0)
    status, _, err = casino("check", GOOD)
    assert status == 70 and "Traceback" not in err


def test_a_missing_file_does_not_stop_the_others(casino):
    status, out, err = casino("check", "--format", "json", "missing.casino", SAMPLES)
    assert status == 2 and "missing.casino" in err
    assert len(conforms(json.loads(out), "verdict")["games"]) == 34


@pytest.mark.parametrize("name", cli.casino.commands)
def test_each_help_has_an_example(casino, name):
    assert f"  casino {name}" in casino(name, "--help")[1].partition("Example")[2]


def test_quiet_shows_only_what_is_not_valid(casino):
    assert casino("check", "--quiet", GOOD) == (0, "", "")
    assert "build-without-card" in casino("check", "--quiet", GOOD, FOUL)[1]


def test_replay_of_one_move(casino):
    out = casino("replay", FOUL, "--deal", 1, "--move", 2)[1]
    assert "2.  Bjørn takes K♦ with K♠" in out and "3.  " not in out


def test_rules_and_simulate(casino):
    assert "played to 21 points" in " ".join(casino("rules", "finnish, target=21")[1].split())
    assert casino("rules")[1].split()[:3] == ["option", "standard", "royal"]
    games = casino("simulate", "--games", 2, "--teams", "--seed", 5)[1]
    assert games.count("\nResult: ") == games.count("Teams: ") == 2
    assert (
        games
        == casino("simulate", "--games", 2, "--teams", "--seed", 5)[1]
        != casino("simulate", "--games", 2, "--teams")[1]
    )


@pytest.mark.parametrize("to", ["json", "jsonl"])
def test_convert_there_and_back(casino, tmp_path, to):
    path = tmp_path / f"out.{to}"
    assert casino("convert", FOUL, "--replay", "-o", path) == (0, "", "")
    data = conforms(json.loads(path.read_text("utf-8")), "record")
    game = data["games"][0] if to == "json" else data
    move = game["deals"][0]["entries"][2]
    assert (move["seat"], move["hand"], move["moved"]) == (
        1,
        ["4D", "5C", "QH", "KS"],
        ["KS", "KD"],
    )
    assert (move["table"]["loose"], game["verdict"]["status"]) == (["2S", "7H"], "invalid")
    assert casino("convert", path, "--to", "text")[1] == sample("false-build")


@pytest.mark.parametrize(
    ("lines", "movers"),
    [
        (
            "Players: Anna, Bo, Cy / Deal 1: 5-2-4 / Ruling Cy: leaves / Deal 2 / Dealer: Anna"
            " / Table: 7H 2S KD 6C / 3D / 4D / 5D / 8D",
            "Bo Anna Bo Anna",
        ),
        (f"{OPENING} / Anna: 3D / Anna: 4D / Ruling: stands / 5D", "Anna Anna Bjørn"),
    ],
)
def test_csv_names_who_made_a_move_that_has_no_label(casino, record, lines, movers):
    out = casino("convert", record(text_of(lines)), "--to", "csv")[1]
    assert [row["player"] for row in csv.DictReader(io.StringIO(out))] == movers.split()


def test_csv_keeps_text_as_text(casino, record):
    path = record(text_of(f'Players: "=SUM(A1;A2)", Åse / {OPENING} / 4D # @here / 4C takes 4D'))
    out = casino("convert", path, "--to", "csv")[1]
    rows = list(csv.DictReader(io.StringIO(out.removeprefix("\ufeff"))))
    assert out.startswith("\ufeff")
    assert [(row["player"], row["comment"]) for row in rows] == [
        ("'=SUM(A1;A2)", "'@here"),
        ("Åse", ""),
    ]


def test_an_unreadable_line_writes_nothing(casino, record):
    path, target = record(sample("teams") + UNREADABLE), record("precious", "out.json")
    for arguments in (
        ["convert", path, "--to", "json"],
        ["convert", path, "-o", target],
        ["fmt", path],
        ["fmt", "--write", path],
    ):
        status, out, err = casino(*arguments)
        assert (status, out) == (1, "") and "9X" in err
    assert (target.read_text(), path.read_text("utf-8")) == (
        "precious",
        sample("teams") + UNREADABLE,
    )
    status, out, err = casino("convert", path, "--to", "text", "--skip-unreadable")
    assert (status, out) == (0, sample("teams")) and "left out" in err


def test_fmt_checks_and_rewrites_in_place(casino, record):
    path = record(sample("false-build").replace(" takes ", " x ").encode("utf-16"))
    path.chmod(0o640)
    assert [casino("fmt", flag, path)[0] for flag in ("--check", "--write", "--check")] == [1, 0, 0]
    assert (path.read_text("utf-8"), path.stat().st_mode & 0o777) == (sample("false-build"), 0o640)


def test_a_failed_read_rewrites_nothing(casino, record, monkeypatch):
    def failing(source):
        yield simulated(1) * 2
        raise OSError(5, "Input/output error")

    path = record(simulated(1) * 3)
    monkeypatch.setattr(inputs.Source, "blocks", failing)
    assert casino("fmt", "--write", path)[0] == casino("convert", path, "-o", path)[0] == 2
    assert path.read_text("utf-8") == simulated(1) * 3


def test_a_failed_write_leaves_the_file_as_it_was(casino, record, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = record("players: a, b")
    monkeypatch.setattr(outputs.os, "fsync", full)
    status, _, err = casino("fmt", "--write", path)
    assert status == 2 and "No space left" in err
    assert (path.read_text(), os.listdir(path.parent)) == ("players: a, b", [path.name])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04...", "office document"),
        (bytes(range(256)), "binary"),
        (sample("teams").encode("utf-16-le"), "UTF-16"),
    ],
    ids=["zip", "junk", "utf-16"],
)
def test_what_is_no_record_is_named(casino, record, data, cause):
    status, out, _ = casino("check", record(data))
    assert status == 1 and cause in out


@pytest.mark.parametrize(
    "setting",
    [
        {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
        {"PYTHONIOENCODING": "cp1252"},
    ],
)
def test_output_is_utf_8_in_any_locale(setting):
    done = subprocess.run(
        [*COMMAND, "check", "-"],
        input=FOUL.read_bytes(),
        capture_output=True,
        env=os.environ | setting,
        cwd=ROOT,
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert "K♦" in done.stdout.decode() and b"\x1b" not in done.stdout
