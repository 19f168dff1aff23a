"""The notation's words as a module of the page, which reads and writes with the referee away."""

import json

from casino_notation.text.words import table

#: Its place among the page's files.
MODULE = "recorder/words.js"
_SECTIONS = ("heads", "moves", "piles", "rulings", "settings")


def words_module() -> str:
    """The table of words, with English as one more language."""
    words = {
        section: {
            english: {"en": [english.title() if section == "heads" else english], **others}
            for english, others in table()[section].items()
        }
        for section in _SECTIONS
    }
    return f"export const WORDS = {json.dumps(words)};\n"
