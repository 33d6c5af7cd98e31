"""The half-day and hourly forecasts, which share one shape."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from operator import itemgetter
from typing import Any

from weatherreporter.facts.spans import HOUR
from weatherreporter.sources.forecasts.hours import Columns, utc
from weatherreporter.sources.forecasts.nws.product import Product, issued_properties
from weatherreporter.sources.forecasts.nws.sentences import with_degrees
from weatherreporter.sources.forecasts.nws.vocabulary import BEARINGS, as_categorical, read_short_forecast
from weatherreporter.sources.forecasts.quantities import PERCENT, SPEED, TEMPERATURE, SourceQuantity
from weatherreporter.sources.replies import instant, line, member, objects
from weatherreporter.weather import Period

# The night on which the clocks go back lasts 13 hours.
_LONGEST_PERIOD = 14 * HOUR
_MOST_ENTRIES = 1000
_LONGEST_TEXT = 1000
_WIND = re.compile(r"(?:(\d{1,3}) to )?(\d{1,3}) (\S+)")


def read_periods(body: bytes) -> Product:
    """The half-day forecast's days and nights, in order."""
    forecast, issued = issued_properties(body)
    periods = tuple(
        Period(
            start=start,
            end=end,
            is_day=entry["isDaytime"],
            text=_text(entry),
            wind_min_kmh=min(_speeds(entry.get("windSpeed")), default=None),
            wind_max_kmh=values.pop("wind_kmh"),
            **values,
        )
        for start, end, entry, values in _entries(forecast)
    )
    return Product(issued=issued, ends_s=periods[-1].end.timestamp() if periods else 0, periods=periods)


def read_hourly(body: bytes) -> Product:
    """The hourly forecast. Its hours are read only on demand: they are seldom needed beside a grid."""
    forecast, issued = issued_properties(body)
    ends = filter(None, (instant(entry.get("endTime")) for entry in objects(member(forecast, "periods"))))
    return Product(
        issued=issued,
        ends_s=max(ends, default=utc(0)).timestamp(),
        columns=functools.cache(lambda: _hourly_columns(issued_properties(body)[0])),
    )


def _hourly_columns(forecast: Any) -> Columns:
    columns: Columns = defaultdict(dict)
    for start, end, entry, values in _entries(forecast):
        if end - start == HOUR and not (start.minute or start.second):
            hour = int(start.timestamp())
            values["humidity"] = measured(PERCENT, entry.get("relativeHumidity"))
            for column, value in values.items():
                if value is not None:
                    columns[column][hour] = value
    return dict(columns)


def measured(quantity: SourceQuantity, value: Any, key: str = "value") -> float | None:
    """From `{unitCode, value}`."""
    return quantity.read(value.get(key), value.get("unitCode")) if isinstance(value, dict) else None


def _entries(forecast: Any) -> Iterator[tuple[datetime, datetime, dict[str, Any], dict[str, Any]]]:
    """Each readable entry with its times and values, in order. Of two that overlap, the later is left out."""
    timed = []
    for entry in objects(member(forecast, "periods"))[:_MOST_ENTRIES]:
        start, end = instant(entry.get("startTime")), instant(entry.get("endTime"))
        if (
            start
            and end
            and start < end <= start + _LONGEST_PERIOD
            and isinstance(entry.get("isDaytime"), bool)
        ):
            timed.append((start, end, entry))
    reached = None
    for start, end, entry in sorted(timed, key=itemgetter(0)):
        if (not reached or start >= reached) and (temp_c := _temperature(entry)) is not None:
            reached = end
            yield start, end, entry, _values(entry, temp_c)


def _values(entry: dict[str, Any], temp_c: float) -> dict[str, Any]:
    """By the names of the fields of `Hour`."""
    weather = read_short_forecast(line(entry.get("shortForecast")) or "")
    direction = entry.get("windDirection")
    chance = measured(PERCENT, entry.get("probabilityOfPrecipitation"))
    return {
        "temp_c": temp_c,
        "precip_chance": chance,
        "sky_cover": weather.sky_cover,
        "wind_kmh": max(_speeds(entry.get("windSpeed")), default=None),
        "gust_kmh": max(_speeds(entry.get("windGust")), default=None),
        "wind_from_deg": BEARINGS.get(direction) if isinstance(direction, str) else None,
        "conditions": weather.conditions,
        "detail": as_categorical(weather.detail) if chance is None else weather.detail,
    }


def _text(entry: dict[str, Any]) -> str | None:
    text = line(entry.get("detailedForecast"), _LONGEST_TEXT)
    return text and with_degrees(text, entry.get("temperatureUnit"))


def _temperature(entry: dict[str, Any]) -> float | None:
    value = entry.get("temperature")
    if isinstance(value, dict):
        return measured(TEMPERATURE, value)
    return TEMPERATURE.read(value, entry.get("temperatureUnit"))


def _speeds(wind: Any) -> list[float]:
    """From `5 to 10 mph`, or an object with a value or a range. Half a range would understate the wind."""
    if isinstance(wind, dict):
        keys = ("value",) if wind.get("maxValue") is None else ("minValue", "maxValue")
        speeds = [measured(SPEED, wind, key) for key in keys]
    elif isinstance(wind, str) and (match := _WIND.fullmatch(wind)):
        speeds = [SPEED.read(int(number), match[3]) for number in match.group(1, 2) if number]
    else:
        return []
    return [] if speeds[-1] is None else [speed for speed in speeds if speed is not None]
