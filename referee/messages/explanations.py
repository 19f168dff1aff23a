"""What each finding code means."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from casino_notation.messages.language import _, pgettext
from casino_notation.model.cards import ENGLISH
from casino_notation.text.examples import example, keywords_in, spoken_notation, usual_alphabet
from casino_notation.text.words import written


class Explanation(NamedTuple):
    rule: str
    #: A record that gets the finding, and one that does not.
    wrong: str
    right: str


def _free_text() -> dict[str, str]:
    """What the examples hold besides notation."""
    return {
        "Club night, round 3": pgettext("in an example", "Club night, round 3"),
        "nothing yet": pgettext("in an example", "nothing yet"),
        "played out by agreement": pgettext("in an example", "played out by agreement"),
        "misdeal": pgettext("in an example", "misdeal"),
        "nordic": pgettext("in an example", "nordic"),
        "Room": pgettext("in an example", "Room"),
    }


def _record(lines: str, bare: bool) -> str:
    language = spoken_notation()
    players = [] if bare or "Players:" in lines else ["Players: Anna, Bjørn"]
    alphabet = ENGLISH if bare else usual_alphabet(language)
    text = example("\n".join([*players, *lines.split(" / ")]) + "\n", language, alphabet)
    text = text.replace("Rule:", keywords_in(language)["Rules"][:-1] + ":")  # it is misspelt
    text = text.replace(" and ", f" {written('typed', 'and', language)} ")
    for english, said in _free_text().items():
        text = text.replace(english, said)
    return text


@cache
def _entries() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("explanations.toml").read_text(encoding="utf-8"))


def rule_behind(code: str, language: str) -> str:
    """`language` is that of the keywords that it names."""
    return _(_entries()[code]["rule"], **keywords_in(language))


def explanations() -> dict[str, Explanation]:
    return {
        code: Explanation(
            rule_behind(code, spoken_notation()),
            *(_record(entry[key], entry.get("bare", False)) for key in ("wrong", "right")),
        )
        for code, entry in _entries().items()
    }
