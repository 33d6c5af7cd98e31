"""A time in a headline or a row is never taken for the only one, nor an hour for its whole period."""

from dataclasses import replace

import pytest

from made_weather import HOUR, NOW, make_facts, make_forecast, make_report
from recorded_weather import recorded
from stretches import MIDNIGHT, amounts, facts_of, falling, forecast_of
from weatherreporter import Alert, Alerts, WeatherError, check_prose, render_markdown
from weatherreporter.rendering import subject
from weatherreporter.weather import Detail, Period, Qualifier
from weatherreporter.writing.rules import write_prose


def headline(*stretches, kind="week", **fields):
    return write_prose(facts_of(*stretches, kind=kind, **fields))["headline"]


def page(*stretches, kind="week", **fields):
    return render_markdown(make_report(facts_of(*stretches, kind=kind, **fields)))


def gusts(kmh):
    return {"gust_kmh": kmh}


@pytest.mark.parametrize(
    ("stretches", "words"),
    [
        ([(36, 42, gusts(80))], "Gusts to 50 mph Wednesday afternoon"),
        ([(36, 42, gusts(80)), (84, 90, gusts(60))], "Gusts to 50 mph, worst Wednesday afternoon"),
        ([(36, 42, gusts(80)), (84, 90, gusts(80))], "50 mph Wednesday afternoon and Friday afternoon"),
        ([(n, n + 6, gusts(80)) for n in (36, 60, 84, 108)], "50 mph at times Wednesday through Saturday"),
        ([(12, 18, gusts(60)), (156, 162, gusts(70))], "Gusts to 43 mph at times Tuesday through Monday"),
    ],
)
def test_a_hazards_other_times_are_in_its_headline(stretches, words):
    assert words in headline(*stretches)


@pytest.mark.parametrize(
    ("stretches", "words"),
    [
        ([(36, 42, falling(40)), (84, 90, falling(40))], "rain Wednesday afternoon and Friday afternoon"),
        ([(36, 42, falling(70)), (84, 90, falling(40))], "Rain likely, mainly Wednesday afternoon"),
        ([(36, 42, falling(70)), (84, 86, falling(40))], "Rain likely Wednesday afternoon"),
        ([(36, 42, falling(90)), (84, 120, falling(70))], "Rain at times Wednesday through Saturday evening"),
        (
            [(30, 76, falling(20, "thunder")), (76, 78, falling(40, "thunder"))],
            "Thunderstorms possible at times Wednesday through Thursday night",
        ),
        (
            [
                (36, 38, falling(40, "thunder")),
                (84, 90, falling(20, "thunder")),
                (90, 96, falling(20, "thunder")),
            ],
            "Thunderstorms possible Wednesday afternoon, and Friday afternoon into Friday evening",
        ),
    ],
)
def test_the_other_times_of_what_falls_are_in_its_headline(stretches, words):
    assert words in headline(*stretches)


def test_each_freezing_night_of_a_week_is_in_its_headline():
    assert "A freeze Tuesday night and Thursday night" in headline(
        (27, 30, {"temp_c": -1}), (75, 78, {"temp_c": -0.5})
    )


def test_what_is_certain_is_not_played_down_for_a_likely_end():
    written = write_prose(facts_of((30, 54, falling(90)), (54, 66, falling(60)), kind="week"))
    for field in written:
        assert "Rain Wednesday and Wednesday night, continuing Thursday" in written[field]


def test_only_the_doubtful_end_of_a_spell_is_hedged():
    night = write_prose(facts_of((26, 33, falling(95)), (33, 37, falling(30))))["night"]
    assert "continuing until 9 am Wednesday, then possibly until 1 pm Wednesday." in night


def test_drizzle_that_turns_to_rain_is_rain_in_the_headline_too():
    assert "rizzle" not in headline((28, 30, falling(90, "drizzle")), (30, 36, falling(90)), kind="today")


def test_rain_is_not_put_in_its_likeliest_hours_where_most_of_it_falls_before():
    facts = facts_of((8, 13, falling(40)), (13, 17, falling(60)), precipitation=amounts(8, 11, 2))
    assert "afternoon" not in write_prose(facts)["headline"]
    assert "1 pm" not in write_prose(facts)["day"]


