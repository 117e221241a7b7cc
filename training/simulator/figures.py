"""Numbers, times and dates as users type them."""

from datetime import date
from functools import cache
from math import floor, log10
from random import Random

import inflect

from felicity.kb.schema import Kind
from felicity.training.simulator.markup import choose
from felicity.training.simulator.scene import Topic

ENGLISH = inflect.engine()

_RELATIVE_DAYS = (
    "(today|tomorrow|yesterday|(2|three|six) (days|weeks|months|years) ago|"
    "(this|next|last) (week|month|year)|(|next |this )(monday|friday|saturday))"
)


@cache
def spell(number: int | str) -> str:
    return str(ENGLISH.number_to_words(str(number))).replace(",", "")


def _amount(topic: Topic, exact: bool, rng: Random) -> str:
    number = rng.choice(topic.numbers)
    if topic.sketch.years:
        if rng.random() < 0.04:
            return choose("((two|5|ten) years (ago|back)|(last|this) year)", rng)
        if exact and rng.random() < 0.25:
            return f"{int(number) // 10 % (10 if number > 1930 and rng.random() < 0.6 else 1000)}0s"
        return str(int(number))
    if number and not exact and rng.random() < 0.85:
        number = round(number * rng.choice((1, 1, 1, 1, 0.5, 1.5)), rng.choice((0, 0, 1)) - floor(log10(abs(number))))
        number = round(number, topic.sketch.decimals)
    if number != int(number):
        return f"{number:.6f}".rstrip("0")
    whole = int(number)
    if whole >= 1_000_000 and whole % 100_000 == 0 and rng.random() < 0.85:
        size, names = (1e9, (" billion", "bn")) if whole >= 1e9 else (1e6, (" million", " million", "m", " mil"))
        return f"{whole / size:g}{rng.choice(names)}"
    if whole >= 1000 and whole % 100 == 0 and rng.random() < 0.25:
        return f"{whole / 1000:g}{rng.choice(('k', 'k', ' thousand'))}"
    if whole >= 0 and (whole < 100 or whole % 100 == 0) and rng.random() < (0.3 if whole < 11 else 0.1):
        return spell(whole).replace("-", rng.choice(" -"))
    return f"{whole:,}" if rng.random() < 0.35 else str(whole)


def _time(topic: Topic, rng: Random) -> str:
    hour, minute = divmod(int(rng.choice(topic.numbers)), 60)
    twelve, half = (hour - 1) % 12 + 1, "pm" if hour >= 12 else "am"
    part = "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
    shapes = (
        f"{hour:02}:{minute:02}|{hour:02}:00|{hour}:{minute:02}|{twelve}(| ){half}|{twelve}{half}|{twelve}",
        f"{twelve}(:|.){minute:02}(| ){half}|({twelve}|{spell(twelve)}) (o'clock|in the {part}|{half})",
        f"{hour:02}:{minute:02}|{twelve}:30|{twelve}{half}|{twelve} {half}|(noon|midday|midnight|lunchtime)",
        f"(half past|quarter past|quarter to) ({twelve}|{spell(twelve)})|{spell(twelve)}|{hour}",
    )
    return choose(f"({rng.choices(shapes, (5, 3, 3, 1))[0]})", rng)


def _date(topic: Topic, rng: Random) -> str:
    day = date.fromordinal(int(rng.choice(topic.numbers)))
    month, nth = f"({day:%B}|{day:%B}|{day:%b})", f"({day.day}|{ENGLISH.ordinal(str(day.day))})"
    shapes = (str(day.year), f"{month} {day.year}", month, f"({nth} (of |){month}|{month} {nth})(| {day.year})")
    return choose(rng.choices((*shapes, day.isoformat(), _RELATIVE_DAYS), (4, 3, 2, 4, 1, 2))[0], rng)


def say_figure(topic: Topic, exact: bool, rng: Random) -> str:
    if topic.kind is Kind.NUMBER:
        return _amount(topic, exact, rng)
    return _time(topic, rng) if topic.kind is Kind.TIME else _date(topic, rng)
