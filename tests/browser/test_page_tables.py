"""A phone at a board of an event, in a real Chromium against the real server."""

import errno
import json
import re
from random import Random
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect
from support import ROOT, serving, simulated
from support.browsers import downloaded, referee_away, referee_back
from support.scorekeeper import TABLE, table_of, taps_of
from support.served_events import HAND_INS, PLAYERS, new_event, phone_at, serving_event

from casino_notation import parse
from referee import judge
from referee.club.event import amending, rounds, seating
from referee.club.event.attendance import rename_side
from referee.club.event.doubts import doubts_of
from referee.club.event.folder import Event

SLOWED = {"status": 429, "json": {"detail": "too many wrong codes"}}


@pytest.fixture
def hall(tmp_path):
    new_event(tmp_path / "club")
    with serving_event(tmp_path / "club") as hall:
        yield hall


@pytest.fixture
def phone(browser, hall):
    with phone_at(browser, hall.address) as phone:
        yield phone


@pytest.fixture
def other(browser, hall):
    with phone_at(browser, hall.address) as phone:
        yield phone


def begun(phone, hall, *cards):
    phone.join(hall.code())
    phone.deal(TABLE)
    for card in cards:
        phone.play(card)
    phone.shows("recorded")


def games_in(page):
    return page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('casino.game.'))")


def test_a_scanned_code_opens_one_game_and_stays_in_the_address(browser, phone, hall):
    page, code = phone.page, hall.code(2)
    phone.scan(code)
    expect(page.locator("#join-title")).to_have_text("Round 1, board 2")
    expect(page.locator("#join-names")).to_have_text(" v ".join(hall.board(2).sides))
    expect(page.locator("#join-rules")).to_have_text("Rules: Standard Casino")
    page.check("#join-depth [value=deals]")
    referee_away(page)
    page.reload()
    expect(page.locator("#join-depth [value=deals]")).to_be_checked()
    phone.choose("moves")
    assert phone.text == hall.text(2)
    phone.deal(TABLE)
    phone.shows("away")
    game = page.url
    phone.scan(code)
    expect(page).to_have_url(game)
    phone.type_code(code.lower().replace("-", " "))
    expect(page).to_have_url(game)
    referee_back(page)
    phone.shows("recorded")
    assert hall.text(2) == phone.text and "Table: 7H" in phone.text and len(games_in(page)) == 1
    seen = [page.content(), page.evaluate("JSON.stringify(sessionStorage)")]
    seen.append(downloaded(page, "#save-game").read_text("utf-8"))
    assert not any(re.search(code.replace("-", ".?"), each, re.I) for each in seen)
    with phone_at(browser, hall.address) as safari:
        safari.page.goto(page.url)
        safari.choose(how="record")
        safari.play("4D")
        safari.shows("recorded")
        assert hall.text(2) == safari.text and "Table: 7H" in safari.text


def test_a_penalty_and_a_corrected_name_reach_the_phone(phone, hall):
    begun(phone, hall, "4D")
    hall.amend(amending.rule, "points", 0, -2, "talking")
    rename_side(hall.event, hall.board().sides[0], "Zoe Aas")
    expect(phone.page.locator("#recorder")).to_contain_text("Zoe", timeout=20_000)
    phone.play("5D"), phone.tap("#undo"), phone.tap("#undo")
    expect(phone.page.locator("#so-far")).to_have_value(
        re.compile("Zoe Aas.*6C\nRuling Zoe: -2", re.S)
    )
    phone.shows("recorded")
    assert hall.text() == phone.text and hall.board().record.moves == 0


