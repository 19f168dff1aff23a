"""The published site and the printed standings, in a browser."""

import pytest
from support import SAMPLES
from support.browsers import PHONE, expect
from support.evenings import SWISS, field, table_of

from referee.club.standings.report import report

#: A4 less its margins, in CSS pixels.
PRINTED_WIDTH = 672


@pytest.fixture
def published(casino, tmp_path):
    casino("publish", SAMPLES / "tournament", "-o", tmp_path / "a b")
    return (tmp_path / "a b").as_uri()


def test_a_game_is_replayed_from_a_file(browser, published):
    with browser.new_context(viewport=PHONE) as context:
        page, complaints = context.new_page(), []
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda message: complaints.append(message))
        page.goto(f"{published}/index.html")
        page.click("text=Round 1")
        page.click("text=Replay")
        expect(page.locator("#table .card")).to_have_count(4)
        steps, place = (
            page.locator(".steps li").all_text_contents(),
            page.locator("#forward").bounding_box(),
        )
        for step in steps[1:15]:
            page.click("#forward")
            assert page.text_content("#caption") == step
            assert page.locator("#forward").bounding_box() == place
            if " trails " in step:
                lit = page.text_content("#table .lit").rstrip("\ufe0e")
                assert f"trails {lit}" in step
        page.wait_for_url("**#deal-1-move-14")
        page.reload()
        page.keyboard.press("ArrowLeft")
        expect(page.locator("#caption")).to_have_text(steps[13])
        page.select_option("#deal", index=1)
        page.click("#back")
        expect(page.locator("#caption")).to_contain_text("deal 1: 8-3")
        expect(page.locator("#table .card")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert complaints == []


def test_a_game_is_read_without_the_script(browser, published):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{published}/games/1-anna-berg-bjorn-dahl.html")
        expect(page.locator("#replay")).to_be_hidden()
        page.click("summary")
        expect(page.get_by_text("13. Anna trails 9♥")).to_be_visible()


@pytest.mark.parametrize(("players", "rounds"), [(8, 7), (11, 4), (12, 11), (16, 15), (60, 8)])
def test_the_printed_standings_fit_the_paper(browser, players, rounds):
    html = "".join(report(table_of(*field(players, rounds), tie_breaks=SWISS), "html"))
    with browser.new_context(viewport={"width": PRINTED_WIDTH, "height": 900}) as context:
        page = context.new_page()
        page.emulate_media(media="print")
        page.set_content(html.replace(">N", ">Ingeborg Christoffersen-Hämäläinen "))
        assert page.evaluate("document.documentElement.scrollWidth") <= PRINTED_WIDTH
        cells = page.locator("td, th")
        assert cells.evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth + 1)")


def test_the_page_offers_tie_breaks_and_keeps_the_choice(page):
    page.click("nav >> text=Standings")
    page.set_input_files("#records", sorted((SAMPLES / "tournament").glob("*.casino")))
    leader = page.locator(".sides tbody tr >> nth=0")
    expect(leader).to_contain_text("difference +10")
    page.select_option("#tie-breaks", label="Buchholz")
    expect(leader).to_contain_text("Eva Gran")
    page.reload()
    expect(leader).to_contain_text("Sonneborn-Berger 8")
