"""Whether a word for precipitation forecasts it, denies it, or only names it."""

from typing import Literal

from weatherreporter.facts.spells import ISOLATED
from weatherreporter.prose.checking.language.sentences import Mention
from weatherreporter.prose.checking.language.vocabulary import PRECIPITATION

Stance = Literal["falls", "denied", "doubted", "aside"]
"""`doubted` is "unlikely" or "little"; an `aside` makes no forecast either way."""


def stance(mention: Mention) -> Stance:
    if mention.token.term == "UMBRELLA":
        return _of_an_umbrella(mention)
    clause = mention.clause
    if _only_names_it(mention):
        return "aside"
    share = mention.preceding(("SHARE",), 5).value or mention.following(("SHARE",), 6).value
    if share and share.low < ISOLATED + (share.bound == "UNDER"):
        return "aside"
    if mention.token.term == "RAIN" and mention.beside(1) == "ACCUMULATION":
        # "Rainfall amounts under a tenth of an inch" may be none at all; the amount is judged apart.
        return "aside"
    denied = mention.is_denied or clause.has("DELAYED")
    if mention.is_negated and not denied:
        return "aside"
    doubted = _is_doubted(mention)
    if not (denied or doubted):
        return "falls"
    # "No heavy rain", "no more showers" and "little snow accumulation" leave the rest open.
    if clause.has("HEAVY", "ACCUMULATION", "DEPTH", "more", "further") or mention.token.text == "washout":
        return "aside"
    if denied and not clause.has("NOTABLE", "much"):
        return "denied"
    return "aside" if mention.token.term in ("THUNDER", "STORM", "HAIL") else "doubted"


def is_forecast(mention: Mention) -> bool:
    return mention.token.term in PRECIPITATION and stance(mention) == "falls"


def _only_names_it(mention: Mention) -> bool:
    """As in `wet roads`, `snow on the ground`, `storm clouds` and `rain data is unavailable`."""
    clause = mention.clause
    if mention.token.term == "WET" and mention.token.text in ("wet", "soggy") and clause.has("GROUND"):
        return True
    return clause.has("LYING", "UNKNOWN") or mention.beside(1) in ("ALERT", "system", "CLOUDS")


def _is_doubted(mention: Mention) -> bool:
    clause = mention.clause
    low_chance = clause.has("CHANCE") and bool(
        mention.preceding(("LOW",), 4).term or mention.following(("LOW", "SLIGHT"), 5).term
    )
    return (low_chance and not clause.has("SHARE", "DEGREE_COUNT")) or bool(
        mention.preceding(("LITTLE", "UNLIKELY"), 5).term or mention.following(("UNLIKELY", "LITTLE"), 5).term
    )


def _of_an_umbrella(mention: Mention) -> Stance:
    clause = mention.clause
    if clause.sentence.terms & {"shade", "MOSTLY_SUNNY", "beach", "patio"} and not mention.is_denied:
        return "aside"
    if mention.is_denied or clause.has("FORGO"):
        return "denied"
    return "falls" if clause.has("BRING") else "aside"
