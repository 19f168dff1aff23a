"""The names in an event's folder, for the commands that only need to know one when they see it."""

import os

SETTINGS, ROSTER, OWN = "event.toml", "roster.txt", ".event"


def is_event(folder: str) -> bool:
    return os.path.isfile(os.path.join(folder, SETTINGS))
