"""Reads a deal's score from its piles, or checks the piles against its moves."""

from collections.abc import Iterator
from itertools import chain

from casino_notation.messages.problems import Problem
from casino_notation.model import side_of
from casino_notation.model.cards import PACK, SPADES, mask_of, repeated
from referee.game.scoring import (
    PRIZES,
    Takings,
    card_points,
    last_move_to_sweep,
    last_side,
    takings_in,
    the_leaders,
)
from referee.game.state import State
from referee.messages import piles as problems

from ..play.placing import ProblemAt
from ..play.replay import Replay
from .leads import Lead, leads_in, word_among
from .pile_lines import Piles, in_words, is_whole, listed, piles_in, pooled, size_of, spades_of


def _faults_within(piles: Piles) -> Iterator[ProblemAt]:
    """What is wrong with the lines themselves."""
    named: list[int] = []
    for entry, pile in piles:
        named += pile.cards
        if twice := repeated(named):
            yield ProblemAt(problems.listed_twice(twice), entry)
        spades = (mask_of(pile.cards) & SPADES).bit_count()
        if pile.size is not None and len(pile.cards) - spades + spades_of(pile) > pile.size:
            yield ProblemAt(problems.lists_too_much(entry.seat or 0, pile.size), entry)
        if spades > spades_of(pile):
            problem = problems.lists_more_spades(entry.seat or 0, spades, spades_of(pile))
            yield ProblemAt(problem, entry)


def _faults_in_the_counts(piles: Piles, leads: tuple[Lead, Lead]) -> Iterator[ProblemAt]:
    last_line, by_words = piles[-1][0], in_words(piles)
    for entry, pile in () if by_words else piles:
        if not is_whole(pile, piles) and pile.spades is None:
            yield ProblemAt(problems.spades_not_given(), entry)
    if not by_words and listed(piles) == PRIZES and all(p.size is None for _, p in piles):
        yield ProblemAt(problems.nobody_most(leads[0].category), last_line)
    for lead, kind, count in (
        (leads[0], problems.not_a_pack, size_of),
        (leads[1], problems.not_all_spades, spades_of),
    ):
        yield from lead.faults() if by_words else ()
        numbers = tuple(count(pile) for _, pile in piles)
        if sum(numbers) != lead.in_all and (lead.is_counted or not by_words):
            yield ProblemAt(kind(numbers, lead.in_all), last_line)


def _faults_as_a_pack(piles: Piles, replay: Replay) -> Iterator[ProblemAt]:
    rules, sides, last_line = replay.setup.rules, replay.setup.sides, piles[-1][0]
    if missing := mask_of(card_points(rules)) & ~listed(piles):
        yield ProblemAt(problems.prize_missing(missing), last_line)
    lasts = {side_of(sides, entry.seat or 0) for entry, pile in piles if pile.last}
    if len(lasts) > 1:
        yield ProblemAt(problems.several_last(), last_line)
    if rules.last_capture and not (lasts or replay.record.named("leftovers")):
        yield ProblemAt(problems.nobody_last(), last_line)


def takings_from_piles(replay: Replay) -> list[Takings] | ProblemAt:
    """What each side took, by the piles alone, or the first thing that is wrong with them."""
    piles, sides = piles_in(replay.record), replay.setup.sides
    leads = leads_in(piles, sides)
    faults = (
        (
            ProblemAt(problems.has_left(entry.seat or 0), entry)
            for entry, pile in piles
            if entry.seat in replay.record.away and (size_of(pile) or in_words([(entry, pile)]))
        ),
        _faults_within(piles),
        _faults_in_the_counts(piles, leads),
        _faults_as_a_pack(piles, replay),
    )
    if fault := next(chain(*faults), None):
        return fault
    leftovers = [entry.seat for entry in replay.record.named("leftovers")[:1]]
    lasts = [entry.seat for entry, pile in piles if pile.last] or leftovers
    takings = []
    for side, seats in enumerate(sides):
        own = pooled(piles, sides, side)
        size, spades = (sum(count(pile) for _, pile in own) for count in (size_of, spades_of))
        sweeps = (None,) * _sweeps_that_count(own, replay.last, side)
        taken = Takings(size, spades, listed(own), sweeps, any(seat in seats for seat in lasts))
        if in_words(piles):
            taken = _as_said(taken, own, leads, replay.last, side)
        if denial := next(_denials(own, taken, listed(piles), replay.last, side), None):
            return ProblemAt(denial, piles[-1][0])
        takings.append(taken)
    return next(_denials_of_leads(leads, takings), takings)


def _as_said(
    taken: Takings, own: Piles, leads: tuple[Lead, Lead], seen: State, side: int
) -> Takings:
    """A side's takings, with the fewest that it can have wherever the piles give no number."""
    before, (of_cards, of_spades) = takings_in(seen)[side], leads
    known, size, spades = before.cards | taken.cards, taken.size, taken.spades
    if not of_spades.is_counted and of_spades.number_of(side) is None:
        spades = max(spades, (known & SPADES).bit_count())
    if not of_cards.is_counted and of_cards.number_of(side) is None:
        captures = max(_sweeps_made(own, seen, side), taken.last)
        size = max(size, 2 * captures, spades + (known & ~SPADES).bit_count())
    in_cards, in_spades = (None if lead.is_counted else side in lead.leaders for lead in leads)
    return taken._replace(
        size=size, spades=spades, leads_in_cards=in_cards, leads_in_spades=in_spades
    )


