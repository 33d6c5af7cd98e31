"""What falls, when and how surely. Each type is worded by its own likelihood and its own hours."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import replace

from weatherreporter.facts import (
    Brief,
    Facts,
    Falling,
    Likelihood,
    PeriodFacts,
    Spell,
    TimedFalling,
    family_of,
)
from weatherreporter.facts.falling import falling_in, sureness
from weatherreporter.facts.spans import DAY_STARTS, NIGHT_STARTS
from weatherreporter.statements.timing import Between, DayPart, Timing, by_clock, by_name, whole
from weatherreporter.statements.types import Onward, Precipitation
from weatherreporter.weather import Condition

_LONG_FRINGE = dt.timedelta(hours=2)
CLEARLY_SURER = 10
"""In points of chance."""
_NAMING_ORDER: tuple[Condition | None, ...] = (
    *("rain", "showers", "drizzle", "snow", "snow_showers"),
    *("freezing_rain", "freezing_drizzle", "sleet", "thunder", "hail"),
)


def together(falling: Sequence[Falling]) -> Precipitation:
    """Types that are named in one breath, at the likelihood of the least likely."""
    return Precipitation(
        types=tuple(sorted({each.condition for each in falling if each.condition}, key=_NAMING_ORDER.index)),
        likelihood=min(each.likelihood for each in falling),
        heavy=any(each.intensity == "heavy" for each in falling),
    )


def by_likelihood(falling: Sequence[Falling]) -> list[Precipitation]:
    """One statement, without a time, for each likelihood among the types; the likeliest first."""
    levels = sorted({each.likelihood for each in falling}, reverse=True)
    return [together([each for each in falling if each.likelihood == level]) for level in levels]


def spell_statements(facts: Facts, period: PeriodFacts, spell: Spell) -> Iterator[Precipitation]:
    """One statement for the types that share a likelihood and hours; in time order."""
    groups: dict[tuple[dt.datetime, int, dt.datetime], list[TimedFalling]] = {}
    for each in (piece for falling in spell.falling for piece in _pieces(falling, period)):
        groups.setdefault((each.start, -each.likelihood, each.end), []).append(each)
    chance_is_told = False
    for (start, _, end), falling in sorted(groups.items()):
        statement = together(falling)
        if "heavy_rain" in period.threats:  # which has its own sentence
            statement = replace(statement, heavy=False)
        if spell.timed:
            statement = replace(statement, when=by_clock(period, start, end), mainly=_mainly(spell, falling))
        # The spell's chance belongs to the likeliest type of its peak hour.
        at_peak = spell.peak_at is None or start <= spell.peak_at < end
        if not chance_is_told and at_peak and statement.likelihood == spell.likelihood:
            chance_is_told = True
            statement = replace(statement, chance=_chance(spell))
        if not (statement.when or statement.mainly) and statement.likelihood == Likelihood.CERTAIN:
            statement = replace(statement, when=by_name(period))
        # A slight chance has no end worth telling.
        if spell.continues and end >= period.end and statement.likelihood > Likelihood.SLIGHT:
            statement = _with_sequel(statement, falling, facts, period, spell.until)
        yield statement


def _pieces(falling: TimedFalling, period: PeriodFacts) -> Iterator[TimedFalling]:
    """What is likely is not said to start or end in hours that have only a chance: those are told apart."""

    def fringe(start: dt.datetime, end: dt.datetime) -> TimedFalling | None:
        wet = [hour for hour in period.hours if start <= hour.start < end and hour.falling]
        types = falling_in(wet)
        # A likely storm brings its own rain.
        if end - start < _LONG_FRINGE or any(
            each.condition == "thunder" and each.likelihood >= Likelihood.LIKELY for each in types
        ):
            return None
        # The hours of a report of the first release may not name the type.
        own = next(
            (each for each in types if family_of(each.condition) == family_of(falling.condition)), None
        )
        if own is None:
            return None
        start, end = wet[0].start, min(end, wet[-1].end)
        return TimedFalling(**vars(own), start=start, end=end, peak_start=start, peak_end=end, until=end)

    core = falling
    if falling.likelihood >= Likelihood.LIKELY and falling.condition:
        if falling.start > period.start and (before := fringe(falling.start, falling.peak_start)):
            yield before
            core = replace(core, start=falling.peak_start)
        if falling.end < period.end and (after := fringe(falling.peak_end, falling.end)):
            yield after
            core = replace(core, end=falling.peak_end)
    yield core


def _chance(spell: Spell) -> int | None:
    """The percentage, unless the source's own word for the type disagrees with it."""
    agrees = (
        spell.chance is not None and max(Likelihood.of(spell.chance), Likelihood.SLIGHT) == spell.likelihood
    )
    return spell.chance if agrees else None


