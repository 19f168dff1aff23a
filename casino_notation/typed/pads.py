"""The lines of a score pad, such as `Round 1: 7-4` and `Nora wins 22-11`, as notation."""

import re
from functools import cache
from itertools import groupby

from ..model import Word
from ..text.names import Seating
from ..text.nordic import word
from ..text.parser import Parsed, ParseError, keyword_of, visible
from ..text.words import any_of, folded, in_english, vocabulary
from .grammar import TypedGrammar, in_halves, in_notation
from .wrappings import peelings

_END = r"(?![^\W\d]|['’\u0300-\u036f])"
#: Two numbers that no date or time of day would be written as.
_PAIR = r"(?!0\d)\d\d?{0}(?!0\d)\d\d?(?![\d/:]|\.\d)"
_POINTS = re.compile(_PAIR.format(r"\s*[-–—,]\s*"))
_LOOSER_POINTS = re.compile(_PAIR.format(r"(?:\s*/\s*|\s+|:(?![3-5]\d))"))
_NAME = r"[^\W\d_a-zåäöæø][^\s\d,]*"
_PAIR_IN_A_LINE = re.compile(r"(?<![\d./:+-])(?!0\d)(\d\d?)\s*[-–—]\s*(\d\d?)(?![\d/:-]|\.\d)")
_BY_NAME = re.compile(rf"\W*(?:{_NAME}\s+){{1,3}}(\d\d?)[\s,;–-]+(?:{_NAME}\s+){{1,3}}(\d\d?)\W*")
_WHEN = ("then", "later", "also", "finally", "today", "tonight", "yesterday")
POINTS_IN_A_DEAL = 11


@cache
def pad_word(*english: str) -> str:
    """A pattern for these words of a pad, in all five languages."""
    lists = (words for each in english for words in vocabulary()["pads"][each].values())
    return any_of(word for words in lists for word in words) + _END


@cache
def versus() -> str:
    """A pattern for the word between two sides, with a space at each end."""
    return rf"\s(?:vs?\.?|versus|{word('typed', 'versus')})\s"


class _PadGrammar(TypedGrammar):
    def nordic_additions(self) -> str:
        patterns = {name.upper(): pad_word(name) for name in vocabulary()["pads"]}
        # Finnish has one word for won and beat, and only the second has a name after it.
        beat = rf"BEAT.7: /{patterns.pop('BEAT')}(?=\s+(?!{pad_word('by')})[^\W\d])/i"
        lines = [beat, *(f"{name}.6: /{pattern}/i" for name, pattern in patterns.items())]
        return super().nordic_additions() + "\n".join([*lines, ""])


_PADS = _PadGrammar("casino.lark", "typed.lark", "pads.lark", starts=("pad",))


@cache
def _cue() -> re.Pattern[str]:
    words = pad_word("sum", "won", "beat", "rest")
    return re.compile(rf"(?i)(?<!\w)(?:{words}|{pad_word('round')}.*\d.*\d)|&.*&")


def may_be_of_a_pad(text: str) -> bool:
    """A quick test, which spares most lines the grammar."""
    return bool(_cue().search(visible(text)))


