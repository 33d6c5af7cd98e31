import asyncio
import random
from dataclasses import replace
from datetime import timedelta

import pytest

from made_weather import make_facts
from source_replies import (
    HOUR,
    MILLBROOK,
    NOW,
    SEVEN,
    Server,
    at,
    layer,
    measure,
    nws,
    nws_replies,
    observation,
    period,
    problem,
)
from weatherreporter.errors import WeatherError
from weatherreporter.weather import Gap

FAILED = problem(500, "UnexpectedProblem")


def changed(name, **properties):
    return {"properties": nws_replies()[name]["properties"] | properties}


def today(server, now=NOW):
    return make_facts("today", server.fetch(now=now), now=now)


def test_a_whole_set_of_replies_gives_a_report_without_gaps():
    facts = today(nws())
    assert (facts.period("day").high, facts.period("night").low, facts.hours[0].temperature) == (80, 55, 68)
    assert (
        facts.period("day").precip_chance,
        facts.period("day").wind_max,
        facts.period("day").gust_max,
    ) == (40, 10, 20)
    assert [(s.start.hour, s.end.hour, s.conditions) for s in facts.period("day").spells] == [
        (14, 16, ("showers",))
    ]
    assert (facts.current.station, facts.current.temperature) == ("Field 0", 64)
    assert facts.key_messages.office == "National Weather Service Millbrook IA"
    assert facts.key_messages.messages == ("Warm today, with a few afternoon showers.", "Dry after that.")
    assert (facts.source.updated, facts.gaps) == (SEVEN - 2 * HOUR, ())


def test_an_amount_goes_to_the_wet_hours_of_its_interval_and_unknown_after_the_last():
    forecast = nws().fetch()
    facts = make_facts("today", forecast)
    assert (facts.period("day").precip_amount, facts.period("night").precip_amount) == (1.0, 0.0)
    assert make_facts("tomorrow", forecast).period("day").precip_amount is None


def test_requests_name_the_application_and_ask_only_what_nws_accepts():
    server = nws()
    server.fetch(replace(MILLBROOK, latitude=42.123456, longitude=-91.5), nws={"contact": "me@example.com"})
    assert server.requests[0].url.path == "/points/42.1235,-91.5"
    assert {r.headers["User-Agent"] for r in server.requests} == {"weatherreporter/0.1 (me@example.com)"}
    assert [dict(r.url.params) for r in server.requests if r.url.query] == [
        {"point": "42.1235,-91.5", "status": "actual"}
    ]
    assert "/products/types/AFD/locations/ABC" in [r.url.path for r in server.requests]


def test_links_are_rebased_and_no_other_host_is_asked():
    links = {
        "forecast": "https://other.example/gridpoints/XYZ/1,2/forecast",
        "forecastHourly": "//x.example/",
    }
    server = nws(points=changed("points", **links))
    assert server.fetch(nws={"base_url": "http://mirror.example:81/mirror/"}).periods
    assert all(str(r.url).startswith("http://mirror.example:81/mirror/") for r in server.requests)


@pytest.mark.parametrize(
    ("name", "gap"),
    [
        ("grid", Gap.NO_GRID),
        ("forecast", Gap.NO_PERIODS),
        ("stations", Gap.NO_OBSERVATION),
        ("afd", Gap.NO_DISCUSSION),
    ],
)
def test_one_failed_endpoint_is_a_stated_gap(name, gap):
    facts = today(nws(**{name: FAILED}))
    assert gap in facts.gaps
    assert facts.period("day").high == (68 if name == "forecast" else 80)


def test_periods_alone_serve_every_report_but_hourly():
    halves = [period(0, 11, 80, "Chance Rain And Snow Showers then Cloudy"), period(11, 23, 55)]
    forecast = nws(grid=FAILED, forecast_hourly=FAILED, forecast=changed("forecast", periods=halves)).fetch()
    day = make_facts("today", forecast).period("day")
    assert (day.conditions, day.wind_min, day.wind_max) == (("snow_showers", "showers"), 5, 10)
    with pytest.raises(WeatherError, match="no hourly forecast"):
        make_facts("hourly", forecast)


