"""Who meets whom in the next round. These are pure functions: no files, no words and no clock."""

from . import knockout, round_robin, swiss
from .situation import System

#: Each by its name in an event's settings.
SYSTEMS: dict[str, System] = {
    "swiss": swiss.draw,
    "round-robin": round_robin.draw,
    "knockout": knockout.draw,
}
