"""Says which other rules would fit a record."""

from casino_notation.messages.language import _

from ..game.rules import Rules
from ..messages.rules import in_rule_set
from ..messages.rules_aloud import sentences_of


def _difference(stated: Rules | None, rules: Rules) -> tuple[str, dict[str, str]]:
    """Names other rules by their set, and by the sentences in which they differ."""
    base = stated if stated and stated.base == rules.base else rules.of_its_set()
    ours, theirs = sentences_of(base), sentences_of(rules)
    added = " ".join(said for said in theirs if said not in ours)
    dropped = " ".join(said for said in ours if said not in theirs)
    fields = {"in_rules": in_rule_set(rules.base), "rule": added or dropped}
    if base is stated:
        return "with" if added else "without", fields
    return "set with" if added else "set without" if dropped else "set", fields


def house_rule(stated: Rules | None, rules: Rules, is_valid: bool, is_miscounted: bool) -> str:
    how, fields = _difference(stated, rules)
    if is_valid:
        return {
            "with": _("The record is valid under this house rule: “{rule}”", **fields),
            "without": _("The record is valid without this rule: “{rule}”", **fields),
            # Translators: {in_rules} is a phrase such as "in Finnish Kasino".
            "set": _("The record is valid {in_rules}.", **fields),
            "set with": _(
                "The record is valid {in_rules}, under this house rule: “{rule}”", **fields
            ),
            "set without": _(
                "The record is valid {in_rules}, without this rule: “{rule}”", **fields
            ),
        }[how]
    said = {
        "with": _("The play is legal under this house rule: “{rule}”", **fields),
        "without": _("The play is legal without this rule: “{rule}”", **fields),
        # Translators: {in_rules} is a phrase such as "in Finnish Kasino".
        "set": _("The play is legal {in_rules}.", **fields),
        "set with": _("The play is legal {in_rules}, under this house rule: “{rule}”", **fields),
        "set without": _("The play is legal {in_rules}, without this rule: “{rule}”", **fields),
    }[how]
    either_way = _("The claimed points are wrong either way.")
    return f"{said} {either_way}" if is_miscounted else said
