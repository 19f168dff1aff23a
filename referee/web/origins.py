"""Lets the pages from other origins call the API (CORS)."""

import re
from collections.abc import Iterable

from flask import Flask, Response, request

from casino_notation.messages.language import _
from casino_notation.messages.prose import quoted

_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?/?")
_USUAL_PORTS = {"http": "80", "https": "443"}


def read_origin(text: str) -> str:
    """An origin as browsers write it, or `*`. Raises `ValueError` for anything else."""
    if text == "*":
        return text
    if not (found := _ORIGIN.fullmatch(text.lower())):
        raise ValueError(
            _(
                "{text} is not an origin: write it like https://example.org, with no path, or *",
                text=quoted(text),
            )
        )
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


def allow_origins(app: Flask, origins: Iterable[str]) -> None:
    """The page and its own routes under /ui/ stay closed to other origins."""
    allowed = set(map(read_origin, origins))

    def with_permission(response: Response) -> Response:
        if request.path == "/" or request.path.startswith(("/ui/", "/static/")):
            return response
        response.vary.add("Origin")
        if request.origin and ("*" in allowed or request.origin in allowed):
            response.access_control_allow_origin = "*" if "*" in allowed else request.origin
            response.headers["Access-Control-Expose-Headers"] = "Casino-Cut-Short"
            if request.method == "OPTIONS":
                response.headers["Access-Control-Allow-Methods"] = "GET, POST"
                response.headers["Access-Control-Allow-Headers"] = "Content-Type"
        return response

    if allowed:
        app.after_request(with_permission)
