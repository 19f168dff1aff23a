"""Which language the page speaks, and what a change of language keeps."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from support import sample
from support.browsers import PHONE, judge_by, referee_away, watched
from support.hosting import hosting
from support.pseudo import PSEUDO, accented
from support.served_events import serving_event
from support.untranslated import untranslated

from referee.club.event import founding
from referee.club.event.folder import Event
from referee.web.offline.assembly import archives, offline_files

CATALOGUE = re.compile("/locale/(?!languages)")


@contextmanager
def visitor(browser, *asked):
    """A phone whose browser asks for these languages."""
    with watched(browser.new_context(viewport=PHONE)) as context:
        listed = f"{{ get: () => {list(asked)} }}"
        context.add_init_script(f"Object.defineProperty(navigator, 'languages', {listed})")
        yield context.new_page()


def speaks(page, code):
    expect(page.locator("header .language")).to_be_visible()  # the languages are known
    expect(page.locator("header .language span")).to_have_text(code[:2].upper())
    expect(page.locator("html")).to_have_attribute("lang", code)


def switch(page, code):
    page.select_option("header .language select", code)


@pytest.mark.parametrize(
    ("asked", "code"),
    [("nb-NO", "nb"), ("nn en", "nb"), ("is no en", "nb"), ("en-GB nb", "en"), ("is", "en")],
)
def test_the_page_follows_the_browser(browser, pseudo_address, asked, code):
    with visitor(browser, *asked.split()) as page:
        page.goto(pseudo_address)
        speaks(page, code)


def test_a_switch_keeps_what_was_done_and_needs_no_server(browser, pseudo_address):
    with visitor(browser, "en") as page:
        page.goto(pseudo_address)
        page.fill("#text", sample("false-build"))
        page.click("#report .open-ruling >> nth=0")
        text = page.input_value("#text")
        switch(page, PSEUDO)
        expect(page).to_have_title(accented("Casino referee"))
        expect(page.locator("#last-change")).to_contain_text(accented("is written below line"))
        expect(page.locator("#report .answer")).to_be_visible()
        assert untranslated(page, ["Anna Berg Dahl standard", text], "#verdict") == {}
        switch(page, "en")
        page.reload()
        page.context.route(CATALOGUE, lambda route: route.abort())
        expect(page.locator("#verdict .badge")).to_be_visible()
        referee_away(page)
        switch(page, PSEUDO)
        expect(page.locator("#verdict h2")).to_have_text(accented("Not checked"))
        assert page.input_value("#text") == text
        page.reload()  # what was kept is spoken before the page has loaded
        assert page.title() == accented("Casino referee")
        switch(page, "")
        speaks(page, "en")


def test_without_its_catalogue_the_page_works_in_english(browser, pseudo_address):
    with visitor(browser, PSEUDO) as page:
        page.context.route(CATALOGUE, lambda route: route.fulfill(body="<p>Sign in"))
        page.goto(pseudo_address)
        page.select_option("#sample", "miscount")
        expect(page.locator("#sheet h2")).to_have_text("Score sheet")
        page.goto(f"{pseudo_address}#check/shared/t/AAAA/0")
        expect(page.locator("#trouble")).to_contain_text("cut short")
        page.context.unroute(CATALOGUE)
        expect(page.locator("#trouble")).to_contain_text(accented("cut short"))
        expect(page.locator("#sheet h2")).to_have_text(accented("Score sheet"))


def test_check_writes_notation_in_the_language_spoken(browser, pseudo_address):
    with visitor(browser, "nb") as page:
        page.goto(pseudo_address)
        expect(page.locator("#text")).to_have_attribute("placeholder", re.compile("KS tar KR"))
        page.click("#piles-open")
        page.select_option("#piles [name=rules]", "norwegian")
        for side, (cards, spades) in enumerate([(30, 7), (22, 6)]):
            page.locator("#piles [name=card_count]").nth(side).fill(str(cards))
            page.locator("#piles [name=spade_count]").nth(side).fill(str(spades))
        for menu in page.locator("#pile-prizes select").all():
            menu.select_option("0")
        page.click("#piles .primary")
        expect(page.locator("#text")).to_have_value(re.compile("Regler: norsk[^$]*30 kort, 7 spar"))
        judge_by(page, "swedish", target=11)
        expect(page.locator("#verdict")).to_contain_text("regler: Svensk kasino · Poeng")
        assert not re.search("swedish|target", page.inner_text("#check"))
        page.select_option("#sample", "false-build")
        expect(page.locator("#text")).to_have_value(re.compile("En konstruert[^$]*3R bygger 9"))


def test_an_event_gives_its_language_to_the_projector_and_to_strangers(browser, pseudo, tmp_path):
    founding.set_up(Event(tmp_path), b"Anna\nBo", {"rounds": 1, "language": pseudo})
    with serving_event(tmp_path) as hall:
        with visitor(browser, "is") as page:
            page.goto(f"{hall.address}#record")
            speaks(page, pseudo)
        with visitor(browser, "en") as page:
            page.goto(hall.address)
            page.get_by_role("button", name="Projector").click()
            expect(page.locator("html")).to_have_attribute("lang", pseudo)
            page.keyboard.press("Escape")
            speaks(page, "en")
            switch(page, "en")
            page.get_by_role("button", name="Projector").click()
            expect(page.locator(".projector .waiting")).to_contain_text("The tables are shown")


def test_a_switch_keeps_the_set_up_form(browser, pseudo, tmp_path):
    with serving_event(tmp_path) as hall, visitor(browser, "en") as page:
        page.goto(f"{hall.address}#director/{hall.key}")
        page.fill("[name=roster]", "Anna\nBo")
        page.select_option("[name=language]", "fi")
        switch(page, pseudo)
        expect(page.locator(".settings .primary")).to_have_text(accented("Set up the event"))
        assert page.input_value("[name=roster]") == "Anna\nBo"
        assert page.input_value("[name=language]") == "fi"


@pytest.mark.site
def test_the_built_site_changes_language_offline(browser, pseudo, pyodide):
    with hosting(offline_files(pyodide, archives(pyodide))) as host, visitor(browser, "en") as page:
        page.goto(host.address)
        expect(page.locator("#site-state")).to_contain_text("works offline")
        host.files = {}
        page.context.set_offline(True)
        page.reload()
        switch(page, pseudo)
        expect(page.locator("#site-state")).to_contain_text(accented("works offline"))
        assert untranslated(page) == {}
        manifest = "async link => (await (await fetch(link.href)).json()).name"
        assert page.locator("[rel=manifest]").evaluate(manifest) == accented("Casino referee")
        switch(page, "nb")  # the site's Python has the shipped catalogues only
        page.select_option("#sample", "miscount")
        expect(page.locator("#verdict .badge")).to_be_visible()
