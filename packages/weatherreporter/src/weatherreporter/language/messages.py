"""The words of subjects, pushes and digests, which each language implements.

They are few, since a message takes its weather from `Prose` and its alerts from `Pages`. Keep them short: a
lock screen shows about 40 letters of a subject, and a text message holds 160.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime

from weatherreporter.language.formats import Formats


@dataclass(frozen=True, kw_only=True)
class MessageLabels:
    """The words that never vary. `language/en/messages.py` shows each in English."""

    # Each of these four stands before a colon and an alert's name, whose gender is unknown: nouns do well.
    upgraded: str
    extended: str
    cancelled: str
    still_active: str
    """For the alerts that remain, whether or not they have begun, when another is cancelled."""

    not_published: str
    """In a digest, in place of the forecast of a report that failed."""
    no_all_clear: str
    trial_subject: str
    trial_text: str


class Messages(ABC):
    """The words of subjects, pushes and digests."""

    labels: MessageLabels

    def __init__(self, formats: Formats) -> None:
        self.formats = formats

    @abstractmethod
    def alert_until(self, name: str, end: datetime) -> str:
        """`Tornado Warning until Tue 8 am`."""

    @abstractmethod
    def alert_since(self, name: str, start: datetime) -> str:
        """`Air Quality Alert issued Tue`, for one that gives no end."""

    @abstractmethod
    def more(self, count: int) -> str:
        """`+2 more`, after the first of several alerts or failures."""

    @abstractmethod
    def digest_title(self, places: int) -> str:
        """`Weather for 12 places`, `Weather for 1 place`."""

    @abstractmethod
    def failures(self, count: int, *, only_undelivered: bool) -> str:
        """`2 weather reports failed`, or `1 weather report did not reach every destination`."""
