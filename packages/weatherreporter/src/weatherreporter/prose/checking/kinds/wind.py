"""The wind's speed, gusts, direction and strength."""

from statistics import fmean
from typing import NamedTuple

from weatherreporter.prose.checking.kind import Fault, kind, unsupported
from weatherreporter.prose.checking.language.quantities import Quantity
from weatherreporter.prose.checking.language.sentences import Mention
from weatherreporter.prose.checking.measuring import judge_in, matches, matches_any, overlaps, spread
from weatherreporter.prose.checking.scope import Scope, Span
from weatherreporter.wording import COMPASS

TOLERANCE = {"mph": 3, "km/h": 5}
GUST_TOLERANCE = {"mph": 5, "km/h": 8}
# In km/h: "light" is wrong if it never drops under 15 mph, "windy" if it stays under 10 with gusts under 20.
_NEVER_LIGHT, _NEVER_WINDY, _NEVER_GUSTY = 24, 16, 32
_POINTS = list(COMPASS)
_BEARINGS = {
    name + ending: index for index, name in enumerate(COMPASS.values()) for ending in ("", "erly")
} | {point.lower(): index for index, point in enumerate(_POINTS) if len(point) == 2}


class Speed(NamedTuple):
    quantity: Quantity
    roles: tuple[str, ...]
    """`wind`, `gust`, or both where the words leave it open."""
    passing: bool
    """It is one point on a rise or a fall."""


def read_speed(mention: Mention) -> Speed:
    quantity: Quantity = mention.token.value
    clause = mention.clause
    noun = mention.preceding(("WIND", "GUST")).term
    ahead = mention.following(("WIND", "GUST", "SPEED"), 2).term
    if ahead in ("WIND", "GUST") and (not noun or mention.following(("SPEED",)).term == ""):
        noun = ahead
    for each in clause.earlier:
        noun = noun or next((t.term for t in reversed(each.tokens) if t.term in ("WIND", "GUST")), "")
    roles: tuple[str, ...] = ("gust",) if noun == "GUST" else ("wind",)
    gusty = any(token.text == "gusty" for token in clause.tokens) or clause.has("SOME", "occasionally")
    if noun != "GUST" and (gusty or (not noun and quantity.bound == "UP_TO")):
        roles = ("wind", "gust")
    passing = clause.has("EASE", "FALL", "FIRST", "LATER", "START") or (
        quantity.path and quantity.low == quantity.high
    )
    moves_on = any(
        each.has("INCREASE", "EASE", "RISE", "FALL") and each.has("SPEED") for each in clause.later
    )
    moves_on = moves_on or bool(mention.following(("INCREASE", "EASE"), 3).term)
    return Speed(quantity, roles, passing or moves_on)


def judge_speed(claim: Speed, mention: Mention, scope: Scope) -> Fault | None:
    spans, unit = scope.readings(mention), scope.units.speed_unit

    def judged(quantity: Quantity) -> Fault | None:
        for role in claim.roles:
            tolerance = (GUST_TOLERANCE if role == "gust" else TOLERANCE)[unit]
            if any(_holds(quantity, role, claim.passing, span, tolerance) for span in spans):
                return None
        return _truth(claim.roles[0], spans[0], scope)

    return judge_in(unit, mention, claim.quantity, judged)


def _speeds(role: str, span: Span) -> list[int]:
    speeds = [getattr(hour, role) for hour in span.hours]
    if not span.by_the_hour or all(speed is None for speed in speeds):
        for period in span.periods:
            speeds += [period.gust_max] if role == "gust" else [period.wind_min, period.wind_max]
    return [speed for speed in speeds if speed is not None]


def _holds(quantity: Quantity, role: str, passing: bool, span: Span, tolerance: float) -> bool:
    if not (speeds := _speeds(role, span)):
        return False
    least, most = min(speeds), max(speeds)
    if quantity.bound in ("UNDER", "OVER") and not passing:
        return matches(quantity, most, tolerance)
    if quantity.high > most + tolerance + (quantity.high - quantity.low) / 2 * quantity.band:
        return False
    if passing or not span.whole:
        return overlaps(quantity, least, most, tolerance)
    if role == "gust" or quantity.bound == "UP_TO":
        return matches(quantity, most, tolerance)
    if quantity.low < quantity.high:
        return matches(quantity, most, tolerance) or matches(quantity, fmean(speeds), 0)
    return matches_any(quantity, (most, fmean(speeds)), tolerance)


def _truth(role: str, span: Span, scope: Scope) -> Fault:
    write, winds, gusts = scope.units.speed_text, _speeds("wind", span), _speeds("gust", span)
    if not (gusts if role == "gust" else winds):
        return unsupported("gusts" if role == "gust" else "wind speed", span)
    told = [f"the wind is {spread(winds, write)}"] if winds else []
    told += [f"gusts reach {write(max(gusts))}"] if gusts else []
    return Fault("wind", f"{' and '.join(told)} for {span.label}")


def read_direction(mention: Mention) -> int | None:
    """The compass point, as eighths of a turn, in `north wind` or `wind from the north`."""
    term, before, after = mention.token.term, mention.beside(-1), mention.beside(1)
    if before in _BEARINGS or after in _BEARINGS:
        return None
    named = after in ("WIND", "GUST") or (before == "the" and mention.beside(-2) in ("from", "of"))
    return _BEARINGS[term] if named and mention.clause.has("WIND", "GUST", "CALM", "WINDY") else None


def judge_direction(bearing: int, mention: Mention, scope: Scope) -> Fault | None:
    spans = scope.readings(mention)
    points = [each.wind_direction for span in spans for each in span.hours]
    usual = [each.wind_direction for span in spans for each in span.periods if each.wind_direction]
    turns = [(_POINTS.index(point) - bearing) % 8 for point in (*points, *usual) if point]
    if not usual or any(turn <= 2 or turn >= 6 for turn in turns):
        return None
    return Fault("wind", f"the wind is from the {COMPASS[usual[0]]} for {spans[0].label}")


def read_strength(mention: Mention) -> str | None:
    hedged = mention.is_denied or mention.clause.has("less", "LITTLE", "THUNDER", "STORM", "MAYBE")
    if hedged or (mention.token.text == "calm" and not mention.clause.has("WIND")):
        return None
    return mention.token.term


def judge_strength(term: str, mention: Mention, scope: Scope) -> Fault | None:
    spans, speed = scope.readings(mention), scope.units.speed
    for span in spans:
        winds, gusts = _speeds("wind", span), _speeds("gust", span)
        if not winds or (any("thunder" in period.conditions for period in span.periods) and term == "WINDY"):
            return None
        if term == "CALM" and min(winds) < speed(_NEVER_LIGHT):
            return None
        if term == "WINDY" and (
            max(winds) >= speed(_NEVER_WINDY) or max(gusts, default=0) >= speed(_NEVER_GUSTY)
        ):
            return None
    return _truth("wind", spans[0], scope)


SPEED = kind(["SPEED"], read_speed, judge_speed)
DIRECTION = kind(_BEARINGS, read_direction, judge_direction)
STRENGTH = kind(["CALM", "WINDY"], read_strength, judge_strength)
