"""Official alerts, and how sure we are that the list is whole."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

AlertStatus = Literal["active", "none", "unknown", "not_covered"]


@dataclass(frozen=True, kw_only=True)
class Alert:
    """One hazard. Text is unwrapped, with a blank line between paragraphs."""

    event: str
    starts: datetime
    ends: datetime | None
    """None means until further notice."""
    rank: int = 1000
    """Lower is more urgent."""
    severity: str | None = None
    headline: str | None = None
    description: str | None = None
    instruction: str | None = None
    sender: str | None = None


@dataclass(frozen=True, kw_only=True)
class Alerts:
    """`unknown` is a failed look-up and `not_covered` a source without alerts; neither is an all-clear."""

    status: AlertStatus
    as_of: datetime | None = None
    items: tuple[Alert, ...] = ()
