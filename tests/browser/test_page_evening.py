"""A whole evening: a director, several phones and a projector, against a server that is killed."""

import re
import socket
import subprocess
import sys
import zipfile
from collections import Counter
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from support import ROOT
from support.browsers import watched
from support.director import LAPTOP, Director
from support.events import PLAYERS
from support.scorekeeper import table_of, taps_of
from support.served_events import phone_at

from referee import judge
from referee.board.simulate import simulate_game
from referee.judging.rules_tag import read_rules


class Laptop:
    """`casino serve --event` as a process of its own, which always comes back on the same port."""

    def __init__(self, folder):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.address, self.log = f"http://127.0.0.1:{port}/", ""
        self.command = [
            sys.executable,
            "-m",
            "referee",
            "serve",
            f"--port={port}",
            "--event",
            folder,
        ]

    def start(self):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(self.command, cwd=ROOT, encoding="utf-8", **pipes)
        said = "".join(iter(self.process.stdout.readline, "Ctrl-C stops it.\n"))
        self.key = re.search("#director/(.*)", said)[1]

    def kill(self):
        self.process.kill()
        self.log += self.process.communicate()[0]


@pytest.fixture
def laptop(tmp_path):
    laptop = Laptop(tmp_path / "cup")
    laptop.start()
    yield laptop
    laptop.kill()
    assert laptop.log == ""


class Tally:
    """The test's own count: games, match points, points for and points against."""

    def __init__(self):
        self.rows, self.met = {}, Counter()

    def add(self, sides, points=(0, 0), winner=None):
        self.met[frozenset(sides)] += 1
        winner = winner or sides[points.index(max(points))]
        for side, own in zip(sides, points, strict=False):
            game = 1, 2 * (side == winner), own, sum(points) - own
            self.rows[side] = tuple(map(sum, zip(self.rows.get(side, (0,) * 4), game, strict=True)))


def test_an_evening(browser, laptop, tmp_path):
    tally = Tally()
    with ExitStack() as stack:
        desk = stack.enter_context(watched(browser.new_context(viewport=LAPTOP)))
        director = Director(desk.new_page(), laptop.address, laptop.key)
        wall = stack.enter_context(watched(browser.new_context(viewport=LAPTOP))).new_page()
        phones = [stack.enter_context(phone_at(browser, laptop.address)) for _ in range(3)]
        director.set_up(PLAYERS, 3)
        wall.goto(laptop.address)

        def hand_in(phone, board, points):
            phone.join(director.code(board), "result")
            phone.enter(*points)

        # Round 1: a deal is tapped through a dropped network and a killed server.
        boards, phone = director.pair(1), phones[0]
        game = judge(simulate_game(read_rules("standard"), boards[1], "1"))
        taps = list(taps_of(game.deals[0]))
        hand_in(phones[1], 2, (21, 8)), phones[1].shows("counts")
        phones[2].join(director.code(3), "result")
        phone.join(director.code(1))
        phone.deal(table_of(game.deals[0]))
        for number, tap in enumerate(taps):
            if number in (10, 20):
                phone.page.context.set_offline(number == 10)
            if number == 30:
                phone.shows("recorded")
                expect(wall.locator("#event")).to_contain_text(boards[2][0])
                assert not re.search("[♠♥♦♣]", wall.locator("#event").text_content())
                laptop.kill()
                assert (tmp_path / "cup/round-1/board-1.casino").read_text("utf-8") == phone.text
                phones[2].enter(12, 22), phones[2].shows("away")
            phone.play(*tap)
        phone.shows("away")
        laptop.start()
        phone.checked(), phone.tap("#depths [value=result]")
        for deal in game.deals[1:]:
            phone.enter(*deal.points), phone.checked()
        phone.shows("counts"), phones[2].shows("counts")
        for board, points in (1, game.totals), (2, (21, 8)), (3, (12, 22)), (4, (0,)):
            tally.add(boards[board], points)

        # Round 2: two phones give two results, a slip comes on paper, and a player goes home.
        boards = director.pair(2)
        hand_in(phones[0], 1, (21, 19)), phones[0].shows("counts")
        hand_in(phones[1], 1, (19, 21)), phones[1].shows("in-doubt")
        director.enter_result(2, (23, 10))
        director.rule(3, "no-show", boards[3][0])
        director.withdraw(boards[3][0])
        gone = boards[3][0]
        director.tab("Round")
        expect(director.row(1)).to_contain_text("Another sheet gives another result")
        with desk.expect_page() as report:
            director.row(1).get_by_role("link", name="Arbiter's report").click()
        expect(report.value.locator("body")).to_contain_text("Signature")
        director.decide(1, "Use this sheet")
        phones[1].shows("counts")
        tally.add(boards[1], (19, 21)), tally.add(boards[2], (23, 10))
        tally.add(boards[3], winner=boards[3][1]), tally.add(boards[4], (0,))

        boards = director.pair(3)
        assert len(boards) == 3 and not any(gone in sides for sides in boards.values())
        for (board, sides), phone in zip(boards.items(), phones, strict=True):
            hand_in(phone, board, (20 + board, board)), phone.shows("counts")
            tally.add(sides, (20 + board, board))
        director.close_round(3)
        with zipfile.ZipFile(director.download_site()) as site:
            site.extractall(tmp_path / "site")

    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "site/index.html").as_uri())
        script = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()))"
        rows = page.locator("table").first.locator("tbody tr").evaluate_all(script)
    published = {row[1].split(" *")[0]: tuple(int(row[at]) for at in (2, 6, 7, 8)) for row in rows}
    assert published == tally.rows and set(tally.met.values()) == {1}
    assert [int(row[6]) for row in rows] == sorted(
        (row[1] for row in tally.rows.values()), reverse=True
    )