def test_each_failure_to_join_has_its_words(phone, hall):
    page, trouble = phone.page, phone.page.locator("#join-trouble")
    phone.type_code("-")
    expect(trouble).to_contain_text("Type the letters")
    phone.type_code("AAAA-AAAA")
    expect(trouble).to_contain_text("not known")
    page.reload()
    expect(page.locator("#join-code")).to_have_value("AAAA-AAAA")
    phone.type_code(hall.key)
    expect(trouble).to_contain_text("not a board's code")
    assert hall.key[:4] not in page.evaluate("JSON.stringify(localStorage)")
    referee_away(page)
    phone.type_code(hall.code().lower().replace("-", ""))
    expect(trouble).to_contain_text("out of reach")
    page.route("**/ui/event/table?*", lambda route: route.fulfill(**SLOWED))
    referee_back(page)
    page.reload()
    expect(trouble).to_contain_text("Too many wrong codes")
    for board in 1, 2:
        hall.amend(amending.enter_result, [21, 3], None, False, board=board)
    rounds.close_round(hall.event, True)
    page.unroute("**/ui/event/table?*")
    expect(page.locator("#join-note")).to_contain_text("This round is closed")
    expect(page.locator("#join .choices button:visible")).to_have_count(0)
    page.click("#join-cancel")
    expect(page.locator("#new-game")).to_be_visible()
    assert games_in(page) == []


def test_a_result_is_in_only_when_it_counts(phone, other, hall):
    title = phone.page.locator("#handed-end-title")
    phone.join(hall.code(), "result")
    other.join(hall.code(), "result")
    referee_away(phone.page)
    phone.enter(21, 12)
    expect(title).to_have_text("The result is not in")
    notice = phone.page.locator("#handed-end").bounding_box()
    referee_back(phone.page)
    expect(title).to_have_text("The result is in")
    assert phone.page.locator("#handed-end").bounding_box() == notice
    assert list(hall.board().result.points.values()) == [21, 12]
    other.enter(12, 21)
    other.shows("in-doubt")
    expect(title).to_have_text("This result does not count yet")
    hall.amend(amending.keep_record)
    phone.shows("counts")
    other.shows("overruled")
    expect(other.page.locator("#handed-end-title")).to_have_text("This result does not count")


def test_the_next_board_is_offered_at_the_depth_of_the_last(phone, hall):
    phone.join(hall.code(1), "deals")
    phone.scan(hall.code(2))
    expect(phone.page.locator("#join-title")).to_have_text("Round 1, board 2")
    expect(phone.page.locator("#join-depth [value=deals]")).to_be_checked()


def test_a_replaced_phone_goes_on_and_a_second_one_keeps_its_own(browser, phone, other, hall):
    begun(phone, hall, "4D")
    other.join(hall.code(), how="record")
    other.play("5D")
    other.shows("recorded")
    assert hall.text() == other.text and hall.board().record.moves == 2
    phone.shows("second-sheet")
    with phone_at(browser, hall.address) as third:
        third.scan(hall.code())
        expect(third.page.locator("#join-pairing")).to_have_text("Keep a second sheet of my own")
        third.choose()
        third.deal(["AS", "2S", "3S", "4S"])
        third.shows("in-doubt")
    assert hall.text() == other.text


def test_a_ruling_waits_for_consent(phone, hall):
    begun(phone, hall, "4D")
    phone.rule("wins", player="0")
    phone.shows("needs-consent")
    phone.page.click("text=All games")
    expect(phone.page.locator(".handed-in")).to_contain_text("waits for the director's consent")
    hall.amend(amending.take_version, doubts_of(hall.board())[0].version.number)
    expect(phone.page.locator(".handed-in")).to_have_text("The director has the result.")


def test_the_directors_record_is_taken_as_one_step(phone, hall):
    page = phone.page
    phone.join(hall.code(), "result")
    phone.rule("score", ["7", "4"])
    phone.shows("needs-consent")
    hall.amend(amending.take_version, doubts_of(hall.board())[0].version.number)
    own = phone.text
    hall.amend(amending.enter_result, [21, 5], None, False)
    decided = hall.text()
    phone.shows("overruled")
    page.click("#handed")
    page.click("#hand-in-look")
    expect(page.locator("#hand-in-record")).to_have_value(decided)
    page.click("#hand-in-take")
    phone.checked()
    phone.shows("counts")
    assert phone.text.startswith(decided) and hall.text() == decided
    assert doubts_of(hall.board()) == []
    phone.tap("#undo")
    assert phone.text == own


