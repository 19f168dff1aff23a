"""Writes games as canonical text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from .. import limits
from ..messages.language import _
from ..model import (
    BUILD,
    CAPTURE,
    COMMENT,
    TRAIL,
    USUAL_DEALING,
    Action,
    Cards,
    Deal,
    Dealing,
    Entry,
    Game,
    Groups,
    Heading,
    Item,
    Move,
    Naming,
    Pile,
    Points,
    Ruling,
    StandingBuild,
    Tag,
    cards_written,
    make_move,
)
from ..model.cards import ENGLISH, SMUDGE, spell
from ..model.findings import Objection, UnreadableError, errors_in
from .card_words import EITHER, SHOWN_BY
from .names import labels_for, points_text, seating_of
from .nordic import head_in
from .places import finding_for
from .words import written

_UNKNOWN_TRAIL = make_move(TRAIL, SMUDGE)


def item_text(item: Item, alphabet: str) -> str:
    return spell(item, alphabet) if isinstance(item, int) else f"[{item.value}]"


def groups_text(groups: Groups, alphabet: str) -> str:
    return ", ".join("+".join(item_text(item, alphabet) for item in group) for group in groups)


def move_text(move: Move, alphabet: str, language: str = "en") -> str:
    def word(english: str) -> str:
        return written("moves", english, language)

    if move.card is None:
        return "?"
    card, groups = spell(move.card, alphabet), groups_text(move.groups, alphabet)
    if move.kind == CAPTURE:
        return f"{card} {word('takes')} {groups}" + f" {word('sweep')}" * move.sweep
    if move.kind == BUILD:
        return f"{card} {word('builds')} {move.value} {word('with')} {groups}"
    if move.kind == TRAIL:
        return f"{card} {word('trails')}" if move == _UNKNOWN_TRAIL else card
    return f"{card} {word('takes')} ..."


def ruling_text(ruling: Ruling, labels: Sequence[str], language: str = "en") -> str:
    """The ruling without its label or reason."""
    action = written("rulings", ruling.action, language)
    if ruling.score:
        return f"{action} {points_text(ruling.score, labels)}"
    if ruling.number is None:
        return action
    if ruling.action is Action.STANDS:
        return f"{written('rulings', 'move', language)} {ruling.number} {action}"
    return f"{ruling.number:+}" if ruling.action is Action.POINTS else f"{action} {ruling.number}"


def _pile_text(pile: Pile, alphabet: str, language: str) -> str:
    def word(english: str) -> str:
        return written("piles", english, language)

    def count(number: int | None, noun: str) -> str:
        return "" if number is None else f"{number} {word(noun + 's' * (number != 1))}"

    parts = [
        count(pile.size, "card"),
        word(f"{pile.card_lead} cards") if pile.card_lead else "",
        count(pile.spades, "spade"),
        word(f"{pile.spade_lead} spades") if pile.spade_lead else "",
        " ".join(spell(card, alphabet) for card in pile.cards),
        count(pile.sweeps, "sweep"),
        word("last") * pile.last,
    ]
    return ", ".join(filter(None, parts))


def head_text(english: str, language: str) -> str:
    """The keyword or tag that a line starts with: `head_text("Deal", "nb")` is `Giv`."""
    return written("heads", english, language)


def value_text(value: str, language: str) -> str:
    """The value of a `Rules` or a `Cards` tag. Options stay English."""
    return ", ".join(written("settings", part, language) for part in value.split(", "))


def comment_line(comment: str) -> str:
    return f"#{comment}" if comment[:1] in ("", "#") else f"# {comment}"


def entry_text(entry: Entry, labels: Sequence[str], alphabet: str, language: str = "en") -> str:
    """The canonical line for an entry."""

    def keyword(kind: str) -> str:
        return head_text(kind.title(), language)

    label = "" if entry.seat is None else labels[entry.seat]
    match entry.statement:
        case Move() as move:
            head, rest = label, move_text(move, alphabet, language)
        case Tag("Rules" | "Cards" as name, value):
            head, rest = head_text(name, language), value_text(value, language)
        case Tag(name, value):
            # A tag of the user's own, such as `Lag: Oslo`, must not become a Nordic keyword.
            is_taken = language != "en" and head_in(name)
            head, rest = f"X-{name}" if is_taken else head_text(name, language), value
        case Heading(kind, number):
            head, rest = "", keyword(kind) + ("" if number is None else f" {number}")
        case Cards(kind, cards):
            head, rest = f"{keyword(kind)} {label}", " ".join(spell(c, alphabet) for c in cards)
        case StandingBuild(value, groups):
            head, rest = f"{keyword('build')} {value} {label}", groups_text(groups, alphabet)
        case Pile() as pile:
            head, rest = f"{keyword('pile')} {label}", _pile_text(pile, alphabet, language)
        case Points() as points:
            head, rest = keyword(points.kind), points_text(points, labels)
        case Naming(kind):
            head, rest = keyword(kind), label
        case Ruling() as ruling:
            said = ruling_text(ruling, labels, language), ruling.reason
            head, rest = f"{keyword('ruling')} {label}", ", ".join(filter(None, said))
        case _:
            head, rest = "", ""
    parts = [f"{head.rstrip()}:" if head else "", rest]
    if entry.comment is not None:
        parts.append(comment_line(entry.comment))
    return " ".join(filter(None, parts))


def language_for(entry: Entry, players: tuple[str, ...], language: str) -> str:
    """English for a line that would be read as a move: `Bord: 5D`, if somebody is called Bord."""
    statement = entry.statement
    if language == "en" or entry.seat is not None or not isinstance(statement, Cards | Tag):
        return language
    name = statement.name if isinstance(statement, Tag) else "Table"
    is_a_label = seating_of(players).fits(head_text(name, language), starts=name == "Table")
    return "en" if is_a_label and name != "Players" else language


def line_in(game: Game, entry: Entry) -> str:
    """The line for an entry, with a game's labels, in its alphabet and its language."""
    language = language_for(entry, game.players, game.language)
    return entry_text(entry, labels_for(game.players), game.alphabet, language)


