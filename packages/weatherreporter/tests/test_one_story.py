"""Subject, headline, prose, cards, table, week and index tell one story, and it is the source's.

The words are read as a reader would read them, and held to the source's own hours, not to the facts.
"""

import random
import re
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import pytest

from generated_weather import generated_timeline
from made_weather import HOUR
from recorded_weather import NWS_SETS, OPEN_METEO_SETS, recorded
from weatherreporter import Amount, WeatherError, load_report, render_markdown
from weatherreporter.facts import Timeline
from weatherreporter.rendering import PlaceState, place_card, subject
from weatherreporter.rendering.page import page_of
from weatherreporter.report import Provenance, Report
from weatherreporter.report.kinds import KINDS
from weatherreporter.weather import PRECIPITATION, Detail, Qualifier
from weatherreporter.writing.rules import write_prose

# For each hazard that a source can name: its trigger, and the words that tell of it.
HAZARDS = {
    "thunder": ("thunder", "thunder"),
    "hail": ("thunder", "hail|thunder"),
    "freezing_rain": ("ice", "freezing rain"),
    "freezing_drizzle": ("ice", "freezing (drizzle|rain)"),
    "sleet": ("ice", "sleet"),
    "fog": ("fog", "fog"),
    "freezing_fog": ("fog", "fog"),
    "smoke": ("smoke", "smoke"),
}
TYPES = {
    "thunderstorms": {"thunder"},
    "freezing (rain|drizzle)": {"freezing_rain", "freezing_drizzle"},
    "sleet": {"sleet"},
    "(?<!blowing )(?<!new )snow": {"snow", "snow_showers"},
    r"(?<!freezing )(?<!of )\brain|(?<!snow )showers|(?<!freezing )drizzle": {"rain", "showers", "drizzle"},
}
TOPICS = {
    "thunder": "thunder|hail",
    "ice": "freezing (rain|drizzle)|sleet|ice",
    "heavy_snow": "snow",
    "heavy_rain": "rain|showers|drizzle|precipitation|thunder",
    "precipitation": "rain|showers|drizzle|snow|precipitation",
    "wind": "gusts|wind",
    "heat": "hot",
    "wind_chill": "cold",
    "hard_freeze": "freeze",
    "freeze": "freeze",
    "frost": "frost",
    "fog": "fog",
    "smoke": "smoke",
    "temperature_fall": "falling",
    "temperature_rise": "rising",
    "threat": "possible",
}
HEDGE = "chance of|possible|possibly"
LIKELY, CERTAIN = 54.5, 74.5


def says(pattern, text):
    return re.search(pattern, text, re.IGNORECASE)


class Story:
    """One report by the rules, as its reader sees it, beside the forecast that it was made from."""

    def __init__(self, timeline, facts):
        self.forecast, self.units, self.facts = timeline.forecast, timeline.units, facts
        self.report = Report(facts, write_prose(facts), Provenance(profile_id="weather-rules", model="rules"))
        self.page, self.subject = page_of(self.report), subject(self.report)
        place = PlaceState(
            name="A", timezone=None, language="en", units=facts.units, reports={"a": self.report}
        )
        self.index = place_card(place, "a", now=facts.issued)

    def hours(self, start, end):
        return [hour for hour in self.forecast.hours if start <= hour.start < end]

    def paragraphs(self):
        """Each period that has text of its own, with that text."""
        if self.facts.review:
            return []
        earlier = [period for period in self.facts.periods if not period.field]
        lines = self.page.lines[len(self.page.lines) - len(earlier) :]
        cards = zip(self.facts.written_periods.values(), self.page.periods, strict=True)
        return [
            *((period, line.text) for period, line in zip(earlier, lines, strict=True)),
            *((period, card.prose) for period, card in cards),
        ]

    def cells(self):
        """The start, end, words and icon of each row of the table, and of each half of the week's."""
        rows = self.page.table.rows if self.page.table else ()
        for each, row in zip(
            self.facts.periods if self.facts.review else self.facts.hours, rows, strict=True
        ):
            yield each.start, each.end, row.weather, row.icon
        for period, half in self.week_halves():
            yield period.start, period.end, half.weather, half.icon

    def week_halves(self):
        rows = {row.date: row for row in self.page.week}
        periods = (each for each in self.facts.periods if each.role != "outlook" and each.date in rows)
        return [(each, rows[each.date].night if each.is_night else rows[each.date].day) for each in periods]

    def most_chance(self, family, start, end):
        """The highest chance that the source gives any of *family*, or precipitation of no stated type."""
        stated = [each for each in self.forecast.periods if each.start < end and each.end > start]
        chances = [0]
        for each in (*self.hours(start, end), *stated):
            chance = 100 if each.precip_chance is None else each.precip_chance
            others = (each.conditions & PRECIPITATION) - family
            for condition in each.conditions & family:
                is_alone = not others and condition not in HAZARDS
                chances.append(
                    chance if is_alone else min(chance, each.detail.chance_up_to(condition) or 100)
                )
            if family.isdisjoint(HAZARDS) or self.has_ice(family, each):
                # The chance of anything falling belongs to the ordinary type, whatever the source calls it.
                chances.append(chance)
        return max(chances)

    def has_ice(self, family, hour):
        blocks = self.forecast.ice if "freezing_rain" in family else ()
        return any(block.mm and block.start <= hour.start < block.end for block in blocks)


