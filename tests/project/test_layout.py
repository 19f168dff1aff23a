import ast
import subprocess
import sys
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter

from support import ROOT, SAMPLES

import casino_notation
import referee

#: A module may import from its own layer and from those before it.
LAYERS = [
    ["casino_notation"],
    ["casino_notation.typed"],
    ["casino_notation.json", "casino_notation.spreadsheets"],
    ["casino_notation.files", "casino_notation.__init__"],
    ["referee.game"],
    ["referee.messages"],
    ["referee.judging.play"],
    ["referee.judging.rulings"],
    ["referee.judging.claims"],
    ["referee.judging.smudges"],
    ["referee.judging"],
    ["referee.board"],
    ["referee.reports"],
    ["referee.reviewing"],
    ["referee.saving"],
    ["referee.club.occasions"],
    ["referee.club.players"],
    ["referee.club.pairing"],
    ["referee.club.standings"],
    ["referee.club.season"],
    ["referee.disputes"],
    ["referee.sifting"],
    ["referee.club.event"],
    ["referee.club.publish", "referee.club"],
    ["referee.web.recorder"],
    ["referee.web", "referee.__init__"],
    ["referee.web.offline"],
    ["referee.cli", "referee.__main__"],
]
SOURCE = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path
    for package in ("casino_notation", "referee")
    for path in ROOT.glob(f"{package}/**/*.py")
}


def layer_of(module):
    """By the longest name that it starts with."""
    fits = [(len(n), i) for i, names in enumerate(LAYERS) for n in names if module.startswith(n)]
    return max(fits)[1]


@cache
def imported_by(module):
    """Our own modules, wherever in the file they are imported."""
    found = set()
    for node in ast.walk(ast.parse(SOURCE[module].read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            package = module.split(".")[: -node.level] if node.level else []
            start = ".".join([*package, *filter(None, [node.module])])
            for alias in node.names:
                named = f"{start}.{alias.name}"
                names = named, f"{named}.__init__", start, f"{start}.__init__"
                found.update([name for name in names if name in SOURCE][:1])
    return found


def test_a_class_has_a_name_of_its_own():
    trees = (ast.parse(path.read_text("utf-8")) for path in SOURCE.values())
    names = Counter(n.name for tree in trees for n in tree.body if isinstance(n, ast.ClassDef))
    twice = {name for name, count in names.items() if count > 1 and name[0] != "_"}
    assert twice == {"Move", "Build"}  # the Board gives programs these with their cards spelt out


def test_imports_run_one_way():
    for module in SOURCE:
        for name in imported_by(module):
            assert layer_of(name) <= layer_of(module), f"{module} imports {name}"


def test_there_is_no_import_circle():
    assert len([*TopologicalSorter({m: imported_by(m) for m in SOURCE}).static_order()]) == len(
        SOURCE
    )


def test_the_game_never_names_a_rule_set():
    for path in set(ROOT.glob("referee/game/*.py")) - {ROOT / "referee/game/rulesets.py"}:
        strings = {
            n.value
            for n in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(n, ast.Constant)
        }
        assert not strings & {"royal", "swedish", "finnish", "norwegian", "danish"}


def test_check_loads_no_heavy_library():
    program = (
        "import sys, referee.cli as c; c.run(['check', '-q', sys.argv[1]]); print(*sys.modules)"
    )
    command = [sys.executable, "-c", program, SAMPLES / "teams.casino"]
    loaded = subprocess.run(
        command, capture_output=True, text=True, check=True, cwd=ROOT
    ).stdout.split()
    assert "lark" in loaded
    assert not {"openpyxl", "casino_notation.spreadsheets"} & set(loaded)
    assert not {"flask", "jsonschema", "jinja2", "waitress", "multiprocessing"} & set(loaded)
    assert "referee.web.offline" not in loaded


def test_the_public_names():
    assert casino_notation.__all__ == [
        "Finding",
        "Game",
        "UnreadableError",
        "from_dict",
        "parse",
        "read_games",
        "to_dict",
        "to_text",
    ]
    assert referee.__all__ == [
        "Board",
        "DealVerdict",
        "IllegalMoveError",
        "Move",
        "Verdict",
        "best_move",
        "dispute",
        "judge",
        "review",
        "standings",
    ]
    assert all(hasattr(referee, name) for name in referee.__all__)


def imports_of(folder):
    trees = (ast.parse(path.read_text("utf-8")) for path in ROOT.glob(f"referee/{folder}/**/*.py"))
    nodes = [node for tree in trees for node in ast.walk(tree)]
    return {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}


def test_the_game_knows_nothing_of_text_or_words():
    ours = {name for name in imports_of("game") if name.startswith("casino_notation")}
    assert ours == {"casino_notation.model", "casino_notation.model.cards"}


def test_the_board_needs_no_heavy_library():
    program = "import sys, referee; referee.Board(2, seed=1).to_game(); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True, cwd=ROOT
    )
    assert not {"flask", "jsonschema", "referee.board.simulate"} & set(done.stdout.split())
