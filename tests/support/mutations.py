"""Damages records at random, in ways that keep them near the notation."""

import json
import re

from casino_notation import parse, to_dict
from support import ROOT, SAMPLES, simulated
from support.habits import retyped

LINES = [
    *(ROOT / "tests/fixtures/version1.casino").read_text("utf-8").splitlines(),
    *[
        "Ruling: stands",
        "Ruling: move 2 stands",
        "Ruling: back 1",
        "Ruling: back 9",
        "Ruling: void",
        "Ruling: ends\n    ",
        "Ruling P1: wins",
        "Ruling P2: +20",
        "?",
        "?? trails",
        "P1: ?",
        "Position",
        "Deal",
        "Game",
        "Result: *",
        "Winner: P2",
        "Table:\n    ",
        "Hand P1:",
        "Rules: finnish",
        "Rules: danish, must-capture=yes",
        "Rules: deals=1",
        "Start: 20-20",
        "Dealer: P1\n    ",
        "Cards: scandinavian",
        'Players: P2, "Deal"',
        "Players: Solo",
        "Total: 0-0",
        "Pile P1:",
        "Leftovers: P1",
        "Table: 4\n    ",
        "Rules: royal, build-in-sum=yes, loose-raises=yes",
        "Build 5 P1: 5S, 5H",
        "Score: P1 -1, P2 3",
    ],
]
WORDS = [
    *[
        "??",
        "9?",
        "?S",
        "?",
        "[9]",
        "B10",
        "[0]",
        "+",
        ",",
        ":",
        ";",
        "&",
        "#",
        '"',
        "“",
        "”",
        "x",
        "=",
        "!",
        "...",
        "0",
        "7",
        "48",
        "-",
        "-1",
        "*",
        "P3",
        "10D",
        "2S",
        "AS",
        "5S",
        "KD",
        "Kn",
        "R10",
    ],
    *[
        "takes",
        "builds",
        "with",
        "sweep",
        "trails",
        "last",
        "cards",
        "Game",
        "Deal",
        "Table",
        "Hand",
        "Note",
        "X-a",
        "Anna",
        "Bjørn",
        "1.",
    ],
    *[
        "\u200b",
        "\u200d",
        "\xa0",
        "\x1b[2J",
        "\0",
        "\u2028",
        "\u030a",
        "\udcf8",
        "\ufeff",
        "{",
        "ſ",
        "♠",
        "♦\ufe0f",
        "İ",
        "‘",
        "’",
    ],
]


def seeds():
    short = [path.read_text("utf-8") for path in sorted(SAMPLES.glob("*.casino"))]
    games = [
        simulated(n, f"{rules}, deals=1", 2 + n % 3, n % 2 == 0)
        for n, rules in enumerate(["standard", "danish", "norwegian", "finnish"])
    ]
    return [text for text in short if len(text) < 1500] + games + ["\n".join(LINES[:90])]


def damaged_typing(text, random):
    return damaged_text(retyped(text[:1200], random), random)


def damaged_line(line, random):
    words = re.findall(r"\w+|\W", line) or [""]
    at = random.randrange(len(words))
    card = random.choice("A23456789TJQK") + random.choice("SHDC")
    words[at] = random.choice([random.choice(WORDS), words[at] + random.choice(WORDS), card, ""])
    return "".join(words)


def damaged_text(text, random):
    lines = text.split("\n")
    if random.random() < 0.3:
        del lines[random.randrange(len(lines)) + 1 :]
    for _ in range(random.choice([1, 1, 2, 5])):
        at, other = random.randrange(len(lines)), random.randrange(len(lines))
        match random.randrange(6):
            case 0:
                lines[at] = ""
            case 1:
                lines[at], lines[other] = lines[other], lines[at]
            case 2 | 3:
                lines.insert(at, random.choice(LINES).strip())
            case _:
                lines[at] = damaged_line(lines[at], random)
    return "\n".join(lines).encode("utf-8", "surrogateescape")


def _containers(value):
    if isinstance(value, dict | list) and value:
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _containers(inner)


def damaged_json(text, random):
    data = to_dict([game for game in parse(text) if not game.findings][:1])
    for _ in range(random.choice([1, 1, 3])):
        container, donor = (random.choice(list(_containers(data))) for _ in range(2))
        key, donor_key = (
            random.choice(list(c) if isinstance(c, dict) else range(len(c)))
            for c in (container, donor)
        )
        if isinstance(container, dict) and isinstance(donor, dict) and random.random() < 0.3:
            key = donor_key
        odd = [
            None,
            True,
            -1,
            7.0,
            1e99,
            "",
            " a",
            "a\nb",
            [],
            {},
            [[]],
            random.choice(WORDS),
            random.choice(LINES),
        ]
        container[key] = random.choice(
            [random.choice(odd), json.loads(json.dumps(donor[donor_key]))]
        )
    return json.dumps(data).encode()
