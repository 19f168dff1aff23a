"""The page's folders import one way, and only one function touches the page."""

import re
from graphlib import TopologicalSorter

from support import ROOT

STATIC = ROOT / "referee/web/static"
#: A folder may import from itself and from the layers before its own.
LAYERS = [
    {"shared"},
    {"notation", "offline"},
    {"rules"},
    {"games", "check", "standings", "hall"},
    {"hand-in"},
    {"recorder", "director"},
    {"static"},
]
SCRIPTS = {path: path.read_text("utf-8") for path in STATIC.rglob("*.js")}
IMPORTS = {
    path: {(path.parent / name).resolve() for name in re.findall(r'(?m)^import.*"(.*)";', text)}
    for path, text in SCRIPTS.items()
}


def layer_of(path):
    return next(at for at, folders in enumerate(LAYERS) if path.parent.name in folders)


def test_imports_run_one_way():
    for path, imported in IMPORTS.items():
        for other in imported:
            assert other.parent == path.parent or layer_of(other) < layer_of(path), (path, other)


def test_there_is_no_import_circle():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= set(SCRIPTS)


def test_only_patch_writes_to_the_page_and_no_form_is_read_back():
    writing = r"innerHTML|textContent =|replaceChildren|\.hidden =|new FormData\(\w|[^.]\bpatch\("
    assert {path.name for path, text in SCRIPTS.items() if re.search(writing, text)} == {
        "patch.js",
        "state.js",
    }