def test_the_directors_ruling_is_taken_after_the_round_has_closed(phone, hall):
    begun(phone, hall, "4D")
    referee_away(phone.page)
    phone.play("5D")
    for board in 1, 2:
        hall.amend(amending.rule, "wins", 0, 0, "time", board=board)
    rounds.close_round(hall.event, True)
    referee_back(phone.page)
    phone.shows("closed")
    phone.take_the_directors_record()
    phone.checked()
    phone.shows("counts")
    assert phone.text.startswith(hall.text()) and "5D" not in phone.text


def test_a_closed_round_is_left_alone_until_it_is_asked_again(phone, hall):
    page, sent = phone.page, []
    page.clock.install()
    phone.join(hall.code(), "result")
    phone.enter(21, 12)
    phone.shows("counts")
    hall.amend(amending.enter_result, [21, 3], None, False, board=2)
    rounds.close_round(hall.event, True)
    phone.tap("#undo")
    phone.enter(21, 13)
    phone.shows("closed")
    page.on("request", lambda request: HAND_INS.search(request.url) and sent.append(request))
    page.clock.run_for(60_000)
    rounds.close_round(hall.event, False)
    page.click("#handed")
    assert sent == []
    page.click("#hand-in-again")
    phone.shows("in-doubt")
    assert hall.text() == phone.text


def test_a_game_follows_its_players_to_a_new_board(phone, hall):
    page, old = phone.page, hall.code()
    phone.join(old)
    phone.shows("recorded")
    referee_away(page)
    phone.deal(TABLE)
    phone.play("4D")
    for one, another in zip(hall.board(1).sides, hall.board(2).sides, strict=True):
        seating.swap(hall.event, one, another)
    referee_back(page)
    phone.shows("no-code")
    played = phone.text
    page.click("#handed")
    page.click("#hand-in-code")
    expect(page.locator("#join-title")).to_contain_text("A new code for")
    phone.type_code(old)
    expect(page.locator("#join-trouble")).to_contain_text("the old code")
    phone.type_code(hall.code(1))
    expect(page.locator("#join-note")).to_contain_text("for other players")
    page.click("#join-cancel")
    phone.join(hall.code(2), how="move")
    phone.shows("recorded")
    assert hall.text(2) == phone.text == played.replace("Board: 1", "Board: 2")
    assert len(games_in(page)) == 1


def test_a_game_with_no_play_gives_way_to_the_new_pairing(phone, hall):
    phone.join(hall.code())
    phone.shows("recorded")
    seating.swap(hall.event, hall.board(1).sides[0], hall.board(2).sides[0])
    phone.page.reload()
    phone.shows("no-code")
    phone.page.click("#handed")
    phone.page.click("#hand-in-code")
    phone.type_code(hall.code())
    phone.choose()
    phone.shows("recorded")
    assert phone.text == hall.text() and len(games_in(phone.page)) == 1


def test_a_refusal_and_a_full_disk(phone, hall, monkeypatch):
    page = phone.page
    begun(phone, hall)
    page.click("#editing summary")
    page.fill("#so-far", phone.text.replace("Board: 1", "Board: 7"))
    page.click("#save-edits")
    phone.shows("refused")
    page.click("#handed")
    expect(page.locator("#hand-in-more")).to_contain_text('this board has "Board: 1"')
    page.click("#hand-in-close")
    phone.tap("#undo")
    phone.shows("recorded")

    def full(*_files, **_options):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(Event, "write", full)
        phone.play("4D")
        phone.shows("full")
    phone.shows("recorded")
    assert hall.text() == phone.text


