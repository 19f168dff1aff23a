"""Turns one entry of record JSON into a statement."""

from collections.abc import Callable

from ..messages.language import _
from ..messages.prose import listed, quoted
from ..model import (
    COMMENT,
    Action,
    Cards,
    Groups,
    Naming,
    Pile,
    Points,
    Ruling,
    Stack,
    StandingBuild,
    Statement,
    Tag,
    make_move,
)
from ..model.cards import card_named
from ..text.parser import trimmed
from .check import refusal
from .writer import Json

#: What `convert --replay` adds. It is worked out, not recorded, so it is not read back.
_REPLAYED = {"seat", "hand", "moved", "table"}
_LEADS = ("card_lead", "spade_lead")
_MEMBERS = {
    "trail": {"player", "card", *_REPLAYED},
    "unseen": {"player", "card", *_REPLAYED},
    "capture": {"player", "card", "groups", "sweep", *_REPLAYED},
    "build": {"player", "card", "value", "groups", *_REPLAYED},
    "table": {"cards"},
    "hand": {"player", "cards"},
    "standing-build": {"player", "value", "groups"},
    "pile": {"player", "cards", "card_count", "spade_count", "sweep_count", "last", *_LEADS},
    **{kind: {"points", "players"} for kind in ("score", "total", "result")},
    **{kind: {"player"} for kind in ("dealer", "leftovers", "winner")},
    "ruling": {"player", "action", "reason"},
    "note": {"text"},
    "comment": set(),
}


def statement_of(entry: Json, pointer: str, seat_of: Callable[[str], int]) -> Statement:
    """Raises `JsonError` for an entry that fits the schema, but that no line could say."""
    _check_members(entry, pointer)
    kind = entry["type"]
    cards = tuple(map(card_named, entry.get("cards", ())))
    groups, value = _groups(entry), integer_in(entry, "value") or 0
    match kind:
        case "trail" | "unseen" | "capture" | "build":
            card = card_named(entry["card"]) if "card" in entry else None
            return make_move(kind, card, groups, value, entry.get("sweep", False))
        case "table" | "hand":
            return Cards(kind, cards)
        case "standing-build":
            if any(isinstance(item, Stack) for group in groups for item in group):
                raise refusal(f"{pointer}/groups", _("a standing build lists its own cards"))
            return StandingBuild(value, tuple(tuple(map(card_named, g)) for g in entry["groups"]))
        case "pile":
            counts = (integer_in(entry, f"{what}_count") for what in ("card", "spade", "sweep"))
            size, spades, sweeps = counts
            return Pile(
                cards, size, spades, sweeps, entry.get("last", False), *map(entry.get, _LEADS)
            )
        case "score" | "total" | "result":
            return _points(kind, entry, pointer, seat_of)
        case "ruling" if entry["action"] == "score":
            score = _points("score", entry, pointer, seat_of)
            return Ruling(Action.SCORE, None, entry.get("reason", ""), score)
        case "ruling":
            action = Action[entry["action"].upper()]
            return Ruling(action, integer_in(entry, action.number or ""), entry.get("reason", ""))
        case "note":
            return Tag("Note", entry["text"])
        case "comment":
            return COMMENT
    return Naming(kind)


def _points(kind: str, entry: Json, pointer: str, seat_of: Callable[[str], int]) -> Points:
    points, players = tuple(map(int, entry["points"])), entry.get("players", ())
    if players and len(players) != len(points):
        raise refusal(
            f"{pointer}/players", _("players must name one player for each of the points")
        )
    if not players and min(points, default=0) < 0:
        raise refusal(f"{pointer}/points", _("negative points need a players member beside them"))
    if not points and kind != "result":
        raise refusal(f"{pointer}/points", _("a {type} needs points", type=kind))
    return Points(kind, points, tuple(map(seat_of, players)))


def integer_in(source: Json, member: str) -> int | None:
    """JSON Schema takes 7.0 for an integer."""
    return None if source.get(member) is None else int(source[member])


def _groups(entry: Json) -> Groups:
    return tuple(
        tuple(Stack(int(item[1:-1])) if item[0] == "[" else card_named(item) for item in group)
        for group in entry.get("groups", ())
    )


def _check_members(entry: Json, pointer: str) -> None:
    kind = entry["type"]
    allowed = {"type", "comment", *_MEMBERS[kind]}
    if kind == "ruling":
        action = Action[entry["action"].upper()]
        own = ("points",) if action is Action.SCORE else tuple(filter(None, [action.number]))
        allowed |= {*own, *["players"] * (action is Action.SCORE)}
        needed = ("player",) * action.has_label + own * (action is not Action.STANDS)
        if any(entry.get(member) is None for member in needed):
            said = _("a {action} ruling needs {members}", action=action, members=listed(needed))
            raise refusal(pointer, said)
        if "player" not in needed:
            allowed.remove("player")
    for member in sorted(allowed & ({"groups"} if "card" in allowed else {"groups", "player"})):
        if not entry.get(member):
            said = _("this {type} entry needs its {member}", type=kind, member=member)
            raise refusal(f"{pointer}/{member}", said)
    free_text = entry.get("reason") or entry.get("text")
    if kind == "note" or free_text:
        allowed.remove("comment")
    for member, value in entry.items():
        if member not in allowed and value is not None and value is not False and value != []:
            at = f"{pointer}/{member}"
            if kind == "ruling":
                said = _(
                    "this {action} ruling entry cannot have {member}",
                    action=entry["action"],
                    member=quoted(member),
                )
                raise refusal(at, said)
            raise refusal(
                at, _("this {type} entry cannot have {member}", type=kind, member=quoted(member))
            )
    if free_text and trimmed(free_text) != free_text:
        said = _("the space at an end of {text} could not be read back", text=quoted(free_text))
        raise refusal(pointer, said)
