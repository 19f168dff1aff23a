"""Makes the archive that the benchmarks read: distinct simulated games, written in varied ways."""

import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

from casino_notation import parse, to_text
from casino_notation.json.writer import RECORD, game_json
from casino_notation.model import Move
from referee.board.simulate import simulate_game
from referee.judging.rules_tag import read_rules

CASINO = shutil.which("casino", path=Path(sys.executable).parent) or "casino"
_SYLLABLES = "an be bjø car da di el fre gun ha in jo ka li ma ni ol pe ra si to ul vi å".split()  # noqa: SIM905


def made_up_name(random: Random) -> str:
    words = ("".join(random.choices(_SYLLABLES, k=random.randint(2, 3))) for _ in range(2))
    return " ".join(map(str.title, words))


def short_forms(text: str) -> str:
    def build(found: re.Match[str]) -> str:
        return f"{found[1]}+{found[3].replace(', ', '+')}={found[2]}"

    text = re.sub(r"(\w+) builds (\d+) with (.*)", build, text)
    return text.replace(" takes ", " x ").replace(" sweep\n", "!\n")


def game_text(number: int) -> str:
    """Half the games use short forms, and a quarter write every hand."""
    random = Random(number)
    players = random.choice([2, 2, 2, 3, 4])
    names: dict[str, None] = {}
    while len(names) < players:
        names[made_up_name(random)] = None
    tags = [f"Game {number}", f"Event: Simulated Cup {number // 50}", f"Round: {number % 7 + 1}"]
    teams = players == 4 and random.random() < 0.5
    rules = read_rules("standard")
    text = to_text([simulate_game(rules, list(names), str(number), teams, number % 4 == 0, tags)])
    return short_forms(text) if number % 2 else text


def archive(games: int) -> Path:
    """The file with that many games. It is kept in the temporary folder for the next run."""
    folder = Path(tempfile.gettempdir()) / f"casino-benchmark-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    path = folder / f"{games}.casino"
    if not path.exists():
        with ProcessPoolExecutor() as pool:
            text = "\n".join(pool.map(game_text, range(games), chunksize=20))
        path.write_text(text, "utf-8")
    return path


def with_move_numbers(text: str) -> str:
    lines = text.split("\n")
    for deal in (deal for game in parse(text) for deal in game.deals):
        moves = (entry for entry in deal.entries if isinstance(entry.statement, Move))
        for number, entry in enumerate(moves, 1):
            lines[entry.line - 1] = f"{number}. {entry.text}"
    return "\n".join(lines)


def with_suit_symbols(text: str) -> str:
    symbols = str.maketrans("SHDC", "♠♥♦♣")
    return re.sub(r"\b(10|[2-9AJQK])[SHDC]\b", lambda card: card[0].translate(symbols), text)


def in_norwegian(text: str) -> str:
    return to_text(replace(game, language="nb", alphabet="scandinavian") for game in parse(text))


def as_json_lines(text: str) -> str:
    games = (RECORD | game_json(game) for game in parse(text))
    return "".join(json.dumps(game, ensure_ascii=False) + "\n" for game in games)


def rewritten(plain: Path, rewrite: Callable[[str], str]) -> Path:
    """The games of an archive in another form, kept beside it."""
    path = plain.with_name(f"{plain.stem}-{rewrite.__name__}")
    if not path.exists():
        path.write_text(rewrite(plain.read_text("utf-8")), "utf-8")
    return path
