"""The names in an event's folder, for the commands that only need to know one when they see it."""

import os
import re

SETTINGS, ROSTER, OWN = "event.toml", "roster.txt", ".event"
ROUND = re.compile("round-([1-9][0-9]{0,2})")
BOARD = re.compile(r"board-([1-9][0-9]{0,3})\.casino")


def is_event(folder: str) -> bool:
    return os.path.isfile(os.path.join(folder, SETTINGS))


def round_folder(round: int) -> str:
    return f"round-{round}"


def board_name(round: int, board: int) -> str:
    """The board's file, from the event's folder."""
    return f"{round_folder(round)}/board-{board}.casino"
