"""What matters in a period, and how much."""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from weatherreporter.facts.falling import HAZARDOUS, family_of
from weatherreporter.facts.period import DAWN_ENDS, PeriodFacts
from weatherreporter.facts.scales import Likelihood
from weatherreporter.facts.spans import Span
from weatherreporter.facts.thresholds import Thresholds
from weatherreporter.facts.values import FOG, STORMS, HourFacts, Spell, Standout, TimedFalling
from weatherreporter.weather import ICE, SNOW, Condition, Threat
from weatherreporter.weather.units import UNITS

Topic = Standout | Literal["precipitation", "threat", "temperature_fall", "temperature_rise"]
Measure = Literal["gust", "wind", "high", "low", "coldest", "feels_like", "rain", "snow", "ice", "liquid"]
"""`coldest` is an hour's temperature that is not the period's low. The last four are amounts."""

COLD: tuple[Standout, ...] = ("hard_freeze", "freeze", "frost")

LEADS_FROM = 45
"""The least weight that is fit for a headline."""
_SHARP_TURN_C = 8
_STRONG_GUST_MPH = 35
# Weights, out of about 100: for what falls, at a slight chance, at a chance, and when it is likely.
_FALLING_WEIGHTS: dict[Topic, tuple[int, int, int]] = {
    "heavy_snow": (70, 92, 98),
    "ice": (64, 88, 100),
    "thunder": (35, 72, 90),
    "heavy_rain": (60, 83, 86),
    "precipitation": (15, 46, 70),
}
_WEIGHTS: dict[Topic, int] = {
    "heat": 84,
    "wind_chill": 76,
    "hard_freeze": 74,
    "freeze": 71,
    "wind": 62,
    "temperature_fall": 61,
    "frost": 60,
    "smoke": 58,
    "temperature_rise": 44,
    "fog": 30,
}
_FOR_SNOW, _FOR_HEAVY, _FOR_FREEZING_FOG, _MOST_FOR_WIND = 10, 8, 28, 33
_MOST_FOR_WIND_CHILL = 13
_LOSS_FOR_FREEZE_IN_SNOW = 30
"""Where it may snow, that is the story, and a light freeze no surprise."""
_LESSER_THREAT = 40
_THREAT_WEIGHTS: dict[Threat, int] = {
    "hurricane": 110,
    "tropical_storm": 105,
    "tornadoes": 89,
    "damaging_wind": 71,
    "large_hail": 71,
    "flooding": 65,
}


@dataclass(frozen=True, kw_only=True)
class Highlight:
    """One thing that matters in a period. Heavy rain or snow stands in for plain `precipitation`."""

    topic: Topic
    period: PeriodFacts = field(repr=False, hash=False)
    start: dt.datetime
    end: dt.datetime | None
    """What falls has its true end, which may be after the period; None if it is after the forecast."""
    timed: bool = False
    """False where `start` and `end` are only the period's."""
    under_way: bool = False
    """Whether it began before `start`."""
    falling: tuple[TimedFalling, ...] = ()
    """The topic's own types, the likeliest first. `start` and `end` are the peak hours of that one."""
    threats: tuple[Threat, ...] = ()
    value: float | None = None
    measure: Measure | None = None
    from_value: int | None = None
    """The temperature that a fall or a rise starts from."""
    weight: float = 0

    @property
    def likelihood(self) -> Likelihood | None:
        """None for what does not fall."""
        return self.falling[0].likelihood if self.falling else None

    @property
    def leads(self) -> bool:
        """Whether it is fit for a headline or a subject."""
        return self.weight >= LEADS_FROM

    @property
    def dangerous(self) -> bool:
        """Whether a wrong or reassuring word about it could do harm."""
        if self.topic == "fog":
            return "freezing_fog" in self.period.conditions
        return self.topic not in ("precipitation", "frost", "temperature_fall", "temperature_rise")

    @property
    def required(self) -> bool:
        """Whether its period's prose must name it."""
        if self.topic == "precipitation":
            is_snow = any(each.condition in SNOW for each in self.falling)
            return self.falling[0].likelihood >= (Likelihood.CHANCE if is_snow else Likelihood.LIKELY)
        return not self.topic.startswith("temperature")


