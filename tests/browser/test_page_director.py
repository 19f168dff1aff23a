"""The director's screen, the set-up form and the screen for everyone."""

import re
import zipfile
from itertools import count

import pytest
from playwright.sync_api import expect
from support.browsers import PHONE, referee_away, referee_back, slow_answer, watched
from support.director import LAPTOP, Director, rows_of
from support.served_events import serving_event

from referee.club.event import founding, rounds
from referee.club.event.codes import director_key
from referee.club.event.folder import Event
from referee.club.event.handing_in import hand_in

FIVE = ["Anna Berg", "Bjørn Dahl", "Carl Eng", "Dina Falk", "Åsa <b>Holm"]
OPENING = "Deal 1\nTable: 7H 2S KD 6C\n"
_revisions = count(1)


@pytest.fixture
def event(tmp_path):
    (tmp_path / "club").mkdir()
    return Event(tmp_path / "club")


@pytest.fixture
def director(browser, event):
    with (
        serving_event(event.path) as hall,
        watched(browser.new_context(viewport=PHONE)) as context,
    ):
        director = Director(context.new_page(), hall.address, hall.key)
        director.key = hall.key
        yield director
        width = director.page.viewport_size["width"]
        assert director.page.evaluate("document.documentElement.scrollWidth") <= width


def begin(director, event, names=FIVE, **settings):
    founding.set_up(event, "\n".join(names).encode(), {"rounds": 3, "seed": 1, **settings})
    boards = rounds.pair_next(event).boards
    director.page.reload()
    expect(director.row(1)).to_be_visible()
    return boards


def send(event, board, lines, sheet="one"):
    text = event.record(1, board).pairing.rstrip() + "\n" + lines
    hand_in(event, 1, board, text.encode(), sheet, next(_revisions))


def test_the_key_is_taken_from_the_address_and_given_up_on_locking(director, event):
    page = director.page
    begin(director, event)
    assert page.url.endswith("#director")
    page.goto(f"{director.address}#director/WRONG")  # which costs no right key
    code = director.code(1)
    slips = f"{director.address}ui/event/paper/slips?round=1"
    assert code in page.request.get(slips).text()
    director.open_board(1, "Code")
    expect(director.dialog.locator("svg")).to_be_visible()
    page.evaluate("location.hash = 'event'")
    expect(page.locator("#event .seating li")).to_have_count(5)
    assert code not in page.content() and director.key not in page.content()
    page.get_by_role("link", name="Director").click()
    expect(director.row(1)).to_be_visible()
    with page.expect_response("**/lock?*"):
        director.press("Lock this screen")
    assert page.request.get(slips).status == 401
    page.reload()
    for typed, said in [("nope", "does not open this event"), (code, "a board's code")]:
        page.get_by_label("The director's key").fill(typed)
        director.press("Unlock")
        expect(director.screen.get_by_role("alert")).to_contain_text(said)
    page.get_by_label("The director's key").fill(director.key.lower())
    director.press("Unlock")
    expect(director.row(1)).to_be_visible()


