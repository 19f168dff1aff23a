"""The lobby, and keeping score deal by deal or by the result alone, in a real Chromium."""

import json

from playwright.sync_api import expect
from support import OPENING, ROOT, text_of
from support.browsers import PHONE, on_both, on_the_site, referee_away, referee_back, watched
from support.hosting import hosting
from support.scorekeeper import TABLE, Scorekeeper

from casino_notation import parse
from referee import judge


def count(keeper, size, spades, **got):
    page = keeper.page
    page.check("#count [name=counted]")
    page.select_option("#count [name=size-0]", size)
    page.select_option("#count [name=spades-0]", spades)
    sides = {"10D": 0, "2S": 1, "AS": 0, "AH": 0, "AD": 1, "AC": 1} | got
    keeper.hurry(*(f'#count [name="{name}"][value="{side}"]' for name, side in sides.items()))
    keeper.tap("#count button")


def enter(keeper, *points):
    for side, number in enumerate(points):
        keeper.page.fill(f"#count [name=points-{side}]", str(number))
    keeper.tap("#count button")


@on_both
def test_a_game_in_words_at_three_depths_with_the_referee_away(page):
    keeper = Scorekeeper(page)
    page.wait_for_function("() => localStorage['casino.rules']")
    referee_away(page)
    page.reload()
    page.click("nav >> text=Keep score")
    page.select_option("#new-game [name=rules]", label="Swedish Kasino")
    page.click("#house-count")
    page.get_by_label("Points that win the game").fill("30")
    page.get_by_label("An ace counts 1.").check()
    keeper.start([], depth="deals")
    page.select_option("#count [name=sweeps-1]", "2")
    page.reload()
    count(keeper, "27", "6", last=0)
    keeper.tap("#depths [value=result]")
    enter(keeper, 3, 8)
    keeper.tap("#depths [value=moves]")
    keeper.deal(TABLE)
    keeper.play("4D")
    referee_back(page)
    assert keeper.checked().status == "unverified"
    assert "Rules: swedish, aces=low, target=30\n" in keeper.text
    assert keeper.text.endswith(
        "Deal 1\nPile Anna: 27 cards, 6 spades, 10D AS AH, last\n"
        "Pile Bjørn: 25 cards, 7 spades, 2S AC AD, 2 sweeps\nScore: 6-7\n\n"
        "Deal 2\nScore: 3-8\n\nDeal 3\nDealer: Bjørn\nTable: 7H 2S KD 6C\nAnna: 4D\n"
    )
    expect(page.locator("#totals b")).to_have_text(["9", "15"])


def test_an_impossible_count_holds_up_the_game(page):
    keeper = Scorekeeper(page)
    keeper.start([], depth="deals")
    count(keeper, "27", "0")
    expect(page.locator("#prompt")).to_contain_text("That count cannot be right")
    page.select_option("#count [name=spades-0]", "6")
    keeper.tap("#count button")
    keeper.tap("#depths [value=result]")
    enter(keeper, 20, 20)
    expect(page.locator("#prompt")).to_contain_text("Deal 2 · count it again")
    enter(keeper, 5, 6)
    verdict = keeper.checked()
    assert (verdict.status, verdict.totals, len(verdict.deals)) == ("unverified", (12, 10), 2)


def test_the_result_only_and_the_list_of_games(page):
    keeper = Scorekeeper(page)
    page.click("nav >> text=Keep score")
    for label, value in {"Player 1": "Anna", "Player 2": "Bo", "Round": "3"}.items():
        page.locator("#new-game").get_by_label(label, exact=True).fill(value)
    page.check("#new-game [value=result]")
    keeper.hurry("#new-game .primary", "#new-game .primary")
    enter(keeper, 14, 12)
    expect(page.locator("#prompt")).to_contain_text("That count cannot be right")
    referee_away(page)
    enter(keeper, 14, 21)
    assert keeper.text.endswith("\nResult: Anna 14, Bo 21\n") and keeper.text.count("Result") == 1
    page.click("text=All games")
    expect(page.locator("#kept li")).to_contain_text(["not yet checked"])
    referee_back(page)
    expect(page.locator("#kept li")).to_have_count(1)
    expect(page.locator("#kept li")).to_contain_text("Bo wins 21-14Round 3")
    page.click("#kept a")
    page.click("#next-game")
    expect(page.locator("#new-game")).to_be_visible()


