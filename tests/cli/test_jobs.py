"""`check --jobs` under each start method, and how the command ends when it is stopped."""

import multiprocessing
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress

import pytest
from support import OPENING, ROOT, SAMPLES, sample, simulated, text_of

from casino_notation.files import portions
from referee.cli import jobs

UNREADABLE = "Game\n" + text_of(f"{OPENING} / 9X")
#: Only there to turn a hang into a failure.
PATIENCE = 120

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
each_method = pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())

PROGRAM = """
import multiprocessing, os, signal, sys
from referee.cli import main
{setup}
if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    main()
"""

# Python runs this in every process before any code of ours, so that a signal comes as early as it
# can: in a fresh interpreter, and just after a fork.
SIGNAL_AT_START = """
import os, signal, sys
def stop():
    os.killpg(0, signal.{name})
os.register_at_fork(after_in_child=stop)
if any(word in " ".join(sys.orig_argv) for word in ("spawn_main", ".forkserver")):
    stop()
"""


def in_each_game(action):
    """Setup that does something in place of judging a game."""
    return f"""
from referee.cli import check
def instead(*_):
    {action}
check.judge_by = instead
"""


@pytest.fixture
def temporary():
    """A folder with a short path, since the fork server puts a socket there."""
    with tempfile.TemporaryDirectory() as folder:
        yield folder


@pytest.fixture
def started(tmp_path, temporary):
    """Starts the command in a process group of its own. It must leave no temporary file."""

    @contextmanager
    def start(*arguments, method=None, setup="", site=""):
        (tmp_path / "program.py").write_text(PROGRAM.format(method=method, setup=setup))
        (tmp_path / "sitecustomize.py").write_text(site)
        settings = {"PYTHONPATH": f"{ROOT}{os.pathsep}{tmp_path}", "CASINO_TRACEBACK": ""}
        with subprocess.Popen(
            [sys.executable, tmp_path / "program.py", *map(str, arguments)],
            bufsize=0,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | settings | {"TMPDIR": temporary},
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            try:
                yield process
            except BaseException:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                raise
        assert process.returncode == -signal.SIGKILL or not os.listdir(temporary)

    return start


def ending(process):
    """The status and stderr, which ends only when every worker, server and tracker has ended."""
    _, errors = process.communicate(timeout=PATIENCE)
    if process.returncode == -signal.SIGKILL:  # Python then says that it tidies away its semaphores
        errors = re.sub(rb".*resource_tracker.*\n", b"", errors)
    return process.returncode, errors.decode()


@pytest.fixture
def long_check(record):
    """Its report is far more than a pipe holds, so it cannot end until that is read."""
    return "check", "--format", "json", record(simulated(1) * 1500)


def test_jobs_give_the_same_output(casino, record, monkeypatch):
    monkeypatch.setattr(portions, "PORTION_SIZE", 20_000)
    monkeypatch.setattr(jobs, "PORTION_SIZE", 20_000)
    many = "A title\n" + (simulated(1) + UNREADABLE + sample("miscount")) * 30
    large = record(many.encode("cp1252") + b"Game\n" + b"Note: long\n" * 30_000 + b"Game\n")
    lines = record(
        casino("convert", SAMPLES / "tournament/round2.casino", "--to", "jsonl")[1], "a.jsonl"
    )
    paths = [
        large,
        SAMPLES,
        lines,
        ROOT / "tests/fixtures/version1.json",
        record(b"", "empty.casino"),
    ]
    for form in "text", "json":
        assert casino("check", "--format", form, "--jobs", 2, *paths) == casino(
            "check", "--format", form, *paths
        )


@posix
@each_method
def test_each_start_method_gives_the_same_output(casino, started, record, method):
    many = record((simulated(1) + UNREADABLE + sample("miscount")) * 60)
    arguments = "check", "--rules", "royal", many, ROOT / "tests/fixtures/version1.json", SAMPLES
    with started(*arguments, "--jobs", 3, method=method) as process:
        out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, out.decode(), err.decode()) == casino(*arguments)


