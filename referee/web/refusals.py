"""Every error as application/problem+json (RFC 9457)."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import NotRequired, TypedDict

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from casino_notation import Finding, UnreadableError, limits
from casino_notation.messages.language import _, spoken

from ..judging.verdict_json import FindingJson, finding_json
from ..reports.plain import dumps

PROBLEM = "application/problem+json"
MOST_FILES = 1000


def too_large() -> str:
    return _(
        "a request may hold at most {size} MiB and {files:,} files; the casino command takes more",
        size=limits.REQUEST_SIZE >> 20,
        files=MOST_FILES,
    )


def page_is_old() -> str:
    """Only the page calls /ui/, so a request that does not fit comes from another version of it."""
    return _("the referee has been updated since this page was opened, so reload the page")


def library_reason(english: str) -> str:
    """The libraries give their reasons only in English."""
    return english if spoken() == "en" else _("the request could not be read")


class ProblemJson(TypedDict):
    type: str
    title: str
    status: int
    detail: str
    findings: NotRequired[list[FindingJson]]


class Refusal(Exception):
    def __init__(
        self,
        status: int,
        detail: str,
        findings: Iterable[Finding] = (),
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(detail)
        self.status, self.findings, self.headers = status, list(findings), headers

    def response(self) -> Response:
        body = ProblemJson(
            type="about:blank",
            title=HTTPStatus(self.status).phrase,
            status=self.status,
            detail=str(self),
        )
        if self.findings:
            body["findings"] = list(map(finding_json, self.findings[: limits.FINDINGS_LISTED]))
        return Response(dumps(body) + "\n", self.status, self.headers, content_type=PROBLEM)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    details = {
        404: _("there is nothing here; /openapi.json lists the routes"),
        405: _("this route does not take {method}", method=request.method),
        413: too_large(),
        500: _("the referee failed, through no fault of the request; please report it"),
    }
    if request.path.startswith("/ui/") and request.routing_exception:
        details[status] = page_is_old()
    detail = details.get(status) or library_reason(error.description or "")
    allowed = {name: value for name, value in error.get_headers() if name == "Allow"}
    return Refusal(status, detail, headers=allowed).response()


def handle_errors(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Refusal, Refusal.response)
    app.register_error_handler(
        UnreadableError, lambda e: Refusal(422, str(e), e.findings).response()
    )
