"""Retypes a record in canonical form as people would, with any mix of their habits."""

import re

CARD = r"\b(10|[2-9AJQK])([SHDC])\b"
RANKS = {"A": "ace", "9": "nine", "10": "ten", "J": "jack", "Q": "Queen", "K": "king"}
SUITS = {"S": "spades", "H": "hearts", "D": "Diamonds", "C": "clubs"}
SYMBOLS = {"S": "♠️", "H": "❤️", "D": "♦", "C": "♣️"}
MOVE = r"^(?=(?:Anna|Bj.rn|Carl|Dina):)"


def swap(pattern, new):
    return lambda line: re.sub(pattern, new, line)


def as_cells(joint):
    def cells(line):
        line = re.sub(r" (takes|builds) ", rf"{joint}\1{joint}", line.replace(": ", joint, 1))
        return line + joint * 2

    return cells


def quoted(line):
    return f'"{line}"' if line else line


#: At most one habit of each step is used on a line, in this order.
STEPS = [
    [
        swap(r"(\w+) takes (.+?)( sweep)?$", r"takes \2 with \1\3"),
        swap(MOVE + r"(\w+): (\w+)$", r"\1: trails \2"),
        swap(MOVE + r"(\w+): (\w+) (takes|builds)", r"\1: plays \2 and \3"),
        swap(r"^Players: (\w+), (\w+)$", r"Players: \1 and \2"),
        swap(r"^Players: (\w+), (\w+)$", r"\1 vs \2"),
        swap(r"^(Score|Result): (\d+)-(\d+)$", r"\1: Bjørn \3 - Anna \2"),
    ],
    [swap(r"\[(\d+)\]", r"\1"), swap(r"\[(\d+)\]", r"the build of \1")],
    [swap(" takes ", word) for word in (" captures ", " -> ", " → ", " took ")],
    [swap(r"\+", " and "), swap(r"\+", " & ")],
    [
        swap(CARD, lambda m: f"{RANKS.get(m[1], m[1])} of {SUITS[m[2]]}"),
        swap(CARD, lambda m: m[1] + SYMBOLS[m[2]]),
    ],
    [swap("^Bjørn:", "Bjorn:")],
    [swap(MOVE, "7) "), swap(MOVE, "12. ")],
    # A name may hold brackets, and a Players line keeps its full stop.
    [swap(r"^((?!Players|.* vs ).+)$", r"\1 (quickly)"), swap(r"^((?!Players).+)$", r"\1.")],
    [swap(": ", " "), swap(": ", " – "), swap(": ", " - "), as_cells(";"), as_cells("\t"), quoted],
    [swap(r"^(?=[^\t])", mark) for mark in ("• ", "- ", "19:03 ", "[12.03.2026, 19:02:11] Gro: ")]
    + [swap("^(?=.)", "3/12/26, 7:02\u202fPM - Gro Lie: ")],
    [swap("^", "> "), swap("^", ">> ")],
]


def retyped(text, random):
    """Each step has one habit or none for the record, and the typist keeps to it or not."""
    habits = [random.choice(step) for step in STEPS if random.random() < 0.45]
    often = random.choice([1, 1, 0.5])
    lines = []
    for line in text.splitlines():
        line = line or random.choice(["", "", "---", "Hand 2"])
        for habit in habits:
            line = habit(line) if random.random() < often else line
        lines.append(line)
    if random.random() < 0.3:
        lines = ["Hi, here is our game", "", *lines, "", "Regards, Anna", "Sent from my phone"]
    return "\n".join(lines) + "\n"
