"""What `casino site` writes, and what it refuses. A made-up runtime keeps these quick."""

import io
import json
import os
import re
import subprocess
import sys
import tarfile
from hashlib import sha256

import pytest

from referee.saving.folders import SiteError, put_in_folder
from referee.web.offline import bundle, bytecode, runtime
from referee.web.offline.assembly import ENTRANCES, LIST

MADE_UP = dict.fromkeys(runtime.HASHES, b'{"info": {}}')
OLD = {"index.html": b"1", "service-worker.js": b"1", "app-1/a/b.js": b"1", "same.txt": b"0"}
NEW = {"index.html": b"2", "service-worker.js": b"2", "app-2/a/b.js": b"2", "same.txt": b"0"}


def write_offline_page(folder, files):
    put_in_folder(folder, files, ENTRANCES, LIST)


def contents(folder):
    paths = sorted(folder.rglob("*"))
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in paths}


def packed(path, files):
    with tarfile.open(path, "w:gz") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return path


@pytest.fixture
def package(tmp_path, monkeypatch):
    """The runtime as npm packs it, on a machine without Node.js."""
    hashes = {name: sha256(data).hexdigest() for name, data in MADE_UP.items()}
    monkeypatch.setattr(runtime, "HASHES", hashes)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return packed(tmp_path / "pyodide.tgz", MADE_UP)


def test_the_site_is_whole_and_the_same_each_time(casino, package, tmp_path):
    out = tmp_path / "new/site"
    status, said, warned = casino("site", "-o", out, "--runtime", package)
    assert status == 0 and "HTTPS" in said and "slower to start" in warned
    first = contents(out)
    links = re.findall('(?:src|href)="([^"#]+)"', first["index.html"].decode())
    icons = [icon["src"] for icon in json.loads(first["manifest.json"])["icons"]]
    assert all(first.get(path) for path in links + icons)
    licences = first["licences.txt"].decode()
    assert "Mozilla Public License" in licences and "PYTHON SOFTWARE FOUNDATION" in licences
    assert all(name in licences for name in ("hiwire", "mimalloc", "MiniLZ4", "StackFrame"))
    assert all(f"{each.name} {each.version}\n==" in licences for each in bundle.libraries())
    for name, data in MADE_UP.items():
        (tmp_path / name).write_bytes(data)
    assert casino("site", "-o", out, "--runtime", tmp_path)[0] == 0
    assert contents(out) == first


@pytest.mark.parametrize(
    ("files", "why"),
    [
        (MADE_UP | {"pyodide.asm.wasm": b"other"}, "pyodide.asm.wasm has another hash"),
        ({}, "it has no pyodide.mjs"),
        (None, "not a whole npm package"),
    ],
)
def test_another_runtime_is_refused(casino, package, tmp_path, files, why):
    if files is None:
        package.write_bytes(package.read_bytes()[:60])
    else:
        packed(package, files)
    status, _, err = casino("site", "-o", tmp_path / "out", "--runtime", package)
    assert status == 2 and why in err and f"npm pack {runtime.PACKAGE}" in err
    assert not (tmp_path / "out").exists()


def test_without_npm_it_says_what_to_do(casino, package, tmp_path):
    status, _, err = casino("site", "-o", tmp_path / "out")
    assert status == 2 and "Install Node.js" in err and "--runtime" in err


@pytest.mark.skipif(os.name == "nt", reason="needs a shell script")
def test_a_failing_npm_is_quoted_and_a_failing_node_is_done_without(casino, package, record):
    for name in "npm", "node":
        record("#!/bin/sh\necho no network >&2; exit 1\n", f"bin/{name}").chmod(0o755)
    status, _, err = casino("site", "-o", package.with_name("out"))
    assert status == 2 and "no network" in err and "--runtime" in err
    assert bytecode.compiled({}, MADE_UP) is None


def test_a_new_version_replaces_only_the_old_one(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    write_offline_page(tmp_path, OLD | {"app-0/edited.js": b"1", "app-3/gone.js": b"1"})
    (tmp_path / "app-1/mine.txt").write_text("mine")
    (tmp_path / "app-0/edited.js").write_text("mine")
    write_offline_page(tmp_path, NEW)
    mine = dict.fromkeys(["CNAME", "app-1/mine.txt", "app-0/edited.js"], b"mine")
    files = {name: data for name, data in contents(tmp_path).items() if data and name != LIST}
    assert files == NEW | mine and not (tmp_path / "app-3").exists()


@pytest.mark.parametrize("name", ["index.html", "same.txt", LIST])
@pytest.mark.parametrize("earlier", [None, OLD])
def test_a_file_of_the_users_stops_it(tmp_path, name, earlier):
    if earlier:
        write_offline_page(tmp_path, earlier)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(SiteError, match="is in the way"):
        write_offline_page(tmp_path, NEW)
    assert contents(tmp_path) == before


def test_the_list_cannot_lead_out_of_the_folder(tmp_path, record):
    outside = record("mine", "outside.txt")
    names = ["../outside.txt", str(outside)]
    record(json.dumps({"files": [[n, sha256(b"mine").hexdigest()] for n in names]}), f"out/{LIST}")
    write_offline_page(tmp_path / "out", NEW)
    assert outside.exists()


@pytest.mark.parametrize("step", range(4))
@pytest.mark.parametrize("earlier", [None, OLD])
@pytest.mark.parametrize("stop", [OSError, KeyboardInterrupt])
def test_a_full_disk_or_ctrl_c_leaves_things_as_they_were(
    tmp_path, monkeypatch, step, earlier, stop
):
    if earlier:
        write_offline_page(tmp_path / "out", earlier)
    before, steps, replace = contents(tmp_path), iter(range(99)), os.replace

    def failing(source, target):
        if next(steps) == step:
            raise stop
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    with pytest.raises(stop):
        write_offline_page(tmp_path / "out", NEW)
    assert contents(tmp_path) == before


def test_the_bundle_needs_nothing_else(tmp_path):
    """With only the standard library beside it, and so with the stand-in for rpds."""
    for name, data in (bundle.own_files() | bundle.library_files()).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    program = (
        "import sys, typing_extensions\n"
        "sys.path[1:] = [p for p in sys.path if 'packages' not in p]\n"
        "import openpyxl, rpds; from referee.web.direct import respond\n"
        "assert rpds.__file__.endswith('rpds.py')\n"
        "status, _, record = respond('POST', 'v1/convert?to=json', '', b'Players: A, B\\nDeal')\n"
        "bad = record.replace(b'\"players\"', b'\"plyers\"')\n"
        "answers = [respond('POST', 'v1/check', '', each)[2] for each in (record, bad)]\n"
        "print(status, *(b'plyers' in answer for answer in answers))"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert done.stdout.split() == [b"200", b"False", b"True"], done.stderr.decode()
