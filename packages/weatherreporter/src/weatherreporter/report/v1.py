"""The shape of `weatherreporter.report.v1`. A field keeps its name and meaning; new ones are optional.

Plain records, such as an hour, are stored as the facts hold them; a test pins their fields too.
"""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from pydantic import ConfigDict
from pydantic.alias_generators import to_camel

from weatherreporter.facts import (
    Accumulation,
    AirQualityFacts,
    Changeover,
    CurrentFacts,
    DayChange,
    DayInBrief,
    Falling,
    HourFacts,
    Leftover,
    Location,
    PollenFacts,
    Review,
    Role,
    SourceFacts,
    Spell,
    Standout,
    SunTimes,
    Thresholds,
    UvFacts,
    WindowFacts,
)
from weatherreporter.report.provenance import Provenance
from weatherreporter.weather import Alert, AlertCredit, AlertStatus, Condition, KeyMessages, Threat
from weatherreporter.weather.units import UnitsName


@dataclass(kw_only=True)
class StoredAlerts:
    """A look-up, without what is only for the operator."""

    status: AlertStatus
    as_of: dt.datetime | None = None
    items: tuple[Alert, ...] = ()
    unplaced: tuple[Alert, ...] = ()
    credits: tuple[AlertCredit, ...] = ()
    clock_offset: dt.timedelta | None = None


@dataclass(kw_only=True)
class StoredPeriod:
    """A day or a night. Its hours are among the report's."""

    label: str
    start: dt.datetime
    end: dt.datetime
    high: int | None = None
    low: int | None = None
    feels_like_min: int | None = None
    feels_like_max: int | None = None
    precip_chance: int | None = None
    precip_amount: float | None = None
    precip_amount_ceiling: float | None = None
    snow_amount: float | None = None
    snow_amount_ceiling: float | None = None
    ice_amount: float | None = None
    ice_amount_ceiling: float | None = None
    conditions: tuple[Condition, ...] = ()
    patchy: tuple[Condition, ...] = ()
    spells: tuple[Spell, ...] = ()
    sky_cover: int | None = None
    wind_min: int | None = None
    wind_max: int | None = None
    gust_max: int | None = None
    wind_direction: str | None = None
    standouts: tuple[Standout, ...] = ()
    role: Role | None = None
    date: dt.date | None = None
    daylight: bool | None = None
    feels_like_at_dawn: int | None = None
    high_at: dt.datetime | None = None
    low_at: dt.datetime | None = None
    falling: tuple[Falling, ...] = ()
    threats: tuple[Threat, ...] = ()
    has_unknown: bool = False
    leftover: Leftover | None = None
    wet_from: dt.datetime | None = None
    changeover: Changeover | None = None
    is_passing: bool = False
    forecasters_text: str | None = None


@dataclass(kw_only=True)
class StoredReport:
    """The whole file, in the order in which it is written."""

    __pydantic_config__ = ConfigDict(
        alias_generator=to_camel, populate_by_name=True, allow_inf_nan=False, extra="forbid"
    )

    kind: str
    date: dt.date
    units: UnitsName
    location: Location
    issued: dt.datetime
    start: dt.datetime
    end: dt.datetime
    alerts: StoredAlerts
    current: CurrentFacts | None = None
    overnight: StoredPeriod | None = None
    tonight: StoredPeriod | None = None
    day: StoredPeriod | None = None
    night: StoredPeriod | None = None
    outlook: StoredPeriod | None = None
    periods: tuple[StoredPeriod, ...] = ()
    """The days and nights of a report on several dates."""
    hours: tuple[HourFacts, ...] = ()
    earlier_hours: tuple[HourFacts, ...] = ()
    """Those of `tonight`, which comes before `start`."""
    week: tuple[DayInBrief, ...] = ()
    sun: SunTimes = field(default_factory=SunTimes)
    key_messages: KeyMessages | None = None
    source: SourceFacts
    gaps: tuple[str, ...] = ()
    windows: tuple[WindowFacts, ...] = ()
    advice: tuple[str, ...] = ()
    change: DayChange | None = None
    recent_rain: Accumulation | None = None
    air_quality: AirQualityFacts | None = None
    uv: UvFacts | None = None
    pollen: tuple[PollenFacts, ...] = ()
    review: Review | None = None
    language: str = "en"
    thresholds: Thresholds | None = None
    """None only in a report of the first release."""
    prose: Mapping[str, str]
    provenance: Provenance
    schema_version: Literal["weatherreporter.report.v1"] = "weatherreporter.report.v1"
