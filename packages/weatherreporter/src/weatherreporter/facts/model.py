"""Everything that one report states."""

import datetime as dt
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from weatherreporter.facts.air import AirQualityFacts, PollenFacts, UvFacts
from weatherreporter.facts.alerts import in_doubt
from weatherreporter.facts.gaps import MissingData
from weatherreporter.facts.highlights import Highlight, highlights_in
from weatherreporter.facts.history import DayChange
from weatherreporter.facts.period import PeriodFacts
from weatherreporter.facts.ranking import lasting, leading, near_misses, rank
from weatherreporter.facts.review import Review
from weatherreporter.facts.spans import Span
from weatherreporter.facts.thresholds import DEFAULT_THRESHOLDS, Thresholds
from weatherreporter.facts.triggers import alert_triggers, weather_triggers
from weatherreporter.facts.values import (
    Accumulation,
    CurrentFacts,
    DayInBrief,
    HourFacts,
    Location,
    Role,
    SourceFacts,
    SunTimes,
)
from weatherreporter.facts.windows import WindowFacts
from weatherreporter.weather import Alerts, Gap, KeyMessages
from weatherreporter.weather.units import UnitsName

_OUTLOOK_HOLDS = dt.timedelta(hours=12)
_Derived = TypeVar("_Derived")


@dataclass(frozen=True, kw_only=True)
class Facts:
    """Everything that one report states, in the reader's units, and all that its prose is checked against."""

    kind: str
    date: dt.date
    units: UnitsName
    language: str = "en"
    thresholds: Thresholds = DEFAULT_THRESHOLDS
    location: Location
    issued: dt.datetime
    start: dt.datetime
    """With `end`, the time that the prose and `hours` describe."""
    end: dt.datetime
    alerts: Alerts
    """Those that overlap `issued` to `end`, in reading order."""
    current: CurrentFacts | None = None
    """Never in a report on a later day."""
    periods: tuple[PeriodFacts, ...]
    """In time order."""
    hours: tuple[HourFacts, ...] = ()
    week: tuple[DayInBrief, ...] = ()
    sun: SunTimes
    key_messages: KeyMessages | None = None
    source: SourceFacts
    gaps: tuple[MissingData | Gap | str, ...] = ()
    """A stored report has only their sentences, as may a source that is not ours."""
    windows: tuple[WindowFacts, ...] = ()
    advice: tuple[str, ...] = ()
    """The operator's sentences whose trigger or window holds."""
    change: DayChange | None = None
    recent_rain: Accumulation | None = None
    """A model's estimate for the last 24 hours."""
    air_quality: AirQualityFacts | None = None
    uv: UvFacts | None = None
    pollen: tuple[PollenFacts, ...] = ()
    review: Review | None = None
    """Only in a report on several days, whose periods share the prose field `summary`."""

    @property
    def is_sample(self) -> bool:
        """Whether the forecast is the bundled, invented one."""
        return self.source.name == "sample"

    @property
    def span(self) -> Span:
        """`start` to `end`, with any night that the report opens with."""
        return Span(min(self.start, self.periods[0].start), self.end)

    @property
    def shown_alerts(self) -> Alerts:
        """`alerts`, in doubt where the forecasters' discussion belies an empty look-up."""
        return in_doubt(self.alerts, self.key_messages, self.span)

    def severe_outlook(self, now: dt.datetime) -> KeyMessages | None:
        """The region's recent discussion, if it warns of severe weather and this place has storms soon."""
        discussion = self.key_messages
        if not (discussion and discussion.severe) or now > (until := discussion.issued + _OUTLOOK_HOLDS):
            return None
        is_stormy = any(
            "thunder" in each.standouts and each.start < until and now < each.end for each in self.periods
        )
        return discussion if is_stormy else None

    @property
    def written_periods(self) -> dict[str, PeriodFacts]:
        """The periods that have a prose field to themselves, by its name."""
        return {period.field: period for period in self.periods if period.field}

    @property
    def fields(self) -> tuple[str, ...]:
        """The names of the report's prose fields."""
        return ("headline", "summary") if self.review else ("headline", *self.written_periods)

    @cached_property
    def highlights(self) -> tuple[Highlight, ...]:
        """What matters in the whole report, the weightiest first, one for each subject."""
        return rank(list(self._by_start.values()), self.periods)

    @cached_property
    def highlights_of_periods(self) -> tuple[Highlight, ...]:
        """What matters in each period, in the periods' order."""
        return tuple(each for found in self._by_start.values() for each in found)

    @property
    def leading(self) -> tuple[Highlight, ...]:
        """The highlights, up to three, that a headline or a subject tells."""
        return leading(self.highlights)

    @property
    def is_dangerous(self) -> bool:
        """Whether there is, or may be, an alert; or a dangerous hazard."""
        hazards = (each.dangerous for each in self.highlights_of_periods)
        return self.shown_alerts.status in ("active", "unknown") or any(hazards)

    @cached_property
    def triggers(self) -> frozenset[str]:
        """The triggers that fire, and the names of the windows that hold."""
        windows = (window.name for window in self.windows if window.spans)
        return frozenset((*alert_triggers(self.alerts, self.periods[0].start), *self._causes, *windows))

    def period(self, role: Role) -> PeriodFacts | None:
        """The first period that has *role*."""
        return next((period for period in self.periods if period.role == role), None)

    def highlights_in(self, period: PeriodFacts) -> tuple[Highlight, ...]:
        """What matters in one of `periods`, the weightiest first."""
        return self._by_start[period.start]

    def occurrences(self, highlight: Highlight) -> list[Highlight]:
        """Its topic in each period that has it; over several days, also in each that all but has it."""
        found = [each for each in self.highlights_of_periods if each.topic == highlight.topic]
        found += near_misses(highlight, self.periods) if self.review else ()
        return sorted(found, key=lambda each: each.period.start)

    def run_of(self, highlight: Highlight) -> tuple[Highlight, ...]:
        """A hazard in its own period, and in those before and after through which it lasts about as bad."""
        return lasting(highlight, self.highlights_of_periods)

    def highlight_for(self, trigger: str) -> Highlight | None:
        """The weightiest highlight that fires *trigger*; None where only an alert or a window does."""
        return self._causes.get(trigger)

    def once(self, key: Hashable, derive: Callable[[], _Derived]) -> _Derived:
        """What *derive* makes of these facts, kept under *key* for the writer, the checker and the pages."""
        if key not in self._derived:
            self._derived[key] = derive()
        derived: _Derived = self._derived[key]
        return derived

    @cached_property
    def _derived(self) -> dict[Hashable, Any]:
        return {}

    @cached_property
    def _by_start(self) -> dict[dt.datetime, tuple[Highlight, ...]]:
        return {period.start: highlights_in(period, self.thresholds) for period in self.periods}

    @cached_property
    def _causes(self) -> dict[str, Highlight]:
        causes: dict[str, Highlight] = {}
        told = {id(each) for each in self.leading}
        for each in (*self.highlights, *self.highlights_of_periods):
            for trigger in weather_triggers(each, self.thresholds, is_leading=id(each) in told):
                causes.setdefault(trigger, each)
        return causes
