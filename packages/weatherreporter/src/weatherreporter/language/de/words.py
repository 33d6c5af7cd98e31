"""German words that the prose and the pages share."""

from collections.abc import Sequence
from datetime import date, timedelta

from weatherreporter.facts import SkyCover
from weatherreporter.language.formats import Formats
from weatherreporter.weather import FROZEN, Condition, Threat

# The DWD's terms, by day and by night. Only a day is "heiter".
SKIES = {
    SkyCover.CLEAR: ("sonnig", "klar"),
    SkyCover.MOSTLY_CLEAR: ("heiter", "gering bewölkt"),
    SkyCover.PARTLY_CLOUDY: ("heiter bis wolkig", "gering bewölkt bis wolkig"),
    SkyCover.PARTLY_SUNNY: ("wolkig", "wolkig"),
    SkyCover.MOSTLY_CLOUDY: ("stark bewölkt", "stark bewölkt"),
    SkyCover.CLOUDY: ("bedeckt", "bedeckt"),
}
# Each type of precipitation is either plural or masculine.
_PLURAL: frozenset[Condition] = frozenset({"thunder", "sleet", "snow_showers", "showers"})
_NAMES: dict[Condition, str] = {
    "thunder": "Gewitter",
    "hail": "Hagel",
    "freezing_rain": "gefrierender Regen",
    "freezing_drizzle": "gefrierender Sprühregen",
    "sleet": "Eiskörner",
    "snow": "Schneefall",
    "snow_showers": "Schneeschauer",
    "rain": "Regen",
    "showers": "Schauer",
    "drizzle": "Sprühregen",
    "blowing_snow": "Schneetreiben",
    "freezing_spray": "gefrierende Gischt",
    "volcanic_ash": "Vulkanasche",
    "freezing_fog": "gefrierender Nebel",
    "fog": "Nebel",
    "smoke": "Rauch",
    "dust": "Staub",
    "haze": "Dunst",
    "ice_crystals": "Eisnadeln",
    "frost": "Reif",
}
# "Starkregen" and "Sturmböen" are warning terms with limits of their own, which a threat need not reach.
_THREATS: dict[Threat, str] = {
    "hurricane": "Hurrikan-Bedingungen",
    "tropical_storm": "Tropensturm-Bedingungen",
    "tornadoes": "Tornados",
    "damaging_wind": "Windschäden",
    "large_hail": "großer Hagel",
    "flooding": "Überflutungen",
    "heavy_rain": "kräftiger Regen",
    "waterspouts": "Wasserhosen",
    "dry_lightning": "Trockengewitter",
    "gusty_wind": "böiger Wind",
}
_COMPASS = {
    "N": "Nord",
    "NE": "Nordost",
    "E": "Ost",
    "SE": "Südost",
    "S": "Süd",
    "SW": "Südwest",
    "W": "West",
    "NW": "Nordwest",
}


def is_swiss(formats: Formats) -> bool:
    """True in Switzerland, and in Liechtenstein, which writes as it does."""
    return formats.region in ("CH", "LI")


def spelled(text: str, formats: Formats) -> str:
    """Our own *text* in the region's spelling. Names and alerts keep their ß, so they never come here."""
    return text.replace("ß", "ss") if is_swiss(formats) else text


def listed(items: Sequence[str], conjunction: str = "und") -> str:
    """`a`, `a und b`, `a, b und c`."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def name_of(condition: Condition | None, beside: Sequence[Condition | None] = ()) -> str:
    """`Schauer`, which are `Regenschauer` *beside* anything frozen."""
    if condition == "showers" and FROZEN.intersection(beside):
        return "Regenschauer"
    return _NAMES[condition] if condition else "Niederschlag"


def declined(adjective: str, condition: Condition | None) -> str:
    """*adjective* as it stands before a type of precipitation: `kräftiger`, or `kräftige`."""
    return adjective + ("e" if condition in _PLURAL else "er")


def possible(threats: Sequence[Threat], formats: Formats) -> str:
    """`großer Hagel und Windschäden möglich`."""
    return spelled(f"{listed([_THREATS[each] for each in threats])} möglich", formats)


def wind_from(direction: str | None) -> str:
    """`Wind aus Südwest`, or plain `Wind`."""
    return f"Wind aus {_COMPASS[direction]}" if direction else "Wind"


def night_after(day: date, formats: Formats) -> str:
    """`zum Mittwoch` for a Tuesday: a night is named after the day on which it ends."""
    return f"zum {formats.weekday(day + timedelta(days=1))}"
