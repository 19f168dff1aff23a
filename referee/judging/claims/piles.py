"""Reads a deal's score from its piles, or checks the piles against its moves."""

from collections.abc import Iterator, Sequence
from functools import partial

from casino_notation.messages.language import N_, _, ngettext, pgettext
from casino_notation.model import side_of
from casino_notation.model.cards import PACK, SMUDGE, SPADES, mask_of, repeated
from referee.game.scoring import (
    PRIZES,
    Count,
    Takings,
    card_points,
    count_cards_only,
    last_move_to_sweep,
    last_side,
    takings_in,
    takings_of,
    the_leaders,
)
from referee.game.state import State
from referee.game.totals import may_stop_in_mid_deal, reaches_the_target
from referee.messages.claims import category_name
from referee.messages.remarks import MISCOUNTED_PILES, Remark
from referee.messages.voice import Voice, cards_counted, spades_counted

from ..play.replay import Replay
from .leads import COUNT_AGAIN, Lead, leads_in, word_among
from .pile_lines import Piles, in_words, is_whole, listed, piles_in, pooled, size_of, spades_of


def _sweeps_counted(count: int) -> str:
    return ngettext("{count:,} sweep", "{count:,} sweeps", count)


def _faults_within(piles: Piles, say: Voice) -> Iterator[Remark]:
    """What is wrong with the lines themselves."""
    named: list[int] = []
    for entry, pile in piles:
        named += pile.cards
        if twice := repeated(named):
            said = _("{cards} is in the piles twice", cards=say.cards(twice))
            yield Remark(entry, MISCOUNTED_PILES, said)
        spades = (mask_of(pile.cards) & SPADES).bit_count()
        fields = {"side": say.side_at(entry.seat or 0), "count": spades_of(pile)}
        if pile.size is not None and len(pile.cards) - spades + spades_of(pile) > pile.size:
            fields["cards"] = cards_counted(pile.size)
            said = _("what is listed for {side} does not fit in {cards}", **fields)
            yield Remark(entry, "pile-mismatch", said)
        if spades > spades_of(pile):
            fields["spades"] = spades_counted(spades)
            said = _("the pile of {side} lists {spades}, but counts {count}", **fields)
            yield Remark(entry, "pile-mismatch", said)


def _faults_in_the_counts(piles: Piles, leads: tuple[Lead, Lead], say: Voice) -> Iterator[Remark]:
    by_words = in_words(piles)
    for entry, pile in () if by_words else piles:
        if not is_whole(pile, piles) and pile.spades is None:
            said = _("this pile does not say how many spades it has")
            hint = _('add "{words}"', words=say.line("6 spades"))
            yield Remark(entry, MISCOUNTED_PILES, said, hint)
    if not by_words and listed(piles) == PRIZES and all(p.size is None for _entry, p in piles):
        yield from leads[0].faults(say, is_unsaid=True)
    for lead, count, sentence in (
        (leads[0], size_of, N_("the piles hold {sum} cards, not {due}")),
        (leads[1], spades_of, N_("the piles hold {sum} spades, not {due}")),
    ):
        yield from lead.faults(say) if by_words else ()
        numbers = [count(pile) for _entry, pile in piles]
        if sum(numbers) != lead.in_all and (lead.is_counted or not by_words):
            added_up = " + ".join(map(str, numbers)) + f" = {sum(numbers)}" * (len(numbers) > 1)
            said = _(sentence, sum=added_up, due=lead.in_all)
            yield Remark(piles[-1][0], MISCOUNTED_PILES, said, _(COUNT_AGAIN))


def _faults(piles: Piles, leads: tuple[Lead, Lead], replay: Replay) -> Iterator[Remark]:
    """As the piles of a whole deal, whatever was seen of its play."""
    rules, sides, say = replay.setup.rules, replay.setup.sides, replay.record.say
    for entry, pile in piles:
        if entry.seat in replay.record.away and (size_of(pile) or in_words([(entry, pile)])):
            player = say.player(entry.seat or 0)
            said = _("{player} has left the game, and so has no pile", player=player)
            yield Remark(entry, "pile-mismatch", said)
    yield from _faults_within(piles, say)
    yield from _faults_in_the_counts(piles, leads, say)
    miscount = partial(Remark, piles[-1][0], MISCOUNTED_PILES)
    if missing := mask_of(card_points(rules)) & ~listed(piles):
        yield miscount(_("no pile has {cards}", cards=say.any_of(missing)))
    lasts = {side_of(sides, entry.seat or 0) for entry, pile in piles if pile.last}
    if len(lasts) > 1:
        yield miscount(_("more than one side claims the last capture"))
    if rules.last_capture and not (lasts or replay.record.named("leftovers")):
        hint = _('add "{last}" to one', last=say.line("last"))
        yield miscount(_("the last capture scores, but no pile claims it"), hint)