def _mainly(spell: Spell, falling: Sequence[TimedFalling]) -> Timing:
    start, end = falling[0].start, falling[0].end
    first, last = min(each.peak_start for each in falling), max(each.peak_end for each in falling)
    if not replace(spell, start=start, end=end, peak_start=first, peak_end=last).has_peak:
        return ()
    return (Between(first if first > start else None, last if last < end else None),)


def _with_sequel(
    statement: Precipitation,
    falling: Sequence[TimedFalling],
    facts: Facts,
    period: PeriodFacts,
    until: dt.datetime | None,
) -> Precipitation:
    """Adds that it outlasts the period: into the report's next one, or until the spell really ends."""
    families = {family_of(each.condition) for each in falling}
    sure_until = min((each.until for each in falling if each.until), default=None)
    fades = sure_until is not None and sure_until <= period.end
    following = next((each for each in facts.periods if each.start == period.end), None)
    half = following or _half_before(facts, period.end + dt.timedelta(hours=1))
    ahead = half.falling if half else ()
    surest_ahead = max(sureness(ahead, each) for each in families)
    is_likely_ahead = surest_ahead >= Likelihood.LIKELY
    gain = ((half and half.precip_chance) or 100) - (period.precip_chance or 0)
    grows_certain = (
        not following
        and period.role != "outlook"
        and surest_ahead > statement.likelihood
        and gain >= CLEARLY_SURER
    )
    sequel = as_rain(statement) if turns_to_rain(facts, period) else statement
    if following:
        carried = (each for spell in following.spells for each in spell.falling if each.start <= period.end)
        if not families <= {family_of(each.condition) for each in carried}:
            return statement
    # "A chance of rain, continuing until Friday" would play down rain that becomes likely.
    if is_likely_ahead and (statement.likelihood < Likelihood.LIKELY or grows_certain):
        since_dawn = period.end - dt.timedelta(hours=DAY_STARTS)
        name = (
            whole(following)
            if following
            else DayPart(since_dawn.date(), "night" if since_dawn.hour >= 12 else "day")
        )
        is_outlook_edge = not following and period.end.hour not in (DAY_STARTS, NIGHT_STARTS)
        onward: Onward = "surer" if gain >= CLEARLY_SURER else "less_sure"
        return statement if is_outlook_edge else replace(sequel, continues=name, onward=onward)
    if is_likely_ahead and fades:  # It lets up, and what comes after is another spell to the reader.
        return statement
    if following:
        return replace(sequel, continues=whole(following), onward="less_sure" if fades else "as_sure")
    # The spell's end is this type's only if the type is still falling then.
    if until is None or not families <= {family_of(each.condition) for each in _falling_before(facts, until)}:
        until = sure_until
    if until is None or until <= period.end:
        return statement

    def ending(end: dt.datetime) -> Between:
        return Between(end=end, names_days=end.date() > period.start.date() or period.role == "outlook")

    if sure_until is None or fades or statement.likelihood < Likelihood.LIKELY:
        return replace(
            sequel, continues=ending(until), onward="as_sure" if sure_until == until else "less_sure"
        )
    tail = ending(until) if until - sure_until >= _LONG_FRINGE else None
    is_heavy = any(each.intensity == "heavy" and family_of(each.condition) in families for each in ahead)
    return replace(
        sequel, continues=ending(sure_until), turns_heavy=is_heavy and not sequel.heavy, possibly_until=tail
    )


def turns_to_rain(facts: Facts, period: PeriodFacts) -> bool:
    """Whether what falls at the end of *period* goes on into a day or night of rain or showers."""
    goes_on = bool(period.spells) and period.spells[-1].continues
    ahead = _falling_before(facts, period.end + dt.timedelta(hours=1)) if goes_on else ()
    return any(each.condition in ("rain", "showers") for each in ahead)


def as_rain(statement: Precipitation) -> Precipitation:
    """Drizzle that turns to rain is not said to continue as drizzle."""
    return replace(statement, types=tuple("rain" if each == "drizzle" else each for each in statement.types))


def _falling_before(facts: Facts, until: dt.datetime) -> tuple[Falling, ...]:
    half = _half_before(facts, until)
    return half.falling if half else ()


def _half_before(facts: Facts, until: dt.datetime) -> Brief | None:
    """The day or night of the hour before *until*."""
    # Days begin at 06:00, and the last wet hour begins an hour before the end.
    since_dawn = until - dt.timedelta(hours=7)
    days = (day for day in facts.week if day.date == since_dawn.date())
    return next((day.day if since_dawn.hour < 12 else day.night for day in days), None)
