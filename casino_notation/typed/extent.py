"""Cuts the lines of a file into stretches, each from one Game line to the next."""

import re
from collections.abc import Iterable, Iterator
from itertools import compress, count, islice

from .. import limits
from ..text.names import seating_of
from ..text.parser import INVISIBLES, english_keyword_of, keyword_of, visible
from ..text.reader import is_a_comment
from ..text.sayings import own_tag_in, saying_in
from .mistakes import with_the_seat_for_a_keyword
from .pads import may_be_a_result, may_name_teams
from .readings import LONGEST, make_a_game, pad_readings, readings
from .wrappings import peelings

Stretch = list[tuple[int, str]]

#: A line that starts a game holds a word for "game" or "beat". These are parts of all of them, so
#: that an English record is cut without the Nordic words. A test holds them against words.toml.
_CUES = "game|parti|spill?(?!er)|spel(?!ar)|peli|beat|sl[oåa]|voitt"
#: It is searched for twice as fast when each choice starts with a plain character.
CUE = re.compile("|".join([_CUES, *INVISIBLES]))
_NUMBERED = re.compile(r"\s*\w+[\s\d:;,–—-]*(#.*)?")
_BEAT = re.compile(r"[^\W\d]\s+\d\d?\s*[-–—:]\s*\d")


def stretches(batches: Iterable[list[str]], first_line: int) -> Iterator[Stretch]:
    """Blank lines are left out, and so is all but the first line past the limit for a game."""
    stretch: Stretch = []
    is_one_sentence = is_headed = False
    for batch in batches:
        taken = 0
        for index in [*compress(count(), map(CUE.search, map(str.lower, batch))), len(batch)]:
            above = batch[taken:index]
            stretch += compress(enumerate(above, first_line + taken), map(str.strip, above))
            del stretch[limits.GAME_LINES + 1 :]
            if index == len(batch):
                break
            number, text, taken = first_line + index, batch[index], index + 1
            if joint := joint_in(text):
                stretch.append((number, text[:joint]))
                text = " " * joint + text[joint:]
            is_a_sentence = _is_a_whole_game(text)
            is_another = is_a_sentence and is_one_sentence and not _is_of_its_teams(stretch, text)
            if is_another or _ends(stretch, text):
                tags = _tags_above(stretch, number, is_headed) if is_a_sentence else []
                comments = _comments_right_above(stretch, tags[0][0] if tags else number)
                if stretch:
                    yield from _with_other_results_apart(stretch) if is_one_sentence else [stretch]
                stretch, is_one_sentence = comments + tags, False
            if is_a_sentence and not is_headed:
                is_headed = any(_is_a_heading(text) for _, text in stretch[-9:])
            is_one_sentence |= is_a_sentence and not _players_in(stretch)
            stretch.append((number, text))
        first_line += len(batch)
    yield from _with_other_results_apart(stretch) if is_one_sentence else [stretch]


def _with_other_results_apart(stretch: Stretch) -> Iterator[Stretch]:
    """In a list, a result of other players that cannot be read does not spoil the game above."""
    at = next(index for index, (_, text) in enumerate(stretch) if _is_a_whole_game(text))
    seating = seating_of(next(readings(stretch[at][1], None)).sayings[0].labels)
    start = 0
    for index, (_, text) in islice(enumerate(stretch), at + 1, at + limits.FINDINGS_LISTED):
        words = re.findall(r"[^\W\d]+", text := text[:LONGEST].partition("#")[0])
        has_names = sum(word.istitle() and len(word) > 1 for word in words) > 1
        if has_names and ":" not in text and not keyword_of(text) and may_be_a_result(text):
            if not start and any(seating.fits(word, starts=len(word) > 3) for word in words):
                break  # it may correct that game
            yield stretch[start:index]
            start = index
    yield stretch[start:]


def joint_in(text: str) -> int:
    """Where a file with a byte order mark was joined to one that had no last newline, or 0."""
    at = text.rfind("\ufeff")
    if at <= 0 or not is_game_line(text[at:]):
        return 0
    before = visible(text[:at]).strip()
    return at if before and keyword_of(before) != "game" and "\ufeff" not in text[1:at] else 0


