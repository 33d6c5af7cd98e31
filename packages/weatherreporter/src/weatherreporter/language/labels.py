"""The tables of fixed words on pages, which each language fills in.

Keep labels short and free of long compounds: at twice the text size, a phone's line holds about 18 letters.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from weatherreporter.facts import Topic
from weatherreporter.weather import Colour, CreditKey, Gap, Hazard


@dataclass(frozen=True, kw_only=True)
class Labels:
    """The words that never vary. `language/en/labels.py` shows each in English."""

    colon: str
    """Between a label and its text, with its spaces."""
    kinds: Mapping[str, str]
    """The title of each kind of report."""
    topics: Mapping[Topic, str]
    """The title of each thing that can stand out: every topic but `precipitation`."""
    directions: Mapping[str, str]
    """The short form of N, NE, E, SE, S, SW, W and NW."""
    units_in_words: Mapping[str, tuple[str, str]]
    """The singular and the plural of each unit's symbol, for reading aloud."""
    gaps: Mapping[Gap, str]
    """A sentence for each part of a forecast that a source could not give."""
    credits: Mapping[CreditKey, str]
    """Each credit, with its names and licence. English has none here, since it is `Credit.text`."""

    # Alerts.
    colours: Mapping[Colour, str]
    safety: Mapping[Hazard, str]
    """One plain line for each hazard, shown where the issuer gives no instruction."""
    our_advice: str
    safety_page: str
    emergency: str
    full_text: str
    ended: str
    expired: str
    other_alerts: str
    alerts_unavailable: str
    alerts_unavailable_advice: str
    alerts_not_covered: str
    alerts_not_covered_advice: str
    unplaced: str
    unplaced_advice: str
    severe_outlook: str
    terms: str
    may_lag: str

    # Headings.
    site: str
    what_stands_out: str
    windows: str
    advice: str
    worth_knowing: str
    forecasters_words: str
    hour_by_hour: str
    day_by_day: str
    next_hours: str
    week_ahead: str
    key_messages: str
    about: str
    facts_given: str

    # Tables and charts. A column's title has room for about nine letters.
    time: str
    date: str
    day: str
    night: str
    weather: str
    temperature: str
    feels: str
    feels_at_least: str
    feels_at_most: str
    precipitation: str
    amount: str
    wind: str
    gusts: str
    high: str
    low: str
    unknown: str
    over: str
    later: str
    patchy: str
    """`patchy {}`, for fog or smoke."""
    calm: str
    chart: str
    chart_temperature: str
    chart_chance: str
    gusts_dashed: str
    night_is_shaded: str
    extremes_differ: str

    # Links.
    overview: str
    all_places: str
    more_days: str
    feed: str
    comparison: str
    page: str

    # Notes.
    sample: str
    sample_title: str
    sample_advice: str
    out_of_date: str
    site_out_of_date: str
    no_reports: str
    written_by_rules: str
    edited: str
    disclaimer: str


@dataclass(frozen=True, kw_only=True)
class PeriodNames:
    """The headings of periods. A night begins on the weekday `{day}`, and ends on `{next}`."""

    outlook: str
    overnight: str
    today: str
    rest_of_today: str
    tonight: str
    night: str


@dataclass(frozen=True, kw_only=True)
class Readings:
    """The phrases of the current weather. `{}` stands for a figure with its unit."""

    feels_like: str
    humidity: str
    calm: str
    gusts: str
    away: str
