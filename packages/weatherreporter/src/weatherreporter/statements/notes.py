"""Statements that belong to a whole report and not to one period. Pages print them beside the prose."""

from datetime import timedelta

from weatherreporter.facts import Facts, Feel, WindowFacts, WindowSpan
from weatherreporter.facts.scales import is_gusty
from weatherreporter.statements.precipitation import by_likelihood
from weatherreporter.statements.ranks import may_reassure
from weatherreporter.statements.timing import Between, DayPart, Through
from weatherreporter.statements.types import (
    AirQualityLevel,
    DayComparison,
    LessCertain,
    PollenLevel,
    RankedDay,
    RecentRain,
    SkyAndTemperature,
    Statement,
    TemperatureRange,
    UvLevel,
    WindowMet,
    WindowNotMet,
    WindowWeather,
    WindSpeed,
)
from weatherreporter.weather.units import UNITS


def window_statements(facts: Facts) -> list[Statement]:
    """When each of the operator's windows holds, or why it does not; without conditions, its weather."""
    statements: list[Statement] = []
    for window in facts.windows:
        if not window.has_conditions:
            statements += [_weather_in(facts, window, span) for span in window.spans]
        elif window.spans:
            statements.append(WindowMet(name=window.name, when=tuple(map(_hours, window.spans))))
        else:
            statements.append(WindowNotMet(name=window.name, obstacles=window.obstacles))
    return statements


def air_statements(facts: Facts) -> list[Statement]:
    """The change from the day before, air quality, UV, pollen and recent rain, where each matters."""
    statements: list[Statement] = []
    if facts.change and (day := facts.period("day")):
        cold = day.feel is not None and day.feel <= Feel.CHILLY
        statements.append(
            DayComparison(degrees=facts.change.degrees, than=facts.date - timedelta(days=1), cold=cold)
        )
    if facts.air_quality:
        statements.append(AirQualityLevel(air=facts.air_quality))
    if uv := facts.uv:
        hours = Between(uv.start, uv.end, names_days=bool(facts.review))
        days = Through(DayPart(uv.start.date(), "day"), DayPart(uv.end.date(), "day"), at_times=True)
        statements.append(UvLevel(uv=uv, when=(hours if uv.start.date() == uv.end.date() else days,)))
    statements += [PollenLevel(pollen=each) for each in facts.pollen]
    if facts.recent_rain:
        statements.append(RecentRain(total=facts.recent_rain))
    return statements


def review_statements(facts: Facts) -> list[Statement]:
    """The best and the worst of several days, and from when the forecast is less certain."""
    if not (review := facts.review):
        return []
    statements: list[Statement] = []
    if review.best and may_reassure(facts):
        statements.append(RankedDay(date=review.best, best=True))
    if review.worst:
        statements.append(RankedDay(date=review.worst, best=False))
    if review.less_certain_from:
        statements.append(LessCertain(date=review.less_certain_from))
    return statements


def _hours(span: WindowSpan) -> Between:
    return Between(span.start, span.end, names_days=True)


def _weather_in(facts: Facts, window: WindowFacts, span: WindowSpan) -> WindowWeather:
    weather: list[Statement] = [*by_likelihood(span.falling)]
    if not weather and span.sky is not None:
        weather.append(SkyAndTemperature(sky=span.sky, daylight=span.daylight))
    weather.append(TemperatureRange(of="temperatures", least=span.low, most=span.high))
    if span.wind_max:
        gusty = is_gusty(span.wind_max, span.gust_max, UNITS[facts.units])
        weather.append(WindSpeed(most=span.wind_max, gust=span.gust_max if gusty else None))
    return WindowWeather(name=window.name, when=(_hours(span),), weather=tuple(weather))