def no_hazard_is_lost(story):
    texts = [(period.start, period.end, text) for period, text in story.paragraphs() if period.hours]
    for start, end, text in (*texts, *(cell[:3] for cell in story.cells())):
        named = {each for hour in story.hours(start, end) for each in hour.conditions & HAZARDS.keys()}
        for hazard in named if (start, end, text) in texts or end - start == HOUR else named & PRECIPITATION:
            assert says(HAZARDS[hazard][1], text), (hazard, start, text)
    for period in (each for each in story.facts.periods if each.hours):
        hours = story.hours(period.start, period.end)
        for hazard in {each for hour in hours for each in hour.conditions & HAZARDS.keys()}:
            trigger = HAZARDS[hazard][0]
            assert trigger in story.facts.triggers
            assert says(TOPICS[trigger], subject(story.report, triggers=[trigger])), hazard
        if (gust := max(hour.gust_kmh or 0 for hour in hours)) >= 57:
            assert "wind" in story.facts.triggers
            told = [text for each, text in story.paragraphs() if each is period]
            assert all(f"{story.units.speed(gust)} " in text for text in told), told


def no_likelihood_is_raised(story):
    whole = story.facts.periods[0].start, story.facts.end
    texts = [(*whole, text) for text in (story.subject, story.page.headline, story.page.summary)]
    texts += ((period.start, period.end, text) for period, text in story.paragraphs())
    texts += (cell[:3] for cell in story.cells())
    for start, end, text in texts:
        for clause in re.split(r"\.\s|;|, (?:possibly|with)", text):
            is_amount_or_advice = says(r"\d (in|mm|cm)\b|umbrella|roads|travel|indoors|shelter", clause)
            if says(HEDGE, clause) or is_amount_or_advice:
                continue
            for words, family in TYPES.items():
                if says(words, clause):
                    least = LIKELY if says("likely", clause) else CERTAIN
                    assert story.most_chance(family, start, end) >= least, (start, clause)


def no_extreme_is_contradicted(story):
    cards = dict(zip(story.facts.written_periods, story.page.periods, strict=True))
    for period, text in story.paragraphs():
        degrees = [story.units.temperature(hour.temp_c) for hour in story.hours(period.start, period.end)]
        told = {role: int(value) for role, value in re.findall(r"(high|low) \w+ (-?\d+)°", text.lower())}
        assert told.items() <= {("high", period.high), ("low", period.low)}, text
        for label, figure in cards[period.field].temperatures if period.field else ():
            assert figure.startswith(f"{getattr(period, label.lower())}°")
        is_late = period.partly_over and (period.start.hour >= 12) != period.is_night
        if period.hours and (is_late or not story.forecast.periods):
            # Only a reading of the temperature now, or the dawn after a night, can lie beyond the hours.
            assert period.high is None or 0 <= period.high - max(degrees) <= 6 * bool(story.forecast.current)
            assert period.low is None or period.low <= min(degrees)
        for at, value in ((period.high_at, period.high), (period.low_at, period.low)):
            assert not at or abs(story.units.temperature(story.hours(at, at + HOUR)[0].temp_c) - value) <= 3
    for period, half in story.week_halves():
        assert half.temperature == f"{period.low if period.is_night else period.high}°"


def goes_on(hours):
    """Whether the same types are likely in both of two hours."""
    types = [hour.conditions & PRECIPITATION for hour in hours]
    chances = [
        min(hour.precip_chance or 0, hour.detail.chance_up_to(each) or 100)
        for hour, named in zip(hours, types, strict=True)
        for each in named
    ]
    return types[1:] == types[:1] and min(chances, default=0) >= LIKELY


