"""Keeping score move by move, in a real Chromium."""

import re

import pytest
from playwright.sync_api import expect
from support import OPENING, ROOT, sample, simulated, text_of
from support.browsers import cards, downloaded, referee_away, referee_back, slow_answer
from support.scorekeeper import TABLE, Scorekeeper, table_of, taps_of

from casino_notation import parse
from referee import judge
from referee.judging.verdict_json import table_json

HOSTILE = "<img src=x onerror=alert(1)>"
_GRAMMAR = (ROOT / "grammar/casino.lark").read_text("utf-8")
KEYWORDS = re.findall("[a-z]{4,}", " ".join(re.findall(r"\.6: (.*) WORD_END", _GRAMMAR)))


@pytest.fixture
def keeper(page):
    return Scorekeeper(page)


def test_a_whole_deal_is_tapped_in_and_nothing_moves(page, keeper, casino):
    page.set_viewport_size({"width": 390, "height": 720})
    [deal] = judge(parse(sample("sheet-anna"))[0]).deals
    keeper.start(table_of(deal))
    tops = "all => all.map(key => key.getBoundingClientRect().bottom + scrollY)"
    places = set()
    for index, move in enumerate(taps_of(deal)):
        places.add(tuple(page.locator("#undo, #trails, #pack").evaluate_all(tops)))
        if index == 40:
            expect(page.locator("#prompt")).to_contain_text("Last hand")
        keeper.taps = 0
        (keeper.play_offer if index < 16 else keeper.play)(*move)
        assert keeper.taps <= 2 or move[1] == "build"
    assert len(places) == 1 and max(*places) <= 720
    expect(page.locator("#prompt")).to_contain_text("Deal 1: 1-10")
    status, out, _ = casino("check", downloaded(page, "#save-game"))
    assert status == 0 and "deal 1: 1-10\n" in out
    whole = keeper.text
    keeper.tap("#undo")
    expect(page.locator("#prompt")).to_contain_text("move 48")
    referee_away(page)
    keeper.tap("#redo")
    assert keeper.text == whole and whole.endswith("Score: 1-10\n")


def test_moves_tapped_with_the_referee_away_are_kept_and_judged_later(page, keeper):
    referee_away(page)
    keeper.start(players=("Anna", HOSTILE))
    keeper.play("3D", "build", ["6C"], 9)
    keeper.play("8S", "capture", ["7H"])
    page.reload()
    expect(page.locator("#status")).to_contain_text("2 moves are not yet checked")
    assert cards(page, "#open-cards") == ["2S", "KD", "3D", "6C"]
    keeper.play("9S", "capture", ["3D", "6C"])
    moves = "Anna: 3D builds 9 with 6C\nP2: 8S takes 7H\nAnna: 9S takes [9]\n"
    assert downloaded(page, "#save-game").read_text("utf-8").endswith(moves)
    referee_back(page)
    expect(page.locator("#status")).to_contain_text("7♥ is 7, not 8")
    keeper.rule("stands")
    keeper.tap("#missed")
    assert keeper.text.endswith(f"{moves}Ruling: move 2 stands\nP2: ?\n")
    expect(page.locator("#alerts")).to_be_hidden()
    expect(page.locator("main img")).to_have_count(0)


def test_play_past_the_end_of_the_game_is_kept(page, keeper):
    [deal] = judge(parse(sample("sheet-anna"))[0]).deals
    keeper.resume(text_of("Rules: target=5"))
    referee_away(page)
    keeper.deal(table_of(deal))
    for move in taps_of(deal):
        keeper.play(*move)
    expect(page.locator("#totals b")).to_have_text(["?", "?"])
    keeper.deal(TABLE)
    keeper.play("4D")
    referee_back(page)
    expect(page.locator("#status")).to_contain_text("is kept, but does not count")
    assert keeper.text.endswith("1-10\n\nDeal 2\nDealer: Anna\nTable: 7H 2S KD 6C\nBjørn: 4D\n")
    keeper.tap("#set-aside")
    verdict = keeper.checked()
    assert (verdict.status, verdict.winner) == ("valid", 1) and "# Bjørn: 4D" in keeper.text


