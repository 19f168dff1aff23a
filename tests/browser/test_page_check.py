"""Check loses nothing, says nothing that is not so, and holds still."""

import json

import pytest
from playwright.sync_api import expect
from support import SAMPLES, sample, until
from support.browsers import downloaded, drop, judge_by, referee_away, referee_back
from support.spreadsheets import workbook

from casino_notation import parse, read_games, to_dict
from referee import judge
from referee.web import create_app

FOUL = sample("false-build")
GAME = sample("sheet-anna")
TWO_GAMES = f"{sample('two-players')}\nGame\nPlayers: Eva, Finn\nRuling Eva: wins\n"


def badge(page):
    return page.locator("#verdict .badge")


def top(page, selector):
    return page.locator(selector).bounding_box()["y"]


def shelved(page):
    """The texts that would outlast the tab."""
    script = """() => new Promise((resolve) => {
        indexedDB.open("casino").onsuccess = ({ target }) => {
            const request = target.result.transaction("kept").objectStore("kept").getAll();
            request.onsuccess = () => resolve(request.result.map(({ text }) => text));
        };
    })"""
    return page.evaluate(script)


def test_the_text_outlasts_a_reload_back_and_its_tab(page):
    page.fill("#text", FOUL)
    judge_by(page, "royal")
    page.reload()
    expect(page.locator("#verdict")).to_contain_text("rules: Royal")
    page.goto("about:blank")
    page.go_back()
    expect(page.locator("#text")).to_have_value(FOUL)
    expect(badge(page)).to_be_visible()
    later = page.context.new_page()
    later.goto(page.url)
    expect(later.locator("#text")).to_have_value(FOUL)
    later.press("#text", "Control+End")
    later.keyboard.insert_text("# theirs")
    until(lambda: FOUL + "# theirs" in shelved(page))
    page.press("#text", "Control+End")
    page.keyboard.insert_text("# more")
    until(lambda: FOUL + "# more" in shelved(page))
    page.reload()
    page.click("#earlier summary")
    page.click("#earlier >> text=Open")
    expect(page.locator("#text")).to_have_value(FOUL + "# theirs")


def test_samples_and_files_never_cost_what_was_typed(page):
    page.select_option("#sample", "false-build")
    page.press("#text", "Control+End")
    page.keyboard.type("# mine")
    page.select_option("#sample", "teams")
    page.select_option("#sample", "royal")
    drop(page, "#verdict", {"a.casino": GAME})
    expect(page.locator("#text")).to_have_value(GAME)
    page.press("#text", "Control+End")
    page.keyboard.type("# mine too")
    page.reload()
    page.click("#undo-open")
    expect(page.locator("#text")).to_have_value(FOUL + "# mine")
    page.click("#earlier summary")
    page.click("#earlier >> text=Open")
    expect(page.locator("#text")).to_have_value(GAME + "# mine too")


def type_on_a_busy_phone(page, field, words):
    """A browser serves keys and taps before timers, so here no timer runs until the next load."""
    page.evaluate("() => { window.setTimeout = () => 0 }")
    page.press(field, "Control+End")
    page.keyboard.type(words)


def test_fast_typing_outlasts_a_reload(page):
    type_on_a_busy_phone(page, "#text", "royal")
    page.reload()
    expect(page.locator("#text")).to_have_value("royal")


def test_fast_typing_outlasts_another_record(page):
    type_on_a_busy_phone(page, "#text", "# mine")
    page.select_option("#sample", "teams")
    until(lambda: "# mine" in shelved(page))
    page.reload()
    page.click("#undo-open")
    expect(page.locator("#text")).to_have_value("# mine")


def test_fast_typing_is_stored_when_the_tab_is_hidden(page):
    type_on_a_busy_phone(page, "#text", "# mine")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(lambda: "# mine" in shelved(page))
    later = page.context.new_page()
    later.goto(page.url)
    expect(later.locator("#text")).to_have_value("# mine")


def test_keys_that_a_reload_kept_from_the_shelf_get_there_after_it(page):
    page.evaluate("() => { IDBObjectStore.prototype.put = () => {} }")
    page.fill("#text", "# mine")
    page.select_option("#sample", "teams")
    assert "# mine" not in shelved(page)
    page.reload()
    until(lambda: "# mine" in shelved(page))
    later = page.context.new_page()
    later.goto(page.url)
    expect(later.locator("#earlier-list li")).to_contain_text("# mine")


def test_a_deleted_record_does_not_come_back_with_a_reload(page):
    page.fill("#text", "# mine")
    page.select_option("#sample", "teams")
    page.evaluate("() => { window.confirm = () => true }")
    page.click("#earlier summary")
    page.click("#earlier >> text=Delete")
    until(lambda: "# mine" not in shelved(page))
    page.reload()
    expect(badge(page)).to_be_visible()
    expect(page.locator("#earlier")).to_be_hidden()


