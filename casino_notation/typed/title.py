"""Finds a game's Players line, and tells the title above it from the game.

A title may look like notation: "Round 3", "Anna vs Bo", "Runde: 2". The game begins at the first
line that is notation beyond doubt, or at the tags that lead down to its Players line.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import islice

from .. import limits
from ..model import Move, Points
from ..model.cards import ENGLISH
from ..text.header import SETUP_TAGS
from ..text.names import Seating, seating_of
from ..text.nordic import word
from ..text.parser import english_keyword_of, keyword_as_written, keyword_of, visible
from ..text.reader import is_a_comment
from ..text.sayings import Saying, own_tag_in, saying_in
from .grammar import cards_in_text
from .lookalikes import is_a_setting
from .pads import (
    POINTS_IN_A_DEAL,
    is_numbered_with_points,
    may_be_a_result,
    may_be_of_a_pad,
    may_name_teams,
    versus,
)
from .readings import LONGEST, Reading, make_a_game, readings, with_names_apart

_TAGS = ("comment", "note", "tag", "start")
OF_A_MAIL = re.compile(r"(?i)\W*(from|fra|från|lähettäjä|to|till?|subject|emne|ämne|aihe):")
_ABOVE_THE_PLAY = (*_TAGS, "game", "players", "sentence", None)


def strict_saying(text: str) -> Saying | None:
    return None if len(text) > limits.LINE_LENGTH or is_a_comment(text) else saying_in(text)


def first_saying(text: str) -> Saying | None:
    """What a line starts by saying, as the notation has it or else as it is typed."""
    if (saying := strict_saying(text)) or is_a_comment(text):
        return saying
    return next((reading.sayings[0] for reading in readings(text, None)), None)


def _kind(text: str, saying: Saying | None) -> str | None:
    """`saying` is what the text has been read as."""
    if is_a_comment(text):
        return "comment"
    if saying is None or saying.statement is None:
        return "players" if _is_a_players_tag(text) else "tag" if _is_a_setup_tag(text) else None
    if saying.words and saying.rule in ("winner", "result", "leftovers"):
        return saying.statement.kind if ":" in text or keyword_of(text) else "sentence"
    if saying.rule in ("players", "note"):
        return saying.rule
    return "move" if isinstance(saying.statement, Move) else saying.statement.kind


def kind_of(text: str) -> str | None:
    return _kind(text, first_saying(text))


def _is_a_setup_tag(text: str) -> bool:
    """Even if its value cannot be read."""
    after = visible(text).lstrip()[len(keyword_as_written(text)) :]
    return keyword_of(text) in SETUP_TAGS and after.lstrip().startswith(":")


def _is_a_players_tag(text: str) -> bool:
    return keyword_of(text) == "players" and _is_a_setup_tag(text)


def players_line(texts: Sequence[str]) -> int | None:
    """Which line names the players. A tag beats `Anna vs Bo`, and an English tag a Nordic one."""
    first = None
    for index, text in enumerate(texts):
        kind = _kind(text, strict_saying(text))
        if kind == "players" and english_keyword_of(text):
            return (
                first if first is not None and _is_another_game(texts[first:index], text) else index
            )
        if first is not None and kind in ("move", "table", "deal"):
            break
        is_a_tag = kind == "players"
        if is_a_tag or (kind is None and _may_name_players(text) and kind_of(text) == "players"):
            if first is None or not _keeps_its_players(texts[first:index], text):
                first = index
    return first


def _keeps_its_players(above: Sequence[str], players: str) -> bool:
    """Whether the first of these lines names the players, though a later one names some too."""
    if _is_a_players_tag(above[0]) or _has_play(above) or _is_another_game(above, players):
        return True
    is_a_headline = _is_a_game(above[:1]) or _is_a_players_tag(players)
    return not is_a_headline and _is_a_game([*above, players])


def _may_name_players(text: str) -> bool:
    """A quick test, which spares most of a title the grammar."""
    return bool(_cue().search(text[:LONGEST]))


@cache
def _cue() -> re.Pattern[str]:
    between = rf"{versus()}|\d\s*[-–—:]\s*\d+\W*(?:\(|#|$)"
    return re.compile(rf"(?i)players|{word('heads', 'players')}|{between}")


def _has_play(texts: Sequence[str]) -> bool:
    return any(kind_of(text) not in _ABOVE_THE_PLAY for text in texts)


def _is_a_game(texts: Sequence[str]) -> bool:
    """Whether the line that names some players is followed by play, or says which of them won."""
    if _has_play(texts):
        return True
    reading = next(readings(with_names_apart(texts[0]), None), None)
    if reading is None or reading.rule != "players":
        return False
    seating = seating_of(reading.sayings[0].labels)
    said = (each for text in texts[1:] for each in islice(readings(text, seating), 1))
    return any(map(tells_who_won, (reading, *said)))


def tells_who_won(reading: Reading) -> bool:
    """`Oslo beat Bergen 3-1` tells of a match between clubs, and of no game."""
    scores = (each.statement for each in reading.sayings if isinstance(each.statement, Points))
    is_long_enough = all(max(score.points) >= POINTS_IN_A_DEAL for score in scores)
    return reading.is_of_a_pad and reading.sayings[-1].rule == "winner" and is_long_enough


def tells_of_a_game(title: Sequence[str], besides: Sequence[str]) -> bool:
    """Whether what looks like a title says who won a game, and not the one in those other lines."""
    at, below = players_line(title), players_line(besides)
    if at is None or _has_play(title[at:]):
        return False
    if below is None or _is_a_game([besides[below]]):  # a sentence has no headline
        return _is_a_game(title[at:])
    return _is_another_game(title[at:], besides[below])


def _is_another_game(above: Sequence[str], players: str) -> bool:
    """Whether the lines above a Players tag are more than a title with its players and result."""
    named, playing = first_saying(with_names_apart(above[0])), first_saying(players)
    if not _is_a_game(above):
        return False
    is_the_same = (
        named
        and playing
        and any(
            all(map(seating_of(one.labels).has, other.labels))
            for one, other in ((playing, named), (named, playing))
        )
    )
    return not is_the_same or "deal" in map(kind_of, above)


def is_only_a_title(texts: Sequence[str], game_line: str) -> bool:
    """Whether all the lines above a Game line are its title, as `Parti 1` and `Runde: 2` are."""
    kinds = (_kind(text, strict_saying(text)) for text in texts)
    if not english_keyword_of(game_line) and any(k not in (*_TAGS, "game", None) for k in kinds):
        return False
    if any(_is_beyond_doubt(text, None) and _is_english(text) for text in texts):
        return False
    strict = [text for text in texts if _kind(text, strict_saying(text)) not in (None, "comment")]
    if any(map(cards_in_text, strict)) or any(is_numbered_with_points(t, None) for t in texts):
        return False
    at = players_line(texts)
    if at is None or not _has_play(texts[at:]):
        return True
    # `Spillere: 12`, or more names than a table seats, and then who won, tells of a whole evening.
    names = saying.labels if (saying := first_saying(texts[at])) else ("", "")
    is_an_evening = len(names) > 4 or (len(names) == 1 and names[0][:1].isdigit())
    return is_an_evening and not {"deal", "ruling"} & set(map(kind_of, texts))


def _is_english(text: str) -> bool:
    saying = strict_saying(text)
    return bool(saying and saying.is_english) or keyword_of(text) == english_keyword_of(text)


def _is_beyond_doubt(text: str, seating: Seating | None) -> bool:
    if is_a_comment(text) or len(text) > limits.LINE_LENGTH:
        return False
    if saying := saying_in(text):
        return saying.rule != "note" and (saying.is_in(ENGLISH) or bool(keyword_of(text)))
    is_own = visible(text).lstrip()[:2].lower() == "x-" and own_tag_in(text)
    return (
        bool(is_own)
        or _is_a_setup_tag(text)
        or bool(seating and is_numbered_with_points(text, seating))
    )


def title_length(
    texts: Sequence[str], players: int | None, seating: Seating | None, lookalikes: set[int]
) -> int:
    """How many lines stand above the game. `lookalikes` are no statements, whatever they seem."""
    lookalikes = lookalikes | _dates_of_a_mail(texts[: players or 0])
    certain = (
        n for n, t in enumerate(texts) if n not in lookalikes and _is_beyond_doubt(t, seating)
    )
    length = next(certain, len(texts))
    if players is None or (length == len(texts) and not _is_more_than_names(texts[players:])):
        return length
    is_a_tag = _is_a_players_tag(texts[players])
    if not is_a_tag and _is_a_game([texts[players]]):  # in a list of results, none is a title
        above = ((n, texts[n][:LONGEST]) for n in range(players) if not is_a_comment(texts[n]))
        length = min([length, *(n for n, t in above if may_be_a_result(t) or may_name_teams(t))])
    start = players
    for index in reversed(range(players)) if length else ():
        kind = kind_of(texts[index])
        if kind == "game":
            return min(index, length) if index not in lookalikes else length
        if kind not in _TAGS and index not in lookalikes:
            break
        # Above a plain Players tag, a loose tag is a title unless the verdict hangs on it.
        if index not in lookalikes and (not is_a_tag or _decides_the_verdict(texts[index])):
            start = index
    return min(start, length)


def _dates_of_a_mail(texts: Sequence[str]) -> set[int]:
    """A time among a mail's headers says when it was sent, and not when its game was played."""
    headers = [n for n, text in enumerate(texts) if OF_A_MAIL.match(text)] or [0]
    timed = (n for n in range(headers[0], headers[-1]) if re.search(r"\d:\d\d", texts[n]))
    return {n for n in timed if keyword_of(texts[n]) == "date"}


