"""A report in one line, for a subject or a lock screen."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

from weatherreporter.facts import Facts, Highlight
from weatherreporter.language import Language, language_of
from weatherreporter.language.text import capitalised, one_line
from weatherreporter.rendering.alerts import alert_banner
from weatherreporter.report import Report
from weatherreporter.statements import (
    Frost,
    SkyAndTemperature,
    Statement,
    TemperatureTrend,
    WindowMet,
    WindowWeather,
    headline_of,
    highlight_statement,
    paragraph_of,
    window_statements,
)
from weatherreporter.statements.conditions import late_thaw
from weatherreporter.weather import Alert, Alerts
from weatherreporter.weather.alerts import urgency

_MAX_NAME_CHARS = 60
_AMBIGUOUS_WEEKDAY = timedelta(days=2)
"""Before a weekend, "until Monday" would be taken for the Monday after it."""


def subject(report: Report, *, names_place: bool = False, triggers: Collection[str] = ()) -> str:
    """`Tornado Watch | Ames | Tue 71°/54°: thunderstorms likely this afternoon`.

    It tells of the *triggers* and windows that sent it, even where other weather matters more.
    """
    facts = report.facts
    gist = weather_in_brief(facts, language_of(facts.language, facts.units), triggers)
    return subject_of(subject_lead(facts, names_place=names_place), gist)


def subject_lead(facts: Facts, *, names_place: bool) -> str:
    """The part of a report's subject that comes before its weather, which may be empty."""
    language = language_of(facts.language, facts.units)
    alerts, lead = most_urgent_first(facts.alerts.items), ""
    if alerts:
        chief, name = alerts[0], alert_name(alerts[0], language)
        # Without its end, an alert that is over before the report's day would be taken for that day's.
        zone = ZoneInfo(facts.location.timezone)
        if chief.ends and chief.ends <= facts.start and not chief.ends_is_expiry:
            name = language.messages.alert_until(name, ends := chief.ends.astimezone(zone))
            if facts.start - ends > _AMBIGUOUS_WEEKDAY:
                name += f" ({language.formats.month_day(ends)})"
        elif not chief.may_overlap(facts.start, facts.end) and chief.ends_is_expiry:
            name = language.messages.alert_since(name, chief.starts.astimezone(zone))
        lead = first_of(name, len(alerts), language)
    elif facts.severe_outlook(facts.issued):
        lead = language.pages.labels.severe_outlook
    return subject_of(
        language.pages.labels.sample if facts.is_sample else "",
        lead,
        doubt_about(facts.shown_alerts, language),
        short_name(facts.location.name) if names_place else "",
    )


def weather_in_brief(
    facts: Facts, language: Language, triggers: Collection[str] = (), *, from_start: bool = False
) -> str:
    """`Tue 71°/54°: rain likely this afternoon; frost possible tonight`: what leads, in time order.

    What comes before the report's day stands before its name, and *from_start* leaves it out.
    """
    causes = filter(None, map(facts.highlight_for, triggers))
    told = list({(each.start, each.topic): each for each in (*facts.leading, *causes)}.values())
    earlier = [each for each in told if each.period.end <= facts.start]
    own = [each for each in told if each.period.end > facts.start] or _own_story(facts)
    parts = _parts_of(facts, own)
    day, night = facts.period("day"), facts.period("night")
    when = _days_of(facts, language)
    if day and night and day.high is not None and night.low is not None and not facts.review:
        when += f" {language.formats.degrees(day.high)}/{language.formats.degrees(night.low)}"
        sky = [each for each in paragraph_of(facts, day) if isinstance(each, SkyAndTemperature)]
        parts = [*_without_figures(parts or sky, day.high, night.low), *late_thaw(day)]
        # Beside the day's name alone, a high at dawn would pass for the afternoon's.
        if day.high_at and not any(isinstance(each, TemperatureTrend) for each in parts):
            parts.insert(0, SkyAndTemperature(high=day.high, at=day.high_at))
    elif len(told) == len(facts.leading) < 2 and not earlier:
        parts = list(headline_of(facts).parts)  # It has the temperature too.
    elif night and night.low is not None and not facts.review:
        parts = [*_without_figures(parts, None, night.low), SkyAndTemperature(low=night.low, at=night.low_at)]
    windows = (each for each in window_statements(facts) if isinstance(each, WindowMet | WindowWeather))
    parts += (each for each in windows if each.name in triggers)

    def story(parts: Iterable[Statement]) -> str:
        return one_line(language.prose.series({language.prose.clause(each): each for each in parts}.values()))

    before = "" if from_start else capitalised(story(_parts_of(facts, earlier)))
    return subject_of(before, language.pages.labelled(when, story(parts)) if parts else when)


