"""A week's paragraph, and weather that is brief or that the edge of a period splits."""

from dataclasses import replace
from datetime import timedelta

import pytest

from made_weather import HOUR, NOW, make_facts, make_report
from recorded_weather import NWS_SETS, OPEN_METEO_SETS, recorded
from stretches import MIDNIGHT, amounts, facts_of, falling, forecast_of
from weatherreporter import check_prose, render_markdown
from weatherreporter.weather import Detail, Qualifier
from weatherreporter.writing.rules import write_prose


def test_a_stormy_week_tells_the_peak_of_each_spell_in_a_sentence():
    facts = facts_of(
        (30, 42, falling(40)),
        (42, 54, falling(60, "rain", "thunder") | {"gust_kmh": 80}),
        (54, 66, falling(30)),
        (102, 114, falling(90)),
        kind="week",
    )
    summary = write_prose(facts)["summary"]
    assert "Rain and thunderstorms likely Wednesday night, with gusts to 50 mph. Rain Saturday." in summary
    assert summary.startswith("A chance of rain Wednesday and Thursday. ")
    assert summary.count(".") <= 6


def test_a_hazard_that_shares_a_sentence_is_still_required():
    facts = facts_of((42, 54, falling(60, "rain", "thunder") | {"gust_kmh": 80}), kind="week")
    for text in ("Rain and thunderstorms likely Wednesday night.", "Gusts to 50 mph Wednesday night."):
        assert [each.kind for each in check_prose(facts, write_prose(facts) | {"summary": text})] == [
            "omission"
        ]


def test_a_chance_of_storms_does_not_pass_for_the_likely_ones_that_follow():
    facts = facts_of((12, 18, falling(40, "thunder")), (18, 26, falling(70, "thunder")), kind="week")
    prose = write_prose(facts) | {"summary": "A chance of thunderstorms Tuesday afternoon."}
    assert "omission" in [each.kind for each in check_prose(facts, prose)]


def test_a_hazard_is_not_said_to_end_where_it_only_eases():
    facts = facts_of((30, 54, {"feels_like_c": -35}), (54, 126, {"feels_like_c": -25}), kind="week")
    assert (
        "-31° Wednesday through Saturday night, worst Wednesday and Wednesday night"
        in write_prose(facts)["summary"]
    )


def test_days_of_slight_thunder_are_not_left_out_of_a_list_of_its_times():
    facts = facts_of((54, 90, falling(20, "thunder")), (90, 102, falling(40, "thunder")), kind="week")
    assert "slight chance of thunderstorms Thursday through Friday" in write_prose(facts)["summary"]


def test_snow_that_outlasts_a_mix_does_not_end_with_it():
    facts = facts_of((30, 42, falling(40, "rain", "snow")), (42, 90, falling(40, "snow")), kind="week")
    assert "chance of snow Wednesday through Friday" in write_prose(facts)["headline"]


def test_the_time_of_heavy_rain_includes_hours_that_are_heavy_in_themselves():
    heavy = {"detail": Detail(qualifiers=(Qualifier("rain", intensity="heavy"),))}
    threat = {"detail": Detail(threats=frozenset({"heavy_rain"}))}
    facts = facts_of((10, 13, falling(70) | heavy), (13, 15, falling(70) | threat), kind="hourly")
    assert "Heavy rain possible from 10 am to 3 pm" in render_markdown(make_report(facts))


@pytest.mark.parametrize("kind", ["week", "weekend"])
def test_storms_in_the_forecasts_last_evening_are_told(kind):
    def ending_on_sunday(weather):
        forecast = forecast_of((139, 143, weather))
        hours = tuple(each for each in forecast.hours if each.start < MIDNIGHT + 143 * HOUR)
        return make_facts(kind, replace(forecast, hours=hours))

    stormy = ending_on_sunday(falling(40, "thunder"))
    prose = write_prose(stormy)
    assert "thunderstorms Sunday night" in prose["headline"]
    assert (stormy.periods[-1].role, stormy.periods[-1].low) == ("night", None)
    assert not check_prose(stormy, prose)
    assert ending_on_sunday({}).periods[-1].role == "day"


