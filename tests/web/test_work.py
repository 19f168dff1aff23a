"""The bound on a request's work. These tests count steps, and never time."""

import http.client
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from random import Random

import pytest
from support import ROOT, SAMPLES, conforms, sample, serving, simulated
from support.habits import retyped

from casino_notation import parse, work
from casino_notation.work import Allowance, Budget, bounded_work
from referee import judge
from referee.disputes.case import cases
from referee.web import api, create_app, scope

CLIENT = create_app().test_client()
SMUDGED = (ROOT / "tests/fixtures/smudged-games.casino").read_text("utf-8")
JUNK = "Game\nPlayers: Anna, Bo\nDeal\n" + "Anna: 9S 8S 7S 6S 5S 4S 3S 2S AS KD QD x\n" * 30
SPARE = 50_000


def allow(monkeypatch, spare, shared_out=10**7, kinds=("reading", "smudges", "disputes")):
    for kind in kinds:
        monkeypatch.setitem(work.ALLOWANCES, kind, Allowance(spare, 0, spare, shared_out))


@pytest.fixture
def little(monkeypatch):
    allow(monkeypatch, SPARE)


def game(seed, hands=False):
    return "Game\n" + simulated(seed, hands=hands).removeprefix("Game\n")


def smudged(text, random):
    found = random.choice(list(re.finditer(r"\b[2-9AJQK][SHDC♠♥♦♣](?!\w)", text)))
    return text[: found.start()] + "??" + text[found.end() :]


def verdicts(text):
    return [judge(one).to_dict() for one in parse(text)]


def bounded(text):
    with bounded_work(len(text)) as done:
        return verdicts(text), done


def test_forty_smudged_games_take_the_steps_of_seven():
    found, done = bounded(SMUDGED)
    assert done.cut_short and done.steps < 1_100_000
    assert [one["status"] for one in found] == ["unverified"] * 40
    assert "cut_short" not in found[0] and found[-1]["cut_short"]
    assert "sent at once" in found[-1]["findings"][0]["message"]


def test_many_games_of_unreadable_lines_are_bounded(little):
    found, done = bounded(JUNK * 20)
    assert len(found) == 20 and done.steps < SPARE + 20 * 11_000
    assert found[-1]["cut_short"] and found[-1]["findings"][-1]["code"] == "limit"


def test_outside_a_request_nothing_is_cut_short(monkeypatch):
    allow(monkeypatch, 0, 0)
    assert not any("cut_short" in one for one in verdicts(smudged(game(1), Random(1)) + JUNK))


def test_an_honest_evening_is_answered_in_full():
    random = Random(1)
    games = [smudged(game(seed % 10), random) for seed in range(200)]
    text = "".join(retyped(g, random) if n % 10 == 0 else g for n, g in enumerate(games))
    found, done = bounded(text)
    assert not done.cut_short and found == verdicts(text)


def test_heavy_games_do_not_starve_the_cheap_searches_of_later_ones(little):
    later = smudged(game(1), Random(1)) + game(2).replace(": ", " ") + game(3) + "Anna: 9X\n"
    text = SMUDGED[: 103 * 2] + JUNK + later
    found, _done = bounded(text)
    assert all(one["cut_short"] for one in found[:3])
    assert found[3:] == verdicts(text)[3:]


@pytest.mark.parametrize("steps", [0, 100, 1000, 10_000])
def test_a_game_is_judged_as_in_full_or_says_that_it_was_not(monkeypatch, steps):
    allow(monkeypatch, steps, 0)
    random, cut = Random(steps), 0
    for text in [*(game(seed, hands=seed % 2) for seed in range(6)), sample("piles")]:
        for changed in (smudged(smudged(text, random), random), retyped(text, random)):
            found, done = bounded(changed)
            assert done.cut_short == any("cut_short" in one for one in found)
            if not done.cut_short:
                assert found == verdicts(changed)
            elif verdicts(changed)[0]["status"] != "invalid":
                cut += 1
                errors = {f["code"] for f in found[0]["findings"] if f["severity"] == "error"}
                assert "limit" in errors or found[0]["status"] == "unverified"
    assert cut


def test_a_nested_allowance_is_fresh(little):
    text = SMUDGED[:103]
    alone, first = bounded(text)
    with bounded_work(0) as outer:
        verdicts(text)
        spent = outer.steps
        nested, second = bounded(text)
    assert (nested, second.steps, outer.steps) == (alone, first.steps, spent)


def test_the_samples_get_the_reports_of_the_command():
    for path in SAMPLES.glob("*.casino"):
        text = path.read_text("utf-8")
        with bounded_work(len(text)):
            reports = [case.report for case in cases(parse(text))]
        assert reports == [case.report for case in cases(parse(text))]