def test_undo_takes_the_selection_first_and_remembers_the_dealer(page, keeper):
    keeper.start([])
    page.select_option("#dealer", "0")
    keeper.deal(TABLE)
    keeper.play("4D")
    text = keeper.text
    keeper.tap('#pack [data-card="5D"]')
    keeper.tap("#undo")
    assert keeper.text == text
    keeper.tap("#undo")
    keeper.tap("#undo")
    keeper.deal(TABLE)
    expect(page.locator("#prompt")).to_contain_text("Bjørn to play")


def test_a_move_out_of_turn(page, keeper):
    keeper.start()
    keeper.play("4D")
    keeper.tap("#turn")
    keeper.play("5D")
    assert keeper.text.endswith("Anna: 4D\nAnna: 5D\n") and keeper.checked().status == "invalid"
    page.click("text=Rule on it")
    page.fill("#ruling [name=reason]", "both agreed")
    page.reload()
    page.click("text=Rule on it")
    keeper.tap("text=Write it")
    assert keeper.text.endswith("stands, both agreed\n")
    for card in "8D", "9D", "10D", "JD", "QD", "QS", "QH":
        keeper.play(card)
    assert keeper.checked().status == "valid"


def test_a_ruling_goes_under_its_own_deal(page, keeper):
    keeper.resume(text_of(f"{OPENING} / 8S takes 7H" + " / ?" * 47 + " / Score: 7-4"))
    keeper.rule("void")
    expect(page.locator("#ruling [name=deal]:invalid")).to_be_visible()
    page.select_option("#ruling [name=deal]", "next")
    keeper.tap("text=Write it")
    keeper.deal(TABLE)
    keeper.play("4D")
    page.click("text=Rule on it")
    keeper.tap("text=Write it")
    assert "7-4\nRuling: move 1 stands\n\nDeal 2\nRuling: void\n\nDeal 2\n" in keeper.text
    verdict = keeper.checked()
    assert (verdict.status, verdict.totals) == ("unverified", (7, 4))


def test_the_recorder_rules_a_score(page, keeper):
    keeper.start()
    for bad in ("7", ""), ("7", "-1"), ("7", "1.5"):
        keeper.rule("score", bad)
        expect(page.locator("#ruling [name=points]:invalid")).to_be_visible()
        page.click("#ruling .close")
    keeper.rule("score", ("7", "4"))
    keeper.rule("score", ("2", "9"), deal="next")
    expect(page.locator("#totals b")).to_have_text(["9", "13"])
    keeper.tap("#undo")
    assert keeper.text.endswith("6C\nRuling: score 7-4\n")


def test_a_double_forfeit_and_a_ruling_too_many(page, keeper):
    keeper.start([])
    keeper.rule("loses", player="Anna")
    assert keeper.checked().winner == 1
    keeper.rule("loses", player="Bjørn")
    verdict, text = keeper.checked(), keeper.text
    assert (verdict.finished, verdict.winner) == (True, None) and verdict.status != "invalid"
    keeper.rule("draw")
    expect(page.locator("#status")).to_contain_text("The game has ended already")
    keeper.tap("#undo")
    assert keeper.text == text


def test_typed_changes_outlast_taps_and_a_reload(page, keeper):
    keeper.start()
    page.click("#editing summary")
    text = keeper.text
    page.fill("#so-far", "")
    keeper.tap("#save-edits")
    expect(page.locator("#edits-said")).to_contain_text("cannot be saved")
    page.fill("#so-far", text.replace("6C", "6H"))
    keeper.play("4D")
    page.reload()
    page.click("#editing summary")
    keeper.tap("#save-edits")
    assert keeper.text.endswith("6H\nAnna: 4D\n")
    keeper.tap("#undo")
    assert keeper.text == f"{text}Anna: 4D\n"


def test_two_tabs_keep_one_record(page, keeper):
    keeper.start()
    second = page.context.new_page()
    second.goto(page.url)
    expect(second.locator("#prompt")).to_contain_text("Anna to play")
    Scorekeeper(second).play("4D")
    expect(page.locator("#prompt")).to_contain_text("Bjørn to play")
    keeper.play("5D")
    expect(second.locator("#last-line")).to_have_text("Bjørn: 5D")


