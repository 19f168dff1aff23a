"""What is wrong with a spreadsheet, or with one of its rows.

The standings show a message without its hint, so here the cure is part of the message.
"""

from .. import limits
from .files import headings
from .language import _
from .problems import Words, problem
from .prose import quoted


@problem("limit")
def too_large() -> Words:
    return Words(
        _(
            "a spreadsheet may hold at most {size} MiB when it is unpacked",
            size=limits.TABLE_SIZE >> 20,
        )
    )


@problem("limit")
def too_many_rows() -> Words:
    return Words(_("a spreadsheet may have at most {limit:,} rows", limit=limits.TABLE_ROWS))


@problem("limit")
def too_many_columns() -> Words:
    return Words(_("a sheet may have at most {limit} columns", limit=limits.TABLE_COLUMNS))


@problem("no-game")
def damaged_workbook() -> Words:
    return Words(_("this workbook is damaged; open it, and save it again as .xlsx or CSV"))


@problem("no-game")
def other_spreadsheet() -> Words:
    return Words(
        _(
            "this kind of office document cannot be read; save a spreadsheet as .xlsx or CSV, "
            "without a password"
        )
    )


@problem("no-game")
def strict_workbook() -> Words:
    return Words(
        _(
            "this workbook is saved as Strict Open XML, which cannot be read; save it as an "
            "ordinary Excel workbook or as CSV"
        )
    )


@problem("no-game")
def numbers_file() -> Words:
    return Words(
        _(
            "this file is from Apple's Numbers or Pages, and cannot be read; export it to Excel "
            "or CSV"
        )
    )


@problem("no-game")
def cross_table() -> Words:
    return Words(
        _(
            "this is a cross-table, with the players both down and across; only a table with a "
            'row for each game can be read, under headings such as "{headings}"',
            headings=headings(),
        )
    )


@problem("syntax")
def winner_of_what(heading: str) -> Words:
    return Words(
        # Translators: the word in quotes must be one that spreadsheets/words.py has.
        _(
            "the column {heading} is not read; if it names the winner of the game, call it "
            '"Winner", and otherwise give it a heading without that word',
            heading=quoted(heading),
        )
    )


@problem("no-game")
def no_headings() -> Words:
    return Words(
        _(
            'there is no game here: no sheet has a row of headings such as "{headings}"',
            headings=headings(),
        )
    )


@problem("no-game")
def no_rows() -> Words:
    return Words(_("there is no game here: the table has headings, but no results under them"))


@problem("no-game")
def rows_of_deals() -> Words:
    return Words(
        _("this table has a row for each deal; only a table with a row for each game can be read")
    )


@problem("syntax")
def no_result_column() -> Words:
    return Words(
        # Translators: the words in quotes must be ones that spreadsheets/words.py has.
        _(
            'no column holds the results; add the headings "Points 1" and "Points 2", or '
            '"Result", or "Winner"'
        )
    )


@problem("syntax")
def whose_columns() -> Words:
    return Words(
        _(
            "the headings do not say whose points are whose; give each player a column, as in "
            '"{headings}", and write a team in one cell, as in "Anna & Carl"',
            headings=headings(),
        )
    )


@problem("syntax")
def heading_twice(heading: str) -> Words:
    return Words(
        _(
            "the column {heading} says the same as another; rename one of them",
            heading=quoted(heading),
        )
    )


@problem("syntax")
def worksheet_without_headings(sheet: str) -> Words:
    return Words(
        _(
            "the sheet {sheet} seems to hold games, but has no row of headings such as "
            '"{headings}"',
            sheet=quoted(sheet),
            headings=headings(),
        )
    )


@problem("stray-text")
def row_passed_over() -> Words:
    return Words(_("this row holds no game, and was passed over"))


@problem("syntax")
def above_the_headings() -> Words:
    return Words(
        _("this row seems to hold a game, but stands above the headings; move it below them")
    )


@problem("syntax")
def open_quote() -> Words:
    return Words(_("a double quote in this row is not closed"))


@problem("syntax")
def more_cells_than_headings() -> Words:
    return Words(
        _(
            "this row has more cells than there are headings; put double quotes round a cell "
            "that holds the separator"
        )
    )


@problem("syntax")
def unsaved_formula(heading: str) -> Words:
    return Words(
        _(
            "the formula under {heading} was saved without its value; open the workbook in a "
            "spreadsheet program, and save it again",
            heading=quoted(heading),
        )
    )


