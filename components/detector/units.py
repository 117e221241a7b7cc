"""Converts an amount from the unit that the user said to the unit of a column."""

from typing import NamedTuple


class Unit(NamedTuple):
    dimension: str
    size: float = 1
    zero: float = 0


_DAY = 1440
_SPELLINGS = {
    "s sec secs second seconds": Unit("time", 1 / 60),
    "min mins minute minutes": Unit("time"),
    "h hr hrs hour hours": Unit("time", 60),
    "day days night nights": Unit("time", _DAY),
    "wk wks week weeks": Unit("time", 7 * _DAY),
    "mo month months": Unit("time", 365 * _DAY / 12),
    "yr yrs year years": Unit("time", 365 * _DAY),
    "mg milligrams": Unit("mass", 0.001),
    "g gram grams": Unit("mass"),
    "kg kgs kilo kilos kilogram kilograms": Unit("mass", 1000),
    "oz ounce ounces": Unit("mass", 28.3495),
    "lb lbs pound pounds": Unit("mass", 453.592),
    "t ton tons tonne tonnes": Unit("mass", 1e6),
    "mm millimetres millimeters": Unit("length", 0.001),
    "cm centimetres centimeters": Unit("length", 0.01),
    "m metre metres meter meters": Unit("length"),
    "km kms kilometre kilometres kilometer kilometers": Unit("length", 1000),
    "inch inches": Unit("length", 0.0254),
    "ft foot feet": Unit("length", 0.3048),
    "mi mile miles": Unit("length", 1609.344),
    "ml millilitres milliliters": Unit("volume", 0.001),
    "l litre litres liter liters": Unit("volume"),
    "gal gallon gallons": Unit("volume", 3.78541),
    "mb megabytes": Unit("data", 0.001),
    "gb gig gigs gigabytes": Unit("data"),
    "tb terabyte terabytes": Unit("data", 1000),
    "k kelvin": Unit("temperature"),
    "c °c celsius": Unit("temperature", 1, 273.15),
    "f °f fahrenheit": Unit("temperature", 5 / 9, 255.372222),
    "$ £ € ¥ usd gbp eur dollar dollars buck bucks quid euro euros yen": Unit("money"),
    "cent cents pence": Unit("money", 0.01),
    "% percent": Unit("share"),
}
UNITS = {spelling: unit for spellings, unit in _SPELLINGS.items() for spelling in spellings.split()}
MAGNITUDES = {"k": 1e3, "grand": 1e3, "thousand": 1e3, "m": 1e6, "mil": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9}


def agree(said: str, wanted: str) -> bool:
    """Whether two units measure the same thing. A pound is both money and mass."""
    first, second = (UNITS.get(unit.casefold(), Unit(unit.casefold().removesuffix("s"))) for unit in (said, wanted))
    dimensions = {first.dimension, second.dimension}
    return len(dimensions) == 1 or (dimensions == {"mass", "money"} and "pound" in (said + wanted).casefold())


def convert(amount: float, said: str, wanted: str) -> float:
    """The amount in the wanted unit. "5m" is metres if the column is a length, and otherwise millions."""
    source, target = UNITS.get(said), UNITS.get(wanted.casefold())
    if source and target and source.dimension == target.dimension:
        amount = (amount * source.size + source.zero - target.zero) / target.size
    else:
        amount *= MAGNITUDES.get(said, 1)
    return float(f"{amount:.12g}")
