"""The share sheet, with a stand-in for the phone's own."""

import pytest
from playwright.sync_api import expect
from support import sample
from support.hosting import SCRIPTS
from support.scorekeeper import Scorekeeper

TYPED = f"{sample('teams')}Bjørn: 9s x ?? # 🂡"


@pytest.fixture(params=["check", "record"])
def sharing(page, request):
    """The Share button of a section, and the text that it should hand over."""
    page.add_init_script(path=SCRIPTS / "share-sheet.js")
    page.reload()
    if request.param == "check":
        page.fill("#text", TYPED)
        return page.locator("#share-text"), TYPED
    keeper = Scorekeeper(page)
    keeper.start()
    keeper.play("3D")
    keeper.checked()
    return page.locator("#share-game"), keeper.text


def share(button, **sheet):
    """Taps the button, and gives what the sheet was handed."""
    button.page.evaluate("sheet => { window.shareSheet = sheet }", sheet)
    button.click()
    return button.page.wait_for_function("() => window.shareSheet.got").json_value()


def test_the_record_is_shared_whole_as_a_file_or_else_as_text(sharing):
    button, text = sharing
    got = share(button, takesFiles=True)
    [file] = got["files"]
    assert (file["text"], file["type"], got["isFromTap"]) == (text, "text/plain", True)
    assert file["name"].endswith(".txt")
    got = share(button, takesFiles=False)
    assert (got["files"], got["text"]) == ([], text)


def test_a_failure_is_shown_and_a_closed_sheet_is_none(page, sharing):
    button, _text = sharing
    share(button, takesFiles=True, error="NotAllowedError")
    expect(page.locator("#trouble")).to_contain_text("could not be shared. Download it instead.")
    share(button, takesFiles=True, error="AbortError")
    expect(page.locator("#trouble")).to_be_hidden()


def test_share_is_not_offered_without_a_sheet(page):
    page.add_init_script("delete Navigator.prototype.share")
    page.reload()
    expect(page.locator("#share-text")).to_be_hidden()
    Scorekeeper(page).start()
    expect(page.locator("#share-game")).to_be_hidden()
