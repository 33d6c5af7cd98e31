"""Highs, lows, feels-like values, and temperatures at a time."""

from statistics import median
from typing import NamedTuple

from weatherreporter.facts import PeriodFacts
from weatherreporter.prose.checking.kind import Fault, kind, unsupported
from weatherreporter.prose.checking.kinds.difference import is_difference
from weatherreporter.prose.checking.language.quantities import Quantity
from weatherreporter.prose.checking.language.sentences import Mention
from weatherreporter.prose.checking.language.vocabulary import terms
from weatherreporter.prose.checking.measuring import judge_in, matches, matches_any, overlaps, spread
from weatherreporter.prose.checking.scope import Scope, Span

TOLERANCE = {"°F": 2, "°C": 1.2}

_ROLES = {"HIGH": "high", "PEAK": "peak", "LOW": "low", "BOTTOM": "trough", "FEELS": "feels"}
_ROLES |= {"RISE": "rising", "REACH": "reaching", "FALL": "falling"}
_BY_BOUND = {"UP_TO": "rising", "DOWN_TO": "falling"}
_SOME_OF_THE_TIME = terms("FIRST LATER START END SOME THROUGH EARLIER from wake waking")


class Temperature(NamedTuple):
    quantity: Quantity
    role: str
    """One of _ROLES' values; `passing` for a value at some time; `steady`; or `plain`."""


def read(mention: Mention) -> Temperature | None:
    quantity: Quantity = mention.token.value
    if is_difference(mention) or mention.preceding(("UNMEASURED", "NORMAL"), 4).term:
        return None
    if mention.preceding(
        ("NO", "NOT", "LITTLE", "struggle", "struggling", "struggles", "fail", "failing"), 5
    ).term:
        flipped = {"OVER": "UNDER", "UNDER": "OVER"}.get(quantity.bound or "")
        # "Never above 20" caps the period; "not reaching 20" and "barely 20" are left at that.
        if flipped and not mention.preceding(("LITTLE",), 5).term:
            return Temperature(quantity._replace(bound=flipped, high=quantity.high + 2), "steady")
        return Temperature(
            quantity._replace(bound=None, low=quantity.low - 5, high=quantity.high + 2), "passing"
        )
    return Temperature(quantity, _role(mention, quantity))


def _role(mention: Mention, quantity: Quantity) -> str:
    if mention.preceding(("FEELS",)).term or mention.following(("FEELS",), 1).term or _feels_on(mention):
        return "feels"
    cue = mention.preceding((*_ROLES, "DEGREE_COUNT"), 9).term
    noun = mention.preceding(("HIGH", "LOW", "DEGREE_COUNT"), 9).term
    if mention.beside(1) in ("HIGH", "LOW") and mention.beside(2) not in ("of", "ABOUT", "DEGREE_COUNT"):
        noun = mention.beside(1)
    starts_from = quantity.path and quantity.low == quantity.high
    if noun in ("HIGH", "LOW") and not (starts_from or mention.preceding(("from",), 4).term):
        return _ROLES[noun]
    earlier = mention.clause.earlier
    if mention.clause.opener == ":" and earlier and earlier[0].tokens[-1].term in ("HIGH", "LOW"):
        return _ROLES[earlier[0].tokens[-1].term]
    if (
        starts_from
        or mention.preceding(("from",), 4).term
        or mention.beside(-2) == "THROUGH" == mention.beside(-1)
    ):
        return "passing"
    if mention.preceding(("THROUGH",), 2).text == "through" or mention.clause.has(
        *_SOME_OF_THE_TIME - {"THROUGH"}
    ):
        return "passing"
    if quantity.bound in ("UNDER", "OVER") and mention.clause.has("STAY", "ALL"):
        return "steady"
    return _ROLES.get(cue) or _BY_BOUND.get(quantity.bound or "", "plain")


