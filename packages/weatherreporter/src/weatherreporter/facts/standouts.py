"""What a reader should not miss. A threshold is compared in the reader's units, as the page prints them."""

from collections.abc import Mapping
from datetime import date, datetime
from statistics import median

from weatherreporter.facts.measures import known
from weatherreporter.facts.period import PeriodFacts
from weatherreporter.facts.scales import TEMPERATURE_TREND_C, Feel, Likelihood, SkyCover, WindStrength
from weatherreporter.facts.spans import DAY, HOUR, NIGHT_STARTS, Span
from weatherreporter.facts.timeline import Timeline
from weatherreporter.facts.values import FOG, STORMS, Standout
from weatherreporter.weather import ICE

_MILD_DAY_C, _MILD_WEEK_C = 10, 5
_STORM = 12 * HOUR
_GROWING_MONTHS = range(4, 11)
_NO_GROWING_SEASON_DEG = 66

PeriodsAhead = Mapping[tuple[bool, date], PeriodFacts]
"""The coming days and nights, by whether each is a night and by its date."""


def find_standouts(timeline: Timeline, period: PeriodFacts, week: PeriodsAhead) -> tuple[Standout, ...]:
    """The most consequential first."""
    units, limits = timeline.units, timeline.thresholds
    conditions, (rain, snow) = set(period.conditions), _most_in_twelve_hours(timeline, period)
    wind, gust = period.wind_max or 0, period.gust_max or 0
    tests: dict[Standout | None, bool] = {
        "thunder": bool(conditions & STORMS),
        "ice": bool(conditions & ICE or period.ice_amount),
        "heavy_snow": snow > 0 and snow >= units.snow(limits.heavy_snow_mm),
        "heavy_rain": rain > 0 and rain >= units.rain(limits.heavy_rain_mm),
        "wind": (wind > 0 and wind >= units.speed(limits.wind_kmh))
        or (gust > 0 and gust >= units.speed(limits.gust_kmh)),
        "heat": _is_hot(timeline, period),
        "wind_chill": period.feels_like_min is not None
        and period.feels_like_min <= units.temperature(limits.wind_chill_c),
        _cold(timeline, period, week): True,
        "fog": bool(conditions & FOG),
        "smoke": "smoke" in conditions,
    }
    return tuple(name for name, holds in tests.items() if name and holds)


