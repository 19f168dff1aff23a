"""A review in Check, and links to a move."""

from playwright.sync_api import expect
from support import ROOT

FIRST_DEAL = (ROOT / "samples/norsk.casino").read_text("utf-8").partition("Giv 2")[0]


def test_a_tap_on_a_remark_shows_the_better_move(page):
    page.fill("#text", FIRST_DEAL + "Giv 2\nPoeng: 5-4\n")
    page.click("#review-start")
    expect(page.locator("#review")).to_contain_text("Deal 2 is skipped", timeout=60_000)
    page.locator("#review button", has_text="move 41").click()
    expect(page.locator("#caption")).to_contain_text("Better: Kari takes 9♠ with 9♦")
    expect(page.locator("#step")).to_have_value("40")
    expect(page.locator("#felt .lit")).to_have_count(2)
    expect(page.locator("#margins polyline").first).to_be_visible()
    page.fill("#text", FIRST_DEAL)
    expect(page.locator("#review-start")).to_be_visible()


def test_a_link_holds_the_game_the_deal_and_the_move(page):
    page.fill("#text", (ROOT / "samples/norsk.casino").read_text("utf-8") * 2)
    page.click("#games button >> nth=1")
    page.select_option("#deal", "1")
    page.locator("#step").fill("17")
    caption = page.inner_text("#caption")
    page.click("#share-link")
    link = page.locator("#link input").input_value()
    page.click("#clear-text")
    page.goto(link)
    expect(page.locator("#caption")).to_have_text(caption)
    expect(page.locator("#games button").nth(1)).to_have_attribute("aria-current", "true")
