"""A deal's moves, held against the game."""
