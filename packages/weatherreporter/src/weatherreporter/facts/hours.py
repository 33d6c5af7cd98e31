"""The forecast's hours in the reader's units, with each one's chance, types and amounts made to agree."""

import functools
from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from weatherreporter.facts.falling import find_falling, settled_type
from weatherreporter.facts.measures import compass_point, in_order, threats_in_order
from weatherreporter.facts.scales import ISOLATED, Likelihood, feels_different, is_gusty
from weatherreporter.facts.spans import HOUR, with_fixed_offset
from weatherreporter.facts.values import Falling, HourFacts
from weatherreporter.weather import (
    ICE,
    LIQUID,
    PRECIPITATION,
    SNOW,
    Amount,
    Condition,
    Detail,
    Forecast,
    Hour,
)
from weatherreporter.weather.units import half_up

if TYPE_CHECKING:
    from weatherreporter.facts.timeline import Timeline

# The least amounts, in mm an hour, that are more than a model's noise.
_REAL_LIQUID, _REAL_SNOW, _REAL_ICE = 0.2, 1.0, 0.02
_AMPLE_LIQUID = 0.5
"""A model's lesser amounts often come to nothing."""
_HALF_AN_HOUR = HOUR / 2


class HourReader:
    """Makes the facts of a timeline's hours. A batch spends much of its time here, so it avoids calls."""

    def __init__(self, forecast: Forecast, starts: Sequence[datetime]) -> None:
        self._hours, self._starts = forecast.hours, starts
        self._has_no_amounts = not forecast.precipitation
        self._wet = self._accumulating(forecast.precipitation, _REAL_LIQUID, PRECIPITATION)
        self._ample = self._accumulating(forecast.precipitation, _AMPLE_LIQUID, PRECIPITATION)
        self._snowy = self._accumulating(forecast.snowfall, _REAL_SNOW, SNOW)
        self._icy = self._accumulating(forecast.ice, _REAL_ICE, ICE)
        # A share of a longer block would claim a precision that the source does not have.
        self._amounts = {
            place: block.mm
            for block in forecast.precipitation
            if not block.mm or block.end - block.start == HOUR
            for place in range(bisect_left(starts, block.start), bisect_left(starts, block.end))
        }

    def read(self, place: int, timeline: "Timeline") -> HourFacts:
        """The facts of `forecast.hours[place]`. Keeping *timeline* would make a cycle, which frees late."""
        hour, units = self._hours[place], timeline.units
        on_the_clock, named = hour.start.astimezone(timeline.zone), frozenset(hour.conditions)
        start = with_fixed_offset(on_the_clock)
        if place in self._snowy and named.isdisjoint(SNOW):
            named |= {"snow"}
        if place in self._icy and named.isdisjoint(ICE):
            named |= {"freezing_rain"}
        accumulates = place in self._wet or place in self._snowy or place in self._icy
        chance = None if hour.precip_chance is None else half_up(hour.precip_chance)
        settled, is_ample = settled_type(hour.temp_c), place in self._ample
        if self._has_no_amounts and chance is None and named & (LIQUID | SNOW):
            accumulates = is_ample = True  # Nothing says that it is only a trace.
        conditions, falling = _weather(named, hour.detail, chance, settled, accumulates, is_ample)
        temperature, mm = units.temperature(hour.temp_c), self._amounts.get(place)
        feels_like = None if hour.feels_like_c is None else units.temperature(hour.feels_like_c)
        wind = None if hour.wind_kmh is None else units.speed(hour.wind_kmh)
        gust = None if hour.gust_kmh is None else units.speed(hour.gust_kmh)
        return HourFacts(
            start=start,
            temperature=temperature,
            feels_like=feels_like,
            precip_chance=chance,
            precip_amount=mm and units.rain(mm),
            conditions=conditions,
            patchy=in_order(hour.detail.patchy) if hour.detail.patchy else (),
            falling=falling,
            threats=threats_in_order(hour.detail.threats),
            has_unknown=hour.detail.has_unknown,
            sky_cover=None if hour.sky_cover is None else half_up(hour.sky_cover),
            wind=wind,
            gust=gust,
            wind_direction=None if hour.wind_from_deg is None else compass_point(hour.wind_from_deg),
            daylight=timeline.solar_day(start.date()).is_light(hour.start + _HALF_AN_HOUR),
            feels_different=feels_different(temperature, feels_like, units),
            gusty=is_gusty(wind, gust, units),
            repeated=bool(on_the_clock.fold),
        )

    def _accumulating(
        self, blocks: Sequence[Amount], least_mm: float, family: frozenset[Condition]
    ) -> set[int]:
        """The hours in which a real amount falls: in each block, those that best account for it."""

        def claim(hour: Hour) -> tuple[bool, bool]:
            named = not family.isdisjoint(hour.conditions)
            return named, (hour.precip_chance or 0) >= (ISOLATED if named else Likelihood.SLIGHT)

        found: set[int] = set()
        for block in blocks:
            if block.mm and block.mm >= least_mm * ((block.end - block.start) / HOUR):
                places = range(bisect_left(self._starts, block.start), bisect_left(self._starts, block.end))
                claims = {place: claim(self._hours[place]) for place in places}
                # With no sign of it in the hours left, it may have fallen in those that are over.
                if claims and (any(best := max(claims.values())) or block.start >= self._starts[0]):
                    found.update(place for place in places if claims[place] == best)
        return found


@functools.lru_cache(maxsize=4096)
def _weather(
    named: frozenset[Condition],
    detail: Detail,
    chance: int | None,
    settled: Condition | None,
    accumulates: bool,
    is_ample: bool,
) -> tuple[tuple[Condition, ...], tuple[Falling, ...]]:
    falling = find_falling(named, detail, chance, settled, accumulates=accumulates, is_ample=is_ample)
    return in_order([*named, *(each.condition for each in falling if each.condition)]), falling
