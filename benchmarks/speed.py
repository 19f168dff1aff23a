"""Moves a second for `casino check`, beside python-chess reading and replaying PGN.

The same games are checked in each form that they can come in. All run as whole processes on one
core, in turns, and the best CPU time of each is kept.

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
from archive import (
    CASINO,
    archive,
    as_json_lines,
    in_norwegian,
    rewritten,
    with_move_numbers,
    with_suit_symbols,
)

from casino_notation import read_games
from casino_notation.model import Move

ROUNDS = 5
READ_PGN = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):  # this plays each move on a board
        assert not game.errors
"""
PLAY_AT_RANDOM = """
import random, sys, {module}
choose, moves = random.Random(1).choice, 0
while moves < int(sys.argv[1]):
    board, end = {board}, min(moves + {longest}, int(sys.argv[1]))
    while moves < end and (legal := list(board.{legal})):
        board.push(choose(legal))
        moves += 1
"""


def cpu_seconds(*command: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def best_of(rounds: int, *commands: list[object]) -> list[float]:
    times = [[cpu_seconds(*command) for command in commands] for _ in range(rounds)]
    return list(map(min, zip(*times, strict=True)))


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


def print_row(name: str, ours: float, theirs: float) -> None:
    print(f"| {name} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.2f} |")


def compare_reading(games: int) -> None:
    plain = archive(games)
    forms = {
        "plain text": plain,
        "numbered moves": rewritten(plain, with_move_numbers),
        "suit symbols": rewritten(plain, with_suit_symbols),
        "Norwegian": rewritten(plain, in_norwegian),
        "JSON Lines": rewritten(plain, as_json_lines),
    }
    entries = (entry for game in read_games(plain) for entry in game.entries())
    our_moves = sum(isinstance(entry.statement, Move) for entry in entries)
    pgn = plain.with_suffix(".pgn")
    their_moves = write_pgn(pgn, games)
    checks: list[list[object]] = [[CASINO, "check", path] for path in forms.values()]
    theirs, *ours = best_of(ROUNDS, [sys.executable, "-c", READ_PGN, pgn], *checks)
    for name, seconds in zip(forms, ours, strict=True):
        print_row(name, our_moves / seconds, their_moves / theirs)


def compare_playing(moves: int) -> None:
    """Lists every legal move and pushes one: whole games of Casino, and 80 moves of chess."""
    ours = PLAY_AT_RANDOM.format(
        module="referee", board="referee.Board(2, seed=moves)", longest=moves, legal="legal_moves()"
    )
    theirs = PLAY_AT_RANDOM.format(
        module="chess", board="chess.Board()", longest=80, legal="legal_moves"
    )
    we, they = best_of(
        ROUNDS, *([sys.executable, "-c", program, moves] for program in (ours, theirs))
    )
    print_row("list the legal moves and push one", moves / we, moves / they)


def compare_start_up() -> None:
    libraries: list[object] = [sys.executable, "-c", "import lark, click"]
    one, imports = best_of(20, [CASINO, "check", archive(1)], libraries)
    print(f"one game {one * 1000:.0f} ms, import lark and click {imports * 1000:.0f} ms")
    print(f"ratio {one / imports:.2f}")


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    archive(games)  # simulating takes every core, so it comes before the choice of one
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print(f"| {games:,} games | Moves a CPU second | python-chess | Ratio |")
    print("|---|--:|--:|--:|")
    compare_reading(games)
    compare_playing(25 * games)
    print()
    compare_start_up()


if __name__ == "__main__":
    main()