def test_setting_up_survives_a_refusal_and_a_reload(director, event):
    page, form = director.page, director.screen
    expect(form).to_contain_text("Phones cannot reach this server")
    form.get_by_label("The event's name").fill("Höstcupen")
    form.locator("[name=roster]").fill("Anna Berg")
    form.locator("[name=rounds]").fill("5")
    form.locator("[name=rules]").select_option("swedish")
    form.get_by_text("House rules", exact=True).click()
    form.locator("[name=rule-target]").fill("11")
    form.get_by_text("Match points and tie-breaks", exact=True).click()
    form.get_by_label("A win", exact=True).fill("1")
    form.get_by_label("A draw", exact=True).fill("0,5")
    director.press("Set up the event")
    expect(form.get_by_role("alert")).to_contain_text("at least two players")
    roster = "Name;Club\nÅsa Holm;A\nBjørn Dahl;B\nCarl Eng;C\n".encode("cp1252")
    form.locator("[type=file]").set_input_files(
        {"name": "list.csv", "mimeType": "text/csv", "buffer": roster}
    )
    expect(form).to_contain_text("The roster is list.csv")
    page.reload()
    director.press("Set up the event")
    expect(form.locator(".said")).to_contain_text("After round 3, players will have to meet again")
    assert event.entrants.sides == ["Åsa Holm", "Bjørn Dahl", "Carl Eng"]
    assert (event.settings.name, event.settings.rules.name) == ("Höstcupen", "swedish, target=11")
    director.tab("Settings")
    form.locator("[name=rounds]").fill("2")
    form.get_by_text("Match points and tie-breaks", exact=True).click()
    form.get_by_label("A win", exact=True).fill("3")
    director.press("Save the settings")
    expect(form.locator(".said")).to_contain_text("saved")
    settings = event.settings
    assert (settings.rounds, *settings.points) == (2, 3, 0.5, 0)
    assert settings.rules.name == "swedish, target=11"


def test_an_evening_on_paper(director, event):
    page = director.page
    director.set_up(FIVE, 2)
    director.check_in("Carl Eng", False)
    director.tab("Round")
    director.screen.get_by_role("button", name="Pair round 1").dblclick()
    expect(director.row(2)).to_be_visible()
    boards = director.boards()
    assert "Carl Eng" not in boards[1] + boards[2]
    director.press("Pair round 2")
    expect(page.locator("#trouble")).to_have_text("Boards 1 and 2 of round 1 are still out.")
    director.rest()
    page.get_by_label("Board number or name").focus()
    page.keyboard.type("1\n12\n9\n")
    expect(director.dialog.get_by_role("alert")).to_contain_text("stopped early")
    expect(director.dialog.locator("[name=points-1]")).to_have_value("9")
    director.dialog.locator("[name=points-0]").fill("21")
    director.press("Save the result")
    expect(page.get_by_label("Board number or name")).to_be_focused()
    director.rule(2, "no-show", boards[2][0])
    expect(page.locator("#trouble")).to_be_hidden()
    director.tab("Check-in")
    for name in "Carl Eng", boards[2][0]:
        expect(director.player(name)).to_contain_text("Left out until ticked again")
    director.check_in("Carl Eng")
    second = director.pair(2)
    assert sorted(second[1] + second[2]) == sorted({*FIVE} - {boards[2][0]})
    for board in second:
        director.enter_result(board, [22, 10])
    director.show_round(1)
    director.enter_result(1, [9, 21])
    director.close_round(2)
    winners = [boards[1][1], boards[2][1], second[1][0], second[2][0]]
    table = {re.split(r" [*(]", row[1])[0]: int(row[6]) for row in director.standings()}
    assert table == {name: 2 * winners.count(name) for name in FIVE}
    with zipfile.ZipFile(director.download_site()) as site:
        assert any(name.endswith("index.html") for name in site.namelist())
    director.tab("Round")
    director.press("Reopen round 2")
    expect(director.screen.locator(".stage")).to_have_text("Round 2 of 2")


def test_each_link_to_print_opens_before_and_after_the_draw(director):
    director.set_up(FIVE, 2)
    for pages in 2, 4:
        director.tab("Print")
        links = director.screen.locator("a[target=_blank]")
        addresses = links.evaluate_all("links => links.map(link => link.href)")
        assert [director.page.request.get(each).status for each in addresses] == [200] * pages
        if pages == 2:
            director.pair(1)


