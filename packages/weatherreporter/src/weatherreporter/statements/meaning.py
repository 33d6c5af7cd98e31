"""What each statement asserts, as the claims into which the checker reads English."""

from collections.abc import Iterator
from dataclasses import replace
from zoneinfo import ZoneInfo

from weatherreporter.facts import COMPASS_POINTS, Facts, Likelihood, PeriodFacts, SkyCover, family_of
from weatherreporter.statements import claims as c
from weatherreporter.statements import types as st
from weatherreporter.statements.timing import Between, DayPart, Through, Timing, wall_clock_span
from weatherreporter.weather import ICE

_CERTAINTIES: dict[Likelihood, c.Certainty] = {
    Likelihood.UNLIKELY: "unlikely",
    Likelihood.SLIGHT: "slight",
    Likelihood.CHANCE: "possible",
    Likelihood.LIKELY: "likely",
    Likelihood.CERTAIN: "certain",
}
_SKY_TERMS: dict[SkyCover, c.SkyTerm] = {
    SkyCover.CLEAR: "clear",
    SkyCover.MOSTLY_CLEAR: "mostly_clear",
    SkyCover.PARTLY_CLOUDY: "partly_cloudy",
    SkyCover.PARTLY_SUNNY: "partly_cloudy",
    SkyCover.MOSTLY_CLOUDY: "mostly_cloudy",
    SkyCover.CLOUDY: "cloudy",
}
_RANGES: dict[st.RangeOf, c.Quantity] = {"highs": "high", "lows": "low", "temperatures": "temperature"}
_HAZARDS_FIRST = ("thunder", "hail", "freezing_rain", "sleet")
_EVENTS = (st.Precipitation, st.Frost, st.Obstruction)


def claims_of(
    statement: st.Statement, facts: Facts, period: PeriodFacts | None = None
) -> tuple[c.Claim, ...]:
    """The claims of *statement* in the field of *period*. The first is its topic.

    Precautions and notes, such as windows and air quality, have none: they pass only word for word.
    """
    if isinstance(statement, st.Headline):
        parts = sorted(
            statement.parts, key=lambda part: (not st.is_a_figure(part), not isinstance(part, _EVENTS))
        )
        return tuple(claim for part in parts for claim in claims_of(part, facts, period))
    times: Timing = ()
    if isinstance(statement, st.Timed):  # A figure is that of the worst hours.
        times = (statement.mainly if st.is_a_figure(statement) else ()) or statement.when or statement.mainly
    whens: list[c.When | None] = [_when(time, facts, period) for time in times]
    return tuple(replace(claim, when=when) for when in whens or [None] for claim in _untimed(statement))


def _untimed(it: st.Statement) -> Iterator[c.Claim]:
    match it:
        case st.Precipitation():
            if not it.types:
                yield c.Occurs("precipitation", _CERTAINTIES[it.likelihood], it.chance)
            types = (family_of(each) or each if each in ICE else each for each in it.types)
            for each in sorted(types, key=lambda each: each not in _HAZARDS_FIRST):
                yield c.Occurs(each, _CERTAINTIES[it.likelihood], it.chance, "heavy" if it.heavy else None)
        case st.ExpectedAmount(total=total):
            quantity = "rain" if total.of == "liquid" else total.of
            if total.under:
                yield c.Figure(quantity, None, total.amount, "band")
            else:
                yield c.Figure(quantity, total.amount, total.amount)
        case st.Dry():
            yield c.Absent("precipitation")
        case st.Obstruction():
            yield c.Occurs(it.condition)
        case st.SkyAndTemperature():
            yield from _sky_and_temperature(it)
        case st.TemperatureTrend():
            yield c.Trend("temperature", "rising" if it.legs[0].rising else "falling")
        case st.TemperatureRange():
            yield c.Figure(_RANGES[it.of], it.least, it.most)
        case st.FeelsLike(by=None):
            yield c.Figure("feels_like", it.degrees, it.degrees, "peak" if it.hot else "floor")
        case st.Frost():
            yield c.Occurs(it.level, "possible" if it.level == "frost" else "certain")
        case st.WindSpeed():
            yield from _wind(it)
        case st.Gusts():
            yield c.Figure("gust", it.speed, it.speed, "peak")
        case st.LightWind():
            yield c.Wind("light")
        case st.DayComparison():
            yield c.Figure("change", it.degrees, it.degrees)


def _sky_and_temperature(it: st.SkyAndTemperature) -> Iterator[c.Claim]:
    if it.hot:
        yield c.Feels("hot")
    if it.high is not None:
        yield c.Figure("high", it.high, it.high)
    if it.low is not None:
        yield c.Figure("low", it.low, it.low)
    if isinstance(it.sky, SkyCover):
        yield c.Sky(_SKY_TERMS[it.sky], sunny=it.daylight and it.sky <= SkyCover.PARTLY_SUNNY)
    elif it.sky:
        yield c.Trend("cloud", "rising" if it.sky == "clouding" else "falling")


def _wind(it: st.WindSpeed) -> Iterator[c.Claim]:
    if it.gust is not None:
        yield c.Figure("gust", it.gust, it.gust, "peak")
    yield (
        c.Figure("wind", it.most, it.most, "peak")
        if it.least is None
        else c.Figure("wind", it.least, it.most)
    )
    if it.direction:
        yield c.WindFrom(45 * COMPASS_POINTS.index(it.direction))
    if it.trend:
        yield c.Trend("wind", "rising" if it.trend == "rising" else "falling")


def _when(time: DayPart | Through | Between, facts: Facts, period: PeriodFacts | None) -> c.When:
    if isinstance(time, Between):
        whole = period or facts
        return c.When(time.start or whole.start, time.end or whole.end, bool(time.start), bool(time.end))
    zone = ZoneInfo(facts.location.timezone)
    start, end = (each.replace(tzinfo=zone) for each in wall_clock_span(time, facts.periods))
    return c.When(max(start, facts.periods[0].start), end)
