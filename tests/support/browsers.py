"""The fixtures of the browser tests. A test that takes `page` runs against `casino serve`."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from referee.saving.folders import SiteError
from referee.web.offline.runtime import runtime_at, runtime_from_npm
from support import serving, until
from support.hosting import FOLDER, SCRIPTS, built_site, hosting, share_one_worker

#: The headless shell opens a page several times faster than the whole browser.
BROWSERS = [
    os.environ.get("CASINO_CHROMIUM", ""),
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
]
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--accept-lang=en-US,en",  # the page follows the browser, which would follow the machine
]
PHONE = {"width": 390, "height": 844}
#: In milliseconds. Pyodide may have to start on a busy machine.
PATIENCE = int(os.environ.get("CASINO_PATIENCE", 60)) * 1000
_ROUTES = re.compile("/(ui|v1)/")

expect.set_options(timeout=PATIENCE)


def pytest_addoption(parser):
    parser.addoption(
        "--cold-site",
        action="store_true",
        help="Start Pyodide anew for each page of the built site, as a user's browser does.",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "site: a test of the page, run against the built site")


def missing(reason):
    """Skips the test, except in CI, which installs everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    return path or missing("the page is not tested: no Chromium on PATH or in CASINO_CHROMIUM")


@pytest.fixture(scope="session")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="session")
def pyodide():
    given = os.environ.get("CASINO_PYODIDE")
    try:
        return runtime_at(Path(given)) if given else runtime_from_npm()
    except SiteError as error:
        why = str(error).splitlines()[0]
    return missing(f"the built site is not tested: no runtime from npm or CASINO_PYODIDE ({why})")


@pytest.fixture(scope="session")
def site(pyodide, pytestconfig):
    """The files of the built site."""
    return built_site(pyodide, getattr(pytestconfig, "cache", None))


@pytest.fixture(scope="session")
def transport(request):
    """`serve`, unless the test is marked `@on_the_site` or `@on_both`."""
    return getattr(request, "param", "serve")


_SITE = pytest.param("site", marks=pytest.mark.site)
on_the_site = pytest.mark.parametrize("transport", [_SITE], indirect=True)
on_both = pytest.mark.parametrize("transport", ["serve", _SITE], indirect=True)


@pytest.fixture(scope="session")
def address(transport, browser, request):
    if transport == "serve":
        with serving() as port:
            yield f"http://127.0.0.1:{port}/"
        return
    with hosting(request.getfixturevalue("site")) as host, browser.new_context() as context:
        if not request.config.getoption("--cold-site"):
            share_one_worker(context, host)
        yield host.address


@contextmanager
def watched(context):
    """A script error, an alert or a request to elsewhere fails the test."""
    context.set_default_timeout(PATIENCE)
    surprises = []
    context.on("weberror", lambda error: surprises.append(error.error))
    context.on("dialog", lambda dialog: (surprises.append(dialog.message), dialog.dismiss()))
    context.on(
        "request",
        lambda r: r.url.startswith(("http://127.0.0.1:", "blob:")) or surprises.append(r.url),
    )
    with context:
        yield context
    assert surprises == []


@pytest.fixture
def page(browser, transport, address, pytestconfig):
    """A phone with empty storage. The service worker has tests of its own."""
    with watched(browser.new_context(viewport=PHONE)) as context:
        if transport == "site":
            context.add_init_script("delete Navigator.prototype.serviceWorker")
            if not pytestconfig.getoption("--cold-site"):
                context.add_init_script(path=SCRIPTS / "shared-worker.js")
            context.add_init_script(path=SCRIPTS / "referee-away.js")
        page = context.new_page()
        page.goto(address)
        expect(page.locator("#sample option").nth(1)).to_be_attached()  # the referee has answered
        yield page
        assert page.evaluate("document.documentElement.scrollWidth") <= 390


def _is_site(page):
    return FOLDER in page.url


def referee_away(page):
    """From now on every question fails as `Unreachable`, in all tabs and after a reload too."""
    if _is_site(page):
        page.evaluate("document.cookie = 'referee=away'")
    else:
        page.context.route(_ROUTES, lambda route: route.abort())


def referee_back(page):
    """The page is not told: it must find out by asking again."""
    if _is_site(page):
        page.evaluate("document.cookie = 'referee=back'")
    else:
        page.context.unroute(_ROUTES)


@contextmanager
def slow_answer(page, send):
    """Within it, the server has done what `send` asked for, but the page has not heard."""
    page.evaluate(f"() => {{ {(SCRIPTS / 'slow-answers.js').read_text('utf-8')} }}")
    send()
    until(lambda: page.evaluate("heldAnswers"))
    yield
    page.evaluate("window.answerNow?.()")


def double_tap(page, target):
    """Two touches on one spot, as far apart as a finger makes them however busy the machine is."""
    it = page.locator(target).first if isinstance(target, str) else target
    it.tap(trial=True)
    box = it.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session = page.context.new_cdp_session(page)
    page.wait_for_timeout(450)  # or the first would be the second half of an earlier one
    now = page.evaluate("Date.now()") / 1000
    for at, kind in enumerate(["touchStart", "touchEnd"] * 2):
        touches = [point] * (kind == "touchStart")
        touch = {"type": kind, "touchPoints": touches, "timestamp": now + at * 0.05}
        session.send("Input.dispatchTouchEvent", touch)
        page.evaluate("new Promise(requestAnimationFrame)")
    session.detach()


def judge_by(page, rules, **house):
    """Chooses a rule set in the form, and numbers or ticks. With none, the record's own hold."""
    page.click("#rules")
    if not rules:
        return page.click("#judge-by .own")
    page.select_option("#judge-by [name=rules]", rules)
    page.click("#judge-by summary")
    for option, value in house.items():
        field = page.locator(f"#judge-by [name=rule-{option.replace('_', '-')}]")
        field.set_checked(value) if isinstance(value, bool) else field.fill(str(value))
    return page.click("#judge-by .primary")


def cards(page, where):
    return page.locator(f"{where} .card").evaluate_all("all => all.map(card => card.dataset.card)")


def downloaded(page, button):
    with page.expect_download() as waiting:
        page.click(button)
    return waiting.value.path()


def drop(page, where, files):
    """Drops files, given by name as text or bytes, on an element."""
    listed = [[n, list(d.encode() if isinstance(d, str) else d)] for n, d in files.items()]
    script = """(target, files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of files) {
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        }
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.locator(where).evaluate(script, listed)