def test_latecomers_swaps_and_a_new_draw(director, event):
    tables = begin(director, event)
    director.add("Eva Lund")
    director.press("Seat in round 1", director.player("Eva Lund"))
    director.press("Find a place")
    expect(director.screen.locator(".said")).to_contain_text("Eva Lund is at board 3.")
    director.press("Correct the name", director.player("Eva Lund"))
    director.dialog.get_by_label("The right name").fill("Eva Lind")
    director.press("Save the name")
    expect(director.player("Eva Lind")).to_be_visible()
    director.tab("Round")
    director.press("Swap seats")
    director.dialog.locator("[name=one]").select_option("Eva Lind")
    director.dialog.locator("[name=other]").select_option(tables[1][0])
    director.press("Swap them")
    expect(director.row(1)).to_contain_text("Eva Lind")
    director.press("Draw again")
    for name in FIVE[:2]:
        director.dialog.get_by_label(name).uncheck()
    director.press("Make a new draw")
    expect(director.row(3)).to_have_count(0)
    assert {*director.boards()[1], *director.boards()[2]} == {*FIVE[2:], "Eva Lind"}
    send(event, 1, OPENING)
    expect(director.screen.get_by_role("button", name="Draw again")).to_be_disabled()
    director.tab("Check-in")
    director.press("Untick all")
    for name in FIVE[:3]:
        director.player(name).get_by_role("checkbox").click()
    director.add("Finn Moe")  # which waits for the ticks before it
    director.page.reload()
    expect(director.screen.locator(".outlook")).to_be_visible()
    director.tab("Check-in")
    expect(director.screen).to_contain_text("4 of 7 are checked in for round 2.")


def test_disputes_and_rulings_come_first_and_are_decided(director, event):
    begin(director, event, [*FIVE, "Eva Lund"])
    send(event, 2, "Result: P1 21, P2 10\n")
    send(event, 2, "Result: P1 10, P2 21\n", "two")
    send(event, 3, "Ruling P1: wins, the other left\n")
    badges = director.screen.locator(".boards .badge")
    expect(badges).to_have_text(["Waits for consent", "In doubt", "Nothing yet"])
    with director.page.context.expect_page() as opened:
        director.row(2).get_by_role("link", name="Arbiter's report").click()
    expect(opened.value.locator("body")).to_contain_text(director.boards()[2][0])
    opened.value.goto(director.address)
    opened.value.get_by_role("button", name="Results").click()
    disputed = opened.value.locator(".results [data-board='2']")
    expect(disputed).to_contain_text("With the director")
    expect(disputed).not_to_contain_text("21")
    opened.value.get_by_role("button", name="Standings").click()
    expect(opened.value.locator("#event")).to_contain_text("Left out: Round 1, board 2")
    opened.value.close()
    director.open_board(3)
    expect(director.dialog.locator("mark")).to_contain_text("the other left")
    director.decide(3, "Consent")
    director.decide(2, "Use this sheet")
    assert "the other left" in event.record(1, 3).text
    assert list(event.record(1, 2).verdict.totals) == [10, 21]
    director.open_board(2, "Versions")
    director.press("Show", director.dialog.locator("li", has_text="from phone 1"))
    director.press("Restore this version")
    expect(director.dialog.get_by_role("status")).to_contain_text("is now the record")
    assert list(event.record(1, 2).verdict.totals) == [21, 10]
    send(event, 1, "Ruling P2: wins\n")
    director.decide(1, "Refuse")
    assert not event.record(1, 1).has_play


def test_a_live_board_costs_no_typing_and_is_not_overwritten_unseen(director, event):
    begin(director, event)
    director.open_board(1)
    director.dialog.locator("[name=points-0]").fill("21")
    send(event, 1, OPENING + "P1: KS takes KD\n")
    expect(director.dialog).to_contain_text("This replaces the 1 move")
    expect(director.dialog.locator("[name=points-0]")).to_have_value("21")
    expect(director.dialog.locator("[name=points-0]")).to_be_focused()
    director.press("Record")
    director.press("Edit the text")
    edited = event.record(1, 1).text + "# seen by the director\n"
    director.dialog.get_by_label("The record's text").fill(edited)
    send(event, 1, OPENING + "P1: KS takes KD\nP2: 2C takes 2S\n")
    director.page.reload()
    director.open_board(1)
    expect(director.dialog.locator("mark")).to_contain_text("2C takes 2S")
    director.press("Save the text")
    expect(director.dialog.get_by_role("alert")).to_contain_text("has changed meanwhile")
    assert event.record(1, 1).moves == 2
    director.press("Save my text in its place")
    expect(director.dialog.get_by_role("status")).to_contain_text("saved")
    assert event.record(1, 1).text == edited