@problem("syntax")
def error_in_cell(text: str, heading: str) -> Words:
    return Words(
        _(
            "the cell under {heading} shows the error {text}",
            heading=quoted(heading),
            text=quoted(text),
        )
    )


@problem("syntax")
def not_a_name(text: str, heading: str) -> Words:
    return Words(
        _(
            "{text} under {heading} is a number, not a name; see whether the cells have slipped"
            " a column",
            heading=quoted(heading),
            text=quoted(text),
        )
    )


@problem("syntax")
def no_names() -> Words:
    return Words(_("this row names no players"))


@problem("syntax")
def no_opponent(name: str) -> Words:
    return Words(
        # Translators: the words in quotes must be ones that spreadsheets/words.py has.
        _(
            '{name} has no opponent; for a bye, write "bye" as the opponent and leave the '
            "points empty",
            name=quoted(name),
        )
    )


@problem("syntax")
def bye_with_opponent() -> Words:
    return Words(
        # Translators: the words in quotes must be ones that spreadsheets/words.py has.
        _(
            'a bye has only one player; for a game that was not played, write "forfeit" and '
            "name the Winner"
        )
    )


@problem("syntax")
def no_result() -> Words:
    return Words(_("this game has no result yet"))


@problem("syntax")
def merged_points() -> Words:
    return Words(
        _("the points are in a cell that is merged with the row above; give each game one row")
    )


@problem("result-ambiguous")
def made_a_date(text: str) -> Words:
    return Words(
        _(
            "{text} is a date or a time: a spreadsheet makes one of a result such as 21-4. "
            "Format the column as text and type the result again, or give each player a column "
            "for points",
            text=quoted(text),
        )
    )


@problem("stray-text")
def date_as_tag(text: str, heading: str) -> Words:
    return Words(
        _(
            "{text} under {heading} is a date; if the spreadsheet made it one, format the "
            "column as text and type it again",
            heading=quoted(heading),
            text=quoted(text),
        )
    )


@problem("syntax")
def not_points(text: str, heading: str) -> Words:
    return Words(
        _(
            "{text} under {heading} is not a whole number of points",
            heading=quoted(heading),
            text=quoted(text),
        )
    )


@problem("syntax")
def not_a_result(text: str) -> Words:
    return Words(
        _(
            "{text} is not a result; write the points in the order of the players, as in 21-14",
            text=quoted(text),
        )
    )


@problem("syntax")
def no_points_for(name: str) -> Words:
    return Words(_("the points of {name} are missing; write 0 for none", name=quoted(name)))


@problem("syntax")
def points_without_name(text: str) -> Words:
    return Words(_("this row has {text} points for a player who is not named", text=text))


@problem("syntax")
def not_one_each(numbers: int, sides: int) -> Words:
    return Words(
        _(
            "the result needs a number for each of the {sides} sides, and has {numbers}",
            sides=sides,
            numbers=numbers,
        )
    )


@problem("stray-text")
def points_not_counted() -> Words:
    return Words(_("these points are not counted, since the game was not played"))


@problem("unknown-player")
def not_a_side(text: str) -> Words:
    return Words(_("{text} does not name one of the players in this row", text=quoted(text)))


@problem("syntax")
def unknown_ending(text: str) -> Words:
    return Words(
        # Translators: the words in quotes must be ones that spreadsheets/words.py has.
        _(
            '{text} does not say how the game ended; write "time", "forfeit", "draw" or "bye", '
            "or leave the cell empty",
            text=quoted(text),
        )
    )


@problem("result-ambiguous")
def two_endings() -> Words:
    return Words(_("the cells of this row disagree on how the game ended"))


@problem("result-ambiguous")
def whose_forfeit() -> Words:
    return Words(
        # Translators: the words in quotes must be ones that spreadsheets/words.py has.
        _('this does not say who won the forfeit; name the winner in a column "Winner"')
    )


@problem("result-mismatch")
def marked_invalid() -> Words:
    return Words(
        _(
            "this game is marked as invalid; once it is settled, write its result and empty "
            "that cell"
        )
    )


@problem("stray-text")
def worksheet_passed_over(sheet: str, is_hidden: bool) -> Words:
    if is_hidden:
        return Words(_("the sheet {sheet} is hidden, and was passed over", sheet=quoted(sheet)))
    return Words(
        _("the sheet {sheet} has no headings for results, and was passed over", sheet=quoted(sheet))
    )