def _most_in_twelve_hours(timeline: Timeline, period: PeriodFacts) -> tuple[float, float]:
    """Its rain and snow; or those of a storm that its edge splits, where it has the greater part."""
    units, limits, forecast = timeline.units, timeline.thresholds, timeline.forecast

    def amounts(liquid: float, snow: float) -> tuple[float, float]:
        # Snow's water, at about a tenth of its depth, is not rain.
        return liquid - units.rain(units.snow_mm(snow) / 10), snow

    def within(start: datetime, end: datetime) -> tuple[float, float]:
        span = Span(max(start, timeline.begins), end)
        liquid, snow = (timeline.total(each, span) for each in (forecast.precipitation, forecast.snowfall))
        return amounts(
            units.rain(liquid.prorated_mm) if liquid else 0, units.snow(snow.prorated_mm) if snow else 0
        )

    rain, snow = amounts(period.precip_amount or 0, period.snow_amount or 0)
    may_be_heavy = 2 * rain >= units.rain(limits.heavy_rain_mm) or 2 * snow >= units.snow(
        limits.heavy_snow_mm
    )
    if period.role == "outlook" or not may_be_heavy:
        return rain, snow
    for end in (edge + n * HOUR for edge in (period.start, period.end) for n in range(1, _STORM // HOUR)):
        storm_rain, storm_snow = within(end - _STORM, end)
        own_rain, own_snow = within(max(end - _STORM, period.start), min(end, period.end))
        rain = max(rain, storm_rain * (2 * own_rain >= storm_rain))
        snow = max(snow, storm_snow * (2 * own_snow >= storm_snow))
    return rain, snow


def _is_hot(timeline: Timeline, period: PeriodFacts) -> bool:
    degrees, limits = timeline.units.temperature, timeline.thresholds
    return (
        (period.high is not None and period.high >= degrees(limits.heat_c))
        or (period.feels_like_max is not None and period.feels_like_max >= degrees(limits.heat_feels_like_c))
        or (
            not period.is_night
            and (period.feel or 0) >= Feel.WARM
            and _is_under_alert(timeline, period, "heat")
        )
    )


def _cold(timeline: Timeline, period: PeriodFacts, week: PeriodsAhead) -> Standout | None:
    """The level of its coldest hour. A day has only what is left of this morning, which no night owns."""
    coldest, degrees, limits = period.coldest, timeline.units.temperature, timeline.thresholds
    if coldest is None or (period.role == "day" and period.start != timeline.begins):
        return None
    level: Standout
    if coldest <= degrees(limits.freeze_c):
        level = "hard_freeze" if coldest <= degrees(limits.hard_freeze_c) else "freeze"
    elif "frost" in period.conditions or (
        coldest <= degrees(limits.frost_c) and _can_form_frost(timeline, period)
    ):
        level = "frost"
    else:
        return None
    # Without a wind chill to tell of it, bitter cold is always news.
    is_bitter = period.feels_like_min is None and coldest <= degrees(limits.wind_chill_c)
    return level if is_bitter or _is_cold_news(timeline, period, week) else None


def _can_form_frost(timeline: Timeline, period: PeriodFacts) -> bool:
    """Frost does not form in rain or a stiff wind, nor on a night that only warms."""
    if not period.hours:
        return period.likelihood < Likelihood.LIKELY
    units, hours = timeline.units, period.hours
    cold_hours = [
        hour for hour in hours if hour.temperature <= units.temperature(timeline.thresholds.frost_c)
    ]
    if not cold_hours:  # Only the forecasters' low is cold enough, and it comes at about dawn.
        return hours[-1].likelihood < Likelihood.CHANCE and hours[-1].sky != SkyCover.CLOUDY
    rise = hours[-1].temperature - cold_hours[-1].temperature
    warms = cold_hours[-1].start.hour >= NIGHT_STARTS and rise >= units.degrees(TEMPERATURE_TREND_C)
    breezy = units.speed(WindStrength.BREEZY)
    return not warms and any(
        hour.likelihood < Likelihood.CHANCE and (hour.wind or 0) < breezy for hour in cold_hours
    )


def _is_cold_news(timeline: Timeline, period: PeriodFacts, week: PeriodsAhead) -> bool:
    """A freeze is no news out of season in a week of freezes, unless it is the first among mild days."""
    latitude, degrees = timeline.forecast.place.latitude, timeline.units.temperature
    month = period.date.month if latitude >= 0 else (period.date.month + 5) % 12 + 1
    lows, highs = known(each.low for each in week.values()), known(each.high for each in week.values())
    day, last_night = week.get((False, period.date)), week.get((True, period.date - DAY))
    is_the_first = not last_night or (last_night.low or 0) > degrees(0)
    # The week's highs speak for a day that has passed, so that the hour of issue does not decide.
    is_mild = (day is not None and (day.high or 0) >= degrees(_MILD_DAY_C)) or (
        bool(highs and lows) and median(highs) >= degrees(_MILD_WEEK_C) and max(lows) > degrees(0)
    )
    return (
        timeline.thresholds.has_own_frost
        or (month in _GROWING_MONTHS and abs(latitude) < _NO_GROWING_SEASON_DEG)
        or not lows
        or median(lows) > degrees(0)
        or (is_the_first and is_mild)
        or _is_under_alert(timeline, period, "frost")
    )


def _is_under_alert(timeline: Timeline, period: PeriodFacts, hazard: str) -> bool:
    return any(
        alert.hazard == hazard and alert.overlaps(period.start, period.end) for alert in timeline.alerts.items
    )
