"""The alerts that bear on a report."""

from dataclasses import replace
from datetime import datetime, timedelta

from weatherreporter.facts.measures import maybe
from weatherreporter.facts.spans import Span
from weatherreporter.facts.timeline import Timeline
from weatherreporter.weather import Alert, Alerts, KeyMessages, Level

_DISCUSSION_HOLDS = timedelta(hours=6)
"""After that, an alert that it lists is likelier to have been withdrawn than missed."""


def reading_order(alert: Alert, now: datetime) -> tuple[bool, datetime, int, bool, datetime]:
    """A sort key: emergencies; then alerts in effect, by rank and end; then by onset, as on weather.gov."""
    return (
        alert.level != Level.EMERGENCY,
        max(alert.starts, now),
        alert.rank,
        alert.ends is None,
        alert.ends or now,
    )


def in_doubt(alerts: Alerts, discussion: KeyMessages | None, span: Span | None = None) -> Alerts:
    """An empty look-up is no all-clear while a recent discussion lists an alert within *span*."""
    if alerts.status != "none" or not (discussion and discussion.alerts):
        return alerts
    now = alerts.as_of or discussion.issued
    live = (each for each in discussion.alerts if not each.has_ended(now))
    listed = tuple(each for each in live if not span or each.overlaps(span.start, span.end))
    is_recent = now - discussion.issued <= _DISCUSSION_HOLDS
    return replace(alerts, status="unknown", unplaced=listed) if listed and is_recent else alerts


def alerts_until(timeline: Timeline, end: datetime) -> Alerts:
    """Those that overlap now to *end*, in reading order and in the place's time."""
    known, now = timeline.alerts, timeline.now

    def overlapping(alerts: tuple[Alert, ...]) -> tuple[Alert, ...]:
        return tuple(
            replace(alert, starts=timeline.local(alert.starts), ends=maybe(timeline.local, alert.ends))
            for alert in sorted(alerts, key=lambda alert: reading_order(alert, now))
            if alert.overlaps(now, end)
        )

    items, status = overlapping(known.items), known.status
    if known.is_whole:
        status = "active" if items else "none"
    as_of = maybe(timeline.local, known.as_of)
    return replace(
        known, status=status, as_of=as_of, items=items, unplaced=overlapping(known.unplaced), problem=None
    )
