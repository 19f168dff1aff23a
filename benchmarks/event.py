"""An event in which 64 boards hand in every move, while a projector and the director refresh.

    python benchmarks/event.py [SECONDS_A_MOVE]

Each board is a phone with its own connection, which also asks for advice on each move.
"""

import json
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median, quantiles

from archive import CASINO, made_up_name

from casino_notation import to_text
from referee.board.simulate import simulate_game
from referee.club.event.codes import board_codes, director_key
from referee.club.event.folder import Event
from referee.club.event.founding import set_up
from referee.club.event.rounds import pair_next
from referee.judging.rules_tag import read_rules

BOARDS = 64


def pace_asked_for() -> float:
    return float(sys.argv[1]) if sys.argv[1:] else 1.0


def texts_of(event: Event, board: int) -> list[str]:
    record = event.record(1, board)
    game = simulate_game(read_rules("standard"), list(record.game.players), str(board))
    play = to_text([game]).split("\nDeal 1\n", 1)[1]
    lines = [f"{line}\n" for line in play.split("\n") if line]
    return [f"{record.pairing}Deal 1\n{''.join(lines[:n])}" for n in range(1, len(lines) + 1)]


def timed(connection: HTTPConnection, method: str, path: str, body: str, secret: str) -> float:
    start = time.perf_counter()
    connection.request(method, path, body.encode(), {"Authorization": f"Bearer {secret}"})
    response = connection.getresponse()
    answer = response.read()
    assert response.status == 200, answer
    return 1000 * (time.perf_counter() - start)


def play(port: int, board: int, code: str, texts: list[str]) -> list[float]:
    random, times, pace = Random(board), [], pace_asked_for()
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        for revision, text in enumerate(texts):
            time.sleep(random.uniform(0, 2 * pace))
            timed(connection, "POST", "/ui/record", json.dumps({"text": text}), "")
            path = f"/v1/event/rounds/1/boards/{board}?sheet=a&revision={revision}"
            times.append(timed(connection, "PUT", path, text, code))
    return times


def watch(port: int, path: str, secret: str, over: threading.Event) -> list[float]:
    times = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        while not over.wait(2):
            times.append(timed(connection, "GET", path, "", secret))
    return times


def summary(times: list[float]) -> str:
    slow = quantiles(times, n=100, method="inclusive")[-1]
    return f"{len(times):,}, median {median(times):.0f} ms, 99th percentile {slow:.0f} ms"


def run(event: Event, port: int) -> None:
    codes, over = board_codes(event, 1, event.boards(1)), threading.Event()
    texts = {board: texts_of(event, board) for board in codes}
    with ThreadPoolExecutor(BOARDS + 2) as pool:
        screens = {
            "the projector": pool.submit(watch, port, "/ui/event", "", over),
            "the director": pool.submit(
                watch, port, "/ui/event/director", director_key(event), over
            ),
        }
        try:
            tables = [pool.submit(play, port, n, codes[n], texts[n]) for n in codes]
            times = [each for table in tables for each in table.result()]
        finally:
            over.set()
    whole = sum(event.record(1, board).text == texts[board][-1] for board in codes)
    print(f"{BOARDS} boards, a move every {pace_asked_for()} s at each: {whole} records are whole")
    print(f"hand-ins: {summary(times)}")
    for name, screen in screens.items():
        print(f"refreshes of {name}: {summary(screen.result())}")


def main() -> None:
    random = Random(1)
    roster = "\n".join(f"{made_up_name(random)} {n}" for n in range(2 * BOARDS))
    with tempfile.TemporaryDirectory() as folder:
        event = Event(Path(folder))
        set_up(event, roster.encode(), {"rounds": 5, "seed": 1})
        pair_next(event)
        command = [CASINO, "serve", "--port", "0", "--event", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                run(event, int(server.stdout.readline().strip("/\n").rpartition(":")[2]))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
