"""One highlight in a few words, with its time."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import takewhile
from typing import Any, TypeVar

from weatherreporter.facts import (
    Accumulation,
    Facts,
    Highlight,
    HourFacts,
    Likelihood,
    PeriodFacts,
    TimedFalling,
    family_of,
    storm_total,
)
from weatherreporter.facts.falling import HAZARDOUS, sureness
from weatherreporter.facts.ranking import at_its_peak
from weatherreporter.facts.scales import NEARLY_A_CHANCE
from weatherreporter.facts.spans import HOUR
from weatherreporter.facts.week import WEEK_DAYS
from weatherreporter.statements.precipitation import CLEARLY_SURER, as_rain, by_likelihood, turns_to_rain
from weatherreporter.statements.timing import (
    Between,
    DayPart,
    Through,
    Timing,
    as_stretch,
    by_name,
    by_periods,
    frost_time,
    wall_clock_span,
    whole,
)
from weatherreporter.statements.types import (
    ExpectedAmount,
    FeelsLike,
    Frost,
    Gusts,
    Headline,
    Leg,
    Obstruction,
    Precipitation,
    SkyAndTemperature,
    Statement,
    StormThreats,
    TemperatureTrend,
    Timed,
    WindSpeed,
)
from weatherreporter.weather import Condition
from weatherreporter.weather.units import UNITS

LASTING = ("wind", "heat", "wind_chill", "fog", "smoke")
"""The topics that go on past the edge of a period."""
_THREATS = 2
_SHORTEST_TAIL, _LONGEST_TAIL = 3, 30
_FIGURES: dict[type, str] = {
    Gusts: "speed",
    WindSpeed: "most",
    FeelsLike: "degrees",
    SkyAndTemperature: "high",
}

_Lasting = TypeVar("_Lasting", bound=Timed)


def run_statement(facts: Facts, highlight: Highlight, run: Sequence[Highlight] = ()) -> Headline:
    """A highlight, timed by the *run* that it lasts through: by default, while it is about as bad."""
    period, value = highlight.period, highlight.value
    when = by_name(period, highlight.start, highlight.end)
    if highlight.topic in LASTING and highlight.measure != "high":
        run = run or facts.run_of(highlight)
        when, value = _time_of_run(run), worst_of(run).value
    figure = round(value or 0)
    part: Statement
    match highlight.topic:
        case "precipitation" | "thunder" | "ice" | "heavy_rain" | "heavy_snow":
            return Headline(tuple(_falling(facts, highlight)))
        case "threat":
            part = StormThreats(threats=highlight.threats[:_THREATS], when=when)
        case "wind":
            part = (
                Gusts(speed=figure, when=when)
                if highlight.measure == "gust"
                else WindSpeed(most=figure, when=when)
            )
        case "heat" if highlight.measure == "high":
            part = SkyAndTemperature(hot=True, high=figure, when=when)
        case "heat" | "wind_chill":
            part = FeelsLike(degrees=figure, hot=highlight.topic == "heat", when=when)
        case "frost" | "freeze" | "hard_freeze":
            low = figure if highlight.measure == "low" else None
            when = when if period.role == "outlook" else frost_time(period)
            part = Frost(level=highlight.topic, low=low, when=when)
        case "temperature_fall" | "temperature_rise":
            end = highlight.end or period.end
            touched = [each for each in facts.periods if each.start < end and highlight.start < each.end]
            is_timed = period.role == "outlook"
            leg = Leg(highlight.topic == "temperature_rise", figure, end if is_timed else None)
            when = () if is_timed else when if len(touched) < 2 else by_periods(touched, facts.periods)
            part = TemperatureTrend(start=round(highlight.from_value or 0), legs=(leg,), when=when)
        case "fog" | "smoke":
            is_freezing = highlight.topic == "fog" and "freezing_fog" in period.obstructions
            condition: Condition = "freezing_fog" if is_freezing else highlight.topic
            patchy = all(condition in each.period.patchy for each in run)
            part = Obstruction(condition=condition, patchy=patchy, when=when)
    return Headline((part,))


def with_figure(statement: _Lasting, value: float | None) -> _Lasting:
    """The statement of a lasting hazard, with *value* as its figure."""
    name = _FIGURES.get(type(statement))
    figures: dict[str, Any] = {name: round(value)} if name and value is not None else {}
    return replace(statement, **figures)


def worst_of(run: Sequence[Highlight]) -> Highlight:
    """The first of one topic's highlights that has the extreme figure."""
    sign = -1 if run[0].topic == "wind_chill" else 1
    return max(run, key=lambda each: sign * (each.value or 0))


