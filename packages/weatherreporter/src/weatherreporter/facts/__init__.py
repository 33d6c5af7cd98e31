"""Every judgement about the weather, made once: pure functions from a forecast to what a report states."""

from weatherreporter.facts.air import AirBand, AirQualityFacts, PollenBand, PollenFacts, UvBand, UvFacts
from weatherreporter.facts.alerts import in_doubt, reading_order
from weatherreporter.facts.derive import derive_facts
from weatherreporter.facts.falling import family_of
from weatherreporter.facts.gaps import Missing, MissingData
from weatherreporter.facts.highlights import Highlight, Measure, Topic
from weatherreporter.facts.history import DayChange
from weatherreporter.facts.measures import COMPASS_POINTS
from weatherreporter.facts.model import Facts
from weatherreporter.facts.period import PeriodFacts, storm_total
from weatherreporter.facts.preferences import Advice, Limits, Window
from weatherreporter.facts.review import Review
from weatherreporter.facts.scales import Feel, Likelihood, SkyCover, WindStrength
from weatherreporter.facts.slots import Slot
from weatherreporter.facts.spans import Span, runs, spans_of
from weatherreporter.facts.thresholds import Thresholds
from weatherreporter.facts.timeline import Timeline
from weatherreporter.facts.trends import Move, WindFacts
from weatherreporter.facts.triggers import TRIGGERS, Trigger
from weatherreporter.facts.values import (
    Accumulation,
    Brief,
    Changeover,
    CurrentFacts,
    DayInBrief,
    Falling,
    HourFacts,
    Icon,
    Leftover,
    Location,
    PeriodWeather,
    Role,
    SourceFacts,
    Spell,
    Standout,
    SunTimes,
    TimedFalling,
    Weather,
)
from weatherreporter.facts.windows import Obstacle, WindowFacts, WindowSpan

__all__ = [
    "COMPASS_POINTS",
    "TRIGGERS",
    "Accumulation",
    "Advice",
    "AirBand",
    "AirQualityFacts",
    "Brief",
    "Changeover",
    "CurrentFacts",
    "DayChange",
    "DayInBrief",
    "Facts",
    "Falling",
    "Feel",
    "Highlight",
    "HourFacts",
    "Icon",
    "Leftover",
    "Likelihood",
    "Limits",
    "Location",
    "Measure",
    "Missing",
    "MissingData",
    "Move",
    "Obstacle",
    "PeriodFacts",
    "PeriodWeather",
    "PollenBand",
    "PollenFacts",
    "Review",
    "Role",
    "SkyCover",
    "Slot",
    "SourceFacts",
    "Span",
    "Spell",
    "Standout",
    "SunTimes",
    "Thresholds",
    "TimedFalling",
    "Timeline",
    "Topic",
    "Trigger",
    "UvBand",
    "UvFacts",
    "Weather",
    "WindFacts",
    "WindStrength",
    "Window",
    "WindowFacts",
    "WindowSpan",
    "derive_facts",
    "family_of",
    "in_doubt",
    "reading_order",
    "runs",
    "spans_of",
    "storm_total",
]
