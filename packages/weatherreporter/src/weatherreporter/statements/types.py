"""What a report can say, as values that any language can word.

Figures are in the reader's units. Each docstring gives the English for one example.
"""

import datetime as dt
from dataclasses import dataclass
from typing import Literal, get_args

from weatherreporter.facts import (
    Accumulation,
    AirQualityFacts,
    Likelihood,
    Obstacle,
    PollenFacts,
    SkyCover,
    UvFacts,
)
from weatherreporter.statements.timing import Between, DayPart, Through, Timing
from weatherreporter.weather import Condition, Threat

FrostLevel = Literal["frost", "freeze", "hard_freeze"]
"""`frost` forms on the ground while the air stays above 0 °C. The air is 0 °C or below in a `freeze`."""
FROST_LEVELS: tuple[FrostLevel, ...] = get_args(FrostLevel)

Onward = Literal["as_sure", "less_sure", "surer"]

RangeOf = Literal["highs", "lows", "temperatures"]

PrecautionTopic = Literal[
    "thunder", "ice", "snow", "flooding", "wind", "heat", "cold", "frost", "fog", "smoke", "rain"
]


@dataclass(frozen=True, kw_only=True)
class Timed:
    """A statement that may name its time."""

    when: Timing = ()
    mainly: Timing = ()
    """When it is likeliest or worst, where it also holds at other times."""


@dataclass(frozen=True, kw_only=True)
class Precipitation(Timed):
    """Rain likely after 3 pm, mainly after 5 pm (70% chance), continuing tonight."""

    types: tuple[Condition, ...]
    """In the order to name them; empty where no type is known."""
    likelihood: Likelihood
    """From SLIGHT to CERTAIN, and true of each type."""
    at_most: bool = False
    """Some of its times have a slighter chance: "thunderstorms possible"."""
    heavy: bool = False
    """It is heavy at times."""
    chance: int | None = None
    """The peak hour's percentage."""
    continues: DayPart | Through | Between | None = None
    """It outlasts its time: "continuing tonight", or "continuing until 9 am Saturday"."""
    onward: Onward = "as_sure"
    """How it continues: "possibly continuing tonight", or "becoming more likely tonight"."""
    turns_heavy: bool = False
    """It is heavy at times only as it continues."""
    possibly_until: Between | None = None
    """The end of a lesser chance that comes after all of that."""


@dataclass(frozen=True, kw_only=True)
class StormThreats(Timed):
    """Large hail and damaging wind possible. The forecasters give these no likelihood."""

    threats: tuple[Threat, ...]


@dataclass(frozen=True, kw_only=True)
class ExpectedAmount(Timed):
    """Around 2 in of new snow."""

    total: Accumulation
    possible: bool = False
    """It is not likely that anything falls at all."""


@dataclass(frozen=True, kw_only=True)
class Dry(Timed):
    """Dry until 3 pm."""


@dataclass(frozen=True, kw_only=True)
class Obstruction(Timed):
    """Fog until 9 am."""

    condition: Condition
    """Any that is neither precipitation nor frost."""
    patchy: bool = False


@dataclass(frozen=True, kw_only=True)
class SkyAndTemperature(Timed):
    """Sunny and hot, with a high near 97°. Any part may be missing, but never all, nor all but `hot`."""

    sky: SkyCover | Literal["clouding", "clearing"] | None = None
    daylight: bool = True
    hot: bool = False
    high: int | None = None
    low: int | None = None
    """Never together with `high`."""
    at: dt.datetime | None = None
    """The time of the high or low, where that is an odd hour for it."""


@dataclass(frozen=True)
class Leg:
    """One rise or fall of the temperature."""

    rising: bool
    degrees: int
    by: dt.datetime | None = None


@dataclass(frozen=True, kw_only=True)
class TemperatureTrend(Timed):
    """Temperatures rising from 55° to 71° by 3 pm, then falling to 64° by 7 pm."""

    start: int | None = None
    legs: tuple[Leg, ...]
    """One or two."""


@dataclass(frozen=True, kw_only=True)
class TemperatureRange:
    """Highs of 39° to 60°, warmest Friday. The two ends may be equal."""

    of: RangeOf
    least: int
    most: int
    extreme: DayPart | None = None
    """The warmest day of `highs`, or the coldest night of `lows`."""


