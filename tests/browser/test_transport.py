"""The way from the page to the referee, and links that hold a record."""

import mimetypes
import socket
import threading
from contextlib import closing

import pytest
from support import sample

from referee.web import create_app
from referee.web.direct import respond
from referee.web.server import make_server

MODULE = """(name) =>
    import(document.querySelector("script[src$='main.js']").src.replace("main.js", name))"""


def module(page, name):
    return page.evaluate_handle(MODULE, f"shared/{name}.js")


@pytest.mark.parametrize(
    "path",
    ["v1/check?rules=finnish,%20target=21", "v1/dispute?format=html", "v1/check?rules=ø", "x"],
)
def test_a_plain_call_gives_what_the_server_does(path):
    body = sample("miscount").encode("utf-16")
    served = create_app().test_client().post(f"/{path}", data=body)
    assert respond("POST", path, "", body) == (served.status_code, served.content_type, served.data)


def test_a_script_has_its_type_whatever_the_machine_says(monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    with create_app().test_client().get("/static/main.js") as response:
        assert response.mimetype == "text/javascript"


def test_an_ipv6_server_takes_ipv4_too(monkeypatch):
    """It is stopped before it binds, so nothing listens beyond this machine."""
    if not socket.has_dualstack_ipv6():
        pytest.skip("this machine has no IPv6")
    seen = []

    def bind(server, _address):
        with closing(server.trigger), closing(server):
            seen.append(server.socket.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY))
            server.task_dispatcher.shutdown()
        raise InterruptedError

    monkeypatch.setattr("referee.web.server.Server.bind", bind)
    with pytest.raises(InterruptedError):
        make_server("::", 0)
    assert seen == [0]


def test_a_response_that_stalls_after_its_headers_is_given_up(page):
    done = threading.Event()

    def stall(listener):
        with listener.accept()[0] as link:
            link.recv(1 << 16)
            link.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n{" + b" " * 2000)
            done.wait()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=stall, args=(listener,), daemon=True).start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        page.route("**/stall", lambda route: route.continue_(url=url))
        page.clock.install()
        server = module(page, "server")
        with page.expect_response(lambda response: response.status == 200):
            server.evaluate(
                "m => { window.end = m.ask('stall').catch(e => e instanceof m.Unreachable) }"
            )
        page.clock.fast_forward(121_000)
        assert page.evaluate("window.end") is True
        done.set()


@pytest.mark.parametrize("packed", [True, False])
def test_a_link_gives_the_whole_record_or_none(page, packed):
    share, text = module(page, "share"), f"{sample('teams')}# 🂡 \r\n"
    if not packed:
        page.evaluate("window.CompressionStream = undefined")
    link = share.evaluate("(m, text) => m.linkTo(text)", text)
    read = """(m, link) => {
        history.replaceState(null, "", link);
        return m.recordInLink().catch(error => error.message);
    }"""
    assert share.evaluate(read, link) == {"text": text, "place": ""}
    assert page.evaluate("location.hash") == "#check"
    for cut in 1, 40, 41, 400:
        assert "cut short" in share.evaluate(read, link[:-cut])
