"""What of a record is public: its statements, its rulings and the standard tags."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from casino_notation import Finding, Game
from casino_notation.messages.language import _
from casino_notation.model import COMMENT, Entry, Tag
from casino_notation.text.header import KNOWN_TAGS, SETUP_TAGS
from referee.judging.verdict import Verdict

from ..occasions.occasion import without_remark

_PUBLIC_TAGS = {name.casefold() for name in KNOWN_TAGS} - {"note"}


def _bare(entry: Entry) -> Entry:
    return entry._replace(comment=None)


def _public(entries: Iterable[Entry]) -> Iterator[Entry]:
    for entry in entries:
        said = entry.statement
        if not isinstance(said, Tag):
            yield from [_bare(entry)] * (said is not COMMENT)
        elif said.name.casefold() in _PUBLIC_TAGS:
            is_free_text = said.name.casefold() not in SETUP_TAGS
            value = without_remark(said.value) if is_free_text else said.value
            yield _bare(entry._replace(statement=said._replace(value=value)))


def _public_game(game: Game) -> Game:
    return replace(
        game,
        preface=(),
        heading=_bare(game.heading),
        tags=tuple(_public(game.tags)),
        opening=tuple(_public(game.opening)),
        deals=tuple(
            d._replace(heading=_bare(d.heading), entries=tuple(_public(d.entries)))
            for d in game.deals
        ),
    )


def _public_findings(verdict: Verdict) -> Iterator[Finding]:
    """The reader's findings quote what it could not read, which may be anything."""
    read = {(finding.code, finding.message) for finding in verdict.game.findings}
    for finding in verdict.findings:
        if (finding.code, finding.message) not in read:
            yield finding
        elif finding.severity == "error":
            yield replace(finding, message=_("a line cannot be read"))


def public(verdict: Verdict) -> Verdict:
    return replace(
        verdict, game=_public_game(verdict.game), findings=tuple(_public_findings(verdict))
    )