@dataclass(frozen=True, kw_only=True)
class FeelsLike(Timed):
    """It will feel as cold as -13°."""

    degrees: int
    hot: bool
    about: bool = False
    """Some of its times fall a degree short: "as hot as about 100°"."""
    by: dt.datetime | None = None
    """It turns that cold just after its period, and may stay so: "to feel like -9° by 8 am"."""


@dataclass(frozen=True, kw_only=True)
class Frost(Timed):
    """A hard freeze tonight, with a low around 25°. Frost is only ever "possible"."""

    level: FrostLevel
    low: int | None = None


@dataclass(frozen=True, kw_only=True)
class BelowFreezing(Timed):
    """At or below freezing after 11 pm."""


@dataclass(frozen=True, kw_only=True)
class WindSpeed(Timed):
    """South wind 20 to 25 mph, gusting to 38 mph."""

    direction: str | None = None
    """Where it blows from: N, NE, E, SE, S, SW, W or NW."""
    least: int | None = None
    """None reads "up to", and the same as `most` reads "around"."""
    most: int
    gust: int | None = None
    trend: Literal["rising", "easing"] | None = None
    """It rises to `most`, or eases from it; `least` is then None."""


@dataclass(frozen=True, kw_only=True)
class Gusts(Timed):
    """Gusts to 45 mph tonight."""

    speed: int
    about: bool = False


@dataclass(frozen=True, kw_only=True)
class LightWind(Timed):
    """Light wind until 11 am."""


@dataclass(frozen=True, kw_only=True)
class DayComparison:
    """About 12 degrees colder than Friday."""

    degrees: int
    """This day's high less that of the day before; never 0."""
    than: dt.date
    cold: bool = False
    """The day is a cold one: "colder", and not "cooler"."""


@dataclass(frozen=True, kw_only=True)
class Precaution:
    """Cover or bring in tender plants."""

    topic: PrecautionTopic


@dataclass(frozen=True, kw_only=True)
class RecentRain:
    """An estimated 0.50 in of precipitation fell in the last 24 hours."""

    total: Accumulation


@dataclass(frozen=True, kw_only=True)
class AirQualityLevel:
    """Air quality unhealthy for sensitive groups (US AQI up to 120)."""

    air: AirQualityFacts


@dataclass(frozen=True, kw_only=True)
class UvLevel(Timed):
    """UV very high from 11 am to 3 pm (index up to 9)."""

    uv: UvFacts


@dataclass(frozen=True, kw_only=True)
class PollenLevel:
    """Birch pollen high."""

    pollen: PollenFacts


@dataclass(frozen=True, kw_only=True)
class WindowMet(Timed):
    """Spraying: conditions are met from 6 am to 9 am Wednesday. It must never read as "safe"."""

    name: str


@dataclass(frozen=True, kw_only=True)
class WindowNotMet:
    """Spraying: conditions are not met (too windy and too wet)."""

    name: str
    obstacles: tuple[Obstacle, ...]


@dataclass(frozen=True, kw_only=True)
class WindowWeather(Timed):
    """School run, from 7 am to 8 am Monday: rain likely; temperatures near 45°; wind up to 10 mph."""

    name: str
    weather: tuple["Statement", ...]


@dataclass(frozen=True, kw_only=True)
class RankedDay:
    """Wednesday looks like the best day."""

    date: dt.date
    best: bool
    """False for the worst."""


@dataclass(frozen=True, kw_only=True)
class LessCertain:
    """The forecast is less certain from Friday on."""

    date: dt.date


@dataclass(frozen=True)
class Headline:
    """Rain likely today; a hard freeze tonight. One to three parts: a headline, or a summary's sentence."""

    parts: tuple["Statement", ...]


Statement = (
    Precipitation
    | StormThreats
    | ExpectedAmount
    | Dry
    | Obstruction
    | SkyAndTemperature
    | TemperatureTrend
    | TemperatureRange
    | FeelsLike
    | Frost
    | BelowFreezing
    | WindSpeed
    | Gusts
    | LightWind
    | DayComparison
    | Precaution
    | RecentRain
    | AirQualityLevel
    | UvLevel
    | PollenLevel
    | WindowMet
    | WindowNotMet
    | WindowWeather
    | RankedDay
    | LessCertain
    | Headline
)


def is_a_figure(statement: Statement) -> bool:
    """Whether it warns by a figure. Prose is held to that only where it is a sentence's topic."""
    if isinstance(statement, SkyAndTemperature):
        return statement.hot
    return isinstance(statement, Gusts | WindSpeed | FeelsLike | ExpectedAmount)
