"""The sentences of a forecast, in the brief style of the US National Weather Service."""

from collections.abc import Sequence
from datetime import datetime

from weatherreporter import statements as st
from weatherreporter.facts import Likelihood, Obstacle, SkyCover
from weatherreporter.language.en import words
from weatherreporter.language.en.labels import LABELS
from weatherreporter.language.prose import Companion, Prose, spaced

_RELATIVE_PARTS: dict[st.Part, str] = {
    "early_morning": "early this morning",
    "day": "today",
    "morning": "this morning",
    "afternoon": "this afternoon",
    "night": "tonight",
    "evening": "this evening",
    "late_night": "late tonight",
}
_NAMED_PARTS: dict[st.Part, str] = {
    "early_morning": "early {} morning",
    "day": "{}",
    "morning": "{} morning",
    "afternoon": "{} afternoon",
    "night": "{} night",
    "evening": "{} evening",
    "late_night": "late {} night",
}
_SUBSTANCES = {"rain": "rain", "snow": "new snow", "ice": "ice", "liquid": "precipitation"}
_PRECAUTIONS: dict[st.PrecautionTopic, str] = {
    "thunder": "go indoors if you hear thunder",
    "ice": "watch for ice on roads and paths",
    "snow": "allow extra time for travel",
    "flooding": "never drive into flooded roads",
    "wind": "secure loose outdoor objects",
    "heat": "drink plenty of water and take breaks in the shade",
    "cold": "dress in layers and cover exposed skin",
    "frost": "cover or bring in tender plants",
    "fog": "slow down when driving in fog",
    "smoke": "limit hard exercise outdoors while it is smoky",
    "rain": "take a raincoat",
}
_OBSTACLES: dict[Obstacle, str] = {
    "too_cold": "too cold",
    "too_warm": "too warm",
    "too_calm": "too little wind",
    "too_windy": "too windy",
    "too_gusty": "too gusty",
    "too_wet": "chance of precipitation too high",
    "too_dry": "chance of precipitation too low",
    "unknown": "forecast incomplete",
    "too_short": "too few hours in a row",
}
_ONWARD = {"as_sure": "continuing", "less_sure": "possibly continuing", "surer": "becoming more likely"}
_AIR_SCALES = {"us": "US AQI", "european": "European index"}


