"""The sentences on pages, in English."""

from collections.abc import Sequence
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
from weatherreporter.language.en.labels import LABELS
from weatherreporter.language.en.words import (
    COMPASS,
    THREAT_NAMES,
    condition_names,
    listed,
    sky_name,
)
from weatherreporter.language.labels import PeriodNames, Readings
from weatherreporter.language.pages import Pages
from weatherreporter.language.prose import spaced
from weatherreporter.language.text import capitalised
from weatherreporter.weather import FROZEN, Alert, Condition, Threat

_QUANTITIES: dict[Missing, str] = {
    "precip_chance": "chance of precipitation",
    "precip_amount": "precipitation amount",
    "snow_amount": "snow amount",
    "wind": "wind",
    "gust": "gusts",
    "sky_cover": "cloud cover",
    "feels_like": "how it will feel",
}
_HEDGES = {Likelihood.CERTAIN: "", Likelihood.LIKELY: " likely"}


class EnglishPages(Pages):
    """The sentences on pages, in English."""

    labels = LABELS
    period_names = PeriodNames(
        outlook="Next 12 hours",
        overnight="Overnight",
        today="Today",
        rest_of_today="Rest of today",
        tonight="Tonight",
        night="{day} night",
    )
    readings = Readings(
        feels_like="feels like {}",
        humidity="humidity {}",
        calm="wind calm",
        gusts="gusts to {}",
        away="{} away",
    )

    def issued(self, moment: datetime, good_until: datetime) -> str:
        when, until = map(self.formats.date_and_time, (moment, good_until))
        return f"Issued {when}; good until {until}."

    def out_of_date(self, good_until: datetime) -> str:
        return (
            f"This page is out of date: it was good until {self.formats.date_and_time(good_until)}. "
            "Reload it, or check your official weather service."
        )

    def times_are_in(self, zone: str) -> str:
        return f"Times are in {zone} time."

    def alerts_as_of(self, moment: datetime) -> str:
        return f"Alerts as of {self.formats.date_and_time(moment)}."

    def no_alerts(self, as_of: datetime, *, for_period: bool) -> str:
        return f"No alerts{' for this period' * for_period} as of {self.formats.date_and_time(as_of)}."

    def alert_times(self, alert: Alert, now: datetime) -> str:
        start = f"From {self.formats.date_and_time(alert.starts)}" if alert.starts > now else ""
        end = self.formats.date_and_time(alert.ends) if alert.ends else "further notice"
        if alert.ends_is_expiry:
            return f"{start or 'In effect'}; see its text for any end (this message expires {end})"
        if start and alert.ends and alert.ends.date() == alert.starts.date():
            end = self.formats.time_of_day(alert.ends)
        return f"{start} until {end}" if start else f"Until {end}"

    def last_seen(self, moment: datetime) -> str:
        return f"Last seen {self.formats.date_and_time(moment)}; not confirmed since"

    def issued_by(self, sender: str, issued: datetime | None) -> str:
        return (
            f"Issued by {sender}, {self.formats.date_and_time(issued)}." if issued else f"Issued by {sender}."
        )

    def clock_was_wrong(self, minutes: int) -> str:
        size = abs(minutes)
        error = f"{size} minutes" if size < 120 else f"{round(size / 60):,} hours"
        return (
            f"The publishing computer's clock was {error} {'fast' if minutes > 0 else 'slow'}, "
            "so this goes by the weather service's clock."
        )

    def temperature_and_weather(self, now: CurrentFacts) -> tuple[str, str]:
        """A station's own description is English, and says more than its values."""
        return self.formats.temperature(now.temperature), (now.description or self.weather(now)).lower()

    def current_label(self, moment: datetime, *, observed: bool) -> str:
        return f"{'Observed' if observed else 'Estimated'} {self.formats.day_and_time(moment)}"

    def wind(self, direction: str | None, speed: str) -> str:
        return spaced("wind", direction and COMPASS[direction], speed)

    def equally_likely(self, types: Sequence[Falling], likelihood: Likelihood) -> str:
        is_wintry = any(each.condition in FROZEN for each in types)
        names = []
        for each in types:
            name = condition_names([each.condition])[0] if each.condition else "precipitation"
            names.append(spaced(each.intensity, "rain showers" if is_wintry and name == "showers" else name))
        return listed(names) + _HEDGES.get(likelihood, " possible")

    def sky_name(self, sky: SkyCover, *, daylight: bool) -> str:
        return sky_name(sky, daylight=daylight)

    def obstruction_name(self, condition: Condition) -> str:
        return condition_names([condition])[0]

    def threats(self, threats: Sequence[Threat]) -> str:
        return capitalised(f"{listed([THREAT_NAMES[each] for each in threats])} possible")

    def repeated_hour(self, start: datetime) -> str:
        return f"{self.formats.time_of_day(start)} again"

    def feels_note(self, degrees: int) -> str:
        return f"feels {degrees}°"

    def gusts_note(self, speed: int) -> str:
        return f"gusts {speed}"

    def units_note(self) -> str:
        units = self.formats.units
        return f"Temperatures in {units.temperature_unit}, wind in {units.speed_unit}."

    def sun(self, day: date, sun: SunTimes) -> tuple[str, str]:
        events = sorted((at, verb) for at, verb in ((sun.sunrise, "rises"), (sun.sunset, "sets")) if at)
        text = " and ".join(f"{verb} at {self.formats.clock(at)}" for at, verb in events)
        if sun.polar:
            text = "does not set" if sun.polar == "day" else "does not rise"
        return f"Sun on {self.formats.weekday(day)}", f"{capitalised(text)}."

    def quoted_from(self, office: str, issued: datetime) -> str:
        return (
            f"Quoted from {office}, {self.formats.date_and_time(issued)}. "
            "This excerpt covers the whole region, not just this place."
        )

    def data_for(self, where: str, updated: datetime | None) -> str:
        since = f", from {self.formats.date_and_time(updated)}" if updated else ""
        return f"Forecast data for {where}{since}."

    def missing(self, gap: MissingData) -> str:
        where = f" ({listed([self.period_label(each) for each in gap.periods])})" if gap.periods else ""
        return f"No data{where}: {listed([_QUANTITIES[each] for each in gap.quantities])}."

    def written_by_model(self, model: str, profile: str, *, corrected: bool, free: bool) -> str:
        checked = (
            ". Its claims about the weather were checked, but its wording and advice were not checked."
            if free
            else " and checked against the forecast."
        )
        return (
            f"Prose written by the language model {model} (profile {profile}){', corrected' * corrected}"
            f"{checked} Figures, tables and alerts come from the data."
        )

    def comparison_summary(
        self, passed: Sequence[str], corrected: Sequence[str], failed: Sequence[str]
    ) -> str:
        outcomes = (
            (passed, "Passed the checks at once"),
            (corrected, "Passed after correction"),
            (failed, "Failed"),
        )
        count, good = len(passed) + len(corrected) + len(failed), len(passed) + len(corrected)
        lead = f"Given the same facts, {good} of {count} profile{'s' * (count != 1)} wrote a report."
        return " ".join([lead, *(f"{outcome}: {listed(names)}." for names, outcome in outcomes if names)])

    def outcome(self, *, passed: bool, repairs: int) -> str:
        after = f" after {repairs} repair{'s' * (repairs > 1)}" if repairs else ""
        return f"{'Passed' if passed else 'Failed'}{after}"
