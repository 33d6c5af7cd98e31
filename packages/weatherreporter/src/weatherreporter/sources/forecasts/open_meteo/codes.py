"""The WMO weather codes that Open-Meteo uses."""

from dataclasses import dataclass
from typing import Any

from weatherreporter.weather import NO_DETAIL, Condition, Detail, Intensity, Qualifier


@dataclass(frozen=True)
class Code:
    """What a code says."""

    description: str | None
    conditions: frozenset[Condition] = frozenset()
    detail: Detail = NO_DETAIL
    sky_cover: float | None = None
    """The middle of the band of cover, in percent, that the code stands for."""


def _code(description: str, *conditions: Condition, intensity: Intensity | None = None) -> Code:
    qualifiers = (Qualifier(conditions[0], intensity=intensity),) if intensity else ()
    return Code(description, frozenset(conditions), Detail(qualifiers=qualifiers))


_UNKNOWN = Code(None, detail=Detail(has_unknown=True))
# Dense drizzle is about 1 mm an hour, and 57 and 67 stand for moderate too, so none of them is called heavy.
_CODES = {
    0: Code("Clear", sky_cover=10),
    1: Code("Mainly clear", sky_cover=35),
    2: Code("Partly cloudy", sky_cover=65),
    3: Code("Overcast", sky_cover=90),
    45: _code("Fog", "fog"),
    48: _code("Freezing fog", "freezing_fog"),
    51: _code("Light drizzle", "drizzle", intensity="light"),
    53: _code("Drizzle", "drizzle"),
    55: _code("Heavy drizzle", "drizzle"),
    56: _code("Light freezing drizzle", "freezing_drizzle", intensity="light"),
    57: _code("Freezing drizzle", "freezing_drizzle"),
    61: _code("Light rain", "rain", intensity="light"),
    63: _code("Rain", "rain"),
    65: _code("Heavy rain", "rain", intensity="heavy"),
    66: _code("Light freezing rain", "freezing_rain", intensity="light"),
    67: _code("Freezing rain", "freezing_rain"),
    71: _code("Light snow", "snow", intensity="light"),
    73: _code("Snow", "snow"),
    75: _code("Heavy snow", "snow", intensity="heavy"),
    77: _code("Snow grains", "snow", intensity="light"),
    80: _code("Light showers", "showers", intensity="light"),
    81: _code("Showers", "showers"),
    82: _code("Heavy showers", "showers", intensity="heavy"),
    85: _code("Light snow showers", "snow_showers", intensity="light"),
    86: _code("Heavy snow showers", "snow_showers", intensity="heavy"),
    95: _code("Thunderstorm", "thunder"),
    96: _code("Thunderstorm with hail", "thunder", "hail"),
    97: _code("Heavy thunderstorm", "thunder", intensity="heavy"),
    99: _code("Heavy thunderstorm with hail", "thunder", "hail", intensity="heavy"),
}


def read_code(value: Any) -> Code | None:
    """None for a null. Any other value that is not a code of ours is weather that we do not know."""
    if value is None:
        return None
    return _CODES.get(value, _UNKNOWN) if type(value) in (int, float) else _UNKNOWN
