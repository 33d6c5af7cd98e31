"""The sentences of a forecast, in the DWD's style: the time first, and few verbs."""

from datetime import datetime

from weatherreporter import statements as st
from weatherreporter.facts import Accumulation, Likelihood, Obstacle, SkyCover
from weatherreporter.facts.air import AirBand, UvBand
from weatherreporter.language.de import words
from weatherreporter.language.de.labels import LABELS
from weatherreporter.language.de.times import GermanTimes
from weatherreporter.language.naming import worth_naming
from weatherreporter.language.prose import Companion, spaced
from weatherreporter.weather.air import Plant

# The DWD's classes, each with the least km/h or °C at which it holds.
_GUSTS = {120: "Orkanböen", 105: "orkanartige Böen", 90: "schwere Sturmböen", 65: "Sturmböen", 51: "Windböen"}
_FROSTS = {-4: "leichter Frost", -10: "mäßiger Frost", -15: "strenger Frost"}
_HOT_DAY_C = 30

_WORDINGS = {
    Likelihood.SLIGHT: "mit geringer Wahrscheinlichkeit {}",
    Likelihood.CHANCE: "{} möglich",
    Likelihood.LIKELY: "{} wahrscheinlich",
    Likelihood.CERTAIN: "{} zu erwarten",
}
# MeteoSwiss says "wahrscheinlich" from 40%, but a band that begins at 25% must not.
_SWISS_WORDINGS = _WORDINGS | {
    Likelihood.SLIGHT: "{} nicht ausgeschlossen",
    Likelihood.CERTAIN: "{} sehr wahrscheinlich",
}
_SUBSTANCES = {"rain": "Regen", "snow": "Neuschnee", "ice": "Eisansatz", "liquid": "Niederschlag"}
_RANGES = {"highs": "Höchstwerte", "lows": "Tiefstwerte", "temperatures": "Temperaturen"}
_PRECAUTIONS: dict[st.PrecautionTopic, str] = {
    "thunder": "gehen Sie ins Haus, sobald es donnert",
    "ice": "achten Sie auf Glätte auf Straßen und Wegen",
    "snow": "planen Sie für Fahrten mehr Zeit ein",
    "flooding": "fahren Sie nie durch überflutete Straßen",
    "wind": "sichern Sie lose Gegenstände im Freien",
    "heat": "trinken Sie viel Wasser und machen Sie Pausen im Schatten",
    "cold": "ziehen Sie mehrere Lagen Kleidung an und schützen Sie unbedeckte Haut",
    "frost": "decken Sie empfindliche Pflanzen ab oder holen Sie sie ins Haus",
    "fog": "fahren Sie bei Nebel langsamer",
    "smoke": "meiden Sie große Anstrengungen im Freien, solange Rauch in der Luft liegt",
    "rain": "nehmen Sie eine Regenjacke mit",
}
_OBSTACLES: dict[Obstacle, str] = {
    "too_cold": "zu kalt",
    "too_warm": "zu warm",
    "too_calm": "zu wenig Wind",
    "too_windy": "zu windig",
    "too_gusty": "zu böig",
    "too_wet": "Niederschlag zu wahrscheinlich",
    "too_dry": "Niederschlag zu unwahrscheinlich",
    "unknown": "Vorhersage unvollständig",
    "too_short": "zu wenige Stunden am Stück",
}
_AIR_BANDS: dict[AirBand, str] = {
    "unhealthy_for_sensitive": "ungesund für empfindliche Personen",
    "unhealthy": "ungesund",
    "very_unhealthy": "sehr ungesund",
    "hazardous": "gefährlich",
    "poor": "schlecht",
    "very_poor": "sehr schlecht",
    "extremely_poor": "extrem schlecht",
}
_AIR_SCALES = {"us": "US-Index", "european": "europäischer Index"}
_LEVELS: dict[UvBand, str] = {"high": "hohe", "very_high": "sehr hohe", "extreme": "extreme"}
_POLLENS: dict[Plant, str] = {
    "alder": "Erlenpollen",
    "birch": "Birkenpollen",
    "grass": "Gräserpollen",
    "mugwort": "Beifußpollen",
    "olive": "Olivenpollen",
    "ragweed": "Ambrosiapollen",
}


