"""The recorded sets, through the sources to the facts."""

import json
import math
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from made_weather import make_facts
from recorded_weather import NWS_SETS, OPEN_METEO_SETS, recorded, set_folder
from weatherreporter.errors import WeatherError
from weatherreporter.sources.alerts.nws import read_alerts
from weatherreporter.sources.forecasts.nws.discussion import read_discussion
from weatherreporter.sources.forecasts.nws.grid import read_grid
from weatherreporter.sources.forecasts.nws.periods import read_hourly, read_periods
from weatherreporter.weather import Gap

HOUR = timedelta(hours=1)
KINDS = ("today", "tomorrow", "hourly", "daily")
FAILING = {
    "nws/billings-mt-2024-03-04": {"hourly"},
    "nws/vancouver-wa-2026-03-05": {"hourly"},
    "open-meteo/adelaide-2026-07-16": {"daily"},
    "open-meteo/lumberton-nj-2025-12-18": {"daily"},
    "open-meteo/new-york-2026-01-19": {"daily", "tomorrow"},
}


def facts_of(shared, name, kind="today", *, day=None, units="us", **replaced):
    forecast, now = recorded(shared, name, **replaced)
    day = day or now.astimezone(ZoneInfo(forecast.timezone)).date() + timedelta(2)
    return make_facts(kind, forecast, now=now, day=day, units=units)


def document(shared, name, stem):
    file = set_folder(shared, name) / f"{stem}.json"
    return json.loads(file.read_bytes()) if file.exists() else None


def nearest(value):
    return math.floor(value + 0.5 + 1e-6)


@pytest.mark.parametrize("name", NWS_SETS + OPEN_METEO_SETS)
def test_every_set_gives_the_reports_that_its_data_supports(shared, name):
    failing = set()
    for kind in KINDS:
        try:
            facts_of(shared, name, kind)
        except WeatherError:
            failing.add(kind)
    assert failing == FAILING.get(name, set())


@pytest.mark.parametrize("name", [name for name in NWS_SETS if not name.startswith(("nws/day", "nws/hon"))])
def test_whole_periods_keep_the_forecasters_highs_and_lows(shared, name):
    issued = {}
    for period in document(shared, name, "forecast")["properties"]["periods"]:
        value = period["temperature"]
        if isinstance(value, dict):
            value = nearest(value["value"] * 1.8 + 32)
        starts = datetime.fromisoformat(period["startTime"]) - 6 * HOUR
        issued[starts.date(), period["isDaytime"]] = value
    facts = facts_of(shared, name, units="metric" if period.get("temperatureUnit") == "C" else "us")
    ours = {(day.date, True): day.high for day in facts.week} | {
        (day.date, False): day.low for day in facts.week
    }
    if facts.period("overnight"):
        ours[facts.date - timedelta(1), False] = facts.period("overnight").low
    in_the_week = {key: value for key, value in issued.items() if key[0] <= facts.week[-1].date}
    if facts.periods[0].partly_over:
        in_the_week.pop((facts.periods[0].date, not facts.periods[0].is_night), None)
    assert len(in_the_week) >= 12
    assert {key: ours[key] for key in in_the_week} == in_the_week


def test_the_sets_without_an_alerts_file_read_unknown(shared):
    unknown = [name for name in NWS_SETS if facts_of(shared, name).alerts.status == "unknown"]
    assert unknown == [name for name in NWS_SETS if document(shared, name, "alerts") is None]
    assert len(unknown) == 5


def test_cedar_rapids_leads_with_its_tornado_watch(shared):
    alerts = facts_of(shared, "nws/cedar-rapids-ia-2024-05-21").alerts
    assert [alert.event for alert in alerts.items] == ["Tornado Watch", "Flood Watch"]


def test_minneapolis_has_snow_tonight_and_no_observation(shared):
    facts = facts_of(shared, "nws/minneapolis-mn-2024-01-12")
    assert (facts.period("night").snow_amount, facts.current) == (2.4, None)
    assert Gap.NO_OBSERVATION in facts.gaps


def test_guam_is_a_day_ahead_and_opens_with_the_rest_of_the_night(shared):
    facts = facts_of(shared, "nws/guam-2026-05-15")
    assert (facts.date, facts.period("overnight").end.hour) == (date(2026, 5, 15), 6)


def test_hobokens_short_night_has_an_unknown_amount(shared):
    night = facts_of(shared, "nws/hoboken-nj-2026-03-04", "daily", day=date(2026, 3, 7)).period("night")
    assert (night.end - night.start, night.precip_amount) == (11 * HOUR, None)


def test_an_advisory_outlives_its_message(shared):
    [advisory] = facts_of(shared, "nws/dayton-mn-2026-07-20").alerts.items
    assert (advisory.event, advisory.starts.hour, advisory.ends.hour) == ("Heat Advisory", 12, 18)


def test_nortons_three_air_quality_alerts_are_one(shared):
    [merged] = facts_of(shared, "nws/norton-ma-2026-07-15").alerts.items
    assert all(pollutant in merged.description for pollutant in ("Ozone", "Particulates"))


