"""An event in a temporary folder, with its service, for the tests that need no browser."""

import re
from html import unescape

from casino_notation import to_text
from referee.board.simulate import simulate_game
from referee.club.event.codes import board_codes, director_key
from referee.club.event.folder import Event
from referee.club.event.founding import set_up
from referee.club.event.rounds import pair_next
from referee.judging.rules_tag import read_rules
from referee.saving.archives import unzipped
from referee.web import create_app

PLAYERS = ["Anna Berg", "Bjørn Dahl", "Carl Eng", "Dina Foss", "Eva Gran", "Finn Holm", "Gro Li"]


class Cup:
    def __init__(self, folder, players=PLAYERS[:4], **settings):
        self.folder, self.event = folder, Event(folder)
        set_up(self.event, "\n".join(players).encode(), {"rounds": 3, "seed": 1} | settings)
        pair_next(self.event)
        self.client = create_app(event=folder).test_client()
        self.pairing = self.text()

    def text(self, board=1, round=1):
        return self.event.board_path(round, board).read_text("utf-8")

    def code(self, board=1, round=1):
        return board_codes(self.event, round, [board])[board]

    def game(self, seed=1, board=1, rules="standard"):
        """Each text that a table would send while it plays a whole game."""
        record = self.event.record(1, board)
        game = simulate_game(read_rules(rules), list(record.game.players), str(seed))
        lines = to_text([game]).split("\nDeal 1\n", 1)[1].splitlines(keepends=True)
        return [f"{record.pairing}Deal 1\n{''.join(lines[:n])}" for n in range(1, len(lines) + 1)]

    def put(self, text, sheet=None, revision=None, board=1, round=1, code=None):
        return self.client.put(
            f"/v1/event/rounds/{round}/boards/{board}",
            data=text,
            query_string={} if sheet is None else {"sheet": sheet, "revision": revision},
            headers={"Authorization": f"Bearer {code or self.code(board, round)}"},
        )

    def director(self, path="", **body):
        return self.client.open(
            f"/ui/event/director{path}",
            method="POST" if body else "GET",
            json=body or None,
            headers={"Authorization": f"Bearer {director_key(self.event)}"},
        )

    def board(self, board=1, round=1):
        return self.director(f"/rounds/{round}/boards/{board}").json

    def amend(self, what, board=1, round=1, **body):
        token = self.board(board, round)["token"]
        return self.director(f"/rounds/{round}/boards/{board}/{what}", token=token, **body)

    def notices(self, board=1):
        return [notice["kind"] for notice in self.board(board)["notices"]]

    def kept(self, board=1):
        versions = self.event.versions_path(1, board).glob("[!.]*")
        return [path.read_text("utf-8") for path in sorted(versions)]


def finish(folder, round, but=()):
    """Writes a result under each pairing, as a director with an editor would. P1 wins."""
    for path in (folder / f"round-{round}").glob("*.casino"):
        text = path.read_text("utf-8")
        if "Ruling" not in text and "Winner" not in text and path.stem not in but:
            path.write_text(f"{text}Winner: P1\n", "utf-8")


def table_in(html):
    """The name and the figures of each row of a page's standings."""
    rows = re.findall(r"<tr\b.*?</tr>", html.split("</table>")[0], re.S)[1:]
    cells = (re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", row, re.S) for row in rows)
    return [[unescape(re.sub("<[^>]*>", "", cell)).strip() for cell in row] for row in cells]


def every_table(cup, casino):
    """The standings on each screen, on paper, on both sites and from the command."""
    site = cup.folder.with_name("site")
    casino("publish", cup.folder, "-o", site)
    cup.client.application.extensions["event"].show_anew()
    tables = {
        "director": cup.director().json["standings"]["rows"],
        "hall": cup.client.get("/ui/event").json["standings"]["rows"],
        "paper": table_in(cup.client.get("/ui/event/paper/standings").text),
        "zip": table_in(
            unzipped(cup.client.get("/ui/event/paper/site.zip").data)["index.html"].decode()
        ),
        "site": table_in((site / "index.html").read_text("utf-8")),
        "command": table_in(casino("standings", cup.folder, "--format", "html")[1]),
    }
    return {where: [row[:9] for row in rows] for where, rows in tables.items()}
