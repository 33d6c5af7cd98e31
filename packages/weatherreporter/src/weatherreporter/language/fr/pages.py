"""The sentences on pages, in French."""

from collections.abc import Sequence
from datetime import date, datetime

from weatherreporter.facts import (
    Falling,
    Likelihood,
    Missing,
    MissingData,
    SkyCover,
    SunTimes,
)
from weatherreporter.language.formats import Formats
from weatherreporter.language.fr import words
from weatherreporter.language.fr.labels import CANADIAN_LABELS, LABELS
from weatherreporter.language.fr.words import COLON, Usage, agreeing, counted, listed
from weatherreporter.language.labels import PeriodNames, Readings
from weatherreporter.language.pages import Pages
from weatherreporter.language.prose import spaced
from weatherreporter.language.text import capitalised
from weatherreporter.weather import Alert, Condition, Threat

_QUANTITIES: dict[Missing, str] = {
    "precip_chance": "probabilité de précipitations",
    "precip_amount": "quantité de précipitations",
    "snow_amount": "quantité de neige",
    "wind": "vent",
    "gust": "rafales",
    "sky_cover": "nébulosité",
    "feels_like": "température ressentie",
}
_HEDGES = {Likelihood.CERTAIN: "", Likelihood.LIKELY: "probable"}
_INTENSITIES = {"light": "faible", "heavy": "fort"}


