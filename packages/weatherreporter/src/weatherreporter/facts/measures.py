"""Summing up values of which some may be unknown."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from weatherreporter.weather import CONDITIONS, THREATS, Condition, Hour, Threat

COMPASS_POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
_MOST = 0.75

_In = TypeVar("_In")
_Out = TypeVar("_Out")


def maybe(convert: Callable[[_In], _Out], value: _In | None) -> _Out | None:
    """*value* converted, unless it is unknown."""
    return None if value is None else convert(value)


def known(values: Iterable[_In | None]) -> list[_In]:
    """The values that are known."""
    return [value for value in values if value is not None]


def all_known(values: Iterable[_In | None]) -> list[_In]:
    """The values, or none of them if one is unknown: the missing one may have been the extreme."""
    every = list(values)
    return [] if None in every else known(every)


def in_order(conditions: Iterable[Condition]) -> tuple[Condition, ...]:
    """Each once, the most consequential first. The JSON's readers look for glaze under `freezing_rain`."""
    found = set(conditions)
    if "freezing_drizzle" in found:
        found.add("freezing_rain")
    return tuple(sorted(found, key=CONDITIONS.index))


def threats_in_order(threats: Collection[Threat]) -> tuple[Threat, ...]:
    """Each once, the most consequential first."""
    return tuple(each for each in THREATS if each in threats) if threats else ()


def compass_point(degrees: float) -> str:
    """The nearest of the eight points to a bearing."""
    return COMPASS_POINTS[math.floor(degrees / 45 + 0.5) % 8]


def prevailing_direction(hours: Sequence[Hour]) -> float | None:
    """The point that most of the wind blows from; None where it is calm or swings about."""
    winds = [
        (h.wind_kmh, compass_point(h.wind_from_deg))
        for h in hours
        if h.wind_kmh and h.wind_from_deg is not None
    ]
    totals = dict.fromkeys(COMPASS_POINTS, 0.0)
    for speed, point in winds:
        totals[point] += speed
    chief = COMPASS_POINTS.index(max(totals, key=totals.__getitem__))
    near = {COMPASS_POINTS[(chief + step) % 8] for step in (-1, 0, 1)}
    is_steady = (
        winds and max(winds)[1] in near and sum(map(totals.__getitem__, near)) >= _MOST * sum(totals.values())
    )
    return 45 * chief if is_steady else None