def test_a_half_typed_result_and_ruling_outlast_a_reload(director, event):
    begin(director, event)
    field = director.dialog.locator
    director.open_board(1)
    field("[name=points-0]").fill("18")
    field("[name=stopped]").check()
    field("[name=winner]").select_option("1")
    director.press("Ruling")
    field("[name=what]").select_option("points")
    field("[name=side]").select_option("1")
    field("[name=award]").fill("2")
    field("[name=reason]").fill("looked at the pack")
    director.page.reload()
    director.open_board(2)
    expect(field("[name=points-0]")).to_have_value("")
    director.open_board(1, "Ruling")
    director.press("Write the ruling")
    expect(director.dialog.get_by_role("status")).to_contain_text("The ruling is written")
    expect(field("[name=reason]")).to_have_value("")
    expect(field("[name=what]")).to_have_value("wins")
    assert ": +2, looked at the pack" in event.record(1, 1).text
    director.press("Result")
    for name, value in {"points-0": "18", "points-1": "", "winner": "1"}.items():
        expect(field(f"[name={name}]")).to_have_value(value)
    expect(field("[name=stopped]")).to_be_checked()
    director.open_board(1, "Result")  # closing the dialog gives up what was typed
    expect(field("[name=points-0]")).to_have_value("")


def test_the_ruling_shown_is_the_one_written_whatever_another_tab_does(director, event):
    begin(director, event)
    field = director.dialog.locator
    director.open_board(1, "Ruling")
    for action in "no-show", "wins", "loses":
        field("[name=what]").select_option(action)
    field("[name=side]").select_option("0")
    other = Director(director.page.context.new_page(), director.address, director.key)
    other.code(1)
    director.press("Result")
    director.press("Ruling")
    expect(field("[name=what]")).to_have_value("loses")
    director.press("Write the ruling")
    expect(director.dialog.get_by_role("status")).to_contain_text("The ruling is written")
    assert event.record(1, 1).text.count(": loses") == 1


def test_a_ruling_whose_answer_was_missed_comes_back_with_a_warning(director, event):
    begin(director, event)
    field = director.dialog.locator
    director.type_ruling(1, "points", director.boards()[1][1], award=3)
    with slow_answer(director.page, lambda: director.press("Write the ruling")):
        expect(field("[name=award]")).to_be_disabled()
        director.page.reload()
    director.open_board(1, "Ruling")
    expect(director.dialog).to_contain_text("so that this ruling is not written twice")


def test_nothing_can_be_typed_into_what_is_on_its_way(director, event):
    begin(director, event)
    page, field = director.page, director.screen.locator

    def save(button, sent):
        with slow_answer(page, lambda: director.press(button)):
            expect(field(sent)).to_be_disabled()
        expect(field(sent)).to_have_count(0)

    director.open_board(1, "Record")
    director.press("Edit the text")
    save("Save the text", "textarea")
    director.type_result(2, [21, 13])
    save("Save the result", "[name=points-1]")
    director.tab("Check-in")
    director.press("Correct the name", director.player("Carl Eng"))
    field("[name=to]").fill("Karl Eng")
    save("Save the name", "[name=to]")
    director.tab("Settings")
    field("[name=rounds]").fill("4")
    with slow_answer(page, lambda: director.press("Save the settings")):
        expect(field(".stage")).to_contain_text("of 4")  # the screen has asked again meanwhile
        expect(field("[name=rounds]")).to_be_disabled()
    expect(field("[name=rounds]")).to_have_count(0)
    director.tab("Settings")
    expect(field("[name=rounds]")).to_be_enabled()


