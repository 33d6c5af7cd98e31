"""NWS may answer 200 with a product that is days old."""

from datetime import datetime, timedelta
from typing import Any

from weatherreporter.sources.replies import Unavailable, instant

_OLDEST = timedelta(hours=24)


class Stale(Unavailable):
    pass


def issued_at(time: Any, now: datetime) -> datetime:
    """Raises Unavailable unless *time* is recent."""
    if not (issued := instant(time)):
        raise Unavailable("its answer has no time of issue")
    if now - issued > _OLDEST:
        raise Stale(f"its forecast is {(now - issued) // timedelta(hours=1)} hours old")
    return issued
