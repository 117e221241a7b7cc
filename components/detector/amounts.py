"""Finds the numbers in an utterance, in digits or in words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from text_to_num import alpha2digit

from felicity.components.detector.units import MAGNITUDES, UNITS

_CARDINALS = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|"
    "(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|billion"
)
ORDINALS = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|"
    "(?:thir|four|fif|six|seven|eigh|nine)teenth|twentieth|thirtieth"
)
SPELT = rf"(?:{_CARDINALS})(?:(?:[ -]|(?:(?<=red)|(?<=and))[ ]and[ ]|[ ]point[ ])(?:{_CARDINALS}))*\b"
_IDIOMS = {"free": 0, "single": 1, "a couple of": 2, "couple": 2, "double": 2, "a dozen": 12, "half": 0.5}
_ENDS = {"last": -1, "final": -1, "latter": -1, "bottom": -1, "former": 1, "top": 1, "middle": 2, "other": 2}
_MEASURES = "|".join(sorted((re.escape(u) for u in (*UNITS, *MAGNITUDES) if len(u) > 3), key=len, reverse=True))
_ORDINAL = re.compile(rf"\b(?:\d{{1,3}}(?:st|nd|rd|th)|{ORDINALS}|{'|'.join(_ENDS)})\b", re.I)
_AMOUNT = re.compile(
    rf"""(?P<minus>(?<![\w.])-|\bminus\ |\bnegative\ )?(?P<sign>[$£€¥]\ ?)?
    (?:(?<![\w.:])(?P<digits>\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?|\d{{1,15}}(?:[.,]\d+)?|\.\d+)(?![:\d])
      |\b(?P<spelt>{SPELT})
      |\b(?P<idiom>{"|".join(_IDIOMS).replace(" ", "[ ]")})\b(?:\ an?\b)?
      |\ban?(?=\ (?:{_MEASURES})\b))
    (?P<half>\ and\ a\ half)?
    (?:\ ?(?P<magnitude>thousand|million|billion|grand|(?<=\d)[km](?=\ (?:{_MEASURES})\b))\b)?
    (?=[ -]?(?:degrees?\ )?(?P<unit>[$£€%]|°?[^\W\d_]+)(?P<later_half>\ and\ a\ half)?|)""",
    re.I | re.X,
)


@dataclass(frozen=True, slots=True)
class Amount:
    start: int
    end: int
    number: float
    unit: str = ""  # the currency sign, or whatever word follows
    ordinal: bool = False  # then -1 is the last


def read_spelt(text: str) -> str:
    """Number words as digits."""
    text = re.sub(r"^(?=hundred|thousand|million|billion)", "one ", text.casefold())
    return str(alpha2digit(text, "en", threshold=0))


def _number(found: re.Match[str]) -> float:
    if digits := found["digits"]:
        return float(re.sub(r",(?=\d{3}\b)", "", digits).replace(",", "."))
    if found["spelt"]:
        return float(read_spelt(found["spelt"]).split()[0].strip("-")) if found["spelt"].isascii() else 0
    return _IDIOMS.get((found["idiom"] or "").casefold(), 1)


def _cardinals(text: str) -> Iterator[Amount]:
    for found in _AMOUNT.finditer(text):
        try:
            number = _number(found) + 0.5 * bool(found["half"] or found["later_half"])
        except ValueError:  # number words that make no number
            continue
        number *= MAGNITUDES.get((found["magnitude"] or "").casefold(), 1) * (-1 if found["minus"] else 1)
        word = (found["unit"] or "").casefold()
        unit = word if word in MAGNITUDES or not found["sign"] else found["sign"].strip()
        end = found.end("unit") if word in UNITS or word in MAGNITUDES else found.end()
        yield Amount(found.start(), end, number, unit)


def find_amounts(text: str) -> list[Amount]:
    amounts: list[Amount] = []
    for amount in _cardinals(text):
        last = amounts[-1] if amounts else None
        if (
            last
            and last.unit[:1] == "h"
            and amount.unit[:3] == "min"
            and text[last.end : amount.start] in (" ", " and ")
        ):
            amounts[-1] = Amount(last.start, amount.end, last.number * 60 + amount.number, "minutes")
        elif last and amount.unit in ("and", "") and text[amount.start : amount.end].casefold() == "half":
            continue
        else:
            amounts.append(amount)
    for found in _ORDINAL.finditer(text):
        word = found[0].casefold()
        if number := _ENDS.get(word) or int(re.sub(r"\D", "", read_spelt(word)) or 0):
            amounts.append(Amount(*found.span(), number, ordinal=True))
    return amounts
