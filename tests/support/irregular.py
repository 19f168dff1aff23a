"""Simulated games with rulings, gaps and damage, whose outcome is counted apart from the judge.

Only the card play comes from the referee. CASINO_SEEDS=1000-3000 runs the tests on other seeds.
"""

import os
import re
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import NamedTuple

from casino_notation import parse
from casino_notation.model import Entry, Move
from casino_notation.model.cards import cards_in, spell
from casino_notation.text.writer import entry_text
from referee import judge
from referee.board.simulate import _play_deal
from referee.game.state import before_dealing
from referee.judging.rules_tag import read_rules

NAMES = ["Anna", "Bo", "Carl", "Dina"]
SEATINGS = [((0,), (1,))] * 3 + [((0,), (1,), (2,)), ((0,), (1,), (2,), (3,)), ((0, 2), (1, 3))]
SETS = ["standard", "standard", "royal", "swedish", "finnish", "norwegian", "danish"]
OPTIONS = [
    ["sweeps=1", "sweeps=0"],
    ["ties=carry", "ties=carry", "ties=split"],
    ["deals=1", "deals=2", "deals=3"],
    ["finish=as-taken", "finish=count-out", "finish=spades"],
    ["last-capture=1", "sweeps-cancel=yes", "last-hand-sweeps=no", "sweep-limit=5"],
]
#: How many packs are dealt for each seating and leader. Playing them takes most of the time.
PACKS = 6 if "CASINO_SEEDS" in os.environ else 2
PRIZES = ["10D", "2S", "AS", "AC", "AH", "AD"]
CARD = re.compile(r"\b(?:10|[2-9AJQK])[SHDC]\b")


def seeds(count):
    first, _, last = os.environ.get("CASINO_SEEDS", f"0-{count}").partition("-")
    return range(int(first), int(last))


def judged(text):
    [game] = parse(text)
    return judge(game)


def outcome(verdict):
    return verdict.totals, verdict.finished, verdict.winner


class Played(NamedTuple):
    table: str
    #: The seat and the line of each move.
    moves: list
    #: By seat, each card with the move that took it. The leftovers are taken at move 48.
    piles: list
    #: The move and the seat of each.
    sweeps: list
    last: int
    #: The move that was made out of turn.
    early: int | None


@cache
def played(rule_set, sides, leader, seed, early=None):
    players, rules = sum(map(len, sides)), read_rules(rule_set)
    start = before_dealing(rules, sides, leader)
    if early is not None:
        order = list(start.setup.order)
        order[early : early + 2] = order[early + 1], order[early]
        start = replace(start, setup=replace(start.setup, order=tuple(order)), turn=order[0])
    entries, end = _play_deal(start, Random(f"{leader}/{seed}"), hands=False)
    alphabet = parse_one("Players: Anna, Bo").alphabet
    lines = [entry_text(Entry(e.statement, e.seat), NAMES, alphabet) for e in entries]
    moves = [
        (e.seat, line)
        for e, line in zip(entries, lines, strict=True)
        if isinstance(e.statement, Move)
    ]
    piles, last = [{} for _ in range(players)], end.captures[-1].seat
    for move, seat, cards, _ in [*end.captures, (48, last, end.table.cards, False)]:
        piles[seat] |= dict.fromkeys(map(spell, cards_in(cards)), move)
    sweeps = [(capture.move, capture.seat) for capture in end.captures if capture.is_sweep]
    return Played(lines[0], moves, piles, sweeps, last, early)


def parse_one(text):
    [game] = parse(text)
    return game


def highest(numbers, among):
    return [side for side in among if numbers[side] == max(numbers[other] for other in among)]


class Gain(NamedTuple):
    #: Its place when the deal is counted out, and when points count as they are taken.
    counted: int
    taken: int
    side: int
    points: int


@dataclass
class Count:
    gains: list
    spades: list
    carried: tuple

    @property
    def points(self):
        sides = range(len(self.spades))
        return tuple(sum(g.points for g in self.gains if g.side == side) for side in sides)


