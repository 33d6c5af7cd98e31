"""The chance of precipitation."""

from weatherreporter.prose.checking import wetness
from weatherreporter.prose.checking.kind import Fault, kind, unsupported
from weatherreporter.prose.checking.kinds.figures import other_share
from weatherreporter.prose.checking.language.quantities import Quantity
from weatherreporter.prose.checking.language.sentences import Mention
from weatherreporter.prose.checking.measuring import matches, matches_any, overlaps
from weatherreporter.prose.checking.scope import Scope, Span

TOLERANCE = 5


def read(mention: Mention) -> tuple[Quantity, bool] | None:
    """The percentage, and whether it is only one point on a rise or a fall."""
    if other_share(mention):
        return None
    quantity: Quantity = mention.token.value
    clause = mention.clause
    passing = clause.has("FALL", "EASE", "END", "FIRST", "LATER") or (
        quantity.path and quantity.low == quantity.high
    )
    passing = passing or (clause.has("START") and not clause.has("SNOW", "RAIN", "SHOWERS", "THUNDER"))
    return quantity, passing


def judge(claim: tuple[Quantity, bool], mention: Mention, scope: Scope) -> Fault | None:
    spans = scope.readings(mention)
    if any(_holds(*claim, span, scope, mention) for span in spans):
        return None
    told = [
        f"{chance}% for {span.label}"
        for span in (scope.with_parts(spans[:1])[1:] or spans[:1])
        if (chance := wetness.peak_chance(span)) is not None
    ]
    if not told:
        return unsupported("chance of precipitation", spans[0])
    return Fault("chance", f"the chance of precipitation is {' and '.join(told)}")


def _holds(quantity: Quantity, passing: bool, span: Span, scope: Scope, mention: Mention) -> bool:
    if (peak := wetness.peak_chance(span)) is None:
        return False
    hourly = [hour.precip_chance for hour in span.hours if hour.precip_chance is not None] or [peak]
    if passing or (span.by_the_hour and span.end - span.start <= 3):
        return overlaps(quantity, min(hourly), max(hourly), TOLERANCE)
    if quantity.low < quantity.high:
        quantity = quantity._replace(low=max(quantity.low, quantity.high - 10))
    if matches(quantity, peak, TOLERANCE):
        return True
    # A spell has a chance of its own, however loosely its time is given.
    spells = [
        spell.chance
        for spell in wetness.spells(span)
        if scope.position(spell.start) < span.end and span.start < scope.position(spell.end)
    ]
    several = sum(token.term == "SHARE" for token in mention.clause.sentence.tokens) > 1
    return (not span.whole or several) and (
        matches_any(quantity, spells, TOLERANCE) or (several and matches_any(quantity, hourly, TOLERANCE))
    )


KIND = kind(["SHARE"], read, judge)
