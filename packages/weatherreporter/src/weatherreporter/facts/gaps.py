"""Saying what a report lacks, so that silence is never read as calm or dry."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from weatherreporter.facts.period import PeriodFacts
from weatherreporter.facts.timeline import Timeline
from weatherreporter.weather import SNOW, Gap
from weatherreporter.weather.units import Units

Missing = Literal["precip_chance", "precip_amount", "snow_amount", "wind", "gust", "sky_cover", "feels_like"]

# Between these, how it will feel is no news.
_WIND_CHILL_C, _HEAT_INDEX_C = 0, 32

# Where the forecasters are quoted, their sentences give any amount.
_LACKS: dict[Missing, Callable[[PeriodFacts], bool]] = {
    "precip_chance": lambda period: period.precip_chance is None,
    "precip_amount": lambda period: period.precip_amount is None and not period.forecasters_text,
    "snow_amount": lambda period: (
        period.snow_amount is None and not (period.forecasters_text or SNOW.isdisjoint(period.conditions))
    ),
    "wind": lambda period: period.wind_max is None,
    "gust": lambda period: period.gust_max is None,
    "sky_cover": lambda period: period.sky_cover is None and not (period.falling or period.obstructions),
}


@dataclass(frozen=True)
class MissingData:
    """Quantities that the source did not give."""

    quantities: tuple[Missing, ...]
    periods: tuple[PeriodFacts, ...] = ()
    """Those that lack them; empty where all do."""


def find_gaps(
    timeline: Timeline, periods: Sequence[PeriodFacts], *, is_today: bool
) -> tuple[MissingData | Gap | str, ...]:
    """The source's gaps that bear on a report, and then what its periods lack."""
    ignored = {Gap.UNKNOWN_WEATHER, *(() if is_today else (Gap.NO_OBSERVATION, Gap.NO_CURRENT))}
    gaps: list[MissingData | Gap | str] = [gap for gap in timeline.forecast.gaps if gap not in ignored]
    if any(period.has_unknown for period in periods):
        gaps.append(Gap.UNKNOWN_WEATHER)
    return (*gaps, *_period_gaps(periods, timeline.units))


def _period_gaps(periods: Sequence[PeriodFacts], units: Units) -> list[MissingData]:
    """One gap for each set of periods that lack the same things."""

    def lacks_feels_like(period: PeriodFacts) -> bool:
        mild = range(units.temperature(_WIND_CHILL_C) + 1, units.temperature(_HEAT_INDEX_C))
        extremes = (each for each in (period.low, period.high) if each is not None)
        return period.feels_like_min is None and any(each not in mild for each in extremes)

    tests: dict[Missing, Callable[[PeriodFacts], bool]] = {**_LACKS, "feels_like": lacks_feels_like}
    missing: dict[tuple[int, ...], list[Missing]] = {}
    for quantity, lacks in tests.items():
        if places := tuple(place for place, period in enumerate(periods) if lacks(period)):
            missing.setdefault(places, []).append(quantity)
    return [
        MissingData(
            tuple(quantities), () if len(places) == len(periods) else tuple(periods[n] for n in places)
        )
        for places, quantities in missing.items()
    ]