def _denials_of_leads(leads: tuple[Lead, Lead], takings: list[Takings]) -> Iterator[ProblemAt]:
    of_cards, of_spades = leads
    yield from of_cards.denials([taken.size for taken in takings], [of_cards.in_all] * len(takings))
    room = [
        of_spades.in_all
        if of_cards.number_of(side) is None
        else taken.size - (taken.cards & ~SPADES).bit_count()
        for side, taken in enumerate(takings)
    ]
    yield from of_spades.denials([taken.spades for taken in takings], room)


def _sweeps_made(own: Piles, seen: State, side: int) -> int:
    """As the lines say. One that gives no number has its player's sweeps that were seen."""
    by_seat = [sweep.seat for sweep in seen.sweeps if sweep.seat in seen.setup.sides[side]]
    stated = sum(pile.sweeps or 0 for _, pile in own)
    silent = {entry.seat for entry, pile in own if pile.sweeps is None}
    if own and not silent:
        return stated
    return max(stated + sum(seat in silent for seat in by_seat), len(by_seat))


def _sweeps_that_count(own: Piles, seen: State, side: int) -> int:
    if seen.moves_made > last_move_to_sweep(seen):  # then all that may count were seen
        return len(takings_in(seen)[side].sweeps)
    return _sweeps_made(own, seen, side)


def _denials(
    own: Piles, taken: Takings, all_listed: int, seen: State, side: int
) -> Iterator[Problem]:
    """How a side's pile denies what was seen before the record broke off."""
    before, made = takings_in(seen)[side], _sweeps_made(own, seen, side)
    known = before.cards | taken.cards
    if taken.size < max(2 * made, 2 * taken.last, before.size):
        yield problems.too_small(side, taken.size)
    if lost := before.cards & ~taken.cards & all_listed:
        yield problems.in_another_pile(side, lost)
    if taken.spades < (known & SPADES).bit_count():
        yield problems.spades_seen(side, known & SPADES, taken.spades)
    if taken.size - taken.spades < (known & ~SPADES).bit_count():
        yield problems.too_small(side, taken.size)
    if made < len(before.sweeps):
        yield problems.sweeps_seen(side, len(before.sweeps), made)
    seats, order = seen.setup.sides[side], seen.setup.order
    unseen = sum(seat in seats for seat in order[seen.moves_made :])
    if made > unseen + sum(sweep.seat in seats for sweep in seen.sweeps):
        yield problems.too_many_sweeps(side, made)
    if taken.last and not (unseen or before.last):
        yield problems.not_last(side)


def check_piles(replay: Replay) -> list[ProblemAt]:
    """In a deal whose moves were all seen, each side's pile is a claim."""
    piles = piles_in(replay.record)
    if fault := next(_faults_within(piles), None):
        return [fault]
    found = []
    for side, taken in enumerate(takings_in(replay.last)):
        own = pooled(piles, replay.setup.sides, side)
        if own and any(errors := _errors(own, taken, side, replay)):
            found.append(ProblemAt(problems.against_the_moves(errors), own[-1][0]))
    for lead in leads_in(piles, replay.setup.sides):
        numbers = tuple(taken.measure(lead.category) for taken in takings_in(replay.last))
        found += [
            ProblemAt(problems.lead_against_the_moves(lead.category, numbers), entry)
            for entry, side, word in lead.words
            if word != word_among(the_leaders(numbers), side)
        ]
    return found


def _errors(piles: Piles, taken: Takings, side: int, replay: Replay) -> problems.PileErrors:
    own, cards, state = [pile for _, pile in piles], listed(piles), replay.last
    size, spades = sum(map(size_of, own)), sum(map(spades_of, own))
    among = piles_in(replay.record)
    gives_size = all(pile.size is not None or is_whole(pile, among) for pile in own)
    gives_spades = all(pile.spades is not None or is_whole(pile, among) for pile in own)
    due = (
        PACK
        if all(is_whole(pile, among) for pile in own)
        else mask_of(card_points(state.setup.rules))
    )
    made = sum(sweep.seat in state.setup.sides[side] for sweep in state.sweeps)
    claimed = [pile.sweeps for pile in own if pile.sweeps is not None]
    sweeps_differ = claimed and sum(claimed) not in (made, len(taken.sweeps))
    return problems.PileErrors(
        size=(taken.size, size) if gives_size and size != taken.size else None,
        spades=(taken.spades, spades) if gives_spades and spades != taken.spades else None,
        extra=cards & ~taken.cards,
        lacking=taken.cards & due & ~cards if cards else 0,
        sweeps=(made, sum(claimed)) if sweeps_differ else None,
        is_not_last=any(pile.last for pile in own) and last_side(state) != side,
    )
