"""Fuzzes the readers of tables and rosters with atheris. It is not part of the test run.

    python tests/fuzz_tables.py csv|xlsx|roster FOLDER -max_total_time=600

`xlsx` mutates the XML of a sheet, and reads the workbook both as results and as a roster.
"""

import sys
import zipfile
from io import BytesIO
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["casino_notation", "referee"]):
    from support.spreadsheets import (
        SEEDS,
        check_roster,
        check_table,
        damaged_table,
        repacked,
        workbook,
    )

SHEET = "xl/worksheets/sheet1.xml"


def mutate(data, max_size, seed):
    random = Random(seed)
    if TARGET == "xlsx" or random.random() < 0.4:
        return atheris.Mutate(data, max_size)
    text = damaged_table(data.decode("utf-8", "surrogateescape"), random)
    return text.encode("utf-8", "surrogateescape")[:max_size]


def check_sheet(xml):
    data = repacked(BOOKS[0], lambda name, part: xml if name == SHEET else part)
    check_table(data)
    check_roster(data)


if __name__ == "__main__":
    TARGET, folder = sys.argv.pop(1), Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    BOOKS = [workbook(("Sheet", text + "=A1"), merged=["A3:A4"]) for text in SEEDS]
    for number, (text, book) in enumerate(zip(SEEDS, BOOKS, strict=True)):
        data = zipfile.ZipFile(BytesIO(book)).read(SHEET) if TARGET == "xlsx" else text.encode()
        (folder / f"seed{number}").write_bytes(data)
    check = {"csv": check_table, "xlsx": check_sheet, "roster": check_roster}[TARGET]
    atheris.Setup(sys.argv, check, custom_mutator=mutate)
    atheris.Fuzz()