def test_every_game_catches_up_on_any_screen_and_deleting_warns(phone, hall):
    page = phone.page
    for board in 1, 2:
        phone.join(hall.code(board), "result")
    referee_away(page)
    for board in 1, 2:
        phone.scan(hall.code(board))
        phone.enter(21, board)
    page.click("text=All games")
    expect(page.locator(".handed-in")).to_contain_text(["Out of reach"] * 2)
    page.evaluate("() => { window.confirm = words => { window.asked = words; return false } }")
    page.click("#kept >> text=Delete")
    assert "The director does not have" in page.evaluate("asked")
    page.click("nav >> text=Check")
    page.reload()
    referee_back(page)
    page.wait_for_function(
        """() => Object.entries(localStorage).filter(
            ([key, value]) => key.startsWith("casino.receipt.") && JSON.parse(value).counts
        ).length === 2"""
    )
    assert [list(hall.board(n).result.points.values()) for n in (1, 2)] == [[21, 1], [21, 2]]
    page.click("nav >> text=Keep score")
    expect(page.locator(".handed-in")).to_have_text(["The director has the result."] * 2)
    page.evaluate("() => { window.confirm = words => (window.asked = words) }")
    page.click("#kept >> text=Delete")
    assert "director" not in page.evaluate("asked")
    assert hall.code(2).replace("-", "") not in page.evaluate("JSON.stringify(localStorage)")


def test_a_tap_that_is_undone_is_not_taken_for_sent(phone, hall):
    """The director gets the tap, and the phone never hears so."""
    begun(phone, hall)
    before = phone.text

    def lose_the_answer(route):
        if "4D" in route.request.post_data:
            route.fetch()
        route.abort()

    phone.page.route(HAND_INS, lose_the_answer)
    phone.play("4D")
    phone.shows("away")
    phone.tap("#undo")
    phone.page.reload()
    phone.shows("away")
    assert phone.text == before != hall.text()
    phone.page.unroute(HAND_INS)
    phone.shows("recorded")
    assert hall.text() == before


@pytest.mark.parametrize("seats", [2, 4])
def test_the_line_moves_nothing_and_leaves_the_pack_in_view(browser, tmp_path, seats):
    new_event(tmp_path, PLAYERS, seats=seats)
    size = {"width": 390, "height": 720}
    with serving_event(tmp_path) as hall, phone_at(browser, hall.address, viewport=size) as phone:

        def places():
            return [phone.page.locator(s).bounding_box() for s in ("#handed", "#undo", "#pack")]

        begun(phone, hall)
        first = places()
        referee_away(phone.page)
        phone.play("4D")
        phone.shows("away")
        assert places() == first and first[-1]["y"] + first[-1]["height"] <= 720


def test_games_that_were_stored_earlier_open_and_are_not_sent(phone, hall):
    page, sent = phone.page, []
    page.on("request", lambda request: HAND_INS.search(request.url) and sent.append(request))
    stored = json.loads((ROOT / "tests/fixtures/released-storage.json").read_text("utf-8"))
    unnumbered = {"text": "Players: A, B\n", "started": 1, "depth": "moves", "selection": {}}
    stored["casino.game.old"] = json.dumps(unnumbered | {"undo": [], "redo": []})
    page.goto(hall.address)
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.click("nav >> text=Keep score")
    expect(page.locator("#kept a")).to_have_count(sum("casino.game." in key for key in stored))
    page.click("#kept >> text=A v B")
    expect(page.locator("#pack")).to_be_visible()
    phone.deal(TABLE)
    phone.checked()
    expect(page.locator("#handed")).to_be_hidden()
    assert "Table: 7H" in phone.text and sent == []


def test_a_server_with_no_event_shows_and_is_asked_nothing_of_one(page, address):
    asked = []
    page.on("request", lambda r: re.search("(ui|v1)/event", r.url) and asked.append(r.url))
    page.goto(f"{address}#table/AAAA-AAAA")
    expect(page.locator("#trouble")).to_contain_text("No event is running")
    expect(page.locator("#new-game")).to_be_visible()
    expect(page.locator("#join")).to_be_hidden()
    assert asked == [] and "AAAA" not in page.url


