"""The rule sets and their options, as `GET /v1/rules` lists them."""

from collections.abc import Mapping
from typing import TypedDict

from ..game.rules import Rules
from ..game.rulesets import OPTIONS, RULE_SETS, Setting
from ..judging.rules_tag import read_rules
from ..messages.rules import title_of
from ..messages.rules_aloud import rules_in_words


class DescribedRules(TypedDict):
    name: str
    options: Mapping[str, Setting]
    #: A paragraph for each part of the game.
    words: dict[str, str]


class RuleSet(DescribedRules):
    title: str


class OptionJson(TypedDict):
    standard: Setting
    choices: list[str] | None


class RulesListing(TypedDict):
    sets: list[RuleSet]
    options: dict[str, OptionJson]
    #: Those that the request asked about.
    rules: DescribedRules | None


def _described(rules: Rules) -> DescribedRules:
    words = {name: text for name, _title, text in rules_in_words(rules)}
    return {"name": rules.name, "options": rules.settings(), "words": words}


def rules_listing(asked: Rules | None) -> RulesListing:
    sets = [RuleSet(title=title_of(name), **_described(read_rules(name))) for name in RULE_SETS]
    options = {
        name: OptionJson(standard=option.standard, choices=list(option.choices) or None)
        for name, option in OPTIONS.items()
    }
    return {"sets": sets, "options": options, "rules": _described(asked) if asked else None}