def test_a_reply_over_a_day_old_counts_as_missing():
    facts = today(nws(forecast=changed("forecast", updateTime=at(-24), generatedAt=at(0))))
    assert facts.period("day").high == 68
    assert Gap.OLD_PERIODS in facts.gaps
    assert today(nws(forecast=changed("forecast", updateTime=at(-23)))).period("day").high == 80


def test_only_stale_replies_are_no_forecast():
    stale = {name: changed(name, updateTime=at(-30)) for name in ("grid", "forecast", "forecast-hourly")}
    with pytest.raises(WeatherError, match="30 hours old; try again later"):
        nws(**stale).fetch()


@pytest.mark.parametrize(("issued", "temperature"), [(-2, 68), (0, 71)])
def test_the_hourly_forecast_outranks_the_grid_only_when_it_is_newer(issued, temperature):
    hourly = changed("forecast-hourly", updateTime=at(issued), periods=[period(0, 1, 71)])
    assert today(nws(forecast_hourly=hourly)).hours[0].temperature == temperature


@pytest.mark.parametrize("temperature", [layer("degC", (0, "P2D", 4000)), layer("K", (0, "P2D", 20)), {}])
def test_an_absurd_value_or_an_unknown_unit_is_unknown(temperature):
    forecast = nws(grid=changed("grid", temperature=temperature), forecast_hourly=FAILED).fetch()
    assert forecast.hours == ()
    assert Gap.NO_HOURS in forecast.gaps


def test_a_hole_in_the_hours_is_stated():
    grid = changed("grid", temperature=layer("degC", (0, "PT3H", 20), (3, "PT1H", None), (4, "P1D", 20)))
    assert Gap.SOME_HOURS in nws(grid=grid, forecast_hourly=FAILED).fetch().gaps


def test_units_are_read_from_the_reply():
    wind = layer("", (0, "P2D", 10)) | {"uom": "unit:m_s-1"}
    assert nws(grid=changed("grid", windSpeed=wind)).fetch().hours[0].wind_kmh == 36


@pytest.mark.parametrize(
    "fields",
    [
        {"temperature": 25, "temperatureUnit": "C", "windSpeed": "16 to 32 km/h"},
        {
            "temperature": measure("degC", 25),
            "windSpeed": {"unitCode": "wmoUnit:km_h-1", "minValue": 16, "maxValue": 32},
        },
    ],
)
def test_periods_are_read_in_every_shape(fields):
    first = nws(forecast=changed("forecast", periods=[period(0, 11, 0) | fields])).fetch().periods[0]
    assert (first.temp_c, first.wind_min_kmh, first.wind_max_kmh) == (25, 16, 32)


def test_the_forecasters_sentences_are_kept_and_give_their_gust_only_without_a_grid():
    sentence = "Snow, with gusts as high as 60 mph."
    told = changed("forecast", periods=[period(0, 11, 80) | {"detailedForecast": sentence}])
    plain = nws(forecast=changed("forecast", periods=[period(0, 11, 80)])).fetch()
    assert nws(forecast=told).fetch().periods == plain.periods
    (day,) = plain.periods
    quoted = replace(
        day, text=sentence, gust_kmh=96.56064, wet_from=day.start, wet_until=day.end, frozen_from=day.start
    )
    assert nws(forecast=told, grid=FAILED).fetch().periods == (quoted,)


@pytest.mark.parametrize(
    ("temp_f", "wind", "humidity", "feels_f"),
    [
        # From NWS's published charts.
        (0, "15 mph", None, -19),
        (15, "30 mph", None, -5),
        (90, "5 mph", 70, 106),
        (96, "5 mph", 65, 121),
        (86, "5 mph", 90, 105),
        (20, "2 mph", None, 20),
        (68, "", None, 68),
        (20, "", 50, None),
        (95, "5 mph", None, None),
    ],
)
def test_without_a_grid_the_tables_own_values_give_how_it_feels(temp_f, wind, humidity, feels_f):
    hour = period(0, 1, temp_f) | {"windSpeed": wind, "relativeHumidity": measure("percent", humidity)}
    felt = (
        nws(grid=FAILED, forecast_hourly=changed("forecast-hourly", periods=[hour]))
        .fetch()
        .hours[0]
        .feels_like_c
    )
    assert (felt if felt is None else round(felt * 1.8 + 32)) == feels_f


