"""What only the sentences of a half-day forecast say. All but the sky is read only without a grid."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from weatherreporter.sources.forecasts.nws.vocabulary import (
    read_short_forecast,
    sentences_on_weather,
    with_hazards_in_text,
)
from weatherreporter.sources.forecasts.quantities import SPEED
from weatherreporter.weather import FROZEN, PRECIPITATION, Period

_GUST = re.compile(r"\bgusts as high as (\d{1,3}) (mph|km/h)")
_CHANCE = re.compile(r"\bChance of precipitation is (100|\d\d)%")
_CLAUSE_END = re.compile(", | (?=then )")
_HOUR = r"(noon|midnight|\d{1,2}[ap]m)"
_STARTS = re.compile(rf"\b(?:after|between) {_HOUR}")
_ENDS = re.compile(rf"\b(?:before|between \w+ and) {_HOUR}")
_TEMPERATURE = re.compile(
    r"\b(?:near|around|as (?:low|high) as) -?\d+(?=[.,](?!\d)| in the | overnight| by )"
)


class _WetSpan(NamedTuple):
    start: datetime
    end: datetime
    is_frozen: bool


def with_sentences_read(period: Period, zone: tzinfo) -> Period:
    """*period* with the hazards, gust, chance, sky and wet hours of its text."""
    period = with_hazards_in_text(period)
    gusts = (SPEED.read(int(speed), unit) for speed, unit in _GUST.findall(period.text or ""))
    chance = _CHANCE.search(period.text or "")
    spans = list(_wet_spans(period, zone))
    return replace(
        period,
        gust_kmh=period.gust_kmh or max(filter(None, gusts), default=None),
        precip_chance=float(chance[1]) if chance and period.precip_chance is None else period.precip_chance,
        sky_cover=stated_sky(period),
        wet_from=min((each.start for each in spans), default=None),
        wet_until=max((each.end for each in spans), default=None),
        frozen_from=min((each.start for each in spans if each.is_frozen), default=None),
    )


def stated_sky(period: Period) -> float | None:
    """The cover of its short forecast, or else of its text, which has one even where something falls."""
    if period.sky_cover:
        return period.sky_cover
    skies = (read_short_forecast(each.partition(",")[0]).sky_cover for each in sentences_on_weather(period))
    return next(filter(None, skies), None)


def with_degrees(text: str, unit: object) -> str:
    """*text* with a unit after each temperature, since the page that quotes it may use the other."""
    scale = "C" if unit == "C" or "km/h" in text else "F"
    return _TEMPERATURE.sub(rf"\g<0>°{scale}", text)


def _wet_spans(period: Period, zone: tzinfo) -> Iterator[_WetSpan]:
    """The hours of each clause in which something falls. One with no time, or `mainly`, sets no limit."""

    def moment(found: re.Match[str] | None, otherwise: datetime) -> datetime:
        hours = (period.start + timedelta(hours=n) for n in range(1, 14))
        named = (at for at in hours if found and at < period.end and _clock(at.astimezone(zone)) == found[1])
        return next(named, otherwise)

    for sentence in sentences_on_weather(period):
        end = period.end
        for clause in _CLAUSE_END.split(sentence):
            if falling := read_short_forecast(clause).conditions & PRECIPITATION:
                limits = clause.partition("mainly")[0]
                follows = clause.startswith("then ") and end < period.end
                start = moment(_STARTS.search(limits), end if follows else period.start)
                end = moment(_ENDS.search(limits), period.end)
                times = (start, end) if start < end else (period.start, period.end)
                yield _WetSpan(*times, is_frozen=bool(falling & FROZEN))


def _clock(moment: datetime) -> str:
    names = {0: "midnight", 12: "noon"}
    return names.get(moment.hour) or f"{moment.hour % 12}{'am' if moment.hour < 12 else 'pm'}"
