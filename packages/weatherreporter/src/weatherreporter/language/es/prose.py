"""The sentences of a forecast, in the brief style of AEMET's bulletins."""

from collections.abc import Sequence
from datetime import timedelta

from weatherreporter import statements as st
from weatherreporter.facts import Accumulation, AirBand, Likelihood, Obstacle, SkyCover, UvBand
from weatherreporter.language.es import words
from weatherreporter.language.es.formats import SpanishFormats
from weatherreporter.language.es.grammar import Noun, contracted, joined, listed
from weatherreporter.language.es.labels import LABELS
from weatherreporter.language.prose import Companion, Prose, spaced
from weatherreporter.weather import Plant

_RELATIVE_PARTS: dict[st.Part, str] = {
    "early_morning": "esta madrugada",
    "day": "hoy",
    "morning": "esta mañana",
    "afternoon": "esta tarde",
    "night": "esta noche",
    "evening": "esta tarde-noche",
    "late_night": "la próxima madrugada",
}
_NAMED_PARTS: dict[st.Part, str] = {
    "early_morning": "la madrugada del {}",
    "day": "el {}",
    "morning": "el {} por la mañana",
    "afternoon": "el {} por la tarde",
    "night": "la noche del {}",
    "evening": "la tarde-noche del {}",
    "late_night": "la madrugada del {}",
}
# Two parts of one date in a row: as they are said of today, and of a weekday.
_PAIRS: dict[tuple[st.Part, st.Part], tuple[str, str]] = {
    ("day", "night"): ("hoy y esta noche", "durante el día y la noche del {}"),
    ("afternoon", "evening"): ("esta tarde y esta noche", "la tarde y la noche del {}"),
}
_SUBSTANCES = {"rain": "lluvia", "snow": "nieve nueva", "ice": "hielo", "liquid": "precipitación"}
_RANGES = {"highs": "máximas", "lows": "mínimas", "temperatures": "temperaturas"}
_PRECAUTIONS: dict[st.PrecautionTopic, str] = {
    "thunder": "si oye truenos, refúgiese en un edificio",
    "ice": "tenga cuidado con el hielo en carreteras y aceras",
    "snow": "prevea más tiempo para sus desplazamientos",
    "flooding": "no circule nunca por vías inundadas",
    "wind": "asegure los objetos sueltos en el exterior",
    "heat": "beba mucha agua y descanse a la sombra",
    "cold": "abríguese con varias capas y cúbrase la piel expuesta",
    "frost": "cubra o ponga a resguardo las plantas delicadas",
    "fog": "reduzca la velocidad al conducir con niebla",
    "smoke": "limite el ejercicio intenso al aire libre mientras haya humo",
    "rain": "lleve impermeable",
}
_OBSTACLES: dict[Obstacle, str] = {
    "too_cold": "demasiado frío",
    "too_warm": "demasiado calor",
    "too_calm": "viento insuficiente",
    "too_windy": "demasiado viento",
    "too_gusty": "viento demasiado racheado",
    "too_wet": "probabilidad de precipitación demasiado alta",
    "too_dry": "probabilidad de precipitación demasiado baja",
    "unknown": "pronóstico incompleto",
    "too_short": "muy pocas horas seguidas",
}
_AIR_SCALES = {"us": "índice de EE. UU.", "european": "índice europeo"}
_AIR_BANDS: dict[AirBand, str] = {
    "unhealthy_for_sensitive": "insalubre para grupos sensibles",
    "unhealthy": "insalubre",
    "very_unhealthy": "muy insalubre",
    "hazardous": "peligrosa",
    "poor": "desfavorable",
    "very_poor": "muy desfavorable",
    "extremely_poor": "extremadamente desfavorable",
}
_UV_BANDS: dict[UvBand, str] = {"high": "alta", "very_high": "muy alta", "extreme": "extrema"}
_PLANTS: dict[Plant, str] = {
    "alder": "aliso",
    "birch": "abedul",
    "grass": "gramíneas",
    "mugwort": "artemisa",
    "olive": "olivo",
    "ragweed": "ambrosía",
}


