import ast
import subprocess
import sys

from support import ROOT, SAMPLES

import casino_notation
import referee

#: A module may import from its own layer and from those before it.
LAYERS = [
    ["casino_notation"],
    ["referee.game"],
    ["referee.messages"],
    ["referee.judging"],
    ["referee.board"],
    ["referee.simulate", "referee.reports"],
    ["referee.recorder"],
    ["referee.disputes"],
    ["referee.tournament"],
    ["referee.folders"],
    ["referee.event"],
    ["referee.publish"],
    ["referee.__init__", "referee.web"],
    ["referee.site"],
    ["referee.cli", "referee.__main__"],
]


def layer_of(module):
    return next((i for i, names in enumerate(LAYERS) if module.startswith(tuple(names))), None)


def test_imports_run_one_way():
    for path in [*ROOT.glob("casino_notation/**/*.py"), *ROOT.glob("referee/**/*.py")]:
        parts = path.relative_to(ROOT).with_suffix("").parts
        own = layer_of(".".join(parts))
        assert own is not None, f"{path} is in no layer"
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                level, module = getattr(node, "level", 0), getattr(node, "module", None)
                start = [*(parts[:-level] if level else ()), *filter(None, [module])]
                for name in (".".join([*start, alias.name]) for alias in node.names):
                    assert (layer_of(name) or 0) <= own, f"{path} imports {name}"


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
    assert not {"openpyxl", "casino_notation.tables"} & set(loaded)
    assert not {"flask", "jsonschema", "jinja2", "waitress", "multiprocessing"} & set(loaded)
    assert "referee.site" not in loaded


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
        "dispute",
        "judge",
        "standings",
    ]
    assert all(hasattr(referee, name) for name in referee.__all__)


def imports_of(folder):
    trees = (ast.parse(path.read_text("utf-8")) for path in ROOT.glob(f"referee/{folder}/*.py"))
    nodes = [node for tree in trees for node in ast.walk(tree)]
    return {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}


def test_the_game_knows_nothing_of_text_or_words():
    ours = {name for name in imports_of("game") if name.startswith("casino_notation")}
    assert ours == {"casino_notation.model", "casino_notation.model.cards"}


def test_the_judge_leaves_its_words_to_the_catalogue():
    assert "casino_notation.messages.language" not in imports_of("judging") | imports_of("board")


def test_the_recorder_and_the_board_need_no_heavy_library():
    program = (
        "import sys, referee; from referee.recorder import offers, recording, sums, view\n"
        "now = recording.Recording('Players: A, B\\nDeal\\nTable: 7H 2S KD 6C')\n"
        "view.recorder_view(sums.settled(now)), offers.offers(now, 0, 0, None)\n"
        "referee.Board(2, seed=1).to_game(); print(*sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True, cwd=ROOT
    )
    assert not {"flask", "jsonschema", "referee.simulate"} & set(done.stdout.split())