def test_games_stored_by_the_released_page_open_whole(page):
    """The fixture is that page's storage, after five games were tapped in and the network cut."""
    stored = json.loads((ROOT / "tests/fixtures/released-storage.json").read_text("utf-8"))
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    referee_away(page)
    page.click("nav >> text=Keep score")
    expect(page.locator("#kept li")).to_have_count(5)
    keeper = Scorekeeper(page)

    def opened(name):
        page.click("nav >> text=Keep score")
        page.click(f"#kept a:has-text('{name}')")
        page.reload()
        expect(page.locator("#totals")).to_contain_text(name)
        assert judge(parse(keeper.text)[0]).status != "invalid"
        return keeper.text

    assert opened("Anna").endswith(
        "Anna: 3D builds 9 with 6C, 7H+2S\nBjørn: KS takes KD\nNote: the light went out\n"
        "Anna: 9S takes [9]\nBjørn: ?\nRuling Bjørn: -2, slow play\n"
    )
    expect(page.locator("#pack [aria-pressed=true]")).to_have_attribute("data-card", "5C")
    assert opened("Carl").endswith("\n\nDeal 1\nDealer: Carl\nTable: 7H 2S KD 6C\n")
    assert "Deal 1" not in opened("Finn")
    keeper.hurry("#redo", "#redo", "#redo")
    assert keeper.text.endswith("6C\nFinn: 4D\nGro: 5D\n")
    assert opened("Hege").endswith("Ruling Ivar: wins\nResult: 0-0\nWinner: Ivar\n")
    keeper.tap("#undo")
    assert keeper.text.endswith("6C\n")
    opened("Jon")
    keeper.deal(TABLE[2:])
    assert keeper.text.endswith("Table: 7H 2S KD 6C\n")


def got(keeper, **sides):
    sides = {"10D": 0, "2S": 1, "AS": 0, "AH": 1, "AD": 1, "AC": 1} | sides
    for name, side in sides.items():
        keeper.page.check(f'#count [name="{name.replace("_", "-")}"][value="{side}"]')


def test_a_deal_is_counted_by_taps_alone_with_the_referee_away(page):
    keeper = Scorekeeper(page)
    keeper.start([], depth="deals")
    keeper.checked()
    referee_away(page)
    got(keeper, most_size=0, most_spades=1)
    page.reload()
    keeper.tap("#count button")
    got(keeper, most_size="level", most_spades=0)
    keeper.tap("#count button")
    referee_back(page)
    assert keeper.checked().totals == (10, 9)
    assert keeper.text.endswith(
        "Pile Anna: most cards, 10D AS\nPile Bjørn: most spades, 2S AC AH AD\nScore: 6-5\n\n"
        "Deal 2\nPile Anna: level cards, most spades, 10D AS\n"
        "Pile Bjørn: level cards, 2S AC AH AD\nScore: 4-4\n"
    )


def test_who_was_level_and_who_had_more_spades(page):
    keeper = Scorekeeper(page)
    keeper.resume(text_of("Players: Anna, Bo, Cai, Dag / Rules: finish=spades / Start: 18-17-0-0"))
    keeper.tap("#depths [value=deals]")
    got(keeper, most_size="level", most_spades=2)
    page.check("#count [name=level-size-0]")
    keeper.tap("#count button")
    assert "Pile" not in keeper.text
    page.check("#count [name=level-size-2]")
    keeper.tap("#count button")
    assert keeper.text.endswith("Pile Cai: level cards, most spades\nPile Dag:\nScore: 3-4-1-0\n")
    expect(page.locator("#question")).to_contain_text("who had more spades")
    keeper.tap("#question button >> text=Nobody: play on")
    expect(page.locator("#prompt")).to_contain_text("Deal 2")
    keeper.tap("#undo")
    keeper.tap("#question button >> text=Bo")
    assert keeper.checked().winner == 1


