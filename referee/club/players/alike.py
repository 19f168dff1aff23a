"""Names that look like one another."""

from itertools import combinations

from casino_notation.text.names import plain_words

#: Per Holm and Per Holm jr. are two.
_GENERATIONS = {"jr", "junior", "sr", "senior"}


def _shortens(short: list[str], full: list[str], longest_start: int = 80) -> bool:
    """Whether each word of one name is a word of the other, or the start of one."""
    left = list(full)
    for word in sorted(short, key=len, reverse=True):
        may_start = word.isalpha() and len(word) <= longest_start
        match = next((w for w in left if w == word or (may_start and w.startswith(word))), None)
        if match is None:
            return False
        left.remove(match)
    return True


def is_plainly_one(name: str, other: str) -> bool:
    """As `Anna Berg` is with `Anna B.`, `Ann` and `AB`. Jan Holm and Janne Holm may be two."""
    for short, full in (name, other), (other, name):
        few, words = plain_words(short), plain_words(full)
        if few and few == words[:-1] and words[-1] in _GENERATIONS:
            return False
        is_cut = len(few) < len(words) or short.endswith(".")
        is_initials = len(words) > 1 and sorted("".join(few)) == sorted(word[0] for word in words)
        is_respelt = "".join(few) == "".join(words)
        if is_initials or is_respelt or _shortens(few, words, 80 if is_cut else 1):
            return bool(few)
    return False


def alike(names: list[str]) -> list[tuple[str, str]]:
    """Pairs where one name is short for the other, or a letter or two away from it."""
    words = {name: plain_words(name) for name in names}
    by_start: dict[str, list[str]] = {}
    by_typo: dict[str, list[str]] = {}
    for name, parts in words.items():
        for start in {word[:3] for word in parts}:
            by_start.setdefault(start, []).append(name)
        joined = "".join(parts)
        typos = {
            joined[:i] + joined[i + 1 :]
            for i, c in enumerate(joined)
            if c.isalpha() and len(joined) > 4
        }
        for typo in {joined, *typos}:
            by_typo.setdefault(typo, []).append(name)
    pairs = {pair for group in by_typo.values() for pair in combinations(group[:50], 2)}
    for name, parts in words.items():
        for other in min(
            (by_start[word[:3]] for word in parts if len(word) > 2), key=len, default=[]
        )[:200]:
            if other != name and _shortens(parts, words[other]):
                pairs.add((min(name, other), max(name, other)))
    return sorted(pairs)
