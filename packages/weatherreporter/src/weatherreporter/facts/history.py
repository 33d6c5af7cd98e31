"""The change from the day before, and the last 24 hours' rain."""

from dataclasses import dataclass
from datetime import date

from weatherreporter.facts.amounts import rounded_rain, total
from weatherreporter.facts.period import PeriodFacts
from weatherreporter.facts.spans import DAY, HOUR, Span
from weatherreporter.facts.timeline import Timeline
from weatherreporter.facts.values import Accumulation, DayInBrief

_NOTICEABLE_CHANGE_C = 4
_NOTICEABLE_RAIN_MM = 1


@dataclass(frozen=True)
class DayChange:
    """A day's high against that of the day before."""

    degrees: int
    """Negative where it is colder."""


def day_change(timeline: Timeline, day: PeriodFacts, week: tuple[DayInBrief, ...]) -> DayChange | None:
    """None where the change is small or unknown. Two highs are compared only if they have one source."""
    before = day.date - DAY
    highs = {each.date: each.high for each in week}
    if timeline.day(before).start < timeline.begins:
        highs = {each: _modelled_high(timeline, each) for each in (before, day.date)}
    earlier, later = highs.get(before), highs.get(day.date)
    # Once the high has passed, or where it comes at dawn, the change is not that of the hours ahead.
    if earlier is None or later is None or day.high_at or (day.partly_over and day.start.hour > 14):
        return None
    return (
        DayChange(later - earlier)
        if abs(later - earlier) >= timeline.units.degrees(_NOTICEABLE_CHANGE_C)
        else None
    )


def recent_rain(timeline: Timeline) -> Accumulation | None:
    """A model's estimate for the 24 hours to the last whole one; None where it is slight or unknown."""
    history, units = timeline.forecast.history, timeline.units
    end = timeline.now.replace(minute=0, second=0)
    fallen = total(history.precipitation, Span(end - 24 * HOUR, end)) if history else None
    if not fallen or fallen.prorated_mm < _NOTICEABLE_RAIN_MM:
        return None
    return Accumulation("liquid", *rounded_rain(units.rain(fallen.prorated_mm), units))


def _modelled_high(timeline: Timeline, day: date) -> int | None:
    history, span = timeline.forecast.history, timeline.day(day)
    hours = [value for at, value in history.temp_c.items() if span.start <= at < span.end] if history else []
    return timeline.units.temperature(max(hours)) if len(hours) >= (span.end - span.start) // HOUR else None
