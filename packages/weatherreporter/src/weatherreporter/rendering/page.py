"""Everything a report says, in plain one-line strings that a format has only to escape."""

from typing import NamedTuple
from zoneinfo import ZoneInfo

from weatherreporter.facts import Facts, in_doubt
from weatherreporter.language import language_of
from weatherreporter.language.pages import Pages
from weatherreporter.language.text import capitalised, one_line
from weatherreporter.rendering.alerts import AlertsView, alerts_view
from weatherreporter.rendering.frame import (
    NO_BRANDING,
    Branding,
    Frame,
    Note,
    credit_notes,
    frame_of,
    good_until,
)
from weatherreporter.rendering.periods import (
    LabelledText,
    PeriodView,
    eve_lines,
    leading_periods,
    period_line,
    period_view,
)
from weatherreporter.rendering.sections import PageSection, sections_of
from weatherreporter.rendering.tables import DayRow, Timetable, timetable_of, week_rows
from weatherreporter.report import Provenance, Report
from weatherreporter.report.kinds import RULES_PROFILE
from weatherreporter.weather import Alerts


class Quotation(NamedTuple):
    """The forecasters' own words."""

    title: str
    source: str
    paragraphs: tuple[str, ...]


class Page(NamedTuple):
    """All that a report says, in reading order. A part that is empty is left out."""

    facts: Facts
    words: Pages
    frame: Frame
    place: str
    date: str
    kind: str
    issued: str
    alerts: AlertsView
    headline: str
    summary: str
    lines: tuple[LabelledText, ...]
    """The conditions at the time of issue, and any night before the periods."""
    periods: tuple[PeriodView, ...]
    sections: tuple[PageSection, ...]
    table: Timetable | None
    week: tuple[DayRow, ...]
    sun: LabelledText | None
    key_messages: Quotation | None
    caveats: tuple[str, ...]
    """The notes of the footer that even the shortest format must keep."""


def page_of(
    source: Report | Facts, *, alerts: Alerts | None = None, branding: Branding = NO_BRANDING
) -> Page:
    """The page of a report, or of bare facts. *alerts*, the place's newest look-up, replaces its own."""
    report, facts = (source, source.facts) if isinstance(source, Report) else (None, source)
    language = language_of(facts.language, facts.units)
    words, prose = language.pages, report.prose if report else {}
    alerts = in_doubt(alerts or facts.alerts, facts.key_messages, facts.span)
    now = max(facts.issued, alerts.as_of or facts.issued)
    place, date, until = one_line(facts.location.name), dates_of(facts, words), good_until(facts)
    gaps = gap_lines(facts, words)
    notes = [
        *credit_notes(facts.source.credits, alerts, words),
        *map(Note, _about(facts, gaps, report, words)),
    ]
    current = [LabelledText(*map(one_line, words.current(facts.current)))] if facts.current else []
    sun = facts.sun
    has_sun = (sun.sunrise or sun.sunset or sun.polar) and not facts.review
    return Page(
        facts=facts,
        words=words,
        frame=frame_of(words.labelled(place, date), words, branding, until, notes, sample=facts.is_sample),
        place=place,
        date=capitalised(date),
        kind=words.labels.kinds[facts.kind],
        issued=words.issued(facts.issued, until),
        alerts=alerts_view(
            alerts,
            words,
            now=now,
            outlook=facts.severe_outlook(now),
            zone=ZoneInfo(facts.location.timezone),
            span=facts.span,
            sample=facts.is_sample,
        ),
        headline=one_line(prose.get("headline", "")),
        summary=one_line(prose.get("summary", "")),
        lines=(
            *current,
            *eve_lines(facts, words),
            *(period_line(facts, period, language) for period in leading_periods(facts)),
        ),
        periods=tuple(period_view(facts, each, report, language) for each in facts.written_periods.values()),
        sections=sections_of(facts, " ".join(prose.values()), language),
        table=timetable_of(facts, words),
        week=() if facts.review else week_rows(facts.week, words),
        sun=LabelledText(*words.sun(facts.date, sun)) if has_sun else None,
        key_messages=_key_messages(facts, words),
        caveats=(*gaps, *[words.labels.edited] * bool(report and report.provenance.edited_fields)),
    )


def dates_of(facts: Facts, words: Pages) -> str:
    """A report's date, or its first and last where it has several."""
    formats, last = words.formats, facts.periods[-1].date if facts.review else facts.date
    return formats.full_date(last) if last == facts.date else formats.date_range(facts.date, last)


def gap_lines(facts: Facts, words: Pages) -> list[str]:
    """A sentence for each thing that the report lacks."""
    return [one_line(gap if isinstance(gap, str) else words.gap(gap)) for gap in facts.gaps]


def _key_messages(facts: Facts, words: Pages) -> Quotation | None:
    if not ((quoted := facts.key_messages) and quoted.messages):
        return None
    source = words.quoted_from(one_line(quoted.office), quoted.issued)
    return Quotation(words.labels.key_messages, source, tuple(map(one_line, quoted.messages)))


def _about(facts: Facts, gaps: list[str], report: Report | None, words: Pages) -> list[str]:
    place = facts.location
    where = f"{place.latitude:.3f}, {place.longitude:.3f}"
    data = words.data_for(f"{place.matched} ({where})" if place.matched else where, facts.source.updated)
    notes = [f"{data} {words.times_are_in(place.timezone.replace('_', ' '))}", *gaps]
    if report:
        notes.append(authorship(report.provenance, words))
    return list(filter(None, map(one_line, notes)))


def authorship(by: Provenance, words: Pages) -> str:
    """Who wrote the prose, how far it was checked, and whether it was edited since."""
    wrote = words.labels.written_by_rules
    if by.profile_id != RULES_PROFILE:
        free = by.prose_mode == "free"
        wrote = words.written_by_model(by.model, by.profile_id, corrected=bool(by.repair_attempts), free=free)
    return one_line(f"{wrote} {words.labels.edited}" if by.edited_fields else wrote)