def _is_more_than_names(texts: Sequence[str]) -> bool:
    """`Anna vs Bo` with no play after it is only a title."""
    reading = next(readings(texts[0], None))
    is_a_tag = keyword_of(reading.peeled.text) == "players"
    has_a_result = make_a_game(reading.sayings) or "sentence" in map(kind_of, texts)
    if is_a_tag or has_a_result or _has_play(texts):
        return True
    seating = seating_of(reading.sayings[0].labels)
    below = (text[:LONGEST] for text in texts[1:] if not is_a_comment(text))
    return any(may_be_of_a_pad(text) and seating.has(text.split()[0]) for text in below)


@cache
def _setting() -> re.Pattern[str]:
    """The `value` tells `Kort referat` from a setting."""
    nordic = rf"{word('heads', 'rules', 'cards')}\W+(?:(?P<value>\w+)\W*$|.*=)"
    teams = rf"(?:teams|{word('heads', 'teams')})\W.*&"
    return re.compile(rf"(?i)\W*(?:(?:rules|cards)\W+(?:\w+\W*$|.*=)|{nordic}|{teams})")


def _decides_the_verdict(text: str) -> bool:
    if kind_of(text) in ("start", "comment"):
        return kind_of(text) == "start"
    found = _setting().match(text)
    return bool(found and (found["value"] is None or is_a_setting(found["value"])))
