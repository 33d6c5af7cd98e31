"""One message for a whole run: its alerts, and then a row for each place, the worst first."""

import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from weatherreporter.facts import Facts, in_doubt
from weatherreporter.language import language_of
from weatherreporter.language.text import one_line
from weatherreporter.rendering.alerts import Banner, Tone, alert_banner, live_alerts
from weatherreporter.rendering.frame import NO_BRANDING, Branding, Note, credit_notes
from weatherreporter.rendering.mail import MailBlock, PlaceEntry, PlainLink, mail_of
from weatherreporter.rendering.outline import Footnotes, Heading, Paragraph
from weatherreporter.rendering.push import Need, PushLine, alert_lines, lines_of
from weatherreporter.rendering.subject_line import (
    alert_name,
    doubt_about,
    first_of,
    most_urgent_first,
    short_name,
    subject_of,
    weather_in_brief,
)
from weatherreporter.rendering.text import with_full_stop
from weatherreporter.report.bulletin import Bulletin
from weatherreporter.report.kinds import is_day_report
from weatherreporter.statements import window_statements
from weatherreporter.weather import Alert, Alerts, AlertStatus, Level

_MOST_PLACES_NAMED = 12


class Outcome(NamedTuple):
    """A report that a digest is to tell of. It has `facts` only if it was published."""

    kind: str
    date: date | None
    facts: Facts | None = None
    triggers: Collection[str] = ()


class DigestLine(NamedTuple):
    """One report in a line. One that failed has no `gist`."""

    kind: str
    date: date | None
    gist: str = ""
    notes: str = ""
    """The operator's windows and advice."""
    weight: float = 0
    is_repeat: bool = False
    """Whether the place's other reports cover its hours."""


@dataclass(frozen=True, kw_only=True, slots=True)
class DigestRow:
    """The little that a digest keeps of a place, so that memory does not grow with the reports."""

    place: str
    url: str | None
    status: AlertStatus
    doubt: str
    alerts: tuple[Alert, ...]
    """The most urgent first, in local time, and without their full text."""
    banners: tuple[Banner, ...]
    briefs: tuple[DigestLine, ...]
    credits: tuple[Note, ...]

    @property
    def level(self) -> Level | None:
        """That of its gravest alert."""
        return max((alert.level for alert in self.alerts), default=None)

    @property
    def failures(self) -> int:
        """How many of its reports were not published."""
        return sum(not brief.gist for brief in self.briefs)

    @property
    def weight(self) -> float:
        """That of its weightiest highlight."""
        return max((brief.weight for brief in self.briefs), default=0)


def digest_row(
    place: str, bulletin: Bulletin | None, outcomes: Sequence[Outcome], *, language: str, url: str | None
) -> DigestRow:
    """Worded from the facts, since the reports' prose may be in another language than the digest."""
    words = language_of(language, "metric")
    look_up, alerts, banners = Alerts(status="unknown"), [], []
    if bulletin:
        look_up, zone = bulletin.alerts, ZoneInfo(bulletin.timezone)
        words = language_of(language, bulletin.units)
        alerts = [_slim(each) for each in most_urgent_first(live_alerts(look_up, bulletin.as_of, zone))]
        banners = [alert_banner(each, bulletin.as_of, words.pages) for each in alerts]
    published = [each.facts for each in outcomes if each.facts]
    look_up = in_doubt(look_up, published[0].key_messages if published else None)
    is_uncovered = look_up.status == "not_covered"
    return DigestRow(
        place=place,
        url=url,
        status=look_up.status,
        doubt=words.pages.labels.alerts_not_covered if is_uncovered else doubt_about(look_up, words),
        alerts=tuple(alerts),
        banners=tuple(banners),
        briefs=tuple(_briefs(outcomes, language)),
        credits=tuple(credit_notes(published[0].source.credits if published else (), look_up, words.pages)),
    )


