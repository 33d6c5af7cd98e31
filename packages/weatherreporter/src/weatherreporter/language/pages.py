"""The sentences on pages, which each language implements.

Results are plain text, which each format escapes. Times arrive in the place's zone. Pages are read days after
they are written, so only `period_label` may say "today".
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import groupby

from weatherreporter.facts import (
    CurrentFacts,
    Falling,
    Feel,
    Likelihood,
    MissingData,
    PeriodFacts,
    SkyCover,
    SunTimes,
    Weather,
)
from weatherreporter.language.formats import Formats
from weatherreporter.language.labels import Labels, PeriodNames, Readings
from weatherreporter.language.naming import worth_a_cell, worth_naming
from weatherreporter.language.text import capitalised
from weatherreporter.weather import Alert, Condition, Gap, Threat


class Pages(ABC):
    """The labels and sentences on pages."""

    labels: Labels
    period_names: PeriodNames
    readings: Readings
    semicolon = "; "

    def __init__(self, formats: Formats) -> None:
        self.formats = formats

    def labelled(self, label: str, text: str) -> str:
        """`Tonight: Clear.`"""
        return f"{label}{self.labels.colon}{text}"

    def spelled_out(self, text: str) -> str:
        """*text* with each figure's unit in words: `15 miles per hour` for `15 mph`."""

        def in_words(found: re.Match[str]) -> str:
            singular, plural = self.labels.units_in_words[found["unit"]]
            return f"{found['number']} {singular if self.is_singular(found['number']) else plural}"

        if self.formats.inch != "in":
            text = re.sub(rf"(?<=\d\xa0){re.escape(self.formats.inch)}(?!\w)", "in", text)
        return _FIGURE.sub(in_words, text)

    def weather(self, it: Weather) -> str:
        """What falls or else the sky, and any threat, for a table; empty where none of them is known."""
        parts = [self.falling(it.falling)] if it.falling else []
        sky = None if it.falling else it.sky
        if sky is not None or it.obstructions:
            parts.append(self.sky(sky, it.obstructions, daylight=it.daylight, patchy=it.patchy))
        if it.threats:
            parts.append(self.threats(it.threats))
        return ". ".join(parts)

    def falling(self, falling: Sequence[Falling]) -> str:
        """`Heavy rain; thunderstorms possible`, for a table, where a slight chance is also "possible"."""
        groups = groupby(falling, key=lambda each: max(each.likelihood, Likelihood.CHANCE))
        phrases = (self.equally_likely(worth_a_cell(list(types)), likelihood) for likelihood, types in groups)
        return capitalised(self.semicolon.join(phrases))

    def sky(
        self,
        sky: SkyCover | None,
        obstructions: Sequence[Condition],
        *,
        daylight: bool,
        patchy: Sequence[Condition] = (),
    ) -> str:
        """`Mostly sunny`, `Cloudy, fog` or `Patchy smoke`, for a table."""
        names = [] if sky is None else [self.sky_name(sky, daylight=daylight)]
        for each in worth_naming(obstructions):
            name = self.obstruction_name(each)
            names.append(self.labels.patchy.format(name) if each in patchy else name)
        return capitalised(", ".join(names))

    def current(self, now: CurrentFacts) -> tuple[str, str]:
        """`Observed Tue 7 am`, and `61°F, cloudy, humidity 90%, wind south 9 mph (Mill Field).`"""
        formats, readings = self.formats, self.readings
        parts = list(self.temperature_and_weather(now))
        if now.feels_like is not None and now.feels_different:
            parts.append(readings.feels_like.format(formats.temperature(now.feels_like)))
        if now.humidity is not None:
            parts.append(readings.humidity.format(formats.percent(now.humidity)))
        if now.wind is not None:
            parts.append(
                self.wind(now.wind_direction, formats.speed(now.wind)) if now.wind else readings.calm
            )
        if now.gust and now.gust > (now.wind or 0):
            parts.append(readings.gusts.format(formats.speed(now.gust)))
        away = f", {readings.away.format(formats.distance(now.distance))}" if now.distance else ""
        station = f" ({now.station}{away})" if now.station else ""
        label = self.current_label(now.time, observed=bool(now.station))
        return label, f"{', '.join(filter(None, parts))}{station}."

    def temperature_and_weather(self, now: CurrentFacts) -> tuple[str, str]:
        """`61°F` and `cloudy`, in the order and the case in which they open the current weather."""
        return self.formats.temperature(now.temperature), self.weather(now).replace(". ", ", ").lower()

    def period_label(self, period: PeriodFacts) -> str:
        """`Rest of today`, `Tonight`, `Overnight`, `Wednesday`, `Wednesday night`, `Next 12 hours`."""
        names = self.period_names
        if period.role in ("outlook", "overnight"):
            return names.outlook if period.role == "outlook" else names.overnight
        if period.role == "day" and period.relative:
            return names.rest_of_today if period.partly_over else names.today
        if period.role == "day":
            return capitalised(self.formats.weekday(period.date))
        return self.night_label(period.date, relative=period.relative)

    def night_label(self, day: date, *, relative: bool = False) -> str:
        """`Wednesday night`, for the night that follows *day*."""
        name, weekday = (
            self.period_names.tonight if relative else self.period_names.night,
            self.formats.weekday,
        )
        return capitalised(name.format(day=weekday(day), next=weekday(day + timedelta(days=1))))

    def is_singular(self, number: str) -> bool:
        """Whether a unit is singular after *number*, as it is written."""
        return number == "1"

    @abstractmethod
    def issued(self, moment: datetime, good_until: datetime) -> str:
        """`Issued Tue Jun 10, 7:20 am; good until Wed Jun 11, 6 am.`"""

    @abstractmethod
    def out_of_date(self, good_until: datetime) -> str:
        """`This page is out of date: it was good until Wed Jun 11, 6 am. Reload it, or check...`"""

    @abstractmethod
    def times_are_in(self, zone: str) -> str:
        """`Times are in America/Chicago time.`; *zone* may also be `UTC+01:00`."""

    @abstractmethod
    def alerts_as_of(self, moment: datetime) -> str:
        """`Alerts as of Tue Jun 10, 7:20 am.`"""

    @abstractmethod
    def no_alerts(self, as_of: datetime, *, for_period: bool) -> str:
        """`No alerts as of Tue Jun 10, 7:20 am.`, or `No alerts for this period as of ...`."""

    @abstractmethod
    def alert_times(self, alert: Alert, now: datetime) -> str:
        """`Until Tue Jun 10, 9 pm`; `From Tue Jun 10, 3 pm until further notice`. See `ends_is_expiry`."""

    @abstractmethod
    def last_seen(self, moment: datetime) -> str:
        """`Last seen Tue Jun 10, 7:20 am; not confirmed since`, after a failed look-up."""

    @abstractmethod
    def issued_by(self, sender: str, issued: datetime | None) -> str:
        """`Issued by NWS Des Moines, Tue Jun 10, 6:50 am.`"""

    @abstractmethod
    def clock_was_wrong(self, minutes: int) -> str:
        """`The publishing computer's clock was 60 minutes fast, so ...`; *minutes* is negative for slow."""

    @abstractmethod
    def current_label(self, moment: datetime, *, observed: bool) -> str:
        """`Observed Tue 7 am`, or `Estimated Tue 7 am`."""

    @abstractmethod
    def wind(self, direction: str | None, speed: str) -> str:
        """`wind south 9 mph`, in the current weather."""

    @abstractmethod
    def equally_likely(self, types: Sequence[Falling], likelihood: Likelihood) -> str:
        """`heavy rain and snow likely`. *likelihood* is CHANCE, LIKELY or CERTAIN."""

    @abstractmethod
    def sky_name(self, sky: SkyCover, *, daylight: bool) -> str:
        """`mostly sunny`, or `partly cloudy` for the same sky at night."""

    @abstractmethod
    def obstruction_name(self, condition: Condition) -> str:
        """`freezing fog`."""

    @abstractmethod
    def threats(self, threats: Sequence[Threat]) -> str:
        """`Large hail and damaging wind possible`, for a table."""

    @abstractmethod
    def repeated_hour(self, start: datetime) -> str:
        """`1 am again`: the hour that comes twice when the clocks go back."""

    @abstractmethod
    def feels_note(self, degrees: int) -> str:
        """`feels 54°`, under a temperature in a table."""

    def extreme_feels_note(self, degrees: int) -> str:
        """`feels as low as 10°`, under a high or a low, whose own hour may feel otherwise."""
        is_hot = Feel.of(degrees, self.formats.units) == Feel.HOT
        return (self.labels.feels_at_most if is_hot else self.labels.feels_at_least).format(degrees)

    @abstractmethod
    def gusts_note(self, speed: int) -> str:
        """`gusts 30`, under a wind speed in a table."""

    @abstractmethod
    def units_note(self) -> str:
        """`Temperatures in °F, wind in mph.`"""

    @abstractmethod
    def sun(self, day: date, sun: SunTimes) -> tuple[str, str]:
        """`Sun on Tuesday`, and `Rises at 5:31 am and sets at 8:42 pm.` or `Does not set.`"""

    @abstractmethod
    def quoted_from(self, office: str, issued: datetime) -> str:
        """`Quoted from NWS Des Moines, Tue Jun 10, 4 am. They cover the whole region...`"""

    @abstractmethod
    def data_for(self, where: str, updated: datetime | None) -> str:
        """`Forecast data for 41.970, -91.660, from Tue Jun 10, 5 am.`"""

    @abstractmethod
    def missing(self, gap: MissingData) -> str:
        """`No data (Tonight): wind and gusts.`"""

    @abstractmethod
    def written_by_model(self, model: str, profile: str, *, corrected: bool, free: bool) -> str:
        """`Prose written by the language model M (profile P) and checked...`; if *free*, what was not."""

    @abstractmethod
    def comparison_summary(
        self, passed: Sequence[str], corrected: Sequence[str], failed: Sequence[str]
    ) -> str:
        """`Given the same facts, 2 of 3 profiles wrote a report. Passed the checks at once: a. ...`"""

    @abstractmethod
    def outcome(self, *, passed: bool, repairs: int) -> str:
        """`Passed`, `Passed after 1 repair`, `Failed`."""

    def gap(self, gap: MissingData | Gap) -> str:
        """The sentence for either sort of gap."""
        return self.labels.gaps[gap] if isinstance(gap, Gap) else self.missing(gap)


# "in" is a unit only after a decimal, or where it cannot be the English word, as it is in "70 in the shade".
_FIGURE = re.compile(
    r"(?<!\d)(?P<number>\d++(?:[.,]\d++)?)\s?"
    r"(?P<unit>°[FC]?|%|(?:mph|km/h|mm|cm)\b|(?<=[.,]\d\s)in\b|(?<=[.,]\d\d\s)in\b"
    r"|(?<=\xa0)in\b|in(?= of | possible|[.,;)]|$))"
)
