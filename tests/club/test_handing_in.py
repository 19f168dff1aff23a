import errno
import json
import os
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import conforms
from support.events import Cup, finish

from casino_notation import parse, to_dict
from referee.club.event.codes import director_key
from referee.club.event.doubts import MOST_SHEETS
from referee.club.event.versions import MOST_VERSIONS
from referee.web import create_app
from referee.web.event.guessing import FREE_GUESSES, SECONDS_A_GUESS, Guesses

WON, LOST = "Result: P1 21, P2 9\n", "Result: P1 9, P2 21\n"


@pytest.fixture
def cup(tmp_path):
    return Cup(tmp_path / "cup")


def state(response):
    conforms(response.json, "receipt")
    return response.status_code, response.json.get("state")


def test_a_record_grows_and_every_version_is_kept(cup):
    texts = cup.game()[:5]
    for revision, text in enumerate(texts):
        assert state(cup.put(text, "a", revision)) == (200, "recorded")
        assert cup.text() == text
    assert cup.kept() == [cup.pairing, *texts]


def test_a_late_or_repeated_request_replaces_nothing(cup):
    texts = cup.game()
    cup.put(texts[3], "a", 1), cup.put(texts[9], "a", 3)
    assert cup.put(texts[5], "a", 2).status_code == cup.put(texts[3], "a", 1).status_code == 409
    assert state(cup.put(texts[9], "a", 3)) == (200, "recorded")
    assert cup.text() == texts[9]
    # Undo and redo bring the same text again, and the undo comes last.
    cup.put(texts[9], "a", 5)
    assert cup.put(texts[7], "a", 4).status_code == 409
    assert state(cup.put(texts[7], "a", 6)) == (200, "recorded") and cup.text() == texts[7]


def test_without_a_revision_the_texts_tell_which_is_newer(cup):
    texts = cup.game()
    cup.put(texts[3]), cup.put(texts[9])
    assert [cup.put(text).status_code for text in (texts[3], texts[5], texts[9])] == [409, 409, 200]
    cup.put(cup.pairing + WON), cup.put(cup.pairing + LOST)
    assert cup.put(cup.pairing + WON).status_code == 409
    assert cup.text() == cup.pairing + LOST and cup.notices() == ["changed"]


def test_requests_in_any_order_leave_the_newest(cup):
    sent, code = list(enumerate(cup.game()[:30])), cup.code()
    newest = sent[-1][1]
    random.Random(1).shuffle(sent)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda one: cup.put(one[1], "a", one[0], code=code), sent * 2))
    assert {answer.status_code for answer in answers} <= {200, 409}
    assert cup.text() == newest


def test_past_the_limit_what_was_undone_is_the_last_to_go(cup):
    texts, undone = cup.game(), cup.game(seed=2)[4]
    for revision, text in enumerate([undone, *texts[: MOST_VERSIONS + 10]]):
        cup.put(text, "a", revision)
    assert len(cup.kept()) == MOST_VERSIONS and undone in cup.kept()


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda text: text.replace("Players: ", "Players: X"), "board 1 is for"),
        (lambda text: text.replace("Players: ", "Players: BYE, "), "board 1 is for"),
        (lambda text: text + "Rules: finnish\n", "Rules: standard"),
        (lambda text: text + "Rules: nonsense\n", "Rules: standard"),
        (lambda text: text + "Start: 20-0\n", "start with"),
        (lambda text: text.replace("Round: 1", "Round: 2"), "Round: 1"),
        (lambda text: text.replace("Round: 1", "Round: -"), "Round: 1"),
        (lambda text: text.replace("Board: 1", "Board: 2"), "Board: 1"),
        (lambda text: text + WON + text, "several"),
        (lambda text: "", "who plays"),
        (lambda text: b"\x89PNG\r\n\x1a\n\0\0", "who plays"),
    ],
)
def test_only_a_record_of_the_board_s_game_is_taken(cup, change, why):
    refusal = cup.put(change(cup.pairing))
    assert refusal.status_code == 422 and why in refusal.json["detail"]
    assert cup.text() == cup.pairing


def test_other_seats_json_and_missing_tags_are_taken(cup):
    one, other = cup.board()["sides"]
    record = to_dict(parse(f"Players: {other.upper()}, {one}\n{WON}"))
    assert state(cup.put(json.dumps(record))) == (200, "recorded")
    assert cup.board()["winner"] == other and parse(cup.text())[0].tag("Round") == "1"


