"""The page, in a real Chromium. Without one these are skipped, except in CI."""

from playwright.sync_api import expect
from support import OPENING, SAMPLES, sample, text_of
from support.browsers import cards, downloaded, on_both

from casino_notation import parse, read_games, to_dict

HOSTILE = "<img src=x onerror=alert(1)>"

pytestmark = on_both


def test_a_finding_leads_to_its_table(page):
    page.select_option("#sample", "false-build")
    expect(page.locator("#verdict h2")).to_contain_text("Anna built 9 but held no nine")
    page.click(".finding")
    assert cards(page, "#felt .open-cards") == ["2S", "7H", "KD", "3D", "6C"]
    expect(page.locator("#felt .build .card.lit")).to_have_count(2)
    assert cards(page, '[aria-label="Anna\'s hand"]') == ["2H", "4C", "7S"]
    expect(page.locator(".mark.flagged .number")).to_have_text("7")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#caption")).to_have_text("Move 2. Bjørn takes K♦ with K♠")
    page.click("#text", position={"x": 30, "y": 22 * 10 + 10})
    expect(page.locator("#caption")).to_contain_text("Move 5.")


def test_a_point_on_the_sheet_leads_to_its_move(page):
    page.select_option("#sample", "miscount")
    page.click("text=10♦, move 34")
    expect(page.locator("#caption")).to_contain_text("Move 34.")
    expect(page.locator("#felt .card.lit")).to_have_attribute("data-card", "10D")
    [game] = read_games(downloaded(page, "#save-json"))
    assert to_dict([game]) == to_dict(parse(sample("miscount")))


def test_a_name_is_only_text(page):
    page.fill(
        "#text",
        text_of(f"Players: {HOSTILE}, Bo / {OPENING} / 8S takes 7H # {HOSTILE} / Ruling P1: wins"),
    )
    expect(page.locator("#verdict")).to_contain_text(HOSTILE)
    expect(page.locator("#report")).to_contain_text(HOSTILE)
    expect(page.locator("main img")).to_have_count(0)


def test_a_second_sheet_and_a_repair(page, record):
    page.set_input_files("#open", record(sample("sheet-bjorn").encode("utf-16")))
    page.click("#second summary")
    page.fill("#other", sample("sheet-anna"))
    expect(page.locator("#report")).to_contain_text("Deal 1, move 24")
    expect(page.locator(".diff ins").first).to_have_text("+ B: 6H x 5H+AS")
    page.click("text=Apply to the record")
    expect(page.locator("#verdict .badge")).to_have_text("valid")


def test_a_file_of_many_games_gives_a_list(page):
    page.set_input_files("#open", SAMPLES / "tournament/round2.casino")
    page.click("#games button >> nth=1")
    expect(page.locator("#verdict h2")).to_contain_text("Eva Gran wins")


def test_scoring_from_piles(page):
    page.click("#piles-open")
    for side, (size, spades) in enumerate([("27", "6"), ("25", "7")]):
        page.locator("[name=card_count]").nth(side).fill(size)
        page.locator("[name=spade_count]").nth(side).fill(spades)
    for card in "10D", "AH", "AS", "2S", "AD", "AC":
        page.select_option(f'#piles [name="{card}"]', "0" if card in ("10D", "AH", "AS") else "1")
    page.click("text=Score it")
    expect(page.locator("#verdict h2")).to_contain_text("7-4")


def test_standings_from_files(page):
    page.click("nav >> text=Standings")
    page.set_input_files("#records", sorted((SAMPLES / "tournament").iterdir()))
    expect(page.locator(".ranking tbody tr").first.locator("td")).to_have_text(
        ["1", "Anna Berg", "3", "3", "0", "0", "6", "42", "24", ""]
    )
    assert "Cross-table" in downloaded(page, "text=Download HTML").read_text("utf-8")


def test_each_file_is_read_by_itself_and_the_others_are_named(page, record):
    game = "Players: Anna Berg, Bo Lind\nRound: {}\nRuling Anna: wins\n".format
    files = [
        record(game(1), "one"),
        record(f"Club night\n{game(2)}".encode("utf-16"), "two.txt"),
        record("Anna Berg = AB\nBo Lind\n", "members.txt"),
        record(b"\xff\xd8\xff" + bytes(9 << 20), "sheet.jpg"),
    ]
    page.set_input_files("#open", files)
    expect(page.locator("#games button.valid")).to_have_count(2)
    expect(page.locator("#verdict")).to_contain_text("Passed over sheet.jpg")
    page.click("nav a[href='#standings']")
    page.set_input_files("#records", files)
    expect(page.locator("#table")).to_contain_text("2 games counted")
    expect(page.locator("#files")).to_contain_text("Roster: members.txt")
    expect(page.locator("#files")).to_contain_text("Passed over sheet.jpg")
