"""Everything that the page draws for one game. The page itself knows no rule."""

from casino_notation import Finding
from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from casino_notation.model.cards import spell

from ..judging.deal_verdict import DealVerdict
from ..judging.verdict import Verdict
from ..judging.verdict_json import as_list, finding_json
from ..messages.rules import rules_name
from ..messages.voice import Voice
from ..reports.frames import Frame, deals_with_frames
from ..reports.score_sheet import score_sheet
from ..reports.summary import (
    basis_text,
    deal_title,
    headline,
    match_title,
    outcome,
    outcome_sentence,
    said_once,
)


def _deal(deal: DealVerdict, frames: list[Frame]) -> Json:
    return {
        "title": deal_title(deal),
        "basis": basis_text(deal),
        "line": deal.record.heading.line,
        "points": as_list(deal.points),
        "claimed": as_list(deal.claimed_points),
        "frames": frames,
    }


def _finding(finding: Finding, lines: dict[str, int]) -> Json:
    """`at` matches the `line` of a frame. A finding in JSON has no line, but it has that too."""
    at = finding.line or lines.get(finding.pointer or "", 0)
    return {**finding_json(finding), "at": at, "source": finding.source, "span": list(finding.span)}


def game_summary(verdict: Verdict) -> Json:
    game = verdict.game
    return {
        "title": match_title(game) or _("Unreadable"),
        "line": game.line if game.pointers is None else None,
        "status": verdict.status,
        "outcome": outcome(verdict),
    }


def game_view(verdict: Verdict) -> Json:
    game, say = verdict.game, Voice(verdict.game)
    lines = game.lines_by_pointer()
    return game_summary(verdict) | {
        "headline": headline(verdict),
        "result": outcome_sentence(verdict) if verdict.status == "invalid" else None,
        "rules": rules_name(verdict.rules.name) if verdict.rules else None,
        "rules_tag": verdict.rules and verdict.rules.name,
        "is_text": game.pointers is None,
        "alphabet": game.alphabet,
        "players": list(game.players),
        "names": [say.player(seat) for seat in range(len(game.players))] if game.sides else [],
        "sides": [
            {"name": say.side(side), "seats": list(seats)} for side, seats in enumerate(game.sides)
        ],
        "findings": [_finding(finding, lines) for finding in said_once(verdict).values()],
        "sheet": [
            {
                "title": title,
                "deal": index,
                "rows": [
                    row._asdict() | {"card": None if row.card is None else spell(row.card)}
                    for row in rows
                ],
            }
            for title, index, rows in score_sheet(verdict)
        ],
        "deals": [_deal(deal, frames) for deal, frames in deals_with_frames(verdict)],
    }
