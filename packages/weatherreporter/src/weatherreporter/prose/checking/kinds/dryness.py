"""That it stays dry, or that some type of precipitation stays away."""

from typing import NamedTuple

from weatherreporter.prose.checking import wetness
from weatherreporter.prose.checking.kind import Fault, kind
from weatherreporter.prose.checking.kinds.precipitation import stance
from weatherreporter.prose.checking.kinds.timing import TOLERANCE
from weatherreporter.prose.checking.language.sentences import Mention
from weatherreporter.prose.checking.language.vocabulary import PRECIPITATION
from weatherreporter.prose.checking.scope import Scope, Span

TOO_WET = 50
"""Percent. From here a flat "dry" is wrong; "mostly dry" holds until precipitation is likely."""


class Dry(NamedTuple):
    term: str
    hedged: bool
    in_part: bool
    """The sentence allows for wet hours too."""


def read(mention: Mention) -> Dry | None:
    term, clause = mention.token.term, mention.clause
    hedged = clause.has("MOSTLY", "MAINLY", "LIKELY", "MAYBE")
    if term == "DRY":
        if mention.preceding(("NO", "NOT"), 3).term or clause.has("GROUND", "HUMIDITY"):
            return None
        if _is_advice(mention):
            return None
        term = "WET"
    elif term == "UMBRELLA":
        if (
            not mention.is_denied
            or clause.has("forget", "without")
            or mention.preceding(("NO",)).text == "without"
        ):
            return None
        term = "WET"
    elif (said := stance(mention)) in ("denied", "doubted"):
        hedged = hedged or said == "doubted"
    else:
        return None
    sentence = clause.sentence
    admits = any(
        token.term in PRECIPITATION and stance(Mention(each, position)) == "falls"
        for each in sentence.clauses
        if each is not clause
        for position, token in enumerate(each.tokens)
    )
    in_part = clause.has("SOME", "DELAYED") or (term == "WET" and admits) or sentence.tells_of_change
    when = mention.when
    if clause.has("ALL") or (
        when and (when.whole or when.relation in ("before", "until", "after", "between"))
    ):
        in_part = clause.has("SOME")
    return Dry(term, hedged, in_part)


def _is_advice(mention: Mention) -> bool:
    """As in `take a coat to stay dry`, but not `expected to stay dry`."""
    to_stay = mention.preceding(("STAY",), 1).text in ("stay", "keep") and mention.beside(-2) == "to"
    return to_stay and mention.beside(-3) not in ("expected", "set", "looks", "LIKELY", "going", "forecast")


def judge(claim: Dry, mention: Mention, scope: Scope) -> Fault | None:
    spans = [*scope.stated(mention), *scope.nearby(mention)]
    when = mention.when
    if when and when.first.day and not when.first.part and not when.whole:
        # A day's name alone may leave out its night.
        spans += [scope.span_of(span.periods[0]) for span in spans if span.periods]
    if any(_is_dry(claim, span, scope) for span in spans):
        return None
    return Fault("dry", wetness.outlook(scope, spans[0]))


def _is_dry(claim: Dry, span: Span, scope: Scope) -> bool:
    if wetness.is_unknown(span) and not any(
        hour.precip_chance is not None for hour in span.hours[:1] if not span.whole
    ):
        return False
    if not wetness.may_fall(scope, span, claim.term):
        return True
    limit = wetness.LIKELY if claim.hedged else TOO_WET
    hours = span.hours
    if not span.whole:
        # The hours at an edge that the prose itself chose are within the tolerance for timing.
        edge = min(TOLERANCE, (span.end - span.start - 1) / 2)
        start = span.start + edge * (span.start > scope.home.start)
        end = span.end - edge * (span.end < scope.home.end)
        hours = scope.span(start, end).hours
    typed = any(wetness.names(hour, claim.term) for hour in scope.facts.hours) and claim.term != "WET"
    wet = [
        wetness.is_wet(scope, hour)
        and (hour.precip_chance or 100) >= limit
        and (not typed or wetness.names(hour, claim.term))
        for hour in hours
    ]
    if not wet:
        chance = wetness.peak_chance(span)
        return claim.in_part or not span.whole or (chance is not None and chance < limit)
    if claim.in_part:
        return not all(wet)
    return not any(wet) and (not span.whole or typed or (wetness.peak_chance(span) or 0) < limit)


KIND = kind([*PRECIPITATION, "DRY", "UMBRELLA"], read, judge)
