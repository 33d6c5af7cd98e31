"""The names of the weather: AEMET's, and those that the National Weather Service uses in Spanish."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from weatherreporter.facts import SkyCover
from weatherreporter.language.es.grammar import Noun, listed
from weatherreporter.language.naming import worth_naming
from weatherreporter.weather import FROZEN, Condition, Threat

PRECIPITATION = Noun("precipitaciones", feminine=True, plural=True)
HEAVY = "intenso"
"""Our heavy rain begins at half the rate of AEMET's "fuerte", so it takes a word that is on no scale."""

COMPASS = {
    "N": "norte",
    "NE": "noreste",
    "E": "este",
    "SE": "sureste",
    "S": "sur",
    "SW": "suroeste",
    "W": "oeste",
    "NW": "noroeste",
}
_THREATS: dict[Threat, str] = {
    "hurricane": "condiciones de huracán",
    "tropical_storm": "condiciones de tormenta tropical",
    "tornadoes": "tornados",
    "damaging_wind": "vientos dañinos",
    "large_hail": "granizo grande",
    "flooding": "inundaciones",
    "heavy_rain": "lluvias intensas",
    "waterspouts": "trombas marinas",
    "dry_lightning": "tormentas secas",
    "gusty_wind": "viento racheado",
}


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    """The words that differ between weather services."""

    conditions: Mapping[Condition, Noun]
    skies: Mapping[SkyCover, tuple[str, str]]
    """By day and by night."""
    gusts: str
    light_wind: str
    light: str
    """Of rain or snow."""
    hard_freeze: str
    alerts: str

    def nouns(self, conditions: Sequence[Condition]) -> list[Noun]:
        """The names of the *conditions*, without those that another implies."""
        return [self.noun(each, conditions) for each in worth_naming(conditions)]

    def noun(self, condition: Condition | None, beside: Sequence[Condition | None]) -> Noun:
        """The name of what falls. Showers say that they are of rain *beside* anything frozen."""
        if condition == "showers" and FROZEN.intersection(beside):
            return replace(self.conditions[condition], text="chubascos de lluvia")
        return self.conditions[condition] if condition else PRECIPITATION

    def sky(self, sky: SkyCover, *, daylight: bool) -> str:
        """`poco nuboso`, `mayormente soleado`."""
        return self.skies[sky][0 if daylight else 1]


AEMET = Vocabulary(
    conditions={
        "thunder": Noun("tormentas", feminine=True, plural=True),
        "hail": Noun("granizo"),
        "freezing_rain": Noun("lluvia engelante", feminine=True),
        "freezing_drizzle": Noun("llovizna engelante", feminine=True),
        # Ice pellets. In Spain, "aguanieve" is rain with snow.
        "sleet": Noun("hielo granulado"),
        "snow": Noun("nieve", feminine=True),
        "snow_showers": Noun("chubascos de nieve", plural=True),
        "rain": Noun("lluvia", feminine=True),
        "showers": Noun("chubascos", plural=True),
        "drizzle": Noun("llovizna", feminine=True),
        "blowing_snow": Noun("ventisca", feminine=True),
        "freezing_spray": Noun("rociones engelantes", plural=True),
        "volcanic_ash": Noun("ceniza volcánica", feminine=True),
        "freezing_fog": Noun("niebla engelante", feminine=True),
        "fog": Noun("niebla", feminine=True),
        "smoke": Noun("humo"),
        "dust": Noun("polvo en suspensión"),
        "haze": Noun("calima", feminine=True),
        "ice_crystals": Noun("cristales de hielo", plural=True),
        "frost": Noun("escarcha", feminine=True),
    },
    skies={
        SkyCover.CLEAR: ("despejado", "despejado"),
        SkyCover.MOSTLY_CLEAR: ("poco nuboso", "poco nuboso"),
        SkyCover.PARTLY_CLOUDY: ("intervalos nubosos", "intervalos nubosos"),
        SkyCover.PARTLY_SUNNY: ("nuboso", "nuboso"),
        SkyCover.MOSTLY_CLOUDY: ("muy nuboso", "muy nuboso"),
        SkyCover.CLOUDY: ("cubierto", "cubierto"),
    },
    gusts="rachas",
    light_wind="viento flojo",
    light="débil",
    # Our hard freeze begins at -2 °C, which AEMET does not call "fuerte". The low says how cold it is.
    hard_freeze="heladas",
    alerts="avisos",
)
NWS = Vocabulary(
    conditions={
        **AEMET.conditions,
        "thunder": Noun("tormentas eléctricas", feminine=True, plural=True),
        "freezing_rain": Noun("lluvia helada", feminine=True),
        "freezing_drizzle": Noun("llovizna helada", feminine=True),
        "sleet": Noun("aguanieve", feminine=True),
        "blowing_snow": Noun("nieve levantada por el viento", feminine=True),
        "freezing_spray": Noun("rocío marino helado"),
        "freezing_fog": Noun("niebla helada", feminine=True),
        "dust": Noun("polvo"),
        "haze": Noun("bruma", feminine=True),
    },
    skies={
        SkyCover.CLEAR: ("soleado", "despejado"),
        SkyCover.MOSTLY_CLEAR: ("soleado", "mayormente despejado"),
        SkyCover.PARTLY_CLOUDY: ("mayormente soleado", "parcialmente nublado"),
        SkyCover.PARTLY_SUNNY: ("parcialmente nublado", "mayormente nublado"),
        SkyCover.MOSTLY_CLOUDY: ("mayormente nublado", "mayormente nublado"),
        SkyCover.CLOUDY: ("nublado", "nublado"),
    },
    gusts="ráfagas",
    light_wind="viento ligero",
    light="ligero",
    hard_freeze="heladas fuertes",
    # There an "aviso" is a warning, and so cannot stand for watches and advisories too.
    alerts="alertas",
)


def vocabulary_of(region: str) -> Vocabulary:
    """The words that readers in *region* hear from their weather service."""
    return NWS if region in ("US", "PR") else AEMET


def possible_threats(threats: Sequence[Threat]) -> str:
    """`posibilidad de granizo grande e inundaciones`."""
    return f"posibilidad de {listed([_THREATS[each] for each in threats])}"
