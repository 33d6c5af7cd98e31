"""The sentences on pages, in Spanish."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from weatherreporter.facts import (
    Falling,
    Likelihood,
    Missing,
    MissingData,
    SkyCover,
    SunTimes,
)
from weatherreporter.language.es import words
from weatherreporter.language.es.formats import SpanishFormats
from weatherreporter.language.es.grammar import Noun, contracted, counted, joined, listed
from weatherreporter.language.es.labels import LABELS, NWS_LABELS
from weatherreporter.language.labels import PeriodNames, Readings
from weatherreporter.language.pages import Pages
from weatherreporter.language.text import capitalised
from weatherreporter.weather import Alert, Condition, Threat

_QUANTITIES: dict[Missing, str] = {
    "precip_chance": "probabilidad de precipitación",
    "precip_amount": "cantidad de precipitación",
    "snow_amount": "cantidad de nieve",
    "wind": "viento",
    "sky_cover": "nubosidad",
    "feels_like": "sensación térmica",
}


class SpanishPages(Pages):
    """The sentences on pages, in Spanish."""

    formats: SpanishFormats
    period_names = PeriodNames(
        outlook="Próximas 12 horas",
        overnight="Madrugada",
        today="Hoy",
        rest_of_today="Resto del día",
        tonight="Esta noche",
        night="Noche del {day}",
    )

    def __init__(self, formats: SpanishFormats) -> None:
        super().__init__(formats)
        self._words = words.vocabulary_of(formats.region)
        self._dated = formats.the_date_and_hour
        self.labels = NWS_LABELS if self._words is words.NWS else LABELS
        self.readings = Readings(
            feels_like="sensación térmica de {}",
            humidity="humedad del {}",
            calm="viento en calma",
            gusts=f"{self._words.gusts} de hasta {{}}",
            away="a {}",
        )

    def issued(self, moment: datetime, good_until: datetime) -> str:
        return _stopped(f"Emitido {self._dated(moment)}; válido hasta {self._dated(good_until)}")

    def out_of_date(self, good_until: datetime) -> str:
        notice = _stopped(f"Esta página está desactualizada: era válida hasta {self._dated(good_until)}")
        return f"{notice} Vuelva a cargarla o consulte su servicio meteorológico oficial."

    def times_are_in(self, zone: str) -> str:
        return f"Zona horaria: {zone}."

    def alerts_as_of(self, moment: datetime) -> str:
        return _stopped(f"Última consulta de {self._words.alerts}: {self._dated(moment)}")

    def no_alerts(self, as_of: datetime, *, for_period: bool) -> str:
        none = f"Sin {self._words.alerts}{' para este periodo' * for_period}"
        return _stopped(f"{none}, según la consulta {contracted('de', self._dated(as_of))}")

    def alert_times(self, alert: Alert, now: datetime) -> str:
        start = f"Desde {self._dated(alert.starts)}" if alert.starts > now else ""
        if not alert.ends:
            return f"{start}, sin hora de fin" if start else "En vigor, sin hora de fin"
        end = self._dated(alert.ends)
        if alert.ends_is_expiry:
            return f"{start or 'En vigor'}; su texto puede indicar el fin (este mensaje caduca {end})"
        if start and alert.ends.date() == alert.starts.date():
            first, last = map(self.formats.the_clock, (alert.starts, alert.ends))
            return f"El {self.formats.long_day(alert.starts)}, desde {first} hasta {last}"
        return f"{start} hasta {end}" if start else f"Hasta {end}"

    def last_seen(self, moment: datetime) -> str:
        return f"Sin confirmar desde {self._dated(moment)}"

    def issued_by(self, sender: str, issued: datetime | None) -> str:
        return _stopped(f"Emisor: {sender}, {self._dated(issued)}" if issued else f"Emisor: {sender}")

    def clock_was_wrong(self, minutes: int) -> str:
        size = abs(minutes)
        error = f"{size} minutos" if size < 120 else f"{self.formats.number(round(size / 60))} horas"
        return (
            f"El reloj del equipo que publica iba {error} {'adelantado' if minutes > 0 else 'atrasado'}, "
            "por lo que se usa la hora del servicio meteorológico."
        )

    def current_label(self, moment: datetime, *, observed: bool) -> str:
        when = contracted("de", self.formats.the_hour_and_day(moment))
        return f"{'Observación' if observed else 'Estimación'} {when}"

    def wind(self, direction: str | None, speed: str) -> str:
        return f"viento del {words.COMPASS[direction]} de {speed}" if direction else f"viento de {speed}"

    def equally_likely(self, types: Sequence[Falling], likelihood: Likelihood) -> str:
        nouns = [self._noun(each, types) for each in types]
        noun = joined(nouns)
        if likelihood == Likelihood.CHANCE:
            # Before a list, an adjective agrees with the nearest noun.
            return f"{nouns[0].adjective('posible')} {noun.text}"
        return f"{noun.text} {noun.adjective('probable')}" if likelihood == Likelihood.LIKELY else noun.text

    def sky_name(self, sky: SkyCover, *, daylight: bool) -> str:
        return self._words.sky(sky, daylight=daylight)

    def obstruction_name(self, condition: Condition) -> str:
        return self._words.conditions[condition].text

    def threats(self, threats: Sequence[Threat]) -> str:
        return capitalised(words.possible_threats(threats))

    def repeated_hour(self, start: datetime) -> str:
        return f"{self.formats.time_of_day(start)} (repetida)"

    def feels_note(self, degrees: int) -> str:
        return f"sens. {degrees}°"

    def gusts_note(self, speed: int) -> str:
        return f"{self._words.gusts} {speed}"

    def units_note(self) -> str:
        units = self.formats.units
        return f"Temperaturas en {units.temperature_unit} y viento en {units.speed_unit}."

    def sun(self, day: date, sun: SunTimes) -> tuple[str, str]:
        events = sorted((at, verb) for at, verb in ((sun.sunrise, "sale"), (sun.sunset, "se pone")) if at)
        text = " y ".join(f"{verb} {contracted('a', self.formats.the_hour(at))}" for at, verb in events)
        if sun.polar:
            text = "no se pone" if sun.polar == "day" else "no sale"
        return f"Sol ({self.formats.weekday(day)})", _stopped(capitalised(text))

    def quoted_from(self, office: str, issued: datetime) -> str:
        source = _stopped(f"Texto original de {office}, emitido {self._dated(issued)}")
        return f"{source} Se refiere a toda la región, no solo a este lugar."

    def data_for(self, where: str, updated: datetime | None) -> str:
        since = f", actualizados {self._dated(updated)}" if updated else ""
        return _stopped(f"Datos del pronóstico para {where}{since}")

    def missing(self, gap: MissingData) -> str:
        periods = listed([self.period_label(each).lower() for each in gap.periods])
        names = [self._words.gusts if each == "gust" else _QUANTITIES[each] for each in gap.quantities]
        return f"Sin datos{f' ({periods})' if periods else ''}: {listed(names)}."

    def written_by_model(self, model: str, profile: str, *, corrected: bool, free: bool) -> str:
        checked = (
            ". Se comprobaron sus afirmaciones sobre el tiempo, pero no su redacción ni sus consejos."
            if free
            else " y cotejado con el pronóstico."
        )
        return (
            f"Texto redactado por el modelo de lenguaje {model} (perfil {profile}){', corregido' * corrected}"
            f"{checked} Las cifras, las tablas y {self._the_alerts()} proceden de los datos."
        )

    def comparison_summary(
        self, passed: Sequence[str], corrected: Sequence[str], failed: Sequence[str]
    ) -> str:
        outcomes = ((passed, "A la primera"), (corrected, "Tras una corrección"), (failed, "Sin éxito"))
        count, good = len(passed) + len(corrected) + len(failed), len(passed) + len(corrected)
        lead = (
            f"Con los mismos datos, {good} de {counted(count, 'perfil', 'perfiles')} "
            f"{'redactó' if good == 1 else 'redactaron'} un informe válido."
        )
        return " ".join([lead, *(f"{outcome}: {listed(names)}." for names, outcome in outcomes if names)])

    def outcome(self, *, passed: bool, repairs: int) -> str:
        after = f" tras {counted(repairs, 'corrección', 'correcciones')}" if repairs else ""
        return f"{'Aceptado' if passed else 'Fallido'}{after}"

    def _the_alerts(self) -> str:
        return "las alertas" if self._words is words.NWS else "los avisos"

    def _noun(self, it: Falling, beside: Sequence[Falling]) -> Noun:
        noun = self._words.noun(it.condition, [each.condition for each in beside])
        if not it.intensity:
            return noun
        strength = words.HEAVY if it.intensity == "heavy" else self._words.light
        return replace(noun, text=f"{noun.text} {noun.adjective(strength)}")


def _stopped(text: str) -> str:
    """*text* with a full stop, which "3 p.m." already has."""
    return text.removesuffix(".") + "."
