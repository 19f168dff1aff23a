"""The words for two sheets of one game."""

from casino_notation import Finding
from casino_notation.messages.language import _, ngettext
from casino_notation.model import Entry


def keyword_for(entry: Entry) -> str:
    return entry.statement.kind.removeprefix("standing-").title()


def cannot_be_judged(is_first: bool) -> str:
    if is_first:
        return _("The sheets cannot be compared, since the first cannot be judged.")
    return _("The sheets cannot be compared, since the second cannot be judged.")


def another_game(title: str) -> str:
    return _("The second sheet is of another game, {title}, so it is not compared.", title=title)


def no_second_sheet() -> str:
    return _("The second file has no sheet of this game.")


def only_in_second_file(place: str) -> str:
    return _("Only the second file has this game, at {place}.", place=place)


def spelt_otherwise(one: str, other: str) -> str:
    return _("One name is spelt in two ways: {one} and {other}.", one=one, other=other)


def seated_otherwise() -> str:
    return _("The players sit in another order.")


def other_dealer() -> str:
    return _("The sheets have different dealers.")


def hands_differ() -> str:
    return _("The hands differ.")


def lines_differ(keyword: str) -> str:
    # Translators: {keyword} is the first word of a line, such as Score.
    return _("The {keyword} lines differ.", keyword=keyword)


def lone_line(keyword: str, on_first: bool) -> str:
    if on_first:
        # Translators: {keyword} is the first word of a line, such as Score.
        return _("Only the first sheet has this {keyword} line.", keyword=keyword)
    # Translators: {keyword} is the first word of a line, such as Score.
    return _("Only the second sheet has this {keyword} line.", keyword=keyword)


def lone_deal(on_first: bool) -> str:
    return (
        _("Only the first sheet has this deal.")
        if on_first
        else _("Only the second sheet has this deal.")
    )


def lone_moves(count: int, on_first: bool) -> str:
    if on_first:
        return ngettext(
            "Only the first sheet has this move.",
            "Only the first sheet has these {count} moves.",
            count,
        )
    return ngettext(
        "Only the second sheet has this move.",
        "Only the second sheet has these {count} moves.",
        count,
    )


def swapped(one: int, other: int) -> str:
    return _("Moves {one} and {other} have changed places.", one=one, other=other)


def moves_differ(is_missed: bool, is_unreadable: bool) -> str:
    if is_unreadable:
        return _("One sheet has a line here that cannot be read.")
    return _("One sheet missed this move.") if is_missed else _("The moves differ.")


def blamed(
    errors: tuple[Finding | None, Finding | None] | None,
    move: int | None,
    follows_the_second: bool | None,
) -> list[str]:
    """Which sheet is wrong at a difference, what shows it, and which the merged game follows."""
    followed = {
        None: [],
        False: [_("The merged game follows the first sheet.")],
        True: [_("The merged game follows the second sheet.")],
    }[follows_the_second]
    if errors is None:
        return followed or [_("It cannot be checked which is right.")]

    def why(error: Finding) -> str:
        if error.move in (None, move):
            return error.message
        # Translators: {error} is a clause that says what is wrong.
        return _("at move {move}, {error}", move=error.move, error=error.message)

    first, second = errors
    said = [_("The first sheet is wrong here: {why}.", why=why(first))] if first else []
    said += [_("The second sheet is wrong here: {why}.", why=why(second))] if second else []
    return said + followed or [_("Either could be right.")]


def settled(places: int, first_is_wrong: bool, second_is_wrong: bool) -> str:
    if first_is_wrong and second_is_wrong:
        return _("The sheets differ in {count} places, and each is wrong somewhere.", count=places)
    if first_is_wrong:
        return ngettext(
            "The sheets differ in one place, and there the first is wrong.",
            "The sheets differ in {count} places, and only the first is wrong.",
            places,
        )
    return ngettext(
        "The sheets differ in one place, and there the second is wrong.",
        "The sheets differ in {count} places, and only the second is wrong.",
        places,
    )


def complete_each_other() -> str:
    return _("What one sheet lacks, the other has.")


def put_together(places: int) -> str:
    return ngettext(
        "The record was put together from two sheets, which differed in one place.",
        "The record was put together from two sheets, which differed in {count} places.",
        places,
    )


def the_same() -> str:
    return _("The two sheets say the same.")


def same_result() -> str:
    return _("The sheets differ, but not on the result.")


def same_count(differ: bool) -> str:
    return (
        _("The cards on both sheets give the same points.")
        if differ
        else _("The sheets agree on the play.")
    )


def neither_scored() -> str:
    return _("The sheets differ, and neither can be scored in full.")


def only_one_scored(by_the_second: str | None) -> str:
    if by_the_second is None:
        return _("Only the first sheet can be scored in full.")
    # Translators: {result} is a clause, such as "Anna wins 21-14".
    return _("Only the second sheet can be scored in full: by it, {result}.", result=by_the_second)


def other_result(result: str) -> str:
    # Translators: {result} is a clause, such as "Anna wins 21-14".
    return _("The sheets disagree on the result: by the second, {result}.", result=result)


def other_totals(score: str) -> str:
    return _("The second sheet makes it {score}, which changes only the points.", score=score)


def other_winners(first_is_wrong: bool, second_is_wrong: bool) -> str:
    if first_is_wrong == second_is_wrong:
        return _("They claim different winners.")
    if first_is_wrong:
        return _("They claim different winners, and the first claim is wrong.")
    return _("They claim different winners, and the second claim is wrong.")


def other_claims() -> str:
    return _("They claim different totals.")


def one_claims_more() -> str:
    return _("One of them claims a result that the other does not state.")
