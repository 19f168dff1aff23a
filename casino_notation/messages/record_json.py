"""Why JSON is not a record. The names of its members and types are English in every language."""

import json

from .. import limits
from ..version import FORMAT_VERSION
from .language import _, spoken
from .problems import Words, problem
from .prose import did_you_mean, listed, one_of, quoted


def _brief(value: object) -> str:
    if isinstance(value, dict | list):
        return _("an object") if isinstance(value, dict) else _("a list")
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, int) and abs(value) >= 10**40:
        return _("a very long number")
    return json.dumps(value, default=repr)[:40]


# The text is not JSON, or there is too much of it.


@problem("bad-json")
def not_json(reason: str, line: int, column: int) -> Words:
    """`reason` is in the words of Python's own parser, which speaks only English."""
    if spoken() != "en":
        place = {"line": line, "column": column}
        return Words(_("this is not JSON: look at line {line}, column {column}", **place))
    return Words(
        _(
            "this is not JSON: {reason} at line {line}, column {column}",
            reason=reason,
            line=line,
            column=column,
        )
    )


@problem("bad-json")
def member_twice(member: str) -> Words:
    return Words(_("an object has the member {member} twice", member=quoted(member)))


@problem("bad-json")
def not_a_number(constant: str) -> Words:
    return Words(_("{constant} is not a number in JSON", constant=constant))


@problem("limit")
def number_too_long(digits: int) -> Words:
    return Words(
        _(
            "a number may have at most {limit} digits, and one has {digits:,}",
            limit=limits.DIGITS,
            digits=digits,
        )
    )


@problem("limit")
def too_deep() -> Words:
    return Words(_("JSON may nest at most {limit} levels deep", limit=limits.JSON_DEPTH))


@problem("limit")
def too_large() -> Words:
    return Words(
        _("a JSON document may hold at most {limit} MiB", limit=limits.JSON_SIZE >> 20),
        _("JSON Lines and the text notation have no such limit"),
    )


@problem("limit")
def out_of_memory() -> Words:
    return Words(_("this JSON is too large for the memory at hand"))


@problem("no-game")
def no_games() -> Words:
    return Words(_("there is no game here"))


# The schema refuses it.


@problem("bad-json")
def unknown_member(member: str, known: tuple[str, ...]) -> Words:
    message = _("{member} is not a known member", member=quoted(member))
    return Words(message, did_you_mean(member, known))


@problem("bad-json")
def missing_members(members: tuple[str, ...]) -> Words:
    return Words(_("a member is missing: {members}", members=listed(map(quoted, members))))


@problem("bad-json")
def unknown_version(version: object) -> Words:
    return Words(
        _(
            "this record is in version {version}, and this program reads {known}",
            version=_brief(version),
            known=FORMAT_VERSION,
        )
    )


@problem("bad-json")
def not_a_choice(value: object, choices: tuple[str, ...]) -> Words:
    message = _("{value} is not one of {choices}", value=_brief(value), choices=one_of(choices))
    return Words(message, did_you_mean(value if isinstance(value, str) else _brief(value), choices))


@problem("bad-json")
def wrong_type(value: object, types: tuple[str, ...]) -> Words:
    return Words(
        _(
            "{value} does not fit here: this must be of type {types}",
            value=_brief(value),
            types=one_of(types),
        )
    )


@problem("bad-json")
def not_a_card(value: object) -> Words:
    return Words(
        _("{value} is not a card in English letters, rank first, such as 10D", value=_brief(value))
    )


@problem("bad-json")
def not_a_card_or_build(value: object) -> Words:
    return Words(
        _("{value} is not a card such as 10D, or a build such as [9]", value=_brief(value))
    )


@problem("bad-json")
def does_not_fit(value: object, keyword: str, wanted: object) -> Words:
    return Words(
        _(
            "{value} does not fit here: the schema asks for {keyword} {wanted}",
            value=_brief(value),
            keyword=keyword,
            wanted=_brief(wanted),
        )
    )


# It fits the schema, but the notation cannot say it.


@problem("bad-json")
def numbered_position() -> Words:
    return Words(_("a position has no number"))


@problem("bad-json")
def unwritable_character() -> Words:
    return Words(_("a line break or half a surrogate pair cannot be written in a record"))


@problem("bad-json")
def unwritable_name(name: str) -> Words:
    return Words(
        _("the name {name} could not be read back from a record", name=quoted(name)),
        _("a name has single plain spaces inside it, and none at its ends"),
    )


@problem("bad-json")
def unwritable_tag(name: str) -> Words:
    return Words(
        _("the tag {name} could not be read back from a record", name=quoted(name)),
        _("its name is no keyword, its value has no space at its ends, and no comment"),
    )


@problem("bad-json")
def space_at_an_end(text: str) -> Words:
    return Words(_("the space at an end of {text} could not be read back", text=quoted(text)))


@problem("bad-json")
def would_start_a_comment(value: str) -> Words:
    return Words(_("the # in {value} would start a comment", value=quoted(value)))


@problem("bad-json")
def players_differ(in_member: tuple[str, ...], in_tag: tuple[str, ...]) -> Words:
    return Words(
        _(
            "players lists {names}, but the {tag} tag {other_names}",
            names=listed(in_member),
            tag="Players",
            other_names=listed(in_tag),
        )
    )


@problem("bad-json")
def build_in_standing_build() -> Words:
    return Words(_("a standing build lists its own cards"))


@problem("bad-json")
def players_do_not_match_points() -> Words:
    return Words(_("players must name one player for each of the points"))


@problem("bad-json")
def negative_without_players() -> Words:
    return Words(_("negative points need a players member beside them"))


@problem("bad-json")
def no_points(kind: str) -> Words:
    return Words(_("a {type} needs points", type=kind))


@problem("bad-json")
def ruling_needs(action: str, members: tuple[str, ...]) -> Words:
    return Words(_("a {action} ruling needs {members}", action=action, members=listed(members)))


@problem("bad-json")
def entry_needs(kind: str, member: str) -> Words:
    return Words(_("this {type} entry needs its {member}", type=kind, member=member))


@problem("bad-json")
def entry_cannot_have(kind: str, member: str) -> Words:
    return Words(_("this {type} entry cannot have {member}", type=kind, member=quoted(member)))


@problem("bad-json")
def ruling_cannot_have(action: str, member: str) -> Words:
    return Words(
        _("this {action} ruling entry cannot have {member}", action=action, member=quoted(member))
    )
