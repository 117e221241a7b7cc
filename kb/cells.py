"""Read one cell as an amount, a flag, a time or a date. Each function returns None for a cell that is not one."""

import re
from datetime import date, datetime
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from dateutil import parser as date_parser

DecimalMark: TypeAlias = Literal[".", ","]
DateOrder: TypeAlias = Literal["dmy", "mdy"]

FLAGS = {
    **dict.fromkeys(("yes", "y", "true", "t", "1", "✓", "✔"), 1.0),
    **dict.fromkeys(("no", "n", "false", "f", "0", "✗", "✘"), 0.0),
}

_CURRENCY = r"[A-Z]{0,2}[$£€¥₹₩₽₺₪฿]|USD|EUR|GBP|JPY|CHF|CAD|AUD|INR|CNY|SEK|NOK|DKK"
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?)(?:(?P<currency>{_CURRENCY}) ?(?P<late_sign>-?))?"
    r"(?P<digits>\d(?:[\d.,' ]*\d)?|[.,]\d+)(?P<exponent>[eE][-+]?\d\d?)?(?P<last_sign>-$)?"
    r" ?(?P<unit>[^\d\s.,:;()+-][^\d\s,;()]{0,11}(?: [a-z]{1,8})?)?"
)
_PLAIN = re.compile(r"([$£€])?(\d{1,15}(?:\.\d{1,15})?)")
_DIGITS = {
    mark: re.compile(rf"(\d*|[1-9]\d{{0,2}}(?:[{group}' ]\d{{2,3}})*[{group}' ]\d{{3}})(?:[{mark}](\d+))?")
    for mark, group in (".,", ",.")
}
_TYPOGRAPHY = str.maketrans("−–’\u00a0\u202f\u2009", "--'   ") | {
    0xFEE0 + n: n for n in range(33, 127)
}  # and full-width forms
_HOURS_AND_MINUTES = re.compile(r"(\d{1,4}) ?h(?:ours?|rs?)? ?(\d\d?) ?(?:m|mins?|minutes?)?")
_MAGNITUDES = {"thousand": 1e3, "million": 1e6, "billion": 1e9}
_MONEY_MAGNITUDES = {**_MAGNITUDES, "k": 1e3, "m": 1e6, "b": 1e9, "bn": 1e9}  # without a currency, "5 m" is metres
_MEASURES: tuple[dict[str, float], ...] = (
    {"sec": 1, "second": 1, "min": 60, "minute": 60, "h": 3600, "hr": 3600, "hour": 3600, "day": 86400, "week": 604800},
    {"month": 1, "yr": 12, "year": 12},
    {"mg": 1, "g": 1e3, "kg": 1e6},
    {"oz": 1, "lb": 16},
    {"mm": 1, "cm": 10, "m": 1e3, "km": 1e6},
    {"ml": 1, "cl": 10, "l": 1e3},
    {"kb": 1, "mb": 1e3, "gb": 1e6, "tb": 1e9},
)

_TIME = re.compile(r"(\d\d?)(?::([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?)? ?(?:([ap])\.?m\.?)?", re.IGNORECASE)
_DATE_AND_TIME = re.compile(r"(.+?),?(?:T| at | )(\d\d?:\d\d[\d:.]*(?: ?[AaPp][Mm])?) ?(?:Z|UTC|[-+]\d\d:?\d\d)?")
_YEAR_FIRST = re.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)")
_SERIAL = re.compile(r"[1-6]\d{4}(?:\.\d+)?")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_SPELT_DATE = re.compile(
    rf"(?:[a-z]+,? )?(?:{_DAY}[- ](?:of )?{_MONTH}|{_MONTH} {_DAY}),?[- ](?:\d{{4}}|\d\d)|{_MONTH} \d{{4}}",
    re.IGNORECASE,
)