def highlights_in(period: PeriodFacts, thresholds: Thresholds) -> tuple[Highlight, ...]:
    """What matters in one period, the weightiest first."""
    found = [*_precipitation(period), *_hazards(period, thresholds), *_turn(period)]
    return tuple(sorted(found, key=lambda each: -each.weight))


def _precipitation(period: PeriodFacts) -> Iterator[Highlight]:
    """Each topic's likeliest spell."""
    amounts = {each.of: each for each in period.amounts if not each.under}

    def highlight(topic: Topic, wanted: Callable[[Condition | None], bool], *of: Measure) -> Highlight | None:
        spells = [
            (spell, [each for each in spell.falling if wanted(each.condition)]) for spell in period.spells
        ]
        spell, types = max(spells, key=_claim, default=(None, []))
        if not types and topic not in period.standouts:
            return None
        total = next((amounts[each] for each in of if each in amounts), None)
        weight: float = _FALLING_WEIGHTS[topic][max(_sureness(types), 0)]
        if spell and _sureness(types) < 2:
            weight += (spell.chance or 0) / 100
        if topic == "precipitation":
            weight += _FOR_SNOW * (types[0].condition in SNOW) + _FOR_HEAVY * (types[0].intensity == "heavy")
        return Highlight(
            topic=topic,
            period=period,
            falling=tuple(types),
            value=total.amount if total else None,
            measure=total.of if total else None,
            weight=weight,
            **_times(spell, types[0]) if spell and types else {"start": period.start, "end": period.end},
        )

    told = set[Condition | None](HAZARDOUS)
    found = [highlight("thunder", STORMS.__contains__), highlight("ice", ICE.__contains__, "ice")]
    if "heavy_snow" in period.standouts:
        found.append(highlight("heavy_snow", SNOW.__contains__, "snow"))
        told |= SNOW
    if "heavy_rain" in period.standouts:
        is_rain = {each.condition for each in period.falling if family_of(each.condition) in ("rain", None)}
        found.append(
            highlight(
                "heavy_rain",
                lambda each: family_of(each) in ("rain", None) or (not is_rain and each in STORMS),
                "rain",
                "liquid",
            )
        )
        told |= {None, "rain", "showers", "drizzle"}
    found.append(highlight("precipitation", lambda each: each not in told))
    return filter(None, found)


def _sureness(types: Sequence[TimedFalling]) -> int:
    """0 for a slight chance, 1 for a chance and 2 from likely up, so that the first likely spell is told."""
    if not types:
        return -1
    return (types[0].likelihood >= Likelihood.CHANCE) + (types[0].likelihood >= Likelihood.LIKELY)


def _claim(spell_and_types: tuple[Spell, Sequence[TimedFalling]]) -> tuple[int, int]:
    spell, types = spell_and_types
    return _sureness(types), (spell.chance or 0) if _sureness(types) < 2 else 0


def _times(spell: Spell, chief: TimedFalling) -> dict[str, Any]:
    under_way = spell.under_way and chief.peak_start == spell.start
    return {"start": chief.peak_start, "end": chief.until, "timed": spell.timed, "under_way": under_way}


