"""When precipitation starts, peaks and stops."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any

from weatherreporter.facts.falling import HAZARDOUS, falling_in, family_of, merged, sureness
from weatherreporter.facts.measures import in_order, known
from weatherreporter.facts.scales import ISOLATED, NOTICEABLE_RAIN_MM, Likelihood
from weatherreporter.facts.spans import HOUR, Span, runs
from weatherreporter.facts.values import Changeover, Falling, HourFacts, Leftover, Spell, TimedFalling
from weatherreporter.weather import FROZEN, LIQUID, PRECIPITATION
from weatherreporter.weather.units import Units

_LONGEST_LEFTOVER = 2
"""In hours. NWS's blocks end at 7 or 8 in the east, and our periods at 6."""
_SHORTEST_REST = 6
_SHORTEST_DRY_END = 3

HoursFrom = Callable[[datetime], Iterator[HourFacts]]
"""The unbroken hours from an instant on, as far as they are known."""


def find_spells(hours: Sequence[HourFacts], hours_from: HoursFrom, units: Units) -> tuple[Spell, ...]:
    """The spells in a period's *hours*. A single dry hour does not end one."""
    wet = (hour for hour in hours if hour.falling)
    return tuple(
        _spell(run, hours, hours_from, units.rain(NOTICEABLE_RAIN_MM)) for run in runs(wet, bridge=1)
    )


def find_leftover(hours: Sequence[HourFacts]) -> Leftover | None:
    """What falls in a period's first *hours* and then stops, or is no longer as sure."""
    if len(hours) < _LONGEST_LEFTOVER + _SHORTEST_REST or not hours[0].falling:
        return None

    def length(falling: Falling) -> int:
        """The hours until it is that sure for the last time."""
        family, level = family_of(falling.condition), min(falling.likelihood, Likelihood.LIKELY)
        if level < Likelihood.CHANCE and family not in HAZARDOUS:
            return len(hours)
        # A chance that only grows slighter has no end worth telling, nor has rain whose type grows doubtful.
        least = level if level == Likelihood.LIKELY else Likelihood.SLIGHT
        families = {family} if family in HAZARDOUS else {family, None}
        counts = range(len(hours), 0, -1)
        return next(n for n in counts for each in families if sureness(hours[n - 1].falling, each) >= least)

    every = falling_in(hours)
    if not (count := max((n for n in map(length, every) if n <= _LONGEST_LEFTOVER), default=0)):
        return None
    first, rest = falling_in(hours[:count]), falling_in(hours[count:])
    dry = max(n for n, hour in enumerate(hours, 1) if hour.falling)
    stops = hours[dry].start if rest and len(hours) - dry >= _SHORTEST_DRY_END else None
    return Leftover(falling=first, until=hours[count].start, then=rest, then_until=stops)


def late_start(hours: Sequence[HourFacts]) -> datetime | None:
    """When something begins to fall, if that is only in the last two of a period's *hours*."""
    first = next((place for place, hour in enumerate(hours) if hour.falling), 0)
    return hours[first].start if first >= max(len(hours) - _LONGEST_LEFTOVER, _SHORTEST_REST) else None


def find_changeover(hours: Sequence[HourFacts]) -> Changeover | None:
    """When snow or ice follows rain, if that is only in the second half of a period's *hours*."""
    frozen = (n for n, hour in enumerate(hours) for each in hour.falling if each.condition in FROZEN)
    if (first := next(frozen, 0)) < _SHORTEST_REST:
        return None
    before, after = falling_in(hours[:first]), falling_in(hours[first:])
    is_rain = any(each.condition in LIQUID for each in before)
    return Changeover(before=before, at=hours[first].start, after=after) if is_rain else None


def stated_changeover(spell: Spell, at: datetime | None) -> Changeover | None:
    """The same, where only the forecasters' sentence gives the time *at* which it comes."""
    every = merged(spell.falling)
    before = tuple(each for each in every if each.condition not in FROZEN)
    if at and before and before != every and spell.start + _SHORTEST_REST * HOUR <= at:
        return Changeover(before=before, at=at, after=every)
    return None


