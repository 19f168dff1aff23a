"""The moves that the recorder offers for the card that was tapped, likeliest first."""

from dataclasses import replace
from itertools import islice

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, pgettext
from casino_notation.model import BUILD, CAPTURE, TRAIL, Entry, Item, Move, Stack, make_move
from casino_notation.model.cards import cards_in
from casino_notation.text.writer import move_text
from referee.board.recording import Recording
from referee.game.choices import capture_choices
from referee.game.legal import candidates, legal_among
from referee.game.play import is_sweep, why_not
from referee.game.state import ANY_HAND, Hand, State, Table, cards_moved
from referee.game.worth import worth_of
from referee.judging.play.diagnosis import objection
from referee.judging.verdict_json import cards_json
from referee.messages.voice import Voice

_TRIES = 40
_CAPTURES_OFFERED, _BUILDS_OFFERED = 8, 12


def _some_legal(state: State, card: int, hand: Hand) -> list[list[Move]]:
    """A few moves of each kind."""
    kinds = candidates(state, hand, [card])
    return [list(legal_among(state, islice(kind, _TRIES), hand)) for kind in kinds]


def _likeliest(state: State, card: int, hand: Hand) -> list[Move]:
    # A capture that the table allows is offered even if the hand makes a foul of it.
    tried = islice(capture_choices(state, card), _TRIES)
    moves = list(legal_among(state, tried, ANY_HAND))
    moves += [m for kind in _some_legal(state, card, hand) for m in kind if m.kind == BUILD]
    moves.sort(key=lambda move: worth_of(state, move), reverse=True)
    captures, builds = ([move for move in moves if move.kind == kind] for kind in (CAPTURE, BUILD))
    # A card that could build is trailed more often than it is built with.
    return [*captures[:_CAPTURES_OFFERED], make_move(TRAIL, card), *builds[:_BUILDS_OFFERED]]


def _items(table: Table, picked: int) -> list[Item]:
    """The cards picked, with `[9]` in place of all the builds of nine."""
    items: list[Item] = []
    for value in {build.value: None for build in table.builds}:
        cards = Table(0, tuple(build for build in table.builds if build.value == value)).cards
        if not cards & ~picked:
            items.append(Stack(value))
            picked &= ~cards
    return [*items, *reversed(cards_in(picked))]


def _with_picked(state: State, card: int, hand: Hand, picked: int) -> list[Move]:
    """The legal moves with exactly those cards; and a capture in any case."""
    touched = tuple(build for build in state.builds if build.cards & picked)
    grouped = _some_legal(replace(state, loose=state.loose & picked, builds=touched), card, hand)
    whole = [move for kind in grouped for move in kind if cards_moved(state, move) == picked]
    items = _items(state.table, picked)

    def move_of(kind: str, value: int) -> Move:
        """The picked cards are split into groups that add up, if the search found such groups."""
        found = (move.groups for move in whole if (move.kind, move.value) == (kind, value))
        move = make_move(kind, card, next(found, (tuple(items),)), value)
        return replace(move, sweep=is_sweep(state, move))

    values = state.setup.rules.values.takers
    legal = [value for value in values if not why_not(state, move_of(BUILD, value), hand)]
    builds = [move_of(BUILD, value) for value in legal]
    return sorted([move_of(CAPTURE, 0), *builds], key=lambda m: bool(why_not(state, m, hand)))


def _label(move: Move, say: Voice) -> str:
    cards = say.groups(move.groups, "+")
    if move.kind == CAPTURE:
        if move.sweep:
            return _("Takes {cards} · sweep", cards=cards)
        return _("Takes {cards}", cards=cards)
    if move.kind == BUILD:
        return _("Builds {value} with {cards}", value=move.value, cards=cards)
    return pgettext("a move that is offered", "Trails")


def _objection(recording: Recording, move: Move, seat: int) -> str | None:
    """What the referee would say, in the words that it would use."""
    found = recording.followed and objection(recording.followed, Entry(move, seat))
    if not found:
        return None
    if found.entry.line:
        return _("at move {move}, {error}", move=found.move, error=found.message)
    return found.message


def offers(recording: Recording, card: int, picked: int, seat: int | None = None) -> list[Json]:
    """Each offer has its move in notation, and its `foul` if it can only be recorded anyway."""
    game, state = recording.game, recording.state
    seat = state.turn if seat is None else seat % len(game.players)
    state, hand, say = replace(state, hands=(), turn=seat), recording.hand(seat), Voice(game)
    picked &= state.table.cards
    moves = _with_picked(state, card, hand, picked) if picked else _likeliest(state, card, hand)
    if not recording.followed:
        moves = [replace(move, sweep=False) for move in moves]
    found: list[Json] = [
        {
            "kind": move.kind,
            "label": _label(move, say),
            "move": move_text(move, game.alphabet, game.language),
            "value": move.value,
            "cards": cards_json(cards_moved(state, move)),
            "foul": _objection(recording, move, seat),
        }
        for move in moves
    ]
    return sorted(found, key=lambda offer: bool(offer["foul"]))