def time_of_peak(run: Sequence[Highlight]) -> Timing:
    """When a *run* of a lasting hazard is about at its worst."""
    return _time_of_run(at_its_peak(run, worst_of(run)))


def _time_of_run(run: Sequence[Highlight]) -> Timing:
    """Periods are named one by one only if the figure holds in each; otherwise it is the stretch's peak."""
    first, last = run[0].period, run[-1].period
    if first.role == "overnight" and len(run) > 1:
        # The day's name covers its small hours, unless the peak is theirs alone.
        return _time_of_run(run[1:] if worst_of(run[1:]).value == worst_of(run).value else run[:1])
    if len(run) == 1 or (len(run) == 2 and run[0].value == run[1].value):
        return tuple(time for each in run for time in by_name(each.period, each.start, each.end))
    return (as_stretch((whole(first), *by_name(last, run[-1].start, run[-1].end))),)


def _falling(facts: Facts, highlight: Highlight) -> Sequence[Statement]:
    """The likeliest of the highlight's types, and their amount where that is the news."""
    period = highlight.period
    totals = [total for total in period.amounts if total.of == highlight.measure]
    if not highlight.falling:
        return [ExpectedAmount(total=_bare_total(highlight), possible=True, when=by_name(period))]
    statement = by_likelihood(highlight.falling)[0]
    if highlight.topic not in ("heavy_rain", "heavy_snow"):
        return [_in_its_periods(facts, period, _lasting_part(facts, period, statement))]
    when = _hours_named(period, _matching(period, statement))
    possible = statement.likelihood < Likelihood.LIKELY
    storm = _split_storm(facts, highlight, statement)
    if storm and (whole_storm := storm_total(storm, highlight.measure or "")):
        when, totals = in_all(storm), [whole_storm]
    amounts = [ExpectedAmount(total=total, possible=possible, when=when) for total in totals]
    return [replace(statement, when=when, heavy=statement.heavy and not amounts), *amounts]


def _split_storm(facts: Facts, highlight: Highlight, statement: Precipitation) -> list[PeriodFacts]:
    """The period and its wetter neighbour, where the fall is heavy only with that one's part of it."""
    period, units, limits = highlight.period, UNITS[facts.units], facts.thresholds
    is_snow = highlight.topic == "heavy_snow"

    def amount(each: PeriodFacts) -> float:
        return (each.snow_amount if is_snow else each.precip_amount) or 0

    heavy = units.snow(limits.heavy_snow_mm) if is_snow else units.rain(limits.heavy_rain_mm)
    beside = [each for each in facts.periods if period.start == each.end or period.end == each.start]
    wetter = max(beside, key=amount, default=None)
    if not (wetter and highlight.measure and amount(period) < heavy <= amount(period) + amount(wetter)):
        return []
    is_as_sure = _matching(wetter, statement) and not _is_surer(wetter, statement)
    return sorted((period, wetter), key=lambda each: each.start) if is_as_sure else []


def _bare_total(highlight: Highlight) -> Accumulation:
    """The amount that stands out, where the source gives no type to go with it."""
    period = highlight.period
    raw = {
        "ice": Accumulation("ice", period.ice_amount or 0),
        "heavy_snow": Accumulation("snow", period.snow_amount or 0),
    }.get(highlight.topic, Accumulation("liquid", period.precip_amount or 0))
    return next((total for total in period.amounts if total.of == raw.of), raw)


def _lasting_part(facts: Facts, period: PeriodFacts, statement: Precipitation) -> Precipitation:
    """Over several days, the snow alone where it outlasts a mix, whose end would pass for the snow's."""
    snow = replace(statement, types=tuple(each for each in statement.types if family_of(each) == "snow"))
    if not (facts.review and snow.types):
        return statement
    return snow if _run(facts, period, snow)[-1].end > _run(facts, period, statement)[-1].end else statement


def _at_most_likely(statement: Precipitation) -> Precipitation:
    return replace(statement, likelihood=min(statement.likelihood, Likelihood.LIKELY))


def _run(facts: Facts, period: PeriodFacts, statement: Precipitation) -> list[PeriodFacts]:
    """*period*, and those of its neighbours in which *statement* is about as likely."""
    least = _at_most_likely(statement)
    run: list[PeriodFacts] = []
    for each in facts.periods:
        if each.start == period.start or (_matching(each, least) and not _is_surer(each, least)):
            run.append(each)
        elif each.start > period.start:
            break
        else:
            run = []
    return run


