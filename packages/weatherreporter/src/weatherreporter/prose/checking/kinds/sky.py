"""Sun and cloud."""

from statistics import fmean
from typing import NamedTuple

from weatherreporter.prose.checking.kind import Fault, kind
from weatherreporter.prose.checking.language.sentences import Mention
from weatherreporter.prose.checking.language.vocabulary import PRECIPITATION, SKY
from weatherreporter.prose.checking.scope import Scope, Span
from weatherreporter.wording import sky_term

# The cover, in percent, of each term and its neighbours in the forecasters' table.
_COVER = {"SUNNY": (0, 50), "CLEAR": (0, 50), "MOSTLY_SUNNY": (0, 69), "MOSTLY_CLEAR": (0, 55)}
_COVER |= {"PARTLY": (6, 87), "MOSTLY_CLOUDY": (26, 100), "CLOUDY": (51, 100), "CLEARING": (0, 80)}
_COVER |= {"CLOUDS": (26, 100)}
_GLIMPSE = 20
"""How much more cover "breaks of sun" allows, and how much less "some cloud"."""
_DOMINANT = ("dominate", "dominates", "blanket", "blankets", "STAY", "ALL", "abundant", "plenty")


class Sky(NamedTuple):
    least: int
    most: int
    needs_daylight: bool
    in_part: bool
    """It need hold for only some of the hours."""


def read(mention: Mention) -> Sky | None:
    term, clause = mention.token.term, mention.clause
    if mention.is_denied or mention.preceding(("LITTLE", "less", "hide", "block", "blocking"), 3).term:
        return None
    something_else_clears = clause.has(*PRECIPITATION, "FOG", "SMOKE", "GROUND", "haze", "air")
    if term == "CLEAR" and something_else_clears and mention.beside(1) not in ("skies", "sky"):
        return None
    if mention.token.text in ("sun", "stars") and mention.beside(-1) == "the":
        return None
    if term in ("CLOUDS", "CLEARING") and not (term == "CLOUDS" and clause.has(*_DOMINANT)):
        return None
    least, most = _COVER[term]
    glimpsed = clause.has("SOME", "MAYBE", "SLIGHT", "hazy")
    if glimpsed:
        least, most = least - 2 * _GLIMPSE, most + _GLIMPSE
    others = any(token.term in SKY and _COVER[token.term] != _COVER[term] for token in clause.sentence.tokens)
    verb = term == "CLEAR" and mention.beside(-1) in ("skies", "will", "to", "should", "CLOUDS")
    when = mention.when
    in_part = (
        glimpsed
        or verb
        or ((not when or when.relation == "by") and (others or clause.sentence.tells_of_change))
    )
    in_part = in_part or clause.opener in ("BECOMING", "THEN") or clause.has("INCREASE", "EASE", "START")
    sunny = "sun" in mention.token.text and term != "CLOUDY"
    return Sky(least, most, sunny, in_part and not clause.has("ALL"))


def judge(claim: Sky, mention: Mention, scope: Scope) -> Fault | None:
    spans = scope.readings(mention)
    if claim.needs_daylight and not claim.in_part:
        lit = [span for span in spans if not _is_dark(span, scope)]
        if not lit:
            return Fault("sky", f"it is dark for most of {spans[0].label}; say clear or cloudy")
        spans = lit
    if any(_holds(claim, span, scope) for span in spans):
        return None
    span = spans[0]
    cover = round(fmean(_covers(claim, span, scope)))
    term = sky_term(cover, daylight=not _is_dark(span, scope))
    return Fault("sky", f"the sky is {term} for {span.label} ({cover}% cloud)")


def _is_dark(span: Span, scope: Scope) -> bool:
    if span.whole and all(period.high is None for period in span.periods):
        return scope.facts.sun.polar != "day"
    return (
        bool(span.hours)
        and not any(hour.daylight for hour in span.hours)
        and span.periods[-1:] != [scope.facts.day]
    )


def _covers(claim: Sky, span: Span, scope: Scope) -> list[int]:
    hours = span.hours
    if claim.needs_daylight and (len(span.periods) > 1 or scope.facts.outlook):
        hours = [hour for hour in hours if hour.daylight] or hours
    elif span.whole and not claim.in_part:
        hours = []
    hourly = [hour.sky_cover for hour in hours if hour.sky_cover is not None]
    return hourly or [period.sky_cover for period in span.periods if period.sky_cover is not None]


def _holds(claim: Sky, span: Span, scope: Scope) -> bool:
    if not (covers := _covers(claim, span, scope)):
        return True
    means = [fmean(covers), *(each.sky_cover for each in span.periods if scope.facts.outlook and span.whole)]
    known = [cover for cover in (*means, *covers * claim.in_part) if cover is not None]
    return any(claim.least <= round(cover) <= claim.most for cover in known) or (
        claim.in_part and not span.hours
    )


KIND = kind(SKY, read, judge)
