"""Which rules were they playing? The nearest under which the record, or its play, has no error."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from casino_notation.messages.language import N_, _
from casino_notation.model.findings import errors_in
from casino_notation.work import Budget, OutOfSteps

from ..game.rules import Rules, make_rules
from ..game.rulesets import OPTIONS, OPTIONS_OF_PLAY, RULE_SETS, Setting
from ..judging import judge_by
from ..judging.play.deal_record import DealRecord
from ..judging.play.replay import replay_deal
from ..judging.rules_tag import read_rules
from ..judging.verdict import Verdict
from ..judging.whole_game import GameJudge
from ..messages.remarks import errors_among
from ..messages.rules import in_rule_set
from ..messages.rules_aloud import sentences_of
from .causes import Miscount, causes_of
from .edits import judged
from .repairs import CLAIMS

FITS_LISTED = 5
_STEPS_TO_SCORE = 100
_USUAL_NUMBERS = {
    "most-cards": (1, 2, 3),
    "most-spades": (1, 2, 3),
    "big-casino": (2, 3),
    "little-casino": (1, 2),
    "last-capture": (0, 1, 2),
    "sweeps": (0, 1, 2),
    "sweep-limit": (0, 10),
}
_USUAL_TARGETS = (21, 16, 11, 31, 50, 51, 61, 100, 121)
_OF_THE_END = ("target", "deals", "finish")

_Change = tuple[str, Setting]


class Fit(NamedTuple):
    rules: Rules
    #: How many things they change. Another rule set is one thing.
    changes: int
    #: False if only the play is legal under them.
    is_valid: bool
    message: str


def find_fits(verdict: Verdict, miscounts: Sequence[Miscount], budget: Budget) -> list[Fit]:
    """Nearest first: another set or one option changed, and failing that two."""
    if not verdict.is_faulty or not verdict.game.sides or errors_in(verdict.game.findings):
        return []
    if budget.cut_short:
        return []
    if verdict.rules is None:
        rules = read_rules("standard")
        standard = judge_by(verdict.game, rules)
        if standard.status == "invalid":
            return find_fits(standard, causes_of(standard), budget)
        return [Fit(rules, 1, True, _in_words(None, rules, True))]
    if any(deal.replay and deal.replay.stop for deal in verdict.deals):
        return []  # the books are wrong under any rules
    try:
        return _Search(verdict, verdict.rules, miscounts, budget).run()
    except OutOfSteps:
        return []


def _in_words(stated: Rules | None, rules: Rules, is_valid: bool) -> str:
    """Names other rules by their set, and by the sentences in which they differ."""
    base = stated if stated and stated.base == rules.base else rules.of_its_set()
    ours, theirs = sentences_of(base), sentences_of(rules)
    added = " ".join(said for said in theirs if said not in ours)
    dropped = " ".join(said for said in ours if said not in theirs)
    if base is stated and added:
        valid = N_("The record is valid under this house rule: “{rule}”")
        legal = N_("The play is legal under this house rule: “{rule}”")
    elif base is stated:
        valid = N_("The record is valid without this rule: “{rule}”")
        legal = N_("The play is legal without this rule: “{rule}”")
    elif added:
        valid = N_("The record is valid {in_rules}, under this house rule: “{rule}”")
        legal = N_("The play is legal {in_rules}, under this house rule: “{rule}”")
    elif dropped:
        valid = N_("The record is valid {in_rules}, without this rule: “{rule}”")
        legal = N_("The play is legal {in_rules}, without this rule: “{rule}”")
    else:
        valid, legal = N_("The record is valid {in_rules}."), N_("The play is legal {in_rules}.")
    return _(valid if is_valid else legal, in_rules=in_rule_set(rules.base), rule=added or dropped)


class _Search:
    def __init__(
        self, verdict: Verdict, stated: Rules, miscounts: Sequence[Miscount], budget: Budget
    ) -> None:
        self._verdict, self._stated, self._budget = verdict, stated, budget
        self._miscounts = [miscount for miscount in miscounts if miscount.deal is not None]
        self._played: dict[tuple[Setting, ...], bool] = {}
        self._tried = {stated}

    def run(self) -> list[Fit]:
        stated = self._stated
        sets = [make_rules(name, {}) for name in RULE_SETS]
        near = [*(stated.changed(dict([change])) for change in self._changes(stated)), *sets]
        if found := self._fitting(near):
            return self._worded(found, True)
        varied = [
            rules.changed(dict([change])) for rules in sets for change in self._changes(rules)
        ]
        pairs = [stated.changed(dict(pair)) for pair in combinations(self._changes(stated), 2)]
        if found := self._fitting([*varied, *pairs]):
            return self._worded(found, True)
        if self._play_fits(stated):
            return []
        of_play = (rules for rules in near if self._changed(rules) <= OPTIONS_OF_PLAY.keys())
        legal = [rules for rules in of_play if self._play_fits(rules)]
        return self._worded(list(dict.fromkeys(legal or filter(self._play_fits, sets))), False)

    def _worded(self, found: list[Rules], is_valid: bool) -> list[Fit]:
        fits = []
        for rules in found[:FITS_LISTED]:
            said = _in_words(self._stated, rules, is_valid)
            if not is_valid:
                errors = errors_in(judged(self._verdict.game, rules, self._budget).findings)
                if any(error.code in CLAIMS for error in errors):
                    said += " " + _("The claimed points are wrong either way.")
            changes = len(self._changed(rules)) + (rules.base != self._stated.base)
            fits.append(Fit(rules, changes, is_valid, said))
        return fits

    def _changed(self, rules: Rules) -> set[str]:
        """The options that differ from the stated rules, or from the other set that it names."""
        base = self._stated if rules.base == self._stated.base else rules.of_its_set()
        return {key for key, _value in rules.settings().items() - base.settings().items()}

    def _fitting(self, candidates: list[Rules]) -> list[Rules]:
        usual = self._stated.settings().items()
        candidates.sort(key=lambda rules: len(rules.settings().items() - usual))
        found = []
        try:
            for rules in candidates:
                found += [rules] * (not self._is_chance(rules) and self._fits(rules))
        except OutOfSteps:
            if not found:
                raise
        return found

    def _is_chance(self, rules: Rules) -> bool:
        """Whether it takes as many changes to the scoring as there are deals plainly miscounted."""
        of_scoring = len(self._changed(rules) - {*OPTIONS_OF_PLAY, *_OF_THE_END})
        # Another set that makes the play legal has more to show than its points.
        of_scoring += rules.base != self._stated.base and self._play_fits(self._stated)
        plain = [miscount for miscount in self._miscounts if miscount.is_plain]
        # A wrong Score in a deal whose cards were not counted is taken for a plain miscount too.
        wrong = {f.deal for f in errors_in(self._verdict.findings) if f.code == "score-mismatch"}
        uncounted = wrong - {miscount.deal for miscount in self._miscounts}
        return len(plain) == len(self._miscounts) and 0 < len(plain) + len(uncounted) <= of_scoring

    def _changes(self, rules: Rules) -> Iterator[_Change]:
        play_is_legal = self._play_fits(rules)
        for key, now in rules.settings().items():
            if not (play_is_legal and key in OPTIONS_OF_PLAY):
                yield from ((key, value) for value in self._values(key) if value != now)

    def _values(self, key: str) -> tuple[Setting, ...]:
        if key == "deals":
            deals = [deal for deal in self._verdict.deals if not deal.record.void]
            if not deals or deals[-1].is_after_the_end:  # they played on, which needs no rule
                return (0,)
            return 0, deals[-1].number or 1
        if key == "target":
            top = max(self._verdict.claimed_totals or self._verdict.totals)
            below = [target for target in _USUAL_TARGETS if target <= top]
            above = [target for target in _USUAL_TARGETS if target > top]
            return *sorted(below)[-2:], *sorted(above)[:1]
        return _USUAL_NUMBERS.get(key) or OPTIONS[key].choices or (True, False)

    def _play_fits(self, rules: Rules) -> bool:
        """Whether the moves are legal, which most options have no bearing on."""
        key = tuple(value for name, value in rules.settings().items() if name in OPTIONS_OF_PLAY)
        if key not in self._played:
            self._played[key] = all(self._legal(deal.record, rules) for deal in self._verdict.deals)
        return self._played[key]

    def _legal(self, record: DealRecord, rules: Rules) -> bool:
        if record.void or record.score_ruling or record.written.smudged:
            return True
        self._budget.spend(len(record.entries))
        return not replay_deal(record, rules).errors

    def _fits(self, rules: Rules) -> bool:
        if rules in self._tried or not self._play_fits(rules):
            return False
        self._tried.add(rules)
        with self._budget.paying_for_all():
            judge = GameJudge(self._verdict.game, rules)
        for remarks in judge.deal_by_deal():
            self._budget.spend(len(judge.deals[-1].record.entries) + _STEPS_TO_SCORE)
            if errors_among(remarks):
                return False
        return not errors_among(judge.remarks) and len(judge.tally.possible) == 1
