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

FROZEN: frozenset[Condition] = frozenset({"freezing_rain", "sleet", "snow", "snow_showers"})
PRECIPITATION: frozenset[Condition] = FROZEN | {"thunder", "hail", "rain", "showers", "drizzle"}
