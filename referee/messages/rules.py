"""The names of the rule sets, and why a `Rules` value cannot be read."""

from collections.abc import Sequence

from casino_notation.messages.language import _
from casino_notation.messages.problems import Words, problem
from casino_notation.messages.prose import did_you_mean, listed, one_of, quoted
from casino_notation.text.examples import spoken_notation
from casino_notation.text.words import nordic_words
from casino_notation.text.writer import value_text

from ..game.rules import Rules
from ..game.rulesets import FAMILIES, OPTIONS, RULE_SETS, setting_text, settings_of


def title_of(rule_set: str) -> str:
    return {
        "standard": _("standard Casino"),
        "royal": _("Royal Casino"),
        "swedish": _("Swedish Kasino"),
        "finnish": _("Finnish Kasino"),
        "norwegian": _("Norwegian Kasino"),
        "danish": _("Danish Kasino"),
    }[rule_set]


def in_rule_set(rule_set: str) -> str:
    return {
        "standard": _("in standard Casino"),
        "royal": _("in Royal Casino"),
        "swedish": _("in Swedish Kasino"),
        "finnish": _("in Finnish Kasino"),
        "norwegian": _("in Norwegian Kasino"),
        "danish": _("in Danish Kasino"),
    }[rule_set]


def rules_name(value: str) -> str:
    """A `Rules` value for people: `norsk, target=21` if Norwegian is spoken. It can be copied."""
    return value_text(value, spoken_notation())


def cited(rules: Rules, option: str) -> str:
    """Where an option's value comes from: `in Finnish Kasino`, or `with aces=high`."""
    value = rules.settings()[option]
    if value == settings_of(rules.base)[option]:
        return in_rule_set(rules.base)
    # Translators: a house rule, in the place of "in Finnish Kasino": "with aces=high".
    return _("with {option}={value}", option=option, value=setting_text(value))


@problem("unknown-rules")
def option_twice(option: str) -> Words:
    return Words(_("the option {option} is given twice", option=option), _("keep one of them"))


@problem("unknown-rules")
def two_sets(first: str, second: str) -> Words:
    return Words(
        _("{first} and {second} are both rule sets", first=first, second=second),
        _("name one, and then the options that differ"),
    )


@problem("unknown-rules")
def unknown_set(word: str) -> Words:
    first = word.partition(" ")[0]
    if first in FAMILIES:
        hint = _("the Nordic games differ: choose {sets}", sets=one_of(FAMILIES[first]))
    elif word in OPTIONS:
        example = f"{word}={setting_text(OPTIONS[word].standard)}"
        hint = _("an option needs a value, as in {example}", example=example)
    else:
        hint = did_you_mean(first, [*RULE_SETS, *nordic_words("settings", *RULE_SETS)]) or _("the sets are {sets}", sets=listed(RULE_SETS))
    if not word:
        return Words(_("a rule set or an option is missing"), hint)
    return Words(_("{word} is not a rule set", word=quoted(word)), hint)


@problem("unknown-rules")
def unknown_option(word: str) -> Words:
    hint = did_you_mean(word, OPTIONS) or _("casino rules lists the options")
    if word.rpartition(" ")[2] in OPTIONS:
        hint = _("put a comma before each option")
    return Words(_("{word} is not an option", word=quoted(word)), hint)


@problem("unknown-rules")
def bad_value(option: str, word: str, allowed: Sequence[str] | range) -> Words:
    if isinstance(allowed, range):
        hint = _("write a whole number from {least} to {most}", least=allowed[0], most=allowed[-1])
    else:
        hint = did_you_mean(word, allowed) or _("write {choices}", choices=one_of(allowed))
    return Words(_("{option} cannot be {word}", option=option, word=quoted(word)), hint)
