"""The words of subjects, pushes and digests, in English."""

from datetime import datetime

from weatherreporter.language.messages import MessageLabels, Messages


class EnglishMessages(Messages):
    """The words of subjects, pushes and digests, in English."""

    labels = MessageLabels(
        upgraded="Upgraded",
        extended="Extended",
        cancelled="Cancelled",
        still_active="Still active",
        not_published="No forecast: the report failed",
        no_all_clear="This is no all-clear: check your weather service for the forecast and warnings.",
        trial_subject="Test from weatherreporter",
        trial_text="Delivery works. This is not a forecast.",
    )

    def alert_until(self, name: str, end: datetime) -> str:
        return f"{name} until {self.formats.day_and_time(end)}"

    def alert_since(self, name: str, start: datetime) -> str:
        return f"{name} issued {self.formats.short_weekday(start)}"

    def more(self, count: int) -> str:
        return f"+{count} more"

    def digest_title(self, places: int) -> str:
        return f"Weather for {places} place{'' if places == 1 else 's'}"

    def failures(self, count: int, *, only_undelivered: bool) -> str:
        outcome = "did not reach every destination" if only_undelivered else "failed"
        return f"{count} weather report{'' if count == 1 else 's'} {outcome}"
