"""The option that says what parts the cells of the CSV that a command writes."""

import click

from casino_notation.messages.language import _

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
