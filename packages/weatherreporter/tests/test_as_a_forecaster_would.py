"""Judgements that a forecaster would make, on invented forecasts and on the recordings."""

import json
from datetime import datetime

import pytest

from made_weather import HOUR, NOW, make_facts, make_forecast, make_report
from recorded_weather import recorded
from stretches import facts_of
from weatherreporter import Alert, Alerts, Observation, render_markdown
from weatherreporter.sources.forecasts.hours import assemble_hours
from weatherreporter.sources.forecasts.nws.periods import read_periods
from weatherreporter.sources.forecasts.nws.sentences import with_sentences_read
from weatherreporter.weather import Detail, Level, Qualifier
from weatherreporter.writing.rules import write_prose

MARCH = datetime.fromisoformat("2025-03-04T19:00:00-06:00")


def prose(*stretches, **fields):
    return write_prose(facts_of(*stretches, **fields))


def rain(chance):
    return {"precip_chance": chance, "conditions": frozenset({"rain"})}


def alerted(event, hazard, hours, level=Level.WARNING):
    alert = Alert(event=event, hazard=hazard, level=level, starts=NOW, ends=NOW + hours * HOUR)
    return Alerts(status="active", items=(alert,), as_of=NOW)


def half_day(**entry):
    times = {"startTime": NOW.isoformat(), "endTime": (NOW + 10 * HOUR).isoformat(), "isDaytime": True}
    periods = [times | {"temperature": 70, "temperatureUnit": "F"} | entry]
    body = {"properties": {"updateTime": NOW.isoformat(), "periods": periods}}
    return read_periods(json.dumps(body).encode()).periods[0]


def test_likely_rain_is_not_stretched_over_hours_with_only_a_chance():
    day = prose((9, 12, rain(20)), (12, 14, rain(60)), (14, 17, rain(40)))["day"]
    assert day.startswith(
        "A slight chance of rain from 9 am to noon. Rain likely from noon to 2 pm (60% chance). "
        "A chance of rain from 2 pm to 5 pm."
    )


def test_a_chance_is_not_said_to_continue_through_rain_that_is_sure():
    assert prose((28, 31, rain(50)), (31, 50, rain(95)))["night"].startswith(
        "A 50% chance of rain after 4 am, becoming more likely Wednesday. "
    )


def test_a_hazard_goes_on_through_the_edge_of_a_period():
    assert prose((15, 21, {"gust_kmh": 70}))["headline"].startswith(
        "Gusts to 43 mph this afternoon and evening"
    )


def test_the_worst_of_a_cold_week_is_given_to_its_own_days():
    week = prose((7, 170, {"feels_like_c": -20}), (102, 138, {"feels_like_c": -35}), kind="week")
    assert "as cold as -31°, worst Saturday through Sunday" in week["headline"]
    assert "-31° Tuesday through Monday night, worst Saturday through Sunday" in week["summary"]


def test_days_that_are_as_hot_share_a_sentence():
    summary = prose(*((n, n + 2, {"feels_like_c": 40}) for n in (38, 86, 110)), kind="week")["summary"]
    assert "Feeling as hot as 104° Wednesday, Friday and Saturday." in summary


def test_a_wet_stretch_ends_in_the_morning_if_its_last_afternoon_is_dry():
    assert (
        "Rain Wednesday and Wednesday night, continuing until 8 am Thursday."
        in prose((31, 56, rain(90)), kind="week")["summary"]
    )


def test_a_headline_has_room_for_likely_rain_beside_two_hazards():
    headline = prose((8, 11, rain(90)), (13, 15, {"feels_like_c": 40}), (19, 22, {"gust_kmh": 90}))[
        "headline"
    ]
    assert headline == "Rain this morning; feeling as hot as 104° today; gusts to 56 mph this evening"


def test_highs_one_degree_apart_are_no_range():
    assert prose((111, 112, {"temp_c": 24.5}), kind="weekend")["headline"].endswith("highs near 76°")


