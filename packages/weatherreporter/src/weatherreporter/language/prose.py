"""The sentences of a forecast, which each language implements.

A method words one statement as a clause: with no full stop, and no capital unless its first word always has
one. The clause must stand alone as a sentence, since a model may pick any of them, in any order, and it must
also do as a part of a headline. `statements/types.py` explains each value.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeGuard, assert_never

from weatherreporter import statements as st
from weatherreporter.facts import Accumulation, Likelihood
from weatherreporter.language.formats import Formats
from weatherreporter.language.text import capitalised

Companion = (
    st.Gusts
    | st.WindSpeed
    | st.ExpectedAmount
    | st.Obstruction
    | st.TemperatureTrend
    | st.StormThreats
    | st.FeelsLike
    | st.Precipitation
)
"""What can join the clause of something else that holds at the same time."""


def spaced(*words: str | None) -> str:
    """The *words* that are not empty, with a space between them."""
    return " ".join(filter(None, words))


class Prose(ABC):
    """Words statements for `sentence`, `paragraph`, `title` and `series`, which are what callers use."""

    colon = ": "
    semicolon = "; "
    at_times: str
    """What goes before a stretch of days in which something comes and goes."""
    patchy: str
    """As in `Labels`."""

    def __init__(self, formats: Formats) -> None:
        self.formats = formats

    def title(self, statement: st.Statement) -> str:
        """*statement* with a capital and no full stop."""
        return capitalised(self.clause(statement))

    def sentence(self, statement: st.Statement) -> str:
        """*statement* with a capital and a full stop, which "3 p.m." already has."""
        return self.title(statement).removesuffix(".") + "."

    def paragraph(self, statements: Iterable[st.Statement]) -> str:
        """A sentence for each of the *statements*."""
        return " ".join(map(self.sentence, statements))

    def when(self, timing: st.Timing) -> str:
        """`tonight and from 3 pm to 5 pm`; empty where *timing* is."""
        times = [self._time(each) for each in timing]
        return self.listed(times) if times[1:] else "".join(times)

    @abstractmethod
    def listed(self, items: Sequence[str]) -> str:
        """`a`, `a and b`, `a, b and c`."""

    @abstractmethod
    def day_part(self, time: st.DayPart) -> str:
        """`today`, `this evening`, `late tonight`; `Tuesday`, `Tuesday evening`, `late Tuesday night`."""

    @abstractmethod
    def through(self, time: st.Through) -> str:
        """`Thursday night through Saturday`. It may begin with an afternoon, and end at noon or midnight."""

    @abstractmethod
    def between(self, time: st.Between) -> str:
        """`after 3 pm`, `until 8 pm`, `from 3 pm to 8 pm`; `until 9 am Friday`, `from 6 to 9 am Monday`."""

    @abstractmethod
    def mainly(self, it: st.Timed) -> str:
        """`mainly before noon`, `worst Saturday night`: `it.mainly`, as it follows a clause and a comma."""

    @abstractmethod
    def precipitation(self, it: st.Precipitation) -> str:
        """`a 40% chance of snow`; `rain likely, mainly after 5 pm (70% chance), continuing tonight`."""

    @abstractmethod
    def storm_threats(self, it: st.StormThreats) -> str:
        """`large hail and damaging wind possible`."""

    @abstractmethod
    def expected_amount(self, it: st.ExpectedAmount) -> str:
        """`around 2 in of new snow`; `less than 0.10 in of ice possible tonight`."""

    @abstractmethod
    def dry(self, it: st.Dry) -> str:
        """`dry until 3 pm`; `no precipitation expected`."""

    @abstractmethod
    def obstruction(self, it: st.Obstruction) -> str:
        """`fog until 9 am`; `patchy smoke`."""

    @abstractmethod
    def sky_and_temperature(self, it: st.SkyAndTemperature) -> str:
        """`sunny and hot today, with a high near 97°`; `increasing clouds`; `low around 20° at 6 pm`."""

    @abstractmethod
    def temperature_trend(self, it: st.TemperatureTrend) -> str:
        """`temperatures rising from 55° to 71° by 3 pm, then falling to 64° by 7 pm`."""

    @abstractmethod
    def temperature_range(self, it: st.TemperatureRange) -> str:
        """`highs of 39° to 60°, warmest Friday`; `temperatures near 45°`."""

    @abstractmethod
    def feels_like(self, it: st.FeelsLike) -> str:
        """`it will feel as cold as -13°`; `feeling as hot as 104° today`."""

    @abstractmethod
    def frost(self, it: st.Frost) -> str:
        """`frost possible tonight`; `a hard freeze tonight, with a low around 25°`."""

    @abstractmethod
    def below_freezing(self, it: st.BelowFreezing) -> str:
        """`at or below freezing after 11 pm`."""

    @abstractmethod
    def wind_speed(self, it: st.WindSpeed) -> str:
        """`south wind 20 to 25 mph, gusting to 38 mph`; `wind increasing to 22 mph`."""

    @abstractmethod
    def gusts(self, it: st.Gusts) -> str:
        """`gusts to 45 mph tonight`."""

    @abstractmethod
    def light_wind(self, it: st.LightWind) -> str:
        """`light wind until 11 am`."""

    @abstractmethod
    def day_comparison(self, it: st.DayComparison) -> str:
        """`about 12 degrees colder than Friday`."""

    @abstractmethod
    def precaution(self, it: st.Precaution) -> str:
        """`cover or bring in tender plants`: one fixed line for each topic."""

    @abstractmethod
    def recent_rain(self, it: st.RecentRain) -> str:
        """`an estimated 0.50 in of precipitation fell in the last 24 hours`."""

    @abstractmethod
    def air_quality(self, it: st.AirQualityLevel) -> str:
        """`air quality unhealthy for sensitive groups (US AQI up to 120)`."""

    @abstractmethod
    def uv(self, it: st.UvLevel) -> str:
        """`very high UV from 11 am to 3 pm (index up to 9)`."""

    @abstractmethod
    def pollen(self, it: st.PollenLevel) -> str:
        """`high birch pollen`."""

    @abstractmethod
    def window_met(self, it: st.WindowMet) -> str:
        """`spraying: conditions are met from 6 am to 9 am Wednesday`. The name is the operator's own."""

    @abstractmethod
    def window_not_met(self, it: st.WindowNotMet) -> str:
        """`spraying: conditions are not met (too windy and too wet)`."""

    @abstractmethod
    def ranked_day(self, it: st.RankedDay) -> str:
        """`Wednesday looks like the best day`, or the worst."""

    @abstractmethod
    def less_certain(self, it: st.LessCertain) -> str:
        """`the forecast is less certain from Friday on`."""

    @abstractmethod
    def accompanying(self, it: Companion) -> str:
        """`with gusts to 45 mph`: *it*, which has no time, as it follows another clause and a comma."""

    def accompanying_temperature(self, before: st.Statement, it: st.Statement) -> str | None:
        """`with a high near 85°`, where *it* is a temperature that a headline can join to *before*."""
        return None

    def covering(self, name: str, it: st.Obstruction) -> str:
        """The *name* of *it*, with a word for its coverage where that is only patchy."""
        return self.patchy.format(name) if it.patchy else name

    def depth(self, total: Accumulation) -> str:
        """`2 in`, in the unit of what falls."""
        return (self.formats.snow if total.of == "snow" else self.formats.rain)(total.amount)

    def window_weather(self, it: st.WindowWeather) -> str:
        """`school run, from 7 am to 8 am Monday: rain likely; temperatures near 45°`."""
        return (
            f"{it.name}, {self.when(it.when)}{self.colon}{self.semicolon.join(map(self.clause, it.weather))}"
        )

    def headline(self, it: st.Headline) -> str:
        """`rain likely today, with a high near 50°; a hard freeze tonight`."""
        return self.series(it.parts, joins_temperature=True)

    def series(self, parts: Iterable[st.Statement], *, joins_temperature: bool = False) -> str:
        """`thunderstorms likely today, with gusts to 45 mph; frost possible tonight`: a time is said once."""
        clauses: list[str] = []
        before: st.Statement | None = None
        for part in self._falling_first(parts):
            addition = None
            if before and self._has_room(clauses[-1], before):
                if self._accompanies(part, before):
                    addition = self.accompanying(replace(part, when=()))
                elif joins_temperature:
                    addition = self.accompanying_temperature(before, part)
            if addition:
                clauses[-1] += f", {addition}"
            else:
                clauses.append(self.clause(part))
            before = part
        return self.semicolon.join(clauses)

    def clause(self, statement: st.Statement) -> str:
        """*statement*, with no capital or full stop of its own."""
        text = self._worded(statement)
        # What falls has more to say after its main hours, and so places them itself.
        if (
            isinstance(statement, st.Timed)
            and statement.mainly
            and not isinstance(statement, st.Precipitation)
        ):
            return f"{text}, {self.mainly(statement)}"
        return text

    def _worded(self, statement: st.Statement) -> str:
        """*statement* by its own method. The type checker fails here on a statement that has none."""
        match statement:
            case st.Precipitation():
                return self.precipitation(statement)
            case st.StormThreats():
                return self.storm_threats(statement)
            case st.ExpectedAmount():
                return self.expected_amount(statement)
            case st.Dry():
                return self.dry(statement)
            case st.Obstruction():
                return self.obstruction(statement)
            case st.SkyAndTemperature():
                return self.sky_and_temperature(statement)
            case st.TemperatureTrend():
                return self.temperature_trend(statement)
            case st.TemperatureRange():
                return self.temperature_range(statement)
            case st.FeelsLike():
                return self.feels_like(statement)
            case st.Frost():
                return self.frost(statement)
            case st.BelowFreezing():
                return self.below_freezing(statement)
            case st.WindSpeed():
                return self.wind_speed(statement)
            case st.Gusts():
                return self.gusts(statement)
            case st.LightWind():
                return self.light_wind(statement)
            case st.DayComparison():
                return self.day_comparison(statement)
            case st.Precaution():
                return self.precaution(statement)
            case st.RecentRain():
                return self.recent_rain(statement)
            case st.AirQualityLevel():
                return self.air_quality(statement)
            case st.UvLevel():
                return self.uv(statement)
            case st.PollenLevel():
                return self.pollen(statement)
            case st.WindowMet():
                return self.window_met(statement)
            case st.WindowNotMet():
                return self.window_not_met(statement)
            case st.WindowWeather():
                return self.window_weather(statement)
            case st.RankedDay():
                return self.ranked_day(statement)
            case st.LessCertain():
                return self.less_certain(statement)
            case st.Headline():
                return self.headline(statement)
            case _:
                assert_never(statement)

    def _time(self, time: st.DayPart | st.Through | st.Between) -> str:
        if isinstance(time, st.DayPart):
            return self.day_part(time)
        if isinstance(time, st.Through):
            return spaced(self.at_times if time.at_times else None, self.through(time))
        return self.between(time)

    def _has_room(self, clause: str, last: st.Statement) -> bool:
        """After a second comma, other than a time's own, it is unclear what the time belongs to."""
        if ", " in clause and isinstance(last, st.Timed):
            clause = clause.replace(self.when(last.when), "")
        return ", " not in clause

    def _accompanies(self, part: st.Statement, other: st.Statement) -> TypeGuard[Companion]:
        """Whether *part* can go under the time of *other*. What is likely to fall has its own clause."""
        if not (isinstance(part, Companion) and isinstance(other, st.Timed)):
            return False
        is_likely = isinstance(part, st.Precipitation) and part.likelihood >= Likelihood.LIKELY
        return not (is_likely or part.mainly or other.mainly) and self.when(part.when) == self.when(
            other.when
        )

    def _falling_first(self, parts: Iterable[st.Statement]) -> list[st.Statement]:
        """*parts*, with what falls ahead of the gusts or the fog that come with it."""
        ordered: list[st.Statement] = []
        for part in parts:
            leads = (
                isinstance(part, st.Precipitation)
                and bool(ordered)
                and not isinstance(ordered[-1], st.Precipitation)
                and self._accompanies(ordered[-1], part)
            )
            ordered.insert(len(ordered) - leads, part)
        return ordered
