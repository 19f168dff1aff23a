"""Spells a game that came as JSON in lines of notation, so that one reader serves both."""

import re
from unicodedata import normalize

from .. import limits
from ..messages.language import _
from ..messages.prose import listed, quoted
from ..model import COMMENT, Entry, Heading, Tag
from ..model.cards import ALPHABETS, ENGLISH, card_named, spell
from ..model.findings import Objection
from ..text.header import SETUP_TAGS
from ..text.lines import SURROGATE
from ..text.names import in_double_quotes, labels_for, name_key, quote, tidy
from ..text.parser import english_keyword_of
from ..text.sayings import own_tag_in, read_line
from ..text.words import in_english
from ..text.writer import entry_text, language_for
from ..typed.extent import joint_in
from .check import refusal
from .entries import integer_in, statement_of
from .shapes import Routine
from .writer import Json


class Spelling:
    """The lines for one game that has passed the schema, and the JSON Pointer of each."""

    def __init__(self, game: Json, pointer: str) -> None:
        self.lines: list[str] = []
        self.pointers: dict[int, str] = {}
        self._players: tuple[str, ...] = ()
        self._given = tuple(game.get("players", ()))
        self._labels: list[str] = []
        #: The label for each whole name, and none for an entry that names nobody.
        self._label_of: dict[str | None, str] = {None: ""}
        self.alphabet: str = game.get("alphabet", ENGLISH)
        self.language: str = game.get("language", "en")
        self._comments(game, pointer)
        self._add(Entry(Heading("game", integer_in(game, "number"))), game, pointer)
        self._tags(game, pointer)
        self._entries(game, "opening", pointer)
        for index, deal in enumerate(game.get("deals", ())):
            at = f"{pointer}/deals/{index}"
            if deal.get("position") and deal.get("number") is not None:
                raise refusal(f"{at}/number", _("a position has no number"))
            kind = "position" if deal.get("position") else "deal"
            self._add(Entry(Heading(kind, integer_in(deal, "number"))), deal, at)
            self._entries(deal, "entries", at)
        self._entries(game, "closing", pointer)

    def _add(self, entry: Entry, source: Json, pointer: str) -> str:
        comment = source.get("comment")
        language = language_for(entry, self._players or self._given, self.language)
        text = entry_text(entry._replace(comment=comment), self._labels, self.alphabet, language)
        if re.search("[\r\n]", text) or SURROGATE.search(text) or joint_in(text):
            raise refusal(
                pointer, _("a line break or half a surrogate pair cannot be written in a record")
            )
        self.lines.append(text)
        self.pointers[len(self.lines)] = pointer
        return text

    def _comments(self, source: Json, pointer: str) -> None:
        for index, comment in enumerate(source.get("comments_above", ())):
            self._add(Entry(COMMENT), {"comment": comment}, f"{pointer}/comments_above/{index}")

    def _tags(self, game: Json, pointer: str) -> None:
        tags = [(tag, f"{pointer}/tags/{index}") for index, tag in enumerate(game.get("tags", ()))]
        given = self._given
        for index, name in enumerate(given):
            if not name_key(name) or tidy(name) != _composed(name):
                said = _("the name {name} could not be read back from a record", name=quoted(name))
                hint = _("a name has single plain spaces inside it, and none at its ends")
                raise refusal(f"{pointer}/players/{index}", said, hint)
        if given and not any(name_key(tag["name"]) == "players" for tag, _at in tags):
            tag = {"name": "Players", "value": ", ".join(map(quote, given))}
            tags.insert(0, (tag, f"{pointer}/players"))
        for tag, at in tags:
            self._comments(tag, at)
            self._tag(tag, at)
        if given and self._players and self._players != tuple(map(tidy, given)):
            said = _(
                "players lists {names}, but the {tag} tag {other_names}",
                names=listed(given),
                tag="Players",
                other_names=listed(self._players),
            )
            raise refusal(f"{pointer}/players", said)
        if all(map(name_key, self._players)):
            self._labels = list(labels_for(self._players))
            self._label_of |= {name: self._labels[self._seat(name)] for name in self._players}

    def _tag(self, tag: Json, pointer: str) -> None:
        name, value, key = tag["name"], tag["value"], name_key(tag["name"])
        text = self._add(Entry(Tag(name, value)), tag, pointer)
        if len(text) > limits.LINE_LENGTH:
            return  # the reader refuses it
        if key not in SETUP_TAGS:
            english = entry_text(Entry(Tag(name, value), comment=tag.get("comment")), (), ENGLISH)
            if not _reads_back(english, Tag(_composed(name), value)):
                said = _("the tag {name} could not be read back from a record", name=quoted(name))
                hint = _(
                    "its name is no keyword, its value has no space at its ends, and no comment"
                )
                raise refusal(pointer, said, hint)
            return
        try:
            line = read_line(ENGLISH, f"{name}: {value}")
        except Objection:
            return  # the reader reports it
        if line.comment is not None:
            raise refusal(
                f"{pointer}/value", _("the # in {value} would start a comment", value=quoted(value))
            )
        if key == "players" and not self._players:
            self._players = line.labels[:5]
        elif key == "cards" and in_english("settings", value) in ALPHABETS:
            self.alphabet = in_english("settings", value)

    def _entries(self, source: Json, member: str, pointer: str) -> None:
        lines, within = self.lines, f"{pointer}/{member}"
        for index, entry in enumerate(source.get(member, ())):
            at = f"{within}/{index}"
            if type(entry) is Routine:
                entry, template, cards = entry
                label = self._label_of.get(entry.get("player"))
                if label is not None and self.language == "en":
                    if self.alphabet != ENGLISH:
                        cards = [spell(card_named(card), self.alphabet) for card in cards]
                    lines.append(template.format(label, *cards))
                    self.pointers[len(lines)] = at
                    continue
            self._entry(entry, at)

    def _entry(self, entry: Json, pointer: str) -> None:
        seat = None if entry.get("player") is None else self._seat(entry["player"])
        self._add(Entry(statement_of(entry, pointer, self._seat), seat), entry, pointer)

    def _seat(self, name: str) -> int:
        """A whole name stands for its seat. Anything else is left to the reader as a label."""
        if _composed(name) in self._players and len(self._labels) >= len(self._players):
            return self._players.index(_composed(name))
        self._labels.append(in_double_quotes(name))
        return len(self._labels) - 1


def _composed(text: str) -> str:
    return normalize("NFC", text)


def _reads_back(text: str, tag: Tag) -> bool:
    if not english_keyword_of(text):
        own = own_tag_in(text)
        return bool(own and own.statement == tag)
    try:
        read = read_line(ENGLISH, text).statement
    except Objection:
        return False
    return isinstance(read, Tag) and (name_key(read.name), read.value) == (
        name_key(tag.name),
        tag.value,
    )
