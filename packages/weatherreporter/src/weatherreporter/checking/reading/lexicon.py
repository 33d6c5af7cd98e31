"""The words that the reader knows. Any other word is unread.

A word belongs here only if a topic reader turns it into part of a claim, or if it asserts nothing in any
company. Each entry lists phrases, with `|` between them; `(s|ing)` marks optional endings.
"""

import re
from collections.abc import Iterator
from typing import Any

_WEATHER = {
    ("precipitation", None): "precipitation|wet",
    ("rain", None): "rain(s|y|ing)",
    ("rain", "heavy"): "downpour(s)",
    ("showers", None): "shower(s|y)|rain shower(s)",
    ("showers", "light"): "sprinkles",
    ("drizzle", None): "drizzle|drizzly",
    ("snow", None): "snow(s|y|ing)|new snow|fresh snow",
    ("snow", "light"): "flurries|snow flurries",
    ("snow", "heavy"): "blizzard(s)",
    ("snow_showers", None): "snow shower(s)",
    ("thunder", None): "thunderstorm(s)|storm(s|y)|thunder(y)|thundershower(s)|lightning",
    ("hail", None): "hail",
    ("freezing_rain", None): "freezing rain|freezing drizzle",
    ("sleet", None): "sleet|ice pellets",
    ("ice", None): "ice|icy|icing",
    ("blowing_snow", None): "blowing snow",
    ("fog", None): "fog(gy)",
    ("freezing_fog", None): "freezing fog",
    ("smoke", None): "smoke|smoky",
    ("dust", None): "dust(y)|blowing dust",
    ("freezing_spray", None): "freezing spray",
    ("volcanic_ash", None): "volcanic ash",
    ("ice_crystals", None): "ice crystals",
    ("haze", None): "haze|hazy",
    ("frost", None): "frost(y)",
    ("freeze", None): "freeze",
    ("hard_freeze", None): "hard freeze",
}

_SKY = {
    ("clear", True): "sunny|full sun|plenty of sun(shine)|lots of sun(shine)|abundant sunshine",
    ("clear", False): "clear|cloudless",
    ("mostly_clear", True): "mostly sunny|mainly sunny|sun(shine)",
    ("mostly_clear", False): "mostly clear|mainly clear|a few clouds|few clouds|fair",
    ("partly_cloudy", True): "partly sunny|sun and cloud(s)|clouds and sun|sunny spells"
    "|sunny intervals|sunny periods|periods of sun(shine)",
    ("partly_cloudy", True, "mostly_clear"): "some sun(shine)",
    ("mostly_clear", True, "partly_cloudy"): "partly to mostly sunny",
    ("partly_cloudy", False, "mostly_cloudy"): "partly to mostly cloudy",
    ("partly_cloudy", False): "partly cloudy|some cloud(s)|scattered clouds",
    ("mostly_cloudy", False): "mostly cloudy|mainly cloudy|mostly overcast|broken clouds",
    ("cloudy", False): "cloudy|overcast|gray|grey",
}

_POINTS = (
    "north,north northeast,northeast,east northeast,east,east southeast,southeast,south southeast,"
    "south,south southwest,southwest,west southwest,west,west northwest,northwest,north northwest"
)
_DIRECTIONS = {
    22.5 * index: f"{name}(erly)|from the {name}|out of the {name}"
    for index, name in enumerate(_POINTS.split(","))
}

