"""What must hold for any input at all. The fuzzers and the property tests both call this."""

import json
import re

from casino_notation import UnreadableError, from_dict, parse, to_dict, to_text
from casino_notation.files.sources import read_bytes
from casino_notation.model.findings import errors_in
from referee import judge
from referee.disputes.case import cases
from referee.disputes.report import case_text
from referee.reports.conversion import converted
from referee.reports.plain import dumps, unpainted
from referee.reports.replay_text import replay_text
from referee.reports.score_sheet import score_sheet_text
from referee.reports.text import verdict_text
from referee.web.game_view import game_view
from support import gist
from support.evenings import standings_from

CONTROL = re.compile("[\0-\b\x0b-\x1f\x7f-\x9f]")


def check_record(data, budget=3000):
    """No report fails or lets a control character out, and what is readable survives conversion."""
    games = list(read_bytes(data))
    assert games
    verdicts = [judge(game) for game in games]
    for verdict in verdicts:
        assert all(finding.message for finding in verdict.findings)
        assert (verdict.status == "invalid") == bool(errors_in(verdict.findings))
        reports = [
            verdict_text(verdict),
            score_sheet_text(verdict),
            replay_text(verdict, list(verdict.deals), None, unpainted),
            dumps(game_view(verdict)),
        ]
        assert not CONTROL.search("".join(reports).encode().decode())
    for case in cases(games[:2], games[-1:], budget=budget):
        assert not CONTROL.search(case_text(case) + dumps(case.report))
    dumps(standings_from(verdicts)).encode()
    for game, verdict in zip(games, verdicts, strict=True):
        if not errors_in(game.findings):
            check_round_trip(game, verdict)
    return [verdict.status for verdict in verdicts]


def check_round_trip(game, verdict):
    try:
        text = to_text([game])
    except UnreadableError as error:
        assert error.findings[0].code == "limit"  # written out in full, a line is too long
        return
    [formatted] = parse(text)
    assert to_text([formatted]) == text
    [through_json] = from_dict(json.loads(json.dumps(to_dict([game]))))
    assert to_text([through_json]) == text
    if len(verdict.findings) < 100:
        assert gist(judge(formatted)) == gist(judge(through_json)) == gist(verdict)
    "".join(converted([game], "csv", replay=True)).encode()
