"""A highlight's time in a headline, which a reader takes for the only time of that weather in the report."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar

from weatherreporter.facts import Facts, Falling, Highlight, Likelihood, PeriodFacts, family_of
from weatherreporter.facts.falling import HAZARDOUS, sureness
from weatherreporter.facts.highlights import COLD, brings
from weatherreporter.facts.scales import NEARLY_A_CHANCE
from weatherreporter.facts.spans import HOUR
from weatherreporter.statements.highlights import LASTING, run_statement, time_of_peak, with_figure, worst_of
from weatherreporter.statements.timing import (
    MOST_TIMES,
    Between,
    Through,
    Timing,
    as_stretch,
    by_name,
    frost_time,
    wall_clock_span,
    whole,
)
from weatherreporter.statements.types import (
    FeelsLike,
    Frost,
    Gusts,
    Headline,
    Obstruction,
    Precipitation,
    Statement,
    StormThreats,
    Timed,
)
from weatherreporter.weather import Condition

_EVEN = 1
"""Times whose figures differ by no more than this are as bad as each other."""
_LEAST_WET_HOURS = 3
"""Fewer hours of ordinary rain or snow at other times are not worth a word."""
_OUTLASTS = 3
"""A chance is not the main time, where a slighter one lasts this many times as long."""

_Told = TypeVar("_Told", bound=Timed)


class _Occurrence(NamedTuple):
    """The weather in one period, outside the highlight's own time."""

    period: PeriodFacts
    when: Timing
    is_as_bad: bool


def highlight_statement(facts: Facts, highlight: Highlight) -> Headline:
    """One highlight, with its figure, and a time that leaves room for any others that it has."""

    def widened() -> Headline:
        first, *rest = run_statement(facts, highlight).parts
        is_chief = highlight is next(
            (each for each in facts.highlights if each.topic == highlight.topic), None
        )
        is_ranked = is_chief or (highlight.topic == "precipitation" and highlight in facts.highlights)
        return Headline((_in_full(facts, highlight, first) if is_ranked else first, *rest))

    return facts.once(highlight, widened)


def _in_full(facts: Facts, highlight: Highlight, told: Statement) -> Statement:
    if not (isinstance(told, Timed) and told.when):
        return told
    if isinstance(told, Precipitation):
        return told if highlight.topic.startswith("heavy") else _wherever_it_falls(facts, highlight, told)
    if highlight.topic in LASTING:
        return _wherever_it_lasts(facts, highlight, told)
    if isinstance(told, StormThreats):
        spans = (
            (each, each.span_where(lambda hour: brings(hour, told.threats[0]))) for each in facts.periods
        )
        found = [
            _Occurrence(period, by_name(period, span.start, span.end) if span else by_name(period), True)
            for period, span in spans
            if period.start != highlight.period.start and (span or told.threats[0] in period.threats)
        ]
        # Of several threats, only the first is known to come at those times too.
        return _spread(
            facts, highlight, told, [each._replace(is_as_bad=not told.threats[1:]) for each in found]
        )
    if isinstance(told, Frost) and facts.review:
        others = (each for each in facts.highlights_of_periods if each.period.start != highlight.period.start)
        as_cold = (each.period for each in others if each.topic in COLD[: COLD.index(told.level) + 1])
        found = [_Occurrence(each, frost_time(each), True) for each in as_cold]
        return _spread(facts, highlight, replace(told, low=None), found) if found else told
    return told