def _in_its_periods(facts: Facts, period: PeriodFacts, statement: Precipitation) -> Precipitation:
    """*statement*, timed by its run of periods."""
    run = _run(facts, period, statement)
    if turns_to_rain(facts, run[-1]):
        statement = as_rain(statement)
    if len(run) == 1:
        return replace(statement, when=time_in(facts, period, statement))
    is_heavy = any(
        each.intensity == "heavy" for one in run for each in _matching(one, _at_most_likely(statement))
    )
    return over_periods(facts, run, replace(statement, heavy=is_heavy))


def over_periods(facts: Facts, run: Sequence[PeriodFacts], statement: Precipitation) -> Precipitation:
    """What falls in several periods in a row. What begins as certain is not played down for a likely end."""
    # Showers by day and steady rain by night are rain.
    named = {each.condition for one in run for each in _matching(one, _at_most_likely(statement))}
    types = (
        each if {each} == {one for one in named if family_of(one) == family_of(each)} else family_of(each)
        for each in statement.types
    )
    statement = replace(statement, types=tuple(dict.fromkeys(filter(None, types))))
    least = _at_most_likely(statement)
    # One hour of rain before dusk does not make a wet afternoon.
    if (
        HAZARDOUS.isdisjoint(least.types)
        and run[0].role == "day"
        and all(run[0].end - each.peak_start <= HOUR for each in _matching(run[0], least))
    ):
        run = run[1:]
    # Nor does an hour after dawn make a wet morning.
    if (
        run[1:]
        and run[0].role != "overnight"
        and (leftover := run[-1].leftover)
        and _is_left_over(run[-1], least)
        and _is_unbroken(run[-2], run[-1], least)
    ):
        told = over_periods(facts, run[:-1], statement) if run[2:] else _in_one(run[0], statement)
        end = Between(
            end=leftover.until, names_days=not run[-1].relative and leftover.until.date() != run[-2].date
        )
        return told if told.onward == "surer" else replace(told, continues=end)
    certain = replace(statement, likelihood=Likelihood.CERTAIN)
    sure = list(takewhile(lambda each: _matching(each, certain), run))
    lead_in = list(takewhile(lambda each: not _matching(each, certain), run))
    peak = run[len(lead_in) :]
    if least.likelihood == Likelihood.LIKELY and lead_in and peak and _grows_sure(lead_in, peak, certain):
        later = as_stretch(_time_over(facts, peak, certain))
        return replace(least, when=_time_over(facts, lead_in, least), continues=later, onward="surer")
    if least.likelihood < Likelihood.LIKELY or not sure or (sure[-1].role == "overnight" and run[1:]):
        return replace(least, when=_time_over(facts, run, least))
    if not (rest := run[len(sure) :]):
        return replace(certain, when=_time_over(facts, run, certain))
    if not _is_unbroken(sure[-1], rest[0], least):
        return replace(least, when=_time_over(facts, run, least))
    return replace(
        certain, when=_time_over(facts, sure, certain), continues=as_stretch(_time_over(facts, rest, least))
    )


def _grows_sure(lead_in: Sequence[PeriodFacts], peak: Sequence[PeriodFacts], certain: Precipitation) -> bool:
    """Whether a likely start runs into periods that are all certain, and clearly surer."""
    chances = [max(each.precip_chance or 0 for each in part) for part in (lead_in, peak)]
    return (
        chances[1] - chances[0] >= CLEARLY_SURER
        and lead_in[-1].role != "overnight"
        and all(_matching(each, certain) for each in peak)
        and _is_unbroken(lead_in[-1], peak[0], _at_most_likely(certain))
    )


def _is_unbroken(first: PeriodFacts, second: PeriodFacts, statement: Precipitation) -> bool:
    """Whether what falls goes on from one period into the next, with at most a lull of an hour."""
    end = max((each.end for each in _matching(first, statement)), default=first.start)
    return min((each.start for each in _matching(second, statement)), default=second.end) - end <= HOUR


def _in_one(period: PeriodFacts, statement: Precipitation) -> Precipitation:
    """*statement* as sure as it is in that one *period*."""
    certain = replace(statement, likelihood=Likelihood.CERTAIN)
    told = certain if _matching(period, certain) else _at_most_likely(statement)
    return replace(told, when=_hours_named(period, _matching(period, told)))


def _time_over(facts: Facts, run: Sequence[PeriodFacts], statement: Precipitation) -> Timing:
    if len(run) > 2:
        *earlier, last = by_periods(run, facts.periods)
        ending = _hours_named(run[-1], _matching(run[-1], statement))
        return (*earlier, *ending) if isinstance(last, DayPart) else (as_stretch((last, *ending)),)
    if run[0].role == "overnight" and run[1:]:  # "early this morning and this morning" would be absurd
        start = min(each.peak_start for each in _matching(run[0], statement))
        end = max(each.peak_end for each in _matching(run[1], statement))
        return (Between(start if start > run[0].start else None, end, names_days=bool(facts.review)),)
    when = tuple(time for each in run for time in _hours_named(each, _matching(each, statement)))
    is_into_evening = [each.part for each in when if isinstance(each, DayPart)] == ["day", "evening"]
    return (as_stretch(when),) if is_into_evening else when


