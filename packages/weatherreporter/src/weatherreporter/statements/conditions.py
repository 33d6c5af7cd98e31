"""A period's sky, temperature and wind as statements."""

from collections.abc import Sequence

from weatherreporter.facts import Likelihood, Move, PeriodFacts, WindFacts
from weatherreporter.statements.timing import by_clock
from weatherreporter.statements.types import (
    BelowFreezing,
    Leg,
    RangeOf,
    SkyAndTemperature,
    TemperatureRange,
    TemperatureTrend,
    WindSpeed,
)


def sky_and_temperature(period: PeriodFacts) -> SkyAndTemperature:
    """The period's sky, with a night's low or else its high."""
    is_night = period.is_night
    # Where it is likely to rain, nobody needs telling that there will be clouds.
    usual_sky = period.sky if period.likelihood < Likelihood.LIKELY else None
    return SkyAndTemperature(
        sky=period.sky_trend or usual_sky,
        daylight=period.daylight,
        hot=not is_night and "heat" in period.standouts,
        high=None if is_night else period.high,
        low=period.low if is_night else None,
        at=period.low_at if is_night else period.high_at,
    )


def late_thaw(period: PeriodFacts) -> list[BelowFreezing]:
    """The freezing hours of a day whose high would hide them, which go wherever that high does."""
    spans = period.freezing_spans[:1] if period.thaws_late else ()
    return [BelowFreezing(when=by_clock(period, each.start, each.end)) for each in spans]


def wind_speed(wind: WindFacts) -> WindSpeed:
    """The wind in figures. A trend takes the place of a range that is too wide to give."""
    least = wind.most if wind.steady else wind.least
    trend = wind.trend if least is None else None
    return WindSpeed(direction=wind.direction, least=least, most=wind.most, gust=wind.gust, trend=trend)


def course(period: PeriodFacts) -> TemperatureTrend | TemperatureRange:
    """The temperature hour by hour: its moves, or its narrow range."""
    degrees = [each for each in (period.low, period.high) if each is not None]
    if not period.trend:
        return range_of("temperatures", degrees)
    # A reading may lie beyond the hours, and the figure that they start from would then contradict it.
    hourly, first = [hour.temperature for hour in period.hours], period.trend[0]
    is_outdone = period.high != max(hourly) if first.change < 0 else period.low != min(hourly)
    return TemperatureTrend(
        start=None if is_outdone else first.from_degrees, legs=tuple(map(leg_of, period.trend))
    )


def range_of(of: RangeOf, degrees: Sequence[int]) -> TemperatureRange:
    """Highs or lows that are one degree apart are no range, and the more extreme stands for them."""
    least, most = min(degrees), max(degrees)
    if most - least == 1 and of != "temperatures":
        least = most = most if of == "highs" else least
    return TemperatureRange(of=of, least=least, most=most)


def leg_of(move: Move) -> Leg:
    """Where a move ends, and by when."""
    return Leg(move.to_degrees > move.from_degrees, move.to_degrees, move.end)
