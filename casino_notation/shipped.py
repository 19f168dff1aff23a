"""Finds the grammar, the schemas and the samples that ship with the package."""

from pathlib import Path


def shipped(name: str) -> Path:
    """A wheel holds these folders inside the package; a checkout holds them beside it."""
    package = Path(__file__).parent
    inside = package / name
    return inside if inside.exists() else package.parent / name