class FrenchPages(Pages):
    """The sentences on pages, in French."""

    readings = Readings(
        feels_like="ressenti {}", humidity="humidité {}", calm="vent calme", gusts="rafales à {}", away="à {}"
    )

    def __init__(self, formats: Formats, usage: Usage) -> None:
        super().__init__(formats)
        self._usage = usage
        self.labels = CANADIAN_LABELS if usage is words.CANADA else LABELS
        self.semicolon = usage.semicolon
        self.period_names = PeriodNames(
            outlook="Les 12 prochaines heures",
            overnight="Fin de nuit",
            today="Aujourd'hui",
            rest_of_today="Reste de la journée",
            tonight="Ce soir et cette nuit",
            night=usage.night_title,
        )

    def is_singular(self, number: str) -> bool:
        return float(number.replace(",", ".")) < 2

    def issued(self, moment: datetime, good_until: datetime) -> str:
        when, until = map(self.formats.date_and_time, (moment, good_until))
        return f"Bulletin émis le {when}, valable jusqu'au {until}."

    def out_of_date(self, good_until: datetime) -> str:
        until = self.formats.date_and_time(good_until)
        return (
            f"Cette page est périmée{COLON}elle était valable jusqu'au {until}. "
            "Actualisez-la ou consultez votre service météo officiel."
        )

    def times_are_in(self, zone: str) -> str:
        return f"Les heures sont celles du fuseau {zone}."

    def alerts_as_of(self, moment: datetime) -> str:
        return f"État des alertes au {self.formats.date_and_time(moment)}."

    def no_alerts(self, as_of: datetime, *, for_period: bool) -> str:
        period = " pour cette période," * for_period
        return f"Aucune alerte{period} en date du {self.formats.date_and_time(as_of)}."

    def alert_times(self, alert: Alert, now: datetime) -> str:
        formats, is_ahead = self.formats, alert.starts > now
        start, end = formats.date_and_time(alert.starts), alert.ends and formats.date_and_time(alert.ends)
        if alert.ends is None or alert.ends_is_expiry:
            lead = f"À partir du {start}" if is_ahead else "En vigueur"
            if alert.ends is None:
                return f"{lead} jusqu'à nouvel ordre"
            return f"{lead}, fin éventuelle dans son texte (ce message expire le {end})"
        if is_ahead and alert.ends.date() == alert.starts.date():
            first, last = map(formats.time_of_day, (alert.starts, alert.ends))
            return f"Le {formats.weekday(alert.starts)} {formats.month_day(alert.starts)} de {first} à {last}"
        return f"Du {start} au {end}" if is_ahead else f"Jusqu'au {end}"

    def last_seen(self, moment: datetime) -> str:
        return f"Vue pour la dernière fois le {self.formats.date_and_time(moment)}, non confirmée depuis"

    def issued_by(self, sender: str, issued: datetime | None) -> str:
        when = f" le {self.formats.date_and_time(issued)}" if issued else ""
        return f"Émise par {sender}{when}."

    def clock_was_wrong(self, minutes: int) -> str:
        size = abs(minutes)
        error = counted(size, "minute") if size < 120 else f"{self.formats.number(round(size / 60))} heures"
        return (
            f"L'horloge de l'ordinateur de publication {'avançait' if minutes > 0 else 'retardait'} "
            f"de {error}{COLON}l'heure retenue est celle du service météo."
        )

    def current_label(self, moment: datetime, *, observed: bool) -> str:
        when = f"{self.formats.weekday(moment)} à {self.formats.time_of_day(moment)}"
        return f"{'Observation' if observed else 'Estimation'} de {when}"

    def wind(self, direction: str | None, speed: str) -> str:
        return f"{words.wind_from(direction, self._usage)} à {speed}"

    def equally_likely(self, types: Sequence[Falling], likelihood: Likelihood) -> str:
        conditions = [each.condition for each in types]
        nouns = [words.noun_of(each, conditions) for each in conditions]
        names = [
            spaced(each.intensity and agreeing(_INTENSITIES[each.intensity], [noun]), noun.text)
            for each, noun in zip(types, nouns, strict=True)
        ]
        hedge = _HEDGES.get(likelihood, "possible")
        return spaced(listed(names), hedge and agreeing(hedge, nouns))

    def sky_name(self, sky: SkyCover, *, daylight: bool) -> str:
        return self._usage.skies[sky][not daylight]

    def obstruction_name(self, condition: Condition) -> str:
        return words.obstruction_name(condition, self._usage)

    def threats(self, threats: Sequence[Threat]) -> str:
        return capitalised(words.risk_of(threats))

    def repeated_hour(self, start: datetime) -> str:
        return f"{self.formats.time_of_day(start)} bis"

    def feels_note(self, degrees: int) -> str:
        return f"ressenti {degrees}°"

    def gusts_note(self, speed: int) -> str:
        return f"rafales {speed}"

    def units_note(self) -> str:
        units = self.formats.units
        return f"Températures en {units.temperature_unit}, vent en {units.speed_unit}."

    def sun(self, day: date, sun: SunTimes) -> tuple[str, str]:
        events = sorted((at, name) for at, name in ((sun.sunrise, "lever"), (sun.sunset, "coucher")) if at)
        text = ", ".join(f"{name} à {self.formats.clock(at)}" for at, name in events)
        if sun.polar:
            text = "ne se couche pas" if sun.polar == "day" else "ne se lève pas"
        return f"Soleil ({self.formats.weekday(day)})", f"{capitalised(text)}."

    def quoted_from(self, office: str, issued: datetime) -> str:
        return (
            f"Source{COLON}{office}, le {self.formats.date_and_time(issued)}. "
            "Ce texte vaut pour toute la région, et pas seulement pour ce lieu."
        )

    def data_for(self, where: str, updated: datetime | None) -> str:
        since = f", datées du {self.formats.date_and_time(updated)}" if updated else ""
        return f"Données de prévision pour {where}{since}."

    def missing(self, gap: MissingData) -> str:
        periods = ", ".join(self.period_label(each).lower() for each in gap.periods)
        quantities = listed([_QUANTITIES[each] for each in gap.quantities])
        return f"{spaced('Données manquantes', periods and f'({periods})')}{COLON}{quantities}."

    def written_by_model(self, model: str, profile: str, *, corrected: bool, free: bool) -> str:
        checked = (
            ". Ses affirmations sur le temps ont été vérifiées, mais pas sa formulation ni ses conseils."
            if free
            else " et vérifié d'après les prévisions."
        )
        return (
            f"Texte rédigé par le modèle de langage {model} (profil {profile}){', corrigé' * corrected}"
            f"{checked} Les chiffres, les tableaux et les alertes proviennent des données."
        )

    def comparison_summary(
        self, passed: Sequence[str], corrected: Sequence[str], failed: Sequence[str]
    ) -> str:
        good = len(passed) + len(corrected)
        lead = (
            f"À partir des mêmes données, {counted(good, 'profil')} sur {good + len(failed)} "
            f"{'ont' if good > 1 else 'a'} rédigé un bulletin."
        )
        outcomes = {"Réussite d'emblée": passed, "Réussite après correction": corrected, "Échec": failed}
        return spaced(lead, *(f"{name}{COLON}{listed(each)}." for name, each in outcomes.items() if each))

    def outcome(self, *, passed: bool, repairs: int) -> str:
        after = f" après {counted(repairs, 'correction')}" if repairs else ""
        return f"{'Réussite' if passed else 'Échec'}{after}"
