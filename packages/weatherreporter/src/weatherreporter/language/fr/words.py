"""French grammar, and the words that the prose and the pages share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from weatherreporter.facts import SkyCover
from weatherreporter.weather import FROZEN, Condition, Threat

COLON = "\xa0: "


class Noun(NamedTuple):
    """A noun, with what an adjective needs to agree with it."""

    text: str
    feminine: bool = False
    plural: bool = False


@dataclass(frozen=True, kw_only=True)
class Usage:
    """The words on which France and Canada differ."""

    semicolon: str
    skies: Mapping[SkyCover, tuple[str, str]]
    """By day and by night."""
    clouding: str
    clearing: str
    night_title: str
    high: str
    low: str
    total: str
    frost: str
    freeze: str
    marked_freeze: str
    blowing_snow: str
    wind: str
    wind_article: str
    """Before a direction that begins with a consonant."""
    light_wind: str
    rising: str
    gusts: str


FRANCE = Usage(
    semicolon="\xa0; ",
    skies={
        SkyCover.CLEAR: ("ensoleillé", "ciel clair"),
        SkyCover.MOSTLY_CLEAR: ("ensoleillé", "peu nuageux"),
        SkyCover.PARTLY_CLOUDY: ("belles éclaircies", "passages nuageux"),
        SkyCover.PARTLY_SUNNY: ("nuages et éclaircies", "nuageux"),
        SkyCover.MOSTLY_CLOUDY: ("très nuageux", "très nuageux"),
        SkyCover.CLOUDY: ("ciel couvert", "ciel couvert"),
    },
    clouding="ciel de plus en plus nuageux",
    clearing="ciel de moins en moins nuageux",
    night_title="nuit de {day} à {next}",
    high="maximale",
    low="minimale",
    total="cumul",
    frost="gelée blanche",
    freeze="gelées",
    marked_freeze="gelées marquées",
    blowing_snow="neige soufflée",
    wind="vent",
    wind_article="de",
    light_wind="vent faible",
    rising="se renforçant jusqu'à",
    gusts="rafales jusqu'à",
)
CANADA = Usage(
    semicolon="; ",
    skies={
        SkyCover.CLEAR: ("ensoleillé", "dégagé"),
        SkyCover.MOSTLY_CLEAR: ("généralement ensoleillé", "quelques nuages"),
        SkyCover.PARTLY_CLOUDY: ("alternance de soleil et de nuages", "partiellement nuageux"),
        SkyCover.PARTLY_SUNNY: ("alternance de soleil et de nuages", "partiellement nuageux"),
        SkyCover.MOSTLY_CLOUDY: ("généralement nuageux", "généralement nuageux"),
        SkyCover.CLOUDY: ("nuageux", "nuageux"),
    },
    clouding="ennuagement",
    clearing="dégagement",
    night_title="{day} soir et nuit",
    high="maximum",
    low="minimum",
    total="accumulation",
    frost="gel au sol",
    freeze="gel",
    marked_freeze="gel marqué",
    blowing_snow="poudrerie",
    wind="vents",
    wind_article="du",
    light_wind="vents légers",
    rising="augmentant à",
    gusts="rafales à",
)

_PRECIPITATION = Noun("précipitations", feminine=True, plural=True)
_NOUNS: dict[Condition, Noun] = {
    "thunder": Noun("orages", plural=True),
    "hail": Noun("grêle", feminine=True),
    "freezing_rain": Noun("pluie verglaçante", feminine=True),
    "freezing_drizzle": Noun("bruine verglaçante", feminine=True),
    "sleet": Noun("grésil"),
    "snow": Noun("neige", feminine=True),
    "snow_showers": Noun("averses de neige", feminine=True, plural=True),
    "rain": Noun("pluie", feminine=True),
    "showers": Noun("averses", feminine=True, plural=True),
    "drizzle": Noun("bruine", feminine=True),
    "freezing_spray": Noun("embruns verglaçants", plural=True),
    "volcanic_ash": Noun("cendres volcaniques", feminine=True, plural=True),
    "freezing_fog": Noun("brouillard givrant"),
    "fog": Noun("brouillard"),
    "smoke": Noun("fumée", feminine=True),
    "dust": Noun("poussière", feminine=True),
    "haze": Noun("brume sèche", feminine=True),
    "ice_crystals": Noun("cristaux de glace", plural=True),
    "frost": Noun("givre"),
}
_THREATS: dict[Threat, str] = {
    "hurricane": "conditions d'ouragan",
    "tropical_storm": "conditions de tempête tropicale",
    "tornadoes": "tornades",
    "damaging_wind": "vents destructeurs",
    "large_hail": "grosse grêle",
    "flooding": "inondations",
    "heavy_rain": "fortes pluies",
    "waterspouts": "trombes marines",
    "dry_lightning": "orages secs",
    "gusty_wind": "rafales",
}
_COMPASS = {
    "N": "nord",
    "NE": "nord-est",
    "E": "est",
    "SE": "sud-est",
    "S": "sud",
    "SW": "sud-ouest",
    "W": "ouest",
    "NW": "nord-ouest",
}


def listed(items: Sequence[str]) -> str:
    """`a`, `a et b`, `a, b et c`."""
    return f"{', '.join(items[:-1])} et {items[-1]}" if len(items) > 1 else "".join(items)


def de(text: str, article: str = "de") -> str:
    """`de pluie`, but `d'averses`. None of our words begins with an h."""
    return f"d'{text}" if text[0] in "aeéiou" else f"{article} {text}"


def agreeing(adjective: str, nouns: Sequence[Noun]) -> str:
    """*adjective* in the gender and number of *nouns* together: `probables`, `forte`."""
    is_feminine = all(noun.feminine for noun in nouns) and not adjective.endswith("e")
    return adjective + "e" * is_feminine + "s" * (len(nouns) > 1 or nouns[0].plural)


def counted(count: int, noun: str) -> str:
    """`0 profil`, `1 profil`, `2 profils`."""
    return f"{count} {noun}{'s' * (count > 1)}"


def noun_of(condition: Condition | None, beside: Sequence[Condition | None] = ()) -> Noun:
    """The name of what falls. Showers say that they are of rain *beside* anything frozen."""
    if condition == "showers" and FROZEN.intersection(beside):
        return _NOUNS[condition]._replace(text="averses de pluie")
    return _NOUNS[condition] if condition else _PRECIPITATION


def obstruction_name(condition: Condition, usage: Usage) -> str:
    """`brouillard givrant`, `poudrerie`."""
    return usage.blowing_snow if condition == "blowing_snow" else _NOUNS[condition].text


def risk_of(threats: Sequence[Threat]) -> str:
    """`risque de grosse grêle et d'inondations`."""
    return f"risque {listed([de(_THREATS[each]) for each in threats])}"


def wind_from(direction: str | None, usage: Usage) -> str:
    """`vent de sud-ouest`, `vents du nord`, `vent d'est`, or plain `vent`."""
    return f"{usage.wind} {de(_COMPASS[direction], usage.wind_article)}" if direction else usage.wind
