"""Assembling the facts of a report."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime

from weatherreporter.errors import WeatherError
from weatherreporter.facts.air import air_quality_in, pollen_in, uv_in
from weatherreporter.facts.alerts import alerts_until
from weatherreporter.facts.current import current_facts
from weatherreporter.facts.gaps import find_gaps
from weatherreporter.facts.history import day_change, recent_rain
from weatherreporter.facts.measures import maybe
from weatherreporter.facts.model import Facts
from weatherreporter.facts.period import PeriodFacts
from weatherreporter.facts.periods import OUTLOOK_HOURS, whole_span
from weatherreporter.facts.review import review
from weatherreporter.facts.slots import Slot
from weatherreporter.facts.spans import Span
from weatherreporter.facts.timeline import Timeline
from weatherreporter.facts.values import Location, SourceFacts, SunTimes
from weatherreporter.facts.week import WeekAhead
from weatherreporter.facts.windows import find_windows

# A location's reports are derived one after another, and share their week.
_week_ahead = functools.lru_cache(maxsize=1)(WeekAhead)


def derive_facts(timeline: Timeline, kind: str, day: date, slots: Sequence[Slot]) -> Facts:
    """The facts of a report on *slots*. Raises WeatherError where the forecast falls short."""
    if day < timeline.today:
        raise WeatherError(
            f"{day} has passed there, where it is {timeline.today}; choose that date or a later one"
        )
    week, forecast, place = _week_ahead(timeline), timeline.forecast, timeline.forecast.place
    periods = tuple(_periods(timeline, week, slots))
    described = [period for period in periods if period.role != "tonight"]
    if not described:
        raise WeatherError("the forecast does not cover what is left of that time; try again later")
    span, is_today = Span(described[0].start, described[-1].end), day == timeline.today
    daytime = next((period for period in periods if period.field == "day"), None)
    messages = forecast.key_messages
    facts = Facts(
        kind=kind,
        date=day,
        units=timeline.units.name,
        language=timeline.language,
        thresholds=timeline.thresholds,
        location=Location(
            name=place.name,
            timezone=forecast.timezone,
            latitude=place.latitude,
            longitude=place.longitude,
            matched=place.matched,
        ),
        issued=timeline.now,
        start=span.start,
        end=span.end,
        alerts=alerts_until(timeline, span.end),
        current=current_facts(timeline) if is_today else None,
        periods=periods,
        hours=timeline.hours(span),
        week=week.in_brief,
        sun=_sun_times(timeline, day),
        key_messages=messages and replace(messages, issued=timeline.local(messages.issued)),
        source=SourceFacts(
            name=forecast.source, updated=maybe(timeline.local, forecast.updated), credits=forecast.credits
        ),
        gaps=find_gaps(timeline, periods, is_today=is_today),
        windows=find_windows(timeline, described),
        change=day_change(timeline, daytime, week.in_brief) if daytime else None,
        recent_rain=recent_rain(timeline) if is_today else None,
        air_quality=air_quality_in(timeline, span),
        uv=uv_in(timeline, span),
        pollen=pollen_in(timeline, span),
        review=None if any(period.field for period in periods) else review(timeline, periods),
    )
    advice = dict.fromkeys(each.say for each in timeline.advice if not facts.triggers.isdisjoint(each.when))
    return replace(facts, advice=tuple(advice)) if advice else facts


def _periods(timeline: Timeline, week: WeekAhead, slots: Sequence[Slot]) -> Iterator[PeriodFacts]:
    for slot in slots:
        if period := week.period(slot.role, slot.date, field=slot.field, relative=slot.relative):
            yield period
        elif slot.role == "outlook":
            raise WeatherError(
                f"the source has no hourly forecast for the next {OUTLOOK_HOURS} hours; try again later"
            )
        elif (slot.field or slot.required) and timeline.remaining(whole_span(timeline, slot.role, slot.date)):
            raise WeatherError(
                f"the forecast does not cover the {slot.role} of {slot.date:%A} {slot.date}; "
                "try a nearer date, or again later"
            )


def _sun_times(timeline: Timeline, day: date) -> SunTimes:
    def local(instant: datetime) -> datetime:
        return timeline.local(instant.replace(microsecond=0))

    sun = timeline.solar_day(day)
    if sun.sunrise or sun.sunset:
        return SunTimes(sunrise=maybe(local, sun.sunrise), sunset=maybe(local, sun.sunset))
    return SunTimes(polar="day" if sun.morning else "night")
