"""Holds a record against the game: its rulings, hands, smudges, claims and totals."""

from casino_notation import Finding, Game

from ..game.rules import Rules
from .carry_doubts import verdict_on
from .rules_tag import read_rules, stated_rules
from .verdict import Verdict, listed_findings


def judge(game: Game, rules: str | None = None) -> Verdict:
    """The verdict on a game.

    `rules` is a value such as `"finnish, target=21"`, which replaces the record's own `Rules`.
    If it cannot be read, that raises `ValueError`. Nothing in the record itself ever raises.
    """
    return judge_by(game, None if rules is None else read_rules(rules))


def judge_by(game: Game, rules: Rules | None = None, with_notes: bool = True) -> Verdict:
    """A caller that shows no notes can spare the judge the work of placing its own."""
    if not isinstance(game, Game):
        raise TypeError(f"this takes one Game, not {type(game).__name__}")
    stated = rules or stated_rules(game)
    if isinstance(stated, Finding) or not game.sides:
        findings = [*game.findings, *([stated] if isinstance(stated, Finding) else [])]
        return Verdict(
            status="invalid",
            totals=(0,) * len(game.sides),
            findings=listed_findings(game, findings),
            game=game,
            cut_short=game.cut_short,
        )
    return verdict_on(game, stated, with_notes)
