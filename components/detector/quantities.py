"""Reads an amount, time or date as a term for a column."""

from datetime import date
from typing import TypeAlias

from dateutil.relativedelta import relativedelta

from felicity.components.detector.amounts import Amount, find_amounts
from felicity.components.detector.moments import Period, Time, find_periods, find_times
from felicity.components.detector.units import MAGNITUDES, convert
from felicity.components.figures import write_number, write_period, write_time
from felicity.components.messages import Match, Term
from felicity.kb.schema import Column, Kind, Spread

Quantity: TypeAlias = Amount | Time | Period


def find_quantities(text: str, today: date) -> list[Quantity]:
    """Every reading, longest first. They overlap: "9" is both an amount and a time."""
    found: list[Quantity] = [*find_periods(text, today), *find_amounts(text), *find_times(text)]
    return sorted(found, key=lambda quantity: quantity.start - quantity.end)


def holds_years(column: Column, spread: Spread) -> bool:
    in_range = spread.high is not None and 1000 <= spread.high <= 2100 and spread.high.is_integer()
    return column.kind is Kind.NUMBER and column.unit is None and in_range


def _amount(amount: Amount, column: Column, spread: Spread) -> Term:
    number = convert(amount.number, amount.unit, column.unit or "")
    scale = next((size for word, size in MAGNITUDES.items() if len(word) > 6 and word in column.name.casefold()), 1)
    if number >= scale / 10 and number > 10 * (spread.high or 0):  # "5 million", where the cells are in millions
        number /= scale
    return Term(write_number(number, column.unit), Match.NUMBER, number)


def _time(time: Time, spread: Spread) -> Term:
    if time.until is not None:
        return Term(f"{write_time(time.minutes)} to {write_time(time.until)}", Match.NUMBER, time.minutes, time.until)
    too_early = time.minutes < 720 and time.minutes < max(spread.low or 0, 300) - 60
    minutes = time.minutes + 720 * (too_early and not time.certain)
    return Term(write_time(minutes), Match.NUMBER, minutes)


def _period(period: Period, spread: Spread) -> Term:
    first, until = period.first, period.until
    if period.yearless and spread.low is not None and spread.high is not None:
        earliest, latest = (date.fromordinal(int(day)).year for day in (spread.low, spread.high))
        shift = relativedelta(years=min(max(first.year, earliest), latest) - first.year)
        if (first + shift).toordinal() > spread.high and (first + shift).year > earliest:
            shift -= relativedelta(years=1)
        first, until = first + shift, until + shift
    return Term(write_period(first, until), Match.NUMBER, first.toordinal(), until.toordinal())


def as_term(quantity: Quantity, column: Column, spread: Spread) -> Term | None:
    """None if the column holds nothing of that sort."""
    match quantity, column.kind:
        case Amount() as amount, Kind.NUMBER if not (amount.ordinal and amount.number < 0):
            return _amount(amount, column, spread)
        case Time() as time, Kind.TIME:
            return _time(time, spread)
        case Period() as period, Kind.DATE:
            return _period(period, spread)
        case Period(first=first, until=until), Kind.NUMBER if (
            holds_years(column, spread) and (until - first).days > 364
        ):
            last = (until - relativedelta(days=1)).year
            if last == first.year:
                return Term(str(last), Match.NUMBER, last)
            return Term(f"{first.year} to {last}", Match.NUMBER, first.year, last + 1)
    return None
