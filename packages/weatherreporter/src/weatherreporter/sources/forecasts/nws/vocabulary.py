"""The words in which NWS names the weather, the sky and the wind's direction."""

import functools
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from weatherreporter.sources.replies import elements, line
from weatherreporter.weather import (
    ICE,
    PRECIPITATION,
    Condition,
    Detail,
    Intensity,
    Period,
    Qualifier,
    Threat,
)

# The grid spells these with underscores, and the short forecasts with spaces and capitals.
_CONDITIONS: dict[str, tuple[Condition, ...]] = {
    "thunderstorms": ("thunder",),
    "thunderstorm": ("thunder",),
    "t-storms": ("thunder",),
    "hail": ("hail",),
    "freezing rain": ("freezing_rain",),
    "freezing drizzle": ("freezing_drizzle",),
    "sleet": ("sleet",),
    "ice pellets": ("sleet",),
    "wintry mix": ("freezing_rain", "sleet", "snow"),
    "snow": ("snow",),
    "snow showers": ("snow_showers",),
    "flurries": ("snow_showers",),
    "rain and snow showers": ("showers", "snow_showers"),
    "rain": ("rain",),
    "rain showers": ("showers",),
    "showers": ("showers",),
    "sprinkles": ("showers",),
    "drizzle": ("drizzle",),
    "blizzard": ("blowing_snow",),
    "blowing snow": ("blowing_snow",),
    "freezing spray": ("freezing_spray",),
    "volcanic ash": ("volcanic_ash",),
    "freezing fog": ("freezing_fog",),
    "ice fog": ("freezing_fog",),
    "fog": ("fog",),
    "mist": ("fog",),
    "smoke": ("smoke",),
    "blowing dust": ("dust",),
    "blowing sand": ("dust",),
    "dust": ("dust",),
    "sand": ("dust",),
    "haze": ("haze",),
    "ice crystals": ("ice_crystals",),
    "frost": ("frost",),
}
_THREATS: dict[str, Threat] = {
    "hurricane": "hurricane",
    "typhoon": "hurricane",
    "tropical storm": "tropical_storm",
    "tornadoes": "tornadoes",
    "damaging wind": "damaging_wind",
    "large hail": "large_hail",
    "flooding": "flooding",
    "water spouts": "waterspouts",
    "waterspouts": "waterspouts",
    "gusty wind": "gusty_wind",
}
_ATTRIBUTES: dict[str, Threat | None] = {
    **_THREATS,
    "heavy rain": "heavy_rain",
    "dry thunderstorms": "dry_lightning",
    "small hail": None,
}
_SLIGHT, _CHANCE, _LIKELY, _CERTAIN = 24.0, 54.0, 74.0, 100.0
# The top of the band of chances that each term of likelihood or coverage stands for.
_CHANCE_UP_TO = {
    **dict.fromkeys(("slight chance", "isolated", "few", "patchy"), _SLIGHT),
    **dict.fromkeys(("chance", "scattered", "areas"), _CHANCE),
    **dict.fromkeys(("likely", "numerous"), _LIKELY),
    **dict.fromkeys(("definite", "widespread", "occasional", "frequent"), _CERTAIN),
    **dict.fromkeys(("periods", "intermittent", "brief"), _CERTAIN),
}
_INTENSITIES: dict[str, Intensity | None] = {
    "very light": "light",
    "light": "light",
    "moderate": None,
    "heavy": "heavy",
    "severe": "heavy",
}
# The middle of the band of cover, in percent, that each term stands for.
_SKY_COVER = {
    "clear": 3,
    "sunny": 12,
    "mostly clear": 15,
    "fair": 15,
    "a few clouds": 15,
    "mostly sunny": 38,
    "partly cloudy": 38,
    "partly sunny": 60,
    "mostly cloudy": 78,
    "cloudy": 94,
    "overcast": 100,
}
# These join the terms, or say what the numbers already do.
_OTHER_WORDS = (
    *("and", "or", "with", "of", "then", "becoming", "very", "dense", "conditions", "possible", "expected"),
    *(
        "hot",
        "cold",
        "breezy",
        "windy",
        "blustery",
        "increasing",
        "decreasing",
        "clouds",
        "gradual",
        "clearing",
    ),
)
_POINTS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW"
BEARINGS = {point: number * 22.5 for number, point in enumerate(_POINTS.split())}

_TERMS = frozenset((*_CONDITIONS, *_THREATS, *_CHANCE_UP_TO, *_INTENSITIES, *_SKY_COVER, *_OTHER_WORDS))
_TERM = re.compile(rf"(?:{'|'.join(sorted(_TERMS, key=len, reverse=True))})\b|[^\W\d]+")
_HAZARDS: frozenset[Condition] = ICE | {"thunder", "hail"}
_ABOUT_AMOUNTS = re.compile("accumulation|amounts")
_HEDGE = re.compile(r"\b(?:possibl[ey]|could|may)\b")


