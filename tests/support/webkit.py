"""Drives WebKitGTK, whose engine is Safari's, through Debian's WebDriver and a virtual screen."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from support import until
from support.firefox import Driven

_COMMANDS = {
    "WebDriver:Navigate": "/url",
    "WebDriver:ExecuteScript": "/execute/sync",
    "WebDriver:ElementClick": "/element/{id}/click",
    "WebDriver:ElementSendKeys": "/element/{id}/value",
}


class WebKit(Driven):
    def __init__(self, port):
        self._port = port
        self._session = f"/session/{self._ask('POST', '/session', capabilities={})['sessionId']}"

    def _ask(self, method, path, **body):
        link = HTTPConnection("127.0.0.1", self._port, timeout=120)
        try:
            link.request(method, path, json.dumps(body))
            response = link.getresponse()
            value = json.load(response)["value"]
        finally:
            link.close()
        assert response.status == 200, value
        return value

    def call(self, command, **arguments):
        return self._ask(
            "POST", self._session + _COMMANDS[command].format(**arguments), **arguments
        )

    def quit(self):
        self._ask("DELETE", self._session)


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@contextmanager
def webkit(driver, home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with _running(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE
    ) as screen:
        display = f":{int(screen.stdout.readline())}"
        own = {"DISPLAY": display, "HOME": str(home), "LANG": "C.UTF-8", "PATH": os.environ["PATH"]}
        with _running([driver, f"--port={port}"], env=own, stdout=subprocess.DEVNULL):
            until(lambda: _listens(port))
            browser = WebKit(port)
            try:
                yield browser
            finally:
                browser.quit()
