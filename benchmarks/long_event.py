"""What a refresh costs early and late in a long event, and what a second language costs in memory.

    python benchmarks/long_event.py [PLAYERS] [ROUNDS]

Every board holds a whole simulated game. The memory is read from /proc, so this needs Linux.
"""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from archive import CASINO
from event import timed

from casino_notation import to_text
from referee.board.simulate import simulate_game
from referee.club.event.codes import director_key
from referee.club.event.folder import Event
from referee.club.event.founding import set_up
from referee.club.event.rounds import pair_next
from referee.judging.rules_tag import read_rules

SCREENS = {"the director": "/ui/event/director", "the hall": "/ui/event"}


def plays() -> list[str]:
    games = (simulate_game(read_rules("standard"), ["P1", "P2"], str(seed)) for seed in range(40))
    return ["Deal 1\n" + to_text([game]).split("\nDeal 1\n", 1)[1] for game in games]


def play_on(event: Event, rounds: int, texts: list[str]) -> None:
    while event.last_round < rounds:
        round = pair_next(event).round
        for board in event.boards(round):
            with event.board_path(round, board).open("a", encoding="utf-8") as file:
                file.write(texts[(round * 7 + board) % len(texts)])


def megabytes(pid: int) -> int:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) >> 10


def measure(event: Event) -> None:
    command = [CASINO, "serve", "--port", "0", "--event", str(event.path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        port, key = (
            int(server.stdout.readline().strip("/\n").rpartition(":")[2]),
            director_key(event),
        )
        try:
            with closing(HTTPConnection("127.0.0.1", port, timeout=600)) as connection:
                for language in "en", "nb":
                    for name, path in SCREENS.items():
                        times = []
                        for _refresh in range(12):
                            times.append(
                                timed(connection, "GET", f"{path}?lang={language}", "", key)
                            )
                            time.sleep(1.05)  # the hall's answer is shared for a second
                        print(
                            f"round {event.last_round}, {name}, {language}: the first "
                            f"{times[0]:,.0f} ms, then {median(times[3:]):.1f} ms; "
                            f"{megabytes(server.pid)} MB",
                            flush=True,
                        )
        finally:
            server.terminate()


def main() -> None:
    players, rounds = [*map(int, sys.argv[1:]), *(200, 30)[len(sys.argv) - 1 :]]
    roster, texts = "\n".join(f"Player {n}" for n in range(players)), plays()
    with tempfile.TemporaryDirectory() as folder:
        event = Event(Path(folder))
        set_up(event, roster.encode(), {"rounds": rounds, "seed": 1})
        for round in 3, rounds:
            play_on(event, round, texts)
            measure(event)


if __name__ == "__main__":
    main()
