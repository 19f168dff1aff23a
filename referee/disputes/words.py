"""The words of the arbiter's report. Its opening is for two players who want a plain answer."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_notation import Finding
from casino_notation.messages.language import _, ngettext
from casino_notation.messages.prose import listed, one_of

from ..game.rules import Rules
from ..game.scoring import Award
from ..messages.claims import category_name
from ..messages.rules import in_rule_set, rules_name
from ..messages.rules_aloud import sentences_of
from ..messages.voice import Voice, sentence


def plainly(result: str, starts_with_a_name: bool) -> str:
    """A name keeps its own letter case, even at the start."""
    return f"{result}." if starts_with_a_name else sentence(result)


def as_played(result: str) -> str:
    # Translators: {result} is a clause, such as "Anna wins 21-14".
    return _("As played, {result}.", result=result)


def as_recorded(result: str) -> str:
    # Translators: {result} is a clause, such as "Anna wins 21-14".
    return _("As the record stands, {result}.", result=result)


def by_the_first_sheet(result: str) -> str:
    # Translators: {result} is a clause, such as "Anna wins 21-14".
    return _("By the first sheet, {result}.", result=result)


def together(result: str) -> str:
    # Translators: {result} is a clause, such as "Anna wins 21-14".
    return _("Together the two sheets make one valid game: {result}.", result=result)


class Stake(NamedTuple):
    """The deals that are in doubt, their open points, and whether unseen sweeps may score too."""

    deals: tuple[int, ...]
    points: int
    sweeps: bool

    def deals_text(self) -> str:
        numbers = listed(map(str, self.deals))
        # Translators: it always follows "of", as in "the open points of deals 2 and 3".
        return ngettext("deal {numbers}", "deals {numbers}", len(self.deals), numbers=numbers)

    def however(self) -> str:
        if self.sweeps:
            return _(
                "however the open points of {deals} fall, sweeps included", deals=self.deals_text()
            )
        if not self.points:
            return _("since no point of {deals} is in doubt", deals=self.deals_text())
        return ngettext(
            "whoever gets the one open point", "however the {count} open points fall", self.points
        )


def wins_anyway(side: str, players: int, stake: Stake, score: str | None) -> str:
    if score and not stake.points:
        # Translators: {however} is a clause, such as "however the 3 open points fall".
        return ngettext(
            "{side} wins {score}, {however}.",
            "{side} win {score}, {however}.",
            players,
            side=side,
            score=score,
            however=stake.however(),
        )
    # Translators: {however} is a clause, such as "however the 3 open points fall".
    return ngettext(
        "{side} wins {however}.",
        "{side} win {however}.",
        players,
        side=side,
        however=stake.however(),
    )


def drawn_anyway(stake: Stake) -> str:
    # Translators: {however} is a clause, such as "however the 3 open points fall".
    return _("Nobody wins, {however}.", however=stake.however())


def goes_on_anyway(stake: Stake) -> str:
    # Translators: {however} is a clause, such as "however the 3 open points fall".
    return _("The game is not over, {however}.", however=stake.however())


def it_matters(why: str, is_cautious: bool) -> str:
    if is_cautious:
        # Translators: {why} is a clause, such as "Anna wins if 10♦ goes to Anna".
        return _("It may matter: {why}.", why=why)
    # Translators: {why} is a clause, such as "Anna wins if 10♦ goes to Anna".
    return _("It matters: {why}.", why=why)


def deal_missing(deal: int, winners: Sequence[str]) -> str:
    return _("Deal {deal} is missing, so {sides} could have won.", deal=deal, sides=one_of(winners))


def wins_if(say: Voice, side: str, award: Award) -> str:
    prize = category_name(award.category) if award.card is None else say.card(award.card)
    # Translators: {prize} is a card, or a prize such as "most cards".
    return ngettext(
        "{side} wins if {prize} goes to {name}",
        "{side} win if {prize} goes to them",
        say.to_a_side,
        side=side,
        prize=prize,
        name=say.side(award.side),
    )


def could_end(winners: Sequence[str], stake: Stake, may_draw: bool, may_go_on: bool) -> str:
    ends = [_("{sides} could win", sides=one_of(winners))] if winners else []
    ends += [_("it could be a draw")] * may_draw + [_("the game could go on")] * may_go_on
    *first, last = ends
    either = _("{first}, or {last}", first=", ".join(first), last=last) if first else last
    fields = {"deals": stake.deals_text(), "ends": either}
    if stake.sweeps:
        # Translators: {ends} is clauses, such as "Anna could win, or it could be a draw".
        return _("with the open points and sweeps of {deals}, {ends}", **fields)
    # Translators: {ends} is clauses, such as "Anna could win, or it could be a draw".
    return ngettext(
        "with the one open point of {deals}, {ends}",
        "with the {count} open points of {deals}, {ends}",
        stake.points,
        **fields,
    )


def too_open(deals: tuple[int, ...]) -> str:
    return ngettext(
        "Too much is open in deal {numbers} to say who wins.",
        "Too much is open in deals {numbers} to say who wins.",
        len(deals[:5]),
        numbers=listed(map(str, deals[:5])),
    )


def claim_is_right() -> str:
    return _("The claimed result is right.")


def deal_miscounted(deal: int) -> str:
    return _("The points claimed in deal {deal} are wrong.", deal=deal)


def claimed_too_soon() -> str:
    return _("The claimed result therefore does not stand.")


def stopped_short(error: Finding, leader: str | None) -> str:
    if leader is None:
        then = _("If the arbiter ends it there, it is a draw.")
    else:
        then = _("If the arbiter ends it there, it goes to {side}.", side=leader)
    return f"{sentence(error.message)} {then}"


def wrong_winner(side: str) -> str:
    return _("The claim that {side} won does not stand.", side=side)


def wrong_result(points: str, changes_the_winner: set[bool]) -> str:
    if changes_the_winner == {True}:
        return _("The claimed result ({points}) is wrong, and that changes who won.", points=points)
    if True in changes_the_winner:
        return _("The claimed result ({points}) is wrong, which may change who won.", points=points)
    return _("The claimed result ({points}) is wrong, but the winner is the same.", points=points)


def first_error(error: Finding, more: int) -> str:
    fields = {"deal": error.deal, "move": error.move, "line": error.line, "error": error.message}
    if error.code == "count-needed":
        said = sentence(error.message)
    elif error.deal and error.move:
        # Translators: {error} is a clause that says what is wrong.
        said = _("At move {move} of deal {deal}, {error}.", **fields)
    elif error.line:
        # Translators: {error} is a clause that says what is wrong.
        said = _("At line {line}, {error}.", **fields)
    else:
        # Translators: {error} is a clause that says what is wrong.
        said = _("In the record, {error}.", **fields)
    others = ngettext("One more error follows.", "{count} more errors follow.", more)
    return f"{said} {others}" if more else said


def if_a_slip(result: str) -> str:
    # Translators: {result} is a clause, such as "Anna wins 21-14".
    return _("If that is a slip of the pen, {result}.", result=result)


def slip_would_matter(result: str) -> str:
    # Translators: {result} is a clause, such as "Anna wins 21-14".
    return _("A slip of the pen could explain it too, and then {result}.", result=result)


def repair(slips: Sequence[str], result: str) -> str:
    # Translators: {result} is a clause, such as "Anna wins 21-14".
    # {slips} is a list such as "a wrong suit and a line dropped".
    return ngettext(
        "If this was a slip ({slips}), {result}.",
        "If these were slips ({slips}), {result}.",
        len(slips),
        slips=listed(dict.fromkeys(slips)),
        result=result,
    )


def repairs_disagree() -> str:
    return _("The repairs do not agree on the winner.")


def repairs_agree(count: int, winner: str | None) -> str:
    if winner is None:
        return ngettext(
            "With this repair, there is no winner.",
            "With every one of these repairs, there is no winner.",
            count,
        )
    return ngettext(
        "With this repair, the winner is {side}.",
        "With every one of these repairs, the winner is {side}.",
        count,
        side=winner,
    )


def no_repair() -> str:
    return _("No slip of the pen was found that would make the record valid.")


def more_repairs() -> str:
    return _("There are more repairs of this size than are listed.")


def no_work_left() -> str:
    return _(
        "This report is not complete, since too much had to be worked out at once. "
        "Send this game by itself, or use casino dispute."
    )


def search_cut_short() -> str:
    return _("The search ran out of its budget, so it may have missed a repair or a ruling.")


def ruled(result: str, starts_with_a_name: bool, errors: int) -> str:
    left = ngettext(
        "One error is left in the record.", "{count} errors are left in the record.", errors
    )
    return plainly(result, starts_with_a_name) + f" {left}" * bool(errors)


def _difference(stated: Rules | None, rules: Rules) -> tuple[str, dict[str, str]]:
    """Names other rules by their set, and by the sentences in which they differ."""
    base = stated if stated and stated.base == rules.base else rules.of_its_set()
    ours, theirs = sentences_of(base), sentences_of(rules)
    added = " ".join(said for said in theirs if said not in ours)
    dropped = " ".join(said for said in ours if said not in theirs)
    fields = {"in_rules": in_rule_set(rules.base), "rule": added or dropped}
    if base is stated:
        return "with" if added else "without", fields
    return "set with" if added else "set without" if dropped else "set", fields


def house_rule(stated: Rules | None, rules: Rules, is_valid: bool, is_miscounted: bool) -> str:
    how, fields = _difference(stated, rules)
    if is_valid:
        return {
            "with": _("The record is valid under this house rule: “{rule}”", **fields),
            "without": _("The record is valid without this rule: “{rule}”", **fields),
            # Translators: {in_rules} is a phrase such as "in Finnish Kasino".
            "set": _("The record is valid {in_rules}.", **fields),
            "set with": _(
                "The record is valid {in_rules}, under this house rule: “{rule}”", **fields
            ),
            "set without": _(
                "The record is valid {in_rules}, without this rule: “{rule}”", **fields
            ),
        }[how]
    said = {
        "with": _("The play is legal under this house rule: “{rule}”", **fields),
        "without": _("The play is legal without this rule: “{rule}”", **fields),
        # Translators: {in_rules} is a phrase such as "in Finnish Kasino".
        "set": _("The play is legal {in_rules}.", **fields),
        "set with": _("The play is legal {in_rules}, under this house rule: “{rule}”", **fields),
        "set without": _("The play is legal {in_rules}, without this rule: “{rule}”", **fields),
    }[how]
    either_way = _("The claimed points are wrong either way.")
    return f"{said} {either_way}" if is_miscounted else said


def judged_by_other_rules(rules: str, stated: str | None) -> str:
    if stated is None:
        return _(
            "It is judged by {rules}, since the record's own rules cannot be read.",
            rules=rules_name(rules),
        )
    return _(
        "It is judged by {rules}, and not by the record's own {stated}.",
        rules=rules_name(rules),
        stated=rules_name(stated),
    )


def changed_since_opened(change: str) -> str:
    return {
        "repair": _("A suggested repair has been applied, so this is not the record as handed in."),
        "ruling": _("A ruling has been written into the record since it was opened."),
        "merge": _("This record was put together from two sheets."),
        "edit": _("The record has been edited since it was opened."),
    }[change]
