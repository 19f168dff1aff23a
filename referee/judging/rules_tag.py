"""Reads a `Rules` value, such as `finnish, target=21`."""

from functools import lru_cache

from casino_notation import Finding, Game
from casino_notation.messages.problems import Problem
from casino_notation.messages.quoting import quoting
from casino_notation.model.findings import Objection
from casino_notation.text.header import tidy_rules
from casino_notation.text.places import finding_for, span_of

from ..game.rules import Rules, make_rules
from ..game.rulesets import OPTIONS, RULE_SETS, Setting
from ..messages import rules as problems

LARGEST = 9999


class RulesError(ValueError):
    """A `Rules` value names a set, an option or a value that is not known, at `word`."""

    def __init__(self, word: str, problem: Problem) -> None:
        super().__init__(word, problem)
        self.word, self.problem = word, problem

    def __str__(self) -> str:
        words = self.problem.words()
        return f"{words.message}; {words.hint}"


@lru_cache(maxsize=32)
def read_rules(text: str) -> Rules:
    """Raises `RulesError` for a value that cannot be read."""
    base = None
    overrides: dict[str, Setting] = {}
    for part in map(str.strip, tidy_rules(text).split(",")):
        key, equals, value = part.partition("=")
        if equals:
            if key in overrides:
                raise RulesError(key, problems.option_twice(key))
            overrides[key] = _setting(key, value)
        elif part not in RULE_SETS:
            raise RulesError(part, problems.unknown_set(part))
        elif base:
            raise RulesError(part, problems.two_sets(base, part))
        else:
            base = part
    return make_rules(base or "standard", overrides)


def _setting(key: str, text: str) -> Setting:
    if key not in OPTIONS:
        raise RulesError(key, problems.unknown_option(key))
    standard, choices, least = OPTIONS[key]
    if isinstance(standard, bool):
        choices = ("yes", "no")
    if text in choices:
        return text == "yes" if isinstance(standard, bool) else text
    numbers = range(least, LARGEST + 1)
    if not choices and text.isascii() and text.isdigit() and len(text) < 9 and int(text) in numbers:
        return int(text)
    raise RulesError(f"{key}={text}", problems.bad_value(key, text, choices or numbers))


def stated_rules(game: Game) -> Rules | Finding:
    """The rules that a record says it was played by, or why they cannot be read."""
    found = game.find_tag("Rules")
    if found is None:
        return read_rules("standard")
    entry, tag = found
    try:
        return read_rules(tag.value)
    except RulesError as error:
        span = span_of(entry, game.alphabet)
        at = entry.text.lower().find(error.word, span[0]) if error.word else -1
        span = (at, at + len(error.word)) if at >= 0 else span
        with quoting(game.language, game.alphabet):
            words = error.problem.words()
        return finding_for(entry, Objection(*words, error.problem.code).at(span))
