"""Puts one random slip into each of two sheets of a simulated game, and merges them.

python benchmarks/sheets.py [GAMES] [SEED]
"""

import sys
import time
from collections import Counter
from random import Random

from slips import KINDS, RULES, Pen, meaning

from casino_notation import parse, to_text
from referee import dispute
from referee.board.lines import SEATS
from referee.board.simulate import simulate_game
from referee.disputes.sheets.pairing import paired
from referee.judging.rules_tag import read_rules


def with_a_slip(true: str, names: tuple[str, ...], random: Random) -> str:
    while True:  # a game without builds has no build value to get wrong
        pen = Pen(true, names, random)
        getattr(pen, random.choice(KINDS))()
        if (text := "\n".join(pen.lines)) != true:
            return text


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    seed = sys.argv[2] if len(sys.argv) > 2 else "1"
    outcomes: Counter[str] = Counter()
    for number in range(games):
        random = Random(f"{seed}/{number}")
        names = SEATS[random.choice([2, 2, 3, 4])]
        true = to_text([simulate_game(read_rules(random.choice(RULES)), names, f"{seed}/{number}")])
        first, second = (parse(with_a_slip(true, names, random))[0] for _ in range(2))
        merged = dispute(first, second)["merged"]
        if merged is None:
            outcomes["no game"] += 1
        else:
            outcomes["the true game" if meaning(merged) == meaning(true) else "another game"] += 1
    for outcome in "the true game", "no game", "another game":
        print(f"{outcome}: {outcomes[outcome]} of {games}")
    rules = read_rules("standard, deals=1")
    for count in 250, 500, 1000:
        sheets = [simulate_game(rules, SEATS[2], f"{seed}/{number}") for number in range(count)]
        start = time.process_time()
        pairs = list(paired(sheets, Random(seed).sample(sheets, count)))
        spent, right = time.process_time() - start, sum(one is other for one, other in pairs)
        print(f"pairing {count} shuffled games: {right} right in {spent:.2f} s")


if __name__ == "__main__":
    main()
