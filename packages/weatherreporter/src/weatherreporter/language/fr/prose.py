"""The sentences of a forecast, in the verbless style of French bulletins."""

from datetime import datetime

from weatherreporter import statements as st
from weatherreporter.facts import Accumulation, Likelihood, Obstacle, SkyCover
from weatherreporter.facts.air import AirBand, UvBand
from weatherreporter.facts.falling import HAZARDOUS
from weatherreporter.language.formats import Formats
from weatherreporter.language.fr import words
from weatherreporter.language.fr.labels import LABELS
from weatherreporter.language.fr.times import FrenchTimes
from weatherreporter.language.fr.words import COLON, Noun, Usage, agreeing, counted, de
from weatherreporter.language.naming import worth_naming
from weatherreporter.language.prose import Companion, spaced
from weatherreporter.weather.air import Plant

_MARKED_FREEZE_C = -5
_GREAT_HEAT_C = 35
_SUBSTANCES = {"rain": "pluie", "snow": "neige", "ice": "verglas", "liquid": "précipitations"}
_PRECAUTIONS: dict[st.PrecautionTopic, str] = {
    "thunder": "abritez-vous dans un bâtiment si vous entendez le tonnerre",
    "ice": "attention au verglas sur les routes et les trottoirs",
    "snow": "prévoyez plus de temps pour vos déplacements",
    "flooding": "ne vous engagez jamais sur une route inondée",
    "wind": "rangez ou fixez les objets sensibles au vent",
    "heat": "buvez beaucoup d'eau et faites des pauses à l'ombre",
    "cold": "portez plusieurs couches de vêtements et couvrez la peau exposée",
    "frost": "couvrez ou rentrez les plantes fragiles",
    "fog": "ralentissez dans le brouillard",
    "smoke": "limitez les efforts intenses en plein air tant que la fumée persiste",
    "rain": "prévoyez un imperméable",
}
_OBSTACLES: dict[Obstacle, str] = {
    "too_cold": "trop froid",
    "too_warm": "trop chaud",
    "too_calm": "pas assez de vent",
    "too_windy": "trop de vent",
    "too_gusty": "rafales trop fortes",
    "too_wet": "probabilité de précipitations trop élevée",
    "too_dry": "probabilité de précipitations trop faible",
    "unknown": "prévisions incomplètes",
    "too_short": "trop peu d'heures consécutives",
}
_AIR_BANDS: dict[AirBand, str] = {
    "unhealthy_for_sensitive": "mauvaise pour les personnes sensibles",
    "unhealthy": "mauvaise pour la santé",
    "very_unhealthy": "très mauvaise pour la santé",
    "hazardous": "dangereuse",
    "poor": "mauvaise",
    "very_poor": "très mauvaise",
    "extremely_poor": "extrêmement mauvaise",
}
_AIR_SCALES = {"us": "indice américain", "european": "indice européen"}
_LEVELS: dict[UvBand, str] = {"high": "élevé", "very_high": "très élevé", "extreme": "extrême"}
_PLANTS: dict[Plant, str] = {
    "alder": "aulne",
    "birch": "bouleau",
    "grass": "graminées",
    "mugwort": "armoise",
    "olive": "olivier",
    "ragweed": "ambroisie",
}


