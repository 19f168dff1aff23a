"""Runs the service on waitress."""

import logging
import socket
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from heapq import nsmallest
from operator import attrgetter
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs

from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer
from waitress.task import ErrorTask

from casino_notation import limits
from casino_notation.messages.language import _, code_among, languages, speaking, spoken_tag

from . import create_app
from .network import ANYWHERE, hosts_behind, is_loopback, url_of
from .refusals import PROBLEM, Refusal, library_reason, too_large

#: A browser opens up to six. On Windows, select() fails past 512 sockets, waitress's own included.
CONNECTIONS = 500
#: A heavy request keeps its thread while it waits for its turn, so there are many.
THREADS = 48
#: After so many seconds a silent connection makes room for another phone's.
_IDLE = 20
#: In a crowd it does so after this many, which leaves a new connection time to ask.
_REST = 0.25


class _ProblemTask(ErrorTask):
    """Waitress refuses some requests itself, in plain text. This answers them as the app would."""

    def execute(self) -> None:
        error = self.request.error  # type: ignore[attr-defined]
        asked = parse_qs(getattr(self.request, "query", "")).get("lang", [""])[0]
        with speaking(code_among(asked, languages()) or "en"):
            language = spoken_tag()
            detail = too_large() if error.code == 413 else library_reason(error.body)
        body = Refusal(error.code, detail).response().get_data()
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", PROBLEM), ("Connection", "close")]
        self.response_headers.append(("Content-Language", language))
        self.close_on_finish = True
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _ProblemTask


class Server(TcpWSGIServer):
    channel_class = _Channel
    #: Where it listens. Waitress sets these, but its type stubs lack them.
    effective_host: str
    effective_port: str

    def set_reuse_addr(self) -> None:
        """On Windows, SO_REUSEADDR would let a second server share the port in silence."""
        if self.socket and (exclusive := getattr(socket, "SO_EXCLUSIVEADDRUSE", None)):
            self.socket.setsockopt(socket.SOL_SOCKET, exclusive, 1)
        else:
            super().set_reuse_addr()

    def readable(self) -> bool:
        """When it gets crowded, the connections that have been idle longest make room."""
        channels: list[Any] = list(self.active_channels.values())  # type: ignore[attr-defined]
        if (excess := len(channels) - self.adj.connection_limit * 3 // 4) > 0:
            idle = (c for c in channels if not (c.requests or c.request or c.total_outbufs_len))
            rested = [channel for channel in idle if channel.last_activity < time.time() - _REST]
            for channel in nsmallest(excess, rested, key=attrgetter("last_activity")):
                channel.will_close = True
        return super().readable()

    def bind_server_socket(self) -> None:
        """Waitress keeps `::` to IPv6, but phones are given this machine's IPv4 addresses."""
        if self.socket and self.socket.family == socket.AF_INET6:
            with suppress(OSError):  # a system that keeps the two apart
                self.socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        super().bind_server_socket()


def _connections() -> int:
    """As many as the limit on open files allows. On macOS it is 256, but it can be raised."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    # A large body and a large answer each take a temporary file beside the socket.
    wanted = 3 * CONNECTIONS
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= files < wanted:
        with suppress(OSError, ValueError):
            raised = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, most))
            files = raised
        return min(CONNECTIONS, files // 2)
    return CONNECTIONS


def make_server(
    host: str, port: int, cors: Iterable[str] = (), event: Path | None = None
) -> Server:
    """A server that is listening already."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a busy moment is no news
    app = create_app(cors, event)
    app.config["LISTENING_ON"] = host
    # A body somewhat over the limit is read to its end, or many clients would miss the answer.
    return Server(
        app,
        host=host,
        port=port,
        ident="casino",
        max_request_body_size=4 * limits.REQUEST_SIZE,
        threads=THREADS,
        connection_limit=_connections(),
        channel_timeout=_IDLE,
        cleanup_interval=5,
        clear_untrusted_proxy_headers=False,  # they show that a caller is not the laptop
        asyncore_use_poll=True,  # where there is no poll(), waitress falls back on select()
    )


def is_shared(server: Server) -> bool:
    return not is_loopback(server.effective_host)


def own_url(server: Server) -> str:
    host, port = server.effective_host, server.effective_port
    return url_of("localhost" if host in ANYWHERE else host, port)


def addresses(server: Server) -> list[str]:
    host, port = server.effective_host, server.effective_port
    lines = [_("Serving on {url}", url=own_url(server))]
    if is_shared(server):
        shared = list(hosts_behind(host)) or [socket.gethostname()]
        lines += [_("For phones on the same network: {url}", url=url_of(s, port)) for s in shared]
        lines.append(_("Anyone on that network can reach it."))
    return lines
