"""A board's record as it is first written, and what a new pairing keeps of the old one."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date

from casino_notation import parse, to_text
from casino_notation.messages.language import _, pgettext, speaking
from casino_notation.messages.prose import listed, quoted
from casino_notation.model import Tag
from casino_notation.text.names import quote
from casino_notation.text.writer import line_in, translated
from referee.board.lines import new_game

from ..pairing.situation import Sides
from ..players.register import halves_of
from .boards import EventBoard
from .errors import EventError
from .settings import Settings

#: The tags that belong to a pairing. Any other was added by hand.
_OWN_TAGS = ("Event", "Date", "Round", "Board", "Players", "Teams", "Rules", "Start")


class ByHand:
    """What the director has added to the boards that are being paired anew.

    A head start follows its side, and everything else stays at its board.
    """

    def __init__(self, boards: Sequence[EventBoard] = (), usual: str | None = None) -> None:
        """A board keeps its rules unless they are the `usual` ones of its round."""
        self.lines = {board.number: list(_added_to(board)) for board in boards}
        self.rules = {
            board.number: rules
            for board in boards
            if (rules := board.record.verdict.rules) and rules.name != usual
        }
        self.starts = {
            side: points
            for board in boards
            for side, points in zip(board.sides, board.record.game.start or (), strict=False)
            if points
        }

    def dropped(self, seating: Mapping[int, Sides]) -> Iterator[str]:
        playing = {side for sides in seating.values() if len(sides) > 1 for side in sides}
        for side in self.starts.keys() - playing:
            fields = {"name": side, "points": self.starts[side]}
            yield _("{name} has no game now, and so no head start of {points}.", **fields)
        for number, lines in self.lines.items():
            if lines and number not in seating:
                said = listed(map(quoted, lines))
                yield _("Board {board} had {lines}, and is gone.", board=number, lines=said)


def usual_rules(boards: Sequence[EventBoard], settings: Settings) -> str:
    """Those that a round was paired under, though the settings may have changed since."""
    names = [settings.rules.name, *(board.result.rules for board in boards)]
    return Counter(names).most_common(1)[0][0]


def _added_to(board: EventBoard) -> Iterator[str]:
    game = translated(board.record.game, "en")
    yield from (f"# {comment}" for comment in game.preface)
    for entry in (*game.tags, *game.opening):
        is_tag = isinstance(entry.statement, Tag) and entry.statement.name not in _OWN_TAGS
        if is_tag or entry.statement.kind == "comment":
            yield line_in(game, entry)
        elif entry.comment:
            yield f"# {entry.comment}"


def _rulings(settings: Settings, sides: Sides, forfeiting: Collection[str]) -> list[str]:
    losers = [seat for seat, side in enumerate(sides, 1) if side in forfeiting]
    if losers or len(sides) > 1:
        return [f"Ruling P{seat}: loses, {_('withdrawn')}" for seat in losers]
    if settings.has_changing_partners:
        return [f"Ruling: draw, {_('sits out')}"]
    return [f"Ruling P1: wins, {pgettext('the reason for a ruling', 'bye')}"]


def pairing_text(
    settings: Settings,
    round: int,
    board: int,
    sides: Sides,
    kept: ByHand,
    forfeiting: Collection[str],
) -> bytes:
    """A record with its tags and no play, in the event's language. A bye has its ruling."""
    tags = {"Event": settings.name, "Date": date.today(), "Round": round, "Board": board}
    above = [f"{name}: {value}" for name, value in tags.items() if value]
    above += kept.lines.get(board, [])
    rules, names = kept.rules.get(board, settings.rules), list(sides)
    with speaking(settings.language):
        rulings = _rulings(settings, sides, forfeiting)
    try:
        if len(sides) == 1:
            lines = [*above, f"Players: {quote(sides[0])}"]
            lines += [f"Rules: {rules.name}"] * (rules.name != "standard")
            game = parse("\n".join([*lines, *rulings]))[0]
        else:
            if settings.has_pairs:  # partners sit opposite, and a team's take turns to be first
                step = -1 if settings.teams and round % 2 == 0 else 1
                pairs = [halves_of(side)[::step] for side in sides]
                names = [name for seats in zip(*pairs, strict=False) for name in seats]
            starts = [f"P{seat} {kept.starts.get(side, 0)}" for seat, side in enumerate(sides, 1)]
            below = [f"Start: {', '.join(starts)}"] * bool(kept.starts.keys() & {*sides})
            game = new_game(names, rules, settings.has_pairs, above, below + rulings)
        return to_text([translated(game, settings.record_language)]).encode()
    except ValueError as error:
        raise EventError(f"{listed(sides)}: {error}") from None
