"""The bands into which forecasters sort a figure, and the least change that is worth telling.

Functions take the reader's units, so that a word always agrees with the figure printed beside it.
"""

import functools
from enum import IntEnum
from typing import Any

from weatherreporter.weather.units import UNITS, Units, UnitsName

ISOLATED = 10
"""Percent. From here, precipitation that the source names is worth mentioning, as a slight chance."""

NEARLY_A_CHANCE = 20
"""Percent. Beside a chance of 25%, silence about this one would be taken for dry weather."""

NOTICEABLE_RAIN_MM = 2.5
TEMPERATURE_TREND_C = 2
WIND_TREND_KMH = 11
CLOUD_TREND = 45
"""Percent of cover, between the first and last thirds of a period."""

_FEELS_DIFFERENT_C = 2.8
_GUST_MARGIN_KMH = 13
_NOTICEABLE_GUST_KMH = 32


class Likelihood(IntEnum):
    """How sure precipitation is. A member's value is its least percent.

    Forecasters round to tens, so 55 is their 60 ("likely") and 75 their 80 (the bare noun).
    """

    UNLIKELY = 0
    SLIGHT = 15
    CHANCE = 25
    LIKELY = 55
    CERTAIN = 75

    @classmethod
    def of(cls, percent: float) -> "Likelihood":
        """The band of a chance of precipitation."""
        return next((band for band in _SUREST_FIRST if percent >= band), cls.UNLIKELY)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> Any:
        """A band is stored by its name, since its number would be taken for a chance."""
        from pydantic_core import core_schema

        bands = {band.name.lower(): band for band in cls}
        return core_schema.no_info_after_validator_function(
            bands.__getitem__,
            core_schema.literal_schema(list(bands)),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda band: band.name.lower()),
        )


class SkyCover(IntEnum):
    """The bands of the NWS text formatter. A member's value is its most cloud cover, in percent."""

    CLEAR = 5
    MOSTLY_CLEAR = 25
    PARTLY_CLOUDY = 50
    PARTLY_SUNNY = 69
    MOSTLY_CLOUDY = 87
    CLOUDY = 100

    @classmethod
    def of(cls, cover: float) -> "SkyCover":
        """The band of a cloud cover, in percent."""
        return next((band for band in _CLEAREST_FIRST if cover <= band), cls.CLOUDY)


class WindStrength(IntEnum):
    """The bands of a sustained wind, after NWS's glossary. A member's value is its least speed, in km/h."""

    CALM = 0
    LIGHT = 3
    MODERATE = 13
    BREEZY = 24
    WINDY = 32
    VERY_WINDY = 48

    @classmethod
    def of(cls, speed: int, units: Units) -> "WindStrength":
        """The band of a sustained wind, in the reader's units."""
        return next((band for band in reversed(cls) if speed >= units.speed(band)), cls.CALM)


class Feel(IntEnum):
    """The bands of a temperature. A member's value is its warmest temperature, in °C."""

    BITTER = -12
    FREEZING = 0
    COLD = 7
    CHILLY = 12
    COOL = 17
    MILD = 23
    WARM = 31
    HOT = 100

    @classmethod
    def of(cls, degrees: int, units: Units) -> "Feel":
        """The band of a temperature, in the reader's units."""
        return next((band for band in cls if degrees <= units.temperature(band)), cls.HOT)


_SUREST_FIRST = tuple(reversed(Likelihood))
_CLEAREST_FIRST = tuple(SkyCover)


def is_gusty(wind: int | None, gust: int | None, units: Units) -> bool:
    """Whether a gust is strong enough, and far enough above the sustained wind, to be named."""
    margin, least, _ = _margins(units.name)
    return gust is not None and gust >= least and gust >= (wind or 0) + margin


def feels_different(temperature: int, feels_like: int | None, units: Units) -> bool:
    """Whether how it feels is far enough from the temperature to be named."""
    return feels_like is not None and abs(feels_like - temperature) >= _margins(units.name)[2]


@functools.cache
def _margins(name: UnitsName) -> tuple[int, int, int]:
    units = UNITS[name]
    return units.speed(_GUST_MARGIN_KMH), units.speed(_NOTICEABLE_GUST_KMH), units.degrees(_FEELS_DIFFERENT_C)
