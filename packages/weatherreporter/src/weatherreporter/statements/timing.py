"""When a statement holds: by the name of a part of the day, or by the clock."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from weatherreporter.facts import PeriodFacts

Part = Literal["early_morning", "day", "morning", "afternoon", "night", "evening", "late_night"]

PART_HOURS: dict[Part, tuple[int, int]] = {
    "early_morning": (0, 6),
    "day": (6, 18),
    "morning": (6, 12),
    "afternoon": (12, 18),
    "night": (18, 30),
    "evening": (18, 24),
    "late_night": (24, 30),
}
"""Hours from the midnight that begins the part's date: a night has the date on which it begins."""
MOST_TIMES = 3
"""A longer list of times is too much for one clause."""
_BEGINNINGS: dict[Part, Part] = {"morning": "day", "evening": "night", "late_night": "night"}
_ENDS: dict[Part, Part] = {"afternoon": "day", "late_night": "night"}


@dataclass(frozen=True)
class DayPart:
    """A named part of a date: "this afternoon" if `relative`, and otherwise "Tuesday afternoon"."""

    date: dt.date
    part: Part
    relative: bool = False


@dataclass(frozen=True)
class Through:
    """Days and nights in a row: "Thursday night through Saturday"."""

    first: DayPart
    last: DayPart
    at_times: bool = False
    """It comes and goes between them."""


@dataclass(frozen=True)
class Between:
    """Hours by the clock: "after 3 pm", "until 8 pm" or "from 3 pm to 8 pm". One end at least is set."""

    start: dt.datetime | None = None
    end: dt.datetime | None = None
    names_days: bool = False
    """The clock alone would be ambiguous: "until 9 am Saturday", "from 6 am to 9 am Monday"."""


Timing = tuple[DayPart | Through | Between, ...]
"""Each of the times at which something holds. None at all is the whole period of the statement's field."""


def wall_clock_span(
    time: DayPart | Through | Between, periods: Sequence[PeriodFacts]
) -> tuple[dt.datetime, dt.datetime]:
    """The start and end of *time*, without a zone. An open end is that of the *periods*."""
    if isinstance(time, Between):
        start, end = time.start or periods[0].start, time.end or periods[-1].end
        return start.replace(tzinfo=None), end.replace(tzinfo=None)
    first, last = (time.first, time.last) if isinstance(time, Through) else (time, time)
    return (
        dt.datetime.combine(first.date, dt.time()) + dt.timedelta(hours=PART_HOURS[first.part][0]),
        dt.datetime.combine(last.date, dt.time()) + dt.timedelta(hours=PART_HOURS[last.part][1]),
    )


def by_clock(period: PeriodFacts, start: dt.datetime, end: dt.datetime) -> Timing:
    """The hours from *start* to *end*. The period's own edges go unsaid, since nothing happens at them."""
    between = Between(start if start > period.start else None, end if end < period.end else None)
    return (between,) if between.start or between.end else ()


def by_name(period: PeriodFacts, start: dt.datetime | None = None, end: dt.datetime | None = None) -> Timing:
    """The smallest named part of *period* that holds *start* to *end*. An outlook has only the clock."""
    start, end = max(start or period.start, period.start), min(end or period.end, period.end)
    if period.role == "outlook":
        return by_clock(period, start, end)
    if period.role == "overnight":
        return (DayPart(period.end.date(), "early_morning", period.relative),)
    midnight = dt.datetime.combine(period.date, dt.time())
    first, last = ((each.replace(tzinfo=None) - midnight) / dt.timedelta(hours=1) for each in (start, end))
    if period.is_night and end == period.end:  # Where the forecast stops early, the weather does not.
        last = PART_HOURS["night"][1]
    halves: tuple[Part, Part] = (
        ("morning", "afternoon") if period.role == "day" else ("evening", "late_night")
    )
    for part in halves:
        if PART_HOURS[part][0] <= first and last <= PART_HOURS[part][1]:
            return (DayPart(period.date, part, period.relative),)
    return (whole(period),)


def frost_time(period: PeriodFacts) -> Timing:
    """The name of a night, or of a day's morning, which is when a day has its frost."""
    return (DayPart(period.date, "morning", period.relative),) if period.role == "day" else (whole(period),)


def whole(period: PeriodFacts) -> DayPart:
    """The name of a day or a night."""
    if period.role == "overnight":
        return DayPart(period.end.date(), "early_morning", period.relative)
    return DayPart(period.date, "day" if period.role == "day" else "night", period.relative)


def as_stretch(times: Timing) -> DayPart | Through | Between:
    """Days and nights that follow each other, as one time."""
    first, last = times[0], times[-1]
    first, last = (
        first.first if isinstance(first, Through) else first,
        last.last if isinstance(last, Through) else last,
    )
    if not (times[1:] and isinstance(first, DayPart) and isinstance(last, DayPart)):
        return times[0]
    # An end that is also its period's end goes by the period's name.
    first = replace(first, part=_BEGINNINGS.get(first.part, first.part))
    return Through(first, replace(last, part=_ENDS.get(last.part, last.part)))


def by_periods(chosen: Sequence[PeriodFacts], every: Sequence[PeriodFacts]) -> Timing:
    """The names of the *chosen* periods, with three or more in a row of *every* as one stretch."""
    starts = {period.start for period in chosen}
    times: list[DayPart | Through] = []
    for is_chosen, run in groupby(every, lambda period: period.start in starts):
        if is_chosen:
            names = [whole(period) for period in run]
            if len(names) > 1 and names[0].part == "early_morning":  # The day's name covers it.
                del names[0]
            times += [Through(names[0], names[-1])] if len(names) > 2 else names
    return tuple(times)
