"""Finds out enough about a foul to explain it: which problem it is, and what to underline."""

from casino_notation.messages.problems import Problem
from casino_notation.model import (
    BUILD,
    TRAIL,
    Item,
    Move,
    Stack,
    StandingBuild,
    cards_brought,
    cards_written,
    make_move,
)
from casino_notation.model.cards import PACK, cards_in, mask_of, of_rank, rank_of
from casino_notation.text.places import ANNOUNCEMENT, Focus
from referee.game.fouls import Cause
from referee.game.near_misses import near_miss, wrong_group
from referee.game.play import apply
from referee.game.state import State, builds_used
from referee.game.table_rules import some_capture, unpaired
from referee.messages import bookkeeping, duties, fouls

from .replay import FoulAt, Replay

Diagnosis = tuple[Problem, Focus]


def diagnose(at: FoulAt, replay: Replay) -> Diagnosis:
    if at.foul.is_bookkeeping:
        return _misdeal(at, replay) or _of_the_deal(at) or _of_a_card(at, replay)
    move = at.entry.statement
    seat = at.state.turn if at.entry.seat is None else at.entry.seat
    if isinstance(move, StandingBuild):
        first, *rest = cards_written(move)
        move = make_move(BUILD, first, (tuple(rest),), move.value)
    assert isinstance(move, Move)
    return _of_a_duty(at, move, replay) or _of_a_move(at, move, seat)


def _misdeal(at: FoulAt, replay: Replay) -> Diagnosis | None:
    """A turn that is missed since its player has run out of cards, while another has one over."""
    state, setup, each = at.state, at.state.setup, at.state.setup.rules.dealing.hand
    if at.foul.cause is not Cause.OUT_OF_TURN or state.cards_held_by(state.turn) != 1:
        return None
    start = state.moves_made - state.moves_made % setup.moves_in_a_hand
    end, moves = start + setup.moves_in_a_hand, replay.record.moves
    turns = zip(moves[start:end], setup.order[start:], strict=False)
    labels = [due if entry.seat is None else entry.seat for entry, due in turns]
    over = [seat for seat in setup.seats if labels.count(seat) == each + 1]
    # If a line had been dropped instead, the next hand would start with another player.
    goes_on_rightly = all(entry.seat == setup.leader for entry in moves[end : end + 1])
    is_whole = len(labels) == setup.moves_in_a_hand and goes_on_rightly
    if is_whole and over and labels.count(state.turn) == each - 1:
        return bookkeeping.one_card_more(over[0], state.turn, each), "LABEL"
    return None


def _of_the_deal(at: FoulAt) -> Diagnosis | None:
    (cause, _, number, seat), state = at.foul, at.state
    setup = state.setup
    match cause:
        case Cause.AFTER_THE_END:
            return bookkeeping.move_after_ruling(), None
        case Cause.EXTRA_MOVE if setup.is_position:
            return bookkeeping.extra_in_position(setup.rules.dealing.hand), None
        case Cause.EXTRA_MOVE:
            return bookkeeping.extra_in_deal(setup.moves_in_all), None
        case Cause.OTHER_DEALER | Cause.OUT_OF_TURN if at.entry.seat not in (None, *setup.seats):
            return bookkeeping.has_left(at.entry.seat or 0), None
        case Cause.OTHER_DEALER:
            return bookkeeping.other_dealer(seat), None
        case Cause.OUT_OF_TURN:
            dealer = None if state.moves_made else setup.dealer
            return bookkeeping.out_of_turn(seat, state.turn, dealer), "LABEL"
        case Cause.NO_TABLE:
            return bookkeeping.no_table(), None
        case Cause.SECOND_TABLE:
            return bookkeeping.second_table(), None
        case Cause.TABLE_SIZE:
            return bookkeeping.table_size(number, setup.rules.dealing.table), None
        case Cause.HAND_SIZE:
            due = state.cards_held_by(seat)
            return bookkeeping.hand_size(seat, number, due, setup.is_position and due > 1), None
    return None


def _of_a_card(at: FoulAt, replay: Replay) -> Diagnosis:
    (cause, card, value, seat), state, record = at.foul, at.state, replay.record
    match cause:
        case Cause.NAMED_TWICE:
            return bookkeeping.named_twice(card), card
        case Cause.NAMED_WITH_ITS_BUILD:
            return bookkeeping.named_with_its_build(card), card
        case Cause.IN_ANOTHER_HAND:
            return bookkeeping.in_another_hand(card, seat), card
        case Cause.NOT_IN_HAND:
            return bookkeeping.not_in_hand(card, seat, state.hands[seat] or 0), card
        case Cause.SEEN_BEFORE:
            return _seen_before(card, state, replay), card
        case Cause.NOT_ON_TABLE:
            others = state.loose & ~record.move_at(state.moves_made).named
            later = range(state.moves_made + 1, len(record.moves))
            played = next(
                (index + 1 for index in later if record.move_at(index).card == card), None
            )
            return bookkeeping.not_on_table(card, others, state.capture_of(card), played), card
    lying = tuple(sorted({build.value for build in state.builds}))
    return bookkeeping.no_such_build(value, cause is Cause.NO_OTHER_BUILD, lying), Stack(value)


