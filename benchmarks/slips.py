"""Puts one random slip into each simulated game, and sees whether `casino dispute` finds it.

python benchmarks/slips.py [GAMES] [SEED]
"""

import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from random import Random

from casino_notation import parse, to_text
from referee import judge
from referee.board.lines import SEATS
from referee.board.simulate import simulate_game
from referee.disputes.case import cases
from referee.judging.rules_tag import read_rules

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
CARD = re.compile(r"\b(10|[2-9AJQK])([SHDC])\b")
RULES = ["standard"] * 5 + ["royal", "swedish", "finnish", "norwegian", "danish"]


class Pen:
    """Each method makes one kind of slip in `lines`."""

    def __init__(self, text: str, names: tuple[str, ...], random: Random) -> None:
        self.lines, self.names, self.random = text.split("\n"), names, random
        self.moves = [i for i, line in enumerate(self.lines) if line.split(":")[0] in names]
        self.tables = [i for i, line in enumerate(self.lines) if line.startswith("Table")]

    def _other(self, choices: list[str], not_this: str) -> str:
        return self.random.choice([choice for choice in choices if choice != not_this])

    def _change(self, pattern: re.Pattern[str], new: Callable[[re.Match[str]], str]) -> None:
        places = [(i, m) for i in self.moves + self.tables for m in pattern.finditer(self.lines[i])]
        if places:
            i, found = self.random.choice(places)
            line = self.lines[i]
            self.lines[i] = line[: found.start()] + new(found) + line[found.end() :]

    def wrong_suit(self) -> None:
        self._change(CARD, lambda m: m[1] + self._other(list("SHDC"), m[2]))

    def wrong_rank(self) -> None:
        self._change(CARD, lambda m: self._other(RANKS, m[1]) + m[2])

    def card_left_out(self) -> None:
        self._change(re.compile(rf"(\+|, |(?<=[SHDC]) ){CARD.pattern}"), lambda m: "")

    def card_added(self) -> None:
        card = self.random.choice(RANKS) + self.random.choice("SHDC")
        self._change(re.compile(r"(takes|with) \S+"), lambda m: f"{m[0]} {card}")

    def wrong_build_value(self) -> None:
        values = list(map(str, range(2, 11)))
        self._change(re.compile(r"(?<=builds )\d+|(?<=\[)\d+"), lambda m: self._other(values, m[0]))

    def wrong_label(self) -> None:
        self._change(
            re.compile("|".join(self.names)), lambda m: self._other(list(self.names), m[0])
        )

    def moves_swapped(self) -> None:
        first = self.random.choice([i for i in range(len(self.moves)) if i % 48 != 47])
        i, j = self.moves[first : first + 2]
        self.lines[i], self.lines[j] = self.lines[j], self.lines[i]

    def line_dropped(self) -> None:
        del self.lines[self.random.choice(self.moves)]

    def line_doubled(self) -> None:
        i = self.random.choice(self.moves)
        self.lines.insert(i, self.lines[i])


KINDS = [name for name in vars(Pen) if not name.startswith("_")]


def meaning(text: str) -> object:
    """Every table in the game, who moved, and the claims: all but the spelling."""
    verdict = judge(parse(text)[0])
    return [
        (d.replay and [s.table for s in d.replay.states], d.record.leader, d.claimed_points)
        for d in verdict.deals
    ]


def applied(lines: list[str], edits: list[dict]) -> str:
    new = {edit["line"]: edit["text"] for edit in edits}
    kept = (new.get(number, line) for number, line in enumerate(lines, 1))
    return "\n".join(line for line in kept if line is not None)


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    seed = sys.argv[2] if len(sys.argv) > 2 else "1"
    figures: dict[str, Counter[str]] = {kind: Counter() for kind in [*KINDS, "all"]}
    times = []
    for number in range(games):
        random, kind = Random(f"{seed}/{number}"), KINDS[number % len(KINDS)]
        names = SEATS[random.choice([2, 2, 3, 4])]
        while True:  # a game without builds has no build value to get wrong
            rules = read_rules(random.choice(RULES))
            true = to_text([simulate_game(rules, names, f"{seed}/{number}")])
            pen = Pen(true, names, random)
            getattr(pen, kind)()
            if "\n".join(pen.lines) != true:
                break
        start = time.process_time()
        [case] = cases(parse("\n".join(pen.lines)))
        times.append(time.process_time() - start)
        repaired = [meaning(applied(pen.lines, r["edits"])) for r in case.report["repairs"][:3]]
        for row in figures[kind], figures["all"]:
            row["games"] += 1
            row["invalid"] += case.verdict.status == "invalid"
            row["first"] += meaning(true) in repaired[:1]
            row["in three"] += meaning(true) in repaired
    print(
        "| Slip | Games | Invalid | True record first | Among the "
        "first three |\n|---|--:|--:|--:|--:|"
    )
    for kind, row in figures.items():
        cells = [
            kind.replace("_", " "),
            *(row[key] for key in ("games", "invalid", "first", "in three")),
        ]
        print("|", " | ".join(map(str, cells)), "|")
    print(
        f"found: {figures['all']['in three'] / figures['all']['invalid']:.1%} of the invalid games"
    )
    print(f"seconds a game: mean {sum(times) / games:.2f}, most {max(times):.2f}")


if __name__ == "__main__":
    main()
