"""Finds times of day and dates in an utterance."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import pairwise

from dateutil import parser
from dateutil.relativedelta import relativedelta

from felicity.components.detector.amounts import ORDINALS, SPELT, read_spelt

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY_PARTS = {"morning": (5, 12), "afternoon": (12, 18), "evening": (18, 24), "tonight": (18, 24), "night": (20, 24)}
_NAMED_TIMES = {"noon": 720, "midday": 720, "lunchtime": 720, "midnight": 1440}
_OFFSETS = {"half past": 30, "half": 30, "quarter past": 15, "quarter to": -15}
_DECADES = ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties")
_NEAR_DAYS = {"day after tomorrow": 2, "tomorrow": 1, "tmrw": 1, "today": 0, "tonight": 0, "yesterday": -1}
_LENGTHS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
_STEPS = {"last": -1, "past": -1, "this": 0, "next": 1}

_HOURS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_CLOCK = re.compile(
    rf"""(?<![\w.:$£€])(?<!\d,)(?:(?P<early_part>morning|afternoon|evening|night)\ )?
    (?:(?P<offset>half\ past|half|quarter\ past|quarter\ to)\ )?
    (?P<hour>[012]?\d|{_HOURS})(?:[:.h]?(?P<minute>[0-5]\d)|\ (?P<spoken>fifteen|thirty|forty[ -]five))?
    (?:\ ?o['’" ]?clock)?
    (?:\ ?(?P<half>[ap])\.?m\b|\ (?:in\ the\ |at\ |this\ |to)?(?P<part>morning|afternoon|evening|night))?
    (?![\w:]|[.,]\d)""",
    re.I | re.X,
)
_TIME_WORD = re.compile(rf"\b({'|'.join((*_DAY_PARTS, *_NAMED_TIMES))})s?\b", re.I)
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|"
    r"nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = rf"(?:[0-3]?\d(?:st|nd|rd|th)?|(?:twenty[ -]|thirty[ -])?(?:{ORDINALS}))\b"
_YEAR = r"(?:1\d|20)\d\d\b"
_DATE = re.compile(
    rf"""\b(?:(?P<day>\d{{4}}-\d\d?-\d\d?|\d\d?[/.]\d\d?[/.]{_YEAR}
        |(?:{_DAY}\ (?:of\ )?{_MONTH}|{_MONTH}\ (?:the\ )?{_DAY})(?:,?\ {_YEAR})?
        |[0-3]?\d(?:st|nd|rd|th)\b(?!\ century)(?:\ of\ this\ month)?)
    |(?P<month>{_MONTH}(?:,?\ (?:of\ )?{_YEAR})?)
    |(?P<decade>(?:1\d|20)?\d0['’]?s|{"|".join(_DECADES)})
    |(?P<century>(?:\d\d(?:st|nd|rd|th)|(?:twenty[ -])?(?:{ORDINALS}))[ -]century)
    |(?P<year>{_YEAR})
    |(?P<ago>\d{{1,3}}|an?|{SPELT})\ (?P<span>day|week|month|year)s?\ (?P<way>ago|back|from\ (?:now|today))
    |(?P<near>{"|".join(_NEAR_DAYS).replace(" ", "[ ]")})
    |(?:(?P<which>last|this|next)\ )?(?P<weekday>{"|".join(WEEKDAYS)}|weekend|weekday)s?(?P<week>\ (?:this|next)\ week)?
    |(?P<step>last|past|this|next)\ (?:(?P<count>\d{{1,3}}|{SPELT})\ )?
        (?P<period>day|week|month|year)s?)\b""",
    re.I | re.X,
)


@dataclass(frozen=True, slots=True)
class Time:
    start: int
    end: int
    minutes: int
    until: int | None = None  # "the morning"
    certain: bool = True  # false if it may be twelve hours later, or no time at all


@dataclass(frozen=True, slots=True)
class Period:
    start: int
    end: int
    first: date
    until: date  # the day after the last
    yearless: bool = False  # the user gave no year, so the column's dates may suggest one
    weekdays: tuple[str, ...] = ()  # what it means for a column of weekdays


def _clock(found: re.Match[str]) -> Time | None:
    hour, minute = int(read_spelt(found["hour"])), int(found["minute"] or read_spelt(found["spoken"] or "zero"))
    half = (found["half"] or found["part"] or found["early_part"] or "").casefold()
    if hour > 24:
        return None
    minutes = hour * 60 + minute + _OFFSETS.get((found["offset"] or "").casefold(), 0)
    if half and hour <= 12:
        minutes = minutes % 720 + (0 if half in ("a", "morning") else 720)
    return Time(*found.span(), minutes, certain=bool(half) or (":" in found[0] and len(found["hour"]) == 2))


def find_times(text: str) -> list[Time]:
    times = [time for found in _CLOCK.finditer(text) if found[0].isascii() and (time := _clock(found))]
    for place, (time, later) in enumerate(pairwise(times)):
        # "between 2 and 4pm"
        if not time.certain and later.start - time.end <= 5 and time.minutes + 720 < later.minutes:
            times[place] = Time(time.start, time.end, time.minutes + 720)
    for found in _TIME_WORD.finditer(text):
        word = found[1].casefold()
        if word in _NAMED_TIMES:
            times.append(Time(*found.span(), _NAMED_TIMES[word]))
        elif word in _DAY_PARTS:
            first, until = _DAY_PARTS[word]
            times.append(Time(*found.span(), 60 * first, 60 * until))
    return times


def _years(found: re.Match[str], today: date) -> tuple[int, int]:
    word = found[0].casefold()
    number = 20 + 10 * _DECADES.index(word) if word in _DECADES else int(re.sub(r"\D", "", read_spelt(word)))
    if found["century"]:
        return (number - 1) * 100, 100
    if found["year"]:
        return number, 1
    if number < 100:
        return number + (2000 if number + 2000 <= today.year else 1900), 10
    return number, 100 if number % 100 == 0 and number < 2000 else 10


def _weekday(found: re.Match[str], today: date) -> Period:
    word, which = found["weekday"].casefold(), (found["which"] or found["week"] or "").casefold()
    days = {"weekend": WEEKDAYS[5:], "weekday": WEEKDAYS[:5]}.get(word, (word,))
    ahead = WEEKDAYS.index(days[0]) - today.weekday()
    if "next" in which:
        ahead += 7
    elif "last" in which:
        ahead = ahead % 7 - 7
    elif WEEKDAYS[today.weekday()] not in days:
        ahead %= 7
    first = today + timedelta(ahead)
    return Period(*found.span(), first, first + timedelta(len(days)), weekdays=days)


def _relative(found: re.Match[str], today: date) -> Period:
    step, period = _STEPS[found["step"].casefold()], found["period"].casefold()
    if found["count"] or found["step"].casefold() == "past":
        first, last = sorted((today, today + _LENGTHS[period] * int(read_spelt(found["count"] or "one")) * (step or 1)))
        return Period(*found.span(), first, last + timedelta(1))
    return _calendar_period(found, today, period, step)


def _calendar_period(found: re.Match[str], today: date, period: str, step: int) -> Period:
    """The whole day, week, month or year that is `step` of them from today's."""
    length = _LENGTHS[period]
    openings = {"day": today, "week": today - timedelta(today.weekday()), "month": today.replace(day=1)}
    first = openings.get(period, today.replace(month=1, day=1)) + length * step
    return Period(*found.span(), first, first + length)


def _period(found: re.Match[str], today: date) -> Period:
    if found["day"] or found["month"]:
        written = read_spelt(found[0]).replace("of this month", "").replace("the ", "")
        first = parser.parse(written, default=datetime(today.year, today.month, 1)).date()
        until = first + (relativedelta(days=1) if found["day"] else relativedelta(months=1))
        return Period(*found.span(), first, until, yearless=not re.search(r"\d{4}", written))
    if found["near"]:
        first = today + timedelta(_NEAR_DAYS[found[0].casefold()])
        return Period(*found.span(), first, first + timedelta(1), weekdays=(WEEKDAYS[first.weekday()],))
    if found["weekday"]:
        return _weekday(found, today)
    if found["ago"]:
        count = int(read_spelt(re.sub("(?i)^an?$", "one", found["ago"])))
        return _calendar_period(found, today, found["span"].casefold(), count if " " in found["way"] else -count)
    if found["period"]:
        return _relative(found, today)
    year, count = _years(found, today)
    return Period(*found.span(), date(year, 1, 1), date(year + count, 1, 1))


def find_periods(text: str, today: date) -> Iterator[Period]:
    for found in _DATE.finditer(text):
        with suppress(ValueError, KeyError, OverflowError):  # no such day
            yield _period(found, today)