def in_all(periods: Sequence[PeriodFacts]) -> Timing:
    """*periods* as one stretch, so that a total is not taken for that of each."""
    first, last = whole(periods[0]), whole(periods[-1])
    return (Through(first, last) if len(periods) > 1 else first,)


def time_in(facts: Facts, period: PeriodFacts, statement: Precipitation) -> Timing:
    """The part of *period* that is that wet. What is only left over at the report's start has its end."""
    is_first = period.start == facts.start == facts.periods[0].start
    if is_first and period.leftover and _is_left_over(period, statement):
        return (Between(end=period.leftover.until, names_days=not period.relative),)
    return _hours_named(period, _matching(period, statement))


def _is_left_over(period: PeriodFacts, statement: Precipitation) -> bool:
    """Whether the statement's types are that sure only in what is left over from the period before."""
    found = _matching(period, statement)
    return bool(period.leftover and found and max(each.peak_end for each in found) <= period.leftover.until)


def with_its_tail(facts: Facts, statement: Precipitation) -> Precipitation:
    """Adds the end of a lesser chance that goes on for some hours afterwards, but not for days."""
    if statement.likelihood < Likelihood.CHANCE:
        return statement
    is_likely = statement.likelihood >= Likelihood.LIKELY
    _, told_until = wall_clock_span(statement.continues or statement.when[-1], facts.periods)

    def own(hour: HourFacts) -> Likelihood:
        return min(
            (sureness(hour.falling, family_of(each)) for each in statement.types), default=Likelihood.UNLIKELY
        )

    def chance(hour: HourFacts) -> Likelihood:
        """Precipitation of no stated type may be more of the same."""
        return max(own(hour), sureness(hour.falling, None))

    def is_worth_telling(hour: HourFacts) -> bool:
        return (
            chance(hour) >= Likelihood.CHANCE if is_likely else (hour.precip_chance or 0) >= NEARLY_A_CHANCE
        )

    hours = [hour for period in facts.periods for hour in period.hours]
    tail = list(takewhile(chance, (hour for hour in hours if hour.start.replace(tzinfo=None) >= told_until)))
    if (
        sum(map(is_worth_telling, tail)) < _SHORTEST_TAIL
        or len(tail) > _LONGEST_TAIL
        or tail[0].start.replace(tzinfo=None) != told_until
        or max(map(own, tail)) >= min(statement.likelihood, Likelihood.LIKELY)
    ):
        return statement
    until: datetime | None = tail[-1].end
    if tail[-1] is hours[-1]:  # The end of the report's hours is not its end.
        periods = [each for each in facts.periods if each.hours and each.end > tail[0].start]
        until = next(each.until for each in periods[-1].spells if each.timed and each.end == periods[-1].end)
        # The spell's end may not be a hazard's, and a weekday a week on would be taken for this week's.
        is_its_own = HAZARDOUS.isdisjoint(statement.types)
        if not (
            until and is_its_own and tail[-1].end < until and (until.date() - facts.date).days < WEEK_DAYS
        ):
            rest = as_stretch((*by_name(periods[0], tail[0].start), *map(whole, periods[1:])))
            return replace(statement, continues=rest, onward="less_sure")
    end = Between(end=until, names_days=True)
    return (
        replace(statement, possibly_until=end)
        if statement.continues
        else replace(statement, continues=end, onward="less_sure")
    )


def _matching(period: PeriodFacts, statement: Precipitation) -> list[TimedFalling]:
    """What falls in *period* of the statement's types, if each of them is at least that likely there."""
    families = {family_of(each) for each in statement.types or (None,)}
    found = [
        each
        for spell in period.spells
        for each in spell.falling
        if family_of(each.condition) in families and each.likelihood >= statement.likelihood
    ]
    return found if {family_of(each.condition) for each in found} == families else []


def _is_surer(period: PeriodFacts, statement: Precipitation) -> bool:
    """Whether to speak of a chance would play down what is likelier in *period*."""
    surest = max(each.likelihood for each in _matching(period, statement))
    return min(surest, Likelihood.LIKELY) > statement.likelihood


def _hours_named(period: PeriodFacts, falling: Sequence[TimedFalling]) -> Timing:
    start = min((each.peak_start for each in falling), default=period.start)
    end = max((each.peak_end for each in falling), default=period.end)
    return by_name(period, start, end)
