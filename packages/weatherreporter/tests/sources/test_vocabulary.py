"""Every word and code of both services means something, and any other is a stated gap."""

import pytest

from recorded_weather import NWS_SETS, OPEN_METEO_SETS, recorded
from source_replies import LYON, Server, layer, nws, nws_replies, open_meteo_reply, period
from weatherreporter.sources.forecasts.nws.vocabulary import read_grid_weather, read_short_forecast
from weatherreporter.weather import Gap

# The values that NWS's OpenAPI description allows.
WEATHER = """blowing_dust blowing_sand blowing_snow drizzle fog freezing_fog freezing_drizzle freezing_rain
    freezing_spray frost hail haze ice_crystals ice_fog rain rain_showers sleet smoke snow snow_showers
    thunderstorms volcanic_ash water_spouts"""
COVERAGE = {
    24: "few isolated patchy slight_chance",
    54: "areas chance scattered",
    74: "likely numerous",
    100: "brief definite frequent intermittent occasional periods widespread",
}


def chances(weather):
    return {condition: weather.detail.chance_up_to(condition) for condition in weather.conditions}


@pytest.mark.parametrize("name", WEATHER.split())
def test_every_kind_of_weather_is_known_in_the_grid_and_in_words(name):
    for weather in (
        read_grid_weather([{"weather": name}]),
        read_short_forecast(name.replace("_", " ").title()),
    ):
        assert weather.conditions or weather.detail.threats
        assert not weather.detail.has_unknown


def test_every_coverage_has_its_band():
    for up_to, terms in COVERAGE.items():
        for term in terms.split():
            assert chances(read_grid_weather([{"weather": "rain", "coverage": term}])) == {"rain": up_to}


@pytest.mark.parametrize(
    ("attribute", "threats", "hail"),
    [
        ("damaging_wind", {"damaging_wind"}, None),
        ("dry_thunderstorms", {"dry_lightning"}, None),
        ("flooding", {"flooding"}, None),
        ("gusty_wind", {"gusty_wind"}, None),
        ("heavy_rain", {"heavy_rain"}, None),
        ("large_hail", {"large_hail"}, 54),
        ("small_hail", set(), 54),
        ("tornadoes", {"tornadoes"}, None),
    ],
)
def test_every_attribute_is_kept_and_none_is_as_sure_as_its_storms(attribute, threats, hail):
    detail = read_grid_weather(
        [{"weather": "thunderstorms", "coverage": "definite", "attributes": [attribute]}]
    ).detail
    assert (detail.threats, detail.chance_up_to("hail"), detail.has_unknown) == (threats, hail, False)


def with_weather(value):
    grid = nws_replies()["grid"]
    grid["properties"]["weather"] = layer("", (0, "PT1H", value))
    return nws(grid=grid).fetch()


def test_each_type_in_the_grid_has_its_own_likelihood_and_intensity():
    snow = {"coverage": "definite", "weather": "snow", "intensity": "heavy"}
    ice = {"coverage": "slight_chance", "weather": "freezing_rain", "intensity": "very_light"}
    hour = with_weather([snow, ice]).hours[0]
    assert chances(hour) == {"snow": 100, "freezing_rain": 24}
    assert (hour.detail.intensity("snow"), hour.detail.intensity("freezing_rain")) == ("heavy", "light")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Slight Chance Showers And Thunderstorms", {"showers": 24, "thunder": 24}),
        ("Rain And Snow Likely", {"rain": 74, "snow": 74}),
        ("Scattered Rain And Snow Showers", {"showers": 54, "snow_showers": 54}),
        ("Slight Chance Freezing Rain then Light Rain", {"freezing_rain": 24, "rain": None}),
        ("Chance T-storms then Showers Likely", {"thunder": 54, "showers": 74}),
        ("Snow Likely And Slight Chance Sleet", {"snow": 74, "sleet": 24}),
        ("Snow then Chance Snow", {"snow": None}),
        ("Light Snow And Patchy Blowing Snow", {"snow": None, "blowing_snow": None}),
        ("Becoming Sunny and Breezy", {}),
    ],
)
def test_each_type_in_a_short_forecast_has_its_own_likelihood(words, expected):
    weather = read_short_forecast(words)
    assert (chances(weather), weather.detail.has_unknown) == (expected, False)