@pytest.mark.parametrize(("temp_f", "feels_c"), [(68, 23), (59, 15)])
def test_how_an_earlier_run_felt_is_kept_only_where_its_temperature_stands(temp_f, feels_c):
    grid = changed("grid", apparentTemperature=layer("degC", (0, "P1D", 23)))
    hourly = changed("forecast-hourly", updateTime=at(0), periods=[period(0, 1, temp_f)])
    assert nws(grid=grid, forecast_hourly=hourly).fetch().hours[0].feels_like_c == pytest.approx(feels_c)


@pytest.mark.parametrize(
    ("geometry", "distance", "km"),
    [
        ({"coordinates": [-91.0, 42.5]}, measure("m", 9000), pytest.approx(55.6, abs=0.1)),
        (None, measure("m", 96_000), 96),
        ({"coordinates": [500, "x"]}, None, None),
    ],
)
def test_a_station_has_its_distance_from_the_place(geometry, distance, km):
    station = {"geometry": geometry, "properties": {"stationIdentifier": "KAA0", "distance": distance}}
    assert nws(stations={"features": [station]}).fetch().current.distance_km == km


def test_a_stations_words_are_also_given_as_values():
    current = (
        nws(**{"observation-latest-KAA0": observation(textDescription="Light Snow and Fog/Mist")})
        .fetch()
        .current
    )
    assert current.conditions == {"snow", "fog"}


def test_the_places_of_one_cell_ask_for_each_url_once_and_share_its_hours():
    server, places = nws(), [replace(MILLBROOK, latitude=42 + n / 1e4) for n in range(200)]
    forecasts = server.run(lambda live: asyncio.gather(*(live.fetch(each, now=NOW) for each in places)))
    assert len(server.requests) == len({request.url for request in server.requests}) == 200 + 7
    assert all(each.hours is forecasts[0].hours and each.gaps == () for each in forecasts)


def test_a_shared_reply_is_judged_by_each_places_own_clock():
    async def twice(live):
        return [await live.fetch(MILLBROOK, now=NOW + hours * HOUR) for hours in (0, 12)]

    assert [(f.hours[0].start, len(f.periods)) for f in nws().run(twice)] == [
        (SEVEN, 4),
        (SEVEN + 12 * HOUR, 3),
    ]


def test_rain_and_a_high_that_have_passed_are_not_in_the_rest_of_the_day():
    halves = [period(-1, 11, 80, "Rain then Sunny"), period(11, 23, 55)]
    facts = today(nws(forecast=changed("forecast", periods=halves)), now=NOW + 9 * HOUR)
    assert (facts.period("day").high, facts.period("day").conditions) == (68, ())


def test_hours_that_begin_with_the_next_one_still_describe_the_day():
    hourly = changed("forecast-hourly", periods=[period(n, n + 1, 68, "Rain") for n in range(1, 26)])
    day = today(nws(grid=FAILED, forecast_hourly=hourly)).period("day")
    assert [(spell.start.hour, spell.end.hour) for spell in day.spells] == [(8, 18)]


def test_a_marine_point_is_served_by_its_grid_or_says_what_to_do():
    marine = problem(404, "MarineForecastNotSupported")
    assert today(nws(forecast=marine, forecast_hourly=marine)).period("day").high == 68
    with pytest.raises(WeatherError, match="move its coordinates inland"):
        nws(forecast=marine, forecast_hourly=marine, grid=FAILED).fetch()


@pytest.mark.parametrize(
    "nearest",
    [
        observation(None),
        observation(age=3),
        observation(900),
        observation(temperature=18) | {"properties": None},
        {"properties": observation()["properties"] | {"temperature": measure("degC", 9, qualityControl="X")}},
        FAILED,
    ],
)
def test_a_station_without_a_sound_reading_gives_way_to_the_next(nearest):
    server = Server(
        nws_replies() | {"observation-latest-KAA0": nearest, "observation-latest-KAA1": observation()}
    )
    assert server.fetch().current.station == "Field 1"