def test_an_hour_of_ice_does_not_speak_for_its_day():
    text = page((54, 55, falling(20, "freezing_rain")), (55, 66, falling(30)))
    assert "Until 7 am: Freezing rain possible. Later: Rain possible" in text


def test_rain_does_not_end_where_only_its_type_grows_doubtful():
    untyped = {"precip_chance": 40}
    assert "Until" not in page((36, 43, untyped | {"temp_c": 5}), (43, 54, untyped | {"temp_c": 1}))


@pytest.mark.parametrize("kind", ["tomorrow", "week"])
def test_a_high_at_dawn_has_its_hour_wherever_it_stands(kind):
    facts = facts_of((20, 31, {"temp_c": 15}), (31, 54, {"temp_c": 10}), kind=kind)
    rows = [each for each in render_markdown(make_report(facts)).splitlines() if each.startswith("|")]
    assert any("High near 59° at 6 am" in each for each in rows)
    assert "igh near 59° at 6 am" in (write_prose(facts).get("summary") or subject(make_report(facts)))


def test_the_wind_is_not_given_a_direction_that_its_peak_lacks():
    facts = facts_of((7, 10, {"wind_kmh": 40, "wind_from_deg": 135}), (10, 18, {"wind_kmh": 20}))
    assert facts.period("day").wind_direction in ("SE", None)


def test_a_bitter_wind_chill_is_told_and_its_day_is_not_the_best():
    facts = facts_of(
        (0, 170, falling(40) | {"temp_c": 2}),
        (30, 42, {"temp_c": -8, "feels_like_c": -13, "precip_chance": 0, "conditions": frozenset()}),
        kind="week",
    )
    assert facts.periods[2].feels_like == 9
    assert facts.review.best is None


def test_the_uv_of_several_days_names_them_all():
    uv = {MIDNIGHT + n * HOUR: index for n, index in ((37, 7.9), (61, 7.4), (85, 8.2))}
    assert "High UV at times Wednesday through Friday (index up to 8)" in page(uv_index=uv)


def test_patchy_smoke_is_called_patchy_only_while_all_of_it_is():
    smoke = {"conditions": frozenset({"smoke"})}
    patchy = smoke | {"detail": Detail(patchy=frozenset({"smoke"}))}
    assert headline((12, 17, patchy), kind="today").startswith("Patchy smoke")
    assert "patchy smoke" in page((12, 17, patchy), kind="today")
    assert headline((12, 14, patchy), (14, 17, smoke), kind="today").startswith("Smoke")


def test_the_week_ahead_has_the_storms_of_a_night_in_which_the_forecast_ends():
    forecast = forecast_of((139, 143, falling(40, "thunder")))
    hours = tuple(each for each in forecast.hours if each.start < MIDNIGHT + 143 * HOUR)
    text = render_markdown(make_report(make_facts("today", replace(forecast, hours=hours))))
    assert "Thunderstorms possible" in text


def test_a_weeks_first_freeze_is_not_marked_above_colder_nights_that_are_not():
    january = NOW.replace(month=1)

    def hour(at):
        count = (at - january) / HOUR
        return {"temp_c": 12 if count < 10 else -3 if count < 30 else -8}

    facts = make_facts("today", make_forecast(january, hour=hour, length=170), now=january)
    assert "hard_freeze" in facts.period("night").standouts
    assert "reeze" not in render_markdown(make_report(facts)).partition("## The week ahead")[2]


def test_an_alert_for_tonight_leads_tomorrows_page():
    watch = Alert(event="Tornado Watch", starts=NOW, ends=MIDNIGHT + 21 * HOUR)
    text = page(kind="tomorrow", alerts=Alerts(status="active", items=(watch,), as_of=NOW))
    assert "> **Tornado Watch**" in text


def test_an_hour_before_dusk_does_not_make_a_wet_afternoon():
    assert headline((41, 54, falling(40))).startswith("A chance of rain Wednesday night")


def test_a_hazard_that_ends_by_noon_does_not_take_its_whole_last_day():
    assert "Wednesday through Friday morning" in headline((30, 81, {"feels_like_c": -25}))