class GermanProse(GermanTimes):
    """The sentences of a forecast, in German."""

    patchy = LABELS.patchy

    def precipitation(self, it: st.Precipitation) -> str:
        text = self.listed([words.name_of(each, it.types) for each in worth_naming(it.types) or (None,)])
        is_certain = it.likelihood == Likelihood.CERTAIN
        if not (is_certain and it.when):
            text = (_SWISS_WORDINGS if words.is_swiss(self.formats) else _WORDINGS)[it.likelihood].format(
                text
            )
        if it.chance is not None:
            is_plain = not is_certain or "wahrscheinlich" in text
            text += (
                f" ({spaced(None if is_plain else 'Wahrscheinlichkeit', self.formats.percent(it.chance))})"
            )
        parts = [spaced(self.when(it.when), text)]
        if it.mainly:
            parts.append(self.mainly(it))
        if it.heavy or it.turns_heavy:
            parts.append(f"{'später ' * it.turns_heavy}zeitweise kräftig")
        if it.continues:
            still, when = (
                "anhaltend" if isinstance(it.continues, st.Between) else "auch noch",
                self.when((it.continues,)),
            )
            parts.append(
                {
                    "as_sure": f"{still} {when}",
                    "less_sure": f"möglicherweise {still} {when}",
                    "surer": f"{when} wahrscheinlicher",
                }[it.onward]
            )
        if it.possibly_until:
            parts.append(f"möglicherweise {self.between(it.possibly_until)}")
        return ", ".join(parts)

    def storm_threats(self, it: st.StormThreats) -> str:
        return spaced(self.when(it.when), words.possible(it.threats, self.formats))

    def expected_amount(self, it: st.ExpectedAmount) -> str:
        return spaced(self.when(it.when), self._amount(it.total), "möglich" if it.possible else None)

    def dry(self, it: st.Dry) -> str:
        return f"{self.when(it.when)} trocken" if it.when else "voraussichtlich kein Niederschlag"

    def obstruction(self, it: st.Obstruction) -> str:
        return spaced(self.when(it.when), self.covering(words.name_of(it.condition), it))

    def sky_and_temperature(self, it: st.SkyAndTemperature) -> str:
        if isinstance(it.sky, SkyCover):
            sky = words.SKIES[it.sky][not it.daylight]
        else:
            sky = {"clouding": "zunehmend bewölkt", "clearing": "zunehmend Auflockerungen", None: ""}[it.sky]
        is_hot_day = it.high is not None and it.high >= self.formats.units.temperature(_HOT_DAY_C)
        warmth = (self._spelled("heiß") if is_hot_day else "sehr warm") if it.hot else ""
        parts = [" und ".join(filter(None, (sky, warmth)))]
        for name, value in (("Höchstwert", it.high), ("Tiefstwert", it.low)):
            if value is not None:
                parts.append(spaced(name, "um", _degrees(value), self._at("gegen", it.at)))
        when = self.when(it.when) if it.low is None else self.when_coldest(it.when)
        return spaced(when, ", ".join(filter(None, parts)))

    def temperature_trend(self, it: st.TemperatureTrend) -> str:
        legs: list[str] = []
        for leg in it.legs:
            name = "Erwärmung" if leg.rising else "Abkühlung"
            start = None if legs or it.start is None else f"von {it.start}"
            legs.append(spaced(self._at("bis", leg.by), name, start, "auf", _degrees(leg.degrees)))
        return spaced(self.when(it.when), ", danach ".join(legs))

    def temperature_range(self, it: st.TemperatureRange) -> str:
        span = "um" if it.least == it.most else f"zwischen {it.least} und"
        text = f"{_RANGES[it.of]} {span} {_degrees(it.most)}"
        if not it.extreme:
            return text
        return f"{text}, {self.day_part(it.extreme)} am {'wärmsten' if it.of == 'highs' else 'kältesten'}"

    def feels_like(self, it: st.FeelsLike) -> str:
        if it.by:
            return f"am Morgen kälter, schon {self._at('gegen', it.by)} gefühlt {_degrees(it.degrees)}"
        limit = "bis" if it.hot or it.degrees < 0 else "bis hinab auf"
        return spaced(self.when(it.when), "gefühlte Temperatur", limit, _degrees(it.degrees))

    def frost(self, it: st.Frost) -> str:
        """A `hard_freeze` begins at -2 °C, which is `leichter Frost`, so only the low can give the class."""
        when, name = self.when_coldest(it.when), "Frost"
        if it.level == "frost":
            name = "Bodenfrost möglich"
        elif it.low is not None:
            degrees = self.formats.units.temperature
            classes = (each for least, each in _FROSTS.items() if it.low >= degrees(least))
            name = self._spelled(next(classes, "sehr strenger Frost"))
        if it.low is not None:
            return spaced(when, f"{name}, Tiefstwert um {_degrees(it.low)}")
        return spaced(when, name, None if when or it.level == "frost" else "zu erwarten")

    def below_freezing(self, it: st.BelowFreezing) -> str:
        return spaced(self.when(it.when), "Temperaturen am oder unter dem Gefrierpunkt")

    def wind_speed(self, it: st.WindSpeed) -> str:
        wind, most = words.wind_from(it.direction), self.formats.speed(it.most)
        if it.trend == "rising":
            text = f"{wind}, auf {most} zunehmend"
        elif it.least is None:
            text = f"{wind} bis {most}"
        else:
            span = "um" if it.least == it.most else f"{'mit ' if it.direction else ''}{it.least} bis"
            text = f"{wind} {span} {most}"
        if it.gust is not None:
            text += f", dazu {self.gusts(st.Gusts(speed=it.gust))}"
        return spaced(self.when(it.when), f"{text}, später nachlassend" if it.trend == "easing" else text)

    def gusts(self, it: st.Gusts) -> str:
        # A figure in mph is in a class only if it is above the last km/h of the class below.
        speed = self.formats.units.speed
        name = next((name for least, name in _GUSTS.items() if it.speed > speed(least - 1)), "Böen")
        return spaced(self.when(it.when), name, "bis", self.formats.speed(it.speed))

    def light_wind(self, it: st.LightWind) -> str:
        return spaced(self.when(it.when), "schwacher Wind")

    def day_comparison(self, it: st.DayComparison) -> str:
        change = "wärmer" if it.degrees > 0 else "kälter" if it.cold else "kühler"
        return f"etwa {_degrees(abs(it.degrees))} {change} als am {self.formats.weekday(it.than)}"

    def precaution(self, it: st.Precaution) -> str:
        return self._spelled(_PRECAUTIONS[it.topic])

    def recent_rain(self, it: st.RecentRain) -> str:
        amount = self._amount(it.total, about=None)
        return f"in den letzten 24 Stunden gab es schätzungsweise {amount}"

    def air_quality(self, it: st.AirQualityLevel) -> str:
        return f"Luftqualität {_AIR_BANDS[it.air.band]} ({_AIR_SCALES[it.air.scale]} bis {it.air.index})"

    def uv(self, it: st.UvLevel) -> str:
        return spaced(self.when(it.when), _LEVELS[it.uv.band], f"UV-Belastung (Index bis {it.uv.index})")

    def pollen(self, it: st.PollenLevel) -> str:
        return self._spelled(f"{_LEVELS[it.pollen.band]} Belastung durch {_POLLENS[it.pollen.plant]}")

    def window_met(self, it: st.WindowMet) -> str:
        return f"{it.name}: Bedingungen erfüllt {self.when(it.when)}"

    def window_not_met(self, it: st.WindowNotMet) -> str:
        reasons = ", ".join(_OBSTACLES[each] for each in it.obstacles)
        return spaced(f"{it.name}: Bedingungen nicht erfüllt", reasons and f"({reasons})")

    def ranked_day(self, it: st.RankedDay) -> str:
        rank = "beste" if it.best else "ungünstigste"
        return f"der {self.formats.weekday(it.date)} wird voraussichtlich der {rank} Tag"

    def less_certain(self, it: st.LessCertain) -> str:
        return f"ab {self.formats.weekday(it.date)} ist die Vorhersage weniger sicher"

    def accompanying(self, it: Companion) -> str:
        if not isinstance(it, st.ExpectedAmount):
            return f"dazu {self.clause(it)}"
        amount = self._amount(it.total)
        return f"dabei können es {amount} werden" if it.possible else f"dabei {amount}"

    def _amount(self, total: Accumulation, about: str | None = "etwa") -> str:
        depth = self.depth(total)
        return spaced("weniger als" if total.under else about, depth, _SUBSTANCES[total.of])

    def _at(self, preposition: str, moment: datetime | None) -> str:
        return f"{preposition} {self.hour(moment)}" if moment else ""

    def _spelled(self, text: str) -> str:
        return words.spelled(text, self.formats)


def _degrees(degrees: int) -> str:
    return f"{degrees}\xa0Grad"