_ENTRIES: dict[str, dict[Any, str]] = {
    # What a clause can be about.
    "weather": _WEATHER,
    "dry": {False: "dry|rain free", True: "mostly dry|mainly dry|largely dry|generally dry|drier"},
    "sky": _SKY,
    "warmth": {
        "bitter": "bitter|bitterly cold|bitter cold|frigid|extreme cold|extremely cold|dangerous cold"
        "|dangerously cold",
        "freezing": "freezing|freezing cold|subfreezing|very cold",
        "cold": "cold",
        "chilly": "chilly",
        "cool": "cool",
        "mild": "mild",
        "warm": "warm|very warm",
        "hot": "hot|very hot|heat",
    },
    "warmer": {1: "warmer|milder|hotter", -1: "colder|cooler|chillier"},
    "extreme": {
        "warmest": "warmest|hottest|the warmer",
        "coldest": "coldest|coolest|the colder|the cooler",
        "windiest": "windiest|strongest",
    },
    "strength": {
        "calm": "calm",
        "light": "gentle|light and variable|little|very little|very light",
        "moderate": "moderate|light to moderate",
        "breezy": "breezy|brisk|blustery",
        "windy": "windy",
        "strong": "strong|very windy",
        "gusty": "gusty",
        "rising": "windier|breezier",
    },
    "direction": _DIRECTIONS,
    "role": {
        "high": "high(s)|maximum|daytime high(s)|to a high|at a high|highest temperature",
        "low": "low(s)|minimum|overnight low(s)|to a low|at a low|nighttime low(s)|lowest temperature",
        "temperature": "temperature(s)|temp(s)|air",
        "feels_like": "feel(s|ing)|feel like|feels like|feeling like|wind chill(s)|wind chill values"
        "|heat index|heat index values|make it feel like|makes it feel like|making it feel like"
        "|make it feel|makes it feel|making it feel|apparent temperature(s)"
        "|feel more like|feels more like|feeling more like",
        "wind": "wind(s)|breeze(s)|wind speed(s)|sustained wind(s)",
        "gust": "gust(s|ing)|wind gust(s)|peak gust(s)",
        "cloud": "cloud(s|iness)|cloud cover(age)",
        "skies": "sky|skies",
    },
    "amount": {
        "rain": "rainfall|new rainfall",
        "snow": "snowfall|new snowfall",
        "settled": "accumulation(s)|accumulate(s)|accumulating",
        "any": "total(s|ing|ling)|amount(s)|in all|in total",
    },
    # What can be said of it. A word that no claim takes up is unread.
    "certainty": {
        "unlikely": "unlikely|little chance",
        "slight": "slight chance|small chance|low chance|slight risk|isolated|stray",
        "possible": "possible|possibly|may|might|could|perhaps|scattered|a few"
        "|patchy|spotty|lower chance|or two"
        "|cannot be ruled out|can't be ruled out",
        "likely": "likely( to)|probable|probably|numerous|good chance",
        "expected": "expect(ed)|expected to|forecast( to|ed)|in the forecast|predicted( to)|anticipated"
        "|look for"
        "|should|on the way|in store",
        "certain": "very likely|widespread|high chance",
    },
    "chance": {
        None: "chance(s)|chance for|risk|threat|odds|probability|possibility|potential for|peak chance"
    },
    "will": {None: "will|it'll|there'll"},
    "intensity": {"light": "light", "heavy": "heavy|heavily"},
    "patchiness": {
        None: "at times|occasional(ly)|periods of|areas of|intermittent|on and off|off and on|some"
        "|for a time|passing"
    },
    "mixed": {None: "mix of|mixture of|mix in|mixes in|mixing in"},
    "not": {None: "no|not|without|zero chance|no sign|won't|isn't|aren't"},
    "phase": {
        "begin": "develop(s|ing)|return(s|ing)|arrive(s)|arriving|move in|moves in|moving in"
        "|set in|sets in|setting in|form(s|ing)",
        "start": "begin(s|ning)|start(s|ing)|start off|starts off|start out|starts out",
        "end": "end(s|ing)|stop(s|ping)|taper off|tapers off|tapering off"
        "|lift(s|ing)|dissipate(s)|dissipating",
    },
    "lasts": {
        "already": "continue(s)|continue to|continues to|continuing|linger(s|ing)|persist(s|ing)",
        "still": "last(s|ing)|stay(s|ing)|remain(s|ing)|hold(s|ing)|hover(s|ing)",
    },
    "becomes": {None: "become(s)|becoming|turn(s|ing)|shift to the|shifts to the|shifting to the|shifting"},
    "trend": {
        ("rising", None): "rise(s)|rising|climb(s|ing)|increase(s)|increasing|build(s|ing)",
        ("falling", None): "fall(s|ing)|drop(s|ping)|dip(s|ping)|decrease(s)|decreasing",
        ("steady", None): "steady|nearly steady",
        ("rising", "temperature"): "warm up|warms( up)|warming( up)",
        ("falling", "temperature"): "cools( off| down)|cooling( off| down)|cool off|cool down",
        (
            "rising",
            "wind",
        ): "pick up|picks up|picking up|stronger|strengthen(s|ing)|freshen(s|ing)",
        (
            "falling",
            "wind",
        ): "ease(s)|easing|diminish(es|ing)|die down|dies down|dying down|subside(s)|lighter",
        ("rising", "cloud"): "cloud over|clouds over|clouding over|thicken(s|ing)|cloudier|more clouds",
        ("falling", "cloud"): "clearing( up| out)|clears( up| out)|will clear|clear up|clear out|sunnier",
    },
    "pace": {"slow": "gradual(ly)|steadily|slowly|back|further", "sharp": "sharp(ly)|quickly|rapidly|fast"},
    "to": {None: "to"},
    "only": {None: "only|just"},
    "further": {None: "another|additional"},
    "reaches": {
        "peak": "top out|tops out|topping out|peak(s|ing)",
        "floor": "bottom out|bottoms out|bottoming out",
        "either": "reach(es|ing)|hit(s|ting)",
    },
    "degree": {"much": "much|significantly|considerably", "slightly": "slightly|a little|a bit|somewhat"},
    "trace": {None: "little or no|little to no"},
    "joiner": {
        "and": "and|&",
        "or": "or",
        "comma": ",|(|)|that|which",
        "with": "with|along with|plus|as|while|under|mixed with|mixing with|accompanied by",
        "but": "but|however|though|although|yet|otherwise|;|:|—|-",
        "then": "then|followed by|before|after which|giving way to|gives way to|give way to",
        "change": "changing to|changes to|change to|turning to|turns to|turn to|changing over to"
        "|transitions to|transitioning to",
        "after": "after",
        "when": "when",
        "mainly": "mainly|mostly|especially|primarily|chiefly|most likely|more likely|likeliest|worst"
        "|becoming more likely"
        "|the highest chance(s)|the best chance(s)|the greatest chance(s)",
    },
    # These assert nothing.
    "copula": {None: "is|are|be|it's|there's|to be"},
    "neutral": {
        "of": "of",
        None: "a|an|the|it|there|also|again"
        "|weather|conditions|bring(s|ing)|see(s)|has|have|blow(s|ing)|run(s)"
        "|range(s)|ranging|coming|speeds|add(s|ing)|values|overall|looks|ahead|you can"
        "|occur(s|ring)|prevail(s|ing)|feature(s)|vary(ing)|varies|being|generally|predominantly|largely|fairly"
        "|rather|quite|relatively|activity",
    },
    # These are never read in full. They serve the checks that let unread words pass.
    "alert": {
        "": "warning(s)|advisory|advisories|alert(s)|watch is|watch in effect",
        "tornado": "tornado(es)",
        "hurricane": "hurricane(s)",
    },
    "doubt": {
        None: "if|unless|whether|in case|than|never|nor|neither|nothing|none|hardly|barely"
        "|don't|doesn't|can't"
        "|shouldn't|away|hold off|holds off|holding off|free|instead|unlike|yesterday('s)|last night('s)"
        "|last week('s)|earlier|recent|leftover|normal|average|usual|record|was|were|had|gone|miss(es)|skip"
        "|keep(ing)|dress|wear|gear|jacket(s)|coat(s)|boots|hat(s)|barrel(s)"
        "|off|out of|far|the only"
        "|forget|absent|spare(d|s)|lack|break from|lovers|front|soil|water|inside|indoors"
    },
}

IMPERATIVES = frozenset(
    {"stay", "remain", "be", "have", "see", "bring", "hold", "start", "stop", "run", "feel"}
)
"""Verbs that give an order when they open a sentence, as in "Stay dry"."""


def _phrases(entry: str) -> Iterator[str]:
    for stem, endings in re.findall(r"([()]|[^|(]+)(?:\(([^)]+)\))?(?:\||$)", entry):
        yield stem
        yield from (" ".join((stem + ending).split()) for ending in endings.split("|") if ending)


PHRASES: dict[str, tuple[str, Any]] = {
    phrase: (kind, value)
    for kind, entries in _ENTRIES.items()
    for value, entry in entries.items()
    for phrase in _phrases(entry)
}
"""Each phrase's kind and value."""
