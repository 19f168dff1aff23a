"""The built site as a phone meets it: a real start, the service worker, and no network."""

import shutil

import pytest
from playwright.sync_api import expect
from support import sample, serving
from support.browsers import PHONE, QUIET, missing, watched
from support.firefox import firefox
from support.hosting import hosting
from support.scorekeeper import Scorekeeper
from support.spreadsheets import RESULTS, workbook
from support.webkit import webkit

from referee.saving.archives import unzipped, zipped
from referee.web.offline.assembly import offline_files

TABLE = ["7H", "2S", "KD", "6C"]


def games(page):
    """The text of each game that the browser keeps."""
    return page.evaluate(
        """Object.keys(localStorage).filter(key => key.startsWith("casino.game."))
            .map(key => JSON.parse(localStorage[key]).text)"""
    )


def version(site, pyodide, mark):
    """The same site, with one more file among its Python."""
    python = {name.split("/")[-1]: data for name, data in site.items() if name.endswith(".zip")}
    python["casino.zip"] = zipped(unzipped(python["casino.zip"]) | {mark: b""})
    return offline_files(pyodide, python)


def build_of(page):
    return page.evaluate("JSON.parse(document.querySelector('[name=casino-site]').content).build")


def test_it_takes_taps_at_once_and_works_offline_after_a_restart(browser, chromium, site, record):
    cup = record(workbook(("Results", RESULTS)), "cup.xlsx")
    profile = cup.with_name("profile")

    def phone(**options):
        launch = browser.browser_type.launch_persistent_context
        return watched(
            launch(profile, executable_path=chromium, args=QUIET, viewport=PHONE, **options)
        )

    with hosting(site) as host, phone() as context:
        host.runtime_may_come.clear()
        page = context.new_page()
        page.goto(host.address)
        Scorekeeper(page).start(TABLE)
        expect(page.locator("#starting")).to_contain_text("Loading the referee")
        assert all(card in games(page)[0] for card in TABLE)
        host.runtime_may_come.set()
        expect(page.locator("#starting")).to_be_hidden()
        expect(page.locator("#site-state")).to_contain_text("works offline")
        installing = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert installing["installabilityErrors"] == []
        assert sum(name.endswith(".wasm") for name in host.asked) == 1
        game = page.url

    with phone(offline=True) as context:
        page = context.new_page()
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(game.replace("#", "index.html?from=a-friend#"))
        expect(page.locator("#starting")).to_be_hidden()
        page.click('#pack [data-card="KS"]')
        page.click('#offers [data-kind="capture"][data-cards="KD"]')
        assert "KS takes KD" in games(page)[0]
        page.click("nav a[href='#check']")
        page.fill("#text", sample("false-build"))
        expect(page.locator("#verdict")).to_contain_text("Anna built 9 but held no nine")
        expect(page.locator("#report")).to_contain_text("move 1 stands")
        page.fill("#text", sample("sheet-anna"))
        page.click("#review-start")
        expect(page.locator("#margins")).to_be_visible(timeout=120_000)
        page.click("nav a[href='#standings']")
        page.set_input_files("#records", cup)
        expect(page.locator("#table")).to_contain_text("games counted")
        expect(page.locator("#site-state")).to_contain_text("works offline")


def test_only_a_whole_new_version_replaces_the_old_and_the_game_stays(browser, site, pyodide):
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        installing.onstatechange = () => document.body.dataset.update = installing.state;
    }"""
    with hosting(site) as host, watched(browser.new_context(viewport=PHONE)) as context:
        page = context.new_page()
        page.goto(host.address)
        Scorekeeper(page).start(TABLE)
        expect(page.locator("#site-state")).to_contain_text("works offline")
        page.evaluate("caches.open('another site')")
        first, kept = build_of(page), games(page)

        second = version(site, pyodide, "second")
        host.files = {n: d[:99] if n.endswith("casino.zip") else d for n, d in second.items()}
        page.evaluate(update)
        expect(page.locator("body")).to_have_attribute("data-update", "redundant")
        expect(page.locator("#site-reload")).to_be_hidden()

        host.files = second
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.locator("#site-state")).to_contain_text("A new version is ready")
        assert build_of(page) == first
        host.files = {}
        with page.expect_navigation():
            page.click("#site-reload")
        expect(page.locator("#site-state")).to_contain_text("works offline")
        expect(page.locator("#starting")).to_be_hidden()
        assert build_of(page) != first and games(page) == kept
        expect(page.locator("#prompt")).to_contain_text("Anna")
        assert "another site" in page.evaluate("caches.keys()")


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda data: data[:99], "could not be downloaded"),
        (lambda d: bytes(len(d)), "cannot start"),
    ],
    ids=["cut short", "refused"],
)
def test_a_runtime_that_fails_is_named(browser, site, damage, said):
    files = {name: damage(data) if name.endswith(".wasm") else data for name, data in site.items()}
    with hosting(files) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.address)
        expect(page.locator("#starting")).to_contain_text(said)


def smoke(browser, address):
    """Checks a record, and keeps score of a move."""
    browser.goto(address)
    browser.type("#text", "Players: Anna, Bo\nDeal\nTable: 7H 2S KD 6C\nAnna: 8S takes 7H\n")
    browser.shows("#verdict", "7♥ is 7, not 8")
    browser.click("nav [href='#record']")
    for seat, name in enumerate(["Anna", "Bo"], 1):
        browser.type(f"#new-game label:nth-child({seat}) input", name)
    browser.click("#new-game > .primary")
    for card in [*TABLE, "KS"]:
        browser.click(f"#pack [data-card='{card}']")
    browser.click("#offers .primary")
    browser.click("#more")
    browser.type("#ruling [name=text]", "tea")
    browser.click("#ruling .primary")
    browser.shows("#last-line", "Note: tea")
    browser.shows("#prompt", "Bo to play")
    browser.shows("#status", "Checked.")
    excess = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"
    assert browser.call("WebDriver:ExecuteScript", script=excess, args=[]) == 0


def both_ways_and_offline(browser, host):
    with serving() as port:
        smoke(browser, f"http://127.0.0.1:{port}/")
    smoke(browser, host.address)
    browser.shows("#site-state", "works offline")
    host.files = {}
    browser.goto(f"{host.address}?again")
    browser.shows("#sample", "iscount")


def test_firefox(site, tmp_path):
    program = shutil.which("firefox-esr") or missing("the second engine needs firefox-esr on PATH")
    with hosting(site) as host, firefox(program, tmp_path, host.server_port) as fox:
        both_ways_and_offline(fox, host)


def test_webkit(site, tmp_path):
    driver = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
    driver = driver or missing("the third engine needs Debian's webkit2gtk-driver and xvfb")
    with hosting(site) as host, webkit(driver, tmp_path) as kit:
        both_ways_and_offline(kit, host)
