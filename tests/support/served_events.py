"""An event that is served from a folder, and phones that keep score at its boards."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from referee.club.event import founding, rounds
from referee.club.event.boards import board_of
from referee.club.event.codes import board_codes, director_key
from referee.club.event.folder import Event
from support import serving
from support.browsers import PHONE, watched
from support.scorekeeper import Scorekeeper

PLAYERS = ("Anna Berg", "Bjørn Dahl", "Carl Ek", "Dina Falk")
HAND_INS = re.compile("/v1/event/")


def new_event(folder, players=PLAYERS, **settings):
    """An event with its first round paired."""
    folder.mkdir(exist_ok=True)
    event = Event(folder)
    given = {"name": "Club night", "rounds": 3, "seed": 1} | settings
    founding.set_up(event, "\n".join(players).encode(), given)
    rounds.pair_next(event)
    return event


class Hall:
    """An event's folder and the address that it is served on, by this process or another."""

    def __init__(self, folder, address):
        self.event, self.address = Event(folder), address

    @property
    def key(self):
        return director_key(self.event)

    def code(self, board=1, round=1):
        return board_codes(self.event, round, [board])[board]

    def board(self, board=1, round=1):
        return board_of(self.event, round, board)

    def text(self, board=1, round=1):
        return self.event.board_path(round, board).read_text("utf-8")

    def amend(self, amendment, *values, board=1, round=1):
        """One of `referee.event.amending`, as the director's screen does it."""
        with self.event.locked():
            amendment(self.board(board, round), *values)


@contextmanager
def serving_event(folder, port=0):
    """The real server on loopback, in a thread. Yields its `Hall`."""
    with serving(port, folder) as bound:
        yield Hall(folder, f"http://127.0.0.1:{bound}/")


class Phone(Scorekeeper):
    def __init__(self, page, address):
        super().__init__(page)
        self.address = address

    def scan(self, code):
        self.page.goto(f"{self.address}#table/{code}")

    def type_code(self, code):
        if not self.page.locator("#join-code").is_visible():
            self.page.goto(f"{self.address}#record")
        self.page.fill("#join-code", code)
        self.page.click("#join-open")

    def choose(self, depth="moves", how="pairing"):
        """`how` is pairing (a new sheet), record (the director's) or move (a game begun here)."""
        self.page.click(f"#join-depth [value={depth}]")
        self.page.click(f"#join-{how}")
        expect(self.page.locator("#recorder")).to_be_visible()

    def join(self, code, depth="moves", how="pairing"):
        self.scan(code)
        self.choose(depth, how)

    def enter(self, *points):
        """A result or a deal's points, in the order of the seats."""
        for side, number in enumerate(points):
            self.page.fill(f"#count [name=points-{side}]", str(number))
        self.tap("#count button")

    def shows(self, state):
        """Waits for a state of the hand-in, as `hand-in/words.js` names them."""
        expect(self.page.locator("#handed")).to_have_attribute("data-state", state)

    def take_the_directors_record(self):
        self.page.click("#handed")
        self.page.click("#hand-in-take")

    def another_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url)
        return Phone(page, self.address)


@contextmanager
def phone_at(browser, address, **options):
    """A phone with empty storage. A script error on it fails the test."""
    with watched(browser.new_context(**{"viewport": PHONE} | options)) as context:
        yield Phone(context.new_page(), address)
