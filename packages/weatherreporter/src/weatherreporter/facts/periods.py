"""Summing up a day, a night or the next hours. The hours decide; the forecasters fill in the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import takewhile
from typing import Any

from weatherreporter.facts.amounts import touching
from weatherreporter.facts.extremes import HighOrLow, find_dawn_chill, find_high, find_low
from weatherreporter.facts.falling import HAZARDOUS, falling_in, find_falling, merged, settled_type
from weatherreporter.facts.measures import (
    all_known,
    compass_point,
    in_order,
    known,
    maybe,
    prevailing_direction,
    threats_in_order,
)
from weatherreporter.facts.period import PeriodFacts
from weatherreporter.facts.scales import NOTICEABLE_RAIN_MM, SkyCover
from weatherreporter.facts.spans import HOUR, Span
from weatherreporter.facts.spells import (
    find_changeover,
    find_leftover,
    is_passing,
    late_start,
    stated_changeover,
    untimed_spell,
)
from weatherreporter.facts.timeline import Timeline
from weatherreporter.facts.values import HourFacts, Leftover, Role, Spell
from weatherreporter.weather import PRECIPITATION, Amount, Period
from weatherreporter.weather.units import half_up

OUTLOOK_HOURS = 12
_SKY_LEEWAY = (0, 1, -1, 2, -2, 3, -3)


def sum_up(timeline: Timeline, role: Role, day: date) -> PeriodFacts | None:
    """The period, but for its standouts and timed spells; None where it has passed or is not covered."""
    whole = whole_span(timeline, role, day)
    span = timeline.remaining(whole)
    return _sum_up(timeline, role, day, span, partly_over=span != whole) if span else None


def last_evening(timeline: Timeline, day: date) -> PeriodFacts | None:
    """What there is of a night in which the forecast ends, if it has storms or ice. Its low is unknown."""
    night = timeline.night(day)
    hours = list(takewhile(lambda hour: hour.start < night.end, timeline.hours_from(night.start)))
    if night.start < timeline.begins or not any(
        each.condition in HAZARDOUS for hour in hours for each in hour.falling
    ):
        return None
    period = _sum_up(timeline, "night", day, Span(night.start, night.start + len(hours) * HOUR))
    return period and replace(period, low=None, low_at=None)


def _sum_up(
    timeline: Timeline, role: Role, day: date, span: Span, *, partly_over: bool = False
) -> PeriodFacts | None:
    hours = timeline.covering_hours(span)
    stated = None if role == "outlook" else timeline.period(span, is_day=role == "day")
    if not (hours or stated):
        return None
    words = _still_true(stated, span) if stated and hours else stated
    high = find_high(timeline, role, span, stated) if role in ("day", "outlook") else HighOrLow()
    low = find_low(timeline, role, span, stated) if role != "day" else HighOrLow()
    local = Span(timeline.local(span.start), timeline.local(span.end))
    weather = weather_of(hours, words)
    named = _hazards_within(timeline, span) if role == "outlook" else words
    spells = _untimed_spells(timeline, local, named, weather, has_hours=bool(hours)) if named else ()
    frozen_from = timeline.local(words.frozen_from) if words and words.frozen_from and not hours else None
    feels_like, units, forecast = known(hour.feels_like for hour in hours), timeline.units, timeline.forecast
    return PeriodFacts(
        role=role,
        date=day,
        partly_over=partly_over,
        units=units.name,
        start=local.start,
        end=local.end,
        high=high.degrees,
        high_at=high.odd_hour,
        low=low.degrees,
        low_at=low.odd_hour,
        feels_like_min=min(feels_like, default=None),
        feels_like_max=max(feels_like, default=None),
        feels_like_at_dawn=find_dawn_chill(timeline, span, feels_like)
        if role not in ("day", "outlook")
        else None,
        spells=spells,
        daylight=is_daylit(role, [hour.daylight for hour in hours] or _light(timeline, span, day)),
        forecasters_text=stated.text if stated else None,
        hours=hours,
        **{} if role == "outlook" else _edges(local, hours, spells, frozen_from),
        is_passing=not spells and is_passing(hours),
        **_with_untimed(weather, spells[0]) if spells else weather,
        **_amount("precip", timeline, forecast.precipitation, span, units.rain),
        **_amount("snow", timeline, forecast.snowfall, span, units.snow),
        **_amount("ice", timeline, forecast.ice, span, units.rain),
        **_wind(timeline, span, hours, words),
    )


def whole_span(timeline: Timeline, role: Role, day: date) -> Span:
    """All of the period's time, including any that has passed."""
    if role == "outlook":
        return timeline.next_hours(OUTLOOK_HOURS)
    return timeline.day(day) if role == "day" else timeline.night(day)


def is_daylit(role: Role, light: Sequence[bool]) -> bool:
    """Whether a sky takes the day's words: where most hours are *light*, or by night if all of them are."""
    return 2 * sum(light) > len(light) if role in ("day", "outlook") else bool(light) and all(light)