def test_windows_gets_fewer_workers():
    assert [jobs.worker_count(count, "win32") for count in (2, 61, 62, 256)] == [2, 61, 61, 61]
    assert jobs.worker_count(256, "linux") == 256


ENDINGS = {
    "ctrl-c": (lambda process: os.killpg(process.pid, signal.SIGINT), 130),
    "closed pipe": (lambda process: process.stdout.close(), 141),
    "sigterm": (lambda process: process.terminate(), 143),
    "sigterm to the group": (lambda process: os.killpg(process.pid, signal.SIGTERM), 143),
    "sigkill": (lambda process: process.kill(), -9),
}


@posix
@pytest.mark.parametrize("method", [None, *multiprocessing.get_all_start_methods()])
@pytest.mark.parametrize("how", ENDINGS)
def test_ends_cleanly(started, long_check, method, how):
    stop, status = ENDINGS[how]
    with started(*long_check, "--jobs", 2 if method else 1, method=method) as process:
        process.stdout.read(1)
        stop(process)
        assert ending(process) == (status, "")


@posix
@each_method
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_signal_while_a_worker_starts(started, long_check, method, name, status):
    site = SIGNAL_AT_START.format(name=name)
    with started(*long_check, "--jobs", 2, method=method, site=site) as process:
        assert ending(process) == (status, "")


@posix
@each_method
@pytest.mark.parametrize("how", ["ctrl-c", "sigterm", "sigkill"])
def test_a_busy_worker_is_not_waited_for(started, method, how):
    stop, status = ENDINGS[how]
    setup = in_each_game("os.write(1, b'!'); signal.pause()")
    with started("check", "-j", 2, SAMPLES, method=method, setup=setup) as process:
        assert process.stdout.read(1) == b"!"
        stop(process)
        assert ending(process) == (status, "")


# A pipe takes a message of up to 512 bytes in one piece, so only a longer one can be cut off.
DIE_WHILE_ANSWERING = """
from multiprocessing.connection import Connection
send = Connection._send
def send_and_die(self, data):
    if multiprocessing.parent_process():
        send(self, data[:512])
        os._exit(5)
    send(self, data)
Connection._send = send_and_die
"""


@posix
@each_method
@pytest.mark.parametrize(
    ("setup", "words"),
    [
        (in_each_game("os.kill(os.getpid(), 9)"), "error: a worker process died"),
        (DIE_WHILE_ANSWERING, "error: a worker process died"),
        (in_each_game("1 / 0"), "error: casino failed, through no fault of the record: ZeroDiv"),
    ],
    ids=["killed", "while answering", "a bug"],
)
def test_a_worker_that_fails_is_reported(started, long_check, method, setup, words):
    with started(*long_check, "--jobs", 2, method=method, setup=setup) as process:
        status, errors = ending(process)
    assert status == 70 and errors.startswith(words) and "Traceback" not in errors


@posix
def test_sigterm_does_not_wait_for_a_reader(started, long_check):
    with started(*long_check) as process:
        process.stdout.read(1)
        process.terminate()
        assert process.wait(PATIENCE) == 143


@posix
@pytest.mark.parametrize("command", ["convert", "fmt"])
def test_sigterm_leaves_a_file_as_it_was(started, record, command):
    text = text_of(f"{OPENING} / 9s takes 7h+2s")
    path = record(text, "records/game.casino")
    options = ("--to", "json", "-o", path) if command == "convert" else ("--write",)
    setup = "os.fsync = lambda _: signal.raise_signal(signal.SIGTERM)"
    with started(command, path, *options, setup=setup) as process:
        assert ending(process) == (143, "")
    assert list(path.parent.iterdir()) == [path] and path.read_text("utf-8") == text


@posix
@pytest.mark.parametrize("how", ["ctrl-c", "sigterm"])
def test_the_server_stops(started, how):
    stop, status = ENDINGS[how]
    with started("serve", "--port", 0) as process:
        process.stdout.readline()
        stop(process)
        assert ending(process) == (status, "")
