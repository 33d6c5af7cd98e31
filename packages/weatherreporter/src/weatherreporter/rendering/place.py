"""What is known of one place, and which of its reports speaks for it now."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cached_property
from zoneinfo import ZoneInfo

from weatherreporter.facts import Facts, in_doubt
from weatherreporter.language import language_of
from weatherreporter.language.pages import Pages
from weatherreporter.rendering.frame import good_until, too_old_at
from weatherreporter.report import Report
from weatherreporter.report.kinds import is_day_report
from weatherreporter.weather import Alerts, KeyMessages
from weatherreporter.weather.units import UnitsName

_FAR_OFF = timedelta(hours=18)


@dataclass(frozen=True, kw_only=True)
class PlaceState:
    """A place's reports, by the file names of their pages, and its newest look-up. Either may be missing."""

    name: str
    timezone: str | None
    language: str
    units: UnitsName
    reports: Mapping[str, Report]
    alerts: Alerts | None = None

    @property
    def words(self) -> Pages:
        """The labels and sentences of the place's language."""
        return language_of(self.language, self.units).pages

    @cached_property
    def newest_first(self) -> list[tuple[str, Report]]:
        """The reports with their file names. Of those issued together, the furthest-looking is first."""
        return sorted(
            self.reports.items(),
            key=lambda each: (each[1].facts.issued, each[1].facts.end, each[0]),
            reverse=True,
        )

    @property
    def look_up(self) -> Alerts:
        """The newest look-up; without one, the newest report's."""
        if not self.newest_first:
            return self.alerts or Alerts(status="unknown")
        facts = self.newest_first[0][1].facts
        return in_doubt(self.alerts or facts.alerts, facts.key_messages)

    @property
    def is_sample(self) -> bool:
        """Whether the weather is invented."""
        return any(report.facts.is_sample for _, report in self.newest_first[:1])

    @property
    def zone(self) -> tzinfo:
        """The place's zone. Where no forecast has told it, an issuer's offset, or else UTC."""
        names = [self.timezone, *(report.facts.location.timezone for report in self.reports.values())]
        if name := next(filter(None, names), None):
            return ZoneInfo(name)
        offsets = (alert.starts.utcoffset() for alert in self.look_up.items)
        return next((timezone(offset) for offset in offsets if offset), UTC)

    def severe_outlook(self, now: datetime) -> KeyMessages | None:
        """That of the newest report that has one."""
        return next(filter(None, (report.facts.severe_outlook(now) for _, report in self.newest_first)), None)

    def zone_note(self, now: datetime) -> str:
        """Names the zone by its offset, for a page whose times may not be the place's own."""
        return self.words.times_are_in(str(timezone(now.astimezone(self.zone).utcoffset() or timedelta())))

    def live_reports(self, now: datetime) -> list[tuple[str, Report]]:
        """Those whose hours have not passed, the newest first."""
        return [(name, report) for name, report in self.newest_first if report.facts.end > now]

    def lead(self, now: datetime) -> tuple[str, Report] | None:
        """The report that speaks for the place at *now*, which is usually the nearest day's."""
        return min(self.live_reports(now), key=lambda each: _drawbacks(each[1].facts, now), default=None)

    def good_until(self, now: datetime) -> datetime:
        """When a page made of this at *now* goes out of date."""
        if lead := self.lead(now):
            return good_until(lead[1].facts)
        return too_old_at(self.look_up.as_of or now, self.zone)


def is_half_over(facts: Facts, now: datetime) -> bool:
    """Whether a report's day has passed and its night has not, so that its headline may be about the past."""
    return any(period.end <= now for period in facts.written_periods.values())


def _drawbacks(facts: Facts, now: datetime) -> tuple[bool, bool, bool, bool, date]:
    """A sort key: what counts against a report as the lead, the weightiest first."""
    is_far_off = facts.start - now > _FAR_OFF
    return (
        good_until(facts) <= now,
        is_far_off,
        is_half_over(facts, now),
        not is_day_report(facts),
        facts.date,
    )