class SpanishProse(Prose):
    """The sentences of a forecast, in Spanish."""

    patchy = LABELS.patchy
    formats: SpanishFormats
    at_times = "a ratos"

    def __init__(self, formats: SpanishFormats) -> None:
        super().__init__(formats)
        self._words = words.vocabulary_of(formats.region)

    def listed(self, items: Sequence[str]) -> str:
        return listed(items)

    def when(self, timing: st.Timing) -> str:
        """Says a date once for two of its parts. "También" sets a time apart from the stretch before it."""
        match timing:
            case (st.DayPart() as first, st.DayPart() as last) if pair := self._pair(first, last):
                return pair
            case (
                st.DayPart(part="late_night") as late,
                st.DayPart(part="morning", relative=False) as morning,
            ) if morning.date - timedelta(days=1) == late.date:
                return f"la madrugada y la mañana del {self.formats.weekday(morning.date)}"
            case (*_, st.Through(), _):
                *others, final = (self.when((each,)) for each in timing)
                return f"{', '.join(others)}, y también {final}"
        nights = [each for each in timing if isinstance(each, st.DayPart) and each.part == "night"]
        if len(nights) == len(timing) > 1 and not nights[0].relative:
            return f"las noches {listed([f'del {self.formats.weekday(each.date)}' for each in nights])}"
        return super().when(timing)

    def day_part(self, time: st.DayPart) -> str:
        if time.relative:
            return _RELATIVE_PARTS[time.part]
        # The "madrugada" belongs to the day that it begins: late Tuesday night is Wednesday's.
        day = time.date + timedelta(days=time.part == "late_night")
        return _NAMED_PARTS[time.part].format(self.formats.weekday(day))

    def through(self, time: st.Through) -> str:
        first, last = time.first, time.last
        if first.part == last.part == "day" and not first.relative:
            return f"del {self.formats.weekday(first.date)} al {self.formats.weekday(last.date)}"
        return self._pair(first, last) or f"desde {self.day_part(first)} hasta {self.day_part(last)}"

    def between(self, time: st.Between) -> str:
        start, end = time.start, time.end
        hour = self.formats.the_hour_and_day if time.names_days else self.formats.the_hour
        last_hour = self.formats.the_last_hour_and_day if time.names_days else hour
        if start and end:
            names_day_once = time.names_days and start.date() == (end - timedelta(minutes=1)).date()
            first = self.formats.the_clock(start) if names_day_once else hour(start)
            return f"entre {first} y {last_hour(end)}"
        if start:
            return contracted("a partir de", hour(start))
        return f"hasta {last_hour(end)}" if end else ""

    def mainly(self, it: st.Timed) -> str:
        match it.mainly:
            case (st.Between(start=None) as time,):
                return "sobre todo " + contracted("antes de", self.between(time).removeprefix("hasta "))
        return f"sobre todo {self.when(it.mainly)}"

    def precipitation(self, it: st.Precipitation) -> str:
        """AEMET's "probable" begins at 40%, but ours at 55%: in between, the figure stands with no word."""
        noun, when = joined(self._words.nouns(it.types) or [words.PRECIPITATION]), self.when(it.when)
        percent = None if it.chance is None else self.formats.percent(it.chance)
        if it.likelihood == Likelihood.CERTAIN:
            text = noun.text if when else f"se {noun.verb('espera')} {noun.text}"
        elif it.likelihood == Likelihood.LIKELY:
            text = spaced(noun.text, noun.adjective("probable"), percent and f"({percent})")
        elif percent:
            text = f"{percent} de probabilidad de {noun.text}"
        else:
            hedge = "posibilidad" if it.likelihood == Likelihood.CHANCE else "baja probabilidad"
            text = f"{hedge} de {noun.text}"
        text = spaced(text, when)
        if it.heavy or it.turns_heavy:
            text += f", {'después ' * it.turns_heavy}a ratos {noun.adjective(words.HEAVY)}"
        if it.mainly:
            text += f", {self.mainly(it)}"
        if percent and it.likelihood == Likelihood.CERTAIN:
            text += f" (probabilidad del {percent})"
        if it.continues:
            text += f"; {_goes_on(it, noun)} {self.when((it.continues,))}"
        return f"{text}, y quizá {self.between(it.possibly_until)}" if it.possibly_until else text

    def storm_threats(self, it: st.StormThreats) -> str:
        return spaced(words.possible_threats(it.threats), self.when(it.when))

    def expected_amount(self, it: st.ExpectedAmount) -> str:
        verb = "podría acumularse" if it.total.amount == 1 else "podrían acumularse"
        return spaced(verb if it.possible else None, self._amount(it.total), self.when(it.when))

    def dry(self, it: st.Dry) -> str:
        return f"sin precipitaciones {self.when(it.when)}" if it.when else "no se esperan precipitaciones"

    def obstruction(self, it: st.Obstruction) -> str:
        return spaced(self.covering(self._words.conditions[it.condition].text, it), self.when(it.when))

    def sky_and_temperature(self, it: st.SkyAndTemperature) -> str:
        if isinstance(it.sky, SkyCover):
            sky = self._words.sky(it.sky, daylight=it.daylight)
        else:
            sky = {"clouding": "nubosidad en aumento", "clearing": "nubosidad en disminución", None: ""}[
                it.sky
            ]
        opening = " y ".join(filter(None, (sky, "ambiente caluroso" if it.hot else "")))
        name, degrees = ("mínima", it.low) if it.high is None else ("máxima", it.high)
        if degrees is None:
            return spaced(opening, self.when(it.when))
        at = contracted("a", self.formats.the_hour(it.at)) if it.at else None
        extreme = f"{name} en torno a {self.formats.degrees(degrees)}"
        if opening:
            return spaced(f"{spaced(opening, self.when(it.when))}, con {extreme}", at)
        return spaced(extreme, self.when(it.when), at)

    def temperature_trend(self, it: st.TemperatureTrend) -> str:
        degrees = self.formats.degrees
        legs = [
            spaced(
                "subirá" if leg.rising else "bajará",
                None if index or it.start is None else f"de {degrees(it.start)}",
                f"a {degrees(leg.degrees)}",
                f"hacia {self.formats.the_hour(leg.by)}" if leg.by else None,
            )
            for index, leg in enumerate(it.legs)
        ]
        return spaced("la temperatura", " y después ".join(legs), self.when(it.when))

    def temperature_range(self, it: st.TemperatureRange) -> str:
        least, most = self.formats.degrees(it.least), self.formats.degrees(it.most)
        text = spaced(_RANGES[it.of], f"en torno a {most}" if least == most else f"entre {least} y {most}")
        if not it.extreme:
            return text
        return f"{text}, con la más {'alta' if it.of == 'highs' else 'baja'} {self.day_part(it.extreme)}"

    def feels_like(self, it: st.FeelsLike) -> str:
        if it.by:
            degrees, hour = self.formats.degrees(it.degrees), self.formats.the_hour(it.by)
            return f"por la mañana, la sensación térmica bajará a {degrees} hacia {hour}"
        limit = "de hasta" if it.hot else "mínima de"
        return spaced("sensación térmica", limit, self.formats.degrees(it.degrees), self.when(it.when))

    def frost(self, it: st.Frost) -> str:
        """A "helada" needs air at 0 °C or below, so frost above that is "escarcha"."""
        name = {"frost": "posible escarcha", "freeze": "heladas", "hard_freeze": self._words.hard_freeze}
        text = spaced(
            None if it.when or it.level == "frost" else "se esperan", name[it.level], self.when(it.when)
        )
        return text if it.low is None else f"{text}, con mínima en torno a {self.formats.degrees(it.low)}"

    def below_freezing(self, it: st.BelowFreezing) -> str:
        if self.formats.units.temperature_unit == "°C":
            return spaced("temperaturas de cero grados o menos", self.when(it.when))
        return spaced("temperaturas de congelación", self.when(it.when))

    def wind_speed(self, it: st.WindSpeed) -> str:
        most = self.formats.speed(it.most)
        if it.trend == "rising":
            speed = f"en aumento hasta {most}"
        elif it.least is None:
            speed = f"de hasta {most}"
        else:
            speed = f"en torno a {most}" if it.least == it.most else f"de {it.least} a {most}"
        origin = f"del {words.COMPASS[it.direction]}" if it.direction else None
        text = spaced("viento", origin, speed, self.when(it.when))
        if it.gust is not None:
            text += f", con {self.gusts(st.Gusts(speed=it.gust))}"
        return f"{text}; después amainará" if it.trend == "easing" else text

    def gusts(self, it: st.Gusts) -> str:
        return spaced(self._words.gusts, "de hasta", self.formats.speed(it.speed), self.when(it.when))

    def light_wind(self, it: st.LightWind) -> str:
        return spaced(self._words.light_wind, self.when(it.when))

    def day_comparison(self, it: st.DayComparison) -> str:
        size = "alrededor de 1 grado" if abs(it.degrees) == 1 else f"unos {abs(it.degrees)} grados"
        change = "alta" if it.degrees > 0 else "baja"
        return f"máxima {size} más {change} que la del {self.formats.weekday(it.than)}"

    def precaution(self, it: st.Precaution) -> str:
        return _PRECAUTIONS[it.topic]

    def recent_rain(self, it: st.RecentRain) -> str:
        return f"acumulación estimada en las últimas 24 horas: {self._amount(it.total)}"

    def air_quality(self, it: st.AirQualityLevel) -> str:
        scale = _AIR_SCALES[it.air.scale]
        return f"calidad del aire {_AIR_BANDS[it.air.band]} (hasta {it.air.index} en el {scale})"

    def uv(self, it: st.UvLevel) -> str:
        index = f"(índice de hasta {it.uv.index})"
        return spaced("radiación UV", _UV_BANDS[it.uv.band], self.when(it.when), index)

    def pollen(self, it: st.PollenLevel) -> str:
        level = "muy alto" if it.pollen.band == "very_high" else "alto"
        return f"nivel {level} de polen de {_PLANTS[it.pollen.plant]}"

    def window_met(self, it: st.WindowMet) -> str:
        return f"{it.name}: se cumplen las condiciones {self.when(it.when)}"

    def window_not_met(self, it: st.WindowNotMet) -> str:
        reasons = listed([_OBSTACLES[each] for each in it.obstacles])
        return spaced(f"{it.name}: no se cumplen las condiciones", reasons and f"({reasons})")

    def ranked_day(self, it: st.RankedDay) -> str:
        return f"el {self.formats.weekday(it.date)} se perfila como el {'mejor' if it.best else 'peor'} día"

    def less_certain(self, it: st.LessCertain) -> str:
        return f"el pronóstico es más incierto a partir del {self.formats.weekday(it.date)}"

    def accompanying(self, it: Companion) -> str:
        has_verb = isinstance(it, st.TemperatureTrend) or (isinstance(it, st.ExpectedAmount) and it.possible)
        return f"{'y' if has_verb else 'con'} {self.clause(it)}"

    def _pair(self, first: st.DayPart, last: st.DayPart) -> str | None:
        forms = _PAIRS.get((first.part, last.part)) if first.date == last.date else None
        return forms and forms[not first.relative].format(self.formats.weekday(first.date))

    def _amount(self, total: Accumulation) -> str:
        depth = self.depth(total)
        return f"{'menos' if total.under else 'alrededor'} de {depth} de {_SUBSTANCES[total.of]}"


def _goes_on(it: st.Precipitation, noun: Noun) -> str:
    """A plain future would promise what is only likely or possible."""
    if it.onward == "surer":
        return f"{noun.verb('será')} más {noun.adjective('probable')}"
    if it.onward == "less_sure" or it.likelihood < Likelihood.LIKELY:
        return f"{noun.verb('podría')} continuar"
    if it.likelihood == Likelihood.LIKELY:
        return f"{noun.verb('seguirá')} siendo {noun.adjective('probable')}"
    return noun.verb("continuará")