class WeatherTerms(NamedTuple):
    """What NWS says of an hour or a period."""

    conditions: frozenset[Condition]
    detail: Detail
    sky_cover: float | None = None


@functools.lru_cache(maxsize=512)
def read_short_forecast(words: str) -> WeatherTerms:
    """From words such as `Chance Light Snow then Rain Likely`."""
    terms = _TERM.findall(words.lower())
    covers = [_SKY_COVER[term] for term in terms if term in _SKY_COVER]
    threats = [_THREATS[term] for term in terms if term in _THREATS]
    weather = _combined(_qualified(terms), threats, has_unknown=not _TERMS.issuperset(terms))
    return weather._replace(sky_cover=fmean(covers) if covers else None)


def as_categorical(detail: Detail) -> Detail:
    """For words that come without a chance: NWS leaves a type unqualified only from 80%."""
    qualifiers = (replace(each, chance_up_to=each.chance_up_to or _CERTAIN) for each in detail.qualifiers)
    return replace(detail, qualifiers=tuple(qualifiers))


def sentences_on_weather(period: Period) -> list[str]:
    """The sentences of its text in lower case, but for those about amounts."""
    return [each for each in (period.text or "").lower().split(".") if not _ABOUT_AMOUNTS.search(each)]


def with_hazards_in_text(period: Period) -> Period:
    """*period* with the hazards that only its sentences name: a short forecast leaves out the less likely."""
    found = [
        replace(each, chance_up_to=each.chance_up_to or (_CHANCE if _HEDGE.search(sentence) else None))
        for sentence in sentences_on_weather(period)
        for each in _qualified(_TERM.findall(sentence))
        if each.condition in _HAZARDS - period.conditions
    ]
    added = _combined(found, (), has_unknown=False)
    detail = replace(period.detail, qualifiers=period.detail.qualifiers + added.detail.qualifiers)
    return replace(period, conditions=period.conditions | added.conditions, detail=detail)


def read_grid_weather(value: Any) -> WeatherTerms | None:
    """From a value of the grid's `weather` layer; None where it holds nothing."""
    if not (isinstance(value, list) and value):
        return None
    found: list[Qualifier] = []
    threats: list[Threat | None] = []
    has_unknown = False
    for entry in value:
        if not isinstance(entry, dict):
            has_unknown = True
        elif entry.get("weather") is not None:
            name, attributes = _term(entry["weather"]), list(map(_term, elements(entry.get("attributes"))))
            up_to = _CHANCE_UP_TO.get(_term(entry.get("coverage")))
            intensity = _INTENSITIES.get(_term(entry.get("intensity")))
            found += [Qualifier(condition, up_to, intensity) for condition in _CONDITIONS.get(name, ())]
            # An attribute is what some of the storms could bring, however likely the storms are.
            if "small hail" in attributes or "large hail" in attributes:
                found.append(Qualifier("hail", min(up_to or _CHANCE, _CHANCE)))
            threats += [_THREATS.get(name), *map(_ATTRIBUTES.get, attributes)]
            is_named = name in _CONDITIONS or name in _THREATS
            has_unknown |= not (is_named and all(each in _ATTRIBUTES for each in attributes))
    return _combined(found, filter(None, threats), has_unknown=has_unknown)


def _term(value: Any) -> str:
    return (line(value) or "").lower().replace("_", " ")


def _qualified(terms: list[str]) -> Iterator[Qualifier]:
    """A term of likelihood covers the types after it, as far as `then`. `Likely` covers those before it."""
    clause: list[Qualifier] = []
    up_to: float | None = None
    intensity: Intensity | None = None
    for term in terms:
        if term in _CONDITIONS:
            clause += [Qualifier(condition, up_to, intensity) for condition in _CONDITIONS[term]]
            intensity = None
        elif term in _INTENSITIES:
            intensity = _INTENSITIES[term]
        elif term in ("then", "likely"):
            after = _CHANCE_UP_TO.get(term)
            yield from (replace(each, chance_up_to=each.chance_up_to or after) for each in clause)
            clause, up_to = [], None
        elif term in _CHANCE_UP_TO:
            up_to = _CHANCE_UP_TO[term]
    yield from clause


def _combined(found: Iterable[Qualifier], threats: Iterable[Threat], *, has_unknown: bool) -> WeatherTerms:
    """Of a type that is named twice, the likelier mention stands, and of equals the heavier."""
    in_order = sorted(
        found,
        key=lambda each: (
            each.chance_up_to or _CERTAIN,
            each.intensity != "light",
            each.intensity == "heavy",
        ),
    )
    by_type = {each.condition: each for each in in_order}
    qualifiers = tuple(each for name, each in sorted(by_type.items()) if name in PRECIPITATION)
    patchy = (name for name, each in by_type.items() if each.chance_up_to == _SLIGHT)
    detail = Detail(
        qualifiers=qualifiers,
        patchy=frozenset(patchy) - PRECIPITATION,
        threats=frozenset(threats),
        has_unknown=has_unknown,
    )
    return WeatherTerms(frozenset(by_type), detail)
