import http.client
import io
import json
import re
from contextlib import closing

import pytest
import schemathesis
from hypothesis import Phase, settings
from schemathesis.specs.openapi import checks
from support import OPENING, ROOT, SAMPLES, conforms, sample, serving, text_of

from casino_notation import limits, parse, to_dict
from referee.web import create_app

APP = create_app()
CLIENT = APP.test_client()
FORM = "application/x-www-form-urlencoded"


def upload(text, name="game.casino", encoding="utf-8"):
    return io.BytesIO(text.encode(encoding)), name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_verdict_is_the_commands(casino, record, encoding):
    path = record(sample("miscount").encode(encoding))
    [expected] = json.loads(casino("check", "--format", "json", path)[1])["games"]
    as_body = CLIENT.post("/v1/check", data=path.read_bytes(), content_type=FORM)
    as_file = CLIENT.post("/v1/check", data={"file": upload(sample("miscount"), encoding=encoding)})
    assert conforms(as_body.json, "verdict")["games"] == [expected | {"file": None}]
    assert as_file.json["games"] == [expected | {"file": "game.casino"}]


def test_json_and_rules():
    data = to_dict(parse(sample("position")))
    assert CLIENT.post("/v1/check", json=data).json["games"][0]["status"] == "invalid"
    assert (
        CLIENT.post("/v1/check?rules=loose-raises=yes", json=data).json["games"][0]["status"]
        == "valid"
    )


def test_convert():
    data = conforms(
        CLIENT.post("/v1/convert?to=json&replay=true", data=sample("teams")).json, "record"
    )
    assert data["games"][0]["verdict"]["status"] == "valid"
    assert CLIENT.post("/v1/convert?to=text", json=data).text == sample("teams")
    refused = CLIENT.post(
        "/v1/convert", data=sample("teams") + "Game\n" + text_of(f"{OPENING} / 9X")
    )
    assert (refused.status_code, refused.json["findings"][0]["code"]) == (422, "syntax")


def test_dispute_and_standings():
    sheets = {"other": upload(sample("sheet-bjorn")), "file": upload(sample("sheet-anna"))}
    [case] = conforms(CLIENT.post("/v1/dispute", data=sheets).json, "dispute")["games"]
    assert case["differences"][0]["lines"] == [33, 31]
    folder = SAMPLES / "tournament"
    files = [upload(path.read_text("utf-8"), path.name) for path in folder.glob("*.casino")]
    data = {"file": files, "roster": upload((folder / "roster.txt").read_text("utf-8"))}
    table = conforms(CLIENT.post("/v1/standings?points=3,1,0", data=data).json, "standings")
    assert (table["standings"][0]["name"], table["standings"][0]["match_points"]) == (
        "Anna Berg",
        9,
    )


@pytest.mark.parametrize(
    ("method", "path", "data", "status"),
    [
        ("POST", "/v1/check", b"[" * 200_000, 422),
        ("POST", "/v1/check", bytes(range(256)), 422),
        ("POST", "/v1/check?rules=nordic", b"", 400),
        ("POST", "/v1/convert?to=xml", b"", 400),
        ("POST", "/v1/standings?points=lots", b"", 400),
        ("POST", "/v1/dispute", b"Game\n" * 201, 413),
        ("POST", "/ui/record", b'{"text": 7}', 400),
        ("POST", "/ui/record", b'{"text": "", "picked": [null]}', 400),
        ("GET", "/v1/check", b"", 405),
        ("GET", "/v1/schemas/secret", b"", 404),
        ("GET", "/nowhere", b"", 404),
    ],
    ids=lambda value: str(value)[:24],
)
def test_errors_are_problems(method, path, data, status):
    response = CLIENT.open(path, method=method, data=data)
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    assert response.json["status"] == status and response.json["detail"]


def test_a_chunked_body_is_never_judged_by_halves():
    """This is how gunicorn hands on a chunked body: with no length."""
    for extra, status in (0, 200), (1, 413), (9999, 413):
        data = io.BytesIO(b"Players: A, B\n#".ljust(limits.REQUEST_SIZE + extra))
        environ = {
            "wsgi.input_terminated": True,
            "wsgi.input": data,
            "HTTP_TRANSFER_ENCODING": "chunked",
        }
        assert CLIENT.post("/v1/check", environ_overrides=environ).status_code == status


@pytest.mark.parametrize("how", ["whole", "chunked", "announced"])
def test_the_server_refuses_a_large_body_as_a_problem(how):
    body = b"\n" * (limits.REQUEST_SIZE + 1)
    with (
        serving() as port,
        closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as client,
    ):
        if how == "announced":
            client.request("POST", "/v1/check", headers={"Content-Length": str(2**31)})
        else:
            client.request("POST", "/v1/check", body if how == "whole" else iter([body]))
        response = client.getresponse()
        assert (response.status, response.getheader("Content-Type")) == (
            413,
            "application/problem+json",
        )
        assert "8 MiB" in json.load(response)["detail"]