def no_time_is_contradicted(story):
    def is_wet(start):
        named = (hour for hour in story.hours(start, start + HOUR) if hour.conditions & PRECIPITATION)
        return any((hour.precip_chance or 0) >= 25 for hour in named)

    for period, text in story.paragraphs():
        assert not period.partly_over or not says("through the (day|night)|all (day|night)", text)
        if period.hours and goes_on(story.hours(period.end - HOUR, period.end + HOUR)):
            assert says("continuing|becoming more likely", text), text
            assert (
                not says(r"(rain|snow|showers|likely) until (6 [ap]m|06:00|18:00)", text)
                or period.role == "outlook"
            ), text
        for spell in (each for each in period.spells if each.timed):
            assert spell.until is None or not is_wet(spell.until), spell
            assert spell.under_way or not is_wet(spell.start - HOUR), spell
            assert period.start <= spell.start <= spell.peak_start < spell.peak_end <= spell.end <= period.end
        for hour in period.hours:
            assert not is_wet(hour.start) or any(
                each.start <= hour.start < each.end for each in period.spells
            )
        chances = {period.precip_chance, *(hour.precip_chance for hour in period.hours)}
        assert {int(each) for each in re.findall(r"(\d+)%", text)} <= chances, text


def all_tell_one_story(story):
    leading = story.facts.leading
    assert all(says(TOPICS[each.topic], story.subject) for each in leading), story.subject
    assert all(says(TOPICS[each.topic], story.page.headline) for each in leading[:1]), story.page.headline
    assert story.index.headline == story.page.headline
    for _, _, words, icon in story.cells():
        assert not (icon in ("sun", "moon") and any(says(each, words) for each in TYPES)), words
        assert not (icon in ("moon", "moon-cloud") and says("sunny", words)), words
    assert not says(r"\bNone\b(?! [a-z])", render_markdown(story.report))


def hold_to_one_story(timeline, kinds=KINDS):
    stories = []
    for kind in kinds:
        with suppress(WeatherError):
            stories.append(Story(timeline, KINDS[kind].facts(timeline, timeline.today + timedelta(days=2))))
    for story in stories:
        no_hazard_is_lost(story)
        no_likelihood_is_raised(story)
        no_extreme_is_contradicted(story)
        no_time_is_contradicted(story)
        all_tell_one_story(story)
    return stories


def later(forecast, now, hours):
    """The recording as it would be read so many hours on, with what has passed left out."""
    now += hours * HOUR
    forecast = replace(
        forecast,
        hours=tuple(hour for hour in forecast.hours if hour.start + HOUR > now),
        periods=tuple(period for period in forecast.periods if period.end > now),
        current=None if hours else forecast.current,
    )
    return Timeline(forecast, forecast.alerts, now=now, units=("us", "metric", "uk")[hours % 3])


def quarrelsome(seed):
    """A generated forecast whose types have their own likelihoods, and whose fields may disagree."""
    timeline, rng = generated_timeline(seed), random.Random(seed)
    forecast, ceilings = (
        timeline.forecast,
        {each: rng.choice([24, 54, 74, 100, None]) for each in sorted(PRECIPITATION)},
    )

    def disputed(hour):
        qualifiers = tuple(
            Qualifier(each, ceilings[each]) for each in sorted(hour.conditions & PRECIPITATION)
        )
        chance = rng.choice([0, 8]) if rng.random() < 0.04 else hour.precip_chance
        return replace(hour, precip_chance=chance, detail=Detail(qualifiers=qualifiers))

    blocks = [forecast.precipitation[n : n + 6] for n in range(0, len(forecast.precipitation), 6)]
    six_hourly = tuple(Amount(each[0].start, each[-1].end, sum(a.mm for a in each)) for each in blocks)
    forecast = replace(
        forecast,
        hours=tuple(map(disputed, forecast.hours)),
        precipitation=rng.choice([six_hourly, forecast.precipitation]),
    )
    return Timeline(forecast, forecast.alerts, now=timeline.now, units=timeline.units.name)


@pytest.mark.parametrize("name", NWS_SETS + OPEN_METEO_SETS)
def test_each_recording_at_its_own_hour(shared, name):
    assert hold_to_one_story(later(*recorded(shared, name), 0))


@pytest.mark.parametrize("seed", range(12))
def test_generated_forecasts(tmp_path, seed):
    for story in hold_to_one_story(quarrelsome(seed)):
        (tmp_path / "report.json").write_text(story.report.to_json(), encoding="utf-8")
        assert page_of(load_report(tmp_path / "report.json"))[3:] == story.page[3:]


@pytest.mark.stress
@pytest.mark.parametrize("name", NWS_SETS + OPEN_METEO_SETS)
def test_each_recording_hour_by_hour(shared, name):
    assert sum(len(hold_to_one_story(later(*recorded(shared, name), hours))) for hours in range(1, 49))


@pytest.mark.stress
@pytest.mark.parametrize("first", range(12, 412, 20))
def test_many_generated_forecasts(first):
    assert all(hold_to_one_story(quarrelsome(seed)) for seed in range(first, first + 20))