def test_honolulu_passes_over_a_station_without_a_temperature(shared):
    assert facts_of(shared, "nws/honolulu-hi-2024-03-14").current.station.startswith("Kaneohe")


def test_the_national_feed_loses_its_test_and_its_eight_withdrawn_watches(shared):
    feed = document(shared, "nws/loose", "alerts-national-2025-03-17")
    alerts = read_alerts(feed, datetime(2025, 3, 17, 16, 8, tzinfo=UTC))
    assert (alerts.problems, len(alerts.items)) == ([], 621 - 1 - 8)
    assert not any("has been" in alert.headline for alert in alerts.items)


def test_both_layouts_of_the_discussion_are_read(shared):
    assert len(facts_of(shared, "nws/new-york-ny-2026-01-20").key_messages.messages) == 2
    older = read_discussion(
        (set_folder(shared, "nws/loose") / "afd-okx-2024-08-06.json").read_bytes()
    ).key_messages
    assert (older.office, len(older.messages)) == ("National Weather Service New York NY", 3)
    assert "damaging wind" in older.messages[-1]


def test_older_schemas_are_read(shared):
    def body(stem):
        return (set_folder(shared, "nws/loose") / f"{stem}.json").read_bytes()

    grid = body("grid-kansas-2020-01-09")
    fastest = max(entry["value"] for entry in json.loads(grid)["properties"]["windSpeed"]["values"])
    assert max(read_grid(grid).columns()["wind_kmh"].values()) == pytest.approx(fastest * 3.6)
    assert len(read_hourly(body("forecast-hourly-kansas-2020-01-09")).columns()["wind_kmh"]) == 156
    assert len(read_periods(body("forecast-linn-ks-midnight-2024-09-16")).periods) == 14


def by_instant(reply, variable, convert):
    hourly, offset = reply["hourly"], timedelta(seconds=reply["utc_offset_seconds"])
    instants = [
        datetime.fromisoformat(f"{stamp}Z") - offset
        if isinstance(stamp, str)
        else datetime.fromtimestamp(stamp, UTC)
        for stamp in hourly["time"]
    ]
    to_metric = convert.get(reply["hourly_units"].get(variable), float)
    return dict(zip(instants, map(to_metric, hourly.get(variable, ())), strict=False))


@pytest.mark.parametrize("name", OPEN_METEO_SETS)
def test_open_meteo_highs_lows_and_totals_follow_from_the_hours(shared, name):
    reply = document(shared, name, "forecast") or document(shared, name, "forecast-hourly")
    celsius = by_instant(reply, "temperature_2m", {"°F": lambda f: (f - 32) / 1.8})
    millimetres = by_instant(reply, "precipitation", {"inch": lambda inches: inches * 25.4})
    forecast, now = recorded(shared, name)
    zone, checked = ZoneInfo(forecast.timezone), 0
    for day in (now.astimezone(zone).date() + timedelta(n) for n in range(7)):
        six, eighteen, next_six, next_nine = (
            datetime.combine(day + timedelta(hour // 24), time(hour % 24), zone) for hour in (6, 18, 30, 33)
        )
        if next_six > max(celsius):
            break
        facts = facts_of(shared, name, "daily", day=day, units="metric")
        for period, start, end in (
            (facts.period("day"), six, eighteen),
            (facts.period("night"), eighteen, next_six),
        ):
            if end <= now:
                assert period is None
                continue
            start = max(start, max(instant for instant in celsius if instant <= now))
            if period is facts.period("day"):
                assert period.high == nearest(max(c for at, c in celsius.items() if start <= at < end))
            else:
                assert period.low == nearest(min(c for at, c in celsius.items() if start <= at < next_nine))
            total = nearest(10 * sum(mm for at, mm in millimetres.items() if start < at <= end)) / 10
            assert period.precip_amount == (total if millimetres else None)
            assert any("precip_amount" in getattr(gap, "quantities", ()) for gap in facts.gaps) == (
                not millimetres
            )
            checked += 1
    assert checked >= 2


def test_veneto_has_no_plain_temperature(shared):
    with pytest.raises(WeatherError, match="no temperature"):
        recorded(shared, "open-meteo/veneto-2025-11-24")


@pytest.mark.parametrize("units", ["us", "metric"])
@pytest.mark.parametrize("kind", KINDS)
def test_bucharest_agrees_in_metric_and_imperial(shared, kind, units):
    name = "open-meteo/bucharest-2026-01-16"
    imperial = (set_folder(shared, name) / "forecast-imperial.json").read_bytes()

    def numbers(**replaced):
        facts = facts_of(shared, name, kind, units=units, **replaced)
        periods = [n for p in facts.periods for n in (p.high or 0, p.low or 0, p.wind_max, p.gust_max)]
        return periods + [n for hour in facts.hours for n in (hour.temperature, hour.wind)]

    assert numbers() == pytest.approx(numbers(forecast=imperial), abs=1)
