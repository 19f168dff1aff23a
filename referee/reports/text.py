"""Findings and verdicts for a terminal."""

from collections import Counter

from casino_notation import Finding, Game
from casino_notation.messages.language import _, ngettext
from casino_notation.model.findings import errors_in

from ..judging.play.deal_record import rulings_in
from ..judging.verdict import Verdict
from ..messages.voice import Voice, score_text
from .plain import Paint, safe, unpainted, width
from .summary import (
    deal_line,
    match_title,
    outcome_sentence,
    place_of,
    place_text,
    rules_line,
    ruling_line,
    said_once,
    severity_name,
)

_SHOWN = 100


def _excerpt(finding: Finding) -> tuple[str, int, int]:
    """The line, or the part of a long one that matters, and the underline's place and width."""
    text, (start, end) = finding.source.replace("\t", " "), finding.span
    first = max(0, start - _SHOWN // 2) if len(text) > _SHOWN else 0
    last = first + _SHOWN
    before = "…" * bool(first) + safe(text[first:start])
    marked = safe(text[start : min(end, last)])
    rest = safe(text[end:last]) + "…" * (len(text) > last)
    return (before + marked + rest).rstrip(), width(before), max(width(marked), 1)


def finding_text(finding: Finding, game: Game, paint: Paint = unpainted) -> str:
    context = list(filter(None, [match_title(game), place_text(finding.deal, finding.move)]))
    number = str(finding.line or "")
    margin = " " * (max(len(number), 1) + 1)
    place = place_of(game, finding) + (f" ({', '.join(context)})" if context else "")
    lines = [
        paint(f"{severity_name(finding.severity)}[{finding.code}]", finding.severity)
        + paint(f": {safe(finding.message)}", "strong"),
        f"{margin}{paint('-->', 'margin')} {safe(place)}",
    ]
    if finding.source.strip():
        text, indent, length = _excerpt(finding)
        bar = paint("|", "margin")
        lines += [
            f"{margin} {bar}",
            f"{paint(number.rjust(len(margin)), 'margin')} {bar} {text}",
            f"{margin} {bar} {' ' * indent}{paint('^' * length, finding.severity)}",
        ]
    notes = [*finding.details, *([_("hint: {hint}", hint=finding.hint)] if finding.hint else [])]
    lines += [f"{margin} {paint('=', 'margin')} {safe(note)}" for note in notes]
    return "\n".join(lines) + "\n\n"


def findings_text(verdict: Verdict, paint: Paint) -> str:
    return "".join([finding_text(f, verdict.game, paint) for f in said_once(verdict).values()])


def title_text(verdict: Verdict, paint: Paint) -> str:
    game = verdict.game
    title = place_of(game) + (f": {match_title(game)}" if game.players else "")
    return f"{paint(safe(title), 'strong')}\n  {rules_line(verdict)}\n"


def status_text(verdict: Verdict, paint: Paint) -> str:
    lines = ""
    if verdict.claimed_totals is not None and verdict.claimed_totals != verdict.totals:
        claimed = _("claimed result: {score}", score=score_text(verdict.claimed_totals))
        lines = f"  {claimed}\n"
    names = {"valid": _("valid"), "unverified": _("unverified"), "invalid": _("invalid")}
    status = paint(names[verdict.status], verdict.status)
    if verdict.status == "invalid":
        status = ngettext(
            # Translators: {invalid} is the word "invalid", in colour.
            "{invalid}, with {count:,} error",
            "{invalid}, with {count:,} errors",
            len(errors_in(verdict.findings)),
            invalid=status,
        )
    return f"{lines}  {status}. {safe(outcome_sentence(verdict))}\n"


def verdict_text(verdict: Verdict, paint: Paint = unpainted) -> str:
    """What `casino check` prints for a game."""
    say = Voice(verdict.game)
    lines = [
        ruling_line(*ruling, say) for ruling in rulings_in(verdict.game.opening) if verdict.rules
    ]
    for deal in verdict.deals:
        lines.append(deal_line(deal))
        lines += [ruling_line(*ruling, say) for ruling in rulings_in(deal.record.named("ruling"))]
    body = "".join([f"  {safe(line)}\n" for line in lines])
    opening = findings_text(verdict, paint) + title_text(verdict, paint)
    return f"{opening}{body}{status_text(verdict, paint)}\n"


def games_counted(count: int) -> str:
    return ngettext("{count:,} game", "{count:,} games", count)


def closing_count(statuses: Counter[str]) -> str:
    said = {
        # Translators: these three count games.
        "valid": ngettext("{count:,} valid", "{count:,} valid", statuses["valid"]),
        "unverified": ngettext(
            "{count:,} unverified", "{count:,} unverified", statuses["unverified"]
        ),
        "invalid": ngettext("{count:,} invalid", "{count:,} invalid", statuses["invalid"]),
    }
    counts = ", ".join(text for status, text in said.items() if statuses[status])
    return f"{games_counted(statuses.total())}: {counts}\n"