def test_a_freely_typed_file_goes_on_with_the_referee_away(page, keeper):
    keeper.resume(text_of("Cards: scandinavian / Deal 1 / Table: 7H 2S KR 6K / 3R+6K=9"))
    keeper.play("KS", "capture", ["KD"])
    keeper.checked()
    referee_away(page)
    keeper.tap("#undo")
    assert cards(page, "#open-cards") == ["2S", "7H", "KD", "3D", "6C"]
    keeper.play("QD")
    assert keeper.text.endswith("=9\nBjørn: DR\n")


def test_a_link_opens_the_record(page, keeper):
    keeper.start()
    page.click("#link-game")
    expect(page.locator("#game-link")).to_be_visible()
    assert "#check/shared/" in page.input_value("#game-link-text")


@pytest.mark.parametrize(("rules", "players"), [("danish, target=6", 4), ("royal, target=6", 3)])
def test_the_page_follows_a_game_as_the_referee_does(page, rules, players):
    text = simulated(5, rules, players)
    lines = text.splitlines(keepends=True)
    deals = judge(parse(text)[0]).deals
    moments = [
        (entry.line - 1, state)
        for deal in deals
        for entry, state in zip(deal.record.moves, deal.replay.states, strict=False)
    ]
    found = page.evaluate(
        """async texts => {
            const { positionOf } = await import("./static/notation/position.js");
            const { playOf } = await import("./static/notation/table.js");
            return texts.map(text => playOf(positionOf(text)));
        }""",
        ["".join(lines[:count]) for count, _ in moments],
    )
    for play, (_, state) in zip(found, moments, strict=True):
        table = table_json(state.table)
        assert (play["table"]["loose"], play["made"]) == (table["loose"], state.moves_made)
        assert [(b["value"], b["cards"]) for b in play["table"]["builds"]] == [
            (b["value"], b["cards"]) for b in table["builds"]
        ]
        assert play["turn"] == state.turn or not state.moves_made


def test_the_referee_knows_each_label_that_the_page_writes(page):
    tables = [[word.title(), f"{word} Berg", "Bo"] for word in KEYWORDS]
    tables += [["Anna Berg", "Anna Lind", "Eva Anna"], ["P2", "P1"], ["Åse", "ÅSE Li", "As", "X"]]
    tables += [['Bo "B" Ek', "Li, Jr.", "A & B", "#1"], ["7H", "Jo-Ann", "Jo", "李"]]
    texts = page.evaluate(
        """async tables => {
            const { textOf } = await import("./static/notation/lines.js");
            const { headerLines, labelOf } = await import("./static/notation/spelling.js");
            const { positionOf } = await import("./static/notation/position.js");
            return tables.map(players => {
                const header = headerLines({ players });
                const position = positionOf(textOf(header));
                const moves = players.map((_, seat) => `${labelOf(position, seat)}: ?`);
                return [position.players, textOf([...header, "Deal 1", ...moves])];
            });
        }""",
        tables,
    )
    for players, (read, text) in zip(tables, texts, strict=True):
        [game] = parse(text)
        assert list(game.players) == read == players
        assert [entry.seat for entry in game.deals[0].entries] == list(range(len(players))), text


def test_a_half_typed_ruling_outlasts_a_reload_but_not_cancel(page, keeper):
    keeper.start()
    page.click("#more")
    page.select_option("#ruling [name=what]", "points")
    page.select_option("#ruling [name=player]", "1")
    page.fill("#ruling [name=reason]", "looked at the pack")
    page.reload()
    page.click("#more")
    page.click("#ruling .primary")
    expect(page.locator("#so-far")).to_have_value(re.compile("Bjørn: -1, looked at the pack"))
    page.click("#more")
    page.fill("#ruling [name=text]", "never mind")
    page.click("#ruling .close")
    page.click("#more")
    expect(page.locator("#ruling [name=text]")).to_have_value("")


def test_a_file_that_is_read_late_takes_nobody_from_their_game(page, keeper):
    keeper.start()
    game = page.url
    page.click("nav >> text=Keep score")
    file = {"name": "a.casino", "mimeType": "text/plain", "buffer": b"Players: Eva, Finn\n"}
    with slow_answer(page, lambda: page.set_input_files("#continue", file)):
        page.click("#kept a")
    page.wait_for_function("() => JSON.stringify(localStorage).includes('Eva, Finn')")
    assert page.url == game
    page.click("nav >> text=Keep score")
    expect(page.locator("#kept li")).to_have_count(2)
