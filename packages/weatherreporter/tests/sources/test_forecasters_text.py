"""What only NWS's sentences and its discussion say."""

import json
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from made_weather import HOUR, NOW, make_facts, make_forecast, make_report
from recorded_weather import recorded
from rendered_days import place_of, site_of, storms
from weatherreporter import Alert, Alerts, render_markdown
from weatherreporter.distributor.messages import ReportMessage
from weatherreporter.rendering import render_place_index, subject
from weatherreporter.rendering.digest import Outcome, digest_row
from weatherreporter.report.bulletin import Bulletin, BulletinPlace
from weatherreporter.sources.alerts.nws import read_alerts
from weatherreporter.sources.forecasts.nws.discussion import read_discussion
from weatherreporter.sources.forecasts.nws.listed_alerts import alert_list, alerts_for
from weatherreporter.sources.forecasts.nws.periods import read_periods
from weatherreporter.sources.forecasts.nws.sentences import with_sentences_read
from weatherreporter.weather import AlertCredit, KeyMessages
from weatherreporter.writing.rules import write_prose

ZONE = ZoneInfo("America/Chicago")
DAWN = datetime(2025, 6, 10, 6, tzinfo=ZONE)


def half_day(text, start=DAWN, **entry):
    times = {"startTime": start.isoformat(), "endTime": (start + 12 * HOUR).isoformat()}
    entry = times | {"isDaytime": start == DAWN, "temperature": 70, "temperatureUnit": "F"} | entry
    body = {"properties": {"updateTime": NOW.isoformat(), "periods": [entry | {"detailedForecast": text}]}}
    return with_sentences_read(read_periods(json.dumps(body).encode()).periods[0], ZONE)


@pytest.mark.parametrize(
    ("text", "start", "hours"),
    [
        ("A chance of rain after 5pm. Partly sunny.", DAWN, (17, 18)),
        ("Rain before noon. New rainfall amounts less than a tenth of an inch possible.", DAWN, (6, 12)),
        ("Showers between 9am and 1pm, then a chance of rain between 1pm and 3pm.", DAWN, (9, 15)),
        ("Rain likely, mainly after 2pm.", DAWN, (6, 18)),
        ("Patchy fog before 9am, then showers after 1pm.", DAWN, (13, 18)),
        ("Snow before 11pm, then a chance of snow after 4am.", DAWN + 12 * HOUR, (18, 6)),
        ("Showers likely, with thunderstorms also possible after 4pm.", DAWN, (6, 18)),
        ("Rain, possibly mixed with snow before 9am.", DAWN, (6, 18)),
        ("Rain or snow before 11am, becoming all rain.", DAWN, (6, 18)),
        ("Rain after midnight.", DAWN + 12 * HOUR, (0, 6)),
    ],
)
def test_the_wet_hours_are_read(text, start, hours):
    period = half_day(text, start)
    assert (period.wet_from.astimezone(ZONE).hour, period.wet_until.astimezone(ZONE).hour) == hours


def test_without_hours_the_prose_keeps_the_forecasters_time_and_sky():
    chance = {"unitCode": "wmoUnit:percent", "value": 40}
    day = half_day(
        "A chance of rain after 5pm. Partly sunny, with a high near 70.",
        shortForecast="Chance Rain",
        probabilityOfPrecipitation=chance,
    )
    forecast = replace(make_forecast(), hours=(), periods=(day, half_day("Clear.", DAWN + 12 * HOUR)))
    assert write_prose(make_facts("today", forecast))["day"].startswith(
        "A 40% chance of rain after 5 pm. Partly sunny"
    )


def test_without_hours_a_late_mix_keeps_its_time_and_its_rain(shared):
    forecast, now = recorded(shared, "nws/vancouver-wa-2026-03-05")
    facts = make_facts("week", forecast, now=now)
    assert "Rain likely. After 2 am: Snow and rain likely" in render_markdown(make_report(facts))
    assert "Rain and snow likely Monday night and Tuesday." in write_prose(facts)["summary"]


