"""The strict notation: reading one game's lines, and writing them. It knows no habits of typing."""