def test_a_late_answer_brings_back_nothing_that_was_given_up(director, event):
    begin(director, event)
    field = director.dialog.locator
    director.type_result(1, [21])
    director.press("Ruling")
    field("[name=side]").select_option("0")
    with slow_answer(director.page, lambda: director.press("Write the ruling")):
        director.press("Close")
    director.rest()
    director.open_board(1, "Result")
    expect(field("[name=points-0]")).to_have_value("")


def test_another_device_is_let_in_from_the_laptop(director, event, browser):
    begin(director, event)
    director.tab("Phones")
    with watched(browser.new_context(extra_http_headers={"X-Forwarded-For": "10.0.0.9"})) as other:
        tablet, sent = other.new_page(), []
        tablet.on("request", lambda request: sent.append(request.headers.get("authorization")))
        tablet.goto(f"{director.address}#director/{director_key(event)}")
        expect(tablet.locator("#director")).to_contain_text("opens on the computer that runs")
        assert not any(sent)
        tablet.evaluate("localStorage.clear()")
        director.press("Let another device in")
        key = director.screen.locator("#device-key").inner_text()
        Director(tablet, director.address, key)
        director.press("Shut the other device out")
        expect(tablet.locator("#director")).to_contain_text("opens on the computer that runs")


def test_a_form_that_failed_gets_its_focus_back(director, event):
    begin(director, event)
    field = director.dialog.locator
    director.type_result(1, [21, 13])
    referee_away(director.page)
    director.page.keyboard.press("Enter")
    expect(director.dialog.get_by_role("alert")).to_contain_text("may not have been done")
    expect(field("[name=points-1]")).to_be_focused()
    expect(field("[name=points-1]")).to_have_value("13")


def test_the_next_latecomer_can_be_typed_while_one_is_added(director, event):
    begin(director, event)
    director.tab("Check-in")
    name = director.screen.locator("[name=latecomer]")
    name.fill("Eva Lund")
    with slow_answer(director.page, lambda: name.press("Enter")):
        director.page.keyboard.type("Finn M")
    expect(director.screen).to_contain_text("Eva Lund is added")
    expect(name).to_have_value("Finn M")


def test_both_screens_say_what_is_wrong_and_recover(director, event):
    page, hall = director.page, director.page.context.new_page()
    hall.goto(director.address)
    expect(hall.locator("#event")).to_contain_text("The event is not set up yet")
    tables = begin(director, event)
    hall.get_by_label("Find your name").fill("bjorn")
    expect(hall.locator(".seating b")).to_have_text(["Bjørn Dahl"])
    settings = event.path / "event.toml"
    sound = settings.read_text()
    settings.write_text(sound.replace("rounds = 3", "rounds = 0"))
    for each in page, hall:
        expect(each.locator(".stale:visible")).to_contain_text("event.toml: rounds")
    settings.write_text(sound)
    referee_away(page)
    for each in page, hall:
        expect(each.locator(".stale:visible")).to_contain_text("cannot be reached. What you see is")
    send(event, 1, "Result: P1 21, P2 10\n")
    referee_back(page)
    for each in page, hall:
        expect(each.locator(".stale:visible")).to_have_count(0)
    expect(hall.get_by_label("Find your name")).to_have_value("bjorn")
    hall.get_by_role("button", name="Standings").click()
    expect(hall.locator(".places")).to_contain_text(tables[1][0])
    assert rows_of(hall.locator(".places")) == director.standings()