class Amount(NamedTuple):
    number: float
    unit: str | None = None

    def convert(self, unit: str | None) -> float | None:
        """The number in `unit`, or None if the units measure different things. A bare number fits any unit."""
        if self.unit is None or unit is None or self.unit == unit:
            return self.number
        mine, theirs = self.unit.lower().rstrip("s."), unit.lower().rstrip("s.")
        if mine == theirs:
            return self.number
        sizes = next((sizes for sizes in _MEASURES if mine in sizes and theirs in sizes), None)
        return self.number * sizes[mine] / sizes[theirs] if sizes else None


@lru_cache(maxsize=1 << 14)
def parse_amount(cell: str, decimal: DecimalMark = ".") -> Amount | None:
    """Reads "-1,200.5", "$1.5k", "(£40)", "12%", "51 minutes" and "1h 30m"."""
    if decimal == "." and (plain := _PLAIN.fullmatch(cell)):  # most cells, read sooner
        return Amount(float(plain[2]), plain[1])
    cell = cell if cell.isascii() else cell.translate(_TYPOGRAPHY)
    in_brackets = cell.startswith("(") and cell.endswith(")")  # an accountant's minus
    found = _AMOUNT.fullmatch(cell[1:-1] if in_brackets else cell)
    if not found:
        span = _HOURS_AND_MINUTES.fullmatch(cell)
        return Amount(int(span[1]) * 60.0 + int(span[2]), "min") if span else None
    digits = _DIGITS[decimal].fullmatch(found["digits"])
    if not digits or len(digits[0]) > 40:
        return None
    unit, currency = found["unit"], found["currency"]
    magnitude = (_MONEY_MAGNITUDES if currency else _MAGNITUDES).get((unit or "").lower())
    number = float(f"{''.join(filter(str.isdecimal, digits[1]))}.{digits[2] or 0}{found['exponent'] or ''}")
    if magnitude:
        number, unit = round(number * magnitude, 6), None
    negative = in_brackets or "-" in (found["sign"], found["late_sign"], found["last_sign"])
    return Amount(0.0 - number if negative else number, currency or unit)


def parse_flag(cell: str) -> float | None:
    return FLAGS.get(cell.lower())


def parse_time(cell: str) -> float | None:
    """Minutes after midnight. Timetables run past it, so "24:08" is 1448."""
    found = _TIME.fullmatch(cell)
    if not found or not (found[2] or found[4]):
        return None
    hour = int(found[1])
    if hour > (12 if found[4] else 47):
        return None
    if found[4]:
        hour = hour % 12 + (12 if found[4] in "pP" else 0)
    return hour * 60 + int(found[2] or 0) + float(found[3] or 0) / 60


@lru_cache(maxsize=1 << 14)
def parse_date(cell: str, order: DateOrder = "dmy") -> float | None:
    """`date.toordinal()` plus the fraction of the day, on the cell's own clock. `order` settles only "03/04/2024"."""
    timed = _DATE_AND_TIME.fullmatch(cell)
    minutes = parse_time(timed[2]) if timed else 0.0
    try:
        day = _calendar_day(timed[1] if timed else cell, order)
    except ValueError:
        return None
    return None if day is None or minutes is None else day.toordinal() + minutes / 1440


def parse_serial(cell: str) -> float | None:
    """A spreadsheet's count of days, which is what a date exports as once it has lost its format."""
    return date(1899, 12, 30).toordinal() + float(cell) if _SERIAL.fullmatch(cell) else None


def _calendar_day(text: str, order: DateOrder) -> date | None:
    if found := _YEAR_FIRST.fullmatch(text):
        return date(int(found[1]), int(found[3]), int(found[4]))
    if found := _YEAR_LAST.fullmatch(text):
        first, mark, second, year = found.groups()
        if mark == "." and len(year) == 2 and len(text) < 8:  # a version, such as 1.2.10
            return None
        day, month = (first, second) if order == "dmy" or mark == "." else (second, first)
        return date(int(year) if len(year) == 4 else datetime.strptime(year, "%y").year, int(month), int(day))
    if _SPELT_DATE.fullmatch(text):
        return date_parser.parse(text, default=datetime(2000, 1, 1), dayfirst=True).date()
    return None
