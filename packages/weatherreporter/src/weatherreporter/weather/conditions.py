"""The kinds of weather that every source's own vocabulary is mapped onto."""

from typing import Literal, get_args

Condition = Literal[
    "thunder",
    "hail",
    "freezing_rain",  # freezing drizzle too
    "sleet",
    "snow",
    "snow_showers",
    "rain",
    "showers",
    "drizzle",
    "blowing_snow",
    "freezing_fog",
    "fog",
    "smoke",
    "dust",
    "haze",
    "frost",
]

CONDITIONS: tuple[Condition, ...] = get_args(Condition)
"""Every condition, the most consequential first."""

LIQUID: frozenset[Condition] = frozenset({"rain", "showers", "drizzle"})
SNOW: frozenset[Condition] = frozenset({"snow", "snow_showers"})
FROZEN: frozenset[Condition] = SNOW | {"freezing_rain", "sleet"}
PRECIPITATION: frozenset[Condition] = FROZEN | LIQUID | {"thunder", "hail"}
