"""The arbiter's report, as text, JSON or a page to print."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, pgettext
from casino_notation.messages.prose import listed
from casino_notation.model import Entry, Tag
from casino_notation.text.writer import line_in

from ..game.rules import Rules
from ..judging.rules_tag import stated_rules
from ..messages.rules import rules_name
from ..messages.voice import Voice, sentence
from ..reports.html import render
from ..reports.pictures import picture_before
from ..reports.plain import Paint, document, dumps, safe, unpainted
from ..reports.score_sheet import score_sheet, score_sheet_lines
from ..reports.summary import (
    match_title,
    place_of,
    place_text,
    rules_line,
    said_once,
    severity_name,
)
from ..reports.text import finding_text
from .case import DISPUTE, Case
from .dispute_json import HouseRuleJson, RulingJson


def _wrapped(text: str, first: str = "  ") -> str:
    return (
        textwrap.fill(
            safe(text),
            88,
            break_on_hyphens=False,
            initial_indent=first,
            subsequent_indent=" " * len(first),
        )
        + "\n"
    )


def where(item: Mapping[str, Any]) -> str:
    """The place of a finding, an edit or a difference."""
    place = place_text(item.get("deal"), item.get("move"), item.get("line"))
    return ", ".join(filter(None, [place, item.get("pointer")]))


def _placing(ruling: RulingJson) -> str:
    """Where a ruling is to be written."""
    first, *more = ruling["edits"]
    if more:
        return _("below {place}, with the later deals renumbered", place=where(first))
    return _("below {place}", place=where(first))


def _rules_tag(case: Case, fit: HouseRuleJson) -> str:
    return line_in(case.verdict.game, Entry(Tag("Rules", fit["rules"])))


def _changes(case: Case, since_opened: Sequence[str] = ()) -> list[str]:
    """How what is judged differs from the record as it was handed in."""
    stated, rules = stated_rules(case.verdict.game), case.verdict.rules
    changes = {
        "repair": _("A suggested repair has been applied, so this is not the record as handed in."),
        "ruling": _("A ruling has been written into the record since it was opened."),
        "merge": _("This record was put together from two sheets."),
        "edit": _("The record has been edited since it was opened."),
    }
    said = [changes[change] for change in since_opened]
    if rules is None or rules == stated:
        return said
    fields = {"rules": rules_name(rules.name)}
    if not isinstance(stated, Rules):
        why = _("It is judged by {rules}, since the record's own rules cannot be read.", **fields)
        return [*said, why]
    fields["stated"] = rules_name(stated.name)
    return [*said, _("It is judged by {rules}, and not by the record's own {stated}.", **fields)]


def _causes(case: Case) -> Iterator[str]:
    for cause in case.report["causes"]:
        several = len(cause["explanations"]) > 1
        yield _wrapped(
            sentence(cause["message"]) + (" " + _("Any one of these would explain it:")) * several
        )
        yield from (_wrapped(text, "    - ") for text in cause["explanations"])


def _faults(case: Case, paint: Paint) -> Iterator[str]:
    explained = set()
    for index, finding in said_once(case.verdict).items():
        fault = case.report["faults"][index]
        yield textwrap.indent(finding_text(finding, case.verdict.game, paint).rstrip(), "  ") + "\n"
        if finding.code not in explained:
            explained.add(finding.code)
            yield _wrapped(fault["rule"], "  " + _("The rule:") + " ")
        if fault["rulings"]:
            yield "  " + _("Rulings that are open:") + "\n"
        for ruling in fault["rulings"]:
            yield f"      {safe(ruling['text'])}\n"
            yield _wrapped(f"{sentence(_placing(ruling))} {ruling['message']}", " " * 10)
        yield "\n"


def _repairs(case: Case) -> Iterator[str]:
    for number, repair in enumerate(case.report["repairs"], 1):
        yield _wrapped(repair["message"], f"  {number}. ")
        for edit in repair["edits"]:
            yield f"       {safe(where(edit))}\n       - {safe(edit['was'].strip())}\n"
            yield from (
                f"       + {safe(line.strip())}\n"
                for line in (edit["text"] or "").split("\n")
                if line
            )
    if case.report["repairs_summary"]:
        yield _wrapped(case.report["repairs_summary"])


def _sheets(case: Case) -> Iterator[str]:
    for difference in case.report["differences"]:
        place = where(difference)
        yield _wrapped((f"{sentence(place)} " if place else "") + difference["message"])
        names = pgettext("which sheet", "first"), pgettext("which sheet", "second")
        for name, line, text in zip(names, difference["lines"], difference["texts"], strict=True):
            label = ", ".join(filter(None, [name, place_text(None, None, line)]))
            shown = safe(text or _("(nothing)"))
            yield f"      {label + ':':<18} {shown}\n"
    if case.report["merged"] and case.report["differences"]:
        yield _wrapped(_("--merged FILE saves the valid game that the sheets make."))


def _house_rules(case: Case) -> Iterator[str]:
    for fit in case.report["house_rules"]:
        yield f"  {_rules_tag(case, fit)}\n"
        if fit["message"] not in case.report["answer"]:
            yield _wrapped(fit["message"], " " * 6)


def _sheet_title(case: Case) -> str:
    return _("Score sheet of the game that the sheets make") if case.merged else _("Score sheet")


def case_text(case: Case, paint: Paint = unpainted) -> str:
    verdict = case.verdict
    sections: dict[str, Iterable[str]] = {
        _("Where claim and count differ"): _causes(case),
        _("The two sheets"): _sheets(case),
        _("Findings"): _faults(case, paint),
        _("Possible slips of the pen (suggestions only: they change nothing)"): _repairs(case),
        _("Other rules that would fit"): _house_rules(case),
        _sheet_title(case): (f"{line}\n" for line in score_sheet_lines(case.merged or verdict)[1:]),
    }
    about = [f"{place_of(verdict.game)}: {match_title(verdict.game)}".rstrip(": ")]
    about += [_("second sheet: {place}", place=place_of(case.other.game))] if case.other else []
    about += [rules_line(verdict), *_changes(case)]
    answer = paint(_wrapped(case.report["answer"], "").rstrip(), "strong")
    parts = [f"{answer}\n", "".join(f"{safe(line)}\n" for line in about)]
    for heading, lines in sections.items():
        if body := "".join(lines).rstrip("\n"):
            parts.append(f"{paint(heading, 'strong')}\n{body}\n")
    return "\n".join(parts) + "\n"


def _page(case: Case, since_opened: Sequence[str]) -> Json:
    verdict, game = case.verdict, case.verdict.game
    names = {
        "Event": _("Event"),
        "Site": _("Site"),
        "Date": _("Date"),
        "Round": _("Round"),
        "Board": _("Board"),
    }
    facts = {name: game.tag(tag) for tag, name in names.items()}
    facts[_("Record")] = place_of(game)
    facts[_("Second sheet")] = place_of(case.other.game) if case.other else None
    facts[_("Rules")] = rules_name(verdict.rules.name) if verdict.rules else _("not known")
    faults = [
        {**case.report["faults"][index], "message": finding.message}
        for index, finding in said_once(verdict).items()
    ]
    errors = (fault for fault in case.report["faults"] if fault["severity"] == "error")
    disputed = [(each["deal"], each["move"]) for each in errors]
    disputed += [(each["deal"], each["move"]) for each in case.report["differences"]]
    pictures = (picture_before(verdict, deal, move) for deal, move in disputed if move)
    return {
        **case.report,
        "faults": faults,
        "picture": next(filter(None, pictures), None),
        "title": match_title(game) or _("An unreadable record"),
        "facts": {name: value for name, value in facts.items() if value},
        "judged": _(
            "Judged from {files}.",
            files=listed(place_of(v.game) for v in (verdict, case.other) if v),
        ),
        "changes": _changes(case, since_opened),
        "rules_tags": [_rules_tag(case, fit) for fit in case.report["house_rules"]],
        "sides": Voice(game).sides(),
        "sheet": score_sheet(case.merged or verdict),
        "sheet_title": _sheet_title(case),
        "signers": [*game.players, game.tag("Arbiter") or _("Arbiter")],
    }


def page_to_sign(cases: Iterable[Case], since_opened: Sequence[str] = ()) -> Iterator[str]:
    """`since_opened` names what has been done to the record since it was read from its file."""
    pages = (_page(case, since_opened) for case in cases)
    helpers = {"where": where, "placing": _placing, "sentence": sentence, "severity": severity_name}
    return render("dispute.html", cases=pages, **helpers)


def report(cases: Iterable[Case], form: str, paint: Paint = unpainted) -> Iterator[str]:
    if form == "json":
        yield from document(DISPUTE, (dumps(case.report) for case in cases))
    elif form == "html":
        yield from page_to_sign(cases)
    else:
        yield from (case_text(case, paint) for case in cases)
