"""CPU seconds for the slowest draw of a simulated Swiss event, and the repeats in all of it.

python benchmarks/pairing.py [PLAYERS [ROUNDS]]
"""

import sys
import time
from random import Random

from referee.club.pairing import swiss
from referee.club.pairing.situation import Met, Situation


def simulate(players: int, rounds: int, seats: int) -> tuple[float, int]:
    random, sides = Random(1), [f"Player {number}" for number in range(players)]
    scores = dict.fromkeys(sides, 0.0)
    earlier: list[list[Met]] = []
    slowest, repeats = 0.0, 0
    for left in reversed(range(rounds)):
        start = time.process_time()
        drawn = swiss.draw(Situation(sides, scores, earlier, seats, left, "1"))
        slowest = max(slowest, time.process_time() - start)
        repeats += drawn.is_forced
        earlier.append(list(map(Met, drawn.boards)))
        for board in drawn.boards:
            winners = board if random.random() < 0.1 else [random.choice(board)]
            for side in winners:
                scores[side] += 2 / len(winners)
    return slowest, repeats


def main() -> None:
    players = int(sys.argv[1]) if len(sys.argv) > 1 else 256
    rounds = int(sys.argv[2]) if len(sys.argv) > 2 else 9
    print(f"| {players:,} players, {rounds} rounds | Slowest round | Rounds with a repeat |")
    print("|---|--:|--:|")
    for seats in (2, 3, 4):
        seconds, repeats = simulate(players, rounds, seats)
        print(f"| {seats} seats | {seconds:.2f} s | {repeats} |", flush=True)


if __name__ == "__main__":
    main()