def _wherever_it_lasts(facts: Facts, highlight: Highlight, told: _Told) -> _Told:
    """Wind, heat, cold, fog or smoke. The figure is the worst of all."""
    run = [highlight] if highlight.measure == "high" else facts.run_of(highlight)
    starts = {each.period.start for each in run}
    others = [each for each in facts.occurrences(highlight) if each.period.start not in starts]
    worst = worst_of([*run, *(each for each in others if each.measure == highlight.measure)])
    own = worst_of(run)
    found = [
        _at(each, abs((each.value or 0) - (own.value or 0)) <= _EVEN or worst_of([own, each]) is each)
        for each in others
    ]
    spread = max(abs((each.value or 0) - (worst.value or 0)) for each in (*run, *others))
    if isinstance(told, Obstruction) and not all(told.condition in each.period.patchy for each in others):
        told = replace(told, patchy=False)
    told = _spread(facts, highlight, with_figure(told, worst.value), found, is_even=spread <= _EVEN)
    if told.mainly:
        return replace(told, mainly=time_of_peak(run))
    # A figure is given exactly to a list of times only if each of them has it.
    is_uneven = len(told.when) > 1 and bool(found and spread)
    return replace(told, about=True) if is_uneven and isinstance(told, FeelsLike | Gusts) else told


def _wherever_it_falls(facts: Facts, highlight: Highlight, told: Precipitation) -> Precipitation:
    """Precipitation of any type. Of a mix, only the snow counts, since rain has a highlight of its own."""
    is_hazard = not HAZARDOUS.isdisjoint(told.types)
    families = {family_of(each) for each in told.types or (None,)}
    families = families & {"snow"} or families
    spans = [wall_clock_span(time, facts.periods) for time in told.when]
    if told.continues:
        spans.append((spans[-1][1], wall_clock_span(told.continues, facts.periods)[1]))
    if is_hazard:  # Storms by day, ahead of the night's, have their own highlight.
        apart = {each.period.start for each in facts.highlights if each.topic == highlight.topic}
    else:  # Rain before the report's day is not its story.
        apart = {each.start for each in facts.periods if each.end <= facts.start}
    found: list[_Occurrence] = []
    inside, outside = 0, list[Likelihood]()
    for period in facts.periods:
        if period.start in apart - {highlight.period.start}:
            continue
        is_close = told.likelihood < Likelihood.LIKELY and (period.precip_chance or 0) >= NEARLY_A_CHANCE
        least = Likelihood.SLIGHT if is_hazard or (is_close and facts.review) else Likelihood.CHANCE
        hours = dict(_wet_hours(period, families, least))
        untold = [at for at in hours if not _is_within(at, at + HOUR, spans)]
        inside += len(hours) - len(untold)
        outside += (hours[at] for at in untold)
        if len(untold) > (0 if is_hazard else 1):
            as_sure = [at for at in untold if hours[at] >= told.likelihood]
            times = as_sure or untold
            found.append(_Occurrence(period, by_name(period, times[0], times[-1] + HOUR), bool(as_sure)))
    if len(outside) < (1 if is_hazard else _LEAST_WET_HOURS):
        return told
    told = replace(told, when=_with_what_follows(facts, told, spans[-1][1]), continues=None)
    if families == {"snow"}:
        told = replace(told, types=tuple(each for each in told.types if family_of(each) == "snow"))
    if any("rain" in each.period.conditions for each in found) and told.types in (("showers",), ("drizzle",)):
        told = replace(told, types=("rain",))
    likely = sum(each >= Likelihood.LIKELY for each in outside)
    is_outlasted = (
        len(outside) > _OUTLASTS * inside if told.likelihood < Likelihood.LIKELY else likely > inside
    )
    if is_outlasted and is_hazard and not likely:
        told = replace(told, at_most=told.likelihood == Likelihood.CHANCE)
        found = [each._replace(is_as_bad=True) for each in found]
    elif is_outlasted and likely:
        return replace(told, when=_at_times(facts, highlight, told, found))
    return _spread(facts, highlight, told, found)


def _with_what_follows(facts: Facts, told: Precipitation, end: datetime) -> Timing:
    """The time of *told* and the whole days and nights through which it continues until *end*, as one."""
    _, own_end = wall_clock_span(told.when[-1], facts.periods)
    if not isinstance(told.continues, Between):
        return (as_stretch((*told.when, told.continues)),) if told.continues else told.when
    later = [whole(each) for each in facts.periods if own_end < each.end.replace(tzinfo=None) <= end]
    return (as_stretch((*told.when, *later)),) if later else told.when


