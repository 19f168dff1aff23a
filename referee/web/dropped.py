"""The files that are dropped on the page, each read by itself."""

import io
import posixpath
from collections.abc import Iterator
from itertools import chain

from casino_notation import Game
from casino_notation.files.encoding import text_of
from casino_notation.files.sources import read_bytes
from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from casino_notation.text.names import name_key

from ..club.players.roster import Players, RosterError, read_roster
from ..club.players.roster_file import Roster
from ..saving.folders import PUBLISHED, published_names
from ..sifting.kinds import is_written_in_notation
from ..sifting.sift import Sifted, passed_over, published_site, sift
from .bodies import Part, at_most
from .joining import Piece, piece_of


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


def _game_key(game: Game) -> str:
    """Its round and its players, by which the page knows a corrected copy of a game."""
    return "\n".join([name_key(game.tag("Round") or ""), *sorted(map(name_key, game.players))])


def _doubt(roster: Roster, games: list[Game]) -> str | None:
    """Why a list of names may be something else, such as the pairings or who brings the coffee."""
    if roster.remarks:
        return roster.remarks[0][1]
    players, listed = Players(roster), set(roster.values())
    if games and not any(listed.intersection(players.in_one_game(g.players)) for g in games):
        return _("it names none of the players in the games")
    return None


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
    for at, (part, (kind, reason)) in enumerate(files):
        if at in records:
            found.append({"kind": "games", "games": list(map(_game_key, records[at]))})
        elif "roster" in (part.field, kind):
            found.append(_as_roster(part, games))
        else:
            found.append({"kind": None, "reason": reason})
    return {"files": found}


def _piece_alone(data: bytes, games: list[Game]) -> Piece:
    """A lone text is opened as it is, faults and all. So is JSON that cannot all be converted."""
    piece, (text, assumed) = piece_of(data, games, is_first=True), text_of(data)
    is_faulty_json = games[0].pointers is not None and piece.remarks
    if is_written_in_notation(data) or is_faulty_json:
        return Piece(text, len(games), False, [assumed] if assumed else [])
    return piece


def opened(parts: list[Part]) -> Json:
    """One text for the editor, the files that it is made of, and what was passed over."""
    texts: list[str] = []
    files, remarks, is_alone = [], [], len(parts) == 1
    for path, part, (kind, reason) in _sifted(parts):
        if reason and not (is_alone and kind == "text"):
            remarks.append(passed_over(path, reason))
            continue
        games = at_most(read_bytes(part.data))
        piece = (
            _piece_alone(part.data, games) if is_alone else piece_of(part.data, games, not texts)
        )
        for said in piece.remarks:
            if piece.converted:
                remarks.append(_("left out of {file}: {why}", file=path, why=said))
            else:
                remarks.append(_("in {file}: {remark}", file=path, remark=said))
        if piece.games:
            texts.append(piece.text)
            files.append({"name": path, "games": piece.games, "converted": piece.converted})
    return {"text": "\n".join(texts), "files": files, "remarks": remarks}
