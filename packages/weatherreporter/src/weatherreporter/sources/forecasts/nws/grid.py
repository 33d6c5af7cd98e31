"""The raw grid: a layer for each quantity, each with its own intervals."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import Any

from weatherreporter.sources.forecasts import quantities
from weatherreporter.sources.forecasts.hours import HORIZON_S, HOUR_S, utc
from weatherreporter.sources.forecasts.nws.product import Product, issued_properties
from weatherreporter.sources.forecasts.nws.vocabulary import WeatherTerms, read_grid_weather
from weatherreporter.sources.forecasts.quantities import SourceQuantity
from weatherreporter.sources.replies import instant, member, objects
from weatherreporter.weather import Amount

_STATES = {
    "temp_c": ("temperature", quantities.TEMPERATURE),
    "feels_like_c": ("apparentTemperature", quantities.FEELS_LIKE),
    "precip_chance": ("probabilityOfPrecipitation", quantities.PERCENT),
    "sky_cover": ("skyCover", quantities.PERCENT),
    "wind_kmh": ("windSpeed", quantities.SPEED),
    "gust_kmh": ("windGust", quantities.SPEED),
    "wind_from_deg": ("windDirection", quantities.BEARING),
}
_TOTALS = (
    ("quantitativePrecipitation", quantities.LIQUID),
    ("snowfallAmount", quantities.SNOW),
    ("iceAccumulation", quantities.LIQUID),
)
# As far as a clock may be set back from the time of issue.
_REACH_BACK_S = 8 * 24 * HOUR_S
_DURATION = re.compile(r"P(?:(\d{1,3})W)?(?:(\d{1,3})D)?(?:T(?:(\d{1,4})H)?(?:(\d{1,5})M)?(?:(\d{1,6})S)?)?")
_DURATION_UNITS_S = (7 * 24 * HOUR_S, 24 * HOUR_S, HOUR_S, 60, 1)
_LONGEST_INTERVAL_TEXT = 80


def read_grid(body: bytes) -> Product:
    """The grid's columns and amounts."""
    layers, issued = issued_properties(body)
    hour = int(issued.timestamp()) // HOUR_S * HOUR_S
    reach = range(hour - _REACH_BACK_S, hour + HORIZON_S - 24 * HOUR_S)

    def converted(name: str, quantity: SourceQuantity) -> Iterator[tuple[int, int, Any]]:
        layer = member(layers, name)
        return _intervals(layer, lambda values: quantity.read_all(values, member(layer, "uom")), reach)

    def totals(name: str, quantity: SourceQuantity) -> tuple[Amount, ...]:
        return tuple(
            Amount(utc(start), utc(end), mm)
            for start, end, mm in converted(name, quantity)
            if quantity.can_fall_in(mm, end - start)
        )

    columns = {column: _each_hour(converted(*layer), reach) for column, layer in _STATES.items()}
    weather = _each_hour(_intervals(member(layers, "weather"), _weather, reach), reach)
    columns["conditions"] = {hour: each.conditions for hour, each in weather.items()}
    columns["detail"] = {hour: each.detail for hour, each in weather.items()}
    amounts = [totals(*layer) for layer in _TOTALS]
    ends: list[float] = [max(column) + HOUR_S for column in columns.values() if column]
    return Product(
        issued=issued,
        ends_s=max(ends + [each[-1].end.timestamp() for each in amounts if each], default=0),
        columns=lambda: columns,
        precipitation=amounts[0],
        snowfall=amounts[1],
        ice=amounts[2],
    )


def _weather(values: list[Any]) -> Iterable[WeatherTerms | None]:
    return map(read_grid_weather, values)


def _intervals(
    layer: Any, convert: Callable[[list[Any]], Iterable[Any]], reach: range
) -> Iterator[tuple[int, int, Any]]:
    """The known values within *reach*, in order. Of two that overlap, the later is left out."""
    found, entries = [], objects(member(layer, "values"))
    earliest, latest = reach.start, reach.stop
    for entry, value in zip(entries, convert([entry.get("value") for entry in entries]), strict=True):
        text = entry.get("validTime")
        span = _span(text) if isinstance(text, str) and len(text) <= _LONGEST_INTERVAL_TEXT else None
        if span and span[1] > earliest and value is not None:
            found.append((span[0], span[1], value))
    reached = 0
    for start, end, value in sorted(found, key=itemgetter(0)):
        if reached <= start < latest:
            reached = end
            yield start, end, value


def _each_hour(intervals: Iterator[tuple[int, int, Any]], reach: range) -> dict[int, Any]:
    """For states only: an amount is its interval's total, and must never be repeated."""
    hours, earliest, latest = {}, reach.start, reach.stop
    for start, end, value in intervals:
        hour = start + -start % HOUR_S if start > earliest else earliest
        while hour < end and hour < latest:
            hours[hour] = value
            hour += HOUR_S
    return hours


# Layers, and the places of one run, share most of their intervals.
@functools.lru_cache(maxsize=4096)
def _span(text: str) -> tuple[int, int] | None:
    """The Unix times of an ISO 8601 interval, given as `start/duration` or `start/end`."""
    opening, _, closing = text.partition("/")
    if not (begins := instant(opening)):
        return None
    start = end = int(begins.timestamp())
    if duration := _DURATION.fullmatch(closing):
        end += sum(int(n) * unit for n, unit in zip(duration.groups("0"), _DURATION_UNITS_S, strict=True))
    elif ends := instant(closing):
        end = int(ends.timestamp())
    return (start, end) if end > start else None
