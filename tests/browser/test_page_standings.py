"""Standings keeps its files, and says what it makes of each."""

import pytest
from playwright.sync_api import expect
from support import SAMPLES
from support.browsers import downloaded, drop, judge_by, referee_away, referee_back
from support.spreadsheets import workbook

game = "Players: Anna Berg, Bo Lind\nRound: {}\nRuling {}: wins\n".format


@pytest.fixture
def table(page):
    page.click("nav >> text=Standings")
    return page.locator("#table")


def test_files_and_points_outlast_a_reload_with_no_referee(page, table):
    referee_away(page)
    rows = [["Player 1", "Player 2", "Points 1", "Points 2"], ["Eva", "Finn", 21, 4]]
    drop(page, "#standings", {"cup.xlsx": workbook(("Cup", rows)), "1.casino": game(1, "Anna")})
    page.fill("#points", "3,1,0")
    expect(table).to_contain_text("cannot be reached")
    page.reload()
    expect(page.locator("#files li")).to_have_count(2)
    referee_back(page)
    expect(table).to_contain_text("2 games counted; rules: standard; a win is 3")
    page.click("text=Remove all")
    expect(table).to_be_hidden()
    page.click("#file-notices >> text=Undo")
    expect(table).to_contain_text("2 games counted")


def test_storage_that_refuses_is_told(page, table):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('refused'); }")
    page.reload()
    drop(page, "#standings", {"1.casino": game(1, "Anna")})
    expect(table).to_contain_text("1 game counted")
    expect(page.locator("#file-notices")).to_contain_text("gone from the page after a reload")


def test_a_corrected_file_replaces_itself_but_not_another_game(page, table):
    leader = table.locator(".sides tbody tr >> nth=0")
    drop(page, "#standings", {"club/game.casino": game(1, "Anna")})
    expect(leader).to_contain_text("Anna")
    drop(page, "#standings", {"game (1).casino": game(1, "Bo")})
    expect(leader).to_contain_text("Bo Lind")
    expect(table).to_contain_text("1 game counted")
    drop(page, "#standings", {"game.casino": game(2, "Bo")})
    expect(table).to_contain_text("2 games counted")
    page.click("text=Count both")
    expect(table).to_contain_text("Left out")


def test_a_list_that_is_no_roster_is_not_used_unasked(page, table):
    lists = {"list.csv": "Name;Price\nCoffee;20\n", "pairs.csv": "Anna Berg;Bo Lind\nCy Moe;Di Ås"}
    drop(page, "#standings", {"1.casino": game(1, "Anna"), **lists})
    expect(page.locator("#files")).to_contain_text("can be read in more than one way")
    expect(table).to_contain_text("1 game counted")
    expect(page.locator("#file-notices")).to_contain_text("list.csv is not used as the roster")
    page.click("text=Use it")
    expect(table).to_contain_text("roster: list.csv")


def test_the_first_click_after_typing_the_points_downloads(page, table):
    page.set_input_files("#records", sorted((SAMPLES / "spreadsheets").iterdir()))
    expect(table).to_contain_text("roster: players.csv")
    page.fill("#points", "1,0.5,0")
    assert '1,"Anna Berg"' not in (text := downloaded(page, "text=Nordic").read_text("utf-8"))
    assert '"rank";"name"' in text
    page.fill("#points", "7,1,0")
    assert ",14," in downloaded(page, "text=Download CSV").read_text("utf-8")


def test_a_removed_file_stays_under_the_thumb_and_can_be_put_back(page, table):
    page.set_input_files("#records", sorted((SAMPLES / "tournament").iterdir()))
    expect(table).to_contain_text("8 games counted")
    row = page.locator("#files li", has_text="round1.casino")
    page.locator("#files li").last.scroll_into_view_if_needed()
    before = row.bounding_box()["y"]
    row.locator("button").click()
    expect(table).to_contain_text("5 games counted")
    assert row.bounding_box()["y"] == pytest.approx(before, abs=2)
    page.click("[aria-label='Remove roster.txt']")
    expect(page.locator("#file-notices")).to_contain_text("2 files are removed")
    row.locator("text=Put back").click()
    page.click("#file-notices >> text=Undo")
    expect(table).to_contain_text("8 games counted")
    expect(table).to_contain_text("roster: roster.txt")


def test_chosen_rules_hold_for_these_files_only(page, table):
    short = "Players: Anna, Bo\nResult: Anna 11, Bo 4\n"
    drop(page, "#standings", {"1.casino": short})
    expect(table).to_contain_text("Left out")
    judge_by(page, "standard", target=11)
    expect(table).to_contain_text("1 game counted")
    page.click("text=Remove all")
    expect(table).to_be_hidden()
    page.reload()
    drop(page, "#standings", {"2.casino": short})
    expect(table).to_contain_text("Left out")


def test_the_results_of_another_date_do_not_replace_the_first(page, table):
    results = "Date;Player 1;Player 2;Result\n{};Anna;Bo;21-4\n".format
    drop(page, "#standings", {"results.csv": results("2026-10-01")})
    expect(table).to_contain_text("1 game counted")
    drop(page, "#standings", {"results.csv": results("2026-10-08")})
    expect(table).to_contain_text("2 games counted")
