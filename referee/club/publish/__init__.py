"""The static site of an evening or a season, as files by their paths."""

from ..season.evenings import Evening, evenings_among
from .pages import ENTRANCE, published_files

__all__ = ["ENTRANCE", "Evening", "evenings_among", "published_files"]
