"""The files that are dropped on the page: what each one is, and all their games as one text."""

import io
import posixpath
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from casino_notation import Game, UnreadableError, to_text
from casino_notation.files.encoding import text_of
from casino_notation.files.sources import read_bytes
from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from casino_notation.model.findings import with_place
from casino_notation.text.names import name_key
from casino_notation.typed.extent import starts_a_game

from ..club.occasions.occasion import occasion_of
from ..club.players.register import Register, people_in
from ..club.players.roster import Roster, RosterError
from ..club.players.roster_file import read_roster
from ..saving.folders import PUBLISHED, published_names
from ..sifting.kinds import is_written_in_notation
from ..sifting.sift import Sifted, passed_over, published_site, sift
from .bodies import Part, at_most


def _sifted(parts: list[Part]) -> Iterator[tuple[str, Part, Sifted]]:
    """A file from a folder is named by its path from that folder on."""
    folders: dict[str, set[str]] = {}
    for folder, name in (posixpath.split(part.file or "") for part in parts):
        folders.setdefault(folder, set()).add(name)
    published = {
        posixpath.join(posixpath.dirname(part.file or ""), name)
        for part in parts
        if posixpath.basename(part.file or "") == PUBLISHED
        for name in (PUBLISHED, *published_names(part.data))
    }
    for part in parts:
        path = part.file or ""
        beside = folders[posixpath.dirname(path)]
        if any(name.startswith(".") for name in path.split("/")[1:-1]):
            yield path, part, Sifted(None, _("it lies in a hidden folder"))
        elif path in published:  # its downloads are copies, and may be out of date
            yield path, part, Sifted(None, published_site())
        else:
            yield path, part, sift(path, beside, io.BytesIO(part.data).read)


def _game_marks(game: Game) -> Json:
    """What tells whether a newer file corrects this game, or holds another evening's."""
    occasion = occasion_of(game)
    results = [entry.statement for entry in game.entries() if entry.statement.kind == "result"]
    return {
        "meeting": "\n".join([occasion.round, *sorted(map(name_key, game.players))]),
        "event": occasion.event,
        "day": "-".join(map(str, occasion.day[1:])) if occasion.day.day else occasion.date_words,
        "result": repr(results[-1]) if results else "",
    }


def _doubt(roster: Roster, games: list[Game]) -> str | None:
    """Why a list of names may be something else, such as the pairings or who brings the coffee.

    Raises `RosterError` if it cannot be used at all.
    """
    register = Register(roster)
    played = {
        name for game in games for side in people_in(game, [register], False) for name in side
    }
    if played and sum(code == "not-on-roster" for code, _said in register.remarks()) >= len(played):
        return _("it names none of the players in the games")
    return next(iter(roster.repeats), None)


def _as_roster(part: Part, games: list[Game]) -> Json:
    try:
        return {"kind": "roster", "doubt": _doubt(read_roster(part.data), games)}
    except RosterError as error:
        return {"kind": None, "reason": str(error)}


def sorted_out(parts: list[Part]) -> Json:
    """What each file is to the standings. One that is sent as `roster` is read as that."""
    files = [(part, sifted) for _path, part, sifted in _sifted(parts)]
    records = {
        at: [game for game in at_most(read_bytes(part.data)) if game.players]
        for at, (part, sifted) in enumerate(files)
        if part.field != "roster" and not sifted.reason
    }
    games, found = at_most(chain.from_iterable(records.values())), list[Json]()
    for at, (part, sifted) in enumerate(files):
        if at in records:
            found.append({"kind": "games", "games": list(map(_game_marks, records[at]))})
        elif "roster" in (part.field, sifted.kind):
            found.append(_as_roster(part, games))
        else:
            found.append(
                {"kind": None, "reason": sifted.reason, "mayBeGame": sifted.might_be_a_game}
            )
    return {"files": found}


class Piece(NamedTuple):
    """A file's share of the text."""

    text: str
    games: int
    converted: bool
    #: What the user should know of the file, and can no longer see in the text.
    remarks: list[str]


def _as_notation(games: list[Game]) -> Piece:
    texts, remarks = [], []
    for game in games:
        try:
            texts.append(to_text([game]))
        except UnreadableError as error:
            remarks.append(with_place(error.findings[0]))
    return Piece("\n".join(texts), len(texts), True, remarks)


def _piece_of(data: bytes, games: list[Game], is_first: bool) -> Piece:
    """After another game, a file needs a Game line, and its title must become a comment."""
    if not is_written_in_notation(data) or not games[0].heading.line:
        return _as_notation(games)
    text, assumed = text_of(data)
    remarks = [assumed] if assumed else []
    if not is_first:
        lines, start = text.split("\n"), games[0].heading.line - 1
        title = [f"# {line.lstrip('# ')}" for line in lines[:start] if line.strip()]
        heading = [] if starts_a_game(lines[start]) else ["Game"]
        text = "\n".join([*title, *heading, *lines[start:]])
        remarks += [with_place(f) for f in games[0].findings if f.line and f.line <= start]
    return Piece(text.removesuffix("\n") + "\n", len(games), False, remarks)


def _piece_alone(data: bytes, games: list[Game]) -> Piece:
    """A lone text is opened as it is, faults and all. So is JSON that cannot all be converted."""
    piece, (text, assumed) = _piece_of(data, games, is_first=True), text_of(data)
    is_faulty_json = games[0].pointers is not None and piece.remarks
    if is_written_in_notation(data) or is_faulty_json:
        return Piece(text, len(games), False, [assumed] if assumed else [])
    return piece


def _line_end(data: bytes) -> str:
    """In UTF-16 a zero byte stands between the two halves of a CRLF."""
    plain = data.replace(b"\0", b"")
    return next((end for end in ("\r\n", "\n", "\r") if end.encode() in plain), "\n")


def opened(parts: list[Part]) -> Json:
    """One text for the editor, the files that it is made of, and what was passed over."""
    texts: list[str] = []
    files, remarks, is_alone, line_end = [], [], len(parts) == 1, "\n"
    for path, part, (kind, reason) in _sifted(parts):
        if reason and not (is_alone and kind == "text"):
            remarks.append(passed_over(path, reason))
            continue
        games = at_most(read_bytes(part.data))
        piece = (
            _piece_alone(part.data, games) if is_alone else _piece_of(part.data, games, not texts)
        )
        for said in piece.remarks:
            if piece.converted:
                remarks.append(_("left out of {file}: {why}", file=path, why=said))
            else:
                remarks.append(_("in {file}: {remark}", file=path, remark=said))
        if piece.games:
            line_end = line_end if texts or piece.converted else _line_end(part.data)
            texts.append(piece.text)
            files.append({"name": path, "games": piece.games, "converted": piece.converted})
    return {"text": "\n".join(texts), "files": files, "remarks": remarks, "line_end": line_end}