def test_a_chance_is_read_only_where_the_figures_give_none():
    text, chance = "Rain. Chance of precipitation is 80%.", {"unitCode": "wmoUnit:percent", "value": 75}
    assert half_day(text).precip_chance == 80
    assert half_day(text, probabilityOfPrecipitation=chance).precip_chance == 75


def test_a_page_that_quotes_an_amount_does_not_deny_having_one():
    periods = half_day("Rain. New rainfall amounts of an inch."), half_day("Clear.", DAWN + 12 * HOUR)
    forecast = replace(make_forecast(), precipitation=(), periods=periods)
    assert "precipitation amount" not in render_markdown(make_report(make_facts("today", forecast)))


def test_the_ends_that_only_the_forecasters_headlines_give_are_shown():
    def message(until):
        times = {"onset": NOW.isoformat(), "ends": None, "expires": (NOW + 9 * HOUR).isoformat()}
        own = {"NWSheadline": [f"AIR QUALITY ALERT IN EFFECT UNTIL {until}"]}
        return {"properties": {"event": "Air Quality Alert", "parameters": own, **times}}

    found = read_alerts({"features": [message("MIDNIGHT CDT TONIGHT"), message("NOON CDT THURSDAY")]}, NOW)
    alerts = found.conclude("NWS", AlertCredit(text="NWS"), NOW)
    report = make_report(make_facts("today", make_forecast(alerts=alerts)))
    text = render_markdown(report)
    for page in (text, site_of(place_of(report), NOW)):
        assert "IN EFFECT UNTIL MIDNIGHT CDT TONIGHT; IN EFFECT UNTIL NOON CDT THURSDAY" in page


@pytest.mark.parametrize(
    ("text", "unit", "quoted"),
    [
        ("High near 1, then around -3 by 5pm.", "C", "High near 1°C, then around -3°C by 5pm."),
        (
            "Wind chill as low as -6. Wind around 10 mph.",
            "F",
            "Wind chill as low as -6°F. Wind around 10 mph.",
        ),
        ("New snow of around 2 inches, or around 0.5 inch.", "F", None),
    ],
)
def test_a_quoted_temperature_has_its_unit(text, unit, quoted):
    assert half_day(text, temperature=10, temperatureUnit=unit).text == (quoted or text)


LIST = """.DMX WATCHES/WARNINGS/ADVISORIES...
IA...Wind Advisory until 7 PM CDT this evening for IAZ001-007>010-
     012>027.
     Heat Advisory from noon Wednesday to midnight CDT Thursday night for IAZ040.
     Flood Watch through Friday morning for IAZ040-050.
     Gale Warning until 4 PM CDT Wednesday for Gary to Burns Harbor IN.
     Frost Advisory from 2 AM to 9 AM EDT /8 AM CDT/ Thursday for IAZ060.
     Flood Watch from Friday evening through Saturday evening for IAZ060.
MARINE...Gale Warning until 1 AM CDT Wednesday for LMZ020.

&&
"""


@pytest.mark.parametrize(
    ("zone_id", "found"),
    [
        ("IAZ020", [("Wind Advisory", "Tue 06", "Tue 19")]),
        ("IAZ040", [("Heat Advisory", "Wed 12", "Fri 00"), ("Flood Watch", "Tue 06", "Fri 12")]),
        ("IAZ060", [("Frost Advisory", "Thu 02", "Thu 08"), ("Flood Watch", "Fri 18", "Sun 00")]),
        ("IAZ011", []),
        ("MNZ020", []),
    ],
)
def test_a_discussion_lists_the_alerts_of_a_zone(zone_id, found):
    alerts = alerts_for(alert_list(LIST), zone_id, DAWN, ZONE)
    assert [(each.event, f"{each.starts:%a %H}", f"{each.ends:%a %H}") for each in alerts] == found


