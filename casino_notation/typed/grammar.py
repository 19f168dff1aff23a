"""The grammar of freely typed lines, and how its words become those of the notation."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from ..model import Word
from ..text.card_words import RANK_WORDS, SUIT_WORDS
from ..text.nordic import card_in_words, head_in, may_be_nordic, word
from ..text.parser import Grammar, Parsed, visible
from ..text.words import in_english

_SPACE = r"[^\S\n]"
_STRICT_KINDS = {"LOOSE_SIDE": "SIDE", "RIVAL": "NAME", "PAIR": "NAME", "FIRST_CARD": "CARD"}


class TypedGrammar(Grammar):
    def nordic_additions(self) -> str:
        versus, joiner, card = (
            word("typed", "versus"),
            word("typed", "and"),
            card_in_words().pattern,
        )
        sweep = f"(?:sweep|{word('moves', 'sweep')})"
        patterns = {
            "PLAYS": word("typed", "plays"),
            "SWEEP": rf"(?:, *|(?:and|{joiner}) +)?{sweep}!*",
            "VERSUS": rf"{versus}(?={_SPACE})",
            "RIVAL": rf'[^\s,;:&#"][^,;:&#"\n]*?(?={_SPACE}+{versus}{_SPACE})',
            "STACK": rf"{word('heads', 'build')} +[0-9]{{1,2}}(?![\w?♠♥♦♣♤♡♢♧❤])",
            "MOVE_NUMBER": rf"[0-9]+:?(?={_SPACE}+(?:{card}|(?:kn|[edb])[shrk♠♥♦♣❤](?![a-z])))",
        }
        lines = [
            *(f"%extend {name}: /{pattern}/i" for name, pattern in patterns.items()),
            f"%override AND: /(?:and(?![a-z])|{joiner})(?! +{sweep})|&/i",
            # In `Giv 1: spar 9 …`, no side is called Spar.
            f"FIRST_CARD.6: /{card}/i",
            '%extend deal_with_table: DEAL NUMBER ":" FIRST_CARD ("," | AND)? _cards',
        ]
        return super().nordic_additions() + "\n".join([*lines, ""])

    def may_start_with_a_name(self, text: str) -> bool:
        """In `Point mot Vinner`, Point is a player."""
        head = head_in(text)
        is_a_rival = head and _before_a_rival().match(text, head.end())
        return ":" in text or bool(
            head and is_a_rival and in_english("heads", head[1]) != "players"
        )


TYPED = TypedGrammar("casino.lark", "typed.lark", starts=("line",))


@cache
def _before_a_rival() -> re.Pattern[str]:
    return re.compile(rf"(?:\s+[^\W\d]\S*)?\s+{word('typed', 'versus')}", re.IGNORECASE)


def in_notation(rule: str, words: Sequence[Word]) -> list[Parsed]:
    """The statements of the notation that a typed line stands for. Each word keeps its columns."""
    kinds = [each.kind for each in words]
    joint = "COMMA" if "PLUS" in kinds else "PLUS"  # with no plus, "and" joins cards into a group
    strict = [_strict(each, _STRICT_KINDS | {"AND": joint}) for each in words]
    if rule == "divider":
        text = "#" + " ".join(each.text for each in words)
        return [("comment", [Word("COMMENT", text, words[0].start, words[-1].end)])]
    if rule.startswith("deal_with_"):
        return in_halves(rule.removeprefix("deal_with_"), strict)
    if rule == "capture" and "WITH" in kinds:  # takes 7H+2S with 9S
        strict.insert(kinds.index("TAKES"), strict.pop(kinds.index("WITH") + 1))
    return [("players" if rule == "versus" else rule, strict)]


def in_halves(rule: str, words: list[Word]) -> list[Parsed]:
    """`Deal 1: 7-4` is a Deal line and one more. A finding on either points past the colon."""
    colon = [each.kind for each in words].index("COLON")
    last = next(each for each in reversed(words) if each.kind != "COMMENT")
    rest = Word("TEXT", "", words[colon + 1].start, last.end)
    keyword = [each for each in words[:colon] if each.kind != "NUMBER"]
    return [("deal_line", [*words[: colon + 1], rest]), (rule, [*keyword, *words[colon:]])]


def _strict(typed: Word, kinds: dict[str, str]) -> Word:
    kind, text = kinds.get(typed.kind, typed.kind), typed.text
    if kind == "CARD" and (" " in text or "❤" in text) and not card_in_words().fullmatch(text):
        rank, *rest = text.lower().replace("❤", "♥").split()  # nine of spades, 9 ♠, 9❤
        suit = rest[-1] if rest else ""
        text = RANK_WORDS.get(rank, rank) + SUIT_WORDS.get(suit.rstrip("s"), suit)
    return Word(kind, text, typed.start, typed.end)


def cards_in_text(text: str) -> list[re.Match[str]]:
    """The cards in free text. Two letters that are not both capitals are taken for a word."""
    return [
        found
        for found in TYPED.terminal("CARD", nordic=may_be_nordic(text)).finditer(text)
        if not text[: found.start()][-1:].isalnum()
        and not text[found.end() :][:1].isalpha()
        and (found[0].isupper() or not found[0].isalpha() or _is_in_nordic_words(found[0]))
    ]


def _is_in_nordic_words(card: str) -> bool:
    """`spK` and `ruterdame`, but not a name such as Kle."""
    return bool(card_in_words().fullmatch(card)) and (len(card) > 4 or card[2].isupper())


def may_follow(text: str, position: int) -> frozenset[str]:
    """The terminals that can really stand at the place where a typed line stops making sense.

    The parser's own list may hold some that it would refuse a step later.
    """
    from lark import UnexpectedInput

    parser = TYPED.lark(may_be_nordic(visible(text))).parse_interactive(visible(text), "line")
    with suppress(UnexpectedInput):
        for token in parser.iter_parse():
            if (token.start_pos or 0) >= len(visible(text[:position])):
                break  # a token is fed only when the next is asked for
    return frozenset(parser.accepts())  # type: ignore[no-untyped-call]
