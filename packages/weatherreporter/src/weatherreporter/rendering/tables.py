"""The rows of the hour table, of a week report's days and nights, and of the week ahead."""

import datetime as dt
import functools
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from weatherreporter.facts import (
    Brief,
    DayInBrief,
    Facts,
    Falling,
    HourFacts,
    PeriodFacts,
    PeriodWeather,
    Standout,
)
from weatherreporter.facts.highlights import COLD
from weatherreporter.facts.spans import NIGHT_STARTS
from weatherreporter.language import language_of
from weatherreporter.language.pages import Pages
from weatherreporter.language.text import capitalised
from weatherreporter.statements import BelowFreezing, Between, Gusts, SkyAndTemperature, Statement

_IN_THE_WEATHERS_WORDS: tuple[Standout, ...] = ("thunder", "ice", "fog", "smoke")


class Row(NamedTuple):
    """An hour, a day or a night. A figure is in every row or in none; a note only where it is news."""

    day: str
    """Only in a date's first hour."""
    time: str
    temperature: str
    feels_like: str
    feels_note: str
    chance: str
    amount: str
    amount_note: str
    wind: str
    gust: str
    gust_note: str
    weather: str
    icon: str | None
    is_wet: bool
    night: bool
    date: dt.date | None = None
    """The date whose page the row leads to."""


class Timetable(NamedTuple):
    """The weather, row by row."""

    title: str
    first_column: str
    rows: tuple[Row, ...]
    note: str


class HalfDay(NamedTuple):
    """The day or the night of a row in the week ahead. Without a temperature, `weather` says why."""

    weather: str
    temperature: str = ""
    chance: str = ""
    icon: str | None = None
    standouts: str = ""
    is_wet: bool = False


class DayRow(NamedTuple):
    """A date in the week ahead."""

    date: dt.date
    weekday: str
    month_day: str
    day: HalfDay
    night: HalfDay


def timetable_of(facts: Facts, words: Pages) -> Timetable | None:
    """A row for each day and night of a report on several days, and otherwise for each hour."""
    labels, note = words.labels, words.units_note()
    if facts.review:
        return Timetable(labels.day_by_day, labels.date, _period_rows(facts.periods, words), note)
    if not facts.hours:
        return None
    if any(map(_extremes_differ, facts.written_periods.values())):
        note = f"{note} {labels.extremes_differ}"
    return Timetable(labels.hour_by_hour, labels.time, _hour_rows(facts.hours, words), note)


@functools.lru_cache(maxsize=8)  # All of a place's pages show the same week.
def week_rows(week: tuple[DayInBrief, ...], words: Pages) -> tuple[DayRow, ...]:
    """Only the first date's day can be over; any other missing half is beyond the forecast."""
    labels, formats = words.labels, words.formats
    unsaid = _IN_THE_WEATHERS_WORDS + COLD * _has_colder_unmarked_night(week)
    return tuple(
        DayRow(
            each.date,
            formats.short_weekday(each.date),
            formats.month_day(each.date),
            _half(each.day, words, is_night=False, unsaid=unsaid)
            or HalfDay(labels.over if each is week[0] else labels.unknown),
            _half(each.night, words, is_night=True, unsaid=unsaid) or HalfDay(labels.unknown),
        )
        for each in week
    )


def _has_colder_unmarked_night(week: Sequence[DayInBrief]) -> bool:
    """A winter week's first freeze is its news, but to mark that alone makes the rest seem milder."""
    lows = [
        (each.low, set(COLD).isdisjoint(each.night.standouts))
        for each in week
        if each.night and each.low is not None
    ]
    mildest_marked = max((low for low, is_unmarked in lows if not is_unmarked), default=None)
    return mildest_marked is not None and any(
        is_unmarked and low < mildest_marked for low, is_unmarked in lows
    )


def hour_label(hour: HourFacts, words: Pages) -> str:
    """The hour's time, told apart from its twin when the clocks go back."""
    return words.repeated_hour(hour.start) if hour.repeated else words.formats.time_of_day(hour.start)


def _hour_rows(hours: Sequence[HourFacts], words: Pages) -> tuple[Row, ...]:
    formats = words.formats
    days = [hour.start.day for hour in hours]
    amounts = [hour.precip_amount for hour in hours]
    # A page notes only the wet hours' amounts, so one that is unknown would pass for dry.
    has_amounts = any(amounts) and None not in amounts
    columns = (
        [
            "" if before == hour.start.day else formats.short_weekday(hour.start)
            for before, hour in zip((None, *days), hours, strict=False)
        ],
        [hour_label(hour, words) for hour in hours],
        [formats.degrees(hour.temperature) for hour in hours],
        _cells([h.feels_like for h in hours], formats.degrees, words, any(h.feels_different for h in hours)),
        [
            words.feels_note(h.feels_like) if h.feels_different and h.feels_like is not None else ""
            for h in hours
        ],
        _cells([hour.precip_chance for hour in hours], formats.percent, words),
        [(formats.rain(each) if each else "0") if has_amounts else "" for each in amounts],
        [formats.rain(each) if each and has_amounts else "" for each in amounts],
        filled([_wind(hour.wind_direction, hour.wind, words) for hour in hours], words),
        _cells([hour.gust for hour in hours], str, words, any(hour.gusty for hour in hours)),
        [words.gusts_note(hour.gust) if hour.gusty and hour.gust else "" for hour in hours],
        filled(_weather_of_each(hours, words), words),
        [hour.icon for hour in hours],
        [bool(hour.falling) for hour in hours],
        [not hour.daylight for hour in hours],
        [None] * len(hours),
    )
    return tuple(map(Row._make, zip(*columns, strict=True)))