class Digest:
    """The *rows* by their gravest alert; then those that could not be told; then by their weather."""

    def __init__(
        self, rows: Iterable[DigestRow], language: str, url: str | None, branding: Branding = NO_BRANDING
    ) -> None:
        self.rows = sorted(rows, key=_worst_first)
        self._tag, self._url, self._branding = language, url, branding
        self._language = language_of(language, "metric")
        self._title = self._language.messages.digest_title(len(self.rows))
        # An alert that reads the same in several places is told once, with their names.
        self._places: dict[Banner, list[str]] = {}
        self._alerts: dict[Alert, Banner] = {}
        for row in self.rows:
            for alert, banner in zip(row.alerts, row.banners, strict=True):
                same = banner._replace(issuer="", expiry=None)
                self._places.setdefault(same, []).append(short_name(row.place))
                self._alerts[alert] = same

    @property
    def short_subject(self) -> str:
        """`Tornado Watch (+1 more) | Ames`: the most urgent alert and where. Without one, the subject."""
        if not self._alerts:
            return self.subject
        chief, language = most_urgent_first(self._alerts)[0], self._language
        places = self._places[self._alerts[chief]]
        name = first_of(alert_name(chief, language), len(self._places), language)
        return subject_of(name, first_of(places[0], len(places), language))

    @property
    def subject(self) -> str:
        """The title, after any alert or failure; failing those, before the worst weather."""
        failures = sum(row.failures for row in self.rows)
        lead = subject_of(
            self.short_subject if self._alerts else "",
            next((row.doubt for row in self.rows if row.status == "unknown"), ""),
            self._language.messages.failures(failures, only_undelivered=False) if failures else "",
        )
        if lead or not (worst := self.rows[0]).weight:
            return subject_of(lead, self._title)
        story = max(worst.briefs, key=lambda brief: brief.weight).gist
        return subject_of(self._title, short_name(worst.place), story)

    @property
    def lines(self) -> list[PushLine]:
        """Where room is short, each place keeps its first report and its weightiest."""
        lines = list(alert_lines(self._banners(), self._language.pages))
        for row in self.rows:
            (first, _), *rest = self._forecasts(row)
            lines.append(
                PushLine(subject_of(short_name(row.place), *self._standing(row), first), Need.WEATHER)
            )
            lines += (PushLine(f"- {text}", Need.WEATHER if leads else Need.NOTE) for text, leads in rest)
        return [
            *lines,
            *lines_of(Need.ADVICE, self._caution()),
            *lines_of(Need.NOTE, *(note.text for note in self._credits() if note.language)),
            *lines_of(Need.LINK, self._url),
        ]

    @property
    def mail(self) -> str:
        """Each place's name links to its index."""
        title, footer = one_line(self._branding.title or ""), one_line(self._branding.footer or "")
        blocks: list[MailBlock] = [Heading(self._title, level=1), *self._banners()]
        for row in self.rows:
            doubt: Tone | None = "unknown" if row.failures or row.status == "unknown" else None
            texts = [*self._standing(row), *(text for text, _ in self._forecasts(row))]
            blocks.append(
                PlaceEntry(one_line(row.place), texts, row.level.value if row.level else doubt, row.url)
            )
        blocks += [Paragraph(self._caution())] if self._caution() else []
        blocks += [PlainLink(self._url)] if self._url else []
        own = map(Note, filter(None, (title, footer)))
        blocks.append(Footnotes([*own, *self._credits(), Note(self._language.pages.labels.disclaimer)]))
        return mail_of(self._title, self._tag, blocks)

    def _banners(self) -> Iterator[Banner]:
        for banner in dict.fromkeys(self._alerts[each] for each in most_urgent_first(self._alerts)):
            places = list(dict.fromkeys(self._places[banner]))
            named = places[:_MOST_PLACES_NAMED]
            named[-1] = first_of(named[-1], len(places) - len(named) + 1, self._language)
            yield banner._replace(when=f"{'; '.join(named)}. {banner.when}")

    def _standing(self, row: DigestRow) -> list[str]:
        names = dict.fromkeys(alert_name(each, self._language) for each in row.alerts)
        return [*filter(None, (", ".join(names), row.doubt))]

    def _forecasts(self, row: DigestRow) -> list[tuple[str, bool]]:
        """Each report's line, and whether it is one for which the row is ranked."""
        pages, not_published = self._language.pages, self._language.messages.labels.not_published
        if row.failures == len(row.briefs):
            return [(not_published, True)]
        lines = []
        for kind, day, gist, notes, weight, is_repeat in row.briefs:
            if not gist:
                name = pages.labels.kinds[kind] + (f", {pages.formats.short_date(day)}" if day else "")
                lines.append((f"{not_published} ({name})", True))
            elif not is_repeat:
                lines.append((f"{with_full_stop(gist)} {notes}" if notes else gist, weight == row.weight > 0))
        return lines

    def _caution(self) -> str:
        has_gaps = any(row.failures or row.status == "unknown" for row in self.rows)
        return self._language.messages.labels.no_all_clear if has_gaps else ""

    def _credits(self) -> list[Note]:
        return list(dict.fromkeys(note for row in self.rows for note in row.credits))


def _briefs(outcomes: Sequence[Outcome], tag: str) -> Iterator[DigestLine]:
    """Each says only what another of the place's reports does not."""
    days = [each.facts for each in outcomes if each.facts and is_day_report(each.facts)]
    advised: set[str] = set()
    for kind, day, facts, triggers in outcomes:
        if not facts:
            yield DigestLine(kind, day)
            continue
        language = language_of(tag, facts.units)
        has_start = any(each.start < facts.start <= each.end for each in days)
        is_repeat = bool(facts.period("outlook")) and all(
            any(each.start <= at <= each.end for each in days) for at in (facts.start, facts.end)
        )
        notes = [*map(language.prose.sentence, window_statements(facts))]
        notes += (each for each in facts.advice if each not in advised)
        advised.update(() if is_repeat else facts.advice)
        leading = [each for each in facts.leading if not has_start or each.period.end > facts.start]
        weather = sorted(set(triggers) - {window.name for window in facts.windows})
        yield DigestLine(
            kind,
            day,
            weather_in_brief(facts, language, weather, from_start=has_start),
            one_line(" ".join(notes)),
            weight=max((each.weight for each in leading), default=0),
            is_repeat=is_repeat,
        )


def _slim(alert: Alert) -> Alert:
    instruction = alert.instruction and sys.intern(alert.instruction)
    return replace(alert, description=None, area=None, instruction=instruction)


def _worst_first(row: DigestRow) -> tuple[int, bool, float, str]:
    gravity = list(Level).index(row.level) + 1 if row.level else 0
    return -gravity, not (row.failures or row.status == "unknown"), -row.weight, row.place.casefold()
