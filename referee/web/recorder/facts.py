"""What the page must know of the game, as a JavaScript module, so that it works offline too."""

import json

from casino_notation.model import Action
from casino_notation.model.cards import spell
from casino_notation.model.dealing import USUAL_DEALING
from casino_notation.text.words import vocabulary
from referee.game.rules import make_rules
from referee.game.rulesets import RULE_SETS
from referee.game.scoring import PRIZE_CARDS

from .rules_form import settings_json

#: Its place among the page's files.
MODULE = "notation/from-referee.js"
_SECTIONS = ("heads", "moves", "piles", "rulings", "settings")


def _words() -> object:
    """The words of grammar/words.toml, with English as one more language."""
    return {
        section: {
            english: {"en": [english.title() if section == "heads" else english], **others}
            for english, others in vocabulary()[section].items()
        }
        for section in _SECTIONS
    }


def facts_module() -> str:
    facts = {
        "WORDS": _words(),
        "HAND": USUAL_DEALING.hand,
        "TABLE_CARDS": USUAL_DEALING.table,
        "MOVES": USUAL_DEALING.moves,
        "HIGHEST_VALUE": make_rules("standard", {"casinos": "either"}).values.highest,
        "PRIZES": {spell(card): category for card, category in PRIZE_CARDS.items()},
        "RULINGS": {
            action: {"scope": action.scope, "has_label": action.has_label, "number": action.number}
            for action in Action
        },
        "RULE_SETS": {name: settings_json(make_rules(name, {})) for name in RULE_SETS},
    }
    return "".join(f"export const {name} = {json.dumps(fact)};\n" for name, fact in facts.items())
