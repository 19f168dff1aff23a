"""Files are written whole or not at all, also where Windows refuses to replace an open one."""

import os
from pathlib import Path

import pytest
from support import SAMPLES, sample

from referee.saving.files import write_files

posix = pytest.mark.skipif(os.name != "posix", reason="needs modes and links")


@pytest.fixture
def hold_open(monkeypatch):
    """Lets a name be refused as Windows refuses an open file, so many times."""
    replace, refusals = os.replace, {}

    def as_on_windows(source, target):
        if refusals.get(Path(target).name):
            refusals[Path(target).name] -= 1
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    monkeypatch.setattr("time.sleep", lambda _seconds: None)
    return refusals.__setitem__


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_file_that_is_open_for_a_moment_is_waited_for(record, tmp_path, hold_open):
    hold_open("a", 3)
    write_files({record("old", "a"): b"new"})
    assert contents(tmp_path) == {"a": b"new"}


def test_the_user_is_told_which_file_to_close(casino, record, tmp_path, hold_open):
    hold_open("table.csv", 99)
    old = record("old", "table.csv")
    status, _, err = casino("standings", SAMPLES / "teams.casino", "-o", old, "--force")
    assert status == 2 and "close table.csv" in err and ".tmp" not in err
    assert contents(tmp_path) == {"table.csv": b"old"}


def test_one_open_file_leaves_the_others_as_they_were(record, tmp_path, hold_open):
    paths = [record("old", "a"), tmp_path / "b", record("old", "c"), record("old", "d")]
    before = contents(tmp_path)
    hold_open("c", 99)
    with pytest.raises(OSError, match="close c"):
        write_files(dict.fromkeys(paths, b"new"))
    assert contents(tmp_path) == before


def test_a_file_waits_in_the_folder_where_it_will_lie(tmp_path):
    def pieces():
        yield b"".join(b"folder" if path.is_dir() else b"file" for path in tmp_path.iterdir())

    write_files({tmp_path / "a": pieces()})
    assert contents(tmp_path) == {"a": b"file"}


def test_what_a_crash_leaves_is_no_game(casino, record, tmp_path, monkeypatch):
    with monkeypatch.context() as crash:
        crash.setattr(os, "replace", lambda *_paths: None)
        crash.setattr(Path, "unlink", lambda _path: None)
        write_files({record(sample("teams")): sample("teams").encode()})
    status, out, err = casino("check", tmp_path)
    assert status == 0 and "1 game:" in out and ".tmp" in err


@posix
@pytest.mark.parametrize(("private", "mode"), [(False, 0o664), (True, 0o600)])
def test_a_link_and_a_mode_are_kept_unless_the_file_is_private(record, tmp_path, private, mode):
    path, link = record("old", "a"), tmp_path / "link"
    path.chmod(0o664), link.symlink_to(path)
    write_files({link: b"new"}, private=private)
    assert link.is_symlink() and (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", mode)


@posix
def test_only_the_owner_may_read_the_codes(casino, record, tmp_path):
    cup, usual = tmp_path / "cup", record("", "usual").stat().st_mode & 0o777
    casino("event", "new", cup, "--roster", record("Anna\nBo\n", "names"), "--rounds", 1)
    casino("event", "pair", cup)
    for what in "slips", "pairings":
        casino("event", "print", cup, what, "--address", "http://hall/", "-o", tmp_path / what)
    names = "cup/.event/codes.json", "slips", "pairings", "cup/round-1/board-1.casino"
    modes = [(tmp_path / name).stat().st_mode & 0o777 for name in names]
    assert modes == [0o600, 0o600, usual, usual]
