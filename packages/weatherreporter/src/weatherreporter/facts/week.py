"""The days and nights ahead, each summed up once for all of a place's reports."""

from dataclasses import fields, replace
from datetime import date, datetime
from functools import cached_property

from weatherreporter.facts.measures import in_order, known
from weatherreporter.facts.period import PeriodFacts
from weatherreporter.facts.periods import last_evening, sum_up
from weatherreporter.facts.spans import DAY
from weatherreporter.facts.spells import find_spells
from weatherreporter.facts.standouts import find_standouts
from weatherreporter.facts.timeline import Timeline
from weatherreporter.facts.values import Brief, DayInBrief, PeriodWeather, Role, Standout

WEEK_DAYS = 7

_WEATHER = [field.name for field in fields(PeriodWeather)]


class WeekAhead:
    """A timeline's periods. What stands out in one depends on the others, since it must be news."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._standouts: dict[tuple[Role, datetime], tuple[Standout, ...]] = {}
        self._dates = [timeline.today + offset * DAY for offset in range(WEEK_DAYS)]
        self._periods = {
            (period.is_night, day): period
            for day in self._dates
            for period in (sum_up(timeline, "day", day), sum_up(timeline, "night", day))
            if period
        }

    def period(self, role: Role, day: date, *, field: str | None, relative: bool) -> PeriodFacts | None:
        """None where the period has passed, or the forecast does not cover it."""
        held = None if role == "outlook" else self._periods.get((role != "day", day))
        period = held or sum_up(self._timeline, role, day)
        if not period and role == "night" and not field:  # A night with its own prose must be whole.
            period = last_evening(self._timeline, day)
        if not period:
            return None
        spells = (*find_spells(period.hours, self._timeline.hours_from, self._timeline.units), *period.spells)
        standouts = self._standouts_of(period)
        return replace(period, spells=spells, role=role, field=field, relative=relative, standouts=standouts)

    @cached_property
    def in_brief(self) -> tuple[DayInBrief, ...]:
        """Up to seven dates from today, as far as the forecast goes."""
        return tuple(known(map(self._date_in_brief, self._dates)))

    def _standouts_of(self, period: PeriodFacts) -> tuple[Standout, ...]:
        if (key := (period.role, period.start)) not in self._standouts:
            self._standouts[key] = find_standouts(self._timeline, period, self._periods)
        return self._standouts[key]

    def _date_in_brief(self, day: date) -> DayInBrief | None:
        by_day, by_night = (
            self._brief(self._periods.get((False, day))),
            self._brief(self._periods.get((True, day)) or last_evening(self._timeline, day)),
        )
        if not (parts := known((by_day, by_night))):
            return None
        return DayInBrief(
            date=day,
            high=by_day.temperature if by_day else None,
            low=by_night.temperature if by_night else None,
            precip_chance=max(known(part.precip_chance for part in parts), default=None),
            conditions=in_order(condition for part in parts for condition in part.conditions),
            sky_cover=parts[0].sky_cover,
            day=by_day,
            night=by_night,
        )

    @cached_property
    def _all_standouts(self) -> set[Standout]:
        return {each for period in self._periods.values() for each in self._standouts_of(period)}

    def _feels_like(self, period: PeriodFacts) -> int | None:
        if self._all_standouts.isdisjoint(("heat", "wind_chill")):
            return None
        period = replace(period, standouts=self._standouts_of(period))
        topic = "heat" if period.feels_hot else "wind_chill"
        return period.feels_like if topic in self._all_standouts else None

    def _brief(self, period: PeriodFacts | None) -> Brief | None:
        if not period:
            return None
        return Brief(
            temperature=period.low if period.is_night else period.high,
            temperature_at=period.low_at if period.is_night else period.high_at,
            freezing_until=period.freezing_until,
            feels_like=self._feels_like(period),
            gust=period.gust_max if "wind" in self._standouts_of(period) else None,
            standouts=self._standouts_of(period),
            **{name: getattr(period, name) for name in _WEATHER},
        )
