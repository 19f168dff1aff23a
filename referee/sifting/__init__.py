"""The files that people bring: which of them hold games, and what the others are."""