def weather_of(hours: Sequence[HourFacts], words: Period | None = None) -> dict[str, Any]:
    """The fields of `Weather` but `daylight`, for some hours and the forecasters' *words* about them."""
    chances, covers = all_known(hour.precip_chance for hour in hours), known(hour.sky_cover for hour in hours)
    conditions = {
        each for hour in hours for each in hour.conditions if hour.falling or each not in PRECIPITATION
    }
    threats = {each for hour in hours for each in hour.threats}
    patchy = {each for hour in hours for each in hour.patchy}
    if patchy:
        patchy -= {each for hour in hours for each in hour.conditions if each not in hour.patchy}
    cover = words.sky_cover if words else None
    # A source may name no sky in the hours in which something falls, which are the cloudiest.
    if len(covers) > len(hours) / 2 and (cover is None or len(covers) == len(hours)):
        cover = _in_stated_band(half_up(sum(covers) / len(covers)), cover)
    return {
        "precip_chance": max(chances, default=maybe(half_up, words.precip_chance) if words else None),
        "conditions": in_order(conditions | (words.conditions - PRECIPITATION) if words else conditions),
        "patchy": in_order(patchy | (words.detail.patchy - conditions) if words else patchy),
        "falling": falling_in(hours),
        "threats": threats_in_order(threats | words.detail.threats if words else threats),
        "has_unknown": any(hour.has_unknown for hour in hours) or bool(words and words.detail.has_unknown),
        "sky_cover": maybe(half_up, cover),
    }


def _in_stated_band(mean: int, stated: float | None) -> int:
    """The forecasters' word for the sky stands against a *mean* that is only just in the next band."""
    near = (mean + step for step in _SKY_LEEWAY)
    return next((each for each in near if stated and SkyCover.of(each) == SkyCover.of(stated)), mean)


def _edges(
    span: Span, hours: Sequence[HourFacts], stated: Sequence[Spell], frozen_from: datetime | None
) -> dict[str, Any]:
    """What falls only early or only late. The forecasters' *stated* spell has times only without hours."""
    if not stated:
        return {
            "leftover": find_leftover(hours),
            "wet_from": late_start(hours),
            "changeover": find_changeover(hours),
        }
    (spell,) = stated
    if spell.start > span.start:
        return {"wet_from": spell.start}
    if spell.end < span.end:
        return {"leftover": Leftover(falling=merged(spell.falling), until=spell.end)}
    return {"changeover": stated_changeover(spell, frozen_from)}


def _still_true(stated: Period, span: Span) -> Period | None:
    """What the forecasters say of a period may describe a part that has passed.

    While most of it is left, the gusts and hazards that only their sentences tell of still stand.
    """
    if stated.start >= span.start:
        return stated
    if 2 * span.overlap(stated) < stated.end - stated.start:
        return None
    hazards = stated.conditions & HAZARDOUS if stated.text else frozenset()
    return replace(
        stated, conditions=hazards, detail=replace(stated.detail, threats=frozenset(), has_unknown=False)
    )


def _hazards_within(timeline: Timeline, span: Span) -> Period | None:
    """The hazards that only the forecasters' sentences tell of, for the period that ends within *span*."""
    stated = next((each for each in timeline.forecast.periods if span.start < each.end <= span.end), None)
    words = _still_true(stated, span) if stated and stated.text else None
    hazards = words.conditions & HAZARDOUS if words else frozenset()
    return replace(words, conditions=hazards) if words and hazards else None


def _untimed_spells(
    timeline: Timeline, span: Span, words: Period, weather: dict[str, Any], *, has_hours: bool
) -> tuple[Spell, ...]:
    """What the forecasters name and the hours do not: anything where those are dry, and any hazard."""
    timed, chance = {each.condition for each in weather["falling"]}, weather["precip_chance"]
    if timed and words.conditions & HAZARDOUS <= timed:
        return ()
    blocks = () if has_hours else touching(timeline.forecast.precipitation, span)
    accumulates = sum(block.mm for block in blocks) >= NOTICEABLE_RAIN_MM
    named = find_falling(
        words.conditions, words.detail, chance, settled_type(words.temp_c), accumulates=accumulates
    )
    untimed = [each for each in named if not timed or each.condition in HAZARDOUS - timed]
    if not untimed:
        return ()
    wet = span
    if not has_hours and words.wet_from and words.wet_until and words.wet_until > span.start:
        wet = Span(
            timeline.local(max(words.wet_from, span.start)), timeline.local(min(words.wet_until, span.end))
        )
    spell = untimed_spell(wet if wet.start < wet.end else span, untimed, None if timed else chance)
    return (replace(spell, timed=(spell.start, spell.end) != (span.start, span.end)),)


def _with_untimed(weather: dict[str, Any], spell: Spell) -> dict[str, Any]:
    return weather | {
        "falling": merged((*weather["falling"], *spell.falling)),
        "conditions": in_order((*weather["conditions"], *spell.conditions)),
    }


def _amount(
    name: str, timeline: Timeline, amounts: Sequence[Amount], span: Span, convert: Callable[[float], float]
) -> dict[str, Any]:
    if not (total := timeline.total(amounts, span)):
        return {}
    return {f"{name}_amount": convert(total.prorated_mm), f"{name}_amount_ceiling": convert(total.ceiling_mm)}


def _wind(
    timeline: Timeline, span: Span, hours: Sequence[HourFacts], stated: Period | None
) -> dict[str, Any]:
    speed = timeline.units.speed
    # Sources leave out the gusts of hours that have none, so the known ones stand.
    winds, gusts = all_known(hour.wind for hour in hours), known(hour.gust for hour in hours)
    bearing = prevailing_direction(timeline.forecast.hours[timeline.source_hours(span)]) if hours else None
    if stated:
        winds = winds or list(map(speed, known((stated.wind_min_kmh, stated.wind_max_kmh))))
        gusts = gusts or list(map(speed, known([stated.gust_kmh])))
        bearing = bearing if hours else stated.wind_from_deg
    return {
        "wind_min": min(winds, default=None),
        "wind_max": max(winds, default=None),
        "gust_max": max(gusts, default=None),
        "wind_direction": maybe(compass_point, bearing),
    }


def _light(timeline: Timeline, span: Span, day: date) -> list[bool]:
    sun = timeline.solar_day(day)
    return [sun.is_light(span.start + (n + 0.5) * HOUR) for n in range((span.end - span.start) // HOUR)]
