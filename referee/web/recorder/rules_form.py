"""The form in which players choose their rules. The page keeps it, to work without the referee."""

from collections.abc import Sequence

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, pgettext
from referee.game.rules import Rules, make_rules
from referee.game.rulesets import OPTIONS, RULE_SETS, setting_text
from referee.judging.rules_tag import LARGEST
from referee.messages.rules import title_of
from referee.messages.rules_aloud import sentences_of


def settings_json(rules: Rules) -> Json:
    """Each option's value as a Rules tag spells it."""
    return {name: setting_text(value) for name, value in rules.settings().items()}


def _option_words() -> dict[str, dict[str, str]]:
    """By topic: a question for a choice or a number, and what a yes means for a yes-or-no."""
    return {
        pgettext("a heading in the rules", "Winning"): {
            "target": _("Points that win the game"),
            "deals": _("Or play this many deals (0 plays to the points)"),
            "finish": _("When several reach the points"),
        },
        pgettext("a heading in the rules", "Scoring"): {
            "most-cards": _("Points for most cards"),
            "most-spades": _("Points for most spades"),
            "big-casino": _("Points for 10♦"),
            "little-casino": _("Points for 2♠"),
            "last-capture": _("Points for the last capture"),
            "sweeps": _("Points for each sweep"),
            "sweeps-cancel": _("Sweeps cancel each other."),
            "last-hand-sweeps": _("A sweep in the last hand counts."),
            "sweep-limit": _("Sweeps stop counting once a side has this many points (0 is never)"),
            "ties": _("A tie for cards or spades"),
        },
        pgettext("a heading in the rules", "Capturing"): {
            "courts": _("Jacks, queens and kings"),
            "pairs": _("If they have no value"),
            "aces": _("Aces"),
            "casinos": _("The two casinos"),
            "five-clears": _("5♠ may also take everything on the table."),
            "must-capture": _("A card that could capture may not be trailed."),
            "must-pair": _("A card that could take its own rank may not be trailed."),
        },
        pgettext("a heading in the rules", "Building"): {
            "builds": _("Building is allowed."),
            "one-build": _("Whoever owns a build may build on that one only."),
            "owner-trails": _("An owner may trail."),
            "raise-own": _("Players may raise their own builds."),
            "loose-raises": _("Loose cards may help to raise a build."),
            "build-in-sum": _("In a capture, a single build may count as a card of its value."),
            "partner-builds": _("A player may add to a partner's build without holding the card."),
        },
    }


def _choice_words(option: str, choices: Sequence[str]) -> dict[str, str]:
    """For each choice, the sentences that are read aloud only under it."""
    said = {choice: sentences_of(make_rules("standard", {option: choice})) for choice in choices}
    shared = set.intersection(*map(set, said.values()))
    own = {choice: " ".join(s for s in said[choice] if s not in shared) for choice in choices}
    # These two are not said aloud, or only together with another option.
    if option == "casinos":
        own["low"] = _("2♠ counts 2, and 10♦ counts 10.")
    if option == "courts":
        own["pair"] = _("A jack, queen or king has no value, and takes only its own rank.")
    return own


def _option(name: str, words: str) -> Json:
    standard, choices, least = OPTIONS[name]
    said: Json = {"name": name, "words": words}
    if choices:
        sentences = _choice_words(name, choices)
        return said | {"kind": "choice", "choices": [list(pair) for pair in sentences.items()]}
    if isinstance(standard, bool):
        return said | {"kind": "switch"}
    return said | {"kind": "number", "least": least, "most": LARGEST}


def rules_form() -> Json:
    return {
        "sets": [{"name": name, "title": title_of(name)} for name in RULE_SETS],
        "groups": [
            {"title": title, "options": [_option(name, words) for name, words in options.items()]}
            for title, options in _option_words().items()
        ],
    }
