"""Collecting one place from NWS, whose endpoints fail independently."""

import asyncio
import copy
import functools
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from weatherreporter.errors import WeatherError
from weatherreporter.http.failures import Unavailable
from weatherreporter.http.service import Service
from weatherreporter.sources.forecasts.hours import HOUR_S, hour_gaps, utc
from weatherreporter.sources.forecasts.nws.discussion import fetch_key_messages
from weatherreporter.sources.forecasts.nws.freshness import Stale, check_age
from weatherreporter.sources.forecasts.nws.grid import read_grid
from weatherreporter.sources.forecasts.nws.merging import merge_hours
from weatherreporter.sources.forecasts.nws.observations import fetch_observation
from weatherreporter.sources.forecasts.nws.periods import read_hourly, read_periods
from weatherreporter.sources.forecasts.nws.point import GridPoint, read_point
from weatherreporter.sources.forecasts.nws.product import Product
from weatherreporter.sources.forecasts.nws.sentences import stated_sky, with_sentences_read
from weatherreporter.sources.nws import log_failure, point_text, problem_type
from weatherreporter.weather import (
    Amount,
    Credit,
    Forecast,
    Gap,
    KeyMessages,
    Observation,
    Period,
    Place,
)

_CREDIT = Credit(text="US National Weather Service", url="https://www.weather.gov/")
_CELLS_KEPT = 16


class NotCoveredError(WeatherError):
    """NWS has no forecast for the place, and that is no outage."""

    def __init__(self) -> None:
        super().__init__("NWS does not forecast for this place; set its source to auto or open-meteo")


class NwsSource:
    """Forecasts from NWS. The places in one cell share its products and its hours."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._hours = functools.lru_cache(_CELLS_KEPT)(merge_hours)

    async def fetch(self, place: Place, *, now: datetime) -> Forecast:
        """Raises NotCoveredError for a place that is not NWS's, and WeatherError for any other failure."""
        point = await self._point(place)
        if not (timezone := place.timezone or point.timezone):
            raise WeatherError("NWS gave no known time zone for this place; set the location's timezone")
        zone = ZoneInfo(timezone)
        halves, grid, hourly, current, (messages, discussion_gaps) = await asyncio.gather(
            self._product(point, "forecast", read_periods, now),
            self._product(point, "forecastGridData", read_grid, now),
            self._product(point, "forecastHourly", read_hourly, now),
            self._observation(point, place, now),
            self._discussion(point, zone, now),
        )
        hour = utc(int(now.timestamp()) // HOUR_S * HOUR_S)
        hours = self._hours(grid, hourly, hour)
        periods = _coming_periods(halves.periods, zone, now, has_grid=not grid.failure)
        if not hours and not periods:
            raise _no_forecast([each.failure for each in (halves, grid, hourly) if each.failure])
        return Forecast(
            place=replace(place, country=place.country or "US"),
            timezone=timezone,
            source="nws",
            credits=(_CREDIT,),
            updated=min(each.issued for each in (halves, grid, hourly) if each.issued),
            hours=hours,
            periods=periods,
            precipitation=_from(hour, grid.precipitation),
            snowfall=_from(hour, grid.snowfall),
            ice=_from(hour, grid.ice),
            current=current,
            key_messages=messages,
            gaps=(
                *_gaps(halves.failure, Gap.NO_PERIODS, Gap.OLD_PERIODS),
                *hour_gaps(hours, periods),
                *_gaps(grid.failure, Gap.NO_GRID, Gap.OLD_GRID),
                *(() if current else (Gap.NO_OBSERVATION,)),
                *discussion_gaps,
            ),
        )

    async def _point(self, place: Place) -> GridPoint:
        """Looked up on every run, because NWS renumbers its cells."""
        try:
            point = await self._service.read(f"/points/{point_text(place)}", read_point)
        except Unavailable as failure:
            log_failure(failure)
            raise (
                NotCoveredError() if problem_type(failure) == "InvalidPoint" else _no_forecast([failure])
            ) from None
        if point.has_no_grid:
            raise NotCoveredError
        return point

    async def _product(
        self, point: GridPoint, link: str, read: Callable[[bytes], Product], now: datetime
    ) -> Product:
        try:
            product = await self._service.read(point.path(link), read)
            check_age(product.issued, now)
            if product.ends_s <= now.timestamp():
                raise Unavailable("its answer holds nothing usable")
        except Unavailable as failure:
            log_failure(failure)
            # A copy has no traceback, whose frames would keep whole replies alive.
            return Product(failure=copy.copy(failure))
        return product

    async def _observation(self, point: GridPoint, place: Place, now: datetime) -> Observation | None:
        try:
            return await fetch_observation(self._service, point.path("observationStations"), place, now)
        except Unavailable as failure:
            log_failure(failure)
            return None

    async def _discussion(
        self, point: GridPoint, zone: ZoneInfo, now: datetime
    ) -> tuple[KeyMessages | None, list[Gap]]:
        try:
            return await fetch_key_messages(self._service, point, zone, now), []
        except Unavailable as failure:
            log_failure(failure)
            return None, _gaps(failure, Gap.NO_DISCUSSION, Gap.OLD_DISCUSSION)


def _coming_periods(
    periods: Sequence[Period], zone: ZoneInfo, now: datetime, *, has_grid: bool
) -> tuple[Period, ...]:
    """A period keeps its sentences only where they say what the values cannot."""
    coming = (period for period in periods if period.end > now)
    if not has_grid:
        return tuple(with_sentences_read(each, zone) for each in coming)
    return tuple(
        replace(each, sky_cover=stated_sky(each), text=each.text if each.detail.has_unknown else None)
        for each in coming
    )


def _from(hour: datetime, amounts: Sequence[Amount]) -> tuple[Amount, ...]:
    return tuple(amount for amount in amounts if amount.end > hour)


def _gaps(failure: Unavailable | None, unavailable: Gap, too_old: Gap) -> list[Gap]:
    if not failure:
        return []
    return [too_old if isinstance(failure, Stale) else unavailable]


def _no_forecast(failures: list[Unavailable]) -> WeatherError:
    if any(problem_type(failure) == "MarineForecastNotSupported" for failure in failures):
        return WeatherError(
            "NWS counts this point as water; move its coordinates inland, or set its source to open-meteo"
        )
    failure = failures[0] if failures else Unavailable("its answer holds nothing usable")
    return WeatherError(f"no forecast from NWS: {failure.reason}; {failure.advice}")
