"""A browser that is set to Norwegian goes from a new game to a report and published standings."""

import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browsers import PHONE, downloaded, watched
from support.scorekeeper import TABLE
from support.served_events import Phone, serving_event
from support.untranslated import shown_texts, too_wide

from casino_notation.messages.language import LOCALES, _, speaking
from tools import catalogues

NAMES = ["Kari Lund", "Ola Vik", "Åse Moe"]
FOR_PROGRAMMERS = "referee/cli", "casino_notation/json"


def words_in(texts):
    """Without options and file names, which are never translated, and codes, which are random."""
    plain = re.sub(r"--\w+|round-\d+/board-\d+|[A-Z2-9]{4}(-[A-Z2-9]{4})+", "", " ".join(texts))
    return set(re.findall(r"[^\W\d_]{2,}", plain.lower()))


@pytest.fixture(scope="module")
def english():
    """The words of the English sentences that no Norwegian one uses, but for programmers."""
    messages = [m for m in catalogues.read(catalogues.po_path(Path(LOCALES), "nb")) if m.id]
    norwegian = (
        re.sub(r"\{.*?\}|\S*[=/.]\w\S*|casino [a-z]+", "", form)
        for message in messages
        if not any(file.startswith(FOR_PROGRAMMERS) for file, _line in message.locations)
        for form in catalogues.forms(message.string)
    )
    found = words_in(form for m in messages for form in catalogues.forms(m.id)) - words_in(
        norwegian
    )
    assert {"the", "game", "deal", "players", "takes", "score", "wins", "round"} <= found
    return found - words_in([*NAMES, "Bjørn", ".casino"])


def test_a_code_that_happens_to_spell_a_word_is_no_word():
    assert words_in(["Kode GAME-NB5C, the game"]) == {"kode", "the", "game"}
    assert words_in(["GAME-NB5C"]) == set()


def said(sentence, **fields):
    with speaking("nb"):
        return _(sentence, **fields)


def press(page, sentence, **fields):
    page.get_by_role("button", name=said(sentence, **fields), exact=True).first.click()


def test_no_english_word_is_met(browser, tmp_path, english):
    def look(page):
        texts = [
            *shown_texts(page, skipped="style, script"),
            *page.locator("textarea:visible").evaluate_all("all => all.map(it => it.value)"),
        ]
        assert {text: met for text in texts if (met := words_in([text]) & english)} == {}
        assert page.evaluate("document.documentElement.lang") == "nb"

    with (
        serving_event(tmp_path / "kveld") as hall,
        watched(browser.new_context(viewport=PHONE, locale="nb-NO")) as context,
    ):
        page, phone = context.new_page(), Phone(context.new_page(), hall.address)
        page.goto(f"{hall.address}#director/{hall.key}")
        page.get_by_label(said("The players, one on each line")).fill("\n".join(NAMES))
        page.fill("#director [name=rounds]", "1")
        look(page)
        page.select_option("#director [name=rules]", "norwegian")
        press(page, "Set up the event"), press(page, "Round")
        press(page, "Pair round {round}", round=1)
        expect(page.locator("#director .boards > li")).to_have_count(2)
        look(page)

        phone.join(hall.code())
        phone.deal(TABLE), phone.play("KS", "capture", ["KD"]), phone.play("9S", "capture", ["7H"])
        assert phone.checked().status == "invalid"
        assert "Giv 1\n" in phone.text and "KS tar KR\n" in phone.text
        look(phone.page)
        assert too_wide(phone.page) == 0
        cut = "links => links.filter(link => link.scrollWidth > link.clientWidth).length"
        assert phone.page.locator("header nav a").evaluate_all(cut) == 0
        phone.page.click("#to-check")
        expect(phone.page.locator("#report")).to_contain_text("Avgjørelse")
        look(phone.page)
        report = downloaded(phone.page, "#save-report").rename(tmp_path / "rapport.html")

        phone.page.go_back()
        phone.rule("wins", player="0"), phone.shows("needs-consent"), look(phone.page)
        expect(page.locator("#director .boards")).to_contain_text("Avgjørelse")
        press(page, "Open board {board}", board=1)
        expect(page.get_by_role("button", name=said("Consent"), exact=True)).to_be_visible()
        look(page)
        press(page, "Consent")
        phone.shows("counts"), look(phone.page)
        page.keyboard.press("Escape")
        for paper in "slips", "pairings", "moves", "standings", "report":
            phone.page.goto(f"{hall.address}ui/event/paper/{paper}")
            look(phone.page)
            if paper == "standings":
                expect(phone.page.locator("body")).to_contain_text("Runde 1, bord 1: ")
        phone.page.goto(f"{hall.address}#event")
        expect(phone.page.locator("#event")).to_contain_text(NAMES[0])
        look(phone.page)
        press(page, "Print")
        with zipfile.ZipFile(downloaded(page, "a[href*='site.zip']")) as site:
            site.extractall(tmp_path / "site")

    with browser.new_context() as context:
        page = context.new_page()
        for path in report, *(tmp_path / "site").rglob("*.html"):
            page.goto(path.as_uri())
            look(page)
        assert said("Signature and date") in report.read_text("utf-8")