@pytest.mark.parametrize("name", NWS_SETS + OPEN_METEO_SETS)
def test_no_recorded_week_is_a_list(shared, name):
    forecast, now = recorded(shared, name)
    assert write_prose(make_facts("week", forecast, now=now))["summary"].count(". ") < 7


def test_an_hour_left_over_from_the_night_does_not_speak_for_the_day():
    forecast = forecast_of((96, 103, falling(98)))
    assert "Until 7 am: Rain. Later: " in render_markdown(make_report(make_facts("week", forecast)))
    weekend = make_facts("weekend", forecast)
    assert write_prose(weekend)["headline"].startswith("Rain until 7 am Saturday")
    assert weekend.periods[0].icon == weekend.week[4].day.icon == "sun-cloud"


@pytest.mark.parametrize(
    ("end", "chance", "icon"), [(13, 30, "sun-cloud"), (15, 30, "rain"), (13, 70, "rain")]
)
def test_one_hours_chance_is_not_the_days_picture(end, chance, icon):
    facts = facts_of((12, end, falling(chance)))
    assert facts.period("day").icon == facts.week[0].day.icon == icon


@pytest.mark.parametrize(("first", "end", "mm", "heavy"), [(13, 21, 4, True), (8, 29, 1.6, False)])
def test_heavy_rain_is_found_across_the_edge_of_a_period(first, end, mm, heavy):
    facts = facts_of((first, end, falling(90)), precipitation=amounts(first, end, mm))
    assert [("heavy_rain" in each.standouts) for each in facts.periods] == [heavy, False]
    assert ("around 1.25 in of rain" in write_prose(facts)["headline"]) == heavy


def test_a_storms_snow_is_totalled():
    snow = falling(90, "snow") | {"temp_c": -3}
    light = facts_of((36, 48, snow), kind="week", snowfall=amounts(36, 48, 8.5))
    assert "around 4 in of new snow" in write_prose(light)["summary"]
    heavy = facts_of((0, 170, {"temp_c": -3}), (13, 21, snow), snowfall=amounts(13, 21, 25))
    assert "around 8 in of new snow" in write_prose(heavy)["headline"]


@pytest.mark.parametrize(("mm", "words"), [(0.2, "A chance of rain"), (1, "Rain likely")])
def test_a_trace_with_no_chance_given_is_not_likely(mm, words):
    assert write_prose(facts_of((12, 14, falling(None)), precipitation=amounts(12, 14, mm)))[
        "day"
    ].startswith(words)


def test_drizzle_that_turns_to_rain_does_not_continue_as_drizzle():
    facts = facts_of((28, 30, falling(90, "drizzle")), (30, 36, falling(90)))
    assert write_prose(facts)["night"].startswith("Rain after 4 am (90% chance), continuing until noon")


def test_snow_leads_and_not_the_freeze_that_comes_with_it():
    facts = facts_of((20, 33, falling(50, "snow") | {"temp_c": -1}))
    assert "freeze" not in write_prose(facts)["headline"]
    assert "freeze" in facts.triggers


@pytest.mark.parametrize(("first", "end", "trend"), [(11, 18, "clouding"), (14, 17, None)])
def test_clouds_increase_only_if_the_day_is_not_mostly_sunny(first, end, trend):
    facts = facts_of((0, 18, {"sky_cover": 10}), (first, end, {"sky_cover": 100}))
    assert facts.period("day").sky_trend == trend


def test_the_next_hours_fall_has_one_end():
    facts = make_facts(
        "hourly",
        forecast_of(*((n, 40, {"temp_c": 40 - 2 * n}) for n in range(9, 22))),
        now=NOW + timedelta(hours=2),
    )
    assert facts.highlights[0].value == facts.periods[0].low


def test_recorded_hours_do_not_contradict_the_prose(shared):
    def facts(name, kind):
        forecast, now = recorded(shared, name)
        return make_facts(kind, forecast, now=now)

    assert facts("nws/washington-dc-2026-02-06", "today").period("night").low_at is None
    assert "thunder" in facts("nws/lumberton-nj-2025-12-19", "hourly").triggers
    assert all(hour.sky is not None for hour in facts("open-meteo/new-york-2026-02-06", "tomorrow").hours)
