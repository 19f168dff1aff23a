"""Holds the tie-breaks of each NAME.csv in a folder against its NAME.expected.csv."""

import csv
import sys
from pathlib import Path

from casino_notation import read_games
from referee import standings

wrong = 0
for expected in sorted(Path(sys.argv[1]).glob("*.expected.csv")):
    games = read_games(str(expected).replace(".expected", ""))
    rows = standings(games, (1, 0.5, 0), tie_breaks=["buchholz", "sonneborn-berger"])["standings"]
    found = {row["name"]: [row["match_points"], *row["tie_breaks"].values()] for row in rows}
    _headings, *wanted = csv.reader(expected.read_text("utf-8").splitlines())
    differing = [name for name, *numbers in wanted if found.get(name) != list(map(float, numbers))]
    print(f"{expected.name}: {len(wanted) - len(differing)} of {len(wanted)} agree", *differing)
    wrong += len(differing)
sys.exit(bool(wrong))
