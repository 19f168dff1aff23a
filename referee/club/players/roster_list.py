"""Reads a roster that has no headings over its columns: a list, with a player on each line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from casino_notation import limits
from casino_notation.messages.language import _
from casino_notation.messages.prose import quoted
from casino_notation.spreadsheets.words import LISTS, ROSTER, SUMS, words_of
from casino_notation.spreadsheets.worksheet import cell_text, is_error
from casino_notation.text.names import name_key, tidy, unquote
from casino_notation.text.parser import terminal

from .alike import is_plainly_one
from .roster import Roster, RosterError, in_line

_NUMBER = re.compile(
    r'\s*"?(?:#|\(|n[or]\.? ?)?([0-9]{1,4})(?:([.)]{1,2}|\s+[-–]\s)|\s)\s*(?=\S)', re.I
)
_BULLET = re.compile(r"\s*(?:[-–—*+>•·◦▪●○■□☐☑✓✔\uf0b7]\s*|\[[ xX]?\]\s*|[a-z]\)\s+)+")
_ZONE = r"(?i:[apef]\.?m|[ai]p|gmt|utc|[cew]es?t|[becmp][sd]t)\b\.?"
_TIME = rf"[0-9]{{1,2}}[:.][0-9]{{2}}[:.][0-9]{{2,4}}(?: ?{_ZONE}){{0,2}}"
_MAIL = r"[^\s,;<(\"]{1,64}@[\w.-]+\.\w+"
#: With a hyphen it starts as a phone number does, since `2026-2027` is none.
_PHONE = r"(?<![\w-])(?:[+0](?:[ -]?[0-9]){7,14}|[0-9](?: ?[0-9]){7,14})(?![\w-])"
#: A time of day, an e-mail address or a phone number. Other figures are known by having no letters.
_NO_NAME = re.compile(rf"{_TIME}|(?:\s[-–]\s|[<(])?({_MAIL}|{_PHONE})[>)]?")
#: Where a list that is set in two columns has its next number.
_NEXT_NUMBER = re.compile(r"(?:\s\s|\t)\s*[0-9]{1,4}[.)]\s+(?=[^\W\d_a-zåäöæø])")
_REMARK = re.compile(r"(.*\S)(?:\s*\([^()]*\)|\s+[-–—]\s+[a-zåäöæø].*)")
#: A word that makes a title. The second kind does so only at the end: Night Owls are a team.
_OCCASION = re.compile(
    r"\b20[0-9]{2}\b|(cup(en)?|turnering(en)?|turnaus|m[ae]sterska[pb](et)?|tournament|championship)\b"
    r"|(\b(night|evening|list|league|club|[ck]ass?ino)|klubb(en)?|kveld(en)?|kvall|aften|sliste)$"
)
_MOST_TITLES = 3


class RosterEntry(NamedTuple):
    """One player on a roster."""

    line: int
    #: The name, and then any aliases.
    spellings: list[str]
    #: What else the line says of the player, such as a club.
    details: tuple[str, ...] = ()


class _Line(NamedTuple):
    number: int
    text: str
    is_marked: bool = False
    #: Its number in a numbered list.
    place: int = 0


def error_remark(line: int, text: str) -> str:
    said = _("{text} is a spreadsheet's error and no name, so the line is left out", text=text)
    return in_line(line, said)


def _fields(line: _Line) -> Iterator[tuple[str, str]]:
    """Each part of a line, and the sign after it."""
    field = re.compile(rf'\s*(?:({terminal("QUOTED").pattern})\s*|([^,;:=\t#"]*))([,;:=\t]|#.*|$)')
    position = 0
    while position < len(line.text):
        if not (found := field.match(line.text, position)):
            said = _("a double quote is not closed, or stands inside a name")
            raise RosterError(in_line(line.number, said))
        if text := cell_text(unquote(found[1]) if found[1] else found[2]):
            yield text, found[3]
        position = found.end()


def _lines(texts: Sequence[tuple[int, str]], roster: Roster) -> Iterator[_Line]:
    for number, text in texts:
        if len(text) > limits.LINE_LENGTH:
            said = _("a line may have at most {length:,} characters", length=limits.LINE_LENGTH)
            raise RosterError(in_line(number, said))
        cells = [cell.strip(' "') for cell in re.split("[,;\t]", text)]
        name = next((cell for cell in cells if any(map(str.isalpha, cell))), "")
        if is_error(name):
            roster.remarks.append(error_remark(number, name))
        elif any(cells) and not re.fullmatch(r"(?i)sep=\W", text):
            yield _Line(number, text)


def _unmarked(lines: list[_Line]) -> list[_Line]:
    """Takes off numbers and bullets. A bare number is one only in a count, unlike in `4 Aces`."""
    numbers = {line: found for line in lines if (found := _NUMBER.match(line.text))}
    count = [int(found[1]) for found in numbers.values()]
    is_count = len(count) > 1 and count == sorted(set(count)) and len(count) * 2 > len(lines)
    unmarked = []
    for line in lines:
        number = numbers.get(line)
        is_numbered = number and (is_count or count[:2] == [1, 2] or (number[2] and len(count) > 1))
        if mark := number if is_numbered else _BULLET.match(line.text):
            text = '"' * mark[0].count('"') + line.text[mark.end() :]
            line = _Line(line.number, text, True, int(number[1]) if number else 0)
        if any(_fields(line)):
            unmarked.append(line)
    return unmarked


def _is_heading(text: str) -> bool:
    """Such as `Name`, `Participants (12)` and `Total: 4`."""
    words = "".join(word for word in words_of(text) if word.isalpha())
    is_a_sum = SUMS.meaning(words) or SUMS.meaning(re.split("[0-9]", text)[0])
    return ROSTER.meaning(text) == "name" or bool(LISTS.meaning(words) or is_a_sum)


def _reads_as_a_title(text: str) -> bool:
    """Such as `Autumn cup`, `Høsten 2027` and `Deltakere torsdag`."""
    if "=" in text or _NO_NAME.search(text):
        return False
    words = words_of(re.split('[,;\t"(]', text)[0])
    return any(map(LISTS.meaning, words)) or bool(_OCCASION.search(" ".join(words)))


def _titles(lines: list[_Line]) -> set[_Line]:
    """The lines that name no player."""
    plain = {
        line: line.text.partition("#")[0].strip(" ,;\t") for line in lines if not line.is_marked
    }
    has_colons = any(re.search(r":.*[^\W\d_]", text) for text in plain.values())
    headings = {
        line
        for line, text in plain.items()
        if (_is_heading(text) and text[0] != '"') or (text.endswith(":") and not has_colons)
    }
    top = lines[: _MOST_TITLES + 1]
    is_first = [line in headings or (line.is_marked and line.place < 2) for line in top]
    start = is_first.index(True) if any(is_first) else 0
    while start < len(top) and _reads_as_a_title(plain.get(top[start], "")):
        start += 1
    # Teams may all be called a club or a cup of some kind.
    if not headings and sum(map(_reads_as_a_title, plain.values())) * 2 > len(lines):
        start = 0
    return headings | set(lines[:start])


def _readings(line: _Line, parts: list[str]) -> str:
    said = _(
        "{text} can be read in more than one way. If it is one player with an alias, write "
        "{aliased}. If it is several players, write one name on each line. If it is columns, give "
        'them headings, such as "Last name; First name" or "Name; Club"',
        # Translators: the headings must be words that spreadsheets/words.py has.
        text=quoted(tidy(line.text)),
        aliased=quoted(" = ".join(parts[:2])),
    )
    return in_line(line.number, said)


def _entry(line: _Line, roster: Roster) -> RosterEntry | None:
    """What follows `=` is aliases. Before it, numbers, times and addresses are passed over."""
    said = _NEXT_NUMBER.sub(";", line.text) if line.place else line.text
    own, *after = said.partition("=")
    bare = line._replace(text=_NO_NAME.sub("", own) + "".join(after))
    fields = list(_fields(bare)) or list(_fields(line))
    cut = next((at + 1 for at, field in enumerate(fields) if field[1] == "="), len(fields))
    written, aliases = ([text for text, _sign in some] for some in (fields[:cut], fields[cut:]))
    name, *others = parts = [text for text in written if any(map(str.isalpha, text))] or written
    if not all(is_plainly_one(name, other) for other in others):
        roster.unclear[tuple(parts)] = _readings(line, parts)
        return None
    if others:
        roster.joined.append(", ".join(parts))
    contacts = tuple(filter(None, _NO_NAME.findall(own)))
    return RosterEntry(line.number, [*parts, *aliases], contacts)


def _without_remarks(entries: list[RosterEntry]) -> Iterator[RosterEntry]:
    """`Ada Holm (chair)` and `Ada Holm - ill` are Ada Holm, unless that tells her from another."""
    bare = [_REMARK.sub(r"\1", entry.spellings[0]) for entry in entries]
    uses = Counter(map(name_key, [*bare, *(s for entry in entries for s in entry.spellings[1:])]))
    for name, entry in zip(bare, entries, strict=True):
        is_remark = name != entry.spellings[0] and uses[name_key(name)] == 1
        yield entry._replace(spellings=[name, *entry.spellings]) if is_remark else entry


def list_entries(texts: Sequence[tuple[int, str]], roster: Roster) -> Iterator[RosterEntry]:
    """The players of a list as people type it. What is passed over is told to `roster`."""
    lines = list(_lines(texts, roster))
    lines = [line for line in lines if not _NO_NAME.fullmatch(line.text.strip())] or lines
    # Players may go by their numbers, but a number among names is a row that was never filled in.
    lines = _unmarked(
        [line for line in lines if re.match(r"(#[0-9]|[^#])*[^\W\d_]", line.text)] or lines
    )
    titles = _titles(lines)
    roster.titles += [tidy(line.text) for line in lines if line in titles]
    lines = [line for line in lines if line not in titles]
    is_numbered = {1, 2} <= {line.place for line in lines}
    if is_numbered or sum(line.is_marked for line in lines) * 2 > len(lines):
        for line in (line for line in lines if not line.is_marked):
            said = _(
                "{text} lacks the number or the bullet that the other lines have; add it if this "
                "is a player, and otherwise put # at the start of the line",
                text=quoted(tidy(line.text)),
            )
            raise RosterError(in_line(line.number, said))
    return _without_remarks([entry for line in lines if (entry := _entry(line, roster))])


def literal_entries(texts: Sequence[tuple[int, str]]) -> Iterator[RosterEntry]:
    """Each line is a name to the letter, and then its aliases."""
    for line in _lines(texts, Roster()):
        if spellings := [text for text, _sign in _fields(line)]:
            yield RosterEntry(line.number, spellings)
