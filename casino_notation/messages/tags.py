"""What is wrong with a game's tags, or with a label that should name one of its players."""

from ..model.cards import ALPHABETS
from ..text.words import nordic_words
from ..version import FORMAT_VERSION
from .causes import FORMS, form_of
from .language import _
from .problems import Problem, Words, problem
from .prose import did_you_mean, listed, one_of, quoted
from .quoting import notation, record_to_copy


@problem("bad-tag")
def in_a_tag(cause: Problem) -> Words:
    """A fault that any line could have, which here spoils a tag."""
    return cause.words()


@problem("unknown-tag")
def unknown_tag(name: str, known: tuple[str, ...]) -> Words:
    return Words(
        _("{name} is not a known tag: it is kept, but changes nothing", name=quoted(name)),
        did_you_mean(name, known) or _("start a tag of your own with {prefix}", prefix="X-"),
    )


@problem("unknown-tag")
def unread_tag(name: str, keyword: str) -> Words:
    """A Nordic keyword among the tags of an English game, where it makes no good statement."""
    if keyword in FORMS:
        hint = _(
            'to make it count, write it once, in its place, like "{example}"',
            example=form_of(keyword),
        )
    else:
        hint = _("start a tag of your own with {prefix}", prefix="X-")
    message = _(
        "{name} is taken for a tag of your own: it is kept, but changes nothing", name=quoted(name)
    )
    return Words(message, hint)


@problem("bad-tag")
def tag_twice(name: str, first_line: int, starts_a_game: bool) -> Words:
    return Words(
        _(
            "{name} is given twice, first at line {line}",
            name=notation(name) if name.isalpha() else name,
            line=first_line,
        ),
        _("a new game starts with a {game} line", game=notation("Game")) if starts_a_game else None,
    )


@problem("bad-tag")
def no_players() -> Words:
    return Words(
        _("the game has no {tag} tag", tag=notation("Players")),
        _('name them clockwise, before the first deal: "{example}"', example=form_of("players")),
        record_to_copy(),
    )


@problem("bad-tag")
def play_after_bye() -> Words:
    return Words(
        _(
            "one name alone is a bye, which only a {rulings} ruling may follow",
            rulings=one_of(map(notation, ("wins", "draw", "loses"))),
        ),
        _("put commas between the names"),
    )


@problem("bad-tag")
def too_many_players(players: int) -> Words:
    return Words(
        _("Casino is for two to four players, not {players}", players=players),
        _('a name that holds a comma goes in quotes: "Berg, Anna"'),
    )


@problem("bad-tag")
def name_twice(name: str) -> Words:
    return Words(_("two players are called {name}", name=name))


@problem("bad-tag")
def empty_name() -> Words:
    return Words(_("a name is empty"))


@problem("bad-tag")
def teams_need_four(players: int) -> Words:
    return Words(_("teams need four players, and this game has {players}", players=players))


@problem("bad-tag")
def partners_not_opposite(player: str, opposite: str) -> Words:
    hint = _(
        "as the players are seated, {player} plays with {partner}", player=player, partner=opposite
    )
    return Words(_("the teams must be two pairs who sit opposite"), hint)


@problem("bad-tag")
def start_does_not_fit(sides: int) -> Words:
    return Words(
        _("{tag} needs one total for each of the {sides} sides", tag=notation("Start"), sides=sides)
    )


@problem("bad-tag")
def unknown_alphabet(name: str) -> Words:
    return Words(
        _("{name} is not an alphabet for cards", name=quoted(name)),
        did_you_mean(name, [*ALPHABETS, *nordic_words("settings", *ALPHABETS)])
        or _("choose {choices}", choices=one_of(map(notation, ALPHABETS))),
    )


@problem("bad-tag")
def unknown_version(version: str) -> Words:
    message = _(
        "this record is in notation version {version}, and this program reads version {known}",
        version=quoted(version),
        known=FORMAT_VERSION,
    )
    return Words(message, _("a newer casino-notation may read it"))


@problem("unknown-player")
def ambiguous_label(label: str, players: tuple[str, ...], seats: tuple[int, ...]) -> Words:
    names = one_of(players[seat] for seat in seats)
    labels = one_of(f"P{seat + 1}" for seat in seats)
    return Words(
        _("{label} could be {names}", label=quoted(label), names=names),
        _("write more of the name, or {labels}", labels=labels),
    )


@problem("unknown-player")
def unknown_label(label: str, players: tuple[str, ...], known: tuple[str, ...]) -> Words:
    return Words(
        _("no player is called {label}", label=quoted(label)),
        did_you_mean(label, known) or _("the players are {names}", names=listed(players)),
    )


@problem("doubtful-name")
def name_may_be_two(name: str) -> Words:
    return Words(
        _("{name} is read as the name of one player", name=quoted(name)),
        _("if they are two players, put a comma between them"),
    )


@problem("doubtful-name")
def name_may_be_inflected(name: str) -> Words:
    return Words(
        _("the loser's name is read as it is written: {name}", name=quoted(name)),
        _("if that is not the player's name, put a {tag} line above", tag=notation("Players")),
    )
