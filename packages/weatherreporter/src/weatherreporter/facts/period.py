"""A period's figures, and the judgements that follow from them alone."""

import datetime as dt
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from weatherreporter.facts.amounts import rounded_rain, rounded_snow
from weatherreporter.facts.measures import all_known
from weatherreporter.facts.scales import NOTICEABLE_RAIN_MM, Feel, WindStrength, is_gusty
from weatherreporter.facts.spans import DAY_STARTS, HOUR, Span, spans_of
from weatherreporter.facts.trends import (
    Move,
    WindFacts,
    sky_trend,
    temperature_trend,
    turn_against_the_clock,
    wind_trend,
)
from weatherreporter.facts.values import Accumulation, HourFacts, PeriodWeather, Role, Spell, Standout
from weatherreporter.weather import FROZEN, LIQUID, Condition
from weatherreporter.weather.units import UNITS, UnitsName

DAWN_ENDS = 9
"""The hour of day. Most nights bottom out after 06:00."""
DAWN = (DAWN_ENDS - DAY_STARTS) * HOUR

_THAW_C, _MID_AFTERNOON = 2, 16
_SHORTEST_LULL = 3 * HOUR
_STEADY_WIND_KMH, _WIDE_WIND_KMH = 4, 19
_FEELS_HOTTER_C, _FEELS_COLDER_C, _FEELS_BITTER_C = 3, 6, 3