def pad_statements(text: str, seating: Seating | None) -> list[Parsed]:
    """The statements that a line of a pad stands for, or none."""
    if keyword_of(text) in ("deal", "total"):  # the notation has these
        return []
    try:
        rule, parsed = _PADS.parse_as("pad", text, nordic=True)
    except ParseError:
        return []
    [(_, words)] = in_notation(rule, _with_whole_names(parsed))
    kinds = [word.kind for word in words]
    names, numbers = ([w for w in words if w.kind == kind] for kind in ("NAME", "NUMBER"))
    rest = [word for word in words if word.kind in ("WON", "BEAT", "REST", "VERSUS", "PLAYERS")]
    comment = [word for word in words if word.kind == "COMMENT"]
    if rule in ("pad_deal", "pad_total"):
        said = text[words[kinds.index("COLON")].end :]
        if not has_points(said, after_a_colon=True) and "SIDE" not in kinds:
            return []
        return in_halves("score", words) if rule == "pad_deal" else [("total", words)]
    if rule == "two_teams":  # partners sit opposite each other
        seated = [names[0], names[2], names[1], names[3]]
        return [("players", [*rest, *seated, *comment]), ("teams", names)]
    if rule == "beat" and seating and inflects_the_loser(rest[0].text):
        names[1] = names[1]._replace(text=_uninflected(names[1].text, seating))
    is_english = rule == "beat" and folded(rest[0].text) in vocabulary()["pads"]["beat"]["en"]
    if not all(_is_a_player(name.text, seating, is_english) for name in names):
        return []
    if rule == "rest":
        return [("leftovers", [*rest, *names, *comment])]
    players = [("players", [names[0], *rest, names[1]])] if rule == "beat" and not seating else []
    result = [("result", _by_side(names, numbers, seating))] if numbers else []
    return [*players, *result, ("winner", [*rest, names[0], *comment])]


def _with_whole_names(words: list[Word]) -> list[Word]:
    whole = []
    for kind, group in groupby(words, lambda word: word.kind):
        run = list(group)
        name = Word("NAME", " ".join(word.text for word in run), run[0].start, run[-1].end)
        whole += [name] if kind == "WORD" else run
    return whole


def inflects_the_loser(verb: str) -> bool:
    """In Finnish, Eero is beaten as `Eeron` and Pekka as `Pekan`."""
    return folded(verb) in vocabulary()["pads"]["beat"]["fi"]


def _uninflected(name: str, seating: Seating) -> str:
    stems = (name[: len(name) - ending] for ending in range(4))
    seats = next((seats for stem in stems if len(stem) > 1 and (seats := seating.fits(stem))), [])
    return f"P{seats[0] + 1}" if len(seats) == 1 else name


def _is_a_player(name: str, seating: Seating | None, is_english: bool) -> bool:
    """In `I won` the I is not Ida, and `Nora beat Tom again 21-9` brings no Tom again."""
    if seating:
        return bool(seating.fits(name, starts=len(name) > 3))
    first, *rest = words = name.split()
    meant = first.lower() if is_english else in_english("outcomes", in_english("typed", first))
    if meant in _WHEN:  # Deretter slo Gro Per 21-15
        return False
    if rest:
        return meant not in ("and", "rematch", "final") and not any(map(str.islower, words))
    is_a_word = meant in ("i", "we", "you", "thereupon") or (
        meant in ("me", "us") and name.islower()
    )
    return len(name) > 1 and not is_a_word


def _by_side(names: list[Word], numbers: list[Word], seating: Seating | None) -> list[Word]:
    """The winner's points come first. Where no loser is named, the next seat is on that side.

    With the lower number first, as in `Tom wins 11-22`, they are in the order of the seats.
    """
    if seating and int(numbers[0].text[-9:]) < int(numbers[1].text[-9:]):
        return numbers
    if seating and len(names) == 1:
        seat = (seating.fits(names[0].text)[0] + 1) % len(seating.players)
        names = [*names, numbers[1]._replace(kind="NAME", text=f"P{seat + 1}")]
    if len(names) == 1:
        return numbers
    return [names[0], numbers[0], names[1], numbers[1]]


def has_points(text: str, after_a_colon: bool) -> bool:
    said = text.strip()
    return bool(_POINTS.match(said) or (after_a_colon and _LOOSER_POINTS.match(said)))


def players_with_points(text: str, seating: Seating | None) -> int:
    """How many of the words before a number are the names of players."""
    return sum(map(seating.has, re.findall(r"([^\W\d]+):?\s*\d\d?\b", text))) if seating else 0


def is_points_by_name(text: str) -> bool:
    """`Ola 21, Kari 12`, whoever they are."""
    return _ends_a_game(_BY_NAME.fullmatch(text))


