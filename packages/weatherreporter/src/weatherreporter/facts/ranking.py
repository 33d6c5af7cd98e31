"""The one ranking of a report's highlights, which the headline, subject, index card and push all follow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from weatherreporter.facts.falling import family_of, sureness
from weatherreporter.facts.highlights import COLD, LEADS_FROM, Highlight
from weatherreporter.facts.period import PeriodFacts
from weatherreporter.facts.scales import Likelihood
from weatherreporter.facts.spans import HOUR
from weatherreporter.weather import SNOW
from weatherreporter.weather.units import UNITS

_MOST_LEADING = 3
_PLUNGE_C = 16
_PLUNGE_WEIGHT = 82
_LOSS_A_DAY = 2
"""The weight that a highlight loses for each day after a report's second."""
_LOSS_FOR_EARLIER_RAIN = 25
_ALIKE_C, _ALIKE_KMH = 2, 8
_NEARLY = 1
_LONGEST_LULL = 3 * HOUR


def rank(by_period: Sequence[Sequence[Highlight]], periods: Sequence[PeriodFacts]) -> tuple[Highlight, ...]:
    """The weightiest of each topic in a report, or the earliest of equals."""
    found = [_in_context(each, periods) for highlights in by_period for each in highlights]
    best: dict[object, Highlight] = {}
    for each in sorted(found, key=lambda each: -each.weight):
        best.setdefault(_subject(each), each)
    ranked = [
        replace(each, weight=LEADS_FROM - 1) if each.leads and _is_told(each, found) else each
        for each in best.values()
    ]
    ranked += (each for each in found if _is_prelude(each, best))
    return tuple(sorted(ranked, key=lambda each: -each.weight))


def leading(highlights: Sequence[Highlight]) -> tuple[Highlight, ...]:
    """The few ranked *highlights* that tell the report's story."""
    return tuple(each for each in highlights if each.leads)[:_MOST_LEADING]


def lasting(highlight: Highlight, in_time_order: Sequence[Highlight]) -> tuple[Highlight, ...]:
    """The unbroken run of highlights that *highlight* is in, all with its topic and about its figure."""
    run: list[Highlight] = []
    for each in in_time_order:
        if (each.topic, each.measure) == (highlight.topic, highlight.measure) and is_alike(each, highlight):
            if run and each.start - (run[-1].end or each.start) > _LONGEST_LULL:
                if each.period.start > highlight.period.start:
                    break
                run = []
            run.append(each)
    return tuple(run) or (highlight,)


def at_its_peak(run: Sequence[Highlight], worst: Highlight) -> list[Highlight]:
    """Each of a *run* of wind or cold, narrowed to the hours that are about as bad as the *worst*."""

    def narrowed(each: Highlight) -> Highlight:
        values = ((hour, getattr(hour, each.measure or "", None)) for hour in each.period.hours)
        hours = [hour for hour, value in values if value is not None and _is_near(value, worst)]
        return replace(each, start=hours[0].start, end=hours[-1].end) if hours else each

    return [each if each.topic == "heat" else narrowed(each) for each in run]


def near_misses(highlight: Highlight, periods: Sequence[PeriodFacts]) -> Iterator[Highlight]:
    """The hazard in each period that falls just short of its threshold, and so would seem to bring relief."""
    is_hot = highlight.topic == "heat"
    for period in periods:
        if highlight.topic in period.standouts or (is_hot and period.is_night):
            continue
        value = period.feels_like_max if is_hot else period.feels_like_min
        if (
            highlight.measure == "feels_like"
            and value is not None
            and abs(value - (highlight.value or 0)) <= _NEARLY
        ):
            hours = [hour for hour in period.hours if is_hot or hour.feels_like == value]
            start, end = (hours[0].start, hours[-1].end) if hours else (period.start, period.end)
            yield replace(highlight, period=period, start=start, end=end, value=value)


def is_alike(one: Highlight, other: Highlight) -> bool:
    """Whether two highlights of one topic have about the same figure."""
    return _is_near(one.value or 0, other)