def test_a_link_opens_beside_the_text_and_a_cut_one_does_not(page):
    page.fill("#text", GAME)
    page.click("#share-link")
    link = page.input_value("#link input")
    page.fill("#text", FOUL)
    expect(page.locator("#link")).to_be_hidden()
    page.goto(link[:-20])
    expect(page.locator("#trouble")).to_contain_text("cut short")
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator("#text")).to_have_value(GAME)
    page.click("#undo-open")
    expect(page.locator("#text")).to_have_value(FOUL)


def test_it_takes_input_and_saves_with_no_referee(page):
    referee_away(page)
    page.reload()
    page.fill("#text", typed := "players Anna,Bo\n  anna 9s x 7h ??")
    assert downloaded(page, "#save-text").read_text("utf-8") == typed
    page.click("#piles-open")
    page.locator("[name=card_count]").first.fill("27")
    page.select_option("#piles [name=sides]", "3")
    page.click("#piles .close")
    drop(page, "#verdict", {"a.casino": GAME})
    expect(page.locator("#notices")).to_contain_text("Opening a.casino")
    page.reload()
    expect(page.locator("#notices")).to_contain_text("cannot be reached")
    referee_back(page)
    expect(badge(page)).to_have_text("valid")
    page.select_option("#sample", "teams")
    page.click("#piles-open")
    expect(page.locator("[name=card_count]").first).to_have_value("27")


def test_no_answer_is_shown_with_another_input(page):
    page.fill("#text", TWO_GAMES)
    page.click("#games button >> nth=1")
    expect(page.locator("#verdict")).to_contain_text("game 2 of 2")
    expect(page.locator(".mark.current .number")).to_have_text(str(TWO_GAMES.count("\n") - 2))
    expect(page.locator("#report")).to_contain_text("Eva")
    referee_away(page)
    shown = page.evaluate("""() => {
        document.getElementById("rules").click();
        document.querySelector("#judge-by .primary").click();
        return document.getElementById("check").textContent;
    }""")
    assert "Eva" not in shown
    expect(page.locator("#verdict")).to_contain_text("cannot be reached")
    referee_back(page)
    expect(page.locator("#verdict")).to_contain_text("game 2 of 2")
    judge_by(page, None)
    expect(page.locator("#verdict")).to_contain_text("game 2 of 2")
    page.press("#text", "Control+Home")
    expect(page.locator("#verdict")).to_contain_text("game 1 of 2")


@pytest.mark.parametrize("name", ["two-players", "finnish", "sheet-anna"])
@pytest.mark.parametrize("rules", ["standard", "swedish, target=11, sweeps-cancel=yes"])
def test_json_keeps_the_rules_that_it_was_judged_by(name, rules):
    client = create_app().test_client()
    saved = client.post("/ui/json", json={"text": sample(name), "rules": rules}).text
    views = [
        client.post("/ui/view", json=asked).json["game"]
        for asked in ({"text": sample(name), "rules": rules}, {"text": saved})
    ]
    shown, again = ([view[key] for key in ("status", "rules", "outcome")] for view in views)
    assert shown == again


@pytest.mark.parametrize(("rules", "points"), [("standard", 0), ("sweeps=2", 2)])
def test_the_points_so_far_count_sweeps(rules, points):
    text = "Players: Anna, Bo\nDeal 1\nTable: 2H 3H 4C 9D\nAnna: 9H takes 9D, 2H+3H+4C\n"
    view = create_app().test_client().post("/ui/view", json={"text": text, "rules": rules}).json
    assert view["game"]["deals"][0]["frames"][1]["totals"] == [points, 0]


def test_a_second_sheet_is_dropped_on_its_box(page):
    page.select_option("#sample", "sheet-bjorn")
    page.click("#second summary")
    page.fill("#other", "# typed")
    drop(page, "#other", {"anna.casino": GAME})
    expect(page.locator("#report")).to_contain_text("Deal 1, move 24")
    expect(page.locator("#text")).to_have_value(sample("sheet-bjorn"))
    page.click("#undo-change")
    expect(page.locator("#other")).to_have_value("# typed")


def test_a_spreadsheet_opens_as_notation_and_a_roster_does_not(page):
    rows = [["Player 1", "Player 2", "Points 1", "Points 2"], ["Eva", "Finn", 21, 4]]
    drop(page, "#verdict", {"cup.xlsx": workbook(("Cup", rows))})
    expect(page.locator("#verdict h2")).to_contain_text("Eva wins")
    page.set_input_files("#open", SAMPLES / "spreadsheets/players.csv")
    expect(page.locator("#trouble")).to_contain_text("looks like a roster")
    page.set_input_files("#open", SAMPLES / "spreadsheets/results.csv")
    expect(page.locator("#games button")).to_have_count(6)
    assert [judge(g).finished for g in read_games(downloaded(page, "#save-text"))] == [True] * 6


