"""What `casino rules` and `casino explain` print."""

import textwrap

from casino_notation.messages.language import _

from ..game.rules import Rules
from ..game.rulesets import OPTIONS, RULE_SETS, setting_text, settings_of
from ..messages.explanations import explanations
from ..messages.rules import rules_name
from ..messages.rules_aloud import rules_in_words
from .plain import columns


def rules_text(rules: Rules) -> str:
    """Fit to be read out to the players before play."""
    paragraphs = [textwrap.fill(f"{part[1]}. {part[2]}", 78) for part in rules_in_words(rules)]
    return "\n\n".join([_("Rules: {rules}", rules=rules_name(rules.name)), *paragraphs]) + "\n"


def sets_text() -> str:
    sets = [settings_of(name) for name in RULE_SETS]
    rows = [[_("option"), *map(rules_name, RULE_SETS)]]
    rows += [[option, *(setting_text(settings[option]) for settings in sets)] for option in OPTIONS]
    command = f'casino rules "{rules_name("finnish, target=21")}"'
    more = _("For one of them in words: {command}", command=command)
    return "\n".join([*columns(rows, left=range(len(rows[0]))), "", more, ""])


def explain_text(code: str) -> str:
    rule, wrong, right = explanations()[code]
    return (
        f"{code}\n\n{textwrap.fill(rule, 78)}\n\n"
        f"{_('Wrong:')}\n\n{textwrap.indent(wrong, '    ')}\n"
        f"{_('Right:')}\n\n{textwrap.indent(right, '    ')}"
    )
