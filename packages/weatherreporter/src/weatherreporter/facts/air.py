"""Air quality, ultraviolet light and pollen, each only when it matters."""

import datetime as dt
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, TypeVar

from weatherreporter.facts.spans import HOUR, Span
from weatherreporter.facts.timeline import Timeline
from weatherreporter.weather.air import AirScale, Plant, Series
from weatherreporter.weather.units import half_up

AirBand = Literal[
    "unhealthy_for_sensitive",
    "unhealthy",
    "very_unhealthy",
    "hazardous",
    "poor",
    "very_poor",
    "extremely_poor",
]
"""The first four are the US scale's, and the rest the European's."""
UvBand = Literal["high", "very_high", "extreme"]
PollenBand = Literal["high", "very_high"]

# The least value of each band that matters. The scales are EPA's, EEA's and WHO's.
_AIR_BANDS: dict[AirScale, dict[AirBand, int]] = {
    "us": {"unhealthy_for_sensitive": 101, "unhealthy": 151, "very_unhealthy": 201, "hazardous": 301},
    "european": {"poor": 61, "very_poor": 81, "extremely_poor": 101},
}
_UV_BANDS: dict[UvBand, int] = {"high": 6, "very_high": 8, "extreme": 11}
# Grains in a cubic metre. Europe has no official bands, so these are the US National Allergy Bureau's.
_TREES: dict[PollenBand, int] = {"high": 90, "very_high": 1500}
_WEEDS: dict[PollenBand, int] = {"high": 50, "very_high": 500}
_GRASS: dict[PollenBand, int] = {"high": 20, "very_high": 200}
_POLLEN_BANDS = {"grass": _GRASS, "mugwort": _WEEDS, "ragweed": _WEEDS}

_Band = TypeVar("_Band", bound=str)


@dataclass(frozen=True, kw_only=True)
class AirQualityFacts:
    """The worst hour's air, on the place's own scale."""

    scale: AirScale
    index: int
    band: AirBand
    at: dt.datetime


@dataclass(frozen=True, kw_only=True)
class UvFacts:
    """The peak UV index, and the hours in its band. Over several dates, the band is the mildest day's."""

    index: int
    band: UvBand
    start: dt.datetime
    end: dt.datetime


@dataclass(frozen=True, kw_only=True)
class PollenFacts:
    """One plant's pollen. The bands are for a day's mean count."""

    plant: Plant
    band: PollenBand


def air_quality_in(timeline: Timeline, span: Span) -> AirQualityFacts | None:
    """None where the air is good enough for everyone, or unknown."""
    if not (air := timeline.forecast.air_quality) or not (hours := _within(air.index, span)):
        return None
    at = max(hours, key=hours.__getitem__)
    band = _band(hours[at], _AIR_BANDS[air.scale])
    return (
        AirQualityFacts(scale=air.scale, index=hours[at], band=band, at=timeline.local(at)) if band else None
    )


def uv_in(timeline: Timeline, span: Span) -> UvFacts | None:
    """None where the index stays moderate, or is unknown."""
    hours = _within(timeline.forecast.uv_index, span)
    peak = max(hours, key=hours.__getitem__, default=None)
    if peak is None or not (band := _band(hours[peak], _UV_BANDS)):
        return None
    strong = [at for at, index in hours.items() if _band(index, _UV_BANDS)]
    if strong[-1] - strong[0] < 12 * HOUR:
        strong = [at for at in strong if hours[at] >= _UV_BANDS[band]]
    else:
        days = groupby(strong, lambda at: timeline.local(at).date())
        band = _band(min(max(map(hours.__getitem__, day)) for _, day in days), _UV_BANDS) or band
    start, end = timeline.local(strong[0]), timeline.local(strong[-1] + HOUR)
    return UvFacts(index=hours[peak], band=band, start=start, end=end)


def pollen_in(timeline: Timeline, span: Span) -> tuple[PollenFacts, ...]:
    """The plants whose mean count is high on some date."""
    air, found = timeline.forecast.air_quality, []
    for plant, series in air.pollen.items() if air else ():
        counts = list(_within(series, span).values())
        days = [counts[first : first + 24] for first in range(0, max(len(counts) - 11, 1), 24)]
        worst = max(sum(day) / (len(day) or 1) for day in days)
        if band := _band(worst, _POLLEN_BANDS.get(plant, _TREES)):
            found.append(PollenFacts(plant=plant, band=band))
    return tuple(found)


def _within(series: Series, span: Span) -> dict[dt.datetime, int]:
    start, end = span.start.astimezone(dt.UTC), span.end.astimezone(dt.UTC)
    return {at: half_up(value) for at, value in series.items() if start <= at < end}


def _band(value: float, bands: dict[_Band, int]) -> _Band | None:
    return next((band for band, least in reversed(bands.items()) if value >= least), None)
