"""Keeping score by touch, on a small phone at a club."""

import pytest
from playwright.sync_api import expect
from support import OPENING, text_of
from support.browsers import QUIET, cards, double_tap, referee_away, watched
from support.scorekeeper import Scorekeeper

from casino_notation import parse
from referee import judge


@pytest.fixture
def page(browser, address):
    size = {"width": 390, "height": 720}
    with watched(browser.new_context(viewport=size, has_touch=True)) as context:
        page = context.new_page()
        page.goto(address)
        yield page


@pytest.fixture
def keeper(page):
    return Scorekeeper(page)


@pytest.mark.parametrize("twice", [double_tap, lambda page, it: page.dblclick(it, delay=60)])
def test_a_double_tap_is_one_tap(page, keeper, twice):
    page.click("nav >> text=Keep score")
    for seat, name in enumerate(["Anna", "Bo"]):
        page.locator("[name=player]").nth(seat).fill(name)
    twice(page, "#new-game > .primary")
    expect(page.locator("#prompt")).to_contain_text("table cards")
    assert cards(page, "#open-cards") == []
    keeper.deal(["7H", "2S", "KD", "6C"])
    twice(page, "#missed")
    assert keeper.text.endswith("6C\nAnna: ?\n")
    keeper.hurry('#pack [data-card="4D"]')
    for way_out in ".close", ".primary":
        twice(page, "#more")
        page.fill("#ruling [name=text]", "tea")
        twice(page, f"#ruling {way_out}")
        expect(page.locator("#pack [aria-pressed=true]")).to_have_attribute("data-card", "4D")
    assert keeper.text.endswith("Anna: ?\nNote: tea\n")


def test_quick_taps_on_neighbouring_keys_and_on_undo_all_count(page, keeper):
    keeper.start([])
    first, second = (page.locator(f'#pack [data-card="{c}"]').bounding_box() for c in ("AS", "AH"))
    page.touchscreen.tap(first["x"] + first["width"] - 8, first["y"] + 18)
    page.touchscreen.tap(second["x"] + 8, second["y"] + 18)
    assert cards(page, "#open-cards") == ["AS", "AH"]
    double_tap(page, "#undo")
    assert cards(page, "#open-cards") == []


def test_a_card_that_was_trailed_unseen_can_be_taken(page, keeper):
    keeper.start()
    keeper.tap("#missed")
    keeper.tap('#pack [data-card="9S"]')
    keeper.tap("#not-shown")
    keeper.hurry('#pack [data-card="9D"]', '#open-cards [data-card="7H"]', '[data-card="2S"]')
    keeper.tap("#takes")
    assert keeper.text.endswith("Anna: ?\nBjørn: 9S takes 9D+7H+2S\n")
    assert keeper.checked().status == "unverified"
    assert cards(page, "#open-cards")[:-1] == ["6C", "KD"]
    expect(page.locator('#pack [data-card="9D"]')).to_be_disabled()


def test_typing_outlasts_an_undo_and_the_moves_after_it(page, keeper):
    keeper.start()
    keeper.play("4D")
    page.click("#editing summary")
    page.fill("#so-far", keeper.text.replace("6C", "6H"))
    keeper.tap("#undo")
    for card in "5D", "8D", "9D", "10D", "JD":
        keeper.play(card)
    keeper.tap("#save-edits")
    assert keeper.text.endswith("6H\nAnna: 5D\nBjørn: 8D\nAnna: 9D\nBjørn: 10D\nAnna: JD\n")
    expect(page.locator("#save-edits")).to_be_disabled()


@pytest.mark.parametrize("way", ["form", "text"])
def test_a_corrected_name_is_corrected_in_every_line(page, keeper, way):
    play = "Dealer: Bo / Table: 7H 2S KD 6C / Ana: 4D # Ana / Bo: ? / Score: Ana 7, Bo 4"
    keeper.resume(text_of(f"Players: Ana Berg, Bo # table 1 / Deal 1 / {play} / Ruling Ana: wins"))
    if way == "form":
        page.click("#more")
        page.select_option("#ruling [name=what]", "name")
        page.select_option("#ruling [name=player]", "0")
        page.fill("#ruling [name=name]", "Hanna Berg")
        keeper.tap("#ruling .primary")
    else:
        page.click("#editing summary")
        page.fill("#so-far", keeper.text.replace("Ana Berg", "Hanna Berg"))
        keeper.tap("#save-edits")
    verdict = keeper.checked()
    assert (verdict.status, verdict.game.players[verdict.winner]) == ("unverified", "Hanna Berg")
    assert keeper.text.count("Ana") == 1 and "Hanna: 4D # Ana" in keeper.text
    assert "Bo # table 1" in keeper.text


