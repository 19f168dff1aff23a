"""In the pseudo-language, no screen shows a plain word or outgrows a narrow phone."""

import re
from pprint import pformat

import pytest
from playwright.sync_api import expect
from support import sample
from support.browsers import drop, referee_away, watched
from support.pseudo import PSEUDO
from support.served_events import serving_event
from support.untranslated import lengthen, too_wide, untranslated

from referee.club.event import rounds
from referee.club.event.folder import Event
from referee.club.event.handing_in import hand_in

NAMES = ["Anna Berg", "Bjørn Dahl", "Carl Eng", "Dina Falk", "Eva Holm"]
#: The user's own words, cards, and dates, which the browser has in no pseudo-language.
PLAIN = [*NAMES, "casino csv txt AM PM Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"]
CARDS = [rank + suit for rank in "AJQK" for suit in "SHDC"]


@pytest.fixture
def narrow(browser, pseudo):
    size = {"width": 320, "height": 640}
    with watched(browser.new_context(viewport=size, locale=PSEUDO)) as context:
        lengthen(context)
        yield context.new_page()


class Inspector:
    """Gathers the faults of every screen, so that one run names them all."""

    def __init__(self, page, *allowed):
        self.page, self.allowed, self.faults = page, [*PLAIN, *CARDS, *allowed], {}

    def look(self, selector):
        """Waits for something that tells that the screen is drawn."""
        expect(self.page.locator("html")).to_have_attribute("lang", PSEUDO)
        expect(self.page.locator(selector).first).to_be_visible()
        self.faults |= untranslated(self.page, self.allowed)
        if excess := too_wide(self.page):
            self.faults[f"too wide at {selector}"] = excess


def without_notes(name):
    return re.sub(r"(?m)^(Note|Event|Site):.*\n|#.*", "", sample(name))


def test_check_and_the_arbiters_report(narrow, pseudo_address):
    page, seen = (
        narrow,
        Inspector(narrow, "standard deals", "Score Result Ruling move stands ends"),
    )  # quoted notation
    page.goto(pseudo_address)
    seen.look("#verdict h2")
    for name in "false-build", "miscount":
        drop(page, "#verdict", {"1.casino": without_notes(name)})
        expect(page.locator("#text")).to_have_value(without_notes(name))
        seen.look("#report .answer")
        page.click("#findings button >> nth=0")
        seen.look("#felt .card")
    page.fill("#text", without_notes("false-build"))
    page.click("#report .open-ruling >> nth=0")
    seen.look("#changed")
    page.click("#share-link")
    seen.look("#link input")
    page.fill("#text", without_notes("sheet-anna"))
    drop(page, "#second", {"2.casino": without_notes("sheet-bjorn")})
    seen.look("#report .toolbar button")
    page.click("#rules")
    seen.look("#judge-by summary")
    page.click("#judge-by .primary")
    seen.look("#report .answer")
    page.fill(
        "#text",
        without_notes("miscount") + "\nGame\nPlayers: Anna, Carl\nResult: Anna 21, Carl 3\n",
    )
    seen.look("#games button")
    page.click("#piles-open")
    seen.look("#piles .pile")
    page.click("#piles .close")
    referee_away(page)
    page.fill("#text", "Players: Anna, Carl")
    drop(page, "#verdict", {"3.casino": "Players: Anna, Eva"})
    seen.look("#verdict h2:not(.waiting)")
    assert not seen.faults, pformat(seen.faults)


def test_standings(narrow, pseudo_address):
    page, seen = narrow, Inspector(narrow, "standard")
    page.goto(f"{pseudo_address}#standings")
    seen.look("#standings h2")
    game = "Players: Anna Berg, Carl Eng\nResult: Anna 21, Carl {}\n".format
    drop(
        page, "#standings", {"1.casino": game(3), "2.txt": "", "3.csv": "Name\nAnna Berg\nCarl Eng"}
    )
    seen.look(".ranking")
    drop(page, "#standings", {"1.casino": game(4)})
    expect(page.locator("#files li")).to_have_count(4)
    seen.look(".ranking")
    page.click("#files li button >> nth=1")
    seen.look("#files li:nth-child(2) s")
    assert not seen.faults, pformat(seen.faults)


def test_the_directors_screens_and_the_halls(narrow, tmp_path):
    page, event = narrow, Event(tmp_path / "cup")
    seen = Inspector(page, "DIR event codes host round board games standard", "cup")

    def tab(name, within="#director", drawn=".panel"):
        page.click(f"{within} .tabs [value={name}]")
        seen.look(f"{within} {drawn}")

    with serving_event(event.path) as hall:
        page.goto(hall.address)
        seen.look("#event a")
        page.goto(f"{hall.address}#director")
        seen.look("[name=key]")
        page.goto(f"{hall.address}#director/{hall.key}")
        seen.look("[name=roster]")
        page.fill("[name=title]", "Holm")
        page.fill("[name=roster]", "\n".join(NAMES))
        page.fill("[name=rounds]", "2")
        page.click(".settings .primary")
        seen.look(".players")
        assert event.settings.language == PSEUDO
        rounds.pair_next(event)
        for sheet, points in ("one", "P1 21, P2 3"), ("two", "P1 21, P2 4"):
            text = f"{event.record(1, 1).pairing.rstrip()}\nResult: {points}\n"
            hand_in(event, 1, 1, text.encode(), sheet, 1)
        tab("round", drawn=".boards .pressing")
        page.click(".boards .pressing button")
        panes = {"sheets": ".decision", "result": "form", "ruling": "form", "record": "pre"}
        for pane, drawn in (panes | {"versions": "li", "code": "svg"}).items():
            if pane == "code":
                seen.allowed.append(hall.address)
                page.click("dialog.board [value=code]")
                seen.allowed.append(page.inner_text(".code b"))
            tab(pane, "dialog.board", f"[data-pane={pane}] {drawn}")
        page.keyboard.press("Escape")
        page.click(".next button >> nth=1")
        seen.look("dialog.question h2")
        page.keyboard.press("Escape")
        for name in "players", "standings", "print":
            tab(name)
        tab("settings", drawn=".settings")
        page.click("nav [href='#event']")
        for name in "tables", "results", "standings":
            tab(name, "#event")
        page.click("#event .heading button")
        seen.look(".projector .room")
    assert not seen.faults, pformat(seen.faults)
