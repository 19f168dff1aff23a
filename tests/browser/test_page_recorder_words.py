"""All that the recorder says goes through the catalogue, and follows the switch at once."""

import re

import pytest
from playwright.sync_api import expect
from support import simulated
from support.browsers import referee_away, referee_back
from support.pseudo import PSEUDO, accented
from support.scorekeeper import TABLE
from support.served_events import PLAYERS, new_event, phone_at, serving_event
from support.untranslated import NOTATION, too_wide, untranslated
from test_page_depths import count, enter

#: Names, the Scandinavian jack, and the browser's own words in a date.
PLAIN = (*PLAYERS, "Club night", "Kn", "AM PM Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")


@pytest.fixture
def keeper(browser, transport, pseudo_address):
    with phone_at(browser, pseudo_address) as phone:
        phone.page.goto(f"{pseudo_address}#record")
        yield phone


def switch(page, code):
    page.select_option(".language select", code, force=True)
    expect(page.locator("html")).to_have_attribute("lang", code)


def is_translated(page, *more):
    expect(page.locator("#recorder[aria-busy]")).to_have_count(0)
    assert untranslated(page, (*PLAIN, *more), skipped=f"{NOTATION}, #last-line") == {}
    assert too_wide(page) == 0


def start(keeper, depth, players=("Anna", "Bjørn")):
    keeper.page.evaluate("location.hash = 'record'")
    for seat, name in enumerate(players):
        keeper.page.locator("#new-game [name=player]").nth(seat).fill(name)
    keeper.page.check(f"#new-game [name=depth][value={depth}]")
    keeper.tap("#new-game button.primary")


def test_the_lobby_the_recorder_and_its_dialogs_have_no_plain_word(keeper):
    page = keeper.page
    switch(page, PSEUDO)
    expect(page.locator("#new-game [name=rules]")).to_contain_text(accented("Swedish"))
    is_translated(page)
    for seat in range(2):
        page.locator("#new-game [name=player]").nth(seat).fill("Anna")
    page.click("#new-game button.primary")
    expect(page.locator("#trouble")).to_be_visible()
    is_translated(page)
    start(keeper, "moves")
    is_translated(page)
    keeper.deal(TABLE)
    for selector in '#pack [data-card="9S"]', '#open-cards [data-card="7H"]', "#builds":
        keeper.tap(selector)
        is_translated(page)
    keeper.tap("#takes")
    keeper.tap("#turn")
    is_translated(page)
    page.click("#more")
    for what in "stands", "score", "points":
        page.select_option("#ruling [name=what]", what)
        is_translated(page)
    page.click("#ruling .close")
    page.click("#link-game")
    expect(page.locator("#game-link")).to_be_visible()
    is_translated(page)
    page.click("#game-link .close")
    page.fill("#so-far", "# nobody")
    keeper.tap("#save-edits")
    is_translated(page)
    referee_away(page)
    keeper.tap("#missed")
    is_translated(page)
    referee_back(page)
    start(keeper, "deals", ("Anna", "Bjørn", "Carl"))
    is_translated(page)
    start(keeper, "deals")
    count(keeper, "27", "7")
    is_translated(page)
    keeper.tap("#depths [value=result]")
    is_translated(page)
    start(keeper, "result")
    is_translated(page)
    for points in (3, 2), (21, 14):
        enter(keeper, *points)
        is_translated(page)
    page.evaluate("location.hash = 'record'")
    text = simulated(5, "danish, target=6").encode()
    page.set_input_files("#continue", {"name": "a", "mimeType": "text/plain", "buffer": text})
    expect(page.locator(".ending b")).to_be_visible()
    is_translated(page)
    page.evaluate("location.hash = 'record'")
    expect(page.locator("#kept li")).to_have_count(5)
    is_translated(page)


def test_the_hand_in_has_no_plain_word(browser, transport, pseudo, tmp_path):
    new_event(tmp_path / "club")
    with serving_event(tmp_path / "club") as hall, phone_at(browser, hall.address) as phone:
        page = phone.page
        phone.type_code("AAAA")
        switch(page, PSEUDO)
        expect(page.locator("#join-trouble")).to_contain_text(accented("not known"))
        phone.scan(hall.code())
        expect(page.locator("#join-board")).to_be_visible()
        expect(page.locator("#join-rules")).to_contain_text(accented("Standard"))
        is_translated(page)
        phone.choose("result")
        phone.enter(21, 14)
        phone.shows("counts")
        page.click("#handed")
        is_translated(page)
        page.click("#hand-in-close")
        referee_away(page)
        phone.tap("#undo")
        phone.shows("away")
        page.click("#handed")
        is_translated(page)


def test_a_switch_loses_nothing_and_unchecks_nothing(keeper):
    page, status = keeper.page, keeper.page.locator("#status")
    switch(page, PSEUDO)
    switch(page, "en")
    page.select_option("#new-game [name=rules]", "danish")
    page.click("#house-count")
    page.fill("[name=rule-target]", "30")
    keeper.start()
    keeper.play("9S", "capture", ["7H"])
    keeper.checked()
    keeper.tap('#pack [data-card="6H"]')
    said, text = status.text_content(), keeper.text
    assert said.startswith("Deal 1, move 1: ")
    referee_away(page)
    switch(page, PSEUDO)
    expect(status).to_contain_text(accented("Deal 1, move 1: "))
    expect(status).to_have_class(re.compile("error"))
    expect(page.locator("#totals b")).to_have_text(["0", "0"])
    referee_back(page)
    expect(page.locator("#offers button").first).to_contain_text(accented("Takes"))
    expect(status).to_contain_text(accented("Deal 1, move 1: "))
    is_translated(page)
    assert keeper.text == text
    expect(page.locator('#pack [data-card="6H"]')).to_have_attribute("aria-pressed", "true")
    page.evaluate("location.hash = 'record'")
    expect(page.locator("#new-game [name=rules]")).to_contain_text(accented("Swedish"))
    expect(page.locator("#new-game [name=rules]")).to_have_value("danish")
    expect(page.locator("[name=rule-target]")).to_have_value("30")
    switch(page, "en")
    expect(page.locator("#house-count")).to_have_text("House rules: 1 changed")
    page.click("#kept a")
    expect(status).to_have_text(said)
