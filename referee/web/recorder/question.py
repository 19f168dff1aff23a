"""What the referee must ask before a record can go on, with the lines that each answer writes."""

from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from casino_notation.model import Entry, Heading, Naming, Points
from referee.board.recording import Recording, last_line
from referee.game.totals import GOES_ON, winners_among
from referee.messages.voice import Voice, score_text, sentence


def question(recording: Recording) -> Json | None:
    """`below` is the line that an answer's line goes under."""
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
