"""The names of the rule sets."""

from casino_notation.messages.language import _
from casino_notation.text.examples import spoken_notation
from casino_notation.text.writer import value_text

from ..game.rules import Rules
from ..game.rulesets import setting_text, settings_of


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
