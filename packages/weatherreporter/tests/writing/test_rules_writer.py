from datetime import datetime, timedelta

import pytest

from made_weather import NOW, make_facts, make_forecast
from weatherreporter import Alert, Alerts
from weatherreporter.language import language_of
from weatherreporter.statements import DayPart
from weatherreporter.weather import Detail, Qualifier
from weatherreporter.writing.rules import write_prose

WATCH = Alerts(status="active", as_of=NOW, items=(Alert(event="Tornado Watch", starts=NOW, ends=None),))


def falling(start, end, chance, *conditions, **more):
    """From *start* to *end*, in hours since the midnight that begins Tuesday."""
    weather = {"precip_chance": chance, "conditions": frozenset(conditions), "sky_cover": 90, **more}
    return during(start, end, **weather)


def during(start, end, **weather):
    return lambda at: weather if start <= (at.day - 10) * 24 + at.hour < end else {}


def prose(*changes, kind="today", now=NOW, settings=None, **fields):
    def hour(at):
        return {name: value for change in changes for name, value in change(at).items()}

    return write_prose(make_facts(kind, make_forecast(now, hour=hour, **fields), now=now, **settings or {}))


def test_a_quiet_day_is_not_padded():
    assert prose() == {
        "headline": "Sunny today, with a high near 75°",
        "day": "Sunny, with a high near 75°. West wind around 10 mph.",
        "night": "Mostly clear, with a low around 54°. West wind around 10 mph.",
    }


@pytest.mark.parametrize(
    ("chance", "opening", "headline"),
    [
        (18, "An 18% chance of showers from 1 pm to 4 pm.", "Mostly sunny today"),
        (40, "A 40% chance of showers from 1 pm to 4 pm.", "A chance of showers this afternoon"),
        (60, "Showers likely from 1 pm to 4 pm (60% chance).", "Showers likely this afternoon"),
        (90, "Showers from 1 pm to 4 pm (90% chance).", "Showers this afternoon"),
    ],
)
def test_precipitation_leads_with_its_timing_and_a_word_that_fits_its_chance(chance, opening, headline):
    written = prose(falling(13, 16, chance, "showers"))
    assert written["day"].startswith(opening)
    assert written["headline"] == f"{headline}, with a high near 75°"


def test_each_type_has_its_own_likelihood():
    detail = Detail(qualifiers=(Qualifier("snow", 100), Qualifier("freezing_rain", 24)))
    written = prose(falling(13, 16, 90, "snow", "freezing_rain", detail=detail))
    assert written["day"].startswith(
        "Snow from 1 pm to 4 pm (90% chance). A slight chance of freezing rain from 1 pm to 4 pm."
    )
    assert written["headline"] == "Snow this afternoon, with a slight chance of freezing rain"


def test_each_type_has_its_own_hours():
    night = prose(falling(19, 22, 90, "rain"), falling(22, 24, 90, "snow"))["night"]
    assert night.startswith("Rain from 7 pm to 10 pm (90% chance). Snow from 10 pm to midnight.")


def test_unbroken_snow_goes_on_past_each_edge_to_its_true_end():
    written = prose(falling(15, 34, 90, "snow"))
    assert written["day"].startswith("Snow after 3 pm (90% chance), continuing tonight.")
    assert written["night"].startswith("Snow tonight (90% chance), continuing until 10 am Wednesday.")


def test_a_fading_spell_is_not_promised_to_its_end():
    written = prose(falling(15, 18, 90, "rain"), falling(18, 34, 30, "rain"))
    assert written["day"].startswith("Rain after 3 pm (90% chance), possibly continuing tonight.")
    assert written["headline"].startswith("Rain expected, mainly this afternoon")


def test_rain_is_not_said_to_go_on_as_snow():
    assert "continuing" not in prose(falling(15, 18, 90, "rain"), falling(18, 22, 90, "snow"))["day"]


def test_what_is_left_of_a_day_is_not_called_today():
    written = prose(falling(6, 18, 90, "rain"), now=datetime.fromisoformat("2025-06-10T16:05-05:00"))
    assert written["day"].startswith("Rain this afternoon (90% chance).")


def test_rain_that_runs_through_dawn_is_timed_by_the_clock():
    written = prose(falling(0, 11, 70, "rain"), now=datetime.fromisoformat("2025-06-10T03:10-05:00"))
    assert written["headline"] == "Rain likely until 11 am, with a high near 75°"


def test_a_later_day_is_named_and_keeps_its_place_in_the_headline_beside_tonights_hazards():
    written = prose(falling(19, 22, 70, "thunder"), during(19, 22, gust_kmh=70), kind="tomorrow")
    assert written["headline"] == (
        "Thunderstorms likely this evening, with gusts to 43 mph; sunny Wednesday, with a high near 75°"
    )


def test_the_forecasters_threats_are_told():
    detail = Detail(threats=frozenset({"tornadoes", "large_hail"}))
    written = prose(falling(13, 16, 60, "thunder", detail=detail))
    assert "Tornadoes and large hail possible." in written["day"]
    assert "tornadoes" in written["headline"]


def test_an_extreme_at_an_odd_hour_has_its_time():
    day = prose(lambda at: {"temp_c": 22 - at.hour} if at.day == 10 and at.hour < 18 else {})["day"]
    assert "high near 59° at 7 am. Temperatures falling to 41° by 5 pm." in day


def test_this_mornings_freeze_leads_and_brings_its_precaution():
    written = prose(during(7, 8, temp_c=-1))
    assert written["headline"].startswith("A freeze this morning")
    assert "A freeze this morning." in written["day"]
    assert written["day"].endswith("Cover or bring in tender plants.")


