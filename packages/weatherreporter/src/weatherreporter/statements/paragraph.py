"""The statements about one period, in a forecaster's order: what falls, sky, temperature and wind."""

from collections.abc import Iterator

from weatherreporter.facts import Facts, Feel, Likelihood, PeriodFacts, WindStrength
from weatherreporter.facts.period import DAWN
from weatherreporter.facts.spans import HOUR
from weatherreporter.statements.conditions import course, leg_of, sky_and_temperature, wind_speed
from weatherreporter.statements.highlights import run_statement
from weatherreporter.statements.precipitation import spell_statements
from weatherreporter.statements.ranks import Rank, Ranked, may_reassure
from weatherreporter.statements.timing import Between, by_clock, by_name, frost_time
from weatherreporter.statements.types import (
    FROST_LEVELS,
    BelowFreezing,
    Dry,
    ExpectedAmount,
    FeelsLike,
    Frost,
    LightWind,
    Obstruction,
    Precaution,
    PrecautionTopic,
    SkyAndTemperature,
    Statement,
    StormThreats,
    TemperatureTrend,
)
from weatherreporter.weather import ICE, SNOW
from weatherreporter.weather.units import UNITS

_HAZARD_OF_TYPE = {"thunder": "thunder", "hail": "thunder", **dict.fromkeys(ICE, "ice")}
_HAZARD_OF_AMOUNT = {"rain": "heavy_rain", "liquid": "heavy_rain", "snow": "heavy_snow", "ice": "ice"}
_PRECAUTIONS: dict[str, PrecautionTopic] = {
    "thunder": "thunder",
    "ice": "ice",
    "heavy_snow": "snow",
    "heavy_rain": "flooding",
    "wind": "wind",
    "heat": "heat",
    "wind_chill": "cold",
    "fog": "fog",
    "smoke": "smoke",
    **dict.fromkeys(FROST_LEVELS, "frost"),
}