def test_a_short_forecast_gives_intensities_and_threats():
    detail = read_short_forecast("Heavy Snow And Rain then Tropical Storm Conditions Possible").detail
    assert (detail.intensity("snow"), detail.intensity("rain"), detail.threats) == (
        "heavy",
        None,
        {"tropical_storm"},
    )


@pytest.mark.parametrize(
    "value",
    [[{"weather": "frogs"}], [{"weather": 7}], ["rain"], [{"weather": "rain", "attributes": ["frogs"]}]],
)
def test_unknown_weather_in_the_grid_is_a_gap(value):
    forecast = with_weather(value)
    assert [hour.detail.has_unknown for hour in forecast.hours[:2]] == [True, False]
    assert forecast.gaps == (Gap.UNKNOWN_WEATHER,)


def test_unknown_words_are_a_gap_and_keep_the_forecasters_sentence():
    reply = nws_replies()["forecast"]
    reply["properties"]["periods"] = [period(0, 11, 80, "Sunny then Frogs") | {"detailedForecast": "Frogs."}]
    forecast = nws(forecast=reply).fetch()
    assert (forecast.gaps, forecast.periods[0].text) == ((Gap.UNKNOWN_WEATHER,), "Frogs.")


def coded(code):
    reply = open_meteo_reply(weather_code=("wmo code", lambda n: code if n == 1 else 0))
    return Server({"/v1/forecast": reply}).fetch(LYON)


@pytest.mark.parametrize(
    ("code", "intensities"),
    [
        (56, {"freezing_drizzle": "light"}),
        (63, {"rain": None}),
        (65, {"rain": "heavy"}),
        (86, {"snow_showers": "heavy"}),
        (95, {"thunder": None}),
        (96, {"thunder": None, "hail": None}),
        (97, {"thunder": "heavy"}),
        (99, {"thunder": "heavy", "hail": None}),
        (None, {}),
    ],
)
def test_a_code_gives_its_types_and_their_intensity(code, intensities):
    forecast = coded(code)
    hour = forecast.hours[0]
    assert ({each: hour.detail.intensity(each) for each in hour.conditions}, forecast.gaps) == (
        intensities,
        (),
    )


@pytest.mark.parametrize("code", [98, 4, -1, 61.5, "rain"])
def test_an_unknown_code_is_a_gap(code):
    forecast = coded(code)
    assert (forecast.hours[0].detail.has_unknown, forecast.gaps) == (True, (Gap.UNKNOWN_WEATHER,))


@pytest.mark.parametrize("name", NWS_SETS + OPEN_METEO_SETS)
def test_no_recording_holds_unknown_weather(shared, name):
    assert Gap.UNKNOWN_WEATHER not in recorded(shared, name)[0].gaps


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("Rain and a slight chance of thunderstorms before 4pm. Cloudy.", {"thunder": 24}),
        ("Rain, possibly mixed with sleet. Chance of precipitation is 90%.", {"sleet": 54}),
        ("Freezing rain likely before 9am, then rain.", {"freezing_rain": 74}),
        ("Rain. Little or no sleet accumulation expected.", {}),
    ],
)
def test_without_a_grid_a_hazard_that_only_the_sentences_name_is_kept(text, added):
    reply = nws_replies()["forecast"]
    reply["properties"]["periods"] = [period(0, 11, 80, "Rain") | {"detailedForecast": text}]
    assert chances(nws(forecast=reply, grid={}).fetch().periods[0]) == {"rain": None} | added
