"""Finds every sentence that a user reads, in each kind of source file.

Babel's own extractors miss a call among another's arguments, and in JavaScript a call in a nested
template literal, so the calls are found here.
"""

import ast
import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from referee.cli import casino
from referee.cli.help_words import USAGE_WORD, commands_under, help_texts, usage_words

ROOT = Path(__file__).resolve().parent.parent
STATIC = "referee/web/static/"
#: How many literals each function takes first.
LITERALS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}


class Sentence(NamedTuple):
    #: The sentence, or its singular and its plural.
    forms: tuple[str, ...]
    context: str | None = None
    comment: str | None = None


_COMMENT = re.compile(r"\s*(?:#:?|//|/\*+|\{#-?|<!--)\s*(.*?)\s*(?:\*/|-?#\}|-->)?\s*")


def _comment_above(lines: Sequence[str], line: int) -> str | None:
    """The comment for translators that ends just above a line, which counts from 1."""
    said: list[str] = []
    for text in reversed(lines[: line - 1]):
        if not (found := _COMMENT.fullmatch(text)):
            break
        said.insert(0, found[1])
        if found[1].startswith("Translators:"):
            return " ".join(said)
    return None


def _called(name: str, literals: Sequence[object], comment: str | None) -> Iterator[Sentence]:
    """Nothing, if the call is given a sentence that is marked elsewhere."""
    texts = [text for text in literals[: LITERALS[name]] if isinstance(text, str)]
    if len(texts) == LITERALS[name]:
        context = texts.pop(0) if name == "pgettext" else None
        yield Sentence(tuple(texts), context, comment)


def in_python(text: str) -> Iterator[Sentence]:
    lines = text.split("\n")
    used: set[int] = set()  # a comment is for the first call of its line
    calls = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in LITERALS and call.args:
            literals = [arg.value if isinstance(arg, ast.Constant) else None for arg in call.args]
            places = [at for at in (call.args[0].lineno, call.lineno) if at not in used]
            used.update(places)
            comment = next(filter(None, (_comment_above(lines, at) for at in places)), None)
            yield from _called(call.func.id, literals, comment)


def in_template(text: str) -> Iterator[Sentence]:
    lines = text.split("\n")
    for call in jinja2.Environment().parse(text).find_all(jinja2.nodes.Call):
        if isinstance(call.node, jinja2.nodes.Name) and call.node.name in LITERALS:
            literals = [getattr(arg, "value", None) for arg in call.args]
            yield from _called(call.node.name, literals, _comment_above(lines, call.lineno))


_STRING = r""" "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' | `(?:[^`\\$]|\\.|\$(?!\{))*` """
_GAP = r"(?:\s|//[^\n]*\n)*"
_JOINED = rf"(?:{_STRING})(?:\s*\+\s*(?:{_STRING}))*"
_CALL = re.compile(
    rf"(?<![\w$])({'|'.join(LITERALS)})\({_GAP}({_JOINED})(?=\s*[,)])(?:\s*,\s*({_JOINED}))?", re.X
)


def _unquoted(joined: str | None) -> str | None:
    def character(escape: re.Match[str]) -> str:
        code = escape[1] or escape[2] or escape[3]
        return chr(int(code, 16)) if code else {"n": "\n", "t": "\t"}.get(escape[4], escape[4])

    text = joined and "".join(piece[1:-1] for piece in re.findall(_STRING, joined, re.X))
    return text and re.sub(r"\\(?:u\{(\w+)\}|u(\w{4})|x(\w\w)|(.))", character, text)


def in_script(text: str) -> Iterator[Sentence]:
    lines = text.split("\n")
    for call in _CALL.finditer(text):
        line, first = (text.count("\n", 0, call.start(group)) + 1 for group in (0, 2))
        if not lines[line - 1].lstrip().startswith(("//", "/*", "* ")):
            comment = _comment_above(lines, first) or _comment_above(lines, line)
            yield from _called(call[1], [_unquoted(call[2]), _unquoted(call[3])], comment)


def in_sample(text: str) -> Iterator[Sentence]:
    for note in re.findall(r"(?m)^Note: (.*)", text):
        yield Sentence((note,), None, "Translators: the note in a sample record.")


def in_explanations(text: str) -> Iterator[Sentence]:
    for code, entry in tomllib.loads(text).items():
        yield Sentence((entry["rule"],), None, f"Translators: the rule behind the finding {code}.")


_SOURCES = {
    "casino_notation/**/*.py": in_python,
    "referee/**/*.py": in_python,
    "referee/messages/explanations.toml": in_explanations,
    "referee/reports/templates/**/*.html": in_template,
    "samples/*.casino": in_sample,
    f"{STATIC}**/*.js": in_script,
}


def sentences() -> Iterator[tuple[str, Sentence, bool]]:
    """Each sentence, after the file that says it and before whether the page's script does."""
    for pattern, finder in _SOURCES.items():
        for name in sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)):
            for sentence in finder((ROOT / name).read_text("utf-8")):
                yield name, sentence, finder is in_script
    for command in commands_under(casino):
        module = getattr(command.callback, "__module__", "referee.cli")
        file = "referee/cli/__init__" if module == "referee.cli" else module.replace(".", "/")
        comment = "Translators: from --help. Leave commands, options and their values in English."
        for text in help_texts(command):
            yield f"{file}.py", Sentence((text,), None, comment), False
        for word in usage_words(command):
            yield "referee/cli/help_words.py", Sentence((word,), USAGE_WORD), False
