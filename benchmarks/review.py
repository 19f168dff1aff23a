"""How strong and how quick `best_move` is, how long a review takes, and how often it cries wolf.

    python benchmarks/review.py [GAMES] [RULES]

Each pack is played twice against the manual's greedy bot, once from each seat.
"""

import sys
import time
from statistics import mean

from referee import Board, Move, best_move, review


def greed(move: Move) -> int:
    taken = (move.card, *move.cards) if move.kind == "capture" else ()
    return len(taken) + 3 * sum(card in ("10D", "2S") or card[0] == "A" for card in taken)


def strength(games: int, rules: str) -> None:
    wins, times = 0, []
    for game in range(games):
        board, seat = Board(2, rules, seed=game // 2), game % 2
        while not board.finished:
            if board.turn == seat:
                start = time.process_time()
                board.push(best_move(board))
                times.append(time.process_time() - start)
            else:
                board.push(max(board.legal_moves(), key=greed))
        wins += board.winner == seat
    print(f"{wins} of {games} games won, at {1000 * mean(times):.0f} ms a move", flush=True)


def noise(games: int, rules: str) -> None:
    times, estimates = [], []
    for game in range(games):
        board = Board(2, rules, seed=f"self/{game}")
        while not board.finished:
            board.push(best_move(board, seed=1))
        start = time.process_time()
        moves = review(board.to_game())["moves"]
        times.append(time.process_time() - start)
        estimates += [move["marked"] for move in moves if not move["exact"]]
    print(f"a review takes {mean(times):.1f} s, and at most {max(times):.1f} s")
    print(f"{sum(estimates)} of {len(estimates):,} estimates of its own moves are marked")


def main() -> None:
    games, rules = int(sys.argv[1]) if sys.argv[1:] else 200, (sys.argv[2:] or ["standard"])[0]
    strength(games, rules)
    noise(max(games // 20, 1), rules)


if __name__ == "__main__":
    main()
