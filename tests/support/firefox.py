"""Drives Firefox over Marionette, its own protocol, since Debian has no geckodriver."""

import json
import socket
import subprocess
from contextlib import contextmanager, suppress

from support import until


class Driven:
    """A browser that takes WebDriver's commands by `call`."""

    def goto(self, url):
        self.call("WebDriver:Navigate", url=url)

    def _element(self, selector):
        script = """const it = document.querySelector(arguments[0]);
            it?.scrollIntoView({ block: "center" });
            return it?.offsetParent && it"""
        found = until(lambda: self.call("WebDriver:ExecuteScript", script=script, args=[selector]))
        return next(iter(found.values()))

    def click(self, selector):
        self.call("WebDriver:ElementClick", id=self._element(selector))

    def type(self, selector, text):
        keys = text.replace("\n", "\ue006")  # WebDriver's Return
        self.call("WebDriver:ElementSendKeys", id=self._element(selector), text=keys)

    def shows(self, selector, text):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        until(lambda: text in self.call("WebDriver:ExecuteScript", script=script, args=[selector]))


class Firefox(Driven):
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.call("WebDriver:NewSession")

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))

    def call(self, command, **arguments):
        message = json.dumps([0, 1, command, arguments]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _kind, _id, error, result = self._receive()
        assert error is None, error
        return result and result.get("value")


@contextmanager
def firefox(program, profile, proxy_port):
    """Whatever Firefox would ask of other hosts goes to the test's own, which refuses it."""
    settings = {"marionette.port": 0, "network.proxy.type": 1, "network.trr.mode": 5}
    settings |= {"network.proxy.failover_direct": False, "network.proxy.allow_bypass": False}
    settings["intl.accept_languages"] = "en-US, en"
    for scheme in "http", "ssl":
        settings[f"network.proxy.{scheme}"] = "127.0.0.1"
        settings[f"network.proxy.{scheme}_port"] = proxy_port
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (profile / "user.js").write_text("".join(lines))
    port_file = profile / "MarionetteActivePort"
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = int(until(lambda: port_file.exists() and port_file.read_text()))
            link = socket.create_connection(("127.0.0.1", port), 120)
            with link, link.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(20)
            process.kill()