def test_heat_just_short_of_its_threshold_is_not_passed_off_as_relief():
    days = (108, 112, {"feels_like_c": 37.8}), (132, 136, {"feels_like_c": 37.2})
    assert "as hot as about 100° Saturday and Sunday" in headline(*days, kind="weekend")


@pytest.mark.parametrize(
    ("thursday", "worst"),
    [(falling(30), 11), (falling(85), None), ({"feels_like_c": -20}, None)],
)
def test_a_day_is_the_worst_only_if_no_other_comes_close_or_is_more_dangerous(thursday, worst):
    review = facts_of((30, 42, falling(90)), (54, 66, thursday), kind="week").review
    assert (review.worst and review.worst.day) == worst


def test_a_day_with_an_amount_of_rain_is_not_the_best():
    cloudy = (0, 54, {"sky_cover": 90}), (66, 170, {"sky_cover": 90}), (30, 42, falling(90))
    assert facts_of(*cloudy, kind="week", precipitation=amounts(60, 64, 0.8)).review.best.day != 12


def test_a_fall_that_is_over_by_morning_does_not_take_all_day():
    day = write_prose(facts_of((0, 31, {"temp_c": 20}), (31, 54, {"temp_c": 8}), kind="tomorrow"))["day"]
    assert "falling to 46° by 7 am" in day
    assert "than Tuesday" not in day


def test_a_night_tells_of_the_bitter_dawn_that_has_its_low():
    mild, bitter = {"temp_c": -6, "feels_like_c": -8}, {"temp_c": -13, "feels_like_c": -23}
    night = write_prose(facts_of((0, 30, mild), (30, 54, bitter)))["night"]
    assert "Turning colder toward morning, to feel like -9° by 8 am." in night


def test_a_chance_that_hardly_grows_is_not_said_to():
    assert "more likely" not in write_prose(facts_of((20, 33, falling(52)), (33, 40, falling(56))))["night"]


@pytest.mark.parametrize(("chance", "word"), [(55, "Snow possible"), (70, "Snow likely")])
def test_the_sources_word_stands_against_a_chance_that_is_just_over_it(chance, word):
    detail = Detail(qualifiers=(Qualifier("snow", 54),))
    assert word in page((12, 15, falling(chance, "snow") | {"detail": detail}), kind="today")


def test_a_figure_is_not_given_to_a_listed_day_that_lacks_it():
    assert "Gusts near 50 mph Wednesday afternoon and Friday afternoon" in headline(
        (36, 42, gusts(80)), (84, 90, gusts(79))
    )


def test_showers_that_turn_to_steady_rain_are_rain():
    assert headline((8, 18, falling(90, "showers")), (18, 30, falling(90)), kind="today").startswith(
        "Rain today"
    )


def test_a_spell_that_ends_in_the_evening_does_not_take_its_whole_last_night():
    assert "Wednesday through Thursday evening" in headline((30, 70, falling(70)))


@pytest.mark.parametrize("tail", [falling(50, "snow"), {"precip_chance": 57, "temp_c": 0}])
def test_a_summary_tells_how_long_a_chance_outlasts_the_likely_hours(tail):
    summary = write_prose(facts_of((30, 36, falling(65, "snow")), (36, 44, tail), kind="week"))["summary"]
    assert "now likely Wednesday morning, possibly continuing until 8 pm Wednesday" in summary


def test_an_hours_lull_does_not_end_what_continues_and_its_heavy_part_is_told():
    heavy = falling(95) | {"detail": Detail(qualifiers=(Qualifier("rain", intensity="heavy"),))}
    written = write_prose(
        facts_of((28, 31, falling(95)), (31, 33, heavy), (33, 34, falling(45)), (34, 36, falling(70)))
    )
    assert "turning heavy at times, continuing until noon Wednesday." in written["night"]


def test_freezing_drizzle_has_its_own_name_and_is_still_ice():
    facts = facts_of((12, 15, falling(70, "freezing_drizzle")))
    assert write_prose(facts)["day"].startswith("Freezing drizzle likely")
    assert "ice" in facts.triggers
    assert "freezing_rain" in facts.period("day").conditions
    assert not check_prose(facts, {"day": "Freezing drizzle is likely this afternoon."})


