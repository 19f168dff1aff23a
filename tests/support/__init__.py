"""What the tests share. In a one-line record, " / " parts the lines."""

import json
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from referencing import Registry, Resource
from referencing.jsonschema import DRAFT202012

from casino_notation import parse, to_text
from referee import judge
from referee.board.simulate import simulate_game
from referee.game.rules import make_rules
from referee.game.rulesets import OPTIONS, RULE_SETS
from referee.judging.rules_tag import read_rules
from referee.web.server import make_server

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "samples"
NAMES = ["Anna", "Bjørn", "Carl", "Dina"]
OPENING = "Deal 1 / Table: 7H 2S KD 6C"


def sample(name):
    return (SAMPLES / f"{name}.casino").read_text(encoding="utf-8")


def text_of(lines):
    players = "" if "Players:" in lines else "Players: Anna, Bjørn\n"
    return players + lines.replace(" / ", "\n") + "\n"


def games_in(lines):
    return parse(lines.replace(" / ", "\n"))


def verdict_of(lines, rules=None):
    [game] = parse(text_of(lines))
    return judge(game, rules)


def codes(verdict):
    return [finding.code for finding in verdict.findings]


def gist(verdict):
    """What formatting and converting must keep."""
    found = [
        (f.code, f.severity, f.deal, f.move)
        for f in verdict.findings
        if f.code not in ("stray-text", "encoding", "unwrapped", "doubtful-letters")
    ]
    return verdict.status, verdict.totals, verdict.finished, verdict.winner, sorted(found, key=str)


@cache
def simulated(seed, rules="standard", players=2, hands=False):
    return to_text([simulate_game(read_rules(rules), NAMES[:players], str(seed), hands=hands)])


@cache
def _validator(reference):
    schemas = {
        path.name: json.loads(path.read_text("utf-8")) for path in (ROOT / "schemas").iterdir()
    }
    resources = ((name, Resource(schema, DRAFT202012)) for name, schema in schemas.items())
    return Draft202012Validator({"$ref": reference}, registry=Registry().with_resources(resources))


def conforms(data, name):
    """Checks JSON that goes out against its schema, and returns it."""
    in_openapi = name in ("dispute", "standings", "moves", "receipt")
    _validator(
        f"openapi.json#/components/schemas/{name}" if in_openapi else f"{name}.schema.json"
    ).validate(data)
    return data


def _setting(option):
    if isinstance(option.standard, bool):
        return st.booleans()
    return st.sampled_from(option.choices) if option.choices else st.integers(option.least, 3)


_SETTINGS = {name: _setting(option) for name, option in OPTIONS.items()} | {
    "target": st.integers(1, 16)
}
any_rules = st.builds(
    make_rules, st.sampled_from(list(RULE_SETS)), st.fixed_dictionaries({}, optional=_SETTINGS)
)


@contextmanager
def serving(port=0, event=None):
    """The real server on loopback, in a thread. Yields its port."""
    server = make_server("127.0.0.1", port, event=event)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield server.socket.getsockname()[1]
    finally:
        server.task_dispatcher.shutdown()
        with server.trigger.lock:  # or the loop may close the trigger before it is pulled
            server.trigger.thunks.append(lambda: server.asyncore.close_all(server._map))
            server.trigger.pull_trigger()
        thread.join(10)


def until(probe, seconds=120):
    """The first true value of `probe`."""
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.1)
    return value
