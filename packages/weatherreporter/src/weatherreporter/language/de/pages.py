"""The sentences on pages, in German."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from weatherreporter.facts import (
    CurrentFacts,
    Falling,
    Likelihood,
    Missing,
    MissingData,
    SkyCover,
    SunTimes,
)
from weatherreporter.language.de import words
from weatherreporter.language.de.labels import LABELS
from weatherreporter.language.de.words import listed
from weatherreporter.language.formats import Formats
from weatherreporter.language.labels import PeriodNames, Readings
from weatherreporter.language.pages import Pages
from weatherreporter.language.prose import spaced
from weatherreporter.language.text import capitalised
from weatherreporter.weather import Alert, Condition, Threat

_QUANTITIES: dict[Missing, str] = {
    "precip_chance": "Wahrscheinlichkeit für Niederschlag",
    "precip_amount": "Niederschlagsmenge",
    "snow_amount": "Neuschneemenge",
    "wind": "Wind",
    "gust": "Böen",
    "sky_cover": "Bewölkung",
    "feels_like": "gefühlte Temperatur",
}
_HEDGES = {Likelihood.CERTAIN: "", Likelihood.LIKELY: " wahrscheinlich"}
_INTENSITIES = {"light": "leicht", "heavy": "kräftig"}


class GermanPages(Pages):
    """The sentences on pages, in German."""

    period_names = PeriodNames(
        outlook="Die nächsten 12 Stunden",
        overnight="Rest der Nacht",
        today="Heute",
        rest_of_today="Rest des Tages",
        tonight="Nacht zum {next}",
        night="Nacht zum {next}",
    )
    readings = Readings(
        feels_like="gefühlt {}",
        humidity="Luftfeuchte {}",
        calm="windstill",
        gusts="Böen bis {}",
        away="{} entfernt",
    )

    def __init__(self, formats: Formats) -> None:
        super().__init__(formats)
        safety = {hazard: words.spelled(line, formats) for hazard, line in LABELS.safety.items()}
        self.labels = replace(LABELS, safety=safety)

    def issued(self, moment: datetime, good_until: datetime) -> str:
        when, until = map(self.formats.date_and_time, (moment, good_until))
        return f"Erstellt am {when}; gültig bis {until}."

    def out_of_date(self, good_until: datetime) -> str:
        return (
            f"Diese Seite ist veraltet: Sie galt bis {self.formats.date_and_time(good_until)}. "
            "Laden Sie sie neu oder informieren Sie sich beim amtlichen Wetterdienst."
        )

    def times_are_in(self, zone: str) -> str:
        return f"Alle Uhrzeiten gelten für die Zeitzone {zone}."

    def alerts_as_of(self, moment: datetime) -> str:
        return f"Stand der Warnungen: {self.formats.date_and_time(moment)}."

    def no_alerts(self, as_of: datetime, *, for_period: bool) -> str:
        period = " für diesen Zeitraum" * for_period
        return f"Keine Warnungen{period} (Stand: {self.formats.date_and_time(as_of)})."

    def alert_times(self, alert: Alert, now: datetime) -> str:
        formats, is_ahead = self.formats, alert.starts > now
        start, end = formats.date_and_time(alert.starts), alert.ends and formats.date_and_time(alert.ends)
        if alert.ends is None:
            return f"Ab {start}, bis auf Weiteres" if is_ahead else "Bis auf Weiteres"
        if alert.ends_is_expiry:
            lead = f"Ab {start}" if is_ahead else "In Kraft"
            return f"{lead}; ein Ende nennt allenfalls der Text (diese Meldung gilt bis {end})"
        if is_ahead and alert.ends.date() == alert.starts.date():
            first, last = map(formats.time_of_day, (alert.starts, alert.ends))
            return f"{formats.short_date(alert.starts)}, von {first} bis {last}\xa0Uhr"
        return f"Von {start} bis {end}" if is_ahead else f"Bis {end}"

    def last_seen(self, moment: datetime) -> str:
        return f"Zuletzt abgerufen am {self.formats.date_and_time(moment)}; seither nicht bestätigt"

    def issued_by(self, sender: str, issued: datetime | None) -> str:
        # After "von", a name such as "Deutscher Wetterdienst" would need its dative.
        when = f", {self.formats.date_and_time(issued)}" if issued else ""
        return f"Herausgeber: {sender}{when}."

    def clock_was_wrong(self, minutes: int) -> str:
        size = abs(minutes)
        error = f"{size} Minuten" if size < 120 else f"{self.formats.number(round(size / 60))} Stunden"
        return (
            f"Die Uhr des Rechners, der diese Seite erstellt hat, ging {error} "
            f"{'vor' if minutes > 0 else 'nach'}. Daher gilt hier die Uhrzeit des Wetterdienstes."
        )

    def temperature_and_weather(self, now: CurrentFacts) -> tuple[str, str]:
        """The weather comes first, where its capital is right whether it is a noun or not."""
        return self.weather(now), self.formats.temperature(now.temperature)

    def current_label(self, moment: datetime, *, observed: bool) -> str:
        when = f"{self.formats.weekday(moment)}, {self.formats.time_of_day(moment)}\xa0Uhr"
        return f"{'Messung' if observed else 'Schätzung'} vom {when}"

    def wind(self, direction: str | None, speed: str) -> str:
        return f"{words.wind_from(direction)} {speed}"

    def equally_likely(self, types: Sequence[Falling], likelihood: Likelihood) -> str:
        conditions = [each.condition for each in types]
        names = [
            spaced(
                each.intensity and words.declined(_INTENSITIES[each.intensity], each.condition),
                words.name_of(each.condition, conditions),
            )
            for each in types
        ]
        return listed(names) + _HEDGES.get(likelihood, " möglich")

    def sky_name(self, sky: SkyCover, *, daylight: bool) -> str:
        return words.SKIES[sky][not daylight]

    def obstruction_name(self, condition: Condition) -> str:
        return words.name_of(condition)

    def threats(self, threats: Sequence[Threat]) -> str:
        return capitalised(words.possible(threats, self.formats))

    def repeated_hour(self, start: datetime) -> str:
        return f"erneut {self.formats.time_of_day(start)}"

    def feels_note(self, degrees: int) -> str:
        return f"gefühlt {degrees}°"

    def gusts_note(self, speed: int) -> str:
        return f"Böen {speed}"

    def units_note(self) -> str:
        units = self.formats.units
        return f"Temperaturen in {units.temperature_unit}, Wind in {units.speed_unit}."

    def sun(self, day: date, sun: SunTimes) -> tuple[str, str]:
        events = sorted(
            (at, name) for at, name in ((sun.sunrise, "Aufgang"), (sun.sunset, "Untergang")) if at
        )
        text = ", ".join(f"{name} um {self.formats.clock(at)}\xa0Uhr" for at, name in events)
        if sun.polar:
            text = "Geht nicht unter" if sun.polar == "day" else "Geht nicht auf"
        return f"Sonne am {self.formats.weekday(day)}", f"{text}."

    def quoted_from(self, office: str, issued: datetime) -> str:
        return (
            f"Quelle: {office}, {self.formats.date_and_time(issued)}. "
            "Der Text gilt für die ganze Region, nicht nur für diesen Ort."
        )

    def data_for(self, where: str, updated: datetime | None) -> str:
        since = f" (Stand: {self.formats.date_and_time(updated)})" if updated else ""
        return f"Vorhersagedaten für {where}{since}."

    def missing(self, gap: MissingData) -> str:
        where = f" ({', '.join(map(self.period_label, gap.periods))})" if gap.periods else ""
        return f"Keine Daten{where}: {listed([_QUANTITIES[each] for each in gap.quantities])}."

    def written_by_model(self, model: str, profile: str, *, corrected: bool, free: bool) -> str:
        checked = (
            ". Die Aussagen zum Wetter wurden geprüft, Wortwahl und Ratschläge nicht."
            if free
            else " und anhand der Vorhersage geprüft."
        )
        return (
            f"Text vom Sprachmodell {model} (Profil {profile}) verfasst{', korrigiert' * corrected}"
            f"{checked} Zahlen, Tabellen und Warnungen stammen aus den Daten."
        )

    def comparison_summary(
        self, passed: Sequence[str], corrected: Sequence[str], failed: Sequence[str]
    ) -> str:
        good = len(passed) + len(corrected)
        count = good + len(failed)
        lead = (
            f"Aus denselben Daten {'hat' if good == 1 else 'haben'} {good} von {count} "
            f"Profil{'en' * (count != 1)} einen Bericht verfasst."
        )
        outcomes = {
            "Auf Anhieb bestanden": passed,
            "Nach Korrektur bestanden": corrected,
            "Gescheitert": failed,
        }
        return spaced(lead, *(f"{name}: {listed(each)}." for name, each in outcomes.items() if each))

    def outcome(self, *, passed: bool, repairs: int) -> str:
        after = f" nach {repairs} Korrektur{'en' * (repairs > 1)}" if repairs else ""
        return f"{'Bestanden' if passed else 'Gescheitert'}{after}"