def _wet_hours(
    period: PeriodFacts, families: Collection[Condition | None], least: Likelihood
) -> Iterator[tuple[datetime, Likelihood]]:
    """The start of each hour in which one of the *families* is *least* sure, and how sure all of them are."""
    if not any(sureness(period.falling, each) >= least for each in families):
        return
    hours: list[tuple[datetime, Sequence[Falling]]] = []
    for spell in (each for each in period.spells if not (each.timed and period.hours)):
        hours += ((spell.start + n * HOUR, spell.falling) for n in range((spell.end - spell.start) // HOUR))
    for start, falling in (*hours, *((hour.start, hour.falling) for hour in period.hours if hour.falling)):
        levels = [sureness(falling, each) for each in families]
        if max(levels) >= least:
            yield start, min(levels)


def _is_within(start: datetime, end: datetime, spans: Sequence[tuple[datetime, datetime]]) -> bool:
    """Whether *start* to *end* overlaps any of the *spans*, which go by the wall clock."""
    return any(
        first < end.replace(tzinfo=None) and start.replace(tzinfo=None) < last for first, last in spans
    )


def _at(highlight: Highlight, is_as_bad: bool) -> _Occurrence:
    return _Occurrence(highlight.period, by_name(highlight.period, highlight.start, highlight.end), is_as_bad)


def _spread(
    facts: Facts, highlight: Highlight, told: _Told, found: Sequence[_Occurrence], *, is_even: bool = True
) -> _Told:
    """Its own time is the main one where the others are lesser. A few that are as bad are listed."""
    if not found:
        return told
    as_bad = {each.period.start: each.when for each in found if each.is_as_bad}
    times = list(told.when)
    for is_chosen, run in groupby(facts.periods, lambda period: period.start in as_bad):
        if is_chosen:
            names = tuple(time for each in run for time in as_bad[each.start])
            times += (
                names if len(times) + len(names) <= MOST_TIMES and not facts.review else [as_stretch(names)]
            )
    times.sort(key=lambda time: wall_clock_span(time, facts.periods))
    spans = [wall_clock_span(time, facts.periods) for time in times]
    is_whole = is_even and len(as_bad) == len(found)
    # A stretch and the time that follows it would read as two spells.
    has_stretch = any(isinstance(each, Through) for each in times)
    is_joined = any(later[0] < first[1] + has_stretch * HOUR for first, later in pairwise(spans))
    is_long = len(times) + has_stretch > MOST_TIMES
    if (as_bad and not is_whole and not isinstance(told, Precipitation)) or is_long or is_joined:
        return replace(told, when=_at_times(facts, highlight, told, found))
    return replace(told, when=tuple(times)) if is_whole else replace(told, when=(), mainly=tuple(times))


def _at_times(facts: Facts, highlight: Highlight, told: Timed, found: Sequence[_Occurrence]) -> Timing:
    """From the first period that has the weather to the last."""
    spans = [wall_clock_span(time, facts.periods) for time in told.when]
    starts = {each.period.start for each in found} | {highlight.period.start}
    periods = [
        each for each in facts.periods if each.start in starts or _is_within(each.start, each.end, spans)
    ]
    if periods[1:] and periods[0].role == "overnight" and periods[0].end == periods[1].start:
        del periods[0]  # The day's name covers its small hours.
    last = max((*told.when, *found[-1].when), key=lambda time: wall_clock_span(time, facts.periods)[1])
    stretch = as_stretch((whole(periods[0]), whole(periods[-1]) if isinstance(last, Between) else last))
    return (
        (replace(stretch, at_times=True),)
        if periods[1:] and isinstance(stretch, Through)
        else by_name(periods[0])
    )
