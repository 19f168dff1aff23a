"""The arbiter's taps on the page, in a real Chromium."""

import json

import pytest
from playwright.sync_api import expect
from support import SAMPLES, sample
from support.browsers import downloaded, on_both, referee_away, referee_back

from casino_notation import parse, to_dict
from referee import judge

STANDS = '.open-ruling:has-text("move 1 stands")'
RULED = "A ruling has been written"
FOUL = sample("false-build")


def signed(page):
    return downloaded(page, "#save-report").read_text("utf-8")


def open_text(page, where, name, text):
    page.set_input_files(where, {"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def test_a_ruling_is_written_once_survives_a_reload_and_is_undone(page):
    page.set_input_files("#open", SAMPLES / "false-build.casino")
    expect(page.locator('.open-ruling:has-text("Anna: loses")')).to_contain_text("Bjørn Dahl wins")
    page.dblclick(STANDS, delay=120)
    expect(page.locator("#verdict .badge")).to_have_text("valid")
    page.reload()
    expect(page.locator("#verdict .badge")).to_have_text("valid")
    assert page.input_value("#text") == FOUL.replace(
        "with 6C\n", "with 6C\nRuling: move 1 stands\n"
    )
    report = signed(page)
    assert "false-build.casino" in report and RULED in report and "edited" not in report
    page.click("#undo-change")
    expect(page.locator("#text")).to_have_value(FOUL)
    assert RULED not in signed(page)


def test_a_stale_report_writes_nothing_and_undo_never_costs_typing(page):
    open_text(page, "#open", "a.casino", FOUL)
    expect(page.locator(STANDS)).to_be_enabled()
    referee_away(page)
    page.press("#text", "Control+End")
    page.keyboard.type("# more")
    expect(page.locator("#verdict")).to_contain_text("cannot be reached")
    expect(page.locator(STANDS)).to_have_count(0)
    referee_back(page)
    page.click(STANDS)
    expect(page.locator("#trouble")).to_be_hidden()
    assert RULED in (report := signed(page)) and "has been edited" in report
    page.press("#text", "Control+End")
    page.keyboard.type(" still")
    expect(page.locator("#undo-change")).to_be_hidden()


def test_a_ruling_belongs_to_its_own_game_and_file(page):
    other = FOUL.replace("2S", "2D").replace("KS", "KH")
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        for name, text in (
            ("one.casino", other),
            ("two.casino", FOUL),
        )
    ]
    page.set_input_files("#open", files)
    page.click("#games button >> nth=1")
    expect(page.locator(".fault")).not_to_contain_text("line 7.")
    page.click(STANDS)
    expect(page.locator("#games .badge")).to_have_text(["invalid", "valid"])
    assert RULED in (report := signed(page)) and "two.casino" in report
    page.click("#games button >> nth=0")
    expect(page.locator("#verdict .badge")).to_have_text("invalid")
    assert RULED not in (report := signed(page)) and "two.casino" not in report


def test_json_becomes_notation_before_a_ruling(page):
    page.fill("#text", json.dumps(to_dict(parse(FOUL))))
    expect(page.locator(STANDS)).to_be_disabled()
    page.click("text=Turn it into notation")
    page.click(STANDS)
    expect(page.locator("#verdict .badge")).to_have_text("valid")


def test_a_house_rule_is_named_and_tried(page):
    page.fill("#text", FOUL.split("Anna: 3D")[0] + "Anna: 3D builds 9 with 6C\n5C\n4C\n")
    page.click('.repair:has-text("An owner may trail") button')
    expect(page.locator("#verdict")).to_contain_text("An owner may trail")
    assert "owner-trails" in signed(page)
    page.click("#undo-change")
    expect(page.locator("#rules")).to_have_text("Judge by…")


def test_a_repair_keeps_the_comment(page):
    open_text(page, "#open", "b.casino", sample("sheet-bjorn").replace("5H+AH", "5H+AH  # sic"))
    page.click("text=Apply to the record")
    assert "B: 6H x 5H+AS  # sic\n" in page.input_value("#text")
    assert "repair has been applied" in signed(page)


@on_both
def test_a_merge_loses_no_text(page):
    slip = "B: 6H x 5H+AH  # he objected"
    own = sample("sheet-bjorn").replace("B: 6H x 5H+AH", slip)
    text = f"{sample('forfeit')}\nGame\n{own}\n# the last one\nGame\nPlayers: Eva, Finn\n"
    open_text(page, "#open", "first.casino", text)
    page.click("#games button >> nth=-2")
    open_text(page, "#open-other", "second.casino", sample("teams") + sample("sheet-anna"))
    page.click("text=Take the merged game")
    expect(page.locator("#verdict .badge")).to_have_text("valid")
    mended = f"# on the first sheet: {slip}\nBjørn: 6H takes 5H+AS"
    assert page.input_value("#text") == text.replace(slip, mended)
    expect(page.locator("text=Take the merged game")).to_have_count(0)
    expect(page.locator("#report")).to_contain_text("The merged game follows the second sheet.")
    paper = downloaded(page, "#save-report").read_text("utf-8")
    assert "follows the second sheet" in paper and "say the same" not in paper
    merged = downloaded(page, "text=Download the merged game").read_text("utf-8")
    [game] = parse(merged)
    assert judge(game).status == "valid" and "he objected" in merged
    report = signed(page)
    assert all(part in report for part in ("first.casino", "second.casino", "from two sheets"))
    page.click("#undo-change")
    expect(page.locator("#text")).to_have_value(text)


@pytest.mark.parametrize("name", ["false-build", "miscount", "sheet-bjorn"])
def test_the_page_to_sign_fits_one_sheet_of_paper(page, name):
    page.set_viewport_size({"width": 360, "height": 740})
    page.select_option("#sample", name)
    expect(page.locator(".open-ruling").first).to_be_enabled()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    paper = page.context.new_page()
    paper.set_content(signed(page))
    assert paper.pdf(format="A4").count(b"/Type /Page\n") == 1


def test_text_with_an_unreadable_line_is_saved_as_it_is(page):
    page.fill("#text", FOUL + "Anna: what?\n")
    assert downloaded(page, "#save-text").read_text("utf-8") == FOUL + "Anna: what?\n"