def test_a_record_has_a_limit(cup):
    refusal = cup.put(cup.pairing + "# more\n" * 20_000)
    assert refusal.status_code == 413 and "128 KiB" in refusal.json["detail"]


def test_a_code_opens_its_own_board_and_nothing_else(cup):
    text, header = cup.text(2) + WON, {"Authorization": f"Bearer {cup.code(1)}"}
    assert cup.put(text, board=2, code=cup.code(1)).status_code == 403
    assert cup.put(text, board=2, code=director_key(cup.event)).status_code == 403
    assert cup.put(text, board=2, code="AAAA-AAAA").status_code == 401
    assert cup.client.put("/v1/event/rounds/1/boards/2", data=text).status_code == 401
    for rule in cup.client.application.url_map.iter_rules():
        if rule.endpoint.startswith(("event_director", "event_paper")):
            values = dict.fromkeys(rule.arguments, 1) | {"what": "keep", "kind": "slips"}
            path = rule.build({name: values[name] for name in rule.arguments})[1]
            method = "POST" if "POST" in rule.methods else "GET"
            assert cup.client.open(path, method=method).status_code == 401
            assert cup.client.open(path, method=method, headers=header).status_code == 403
    assert cup.put(text, board=2, code=cup.code(2).lower().replace("-", " ")).status_code == 200


def test_guessing_is_slowed_but_the_tables_play_on(cup):
    cup.put(cup.pairing)
    statuses = [cup.put("", code=f"WRONG{n}").status_code for n in range(FREE_GUESSES + 20)]
    assert statuses[:FREE_GUESSES] == [401] * FREE_GUESSES and 429 in statuses
    assert cup.put(cup.pairing + WON).status_code == 200


def test_a_right_guess_waits_like_a_wrong_one():
    now = [0.0]
    guesses = Guesses(lambda: now[0])
    assert not any(guesses.wait_for("fe80::1", str(n), False) for n in range(FREE_GUESSES))
    assert guesses.wait_for("fe80::2", "right", True) == SECONDS_A_GUESS
    assert guesses.wait_for("10.0.0.2", "right", True) == 0
    now[0] += SECONDS_A_GUESS
    assert guesses.wait_for("fe80::2", "right", True) == 0


def test_a_ruling_waits_for_consent(cup):
    texts = cup.game()
    ruled = texts[5] + "Ruling Anna: -2, talking\n"
    cup.put(texts[5], "a", 1)
    assert state(cup.put(ruled, "a", 2)) == (202, "needs-consent")
    assert cup.text() == texts[5] and cup.notices() == ["ruling"]
    cup.amend("take", version=cup.board()["notices"][0]["version"])
    assert state(cup.put(ruled, "a", 2)) == (200, "recorded") and cup.notices() == []
    later = ruled + texts[7].removeprefix(texts[5])
    assert state(cup.put(later, "a", 3)) == (200, "recorded")
    answer = cup.put(texts[7], "a", 4)
    assert state(answer) == (200, "recorded") and answer.json["amended"] == later == cup.text()
    assert state(cup.put(later + "Ruling: draw\n", "a", 5)) == (202, "needs-consent")
    cup.amend("keep")
    answer = cup.put(later + "Ruling: draw\n", "a", 5)
    assert state(answer) == (202, "overruled") and answer.json["record"] == later == cup.text()


def test_a_ruling_cannot_be_turned_by_changing_seats(cup):
    one, other = cup.board()["sides"]
    cup.put(cup.pairing + "Ruling P1: -5\n", "a", 1)
    cup.amend("take", version=2)
    turned = cup.pairing.replace(f"{one}, {other}", f"{other}, {one}") + "Ruling P1: -5\n"
    assert state(cup.put(turned, "a", 2)) == (202, "needs-consent")


def test_two_phones_that_agree_are_no_news(cup):
    texts = cup.game()
    for sheet, upto in ("a", 5), ("b", 3), ("b", 9), ("a", 7), ("a", len(texts) - 1):
        cup.put(texts[upto], sheet, upto)
        assert cup.notices() == []
    totals = cup.board()["points"]
    cup.put(cup.pairing + f"Result: P1 {totals[0]}, P2 {totals[1]}\n", "c", 1)
    assert cup.text() == texts[-1] and cup.notices() == []