@pytest.mark.parametrize("settings", [{}, {"seats": 4}, {"teams": True}], ids=str)
def test_the_projector_pages_through_every_name(director, event, settings):
    names = [f"Player {number} Andersson-Lindqvist" for number in range(1, 65)]
    page = director.page
    tables = begin(director, event, names, **settings)
    page.set_viewport_size(LAPTOP)
    page.clock.install()
    page.goto(f"{director.address}#event/projector")
    foot, seen = page.locator(".projector .foot > b"), []
    expect(foot).to_contain_text(re.compile("^1–"))
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 2)
    while len(seen) < len(names):
        expect(foot).to_contain_text(re.compile(f"^{len(seen) + 1}–"))
        rows = page.locator(".projector li")
        expect(rows.last).to_be_in_viewport(ratio=0.99)
        # In one step, since an answer from the server draws the rows anew.
        script = "[...document.querySelectorAll('.projector li')].map(row => row.innerText)"
        seen += [tuple(row.split("\n")) for row in page.evaluate(script)]
        page.clock.fast_forward(8000)
    boards = {n: b for b, sides in tables.items() for side in sides for n in side.split(" & ")}
    assert seen == [(name, f"Board {boards[name]}") for name in names]


def test_the_projector_cuts_no_row_of_the_standings(director, event):
    names = [f"Player {number} {'Lind' * (number * 7 % 5)}" for number in range(48)]
    page = director.page
    for board in begin(director, event, names, teams=True):
        send(event, board, f"Result: P1 21, P2 {board}\n")
    expect(director.screen.locator(".boards .badge")).to_have_text(["Finished"] * 12)
    ranks = [row[1] for row in director.standings()]
    page.set_viewport_size(LAPTOP)
    page.goto(f"{director.address}#event/projector")
    expect(page.locator(".projector h2")).to_have_text("Results")
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Standings").click()
    table, seen = page.locator(".projector .places"), []
    while len(seen) < len(ranks):
        expect(table.locator("tr").last).to_be_in_viewport(ratio=0.97)
        seen += [row[1] for row in rows_of(table)]
        page.keyboard.press("ArrowRight")
    assert seen == ranks


def test_a_plain_server_shows_and_loads_nothing_of_events(page, address):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{address}#director")
    page.reload()
    expect(page.locator("#sample option").nth(1)).to_be_attached()
    expect(page.locator("nav a:visible")).to_have_text(["Check", "Keep score", "Standings"])
    expect(page.locator("#check")).to_be_visible()
    assert [url for url in asked if re.search("/ui/event|/static/(event|hall|director)", url)] == []


def test_the_form_asks_what_the_points_leave_open(director, event):
    begin(director, event, rules="finnish")
    sides = event.record(1, 1).game.players
    director.type_result(1, [160, 18])
    director.press("Save the result")
    expect(director.dialog.locator(".asked")).to_contain_text("No game under these rules reaches")
    director.dialog.locator("[name=points-0]").fill("16")
    director.press("Save the result")
    expect(director.dialog.locator(".asked")).to_contain_text("who got there first?")
    assert not event.record(1, 1).has_play
    director.press(sides[0], director.dialog.locator(".asked"))
    expect(director.row(1)).to_contain_text("wins 16-18, by reaching 16 first")

    path = event.board_path(1, 2)
    path.write_text(path.read_text("utf-8") + "Result: P1 17, P2 16\n", "utf-8")
    director.open_board(2)
    director.press(event.record(1, 2).game.players[1], director.dialog.locator(".asked"))
    expect(director.row(2)).to_contain_text("wins 16-17")


def test_the_names_are_shown_before_the_event_is_made_and_one_can_be_removed(director, event):
    director.screen.locator("[name=roster]").fill("Players\n1. Åse Li\n2. Zara Ek\n3. Bo Dahl")
    expect(director.screen.locator(".names-read li")).to_have_text(["Åse Li", "Zara Ek", "Bo Dahl"])
    director.set_up(["1. Åse Li", "2. Zara Ek", "3. Bo Dahl"], 1, language="nb")
    expect(director.screen.locator(".players b")).to_have_text(["Bo Dahl", "Zara Ek", "Åse Li"])
    director.press("Remove", director.player("Zara Ek"))
    director.press("Remove")
    expect(director.player("Zara Ek")).to_have_count(0)
    assert event.entrants.sides == ["Åse Li", "Bo Dahl"]
