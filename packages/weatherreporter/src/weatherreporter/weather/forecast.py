"""A place's forecast, and the port through which it arrives."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol

from weatherreporter.weather.air import AirQuality, Series
from weatherreporter.weather.alerts import Alert, Alerts
from weatherreporter.weather.conditions import NO_DETAIL, Condition, Detail
from weatherreporter.weather.gaps import Gap

SourceName = Literal["auto", "nws", "open-meteo"]
CreditKey = Literal["open-meteo", "cams", "geonames", "sample"]


@dataclass(frozen=True, kw_only=True)
class Place:
    """A point on Earth, in degrees north and east, and what is known of it."""

    name: str
    latitude: float
    longitude: float
    source: SourceName = "auto"
    timezone: str | None = None
    """An IANA name. Where given, it outranks the source's."""
    country: str | None = None
    """ISO 3166 alpha-2."""
    matched: str | None = None
    """The geocoder's full name for the place, where it was looked up."""
    language: str = "en"
    """The reader's language tag, for alerts that are issued in several."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Hour:
    """The sixty minutes from `start`."""

    start: datetime
    temp_c: float
    feels_like_c: float | None = None
    precip_chance: float | None = None
    """Percent, as is `sky_cover`."""
    sky_cover: float | None = None
    wind_kmh: float | None = None
    gust_kmh: float | None = None
    wind_from_deg: float | None = None
    conditions: frozenset[Condition] = frozenset()
    detail: Detail = NO_DETAIL


@dataclass(frozen=True, kw_only=True)
class Period:
    """The forecasters' own day or night. `temp_c` is the high by day and the low by night."""

    start: datetime
    end: datetime
    is_day: bool
    temp_c: float
    precip_chance: float | None = None
    sky_cover: float | None = None
    wind_min_kmh: float | None = None
    wind_max_kmh: float | None = None
    gust_kmh: float | None = None
    wind_from_deg: float | None = None
    conditions: frozenset[Condition] = frozenset()
    detail: Detail = NO_DETAIL
    text: str | None = None
    """The forecasters' sentences, in English and their own units, where they say what the values cannot."""
    wet_from: datetime | None = None
    """With `wet_until`, the hours outside which the forecasters expect nothing to fall."""
    wet_until: datetime | None = None
    frozen_from: datetime | None = None
    """Before it, the forecasters expect no snow or ice."""


@dataclass(frozen=True, slots=True)
class Amount:
    """The total that falls from `start` until `end`."""

    start: datetime
    end: datetime
    mm: float


@dataclass(frozen=True, kw_only=True)
class Observation:
    """Conditions now: a station's reading, or a model's estimate."""

    time: datetime
    temp_c: float
    station: str | None = None
    """None where the values are a model's estimate."""
    distance_km: float | None = None
    """From the place to the station."""
    description: str | None = None
    """In English. `conditions`, `detail` and `sky_cover` give the same as values."""
    conditions: frozenset[Condition] = frozenset()
    detail: Detail = NO_DETAIL
    sky_cover: float | None = None
    feels_like_c: float | None = None
    humidity: float | None = None
    wind_kmh: float | None = None
    gust_kmh: float | None = None
    wind_from_deg: float | None = None


@dataclass(frozen=True, kw_only=True)
class KeyMessages:
    """The forecasters' own words, about their office's whole region."""

    office: str
    issued: datetime
    messages: tuple[str, ...]
    severe: str | None = None
    """The sentences of `messages` that warn of damaging wind, tornadoes, large hail or flash floods."""
    alerts: tuple[Alert, ...] = ()
    """Those that they list for the place's zone. Any may have been withdrawn since."""


@dataclass(frozen=True, kw_only=True)
class Credit:
    """An attribution to show wherever the data appears. `url` is ours, never taken from a reply."""

    text: str
    """In English."""
    url: str | None = None
    key: CreditKey | None = None
    """By which other languages word a built-in source's credit. One without it is shown as it is."""


@dataclass(frozen=True, kw_only=True)
class History:
    """One model's estimates for the last two days, beside its own forecast.

    Compare a day only with another from here: the forecast's hours may come from a different source.
    """

    temp_c: Series = field(hash=False)
    """From local midnight two days ago, and on through the coming week."""
    precipitation: tuple[Amount, ...] = ()
    """Each hour that is over, including the water in snow."""


@dataclass(frozen=True, kw_only=True)
class Forecast:
    """Sequences are in time order and do not overlap. An hour or amount that is unknown is left out."""

    place: Place
    timezone: str
    source: str
    """`nws`, `open-meteo` or `sample`."""
    alerts: Alerts | None = None
    """None from the built-in sources, whose alerts are looked up apart. Another source may give its own."""
    credits: tuple[Credit, ...] = ()
    updated: datetime | None = None
    """When the oldest part in use was issued."""
    hours: tuple[Hour, ...] = ()
    periods: tuple[Period, ...] = ()
    precipitation: tuple[Amount, ...] = ()
    """Liquid, including the water in snow and ice."""
    snowfall: tuple[Amount, ...] = ()
    """Depth of new snow."""
    ice: tuple[Amount, ...] = ()
    current: Observation | None = None
    key_messages: KeyMessages | None = None
    air_quality: AirQuality | None = None
    uv_index: Series = field(default_factory=dict, hash=False)
    history: History | None = None
    gaps: tuple[Gap | str, ...] = ()
    """Each part that could not be fetched or was too old. Your own source may give a sentence."""


class WeatherSource(Protocol):
    """Where forecasts come from. Pass your own as `WeatherReporter(source=...)` to replace ours."""

    async def fetch(self, place: Place, *, now: datetime) -> Forecast:
        """Raises WeatherError where there is no usable forecast."""
        ...