def test_two_phones_that_differ_are_told_of(cup):
    cup.put(cup.game(1)[5], "a", 1)
    assert state(cup.put(cup.game(2)[9], "b", 1)) == (202, "second-sheet")
    assert cup.notices() == ["differs"]
    cup.put(cup.pairing + LOST, "b", 2)
    assert cup.notices() == ["ahead"]
    cup.put(cup.pairing + WON, "a", 2), finish(cup.folder, 1, but=["board-1"])
    assert cup.notices() == ["disputed"] and cup.text() == cup.pairing + WON
    refusal = cup.director("/pair", round=2)
    assert refusal.status_code == 409 and "board 1" in refusal.json["detail"]
    other = cup.director().json["rounds"][0]["boards"][0]["notices"][0]["version"]
    report = cup.client.get(f"/ui/event/paper/report?round=1&board=1&other={other}")
    assert f"version {other} of round-1" in report.text and "21-9" in report.text
    cup.amend("take", version=other)
    assert cup.text() == cup.pairing + LOST and cup.director("/pair", round=2).status_code == 200


def test_a_board_takes_only_so_many_sheets(cup):
    answers = [cup.put(cup.pairing, f"s{n}", 1).status_code for n in range(MOST_SHEETS + 1)]
    assert answers == [200] * MOST_SHEETS + [409] and cup.notices() == ["crowded"]
    cup.amend("keep")
    assert cup.put(cup.pairing + WON, "honest", 1).status_code == 200 and cup.notices() == []


def test_what_the_director_mends_in_an_editor_stays(cup):
    cup.put(cup.pairing + WON, "a", 1)
    cup.event.board_path(1, 1).write_text(cup.pairing + LOST, "utf-8")
    assert cup.notices() == []
    assert state(cup.put(cup.pairing + WON, "a", 1)) == (202, "overruled")
    cup.put(cup.pairing + "Result: P1 22, P2 9\n", "a", 2)
    assert cup.text() == cup.pairing + LOST and cup.notices() == ["disputed"]


def test_a_closed_round_takes_no_more(cup):
    cup.put(cup.pairing + WON, "a", 1), finish(cup.folder, 1, but=["board-1"])
    cup.director("/close", round=1, closed=True)
    assert "closed" in cup.put(cup.pairing + LOST, "a", 2).json["detail"]
    assert cup.put(cup.pairing + WON, "a", 1).json["closed"]
    cup.director("/close", round=1, closed=False), cup.director("/pair", round=2)
    assert cup.put(cup.pairing + LOST, "a", 2).status_code == 409
    assert cup.amend("result", points=[3, 21], winner=None, stopped=False).json["points"] == [3, 21]


def test_a_full_disk_is_said_and_changes_nothing(cup, monkeypatch):
    texts = cup.game()
    cup.put(texts[3], "a", 1)
    before, syncs = cup.kept(), iter([lambda handle: None])

    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda handle: next(syncs, full)(handle))
        refusal = cup.put(texts[4], "a", 2)
    assert refusal.status_code == 507 and "disk is full" in refusal.json["detail"]
    assert (cup.text(), cup.kept(), list(cup.folder.rglob("*.tmp"))) == (texts[3], before, [])
    assert cup.put(texts[4], "a", 2).status_code == 200


def test_the_screen_for_everyone_has_no_moves_and_no_secrets(cup):
    cup.put(cup.game()[5] + "P1: 7H takes KD, QC\n")
    shown = cup.client.get("/ui/event")
    assert shown.json["rounds"][0]["boards"][0]["state"] == "invalid"
    for hidden in cup.code(), director_key(cup.event), "7H", "7♥", "K♦":
        assert hidden not in shown.text


def test_the_director_s_results_and_rulings(cup):
    stopped = cup.amend("result", points=[15, 12], winner=None, stopped=False)
    assert stopped.status_code == 422 and "stopped early" in stopped.json["detail"]
    one, other = cup.board()["sides"]
    assert cup.amend("result", points=[15, 12], winner=None, stopped=True).json["winner"] == one
    cup.amend("text", text=cup.pairing)
    ruled = cup.amend("ruling", action="loses", side=0, award=0, reason="late\nResult: 1-2")
    assert ruled.json["winner"] == other and cup.text().endswith("loses, late Result: 1-2\n")
    ruled = cup.amend("ruling", board=2, action="all-lose", side=None, award=0, reason="")
    assert (ruled.json["state"], ruled.json["leaders"]) == ("done", [])
    stale = cup.director("/rounds/1/boards/1/text", token="old", text=cup.pairing)
    assert stale.status_code == 409


