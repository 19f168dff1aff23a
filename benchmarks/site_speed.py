"""The built site against a bare Pyodide and against `casino serve`, in Chromium.

    python benchmarks/site_speed.py [FOLDER]

FOLDER is a site that is built already. It needs the test extra, Chromium and npm.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from casino_notation import to_text
from referee.board.simulate import simulate_game
from referee.judging.rules_tag import read_rules
from referee.web.direct import respond
from referee.web.offline.runtime import runtime_from_npm

STARTS, GAMES, ROUNDS = 5, 12, 6
BARE = {
    "index.html": """<script>window.ready = new Promise((end) => {
        new Worker("worker.js", { type: "module" }).onmessage = end })</script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}
SERVER = """await import(document.querySelector("script[src$='main.js']").src
    .replace("main.js", "shared/server.js"))"""
READY = f"""async () => {{
    await (window.ready ?? ({SERVER}).ask("ui/setup"));
    return performance.now();
}}"""
STEPS = f"""async (steps) => {{
    const [{{ ask }}, times] = [{SERVER}, []];
    for (const step of steps) {{
        const start = performance.now();
        if (!(await ask("ui/record", step)).offers) throw new Error("no offers");
        times.push(performance.now() - start);
    }}
    return times;
}}"""


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def start_time(browser: Browser, address: str) -> float:
    """Seconds from opening the address to the first answer, with nothing cached."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address, wait_until="domcontentloaded")
        return page.evaluate(READY) / 1000


def steps() -> list[dict]:
    """A tap on each card of the last hands of whole games."""
    found = []
    for seed in range(GAMES):
        game = simulate_game(read_rules("standard"), ["Anna", "Bo"], str(seed), hands=False)
        lines = to_text([game]).strip().split("\n")
        for cut in range(len(lines) - 20, len(lines) - 3):
            if lines[cut].startswith(("Anna: ", "Bo: ")):
                found.append({"text": "\n".join(lines[:cut]), "card": lines[cut].split()[1]})
    return found


def plain_call(step: dict) -> float:
    start = time.perf_counter()
    respond("POST", "ui/record", "", json.dumps(step).encode())
    return 1000 * (time.perf_counter() - start)


def opened(browser: Browser, address: str) -> Page:
    page = browser.new_page()
    page.goto(address)
    page.evaluate(READY)
    return page


def measure(browser: Browser, host: str, served: str) -> None:
    starts = [[start_time(browser, host + n) for n in ("bare/", "site/")] for _ in range(STARTS)]
    bare, site = map(median, zip(*starts, strict=True))
    print(f"ready: bare Pyodide {bare:.2f} s, site {site:.2f} s, ratio {site / bare:.2f} (aim 1.5)")

    pages, every = [opened(browser, host + "site/"), opened(browser, served)], steps()
    in_site, in_serve, direct, size = [], [], [], len(every) // ROUNDS
    for batch in (every[n * size : (n + 1) * size] for n in range(ROUNDS)):
        in_site += pages[0].evaluate(STEPS, batch)
        in_serve += pages[1].evaluate(STEPS, batch)
        direct += map(plain_call, batch)
    step = median(in_site)
    print(f"{len(in_site)} recorder steps in the site: median {step:.1f} ms")
    for name, times in ("casino serve, from the page", in_serve), ("a plain native call", direct):
        print(f"  {name}: {median(times):.1f} ms, ratio {step / median(times):.2f} (aim 3)")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        root = Path(name)
        if sys.argv[1:]:
            shutil.copytree(sys.argv[1], root / "site")
        else:
            subprocess.run(
                [sys.executable, "-m", "referee", "site", "-o", root / "site"], check=True
            )
        (root / "bare").mkdir()
        for file, data in (runtime_from_npm() | {n: t.encode() for n, t in BARE.items()}).items():
            (root / "bare" / file).write_bytes(data)
        host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=root))
        threading.Thread(target=host.serve_forever, daemon=True).start()
        # A process of its own, so that the plain calls do not find its caches filled.
        command = [sys.executable, "-m", "referee", "serve", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                served = server.stdout.readline().split()[-1]
                path = shutil.which("chromium") or shutil.which("chromium-headless-shell")
                browser = playwright.chromium.launch(executable_path=path)
                measure(browser, f"http://127.0.0.1:{host.server_port}/", served)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
