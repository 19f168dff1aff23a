"""Requests a second for `casino serve` on loopback, and the time for a step of the recorder.

It also times small requests while four heavy ones run.

    python benchmarks/service.py [COMMAND...]

COMMAND starts another server, with {port} where its port goes.
"""

import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from statistics import median

from archive import CASINO, archive

from casino_notation import parse
from referee import judge

CLIENTS, GAMES = 16, 800
SMUDGED = ("Game\nPlayers: A, B\nDeal\nTable: ?? ?? ?? ??\n" + "?? trails\n" * 6) * 40


def post(port: int, path: str, body: str) -> dict:
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("POST", path, body.encode())
        return json.load(connection.getresponse())


def wait_for(port: int) -> None:
    for _ in range(100):
        try:
            post(port, "/v1/check", "")
            return
        except OSError:
            time.sleep(0.1)
    sys.exit("the server did not start")


def load(port: int, texts: list[str]) -> None:
    expected = [[judge(parse(text)[0]).to_dict()] for text in texts]
    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        answers = list(pool.map(lambda text: post(port, "/v1/check", text)["games"], texts))
    rate = len(texts) / (time.perf_counter() - start)
    right = sum(answer == verdict for answer, verdict in zip(answers, expected, strict=True))
    print(f"{CLIENTS} clients, {len(texts)} games: {right} right, {rate:.0f} requests a second")


def recorder_steps(port: int, texts: list[str]) -> None:
    """Taps each card of the last two hands of each game."""
    times = []
    for lines in (text.strip().split("\n") for text in texts if "Hand " not in text):
        for cut in range(len(lines) - 20, len(lines) - 3):
            if ":" in lines[cut]:
                card = lines[cut].split(": ")[1].replace("+", " ").split()[0]
                body = json.dumps({"text": "\n".join(lines[:cut]), "card": card})
                start = time.perf_counter()
                assert post(port, "/ui/record", body)["offers"]
                times.append(1000 * (time.perf_counter() - start))
    print(f"{len(times)} recorder steps: median {median(times):.1f} ms, most {max(times):.1f} ms")


def beside_heavy_requests(port: int, text: str) -> None:
    times = []
    with ThreadPoolExecutor(4) as pool:
        began = time.perf_counter()
        heavy = [pool.submit(post, port, "/v1/check", SMUDGED) for _ in range(4)]
        while not all(request.done() for request in heavy):
            time.sleep(0.05)
            start = time.perf_counter()
            assert post(port, "/v1/check", text)["games"]
            times.append(1000 * (time.perf_counter() - start))
        assert all(len(request.result()["games"]) == 40 for request in heavy)
    print(
        f"4 heavy requests took {time.perf_counter() - began:.1f} s; {len(times)} small ones "
        f"beside them: median {median(times):.1f} ms, most {max(times):.1f} ms"
    )


def main() -> None:
    texts = [f"Game {text}" for text in archive(1000).read_text("utf-8").split("Game ")[1:]]
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = sys.argv[1:] or [CASINO, "serve", "--port", "{port}"]
    with subprocess.Popen([word.format(port=port) for word in command]) as server:
        try:
            wait_for(port)
            load(port, texts[:GAMES])
            recorder_steps(port, texts[:40])
            beside_heavy_requests(port, texts[0])
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