def subject_of(*parts: str) -> str:
    """The *parts* that are not empty, as one subject. A long dash would double a text message's cost."""
    return " | ".join(filter(None, parts)).replace("–", "-")


def most_urgent_first(alerts: Iterable[Alert]) -> list[Alert]:
    """The order of alerts in a message. The level decides between those that the issuer ranks alike."""
    by_level = sorted(sorted(alerts, key=urgency), key=lambda alert: alert.level, reverse=True)
    return sorted(by_level, key=lambda alert: urgency(alert)[:2])


def alert_name(alert: Alert, language: Language) -> str:
    """`Tornado Warning (Emergency)`."""
    banner = alert_banner(alert, alert.starts, language.pages)
    return banner._replace(title=short_name(banner.title)).graded_title


def first_of(name: str, count: int, language: Language) -> str:
    """`Tornado Warning (+2 more)`, for the first of *count*."""
    return f"{name} ({language.messages.more(count - 1)})" if count > 1 else name


def doubt_about(alerts: Alerts, language: Language) -> str:
    """Says that a look-up failed or is partial, and is otherwise empty."""
    labels = language.pages.labels
    if alerts.status != "unknown":
        return ""
    return labels.unplaced if alerts.unplaced else labels.alerts_unavailable


def short_name(name: str) -> str:
    """The name of a place or an alert, cut so that it cannot crowd out the rest of a subject."""
    name = one_line(name)
    return name if len(name) <= _MAX_NAME_CHARS else f"{name[: _MAX_NAME_CHARS - 1]}…"


def _own_story(facts: Facts) -> list[Highlight]:
    """The report ranks each topic once, so tonight's storms may have hidden the day's."""
    found = (each for period in facts.written_periods.values() for each in facts.highlights_in(period))
    return sorted((each for each in found if each.leads), key=lambda each: -each.weight)[:1]


def _parts_of(facts: Facts, highlights: Iterable[Highlight]) -> list[Statement]:
    in_order = sorted(highlights, key=lambda each: each.start)
    return [part for each in in_order for part in highlight_statement(facts, each).parts]


def _days_of(facts: Facts, language: Language) -> str:
    formats = language.formats
    if facts.review:
        days = dict.fromkeys((facts.date, facts.periods[-1].date))
        return capitalised("–".join(map(formats.short_weekday, days)))
    if facts.period("outlook"):
        return capitalised(
            f"{formats.short_weekday(facts.start)} {formats.clock_range(facts.start, facts.end)}"
        )
    return capitalised(formats.short_weekday(facts.date))


def _without_figures(parts: Sequence[Statement], high: int | None, low: int) -> list[Statement]:
    """*parts* without the *high* and the *low*, which the subject gives beside them."""
    kept: list[Statement] = []
    for part in parts:
        if isinstance(part, Frost) and part.low == low:
            kept.append(replace(part, low=None))
        elif isinstance(part, SkyAndTemperature) and part.high == high and not part.hot:
            kept += [replace(part, high=None, at=None, when=())] if part.sky is not None else []
        else:
            kept.append(part)
    return kept