def _feels_on(mention: Mention) -> bool:
    """As in `wind chills near 10, dropping to zero` and `near zero with the wind chill`."""
    clause = mention.clause
    if clause.has("HIGH", "LOW", "TEMPERATURE"):
        return False
    before, after = clause.earlier[:1], clause.later[:1]
    if after and after[0].opener == "WITH" and after[0].has("FEELS") and not after[0].has("DEGREE_COUNT"):
        return after[0].tokens[-1].term == "FEELS"
    return bool(before) and any(
        token.text.startswith(("wind chill", "heat ind")) for token in before[0].tokens
    )


def judge(claim: Temperature, mention: Mention, scope: Scope) -> Fault | None:
    spans = scope.readings(mention)
    if claim.role not in ("plain", "feels", "passing", "steady", "falling"):
        # An extreme is not held to hours that only a neighbouring clause names.
        stated = scope.stated(mention)
        spans = [span for span in spans if span.whole or span in stated]

    def judged(quantity: Quantity) -> Fault | None:
        tolerance = TOLERANCE[scope.units.temperature_unit] / (2 if quantity.band else 1)
        if any(_holds(claim.role, quantity, span, scope, tolerance) for span in spans):
            return None
        return _truth(claim.role, spans[0], scope)

    return judge_in(scope.units.temperature_unit, mention, claim.quantity, judged)


def _holds(role: str, quantity: Quantity, span: Span, scope: Scope, tolerance: float) -> bool:
    if role == "feels":
        return _feels(quantity, span, tolerance)
    values = _temperatures(span, scope)
    if role in ("high", "low"):
        return matches_any(quantity, _extremes(role, span, scope), tolerance) and _is_narrow(quantity, scope)
    if not values:
        return False
    least, most = min(values), max(values)
    if role == "steady":
        return matches(quantity, least, tolerance) and matches(quantity, most, tolerance)
    if quantity.low < quantity.high and not quantity.band and not _is_narrow(quantity, scope):
        return _spans_the_range(quantity, span, scope, tolerance)
    if (
        role == "passing"
        or quantity.bound in ("UNDER", "OVER")
        or not (span.whole or _turns(role, span, scope))
    ):
        return overlaps(quantity, least, most, tolerance)
    highs, lows = [each.high for each in span.periods], [each.low for each in span.periods]
    hourly = [hour.temperature for hour in span.hours] or values
    usual: list[float | None] = [*highs, *lows, median(hourly)]
    usual += [max(hourly)] * any(high is not None for high in highs) + [min(hourly)] * (lows != [None])
    if scope.facts.outlook:
        usual += hourly
    accepted: dict[str, list[float | None]] = {
        "peak": [*highs, most],
        "trough": [*lows, least],
        "rising": [*highs, most, hourly[-1]],
        "falling": [*lows, hourly[-1], min(hourly[hourly.index(max(hourly)) :])],
        "reaching": [*highs, *lows, most if lows == [None] else least],
    }
    return matches_any(quantity, accepted.get(role, usual), tolerance)


def _turns(role: str, span: Span, scope: Scope) -> bool:
    """Whether a rise or fall over several hours runs to the period's very extreme."""
    if role in ("peak", "trough"):
        return True
    if role not in ("rising", "falling") or span.end - span.start <= 3 or len(span.periods) != 1:
        return False
    period = span.periods[0]
    extreme = period.high if role == "rising" else period.low
    return (
        extreme is not None
        and not scope.facts.outlook
        and span.end >= scope.interval(period)[1]
        and (span.end - span.start <= 6 and extreme in _temperatures(span, scope))
    )


def _is_narrow(quantity: Quantity, scope: Scope) -> bool:
    """Whether a range names one value loosely, and not the two ends of a period."""
    return quantity.band or quantity.high - quantity.low <= 3 * TOLERANCE[scope.units.temperature_unit]


def _spans_the_range(quantity: Quantity, span: Span, scope: Scope, tolerance: float) -> bool:
    values = _temperatures(span, scope)
    around = [value for period in span.periods for value in _temperatures(scope.span_of(period), scope)]
    if scope.field == "day" and span.whole:
        around += [scope.facts.night.low] if scope.facts.night and scope.facts.night.low is not None else []
    around = around or values
    if quantity.low < min(around) - tolerance or quantity.high > max(around) + tolerance:
        return False
    if not span.whole:
        return overlaps(quantity, min(values), max(values), tolerance)
    hourly = [hour.temperature for hour in span.hours] or values
    if span.periods[0].high is None:
        return quantity.low <= min(hourly) + tolerance
    return quantity.high >= min(max(hourly), span.periods[0].high) - tolerance


