"""The form in which players choose their rules. The page keeps it, to work without the referee."""

from casino_notation.json.writer import Json
from referee.game.rules import Rules
from referee.game.rulesets import OPTIONS, RULE_SETS, setting_text
from referee.judging.rules_tag import LARGEST
from referee.messages.house_rules import choice_words, option_words
from referee.messages.rules import title_of


def settings_json(rules: Rules) -> Json:
    """Each option's value as a Rules tag spells it."""
    return {name: setting_text(value) for name, value in rules.settings().items()}


def _option(name: str, words: str) -> Json:
    standard, choices, least = OPTIONS[name]
    said: Json = {"name": name, "words": words}
    if choices:
        sentences = choice_words(name, choices)
        return said | {"kind": "choice", "choices": [list(pair) for pair in sentences.items()]}
    if isinstance(standard, bool):
        return said | {"kind": "switch"}
    return said | {"kind": "number", "least": least, "most": LARGEST}


def rules_form() -> Json:
    return {
        "sets": [{"name": name, "title": title_of(name)} for name in RULE_SETS],
        "groups": [
            {"title": title, "options": [_option(name, words) for name, words in options.items()]}
            for title, options in option_words().items()
        ],
    }