def _hazards(period: PeriodFacts, limits: Thresholds) -> Iterator[Highlight]:
    units = UNITS[period.units]

    def highlight(topic: Topic, span: Span | None, extra: float = 0, **figures: Any) -> Highlight:
        start, end = (span.start, span.end) if span else (period.start, period.end)
        weight = _WEIGHTS.get(topic, 0) + extra
        return Highlight(
            topic=topic, period=period, start=start, end=end, timed=bool(span), weight=weight, **figures
        )

    def is_windy(hour: HourFacts) -> bool:
        return (hour.wind or 0) >= units.speed(limits.wind_kmh) or (hour.gust or 0) >= units.speed(
            limits.gust_kmh
        )

    def is_bitter(hour: HourFacts) -> bool:
        return hour.feels_like is not None and hour.feels_like <= units.temperature(limits.wind_chill_c)

    limit = limits.frost_c if "frost" in period.standouts else limits.freeze_c
    if "hard_freeze" in period.standouts and period.role == "outlook":  # which gives its hours by the clock
        limit = limits.hard_freeze_c

    def is_frosty(hour: HourFacts) -> bool:
        is_its_own = period.role != "day" or hour.start.hour < DAWN_ENDS
        return is_its_own and hour.temperature <= units.temperature(limit)

    if threats := period.threats:
        span = period.span_where(lambda hour: brings(hour, threats[0]))
        yield highlight("threat", span, _THREAT_WEIGHTS.get(threats[0], _LESSER_THREAT), threats=threats)
    for standout in period.standouts:
        # A figure adds to the weight, so that the worst period tells the story.
        if standout == "wind":
            speed = max(period.gust_max or 0, period.wind_max or 0)
            mph = speed / units.speed(100) * UNITS["us"].speed(100)
            beyond = min(max(mph - _STRONG_GUST_MPH, -3), _MOST_FOR_WIND)
            measure = "wind" if speed == period.wind_max else "gust"
            is_in_the_hours = any(speed in (hour.wind, hour.gust) for hour in period.hours)
            span = period.span_where(is_windy) if is_in_the_hours else None
            yield highlight(standout, span, beyond, value=speed, measure=measure)
        elif standout == "heat" and (figures := _heat(period)):
            yield highlight(standout, None, figures["value"] / 1000, **figures)
        elif standout == "wind_chill" and (felt := period.feels_like_min) is not None:
            below_c = (units.temperature(limits.wind_chill_c) - felt) * 10 / units.degrees(10)
            extra = min(below_c, _MOST_FOR_WIND_CHILL) - felt / 1000
            yield highlight(standout, period.span_where(is_bitter), extra, value=felt, measure="feels_like")
        elif standout in COLD and (coldest := period.coldest) is not None:
            measure = "low" if coldest == period.low else "coldest"
            is_wintry = standout == "freeze" and any(
                each.likelihood >= Likelihood.CHANCE and family_of(each.condition) in ("snow", None)
                for each in period.falling
            )
            extra = -coldest / 1000 - _LOSS_FOR_FREEZE_IN_SNOW * is_wintry
            yield highlight(standout, period.span_where(is_frosty), extra, value=coldest, measure=measure)
        elif standout == "fog":
            yield highlight(
                standout, period.span_of(FOG), _FOR_FREEZING_FOG * ("freezing_fog" in period.conditions)
            )
        elif standout == "smoke":
            yield highlight(standout, period.span_of(["smoke"]))


def brings(hour: HourFacts, threat: Threat) -> bool:
    """A source tells of heavy rain either as a storm's threat or as the rain's own intensity."""
    is_heavy = any(each.intensity == "heavy" and family_of(each.condition) == "rain" for each in hour.falling)
    return threat in hour.threats or (threat == "heavy_rain" and is_heavy)


def _heat(period: PeriodFacts) -> dict[str, Any]:
    felt, high = period.feels_like_max, period.high
    if felt is not None and (high is None or felt > high):
        return {"value": felt, "measure": "feels_like"}
    return {} if high is None else {"value": high, "measure": "high"}


def _turn(period: PeriodFacts) -> Iterator[Highlight]:
    if (turn := period.turn) and abs(turn.change) >= UNITS[period.units].degrees(_SHARP_TURN_C):
        if period.role == "outlook":  # Its hours run on through 06:00 and 18:00, and so does the move.
            alike = (each for each in period.trend if each.change * turn.change > 0)
            turn = next((each for each in alike if each.start <= turn.start < each.end), turn)
        topic: Topic = "temperature_fall" if turn.change < 0 else "temperature_rise"
        yield Highlight(
            topic=topic,
            period=period,
            start=turn.start,
            end=turn.end,
            timed=True,
            value=turn.to_degrees,
            from_value=turn.from_degrees,
            weight=_WEIGHTS[topic],
        )