class PeriodStatements:
    """Everything true that can be said of one period."""

    def __init__(self, facts: Facts, period: PeriodFacts) -> None:
        self._facts, self._period = facts, period
        self._highlights = facts.highlights_in(period)
        self._required: set[str] = {each.topic for each in self._highlights if each.required}

    def statements(self) -> list[Ranked]:
        """In reading order, without precautions."""
        told = [*self._precipitation(), *self._obstructions(), *self._temperature(), *self._wind()]
        # A hazard whose usual sentence lacks its data is told as a headline would tell it.
        untold = (each for each in self._highlights if each.topic in self._required)
        parts = (part for each in untold for part in run_statement(self._facts, each).parts)
        return told + [Ranked(part, Rank.REQUIRED) for part in parts]

    def precautions(self, given: set[PrecautionTopic]) -> Iterator[Ranked]:
        """Those not yet *given*, which it adds to. Under an alert, only its issuer gives instructions."""
        if self._facts.alerts.items:
            return
        rank = Rank.USEFUL
        for highlight in self._highlights:
            topic = _PRECAUTIONS.get(highlight.topic)
            if highlight.topic == "precipitation" and self._period.likelihood >= Likelihood.LIKELY:
                likely = {
                    each.condition for each in self._period.falling if each.likelihood >= Likelihood.LIKELY
                }
                topic = "snow" if likely & SNOW else "rain" if likely & {"rain", "showers"} else None
            if topic == "frost" and self._period.feel == Feel.BITTER:  # No cover saves a plant from that.
                continue
            if topic and topic not in given:
                given.add(topic)
                yield Ranked(
                    Precaution(topic=topic), rank if highlight.dangerous else max(rank, Rank.OPTIONAL)
                )
                rank = Rank.SPARE

    def _ranked(self, statement: Statement, rank: Rank, *topics: str | None) -> Ranked:
        """*statement* is required if it is the first to tell of a required highlight among *topics*."""
        told = self._required.intersection(topics)
        self._required -= told
        return Ranked(statement, Rank.REQUIRED if told else rank)

    def _precipitation(self) -> Iterator[Ranked]:
        facts, period = self._facts, self._period
        told = [each for spell in period.spells for each in spell_statements(facts, period, spell)]
        ranks = {}
        for each in sorted(told, key=lambda each: -each.likelihood):
            topics = [_HAZARD_OF_TYPE.get(condition, "precipitation") for condition in each.types]
            ranks[each] = self._ranked(each, Rank.ESSENTIAL, *topics or ["precipitation"])
        yield from (ranks[each] for each in told)
        if threats := period.threats:
            yield self._ranked(StormThreats(threats=threats), Rank.ESSENTIAL, "threat")
        soaking = UNITS[facts.units].rain(facts.thresholds.heavy_rain_mm / 2)
        # The amount of a spell that crosses an edge is only a part, so it is neither bare nor left out.
        is_a_part = any(spell.timed and (spell.continues or spell.under_way) for spell in period.spells)
        until = (Between(end=period.end),) if period.role == "outlook" else by_name(period)
        goes_on = any(each.continues for each in told)
        for total in period.amounts:
            possible = period.likelihood < Likelihood.LIKELY or total.of == "ice"
            amount = ExpectedAmount(total=total, possible=possible, when=until if goes_on else ())
            is_minor = total.of in ("rain", "liquid") and total.amount < soaking and not is_a_part
            yield self._ranked(
                amount, Rank.USEFUL if is_minor else Rank.ESSENTIAL, _HAZARD_OF_AMOUNT[total.of]
            )
        if may_reassure(facts):
            if period.is_dry:
                yield Ranked(
                    Dry(), Rank.SPARE if period.sky is not None or period.obstructions else Rank.USEFUL
                )
            for span in period.dry_spans:
                if when := by_clock(period, span.start, span.end):
                    yield Ranked(Dry(when=when), Rank.OPTIONAL)

    def _obstructions(self) -> Iterator[Ranked]:
        period = self._period
        for condition in period.obstructions:
            span = period.span_of([condition])
            when = by_clock(period, span.start, span.end) if span else ()
            topic = "fog" if condition == "freezing_fog" else condition
            rank = Rank.SPARE if condition == "haze" and "smoke" in period.obstructions else Rank.ESSENTIAL
            yield self._ranked(
                Obstruction(condition=condition, patchy=condition in period.patchy, when=when), rank, topic
            )

    def _temperature(self) -> Iterator[Ranked]:
        period = self._period
        conditions = sky_and_temperature(period)
        feels_hot = period.feels_hot
        heat = None if feels_hot else "heat"
        if period.role == "outlook":
            if conditions.sky is not None:
                yield Ranked(SkyAndTemperature(sky=conditions.sky, daylight=period.daylight), Rank.ESSENTIAL)
            yield self._ranked(course(period), Rank.ESSENTIAL, heat, "temperature_fall", "temperature_rise")
        else:
            yield self._ranked(conditions, Rank.ESSENTIAL, heat)
            if turn := period.turn:
                trend = TemperatureTrend(legs=(leg_of(turn),))
                yield self._ranked(trend, Rank.ESSENTIAL, "temperature_fall", "temperature_rise")
        frosts = [level for level in FROST_LEVELS if level in period.standouts]
        for level in frosts:
            when = frost_time(period) if period.role == "day" else ()
            yield self._ranked(Frost(level=level, when=when), Rank.ESSENTIAL, level)
        for span in period.freezing_spans:
            if when := by_clock(period, span.start, span.end):
                yield Ranked(BelowFreezing(when=when), Rank.ESSENTIAL if period.thaws_late else Rank.USEFUL)
        if period.feels_like is not None:
            feels = FeelsLike(degrees=period.feels_like, hot=feels_hot)
            yield self._ranked(feels, Rank.ESSENTIAL, "heat" if feels_hot else "wind_chill")
        if period.feels_like_at_dawn is not None:
            yield Ranked(
                FeelsLike(degrees=period.feels_like_at_dawn, hot=False, by=period.end + DAWN - HOUR),
                Rank.ESSENTIAL,
            )

    def _wind(self) -> Iterator[Ranked]:
        period, reassuring = self._period, may_reassure(self._facts)
        if not (wind := period.wind):
            return
        if wind.strength <= WindStrength.LIGHT and wind.gust is None and reassuring:
            yield Ranked(LightWind(), Rank.ESSENTIAL)
            return
        yield self._ranked(wind_speed(wind), Rank.ESSENTIAL, "wind")
        for span in period.calm_spans if reassuring else ():
            if when := by_clock(period, span.start, span.end):
                yield Ranked(LightWind(when=when), Rank.OPTIONAL)
