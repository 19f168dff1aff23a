"""Runs an event from the director's screen, as a director would."""

import re

from playwright.sync_api import expect

LAPTOP = {"width": 1280, "height": 720}


def rows_of(table):
    """The text of each cell in a table's body."""
    script = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    return table.locator("tbody tr").evaluate_all(script)


class Director:
    """A method that sends a change returns when the screen shows that the server has it."""

    def __init__(self, page, address, key):
        self.page, self.address = page, address
        self.screen = page.locator("#director")
        self.dialog = self.screen.locator("dialog[open]")
        page.goto(f"{address}#director/{key}")
        expect(self.screen.locator(".heading h2")).to_be_visible()

    def press(self, name, within=None):
        where = within or (self.dialog if self.dialog.count() else self.screen)
        where.get_by_role("button", name=name, exact=True).click()

    def rest(self):
        expect(self.screen.locator("[aria-disabled=true]")).to_have_count(0)

    def tab(self, name):
        self.close_board()
        self.press(name, self.screen.locator(".tabs").first)

    def set_up(self, names, rounds, name="Club night", **menus):
        """`menus` are system, seats and rules, by their values."""
        self.screen.get_by_label("The event's name").fill(name)
        self.screen.get_by_label("The players, one on each line").fill("\n".join(names))
        self.screen.locator("[name=rounds]").fill(str(rounds))
        for menu, value in menus.items():
            self.screen.locator(f"select[name={menu}]").select_option(str(value))
        self.press("Set up the event")
        expect(self.screen.locator(".players")).to_be_visible()

    def pair(self, round):
        """Returns the sides at each board."""
        self.tab("Round")
        self.press(f"Pair round {round}")
        expect(self.screen.locator(".stage")).to_contain_text(
            re.compile(rf"Round {round}\b(?! is)")
        )
        return self.boards()

    def boards(self):
        script = """rows => rows.map(row => [
            Number(row.dataset.board),
            [...row.querySelectorAll(".side > span")].map(name => name.textContent),
        ])"""
        return dict(sorted(self.screen.locator(".boards > li").evaluate_all(script)))

    def show_round(self, round):
        self.tab("Round")
        self.screen.get_by_label("Round to show").select_option(str(round))

    def row(self, board):
        return self.screen.locator(f".boards > [data-board='{board}']")

    def open_board(self, board, pane=None):
        self.tab("Round")
        self.press(f"Open board {board}")
        if pane:
            self.press(pane)

    def close_board(self):
        if self.dialog.count():
            self.page.keyboard.press("Escape")
            expect(self.dialog).to_have_count(0)

    def _finish(self, button, said):
        self.press(button)
        expect(self.dialog.get_by_role("status")).to_contain_text(said)
        self.close_board()

    def code(self, board):
        self.open_board(board, "Code")
        code = self.dialog.locator(".code b").inner_text()
        self.close_board()
        return code

    def type_result(self, board, points):
        """The points are in the order of `boards`."""
        self.open_board(board, "Result")
        for side, each in enumerate(points):
            self.dialog.locator(f"[name=points-{side}]").fill(str(each))

    def enter_result(self, board, points):
        self.type_result(board, points)
        self.press("Save the result")
        expect(self.dialog).to_have_count(0)

    def type_ruling(self, board, action, side=None, award=None, reason=""):
        """`action` is wins, no-show, loses, all-lose, draw, ends or points. `side` is a name."""
        self.open_board(board, "Ruling")
        self.dialog.locator("[name=what]").select_option(action)
        if side:
            self.dialog.locator("[name=side]").select_option(label=side)
        if award:
            self.dialog.locator("[name=award]").fill(str(award))
        self.dialog.get_by_label("Reason").fill(reason)

    def rule(self, *ruling, **more):
        self.type_ruling(*ruling, **more)
        self._finish("Write the ruling", "The ruling is written")

    def decide(self, board, button):
        """`button` is Consent, Refuse, Use this sheet or Keep the record."""
        self.open_board(board, "Sheets")
        self._finish(button, "record")

    def player(self, name):
        tick = self.page.get_by_role("checkbox", name=name, exact=True)
        return self.screen.locator(".players > li").filter(has=tick)

    def _mark(self, action):
        with self.page.expect_response("**/presence?*"):
            action()

    def check_in(self, name, is_here=True):
        self.tab("Check-in")
        tick = self.player(name).get_by_role("checkbox")
        if tick.is_checked() != is_here:
            self._mark(tick.click)

    def withdraw(self, name):
        self.tab("Check-in")
        self._mark(lambda: self.press("Withdraw", self.player(name)))

    def add(self, name):
        self.tab("Check-in")
        self.screen.locator("[name=latecomer]").fill(name)
        self.press("Add")
        expect(self.player(name)).to_be_visible()

    def close_round(self, round):
        self.tab("Round")
        self.press(f"Close round {round}")
        expect(self.screen.locator(".stage")).to_contain_text("closed")

    def standings(self):
        self.tab("Standings")
        return rows_of(self.screen.locator(".places"))

    def download_site(self):
        """Returns the path of the zip file."""
        self.tab("Print")
        with self.page.expect_download() as waiting:
            self.screen.get_by_role("link", name="Download the site").click()
        return waiting.value.path()