def _is_near(value: float, highlight: Highlight) -> bool:
    units = UNITS[highlight.period.units]
    margin = units.speed(_ALIKE_KMH) if highlight.topic == "wind" else units.degrees(_ALIKE_C)
    return abs(value - (highlight.value or 0)) <= margin


def _subject(highlight: Highlight) -> object:
    """Snow is another story than rain, and a cold night before the report's day than its own night."""
    if highlight.topic in COLD:
        return "cold", highlight.period.role in ("day", "tonight", "overnight")
    return highlight.topic, highlight.topic == "precipitation" and highlight.falling[0].condition in SNOW


def _in_context(highlight: Highlight, periods: Sequence[PeriodFacts]) -> Highlight:
    """Weigh a highlight by where it comes in the report, and follow a day's fall into its night."""
    period, weight = highlight.period, highlight.weight
    weight -= _LOSS_A_DAY * max((period.date - periods[0].date).days - 1, 0)
    if period.role in ("tonight", "overnight"):
        # There is still time to act on a coming frost; but a shower before the report's day is not its story.
        loss = _LOSS_FOR_EARLIER_RAIN if highlight.topic == "precipitation" else _LOSS_A_DAY
        weight += 1 if highlight.topic in COLD else -loss
    if highlight.falling and not highlight.timed:
        highlight = replace(highlight, end=_last_as_sure(highlight, periods).end)
    night = next((each for each in periods if each.start == period.end), None)
    if highlight.topic == "temperature_fall" and period.role == "day" and night and night.low is not None:
        fall = (highlight.from_value or 0) - night.low
        if fall >= UNITS[period.units].degrees(_PLUNGE_C):
            return replace(
                highlight,
                end=night.end,
                value=night.low,
                measure="low",
                weight=weight - highlight.weight + _PLUNGE_WEIGHT,
            )
    return highlight if weight == highlight.weight else replace(highlight, weight=weight)


def _last_as_sure(highlight: Highlight, periods: Sequence[PeriodFacts]) -> PeriodFacts:
    """Without hours, what falls lasts for as many periods in a row as name it as surely."""
    chief, last = highlight.falling[0], highlight.period
    for period in periods:
        is_as_sure = sureness(period.falling, family_of(chief.condition)) >= min(
            chief.likelihood, Likelihood.LIKELY
        )
        if period.start == last.end and is_as_sure:
            last = period
    return last


def _is_prelude(highlight: Highlight, best: dict[object, Highlight]) -> bool:
    """Whether storms or ice may come by day, ahead of the surer ones that night which would hide them."""
    chief = best[_subject(highlight)]
    return (
        highlight.topic in ("thunder", "ice")
        and highlight.leads
        and highlight.period.field == "day"
        and chief.period.field == "night"
    )


def _is_told(highlight: Highlight, others: Sequence[Highlight]) -> bool:
    """Whether a weightier highlight says it: a storm's rain, a heavy fall's other half, or a plunge's low."""
    weightier = [each for each in others if each.weight > highlight.weight]
    if highlight.topic in COLD:
        return any(
            each.topic == "temperature_fall" and each.end == highlight.period.end for each in weightier
        )
    if highlight.topic != "precipitation":
        return False
    chief = highlight.falling[0]
    heavy = "heavy_snow" if chief.condition in SNOW else "heavy_rain"
    if any(each.topic == heavy and _is_one_fall(each, highlight) for each in weightier):
        return True
    return any(
        each.period is highlight.period
        and each.topic == "thunder"
        and chief.condition not in SNOW
        and (each.likelihood or 0) >= min(chief.likelihood, Likelihood.LIKELY)
        for each in weightier
    )


def _is_one_fall(heavy: Highlight, other: Highlight) -> bool:
    """Whether *other* is the same fall in the next period or the one before, and is no surer."""
    first, second = sorted((heavy, other), key=lambda each: each.period.start)
    is_unbroken = first.period.end == second.period.start and second.under_way
    return is_unbroken and (heavy.likelihood or 0) >= min(other.likelihood or 0, Likelihood.LIKELY)