def test_a_game_outlasts_a_server_that_is_started_without_its_event(browser, tmp_path):
    new_event(tmp_path)
    with phone_at(browser, None) as phone:
        with serving_event(tmp_path) as hall:
            phone.address, port = hall.address, urlsplit(hall.address).port
            begun(phone, hall)
        phone.play("4D")
        phone.shows("away")
        with serving(port):
            phone.page.reload()
            phone.shows("no-event")
        with serving_event(tmp_path, port):
            phone.page.evaluate("dispatchEvent(new Event('online'))")
            phone.shows("recorded")
        assert hall.text() == phone.text


def deliver(request):
    """A request that the network has held back reaches the server after all."""
    headers = {"Authorization": request.headers["authorization"]}
    late = Request(request.url, request.post_data_buffer, headers, method="PUT")
    try:
        urlopen(late).close()
    except HTTPError as refusal:
        with refusal:
            assert refusal.code == 409


@pytest.mark.parametrize("seed", [1, 2])
def test_random_taps_in_two_tabs_on_a_bad_network(phone, hall, seed):
    random, context = Random(seed), phone.page.context
    deals = judge(parse(simulated(seed))[0]).deals
    steps = [step for deal in deals for step in (table_of(deal), *taps_of(deal))][:53]
    network, texts, held, slow = "well", {}, [], []

    def carry(route):
        request = route.request
        revision = int(parse_qs(urlsplit(request.url).query)["revision"][0])
        texts.setdefault(revision, set()).add(request.post_data)
        if network == "well":
            route.continue_()
        elif network == "slow":
            slow.append(route)
        else:
            held.append(request)
            route.abort()

    context.route(HAND_INS, carry)
    phone.join(hall.code())
    tabs, done = [phone, phone.another_tab()], 0

    def tap_next():
        nonlocal done
        step = steps[done]
        tabs[0].deal(step) if isinstance(step, list) else tabs[0].play(*step)
        done += 1

    def go_back():
        nonlocal done
        back = min(done, random.randint(1, 3))
        again = random.randint(0, back)
        tabs[0].hurry(*["#undo"] * back)
        tabs[0].hurry(*["#redo"] * again)
        done += again - back

    def reload():
        tabs[0].page.reload()
        expect(tabs[0].page.locator("#prompt")).to_be_visible()

    def change_tab():
        tabs[0].checked()
        expect(tabs[1].page.locator("#so-far")).to_have_value(tabs[0].text)
        tabs.reverse()

    def change_network(to=None):
        nonlocal network
        network = to or random.choice(["well", "slow", "down"])
        if network == "down":
            referee_away(phone.page)
            context.unroute(HAND_INS)
            context.route(HAND_INS, carry)
            tap_next() if done < len(steps) else None
            referee_back(phone.page)
        while slow:
            slow.pop().continue_()

    def arrive_late():
        if held:
            deliver(held.pop(random.randrange(len(held))))

    actions = {tap_next: 50, go_back: 8, change_network: 12, arrive_late: 10, change_tab: 4}
    actions[reload] = 3
    while done < len(steps):
        random.choices(list(actions), list(actions.values()))[0]()
        if tabs[0].page.get_attribute("#handed", "data-state") == "recorded":
            assert hall.board().record.moves == judged_moves(tabs[0].text)
    change_network("well")
    tabs[0].checked()
    for tab in tabs:
        tab.shows("recorded")
    while held:
        arrive_late()
    assert hall.text() == tabs[0].text == tabs[1].text and "Score: " in hall.text()
    assert hall.board().record.moves == 51 and doubts_of(hall.board()) == []
    assert len(texts) > 10 and all(len(same) == 1 for same in texts.values())


def judged_moves(text):
    return sum(len(deal.record.moves) for deal in judge(parse(text)[0]).deals)
