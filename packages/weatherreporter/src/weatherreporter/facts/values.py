"""The plain records of a report, in the reader's units. Unknown is None.

Times carry the place's UTC offset of that moment, not its zone, so subtracting two gives elapsed time.
"""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from weatherreporter.facts.scales import Likelihood, SkyCover
from weatherreporter.facts.spans import HOUR
from weatherreporter.weather import ICE, PRECIPITATION, SNOW, Condition, Credit, Intensity, Threat

Role = Literal["overnight", "tonight", "day", "night", "outlook"]
"""`overnight` is what is left of last night, before 06:00, and `tonight` the night before a later day.
`outlook` is the next twelve hours."""

Standout = Literal[
    "thunder",
    "ice",
    "heavy_snow",
    "heavy_rain",
    "wind",
    "heat",
    "wind_chill",
    "hard_freeze",
    "freeze",
    "frost",
    "fog",
    "smoke",
]

Icon = Literal["sun", "moon", "sun-cloud", "moon-cloud", "cloud", "fog", "rain", "snow", "ice", "storm"]

STORMS: frozenset[Condition] = frozenset({"thunder", "hail"})
FOG: frozenset[Condition] = frozenset({"fog", "freezing_fog"})

_HIDES_THE_SKY = FOG | {"smoke", "dust", "blowing_snow", "volcanic_ash"}
_ICONS: dict[Icon, frozenset[Condition]] = {"storm": STORMS, "ice": ICE, "snow": SNOW, "rain": PRECIPITATION}


@dataclass(frozen=True, kw_only=True)
class Falling:
    """One type of precipitation, with its own likelihood, which is never `UNLIKELY`."""

    condition: Condition | None
    """None where neither the source nor the temperature settles the type."""
    likelihood: Likelihood
    intensity: Intensity | None = None


@dataclass(frozen=True, kw_only=True)
class TimedFalling(Falling):
    """One type within a spell, from its first hour to its last."""

    start: dt.datetime
    end: dt.datetime
    peak_start: dt.datetime
    """With `peak_end`, the hours in which it is likely; or, if it never is, as sure as it gets."""
    peak_end: dt.datetime
    until: dt.datetime | None
    """When it really stops being that sure, which may be after the period; None if after the forecast."""


@dataclass(frozen=True, kw_only=True)
class Weather:
    """What an hour, a period or any other stretch of time is like."""

    precip_chance: int | None = None
    """Of anything falling, in the peak hour; or the forecasters' value, where there are no hours."""
    conditions: tuple[Condition, ...] = ()
    """The most consequential first."""
    patchy: tuple[Condition, ...] = ()
    """Those of its fog, smoke and the like that cover only a small part of the area."""
    falling: tuple[Falling, ...] = ()
    """What is worth naming, the likeliest first."""
    threats: tuple[Threat, ...] = ()
    """What the forecasters say that it may bring, the most consequential first."""
    has_unknown: bool = False
    """Whether the source names weather that we do not know, so that it must not be called dry or fair."""
    sky_cover: int | None = None
    """Mean percent."""
    daylight: bool = True
    """Whether its sky takes the day's words and pictures."""

    @property
    def sky(self) -> SkyCover | None:
        """The band of its cloud cover."""
        return None if self.sky_cover is None or self.has_unknown else SkyCover.of(self.sky_cover)

    @property
    def likelihood(self) -> Likelihood:
        """That of its likeliest type of precipitation."""
        return self.falling[0].likelihood if self.falling else Likelihood.UNLIKELY

    @property
    def obstructions(self) -> tuple[Condition, ...]:
        """What hangs in the air, such as fog and smoke."""
        return tuple(each for each in self.conditions if each not in PRECIPITATION and each != "frost")

    @property
    def icon(self) -> Icon | None:
        """The picture that agrees with its words. A slight chance only puts a cloud on the sun."""
        if types := {each.condition for each in self._pictured if each.likelihood >= Likelihood.CHANCE}:
            return next((icon for icon, signs in _ICONS.items() if types & signs), "cloud")
        if not _HIDES_THE_SKY.isdisjoint(self.conditions):
            return "fog"
        if (sky := self.sky) is None:
            return "cloud" if self.falling else None
        if sky >= SkyCover.MOSTLY_CLOUDY:
            return "cloud"
        if sky <= SkyCover.MOSTLY_CLEAR and not self.falling:
            return "sun" if self.daylight else "moon"
        return "sun-cloud" if self.daylight else "moon-cloud"

    @property
    def _pictured(self) -> tuple[Falling, ...]:
        return self.falling


@dataclass(frozen=True, kw_only=True)
class Leftover:
    """What falls in a period's first hour or two, some of which is surer than at any time afterwards."""

    falling: tuple[Falling, ...]
    until: dt.datetime
    then: tuple[Falling, ...] = ()
    """What falls in the rest of the period."""
    then_until: dt.datetime | None = None
    """When that stops, if the period's last hours are dry."""


@dataclass(frozen=True, kw_only=True)
class Changeover:
    """Snow or ice that comes only in the second half of a period, after rain."""

    before: tuple[Falling, ...]
    at: dt.datetime
    after: tuple[Falling, ...]