def _temperatures(span: Span, scope: Scope) -> list[int]:
    """The hours, and each high or low that falls among them."""
    values = [hour.temperature for hour in span.hours]
    return values + [
        value
        for period in span.periods
        for role, value in (("high", period.high), ("low", period.low))
        if value is not None and _falls_in(role, period, span, scope)
    ]


def _falls_in(role: str, period: PeriodFacts, span: Span, scope: Scope) -> bool:
    if not span.by_the_hour:
        return True
    inside = [hour.temperature for hour in span.hours if period.start <= hour.start < period.end]
    every = [hour.temperature for hour in scope.facts.hours_in(period)]
    if not inside or not every:
        return False
    return max(inside) >= max(every) - 1 if role == "high" else min(inside) <= min(every) + 1


def _extremes(role: str, span: Span, scope: Scope) -> list[int | None]:
    """The values that `high` or `low` can name over the span."""
    if not span.periods:
        return []
    owners = [period for period in span.periods if getattr(period, role) is not None]
    if span.whole or not span.hours:
        # "After a high of 71" at night, and "a low of 50" by day, speak of the date's other half.
        other = scope.facts.day if role == "high" else scope.facts.night
        owners = owners or (
            [other] if other and span.periods[0] in scope.facts.written_periods.values() else []
        )
        hours = [hour.temperature for hour in span.hours if role == "high" and not owners]
        return [*(getattr(period, role) for period in owners), max(hours, default=None)]
    if role == "high" and span.label == "now":
        return []
    hourly = [hour.temperature for hour in span.hours]
    found = [getattr(period, role) for period in owners if _falls_in(role, period, span, scope)]
    if role == "low" and not owners and scope.facts.overnight:
        found.append(scope.facts.overnight.low)
    return (
        found
        if owners and span.end - span.start > 3 and found
        else [*found, (max if role == "high" else min)(hourly)]
    )


def _feels_like(span: Span) -> list[int]:
    if span.by_the_hour:
        return [hour.feels_like for hour in span.hours if hour.feels_like is not None]
    ends = (value for each in span.periods for value in (each.feels_like_min, each.feels_like_max))
    return [value for value in ends if value is not None]


def _feels(quantity: Quantity, span: Span, tolerance: float) -> bool:
    if not (values := _feels_like(span)):
        return False
    if span.whole and quantity.bound in _BY_BOUND:
        return matches(quantity, max(values) if quantity.bound == "UP_TO" else min(values), tolerance)
    return overlaps(quantity, min(values), max(values), tolerance)


def _truth(role: str, span: Span, scope: Scope) -> Fault:
    degrees = scope.units.temperature_text
    if role == "feels":
        if not (values := _feels_like(span)):
            return unsupported("feels-like temperature", span)
        return Fault("temperature", f"it feels like {spread(values, degrees)} for {span.label}")
    told = [
        f"the {name} for {scope.span_of(period).label} is {degrees(value)}"
        for period in (span.periods if span.by_the_hour else _with_other_half(role, span, scope))
        for name, value in (("high", period.high), ("low", period.low))
        if value is not None
    ]
    if span.by_the_hour or (role in ("steady", "passing") and span.hours):
        told.insert(0, f"it is {spread((hour.temperature for hour in span.hours), degrees)} for {span.label}")
    return Fault("temperature", " and ".join(told)) if told else unsupported("temperature", span)


def _with_other_half(role: str, span: Span, scope: Scope) -> list[PeriodFacts]:
    other = {"high": scope.facts.day, "low": scope.facts.night}.get(role)
    lacks = other and span.periods and all(getattr(each, role) is None for each in span.periods)
    return [*span.periods, other] if other and lacks else list(span.periods)


KIND = kind(["DEGREE_COUNT"], read, judge)
