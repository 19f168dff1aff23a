"""The command's help and Click's own words, in the language that is spoken."""

import gettext
import inspect
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

import click

from casino_notation.messages.language import N_, folders, ngettext, pgettext, spoken, translated

#: The context of a word such as FILE.
USAGE_WORD = "in a usage line"
_CAPITALS = re.compile("[A-Z]{3,}")
_KEEPS_LINES = "\b\n"


def _said_by_click() -> None:
    """Never called: it puts into the catalogue what Click looks up, in Click's own spelling."""
    N_("Usage:"), N_("Options"), N_("Commands"), N_("required"), N_("default: {default}")
    N_("Show this message and exit."), N_("Try '{command} {option}' for help.")
    N_("Error: {message}"), N_("Missing command."), N_("Missing argument"), N_("Missing option")
    N_("Invalid value: {message}"), N_("Invalid value for {param_hint}: {message}")
    N_("No such option {name!r}."), N_("No such command {name!r}.")
    N_("Option {name!r} does not take a value."), N_("Choose from:\n\t{choices}")
    N_("{value!r} is not a valid {number_type}."), N_("{value} is not in the range {range}.")
    # Translators: name is the word for a file or a directory.
    N_("{name} {filename!r} is a file.")
    N_("{name} {filename!r} is a directory.")
    N_("{name} {filename!r} does not exist.")
    N_("{name} {filename!r} is not readable."), N_("file"), N_("directory"), N_("path")
    N_("integer")
    # Translators: this too means a whole number, in "is not a valid …".
    N_("integer range")
    ngettext("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1)
    ngettext("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1)
    ngettext("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 1)
    ngettext(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1
    )


@contextmanager
def click_speaking() -> Iterator[None]:
    """Points gettext, which Click asks for its own words, at the language that is spoken."""
    domain, language = gettext.textdomain(), os.environ.get("LANGUAGE")
    os.environ["LANGUAGE"] = spoken()  # gettext puts this before the machine's locale
    folder = next((at for at in folders() if gettext.find("casino", at)), None)
    gettext.bindtextdomain(gettext.textdomain("casino"), folder)
    try:
        yield
    finally:
        gettext.textdomain(domain)
        del os.environ["LANGUAGE"]
        if language is not None:
            os.environ["LANGUAGE"] = language


def _paragraphs(text: str | None) -> Iterator[tuple[str, str]]:
    """Each is one sentence of the catalogue, after the mark that makes Click keep its lines."""
    for found in filter(str.strip, inspect.cleandoc(text or "").split("\n\n")):
        if found.startswith(_KEEPS_LINES):
            yield _KEEPS_LINES, found.removeprefix(_KEEPS_LINES)
        else:
            yield "", " ".join(found.split())


def commands_under(command: click.Command) -> Iterator[click.Command]:
    yield command
    for inner in getattr(command, "commands", {}).values():
        yield from commands_under(inner)


def help_texts(command: click.Command) -> Iterator[str]:
    for text in command.help, *(getattr(option, "help", None) for option in command.params):
        yield from (paragraph for _mark, paragraph in _paragraphs(text))


def _metavar(command: click.Command, given: click.Parameter) -> str:
    return "" if getattr(given, "is_flag", False) else given.make_metavar(click.Context(command))


def usage_words(command: click.Command) -> list[str]:
    pieces = command.options_metavar, getattr(command, "subcommand_metavar", None)
    named = (_metavar(command, given) for given in command.params)
    return _CAPITALS.findall(" ".join(filter(None, [*pieces, *named])))


def _help(text: str | None) -> str | None:
    return text and "\n\n".join(mark + translated(said) for mark, said in _paragraphs(text))


def _usage(text: str | None) -> str:
    return _CAPITALS.sub(lambda word: pgettext(USAGE_WORD, word[0]), text or "")


def _parameter(command: click.Command, english: click.Parameter) -> click.Parameter:
    own = copy(english)
    own.metavar = _usage(_metavar(command, english)) or None
    own.type = copy(own.type)
    own.type.name = translated(english.type.name)
    if isinstance(own, click.Option):
        own.help = _help(own.help)
    return own


def as_spoken(english: click.Command) -> click.Command:
    """A copy of a command, and of those under it, whose help is in the language spoken."""
    own = copy(english)
    own.help, own.options_metavar = _help(own.help), _usage(own.options_metavar)
    own.params = [_parameter(english, given) for given in english.params]
    own._help_option = None  # Click keeps it, with its words, from the first use
    if isinstance(own, click.Group):
        own.subcommand_metavar = _usage(own.subcommand_metavar)
        own.commands = {name: as_spoken(inner) for name, inner in own.commands.items()}
    return own
