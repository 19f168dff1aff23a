"""Composed evenings of results alone."""

import random

from casino_notation import parse
from referee import standings
from referee.club.standings.counting import Heap, count_games
from referee.club.standings.ranking import Scoring, standings_of
from referee.club.standings.scores import MatchPoints
from support import conforms, text_of

SWISS = ["buchholz", "sonneborn-berger"]


def result(round, **points):
    scores = ", ".join(f"{name} {number}" for name, number in points.items())
    ending = f"Result: {scores}" if len(points) > 1 else "Ruling P1: wins"
    return f"Game / Round: {round} / Players: {', '.join(points)} / {ending}"


def standings_from(verdicts, scale=None, roster=None):
    return standings_of(count_games([Heap(verdicts)], roster), Scoring(scale or MatchPoints()))


def table_of(*games, **options):
    return conforms(standings(parse(text_of(" / ".join(games))), **options), "standings")


def field(players, rounds, name=str):
    """A random evening. With an odd number of players, one has a bye."""
    names, chance = [f"N{n}x" for n in range(players)], random.Random(players)
    for round in range(1, rounds + 1):
        chance.shuffle(names)
        for at in range(0, players, 2):
            points = zip(names[at : at + 2], (21, chance.randrange(20)), strict=False)
            yield result(name(round), **dict(points))
