"""The options that several commands share."""

from collections.abc import Callable
from typing import TypeVar

import click

from casino_notation.messages.language import _

from ..game.rules import Rules
from ..judging.rules_tag import read_rules
from ..reports.plain import safe
from .outputs import stream_named

T = TypeVar("T")
Given = TypeVar("Given")


def read_option(reader: Callable[[Given], T], given: Given, option: str | None = None) -> T:
    """Blames the reader's ValueError on an option. In a callback, Click knows which it is."""
    try:
        return reader(given)
    except ValueError as error:
        raise click.BadParameter(safe(str(error)), param_hint=option) from None


def rules_value(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> Rules | None:
    return None if text is None else read_option(read_rules, text)


def _folder(_context: click.Context, _option: click.Parameter, path: str) -> str:
    if path in ("", "-"):
        raise click.BadParameter(_("a site needs a folder"), param_hint="--output")
    return path


folder_option = click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(file_okay=False),
    callback=_folder,
    metavar="FOLDER",
    help="Where to write it. Other files there are left alone.",
)
rules_option = click.option(
    "--rules",
    callback=rules_value,
    metavar="RULES",
    help='Judge by these rules in place of the record\'s, as in "finnish, target=21".',
)
best_option = click.option(
    "--best",
    type=click.IntRange(min=1),
    metavar="N",
    help="In a season, count each player's N best evenings.",
)
output_option = click.option(
    "-o",
    "--output",
    callback=lambda _context, _option, path: (
        None if stream_named(path or "-") == "stdout" else path
    ),
    metavar="FILE",
    help="Write here, and not to standard output.",
)
force_option = click.option(
    "--force", is_flag=True, help="Write over a file even if something in it is lost."
)


def format_option(*formats: str) -> Callable[[Callable[..., T]], Callable[..., T]]:
    return click.option(
        "--format",
        "form",
        type=click.Choice(formats),
        default="text",
        help="The form of the report.",
    )


_SEPARATORS = {",": ",", "comma": ",", ";": ";", "semicolon": ";", "tab": "\t"}

separator_option = click.option(
    "--separator",
    type=click.Choice(list(_SEPARATORS), case_sensitive=False),
    metavar="comma|semicolon|tab",
    help="What parts the cells of CSV. A Nordic Excel needs semicolon.",
)


def separator_for(chosen: str | None, form: str) -> str:
    if chosen and form != "csv":
        raise click.UsageError(_("--separator is for CSV, and this would write {form}", form=form))
    return _SEPARATORS[chosen or ","]