def takings_from_piles(replay: Replay) -> list[Takings] | Remark:
    """What each side took, by the piles alone, or the first thing that is wrong with them."""
    piles, sides, say = piles_in(replay.record), replay.setup.sides, replay.record.say
    leads = leads_in(piles, sides)
    if fault := next(_faults(piles, leads, replay), None):
        return fault
    leftovers = [entry.seat for entry in replay.record.named("leftovers")[:1]]
    lasts = [entry.seat for entry, pile in piles if pile.last] or leftovers
    takings = []
    for side, seats in enumerate(sides):
        own = pooled(piles, sides, side)
        size, spades = (sum(count(pile) for _entry, pile in own) for count in (size_of, spades_of))
        sweeps = (None,) * _sweeps_that_count(own, replay.last, side)
        taken = Takings(size, spades, listed(own), sweeps, any(seat in seats for seat in lasts))
        if in_words(piles):
            taken = _as_said(taken, own, leads, replay.last, side)
        if denial := _denial(own, taken, listed(piles), replay.last, side, say):
            return Remark(piles[-1][0], "pile-mismatch", denial)
        takings.append(taken)
    return next(_denials_of_leads(leads, takings, say), takings)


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


def _denials_of_leads(
    leads: tuple[Lead, Lead], takings: list[Takings], say: Voice
) -> Iterator[Remark]:
    of_cards, of_spades = leads
    sizes = [taken.size for taken in takings]
    yield from of_cards.denials(sizes, [of_cards.in_all] * len(takings), say)
    room = [
        of_spades.in_all
        if of_cards.number_of(side) is None
        else taken.size - (taken.cards & ~SPADES).bit_count()
        for side, taken in enumerate(takings)
    ]
    yield from of_spades.denials([taken.spades for taken in takings], room, say)


def _sweeps_made(own: Piles, seen: State, side: int) -> int:
    """As the lines say. One that gives no number has its player's sweeps that were seen."""
    by_seat = [sweep.seat for sweep in seen.sweeps if sweep.seat in seen.setup.sides[side]]
    stated = sum(pile.sweeps or 0 for _entry, pile in own)
    silent = {entry.seat for entry, pile in own if pile.sweeps is None}
    if own and not silent:
        return stated
    return max(stated + sum(seat in silent for seat in by_seat), len(by_seat))


def _sweeps_that_count(own: Piles, seen: State, side: int) -> int:
    if seen.moves_made > last_move_to_sweep(seen):  # then all that may count were seen
        return len(takings_in(seen)[side].sweeps)
    return _sweeps_made(own, seen, side)


def _denial(
    own: Piles, taken: Takings, all_listed: int, seen: State, side: int, say: Voice
) -> str | None:
    """How a side's pile denies what was seen before the record broke off."""
    before, made, name = takings_in(seen)[side], _sweeps_made(own, seen, side), say.side(side)
    known, seats = before.cards | taken.cards, seen.setup.sides[side]
    too_small = N_("{cards} cannot hold all that {side} captured")
    if taken.size < max(2 * made, 2 * taken.last, before.size):
        return _(too_small, cards=cards_counted(taken.size), side=name)
    if lost := before.cards & ~taken.cards & all_listed:
        fields = {"side": name, "cards": say.cards(lost)}
        return _("{side} captured {cards}, but another pile has it", **fields)
    if taken.spades < (known & SPADES).bit_count():
        fields = {"cards": say.cards(known & SPADES), "spades": spades_counted(taken.spades)}
        return _("{side} took {cards}, but the pile counts only {spades}", side=name, **fields)
    if taken.size - taken.spades < (known & ~SPADES).bit_count():
        return _(too_small, cards=cards_counted(taken.size), side=name)
    if made < len(before.sweeps):
        fields = {"side": name, "sweeps": _sweeps_counted(len(before.sweeps)), "claimed": str(made)}
        return _("the moves show {sweeps} by {side}, but the pile counts {claimed}", **fields)
    unseen = sum(seat in seats for seat in seen.setup.order[seen.moves_made :])
    if made > unseen + sum(sweep.seat in seats for sweep in seen.sweeps):
        fields = {"side": name, "sweeps": _sweeps_counted(made)}
        return _("too few moves were missed for {side} to have made {sweeps}", **fields)
    if taken.last and not (unseen or before.last):
        return _("by the moves, {side} cannot have captured last", side=name)
    return None


