"""From a qualifier on the clock to a published champion."""

import time

from playwright.sync_api import expect
from support.browsers import watched
from support.director import LAPTOP, Director
from support.served_events import phone_at, serving_event

from referee.club.event.handing_in import hand_in

PLAYERS = ["Ada", "Bo", "Cleo", "Dag", "Eli", "Finn", "Gro", "Hege", "Ivar"]


def qualify(browser, desk, hall, monkeypatch):
    director, projector = Director(desk.new_page(), hall.address, hall.key), desk.new_page()
    director.screen.get_by_label("Minutes a round").fill("20")
    director.set_up(PLAYERS, 1, "Heat", seats="changing")
    boards = director.pair(1)
    expect(director.row(3)).to_contain_text("Sits out")
    projector.goto(f"{hall.address}#event/projector")
    with phone_at(browser, hall.address) as one, phone_at(browser, hall.address) as other:
        for board, phone, points in (1, one, "8-3"), (2, other, "5-6"):
            hand_in(hall.event, 1, board, f"{hall.text(board)}Deal 1\nScore: {points}\n".encode())
            phone.join(hall.code(board), "deals", "record"), phone.shows("recorded")
        director.press("Start the clock")
        for page in projector, one.page:
            expect(page.locator(".clock")).to_contain_text("19:")
        real = time.time
        monkeypatch.setattr(time, "time", lambda: real() + 21 * 60)
        expect(projector.locator(".foot")).to_contain_text("Finish the deal")
        expect(one.page.locator("#end-on-time")).to_be_visible()
        one.tap("#end-on-time"), one.shows("counts")
        director.press("End the open tables"), director.press("End them")
        other.shows("counts")
    return boards[1][0].split(" & "), boards[2][1].split(" & ")


def test_from_a_qualifier_on_the_clock_to_a_published_champion(
    browser, tmp_path, casino, monkeypatch
):
    with watched(browser.new_context(viewport=LAPTOP)) as desk:
        with serving_event(tmp_path / "heat") as hall:
            best, next_best = qualify(browser, desk, hall, monkeypatch)
        with serving_event(tmp_path / "final") as hall:
            director = Director(desk.new_page(), hall.address, hall.key)
            form = director.screen
            form.locator("[name=folder]").select_option("heat")
            form.get_by_label("How many of the best").fill("3")
            expect(form).to_contain_text("are level, and there is room for 1")
            form.get_by_label(next_best[1], exact=True).check()
            expect(form.locator(".names-read li")).to_have_text([*best, next_best[1]])
            form.locator("[name=system]").select_option("knockout")
            form.locator("[name=seats]").select_option("2")
            director.press("Set up the event")
            expect(form.locator(".players")).to_be_visible()
            assert director.pair(1) == {1: [best[0]], 2: [best[1], next_best[1]]}
            director.enter_result(2, (21, 4)), director.pair(2), director.show_round(1)
            director.type_result(2, (4, 21)), director.press("Save the result")
            expect(director.dialog).to_contain_text("undoes a later game: Round 2, board 1")
            director.press("Correct it, and undo those games")
            expect(director.dialog).to_have_count(0)
            assert director.pair(2) == {1: [best[0], next_best[1]]}
            director.enter_result(1, (12, 21))
            champion = f"Champion: {next_best[1]}"
            expect(form.locator(".stage")).to_have_text(champion)
            director.page.goto(f"{hall.address}#event/projector")
            director.page.mouse.move(300, 300)
            director.page.get_by_role("button", name="Standings").click()
            expect(director.page.locator(".champion")).to_have_text(champion)
    casino("publish", tmp_path / "heat", tmp_path / "final", "-o", tmp_path / "site")
    with browser.new_page() as site:
        site.goto((tmp_path / "site/index.html").as_uri())
        expect(site.locator(".champion")).to_have_text(champion)
        expect(site.locator("h2")).to_have_text(["final", "Heat"])
