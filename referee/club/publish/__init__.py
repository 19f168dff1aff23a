"""The static site of an evening or a season, as files by their paths."""