def test_a_precaution_is_given_once():
    assert " ".join(prose(during(7, 30, gust_kmh=70)).values()).count("Secure loose") == 1


def test_under_an_alert_only_its_issuer_gives_instructions():
    assert "Secure loose" not in " ".join(prose(during(7, 30, gust_kmh=70), alerts=WATCH).values())


def test_the_outlook_follows_the_temperature_in_the_readers_units_and_clock():
    outlook = prose(kind="hourly", settings={"units": "metric"})["outlook"]
    assert "rising from 16° to 24° by 15:00, then falling to 21° by 18:00" in outlook


def test_after_six_there_is_no_day():
    assert list(prose(now=datetime.fromisoformat("2025-06-10T19:00-05:00"))) == ["headline", "night"]


def test_unknown_precipitation_is_never_called_dry():
    unknown = during(0, 120, precip_chance=None, sky_cover=None)
    assert prose(unknown, precipitation=())["day"] == "High near 75°. West wind around 10 mph."
    assert prose(during(0, 120, sky_cover=None))["day"].startswith("No precipitation expected.")


def test_haze_does_not_prolong_the_smoke_that_is_named():
    day = prose(
        during(9, 11, conditions=frozenset({"smoke"})), during(11, 12, conditions=frozenset({"haze"}))
    )["day"]
    assert day.startswith("Smoke from 9 am to 11 am. Sunny")


def test_a_day_is_compared_with_the_one_before():
    day = prose(during(54, 66, temp_c=10), kind="daily", settings={"day": NOW.date().replace(day=12)})["day"]
    assert day.endswith("About 25 degrees colder than Wednesday.")


def test_a_week_is_told_in_time_order_and_no_day_borrows_anothers_likelihood():
    wet = falling(30, 40, 40, "rain"), falling(42, 50, 90, "rain"), falling(104, 110, 40, "showers")
    written = prose(*wet, kind="week", length=170)
    assert written["headline"] == "Rain expected, mainly Wednesday night; highs near 75°"
    assert written["summary"] == (
        "A chance of rain Wednesday. Rain Wednesday night. A chance of showers Saturday. "
        "Dry Saturday night through Monday night. Highs near 75°, with lows near 54°. "
        "The forecast is less certain from Saturday on."
    )


def test_a_day_before_another_dates_night_cannot_be_read_as_a_night():
    times = DayPart(NOW.date(), "day"), DayPart(NOW.date() + timedelta(days=1), "night")
    assert language_of("en", "us").prose.when(times) == "Tuesday, and Wednesday night"


def test_each_hot_spell_of_a_week_is_told():
    summary = prose(during(36, 38, temp_c=37), during(108, 110, temp_c=38), kind="week")["summary"]
    assert "Hot Wednesday, with a high near 99°" in summary
    assert "Hot Saturday, with a high near 100°" in summary


def test_a_weekend_has_a_sentence_for_each_day():
    assert prose(kind="weekend", length=170) == {
        "headline": "Dry Saturday through Sunday night, with highs near 75°",
        "summary": "Sunny Saturday, with a high near 75°. Sunny Sunday, with a high near 75°. "
        "Dry Saturday through Sunday night. Lows near 54°. The forecast is less certain from Saturday on.",
    }


def test_a_freeze_on_two_nights_is_said_once():
    written = prose(during(27, 29, temp_c=-1), during(51, 53, temp_c=-1), kind="tomorrow")
    assert written["headline"] == "A freeze tonight and Wednesday night"


def test_every_threat_of_a_week_is_told():
    first, second = (Detail(threats=frozenset({each})) for each in ("tornadoes", "large_hail"))
    storms = falling(13, 16, 60, "thunder", detail=first), falling(85, 88, 60, "thunder", detail=second)
    summary = prose(*storms, kind="week")["summary"]
    assert "Tornadoes possible Tuesday afternoon." in summary
    assert "likely Friday afternoon, with large hail possible." in summary


def test_a_headline_does_not_play_down_certain_rain_as_part_of_a_chance():
    written = prose(falling(19, 22, 90, "showers"), falling(37, 40, 40, "showers"), kind="tomorrow")
    assert "chance of showers this evening" not in written["headline"]


def test_storms_by_day_and_by_night_leave_the_headline_room_for_the_wind():
    storms = falling(15, 18, 40, "thunder"), falling(18, 22, 70, "thunder")
    assert prose(*storms, during(14, 17, gust_kmh=62))["headline"] == (
        "A chance of thunderstorms this afternoon, with gusts to 39 mph; thunderstorms likely this evening"
    )


def test_nobody_is_told_to_cover_plants_in_bitter_cold():
    night = prose(during(24, 30, temp_c=-20))["night"]
    assert "A hard freeze" in night
    assert "plants" not in night


def test_an_unnamed_type_beside_a_likelier_one_does_not_break_the_headline():
    unnamed = during(13, 16, precip_chance=40, temp_c=0), during(19, 21, precip_chance=30, temp_c=0)
    headline = prose(*unnamed, falling(24, 26, 40, "rain"))["headline"]
    assert "chance of precipitation this afternoon" in headline.lower()


def test_a_high_that_follows_the_night_in_a_headline_has_its_own_time():
    headline = prose(falling(13, 16, 40, "rain"), falling(26, 29, 40, "rain"))["headline"]
    assert headline == "A chance of rain this afternoon and late tonight; high near 75° today"


def test_snow_goes_on_to_its_own_end_where_rain_follows_it():
    night = prose(falling(26, 33, 90, "snow"), falling(33, 46, 90, "rain"))["night"]
    assert night.startswith("Snow after 2 am (90% chance), continuing until 9 am Wednesday.")
