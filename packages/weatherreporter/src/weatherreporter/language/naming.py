"""Which conditions a sentence names. Every language names the same ones."""

from collections.abc import Sequence
from dataclasses import replace

from weatherreporter.facts import Falling
from weatherreporter.weather import Condition

_IMPLIED_BY: dict[Condition, tuple[Condition, ...]] = {
    "drizzle": ("rain", "showers"),
    "showers": ("rain",),
    "freezing_drizzle": ("freezing_rain",),
    "snow_showers": ("snow",),
    "fog": ("freezing_fog",),
    "haze": ("smoke",),
}


def worth_naming(conditions: Sequence[Condition]) -> list[Condition]:
    """The *conditions*, without any that another of them includes: drizzle goes unsaid beside rain."""
    return [
        each for each in conditions if not any(wider in conditions for wider in _IMPLIED_BY.get(each, ()))
    ]


def worth_a_cell(types: Sequence[Falling]) -> list[Falling]:
    """A table is short of room, so showers are never light, and storms stand for those that are no likelier.

    Heavy showers are always named.
    """
    storms = max((each.likelihood for each in types if each.condition == "thunder"), default=0)
    return [
        replace(each, intensity=None) if (each.condition, each.intensity) == ("showers", "light") else each
        for each in types
        if each.condition != "showers" or each.intensity == "heavy" or each.likelihood > storms
    ]