def test_a_table_keeps_showers_beside_storms_that_are_less_likely():
    detail = Detail(qualifiers=(Qualifier("thunder", 24),))
    stormy = {"precip_chance": 50, "conditions": frozenset({"showers", "thunder"}), "detail": detail}
    assert "Showers and thunderstorms possible" in render_markdown(make_report(facts_of((9, 12, stormy))))


def test_a_trend_does_not_start_below_the_reading_that_gives_the_high():
    facts = facts_of(
        (7, 20, {"temp_c": 15}),
        (7, 9, {"temp_c": 20}),
        kind="hourly",
        current=Observation(time=NOW, temp_c=22),
    )
    assert facts.periods[0].high == 72
    assert "Temperatures falling to 59°" in write_prose(facts)["outlook"]


@pytest.mark.parametrize(("wind_kmh", "standouts"), [(8, ("frost",)), (30, ())])
def test_frost_does_not_form_in_a_stiff_wind(wind_kmh, standouts):
    assert facts_of((26, 30, {"temp_c": 2, "wind_kmh": wind_kmh})).period("night").standouts == standouts


def test_a_freeze_is_no_news_in_march_when_every_night_freezes():
    forecast = make_forecast(MARCH, hour=lambda at: {"temp_c": 7 if 9 <= at.hour < 18 else -6})
    assert "freeze" not in make_facts("today", forecast, now=MARCH).triggers


def test_an_alert_fires_its_weather_only_for_a_report_that_it_reaches():
    alerts = alerted("Heat Advisory", "heat", 6)
    assert "heat" in facts_of(alerts=alerts).triggers
    assert facts_of(kind="weekend", alerts=alerts).triggers == {"alert"}


@pytest.mark.parametrize(("event", "fires"), [("Freeze Warning", True), ("Frost Advisory", False)])
def test_a_freeze_warning_fires_freeze(event, fires):
    assert ("freeze" in facts_of(alerts=alerted(event, "frost", 24)).triggers) == fires


def test_the_last_hours_of_a_day_under_a_watch_can_be_the_worst():
    now = NOW + 8 * HOUR
    forecast = make_forecast(now, alerts=alerted("Tornado Watch", "tornado", 12, Level.WATCH))
    assert make_facts("week", forecast, now=now).review.worst == NOW.date()


def test_a_type_with_no_term_and_no_chance_is_categorical():
    detail = half_day(shortForecast="Rain then Chance Snow").detail
    assert (detail.chance_up_to("rain"), detail.chance_up_to("snow")) == (100, 54)


@pytest.mark.parametrize(
    ("text", "kmh"),
    [
        ("West wind 37 to 48 km/h, with gusts as high as 94 km/h.", 94),
        ("West wind 20 mph, with gusts as high as 50 mph.", pytest.approx(80.5, abs=0.1)),
        ("Heat index values as high as 100.", None),
    ],
)
def test_a_gust_is_read_from_the_forecasters_sentence(text, kmh):
    assert with_sentences_read(half_day(detailedForecast=text), NOW.tzinfo).gust_kmh == kmh


def test_wind_chill_is_worked_out_for_any_source_that_lacks_it():
    start = int(NOW.timestamp())
    (hour,) = assemble_hours({"temp_c": {start: -20}, "wind_kmh": {start: 30}}, NOW)
    assert round(hour.feels_like_c) == -33


@pytest.mark.parametrize(
    ("name", "kind", "field", "words"),
    [
        ("washington-dc-2026-02-06", "tomorrow", "headline", "Gusts to 58 mph, worst Saturday"),
        ("washington-dc-2023-01-01", "week", "summary", "thunderstorms likely Wednesday"),
        ("billings-mt-2024-03-04", "week", "summary", "Saturday looks like the best day"),
        ("cedar-rapids-ia-2024-05-21", "week", "summary", "thunderstorms likely Tuesday evening."),
        ("minneapolis-mn-2024-01-12", "week", "summary", "around 3 in of new snow Friday through Saturday"),
    ],
)
def test_recordings(shared, name, kind, field, words):
    forecast, now = recorded(shared, f"nws/{name}")
    assert words in write_prose(make_facts(kind, forecast, now=now))[field]
