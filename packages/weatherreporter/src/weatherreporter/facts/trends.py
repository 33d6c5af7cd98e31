"""How the temperature, the sky and the wind change through a run of hours."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter
from typing import Literal

from weatherreporter.facts.measures import all_known
from weatherreporter.facts.scales import (
    CLOUD_TREND,
    TEMPERATURE_TREND_C,
    WIND_TREND_KMH,
    SkyCover,
    WindStrength,
)
from weatherreporter.facts.spans import DAY_STARTS, NIGHT_STARTS
from weatherreporter.facts.values import HourFacts
from weatherreporter.weather.units import Units

_TURN_C = 4
_EVENING_COOLING_C = 8
"""An afternoon can cool by this much with no change in the weather."""
_TEMPERATURE = attrgetter("temperature")


@dataclass(frozen=True)
class Move:
    """One rise or fall of the temperature, between the starts of two hours."""

    start: datetime
    end: datetime
    from_degrees: int
    to_degrees: int

    @classmethod
    def between(cls, first: HourFacts, last: HourFacts) -> "Move":
        """The move from one hour's temperature to another's."""
        return cls(first.start, last.start, first.temperature, last.temperature)

    @property
    def change(self) -> int:
        """Negative for a fall."""
        return self.to_degrees - self.from_degrees


@dataclass(frozen=True, kw_only=True)
class WindFacts:
    """A period's wind, as a forecaster would put it."""

    direction: str | None
    """None where it is calm or swings about."""
    least: int | None
    """None where a range would say nothing: say "around" if it is `steady`, and otherwise "up to"."""
    most: int
    steady: bool
    gust: int | None
    """Only where it is worth naming."""
    strength: WindStrength
    trend: Literal["rising", "easing"] | None


def temperature_trend(hours: Sequence[HourFacts], units: Units) -> tuple[Move, ...]:
    """Up to two moves that pass through the extremes; none where the temperature is steady."""
    if not hours:
        return ()
    marks = (min(hours, key=_TEMPERATURE), max(hours, key=_TEMPERATURE), hours[-1])
    turns = [hours[0]]
    for hour in sorted(marks, key=attrgetter("start")):
        change = hour.temperature - turns[-1].temperature
        if len(turns) > 1 and change * (turns[-1].temperature - turns[-2].temperature) > 0:
            turns[-1] = hour
        elif abs(change) >= units.degrees(TEMPERATURE_TREND_C):
            turns.append(hour)
        elif len(turns) == 1 and hour is not hours[-1] and abs(change) > 1:
            turns[0] = hour  # The first move starts from an extreme that comes just before it.
    moves = list(map(Move.between, turns, turns[1:]))
    if len(moves) > 2:
        del moves[0 if abs(moves[0].change) < abs(moves[-1].change) else -1]
    return tuple(moves)


def turn_against_the_clock(hours: Sequence[HourFacts], units: Units) -> Move | None:
    """A fall by day or a rise by night, which only a change in the weather brings."""
    found = []
    if day := [hour for hour in hours if DAY_STARTS <= hour.start.hour < NIGHT_STARTS]:
        warmest = max(reversed(day), key=_TEMPERATURE)
        fall = Move.between(warmest, _first_like_the_last(day, warmest))
        if -fall.change >= units.degrees(_TURN_C if fall.start.hour < 12 else _EVENING_COOLING_C):
            found.append(fall)
    if night := [hour for hour in hours if not DAY_STARTS <= hour.start.hour < NIGHT_STARTS]:
        coldest = min(reversed(night), key=_TEMPERATURE)
        rise = Move.between(coldest, _first_like_the_last(night, coldest))
        if rise.change >= units.degrees(_TURN_C) and not 3 <= rise.start.hour < DAY_STARTS:
            found.append(rise)
    return max(found, key=lambda move: abs(move.change), default=None)


def _first_like_the_last(hours: Sequence[HourFacts], since: HourFacts) -> HourFacts:
    """A change that is over by mid-morning is not said to take all day."""
    return next(
        each for each in hours if each.start >= since.start and each.temperature == hours[-1].temperature
    )


def sky_trend(hours: Sequence[HourFacts]) -> Literal["clouding", "clearing"] | None:
    """Whether the cloud builds or breaks up, and stays so. The hours as a whole must not belie it."""
    covers = all_known(hour.sky_cover for hour in hours)
    if abs(change := _drift(covers)) < CLOUD_TREND:
        return None
    mean, last = sum(covers) / len(covers), covers[-1]
    if change > 0:
        return "clouding" if min(mean, last) > SkyCover.PARTLY_CLOUDY else None
    return "clearing" if max(mean, last) <= SkyCover.PARTLY_SUNNY else None


def wind_trend(hours: Sequence[HourFacts], units: Units) -> Literal["rising", "easing"] | None:
    """Whether the sustained wind picks up or dies down."""
    change = _drift(all_known(hour.wind for hour in hours))
    return None if abs(change) < units.speed(WIND_TREND_KMH) else "rising" if change > 0 else "easing"


def _drift(values: Sequence[int]) -> float:
    """The mean of the last third, less that of the first."""
    third = len(values) // 3
    return (sum(values[-third:]) - sum(values[:third])) / third if third >= 2 else 0
