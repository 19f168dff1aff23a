"""Fuzzes with atheris (pip install atheris). It is not part of the test run.

    python tests/fuzz.py text|typed|json|referee FOLDER -max_total_time=600

`text` and `json` mutate bytes. `referee` mutates whole lines and words, so that most inputs get
past the reader, and `typed` starts from records as people type them. FOLDER keeps the corpus.
"""

import sys
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["casino_notation", "referee"]):
    from support.invariants import check_record
    from support.mutations import damaged_json, damaged_text, damaged_typing, seeds

TEXTS = seeds()


def mutate(data, max_size, seed):
    random = Random(seed)
    if TARGET == "referee" or (TARGET == "text" and random.random() < 0.2):
        return damaged_text(data.decode("utf-8", "surrogateescape"), random)[:max_size]
    if TARGET == "typed" and random.random() < 0.5:
        return damaged_typing(random.choice(TEXTS), random)[:max_size]
    if TARGET == "json" and random.random() < 0.5:
        return damaged_json(random.choice(TEXTS), random)[:max_size]
    return atheris.Mutate(data, max_size)


if __name__ == "__main__":
    TARGET, folder = sys.argv.pop(1), Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for number, text in enumerate(TEXTS):
        data = damaged_json(text, Random(number)) if TARGET == "json" else text.encode()
        (folder / f"seed{number}").write_bytes(data)
    atheris.Setup(sys.argv, check_record, custom_mutator=mutate)
    atheris.Fuzz()
