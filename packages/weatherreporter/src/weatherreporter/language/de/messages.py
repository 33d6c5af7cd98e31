"""The words of subjects, pushes and digests, in German."""

from datetime import datetime

from weatherreporter.language.messages import MessageLabels, Messages


class GermanMessages(Messages):
    """The words of subjects, pushes and digests, in German."""

    labels = MessageLabels(
        upgraded="Hochgestuft",
        extended="Verlängert",
        cancelled="Aufgehoben",
        still_active="Weiter gültig",
        not_published="Keine Vorhersage: Der Bericht ist fehlgeschlagen",
        no_all_clear="Dies ist keine Entwarnung. Vorhersage und Warnungen finden Sie bei Ihrem Wetterdienst.",
        trial_subject="Testnachricht von weatherreporter",
        trial_text="Die Zustellung funktioniert. Dies ist keine Vorhersage.",
    )

    def alert_until(self, name: str, end: datetime) -> str:
        return f"{name} bis {self.formats.day_and_time(end)}"

    def alert_since(self, name: str, start: datetime) -> str:
        return f"{name} vom {self.formats.weekday(start)}"

    def more(self, count: int) -> str:
        return f"+{count} weitere"

    def digest_title(self, places: int) -> str:
        return f"Wetter für {places} Ort{'e' * (places != 1)}"

    def failures(self, count: int, *, only_undelivered: bool) -> str:
        outcome = "nicht überall zugestellt" if only_undelivered else "fehlgeschlagen"
        return f"{count} Wetterbericht{'e' * (count != 1)} {outcome}"
