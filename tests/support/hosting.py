"""A static host for the built site, as unhelpful as real ones can be."""

import os
import pickle
import threading
from contextlib import contextmanager, suppress
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue

from referee.web.offline.assembly import archives, offline_files
from referee.web.offline.bundle import HERE, files_under
from referee.web.offline.bytecode import compiled

FOLDER = "/club/casino/"
SCRIPTS = Path(__file__).with_name("scripts")
#: It does not know .wasm.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}


def built_site(pyodide, cache):
    """Compiling is the slow part, so pytest's cache keeps it until the Python changes."""
    source = archives(pyodide)
    if cache is None:
        return offline_files(pyodide, compiled(source, pyodide) or source)
    key = sha256(b"".join((source | files_under(HERE / "inside")).values())).hexdigest()
    kept = cache.mkdir("site") / "bytecode"
    with suppress(OSError):
        kept_key, python = pickle.loads(kept.read_bytes())
        if kept_key == key and python:
            return offline_files(pyodide, python)
    python, beside = compiled(source, pyodide), kept.with_name(str(os.getpid()))
    beside.write_bytes(pickle.dumps((key, python)))
    beside.replace(kept)
    return offline_files(pyodide, python or source)


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, body=b"", **headers):
        with suppress(OSError):  # the browser has left
            self.send_response(status)
            for name, value in (headers | {"Content_Length": len(body)}).items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            self.wfile.write(body)

    def do_GET(self):
        host, name = self.server, self.path.partition("?")[0].removeprefix(FOLDER) or "index.html"
        host.asked.append(name)
        if name.endswith(".wasm"):
            host.runtime_may_come.wait()
        if self.path.endswith("/index.html"):
            self.reply(301, Location=FOLDER)
        elif name in host.files:
            kind = _TYPES.get(Path(name).suffix, "application/octet-stream")
            self.reply(200, host.files[name], Content_Type=kind, Cache_Control="max-age=600")
        else:
            self.reply(404)

    def do_POST(self):
        """The relay between the tests' pages and their one worker."""
        host = self.server
        message = self.headers["Message"], self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/relay/ask":
            host.requests.put((message, answers := Queue()))
            head, body = answers.get()
        else:
            host.answers.put(message)
            (head, body), host.answers = host.requests.get()
        self.reply(200, body, Message=head)


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.asked = files, []
        self.address = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        self.requests, self.answers = Queue(), Queue()
        self.runtime_may_come = threading.Event()
        self.runtime_may_come.set()


@contextmanager
def hosting(files):
    with Host(files) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.runtime_may_come.set()
            host.shutdown()


def share_one_worker(context, host):
    """Pyodide takes seconds to start. The referee keeps no state, so one can serve every test."""
    keeper = context.new_page()
    keeper.goto(f"{host.address}licences.txt")
    script = (SCRIPTS / "worker-keeper.js").read_text("utf-8")
    assert keeper.evaluate(script, host.address) == "ready"
