"""No mix of keys, pastes, double taps, reloads and slow answers costs any form a key."""

from random import Random

import pytest
from playwright.sync_api import expect
from support import sample
from support.browsers import PHONE, double_tap, referee_away, referee_back, watched
from support.hosting import SCRIPTS
from support.served_events import new_event, serving_event

GAME = "text=Eva v Finn"
DIRECTOR, BOARD = "director/{key}", "[aria-label='Open board 1']"
#: Each form: the address that it is under, what is tapped to get to it, and where its fields are.
FORMS = {
    "record": ("check", [], "#editor"),
    "second sheet": ("check", ["#second:not([open]) summary"], "#second"),
    "piles": ("check", ["#piles-open"], "#piles"),
    "judge by": ("check", ["#rules", "#judge-by summary"], "#judge-by"),
    "standings": ("standings", [], "#standings"),
    "new game": ("record", [], "#new-game"),
    "code": ("record", [], "#join"),
    "piles of a deal": ("record", [GAME, "#depths [value=deals]"], "#count"),
    "result": ("record", [GAME, "#depths [value=result]"], "#count"),
    "ruling": ("record", [GAME, "#more"], "#ruling"),
    "record so far": ("record", [GAME, "#editing summary"], "#editing"),
    "set-up": (DIRECTOR, [], ".settings"),
    "settings": (DIRECTOR, [".tabs [value=settings]"], ".settings"),
    "latecomer": (DIRECTOR, [".tabs [value=players]"], "form.toolbar"),
    "name": (DIRECTOR, [".tabs [value=players]", "text=Correct the name"], "dialog"),
    "swap": (DIRECTOR, ["text=Swap seats"], "dialog"),
    "draw again": (DIRECTOR, ["text=Draw again"], "dialog"),
    "board's result": (DIRECTOR, [BOARD], "dialog"),
    "board's ruling": (DIRECTOR, [BOARD, "dialog [value=ruling]"], "dialog"),
    "board's text": (DIRECTOR, [BOARD, "dialog [value=record]"], "dialog"),
}
HELD = "all => all.map(it => /checkbox|radio/.test(it.type) ? it.checked : it.value)"


class Visit:
    def __init__(self, page, address, way, within, random):
        self.page, self.address, self.way, self.random = page, address, way, random
        self.fields = page.locator(
            f"{within} :is(input:not([type=file]), select, textarea):visible"
        )
        self.is_away = False

    def open(self):
        referee_back(self.page)
        self.is_away = False
        self.page.goto(self.address)
        self.page.reload()
        for selector in self.way:
            if self.page.locator("#other").is_visible():
                break
            double_tap(self.page, selector)

    def held(self):
        expect(self.fields.first).to_be_visible()
        return self.fields.evaluate_all(HELD)

    def change_a_field(self):
        random, keyboard = self.random, self.page.keyboard
        field = self.fields.nth(random.randrange(self.fields.count())).element_handle()
        kind, was = field.evaluate("it => [it.type, it.value]")
        if kind in ("checkbox", "radio"):
            wanted = kind == "radio" or not field.is_checked()
            double_tap(self.page, field)
            assert field.is_checked() == wanted
            return
        if kind == "select-one":
            options = "it => [...it.options].filter(one => !one.disabled).map(one => one.value)"
            field.select_option(wanted := random.choice(field.evaluate(options)))
        else:
            typed = str(random.randint(1, 9)) if kind == "number" else random.choice(["ab", "Å c"])
            wanted = was + typed
            field.press("Control+End")
            random.choice([keyboard.type, keyboard.insert_text])(typed)
        assert field.input_value() == wanted

    def change_during_slow_answers(self):
        self.page.evaluate(f"() => {{ {(SCRIPTS / 'slow-answers.js').read_text('utf-8')} }}")
        self.change_a_field()
        self.undisturbed(lambda: self.page.evaluate("answerNow()"))

    def switch_referee(self):
        self.is_away = not self.is_away
        (referee_away if self.is_away else referee_back)(self.page)

    def redraw(self):
        self.page.evaluate(
            "dispatchEvent(new Event('online')); dispatchEvent(new Event('pageshow'))"
        )

    def undisturbed(self, action):
        before = self.held()
        action()
        assert self.held() == before


@pytest.mark.parametrize("form", FORMS)
def test_random_typing(browser, tmp_path, form):
    if form != "set-up":
        new_event(tmp_path)
    with (
        serving_event(tmp_path) as hall,
        watched(browser.new_context(viewport=PHONE, has_touch=True)) as context,
    ):
        page, (place, way, within) = context.new_page(), FORMS[form]
        address = f"{hall.address}#{place.format(key=hall.key)}"
        visit = Visit(page, address, way, within, Random(form))
        page.goto(address)
        if place == "check":
            page.fill("#text", sample("false-build"))
        if GAME in way:
            file = {"name": "a.casino", "mimeType": "text/plain", "buffer": b"Players: Eva, Finn\n"}
            page.set_input_files("#continue", file)
            page.wait_for_selector("#recorder:not([aria-busy])")
        visit.open()
        if form == "board's text":
            double_tap(page, "text=Edit the text")
        visit.held()
        changes = [visit.change_a_field] * 5 + [visit.change_during_slow_answers] * 2
        upsets = [visit.open, visit.switch_referee, visit.redraw]
        for action in [*visit.random.sample(changes + upsets, k=10), visit.open]:
            action() if action in changes else visit.undisturbed(action)
