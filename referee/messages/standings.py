"""Why a game is left out of the standings or remarked on, and what is wrong with a roster."""

from casino_notation import Finding, limits
from casino_notation.messages.language import _, ngettext
from casino_notation.messages.prose import one_of, quoted
from casino_notation.text.examples import keywords_in, spoken_notation


def _keywords() -> dict[str, str]:
    """A remark is about several records, so it names their tags in the language that is spoken."""
    return keywords_in(spoken_notation())


def no_game() -> str:
    return _("no game")


def one_player_twice() -> str:
    return _("the roster makes two of its players one")


def invalid(error: Finding, is_ended: bool) -> str:
    said = _("invalid: {error}", error=error.message)
    if error.line:
        said = _("invalid at line {line}: {error}", line=error.line, error=error.message)
    if is_ended:
        return _(
            "{invalid}; the ruling cannot settle it while the totals are in doubt", invalid=said
        )
    return said


def refused_ruling(finding: Finding) -> str:
    fields = {"ruling": quoted(finding.source.strip()), "why": finding.message}
    return _("the ruling {ruling} is refused: {why}", **fields)


def idle_ruling(finding: Finding) -> str:
    fields = {"ruling": quoted(finding.source.strip()), "why": finding.message}
    return _("counted, but see the ruling {ruling}: {why}", **fields)


def unfinished(totals_complete: bool) -> str:
    return _("the game is not finished") if totals_complete else _("a deal has no score")


def cut_short() -> str:
    return _(
        "it was not checked in full, since too many smudges or freely typed lines were sent at "
        "once; casino standings checks them all"
    )


def same_moves(place: str) -> str:
    return _(
        "counted, but it has the same moves as {place}; check {Event} and {Round}",
        place=place,
        **_keywords(),
    )


def in_two_evenings(place: str) -> str:
    return _(
        "counted in two evenings, though it looks like a copy of {place}; if it is, remove one",
        place=place,
    )


def twice_in_round(side: str, place: str) -> str:
    return _("{side} also plays this round at {place}", side=side, place=place)


def conflicting(place: str) -> str:
    return _(
        "it disagrees on the result with {place}; compare them with casino dispute, "
        "or if they are two games, give each its own {Round}, {Board} or {Date}",
        place=place,
        **_keywords(),
    )


def either_game(one: str, other: str) -> str:
    return _(
        "it could be the game at {one} or the one at {other}, and agrees with neither; "
        "give it the {Event}, {Date} and {Board} of its game, or a {Round} of its own",
        one=one,
        other=other,
        **_keywords(),
    )


def told_apart(place: str, tag: str) -> str:
    if tag == "Game":
        return _(
            "counted as another game than {place}, since their {Game} numbers differ; "
            "if they are one game, give them the same number",
            place=place,
            **_keywords(),
        )
    return _(
        "counted as another game than {place}, since their {tag} differs; "
        "if they are one game, give them the same {tag}",
        place=place,
        tag=_keywords()[tag],
    )


def same_result(place: str) -> str:
    return _(
        "counted as another game than {place}, which has the same players and points; "
        "if they are one game, give them the same {Round}",
        place=place,
        **_keywords(),
    )


def nobody_plays() -> str:
    return _("it is a bye, but names no player")


def bye_is_a_player(word: str) -> str:
    return _(
        "{word} is counted as a player, since moves are recorded; for a bye, leave the moves out",
        word=word,
    )


def bye_with_points(word: str, side: str) -> str:
    return _(
        "counted as a bye for {side}, though {word} has points; "
        "if {word} is a player, write the full name",
        word=word,
        side=side,
    )


def duplicate(place: str) -> str:
    return _(
        "the same game as {place}, and counted once; "
        "if they are two games, give each its own {Round}, {Board} or {Date}",
        place=place,
        **_keywords(),
    )


def unverified(is_invalid: bool) -> str:
    if is_invalid:
        return _("the record is invalid, but counted, since a ruling settles it")
    return _("counted, though it could not be verified in full")


def many_unverified(count: int) -> str:
    return ngettext(
        "{count:,} game is counted though it could not be verified in full",
        "{count:,} games are counted though they could not be verified in full",
        count,
    )


def bad_match_points() -> str:
    return _("give the points for a win, a draw and a loss, as in 3,1,0 or 1,0.5,0")


def similar_names(one: str, other: str) -> str:
    return _(
        "{one} and {other} are counted as two players; if they are one, give the alias in a roster",
        one=one,
        other=other,
    )


def not_on_roster(name: str) -> str:
    return _("{name} is not on the roster", name=name)


def no_games(name: str) -> str:
    return _("{name} is on the roster, but in no game", name=name)


def open_quote() -> str:
    return _("a double quote is not closed, or stands inside a name")


def roster_too_large() -> str:
    return _("a roster may hold at most {size} MiB", size=limits.REQUEST_SIZE >> 20)


def roster_not_text(what: str) -> str:
    return _("the roster is {what}, not plain text", what=what)


def line_too_long() -> str:
    return _("a line may have at most {length:,} characters", length=limits.LINE_LENGTH)


def stands_for_both(spelling: str, one: str, other: str) -> str:
    return _(
        "{name} stands for both {one} and {other}", name=quoted(spelling), one=one, other=other
    )


def in_roster_line(line: int, error: object) -> str:
    return _("line {line} of the roster: {error}", line=line, error=error)


def with_heading_advice(said: object) -> str:
    # Translators: the headings must be words that spreadsheets/words.py has.
    return _(
        '{said}; if the columns are not a name and its aliases, give them headings, such as "Name; '
        'Club" or "Last name; First name"',
        said=said,
    )


def odd_alias(alias: str, name: str) -> str:
    return _("{alias} is taken for an alias of {name}", alias=quoted(alias), name=quoted(name))


def listed_twice(name: str, line: int, is_under_headings: bool) -> str:
    said = _("{name} is on line {line} too, and both count as one player", name=name, line=line)
    return said if is_under_headings else with_heading_advice(said)


def games_as_roster() -> str:
    return _("this file holds games, not a list of players")


def report_as_roster() -> str:
    return _("this file is a table of standings or of moves, not a list of players")


def formula_as_name() -> str:
    return _("a formula was saved without its value; open the workbook, and save it again")


def more_cells_than_headings() -> str:
    return _(
        "it has more cells than there are headings; put double quotes round a name with a comma"
    )


def alias_without_name() -> str:
    return _("it has an alias, but no name")


def merged_alias(spelling: str, name: str) -> str:
    return _(
        "{spelling} is counted as {name}, as the roster says", spelling=quoted(spelling), name=name
    )


def merged_first_name(spelling: str, name: str) -> str:
    return _(
        "{spelling} is counted as {name}, the only one of that name on the roster",
        spelling=quoted(spelling),
        name=name,
    )


def merged_other_order(spelling: str, name: str) -> str:
    return _(
        "{spelling} is counted as {name}, the same name in another order",
        spelling=quoted(spelling),
        name=name,
    )


def split_name(name: str) -> str:
    return _("the roster has {name} in two parts, which are taken for one name", name=name)


def several_on_roster(spelling: str, names: list[str]) -> str:
    return _(
        "{spelling} could be {names}, and is counted as another player; write the name in full, "
        "or give the alias in the roster",
        spelling=quoted(spelling),
        names=one_of(names),
    )
