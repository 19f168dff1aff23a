"""The referee's advice on a record that is being kept."""

from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from casino_notation.model import Entry, Heading, Naming, Points
from casino_notation.model.findings import errors_in
from referee.board.recording import Recording, last_line
from referee.board.sums import overrun_line, rescoring
from referee.game.totals import (
    GOES_ON,
    highest_total,
    may_stop_in_mid_deal,
    winners_among,
    won_in_mid_deal,
)
from referee.judging.verdict_json import finding_json, table_json
from referee.messages.rules_aloud import rules_in_words
from referee.messages.voice import Voice, score_text, sentence
from referee.reports.summary import deal_line, result_text

from .position import position_json
from .rules_form import settings_json

_WARNINGS = ("idle-ruling", "doubtful-result")


def _overrun(recording: Recording) -> Json | None:
    """What was tapped after the end. `line` is where it starts, if it makes the record invalid."""
    if line := overrun_line(recording):
        message = _(
            "The game was over before line {line}. What was tapped after that is kept, but does "
            "not count.",
            line=line,
        )
        return {"line": line, "message": message}
    deal = recording.deal
    if not (deal and deal.replay and recording.verdict.finished and deal.basis == "taken"):
        return None
    for made, state in enumerate(deal.replay.states[:-1]):
        if won_in_mid_deal(deal.before.points, state):
            message = _("The game was won at move {move}. The later moves are kept.", move=made)
            return {"line": None, "message": message}
    return None


def _recount(recording: Recording) -> Json | None:
    found = recording.impossible_count()
    if found is None:
        return None
    error, lines = found
    return {"deal": error.deal, "message": error.message, "lines": lines}


def _question(recording: Recording) -> Json | None:
    """What must be asked before the record can go on. An answer writes its line under `below`."""
    verdict, game = recording.verdict, recording.game

    def answer(label: str, entry: Entry) -> Json:
        return {"label": label, "line": recording.line_for(entry)}

    for deal in verdict.deals:
        if deal.possible_points:
            message = _(
                "Tied points may have been carried to deal {deal}. What did it score?",
                deal=deal.number,
            )
            scores = (
                answer(score_text(p), Entry(Points("score", p))) for p in deal.possible_points
            )
            return {"message": message, "below": last_line(deal), "answers": list(scores)}
    asked = next((f for f in verdict.findings if f.code == "count-needed"), None)
    if asked is None:
        return None
    answers = [
        answer(Voice(game).side(side), Entry(Naming("winner"), game.sides[side][0]))
        for side in winners_among(verdict.possible)
    ]
    if GOES_ON in verdict.possible and recording.deal:
        number = (recording.deal.number or 0) + (not recording.deal.record.void)
        answers.append(answer(_("Nobody: play on"), Entry(Heading("deal", number))))
    return {"message": sentence(asked.message), "below": len(recording.lines), "answers": answers}


def recorder_view(recording: Recording) -> Json:
    verdict, rules, playing = recording.verdict, recording.verdict.rules, recording.phase == "move"
    return {
        "text": recording.text,
        "phase": recording.phase,
        "position": position_json(recording),
        "table": table_json(recording.state.table) if playing else None,
        "guessed": playing and not recording.followed,
        "totals": list(verdict.totals),
        "complete": verdict.totals_complete,
        "result": result_text(verdict) if verdict.finished else None,
        "deals": [deal_line(deal) for deal in verdict.deals if deal.basis != "unfinished"],
        "errors": [
            finding_json(e) for e in errors_in(verdict.findings) if e.code != "count-needed"
        ],
        "idle_rulings": [finding_json(f) for f in verdict.findings if f.code in _WARNINGS],
        "recount": _recount(recording),
        "question": _question(recording),
        "highest_total": rules and highest_total(rules, len(verdict.totals)),
        "may_stop": bool(rules and may_stop_in_mid_deal(rules)),
        "rescore": rescoring(recording),
        "overrun": _overrun(recording),
        "settings": rules and settings_json(rules),
        "rules": [text for _name, _title, text in rules_in_words(rules)] if rules else [],
    }
