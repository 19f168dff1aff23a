"""The command's help and Click's own words, in the language that is spoken."""

import inspect
from collections.abc import Iterator

import click


def paragraphs(text: str | None) -> list[str]:
    """Each is one sentence of the catalogue. Click keeps the lines of one that starts with \\b."""
    found = inspect.cleandoc(text or "").split("\n\n")
    return [p if p.startswith("\b\n") else " ".join(p.split()) for p in found if p.strip()]


def commands_under(command: click.Command) -> Iterator[click.Command]:
    yield command
    for inner in getattr(command, "commands", {}).values():
        yield from commands_under(inner)


def help_texts(command: click.Command) -> Iterator[str]:
    for text in command.help, *(getattr(option, "help", None) for option in command.params):
        yield from (paragraph.removeprefix("\b\n") for paragraph in paragraphs(text))
