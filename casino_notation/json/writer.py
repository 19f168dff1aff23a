"""Writes games as record JSON."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..model import (
    BUILD,
    Cards,
    Deal,
    Entry,
    Game,
    Groups,
    Move,
    Naming,
    Pile,
    Points,
    Ruling,
    StandingBuild,
    Tag,
)
from ..model.cards import ENGLISH, spell
from ..text.writer import item_text, refuse_unreadable, with_cards_tag
from ..version import FORMAT_VERSION

Json = dict[str, Any]

RECORD = {"format": "casino-record", "version": FORMAT_VERSION}


def _present(**members: object) -> Json:
    return {name: value for name, value in members.items() if value is not None}


def _groups(groups: Groups) -> list[list[str]] | None:
    return [[item_text(item, "english") for item in group] for group in groups] or None


def _points(points: Points, players: tuple[str, ...]) -> Json:
    named = [players[seat] for seat in points.seats]
    return _present(points=list(points.points), players=named or None)


def _said(entry: Entry, players: tuple[str, ...]) -> tuple[str, Json]:
    """An entry's type, and the members that go with it."""
    match entry.statement:
        case Move() as move:
            return move.kind, _present(
                card=None if move.card is None else spell(move.card),
                value=move.value if move.kind == BUILD else None,
                groups=_groups(move.groups),
                sweep=move.sweep or None,
            )
        case Cards(kind, cards):
            return kind, {"cards": list(map(spell, cards))}
        case StandingBuild(value, groups):
            return "standing-build", {"value": value, "groups": _groups(groups)}
        case Pile(cards, size, spades, sweeps, last, card_lead, spade_lead):
            counts = _present(card_count=size, spade_count=spades, sweep_count=sweeps)
            counts |= _present(card_lead=card_lead, spade_lead=spade_lead)
            return "pile", _present(cards=list(map(spell, cards)), **counts, last=last or None)
        case Points() as points:
            return points.kind, _points(points, players)
        case Naming(kind):
            return kind, {}
        case Ruling(action, number, reason, score):
            numbers = {action.number or "": number}
            numbers |= _points(score, players) if score else {}
            return "ruling", _present(action=action.value, **numbers, reason=reason or None)
        case Tag(_, text):
            return "note", {"text": text}
        case _:
            return "comment", {}


def _entry(entry: Entry, players: tuple[str, ...], extras: Mapping[int, Json]) -> Json:
    kind, members = _said(entry, players)
    player = None if entry.seat is None else players[entry.seat]
    return _present(type=kind, player=player, **members, comment=entry.comment) | extras.get(
        entry.line, {}
    )


def _tags(game: Game) -> list[Json]:
    tags = []
    above: list[str | None] = []
    for entry in game.tags:
        if isinstance(tag := entry.statement, Tag):
            comments = _present(comment=entry.comment, comments_above=above or None)
            tags.append({"name": tag.name, "value": tag.value, **comments})
            above = []
        else:
            above.append(entry.comment)
    return tags


def _closing_from(entries: tuple[Entry, ...]) -> int:
    """Where the lines about the end of the game begin, among a record's last entries."""
    start = len(entries)
    for index in reversed(range(len(entries))):
        match entries[index].statement:
            case Points("result") | Naming("winner") | Ruling(ends_game=True):
                start = index
            case Move() | Cards() | StandingBuild() | Pile() | Points() | Naming() | Ruling():
                break
    return start


def game_json(game: Game, extras: Mapping[int, Json] | None = None) -> Json:
    """One game. `extras` holds more members for the entries on some lines."""
    refuse_unreadable(game)
    game = with_cards_tag(game)
    is_inferred = game.alphabet != ENGLISH and not game.find_tag("Cards")

    def entries(some: Iterable[Entry]) -> list[Json]:
        return [_entry(entry, game.players, extras or {}) for entry in some]

    def deal_json(deal: Deal) -> Json:
        more = _present(position=deal.is_position or None, comment=deal.heading.comment)
        return {"number": deal.number, **more, "entries": entries(deal.entries)}

    deals, opening = list(game.deals), game.opening
    if deals:
        last = deals[-1].entries
        cut = _closing_from(last)
        deals[-1], closing = deals[-1]._replace(entries=last[:cut]), last[cut:]
    else:
        opening, closing = (), opening
    return _present(
        comments_above=list(game.preface) or None,
        number=Deal(game.heading, ()).number,
        comment=game.heading.comment,
        language=None if game.language == "en" else game.language,
        alphabet=game.alphabet if is_inferred else None,
        tags=_tags(game),
        players=list(game.players),
        opening=entries(opening) or None,
        deals=list(map(deal_json, deals)),
        closing=entries(closing),
    )


def to_dict(games: Game | Iterable[Game]) -> Json:
    """The games as record JSON. Raises `UnreadableError` if one has an unreadable line."""
    return {**RECORD, "games": list(map(game_json, [games] if isinstance(games, Game) else games))}