def is_passing(hours: Sequence[HourFacts]) -> bool:
    """Whether a single one of several *hours* has a chance of something, which is no hazard."""
    wet = [hour for hour in hours if hour.likelihood >= Likelihood.CHANCE]
    return (
        len(wet) == 1 < len(hours) - 1
        and wet[0].likelihood == Likelihood.CHANCE
        and HAZARDOUS.isdisjoint(wet[0].conditions)
    )


def untimed_spell(span: Span, falling: Sequence[Falling], chance: int | None) -> Spell:
    """What the forecasters name for a whole period, where no hours say when."""
    times: dict[str, Any] = {
        "start": span.start,
        "end": span.end,
        "peak_start": span.start,
        "peak_end": span.end,
    }
    return Spell(
        start=span.start,
        end=span.end,
        conditions=in_order(known(each.condition for each in falling)),
        chance=_credible(chance),
        peak_start=span.start,
        peak_end=span.end,
        falling=tuple(TimedFalling(**vars(each), **times, until=span.end) for each in falling),
        timed=False,
        until=span.end,
    )


def _spell(
    run: Sequence[HourFacts], period: Sequence[HourFacts], hours_from: HoursFrom, noticeable: float
) -> Spell:
    def end_of(
        hours: Sequence[HourFacts], holds: Callable[[HourFacts], bool]
    ) -> tuple[datetime, datetime | None]:
        """The end of the last of *hours*, and the true end where that is the period's edge."""
        following = next(hours_from(hours[-1].end), None)
        end = following.start if following else hours[-1].end  # It has the right offset at a clock change.
        return end, _first_break(hours_from(end), holds) if hours[-1] is period[-1] else end

    def timed(falling: Falling) -> TimedFalling:
        family, sure = family_of(falling.condition), min(falling.likelihood, Likelihood.LIKELY)

        def has(hour: HourFacts, least: Likelihood = sure) -> bool:
            return sureness(hour.falling, family) >= least

        own, peak = [hour for hour in run if has(hour, Likelihood.SLIGHT)], list(filter(has, run))
        if sure < Likelihood.LIKELY and len(own) - len(peak) < 2:
            peak = own  # One hour of a slighter chance is not worth a second set of times.
        elif family not in HAZARDOUS and _amount(own) > max(2 * _amount(peak), noticeable):
            peak = own  # Most of it falls outside its likeliest hours, which so are not its main ones.
        peak_end, until = end_of(peak, has)
        return TimedFalling(
            **vars(falling),
            start=own[0].start,
            end=end_of(own, lambda _: False)[0],
            peak_start=peak[0].start,
            peak_end=peak_end,
            until=until,
        )

    types = tuple(map(timed, falling_in(run)))
    core = [hour for hour in run if hour.likelihood >= min(types[0].likelihood, Likelihood.LIKELY)]
    chance = _credible(max(known(hour.precip_chance for hour in run), default=None))
    end, until = end_of(run, lambda hour: bool(hour.falling))
    before = next(hours_from(run[0].start - HOUR), None)
    return Spell(
        start=run[0].start,
        end=end,
        conditions=in_order(each for hour in run for each in hour.conditions if each in PRECIPITATION),
        chance=chance,
        peak_start=core[0].start,
        peak_end=end_of(core, lambda _: False)[0],
        peak_at=next((hour.start for hour in run if chance and hour.precip_chance == chance), None),
        falling=types,
        under_way=run[0] is period[0] and (before is None or bool(before.falling)),
        until=until,
    )


def _amount(hours: Sequence[HourFacts]) -> float:
    return sum(hour.precip_amount or 0 for hour in hours)


def _first_break(hours: Iterator[HourFacts], holds: Callable[[HourFacts], bool]) -> datetime | None:
    """As within a period, a single hour's lull is no end."""
    lull = None
    for hour in hours:
        if lull and not holds(hour):
            break
        lull = None if holds(hour) else hour.start
    return lull


def _credible(chance: int | None) -> int | None:
    """A negligible chance is not quoted beside a type or an amount that the same source gives."""
    return chance if chance is not None and chance >= ISOLATED else None