def test_a_fault_in_the_settings_is_named_until_it_is_mended(cup):
    path = cup.folder / "event.toml"
    good, code = path.read_text(), cup.code()
    path.write_text(good.replace("rounds", "ronds"))
    refusal = cup.put(cup.pairing + WON, code=code)
    assert refusal.status_code == 503
    assert refusal.json["detail"] == 'event.toml: "ronds" is not a setting; did you mean "rounds"?'
    path.write_text(good)
    assert cup.put(cup.pairing + WON).status_code == 200


def test_the_plain_service_has_no_event():
    client = create_app().test_client()
    assert client.put("/v1/event/rounds/1/boards/1").status_code == 404
    assert client.get("/ui/setup").json["event"] is False


def test_a_first_name_is_not_enough_since_a_latecomer_may_share_it(cup):
    one, other = cup.board()["sides"]
    refusal = cup.put(f"Players: {one.split()[0]}, {other}\n{WON}")
    assert refusal.status_code == 422 and "write it in full" in refusal.json["detail"]


def test_what_stands_cannot_be_changed_after_the_consent(cup):
    deal = cup.game()[-1].split("Score:")[0]
    ruled = deal + "Score: 9-2\nRuling: stands\n"
    cup.put(ruled, "a", 1), cup.amend("take", version=2)
    assert state(cup.put(deal + "Score: 0-11\nRuling: stands\n", "a", 2)) == (202, "needs-consent")
    assert cup.text() == ruled
    assert state(cup.put(ruled + "Deal 2\n", "a", 3)) == (200, "recorded")


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: json.dumps(to_dict(parse(text))),
        lambda text: text + WON + text,
        lambda text: text.replace("Players", "Plyers"),
    ],
)
def test_no_line_is_added_to_a_file_that_it_would_spoil(cup, edit):
    cup.event.board_path(1, 1).write_text(edit(cup.pairing), "utf-8")
    for refusal in (
        cup.amend("ruling", action="draw", side=None, award=0, reason=""),
        cup.amend("result", points=[21, 3], winner=None, stopped=False),
    ):
        assert refusal.status_code == 409 and "board-1.casino must" in refusal.json["detail"]
    assert cup.text() == edit(cup.pairing)


def test_a_table_does_not_write_over_a_second_game_in_its_file(cup):
    both = cup.pairing + cup.text(2) + WON
    cup.event.board_path(1, 1).write_text(both, "utf-8")
    assert cup.put(cup.pairing + WON).status_code == 503 and cup.text() == both


@pytest.mark.parametrize("renames", range(3))
def test_a_crash_in_a_hand_in_settles_no_dispute(cup, monkeypatch, renames):
    cup.put(cup.game()[3], "a", 1), cup.put(cup.pairing + LOST, "b", 1)
    left, replace = iter(range(renames)), os.replace

    def crash(*_arguments):
        raise OSError(errno.EIO, "crash")

    def until_the_crash(source, target):
        if next(left, None) is None:
            crash()
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", until_the_crash)
        patch.setattr(os, "unlink", crash)  # after a crash, nothing is put back
        assert cup.put(cup.pairing + WON, "a", 2).status_code == 503
    assert state(cup.put(cup.pairing + WON, "a", 2)) == (200, "recorded")
    assert cup.notices() == ["disputed"] and len(cup.kept()) == 4


def test_standings_with_another_roster_still_leave_out_what_is_in_doubt(cup, casino, tmp_path):
    finish(cup.folder, 1, but=["board-1"])
    cup.put(cup.pairing + WON, "a", 1), cup.put(cup.pairing + LOST, "b", 1)
    roster = (cup.folder / "roster.txt").rename(tmp_path / "roster.txt")
    status, out, _ = casino("standings", cup.folder, "--roster", roster)
    assert status == 1 and "1 game counted" in out and "in doubt" in out
