"""CPU time of `casino standings`, for games with a result alone, with scores, and with moves.

Given the `casino` of another installation, it runs the two in turns and compares them.

    python benchmarks/standings.py [GAMES [OTHER_CASINO]]
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from archive import CASINO, archive, made_up_name
from speed import best_of

BOARDS = 500


def tournament(games: int, with_scores: bool) -> Iterator[str]:
    """The lines of simulated games between 1,000 players, who are paired at random each round."""
    random = Random(1)
    names = list(dict.fromkeys(made_up_name(random) for _ in range(3 * BOARDS)))[: 2 * BOARDS]
    for number in range(games):
        played, board = divmod(number, BOARDS)
        if not board:
            random.shuffle(names)
        one, other = names[2 * board : 2 * board + 2]
        yield f"Game\nEvent: Simulated Cup\nDate: 2026-03-{played % 28 + 1:02}"
        yield f"Round: {played + 1}\nBoard: {board + 1}\nPlayers: {one}, {other}"
        scores = _scores(random)
        for deal, (won, lost) in enumerate(scores if with_scores else (), 1):
            yield f"Deal {deal}\nScore: {won}-{lost}"
        own, theirs = map(sum, zip(*scores, strict=True))
        yield f"Result: {one} {own}, {other} {theirs}\n"


def _scores(random: Random) -> list[tuple[int, int]]:
    """Deals of eleven points each, until one side alone has reached 21."""
    points: list[int] = []
    while max(sum(points), 11 * len(points) - sum(points)) < 21:
        points.append(random.randint(0, 11))
    if min(sum(points), 11 * len(points) - sum(points)) >= 21:
        return _scores(random)
    return [(own, 11 - own) for own in points]


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    commands = [CASINO, *sys.argv[2:3]]
    print("| Games with | Games | CPU time |" + " The other's | Ratio |" * len(commands[1:]))
    print("|---|" + "--:|" * 2 * len(commands))
    with tempfile.TemporaryDirectory() as folder:
        results, scores = Path(folder, "results.casino"), Path(folder, "scores.casino")
        for path in results, scores:
            path.write_text("\n".join(tournament(games, path is scores)), "utf-8")
        for name, count, path in (
            ("a result alone", games, results),
            ("a score for each deal", games, scores),
            ("every move", games // 5, archive(games // 5)),
        ):
            ours, *others = best_of(3, *([command, "standings", path] for command in commands))
            beside = "".join(f" {theirs:.1f} s | {ours / theirs:.2f} |" for theirs in others)
            print(f"| {name} | {count:,} | {ours:.1f} s |{beside}")


if __name__ == "__main__":
    main()
