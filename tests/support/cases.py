"""The records in tests/cases/, whose README gives their format."""

from typing import NamedTuple

from support import ROOT


class Case(NamedTuple):
    name: str
    statuses: list
    expect: dict
    text: str
    errors: list


def load_cases():
    for path in sorted((ROOT / "tests" / "cases").glob("*.casino")):
        for block in path.read_text("utf-8").split("# case: ")[1:]:
            name, expectation, *written = block.split("\n")
            statuses, *rest = expectation.removeprefix("# expect: ").split()
            lines, errors = [], []
            for line in written:
                if line.startswith("# ^ "):
                    errors.append((len(lines), line[4:].split("|")))
                else:
                    lines.append(line)
            expect = dict(word.partition("=")[::2] for word in rest)
            yield Case(
                f"{path.stem}: {name}".encode("ascii", "ignore").decode(),
                statuses.split(","),
                expect,
                "\n".join(lines),
                errors,
            )


CASES = list(load_cases())
