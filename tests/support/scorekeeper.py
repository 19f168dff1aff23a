"""Taps the recorder as a scorekeeper would."""

from playwright.sync_api import expect

from casino_notation import parse
from casino_notation.model.cards import cards_in, spell
from referee import judge
from referee.game.state import cards_moved

TABLE = ["7H", "2S", "KD", "6C"]
VERBS = {"trail": "#trails", "capture": "#takes", "build": "#builds"}


def taps_of(deal):
    """Each move of a judged deal as its card, its kind, the table cards used and its value."""
    for index, state in enumerate(deal.replay.states[: len(deal.record.moves)]):
        move = deal.record.move_at(index)
        used = [spell(card) for card in cards_in(cards_moved(state, move))]
        yield spell(move.card), move.kind, used, move.value


def table_of(deal):
    return [spell(card) for card in cards_in(deal.replay.states[0].loose)]


class Scorekeeper:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, selector):
        """It also waits for the referee to answer, or to fail to."""
        self.page.click(selector)
        self.page.wait_for_selector("#recorder:not([aria-busy])")
        self.taps += 1

    def hurry(self, *selectors):
        """Taps one after another, with no time for an answer between them."""
        self.page.evaluate(
            """selectors => selectors.forEach(selector => {
                const key = document.querySelector(selector);
                if (key.disabled || !key.offsetParent) throw new Error(`cannot tap ${selector}`);
                if (key.getAttribute("aria-pressed") !== "true") key.click();
            })""",
            selectors,
        )

    def start(self, table=TABLE, players=("Anna", "Bjørn"), depth="moves"):
        self.page.click("nav >> text=Keep score")
        for seat, name in enumerate(players):
            self.page.locator("#new-game [name=player]").nth(seat).fill(name)
        self.page.check(f"#new-game [name=depth][value={depth}]")
        self.page.click("#new-game >> text=Start")
        expect(self.page.locator("#recorder")).to_be_visible()
        self.deal(table)

    def resume(self, text):
        self.page.click("nav >> text=Keep score")
        file = {"name": "game.casino", "mimeType": "text/plain", "buffer": text.encode()}
        self.page.set_input_files("#continue", file)
        self.checked()

    def deal(self, table):
        self.hurry(*(f'#pack [data-card="{card}"]' for card in table))

    def play(self, card, kind="trail", used=(), value=0):
        """Without any offer: the card, the table cards, and Takes, Builds or Trails."""
        picks = [f'#open-cards [data-card="{each}"]' for each in used]
        values = [f'#values [data-value="{value}"]'] * bool(value)
        self.hurry(f'#pack [data-card="{card}"]', *picks, VERBS[kind], *values)

    def play_offer(self, card, kind="trail", used=(), value=0):
        """Takes the offer if it is there."""
        self.tap(f'#pack [data-card="{card}"]')
        offer = f'#offers [data-kind="{kind}"][data-cards="{" ".join(used)}"]'
        offer += f':has-text("Builds {value} ")' * bool(value)
        if kind == "trail" or self.page.locator(offer).count():
            self.tap("#trails" if kind == "trail" else offer)
        else:
            self.play(card, kind, used, value)
            self.taps += len(used) + 1 + bool(value)

    def rule(self, what, points=(), **choices):
        self.page.click("#more")
        for name, value in {"what": what, **choices}.items():
            self.page.select_option(f"#ruling [name={name}]", value)
        for side, value in enumerate(points):
            self.page.locator("#ruling [name=points]").nth(side).fill(value)
        self.tap("#ruling button.primary")

    def checked(self):
        """Waits until the referee has seen the whole record, and gives its verdict."""
        expect(self.page.locator("#recorder:not([aria-busy])")).to_be_visible()
        expect(self.page.locator("#status")).not_to_contain_text("yet checked")
        return judge(parse(self.text)[0])

    @property
    def text(self):
        return self.page.input_value("#so-far")