def test_snow_that_nothing_measures_is_not_taken_for_a_trace():
    assert headline((30, 42, falling(None, "snow")), precipitation=()).startswith("Snow likely Wednesday")


def test_a_row_says_that_how_it_feels_is_the_periods_extreme():
    assert "feels as low as -13°" in page((30, 33, {"feels_like_c": -25}))


def test_the_amount_of_a_spell_that_goes_on_is_not_taken_for_its_total():
    written = write_prose(facts_of((15, 21, falling(90)), precipitation=amounts(15, 21, 1.5)))
    assert "Around 0.20 in of rain today." in written["day"]
    assert "Around 0.20 in of rain." in written["night"]


def test_a_tail_ends_with_its_last_slight_chance():
    written = write_prose(
        facts_of((30, 36, falling(65)), (36, 44, falling(40)), (44, 56, falling(20)), kind="week")
    )
    assert "possibly continuing until 8 am Thursday" in written["summary"]


def test_a_week_of_mere_chances_does_not_drop_one_that_is_nearly_as_great():
    written = write_prose(facts_of((30, 42, falling(27)), (84, 90, falling(24)), kind="week"))
    assert "A chance of rain, mainly Wednesday" in written["headline"]
    assert "A slight chance of rain Friday afternoon" in written["summary"]


def test_the_worst_of_a_cold_spell_has_its_own_hours():
    cold = (30, 66, {"feels_like_c": -22}), (50, 57, {"feels_like_c": -31})
    for text in write_prose(facts_of(*cold, kind="week")).values():
        assert "worst late Wednesday night and Thursday morning" in text


def test_a_threat_of_heavy_rain_begins_where_the_rain_is_first_heavy():
    heavy = falling(50) | {"detail": Detail(qualifiers=(Qualifier("rain", intensity="heavy"),))}
    threat = falling(70) | {"detail": Detail(threats=frozenset({"heavy_rain"}))}
    assert "Heavy rain possible this afternoon and evening" in page(
        (15, 18, heavy), (18, 21, threat), kind="today"
    )


def test_a_week_that_lists_one_chance_lists_them_all():
    week = (30, 42, falling(90)), (84, 96, falling(70)), (96, 106, falling(20)), (110, 114, falling(35))
    summary = write_prose(facts_of((24, 30, falling(50)), *week, kind="week"))["summary"]
    assert "chance of rain late Tuesday night and Saturday afternoon" in summary


def test_a_row_times_what_falls_only_in_its_last_hours():
    assert "Sunny. After 5 pm: Rain possible" in page((41, 54, falling(40)))


def test_a_high_that_the_hours_do_not_reach_does_not_hide_a_freezing_day():
    stated = Period(start=MIDNIGHT + 30 * HOUR, end=MIDNIGHT + 42 * HOUR, is_day=True, temp_c=3.5)
    cold = (0, 41, {"temp_c": -4}), (41, 170, {"temp_c": 1}), (6, 30, {"temp_c": -4})
    report = make_report(facts_of(*cold, kind="tomorrow", periods=(stated,)))
    for text in (subject(report), write_prose(report.facts)["day"].lower()):
        assert "at or below freezing until 5 pm" in text


@pytest.mark.parametrize(("chance", "opening"), [(90, "Rain"), (30, "A chance of rain")])
def test_an_hour_after_dawn_does_not_make_a_wet_morning(chance, opening):
    for text in write_prose(facts_of((30, 55, falling(chance)), kind="week")).values():
        assert f"{opening} Wednesday and Wednesday night, continuing until 7 am Thursday" in text


def test_an_alert_that_ends_days_before_a_weekend_has_its_date():
    advisory = Alert(event="Heat Advisory", starts=NOW, ends=MIDNIGHT + 18 * HOUR)
    facts = facts_of(kind="weekend", alerts=Alerts(status="active", items=(advisory,), as_of=NOW))
    assert subject(make_report(facts)).startswith("Heat Advisory until Tue 6 pm (Jun 10) |")