def is_game_line(text: str) -> bool:
    """Whether it is one as the notation has it."""
    is_near = len(text) <= limits.LINE_LENGTH and _is_near_a_game_line(text)
    return bool(
        is_near and (saying := saying_in(text)) and saying.line and saying.rule == "game_line"
    )


def starts_a_game(text: str) -> bool:
    """Whether it is a Game line, however it is typed."""
    if is_game_line(text):
        return True
    is_near = any(_is_near_a_game_line(each.text) for each in peelings(text[:LONGEST]))
    return is_near and any(reading.rule == "game_line" for reading in readings(text, None))


def _is_near_a_game_line(text: str) -> bool:
    return bool(_NUMBERED.fullmatch(visible(text))) and keyword_of(text) == "game"


def _is_a_whole_game(text: str) -> bool:
    """`Nora beat Tom 21-9`."""
    is_near = _BEAT.search(text[:LONGEST]) and not english_keyword_of(text)
    return bool(is_near) and any(make_a_game(reading.sayings) for reading in readings(text, None))


def _ends(stretch: Stretch, text: str) -> bool:
    """Among plain tags `19:00 Game` is one more tag, and if Peli plays, `Peli: 4` is her move."""
    if not starts_a_game(text):
        return False
    if english_keyword_of(text) or not own_tag_in(text):
        return True
    if not any(_is_past_plain_tags(text) for _, text in reversed(stretch[-30:])):
        return False
    players = _players_in(stretch)
    return not players or with_the_seat_for_a_keyword(text, seating_of(players)) == text


def _is_past_plain_tags(text: str) -> bool:
    reading = None if is_a_comment(text) else next(readings(text, None), None)
    statement = reading.sayings[0].statement if reading else None
    is_play = statement and statement.kind not in ("tag", "start", "game")
    return bool(reading and (is_play or reading.peeled.wrappings))


def _players_in(stretch: Stretch) -> tuple[str, ...]:
    """Those of a plain Players tag near its start."""
    tags = (saying_in(text[:LONGEST]) for _, text in stretch[:30] if keyword_of(text) == "players")
    return next((saying.labels for saying in tags if saying), ())


def _teams_in(text: str) -> tuple[str, ...]:
    """The players of `Nora & Tom vs Gro & Per`."""
    reading = next(pad_readings(text, None), None) if "&" in text else None
    return reading.sayings[0].labels if reading and reading.sayings[-1].rule == "teams" else ()


def _is_of_its_teams(stretch: Stretch, sentence: str) -> bool:
    """Then it may be their next game or a correction, but it is no game between two players."""
    teams = [_teams_in(text) for _, text in stretch[-30:] if "&" in text or _BEAT.search(text)]
    if not (teams and teams[0]) or teams[-1]:  # teams below the last result head the next
        return False
    return all(map(seating_of(teams[0]).has, next(readings(sentence, None)).sayings[0].labels))


def _is_a_heading(text: str) -> bool:
    reading = next(readings(text, None), None)
    is_a_tag = reading is not None and reading.rule in ("text_tag", "setting", "board")
    return is_a_tag or (may_name_teams(text) and not is_a_comment(text))


def _tags_above(stretch: Stretch, number: int, is_headed: bool) -> Stretch:
    """Takes them out of the stretch: `Round 2` in a list of results heads those below it.

    In a list with no heading so far, tags with a blank line only below them end the result above.
    """
    start = len(stretch)
    for index in reversed(range(len(stretch))):
        if _is_a_heading(text := stretch[index][1]):
            start = index
        elif not is_a_comment(text) and re.search(r"\w", text):  # a ruled line has no letter
            break
    tags = stretch[start:]
    is_attached = tags and tags[0][0] == stretch[start - 1][0] + 1 and tags[-1][0] + 1 < number
    if is_attached and not is_headed:
        return []
    del stretch[start:]
    return tags


def _comments_right_above(stretch: Stretch, number: int) -> Stretch:
    """Takes them out of the stretch, since they are about the game that follows."""
    start = len(stretch)
    while start and stretch[start - 1][0] == number - 1 and is_a_comment(stretch[start - 1][1]):
        start, number = start - 1, number - 1
    comments = stretch[start:]
    del stretch[start:]
    return comments
