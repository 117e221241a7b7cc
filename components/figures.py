"""Writes numbers, times and periods that come from a computation or from the user, rather than from a cell."""

from datetime import date
from math import floor, log10

from felicity.kb.schema import Column, Kind

CURRENCY_SIGNS = ("$", "£", "€", "¥")


def with_unit(digits: str, unit: str | None) -> str:
    if unit in CURRENCY_SIGNS:
        return f"{unit}{digits}"
    return f"{digits}{'' if unit == '%' else ' '}{unit}" if unit else digits


def rounded(number: float) -> float:
    """To two decimals, or to three significant digits if that is finer."""
    return round(number, max(2, 2 - floor(log10(abs(number))))) if number else 0.0


def write_number(number: float, unit: str | None = None) -> str:
    separator = "," if abs(number) >= 10_000 or unit in CURRENCY_SIGNS else ""  # years have none
    digits = f"{number:{separator}.{max(0, 12 - len(str(int(number))))}f}"
    if "." in digits:
        digits = digits.rstrip("0").removesuffix(".")
    if unit in CURRENCY_SIGNS and digits[-2:-1] == ".":
        digits += "0"
    return with_unit(digits, unit)


def write_time(minutes: float) -> str:
    return "{:02}:{:02}".format(*divmod(round(minutes), 60))


def write_day(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def write_period(first: date, until: date) -> str:
    last = date.fromordinal(until.toordinal() - 1)
    if first.day == until.day == 1 and first.month == until.month == 1:
        return str(first.year) if first.year == last.year else f"{first.year} to {last.year}"
    if first.day == until.day == 1 and (first.year, first.month) == (last.year, last.month):
        return f"{first:%B} {first.year}"
    return write_day(first) if first == last else f"{write_day(first)} to {write_day(last)}"


def write_figure(number: float, column: Column) -> str:
    if column.kind is Kind.TIME:
        return write_time(number)
    if column.kind is Kind.DATE:
        return write_day(date.fromordinal(int(number)))
    return write_number(number, column.unit)
