"""Makes a repair change only the slip: a line keeps its comment, its spelling and its spacing."""

import re
from collections.abc import Iterator
from itertools import pairwise, permutations

from casino_notation import Game
from casino_notation.model import Cards, Move, Points, side_of
from casino_notation.model.cards import SMUDGE, read_card, show, spell
from casino_notation.model.findings import Objection
from casino_notation.text.card_words import RANK_WORDS, SUIT_WORDS
from casino_notation.text.names import seating_of
from casino_notation.text.nordic import card_in_words
from casino_notation.text.parser import ParseError
from casino_notation.text.words import in_english, written
from casino_notation.typed.grammar import TYPED
from casino_notation.typed.readings import fitting, readings

_LONGEST = 200
_WORD = re.compile(r"\[ *\w+ *\]|[^\s,+:=]+")
_BEFORE_THE_MOVE = re.compile(r"\s*(?:[0-9]+\.\s*)?(?:[^:]*:\s*)?")
_ENGLISH_WORDS = re.compile(rf"(?i)(\w+) +(?:of +)?((?:{'|'.join(SUIT_WORDS)})s?)")
_MARKS = ("COLON", "COMMA", "PLUS", "EQUAL", "DASH", "COMMENT", "MOVE_NUMBER")


def as_it_was_written(was: str, mended: str, game: Game) -> str:
    """The smallest change to the line `was` that makes it say what `mended` says."""
    said, mark, comment = was.partition("#")
    unlabelled = mended.partition(":")[2].strip()
    if ":" not in said and unlabelled and _meaning(unlabelled, game):  # a move needs no label
        mended = unlabelled
    wanted = _meaning(mended, game)
    if wanted is None or len(said) > _LONGEST or '"' in said:
        return mended
    tried = [(_meaning(text, game), text) for text in _small_changes(said, mended, game)]
    same = [text for meaning, text in tried if meaning == wanted]
    regrouped = [text for meaning, text in tried if meaning and meaning[0] == wanted[0]]
    new = mended.partition("#")[0].strip()
    start = _BEFORE_THE_MOVE.match(said)
    restated = (start[0] if start else "") + new.rpartition(":")[2].strip()
    if _meaning(restated, game) != wanted:
        restated = said[: len(said) - len(said.lstrip())] + new
    return next(iter(same + regrouped), restated + said[len(said.rstrip()) :]) + mark + comment


def _meaning(text: str, game: Game) -> tuple[object, object] | None:
    """What a line says, and how it groups the cards."""
    seating = seating_of(game.players)
    try:
        sayings = next(fitting(text, seating)).sayings
        lines = [saying.line_in(game.alphabet, text) for saying in sayings]
        seats = tuple(seating.seat(label) for line in lines for label in line.labels)
    except (Objection, StopIteration):
        return None
    statement = lines[0].statement
    if lines[1:]:
        return (*(line.statement for line in lines), seats), ()
    match statement:
        case Move():
            cards = statement.card, statement.named, statement.twice, sorted(statement.stacks)
            return (
                statement.kind,
                cards,
                statement.value,
                statement.sweep,
                seats,
            ), statement.groups
        case Cards(kind, listed):
            return (kind, sorted(listed), seats), listed
        case Points(kind, points):
            sides = [side_of(game.sides, seat) for seat in seats] or range(len(points))
            return (kind, sorted(zip(sides, points, strict=True))), ()
    return (statement, seats), ()


def _spans(text: str) -> list[tuple[int, int]]:
    text = next((reading.peeled.text for reading in readings(text, None)), text)
    try:
        return [(word.start, word.end) for word in TYPED.parse(text)[1] if word.kind not in _MARKS]
    except ParseError:
        return [found.span() for found in _WORD.finditer(text)]


def _small_changes(said: str, mended: str, game: Game) -> Iterator[str]:
    """One word replaced, one or two left out, one put in, or other numbers."""
    alphabet, takes = game.alphabet, f" {written('moves', 'takes', game.language)} "
    spans = _spans(said)
    old = [said[start:end] for start, end in spans]
    cards = [word for word in old if read_card(word, alphabet) is not None or _in_words(word)]
    example = next(iter(cards), "")
    new = [mended[start:end] for start, end in _spans(mended)]
    for word in dict.fromkeys(new):
        for (start, end), was in zip(spans, old, strict=True):
            like = was if was in cards else example
            yield said[:start] + _spelt_like(like, word, game) + said[end:]
    for count in 1, 2:
        for before, last in zip(spans, spans[count:], strict=False):
            yield said[: before[1]] + said[last[1] :]
    for first, following in pairwise(spans):
        yield said[: first[0]] + said[following[0] :]
    for word in (_spelt_like(example, word, game) for word in dict.fromkeys(new)):
        for _, end in spans:
            yield from (said[:end] + joint + word + said[end:] for joint in ("+", ", ", " ", takes))
    numbers = [word for word in new if word.lstrip("-").isdigit()]
    places = [span for span, word in zip(spans, old, strict=True) if word.lstrip("-").isdigit()]
    places = places[len(places) - len(numbers) :] if numbers else []  # a time may come first
    for order in permutations(numbers) if len(numbers) == len(places) <= 4 else ():
        text = said
        for (start, end), number in reversed(list(zip(places, order, strict=True))):
            text = text[:start] + number + text[end:]
        yield text


def _in_words(card: str) -> re.Match[str] | None:
    return _ENGLISH_WORDS.fullmatch(card) or card_in_words().fullmatch(card)


def _worded_like(example: re.Match[str], card: int, game: Game) -> str:
    """`nine of spades`, `spar 9` or `ruterdame`. What is a figure or a letter stays one."""
    is_english, shown = example.re is _ENGLISH_WORDS, show(card)
    language = "en" if is_english else game.language.replace("en", "nb")
    ranks, suits = ({sign: word for word, sign in it.items()} for it in (RANK_WORDS, SUIT_WORDS))
    rank_at, suit_at = (1, 2) if is_english else (2, 1)
    is_a_word = in_english("ranks", example[rank_at]) in RANK_WORDS
    rank = spell(card, game.alphabet)[:-1]
    words = {
        rank_at: written("ranks", ranks[shown[:-1]], language) if is_a_word else rank,
        suit_at: written("suits", f"{suits[shown[-1]]}s", language),
    }
    text = words[1] + example.string[example.end(1) : example.start(2)] + words[2]
    return text[0].upper() + text[1:] if example[0][0].isupper() else text


def _spelt_like(example: str, word: str, game: Game) -> str:
    """A card in the way that another is written: in words, suit first, with a symbol, small."""
    alphabet = game.alphabet
    card, model = read_card(word, alphabet), read_card(example, alphabet)
    if card is not None and card < SMUDGE and (worded := _in_words(example)):
        return _worded_like(worded, card, game)
    if card is None or model is None:
        return word
    text = spell(card, alphabet) if example.isascii() else show(card, alphabet)
    rank, suit = text[:-1], text[-1]
    rank = "T" if rank == "10" and "t" in example.lower() else rank
    is_suit_first = (
        not example.lower().replace("t", "10").startswith(spell(model, alphabet)[:-1].lower())
    )
    text = suit + rank if is_suit_first else rank + suit
    return text.lower() if example.islower() else text