@dataclass(frozen=True, kw_only=True)
class PeriodFacts(PeriodWeather):
    """A day (with a high), a night (with a low), or the next twelve hours (with both)."""

    role: Role
    date: dt.date
    """A night has the date that it follows."""
    field: str | None = None
    """The prose field that it has to itself, if any."""
    relative: bool = False
    """Whether it is called "today" or "tonight", and not by its weekday."""
    partly_over: bool = False
    units: UnitsName = "us"
    start: dt.datetime
    end: dt.datetime
    high: int | None = None
    low: int | None = None
    high_at: dt.datetime | None = None
    """Only where the high comes at an odd hour; and so for `low_at`, which may be just after the night."""
    low_at: dt.datetime | None = None
    feels_like_min: int | None = None
    feels_like_max: int | None = None
    feels_like_at_dawn: int | None = None
    """At 08:00 after a night; only where that is bitter, and well below the night's own."""
    precip_amount: float | None = None
    """Liquid, shared out at the period's edges. `*_ceiling` is the sum of every block that touches it."""
    precip_amount_ceiling: float | None = None
    snow_amount: float | None = None
    snow_amount_ceiling: float | None = None
    ice_amount: float | None = None
    ice_amount_ceiling: float | None = None
    spells: tuple[Spell, ...] = ()
    """Between them, they hold all of `falling`."""
    wind_min: int | None = None
    wind_max: int | None = None
    gust_max: int | None = None
    wind_direction: str | None = None
    standouts: tuple[Standout, ...] = ()
    """What passes a threshold and is news, the most consequential first."""
    forecasters_text: str | None = None
    """Their own sentences, in English, where those say what the figures cannot."""
    hours: tuple[HourFacts, ...] = ()
    """Every one of its hours, or none: a part of them would mislead about timing."""

    @property
    def is_night(self) -> bool:
        """Whether it is a night, or what is left of one."""
        return self.role not in ("day", "outlook")

    @property
    def is_dry(self) -> bool:
        """Whether it is known to be dry, which is more than nothing being said."""
        is_known = self.precip_chance is not None or self.precip_amount == 0
        return is_known and not (self.falling or self.threats or self.has_unknown)

    @property
    def coldest(self) -> int | None:
        """The lower of its low and its hours; for a day, the coldest hour of its dawn."""
        hours = [hour for hour in self.hours if self.role != "day" or hour.start.hour < DAWN_ENDS]
        lows = [] if self.low is None else [self.low]
        return min(lows + [hour.temperature for hour in hours], default=None)

    @property
    def feel(self) -> Feel | None:
        """The band of its high, or of a night's low."""
        degrees = self.low if self.high is None else self.high
        return None if degrees is None else Feel.of(degrees, UNITS[self.units])

    @cached_property
    def feels_like(self) -> int | None:
        """How hot or cold it will feel, only where that is well beyond the temperature."""
        units, actual = UNITS[self.units], [hour.temperature for hour in self.hours]
        hottest, coldest = self.feels_like_max, self.feels_like_min
        if not actual or hottest is None or coldest is None:
            return None
        margin = 1 if "heat" in self.standouts else units.degrees(_FEELS_HOTTER_C)
        if Feel.of(hottest, units) == Feel.HOT and hottest >= max(*actual, self.high or 0) + margin:
            return hottest if not self.is_night or "heat" in self.standouts else None
        is_bitter = Feel.of(coldest, units) == Feel.BITTER
        margin = units.degrees(_FEELS_BITTER_C if is_bitter else _FEELS_COLDER_C)
        margin = 1 if "wind_chill" in self.standouts else margin
        return (
            coldest if Feel.of(coldest, units) <= Feel.FREEZING and coldest <= min(actual) - margin else None
        )

    @property
    def feels_hot(self) -> bool:
        """Whether `feels_like` is a heat index, and not a wind chill."""
        return self.feels_like is not None and Feel.of(self.feels_like, UNITS[self.units]) == Feel.HOT

    @cached_property
    def trend(self) -> tuple[Move, ...]:
        """The temperature's course, in up to two moves; empty where it is steady or there are no hours."""
        return temperature_trend(self.hours, UNITS[self.units])

    @cached_property
    def turn(self) -> Move | None:
        """A fall by day or a rise by night."""
        return turn_against_the_clock(self.hours, UNITS[self.units])

    @property
    def sky_trend(self) -> Literal["clouding", "clearing"] | None:
        """Whether the cloud builds or breaks up; None where it does neither."""
        return None if self.has_unknown else sky_trend(self.hours)

    @cached_property
    def wind(self) -> WindFacts | None:
        """None where the wind is unknown."""
        units, least, most, gust = UNITS[self.units], self.wind_min, self.wind_max, self.gust_max
        if least is None or most is None:
            return None
        gusty = is_gusty(most, gust, units) or ("wind" in self.standouts and (gust or 0) > most)
        steady = most - least <= units.speed(_STEADY_WIND_KMH)
        is_a_range = units.speed(_STEADY_WIND_KMH) <= least and most - least <= units.speed(_WIDE_WIND_KMH)
        return WindFacts(
            direction=self.wind_direction,
            least=least if is_a_range and not steady else None,
            most=most,
            steady=steady,
            gust=gust if gusty else None,
            strength=max(WindStrength.of(most, units), WindStrength.MODERATE if gusty else WindStrength.CALM),
            trend=wind_trend(self.hours, units),
        )

    @cached_property
    def amounts(self) -> tuple[Accumulation, ...]:
        """The totals that are worth telling: snow, ice, and then rain."""
        units, types = UNITS[self.units], {each.condition for each in self.falling}
        if not types:
            return ()
        found = [rounded_snow(self.snow_amount, units)] if self.snow_amount else []
        if self.ice_amount:
            found.append(Accumulation("ice", *rounded_rain(self.ice_amount, units)))
        liquid = self.precip_amount or 0
        if liquid >= units.rain(NOTICEABLE_RAIN_MM) and (
            not found or types & LIQUID or "heavy_rain" in self.standouts
        ):
            is_rain = not (found or types & FROZEN or None in types)
            found.append(Accumulation("rain" if is_rain else "liquid", *rounded_rain(liquid, units)))
        return tuple(found)

    @property
    def dry_spans(self) -> tuple[Span, ...]:
        """The dry stretches of a period that is otherwise wet."""
        return self._lulls(lambda hour: hour.is_dry) if all(each.timed for each in self.spells) else ()

    @property
    def calm_spans(self) -> tuple[Span, ...]:
        """The stretches of light wind in a period that is breezy or more."""
        if not self.wind or self.wind.strength < WindStrength.BREEZY:
            return ()
        light = UNITS[self.units].speed(WindStrength.MODERATE)
        return self._lulls(lambda hour: hour.wind is not None and hour.wind < light and not hour.gusty)

    @property
    def freezing_spans(self) -> tuple[Span, ...]:
        """The hours at or below freezing, where a freeze is news or the high would hide them."""
        freezing = UNITS[self.units].temperature(0)
        if {"freeze", "hard_freeze"}.isdisjoint(self.standouts) and not self.thaws_late:
            return ()
        return self._spans(lambda hour: hour.temperature <= freezing)

    @property
    def thaws_late(self) -> bool:
        """Whether a day freezes until mid-afternoon, although the forecasters' high is well above that."""
        units = UNITS[self.units]
        if self.role != "day" or (self.high or 0) < units.temperature(_THAW_C):
            return False
        early = [hour.temperature for hour in self.hours if hour.start.hour < _MID_AFTERNOON]
        return bool(early) and max(early) <= units.temperature(0)

    @property
    def freezing_until(self) -> dt.datetime | None:
        """The end of the frost of a day that thaws late."""
        return self.freezing_spans[0].end if self.thaws_late else None

    def span_of(self, conditions: Collection[Condition]) -> Span | None:
        """From the first hour that has any of *conditions* to the last."""
        return self.span_where(lambda hour: any(each in conditions for each in hour.conditions))

    def span_where(self, holds: Callable[[HourFacts], bool]) -> Span | None:
        """From the first hour of which something *holds* to the last."""
        spans = self._spans(holds)
        return Span(spans[0].start, spans[-1].end) if spans else None

    def _lulls(self, holds: Callable[[HourFacts], bool]) -> tuple[Span, ...]:
        whole = self.end - self.start
        return tuple(span for span in self._spans(holds) if _SHORTEST_LULL <= span.end - span.start < whole)

    def _spans(self, holds: Callable[[HourFacts], bool]) -> tuple[Span, ...]:
        # An end takes the offset of the hour that starts then, which differs at a clock change.
        edges = {hour.start: hour.start for hour in self.hours}
        return tuple(
            Span(each.start, edges.get(each.end, self.end))
            for each in spans_of(hour for hour in self.hours if holds(hour))
        )


def storm_total(periods: Sequence[PeriodFacts], of: str) -> Accumulation | None:
    """The `snow`, or else the rain, of periods in a row; None if that of one is unknown."""
    units = UNITS[periods[0].units]
    amounts = all_known(each.snow_amount if of == "snow" else each.precip_amount for each in periods)
    if not amounts:
        return None
    if of == "snow":
        return rounded_snow(sum(amounts), units)
    is_rain = not any(each.of != "rain" for period in periods for each in period.amounts)
    return Accumulation("rain" if is_rain else "liquid", *rounded_rain(sum(amounts), units))