@pytest.mark.parametrize("players", ["Bo, Hanna", "Bo Lind, Ana Berg"])
def test_another_order_of_the_players_gives_nobody_anothers_lines(page, keeper, players):
    keeper.resume(text_of("Players: Ana, Bo / Ruling Ana: wins"))
    page.click("#editing summary")
    page.fill("#so-far", keeper.text.replace("Ana, Bo", players))
    keeper.tap("#save-edits")
    assert keeper.text.startswith(f"Players: {players}\nRuling Ana: wins\n")


def test_a_move_that_is_both_typed_and_tapped_is_there_once(page, keeper):
    keeper.start()
    page.click("#editing summary")
    page.fill("#so-far", keeper.text + "Anna: 4D\n")
    keeper.play("4D")
    assert keeper.text.count("4D") == 1
    page.fill("#so-far", keeper.text + "Bjørn: 5D\n")
    keeper.play("8D")
    expect(page.locator("#edits-said")).to_contain_text("no move is there twice")


def test_the_next_game_has_the_same_rules_after_a_reload(page, keeper):
    page.click("nav >> text=Keep score")
    page.select_option("#new-game [name=rules]", "finnish")
    keeper.start()
    page.reload()
    page.click("text=All games")
    expect(page.locator("#new-game [name=rules]")).to_have_value("finnish")


def test_a_build_after_a_missed_move_has_its_owner(page, keeper):
    keeper.start()
    keeper.tap("#missed")
    keeper.play("AS", "build", ["7H"], 8)
    keeper.checked()
    expect(page.locator("#open-cards .label")).to_contain_text("Bjørn")


def test_a_foul_is_ruled_on_without_scrolling_and_taken_back_whole(page, keeper):
    keeper.resume(text_of(f"Players: Anna, Bo, Cai, Dag / {OPENING} / 8S takes 7H / 4D"))
    for key in "#missed", "#rule-on-it":
        expect(page.locator(key)).to_be_in_viewport(ratio=1)
    page.click("#rule-on-it")
    page.select_option("#ruling [name=what]", "back")
    keeper.tap("#ruling .primary")
    assert keeper.text.endswith("back 2\n") and keeper.checked().status == "valid"


def test_there_are_no_builds_under_rules_that_have_none(page, keeper):
    referee_away(page)
    keeper.page.click("nav >> text=Keep score")
    page.select_option("#new-game [name=rules]", "finnish")
    keeper.start()
    expect(page.locator("#verbs button")).to_have_text(["Takes", "Trails"])


def test_nothing_is_cut_off_on_a_narrow_phone(page, keeper):
    page.set_viewport_size({"width": 320, "height": 568})
    keeper.start(players=("Aleksandra", "Christoffer"))
    referee_away(page)
    for card in [rank + suit for rank in "3458" for suit in "SHDC"]:
        keeper.play(card)
    expect(page.locator("#status")).to_contain_text("every tap is saved")
    cut = """all => all.filter(it => it.scrollHeight > it.clientHeight + 2
        || it.scrollWidth > it.clientWidth + 1).map(it => it.outerHTML)"""
    assert page.locator("#status, #open-cards, #totals *, #last-line").evaluate_all(cut) == []


def test_from_plain_http_nothing_is_downloaded_that_chrome_holds_back(browser, chromium, address):
    """The made-up name leads to this test's server, and is no secure context."""
    rules = "--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND"
    with browser.browser_type.launch(executable_path=chromium, args=[*QUIET, rules]) as other:
        page = other.new_page()
        page.goto(address.replace("127.0.0.1", "club.test"))
        page.select_option("#sample", "false-build")
        with page.expect_download() as coming:
            page.click("#save-text")
        assert coming.value.suggested_filename.endswith(".casino.txt")
        assert judge(parse(coming.value.path().read_text("utf-8"))[0]).status == "invalid"
        with page.expect_popup() as opened:
            page.click("#save-report")
        expect(opened.value.locator("body")).to_contain_text("held no nine")
        expect(opened.value.locator("body")).to_have_css("max-width", "832px")
