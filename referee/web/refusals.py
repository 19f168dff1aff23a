"""Every error as application/problem+json (RFC 9457)."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from casino_notation import Finding, UnreadableError, limits
from casino_notation.messages.language import _, spoken

from ..judging.verdict_json import finding_json
from ..reports.plain import dumps

PROBLEM = "application/problem+json"
MOST_FILES = 1000


def too_large() -> str:
    return _(
        "a request may hold at most {size} MiB and {files:,} files; the casino command takes more",
        size=limits.REQUEST_SIZE >> 20,
        files=MOST_FILES,
    )


def unread(english: str) -> str:
    """The libraries give their reasons only in English."""
    return english if spoken() == "en" else _("the request could not be read")


class Refusal(Exception):
    def __init__(
        self,
        status: int,
        detail: str,
        findings: Iterable[Finding] = (),
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(detail)
        self.status, self.detail, self.findings = status, detail, list(findings)
        self.headers = dict(headers or {})


def problem_text(status: int, detail: str, findings: Iterable[Finding] = ()) -> str:
    body = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
    }
    listed = list(map(finding_json, findings))[: limits.FINDINGS_LISTED]
    return dumps(body | ({"findings": listed} if listed else {})) + "\n"


def problem_response(status: int, detail: str, findings: Iterable[Finding] = ()) -> Response:
    return Response(problem_text(status, detail, findings), status, content_type=PROBLEM)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    details = {
        404: _("there is nothing here; /openapi.json lists the routes"),
        405: _("this route does not take {method}", method=request.method),
        413: too_large(),
        500: _("the referee failed, through no fault of the request; please report it"),
    }
    response = problem_response(status, details.get(status) or unread(error.description or ""))
    response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
    return response


def _refused(refusal: Refusal) -> Response:
    response = problem_response(refusal.status, refusal.detail, refusal.findings)
    response.headers.update(refusal.headers)
    return response


def handle_errors(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(UnreadableError, lambda e: problem_response(422, str(e), e.findings))
