"""A period's high and low, and the hour of one that comes at an odd time."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from weatherreporter.facts.current import nearby_temperature
from weatherreporter.facts.period import DAWN
from weatherreporter.facts.scales import Feel
from weatherreporter.facts.spans import DAY_STARTS, HOUR, NIGHT_STARTS, Span
from weatherreporter.facts.timeline import Timeline
from weatherreporter.facts.values import HourFacts, Role
from weatherreporter.weather import Period

_COLDER_AT_DAWN_C = 4
_ODD_BY_C = 1.7
"""How far beyond its usual hours an extreme must be, for its own hour to be named."""


class HighOrLow(NamedTuple):
    """A high or a low, with its hour where that is not in the afternoon or before dawn."""

    degrees: int | None = None
    odd_hour: datetime | None = None


def find_high(timeline: Timeline, role: Role, span: Span, stated: Period | None) -> HighOrLow:
    """The high of what is left of a day, or of the next hours."""
    hours = timeline.covering_hours(span)
    afternoon = [hour for hour in hours if hour.start.hour >= 12]
    return _extreme(timeline, 1, span, stated, hours, afternoon if role == "day" else ())


def find_low(timeline: Timeline, role: Role, span: Span, stated: Period | None) -> HighOrLow:
    """The low of the next hours; or of what is left of a night, with the dawn that follows it."""
    hours = timeline.covering_hours(span)
    if role == "outlook" or not hours:
        return _extreme(timeline, -1, span, stated, hours, ())
    small_hours = [hour for hour in hours if hour.start.hour < DAY_STARTS]
    dawn = timeline.hours(Span(span.end, span.end + DAWN))
    return _extreme(timeline, -1, span, stated, (*hours, *dawn), small_hours)


def find_dawn_chill(timeline: Timeline, night: Span, feels_like: Sequence[int]) -> int | None:
    """How the dawn's last hour feels, where it is bitter and the *night*'s own hours give no hint of that."""
    units, hour = timeline.units, timeline.hour_at(night.end + DAWN - HOUR)
    if not (hour and feels_like) or hour.feels_like is None or Feel.of(hour.feels_like, units) > Feel.BITTER:
        return None
    return hour.feels_like if min(feels_like) - hour.feels_like >= units.degrees(_COLDER_AT_DAWN_C) else None


def _extreme(
    timeline: Timeline,
    sign: int,
    span: Span,
    stated: Period | None,
    hours: Sequence[HourFacts],
    usual_hours: Sequence[HourFacts],
) -> HighOrLow:
    """A whole period keeps the forecasters' value, and one that is partly over only while it lies ahead."""
    units = timeline.units
    if not hours:
        return HighOrLow(units.temperature(stated.temp_c) if stated else None)
    # Temperatures are multiplied by the sign, so that a low is found as a high is.
    peak = max(hours, key=lambda hour: sign * hour.temperature)
    left = sign * peak.temperature
    usual = max((sign * hour.temperature for hour in usual_hours), default=left)
    degrees = sign * units.temperature(stated.temp_c) if stated else left
    margin, has_begun = units.degrees(_ODD_BY_C), span.start <= timeline.begins
    if stated and has_begun and hours[0].start.hour not in (DAY_STARTS, NIGHT_STARTS):
        lies_ahead = hours[0] not in usual_hours and left - usual < margin
        is_borne_out = stated.start >= span.start or degrees - left <= 2 * margin
        degrees = max(degrees, left) if lies_ahead and is_borne_out else left
    seen = nearby_temperature(timeline) if has_begun else None
    if seen is not None and degrees < sign * seen <= degrees + 2 * margin:
        return HighOrLow(seen)
    # The hour's time is not lent to a figure that the hour does not show.
    is_odd = left - usual >= margin and degrees == left
    return HighOrLow(sign * degrees, peak.start if is_odd else None)