def test_the_page_has_a_strict_policy_and_the_description_is_served(tmp_path):
    with CLIENT.get("/") as page:
        assert "script-src 'self';" in page.headers["Content-Security-Policy"]
    described = CLIENT.get("/openapi.json").json["paths"]
    routes = {
        re.sub(r"<(?:int:)?(\w+)>", r"{\1}", str(rule))
        for rule in create_app(event=tmp_path).url_map.iter_rules()
    }
    assert {route for route in routes if route.startswith("/v1/")} < set(described) < routes
    assert CLIENT.get("/record.schema.json").json == CLIENT.get("/v1/schemas/record").json


OPENAPI = schemathesis.openapi.from_path(ROOT / "schemas/openapi.json")
CONTRACT = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@OPENAPI.parametrize()
@settings(max_examples=15, phases=[Phase.generate])
def test_the_contract(case):
    if len((case.query or {}).get("lang", "")) > 1:  # or few requests would get past their language
        case.query["lang"] = "nb"
    case.validate_response(case.call(app=APP), checks=CONTRACT)


def moves_after(lines, query=""):
    response = CLIENT.post(f"/v1/moves?{query}", data=text_of(lines))
    return conforms(response.json, "moves")


def test_the_moves_after_a_record():
    answer = moves_after(f"{OPENING} / 3D+6C=9 / Hand Bjørn: 9S KS 4D 4H", "card=9s")
    assert (answer["turn"], answer["hand"]) == (1, ["4H", "4D", "9S", "KS"])
    assert answer["table"]["builds"] == [
        {"value": 9, "cards": ["3D", "6C"], "owner": 0, "multiple": False}
    ]
    texts = ["9S takes [9]", "9S takes [9], 7H+2S", "9S takes 7H+2S", "9S"]
    assert ([move["text"] for move in answer["moves"]], answer["truncated"]) == (texts, False)
    assert moves_after("Deal 1 / Score: 7-4")["turn"] is None
    assert moves_after("Cards: scandinavian / Position", "card=QC")["moves"][0]["text"] == "DK"


def test_the_moves_come_in_pages():
    every, found, offset = moves_after(OPENING, "limit=1000")["moves"], [], 0
    while offset is not None:
        page = moves_after(OPENING, f"limit=25&offset={offset}")
        found, offset = found + page["moves"], page["next_offset"]
        assert page["truncated"] == (offset is not None)
    assert found == every and len(every) > 75


def test_a_search_for_moves_that_is_cut_short_says_so():
    low = " ".join(rank + suit for rank in "A2345678" for suit in "HDC")
    answer = moves_after(f"Position / Table: {low} / Build 10 Anna: 6S+4S / Hand Anna: 9S")
    assert (answer["moves"], answer["truncated"], answer["next_offset"]) == ([], True, None)


@pytest.mark.parametrize(
    ("lines", "query", "status", "words"),
    [
        (f"{OPENING} / ?", "", 422, "not seen"),
        (f"{OPENING} / 9S takes 9D", "", 422, "9♦ is not on the table"),
        ("Rules: nordic", "", 422, "not a rule set"),
        (f"{OPENING} / Game / Players: A, B", "", 400, "one game"),
        (OPENING, "card=11S", 400, "not a card"),
        (OPENING, "limit=0", 400, "from 1 to 1000"),
    ],
)
def test_no_moves_are_guessed(lines, query, status, words):
    response = CLIENT.post(f"/v1/moves?{query}", data=text_of(lines))
    assert response.status_code == status and words in response.json["detail"]


def test_only_the_sites_that_are_named_may_call_the_api():
    client, club = create_app(["HTTPS://Club.example:443/"]).test_client(), "https://club.example"

    def allowed(client, method, path, origin=club):
        response = client.open(path, method=method, headers={"Origin": origin})
        return response.headers.get("Access-Control-Allow-Origin")

    assert allowed(client, "POST", "/v1/check") == allowed(client, "OPTIONS", "/v1/moves") == club
    assert allowed(client, "POST", "/v1/check?rules=nordic") == club
    assert allowed(client, "POST", "/v1/check", "https://club.example.org") is None
    assert allowed(client, "GET", "/ui/setup") is allowed(CLIENT, "POST", "/v1/check") is None
    assert allowed(create_app(["*"]).test_client(), "GET", "/v1/rules") == "*"


def test_another_site_can_read_that_an_answer_was_cut_short():
    answer = create_app(["*"]).test_client().post("/v1/check", headers={"Origin": "https://a.b"})
    assert "Casino-Cut-Short" in answer.access_control_expose_headers


def test_no_query_parameter_passes_for_a_record():
    contract = CLIENT.get("/openapi.json").text
    names = set(re.findall(r'"name": ?"([\w-]+)",\s*"in": ?"query"', contract))
    assert {"tie-breaks", "lang"} <= names
    for name in names - {"sheet", "revision"}:  # those are an event's, which takes no upload
        answer = CLIENT.post("/v1/standings", data={"file": upload(OPENING), name: "x"})
        assert answer.status_code == 400 and f"?{name}=" in answer.json["detail"]


def test_an_origin_has_no_path(casino):
    status, _, err = casino("serve", "--cors", "https://club.example/casino")
    assert status == 2 and "not an origin" in err
