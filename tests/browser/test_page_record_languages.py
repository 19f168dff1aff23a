"""The recorder reads and writes a record in the game's own language, in a real Chromium."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from support import serving, simulated
from support.browsers import PHONE, cards, referee_away, referee_back, watched
from support.pseudo import catalogues_in
from support.scorekeeper import TABLE, Scorekeeper, table_of, taps_of
from support.served_events import new_event, phone_at, serving_event
from test_page_depths import count, enter

from casino_notation import parse, to_text
from casino_notation.text.words import LANGUAGES, vocabulary
from casino_notation.text.writer import translated
from referee import judge
from referee.board.recording import Recording
from referee.web.recorder.position import position_json
from tools import catalogues

NORDIC = LANGUAGES[1:]


@pytest.fixture
def speaking(browser, transport, tmp_path):
    """Opens the page in a language whose catalogue is empty, so that only the record changes."""
    for code in NORDIC:
        catalogues.write(catalogues.po_path(tmp_path, code), catalogues.empty(code))

    @contextmanager
    def keeper_of(code):
        with watched(browser.new_context(viewport=PHONE, locale=code)) as context:
            page = context.new_page()
            page.goto(f"http://127.0.0.1:{port}/#record")
            expect(page.locator("html")).to_have_attribute("lang", code)
            expect(page.locator("[name=rule-target]")).to_be_attached()
            yield Scorekeeper(page)

    with catalogues_in(tmp_path), serving() as port:
        yield keeper_of


def in_language(text, language):
    return to_text([translated(parse(text)[0], language)])


def positions(page, texts):
    return page.evaluate(
        """async texts => {
            const { positionOf } = await import("./static/notation/position.js");
            return texts.map(text => positionOf(text));
        }""",
        texts,
    )


def test_a_game_in_norwegian_at_three_depths_with_the_referee_away(speaking):
    [deal, *_] = judge(parse(simulated(3, "norwegian"))[0]).deals
    with speaking("nb") as keeper:
        page = keeper.page
        referee_away(page)
        page.select_option("#new-game [name=rules]", "norwegian")
        page.click("#house-count")
        page.fill("[name=rule-target]", "40")
        keeper.start(table_of(deal))
        header = [
            "Parti",
            "Spillere: Anna, Bjørn",
            "Regler: norsk, target=40",
            "Kort: skandinavisk",
        ]
        assert keeper.text.splitlines()[:4] == header
        expect(page.locator("#totals b")).to_have_text(["0", "0"])
        faces = [page.text_content(f'#pack [data-card="{rank}S"]')[:-2] for rank in "AJQK"]
        assert faces == ["E", "Kn", "D", "K"]
        moves = list(taps_of(deal))
        for move in moves[:9]:
            keeper.play(*move)
        keeper.rule("back")
        page.reload()
        expect(page.locator("#status")).to_contain_text("9 moves are not yet checked")
        for move in moves[8:]:
            keeper.play(*move)
        keeper.tap("#depths [value=deals]")
        count(keeper, "27", "7", last=0)
        keeper.tap("#depths [value=result]")
        enter(keeper, 4, 8)
        keeper.rule("points", player="1")
        referee_back(page)
        verdict = keeper.checked()
        assert [finding.message for finding in verdict.findings if finding.severity != "note"] == []
        assert (verdict.game.language, verdict.game.alphabet) == ("nb", "scandinavian")
        assert [each.basis for each in verdict.deals][:2] == ["moves", "piles"]
        assert verdict.deals[0].points == deal.points
        lines = keeper.text.splitlines()
        assert "Bunke Anna: 27 kort, 7 spar, 10R ES EH, sisten" in lines
        assert {"Avgjørelse: tilbake 1", "Poeng: 4-8", "Avgjørelse Bjørn: -1"} <= set(lines)
        assert sum(line.startswith("Poeng: ") for line in lines) == 3
        expect(page.locator("#totals b")).to_have_text(list(map(str, verdict.totals)))


@pytest.mark.parametrize("language", NORDIC)
def test_a_new_game_is_read_in_the_language_that_the_page_speaks(speaking, language):
    with speaking(language) as keeper:
        keeper.start([], depth="result")
        assert keeper.checked().game.language == language
        enter(keeper, 21, 14)
        verdict = keeper.checked()
        assert (verdict.game.language, verdict.totals, verdict.winner) == (language, (21, 14), 0)
        assert verdict.game.alphabet == ("english" if language == "fi" else "scandinavian")
        result = vocabulary()["heads"]["result"][language][0]
        assert f"{result}: Anna 21, Bjørn 14" in keeper.text.splitlines()


def test_a_stored_english_game_stays_english(speaking):
    with speaking("nb") as keeper:
        page = keeper.page
        text = "Game\nPlayers: Anna, Bo\n\nDeal 1\nTable: 7H 2S KD 6C\n"
        keeper.resume(text)
        page.evaluate(
            """() => {
                const key = Object.keys(localStorage).find(key => key.startsWith("casino.advice."));
                const { spoken, position: { language, ...position }, ...advice } =
                    JSON.parse(localStorage[key]);
                localStorage[key] = JSON.stringify({ ...advice, position });
            }"""
        )
        referee_away(page)
        page.reload()
        keeper.play("KS", "capture", ["KD"])
        keeper.rule("void")
        assert keeper.text == f"{text}Anna: KS takes KD\nRuling: void\n"


@pytest.mark.parametrize("language", ["nb", "fi"])
def test_a_continued_file_is_undone_and_goes_on_in_its_language(page, language):
    whole = in_language(simulated(5, "norwegian, target=6"), language)
    [*_, deal] = judge(parse(whole)[0]).deals
    keeper = Scorekeeper(page)
    referee_away(page)
    page.click("nav >> text=Keep score")
    file = {"name": "game.casino", "mimeType": "text/plain", "buffer": whole.encode()}
    page.set_input_files("#continue", file)
    expect(page.locator("#recorder")).to_have_attribute("data-phase", "over")
    for _ in range(6):
        keeper.tap("#undo")
    assert keeper.text.splitlines() == whole.splitlines()[: deal.record.moves[-7].line]
    for move in list(taps_of(deal))[-6:]:
        keeper.play(*move)
    referee_back(page)
    verdict = keeper.checked()
    assert verdict.findings == ()
    assert keeper.text.splitlines()[-3:] == whole.splitlines()[-3:]
    assert "takes" not in keeper.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_reads_a_game_as_the_referee_does(page, language):
    texts = []
    for rules, players in [("danish, target=6", 4), ("royal, target=6", 3)]:
        english = simulated(5, rules, players)
        for text in english, english.replace("\nDeal 1", "Cards: english\n\nDeal 1"):
            [game] = parse(in_language(text, language))
            lines = to_text([game]).splitlines(keepends=True)
            texts += ["".join(lines[:cut]).rstrip() + "\n" for cut in range(9, len(lines), 11)]
    endings = ["Ruling: back 2", "Ruling: void", "Ruling: score 7-4-0", "Ruling P1: wins, late"]
    start = "".join(simulated(5, "royal", 3).splitlines(keepends=True)[:20])
    texts += [in_language(f"{start}{ending}\n", language) for ending in endings]
    for text, found in zip(texts, positions(page, texts), strict=True):
        wanted = json.loads(json.dumps(position_json(Recording(text))))
        for name in "language", "alphabet", "players", "sides", "tags", "lines", "unread":
            assert found[name] == wanted[name], (name, text)
        for mine, its in zip(found["deals"], wanted["deals"], strict=True):
            assert [mine[key] for key in ("number", "table", "void")] == [
                its[key] for key in ("number", "table", "void")
            ], text
        if wanted["deals"][-1]["void"]:  # the referee replays none of its moves
            continue
        moves = [move | {"cards": set(move["cards"])} for move in found["deals"][-1]["moves"]]
        assert moves == [m | {"cards": set(m["cards"])} for m in wanted["deals"][-1]["moves"]], text


def test_no_name_is_mistaken_for_a_keyword(page):
    names = [
        (word, language)
        for section in ("heads", "moves", "suits", "typed")
        for by_language in vocabulary()[section].values()
        for language, words in by_language.items()
        for word in words
    ]
    texts = page.evaluate(
        """async names => {
            const { textOf } = await import("./static/notation/lines.js");
            const notation = await import("./static/notation/spelling.js");
            const { positionOf } = await import("./static/notation/position.js");
            return names.map(([name, language]) => {
                const tags = { rules: "royal", event: "Cup", round: "1", date: "2026-01-02" };
                const header = notation.headerLines({ players: [name, "Bo"], language, ...tags });
                const position = positionOf(textOf(header));
                return textOf([
                    ...header,
                    ...notation.dealLines(position, 1),
                    ...notation.tableLines(position, 1, ["7H", "2S", "KD", "6C"]),
                    ...notation.moveLines(position, { turn: 0 }, "4S"),
                    notation.noteLine(position, "late"),
                    notation.rulingLine(position, { action: "points", seat: 0, award: 1 }),
                    ...notation.resultLines(position, [21, 3], { winner: 0, stopped: true }),
                ]);
            });
        }""",
        names,
    )
    for (name, _), text, position in zip(names, texts, positions(page, texts), strict=True):
        [game] = parse(text)
        assert (game.players, game.findings) == ((name, "Bo"), ()), text
        kinds = [entry.statement.kind for entry in game.deals[0].entries]
        assert kinds[:3] == ["dealer", "table", "trail"] and len(kinds) == 8, text
        assert (position["unread"], len(position["deals"][0]["moves"])) == (0, 1), text


def test_a_name_beats_a_nordic_keyword(page):
    text = "Players: Jako, Bord Ek\nDeal 1\nTable: 7H 2S KD 6C\nJako: 4D\nBord: 5D\n"
    [position] = positions(page, [text])
    [deal] = position["deals"]
    assert (position["language"], deal["table"]) == ("en", TABLE)
    assert [(move["seat"], move["card"]) for move in deal["moves"]] == [(0, "4D"), (1, "5D")]


def test_a_card_of_two_meanings_brings_the_cards_tag(page):
    keeper = Scorekeeper(page)
    keeper.resume("Spillere: Anna og Bo\nRunde: 2\nGiv 1\n")
    referee_away(page)
    keeper.deal(["7H", "2S", "KS", "6H"])
    assert "Kort" not in keeper.text
    keeper.play("KD")
    assert keeper.text.startswith("Spillere: Anna og Bo\nKort: engelsk\nRunde: 2\n")
    expect(page.locator("#turn")).to_contain_text("Bo to play")
    referee_back(page)
    assert [f.message for f in keeper.checked().findings if f.severity != "note"] == []
    keeper.tap("#undo")
    assert "Kort" not in keeper.text


def test_undoing_the_only_scandinavian_card_keeps_the_alphabet(page):
    keeper = Scorekeeper(page)
    keeper.resume("Spillere: Anna, Bo\nGiv 1\nBord: 7H 2S KD 6H\nAnna: 4R\n")
    assert "QC" in cards(page, "#open-cards")
    keeper.tap("#undo")
    assert keeper.text == "Spillere: Anna, Bo\nKort: skandinavisk\nGiv 1\nBord: 7H 2S KD 6H\n"
    assert cards(page, "#open-cards") == ["2S", "6H", "7H", "QC"]


def test_a_board_goes_on_in_its_pairings_language_and_breaks_no_name(browser, transport, tmp_path):
    names = ("Kristoffer Berg", "Aleksandra Dahl", "Maximiliane Ek", "Ragnhildur Falk")
    new_event(tmp_path / "club", names, seats=4, language="sv")
    with serving_event(tmp_path / "club") as hall, phone_at(browser, hall.address) as phone:
        phone.join(hall.code())
        phone.deal(["7H", "2S", "KD", "6H"])
        phone.play("KS", "capture", ["KD"])
        phone.shows("recorded")
        verdict = judge(parse(hall.text())[0])
        assert (verdict.game.language, verdict.status) == ("sv", "valid")
        assert "warning" not in [finding.severity for finding in verdict.findings]
        assert ": KS tar K" in hall.text()
        are_whole = phone.page.locator("#totals i").evaluate_all(
            """all => all.map(name => name.scrollWidth <= name.clientWidth
                && name.clientHeight < 1.5 * parseFloat(getComputedStyle(name).fontSize))"""
        )
        assert are_whole == [True] * 4
