"""The notation's words as a JavaScript module, so that the page can work without the referee."""

import json

from casino_notation.text.words import vocabulary

#: Its place among the page's files.
MODULE = "recorder/words.js"
_SECTIONS = ("heads", "moves", "piles", "rulings", "settings")


def words_module() -> str:
    """The words of grammar/words.toml, with English as one more language."""
    words = {
        section: {
            english: {"en": [english.title() if section == "heads" else english], **others}
            for english, others in vocabulary()[section].items()
        }
        for section in _SECTIONS
    }
    return f"export const WORDS = {json.dumps(words)};\n"
