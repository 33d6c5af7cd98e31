"""The site's index: a card for each place."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from weatherreporter.language import language_of
from weatherreporter.language.text import capitalised, one_line
from weatherreporter.rendering.alerts import AlertsView, Banner, alerts_view, sample_banner
from weatherreporter.rendering.frame import NO_BRANDING, Branding, Expiry, Note, credit_notes, frame_of
from weatherreporter.rendering.page import dates_of
from weatherreporter.rendering.periods import LabelledText, temperatures
from weatherreporter.rendering.place import PlaceState, is_half_over
from weatherreporter.rendering.templating import fill, relative_link
from weatherreporter.report import Report


@dataclass(frozen=True, kw_only=True, slots=True)
class PlaceCard:
    """The little that the site's index keeps of a place, so that many places take little memory."""

    name: str
    href: str
    language: str
    is_sample: bool
    good_until: datetime
    expiry: Expiry | None
    badges: tuple[Banner, ...]
    status: str
    notes: tuple[Note, ...]
    headline: str
    date: str = ""
    icon: str | None = None
    temperatures: tuple[LabelledText, ...] = ()
    standouts: tuple[str, ...] = ()


def place_card(place: PlaceState, href: str, *, now: datetime) -> PlaceCard:
    """*place* as it stands at *now*. *href* is its index's path, not yet quoted."""
    words, until, lead = place.words, place.good_until(now), place.lead(now)
    alerts = alerts_view(
        place.look_up,
        words,
        now=now,
        zone=place.zone,
        sample=place.is_sample,
        outlook=place.severe_outlook(now),
    )
    dated = words.issued(lead[1].facts.issued, until) if lead else place.zone_note(now)
    card = PlaceCard(
        name=one_line(place.name),
        href=relative_link(href),
        language=words.formats.tag,
        is_sample=place.is_sample,
        good_until=until,
        expiry=None if place.is_sample else Expiry(until.isoformat(), words.labels.out_of_date),
        badges=tuple(each._replace(instruction=(), advice=(), full_text=()) for each in alerts.banners),
        status=f"{alerts.status} {dated}".strip(),
        notes=tuple(credit_notes(lead[1].facts.source.credits if lead else (), place.look_up, words)),
        headline=words.labels.no_reports,
    )
    return _with_forecast(card, lead[1], now) if lead else card


def _with_forecast(card: PlaceCard, report: Report, now: datetime) -> PlaceCard:
    facts = report.facts
    words = language_of(card.language, facts.units).pages
    ahead = {field: period for field, period in facts.written_periods.items() if period.end > now}
    high = next((each.high for each in ahead.values() if each.high is not None), None)
    low = next((each.low for each in ahead.values() if each.low is not None), None)
    topics = (each.topic for each in facts.highlights if each.period.end > now)
    field = next(iter(ahead), "") if is_half_over(facts, now) else "headline"
    return replace(
        card,
        headline=one_line(report.prose.get(field, "")),
        date=capitalised(dates_of(facts, words)),
        icon=next((each.icon for each in ahead.values()), None),
        temperatures=temperatures(high, low, words),
        standouts=tuple(
            words.labels.topics[each] for each in dict.fromkeys(topics) if each != "precipitation"
        ),
    )


def render_site_index(
    cards: Iterable[PlaceCard], *, now: datetime, language: str = "en", branding: Branding = NO_BRANDING
) -> str:
    """The *cards* by name. Each says how long it is good for, since places differ in zone and schedule."""
    words = language_of(language, "metric").pages
    listed = sorted(cards, key=lambda card: (card.name.casefold(), card.href))
    is_sample = bool(listed) and all(card.is_sample for card in listed)
    heading = one_line(branding.title or "") or words.labels.site
    until = max((card.good_until for card in listed), default=None)
    notes = (note for card in listed for note in card.notes)
    frame = frame_of(heading, words, Branding(footer=branding.footer), until, notes, sample=is_sample)
    return fill(
        "site.html",
        frame=frame._replace(
            expiry=frame.expiry and frame.expiry._replace(text=words.labels.site_out_of_date)
        ),
        labels=words.labels,
        heading=heading,
        alerts=AlertsView((sample_banner(words),) * is_sample),
        is_sample=is_sample,
        cards=listed,
        now=now,
    )
