"""A forecast laid against the place's own clock."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time
from operator import attrgetter
from zoneinfo import ZoneInfo

from weatherreporter.facts.amounts import Total, total
from weatherreporter.facts.hours import HourReader
from weatherreporter.facts.preferences import Advice, Window
from weatherreporter.facts.spans import DAY, DAY_STARTS, HOUR, NIGHT_STARTS, Span, with_fixed_offset
from weatherreporter.facts.sun import SolarDay
from weatherreporter.facts.thresholds import DEFAULT_THRESHOLDS, Thresholds
from weatherreporter.facts.values import HourFacts
from weatherreporter.weather import Alerts, Amount, Forecast, Period
from weatherreporter.weather.units import UNITS, UnitsName

_END = attrgetter("end")


class Timeline:
    """One forecast, read at one instant, for one reader. All of a location's reports share it."""

    def __init__(
        self,
        forecast: Forecast,
        alerts: Alerts,
        *,
        now: datetime,
        units: UnitsName,
        language: str = "en",
        thresholds: Thresholds = DEFAULT_THRESHOLDS,
        windows: Sequence[Window] = (),
        advice: Sequence[Advice] = (),
    ) -> None:
        self.forecast, self.alerts = forecast, alerts
        self.units, self.language = UNITS[units], language
        self.thresholds, self.windows, self.advice = thresholds, windows, advice
        self.zone = ZoneInfo(forecast.timezone)
        self.now = self.local(now.replace(microsecond=0))
        self.today = self.now.date()
        self.begins = self._first_hour()
        self._starts = [hour.start for hour in forecast.hours]
        self._hours: list[HourFacts | None] = [None] * len(self._starts)
        self._reader = HourReader(forecast, self._starts)
        self._solar_days: dict[date, SolarDay] = {}

    def local(self, instant: datetime) -> datetime:
        """With a fixed offset, because arithmetic within a zone goes by the wall clock."""
        return with_fixed_offset(instant.astimezone(self.zone))

    def at(self, day: date, hour: int, minute: int = 0) -> datetime:
        """The instant, in UTC, at which the place's clock shows that time on *day*."""
        return datetime.combine(day, time(hour, minute), self.zone).astimezone(UTC)

    def day(self, day: date) -> Span:
        """From 06:00 to 18:00."""
        return Span(self.at(day, DAY_STARTS), self.at(day, NIGHT_STARTS))

    def night(self, day: date) -> Span:
        """The 18:00 to 06:00 that follows *day*."""
        return Span(self.at(day, NIGHT_STARTS), self.at(day + DAY, DAY_STARTS))

    def next_hours(self, count: int) -> Span:
        """From the hour in progress, or from the next where the source lacks that one."""
        start = self.begins if self.hour_at(self.begins) else self.begins + HOUR
        return Span(start, start + count * HOUR)

    def remaining(self, span: Span) -> Span | None:
        """What is left of *span*, with the hour in progress."""
        return Span(max(span.start, self.begins), span.end) if span.end > self.begins else None

    def hours(self, span: Span) -> tuple[HourFacts, ...]:
        """The hours that start within *span*."""
        return tuple(map(self._hour, self._places(span)))

    def covering_hours(self, span: Span) -> tuple[HourFacts, ...]:
        """The span's hours, or none if any is missing."""
        return self.hours(span) if len(self._places(span)) >= (span.end - span.start) // HOUR else ()

    def hour_at(self, start: datetime) -> HourFacts | None:
        """The hour that starts at *start*."""
        return next(self.hours_from(start), None)

    def hours_from(self, start: datetime) -> Iterator[HourFacts]:
        """The hours from *start* until the first that is missing."""
        end = start.astimezone(UTC)
        for place in range(bisect_left(self._starts, end), len(self._starts)):
            if self._starts[place] >= (end := end + HOUR):
                return
            yield self._hours[place] or self._hour(place)

    def source_hours(self, span: Span) -> slice:
        """Where the hours that start within *span* are in `forecast.hours`."""
        places = self._places(span)
        return slice(places.start, places.stop)

    def period(self, span: Span, *, is_day: bool) -> Period | None:
        """The forecasters' period that holds most of *span*."""
        half = (span.end - span.start) / 2
        periods = self.forecast.periods
        nearby = periods[bisect_right(periods, span.start, key=_END) :][:3]
        return next((each for each in nearby if each.is_day == is_day and span.overlap(each) >= half), None)

    def total(self, amounts: Sequence[Amount], span: Span) -> Total | None:
        """What falls in *span*, of the forecast's precipitation, snowfall or ice."""
        return total(amounts, span, self._wetness)

    def solar_day(self, day: date) -> SolarDay:
        """The sun's path on *day*."""
        if day not in self._solar_days:
            self._solar_days[day] = SolarDay.around(self.at(day, 12), self.forecast.place)
        return self._solar_days[day]

    def _places(self, span: Span) -> range:
        return range(bisect_left(self._starts, span.start), bisect_left(self._starts, span.end))

    def _hour(self, place: int) -> HourFacts:
        if (hour := self._hours[place]) is None:
            hour = self._hours[place] = self._reader.read(place, self)
        return hour

    def _wetness(self, start: datetime) -> float:
        """An hour that is over is taken to have been like the first that is known, or a little wetter."""
        if self._starts and start < self._starts[0]:
            return self._wetness(self._starts[0]) or 1
        hour = self.hour_at(start)
        return max(hour.precip_chance or 0, hour.likelihood) if hour and hour.falling else 0

    def _first_hour(self) -> datetime:
        """The hour in progress, or the next where the source has already moved on to it."""
        current = self.now.replace(minute=0, second=0).astimezone(UTC)
        series = self.forecast.hours or self.forecast.periods
        return current + HOUR if series and series[0].start == current + HOUR else current
