"""Bringing a stated quantity into the report's units, and comparing it with a value."""

from collections.abc import Callable, Iterable

from weatherreporter.prose.checking.kind import Fault
from weatherreporter.prose.checking.language.quantities import Quantity
from weatherreporter.prose.checking.language.sentences import Mention

_WRITTEN = {"°F": "°F", "°C": "°C", "MPH": "mph", "KMH": "km/h", "INCHES": "in", "MM": "mm", "CM": "cm"}
# Each unit in °C, km/h or mm, as a factor and an offset.
_SCALES: dict[str, tuple[float, float]] = {"°F": (1 / 1.8, -32 / 1.8), "°C": (1, 0), "FREEZING": (1, 0)}
_SCALES |= {"mph": (1.609344, 0), "km/h": (1, 0), "MS": (3.6, 0), "KNOTS": (1.852, 0)}
_SCALES |= {"in": (25.4, 0), "FEET": (304.8, 0), "mm": (1, 0), "cm": (10, 0)}
_SYSTEMS = ({"in", "FEET"}, {"mm", "cm"}, {"FREEZING", "°F"}, {"FREEZING", "°C"})


def convert(value: float, unit: str, to: str) -> float:
    (factor, offset), (to_factor, to_offset) = _SCALES[unit], _SCALES[to]
    return round((value * factor + offset - to_offset) / to_factor, 6)


def _unit(quantity: Quantity, usual: str) -> str:
    return (
        usual
        if quantity.unit in (None, "DEGREES")
        else _WRITTEN.get(quantity.unit or "", quantity.unit or "")
    )


def judge_in(
    unit: str, mention: Mention, quantity: Quantity, judge: Callable[[Quantity], Fault | None]
) -> Fault | None:
    """Another system's unit is converted, but the report's own number under it is a wrong unit."""
    stated = _unit(quantity, unit)
    low, high = (convert(value, stated, unit) for value in (quantity.low, quantity.high))
    fault = judge(quantity._replace(low=low, high=high))
    if stated == unit or (not fault and {stated, unit} in _SYSTEMS) or stated == "FREEZING":
        return fault
    beside_its_own = any(
        token.term == mention.token.term and _unit(token.value, "") == unit
        for token in mention.clause.sentence.tokens
    )
    open_ended = quantity.bound in ("UNDER", "OVER") or high == quantity.high
    if not judge(quantity) and (fault or not (beside_its_own or open_ended)):
        return Fault("unit", f"the unit is {unit}" + (f": {fault.fact}" if fault else ""))
    return fault


def matches(quantity: Quantity, value: float | None, tolerance: float) -> bool:
    if value is None:
        return False
    if quantity.bound == "UNDER":
        return value <= quantity.high + tolerance
    if quantity.bound == "OVER":
        return value >= quantity.low - tolerance
    return quantity.low - tolerance <= value <= quantity.high + tolerance


def matches_any(quantity: Quantity, values: Iterable[float | None], tolerance: float) -> bool:
    return any(matches(quantity, value, tolerance) for value in values)


def overlaps(quantity: Quantity, least: float, most: float, tolerance: float) -> bool:
    return matches(quantity, min(max(quantity.low, least), most), tolerance) or (
        quantity.bound == "UNDER" and matches(quantity, least, tolerance)
    )


def spread(values: Iterable[float], write: Callable[[int], str]) -> str:
    """`5 to 15 mph`, or `15 mph`."""
    known = [round(value) for value in values]
    least, most = min(known), max(known)
    return write(most) if least == most else f"{least} to {write(most)}"
