"""The headline: the weightiest highlights, or else the plain weather."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from weatherreporter.facts import (
    Facts,
    Highlight,
    Likelihood,
    PeriodFacts,
)
from weatherreporter.statements.conditions import late_thaw, range_of, sky_and_temperature
from weatherreporter.statements.extent import highlight_statement
from weatherreporter.statements.ranks import may_reassure
from weatherreporter.statements.timing import (
    DayPart,
    Through,
    Timing,
    by_name,
    by_periods,
    wall_clock_span,
)
from weatherreporter.statements.types import (
    Dry,
    Frost,
    Headline,
    RangeOf,
    Statement,
    Timed,
)

_STORIES = 2
_PARTS = 3
_PERIODS_IN_A_WEEKEND = 4


def headline_of(facts: Facts) -> Headline:
    """The weightiest highlights in time order; with room to spare, the first period's sky or temperature."""
    # Storms by day and again by night are one story.
    is_one_story = [each.topic for each in facts.leading[:_STORIES]] in (["thunder"] * 2, ["ice"] * 2)
    # Nor is the report's own likely rain or snow left out for a third place.
    is_wet = not facts.review and any(
        each.topic == "precipitation" and (each.likelihood or 0) >= Likelihood.LIKELY
        for each in facts.leading[_STORIES:]
    )
    leading = sorted(facts.leading[: _STORIES + (is_one_story or is_wet)], key=_telling_order)
    stories = [highlight_statement(facts, highlight).parts for highlight in leading]
    if sum(map(len, stories)) > _PARTS:
        stories = [story[:1] for story in stories]
    parts = list(dict.fromkeys(part for story in stories for part in story))
    match parts:
        case [Frost() as one, Frost() as other] if one.level == other.level:
            # Over several days, one of the two already names every night.
            both = (
                max(one.when, other.when, key=lambda when: _length(when, facts))
                if facts.review
                else one.when + other.when
            )
            return Headline((Frost(level=one.level, when=both),))
    if facts.review:
        return Headline((*parts, *_week_in_brief(facts))[: max(len(parts), _STORIES)])
    first = next(iter(facts.written_periods.values()))
    # The night before the report's day never has the headline to itself.
    if leading and not any(_reaches(each, first) for each in leading):
        return Headline((*parts[:_STORIES], *_in_brief(first))[:_PARTS])
    if len(parts) >= _STORIES:
        return Headline(tuple(parts))
    if leading and (leading[0].period.start <= first.start or _names(parts[0], first)):
        return Headline((*parts, *_temperature_beside(leading[0], parts[-1], first)))
    return Headline((*_in_brief(first), *parts))


def _length(when: Timing, facts: Facts) -> timedelta:
    return wall_clock_span(when[-1], facts.periods)[1] - wall_clock_span(when[0], facts.periods)[0]


def _telling_order(highlight: Highlight) -> tuple[datetime, bool, bool, datetime]:
    """By period; and in one, what is likely to fall, then what may, and then the rest, each by its start."""
    is_a_chance = (highlight.likelihood or 0) < Likelihood.LIKELY
    return highlight.period.start, not highlight.falling, is_a_chance, highlight.start


def _reaches(highlight: Highlight, period: PeriodFacts) -> bool:
    """Whether *highlight* is about *period* or a later one."""
    lasts = bool(highlight.falling) and (highlight.end is None or highlight.end > period.start)
    return lasts or highlight.period.start >= period.start


def _names(statement: Statement, period: PeriodFacts) -> bool:
    """Whether the time of *statement* begins in the day *period*."""
    time = next(iter(statement.when or statement.mainly), None) if isinstance(statement, Timed) else None
    time = time.first if isinstance(time, Through) else time
    return (
        isinstance(time, DayPart)
        and time.date == period.date
        and time.part in ("day", "morning", "afternoon")
    )


def _temperature_beside(highlight: Highlight, told: Statement, period: PeriodFacts) -> Sequence[Statement]:
    """The period's temperature, unless the highlight already gives one."""
    if highlight.measure in ("high", "low") or highlight.topic.startswith("temperature"):
        return ()
    if period.role == "outlook":
        return _range("temperatures", [period.low, period.high])
    # After "late tonight", a high needs its own time.
    times = told.when or told.mainly if isinstance(told, Timed) else ()
    parts = [each.part for each in times if isinstance(each, DayPart)]
    is_late = parts[:1] == ["night"] or not {"evening", "late_night"}.isdisjoint(parts)
    when = by_name(period) if is_late and not period.is_night else ()
    return [replace(sky_and_temperature(period), sky=None, hot=False, when=when)]


def _in_brief(period: PeriodFacts) -> list[Statement]:
    conditions = sky_and_temperature(period)
    if period.role != "outlook":
        return [replace(conditions, when=by_name(period)), *late_thaw(period)]
    sky = [] if conditions.sky is None else [replace(conditions, high=None, at=None)]
    return [*sky, *_range("temperatures", [period.low, period.high])]


def _week_in_brief(facts: Facts) -> list[Statement]:
    highs, lows = (
        [each.high for each in facts.periods],
        [each.low for each in facts.periods if each.role != "overnight"],
    )
    if sum(high is not None for high in highs) < 2:
        return _in_brief(next((each for each in facts.periods if not each.is_night), facts.periods[0]))
    if not facts.periods[_PERIODS_IN_A_WEEKEND:] and any(each.high_at for each in facts.periods):
        # Among so few, a high at dawn would pass for an afternoon's.
        return _range("lows", lows) or _in_brief(next(each for each in facts.periods if each.high_at))
    if may_reassure(facts) and not facts.leading and all(each.is_dry for each in facts.periods):
        return [Dry(when=by_periods(facts.periods, facts.periods)), *_range("highs", highs)]
    return [*_range("highs", highs), *_range("lows", lows)]


def _range(of: RangeOf, values: Sequence[int | None]) -> list[Statement]:
    degrees = [each for each in values if each is not None]
    return [range_of(of, degrees)] if degrees else []