class FrenchProse(FrenchTimes):
    """The sentences of a forecast, in French."""

    patchy = LABELS.patchy
    colon = COLON

    def __init__(self, formats: Formats, usage: Usage) -> None:
        super().__init__(formats)
        self.usage = usage
        self.semicolon = usage.semicolon

    def precipitation(self, it: st.Precipitation) -> str:
        nouns = [words.noun_of(each, it.types) for each in worth_naming(it.types) or (None,)]
        text = self._how_likely(it, nouns)
        if it.heavy or it.turns_heavy:
            # Of several types, the statement does not say which is heavy.
            heavy = agreeing("fort", nouns) if len(nouns) == 1 else "de forte intensité"
            text += f", {'puis ' * it.turns_heavy}parfois {heavy}"
        if not it.continues:
            return text
        verb = {
            "as_sure": "se prolongeant",
            "less_sure": "pouvant se prolonger",
            "surer": "la probabilité augmentant",
        }[it.onward]
        text += f", {verb} {self.when((it.continues,))}"
        return f"{text}, voire {self.between(it.possibly_until)}" if it.possibly_until else text

    def storm_threats(self, it: st.StormThreats) -> str:
        return spaced(words.risk_of(it.threats), self.when(it.when))

    def expected_amount(self, it: st.ExpectedAmount) -> str:
        possible = "possible" if it.possible else None
        return spaced(self.usage.total, possible, de(self._amount(it.total)), self.when(it.when))

    def dry(self, it: st.Dry) -> str:
        return f"temps sec {self.when(it.when)}" if it.when else "pas de précipitations prévues"

    def obstruction(self, it: st.Obstruction) -> str:
        return spaced(self.covering(words.obstruction_name(it.condition, self.usage), it), self.when(it.when))

    def sky_and_temperature(self, it: st.SkyAndTemperature) -> str:
        usage = self.usage
        if isinstance(it.sky, SkyCover):
            parts = [usage.skies[it.sky][not it.daylight]]
        else:
            parts = [usage.clouding if it.sky == "clouding" else usage.clearing] if it.sky else []
        if it.hot:
            is_great = it.high is not None and it.high >= self.formats.units.temperature(_GREAT_HEAT_C)
            parts.append("forte chaleur" if is_great else "temps chaud")
        for name, value in ((usage.high, it.high), (usage.low, it.low)):
            if value is not None:
                parts.append(f"{name} de {self._degrees(value)}")
        text = ", ".join([spaced(parts[0], self.when_coldest(it.when)), *parts[1:]])
        return spaced(text, self._around(it.at))

    def temperature_trend(self, it: st.TemperatureTrend) -> str:
        legs: list[str] = []
        for leg in it.legs:
            way = "en hausse" if leg.rising else "en baisse"
            # "En baisse de 20° à 5°" would begin as a fall by 20°.
            way += " jusqu'à" if legs or it.start is None else f", passant de {self._degrees(it.start)} à"
            legs.append(spaced(way, self._degrees(leg.degrees), self._around(leg.by)))
        return spaced("températures", ", puis ".join(legs), self.when(it.when))

    def temperature_range(self, it: st.TemperatureRange) -> str:
        name = {"highs": self.usage.high, "lows": self.usage.low, "temperatures": "température"}[it.of]
        least, most = self._degrees(it.least), self._degrees(it.most)
        text = f"{name}s autour de {most}" if it.least == it.most else f"{name}s entre {least} et {most}"
        if not it.extreme:
            return text
        return f"{text}, au plus {'haut' if it.of == 'highs' else 'bas'} {self.day_part(it.extreme)}"

    def feels_like(self, it: st.FeelsLike) -> str:
        verb = "atteignant" if it.hot else "descendant à"
        return spaced(
            "température ressentie", verb, self._degrees(it.degrees), self.when(it.when), self._by_morning(it)
        )

    def frost(self, it: st.Frost) -> str:
        usage = self.usage
        when = self.when_coldest(it.when)
        if it.level == "frost":
            text = spaced("risque de", usage.frost, when)
        else:
            # A `hard_freeze` begins at -2 °C, which is still a light one here.
            is_marked = it.low is not None and it.low <= self.formats.units.temperature(_MARKED_FREEZE_C)
            text = spaced(usage.marked_freeze if is_marked else usage.freeze, when or "à prévoir")
        return text if it.low is None else f"{text}, {usage.low} de {self._degrees(it.low)}"

    def below_freezing(self, it: st.BelowFreezing) -> str:
        is_celsius = self.formats.units.temperature_unit == "°C"
        level = "nulles ou négatives" if is_celsius else "au point de congélation ou en dessous"
        return spaced("températures", level, self.when(it.when))

    def wind_speed(self, it: st.WindSpeed) -> str:
        most = self.formats.speed(it.most)
        if it.trend == "rising":
            speed = f"{self.usage.rising} {most}"
        elif it.least is None:
            speed = f"jusqu'à {most}"
        else:
            speed = f"d'environ {most}" if it.least == it.most else f"de {it.least} à {most}"
        text = spaced(words.wind_from(it.direction, self.usage), speed, self.when(it.when))
        if it.gust is not None:
            text += f", avec des {self.gusts(st.Gusts(speed=it.gust))}"
        return f"{text}, faiblissant ensuite" if it.trend == "easing" else text

    def gusts(self, it: st.Gusts) -> str:
        return spaced(self.usage.gusts, self.formats.speed(it.speed), self.when(it.when))

    def light_wind(self, it: st.LightWind) -> str:
        return spaced(self.usage.light_wind, self.when(it.when))

    def day_comparison(self, it: st.DayComparison) -> str:
        change = f"{counted(abs(it.degrees), 'degré')} de {'plus' if it.degrees > 0 else 'moins'}"
        return f"environ {change} que {self.formats.weekday(it.than)}"

    def precaution(self, it: st.Precaution) -> str:
        return _PRECAUTIONS[it.topic]

    def recent_rain(self, it: st.RecentRain) -> str:
        return f"il est tombé {self._amount(it.total)} ces dernières 24 heures, selon les estimations"

    def air_quality(self, it: st.AirQualityLevel) -> str:
        index = f"{_AIR_SCALES[it.air.scale]} jusqu'à {it.air.index}"
        return f"qualité de l'air {_AIR_BANDS[it.air.band]} ({index})"

    def uv(self, it: st.UvLevel) -> str:
        return spaced("indice UV", _LEVELS[it.uv.band], self.when(it.when), f"(jusqu'à {it.uv.index})")

    def pollen(self, it: st.PollenLevel) -> str:
        return f"taux {_LEVELS[it.pollen.band]} de pollen {de(_PLANTS[it.pollen.plant])}"

    def window_met(self, it: st.WindowMet) -> str:
        return f"{it.name}{COLON}conditions réunies {self.when(it.when)}"

    def window_not_met(self, it: st.WindowNotMet) -> str:
        reasons = ", ".join(_OBSTACLES[each] for each in it.obstacles)
        return spaced(f"{it.name}{COLON}conditions non réunies", reasons and f"({reasons})")

    def ranked_day(self, it: st.RankedDay) -> str:
        rank = "la meilleure journée" if it.best else "la journée la moins favorable"
        return f"{self.formats.weekday(it.date)} s'annonce comme {rank}"

    def less_certain(self, it: st.LessCertain) -> str:
        return f"les prévisions sont moins sûres à partir de {self.formats.weekday(it.date)}"

    def accompanying(self, it: Companion) -> str:
        return self.clause(it)

    def _how_likely(self, it: st.Precipitation, nouns: list[Noun]) -> str:
        if it.likelihood < Likelihood.LIKELY:
            lead = "risque" if it.likelihood == Likelihood.CHANCE else "faible risque"
            name = f"{lead} {self._of_each(nouns)}"
        else:
            adjective = "probable" if it.likelihood == Likelihood.LIKELY else None if it.when else "attendu"
            name = spaced(
                self.listed([each.text for each in nouns]), adjective and agreeing(adjective, nouns)
            )
        if it.chance is None:
            return self._timed(name, it)
        # Beside "risque" or "probable", the percentage explains itself.
        label = "probabilité de" if it.likelihood == Likelihood.CERTAIN else None
        return f"{self._timed(name, it)} ({spaced(label, self._percent(it.chance))})"

    def _timed(self, name: str, it: st.Precipitation) -> str:
        text = spaced(name, self.when(it.when))
        return f"{text}, {self.mainly(it)}" if it.mainly else text

    def _by_morning(self, it: st.FeelsLike) -> str:
        return f"en matinée, dès {self.hour(it.by)}" if it.by else ""

    def _around(self, moment: datetime | None) -> str:
        return f"vers {self.hour(moment)}" if moment else ""

    def _of_each(self, nouns: list[Noun]) -> str:
        return self.listed([de(each.text) for each in nouns])

    def _amount(self, total: Accumulation) -> str:
        depth = self.depth(total)
        return f"{'moins de' if total.under else 'environ'} {depth} de {_SUBSTANCES[total.of]}"

    def _degrees(self, degrees: int) -> str:
        return self.formats.degrees(degrees)

    def _percent(self, value: int) -> str:
        return self.formats.percent(value)


