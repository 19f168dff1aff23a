"""Lines that stand where they cannot."""

from .language import _
from .problems import Problem, Words, problem
from .prose import listed
from .quoting import notation


@problem("stray-text")
def stray_text(as_statement: Problem | None) -> Words:
    """`as_statement` is why the line cannot be read, if it starts like a statement."""
    hint = as_statement.words().hint if as_statement else None
    return Words(
        _("this text before the game is not notation, and is kept as a comment"),
        hint or _("start it with #"),
    )


@problem("stray-text")
def text_after_the_game() -> Words:
    return Words(
        _("this text after the game is not notation, and is kept as a comment"),
        _("start it with #"),
    )


@problem("unwrapped")
def unwrapped(wrappings: frozenset[str]) -> Words:
    names = {
        "mail": _("the > of a quoted mail"),
        "time": _("times of day"),
        "sender": _("the senders of messages"),
        "cells": _("the cells of a spreadsheet"),
        "bullet": _("bullets"),
        "full stop": _("closing full stops"),
        "remark": _("remarks in brackets, which are kept as comments"),
    }
    what = listed(name for wrapping, name in names.items() if wrapping in wrappings)
    return Words(
        _("the game is read without {wrappings}", wrappings=what),
        _("{command} shows how it was read", command="casino fmt"),
    )


@problem("syntax")
def late_tag(name: str, written_as_table: bool) -> Words:
    if written_as_table:
        hint = _(
            "inside a deal, {table} lists the four open cards; the table's number is {board}",
            table=notation("Table"),
            board=notation("Board"),
        )
    else:
        hint = _("if another game starts here, put a {game} line above its tags", game=notation("Game"))
    return Words(_("the {name} tag comes after play has begun", name=notation(name) if name.isalpha() else name), hint)


@problem("syntax")
def deals_and_position() -> Words:
    return Words(
        _("a game holds deals or one position, not both"),
        _("start another game with a {game} line", game=notation("Game")),
    )


def _start_a_deal() -> str:
    return _(
        'put "{deal}" above it, or "{position}" for a ruling on one move',
        deal=notation("Deal 1"),
        position=notation("Position"),
    )


@problem("syntax")
def move_before_deal() -> Words:
    message = _(
        "a move comes before any {deal} or {position} line", deal=notation("Deal"), position=notation("Position")
    )
    return Words(message, _start_a_deal())


@problem("syntax")
def line_before_deal(keyword: str) -> Words:
    message = _(
        "a {keyword} line comes before any {deal} or {position} line",
        keyword=notation(keyword.title()),
        deal=notation("Deal"),
        position=notation("Position"),
    )
    return Words(message, _start_a_deal())


@problem("syntax")
def not_in_a_position(keyword: str) -> Words:
    return Words(
        _("a position is not dealt or scored, so it has no {keyword}", keyword=notation(keyword.title()))
    )


@problem("syntax")
def misplaced_build_line() -> Words:
    return Words(
        _("a {build} line belongs to a position, before its first move", build=notation("Build")),
        _('a move is written "{example}"', example=notation("3D builds 9 with 6C")),
    )
