"""The rules of play that can be judged from the table alone. The numbers are the manual's.

Each takes a move whose cards are all where it says, and the builds that it names.
"""

from collections.abc import Callable
from dataclasses import replace

from casino_notation.model import BUILD, CAPTURE, TRAIL, UNSEEN, Move
from casino_notation.model.cards import of_rank, rank_of

from .choices import capture_choices
from .fouls import Cause, Foul
from .groups import count_groups
from .rules import Rules
from .state import Build, State, builds_used
from .values import CLEARING_FIVE

_PAIRS = {"one": (1,), "one-or-three": (1, 3), "any": (1, 2, 3)}


def _split(move: Move, used: tuple[Build, ...]) -> Foul | None:
    """Rule 6: a build is only ever used whole."""
    for build in used:
        if build.value not in move.stacks and build.cards & ~move.named:
            return Foul(Cause.BUILD_SPLIT, number=build.value)
    return None


def _capture(state: State, move: Move, used: tuple[Build, ...]) -> Foul | None:
    if used and (foul := _split(move, used)):
        return foul
    rules, card, loose = state.setup.rules, move.card or 0, move.named & state.loose
    for value in rules.values.capturing[card]:
        if _takes(rules, value, loose, used) if used else count_groups(rules.values, loose, value):
            return None
    if rules.five_clears and card == CLEARING_FIVE and (loose, used) == state.table:
        return None
    if not move.played & rules.values.courts:
        return Foul(Cause.CAPTURE_SUM)
    # Rule 5: a court card takes its own rank.
    if used or loose & ~of_rank(rank_of(card)):
        return Foul(Cause.COURT_RANK)
    return None if loose.bit_count() in _PAIRS[rules.pairs] else Foul(Cause.COURT_COUNT)


def _takes(rules: Rules, value: int, loose: int, used: tuple[Build, ...]) -> bool:
    """Rules 4 and 6: whole builds of the card's value, and any loose groups of it."""
    others = [build for build in used if build.value != value]
    if not others:
        return not loose or bool(count_groups(rules.values, loose, value))
    if not rules.build_in_sum or any(build.multiple for build in others):
        return False
    return bool(count_groups(rules.values, loose, value, tuple(build.value for build in others)))


def _build(state: State, move: Move, used: tuple[Build, ...]) -> Foul | None:
    rules, loose, value = state.setup.rules, move.named & state.loose, move.value
    if foul := _split(move, used) or _unbuildable(rules, loose | move.played, value):
        return foul
    for build in state.builds if rules.one_build else ():
        if build.owner == state.turn and build not in used:
            return Foul(Cause.SECOND_BUILD, number=build.value)
    if used and (raised := [build for build in used if build.value != value]):
        return _raise(state, move, loose, raised)
    # Rules 9 and 11: the new cards split into groups of the value.
    return None if count_groups(rules.values, loose | move.played, value) else Foul(Cause.BUILD_SUM)


def _unbuildable(rules: Rules, cards: int, value: int) -> Foul | None:
    """Rule 9: court cards are never built, and neither is a value that no card takes."""
    if not rules.builds:
        return Foul(Cause.NO_BUILDING)
    if cards & rules.values.courts:
        return Foul(Cause.COURT_BUILT)
    return None if value in rules.values.takers else Foul(Cause.VALUE_UNTAKEN)


def _raise(state: State, move: Move, loose: int, raised: list[Build]) -> Foul | None:
    """Rule 10: one single build, raised by the card from the hand."""
    rules, build = state.setup.rules, raised[0]
    if len(raised) > 1:
        return Foul(Cause.RAISE_TWO)
    if build.multiple:
        return Foul(Cause.RAISE_MULTIPLE, number=build.value)
    if build.owner == state.turn and not rules.raise_own:
        return Foul(Cause.RAISE_OWN, number=build.value)
    for played in rules.values.lying[move.card or 0]:
        joined = build.value + played
        if joined == move.value or rules.loose_raises:
            if count_groups(rules.values, loose, move.value, joined=joined):
                return None
    return Foul(Cause.RAISE_SUM, number=build.value)


def _trail(state: State, move: Move, used: tuple[Build, ...]) -> Foul | None:
    """Rule 12: an owner may not trail."""
    rules = state.setup.rules
    for build in state.builds:
        if build.owner == state.turn and not rules.owner_trails:
            return Foul(Cause.OWNER_TRAILS, number=build.value)
    if rules.must_capture and some_capture(state, move.card or 0):
        return Foul(Cause.COULD_CAPTURE)
    return None


RULES_BY_KIND: dict[str, Callable[[State, Move, tuple[Build, ...]], Foul | None]] = {
    CAPTURE: _capture,
    BUILD: _build,
    TRAIL: _trail,
    UNSEEN: lambda state, move, used: None,
}


def some_capture(state: State, card: int) -> Move | None:
    """A capture that the table allows this card, if there is one."""
    moves = capture_choices(state, card, most=1)
    return next((m for m in moves if not _capture(state, m, builds_used(state, m))), None)


def why_not_standing(rules: Rules, cards: int, value: int) -> Foul | None:
    """Rule 9, for a build that a position starts with."""
    if foul := _unbuildable(rules, cards, value):
        return foul
    if cards.bit_count() < 2:
        return Foul(Cause.BUILD_OF_ONE)
    return None if count_groups(rules.values, cards, value) else Foul(Cause.BUILD_SUM)


def unpaired(state: State, move: Move, used: tuple[Build, ...]) -> int:
    """The loose cards of its rank that a trail or a capture leaves, though it could take them."""
    equals = state.loose & of_rank(rank_of(move.card or 0)) & ~move.named
    if move.kind == BUILD or move.kind == UNSEEN or not equals:
        return 0
    for cards in equals, equals & -equals:  # all of them, or one where `pairs` allows no more
        if not _capture(state, replace(move, named=move.named | cards), used):
            return cards
    return 0