def test_an_absurd_wind_takes_its_wind_chill_with_it():
    reading = observation(windSpeed=measure("km_h-1", 800), windChill=measure("degC", -9))
    current = nws(**{"observation-latest-KAA0": reading}).fetch().current
    assert (current.temp_c, current.wind_kmh, current.feels_like_c) == (18, None, None)


@pytest.mark.parametrize(
    ("text", "messages"),
    [
        (".KEY MESSAGES...\n1.) Cold.\n2.) Snow\nlater.\n&&", ("Cold.", "Snow later.")),
        (".Key Messages...\n\n1. Cold.\n2. Snow.\n\n.DISCUSSION...\nMore.", ("Cold.", "Snow.")),
        (".SYNOPSIS /Today/...Lows near\n5. Dry.\n$$\nSmith", ("Lows near 5. Dry.",)),
        (".SYNOPSIS...\nOld.\n&&\n.KEY MESSAGES...\n* New.\n&&", ("New.",)),
        (".DISCUSSION...\nRidging.\n&&", None),
    ],
)
def test_key_messages_are_read_in_each_layout(text, messages):
    forecast = nws(afd={"issuanceTime": at(-1), "productText": text}).fetch()
    assert (forecast.key_messages and forecast.key_messages.messages, forecast.gaps) == (messages, ())


def test_an_old_discussion_is_not_quoted():
    forecast = nws(afd=nws_replies()["afd"] | {"issuanceTime": at(-40)}).fetch()
    assert (forecast.key_messages, forecast.gaps) == (
        None,
        (Gap.OLD_DISCUSSION,),
    )


def spelt(hours, rng):
    days, rest = divmod(hours, 24)
    return rng.choice([f"PT{hours}H", f"PT{hours * 60}M", f"P{days}DT{rest}H" if rest else f"P{days}D"])


@pytest.mark.parametrize("seed", range(25))
def test_any_intervals_repeat_a_state_and_never_an_amount(seed):
    rng = random.Random(seed)
    start, blocks = -rng.randrange(12), []
    while start < 100:
        blocks.append((start, rng.choice([1, 1, 2, 6, 12, 24, 35]), rng.choice([None, *range(9)])))
        start += blocks[-1][1]
    entries = [(start, spelt(length, rng), value) for start, length, value in blocks]
    rng.shuffle(entries)
    grid = changed(
        "grid", temperature=layer("degC", *entries), quantitativePrecipitation=layer("mm", *entries)
    )
    forecast = nws(grid=grid, forecast_hourly=problem(404, "NotFound")).fetch()
    known = [block for block in blocks if block[2] is not None and block[0] + block[1] > 0]
    assert [((hour.start - SEVEN) / HOUR, hour.temp_c) for hour in forecast.hours] == [
        (hour, value) for start, length, value in known for hour in range(max(start, 0), start + length)
    ]
    assert [
        ((a.start - SEVEN) / HOUR, (a.end - a.start) / HOUR, a.mm) for a in forecast.precipitation
    ] == known


def test_endless_and_overlapping_intervals_are_bounded():
    entries = [(0, "P999D", 1)] * 500
    grid = changed(
        "grid", temperature=layer("degC", *entries), quantitativePrecipitation=layer("mm", *entries)
    )
    forecast = nws(grid=grid).fetch()
    assert forecast.hours[-1].start < NOW + timedelta(days=17)
    assert len(forecast.precipitation) == 1


def test_the_hourly_forecast_fills_the_one_hour_that_an_otherwise_whole_grid_lacks():
    whole = {
        "apparentTemperature": layer("degC", (0, "P2D", 20)),
        "windDirection": layer("degree_(angle)", (0, "P2D", 9)),
    }
    whole["weather"] = layer("", (0, "P2D", [{"weather": None}]))
    grid = changed("grid", skyCover=layer("percent", (0, "PT5H", 45), (6, "P2D", 45)), **whole)
    assert [hour.sky_cover for hour in nws(grid=grid).fetch().hours[4:7]] == [45, 38, 45]
