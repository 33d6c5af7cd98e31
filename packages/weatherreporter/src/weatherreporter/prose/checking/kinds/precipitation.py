"""Rain, snow, ice and storms: that they are forecast at all, and how surely."""

from typing import NamedTuple

from weatherreporter.facts.spells import ISOLATED
from weatherreporter.prose.checking import wetness
from weatherreporter.prose.checking.kind import Fault, kind
from weatherreporter.prose.checking.language.sentences import Mention
from weatherreporter.prose.checking.language.vocabulary import PRECIPITATION
from weatherreporter.prose.checking.scope import Scope

# Percent. Forecasters say "likely" from 60 and "slight chance" up to 20; these are well clear of both.
_TOO_LOW_FOR_LIKELY = 30
_TOO_HIGH_FOR_SLIGHT = 70


class Precipitation(NamedTuple):
    term: str
    likelihood: str
    """`LIKELY`, `SLIGHT`, or empty."""
    looks_back: bool
    """It may be what fell before the period, as in `after the rain`."""


def stance(mention: Mention) -> str:
    """`falls`, `denied`, `doubted`, or `aside` where the word makes no forecast."""
    clause = mention.clause
    if clause.has("GROUND") or mention.beside(1) in ("ALERT", "system", "clouds", "CLOUDS"):
        return "aside"
    share = mention.preceding(("SHARE",), 5).value or mention.following(("SHARE",), 6).value
    if share and share.low < ISOLATED + (share.bound == "UNDER"):
        return "aside"
    if (
        mention.beside(1) == "ACCUMULATION"
        or mention.preceding(("ACCUMULATION",), 2).term
        or clause.has("DEPTH")
    ):
        return "aside" if mention.is_denied or clause.has("LITTLE", "DEPTH") else "falls"
    if mention.is_denied or clause.has("DELAYED"):
        if clause.has("END", "EASE") and clause.has("NOT"):
            return "falls"
        return "aside" if clause.has("HEAVY", "much", "more") or mention.beside(-1) == "all" else "denied"
    low_chance = clause.has("CHANCE") and (clause.has("LOW") or mention.following(("SLIGHT",), 5).term)
    if (
        mention.preceding(("LITTLE",), 5).term
        or mention.following(("UNLIKELY", "LITTLE"), 5).term
        or low_chance
    ):
        return "aside" if clause.has("HEAVY") or mention.token.term in ("THUNDER", "HAIL") else "doubted"
    return "aside" if clause.has("UNCHECKED", "uncertain", "unclear") else "falls"


def tells_of_precipitation(mention: Mention) -> bool:
    term = mention.token.term
    if term in PRECIPITATION:
        return stance(mention) == "falls"
    return term == "DEPTH" or (term in ("SHARE", "UMBRELLA") and not mention.is_denied)


def read(mention: Mention) -> Precipitation | None:
    if stance(mention) != "falls":
        return None
    clause = mention.clause
    likelihood = ""
    if mention.following(("LIKELY",), 4).term or mention.preceding(("LIKELY",), 2).term:
        likelihood = "" if clause.has("START", "END", "SLIGHT", "SHARE") else "LIKELY"
    elif mention.preceding(("SLIGHT",), 3).term and mention.preceding(("CHANCE",), 2).term:
        likelihood = "SLIGHT" if mention.token.term in ("RAIN", "SHOWERS", "WET", "SNOW") else ""
    looks_back = clause.has("END", "EARLIER", "CLEARING", "CLEAR") or clause.opener == "after"
    looks_back = looks_back or mention.preceding(("WHEN",), 3).text == "after"
    return Precipitation(mention.token.term, likelihood, looks_back)


def judge(claim: Precipitation, mention: Mention, scope: Scope) -> Fault | None:
    spans = scope.readings(mention)
    if claim.looks_back:
        if _before_the_window(scope, mention):
            return None
        spans.append(scope.span(scope.home.start - 12, scope.home.start))
    borne_out = [span for span in spans if wetness.may_fall(scope, span, claim.term)]
    if not borne_out:
        if spans[0].start >= scope.window.start - 12 and not spans[0].periods:
            spans = [scope.home]
            if wetness.may_fall(scope, scope.home, claim.term):
                return None
        return Fault("precipitation", wetness.outlook(scope, spans[0]))
    chances = [chance for span in borne_out if (chance := wetness.peak_chance(span)) is not None]
    overstated = claim.likelihood == "LIKELY" and chances and max(chances) < _TOO_LOW_FOR_LIKELY
    alone = sum(token.term in PRECIPITATION for token in mention.clause.sentence.tokens) == 1
    understated = claim.likelihood == "SLIGHT" and alone and chances and min(chances) >= _TOO_HIGH_FOR_SLIGHT
    if overstated or (understated and not mention.when):
        return Fault("chance", wetness.outlook(scope, borne_out[0]))
    return None


def _before_the_window(scope: Scope, mention: Mention) -> bool:
    """The facts hold nothing of what has already fallen."""
    return mention.clause.has("EARLIER") and scope.home.start == scope.window.start


KIND = kind(PRECIPITATION, read, judge)
