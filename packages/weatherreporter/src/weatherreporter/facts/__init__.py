"""Pure functions from a forecast and an instant to what a report states."""

from weatherreporter.facts.derive import derive_facts
from weatherreporter.facts.timeline import Timeline
from weatherreporter.facts.values import (
    CurrentFacts,
    DayInBrief,
    Facts,
    HourFacts,
    Location,
    PeriodFacts,
    SourceFacts,
    Spell,
    Standout,
    SunTimes,
)

__all__ = [
    "CurrentFacts",
    "DayInBrief",
    "Facts",
    "HourFacts",
    "Location",
    "PeriodFacts",
    "SourceFacts",
    "Spell",
    "Standout",
    "SunTimes",
    "Timeline",
    "derive_facts",
]
