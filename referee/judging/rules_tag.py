"""Reads a `Rules` value, such as `finnish, target=21`."""

from functools import lru_cache

from casino_notation import Finding, Game
from casino_notation.messages.language import _, on_the_page
from casino_notation.messages.prose import closest, did_you_mean, listed, one_of, quoted
from casino_notation.messages.quoting import notation, quoting
from casino_notation.model.findings import Objection
from casino_notation.text.header import tidy_rules
from casino_notation.text.places import finding_for, span_of
from casino_notation.text.words import nordic_words

from ..game.rules import Rules, make_rules
from ..game.rulesets import FAMILIES, OPTIONS, RULE_SETS, Setting, setting_text

LARGEST = 9999


class RulesError(ValueError):
    """A `Rules` value names a set, an option or a value that is not known, at `word`."""

    def __init__(self, word: str, message: str, hint: str) -> None:
        super().__init__(word, message, hint)
        self.word, self.message, self.hint = word, message, hint

    def __str__(self) -> str:
        return f"{self.message}; {self.hint}"


@lru_cache(maxsize=32)
def read_rules(text: str) -> Rules:
    """Raises `RulesError` for a value that cannot be read."""
    base = None
    overrides: dict[str, Setting] = {}
    for part in map(str.strip, tidy_rules(text).split(",")):
        key, equals, value = part.partition("=")
        if equals:
            if key in overrides:
                said = _("the option {option} is given twice", option=key)
                raise RulesError(key, said, _("keep one of them"))
            overrides[key] = _setting(key, value)
        elif part not in RULE_SETS:
            raise _unknown_set(part)
        elif base:
            sets = {"first": notation(base), "second": notation(part)}
            said = _("{first} and {second} are both rule sets", **sets)
            raise RulesError(part, said, _("name one, and then the options that differ"))
        else:
            base = part
    return make_rules(base or "standard", overrides)


def _unknown_set(word: str) -> RulesError:
    first = word.partition(" ")[0]
    if family := first if first in FAMILIES else closest(first, ["nordic"]):  # or nordisk
        hint = _(
            "the Nordic games differ: choose {sets}", sets=one_of(map(notation, FAMILIES[family]))
        )
    elif word in OPTIONS:
        example = f"{word}={setting_text(OPTIONS[word].standard)}"
        hint = _("an option needs a value, as in {example}", example=example)
    else:
        hint = did_you_mean(first, [*RULE_SETS, *nordic_words("settings", *RULE_SETS)]) or _(
            "the sets are {sets}", sets=listed(map(notation, RULE_SETS))
        )
    if not word:
        return RulesError(word, _("a rule set or an option is missing"), hint)
    return RulesError(word, _("{word} is not a rule set", word=quoted(word)), hint)


def _setting(key: str, text: str) -> Setting:
    if key not in OPTIONS:
        hint = did_you_mean(key, OPTIONS) or (
            _("the options are {options}", options=", ".join(OPTIONS))
            if on_the_page.get()
            else _("casino rules lists the options")
        )
        if key.rpartition(" ")[2] in OPTIONS:
            hint = _("put a comma before each option")
        raise RulesError(key, _("{word} is not an option", word=quoted(key)), hint)
    standard, choices, least = OPTIONS[key]
    if isinstance(standard, bool):
        choices = ("yes", "no")
    if text in choices:
        return text == "yes" if isinstance(standard, bool) else text
    if choices:
        hint = did_you_mean(text, choices) or _("write {choices}", choices=one_of(choices))
    elif text.isascii() and text.isdigit() and len(text) < 9 and least <= int(text) <= LARGEST:
        return int(text)
    else:
        hint = _("write a whole number from {least} to {most}", least=least, most=LARGEST)
    said = _("{option} cannot be {word}", option=key, word=quoted(text))
    raise RulesError(f"{key}={text}", said, hint)


def stated_rules(game: Game) -> Rules | Finding:
    """The rules that a record says it was played by, or why they cannot be read."""
    found = game.find_tag("Rules")
    if found is None:
        return read_rules("standard")
    entry, tag = found
    try:
        with quoting(game.language, game.alphabet):
            return read_rules(tag.value)
    except RulesError as error:
        span = span_of(entry, game.alphabet)
        at = entry.text.lower().find(error.word, span[0]) if error.word else -1
        span = (at, at + len(error.word)) if at >= 0 else span
        return finding_for(
            entry, Objection(error.message, error.hint, code="unknown-rules").at(span)
        )