def translated(game: Game, language: str) -> Game:
    """The same game, which every writer now writes with the keywords of one of `LANGUAGES`."""
    return replace(game, language=language)


def with_cards_tag(game: Game) -> Game:
    """The game with a `Cards` tag, if its text would be misread or warned of without one."""
    if (game.language == "en" and game.alphabet == ENGLISH) or game.find_tag("Cards"):
        return game
    cards = {card for entry in game.entries() for card in cards_written(entry.statement)}
    shown = {SHOWN_BY[spell(card, game.alphabet)] for card in cards}
    is_warned_of = any(finding.code == "doubtful-letters" for finding in game.findings)
    if game.language != "en" and game.alphabet in shown:
        return game
    if game.alphabet == ENGLISH and (EITHER not in shown or is_warned_of):
        return game
    return replace(game, tags=(*game.tags, Entry(Tag("Cards", game.alphabet))))


def _spaced(deal: Deal, moves_in_a_hand: int) -> Iterator[Entry | None]:
    """A deal's entries, with None for the blank line that follows each hand."""
    moves = 0
    due = False
    waiting: list[Entry] = []
    for entry in deal.entries:
        statement = entry.statement
        if statement is COMMENT:
            waiting.append(entry)
            continue
        if due and not isinstance(statement, Ruling):
            due = False
            yield None
        yield from waiting
        waiting.clear()
        yield entry
        if isinstance(statement, Move):
            moves += 1
            due = moves % moves_in_a_hand == 0
        elif isinstance(statement, Ruling) and statement.action is Action.BACK:
            if 0 < (statement.number or 0) <= moves:
                moves -= statement.number or 0
                due = moves > 0 and moves % moves_in_a_hand == 0
    yield from waiting


def refuse_unreadable(game: Game) -> None:
    if errors := errors_in(game.findings):
        raise UnreadableError(errors)


def _lines(game: Game, dealing: Dealing) -> list[tuple[Entry | None, str]]:
    entries: list[Entry | None] = [
        Entry(COMMENT, None, game.heading.line, "", c) for c in game.preface
    ]
    entries += [game.heading, *game.tags, *game.opening]
    for deal in game.deals:
        entries += [None, deal.heading, *_spaced(deal, dealing.hand * len(game.players))]
    return [(entry, line_in(game, entry) if entry else "") for entry in entries]


def game_text(game: Game, dealing: Dealing = USUAL_DEALING) -> str:
    refuse_unreadable(game)
    lines = _lines(with_cards_tag(game), dealing)
    for entry, line in lines:
        if entry and len(line) > limits.LINE_LENGTH:
            said = _(
                "written out in full, this line would pass {limit:,} characters",
                limit=limits.LINE_LENGTH,
            )
            finding = finding_for(entry, Objection(said, code="limit").at((0, 0)))
            raise UnreadableError([game.placed(finding)])
    return "\n".join([line for _entry, line in lines]) + "\n"


def text_pieces(games: Iterable[Game]) -> Iterator[str]:
    """The canonical text of a file, a game at a time."""
    for index, game in enumerate(games):
        yield "\n" * bool(index) + game_text(game)


def to_text(games: Game | Iterable[Game]) -> str:
    """The games in canonical form. Raises `UnreadableError` if one has an unreadable line."""
    return "".join(text_pieces([games] if isinstance(games, Game) else games))
