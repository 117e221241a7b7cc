"""Turn a header into the words that a sentence would use."""

import re
from functools import lru_cache

_BRACKETED = re.compile(r"(.+?)\s*[(\[]\s*(?:in )?([^()\[\]]{1,16})[)\]]")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=\b[a-z])(?=[A-Z][a-z])")
_TOKEN = re.compile(r"[^\W_]+(?:['’&/][^\W_]+)*|[%#$£€]")
_ACRONYM = re.compile(r"id|sku|url|isbn|ean|upc|gpa|gdp|vin|vat|abv|cpu|gpu|ram|ssd|usb|gps|tv|iata|icao|iso|uuid|ip")
_UNITS = {
    **{unit: unit for unit in re.findall(r"\S+", "mg g kg lb lbs oz mm cm m km ft ml kcal mph sqft sqm % $ £ €")},
    **{unit.lower(): unit for unit in ("USD", "EUR", "GBP", "CHF", "JPY", "L", "MB", "GB", "TB", "kW", "kWh", "mAh")},
    **{"min": "minutes", "mins": "minutes", "minutes": "minutes", "hrs": "hours", "yrs": "years", "pct": "%"},
}
_RUN_TOGETHER = re.compile(
    r"(price|first|last|full|start|end|unit|list|sale|due|birth|release|product|item|order|customer|company|job|phone)"
    r"(range|name|date|time|year|price|type|title|number|code|id)"
)


@lru_cache(maxsize=1 << 12)
def header_words(header: str) -> tuple[str, ...]:
    """The words of `leaveAt`, `year_release` or `pricerange`, in lower case except acronyms."""
    found: list[str] = []
    for token in _TOKEN.findall(_CAMEL_HUMP.sub(" ", header)):
        word = token.lower()
        if halves := _RUN_TOGETHER.fullmatch(word):
            found += header_words(" ".join(halves.groups()))
        elif _ACRONYM.fullmatch(word):
            found.append(word.upper())
        else:
            found.append(token if token[1:] != word[1:] and len(token) <= 4 and not header.isupper() else word)
    return tuple(found)


def label(header: str) -> str:
    text = " ".join(header_words(header))
    return re.sub(r"^(?:no|num|#) of |^num ", "number of ", text) or header


def split_unit(header: str) -> tuple[str, str | None]:
    """The label and the unit of a column of numbers: `Weight (kg)` and `weight_kg` are "weight" in "kg"."""
    if bracketed := _BRACKETED.fullmatch(header):
        is_unit = not re.search(r"\d\d|\d-\d|out of", bracketed[2])  # "(2020)" and "(1-5)" are part of the label
        return (label(bracketed[1]), bracketed[2].strip()) if is_unit else (label(header), None)
    *rest, last = label(header).split(" ")
    # In "price min", "cost per kg" and "within 30 km", the last word is not the cells' unit.
    bound = last == "min" and not re.search(r"time|duration|length|wait|delay|prep|cook", header, re.IGNORECASE)
    if not rest or bound or last.lower() not in _UNITS or rest[-1] == "per" or rest[-1].isdigit():
        return label(header), None
    return " ".join(rest).removesuffix(" in"), _UNITS[last.lower()]