@pytest.mark.parametrize(("age", "left", "is_in_doubt"), [(2, 5, True), (2, -1, False), (7, 5, False)])
def test_an_empty_look_up_is_no_all_clear_while_the_discussion_lists_an_alert(age, left, is_in_doubt):
    listed = Alert(event="Wind Advisory", starts=NOW - age * HOUR, ends=NOW + left * HOUR)
    discussion = KeyMessages(office="Q", issued=listed.starts, messages=(), alerts=(listed,))
    forecast = make_forecast(length=170, key_messages=discussion, alerts=Alerts(status="none", as_of=NOW))
    report = make_report(make_facts("today", forecast))
    for text in (render_markdown(report), render_place_index(place_of(report), now=NOW)):
        assert ("Wind Advisory" in text) == is_in_doubt
        assert ("No alerts" in text) != is_in_doubt
    assert ("Warnings may apply" in subject(report)) == is_in_doubt
    assert ("Wind Advisory: Until Tue Jun 10, 12:20 pm" in render_markdown(report)) == is_in_doubt
    where = BulletinPlace(name="Q", latitude=0, longitude=0)
    bulletin = Bulletin(location=where, units="us", language="en", alerts=forecast.alerts, as_of=NOW)
    row = digest_row("Q", bulletin, [Outcome("today", None, report.facts)], language="en", url=None)
    assert bool(row.doubt) == is_in_doubt
    assert "Wind Advisory" not in render_markdown(make_report(make_facts("weekend", forecast)))


def test_a_recorded_discussion_belies_its_empty_look_up(shared):
    forecast, now = recorded(shared, "nws/lumberton-nj-2025-12-19")
    assert [each.event for each in make_facts("today", forecast, now=now).shown_alerts.unplaced] == [
        "Wind Advisory"
    ]


@pytest.mark.parametrize(("synopsis", "count"), [("A front passes today.", 2), ("Damaging winds today.", 1)])
def test_severe_weather_that_the_synopsis_omits_is_quoted_with_it(synopsis, count):
    near_term = "Mild at first.\n\nA line of storms may bring damaging\nwind by noon.\n\nDry tonight."
    text = f".SYNOPSIS...\n{synopsis}\n\n&&\n\n.NEAR TERM /TODAY/...\n{near_term}\n\n&&\n"
    body = json.dumps({"issuanceTime": NOW.isoformat(), "productText": text}).encode()
    expected = synopsis, "A line of storms may bring damaging wind by noon."
    assert read_discussion(body).key_messages.messages == expected[:count]


@pytest.mark.parametrize(
    ("message", "severe"),
    [
        (
            "Warm. A line forms by noon. Damaging winds may follow. Then dry.",
            "A line forms by noon. Damaging winds may follow.",
        ),
        ("A tornado cannot be ruled out.", "A tornado cannot be ruled out."),
        ("Large hail is likely, though not for all.", "Large hail is likely, though not for all."),
        ("Large hail is not expected.", None),
        ("Tornadoes aren't expected.", None),
        ("Yesterday's storms produced large hail.", None),
        ("The Flash Flood Watch has been cancelled.", None),
    ],
)
def test_a_warning_of_severe_weather_is_told_from_a_denial(message, severe):
    body = {"issuanceTime": NOW.isoformat(), "productText": f".KEY MESSAGES...\n{message}\n\n&&\n"}
    assert read_discussion(json.dumps(body).encode()).key_messages.severe == severe


@pytest.mark.parametrize(
    ("hour", "age", "leads"), [(storms(), 1, True), (storms(), 13, False), (None, 1, False)]
)
def test_the_regions_severe_weather_leads_a_page_with_storms(hour, age, leads):
    discussion = KeyMessages(office="Q", issued=NOW - age * HOUR, messages=(), severe="Large hail by noon.")
    report = make_report(make_facts("today", make_forecast(hour=hour, key_messages=discussion)))
    place = place_of(report)
    for page in (render_markdown(report), render_place_index(place, now=NOW), ReportMessage(report).text):
        assert ("Large hail by noon." in page) == leads
    for line in (subject(report), site_of(place, NOW)):
        assert ("Severe weather possible in the region" in line) == leads