class EnglishProse(Prose):
    """The sentences of a forecast, in English."""

    patchy = LABELS.patchy
    at_times = "at times"

    def listed(self, items: Sequence[str]) -> str:
        return words.listed(items)

    def when(self, timing: st.Timing) -> str:
        """Says an afternoon's day once. A comma keeps "Monday, and Friday night" from being two nights."""
        if len(timing) < 2:
            return super().when(timing)
        parts = [each for each in timing if isinstance(each, st.DayPart)]
        is_plain = len(parts) == len(timing) and len({each.date for each in parts}) == 1
        if is_plain and [each.part for each in parts] == ["afternoon", "evening"]:
            return f"{self.day_part(parts[0])} and evening"
        is_mixed = [each.part for each in parts[-2:]] == ["day", "night"] and parts[-2].date != parts[-1].date
        if is_mixed or any(isinstance(each, st.Through) for each in timing):
            *others, last = (self.when((each,)) for each in timing)
            return f"{', '.join(others)}, and {last}"
        return super().when(timing)

    def day_part(self, time: st.DayPart) -> str:
        if time.relative:
            return _RELATIVE_PARTS[time.part]
        return _NAMED_PARTS[time.part].format(self.formats.weekday(time.date))

    def through(self, time: st.Through) -> str:
        if time.first.date == time.last.date and time.first.part in ("day", "afternoon"):
            return f"{self.day_part(time.first)} into {self.day_part(time.last)}"
        return f"{self.day_part(time.first)} through {self.day_part(time.last)}"

    def between(self, time: st.Between) -> str:
        start, end, named = time.start, time.end, time.names_days
        if start and end:
            first = self._moment(start, named=named and start.date() != end.date())
            return f"from {first} to {self._moment(end, named=named)}"
        if start:
            return f"after {self._moment(start, named=named)}"
        return f"until {self._moment(end, named=named)}" if end else ""

    def mainly(self, it: st.Timed) -> str:
        word = (
            "worst"
            if isinstance(it, st.Gusts | st.WindSpeed | st.FeelsLike | st.SkyAndTemperature)
            else "mainly"
        )
        return f"{word} {self.when(it.mainly).replace('until', 'before')}"

    def precipitation(self, it: st.Precipitation) -> str:
        name, when = words.precipitation_name(it.types), self.when(it.when)
        percent = None if it.chance is None else self.formats.percent(it.chance)
        if it.likelihood >= Likelihood.LIKELY:
            verb = "likely" if it.likelihood == Likelihood.LIKELY else None if when else "expected"
            text = spaced(name, verb, when)
        elif it.at_most:
            text = spaced(name, "possible", when)
        elif percent:
            text = spaced("an" if it.chance in (8, 11, 18) else "a", percent, "chance of", name, when)
        else:
            text = spaced(
                "a chance of" if it.likelihood == Likelihood.CHANCE else "a slight chance of", name, when
            )
        if it.mainly:
            text += f", {self.mainly(it)}"
        if percent and it.likelihood >= Likelihood.LIKELY:
            text += f" ({percent} chance)"
        if it.heavy or it.turns_heavy:
            text += f", {'turning ' * it.turns_heavy}heavy at times"
        if not it.continues:
            return text
        text += f", {_ONWARD[it.onward]} {self.when((it.continues,))}"
        return f"{text}, then possibly {self.between(it.possibly_until)}" if it.possibly_until else text

    def storm_threats(self, it: st.StormThreats) -> str:
        names = [words.THREAT_NAMES[each] for each in it.threats]
        return spaced(self.listed(names), "possible", self.when(it.when))

    def expected_amount(self, it: st.ExpectedAmount) -> str:
        size = "less than" if it.total.under else "around"
        amount = f"{size} {self.depth(it.total)} of {_SUBSTANCES[it.total.of]}"
        return spaced(amount, "possible" if it.possible else None, self.when(it.when).replace("until", "by"))

    def dry(self, it: st.Dry) -> str:
        return f"dry {self.when(it.when)}" if it.when else "no precipitation expected"

    def obstruction(self, it: st.Obstruction) -> str:
        return spaced(self.covering(words.condition_names([it.condition])[0], it), self.when(it.when))

    def sky_and_temperature(self, it: st.SkyAndTemperature) -> str:
        if isinstance(it.sky, SkyCover):
            sky = words.sky_name(it.sky, daylight=it.daylight)
        else:
            sky = {"clouding": "increasing clouds", "clearing": "decreasing clouds", None: ""}[it.sky]
        opening = " and ".join(filter(None, (sky, "hot" if it.hot else "")))
        if it.high is not None:
            extreme = f"high near {self.formats.degrees(it.high)}"
        elif it.low is not None:
            extreme = f"low around {self.formats.degrees(it.low)}"
        else:
            return spaced(opening, self.when(it.when))
        extreme = spaced(extreme, f"at {self.formats.clock(it.at)}" if it.at else None)
        if opening:
            return f"{spaced(opening, self.when(it.when))}, with a {extreme}"
        return spaced(extreme, self.when(it.when))

    def temperature_trend(self, it: st.TemperatureTrend) -> str:
        degrees, clock = self.formats.degrees, self.formats.clock
        legs = [
            spaced(
                "rising" if leg.rising else "falling",
                None if index or it.start is None else f"from {degrees(it.start)}",
                f"to {degrees(leg.degrees)}",
                f"by {clock(leg.by)}" if leg.by else None,
            )
            for index, leg in enumerate(it.legs)
        ]
        return spaced("temperatures", ", then ".join(legs), self.when(it.when))

    def temperature_range(self, it: st.TemperatureRange) -> str:
        least, most = self.formats.degrees(it.least), self.formats.degrees(it.most)
        text = f"{it.of} near {most}" if it.least == it.most else f"{it.of} between {least} and {most}"
        if not it.extreme:
            return text
        return f"{text}, {'warmest' if it.of == 'highs' else 'coldest'} {self.day_part(it.extreme)}"

    def feels_like(self, it: st.FeelsLike) -> str:
        if it.by:
            degrees, hour = self.formats.degrees(it.degrees), self.formats.clock(it.by)
            return f"turning colder toward morning, to feel like {degrees} by {hour}"
        limit = f"as {'hot' if it.hot else 'cold'} as{' about' * it.about}"
        figure = f"{limit} {self.formats.degrees(it.degrees)}"
        return f"feeling {figure} {self.when(it.when)}" if it.when else f"it will feel {figure}"

    def frost(self, it: st.Frost) -> str:
        name = {"frost": "frost possible", "freeze": "a freeze", "hard_freeze": "a hard freeze"}[it.level]
        text = spaced(name, self.when(it.when) or (None if it.level == "frost" else "is expected"))
        return text if it.low is None else f"{text}, with a low around {self.formats.degrees(it.low)}"

    def below_freezing(self, it: st.BelowFreezing) -> str:
        return spaced("at or below freezing", self.when(it.when))

    def wind_speed(self, it: st.WindSpeed) -> str:
        most = self.formats.speed(it.most)
        if it.trend == "rising":
            speed = f"increasing to {most}"
        elif it.least is None:
            speed = f"up to {most}"
        else:
            speed = f"around {most}" if it.least == it.most else f"{it.least} to {most}"
        text = spaced(words.COMPASS.get(it.direction or ""), "wind", speed, self.when(it.when))
        if it.gust is not None:
            text += f", with gusts to {self.formats.speed(it.gust)}"
        return f"{text}, easing later" if it.trend == "easing" else text

    def gusts(self, it: st.Gusts) -> str:
        return spaced(
            "gusts near" if it.about else "gusts to", self.formats.speed(it.speed), self.when(it.when)
        )

    def light_wind(self, it: st.LightWind) -> str:
        return spaced("light wind", self.when(it.when))

    def day_comparison(self, it: st.DayComparison) -> str:
        change = "warmer" if it.degrees > 0 else "colder" if it.cold else "cooler"
        return f"about {abs(it.degrees)} degrees {change} than {self.formats.weekday(it.than)}"

    def precaution(self, it: st.Precaution) -> str:
        return _PRECAUTIONS[it.topic]

    def recent_rain(self, it: st.RecentRain) -> str:
        amount = f"{self.depth(it.total)} of {_SUBSTANCES[it.total.of]}"
        if it.total.under:
            return f"by estimate, less than {amount} fell in the last 24 hours"
        return f"an estimated {amount} fell in the last 24 hours"

    def air_quality(self, it: st.AirQualityLevel) -> str:
        return f"air quality {_band(it.air.band)} ({_AIR_SCALES[it.air.scale]} up to {it.air.index})"

    def uv(self, it: st.UvLevel) -> str:
        return spaced(_band(it.uv.band), "UV", self.when(it.when), f"(index up to {it.uv.index})")

    def pollen(self, it: st.PollenLevel) -> str:
        return f"{_band(it.pollen.band)} {it.pollen.plant} pollen"

    def window_met(self, it: st.WindowMet) -> str:
        return f"{it.name}: conditions are met {self.when(it.when)}"

    def window_not_met(self, it: st.WindowNotMet) -> str:
        reasons = ", ".join(_OBSTACLES[each] for each in it.obstacles)
        return spaced(f"{it.name}: conditions are not met", reasons and f"({reasons})")

    def ranked_day(self, it: st.RankedDay) -> str:
        return f"{self.formats.weekday(it.date)} looks like the {'best' if it.best else 'worst'} day"

    def less_certain(self, it: st.LessCertain) -> str:
        return f"the forecast is less certain from {self.formats.weekday(it.date)} on"

    def accompanying(self, it: Companion) -> str:
        if isinstance(it, st.FeelsLike):
            return self.clause(it).replace("it will feel", "feeling")
        return f"with {self.clause(it)}"

    def accompanying_temperature(self, before: st.Statement, it: st.Statement) -> str | None:
        # After one day's weather, "with" would make a whole week's highs that day's.
        is_of_days = isinstance(it, st.TemperatureRange) and it.of != "temperatures"
        if is_of_days and isinstance(before, st.Timed) and not isinstance(before, st.Dry):
            return None
        if isinstance(it, st.TemperatureRange) and not isinstance(before, st.FeelsLike):
            return f"with {self.clause(it)}"
        if isinstance(it, st.SkyAndTemperature) and it.sky is None and not (it.hot or it.when):
            return f"with a {self.clause(it)}"
        return None

    def _moment(self, moment: datetime, *, named: bool) -> str:
        if named:
            return f"{self.formats.time_of_day(moment)} {self.formats.weekday(moment)}"
        return self.formats.clock(moment)


def _band(name: str) -> str:
    return name.replace("_", " ").replace("sensitive", "sensitive groups")
