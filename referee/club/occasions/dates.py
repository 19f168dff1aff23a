"""Reads a date in any usual spelling, with the day before the month unless that cannot be."""

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from casino_notation.text.names import name_key

#: In English, Norwegian, Swedish, Danish and Finnish. Three letters or more stand for a name.
_MONTHS = (
    "january januari tammikuuta tammikuun tammikuussa",
    "february februari helmikuuta helmikuun helmikuussa",
    "march mars marts maaliskuuta maaliskuun maaliskuussa",
    "april huhtikuuta huhtikuun huhtikuussa",
    "may mai maj toukokuuta toukokuun toukokuussa",
    "june juni kesäkuuta kesäkuun kesäkuussa kesakuuta",
    "july juli heinäkuuta heinäkuun heinäkuussa heinakuuta",
    "august augusti elokuuta elokuun elokuussa",
    "september syyskuuta syyskuun syyskuussa",
    "october oktober lokakuuta lokakuun lokakuussa",
    "november marraskuuta marraskuun marraskuussa",
    "december desember joulukuuta joulukuun joulukuussa",
)
_TIME = re.compile(
    r"(\b(kl|klo|at)\b\.?\s*\d\d?([.:]\d\d)?|(?<!\d)\d\d?:\d\d|(?<=\d{4}),? \d\d?\.\d\d$).*"
)
#: With two digits for the year, these tell 26-10-03 from 03-10-26.
_LIKELY_YEARS = range(2020, 2040)


class Day(NamedTuple):
    """A part that is not given is 0."""

    year: int
    month: int
    day: int

    def as_date(self) -> date | None:
        """The day in the calendar, with stand-ins for the parts that are not given."""
        with suppress(ValueError):
            return date(self.year or 2000, self.month or 1, self.day or 1)
        return None


def _month(word: str) -> int:
    months = enumerate(_MONTHS, 1)
    return next((n for n, names in months if f" {word}" in f" {names}"), 0)


def _year(digits: str) -> int:
    return int(digits) + 2000 * (len(digits) <= 2 and int(digits) > 0)


def _readings(numbers: list[str], month: int, has_dots: bool) -> list[Day]:
    """What the numbers may mean, the likeliest first."""
    match numbers:
        case [year] if len(year) == 4:
            return [Day(int(year), month, 0)]
        case [day] if month and len(day) < 3:
            return [Day(0, month, int(day))]
        case [year, other] if len(year) == 4:
            return [Day(int(year), month, int(other)) if month else Day(int(year), int(other), 0)]
        case [other, year] if len(year) == 4:
            return _readings([year, other], month, has_dots)
        case [day, year] if month:
            return [Day(_year(year), month, int(day))]
        case [one, two]:
            return [Day(0, int(two), int(one)), Day(0, int(one), int(two))]
        case [run] if len(run) == 8:
            return [
                *_readings([run[:4], run[4:6], run[6:]], 0, False) * (run[:2] in ("19", "20")),
                Day(int(run[4:]), int(run[2:4]), int(run[:2])),
            ]
        case [run] if len(run) == 6:
            return _readings([run[:2], run[2:4], run[4:]], 0, False)
        case [one, two, three] if not month:
            year_first = Day(_year(one), int(two), int(three))
            if len(one) == 4:
                return [year_first]
            day_first = Day(_year(three), int(two), int(one))
            is_swedish = len(three) == 2 and not has_dots and day_first.year not in _LIKELY_YEARS
            if is_swedish and year_first.year in _LIKELY_YEARS:
                return [year_first]
            return [day_first, Day(_year(three), int(one), int(two))]
    return []


@lru_cache(maxsize=256)
def read_date(text: str) -> Day | None:
    """The day that a text names, or None. A weekday and a time of day are passed over."""
    text = _TIME.sub("", name_key(text[:100])).replace("??", "00")
    numbers = re.findall("[0-9]+", text)
    if any(len(number) > (4 if numbers[1:] else 8) for number in numbers):
        return None
    month = next(filter(None, map(_month, re.findall(r"[^\W\d_]{3,}", text))), 0)
    readings = _readings(numbers, month, "." in text)
    return next((day for day in readings if day.day < 32 and day.as_date()), None)
