"""The best and worst of several days, and how far the forecast can be trusted."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from weatherreporter.facts.highlights import Highlight, highlights_in
from weatherreporter.facts.period import PeriodFacts
from weatherreporter.facts.scales import Feel, Likelihood, WindStrength
from weatherreporter.facts.spans import DAY, HOUR
from weatherreporter.facts.timeline import Timeline
from weatherreporter.facts.values import Weather
from weatherreporter.weather import Alert, Level
from weatherreporter.weather.units import UNITS

_SURE_DAYS = 4
_SHORTEST_DAY = 6 * HOUR
_PLEASANT_C = 21
_CLEAR_DIFFERENCE = 15
"""In points of discomfort, which are about a percent chance of rain each."""


@dataclass(frozen=True, kw_only=True)
class Review:
    """Several days compared, for being outdoors in the daytime."""

    best: dt.date | None = None
    """None where the days are alike, or none is good; and `worst` where none is bad."""
    worst: dt.date | None = None
    less_certain_from: dt.date | None = None


def review(timeline: Timeline, periods: Sequence[PeriodFacts]) -> Review:
    """Compare the days. One with an alert, a hazard or unknown weather is never the best."""
    days = [each for each in periods if each.role == "day" and _is_comparable(timeline, each)]
    scores = {day.date: _discomfort(timeline, day) for day in days}
    fair = [day for day in days if day.likelihood < Likelihood.CHANCE and not _is_hazardous(timeline, day)]
    best = min((day.date for day in fair if _may_be_best(day)), key=scores.__getitem__, default=None)
    worst = max((day for day in days if day not in fair), key=lambda day: scores[day.date], default=None)
    unsure = max(timeline.today + _SURE_DAYS * DAY, periods[0].date)
    return Review(
        best=best if best and max(scores.values()) - scores[best] >= _CLEAR_DIFFERENCE else None,
        worst=worst.date if worst and _is_plainly_worst(timeline, worst, days, scores) else None,
        less_certain_from=unsure if unsure <= periods[-1].date else None,
    )


def _may_be_best(day: PeriodFacts) -> bool:
    """A source that gives no chance still describes a day by naming its sky."""
    is_bitter = day.feels_like is not None and Feel.of(day.feels_like, UNITS[day.units]) == Feel.BITTER
    return bool(day.is_dry or day.falling or day.sky is not None) and not (is_bitter or day.amounts)


def _is_plainly_worst(
    timeline: Timeline, worst: PeriodFacts, days: Sequence[PeriodFacts], scores: Mapping[dt.date, float]
) -> bool:
    """To name one day recommends the others, so none may come close or have a graver hazard."""

    def gravity(day: PeriodFacts) -> float:
        return max((each.weight for each in _hazards(timeline, day)), default=0)

    margins = {day.date: scores[worst.date] - scores[day.date] for day in days if day is not worst}
    return (
        max(margins.values(), default=0) >= _CLEAR_DIFFERENCE
        and min(margins.values()) >= _CLEAR_DIFFERENCE / 2
        and max(map(gravity, days)) <= gravity(worst) + 1
    )


def _is_comparable(timeline: Timeline, day: PeriodFacts) -> bool:
    """The last hours of a day are too few, unless they are under a watch or a warning."""
    return day.end - day.start >= _SHORTEST_DAY or any(
        alert.level >= Level.WATCH for alert in _alerts_on(timeline, day)
    )


def _is_hazardous(timeline: Timeline, day: PeriodFacts) -> bool:
    return bool(_alerts_on(timeline, day) or _hazards(timeline, day))


def _alerts_on(timeline: Timeline, day: PeriodFacts) -> list[Alert]:
    return [each for each in timeline.alerts.items if each.overlaps(day.start, day.end)]


def _hazards(timeline: Timeline, day: PeriodFacts) -> list[Highlight]:
    return [each for each in highlights_in(day, timeline.thresholds) if each.dangerous]


def _wetness(weather: Weather) -> int:
    return max(weather.precip_chance or 0, weather.likelihood)


def _wetness_by_hour(day: PeriodFacts) -> list[int]:
    """What is over by breakfast does not spoil a day, nor does an hour's rain before dusk."""
    if not all(each.timed for each in day.spells):
        return [_wetness(day)]
    if not day.hours:
        return [_wetness(day) * any(each.start < day.end - HOUR for each in day.spells)]
    return [_wetness(hour) for hour in day.hours if not day.leftover or hour.start >= day.leftover.until]


def _discomfort(timeline: Timeline, day: PeriodFacts) -> float:
    units = timeline.units
    # Heat and cold count by their degrees, so that one degree over a threshold does not decide.
    dangers = [each.weight for each in _hazards(timeline, day) if each.topic not in ("heat", "wind_chill")]
    felt = fmean(
        [hour.temperature if hour.feels_like is None else hour.feels_like for hour in day.hours]
        or [day.high or 0]
    )
    off_pleasant = abs(((day.high or 0) + felt) / 2 - units.temperature(_PLEASANT_C)) * 10 / units.degrees(10)
    wetness = _wetness_by_hour(day)
    return (
        (max(wetness) + fmean(wetness)) / 2
        + max(dangers, default=0) / 2
        + 30 * bool(_alerts_on(timeline, day))
        + 2 * off_pleasant
        + (day.sky_cover or 0) / 5
        + (day.wind.strength / 2 if day.wind and day.wind.strength >= WindStrength.BREEZY else 0)
    )
