"""--lang and CASINO_LANG. The system's own language is ignored, so that scripts stay English."""

import os
from collections.abc import Sequence

import click

from casino_notation.messages.language import code_among, language_named, languages

from .help_words import commands_under
from .options import read_option

_ASKED = "casino.language"


def language_of(arguments: Sequence[str]) -> str:
    """The language to speak, which is needed before Click can say what is wrong with the rest.

    A --lang that has no catalogue is left to its option: for a record it may be a good one.
    """
    words = list(arguments[: arguments.index("--")] if "--" in arguments else arguments)
    for word, following in reversed(list(zip(words, [*words[1:], ""], strict=False))):
        option, equals, value = word.partition("=")
        if option == "--lang" and (code := code_among(value if equals else following, languages())):
            return code
    name = os.environ.get("CASINO_LANG")
    return read_option(language_named, name, "CASINO_LANG") if name else "en"


def _note(context: click.Context, _option: click.Parameter, name: str | None) -> None:
    if name is not None:
        context.meta[_ASKED] = read_option(language_named, name, "--lang")


def asked_for() -> str | None:
    """What --lang says. It goes before an event's own language, as CASINO_LANG does not."""
    asked: str | None = click.get_current_context().meta.get(_ASKED)
    return asked


def offer_languages(top: click.Command) -> None:
    """Gives --lang to a command and to those under it, unless one has its own."""
    add_option = click.option(
        "--lang",
        metavar="CODE",
        callback=_note,
        expose_value=False,
        is_eager=True,
        help="The language to answer in, such as nb. CASINO_LANG sets it for every command.",
    )
    for command in commands_under(top):
        if not any("--lang" in option.opts for option in command.params):
            add_option(command)