def test_disputes_are_bounded_together_and_a_later_one_has_its_share(little):
    heavy = "Game\n" + re.sub(r"\b[2-5]S\b", "9H", sample("sheet-bjorn")).removeprefix("Game\n")
    last = "Game\n" + sample("false-build").removeprefix("Game\n")
    text = game(1).replace(": ", " ").replace("S", "H", 30) * 3 + heavy + game(2)
    with bounded_work(0) as done:
        reports = [case.report for case in cases(parse(text + last))]
    assert any("cut_short" in report for report in reports)
    assert done.steps < 2 * SPARE + 800 * text.count("\n")
    assert reports[-1] == next(cases(parse(text + last)[-1:])).report


def test_a_dispute_that_is_cut_short_decides_nothing(monkeypatch):
    allow(monkeypatch, 500, 0, ["disputes"])
    asked = {"text": sample("sheet-bjorn"), "other": sample("sheet-anna")}
    report = CLIENT.post("/ui/dispute", json=asked).json
    assert report["cut_short"] and report["budget_exhausted"] and report["merged"] is None
    assert "not complete" in report["answer"] and {0, 1} <= set(report["possible_winners"])
    for form in ("text", "html"):
        answer = CLIENT.post(f"/v1/dispute?format={form}", data=sample("sheet-bjorn"))
        assert "not complete" in answer.text


@pytest.mark.parametrize(
    "route",
    [
        *("/v1/check", "/v1/convert?replay=true", "/v1/dispute", "/v1/standings"),
        *("/ui/standings", "/ui/view", "/ui/record", "/ui/dispute"),
    ],
)
def test_each_route_says_that_it_was_cut_short(little, route):
    text = SMUDGED[: 103 * 3]
    is_a_file = route.startswith("/v1") or "standings" in route
    answer = CLIENT.post(route, data=text if is_a_file else json.dumps({"text": text}))
    assert answer.status_code == 200 and answer.headers["Casino-Cut-Short"] == "true"
    assert answer.json["cut_short"] if route == "/ui/record" else "sent at once" in answer.text


def test_a_streamed_answer_is_bounded_to_its_end(little):
    plain = "Game\nPlayers: A, B\n" * 2500
    answer = CLIENT.post("/v1/check", data=plain + SMUDGED)
    assert "Content-Length" not in answer.headers and "Casino-Cut-Short" not in answer.headers
    last = answer.json["games"][-1]
    assert conforms(answer.json | {"games": [last]}, "verdict") and last["cut_short"]
    assert not Budget("smudges").is_counted


def test_convert_reads_twice_with_the_same_outcome(monkeypatch):
    text = game(1).replace(": ", " ")
    steps = bounded(text)[1].steps
    allow(monkeypatch, steps, 0)
    assert CLIENT.post("/v1/convert", data=text).status_code == 200
    allow(monkeypatch, steps - 1, 0)
    refused = CLIENT.post("/v1/convert", data=text)
    assert refused.status_code == 422 and refused.json["findings"][0]["code"] == "limit"


def test_standings_name_a_game_whose_miscount_was_not_looked_for(monkeypatch):
    allow(monkeypatch, 0, 0)
    text = sample("miscount").replace("Anna: 6C\n", "Anna: 6?\n", 1)
    assert "6?" in text and verdicts(text)[0]["status"] == "invalid"
    table = CLIENT.post("/v1/standings", data=text).json
    assert table["games"] == 0 and [left["code"] for left in table["excluded"]] == ["cut-short"]


def ask(connection, path, body=None):
    connection.request("GET" if body is None else "POST", path, body)
    response = connection.getresponse()
    response.read()
    return response.status


def test_heavy_requests_take_turns_while_light_ones_are_answered(monkeypatch):
    arrived, at_work, go_on = threading.Semaphore(0), [], threading.Event()

    def heavy_judge(one, rules):
        if one.players == ("A", "B"):
            arrived.release()
            Budget("smudges").spend(scope.LIGHT_STEPS + 1)
            at_work.append(one)
            arrived.release()
            assert go_on.wait(60)
        return judge(one)

    monkeypatch.setattr(api, "judge_by", heavy_judge)
    with serving() as port, ThreadPoolExecutor(6) as pool, ExitStack() as stack:
        stack.callback(go_on.set)
        connections = [
            stack.enter_context(closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)))
            for _ in range(156)
        ]
        heavy = [pool.submit(ask, c, "/v1/check", "Players: A, B") for c in connections[:6]]
        assert all(arrived.acquire(timeout=30) for _ in range(6 + scope.HEAVY_AT_ONCE))
        assert {ask(phone, "/healthz") for phone in connections[6:]} == {200}
        assert ask(connections[6], "/") == 200
        assert ask(connections[6], "/ui/record", json.dumps({"text": SMUDGED[:103]})) == 200
        assert ask(connections[6], "/v1/check", game(1).encode()) == 200
        assert len(at_work) == scope.HEAVY_AT_ONCE
        go_on.set()
        assert [request.result() for request in heavy] == [200] * 6


def test_a_heavy_request_that_fails_gives_up_its_turn():
    for _ in range(scope.HEAVY_AT_ONCE + 1):
        assert CLIENT.post("/v1/check?rules=no", data=" " * 2**18).status_code == 400