def _weather_of_each(hours: Sequence[HourFacts], words: Pages) -> list[str]:
    """Most hours are like another, and are worded once."""
    looks = [(h.falling, h.conditions, h.patchy, h.threats, h.sky, h.daylight) for h in hours]
    worded = {look: words.weather(hour) for look, hour in dict(zip(looks, hours, strict=True)).items()}
    return [worded[look] for look in looks]


def timed_weather(period: PeriodWeather, words: Pages, *notes: Statement) -> str:
    """`Until 7 am: Rain. Later: Showers possible`, and then the *notes*."""
    prose = language_of(words.formats.tag, words.formats.units.name).prose

    def timed(hours: Between, falling: Sequence[Falling]) -> str:
        return words.labelled(capitalised(prose.between(hours)), words.falling(falling))

    def rest(falling: tuple[Falling, ...]) -> str:
        return words.weather(replace(period, falling=falling))

    if leftover := period.leftover:
        later = rest(() if leftover.then_until else leftover.then)
        parts = [
            timed(Between(end=leftover.until), leftover.falling),
            timed(Between(end=leftover.then_until), leftover.then) if leftover.then_until else "",
            later and words.labelled(words.labels.later, later),
        ]
    elif period.wet_from and period.falling:
        parts = [rest(()), timed(Between(start=period.wet_from), period.falling)]
    elif change := period.changeover:
        parts = [rest(change.before), timed(Between(start=change.at), change.after)]
    else:
        parts = [words.weather(period)]
    return ". ".join(filter(None, (*parts, *map(prose.title, notes))))


def _temperature_notes(
    degrees: int | None, at: dt.datetime | None, freezing_until: dt.datetime | None, *, is_night: bool
) -> Iterator[Statement]:
    """What a bare high or low would hide. A low just after its night is at no odd hour for a table."""
    if at and not is_night:
        yield SkyAndTemperature(high=degrees, at=at)
    elif at and at.hour >= NIGHT_STARTS:
        yield SkyAndTemperature(low=degrees, at=at)
    if freezing_until:
        yield BelowFreezing(when=(Between(end=freezing_until),))


def _period_rows(periods: Sequence[PeriodFacts], words: Pages) -> tuple[Row, ...]:
    formats = words.formats
    gusts = [period.wind.gust if period.wind else None for period in periods]
    columns = (
        [""] * len(periods),
        [words.period_label(period) for period in periods],
        _cells([extreme_of(period) for period in periods], formats.degrees, words),
        [""] * len(periods),
        ["" if each.feels_like is None else words.extreme_feels_note(each.feels_like) for each in periods],
        _cells([period.precip_chance for period in periods], formats.percent, words),
        [""] * len(periods),
        [_amount(period, words) for period in periods],
        filled([_wind(period.wind_direction, period.wind_max, words) for period in periods], words),
        [""] * len(periods),
        [words.gusts_note(gust) if gust else "" for gust in gusts],
        filled(
            [
                timed_weather(
                    each,
                    words,
                    *_temperature_notes(
                        extreme_of(each),
                        each.high_at or each.low_at,
                        each.freezing_until,
                        is_night=each.is_night,
                    ),
                )
                for each in periods
            ],
            words,
        ),
        [period.icon for period in periods],
        [bool(period.falling) for period in periods],
        [period.role != "day" for period in periods],
        [period.date for period in periods],
    )
    return tuple(map(Row._make, zip(*columns, strict=True)))


def extreme_of(period: PeriodFacts) -> int | None:
    """A day's high or a night's low."""
    return period.high if period.role == "day" else period.low


def _amount(period: PeriodFacts, words: Pages) -> str:
    """The first of the period's amounts. Beside the words for snow, it is the snow's depth."""
    for total in period.amounts:
        write = words.formats.snow if total.of == "snow" else words.formats.rain
        return f"{'≤' * total.under}{write(total.amount)}"
    return ""


def _half(
    brief: Brief | None, words: Pages, *, is_night: bool, unsaid: Collection[Standout]
) -> HalfDay | None:
    if not brief or (brief.temperature is None and not brief.falling):
        return None
    chance = words.formats.percent(brief.precip_chance) if brief.precip_chance is not None else ""
    news = (words.labels.topics[each] for each in brief.standouts if each not in unsaid)
    notes = [
        *_temperature_notes(brief.temperature, brief.temperature_at, brief.freezing_until, is_night=is_night)
    ]
    notes += [Gusts(speed=brief.gust)] if brief.gust else []
    parts = [timed_weather(brief, words, *notes)]
    if brief.feels_like is not None:
        parts.append(capitalised(words.extreme_feels_note(brief.feels_like)))
    return HalfDay(
        ". ".join(filter(None, parts)),
        words.labels.unknown if brief.temperature is None else words.formats.degrees(brief.temperature),
        chance,
        brief.icon,
        ", ".join(news),
        bool(brief.falling),
    )


def _extremes_differ(period: PeriodFacts) -> bool:
    degrees = [hour.temperature for hour in period.hours]
    return bool(degrees) and (
        period.high not in (None, max(degrees)) or period.low not in (None, min(degrees))
    )


def _wind(direction: str | None, speed: int | None, words: Pages) -> str:
    if not speed:
        return "" if speed is None else words.labels.calm
    return f"{words.labels.directions[direction]} {speed}" if direction else str(speed)


def _cells(
    values: Sequence[int | None], write: Callable[[int], str], words: Pages, wanted: bool = True
) -> Sequence[str]:
    return filled([write(each) if wanted and each is not None else "" for each in values], words)


def filled(cells: Sequence[str], words: Pages) -> Sequence[str]:
    """A column is wholly empty, and so left out, or has no blank that could be read as "none"."""
    return [cell or words.labels.unknown for cell in cells] if any(cells) else cells
