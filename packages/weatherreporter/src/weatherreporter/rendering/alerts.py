"""What a page says of alerts. Only a look-up that succeeded can read as all clear."""

import functools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from typing import Literal, NamedTuple

from weatherreporter.facts import Span, reading_order
from weatherreporter.language.pages import Pages
from weatherreporter.language.text import capitalised, one_line, web_address
from weatherreporter.rendering.frame import SOURCE_LANGUAGE, Expiry, Note
from weatherreporter.weather import Alert, Alerts, KeyMessages, Level

Tone = Literal["emergency", "warning", "watch", "advisory", "unknown", "note"]
Paragraphs = tuple[tuple[str, ...], ...]
"""Each paragraph's lines. Only a list has more than one."""

_MOST_UNPLACED_SHOWN = 6


class Banner(NamedTuple):
    """Something set apart at the top of a page: an alert, or a doubt about the alerts."""

    tone: Tone
    title: str
    grade: str = ""
    """The issuer's colour and the word for an emergency, which an alert's name may not give."""
    when: str = ""
    headline: str = ""
    """The issuer's, where it is more than the title with its times."""
    stated_end: str = ""
    """The headline again, where only it may give the end. A badge has no room for any other."""
    last_seen: str = ""
    instruction: Paragraphs = ()
    """The issuer's words, as are `title` and `full_text`."""
    advice: tuple[str, ...] = ()
    """Our own words."""
    safety_page: Note | None = None
    full_text: Paragraphs = ()
    issuer: str = ""
    colour: str = ""
    language: str | None = None
    quote_language: str | None = None
    """That of `instruction`, where the title is our own."""
    expiry: Expiry | None = None
    href: str | None = None

    @property
    def graded_title(self) -> str:
        """`Tornado Warning (Emergency)`."""
        return f"{self.title} ({self.grade})" if self.grade else self.title

    @property
    def body(self) -> Paragraphs:
        """What stands under the title and its times, for a format that does not tell the parts apart."""
        return (
            *_each([self.headline, self.last_seen]),
            *self.instruction,
            *_each([*self.advice, self.issuer]),
        )


class AlertsView(NamedTuple):
    """All that a page says of one look-up."""

    banners: tuple[Banner, ...] = ()
    others: tuple[Banner, ...] = ()
    """Alerts outside the page's hours, which get a line each."""
    status: str = ""


def alerts_view(
    alerts: Alerts,
    words: Pages,
    *,
    now: datetime,
    zone: tzinfo,
    span: Span | None = None,
    sample: bool = False,
    outlook: KeyMessages | None = None,
    href: Callable[[Alert], str] | None = None,
) -> AlertsView:
    """The *alerts* that had not ended at *now*. Those that touch *span* lead, as does any emergency.

    *outlook* is a discussion that warns of severe weather, and *href* gives the address of an alert's title.
    """
    if span and span.end <= now:
        span = None  # Whoever opens a page whose hours have passed needs the alerts of now.
    leading: list[Banner] = []
    others: list[Banner] = []
    for alert, banner in _with_banners(alerts, now, zone, words):
        leads = span is None or alert.level == Level.EMERGENCY or alert.may_overlap(span.start, span.end)
        shown = banner._replace(expiry=None if sample else banner.expiry, href=href(alert) if href else None)
        (leading if leads else others).append(shown)
    as_of, status = (alerts.as_of or now).astimezone(zone), []
    if alerts.is_whole:
        is_clear = not leading and not others
        status.append(
            words.no_alerts(as_of, for_period=bool(span)) if is_clear else words.alerts_as_of(as_of)
        )
    if alerts.clock_offset:
        status.append(words.clock_was_wrong(-round(alerts.clock_offset.total_seconds() / 60)))
    banners = (*[sample_banner(words)] * sample, *leading, *_doubts(alerts, now.astimezone(zone), words))
    if outlook and not leading:  # An alert says it better.
        banners += (_outlook_banner(outlook, words),)
    return AlertsView(banners, tuple(others), " ".join(status))


def sample_banner(words: Pages) -> Banner:
    """Says that everything on the page is invented."""
    return Banner("note", words.labels.sample_title, advice=(words.labels.sample_advice,))


def _outlook_banner(outlook: KeyMessages, words: Pages) -> Banner:
    return Banner(
        "unknown",
        words.labels.severe_outlook,
        instruction=_paragraphs(outlook.severe),
        issuer=words.quoted_from(one_line(outlook.office), outlook.issued),
        quote_language=SOURCE_LANGUAGE,
    )


