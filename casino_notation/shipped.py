"""Finds the grammar, the schemas and the samples that ship with the package."""

import os


def shipped(name: str) -> str:
    """A wheel holds these folders inside the package; a checkout holds them beside it."""
    package = os.path.dirname(os.path.abspath(__file__))
    inside = os.path.join(package, name)
    return inside if os.path.exists(inside) else os.path.join(os.path.dirname(package), name)


def shipped_text(name: str) -> str:
    with open(shipped(name), encoding="utf-8") as file:
        return file.read()