def test_the_lobby_survives_a_reload(page):
    page.click("nav >> text=Keep score")
    form = page.locator("#new-game")
    typed = {"Player 1": "Anna", "Player 2": "Bo", "Event": "Cup", "Round": "3"}
    for label, value in typed.items():
        form.get_by_label(label, exact=True).fill(value)
    page.check("#new-game [value=deals]")
    page.select_option("#new-game [name=rules]", "swedish")
    page.reload()
    expect(page.locator("#house-count")).to_have_text("House rules")
    page.click("#house-count")
    page.get_by_label("Points that win the game").fill("30")
    page.get_by_label("An ace counts 1.").check()
    page.reload()
    expect(page.locator("#house-count")).to_have_text("House rules: 2 changed")
    page.click("#new-game >> text=Start")
    expect(page.locator("#count")).to_be_visible()
    header = "Players: Anna, Bo\nRules: swedish, aces=low, target=30\nEvent: Cup\nRound: 3\n"
    assert header in Scorekeeper(page).text
    page.click("text=All games")
    page.reload()
    expect(form.get_by_label("Player 1")).to_have_value("")


@on_the_site
def test_the_rules_can_be_chosen_before_the_runtime_has_come(browser, site, transport):
    with hosting(site) as host, watched(browser.new_context(viewport=PHONE)) as context:
        host.runtime_may_come.clear()
        page = context.new_page()
        page.goto(f"{host.address}#record")
        page.select_option("#new-game [name=rules]", label="Swedish Kasino")
        page.click("#house-count")
        page.get_by_label("Points that win the game").fill("30")
        Scorekeeper(page).start([])
        expect(page.locator("#starting")).to_contain_text("Loading the referee")
        assert "Rules: swedish, target=30\n" in Scorekeeper(page).text


def test_one_tap_renews_a_score_after_an_edit(page):
    keeper = Scorekeeper(page)
    piles = "Pile Anna: most cards, most spades, 10D / Pile Bjørn: 2S AS AC AH AD"
    keeper.resume(text_of(f"Rules: target=11 / Deal 1 / {piles} / Deal 2 / {piles}"))
    assert keeper.text.endswith("Score: 6-5\nResult: 12-10\n")
    page.click("#editing summary")
    moved = keeper.text.replace("most spades, 10D\nPile Bjørn:", "most spades\nPile Bjørn: 10D", 1)
    page.fill("#so-far", moved)
    keeper.tap("#save-edits")
    keeper.tap("text=Write the referee's score: 4-7 for deal 1")
    assert keeper.checked().status == "unverified"
    assert keeper.text.endswith("Score: 6-5\nResult: 10-12\n")
    expect(page.locator("#rescore")).to_be_hidden()
    keeper.tap("#undo")
    assert keeper.text == moved


def test_the_dialog_offers_no_ruling_that_cannot_apply(page):
    keeper = Scorekeeper(page)

    def offered(lines):
        keeper.resume(text_of(lines))
        page.click("#more")
        enabled = page.locator("#ruling [name=what] option:enabled")
        return {"back", "stands", "void"} & {each.get_attribute("value") for each in enabled.all()}

    assert offered("Deal 1 / Score: 7-4") == {"void"}
    page.click("#ruling .close")
    assert offered("Deal 1 / Score: 7-4 / " + OPENING.replace("Deal 1", "Deal 2") + " / 4D") == {
        "back",
        "stands",
        "void",
    }
    page.select_option("#ruling [name=what]", "back")
    expect(page.locator("#ruling [name=deal] option")).to_have_text(["Deal 2, being played"])
    page.fill("#ruling [name=moves]", "2")
    expect(page.locator("#ruling [name=moves]:invalid")).to_be_visible()


