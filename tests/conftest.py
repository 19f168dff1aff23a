import gc
import re
import sys
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, settings

from referee.cli import run
from referee.game import choices, groups, rules, scoring

pytest_plugins = ["support.browsers", "support.pseudo"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
# Mutation testing only needs to know that a test fails, not its smallest example.
settings.register_profile("unshrunk", settings.get_profile("seeded"), phases=[Phase.generate])
settings.load_profile("seeded")


@pytest.fixture
def casino(capsys):
    """Runs the command in this process, and returns its status, stdout and stderr."""

    def command(*arguments):
        status = run(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return command


@pytest.fixture
def record(tmp_path):
    """Saves text or bytes as a file, and returns its path."""

    def save(contents, name="game.casino"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    return save


@pytest.fixture(autouse=True)
def same_draws(monkeypatch):
    """An event that is set up without a seed gets the same one in each run."""
    monkeypatch.setattr("referee.club.event.founding.secrets.randbelow", Random(1).randrange)


@pytest.fixture(scope="session", autouse=True)
def compiled_once(tmp_path_factory):
    """Where Python is told to keep no bytecode, each process that a test starts would compile."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


def pytest_collection_finish():
    """Otherwise the collector goes through thousands of tests again and again."""
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_make_parametrize_id(val):
    """Short ASCII names, which are easy to read and which mutmut can hand back to pytest."""
    return re.sub(r"[^\w=.:-]+", "_", val, flags=re.ASCII)[:60] if isinstance(val, str) else None


@pytest.fixture(scope="session", autouse=True)
def empty_caches():
    """Mutmut starts each run from a process that has run the tests before."""
    for module in choices, groups, rules, scoring:
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
