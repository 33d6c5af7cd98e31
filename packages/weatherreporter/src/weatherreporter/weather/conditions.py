"""The kinds of weather that every source's own vocabulary is mapped onto."""

from dataclasses import dataclass
from typing import Literal, get_args

Condition = Literal[
    "thunder",
    "hail",
    "freezing_rain",
    "freezing_drizzle",
    "sleet",
    "snow",
    "snow_showers",
    "rain",
    "showers",
    "drizzle",
    "blowing_snow",
    "freezing_spray",
    "volcanic_ash",
    "freezing_fog",
    "fog",
    "smoke",
    "dust",
    "haze",
    "ice_crystals",
    "frost",
]

CONDITIONS: tuple[Condition, ...] = get_args(Condition)
"""Every condition, the most consequential first."""

LIQUID: frozenset[Condition] = frozenset({"rain", "showers", "drizzle"})
SNOW: frozenset[Condition] = frozenset({"snow", "snow_showers"})
ICE: frozenset[Condition] = frozenset({"freezing_rain", "freezing_drizzle", "sleet"})
FROZEN: frozenset[Condition] = SNOW | ICE
PRECIPITATION: frozenset[Condition] = FROZEN | LIQUID | {"thunder", "hail"}

Intensity = Literal["light", "heavy"]

Threat = Literal[
    "hurricane",
    "tropical_storm",
    "tornadoes",
    "damaging_wind",
    "large_hail",
    "flooding",
    "heavy_rain",
    "waterspouts",
    "dry_lightning",
    "gusty_wind",
]
"""What the forecasters say that the weather may bring. A threat has no likelihood of its own."""

THREATS: tuple[Threat, ...] = get_args(Threat)
"""Every threat, the most consequential first."""


@dataclass(frozen=True, slots=True)
class Qualifier:
    """How likely and how strong one type of precipitation is."""

    condition: Condition
    chance_up_to: float | None = None
    """The top of the source's band, in percent: 24 (slight), 54 (chance), 74 (likely) or 100."""
    intensity: Intensity | None = None


@dataclass(frozen=True, kw_only=True, slots=True)
class Detail:
    """What a source says of an hour's or a period's weather, beyond naming its conditions."""

    qualifiers: tuple[Qualifier, ...] = ()
    patchy: frozenset[Condition] = frozenset()
    """Those of its fog, smoke and the like that cover under a quarter of the area."""
    threats: frozenset[Threat] = frozenset()
    has_unknown: bool = False
    """The source names weather that we do not know, so this time must not be called dry or fair."""

    def chance_up_to(self, condition: Condition) -> float | None:
        """The most that *condition*'s own chance can be; None where it shares the chance of precipitation."""
        return next((each.chance_up_to for each in self.qualifiers if each.condition == condition), None)

    def intensity(self, condition: Condition) -> Intensity | None:
        """None where *condition* is moderate, or the source does not say."""
        return next((each.intensity for each in self.qualifiers if each.condition == condition), None)


NO_DETAIL = Detail()
