"""Puts the offline page's files together.

Whatever can change between versions lies in a folder that is named by its contents. So no cache
can hand a page the files of another version, and a new version can be written beside the old.
"""

import json
from collections.abc import Callable
from hashlib import sha256
from html import escape

from casino_notation.messages.language import _, languages, speaking, spoken_tag
from casino_notation.version import VERSION
from referee.saving.archives import Files, zipped

from .. import POLICY
from ..page_words import locale_files
from ..recorder.facts import MODULE, facts_module
from ..recorder.rules_form import rules_form
from .bundle import HERE, files_under, library_files, notices, own_files

#: The files that lead to all the others, in the order in which they should be put in place.
ENTRANCES = ("index.html", "service-worker.js")
#: The list of what was written to a folder.
LIST = ".casino-site.json"
_GREEN = "#175a3c"


def archives(pyodide: Files) -> Files:
    """The Python that the worker loads, as source."""
    return {
        "casino.zip": zipped(own_files()),
        "libraries.zip": zipped(library_files()),
        "stdlib.zip": pyodide["python_stdlib.zip"],
    }


def _fingerprint(files: Files) -> str:
    hashes = [(name, sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return sha256(json.dumps(hashes).encode()).hexdigest()[:12]


def _named_by_contents(stem: str, files: Files) -> tuple[str, Files]:
    folder = f"{stem}-{_fingerprint(files)}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _runtime_files(pyodide: Files, python: Files) -> Files:
    """What seldom changes. Some hosts do not know that .mjs is JavaScript."""
    return {
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "libraries.zip": python["libraries.zip"],
        "stdlib.zip": python["stdlib.zip"],
    }


def _in_each_language(make: Callable[[], bytes]) -> Files:
    """By the language's code."""
    made = {}
    for code in languages():
        with speaking(code):
            made[code] = make()
    return made


def _manifest(app: str) -> bytes:
    icons = [
        {"src": f"{app}/offline/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": _("Casino referee"),
        "short_name": _("Casino"),
        "lang": spoken_tag(),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _GREEN,
        "theme_color": _GREEN,
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return json.dumps(manifest, indent=1).encode()


def _index(page: str, app: str, contents: object) -> bytes:
    """The page of `casino serve`, with what tells it that the referee is in the browser."""
    policy = f"{POLICY}; manifest-src 'self'; worker-src 'self'"
    head = f"""\
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="referrer" content="no-referrer">
<meta name="theme-color" content="{_GREEN}">
<meta name="casino-site" content="{escape(json.dumps(contents))}">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="static/offline/icon-192.png">
<link rel="stylesheet" href="static/offline/offline.css">
<script type="module" src="static/offline/start.js"></script>
"""
    footer = (HERE / "footer.html").read_text("utf-8")
    page = page.replace("<title>", f"{head}<title>", 1).replace("</body>", f"{footer}</body>", 1)
    return page.replace('="static/', f'="{app}/').encode()


def offline_files(pyodide: Files, python: Files) -> Files:
    """Every file of the offline page, from the runtime and the archives."""
    static = files_under(HERE.parent / "static")
    page, service_worker = static.pop("index.html"), static.pop("offline/service-worker.js")
    static |= {name.removeprefix("static/"): data for name, data in locale_files().items()}
    static[MODULE] = facts_module().encode()
    # The lobby offers the rules long before the runtime has loaded.
    rules = _in_each_language(lambda: json.dumps(rules_form()).encode())
    static |= {f"rules/words.{code}.json": data for code, data in rules.items()}
    app, files = _named_by_contents("app", static | {"casino.zip": python["casino.zip"]})
    base, seldom_changed = _named_by_contents("runtime", _runtime_files(pyodide, python))
    files |= seldom_changed
    hashes: dict[str, str | None] = {name: sha256(data).hexdigest() for name, data in files.items()}
    contents = {
        "version": VERSION,
        "runtime": base,
        "downloads": {name: len(files[name]) for name in files if name.endswith((".zip", ".wasm"))},
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
    }
    manifests = {
        "manifest.json" if code == "en" else f"manifest.{code}.json": data
        for code, data in _in_each_language(lambda: _manifest(app)).items()
    }
    files |= {"licences.txt": notices()} | manifests
    build = _fingerprint(
        files | {"index.html": _index(page.decode(), app, contents), "": service_worker}
    )
    files["index.html"] = _index(page.decode(), app, contents | {"build": build})
    # Some hosts add to the pages that they serve, so these have no hash.
    hashes |= dict.fromkeys(["./", "licences.txt", *manifests])
    listing = json.dumps({"build": build, "files": hashes}, indent=1)
    return files | {
        "service-worker.js": f"const OFFLINE = {listing};\n\n".encode() + service_worker
    }
