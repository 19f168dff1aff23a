"""All that the second released page stored still opens. The first is in test_page_depths.py."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from support import ROOT, sample
from support.browsers import PHONE, watched
from support.director import Director
from support.hosting import SCRIPTS
from support.scorekeeper import Scorekeeper
from support.served_events import serving_event

FIXTURES = ROOT / "tests/fixtures"


@pytest.fixture
def hall(tmp_path):
    with serving_event(shutil.copytree(FIXTURES / "event-version1", tmp_path / "cup")) as served:
        yield served


@pytest.fixture
def page(browser, hall):
    """The fixture is that page's storage, with something half done in each of its forms."""
    saved = json.loads((FIXTURES / "released-storage-second.json").read_text("utf-8"))
    with watched(browser.new_context(viewport=PHONE)) as context:
        page = context.new_page()
        page.goto(f"{hall.address}openapi.json")
        page.evaluate((SCRIPTS / "restore-storage.js").read_text("utf-8"), saved)
        yield page


def holds(page, within, **values):
    for name, value in values.items():
        field = f"{within} [name='{name}']"
        expect(page.locator(f"{field}:is(:checked, :not([type=radio]))").first).to_have_value(value)


def test_check_and_standings(page, hall):
    page.goto(f"{hall.address}#check")
    expect(page.locator("#other")).to_have_value(sample("sheet-anna"))
    expect(page.locator("#verdict")).to_contain_text("this many deals (0 plays to the points): 1")
    page.click("#undo-change")
    expect(page.locator("#text")).to_have_value(sample("sheet-bjorn"))
    expect(page.locator("#earlier-list li")).to_contain_text("Eva, Finn")
    page.click("#piles-open")
    holds(page, "#piles", rules="swedish", card_count="27", **{"10D": "1"})
    page.goto(f"{hall.address}#standings")
    expect(page.locator("#table")).to_contain_text("a win is 3")
    expect(page.locator("#table")).to_contain_text("Buchholz")


def test_keep_score(page, hall):
    page.goto(f"{hall.address}#record")
    holds(page, "#new-game", player="Gro", rules="norwegian", depth="result")
    holds(page, "#new-game", **{"rule-target": "11", "rule-ties": "split"})
    expect(page.locator("#join-code")).to_have_value("K7MP")
    page.click("#kept >> text=Carl v Dina")
    holds(page, "#count", **{"most-size": "1", "10D": "0"})
    page.click("text=All games")
    page.click("#kept >> text=Anna v Bo")
    expect(page.locator("#pack [aria-pressed=true]")).to_have_attribute("data-card", "KS")
    keeper = Scorekeeper(page)
    page.click("#more")
    keeper.tap("text=Write it")
    page.click("#editing summary")
    keeper.tap("#save-edits")
    assert keeper.text.endswith("6H\nAnna: 4D\nRuling Bo: -1, slow play\n")


def test_the_directors_forms(page, hall):
    director = Director(page, hall.address, hall.key)
    director.tab("Settings")
    holds(page, "#director", wifi="Clubhouse")
    director.open_board(1)
    assert director.dialog.locator("textarea").input_value().endswith("# seen\n")
    director.press("Result")
    holds(page, "dialog", **{"points-0": "18"})