class CanadianProse(FrenchProse):
    """Environment Canada leads with the percentage, and spells out `moins` and `pour cent`."""

    def feels_like(self, it: st.FeelsLike) -> str:
        # There is a wind chill only below freezing. The humidex is an index that no source gives.
        if it.hot or it.degrees >= self.formats.units.temperature(0):
            return super().feels_like(it)
        return spaced(
            "refroidissement éolien atteignant",
            self._degrees(it.degrees),
            self.when(it.when),
            self._by_morning(it),
        )

    def _how_likely(self, it: st.Precipitation, nouns: list[Noun]) -> str:
        is_risk = it.likelihood < Likelihood.LIKELY and not HAZARDOUS.isdisjoint(it.types)
        if is_risk or it.likelihood == Likelihood.CERTAIN:
            return super()._how_likely(it, nouns)
        if it.chance is not None:
            return self._timed(f"{self._percent(it.chance)} de probabilité {self._of_each(nouns)}", it)
        if it.likelihood == Likelihood.LIKELY:
            return super()._how_likely(it, nouns)
        lead = "possibilité" if it.likelihood == Likelihood.CHANCE else "faible possibilité"
        return self._timed(f"{lead} {self._of_each(nouns)}", it)

    def _degrees(self, degrees: int) -> str:
        return super()._degrees(degrees).replace("-", "moins\xa0")

    def _percent(self, value: int) -> str:
        return f"{value}\xa0pour cent"
