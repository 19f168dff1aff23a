"""Moves a second for `casino check`, beside python-chess reading and replaying PGN.

Both run as whole processes on one core, in turns, and the best CPU time of each is kept.

    python benchmarks/speed.py [GAMES]
"""

import os
import resource
import subprocess
import sys
from pathlib import Path
from random import Random

import chess
import chess.pgn
from archive import CASINO, archive

from casino_notation import read_games, to_dict

ROUNDS = 5
READ_PGN = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):  # this plays each move on a board
        assert not game.errors
"""


def cpu_seconds(*command: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def best_of(rounds: int, first: list[object], second: list[object]) -> tuple[float, float]:
    times = [(cpu_seconds(*first), cpu_seconds(*second)) for _ in range(rounds)]
    return min(pair[0] for pair in times), min(pair[1] for pair in times)


def write_pgn(path: Path, games: int) -> int:
    random, moves = Random(1), 0
    with path.open("w") as file:
        for _ in range(games):
            board = chess.Board()
            while board.ply() < 80 and (legal := list(board.legal_moves)):
                board.push(random.choice(legal))
            moves += board.ply()
            print(chess.pgn.Game.from_board(board), end="\n\n", file=file)
    return moves


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    ours = archive(games)
    deals = (deal for game in read_games(ours) for deal in to_dict([game])["games"][0]["deals"])
    our_moves = sum("card" in entry for deal in deals for entry in deal["entries"])
    theirs = ours.with_suffix(".pgn")
    their_moves = write_pgn(theirs, games)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    python = sys.executable
    we, they = best_of(ROUNDS, [CASINO, "check", ours], [python, "-c", READ_PGN, theirs])
    print(f"casino check  {games:,} games  {our_moves:,} moves  {our_moves / we:,.0f} a second")
    print(
        f"python-chess  {games:,} games  {their_moves:,} moves  {their_moves / they:,.0f} a second"
    )
    print(f"ratio {(our_moves / we) / (their_moves / they):.2f}")

    one, imports = best_of(20, [CASINO, "check", archive(1)], [python, "-c", "import lark, click"])
    print(f"one game {one * 1000:.0f} ms, import lark and click {imports * 1000:.0f} ms")
    print(f"ratio {one / imports:.2f}")


if __name__ == "__main__":
    main()