def may_be_a_result(text: str) -> bool:
    """That, or points after two names or a word for winning: `Kari - Ola 21-12`."""
    pair = _PAIR_IN_A_LINE.search(text)
    before = text[: pair.start()] if pair else ""
    has_names = len(re.findall(rf"(?<!\w){_NAME}", before)) > 1
    if _ends_a_game(pair) and (has_names or tells_a_result(text)):
        return True
    return is_points_by_name(text) or is_a_win_over(text)


def tells_a_result(text: str) -> bool:
    """`Tom wins 7-4`, `Kari slo Ola 21-9` or `Kari - Ola 21-9`, but not `Oslo Open 12-13 May`."""
    if not (pair := _PAIR_IN_A_LINE.search(text)):
        return False
    against = rf"|{pad_word('beat')}|(?:[-–]|vs?\.?)\s+[^\W\d]" if _ends_a_game(pair) else ""
    return bool(re.search(rf"(?i)(?<!\w)(?:{pad_word('won')}{against})", text[: pair.start()]))


def is_a_win_over(text: str) -> bool:
    """`Gro beat Per`, with no points, or with some in any form."""
    name = rf"{_NAME}(?:\s+{_NAME}){{0,2}}"
    return bool(re.fullmatch(rf"\s*{name}\s+{pad_word('beat')}\s+{name}\s*(?:\s[2-9]\d.*)?", text))


def may_name_teams(text: str) -> bool:
    """`Nora & Tom vs Gro & Per`, whether or not the names can be read."""
    return "&" in text and bool(re.match(rf"(?i)[^:&]+&[^&]+{versus()}[^&]+&", text[:200]))


def may_hold_points(text: str) -> bool:
    """Whether text that was taken for a title may be of another game."""
    is_bare = re.fullmatch(r"\s*\d\d?\s*[-–\t]\s*\d\d?\s*", text)
    by_name = re.search(rf"{_NAME} (\d\d?),? {_NAME} (\d\d?)\b", text)
    return bool(is_bare) or any(map(_ends_a_game, [by_name, _PAIR_IN_A_LINE.search(text)]))


def _ends_a_game(points: re.Match[str] | None) -> bool:
    return points is not None and max(map(int, points.groups())) >= POINTS_IN_A_DEAL


@cache
def _bare_pair() -> re.Pattern[str]:
    """`7 to 4`, `7/4`, `7.4` and `74`, but not `7 to 9 pm` or `12/5 Oslo`."""
    between = rf"to|vs?\.?|{word('outcomes', 'to')}|{word('typed', 'versus')}"
    return re.compile(rf"(?i)(?:\s*\d\d?\s*(?:{between}|[/ ])\s*\d\d?|\s+[2-9]\.?[2-9])\W*$")


@cache
def _numbered() -> re.Pattern[str]:
    word, deal = r"[^\W\d]+", pad_word("round")
    in_words = rf"{word}\s+{deal}|{deal}\s+{word}(?=\s*:)"
    named = rf"{word}\.?\s*#?\d\d?|{in_words}|\d\d?(?:\.?\s*{word}){{1,2}}"
    return re.compile(
        rf"(?i)\s*(?:(?:{named})(?:\s*([:.)=])|\s+[-–—]|\s)|#?\d\d?([:.)])(?!\d))(.*)"
    )


def is_numbered_with_points(text: str, seating: Seating | None) -> bool:
    """`Leg 1: 7-4` and `2. Nora 8, Tom 3`. Such a line is never a title or a tag."""
    for found in filter(None, (_numbered().match(each.text) for each in peelings(text[:200]))):
        is_marked = found[1] or found[2]
        if players_with_points(found[3], seating) or (is_marked and _bare_pair().match(found[3])):
            return True
        if has_points(found[3], after_a_colon=":" in (found[1], found[2])):
            return True
        if tells_a_result(found[3]):
            return True
    return False