@on_both
def test_the_recorder_asks_who_got_there_first(page):
    keeper = Scorekeeper(page)
    keeper.resume(text_of("Rules: finnish / Start: 14-14"))
    page.click("#depths [value=deals]")
    got(keeper, most_size=0, most_spades=1)
    keeper.tap("#count button")
    expect(page.locator("#question")).to_contain_text("who got there first?")
    page.reload()
    keeper.tap("#question button >> text=Anna")
    expect(page.locator(".ending")).to_contain_text("Anna wins 18-20, by reaching 16 first")
    keeper.tap("#undo")
    expect(page.locator("#question")).to_be_visible()


def test_deal_by_deal_ends_a_game_that_is_won_in_mid_deal(page):
    keeper = Scorekeeper(page)
    keeper.resume(text_of("Rules: finnish / Start: 14-14"))
    page.click("#depths [value=deals]")
    page.get_by_label("The game was won before the deal was over").check()
    taken = dict.fromkeys(["10D", "2S", "AS", "AH", "AD", "AC"], "nobody") | {"AS": 0, "10D": 1}
    keeper.hurry(*(f'#count [name="{card}"][value="{side}"]' for card, side in taken.items()))
    keeper.tap("#count button")
    expect(page.locator(".ending")).to_contain_text("Bjørn wins 16-15")
    assert "Pile Anna: AS\nPile Bjørn: 10D\n" in keeper.text


def test_a_result_far_past_the_end_is_asked_about(page):
    keeper = Scorekeeper(page)
    keeper.start([], depth="result")
    keeper.checked()
    page.evaluate("() => { window.confirm = (asked) => void (window.asked = asked) }")
    enter(keeper, 210, 15)
    assert "210-15" in page.evaluate("window.asked") and "Result" not in keeper.text
    enter(keeper, 21, 15)
    assert keeper.checked().winner == 0


def test_two_play_on_when_the_third_has_left(page):
    keeper = Scorekeeper(page)
    keeper.resume(text_of("Players: Anna, Bo, Cai / Deal 1 / Score: 5-2-4"))
    referee_away(page)
    keeper.rule("leaves", player="1")
    page.click("#depths [value=result]")
    enter(keeper, 7, 4)
    page.click("#depths [value=moves]")
    keeper.deal(TABLE)
    for card in "3D", "4D", "5D":
        keeper.play(card)
    referee_back(page)
    verdict = keeper.checked()
    assert (verdict.status, verdict.totals) == ("unverified", (12, 2, 8))
    assert keeper.text.endswith("Anna: 3D\nCai: 4D\nAnna: 5D\n")


def test_one_tap_takes_away_a_result_that_an_edit_has_outdated(page):
    keeper = Scorekeeper(page)
    keeper.resume(text_of("Deal 1: 7-4 / Deal 2: 8-3 / Deal 3: 7-4"))
    assert keeper.text.endswith("Result: 22-11\n")
    page.click("#editing summary")
    page.fill("#so-far", keeper.text.replace("8-3", "7-4"))
    keeper.tap("#save-edits")
    keeper.tap("text=Take away the old result")
    assert keeper.checked().status == "unverified" and keeper.text.endswith("Result: 21-12\n")


def test_a_rematch_is_downloaded_under_another_name(page):
    names = set()
    for time in "19:00", "19:30":
        page.clock.set_fixed_time(f"2027-03-04T{time}:00")
        Scorekeeper(page).resume(text_of("Result: Anna 21, Bjørn 3"))
        with page.expect_download() as coming:
            page.get_by_role("button", name="Download", exact=True).first.click()
        names.add(coming.value.suggested_filename)
        page.goto(page.url.partition("#")[0] + "#record")
    assert len(names) == 2
