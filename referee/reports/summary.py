"""The sentences that sum up a verdict."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from casino_notation import Finding, Game
from casino_notation.messages.language import _, ngettext, pgettext
from casino_notation.messages.prose import listed
from casino_notation.model import Action, Entry, Ruling
from casino_notation.model.findings import errors_in
from casino_notation.text.names import labels_for, means_nobody
from casino_notation.text.writer import ruling_text

from ..game.scoring import the_leaders
from ..judging.deal_verdict import DealVerdict
from ..judging.verdict import Verdict
from ..messages.rules import rules_name
from ..messages.voice import Voice, moves_counted, score_text, sentence, winner_first


def side_names(game: Game) -> list[str]:
    return [" & ".join([game.players[seat] for seat in side]) for side in game.sides]


def versus(sides: Sequence[str]) -> str:
    """`Anna v Bo v Carl`."""
    return reduce(lambda one, other: _("{one} v {other}", one=one, other=other), sides or [""])


def match_title(game: Game) -> str:
    return versus(side_names(game) or game.players)


def place_of(game: Game, finding: Finding | None = None) -> str:
    """Where a game starts, as in `round3.casino:12`, or where one of its findings is."""
    file = game.file or _("the record")
    if finding and finding.line is not None:
        return f"{file}:{finding.line}:{finding.column}"
    pointer = finding.pointer if finding else (game.pointers or {}).get(1)
    return file + (f":{game.line}" if game.line else "") + (f"#{pointer}" if pointer else "")


def rules_line(verdict: Verdict) -> str:
    if verdict.rules is None:
        return _("rules: not known")
    return _("rules: {rules}", rules=rules_name(verdict.rules.name))


def deal_title(deal: DealVerdict) -> str:
    return _("position") if deal.number is None else _("deal {deal}", deal=deal.number)


def basis_text(deal: DealVerdict) -> str:
    if deal.basis == "moves":
        return ""
    return {
        "piles": _("from the piles"),
        "claim": _("as claimed"),
        "ruling": _("by the arbiter's ruling"),
        "taken": _("the aces and casinos taken so far"),
        "void": pgettext("a deal", "void"),
        "cut-short": _("cut short by a ruling, not scored"),
        "unfinished": _("not finished, after {moves}", moves=moves_counted(len(deal.record.moves))),
        "unscored": _("not scored"),
        "position": _("not scored"),
    }[deal.basis]


def deal_line(deal: DealVerdict) -> str:
    remarks = [basis_text(deal)] if deal.basis != "moves" else []
    if deal.claimed_points is not None and deal.claimed_points != deal.points:
        remarks.append(_("claimed {score}", score=score_text(deal.claimed_points)))
    if deal.basis == "ruling" and deal.counted:
        remarks.append(_("computed {score}", score=score_text(deal.counted.points)))
    said = score_text(deal.points) if deal.points is not None else remarks.pop(0)
    return f"{deal_title(deal)}: {said}" + (f" ({'; '.join(remarks)})" if remarks else "")


def ruling_line(entry: Entry, ruling: Ruling, say: Voice) -> str:
    who = "" if entry.seat is None else f"{say.side_at(entry.seat)} "
    reason = f" ({ruling.reason})" if ruling.reason else ""
    return _(
        "ruling: {ruling}",
        ruling=who + ruling_text(ruling, labels_for(say.game.players), say.game.language) + reason,
    )


def outcome(verdict: Verdict) -> str:
    """Who won and by what score, in lower case and without a full stop."""
    if verdict.rules is None:
        return _("the game cannot be judged")
    if verdict.deals and verdict.deals[0].number is None and not verdict.finished:
        return _("it is a position, not a finished game, so nothing is scored")
    if verdict.totals_complete and (verdict.finished or verdict.is_in_question):
        return result_text(verdict)
    if verdict.totals_complete:
        if verdict.claimed_totals and not verdict.deals:
            return _("the game is not finished")
        return _(
            "the game is not finished; totals so far {score}", score=score_text(verdict.totals)
        )
    if not any(verdict.totals):
        return how_it_ended(verdict)
    return _(
        "{ending}; the other deals give {score}",
        ending=how_it_ended(verdict),
        score=Voice(verdict.game).by_side(verdict.totals),
    )


def how_it_ended(verdict: Verdict) -> str:
    if verdict.winner is not None:
        return _who_wins(verdict, verdict.winner)
    if verdict.is_in_question:
        return _("the record does not say who won")
    is_ambiguous = any(finding.code == "result-ambiguous" for finding in verdict.findings)
    if is_ambiguous or not (verdict.is_decided or verdict.totals_complete):
        unscored = [deal.number for deal in verdict.deals if deal.basis == "unscored"]
        if not unscored:
            return _("the totals are not known, so there is no result yet")
        return _("deal {deal} has no score, so there is no result yet", deal=unscored[0])
    if not verdict.finished:
        return _("the game is not over")
    if not verdict.leaders:
        return _("nobody wins, by the arbiter's ruling")
    if verdict.ended_by is Action.ENDS:
        return _("a draw, the arbiter having ended the game")
    return _("a draw, by the arbiter's ruling") if verdict.ending else _("a draw")


def result_text(verdict: Verdict) -> str:
    """As the players would say it: `Anna wins 21-14`. In lower case, and without a full stop."""
    if verdict.rules is None or any(deal.number is None for deal in verdict.deals):
        return how_it_ended(verdict) if verdict.ending else outcome(verdict)
    is_only_named = not verdict.deals and verdict.claimed_totals is None and not verdict.ending
    if is_only_named or not (verdict.totals_complete and any(verdict.totals)):
        return how_it_ended(verdict)
    score = winner_first(verdict.totals, verdict.winner)
    if verdict.winner is None or _is_by_ruling(verdict):
        # Translators: as in "a draw, at 11-11".
        return _("{ending}, at {score}", ending=how_it_ended(verdict), score=score)
    players, side = len(verdict.game.sides[0]), side_names(verdict.game)[verdict.winner]
    # Translators: the plural is for a team of two.
    wins = ngettext("{side} wins {score}", "{side} win {score}", players, side=side, score=score)
    left = [verdict.totals[side] for side in verdict.losers]
    if the_leaders(verdict.totals) == [verdict.winner] or max(verdict.totals) in left:
        return wins
    if verdict.rules.finish == "spades":
        # Translators: {wins} is a clause, such as "Anna wins 17-17".
        return _("{wins}, on spades", wins=wins)
    # Translators: {wins} is a clause, such as "Anna wins 16-18".
    return _("{wins}, by reaching {target} first", wins=wins, target=verdict.rules.target)


def _is_by_ruling(verdict: Verdict) -> bool:
    return verdict.is_ruled or bool(
        verdict.ending and not (verdict.is_won_in_play and any(verdict.totals))
    )


def _who_wins(verdict: Verdict, winner: int) -> str:
    players, side = len(verdict.game.sides[winner]), side_names(verdict.game)[winner]
    if verdict.ended_by is Action.LOSES and means_nobody(side) and not verdict.has_moves:
        losers = [name for name in side_names(verdict.game) if name != side]
        return ngettext(
            "{side} loses by the arbiter's ruling",
            "{side} lose by the arbiter's ruling",
            len(losers),
            side=listed(losers),
        )
    if verdict.ended_by is Action.ENDS:
        return ngettext(
            "{side} wins, the arbiter having ended the game",
            "{side} win, the arbiter having ended the game",
            players,
            side=side,
        )
    if verdict.ended_by:
        return ngettext(
            "{side} wins by the arbiter's ruling",
            "{side} win by the arbiter's ruling",
            players,
            side=side,
        )
    return ngettext("{side} wins", "{side} win", players, side=side)


def outcome_sentence(verdict: Verdict) -> str:
    """A name keeps its own letter case, even at the start."""
    if verdict.winner is None:
        return sentence(outcome(verdict))
    if verdict.status == "invalid" and not verdict.ended_by:
        return _("As played, {outcome}.", outcome=outcome(verdict))
    return f"{outcome(verdict)}."


def headline(verdict: Verdict) -> str:
    """The verdict in one sentence, for someone who reads no further."""
    errors = errors_in(verdict.findings)
    if len(errors) > 1:
        return ngettext(
            "The record is invalid: {error} (and {count:,} more error).",
            "The record is invalid: {error} (and {count:,} more errors).",
            len(errors) - 1,
            error=errors[0].message,
        )
    if errors and not verdict.is_faulty:
        return sentence(errors[0].message)
    if errors:
        return _("The record is invalid: {error}.", error=errors[0].message)
    said = outcome(verdict)
    if verdict.status == "unverified":
        return _("No error was found, but not all could be checked; {outcome}.", outcome=said)
    if verdict.finished:
        return _("The record is valid: {outcome}.", outcome=said)
    return _("The record is valid, but {outcome}.", outcome=said)


def said_once(verdict: Verdict) -> dict[int, Finding]:
    """The findings for people to read, by their index: one note for all the unrecorded deals."""
    findings = dict(enumerate(verdict.findings))
    notes = [index for index, finding in findings.items() if finding.code == "deal-unrecorded"]
    if len(notes) > 1:
        deals = listed(str(findings[index].deal) for index in notes)
        message = _("the moves of deals {deals} were not recorded", deals=deals)
        findings[notes[0]] = replace(findings[notes[0]], message=message)
    return {index: finding for index, finding in findings.items() if index not in notes[1:]}


def severity_name(severity: str) -> str:
    return {"error": _("error"), "warning": _("warning"), "note": _("note")}[severity]


def place_text(deal: int | None, move: int | None, line: int | None = None) -> str:
    """`deal 2, move 17`."""
    parts = [_("deal {deal}", deal=deal)] * (deal is not None)
    parts += [_("move {move}", move=move)] * (move is not None)
    return ", ".join(parts + [_("line {line}", line=line)] * (line is not None))