@dataclass(frozen=True, kw_only=True)
class PeriodWeather(Weather):
    """The weather of several hours, of which an hour or two must not speak for all."""

    leftover: Leftover | None = None
    wet_from: dt.datetime | None = None
    """Set where nothing falls before its last two hours, or before a time that the forecasters give."""
    changeover: Changeover | None = None
    is_passing: bool = False
    """Whether only one hour has a chance of anything, and that no hazard."""

    @property
    def _pictured(self) -> tuple[Falling, ...]:
        return () if self.is_passing else self.leftover.then if self.leftover else self.falling


@dataclass(frozen=True, kw_only=True)
class HourFacts(Weather):
    """The sixty minutes from `start`."""

    start: dt.datetime
    temperature: int
    feels_like: int | None = None
    precip_amount: float | None = None
    """Only where the source gives this very hour's total."""
    wind: int | None = None
    gust: int | None = None
    wind_direction: str | None = None
    """Where it blows from, on eight points: `NW`."""
    feels_different: bool = False
    """Whether `feels_like` is worth showing."""
    gusty: bool = False
    """Whether `gust` is worth showing."""
    repeated: bool = False
    """Whether the clock shows this hour for the second time, having been set back."""

    @property
    def end(self) -> dt.datetime:
        """An hour after `start`."""
        return self.start + HOUR

    @property
    def is_dry(self) -> bool:
        """Whether the hour is known to be dry, which is more than nothing being said."""
        is_known = self.precip_chance is not None or self.precip_amount is not None
        return is_known and not (self.falling or self.threats or self.has_unknown)


@dataclass(frozen=True, kw_only=True)
class Spell:
    """A period's run of hours in which something falls, or may."""

    start: dt.datetime
    end: dt.datetime
    conditions: tuple[Condition, ...]
    """Precipitation only, the most consequential first; empty where no type is known."""
    chance: int | None
    """The peak hour's; None where it is unknown, or too low for what the source says will fall."""
    peak_start: dt.datetime
    """With `peak_end`, the hours in which it is likely; or, if it never is, as sure as it gets."""
    peak_end: dt.datetime
    peak_at: dt.datetime | None = None
    """The first hour that has `chance`."""
    falling: tuple[TimedFalling, ...] = ()
    """The likeliest first."""
    timed: bool = True
    """False where nothing says when, and the spell stands for its whole period."""
    under_way: bool = False
    """Whether it began before `start`, which is then only the period's edge."""
    until: dt.datetime | None = None
    """When it really ends, which may be after the period; None if after the forecast."""

    @property
    def likelihood(self) -> Likelihood:
        """That of its likeliest type."""
        return self.falling[0].likelihood

    @property
    def continues(self) -> bool:
        """Whether `end` is only the period's edge."""
        return self.until != self.end

    @property
    def has_peak(self) -> bool:
        """Whether its peak hours are so much fewer than its own that they are worth naming."""
        return self.peak_start - self.start >= 2 * HOUR or self.end - self.peak_end >= 2 * HOUR


@dataclass(frozen=True)
class Accumulation:
    """A total, rounded to what a forecast can know."""

    of: Literal["rain", "snow", "ice", "liquid"]
    """`liquid` is the water in precipitation of a mixed or unknown type."""
    amount: float
    under: bool = False
    """Whether the total is less than `amount`."""


@dataclass(frozen=True, kw_only=True)
class Brief(PeriodWeather):
    """A day or a night of the week ahead."""

    temperature: int | None = None
    """The high by day, and the low by night."""
    temperature_at: dt.datetime | None = None
    """Only where that is an odd hour for it."""
    freezing_until: dt.datetime | None = None
    """Only where the high would hide it."""
    feels_like: int | None = None
    """Only in a week with heat or wind chill: a day just under the threshold is no relief."""
    gust: int | None = None
    """Only where the wind stands out."""
    standouts: tuple[Standout, ...] = ()


@dataclass(frozen=True, kw_only=True)
class DayInBrief:
    """A date and the night that follows it. Its own chance and conditions are of the two together."""

    date: dt.date
    high: int | None = None
    low: int | None = None
    precip_chance: int | None = None
    conditions: tuple[Condition, ...] = ()
    sky_cover: int | None = None
    day: Brief | None = None
    """None once it has passed."""
    night: Brief | None = None


@dataclass(frozen=True, kw_only=True)
class CurrentFacts(Weather):
    """The conditions at about the time of issue."""

    time: dt.datetime
    temperature: int
    station: str | None = None
    """None where the values are a model's estimate."""
    distance: int | None = None
    """To a station that is far away, in miles where wind is in mph and otherwise in km."""
    description: str | None = None
    """In English. `conditions` and `sky_cover` give the same as values."""
    feels_different: bool = False
    """Whether `feels_like` is worth showing."""
    feels_like: int | None = None
    humidity: int | None = None
    wind: int | None = None
    gust: int | None = None
    wind_direction: str | None = None


@dataclass(frozen=True, kw_only=True)
class SunTimes:
    """The sun on the report's date."""

    sunrise: dt.datetime | None = None
    sunset: dt.datetime | None = None
    polar: Literal["day", "night"] | None = None
    """Set where the sun neither rises nor sets."""


@dataclass(frozen=True, kw_only=True)
class Location:
    """The place that a report is about."""

    name: str
    timezone: str
    latitude: float
    longitude: float
    matched: str | None = None
    """The geocoder's full name for the place, where it was looked up."""


@dataclass(frozen=True, kw_only=True)
class SourceFacts:
    """Where the forecast came from."""

    name: str
    """`nws`, `open-meteo` or `sample`."""
    updated: dt.datetime | None = None
    credits: tuple[Credit, ...] = ()