@pytest.mark.parametrize("size", [(320, 568), (1280, 720)])
def test_taps_on_one_spot_reach_the_last_move(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.focus("#sample")
    page.select_option("#sample", "sheet-anna")
    expect(page.locator("#report .answer")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#caption")).to_contain_text("Move 1.")
    page.locator("#forward").scroll_into_view_if_needed()
    box = page.locator("#forward").bounding_box()
    for _tap in range(47):
        page.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(page.locator("#caption")).to_contain_text("Move 48.")
    page.set_viewport_size({"width": 390, "height": 844})


def test_the_editor_holds_still_as_findings_come_and_go(page):
    page.fill("#text", GAME)
    expect(badge(page)).to_have_text("valid")
    page.press("#text", "Control+End")
    before = top(page, "#text")
    page.keyboard.insert_text("Anna: what is this, then?\n" * 5)
    expect(badge(page)).to_have_text("invalid")
    assert top(page, "#text") == pytest.approx(before, abs=1)
    page.keyboard.press("Control+z")
    expect(badge(page)).to_have_text("valid")
    assert top(page, "#text") == pytest.approx(before, abs=1)


def test_a_finding_with_no_move_is_shown_in_the_editor(page):
    page.set_viewport_size({"width": 390, "height": 500})
    page.fill("#text", "Date: 1\nRules: nonsense\n" + GAME.replace("Rules:", "Note:"))
    page.click(".finding.error")
    expect(page.locator(".mark.current.flagged")).to_be_in_viewport()
    record = to_dict(parse(FOUL))
    record["games"][0]["deals"][0]["entries"][2]["card"] = "1X"
    text = json.dumps(record, indent=1)
    page.fill("#text", text)
    page.click(".finding.error >> nth=0")
    line = int(page.inner_text(".mark.current .number"))
    assert "1X" in "".join(text.split("\n")[line - 1 : line + 4])


def test_a_record_that_is_pasted_over_is_kept_with_all_that_belongs_to_it(page):
    page.fill("#text", TWO_GAMES)
    page.click("#games button >> nth=1")
    page.click("#second summary")
    page.fill("#other", sample("sheet-bjorn"))
    judge_by(page, "finnish")
    page.fill("#text", GAME)
    expect(badge(page)).to_have_text("valid")
    expect(page.locator("#report .answer")).not_to_contain_text("sheet")
    assert (page.input_value("#other"), page.inner_text("#rules")) == ("", "Judge by…")
    page.click("#undo-open")
    expect(page.locator("#verdict")).to_contain_text("game 2 of 2")
    expect(page.locator("#rules")).to_contain_text("Finnish")
    assert [page.input_value(it) for it in ("#text", "#other")] == [
        TWO_GAMES,
        sample("sheet-bjorn"),
    ]


def test_two_sheets_of_one_game_are_compared(page):
    other = GAME.replace("Score: 1-10", "Score: 2-9")
    drop(page, "#verdict", {"anna.casino": GAME, "bo.casino": other})
    expect(page.locator("#verdict h2")).to_contain_text("Two sheets of one game differ")
    expect(page.locator("#verdict")).to_contain_text("sheet 1 of 2")
    expect(page.locator("#report")).to_contain_text("2-9")
    assert "bo.casino" in downloaded(page, "#save-report").read_text("utf-8")


def test_a_download_keeps_the_files_line_ends(page):
    saved = FOUL.replace("\n", "\r\n")
    drop(page, "#verdict", {"a.casino": saved})
    expect(badge(page)).to_be_visible()
    assert downloaded(page, "#save-text").read_bytes() == saved.encode()


def test_judge_by_starts_from_the_records_own_rules(page):
    page.fill("#text", "Players: Anna, Bo\nRules: swedish, target=11\nRuling Anna: wins\n")
    expect(badge(page)).to_be_visible()
    page.click("#rules")
    expect(page.locator("#judge-by [name=rules]")).to_have_value("swedish")
    expect(page.locator("#judge-by [name=rule-target]")).to_have_value("11")


def test_a_second_sheet_that_is_rubbed_out_and_pasted_anew_comes_back(page):
    page.fill("#text", GAME)
    page.click("#second summary")
    for sheet in sample("sheet-bjorn"), "", FOUL:
        page.fill("#other", sheet)
    page.locator("button:visible", has_text="Undo").last.click()
    expect(page.locator("#other")).to_have_value(sample("sheet-bjorn"))
