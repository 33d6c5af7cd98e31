"""A report's days and nights: a card for each that has prose, and a line for each that comes before them."""

from typing import NamedTuple

from weatherreporter.facts import Facts, PeriodFacts
from weatherreporter.facts.spans import DAY
from weatherreporter.language import Language
from weatherreporter.language.pages import Pages
from weatherreporter.language.text import one_line
from weatherreporter.rendering.tables import timed_weather
from weatherreporter.report import Report
from weatherreporter.report.kinds import RULES_PROFILE
from weatherreporter.statements import ExpectedAmount, paragraph_of

_DANGEROUS_FALLS = frozenset({"thunder", "ice", "heavy_snow", "heavy_rain"})


class LabelledText(NamedTuple):
    """A text with its label."""

    label: str
    text: str


class PeriodView(NamedTuple):
    """One card."""

    label: str
    when: str
    icon: str | None
    temperatures: tuple[LabelledText, ...]
    prose: str
    more: str
    """Facts that the prose leaves out and no table shows."""


def period_view(facts: Facts, period: PeriodFacts, report: Report | None, language: Language) -> PeriodView:
    """Without a *report*, the card states all of the period's facts."""
    words = language.pages
    prose = one_line(report.prose.get(period.field or "", "")) if report else ""
    more = []
    if not report or report.provenance.profile_id != RULES_PROFILE or report.provenance.edited_fields:
        untabled = (
            statement
            for statement in paragraph_of(facts, period)
            if not (prose and period.hours) or isinstance(statement, ExpectedAmount)
        )
        more = [sentence for sentence in map(language.prose.sentence, untabled) if sentence not in prose]
    return PeriodView(
        label=words.period_label(period),
        when=words.formats.day_range(period.start, period.end),
        icon=period.icon,
        temperatures=temperatures(period.high, period.low, words),
        prose=prose or " ".join(more),
        more=" ".join(more) if prose else "",
    )


def temperatures(high: int | None, low: int | None, words: Pages) -> tuple[LabelledText, ...]:
    """The *high* and the *low*, where each is known."""
    extremes = ((words.labels.high, high), (words.labels.low, low))
    return tuple(
        LabelledText(label, words.formats.temperature(each)) for label, each in extremes if each is not None
    )


def leading_periods(facts: Facts) -> list[PeriodFacts]:
    """The nights that come before the periods with prose."""
    return [] if facts.review else [period for period in facts.periods if not period.field]


def eve_lines(facts: Facts, words: Pages) -> list[LabelledText]:
    """The night before a weekend, if something dangerous may fall in it: half of it is Saturday's."""
    eve = facts.date - DAY
    night = next((each.night for each in facts.week if each.date == eve), None) if facts.review else None
    if not night or _DANGEROUS_FALLS.isdisjoint(night.standouts):
        return []
    label = f"{words.night_label(eve)} ({words.formats.day_range(facts.start - DAY / 2, facts.start)})"
    return [LabelledText(label, f"{timed_weather(night, words)}.")]


def period_line(facts: Facts, period: PeriodFacts, language: Language) -> LabelledText:
    """All of a period's facts, after its name and hours."""
    label = f"{language.pages.period_label(period)} ({language.formats.day_range(period.start, period.end)})"
    return LabelledText(label, language.prose.paragraph(paragraph_of(facts, period)))