def _seen_before(card: int, state: State, replay: Replay) -> Problem:
    record = replay.record
    missing = PACK & ~mask_of(card for entry in record.entries for card in cards_brought(entry))
    # A missing card is a clue only when nearly all the others are there.
    is_nearly_whole = missing.bit_count() < state.setup.rules.dealing.table
    absent = missing & of_rank(rank_of(card)) if is_nearly_whole else 0
    for index, earlier in enumerate(replay.as_written()[: state.moves_made]):
        if record.move_at(index).card == card:
            return bookkeeping.played_before(card, earlier.turn, index + 1, absent)
    return bookkeeping.laid_out_before(card, state.setup.is_position, absent)


def _of_a_duty(at: FoulAt, move: Move, replay: Replay) -> Diagnosis | None:
    state, value = at.state, at.foul.number
    left = replay.hands.of(state.turn, state.moves_made).without(move.played)
    lack = duties.Lack(state.setup.rules, state.turn, value, move.played, left)
    match at.foul.cause:
        case Cause.OWNER_UNPROVED:
            return duties.owner_unproved(state.turn, value), None
        case Cause.CARD_UNPROVED:
            return duties.card_unproved(state.turn, value), ANNOUNCEMENT
        case Cause.BUILT_WITHOUT_CARD:
            return duties.built_without_card(lack), ANNOUNCEMENT
        case Cause.CARD_NOT_KEPT if move.played & lack.takers:
            return duties.card_played_away(lack), move.card
        case Cause.CARD_NOT_KEPT:
            return duties.card_not_held(lack), None
    return None


def _of_a_move(at: FoulAt, move: Move, seat: int) -> Diagnosis:
    state, value, card = at.state, at.foul.number, move.card or 0
    rules = state.setup.rules
    match at.foul.cause:
        case Cause.BUILD_SPLIT:
            build = next(build for build in builds_used(state, move) if build.value == value)
            part = build.cards & move.named
            return fouls.build_split(part, build), cards_in(part)[0]
        case Cause.NO_BUILDING:
            return fouls.no_building(rules, seat), ANNOUNCEMENT
        case Cause.OWNER_TRAILS:
            return fouls.owner_trails(seat, value), None
        case Cause.COULD_CAPTURE:
            groups = (some_capture(state, card) or move).groups
            return fouls.could_capture(rules, "must-capture", card, sum(groups, ())), None
        case Cause.COULD_PAIR:
            equals = unpaired(state, move, builds_used(state, move))
            if move.kind == TRAIL:
                return fouls.could_capture(rules, "must-pair", card, tuple(cards_in(equals))), None
            return fouls.equals_left(rules, card, equals), None
        case Cause.FALSE_SWEEP:
            return fouls.false_sweep(apply(state, move).table), "SWEEP"
        case Cause.COURT_RANK:
            return fouls.court_takes_its_rank(rules, card), None
        case Cause.COURT_COUNT:
            return fouls.court_count(rules, card, move.named.bit_count()), None
        case Cause.CAPTURE_SUM:
            return _wrong_capture(state, move)
        case Cause.COURT_BUILT:
            court = cards_in((move.named | move.played) & rules.values.courts)[0]
            return fouls.court_built(rules, court), court
        case Cause.VALUE_UNTAKEN:
            return fouls.value_untaken(move.value, tuple(rules.values.takers)), "NUMBER"
        case Cause.BUILD_OF_ONE:
            return fouls.build_of_one(), None
        case Cause.SECOND_BUILD:
            return fouls.second_build(rules, seat, value), ANNOUNCEMENT
        case Cause.RAISE_TWO:
            return fouls.raise_two(), None
        case Cause.RAISE_MULTIPLE:
            return fouls.raise_multiple(value), Stack(value)
        case Cause.RAISE_OWN:
            return fouls.raise_own(rules, seat), Stack(value)
        case Cause.RAISE_SUM if value + rank_of(card) != move.value:
            return fouls.raise_sum(rules, value, move), None
    return fouls.build_sum(_wrong_sum(state, move, _built_groups(move), (move.value,))), None


def _wrong_capture(state: State, move: Move) -> Diagnosis:
    rules, card, loose = state.setup.rules, move.card or 0, move.named & state.loose
    wanted = rules.values.capturing[card]
    if courts := cards_in(loose & rules.values.courts):
        return fouls.court_in_sum(rules, card, courts[0], near_miss(state, move)), courts[0]
    for build in builds_used(state, move):
        if build.value not in wanted and (build.multiple or not rules.build_in_sum):
            return fouls.build_in_sum(rules, card, build.value), Stack(build.value)
    is_pair = loose.bit_count() == 1 and bool(loose & of_rank(rank_of(card)))
    wrong = _wrong_sum(state, move, list(move.groups), wanted)
    return fouls.capture_sum(rules, card, wrong, is_pair), None


def _built_groups(move: Move) -> list[tuple[Item, ...]]:
    """The groups that a build adds, with the card from the hand in the first."""
    card = move.card or 0
    groups = [group for group in move.groups if group != (Stack(move.value),)]
    if groups and rank_of(card) != move.value:
        groups[0] = (card, *groups[0])
    return groups or [(card,)]


def _wrong_sum(
    state: State, move: Move, groups: list[tuple[Item, ...]], wanted: tuple[int, ...]
) -> fouls.WrongSum:
    items = wrong_group(state.setup.rules.values, groups, wanted)
    return fouls.WrongSum(tuple(items), wanted, near_miss(state, move))
