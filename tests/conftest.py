import re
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