class Story:
    """One game as it went, and the lines of its record."""

    def __init__(self, seed):
        random = self.random = Random(seed)
        self.sides, self.rule_set = random.choice(SEATINGS), random.choice(SETS)
        self.players, self.all = sum(map(len, self.sides)), range(len(self.sides))
        options = [random.choice(some) for some in OPTIONS if random.random() < 0.3]
        target = random.randint(8, 42) // len(self.sides)
        stated = ", ".join([self.rule_set, *options, f"target={target}"])
        self.rules = read_rules(stated)
        self.tags = [f"Players: {', '.join(NAMES[: self.players])}", f"Rules: {stated}"]
        self.tags += ["Teams: Anna & Carl, Bo & Dina"] * (len(self.sides[0]) > 1)
        self.lines = []
        self.totals, self.carried = (0,) * len(self.sides), (0, 0)
        self.number, self.finished, self.leaders, self.is_draw = 1, False, [], False

    @property
    def text(self):
        return "\n".join([*self.tags, *self.lines]) + "\n"

    @property
    def winner(self):
        return self.leaders[0] if len(self.leaders) == 1 and not self.is_draw else None

    @property
    def outcome(self):
        return self.totals, self.finished, self.winner

    def chance(self, share):
        return self.random.random() < share

    def label(self, side):
        return NAMES[self.random.choice(self.sides[side])]

    def written(self, points, by_label=False):
        if min(points) >= 0 and not by_label and self.chance(0.6):
            return "-".join(map(str, points))
        order = self.random.sample(self.all, len(points))
        return ", ".join(f"{self.label(side)} {points[side]}" for side in order)

    def deal(self, out_of_turn=False):
        early = self.random.choice([0, 1, 5, 24, 26, 46]) if out_of_turn else None
        leader, seed = (self.number - 1) % self.players, self.random.randrange(PACKS)
        return played(self.rule_set, self.sides, leader, seed, early)

    def sweeps_of(self, deal, seats):
        end = 48 if self.rules.last_hand_sweeps else 48 - 4 * self.players
        return sum(seat in seats and move < end for move, seat in deal.sweeps)

    def count(self, deal):
        """The manual's rules 13 and 14, and its options. Call it before the deal's rulings."""
        rules, gains, carried = self.rules, [], []
        piles = [{c: m for s in seats for c, m in deal.piles[s].items()} for seats in self.sides]
        spades = [sum(card.endswith("S") for card in pile) for pile in piles]
        prizes = rules.most_cards + self.carried[0], rules.most_spades + self.carried[1]
        for place, numbers in enumerate([[*map(len, piles)], spades]):
            level = highest(numbers, self.all)
            if len(level) == 1 or rules.ties == "split":
                gains += [Gain(place, 51 + place, s, prizes[place] // len(level)) for s in level]
            carried.append(prizes[place] * (len(level) > 1 and rules.ties == "carry"))
        sweeps = [self.sweeps_of(deal, seats) for seats in self.sides]
        for side, pile in enumerate(piles):
            for place, card in enumerate(PRIZES, 2):
                gains += [Gain(place, pile.get(card), side, 1 + (card == "10D"))] * (card in pile)
            gains.append(Gain(8, 49, side, rules.last_capture * (deal.last in self.sides[side])))
            if not rules.sweep_limit or max(self.totals) < rules.sweep_limit:
                net = sweeps[side] - min(sweeps) * rules.sweeps_cancel
                gains.append(Gain(9, 50, side, rules.sweeps * net))
        return Count(gains, spades, tuple(carried))

    def there(self, points):
        """The sides that have reached the target with these points more."""
        reached = [s for s in self.all if self.totals[s] + points[s] >= self.rules.target]
        return [] if self.rules.deals else reached

    def needs_the_cards(self, count):
        """Whether the points alone say too little of how the game goes on."""
        is_close = len(self.there(count.points)) > 1 and self.rules.finish != "higher"
        return is_close or any(count.carried)

    def add(self, points, count=None):
        rules, there = self.rules, self.there(points)
        if count and len(there) > 1 and rules.finish in ("count-out", "as-taken"):
            when = int(rules.finish == "as-taken")
            for step in range(-1, 53):
                so_far = replace(count, gains=[g for g in count.gains if g[when] <= step])
                if there := self.there(so_far.points):
                    break
        self.totals = tuple(map(sum, zip(self.totals, points, strict=True)))
        self.carried = count.carried if count else (0, 0)
        level = highest(self.totals, self.all if rules.deals else there)
        if count and rules.finish == "spades" and not rules.deals:
            level = highest(count.spades, level)
        self.finished = self.number == rules.deals if rules.deals else len(level) == 1
        self.leaders = level if self.finished else []
        self.number += 1

    def skip_to_a_start(self):
        count = self.count(self.deal())
        if not (self.there(count.points) or any(count.carried) or self.rules.deals == 1):
            self.add(count.points, count)
            self.tags.append(f"Start: {self.written(self.totals)}")

    def penalty(self):
        side, points = self.random.choice(self.all), self.random.choice([-3, -2, -1, 1, 2])
        self.totals = tuple(total + points * (s == side) for s, total in enumerate(self.totals))
        return f"Ruling {self.label(side)}: {points:+}, see rule 5"

    def play_lines(self, deal, upto=48):
        return [deal.table, *(line for _, line in deal.moves[:upto])]

    def with_gap(self, deal):
        """Some moves are missed, and the rest are written or left out."""
        lines, at = self.play_lines(deal), self.random.choice([1, 9, 20, 33, 39, 43, 45, 47, 48])
        label, _, move = lines[at].partition(": ")
        card_only = " takes " in move and self.chance(0.5)
        lines[at] = f"{label}: {move.split()[0]} takes ..." if card_only else f"{label}: ?"
        return lines if self.chance(0.5) else lines[: at + 1]

    def smudged(self, line):
        found = self.random.choice([*CARD.finditer(line)])
        smudge = self.random.choice(["??", f"{found[0][:-1]}?", f"?{found[0][-1]}"])
        return line[: found.start()] + smudge + line[found.end() :]

    def hand_line(self, deal, made, seat):
        end = made - made % (4 * self.players) + 4 * self.players
        cards = [CARD.search(line)[0] for by, line in deal.moves[made:end] if by == seat]
        return [f"Hand {NAMES[seat]}: {' '.join(cards)}"] * bool(cards)

    def pile_lines(self, deal, lost=()):
        lines, pooled = [], self.chance(0.5)
        for seats in self.sides if pooled else [(seat,) for seat in range(self.players)]:
            cards = [card for seat in seats for card in deal.piles[seat] if card not in lost]
            spades = sum(card.endswith("S") for card in cards)
            prizes = " ".join(card for card in cards if card in PRIZES)
            parts = [f"{len(cards)} cards", f"{spades} spades", prizes]
            parts = [" ".join(cards)] if cards and self.chance(0.3) else parts
            sweeps = self.sweeps_of(deal, seats)
            parts += [f"{sweeps} sweeps"] * (sweeps > 0 or self.chance(0.3))
            parts += ["last"] * (deal.last in seats)
            lines.append(f"Pile {NAMES[seats[0]]}: {', '.join(filter(None, parts))}")
        return lines

    def misplayed(self, deal):
        """The lines with one foul, or one error of bookkeeping."""
        lines, at = self.play_lines(deal), self.random.choice([2, 11, 30, 38, 42, 44, 46, 47])
        kind = self.random.choice(["table", "twice", "dropped", "foul", "foul", "foul"])
        if kind == "table":
            lines[0] += " " + CARD.search(lines[48])[0]
        elif kind == "twice":
            lines.insert(at, lines[at])
        elif kind == "dropped":
            del lines[at]
        else:
            label, card = lines[at].split()[:2]
            lines[at] = f"{label} {card} builds 20 with {self.random.choice(lines[0].split()[1:])}"
            trailed = lines[at - 1].split()
            if len(trailed) == 2:
                lines[at] = f"{label} {card} builds 20 with {trailed[1]}"
        return lines

    def void_deal(self):
        deal = self.deal()
        lines = self.random.choice([self.misplayed(deal), self.play_lines(deal, 7), []])
        if self.chance(0.5):
            points = self.count(deal).points
            totals = tuple(map(sum, zip(self.totals, points, strict=True)))
            lines += [f"Score: {self.written(points)}", f"Total: {self.written(totals)}"]
        lines += [self.penalty()] if self.chance(0.2) else []
        self.lines += [f"Deal {self.number}", *lines, "Ruling: void, misdeal"]

    def end_by_ruling(self):
        """In the middle of a deal or before one, so that the game cannot have been won in it."""
        deal = self.deal()
        first_prize = min(move for pile in deal.piles for c, move in pile.items() if c in PRIZES)
        if self.chance(0.6):
            made = min(
                self.random.randrange(48), first_prize if self.rules.finish == "as-taken" else 48
            )
            self.lines += [f"Deal {self.number}", *self.play_lines(deal, made)]
            self.lines += [self.penalty()] if self.chance(0.2) else []
        action, side = (
            self.random.choice(["wins", "loses", "draw", "ends"]),
            self.random.choice(self.all),
        )
        self.finished, self.is_draw = True, action == "draw"
        if action == "wins":
            self.lines.append(f"Ruling {self.label(side)}: wins")
            self.leaders = [side]
        elif action == "loses":
            losers = self.random.sample(self.all, self.random.choice([1, 1, 2, len(self.all)]))
            self.lines += [f"Ruling {self.label(loser)}: loses, left" for loser in losers]
            self.leaders = highest(self.totals, [s for s in self.all if s not in losers])
        else:
            self.lines.append(f"Ruling: {action}, time")
            self.leaders = [*self.all] if self.is_draw else highest(self.totals, self.all)

    def tell(self, write_deal, may_be_ruled=True):
        """`write_deal` gives the lines of the next deal, and adds its points."""
        if self.chance(0.3):
            self.skip_to_a_start()
        while not self.finished:
            if self.chance(0.12):
                self.void_deal()
            if may_be_ruled and self.chance(0.12):
                self.end_by_ruling()
                break
            heading = f"Deal {self.number}"
            self.lines += [heading, *write_deal(self)]
            self.lines += [f"Total: {self.written(self.totals)}"] * self.chance(0.4)
        self.lines += [f"Result: {self.written(self.totals)}"] * self.chance(0.6)
        if self.winner is not None and self.chance(0.4):
            self.lines.append(f"Winner: {self.label(self.winner)}")
        return self


def sound_deal(story):
    """A deal that is irregular in some way, but has all that is needed to score it."""
    random = story.random
    kind = random.choice(
        ["moves", "early", "back", "hands", "claim", "gap", "piles", "smudge", "stands", "ruled"]
    )
    deal = story.deal(out_of_turn=kind == "early" or (kind == "ruled" and story.chance(0.3)))
    count, lines = story.count(deal), story.play_lines(deal)
    penalty = [story.penalty()] if story.chance(0.2) else []
    points, score = count.points, [f"Score: {story.written(count.points)}"]
    is_ordered = story.rules.finish == "as-taken" and len(story.there(points)) > 1
    if is_ordered if kind == "piles" else story.needs_the_cards(count):
        kind = "moves" if kind in ("claim", "gap", "smudge", "piles") else kind
    claims = score * story.chance(0.7) + story.pile_lines(deal) * story.chance(0.2)
    claims += [f"Leftovers: {NAMES[deal.last]}"] * story.chance(0.2)
    made = random.randrange(1, 47)
    if kind == "early":
        if story.chance(0.5):
            lines.insert(deal.early + 2, "Ruling: stands, both played on")
        else:
            lines.append(f"Ruling: move {deal.early + 1} stands")
    elif kind == "back":
        undone = random.choice([deal.moves[made + 1 :][:1], deal.moves[made:][:3]])
        undone = [line for _, line in undone] + [f"{NAMES[0]}: ?"] * story.chance(0.2)
        hand = story.hand_line(deal, made + 1, random.randrange(story.players)) * (len(undone) == 1)
        hand = hand if f"Hand {undone[0].split()[0]}" in "".join(hand) else []
        lines[made + 1 : made + 1] = [*undone, *hand, f"Ruling: back {len(undone)}"]
    elif kind == "hands":
        hand = story.hand_line(deal, made, random.randrange(story.players))
        lines[made + 1 : made + 1] = map(story.smudged, hand)
    elif kind == "claim":
        lines, claims = [], score
    elif kind == "gap":
        lines, claims = story.with_gap(deal), score
    elif kind == "piles":
        lines = story.with_gap(deal) * story.chance(0.7)
        claims = story.pile_lines(deal) + score * story.chance(0.5)
    elif kind == "smudge":
        lines[made], claims = story.smudged(lines[made]), score
    elif kind in ("stands", "ruled"):
        points = tuple(random.sample(points, len(points)))
        if kind == "ruled":
            lines = random.choice(
                [lines, story.misplayed(deal), story.with_gap(deal), [], lines[:9]]
            )
            reason = random.choice(["", ", agreed", ", see rule 5", ", rule 5, table 2"])
            claims = score * story.chance(0.5) + [f"Ruling: score {story.written(points)}{reason}"]
        by_spades = len(story.there(points)) > 1 and story.rules.finish == "spades"
        if by_spades or (kind == "stands" and points == count.points):
            kind, lines, claims = "ruled", [], [f"Ruling: score {story.written(points)}"]
        if kind == "stands":
            claims = [f"Score: {story.written(points)}", "Ruling: stands"]
        carried = count.carried if kind == "stands" else (0, 0)
        story.add(points)
        story.carried = carried
        return lines + claims + penalty
    story.add(points, count)
    return lines + random.choice([claims + penalty, penalty + claims])


def damaged_deal(story):
    """A deal that was played rightly, and of which the record may hide or garble a part."""
    random, deal = story.random, story.deal()
    kind = random.choice(
        ["moves"] * 4 + ["gap", "gap", "short", "foul", "smudge", "lost", "piles", "claim"]
    )
    count, lines = story.count(deal), story.play_lines(deal)
    penalty = [story.penalty()] if story.chance(0.15) else []
    claims = [f"Score: {story.written(count.points)}"]
    if kind == "gap":
        lines = story.with_gap(deal)
        claims = random.choice([[], claims, [f"Score: {story.written(count.points[::-1])}"]])
    elif kind == "short":
        lines = lines[: random.choice([1, 30, 44, 47])]
    elif kind == "foul":
        lines = story.misplayed(deal)
    elif kind == "smudge":
        for at in random.sample(range(36, 49), 2):
            lines[at] = story.smudged(lines[at])
        claims *= story.chance(0.5)
    elif kind in ("lost", "piles"):
        cards = [card for pile in deal.piles for card in pile]
        lost = random.sample(
            random.choice([cards, PRIZES]), random.randint(1, 3) * (kind == "lost")
        )
        lines, claims = story.with_gap(deal) * story.chance(0.5), story.pile_lines(deal, lost)
        if kind == "lost" and story.chance(0.2):
            del claims[random.randrange(len(claims))]
        if kind == "piles" and story.chance(0.5):
            at = random.choice([at for at, line in enumerate(claims) if CARD.search(line)])
            claims[at] = story.smudged(claims[at])
    elif kind == "claim" and not any(count.carried):
        lines = []
    story.add(count.points, count)
    return lines + claims + penalty
