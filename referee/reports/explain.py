"""What each finding code means."""

import textwrap
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Explanation(NamedTuple):
    rule: str
    #: A record that gets the finding, and one that does not.
    wrong: str
    right: str


def _record(example: str, bare: bool) -> str:
    players = [] if bare or "Players:" in example else ["Players: Anna, Bjørn"]
    return "\n".join([*players, *example.split(" / ")]) + "\n"


@cache
def explanations() -> dict[str, Explanation]:
    data = tomllib.loads(Path(__file__).with_name("explanations.toml").read_text(encoding="utf-8"))
    return {
        code: Explanation(
            entry["rule"],
            *(_record(entry[key], entry.get("bare", False)) for key in ("wrong", "right")),
        )
        for code, entry in data.items()
    }


def explain_text(code: str) -> str:
    rule, wrong, right = explanations()[code]
    return (
        f"{code}\n\n{textwrap.fill(rule, 78)}\n\n"
        f"Wrong:\n\n{textwrap.indent(wrong, '    ')}\n"
        f"Right:\n\n{textwrap.indent(right, '    ')}"
    )