def test_a_lesser_blow_on_another_day_does_not_join_the_worst():
    assert "Gusts to 43 mph, worst Wednesday afternoon" in headline((36, 42, gusts(70)), (84, 90, gusts(65)))


@pytest.mark.parametrize(("cover", "standouts"), [(10, ("frost",)), (95, ())])
def test_a_cold_hour_after_an_overcast_night_is_no_frost(cover, standouts):
    facts = facts_of((18, 33, {"temp_c": 5, "sky_cover": cover}), (32, 33, {"temp_c": 2}))
    assert facts.period("night").standouts == standouts


@pytest.mark.parametrize("second", [(51, 54), (54, 55)])
def test_nothing_continues_across_dry_hours(second):
    assert "continuing" not in headline((30, 33, falling(90)), (*second, falling(65)))


def test_a_mix_is_not_given_to_a_time_that_has_only_snow():
    text = headline((30, 34, falling(70, "rain", "snow")), (80, 84, falling(70, "snow")))
    assert text.startswith("Snow likely Wednesday morning and Friday morning")


def test_a_freezing_night_is_named_once():
    now = NOW.replace(month=4, day=19, hour=5)
    forecast = make_forecast(now, hour=lambda at: {"temp_c": -1 if at.hour < 6 else 10})
    assert write_prose(make_facts("weekend", forecast, now=now))["headline"].count("Saturday night") == 1


def test_a_weekend_whose_last_night_is_not_covered_is_refused():
    now = NOW.replace(day=15, hour=21)
    with pytest.raises(WeatherError, match="does not cover"):
        make_facts("weekend", make_forecast(now, length=5), now=now)


@pytest.mark.parametrize(("condition", "is_told"), [("freezing_rain", True), ("rain", False)])
def test_a_weekend_tells_of_danger_in_saturdays_small_hours(condition, is_told):
    text = page((96, 99, falling(70, condition)), kind="weekend")
    assert ("**Friday night (Fri 6 pm to Sat 6 am):**" in text) == is_told


@pytest.mark.parametrize(
    ("change", "words"), [(50, "Rain likely. After 2 am: Snow likely"), (46, "Snow and rain likely")]
)
def test_a_late_change_to_snow_has_its_time_in_the_row(change, words):
    assert f"| {words}" in page((42, change, falling(70)), (change, 54, falling(70, "snow")))


def test_what_follows_a_leftover_has_its_end_in_the_row():
    text = page((44, 55, falling(90)), (55, 61, falling(30)))
    assert "Until 7 am: Rain. Until 1 pm: Rain possible. Later: " in text


def test_a_lesser_chance_after_a_lull_starts_with_its_first_wet_hour():
    prose = write_prose(facts_of((16, 19, falling(70)), (20, 21, falling(20)), kind="today"))
    assert "from 8 pm to 9 pm" in prose["night"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("new-york-ny-2026-01-20", "Mostly sunny. At or below freezing until 5 pm"),
        ("minneapolis-mn-2024-01-12", "Mostly cloudy. Feels as low as -27°"),
        ("guam-2026-05-15", "Showers possible. Feels as high as 99°"),
        ("washington-dc-2026-02-06", "sunny. Gusts to 58 mph"),
    ],
)
def test_the_week_ahead_has_the_figures_of_its_dangers(shared, name, words):
    forecast, now = recorded(shared, f"nws/{name}")
    assert words in render_markdown(make_report(make_facts("today", forecast, now=now)))


@pytest.mark.parametrize(
    ("kind", "field", "words"),
    [
        ("week", "summary", "ain likely Tuesday night, becoming more likely Wednesday"),
        ("today", "night", "becoming more likely Wednesday"),
    ],
)
def test_likely_rain_that_becomes_certain_is_not_played_down(kind, field, words):
    assert words in write_prose(facts_of((18, 30, falling(60)), (30, 42, falling(90)), kind=kind))[field]


def test_the_forecasters_sky_stands_against_a_mean_just_in_the_next_band(shared):
    forecast, now = recorded(shared, "nws/norton-ma-2026-07-15")
    assert write_prose(make_facts("weekend", forecast, now=now))["summary"].startswith("Mostly cloudy Sat")
