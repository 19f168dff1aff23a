"""The service without a server: the offline page's worker hands it each request by a plain call."""

from functools import cache

from flask import Response
from werkzeug.test import create_environ

from . import create_app

_app = cache(create_app)


def respond(method: str, address: str, content_type: str, body: bytes) -> tuple[int, str, bytes]:
    """The status, type and body that `casino serve` would send. The address is relative."""
    environ = create_environ(f"/{address}", method=method, content_type=content_type, data=body)
    response = Response.from_app(_app(), environ, buffered=True)
    return response.status_code, response.content_type, response.get_data()
