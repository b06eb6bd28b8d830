"""Lengths, weights, speeds and times: reading them in any unit, and saying them."""

from __future__ import annotations

import re
from math import floor, log10
from typing import NamedTuple

from dramatics.inputs.numbers import full_steps, plain, read_number, steps_to_cover
from dramatics.inputs.words import figure


class Unit(NamedTuple):
    symbol: str
    kind: str
    size: float  # in metres, kilograms, km/h or minutes
    spellings: str


FEET = Unit("ft", "length", 0.3048, "ft foot feet '")
INCHES = Unit("in", "length", 0.0254, "in inch inches \" ''")
YARDS = Unit("yd", "length", 0.9144, "yd yds yard yards")
MILES = Unit("miles", "length", 1609.344, "mi mile miles")
METRES = Unit("m", "length", 1, "m meter meters metre metres")
CENTIMETRES = Unit("cm", "length", 0.01, "cm centimeter centimeters centimetre centimetres")
KILOMETRES = Unit("km", "length", 1000, "km kilometer kilometers kilometre kilometres")
POUNDS = Unit("lb", "weight", 0.45359237, "lb lbs pound pounds #")
OUNCES = Unit("oz", "weight", POUNDS.size / 16, "oz ounce ounces")
STONE = Unit("st", "weight", POUNDS.size * 14, "st stone")
TONS = Unit("tons", "weight", POUNDS.size * 2000, "ton tons")
KILOS = Unit("kg", "weight", 1, "kg kgs kilo kilos kilogram kilograms")
GRAMS = Unit("g", "weight", 0.001, "g gram grams")
TONNES = Unit("tonnes", "weight", 1000, "t tonne tonnes")
MPH = Unit("mph", "speed", 1.609344, "mph mi/h milesperhour milesanhour")
KPH = Unit("km/h", "speed", 1, "km/h kph kmh kmph km/hr kilometersperhour kilometresperhour")
METRES_A_SECOND = Unit("m/s", "speed", 3.6, "m/s")
MINUTES = Unit("min", "time", 1, "m min mins minute minutes")
HOURS = Unit("h", "time", 60, "h hr hrs hour hours")
SECONDS = Unit("s", "time", 1 / 60, "s sec secs second seconds")

_UNITS = [unit for unit in globals().values() if isinstance(unit, Unit)]
SYSTEMS = {
    "printed": {},
    "imperial": {METRES: FEET, KILOS: POUNDS, KPH: MPH},
    "metric": {FEET: METRES, YARDS: METRES, POUNDS: KILOS, MPH: KPH},
}
_LARGER = {FEET: MILES, YARDS: MILES, METRES: KILOMETRES, POUNDS: TONS, KILOS: TONNES}
_IN_PROSE = {"feet": FEET, "yards": YARDS, "lb": POUNDS, "mph": MPH}
_MACH_1_KPH = 1235


class Amount(float):
    """A quantity in the rule's unit that remembers how it was typed."""

    number: float
    unit: Unit | None

    def __new__(cls, value: float, number: float | None = None, unit: Unit | None = None) -> Amount:
        amount = super().__new__(cls, value)
        amount.number, amount.unit = value if number is None else number, unit
        return amount


def convert(number: float, unit: Unit, to: Unit) -> float:
    return number if unit == to else round(number * unit.size / to.size, 9)


def read_amount(text: str, unit: Unit) -> Amount:
    """Read `12`, `3 m`, `6'2"` or `1,200 lb` as so many of `unit`. Raises ValueError."""
    text = plain(text).lower()
    both = re.fullmatch(r"(\d+) ?(?:'|ft\.?|feet|foot),? ?(\d\d?(?:\.\d+)?) ?(\D*)", text)
    if both and unit.kind == "length" and both[3].strip(".") in ("", *INCHES.spellings.split()):
        feet = round(int(both[1]) + float(both[2]) / 12, 12)
        return Amount(convert(feet, FEET, unit), feet, FEET)
    match = re.fullmatch(r"(.*[\d¼-¾⅐-⅞]|[a-z]+\b)[ -]?(\D*)", text)
    if not match:
        raise ValueError(text)
    number, spelling = read_number(match[1]), match[2].replace(" ", "").replace(".", "")
    if not spelling:
        return Amount(number)
    for typed in _UNITS:
        if typed.kind == unit.kind and spelling in typed.spellings.split():
            return Amount(convert(number, typed, unit), number, typed)
    raise ValueError(text)


def shown_in(unit: Unit, system: str) -> Unit:
    return SYSTEMS[system].get(unit, unit)


def say(number: float, unit: Unit, system: str = "printed") -> str:
    shown = shown_in(unit, system)
    return f"{figure(convert(number, unit, shown))}\u00a0{shown.symbol}"


def _steps(number: float) -> tuple[float, float, float]:
    """Ever finer steps to round a number to: for 163, they are 100, 50 and 10."""
    size = 10.0 ** floor(log10(number))
    return size, size / 2, size / 10


def round_figure(number: float) -> float:
    """The roundest number within a tenth of this one."""
    nearby = (round(round(number / step) * step, 9) for step in _steps(number))
    return next(each for each in nearby if abs(each - number) <= number / 10)


def round_limit(limit: float, unit: Unit, system: str) -> float:
    """A limit, lowered just enough to be a round figure for a reader of other units."""
    shown = shown_in(unit, system)
    if shown == unit or not limit:
        return limit
    number = convert(limit, unit, shown)
    *_, finest = lower = [full_steps(number, step) * step for step in _steps(number)]
    return convert(next((each for each in lower if each >= 0.97 * number), finest), shown, unit)


def round_threshold(least: float, unit: Unit, system: str) -> float:
    """The least that it takes, raised to the next tenth for a reader of other units."""
    shown = shown_in(unit, system)
    if shown == unit:
        return least
    return convert(steps_to_cover(convert(least, unit, shown), 0.1) / 10, shown, unit)


def glossed(text: str, system: str) -> str:
    """A rule's words with each amount also in the reader's units: "10 feet (3 m)"."""

    def gloss(match: re.Match[str]) -> str:
        amount = _IN_PROSE[match[2]]
        shown = shown_in(amount, system)
        if shown == amount:
            return match[0]
        about = float(f"{convert(read_number(match[1]), amount, shown):.2g}")
        return f"{match[0]} ({say(about, shown)})"

    return re.sub(rf"(\d[\d,]*) ({'|'.join(_IN_PROSE)})\b", gloss, text)


def aside(number: float, unit: Unit, system: str = "printed") -> str:
    """A large amount put another way: tons, miles, Mach. Empty for a small one."""
    shown = shown_in(unit, system)
    if unit.kind == "speed":
        mach = convert(number, unit, KPH) / _MACH_1_KPH
        return f"Mach\u00a0{mach:.1f}" if mach >= 0.5 else ""
    larger = _LARGER.get(shown)
    if larger and (many := convert(number, unit, larger)) >= 1:
        text = say(many, larger)
        return text.removesuffix("s") if figure(many) == "1" else text
    return ""
