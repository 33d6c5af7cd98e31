"""Summing up values of which some may be unknown."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from weatherreporter.weather import CONDITIONS, THREATS, Condition, Hour, Threat

COMPASS_POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
_STRONGEST_SHARE, _WIDEST_SWING = 2 / 3, 45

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
    """Each once, the most consequential first."""
    return tuple(sorted(set(conditions), key=CONDITIONS.index))


def threats_in_order(threats: Collection[Threat]) -> tuple[Threat, ...]:
    """Each once, the most consequential first."""
    return tuple(each for each in THREATS if each in threats) if threats else ()


def compass_point(degrees: float) -> str:
    """The nearest of the eight points to a bearing."""
    return COMPASS_POINTS[math.floor(degrees / 45 + 0.5) % 8]


def prevailing_direction(hours: Sequence[Hour]) -> float | None:
    """The bearing of the strongest wind; None where it is calm, or the rest blows from elsewhere."""
    strong = _STRONGEST_SHARE * max((hour.wind_kmh or 0 for hour in hours), default=0)
    overall = _mean_bearing(hours)
    strongest = _mean_bearing([hour for hour in hours if (hour.wind_kmh or 0) >= strong])
    if overall is None or strongest is None:
        return None
    return strongest if abs((strongest - overall + 180) % 360 - 180) <= _WIDEST_SWING else None


def _mean_bearing(hours: Sequence[Hour]) -> float | None:
    """Weighted by speed; None where the wind is calm or swings about."""
    winds = [
        (h.wind_kmh, math.radians(h.wind_from_deg))
        for h in hours
        if h.wind_kmh and h.wind_from_deg is not None
    ]
    east = sum(speed * math.sin(bearing) for speed, bearing in winds)
    north = sum(speed * math.cos(bearing) for speed, bearing in winds)
    if math.hypot(east, north) <= sum(speed for speed, _ in winds) / 2:
        return None
    return math.degrees(math.atan2(east, north))