def check_piles(replay: Replay) -> list[Remark]:
    """In a deal whose moves were all seen, each side's pile is a claim."""
    piles, takings, say = piles_in(replay.record), takings_in(replay.last), replay.record.say
    if fault := next(_faults_within(piles, say), None):
        return [fault]
    found = []
    for side, taken in enumerate(takings):
        own = pooled(piles, replay.setup.sides, side)
        if own and (this := "; ".join(_what_it_has(own, taken, side, replay))):
            said = _("by the moves, this pile has {this}", this=this)
            found.append(Remark(own[-1][0], "pile-mismatch", said))
    for lead in leads_in(piles, replay.setup.sides):
        numbers = [taken.measure(lead.category) for taken in takings]
        for entry, side, word in lead.words:
            if word != word_among(the_leaders(numbers), side):
                fields = {"prize": category_name(lead.category), "numbers": say.by_side(numbers)}
                said = _("this pile is wrong about {prize}: the moves give {numbers}", **fields)
                found.append(Remark(entry, "pile-mismatch", said))
    return found


def _what_it_has(piles: Piles, taken: Takings, side: int, replay: Replay) -> Iterator[str]:
    """By the moves, wherever a side's lines say otherwise."""

    def not_as_claimed(true: str, claimed: int) -> str:
        return pgettext("this pile has …", "{true}, not {claimed}", true=true, claimed=claimed)

    own, cards, state = [pile for _entry, pile in piles], listed(piles), replay.last
    say, among = replay.record.say, piles_in(replay.record)
    partial_lists = [pile for pile in own if not is_whole(pile, among)]
    size, spades = sum(map(size_of, own)), sum(map(spades_of, own))
    if size != taken.size and all(pile.size is not None for pile in partial_lists):
        yield not_as_claimed(cards_counted(taken.size), size)
    if spades != taken.spades and all(pile.spades is not None for pile in partial_lists):
        yield not_as_claimed(spades_counted(taken.spades), spades)
    if extra := cards & ~taken.cards:
        yield pgettext("this pile has …", "no {cards}", cards=say.any_of(extra))
    due = mask_of(card_points(state.setup.rules)) if partial_lists else PACK
    if cards and (lacking := taken.cards & due & ~cards):
        yield pgettext("this pile has …", "{cards} too", cards=say.cards(lacking))
    made = sum(sweep.seat in state.setup.sides[side] for sweep in state.sweeps)
    claimed = [pile.sweeps for pile in own if pile.sweeps is not None]
    if claimed and sum(claimed) not in (made, len(taken.sweeps)):
        yield not_as_claimed(_sweeps_counted(made), sum(claimed))
    if any(pile.last for pile in own) and last_side(state) != side:
        yield pgettext("this pile has …", "not the last capture")


def count_of_stopped_piles(
    replay: Replay, before: Sequence[int] | None, fault: Remark
) -> Count | Remark:
    """The piles of a deal that was won before its end: the aces and casinos taken so far.

    If they say more, or do not win the game, their `fault` as a whole deal's stands.
    """
    piles, rules, sides = piles_in(replay.record), replay.setup.rules, replay.setup.sides
    cards = [card for _, pile in piles for card in pile.cards]
    says_more = in_words(piles) or any(pile.size or pile.spades or pile.last for _, pile in piles)
    are_prizes = all(card < SMUDGE and PRIZES >> card & 1 for card in cards) and not repeated(cards)
    if before is None or not may_stop_in_mid_deal(rules) or says_more or not are_prizes:
        return fault
    own = [pooled(piles, sides, side) for side in range(len(sides))]
    seen = takings_in(replay.last)
    if any(taken.cards & PRIZES & ~listed(lines) for taken, lines in zip(seen, own, strict=True)):
        return fault
    # A side with no line may have any of the rest, so it must be too far behind to matter.
    rest = [takings_of(0 if lines else PRIZES & ~listed(piles)) for lines in own]
    count = count_cards_only(rules, [takings_of(listed(lines)) for lines in own])
    if not reaches_the_target(rules, before, count.points):
        hint = _("these cards bring nobody to the target, so the whole deal must be counted")
        return fault if listed(piles) == PRIZES else fault._replace(hint=hint)
    if not reaches_the_target(rules, before, count_cards_only(rules, rest).points):
        return count
    say, side = replay.record.say, own.index([])
    line = say.line("Pile {who}:", who=say.label(sides[side][0]))
    message = _("this does not say which aces and casinos {side} had taken", side=say.side(side))
    hint = _('if there were none, write "{line}" with nothing after it', line=line)
    return fault._replace(message=message, hint=hint)
