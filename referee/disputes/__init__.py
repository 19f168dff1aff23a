"""Settling disputes. This calls the engine and adds no rule to it. Nothing here is public."""
