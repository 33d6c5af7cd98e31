"""Stretches of time, and the runs of hours that make them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from functools import lru_cache
from typing import Protocol, TypeVar

from weatherreporter.weather import Amount, Period

HOUR = timedelta(hours=1)
DAY = timedelta(days=1)
DAY_STARTS, NIGHT_STARTS = 6, 18
"""The hours of the place's clock at which a day and a night begin."""


# Times that share one tzinfo object compare several times faster.
_fixed_offset = lru_cache(maxsize=128)(timezone)


def with_fixed_offset(moment: datetime) -> datetime:
    """*moment* at its own offset from UTC, without its zone's rules."""
    return moment.astimezone(_fixed_offset(moment.utcoffset() or timedelta()))


@dataclass(frozen=True)
class Span:
    """From `start` until `end`."""

    start: datetime
    end: datetime

    def overlap(self, other: "Span | Amount | Period") -> timedelta:
        """How long the two share; negative where they do not meet."""
        return min(self.end, other.end) - max(self.start, other.start)


class _HasStart(Protocol):
    @property
    def start(self) -> datetime: ...


_Hour = TypeVar("_Hour", bound=_HasStart)


def runs(hours: Iterable[_Hour], *, bridge: int = 0) -> list[list[_Hour]]:
    """Group hours that follow one another. A break of up to *bridge* hours does not end a run."""
    found: list[list[_Hour]] = []
    step = (bridge + 1) * HOUR
    for hour in hours:
        if found and hour.start - found[-1][-1].start <= step:
            found[-1].append(hour)
        else:
            found.append([hour])
    return found


def spans_of(hours: Iterable[_HasStart], *, bridge: int = 0) -> tuple[Span, ...]:
    """The time that each of the hours' `runs` covers."""
    return tuple(Span(run[0].start, run[-1].start + HOUR) for run in runs(hours, bridge=bridge))
