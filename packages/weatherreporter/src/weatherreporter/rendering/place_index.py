"""A place's index: its weather at a glance."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from weatherreporter.facts import Facts
from weatherreporter.facts.spans import HOUR
from weatherreporter.language import language_of
from weatherreporter.language.pages import Pages
from weatherreporter.language.text import capitalised, one_line
from weatherreporter.rendering.alerts import AlertsView, alerts_view
from weatherreporter.rendering.frame import NO_BRANDING, Branding, Links, Note, credit_notes, frame_of
from weatherreporter.rendering.navigation import Link, day_link, kind_links
from weatherreporter.rendering.page import authorship, dates_of, gap_lines
from weatherreporter.rendering.periods import (
    LabelledText,
    PeriodView,
    leading_periods,
    period_line,
    period_view,
)
from weatherreporter.rendering.place import PlaceState, is_half_over
from weatherreporter.rendering.sections import PageSection, notes_of
from weatherreporter.rendering.tables import hour_label, week_rows
from weatherreporter.rendering.templating import fill, relative_link
from weatherreporter.rendering.web import week_html
from weatherreporter.report import Report
from weatherreporter.report.kinds import is_day_report
from weatherreporter.weather import Alert

_HOURS_SHOWN = 12
_STILL_CURRENT = timedelta(hours=3)


class _Lead(NamedTuple):
    href: str
    date: str
    headline: str
    summary: str
    lines: Sequence[LabelledText]
    periods: Sequence[PeriodView]
    sections: Sequence[PageSection]


class _Now(NamedTuple):
    temperature: str
    label: str
    text: str


class _HourCell(NamedTuple):
    time: str
    icon: str | None
    weather: str
    temperature: str
    chance: str


def render_place_index(
    place: PlaceState, *, now: datetime, links: Links | None = None, branding: Branding = NO_BRANDING
) -> str:
    """The alerts, the conditions, the nearest day, the next hours and the week, as they stand at *now*."""
    words, name, links = place.words, one_line(place.name), links or Links()
    live, lead, until = place.live_reports(now), place.lead(now), place.good_until(now)
    sources = (credit for _, report in live for credit in report.facts.source.credits)
    notes = credit_notes(sources, place.look_up, words)
    if lead:
        issued = words.issued(lead[1].facts.issued, until)
        notes += map(Note, [*gap_lines(lead[1].facts, words), authorship(lead[1].provenance, words)])
    else:
        issued = f"{words.issued(now.astimezone(place.zone), until)} {place.zone_note(now)}"
    # Figures from before a change of units would be shown under the wrong ones.
    forecasts = [report.facts for _, report in live if report.facts.units == place.units]
    today = now.astimezone(place.zone).date()
    week = tuple(day for day in next((each.week for each in forecasts if each.week), ()) if day.date >= today)
    unlisted = sorted(day for day in links.days.keys() - {each.date for each in week} if day >= today)
    feed = links.feed and relative_link(links.feed)
    nav = [Link(words.labels.all_places, "../index.html")] if links.indexes else []
    return fill(
        "place.html",
        frame=frame_of(name, words, branding, until, notes, sample=place.is_sample),
        is_stale=until <= now,
        labels=words.labels,
        nav=[*nav, Link(words.labels.feed, feed)] if feed else nav,
        feed=feed,
        name=name,
        issued=issued,
        alerts=_linked_alerts(place, live, now),
        now=_now(forecasts, now, words),
        lead=lead and _lead(*lead, now),
        hours=_next_hours(forecasts, now, words),
        hourly=relative_link(links.kinds.get("hourly", "")),
        week=week_html(week_rows(week, words), links, words),
        around=[*(day_link(day, links, words) for day in unlisted), *kind_links(links, words)],
    )


def _linked_alerts(place: PlaceState, live: Sequence[tuple[str, Report]], now: datetime) -> AlertsView:
    """Each alert leads to the first day's page that it bears on, or else to its own text here."""
    pages = sorted(live, key=lambda each: (not is_day_report(each[1].facts), each[1].facts.date))

    def href(alert: Alert) -> str:
        for name, report in pages:
            if alert.overlaps(report.facts.start, report.facts.end):
                return relative_link(name)
        return "#alerts"

    return alerts_view(
        place.look_up,
        place.words,
        now=now,
        zone=place.zone,
        sample=place.is_sample,
        outlook=place.severe_outlook(now),
        href=href,
    )


def _lead(name: str, report: Report, now: datetime) -> _Lead:
    facts = report.facts
    language = language_of(facts.language, facts.units)
    return _Lead(
        href=relative_link(name),
        date=capitalised(dates_of(facts, language.pages)),
        headline="" if is_half_over(facts, now) else one_line(report.prose.get("headline", "")),
        summary=one_line(report.prose.get("summary", "")),
        lines=[period_line(facts, each, language) for each in leading_periods(facts) if each.end > now],
        periods=[
            period_view(facts, each, report, language)
            for each in facts.written_periods.values()
            if each.end > now
        ],
        sections=notes_of(facts, " ".join(report.prose.values()), language),
    )


def _now(forecasts: Sequence[Facts], now: datetime, words: Pages) -> _Now | None:
    seen = next((each.current for each in forecasts if each.current), None)
    if not seen or now - seen.time > _STILL_CURRENT:
        return None
    return _Now(words.formats.degrees(seen.temperature), *map(one_line, words.current(seen)))


def _next_hours(forecasts: Sequence[Facts], now: datetime, words: Pages) -> list[_HourCell]:
    """Each of the coming hours, from the newest forecast that has it."""
    first, last = now - HOUR, now + (_HOURS_SHOWN - 1) * HOUR
    near = (facts for facts in reversed(forecasts) if facts.start <= last)
    hours = {hour.start: hour for facts in near for hour in facts.hours if first < hour.start <= last}
    return [
        _HourCell(
            time=hour_label(hour, words),
            icon=hour.icon,
            weather=words.weather(hour) or words.labels.unknown,
            temperature=words.formats.degrees(hour.temperature),
            chance=words.formats.percent(hour.precip_chance) if hour.falling and hour.precip_chance else "",
        )
        for _, hour in sorted(hours.items())
    ]
