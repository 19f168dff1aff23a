"""Renders the self-contained HTML reports."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from casino_notation.messages.language import _, ngettext, number, pgettext, spoken, spoken_tag

from .plain import safe

if TYPE_CHECKING:
    from jinja2 import Environment


def _plain(value: object) -> object:
    if type(value) is float:
        return number(value)
    return safe(value) if type(value) is str else value


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # slow to load

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        finalize=_plain,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(
        _=_, ngettext=ngettext, pgettext=pgettext, spoken=spoken, spoken_tag=spoken_tag
    )
    return environment


def render(template: str, **values: object) -> Iterator[str]:
    return _environment().get_template(template).generate(**values)
