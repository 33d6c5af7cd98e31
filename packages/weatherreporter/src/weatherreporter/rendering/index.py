"""The index pages. They are read long after they are written, so they give dates and never say "today"."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from weatherreporter.rendering.alerts import ALERTS_NOT_COVERED, ALERTS_UNAVAILABLE, Notice, Tone, alert_tone
from weatherreporter.rendering.page import DISCLAIMER, SAMPLE, plain_credits
from weatherreporter.rendering.times import date_and_time, full_date
from weatherreporter.rendering.web import fill, relative_link
from weatherreporter.report import Report
from weatherreporter.units import UNITS
from weatherreporter.weather import AlertStatus, Credit
from weatherreporter.wording import capitalised, one_line


class _BriefAlert(NamedTuple):
    rank: int
    event: str
    tone: Tone
    starts: dt.datetime
    ends: dt.datetime | None


@dataclass(frozen=True, kw_only=True, slots=True)
class IndexEntry:
    """The little that the index pages keep of a report."""

    href: str
    place: str
    date: dt.date
    hourly: bool
    issued: dt.datetime
    end: dt.datetime
    title: str
    issued_text: str
    temperatures: str
    headline: str
    alert_status: AlertStatus
    alerts: tuple[_BriefAlert, ...]
    is_sample: bool
    credits: tuple[Credit, ...]

    @classmethod
    def of(cls, report: Report, href: str) -> "IndexEntry":
        """*href* is the page's path within its location's folder, not yet quoted."""
        units, periods = UNITS[report.units], report.written_periods.values()
        title = full_date(report.date, units)
        if report.outlook:
            title = f"Hourly from {date_and_time(report.start, units)}"
        highs = [f"high {units.temperature_text(each.high)}" for each in periods if each.high is not None]
        lows = [f"low {units.temperature_text(each.low)}" for each in periods if each.low is not None]
        return cls(
            href=href,
            place=one_line(report.location.name),
            date=report.date,
            hourly=report.kind == "hourly",
            issued=report.issued,
            end=report.end,
            title=title,
            issued_text=date_and_time(report.issued, units),
            temperatures=capitalised(", ".join(highs + lows)),
            headline=one_line(report.prose.get("headline", "")),
            alert_status=report.alerts.status,
            alerts=tuple(
                _BriefAlert(alert.rank, one_line(alert.event), alert_tone(alert), alert.starts, alert.ends)
                for alert in report.alerts.items
            ),
            is_sample=report.is_sample,
            credits=plain_credits(report),
        )


class _Card(NamedTuple):
    title: str
    href: str
    entry: IndexEntry
    badges: Sequence[Notice]


def render_location_index(entries: Sequence[IndexEntry]) -> str:
    """The newest report for each day that had not ended at the last issue, then the rest."""
    latest = _latest(entries)
    earlier = sorted(set(entries).difference(latest), key=lambda each: (each.issued, each.href), reverse=True)
    return _index(
        max(entries, key=lambda each: each.issued).place if entries else "Weather reports",
        [_Card(each.title, relative_link(each.href), each, _badges([each], latest)) for each in latest],
        earlier=[_Card(each.title, relative_link(each.href), each, ()) for each in earlier],
        is_site=False,
    )


def render_site_index(locations: Mapping[str, Sequence[IndexEntry]]) -> str:
    """*locations* is keyed by folder name."""
    cards = []
    for folder, entries in locations.items():
        if latest := _latest(entries):
            lead = max(latest, key=lambda each: (each.issued, not each.hourly))
            cards.append(
                _Card(lead.place, relative_link(f"{folder}/index.html"), lead, _badges(latest, latest))
            )
    cards.sort(key=lambda card: (card.title.casefold(), card.href))
    return _index("Weather reports", cards, earlier=(), is_site=True)


def _index(title: str, cards: Sequence[_Card], *, earlier: Sequence[_Card], is_site: bool) -> str:
    return fill(
        "index.html",
        title=title,
        notices=[SAMPLE] if any(card.entry.is_sample for card in cards) else [],
        cards=cards,
        earlier=earlier,
        is_site=is_site,
        credits=dict.fromkeys(credit for card in (*cards, *earlier) for credit in card.entry.credits),
        about=[DISCLAIMER],
    )


def _latest(entries: Sequence[IndexEntry]) -> list[IndexEntry]:
    by_issue = sorted(entries, key=lambda each: (each.issued, each.href))
    newest = {each.hourly or each.date: each for each in by_issue if each.end > by_issue[-1].issued}
    return sorted(newest.values(), key=lambda each: (each.date, each.hourly))


def _badges(shown: Sequence[IndexEntry], latest: Sequence[IndexEntry]) -> list[Notice]:
    """The alerts over the *shown* reports' time, by the newest word on each stretch of it.

    An older report's "no alerts" must not outlive a newer one's warning or failed look-up.
    """
    newest = max(latest, key=lambda each: (each.issued, each.alert_status == "unknown"))
    until = max(each.end for each in shown)
    standing = (alert for alert in _standing_alerts(latest, newest.issued) if alert.starts < until)
    ranked = sorted(standing, key=lambda alert: alert.rank)
    badges = list(dict.fromkeys(Notice(alert.tone, alert.event) for alert in ranked))
    if newest.alert_status == "unknown" or any(each.alert_status == "unknown" for each in shown):
        return [*badges, Notice("caution", ALERTS_UNAVAILABLE)]
    if newest.alert_status == "not_covered":
        return [*badges, Notice("note", ALERTS_NOT_COVERED)]
    return badges or [Notice("note", "No alerts when issued")]


def _standing_alerts(entries: Sequence[IndexEntry], now: dt.datetime) -> Iterable[_BriefAlert]:
    """Those that have not ended, and that no later look-up would have found and did not."""
    looked = [each for each in entries if each.alert_status in ("active", "none")]
    return (
        alert
        for entry in entries
        for alert in entry.alerts
        if (alert.ends is None or alert.ends > now)
        and not any(later.issued > entry.issued and later.end > alert.starts for later in looked)
    )
