"""What the page shows is in its place, on a narrow phone with large text too."""

import pytest
from playwright.sync_api import expect
from support import sample
from support.browsers import PHONE, drop, on_the_site, referee_away, referee_back

LONG_NAMES = "Players: Anna Aleksandersen-Bjørnstad, Bo Christoffersen\nRuling Anna: wins\n"


@pytest.fixture(params=[(320, 24), (390, 16)], ids=["narrow and large", "usual"])
def phone(page, request):
    width, text = request.param
    page.set_viewport_size(PHONE | {"width": width, "height": 640})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    return page


def box(page, selector):
    return page.locator(selector).bounding_box()


def verdict_top(page):
    return box(page, "#verdict")["y"] - box(page, "header")["y"]


def overflow(page, selector):
    return page.locator(selector).first.evaluate("it => it.scrollWidth - it.clientWidth")


@pytest.mark.parametrize("section", ["check", "record", "standings"])
def test_a_section_opens_with_the_header_in_sight(page, address, section):
    page.set_viewport_size(PHONE | {"height": 200})
    page.goto("about:blank")
    page.goto(f"{address}#{section}")
    expect(page.locator(f"main#{section}")).to_be_visible()
    assert page.evaluate("scrollY") == 0


def test_no_notice_moves_the_verdict(phone):
    phone.fill("#text", sample("false-build"))
    phone.locator("#text").blur()
    before = verdict_top(phone)
    referee_away(phone)
    for name in "a.casino", "b.casino":
        drop(phone, "#verdict", {name: sample("teams")})
        expect(phone.locator("#notices")).to_contain_text("cannot be reached")
    expect(phone.locator("#notices")).to_contain_text("Opening a.casino and 1 more")
    assert verdict_top(phone) == pytest.approx(before, abs=1)
    referee_back(phone)
    expect(phone.locator("#undo-open")).to_be_visible()
    assert verdict_top(phone) == pytest.approx(before, abs=1)


def test_each_number_of_the_score_sheet_is_in_the_column_of_its_side(phone):
    phone.select_option("#sample", "miscount")
    rows = phone.locator("#sheet details[open] .sheet-row")
    expect(rows.nth(1)).to_contain_text("cards taken")
    edges = rows.evaluate_all(
        "rows => rows.map(row => [...row.children].map(it => it.getBoundingClientRect().right))"
    )
    assert all(row == pytest.approx(edges[0], abs=1) for row in edges)


def test_the_ranking_and_the_sections_fit_the_width(phone):
    phone.click("nav >> text=Standings")
    drop(phone, "#standings", {"1.casino": LONG_NAMES})
    expect(phone.locator(".ranking.sides")).to_contain_text("Christoffersen")
    assert [overflow(phone, part) for part in ("#table .scroll", "nav", "html")] == [0, 0, 0]


@on_the_site
def test_the_strip_of_progress_leaves_the_sections_free(phone):
    phone.locator("#starting").evaluate("strip => { strip.hidden = false }")
    phone.locator("#starting-text").evaluate("it => { it.textContent = 'Starting the referee…' }")
    strip = box(phone, "#starting")
    assert strip["y"] + strip["height"] <= box(phone, "nav")["y"]
