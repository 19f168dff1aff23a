"""Read and write records of Casino games. For verdicts, see the `referee` package."""

from .findings import Finding, UnreadableError
from .json_reader import from_dict
from .json_writer import to_dict
from .model import Game
from .sources import parse, read_games
from .version import VERSION as __version__  # noqa: F401
from .writer import to_text

__all__ = [
    "Finding",
    "Game",
    "UnreadableError",
    "from_dict",
    "parse",
    "read_games",
    "to_dict",
    "to_text",
]