def live_alerts(alerts: Alerts, now: datetime, zone: tzinfo) -> list[Alert]:
    """Those that have not ended, in local time and in reading order."""
    return [
        _in_zone(alert, zone)
        for alert in sorted(alerts.items, key=lambda each: reading_order(each, now))
        if not alert.has_ended(now)
    ]


def _in_zone(alert: Alert, zone: tzinfo | None) -> Alert:
    def local(moment: datetime | None) -> datetime | None:
        return moment and moment.astimezone(zone)

    return replace(
        alert,
        starts=alert.starts.astimezone(zone),
        ends=local(alert.ends),
        issued=local(alert.issued),
        last_seen=local(alert.last_seen),
    )


def alert_banner(alert: Alert, now: datetime, words: Pages) -> Banner:
    """*alert*, whose times are local, as it stands at *now*."""
    labels, instruction = words.labels, _paragraphs(alert.instruction)
    event, headline = one_line(alert.event), one_line(alert.headline or "")
    headline = "" if headline.casefold().startswith(event.casefold()) else headline
    safety_url = web_address(alert.safety_url)
    when_over = labels.expired if alert.ends_is_expiry else labels.ended
    grades = [labels.colours[alert.colour]] if alert.colour else []
    if alert.level == Level.EMERGENCY:
        grades.append(labels.emergency)
    return Banner(
        tone=alert.level.value,
        title=capitalised(event),
        grade=", ".join(grades),
        when=words.alert_times(alert, now),
        headline=headline,
        stated_end=headline if alert.ends_is_expiry else "",
        last_seen=words.last_seen(alert.last_seen) if alert.last_seen else "",
        instruction=instruction,
        advice=() if instruction else (words.labelled(labels.our_advice, labels.safety[alert.hazard]),),
        safety_page=Note(labels.safety_page, safety_url) if safety_url and not instruction else None,
        full_text=_paragraphs(alert.description or alert.headline or alert.area),
        issuer=words.issued_by(one_line(alert.sender), alert.issued) if alert.sender else "",
        colour=alert.colour or "",
        language=one_line(alert.language or "") or None,
        expiry=Expiry(alert.ends.isoformat(), when_over) if alert.ends else None,
    )


@functools.lru_cache(maxsize=4)  # All of a place's pages show the same look-up.
def _with_banners(alerts: Alerts, now: datetime, zone: tzinfo, words: Pages) -> list[tuple[Alert, Banner]]:
    return [(alert, alert_banner(alert, now, words)) for alert in live_alerts(alerts, now, zone)]


def _doubts(alerts: Alerts, now: datetime, words: Pages) -> list[Banner]:
    labels = words.labels
    if unplaced := _unplaced_lines([each for each in alerts.unplaced if not each.has_ended(now)], now, words):
        shown, rest = unplaced[:_MOST_UNPLACED_SHOWN], unplaced[_MOST_UNPLACED_SHOWN:]
        return [
            Banner("unknown", labels.unplaced, advice=(labels.unplaced_advice, *shown), full_text=_each(rest))
        ]
    if alerts.status == "unknown":
        return [Banner("unknown", labels.alerts_unavailable, advice=(labels.alerts_unavailable_advice,))]
    if alerts.status == "not_covered":
        return [Banner("unknown", labels.alerts_not_covered, advice=(labels.alerts_not_covered_advice,))]
    return []


def _unplaced_lines(alerts: Sequence[Alert], now: datetime, words: Pages) -> list[str]:
    """Each kind of warning with all its areas, or else its times; the gravest first."""
    areas: dict[str, dict[str, None]] = {}
    for alert in sorted(alerts, key=lambda each: each.level, reverse=True):
        name = f"{alert.event} ({words.labels.colours[alert.colour]})" if alert.colour else alert.event
        areas.setdefault(name, {})[alert.area or words.alert_times(_in_zone(alert, now.tzinfo), now)] = None
    return [one_line(words.labelled(name, "; ".join(names))) for name, names in areas.items()]


def _each(lines: Iterable[str]) -> Paragraphs:
    return tuple((line,) for line in lines if line)


def _paragraphs(text: str | None) -> Paragraphs:
    # NWS marks each of WHAT, WHERE and WHEN with an asterisk; a paragraph of its own does that job.
    parts = (part.strip().removeprefix("* ").split("\n") for part in (text or "").split("\n\n"))
    return tuple(filter(None, (tuple(filter(None, map(one_line, lines))) for lines in parts)))
